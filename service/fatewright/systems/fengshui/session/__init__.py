"""The commands and queries of a session."""

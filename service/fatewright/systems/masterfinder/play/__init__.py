"""Sessions: their state, commands and queries."""

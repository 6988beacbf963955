"""Magic in a session."""

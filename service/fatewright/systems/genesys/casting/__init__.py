"""Casting a spell in a session, from the command to its effect."""

"""Play at a table: stored state, commands and the view."""

"""Play at a table: characters, checks, harm and turns."""

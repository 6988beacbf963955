"""The rules as pure functions, shared by calculations, sessions and odds."""

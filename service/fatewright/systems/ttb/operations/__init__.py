"""The calculations and commands of play."""

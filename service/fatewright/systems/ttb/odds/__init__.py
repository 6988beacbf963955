"""Exact odds, counted with the rules that play uses."""

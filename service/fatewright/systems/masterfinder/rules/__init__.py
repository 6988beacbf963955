"""The rules as pure functions, which calculations, sessions and odds all call."""

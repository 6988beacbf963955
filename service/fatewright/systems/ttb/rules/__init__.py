"""The rules of play as pure functions, which calculations, sessions and odds all call."""

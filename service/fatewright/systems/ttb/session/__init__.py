"""Play in a session: the stored state, and the frames that resolve duels, wounds and turns."""

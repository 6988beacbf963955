"""Sessions, whatever their game: seats, the command pipeline, views, the log and its audit."""

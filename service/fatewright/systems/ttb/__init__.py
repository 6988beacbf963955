"""Through the Breach."""

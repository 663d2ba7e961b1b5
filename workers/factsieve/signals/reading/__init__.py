"""Takes a signal and a page apart into sentences."""

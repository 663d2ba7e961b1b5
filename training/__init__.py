"""Trains the judge's adapter. Run `python -m training --help`."""

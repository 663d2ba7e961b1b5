"""The table of record: its profile, its files and its names."""

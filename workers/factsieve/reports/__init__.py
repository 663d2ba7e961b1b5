"""Checks a Markdown report against a table of record."""

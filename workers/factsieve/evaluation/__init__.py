"""Measures the verdicts against a user's own labels."""

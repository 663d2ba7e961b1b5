"""Turns sources into passages that stand alone, and finds those that bear on a claim."""

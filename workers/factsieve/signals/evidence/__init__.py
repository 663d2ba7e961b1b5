"""Gathers pages, and finds how the sentences of a signal stand against each."""

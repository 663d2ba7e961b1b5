"""Reads what a report derives from its table into typed queries, and evaluates them."""

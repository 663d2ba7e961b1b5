"""The few checks that need no model, each a pure function."""

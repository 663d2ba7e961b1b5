"""Asks the operator's language model about the claims that the judge is unsure of."""

"""Failures that are expected, each with a message written for the user."""


class FactsieveError(Exception):
    """Something that the user can put right. The command line prints it and exits with 2."""


class Undecidable(FactsieveError):
    """Something that a check needs is missing or past a limit, so the event is held."""


class Unavailable(Undecidable):
    """The same, for a cause that may pass by itself. The hold is `retryable`."""

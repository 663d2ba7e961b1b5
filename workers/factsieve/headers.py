"""Reads the HTTP headers that more than one of our clients needs."""

import time
from datetime import UTC
from email.utils import parsedate_to_datetime


def retry_after(header: str) -> float:
    """The seconds that a `Retry-After` header asks for, by a count or a date; otherwise 0."""
    try:
        if header.strip().isdecimal():
            return float(header[:12])
        until = parsedate_to_datetime(header)
        # The asctime form names no zone, and means UTC.
        return max(0.0, until.replace(tzinfo=until.tzinfo or UTC).timestamp() - time.time())
    except ValueError, OverflowError:
        return 0.0

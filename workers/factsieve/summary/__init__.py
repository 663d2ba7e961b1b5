"""The summary of many verdicts: as JSON, a text log and a page."""

"""Finds what a report states: its structure, its source tags and whose figure is whose."""

"""Fetching, reading and searching the web, shared by signals and reports."""

from factsieve.web.page import Page, State
from factsieve.web.search import Hit, SearchService, SearchUnavailable
from factsieve.web.web import Web

__all__ = ["Hit", "Page", "SearchService", "SearchUnavailable", "State", "Web"]

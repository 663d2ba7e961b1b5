"""`factsieve serve`: verdicts over HTTP and MCP, a store of them, and a console for reviewers."""

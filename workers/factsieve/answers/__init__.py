"""Verifies RAG answers against the evidence that was retrieved for them."""

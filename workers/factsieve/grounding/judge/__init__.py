"""The trained judge, its second look, and the optional LLM."""

"""`factsieve demo`: the real worker, on a broker and a web of its own."""

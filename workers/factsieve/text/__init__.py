"""Reads numbers, dates, sentences, words and URLs from Korean and English text.

Everything here is pure. Call `fold.fold` once on what a user wrote, hand its `text` to the `find_*`
functions, and map their offsets (code points, end exclusive) back with its `span`. The `parse_*`
functions read one lone value and fold it themselves. Word lists are in `config/text/`.
"""

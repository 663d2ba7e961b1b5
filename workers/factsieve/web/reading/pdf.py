"""Reads a PDF."""

import logging
import re
import time
from io import BytesIO

from pypdf import PdfReader

from factsieve.settings.signals import Fetch
from factsieve.web.page import Page
from factsieve.web.reading.dating import dates_in_byline, may_be_byline

# Its warnings about damaged files quote their content.
logging.getLogger("pypdf").setLevel(logging.CRITICAL)

_WRAP = re.compile(r"(?<![.!?:\n])[ ]?\n(?=[a-z가-힣(])")
_TITLE_BLOCK_LINES = 18


def read_pdf(url: str, body: bytes, settings: Fetch) -> Page:
    """The text of its first pages, for as long as a fetch may take."""
    ends = time.thread_time() + settings.deadline_s
    texts = []
    try:
        reader = PdfReader(BytesIO(body))
        for page in reader.pages[: settings.max_pdf_pages]:
            texts.append(page.extract_text())
            if time.thread_time() > ends:
                break
        about, partial = reader.metadata, len(texts) < len(reader.pages)
        title, author = (about.title, about.author) if about else (None, None)
    except Exception:  # Damaged files make pypdf raise nearly anything.
        return Page(url, "unreadable", "it is a damaged or locked PDF")
    lines = [line for text in texts for line in map(str.strip, text.splitlines()) if line]
    if not lines:
        return Page(url, "unreadable", "it is a PDF without text")
    # The file's own dates say when it was saved, not when it was published.
    labelled, bare, modified = dates_in_byline(filter(may_be_byline, lines[:_TITLE_BLOCK_LINES]))
    return Page(
        url,
        "read",
        title=str(title or lines[0]),
        text=_WRAP.sub(" ", "\n".join(lines)),
        byline=str(author or ""),
        published=labelled or bare,
        date_is_guess=bool(bare and not labelled),
        modified=modified,
        partial=partial,
    )

"""How well saved news pages are read. Nothing is fetched, and no model is needed.

A sentence is taken as read if a signal that copies it would be `VERIFIED` as a copy. The sentences
to try are picked without our reader: the article's from what readability takes for it, teasers from
links to other pages and their cards, and comments by the class names of their text.
"""

import argparse
import gzip
import re
import time
from collections import Counter
from copy import deepcopy
from pathlib import Path

from lxml import etree
from trafilatura.readability_lxml import Document as Readability

from factsieve.signals.reading.article import Article
from factsieve.text.document import Document
from factsieve.web.reading.html import read_html
from factsieve.web.reading.markup import lines_of, parsed, text_of

COMMENTS = (
    "//*[contains(@class, 'comment-body') or contains(@class, 'comment-content')"
    " or contains(@class, 'comment-text') or contains(@class, 'cmt')]"
)
CARDS = (
    "//*[self::h2 or self::h3 or self::h4 or self::p or self::li]"
    "[a[string-length(normalize-space()) > 30][not(starts-with(@href, '#'))]"
    "[normalize-space() = normalize-space(..)]]"
)


def sentences(lines):
    found = (s.text for line in lines for s in Document(line, plain=True).sentences)
    return [text for text in dict.fromkeys(found) if len(text.encode()) > 60]


def samples(html, title):
    root = parsed(html)
    etree.strip_elements(root, "script", "style", "noscript", "svg", with_tail=False)
    comments = sentences(line for box in root.xpath(COMMENTS) for line in lines_of(box))
    titles = [card for card in root.xpath(CARDS) if text_of(card) != title]
    blurbs = [card.getnext() for card in titles if card.tag != "p"]
    blurbs = [p for p in blurbs if p is not None and len(text_of(p.getparent())) < 500]
    teasers = sentences(line for card in titles + blurbs for line in lines_of(card))
    summary = Readability(deepcopy(root)).summary()
    text = sentences(lines_of(summary if etree.iselement(summary) else parsed(summary or "<p>")))
    text = [s for s in text if re.search(r"[.?!][\"”’]?$", s) and s not in teasers + comments]
    return {"second half": text[len(text) // 2 :], "teaser": teasers, "comment": comments}


def main(folder, verbose):
    tried, read, states, wrong, seconds = Counter(), Counter(), Counter(), {}, 0
    for path in sorted(folder.rglob("*.html*")):
        body = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
        began = time.process_time()
        page = read_html("https://news.example/story", body, "text/html; charset=utf-8")
        seconds += time.process_time() - began
        states["partial" if page.partial else page.state] += 1
        article = Article(page, 10**6)
        for kind, texts in samples(body.decode(errors="replace"), page.title).items():
            copied = [text for text in texts if article.copied([text])[0]]
            tried[kind] += len(texts)
            read[kind] += len(copied)
            faults = [t for t in texts if t not in copied] if kind == "second half" else copied
            if faults:
                wrong.setdefault(kind, []).append(path.name.partition(".")[0])
                print(f"{path.name}: {len(faults)} of {len(texts)} wrong ({kind})")
                print(*(f"    {text[:110]}\n" for text in faults[:4] if verbose), sep="", end="")
    print(f"{dict(states)}, {1000 * seconds / states.total():.0f} CPU ms a page")
    for kind, count in tried.items():
        print(f"{kind}: {read[kind]} of {count} read; wrong on {len(wrong.get(kind, []))} pages")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds *.html or *.html.gz, in UTF-8")
    parser.add_argument("--verbose", action="store_true", help="show the sentences")
    main(**vars(parser.parse_args()))

"""Tells when a page has a signal's words only in order to deny them."""

from factsieve.grounding import overlap
from factsieve.signals.article import Article
from factsieve.signals.wording import clauses, says

_REACH = 2  # in sentences
_CLAUSE_IS_ABOUT_IT = 0.4


def passage_denies(statement: str, passage: str, article: Article) -> bool:
    """Whether a passage denies the statement, or passes it on for the next sentences to deny."""
    if says(statement, "denied", "discredited"):
        return False
    nearby = [passage, *article.after(passage, _REACH)]
    if says(passage, "hearsay") and any(says(text, "denied", "discredited") for text in nearby):
        return True
    return _clause_denies(statement, passage) or any(says(text, "denies_it") for text in nearby)


def page_denies(statement: str, article: Article) -> bool:
    """Whether the page denies the statement anywhere."""
    return not says(statement, "denied") and any(
        says(sentence, "denies_it") or _clause_denies(statement, sentence)
        for sentence in article.sentences
        if says(sentence, "denied")
    )


def _clause_denies(statement: str, sentence: str) -> bool:
    """ "The firm, which denies wrongdoing, was fined" denies no fine."""
    return any(
        says(clause, "denied") and overlap(statement, clause) >= _CLAUSE_IS_ABOUT_IT
        for clause in clauses(sentence)
    )

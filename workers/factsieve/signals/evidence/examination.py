"""Sets a signal against one page: by copy where it can, and else in one call to the judge."""

from factsieve.grounding import Judgement
from factsieve.lanes import carry
from factsieve.signals.evidence.account import Account, Standing
from factsieve.signals.evidence.copies import copies
from factsieve.signals.evidence.implied import with_implied
from factsieve.signals.evidence.publishers import Publisher
from factsieve.signals.reading.article import Article
from factsieve.signals.reading.claims import Claims, Statement, is_garbled
from factsieve.verifier import Toolkit
from factsieve.web import Page

_SAMPLE = 5000  # characters
_BYTES_A_CHARACTER = 20  # of a page that has been taken apart, roughly


async def examine(
    claims: Claims, page: Page, publisher: Publisher, toolkit: Toolkit, cited: bool
) -> Account | None:
    """What a page makes of a signal, unless it is garbled. Only a cited one goes to an LLM."""
    if is_garbled(page.content[:_SAMPLE]):
        return None
    carry(_BYTES_A_CHARACTER * len(page.text))
    lane = toolkit.lanes.for_text(len(page.text))
    most = toolkit.settings.grounding.max_evidence_characters
    article, found = await lane.run(_read, claims, page, most)
    uncopied = [statement for statement in claims.all if statement not in found]
    # Only a summary that was cut from the page brings scraps of the page's furniture with it.
    scraps = [s for s in uncopied if claims.lead in found and s in claims.statements and s.is_scrap]
    if asked := [statement for statement in uncopied if statement not in scraps]:
        judged = await toolkit.grounder.judge(
            [each.text for each in asked], [article.source], ask=cited
        )
        found |= await lane.run(
            lambda: {
                statement: with_implied(statement.text, judgement, article, publisher.names)
                for statement, judgement in zip(asked, judged, strict=True)
            }
        )
    order = dict.fromkeys((claims.lead, *claims.statements, *claims.all))
    standings = tuple(Standing(each, found[each]) for each in order if each in found)
    return Account(article, publisher, standings, tuple(scraps))


def _read(claims: Claims, page: Page, most: int) -> tuple[Article, dict[Statement, Judgement]]:
    article = Article(page, most)
    return article, copies(claims, article)

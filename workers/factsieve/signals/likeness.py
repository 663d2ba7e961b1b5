"""Whether a page is on a signal's subject, when their words cannot tell."""

from factsieve.lanes import Lane
from factsieve.models import Models
from factsieve.signals.article import Article

_OPENING_SENTENCES = 6


async def likeness(lead: str, article: Article, models: Models, lane: Lane) -> float:
    """The greatest cosine between the lead and the page's opening sentences, in any language."""
    await models.ready("embedding")
    vectors = await lane.run(models.embed, [lead, *article.sentences[:_OPENING_SENTENCES]])
    return float(max(vectors[1:] @ vectors[0], default=0.0))

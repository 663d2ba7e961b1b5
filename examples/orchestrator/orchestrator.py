"""Lets nothing out that factsieve has not released.

With Kafka running, in this folder:

    factsieve worker --config settings.yaml &
    python orchestrator.py settings.yaml
"""

import asyncio
import sys
from collections.abc import Awaitable, Callable

from factsieve import Client, load_settings
from factsieve_schemas import Finding, Json

MOST_DRAFTS = 3
DRAFTS = {
    "sound": "Harrow Global Equity has a total fee of 0.48%. [Source: funds.json]",
    "wrong-fee": "Harrow Global Equity has a total fee of 0.84%. [Source: funds.json]",
    "too-sure": "Markets move both ways.\nA gain next year is guaranteed.",
    # The settings do not give the unit of net assets, so this cannot be checked.
    "unknown": "Harrow Global Equity has net assets of KRW 91 billion. [Source: funds.json]",
}

Author = Callable[[Json, list[Finding]], Awaitable[Json]]


async def see_through(client: Client, draft: Json, author: Author) -> tuple[str, Json | None]:
    """What became of a draft, and the event to publish, if there is one."""
    for _ in range(MOST_DRAFTS):
        verdict = await client.verify(draft)
        if verdict.decision == "release":
            return "released", draft
        if verdict.fixed:
            return "corrected", verdict.fixed
        if verdict.review:
            return f"held as {verdict.id}", None
        if verdict.decision == "block":
            break
        draft = await author(draft, verdict.findings)
    return "blocked", None


async def author(draft: Json, findings: list[Finding]) -> Json:
    """Stands in for your agent, which gets the findings in its prompt. This one drops lines."""
    quotes = [finding.span.quote for finding in findings if finding.span]
    lines = [line for line in draft["text"].splitlines() if not any(q in line for q in quotes)]
    return draft | {"text": "\n".join(lines)}


async def main(config: str | None = None) -> None:
    async with Client(load_settings(config)) as client:
        for id, text in DRAFTS.items():
            draft = {"id": id, "kind": "report", "text": text}
            fate, event = await see_through(client, draft, author)
            print(f"{id}: {fate}" + (f": {event['text']}" if event else ""))


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))

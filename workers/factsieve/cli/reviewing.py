"""Where `factsieve review` finds its verdicts: on the topics, or at a `factsieve serve`."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from factsieve.feedback.decide import Ruling
from factsieve.feedback.desk import Case
from factsieve.feedback.refusals import Expired
from factsieve.settings import load_settings
from factsieve_schemas import Json, Verdict

if TYPE_CHECKING:
    from factsieve.kafka.review import TopicDesk
    from factsieve.serve.client import BlockingClient


class RemoteDesk:
    """The methods of `TopicDesk`, as requests. The server applies the rules."""

    def __init__(self, client: BlockingClient, timeout_s: float) -> None:
        self._client, self._timeout_s = client, timeout_s

    async def held(self) -> AsyncIterator[Verdict]:
        for entry in self._client.queue(status="hold"):
            yield self._client.verdict(entry.id)

    async def export(self) -> AsyncIterator[Json]:
        for case in self._client.export():
            yield case

    async def find(self, id: str) -> Case:
        file = self._client.case(id)
        return Case(file.verdict, file.standing)

    async def find_all(self, ids: list[str]) -> list[Case]:
        return [await self.find(id) for id in ids]

    async def event_of(self, case: Case) -> Json:
        file = self._client.case(case.verdict.id)
        if file.event is None:
            raise Expired(str(file.no_event))
        return file.event

    async def rule(self, case: Case, ruling: Ruling) -> Verdict:
        blame = {"source_fault": True} if ruling.source_fault else {}
        return await self._decide(case, ruling.action, **_reasons(ruling), **blame)

    async def edit(self, case: Case, event: Json, ruling: Ruling) -> Verdict:
        return await self._decide(case, "edit", event=event, **_reasons(ruling))

    async def retry(self, case: Case, reviewer: str) -> Verdict:
        return await self._decide(case, "retry")

    async def _decide(self, case: Case, action: str, **body: object) -> Verdict:
        return await asyncio.to_thread(
            self._client.decide, case.verdict.id, action, timeout_s=self._timeout_s, **body
        )


def _reasons(ruling: Ruling) -> Json:
    return {"note": ruling.note, "overrule": ruling.overrule, "reviewer": ruling.reviewer}


@asynccontextmanager
async def desk_at(
    server: str | None, config: Path | None, timeout_s: float = 120
) -> AsyncIterator[TopicDesk | RemoteDesk]:
    if server:
        from factsieve.serve.client import BlockingClient

        with BlockingClient(server) as client:
            yield RemoteDesk(client, timeout_s)
    else:
        from factsieve.client import Client
        from factsieve.kafka.review import TopicDesk

        settings = load_settings(config)
        async with TopicDesk(settings, Client(settings), timeout_s) as desk:
            yield desk

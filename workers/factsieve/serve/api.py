"""The HTTP API, under /v1."""

from collections.abc import AsyncIterator
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Path, Query, Request, Response
from fastapi.responses import StreamingResponse
from pydantic_core import to_json
from starlette.convertors import PathConvertor, register_url_convertor

from factsieve.feedback.decide import Action, Ruling
from factsieve.feedback.refusals import NotFound
from factsieve.serve.access import Caller
from factsieve.serve.service import Service
from factsieve.serve.shapes import (
    LONGEST_WAIT_S,
    Audit,
    CaseFile,
    Draft,
    Page,
    Problem,
    Reasons,
    Rejection,
    Selection,
)
from factsieve.serve.store import queries
from factsieve_schemas import Verdict

_LINES = "application/x-ndjson"
_TRACE = ("traceparent", "tracestate")
_LONGEST_TRACE = 512


class _AnyText(PathConvertor):
    regex = "(?s:.+)"


register_url_convertor("text", _AnyText())


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


async def _caller(request: Request) -> Caller:
    caller: Caller = request.state.caller
    return caller


async def _reviewer(request: Request) -> Caller:
    caller = await _caller(request)
    caller.require_reviewer()
    return caller


Serving = Annotated[Service, Depends(_service)]
Asker = Annotated[Caller, Depends(_caller)]
Reviewer = Annotated[Caller, Depends(_reviewer)]
Id = Annotated[str, Path(description="A verdict's id, or at least its first six characters.")]

_PROBLEMS: dict[int | str, dict[str, Any]] = {
    status: {"model": Problem, "description": meaning}
    for status, meaning in {"4XX": "Refused.", "5XX": "Kafka or the store failed."}.items()
}
for_callers = APIRouter(prefix="/v1", tags=["verify"], responses=_PROBLEMS)
for_reviewers = APIRouter(
    prefix="/v1", tags=["review"], responses=_PROBLEMS, dependencies=[Depends(_reviewer)]
)


@for_callers.post("/verify", response_model=Verdict)
async def verify(request: Request) -> Response:
    """Verify an event. A body that is no event gets a verdict too: `block`, `INVALID_EVENT`."""
    headers = request.headers
    trace = {
        name: value
        for name in _TRACE
        if (value := headers.get(name)) and value.isascii() and len(value) <= _LONGEST_TRACE
    }
    service: Service = request.app.state.service
    arrival = await service.verify(await request.body(), request.state.caller.name, trace)
    return Response(arrival.encoded, media_type="application/json")


@for_callers.get("/verdicts/{id}")
async def get_verdict(id: Id, service: Serving, caller: Asker) -> Verdict:
    """A verdict by its id, whether or not it still stands."""
    return await _if_theirs((await service.find(id)).verdict, service, caller)


@for_callers.get("/events/{event_id:text}")
async def get_standing_verdict(
    event_id: str,
    service: Serving,
    caller: Asker,
    wait: Annotated[
        float, Query(ge=0, le=LONGEST_WAIT_S, description="Seconds to wait for a hold to end.")
    ] = 0,
) -> Verdict:
    """The verdict that stands for an event."""
    verdict = await _if_theirs(await service.settled(event_id, 0), service, caller)
    if verdict.review and wait:
        return await _if_theirs(await service.settled(event_id, wait), service, caller)
    return verdict


async def _if_theirs(verdict: Verdict, service: Service, caller: Caller) -> Verdict:
    """A verdict quotes its event, so one who may only verify reads only what it has sent."""
    if caller.reviews or await service.store.read(queries.was_sent_by, verdict, caller.name):
        return verdict
    raise NotFound(f"there is no such verdict on anything that {caller.name} has sent")


@for_reviewers.get("/verdicts")
async def list_verdicts(selection: Annotated[Selection, Query()], service: Serving) -> Page:
    """The queue: open events oldest first, and others newest first."""
    return await service.store.read(queries.page, selection)


@for_reviewers.get("/verdicts/{id}/case")
async def get_case(id: Id, service: Serving) -> CaseFile:
    """A verdict with its event, and the verdict that stands now."""
    return await service.file_of(await service.find(id))


@for_reviewers.post("/verdicts/{id}/accept")
async def accept(id: Id, request: Request, service: Serving, why: Reasons | None = None) -> Verdict:
    """Release the event as it came."""
    return await service.rule(await service.find(id), _ruling("accept", why, request))


@for_reviewers.post("/verdicts/{id}/reject")
async def reject(
    id: Id, request: Request, service: Serving, why: Rejection | None = None
) -> Verdict:
    """Block the event."""
    return await service.rule(await service.find(id), _ruling("reject", why, request))


@for_reviewers.post("/verdicts/{id}/accept-fix")
async def accept_fix(
    id: Id, request: Request, service: Serving, why: Reasons | None = None
) -> Verdict:
    """Approve the verdict's `fixed`. The decision is a `rewrite` that carries it."""
    return await service.rule(await service.find(id), _ruling("accept-fix", why, request))


@for_reviewers.post("/verdicts/{id}/edit")
async def edit(id: Id, request: Request, service: Serving, draft: Draft) -> Verdict:
    """Verify a corrected event and, if it passes, approve it as `fixed`."""
    ruling = _ruling("accept-fix", draft, request)
    return await service.edit(await service.find(id), draft.event, ruling)


@for_reviewers.post("/verdicts/{id}/retry")
async def retry(id: Id, service: Serving, caller: Asker) -> Verdict:
    """Verify a held event again."""
    return await service.retry(await service.find(id), caller.name)


def _ruling(action: Action, why: Reasons | None, request: Request) -> Ruling:
    why = why or Reasons()
    named = request.app.state.access.anyone and (why.reviewer or "").strip()
    source_fault = isinstance(why, Rejection) and why.source_fault
    return Ruling(action, named or request.state.caller.name, why.note, source_fault, why.overrule)


@for_reviewers.get("/audit/{event_id:text}")
async def get_audit(event_id: str, service: Serving) -> Audit:
    """What was decided about an event: when, by whom, why, and under which settings."""
    return await service.store.read(queries.audit, event_id)


@for_reviewers.get("/export", response_class=Response, responses={200: {"content": {_LINES: {}}}})
async def export(service: Serving) -> Response:
    """Decided events as labelled cases for `factsieve eval`, one a line."""

    async def lines() -> AsyncIterator[bytes]:
        async for case in service.export():
            yield to_json(case) + b"\n"

    saved_as = {"Content-Disposition": 'attachment; filename="decided.jsonl"'}
    return StreamingResponse(lines(), 200, saved_as, _LINES)

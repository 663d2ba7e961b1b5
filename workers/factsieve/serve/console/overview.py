"""The queue, the day's summary, and the page that says how to connect."""

import asyncio
from collections import Counter
from datetime import date, timedelta
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request
from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from starlette.responses import RedirectResponse, Response

from factsieve.serve import api
from factsieve.serve.console.pages import page, query
from factsieve.serve.shapes import Selection
from factsieve.serve.store import queries
from factsieve.serve.store.arrival import STATUSES

router = APIRouter()

Day = Annotated[date | None, Query(gt=date(1970, 1, 1), lt=date(2200, 1, 1))]


async def _selection(request: Request) -> Selection:
    """A filter that is left blank is no filter."""
    try:
        return Selection.model_validate({k: v for k, v in request.query_params.items() if v})
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from None


Selected = Annotated[Selection, Depends(_selection)]


def filters_of(selection: Selection) -> dict[str, str]:
    """What a link repeats, so that a reviewer stays within one view of the queue."""
    return selection.model_dump(exclude_defaults=True, exclude={"after"})


@router.get("/")
async def queue(
    request: Request, selection: Selected, service: api.Serving, caller: api.Asker
) -> Response:
    if not caller.reviews:
        return RedirectResponse("/try", 303)
    counts = await service.store.read(queries.counts)
    totals = Counter({status: n for (status, finding), n in counts.items() if not finding})
    for view, statuses in STATUSES.items():
        totals[view] = sum(totals[status] for status in statuses)
    findings: Counter[str] = Counter({selection.finding: 0} if selection.finding else {})
    for (status, finding), count in counts.items():
        if finding and status in STATUSES.get(selection.status, (selection.status,)):
            findings[finding] += count
    return await page(
        request,
        "queue",
        selection=selection,
        filters=filters_of(selection),
        found=await service.store.read(queries.page, selection),
        totals=totals,
        findings=findings.most_common(),
    )


@router.get("/next")
async def next_case(selection: Selected, service: api.Serving, _: api.Reviewer) -> Response:
    """The case that follows `after` in a view of the queue, or else its first."""
    for after in dict.fromkeys((selection.after, None)):
        one = selection.model_copy(update={"after": after, "limit": 1})
        for entry in (await service.store.read(queries.page, one)).entries:
            place = query(**filters_of(selection), after=entry.cursor)
            return RedirectResponse(f"/verdicts/{entry.id}{place}", 303)
    return RedirectResponse(f"/{query(**filters_of(selection))}", 303)


@router.get("/summary")
async def summary(
    request: Request, service: api.Serving, _: api.Reviewer, day: Day = None
) -> Response:
    day = day or date.today()
    async with service.tallying:
        tally = await service.store.read(queries.tally, day)
    before, after = day - timedelta(days=1), day + timedelta(days=1)
    later = after if after <= date.today() else None
    return await page(request, "summary", tally=tally, day=day, earlier=before, later=later)


@router.get("/decided.jsonl")
async def decided(service: api.Serving, _: api.Reviewer) -> Response:
    return await api.export(service)


@router.get("/connect")
async def connect(request: Request) -> Response:
    paths = (await asyncio.to_thread(request.app.openapi))["paths"]
    scheme = request.headers.get("x-forwarded-proto", request.url.scheme)
    address = f"{'https' if scheme == 'https' else 'http'}://{request.headers['host']}"
    return await page(request, "connect", paths=paths, address=address)

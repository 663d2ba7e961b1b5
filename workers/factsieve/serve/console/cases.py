"""A verdict's page, the decisions made on it, and the editor."""

from copy import deepcopy
from typing import Any, Literal

from fastapi import APIRouter, Request
from pydantic_core import from_json
from starlette.responses import RedirectResponse, Response

from factsieve.errors import FactsieveError
from factsieve.feedback.decide import Action, Ruling
from factsieve.feedback.desk import Case
from factsieve.feedback.marking import written_fields
from factsieve.feedback.refusals import DraftWithheld, Refusal
from factsieve.fixes import locate
from factsieve.serve import api
from factsieve.serve.console.overview import Selected, filters_of
from factsieve.serve.console.pages import Posted, page, query
from factsieve.serve.console.texts import as_json
from factsieve.serve.problems import explain
from factsieve.serve.service import Service
from factsieve.serve.shapes import Selection
from factsieve.serve.store import queries
from factsieve_schemas import Json

router = APIRouter(prefix="/verdicts/{id}")

_SHOWN_STEPS = 30


@router.get("")
async def show(
    id: str, request: Request, selection: Selected, service: api.Serving, _: api.Reviewer
) -> Response:
    return await _case_page(request, service, await service.find(id), selection)


@router.get("/edit")
async def editor(
    id: str,
    request: Request,
    selection: Selected,
    service: api.Serving,
    _: api.Reviewer,
    whole: bool = False,
) -> Response:
    case = await service.find(id)
    case.require_standing()
    event = case.verdict.fixed or await service.event_of(case)
    fields = ({} if whole else written_fields(event)) or {"event": as_json(event)}
    return await _case_page(request, service, case, selection, "edit", fields=fields)


@router.post("/edit")
async def edit(
    id: str,
    request: Request,
    selection: Selected,
    service: api.Serving,
    caller: api.Reviewer,
    form: Posted,
) -> Response:
    case = await service.find(id)
    fields = {name: text for name, text in form.items() if name == "event" or name[:1] == "/"}
    try:
        event = _edited(case.verdict.fixed or await service.event_of(case), fields)
        decision = await service.edit(case, event, _ruling("accept-fix", caller.name, form))
    except FactsieveError as error:
        tried = error.verdict if isinstance(error, DraftWithheld) else None
        values = {"fields": fields, "tried": tried, "note": form.get("note", "")}
        return await _case_page(request, service, case, selection, "edit", error, **values)
    return RedirectResponse(f"/verdicts/{decision.id}{_place(selection)}", 303)


@router.post("/{action}")
async def decide(
    id: str,
    action: Literal["accept", "reject", "accept-fix", "retry"],
    request: Request,
    selection: Selected,
    service: api.Serving,
    caller: api.Reviewer,
    form: Posted,
) -> Response:
    case = await service.find(id)
    try:
        if action == "retry":
            verdict = await service.retry(case, caller.name)
        else:
            verdict = await service.rule(case, _ruling(action, caller.name, form))
    except FactsieveError as error:
        case, note = await service.find(id), form.get("note", "")
        return await _case_page(request, service, case, selection, "case", error, note=note)
    return RedirectResponse(f"/verdicts/{verdict.id}{_place(selection)}", 303)


def _ruling(action: Action, reviewer: str, form: Posted) -> Ruling:
    note = form.get("note", "").strip() or None
    blames = action == "reject" and "source_fault" in form
    return Ruling(action, reviewer, note, blames, "overrule" in form)


def _place(selection: Selection) -> str:
    return query(**filters_of(selection), after=selection.after)


async def _case_page(
    request: Request,
    service: Service,
    case: Case,
    selection: Selection,
    template: str = "case",
    error: FactsieveError | None = None,
    /,
    **values: Any,
) -> Response:
    """A refusal is shown on the page that it came from, with all that was typed there."""
    status, problem = explain(error) if error else (200, None)
    file = await service.file_of(case)
    return await page(
        request,
        template,
        status,
        **{"note": "", "tried": None} | values,
        problem=problem,
        verdict=case.verdict,
        standing=case.standing,
        event=file.event,
        no_event=file.no_event,
        audit=await service.store.read(queries.audit, case.verdict.event_id, _SHOWN_STEPS),
        place=_place(selection),
        back=query(**filters_of(selection)),
    )


def _edited(event: Json, fields: dict[str, str]) -> Json:
    """The event with the editor's texts. A cause or an action that was emptied is taken out."""
    if "event" in fields:
        return parse_event(fields["event"])
    draft = deepcopy(event)
    for pointer, old in reversed(written_fields(event).items()):
        text = fields.get(pointer, old)
        if text.strip() == old.replace("\r\n", "\n").strip():
            continue
        parent, key = locate(draft, pointer)
        parent[key] = text.replace("\n", "\r\n") if "\r\n" in old else text
        if not text.strip():
            parent, key = locate(draft, pointer.removesuffix("/text") or pointer)
            if isinstance(key, int):
                del parent[key]
    return draft


def parse_event(text: str) -> Json:
    try:
        event = from_json(text)
    except ValueError as error:
        raise Refusal(f"that is not JSON: {error}") from error
    if not isinstance(event, dict):
        raise Refusal("an event is one JSON object")
    return event

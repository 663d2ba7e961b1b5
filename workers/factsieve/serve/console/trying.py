"""The page where one pastes an answer and its sources, and sees the verdict."""

import re
import uuid
from typing import Literal

from fastapi import APIRouter, Request
from starlette.responses import Response

from factsieve.errors import FactsieveError
from factsieve.feedback.refusals import Refusal
from factsieve.packaged import packaged
from factsieve.serve import api
from factsieve.serve.console.cases import parse_event
from factsieve.serve.console.pages import Posted, page
from factsieve.serve.problems import explain
from factsieve_schemas import Json

router = APIRouter(prefix="/try")

Mode = Literal["answer", "report", "json"]
_DIVIDER = re.compile(r"^[ \t]*-{3,}[ \t]*$", re.MULTILINE)


@router.get("")
async def blank(request: Request, mode: Mode = "answer", example: str = "") -> Response:
    examples = packaged("serve/examples.yaml")
    given = examples.get(example, {})
    return await page(request, "try", mode=mode, given=given, examples=examples, example=example)


@router.post("")
async def attempt(
    request: Request, service: api.Serving, caller: api.Asker, form: Posted, mode: Mode = "answer"
) -> Response:
    shown = {"mode": mode, "given": form, "examples": packaged("serve/examples.yaml")}
    try:
        event = {"id": f"try-{uuid.uuid4().hex[:8]}"} | _event(mode, form)
        verdict = (await service.verify(event, caller.name)).verdict
    except FactsieveError as error:
        status, problem = explain(error)
        return await page(request, "try", status, **shown, problem=problem)
    return await page(request, "try", **shown, verdict=verdict, event=event)


def _event(mode: Mode, form: dict[str, str]) -> Json:
    if not (text := form.get("text", "").strip()):
        raise Refusal("there is nothing to verify: paste a text, or pick an example")
    if mode == "json":
        return parse_event(text)
    sources = [source.strip() for source in _DIVIDER.split(form.get("sources", ""))]
    evidence = [{"chunk_id": str(n), "text": t} for n, t in enumerate(filter(None, sources), 1)]
    fields: Json = {name: form.get(name, "").strip() for name in ("question", "dataset")}
    given = {name: value for name, value in (fields | {"evidence": evidence}).items() if value}
    return {"kind": mode, "text": text} | given

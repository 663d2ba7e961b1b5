"""Failures as HTTP answers."""

from http import HTTPStatus

from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.responses import Response

from factsieve.errors import FactsieveError
from factsieve.feedback.refusals import Refusal
from factsieve.serve.shapes import Problem

EXPECTED = (FactsieveError, HTTPException, RequestValidationError, ClientDisconnect)
_HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    429: {"Retry-After": "1"},
    503: {"Retry-After": "5"},
}


def explain(error: Exception) -> tuple[int, Problem]:
    if isinstance(error, Refusal):
        return error.status, Problem(code=error.code, detail=_sound(error), verdict=error.verdict)
    if isinstance(error, FactsieveError):
        return 503, Problem(code="unavailable", detail=_sound(error))
    if isinstance(error, HTTPException):
        status = HTTPStatus(error.status_code)
        code = "too_large" if status == 413 else status.name.lower()
        return status, Problem(code=code, detail=_sound(error.detail))
    if isinstance(error, RequestValidationError | ValidationError):
        faults = (f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors()[:5])
        return 422, Problem(code="invalid_request", detail=_sound("; ".join(faults)))
    if isinstance(error, ClientDisconnect):
        return 400, Problem(code="bad_request", detail="the request was cut short")
    return 500, Problem(code="internal_error", detail="the server failed: its log says where")


def problem(error: Exception) -> Response:
    status, body = explain(error)
    headers = {**_HEADERS.get(status, {}), **(getattr(error, "headers", None) or {})}
    return Response(body.model_dump_json(), status, headers, "application/json")


def _sound(message: object) -> str:
    return str(message).encode(errors="replace").decode()

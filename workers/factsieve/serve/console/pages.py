"""Renders pages, and takes only the forms that came from them."""

import asyncio
import hmac
import re
import secrets
import time
from datetime import datetime
from functools import cache
from typing import Annotated, Any
from urllib.parse import urlencode

from fastapi import Depends, Request
from jinja2 import Environment, PackageLoader
from starlette.responses import HTMLResponse, Response

from factsieve import __version__
from factsieve.feedback.decide import is_open, known_faults
from factsieve.serve.access import Forbidden
from factsieve.serve.console import texts
from factsieve.serve.guard import wrapped_limit
from factsieve.serve.problems import explain
from factsieve.summary.page import templates

_FORM_COOKIE = "factsieve_form"
_FORM_TOKEN = re.compile("[0-9a-f]{32}")
_MOST_FIELDS = 5000


@cache
def _templates() -> Environment:
    environment = templates(PackageLoader("factsieve.serve.console"))
    environment.globals.update(
        texts=texts, is_open=is_open, known_faults=known_faults, query=query, version=__version__
    )
    environment.filters.update(ago=_ago, local=_local)
    return environment


async def page(request: Request, template: str, status: int = 200, /, **values: Any) -> Response:
    """It is rendered off the event loop, since an event may be megabytes long."""
    token = request.cookies.get(_FORM_COOKIE, "")
    token = token if _FORM_TOKEN.fullmatch(token) else secrets.token_hex(16)
    shared = {
        "caller": getattr(request.state, "caller", None),
        "signs_in": request.app.state.access.anyone is None,
        "service": request.app.state.service,
        "form_token": token,
    }

    def render() -> bytes:
        html = _templates().get_template(f"{template}.html.jinja").render(shared | values)
        return html.encode(errors="replace")

    response = HTMLResponse(await asyncio.to_thread(render), status)
    response.set_cookie(_FORM_COOKIE, token, httponly=True, samesite="lax")
    return response


async def failure_page(request: Request, error: Exception) -> Response:
    status, problem = explain(error)
    return await page(request, "failure", status, status=status, problem=problem)


async def _form(request: Request) -> dict[str, str]:
    """Another site can make a browser post here, but cannot read the cookie to repeat it."""
    limit = wrapped_limit(request.app.state.service.settings.limits.event_bytes)
    form = await request.form(max_files=0, max_fields=_MOST_FIELDS, max_part_size=limit)
    given, kept = str(form.get("form_token", "")), request.cookies.get(_FORM_COOKIE, "")
    if not all(map(_FORM_TOKEN.fullmatch, (given, kept))) or not hmac.compare_digest(given, kept):
        raise Forbidden("the form did not come from this console: reload the page, and try again")
    # A browser sends each line break of a text area as CR LF.
    return {name: str(value).replace("\r\n", "\n") for name, value in form.items()}


Posted = Annotated[dict[str, str], Depends(_form)]


def query(**values: object) -> str:
    """A query string of the values that are given, with its question mark."""
    given = {name: value for name, value in values.items() if value}
    return f"?{urlencode(given)}" if given else ""


def _local(moment: datetime) -> str:
    return f"{moment.astimezone():%Y-%m-%d %H:%M:%S %Z}"


def _ago(moment: datetime) -> str:
    seconds = time.time() - moment.timestamp()
    for unit, length in (("d", 86_400), ("h", 3600), ("min", 60)):
        if seconds >= length:
            return f"{seconds // length:.0f} {unit} ago"
    return "just now"

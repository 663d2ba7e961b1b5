"""Puts the API, the MCP tool, the console and the probes into one application."""

import traceback
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache, partial
from typing import Annotated, Any

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.openapi.utils import get_openapi
from fastapi.responses import PlainTextResponse
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import Field, TypeAdapter
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from factsieve import __version__
from factsieve.logs import log
from factsieve.serve import api, console, metrics
from factsieve.serve.access import Access
from factsieve.serve.guard import Guard, is_for_programs, wrapped_limit
from factsieve.serve.problems import EXPECTED, problem
from factsieve.serve.service import Service
from factsieve.serve.store import queries
from factsieve.serve.tool import tool_server
from factsieve_schemas import Event, Json, Verdict

probes = APIRouter(tags=["health"], default_response_class=PlainTextResponse)


@probes.get("/healthz")
async def live(service: api.Serving) -> Response:
    """200 unless a check hangs, which only a new process mends."""
    limit = 3 * service.settings.limits.deadline_s
    hangs = any(lane.busy_for() > limit for lane in service.engine.toolkit.lanes.all)
    return _health("a check hangs" if hangs else None)


@probes.get("/readyz")
async def ready(service: api.Serving) -> Response:
    """200 while events can be verified. A gateway needs Kafka, and an index that is current."""
    return _health(service.trouble and "not connected to Kafka, or catching up")


@probes.get("/metrics")
async def prometheus(service: api.Serving) -> Response:
    """Prometheus metrics."""
    counts = await service.store.read(queries.counts)
    for status in ("hold", "rewrite"):
        metrics.OPEN.labels(status).set(counts.get((status, ""), 0))
    text = generate_latest() + generate_latest(metrics.OWN)
    return Response(text, media_type=CONTENT_TYPE_LATEST)


def _health(fault: str | None) -> Response:
    return PlainTextResponse(f"{fault or 'ok'}\n", 503 if fault else 200)


def make_app(service: Service, access: Access) -> ASGIApp:
    """The application of a service that is running."""
    event_bytes = service.settings.limits.event_bytes

    async def verify(event: Json, request: Request) -> Verdict:
        return (await service.verify(event, request.state.caller.name)).verdict

    # With no sessions, any gateway can answer any request. The guard checks Host and Origin.
    mcp = StreamableHTTPSessionManager(
        tool_server(verify),
        json_response=True,
        stateless=True,
        max_request_body_size=wrapped_limit(event_bytes),
    )

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with mcp.run():
            yield

    app = FastAPI(
        routes=[Route("/mcp", mcp.asgi_app)],
        lifespan=lifespan,
        docs_url=None,  # those pages load scripts from other hosts
        redoc_url=None,
        redirect_slashes=False,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        exception_handlers=dict.fromkeys((*EXPECTED, Exception), _failed),
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.service, app.state.access = service, access
    for router in (api.for_callers, api.for_reviewers, probes):
        app.include_router(router)
    console.add_to(app)
    app.openapi = cache(partial(_openapi, app))  # type: ignore[method-assign]
    return Guard(partial(_dispatch, app), access, event_bytes)


async def _dispatch(app: FastAPI, scope: Scope, receive: Receive, send: Send) -> None:
    """The busiest route skips FastAPI's layers, whose cost shows beside a small report's."""
    if scope.get("path") != "/v1/verify" or scope["method"] != "POST":
        return await app(scope, receive, send)
    request = Request({**scope, "app": app}, receive)
    try:
        response = await api.verify(request)
    except Exception as error:
        response = await _failed(request, error)
    return await response(scope, receive, send)


async def _failed(request: Request, error: Exception) -> Response:
    if not isinstance(error, EXPECTED):
        stack = "".join(traceback.format_tb(error.__traceback__))
        log.error("request_crashed", error=type(error).__name__, stack=stack)
    if is_for_programs(request.scope["path"]) or "html" not in request.headers.get("accept", ""):
        return problem(error)
    return await console.failure_page(request, error)


def _openapi(app: FastAPI) -> dict[str, Any]:
    """`verify` reads its own body, so that a malformed one gets a verdict; the schema is added."""
    summary = "Verifies what agents generate, and answers release, rewrite or block."
    document = get_openapi(
        title="factsieve", version=__version__, summary=summary, routes=app.routes
    )
    events: TypeAdapter[Event] = TypeAdapter(Annotated[Event, Field(discriminator="kind")])
    event = events.json_schema(ref_template="#/components/schemas/{model}")
    components = document["components"]
    components["schemas"] = event.pop("$defs") | components["schemas"]
    components["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
    document["paths"]["/v1/verify"]["post"]["requestBody"] = {
        "required": True,
        "content": {"application/json": {"schema": event}},
    }
    for path, operations in document["paths"].items():
        for operation in operations.values():
            if is_for_programs(path) and not app.state.access.anyone:
                operation["security"] = [{"token": []}]
    return document

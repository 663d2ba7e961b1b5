"""The reviewers' console: pages made on the server, which work without their one script."""

from pathlib import Path

from fastapi import FastAPI
from starlette.responses import FileResponse
from starlette.staticfiles import StaticFiles

from factsieve import summary
from factsieve.serve.console import cases, overview, sign_in, trying
from factsieve.serve.console.pages import failure_page

__all__ = ["add_to", "failure_page"]


def add_to(app: FastAPI) -> None:
    for module in (overview, cases, trying, sign_in):
        app.include_router(module.router, include_in_schema=False)
    app.get("/static/parts.css", include_in_schema=False)(_shared_styles)
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))


async def _shared_styles() -> FileResponse:
    return FileResponse(Path(summary.__file__).with_name("parts.css"))

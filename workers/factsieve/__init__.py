"""Verifies what agents generate. The names below load on first use, to keep start-up short."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from factsieve.checks import Problem, check
    from factsieve.client import Client, NoVerdict
    from factsieve.engine import Engine
    from factsieve.serve.client import BlockingClient, Unanswered
    from factsieve.settings import Settings, load_settings

__version__ = "0.2.0"
__all__ = [
    "BlockingClient",
    "Client",
    "Engine",
    "NoVerdict",
    "Problem",
    "Settings",
    "Unanswered",
    "check",
    "load_settings",
]

_HOMES = {
    "BlockingClient": "serve.client",
    "Unanswered": "serve.client",
    "Client": "client",
    "NoVerdict": "client",
    "Engine": "engine",
    "Problem": "checks",
    "check": "checks",
    "Settings": "settings",
    "load_settings": "settings",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

"""JSON logs on standard error. Event content stays out of them: log ids, never text."""

import logging
import sys

import structlog

_stdlib = logging.getLogger("factsieve")
_STAMP: list[structlog.typing.Processor] = [
    structlog.stdlib.add_log_level,
    structlog.processors.TimeStamper(fmt="iso"),
]

# Bound to the standard library's logger, so that a host program's configuration decides what shows.
log: structlog.stdlib.BoundLogger = structlog.wrap_logger(
    _stdlib,
    processors=[structlog.stdlib.filter_by_level, *_STAMP, structlog.processors.JSONRenderer()],
    wrapper_class=structlog.stdlib.BoundLogger,
    cache_logger_on_first_use=True,
)


class _Throttle(logging.Filter):
    """Passes each line of a library's code once in ten seconds: an outage makes 100 a second."""

    def __init__(self) -> None:
        super().__init__()
        self._last: dict[tuple[str, int], float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        place = record.pathname, record.lineno
        if due := record.created - self._last.get(place, 0) > 10:
            self._last[place] = record.created
        return due


def configure_logging(level: str) -> None:
    """Sends our lines, and the warnings of the Kafka libraries as JSON too, to standard error."""
    _stdlib.handlers, _stdlib.propagate = [logging.StreamHandler(sys.stderr)], False
    _stdlib.setLevel(level.upper())
    handler = logging.StreamHandler(sys.stderr)
    handler.addFilter(_Throttle())
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            foreign_pre_chain=[*_STAMP, structlog.stdlib.add_logger_name],
            processors=[
                structlog.stdlib.ProcessorFormatter.remove_processors_meta,
                structlog.processors.format_exc_info,
                structlog.processors.JSONRenderer(),
            ],
        )
    )
    # Other libraries log the URLs and text that they are given.
    logging.getLogger().handlers = [logging.NullHandler()]
    for name in ("aiokafka", "faststream", "asyncio"):
        logging.getLogger(name).handlers = [handler]
        logging.getLogger(name).setLevel(max(logging.WARNING, _stdlib.level))

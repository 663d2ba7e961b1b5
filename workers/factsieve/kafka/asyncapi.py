"""Describes the contract for other languages: JSON Schemas, and an AsyncAPI 3 document."""

import json

import yaml
from pydantic import BaseModel

from factsieve import __version__
from factsieve.kafka.state import outcomes_topic
from factsieve.settings import Settings
from factsieve_schemas import AnswerEvent, Json, ReportEvent, SignalEvent, Verdict
from factsieve_schemas.feedback import Advice, Review, SignalOutcome

_EVENT_HEADERS = {
    "correlation_id": "Repeated on the verdict.",
    "traceparent": "W3C Trace Context.",
    "supersedes": "On a retry, the id of the verdict that held this event.",
    "retry": "Set by a worker that sends a held event in again.",
}
_VERDICT_HEADERS = {
    "decision": "The verdict's decision.",
    "correlation_id": "The event's.",
    "traceparent": "W3C Trace Context.",
    "ce_id": "The verdict's id. The other ce_ headers make the record a CloudEvent.",
    "ce_subject": "The event's id.",
    "retry_due": "Present on a hold that has retry_at.",
}
_DEAD_LETTER_HEADERS = {
    "factsieve_cause": "Why the record could not be read.",
    "factsieve_topic": "Where it was read.",
    "factsieve_partition": "Its partition there.",
    "factsieve_offset": "Its offset there.",
    "factsieve_omitted": "Present if the value could not be copied.",
}
_MESSAGES: dict[str, tuple[type[BaseModel], dict[str, str]]] = {
    "report": (ReportEvent, _EVENT_HEADERS),
    "answer": (AnswerEvent, _EVENT_HEADERS),
    "signal": (SignalEvent, _EVENT_HEADERS),
    "verdict": (Verdict, _VERDICT_HEADERS),
    "review": (Review, {}),
    "outcome": (SignalOutcome, {}),
    "advice": (Advice, {}),
}


def documents(settings: Settings) -> dict[str, str]:
    """Each file's text, by its path within the schemas folder."""
    files = {
        f"json/{name}.json": json.dumps(_schema(name, model), indent=2, ensure_ascii=False) + "\n"
        for name, (model, _) in _MESSAGES.items()
    }
    return files | {
        "asyncapi.yaml": yaml.safe_dump(_asyncapi(settings), sort_keys=False, width=100)
    }


def _schema(name: str, model: type[BaseModel]) -> Json:
    """Draft 7, which every AsyncAPI tool reads."""
    schema = model.model_json_schema(ref_template="#/definitions/{model}")
    if "$defs" in schema:
        schema["definitions"] = schema.pop("$defs")
    # Python fills in `kind` and `type`, but they tell apart the records that share a topic.
    if name != "signal":
        schema["required"] += [
            key for key, of in schema["properties"].items() if of.get("const") == name
        ]
    return {"$schema": "http://json-schema.org/draft-07/schema#"} | schema


def _asyncapi(settings: Settings) -> Json:
    topics = settings.kafka.topics
    channels = {
        "outputs": (topics.outputs, ["report", "answer"], ["send", "receive"]),
        "signals": (topics.signals, ["signal"], ["send", "receive"]),
        "verdicts": (topics.verdicts, ["verdict"], ["send", "receive"]),
        "deadLetters": (topics.dead_letter, ["deadLetter"], ["send"]),
        "feedback": (topics.feedback, ["review", "advice"], ["send", "receive"]),
        "outcomes": (outcomes_topic(settings), ["outcome"], ["send", "receive"]),
    }
    messages = {
        name: _message({"$ref": f"json/{name}.json"}, headers)
        for name, (_, headers) in _MESSAGES.items()
    }
    messages["deadLetter"] = _message({"type": "string", "format": "binary"}, _DEAD_LETTER_HEADERS)
    messages["deadLetter"]["contentType"] = "application/octet-stream"
    return {
        "asyncapi": "3.0.0",
        "info": {"title": "factsieve", "version": __version__},
        "defaultContentType": "application/json",
        "channels": {
            channel: {
                "address": topic,
                "messages": {name: {"$ref": f"#/components/messages/{name}"} for name in names},
            }
            for channel, (topic, names, _) in channels.items()
        },
        "operations": {
            f"{action}_{channel}": {"action": action, "channel": {"$ref": f"#/channels/{channel}"}}
            for channel, (_, _, actions) in channels.items()
            for action in actions
        },
        "components": {"messages": messages},
    }


def _message(payload: Json, headers: dict[str, str]) -> Json:
    message: Json = {"payload": payload}
    if headers:
        described = {
            name: {"type": "string", "description": says} for name, says in headers.items()
        }
        message["headers"] = {"type": "object", "properties": described}
    if "correlation_id" in headers:
        message["correlationId"] = {"location": "$message.header#/correlation_id"}
    return message

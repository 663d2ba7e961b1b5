"""The MCP tool, with which an agent checks its own draft."""

import json
import uuid
from collections.abc import Awaitable, Callable
from typing import Any

from mcp import types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

from factsieve import __version__
from factsieve.errors import FactsieveError
from factsieve.feedback.marking import written_fields
from factsieve.packaged import packaged
from factsieve_schemas import Finding, Json, Verdict

Verify = Callable[[Json, Any], Awaitable[Verdict]]
"""Takes an event, and the HTTP request that brought it if one did."""

_SHOWN_FINDINGS = 50


def tool_server(verify: Verify) -> Server[Any]:
    """The tool's arguments are the event itself, so its verdict is the one that `check` gives."""
    wording = packaged("serve/tool.yaml")
    tool = types.Tool.model_validate(wording["tool"])

    async def list_tools(*_: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=[tool])

    async def call_tool(
        context: ServerRequestContext[Any], call: types.CallToolRequestParams
    ) -> types.CallToolResult:
        if call.name != tool.name:
            return _failure(f"there is no tool {call.name}, only {tool.name}")
        event = dict(call.arguments or {})
        if not event.get("id") and not event.get("signal_id"):
            event["id"] = f"mcp-{uuid.uuid4().hex[:12]}"
        try:
            verdict = await verify(event, context.request)
        except FactsieveError as error:
            return _failure(f"Not verified, so do not send it: {error}")
        return types.CallToolResult(
            content=[types.TextContent(text=_advice(verdict, wording["advice"]))],
            structured_content=verdict.model_dump(mode="json"),
            is_error=verdict.unreadable,
        )

    return Server(
        "factsieve",
        version=__version__,
        instructions=wording["instructions"],
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )


async def serve_stdio(verify: Verify) -> None:
    server = tool_server(verify)
    async with stdio_server() as (incoming, outgoing):
        await server.run(incoming, outgoing, server.create_initialization_options())


def _failure(cause: str) -> types.CallToolResult:
    return types.CallToolResult(content=[types.TextContent(text=cause)], is_error=True)


def _advice(verdict: Verdict, advice: dict[str, str]) -> str:
    """The verdict for a model to read: what to do, then each finding."""
    case = "invalid" if verdict.unreadable else "fixed" if verdict.fixed else verdict.outcome
    lines = [f"{verdict.outcome}: {advice[case]}"]
    lines += map(_finding, verdict.findings[:_SHOWN_FINDINGS])
    if (more := len(verdict.findings) - _SHOWN_FINDINGS) > 0:
        lines.append(f"And {more} more findings, in the structured result.")
    if verdict.answer:
        lines += (f"Send this warning with it: {warning}" for warning in verdict.answer.warnings)
    lines += (f"Not checked: {item.what}: {item.reason}" for item in verdict.unchecked[:5])
    if verdict.fixed:
        lines += (f"Corrected {at}:\n{text}" for at, text in written_fields(verdict.fixed).items())
    return "\n".join(lines)


def _finding(finding: Finding) -> str:
    def quoted(text: str) -> str:
        return json.dumps(text[:400], ensure_ascii=False)

    parts = [f"- {finding.type} ({finding.severity}): {finding.message}"]
    if finding.span:
        parts.append(f"At {quoted(finding.span.quote)}.")
    parts += (f"{item.source} says {quoted(item.quote)}." for item in finding.evidence[:2])
    return " ".join(parts)

"""`factsieve serve` as users run it, with the clients that they use."""

import json
import subprocess
import sys
import threading
from contextlib import suppress

import httpx2
import mcp
import pytest
from mcp.client.streamable_http import streamable_http_client

from factsieve import BlockingClient
from factsieve.errors import FactsieveError
from tests.feedback.shell import json_lines
from tests.serve.running import SECRETS, answer, as_process, report, settings_file
from tests.support.kafka import wait_until

EVENTS = [
    report("sound"),
    report("wrong", "0.54"),
    report("held", dataset="unknown"),
    {"id": "kindless", "title": 7},
]


def timeless(verdict):
    return verdict | dict.fromkeys(("created_at", "order"))


async def test_curl_and_the_mcp_client_get_the_verdict_that_check_gives(tmp_path):
    config, events = settings_file(tmp_path), tmp_path / "events.jsonl"
    events.write_text("\n".join(map(json.dumps, EVENTS)))
    check = [sys.executable, "-m", "factsieve", "check", "--format=jsonl", "--config", config]
    lines = subprocess.run([*check, events], capture_output=True, text=True).stdout  # noqa: ASYNC221
    checked = {verdict["event_id"]: timeless(verdict) for verdict in json_lines(lines)}
    arguments = ["-m", "factsieve", "serve", "--stdio", "--config", str(config)]

    with as_process("--config", config) as (process, url):
        for event in EVENTS:
            assert timeless(curl(url, event)) == checked[event["id"]]
        for way in (
            f"{url}/mcp",
            mcp.StdioServerParameters(command=sys.executable, args=arguments),
        ):
            async with mcp.Client(way) as agent:
                (tool,) = (await agent.list_tools()).tools
                results = [await agent.call_tool(tool.name, event) for event in EVENTS]
            assert [timeless(r.structured_content) for r in results] == [
                checked[event["id"]] for event in EVENTS
            ]
            assert [result.is_error for result in results] == [False, False, False, True]
            advice = results[1].content[0].text
            assert "0.45%, not 0.54%" in advice and report("")["text"] in advice
        process.terminate()
        assert process.wait() == 0


def curl(url, event):
    command = ["curl", "-sSf", "--noproxy", "*", "-d", json.dumps(event), f"{url}/v1/verify"]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_an_agents_call_is_stored_under_its_token(guarded, mode):
    headers = {"Authorization": f"Bearer {SECRETS['bot']}"}
    async with httpx2.AsyncClient(headers=headers, trust_env=False) as web:
        transport = streamable_http_client(f"{guarded}/mcp", http_client=web)
        async with mcp.Client(transport, mode=mode) as agent:
            result = await agent.call_tool("verify", answer(None, "unsure"))
    assert result.content[0].text.startswith("hold: Do not send")
    with BlockingClient(guarded, SECRETS["dana"]) as dana:
        assert dana.audit(result.structured_content["event_id"]).steps[0].sent_by == "bot"


def test_kill_9_loses_no_decision_that_was_acknowledged(tmp_path):
    config, acknowledged = settings_file(tmp_path), []

    def keep_deciding(client, name):
        with suppress(FactsieveError):
            for number in range(100_000):
                hold = client.verify(report(f"{name}-{number}", dataset="unknown"))
                acknowledged.append(client.decide(hold.id, "accept", note=name))

    with as_process("--config", config) as (process, url), BlockingClient(url) as client:
        threads = [threading.Thread(target=keep_deciding, args=(client, n)) for n in "abcd"]
        for thread in threads:
            thread.start()
        wait_until(lambda: len(acknowledged) >= 40, "decisions")
        process.kill()
        for thread in threads:
            thread.join()
    with as_process("--config", config) as (_, url), BlockingClient(url) as client:
        assert [client.standing(each.event_id) for each in acknowledged] == acknowledged


def test_a_port_that_is_taken_is_named(url, start):
    port = url.rpartition(":")[2]
    with pytest.raises(FactsieveError, match=f"cannot listen on 127.0.0.1:{port}"):
        start(serve={"port": port})

"""With an LLM set, `factsieve eval` shows what each band costs."""

import asyncio
import json
import sys

from tests.grounding.endpoints import endpoint, saying


async def test_each_band_has_its_requests_beside_its_accuracy(tmp_path):
    chunk = {"chunk_id": "c", "text": "Start it with relayctl up."}
    # Only an LLM can clear a command that the evidence does not name.
    event = {
        "id": "a",
        "kind": "answer",
        "text": "```\nwatch relayctl up\n```",
        "evidence": [chunk],
    }
    (tmp_path / "events.jsonl").write_text(json.dumps(event | {"expect": "release"}))
    async with endpoint(saying("backed", "relayctl up")) as (settings, _):
        (tmp_path / "own.json").write_text(json.dumps(settings))
        command = "-m", "factsieve", "eval", "events.jsonl", "--config", "own.json"
        process = await asyncio.create_subprocess_exec(
            sys.executable, *command, cwd=tmp_path, stdout=asyncio.subprocess.PIPE
        )
        rows = [line.split() for line in (await process.communicate())[0].decode().splitlines()]
    by_name = {row[0]: row for row in rows if row}
    assert by_name["llm.band"][-2:] == ["requests", "bytes"]
    assert by_name["0"][-3:] == ["1", "0", "0"]
    assert by_name["0.8"][-3:-1] == ["0", "1"]

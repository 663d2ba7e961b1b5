"""An OpenAI-compatible endpoint on loopback, which answers as a test tells it to."""

import json
from contextlib import asynccontextmanager

from aiohttp import web


def completion(content, finish_reason="stop", **message):
    choice = {"message": {"content": content, **message}, "finish_reason": finish_reason}
    usage = {"prompt_tokens": 600, "completion_tokens": 50}
    return web.json_response({"choices": [choice], "usage": usage})


def data(request):
    return json.loads(request["messages"][1]["content"])


def saying(verdict, *quotes, **more):
    """Gives the same opinion of every claim."""

    async def answer(request):
        opinion = {"verdict": verdict, "quotes": quotes, **more}
        claims = [{"id": claim["id"], **opinion} for claim in data(request)["claims"]]
        return completion(json.dumps({"claims": claims}))

    return answer


@asynccontextmanager
async def endpoint(answer, **settings):
    """Yields the settings that name it, and the list of (headers, body) that it has been sent."""
    seen = []

    async def handle(request):
        seen.append((request.headers, await request.json()))
        return await answer(seen[-1][1])

    app = web.Application()
    app.router.add_post("/v1/chat/completions", handle)
    runner = web.AppRunner(app, handler_cancellation=True, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    url = f"http://127.0.0.1:{runner.addresses[0][1]}/v1"
    try:
        yield {"llm": {"base_url": url, "model": "large"} | settings}, seen
    finally:
        await runner.cleanup()

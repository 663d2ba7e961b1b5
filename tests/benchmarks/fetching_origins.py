"""A process with 50 loopback origins, for the benchmarks of fetching and of signals."""

import asyncio
import random
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import uvloop
from aiohttp import web

from tests.signals.layouts import broadsheet, korean_daily
from tests.web import hostile

DELAY_S = 0.02
ADDRESSES = [f"127.0.0.{n}" for n in range(2, 52)]
ALLOWED = {"allow_hosts": ADDRESSES}

WORDS = {
    "en": "council harbour tenants budget engineers winter supply union repairs network schools",
    "ko": "의회 항만 주민 예산 기술진 겨울철 공급망 노조 보수 통신망 학교",
}
LEADS = {
    "en": "Tollen Glass has installed {n} electric furnaces at its northern works.",
    "ko": "미르전자가 구미 공장에 전기로 {n}기를 설치했다.",
}


@contextmanager
def origins():
    """Yields the URL of each origin."""
    command, pipe = [sys.executable, "-m", __name__], subprocess.PIPE
    root = Path(__file__).parents[2]
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, cwd=root) as process:
        yield process.stdout.readline().split()


def template(language):
    """A page of about 150 KB: 25 paragraphs among scripts, menus and teasers."""
    rng, words = random.Random(0), WORDS[language].split()

    def phrase(length):
        return " ".join(rng.choices(words, k=length))

    def sentence():
        text = f"{phrase(9)} {rng.randrange(2, 99)}% {phrase(6)}"
        return f"{text.capitalize()}." if language == "en" else f"{text}라고 말했다."

    text = [LEADS[language], *(f"{sentence()} {sentence()}" for _ in range(24))]
    layout = broadsheet if language == "en" else korean_daily
    page = layout(LEADS[language].rstrip("."), text, "Lantern Review", "2026-04-14", None)
    menu = "".join(
        f'<li class="menu-item depth-{n % 3}"><a href="/s/{n}"><span>{phrase(2)}</span></a></li>'
        for n in range(300)
    )
    cards = "".join(
        f'<div class="card card--{n}"><div class="card__media"><img src="/i/{n}.jpg"></div>'
        f'<h3 class="card__title"><a href="/s/{n}">{phrase(8)}</a></h3><p>{phrase(14)}</p></div>'
        for n in range(120)
    )
    state = ",".join(f'{{"slot":{n},"path":"/ads/{n}/{"x" * 40}"}}' for n in range(1000))
    extras = f"<nav><ul>{menu}</ul></nav><div class='grid'>{cards}</div><script>[{state}]</script>"
    return page.replace("</body>", f"{extras}</body>")


async def _serve():
    templates = {language: template(language) for language in LEADS}

    async def answer(request):
        _, kind, number = request.path.split("/")
        if kind in hostile.BY_NAME:
            return await hostile.BY_NAME[kind](request)
        await asyncio.sleep(DELAY_S)
        page = templates.get(kind, "<p>A small page.</p>" * 50).replace("{n}", number)
        return web.Response(text=page, content_type="text/html")

    runner = web.ServerRunner(web.Server(answer, access_log=None, handler_cancellation=True))
    await runner.setup()
    for address in ADDRESSES:
        await web.TCPSite(runner, address, 0, backlog=1024).start()
    print(*(f"http://{address}:{port}" for address, port in runner.addresses), flush=True)
    await asyncio.to_thread(sys.stdin.read)  # ends with its parent, however that ends


if __name__ == "__main__":
    uvloop.run(_serve())

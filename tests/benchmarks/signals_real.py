"""Real signal files, with no network: first down, then as pages of their `original_content`.

No URL of the files is fetched. Each signal is pointed at a loopback page, and then checked again
with one figure, actor or direction of its summary changed.
"""

import argparse
import asyncio
import json
import random
import re
import socket
from collections import Counter
from html import escape
from pathlib import Path

from factsieve.engine import Engine
from factsieve.settings import load_settings
from factsieve.signals.deciding.rulings import SOURCE
from factsieve.signals.reading.claims import is_garbled
from factsieve_schemas import SignalEvent
from tests.web.site import article, serving

OPPOSITES = [
    *(("rose", "fell"), ("rise", "fall"), ("rising", "falling"), ("increase", "decrease")),
    *(("increased", "decreased"), ("higher", "lower"), ("more", "less"), ("before", "after")),
    *(("growth", "decline"), ("grown", "shrunk"), ("largest", "smallest"), ("against", "for")),
    *(("won", "lost"), ("imposed", "lifted"), ("begun", "stopped"), ("up", "down")),
    *(("증가", "감소"), ("상승", "하락"), ("확대", "축소"), ("강화", "완화"), ("늘", "줄")),
    *(("올랐", "내렸"), ("급증", "급감"), ("찬성", "반대"), ("최고", "최저"), ("성장", "위축")),
    *(("높", "낮"), ("이상", "이하"), ("시작", "중단"), ("최대", "최소"), ("흑자", "적자")),
]
CHANGES = {
    "figure": (
        r"(?<![\w.,:/-])\d+(?=[.,]?\d* ?(?:[%a-z가-힣]))",
        lambda old: str(int(old) * 2 + 3),
    ),
    "actor": (
        r"(?<=[a-z,] )[A-Z][a-z]{3,}"
        r"|(?<![가-힣])[가-힣]{3,8}(?=[은는이가] .{10,}(?:밝혔|말했|발표))",
        lambda old: "Halvorsen" if old.isascii() else "누리재단",
    ),
    "direction": (
        "|".join(rf"\b{w}\b" if w.isascii() else rf"(?<= ){w}" for pair in OPPOSITES for w in pair),
        (dict(OPPOSITES) | {other: one for one, other in OPPOSITES}).get,
    ),
}


def load(folder):
    files = [json.loads(path.read_text()) for path in sorted(folder.glob("*signals*.json"))]
    return [signal for file in files for signal in file["signals"]]


async def with_the_network_down(signals):
    with socket.socket() as refusing:  # Bound but never listening.
        refusing.bind(("127.0.0.1", 0))
        proxy = f"http://127.0.0.1:{refusing.getsockname()[1]}"
        settings = load_settings(fetch={"proxy": proxy}, search={"searxng_url": proxy})
        async with Engine(settings) as engine:
            verdicts = await asyncio.gather(*(engine.verify(each, "signal") for each in signals))
    outcomes = Counter(v.outcome if v.signal else "no signal verdict" for v in verdicts)
    print(f"network down: {len(signals)} signals, {dict(outcomes)}")


def staged(site, number, signal):
    """The signal as an event that cites a page which holds what its agent saw."""
    url = f"http://site{number}.example/story"
    title = signal.model_extra.get("original_title", signal.title)
    lines = map(escape, signal.original_content.splitlines())
    site.pages[url] = article(*lines, title=escape(title), published=signal.published_at)
    return {"id": signal.id, "title": signal.title, "summary": signal.summary, "url": url}


def changed(event, kind, rng):
    pattern, change = CHANGES[kind]
    if places := list(re.finditer(pattern, text := event["summary"])):
        old = rng.choice(places)
        summary = text[: old.start()] + change(old[0]) + text[old.end() :]
        return event | {"summary": summary, "change": f"{old[0]} > {change(old[0])}"}
    return None


async def verified(engine, events, name, show):
    """The events whose source is VERIFIED. Prints those whose outcome is `show`."""
    verdicts = await asyncio.gather(*(engine.verify(event, "signal") for event in events))
    passed = []
    for event, verdict in zip(events, verdicts, strict=True):
        backed = bool(verdict.signal) and verdict.signal.verdicts[SOURCE] == "VERIFIED"
        passed += [event] * backed
        if backed is show:
            print("   ", event["id"], event.get("change", ""), repr(event["summary"]))
            for finding in verdict.findings:
                print("       ", finding.message, finding.span and finding.span.quote[:60])
    print(f"{name}: {len(passed)} of {len(events)} VERIFIED")
    return passed


async def main(folder, seed, verbose):
    raw = load(folder)
    await with_the_network_down(raw)
    signals = [s for s in map(SignalEvent.model_validate, raw) if s.original_content]
    async with serving() as site, Engine(load_settings(fetch={"proxy": site.url})) as engine:
        events = [staged(site, number, signal) for number, signal in enumerate(signals)]
        garbled = [event for event in events if is_garbled(event["summary"])]
        await verified(engine, garbled, "garbled", None)
        readable = [event for event in events if event not in garbled]
        honest = await verified(engine, readable, "readable", False if verbose else None)
        rng = random.Random(seed)
        for kind in CHANGES:
            wrong = list(filter(None, (changed(event, kind, rng) for event in honest)))
            await verified(engine, wrong, f"{kind} changed", verbose or None)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds files named *signals*.json")
    parser.add_argument("--seed", type=int, default=0, help="picks what is changed")
    parser.add_argument("--verbose", action="store_true", help="show each miss")
    asyncio.run(main(**vars(parser.parse_args())))

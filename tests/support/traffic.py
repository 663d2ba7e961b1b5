"""Seeded events of every kind, each known to be sound or faulty, for drills and benchmarks.

`size` scales an event: 1 is a report on 5 funds, an answer on 4 chunks, a signal on a 30 KB page.
"""

import json
import random
from itertools import product
from pathlib import Path

from tests.web.site import article

_HOUSES = ["가온", "나래", "다솜", "라온", "마루", "바름", "새론", "아람", "윤슬", "하람"]
_MARKETS = ["글로벌", "미국", "유럽", "일본", "인도", "베트남", "코리아", "신흥국"]
_THEMES = [
    "배당",
    "성장",
    "가치",
    "인프라",
    "헬스케어",
    "반도체",
    "소비재",
    "리츠",
    "단기채",
    "국공채",
]
_PARTS = {
    "coolant filter": "냉각수 필터",
    "drive belt": "구동 벨트",
    "door sensor": "도어 센서",
    "intake fan": "흡기 팬",
    "pressure valve": "압력 밸브",
    "encoder cable": "엔코더 케이블",
    "backup battery": "백업 배터리",
    "oil pump": "오일 펌프",
}
_FAULTS = ["is worn", "is clogged", "has come loose", "has overheated", "gives no signal"]
_FIRMS = ["Norvale", "Kestrel", "Alder", "Brightwell", "Corvane", "Dunmore", "Elmstead", "Farrow"]
_TRADES = ["Robotics", "Energy", "Logistics", "Materials", "Shipyards", "Semiconductor"]
_PLACES = ["Busan", "Rotterdam", "Osaka", "Denver", "Gdansk", "Valencia", "Incheon", "Perth"]
_WORKS = ["battery plant", "research centre", "freight terminal", "data centre", "test track"]
_BACKGROUND = [
    "Suppliers in {place} have asked the council for {n} more permits since the winter.",
    "A spokesperson for the port said that traffic was steady across its {n} berths.",
    "Local colleges in {place} enrolled {n} apprentices in welding and electronics.",
    "The regional grid operator is reviewing {n} substations along the coast road.",
    "Residents raised questions on noise and water use at {n} public meetings in {place}.",
]
PUBLISHERS = 50


def _funds():
    rng = random.Random(0)
    return [
        {
            "name": f"{''.join(words)}증권투자신탁(주식)",
            "return1y": f"{rng.uniform(-15, 40):.2f}",
            "return3y": f"{rng.uniform(-5, 20):.2f}",
            "totalFee": f"{rng.uniform(0.1, 1.8):.2f}",
        }
        for words in product(_HOUSES, _MARKETS, _THEMES)
    ]


FUNDS = _funds()


def datasets(folder):
    """Saves the fund data, and returns the `datasets` setting that names it."""
    path = Path(folder, "funds.json")
    path.write_text(json.dumps(FUNDS, ensure_ascii=False), encoding="utf-8")
    return {"funds": {"data": str(path), "fees": str(path)}}


def is_sound(event_id):
    return event_id.endswith("-sound")


def _id(kind, number, sound):
    return f"{kind}-{number}-{'sound' if sound else 'faulty'}"


def report(number, sound=True, size=1):
    rng, lines = random.Random(f"report {number}"), ["# 분기 펀드 점검"]
    for section in range(size):
        funds = rng.sample(FUNDS, 5)
        if not sound and section == size - 1:
            funds[-1] = funds[-1] | {"totalFee": f"{float(funds[-1]['totalFee']) + 0.3:.2f}"}
        lines += ["", f"## 후보군 {section + 1}", ""]
        lines += ["| 펀드명 | 1년 수익률 | 3년 수익률 | 총보수 |", "|---|---|---|---|"]
        lines += ["| {name} | {return1y}% | {return3y}% | {totalFee}% |".format(**f) for f in funds]
        lines += ["", "[출처: funds.json]", ""]
        lines.append(
            "{name}의 1년 수익률은 {return1y}%입니다 [출처: funds.json].".format(**funds[0])
        )
        lines.append("시장 상황에 따라 성과는 달라질 수 있으며, 과거 수익률은 참고 자료입니다.")
    return {"id": _id("report", number, sound), "kind": "report", "text": "\n".join(lines)}


def _remedy(part, bay, minutes, korean=False):
    if korean:
        return [
            f"{bay}번 베이의 {_PARTS[part]} 부품을 교체하세요.",
            f"{bay}번 베이를 다시 시작하기 전에 {minutes}분 기다리세요.",
        ]
    return [
        f"Replace the {part} in bay {bay}.",
        f"Wait {minutes} minutes before restarting bay {bay}.",
    ]


def answer(number, sound=True, size=1, korean=False):
    """From an English manual. A Korean answer needs the models."""
    rng, facts, entries = random.Random(f"answer {number}"), [], []
    for code in rng.sample(range(100, 1000), 12 * size):
        part, bay, minutes = rng.choice(list(_PARTS)), rng.randrange(70, 999), rng.randrange(5, 60)
        cause, remedy = f"The {part} {rng.choice(_FAULTS)}.", " ".join(_remedy(part, bay, minutes))
        facts.append((code, part, bay, minutes))
        entries.append(f"E{code}\nCause: {cause}\nRemedy: Stop the line. {remedy}")
    code, part, bay, minutes = rng.choice(facts)
    actions = _remedy(part, bay, minutes + (0 if sound else 7), korean)
    chunks = ["\n\n".join(entries[at : at + 3]) for at in range(0, len(entries), 3)]
    return {
        "id": _id("answer", number, sound),
        "kind": "answer",
        "question": f"E{code} 오류는 어떻게 조치하나요?" if korean else f"How do I clear E{code}?",
        "actions": actions,
        "evidence": [{"chunk_id": f"c{n}", "text": text} for n, text in enumerate(chunks)],
    }


def _story(number, more_jobs=0):
    rng = random.Random(f"story {number}")
    firm, place = f"{rng.choice(_FIRMS)} {rng.choice(_TRADES)}", rng.choice(_PLACES)
    works, jobs = rng.choice(_WORKS), rng.randrange(120, 900) + more_jobs
    title = f"{firm} opens a {works} in {place}"
    return rng, title, f"{firm} opened a {works} in {place} on April 14, creating {jobs} jobs."


def signal(number, sound=True, size=1, wait_s=0):
    """Its page, which `page` writes, takes `wait_s` to arrive."""
    _, title, summary = _story(number, 0 if sound else 250)
    return {
        "id": _id("signal", number, sound),
        "kind": "signal",
        "title": title,
        "summary": summary,
        "url": f"http://news{number % PUBLISHERS}.example/story/{number}/{size}/{wait_s}",
        "published_at": "2026-04-14",
        "detected_at": "2026-04-15",
    }


def page(number, size):
    rng, title, lead = _story(number)

    def sentence():
        return rng.choice(_BACKGROUND).format(place=rng.choice(_PLACES), n=rng.randrange(3, 90))

    body = [" ".join(sentence() for _ in range(3)) for _ in range(8 * size)]
    menu = "".join(
        f'<li class="menu-item"><a href="/topic/{n}">Topic {n}</a></li>' for n in range(220 * size)
    )
    script = f"<script>window.state = {json.dumps(list(range(2500 * size)))}</script>"
    return article(lead, *body, title=title).replace("<footer>", f"{script}<footer><ul>{menu}</ul>")


RULES = {"OFF_QUESTION": "off"}
"""With these, an answer that copies its manual needs no model."""


def remark(number, sound=True):
    """A report of one sentence."""
    fund = random.Random(number).choice(FUNDS)
    fee = float(fund["totalFee"]) + (0 if sound else 0.3)
    text = f"{fund['name']}의 총보수는 {fee:.2f}%입니다 [출처: funds.json]."
    return {"id": _id("report", number, sound), "kind": "report", "text": text}


def light(number):
    """Of 100 events, 3 are signals, one an answer, and the rest reports of one sentence."""
    rng = random.Random(number)
    sound = rng.random() < 0.8
    if number % 33 == 5:
        return signal(number, sound, wait_s=rng.choice([0.05, 0.3, 2]))
    return answer(number, sound) if number % 100 == 1 else remark(number, sound)


def mixed(number):
    """Of 100 events, 60 are reports, 30 answers (one needs the models) and 10 signals."""
    rng = random.Random(number)
    sound, share = rng.random() < 0.8, number % 100
    if share % 10 == 5:
        return signal(number, sound, wait_s=rng.choice([0, 0.05, 0.3]))
    if share % 10 in (1, 4, 8):
        return answer(number, sound, korean=share == 51)
    return report(number, sound)


def publish(space, events):
    """Sends each event to the topic of its kind."""
    events = list(events)
    space.publish((e for e in events if e["kind"] != "signal"), "outputs")
    space.publish((e for e in events if e["kind"] == "signal"), "signals")

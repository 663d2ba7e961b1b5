import random

from factsieve.feedback.advice import advise
from tests.feedback.records import history, outcome, review

FLAG = "OVERINTERPRETATION"


async def test_a_flag_gets_its_false_alarm_rate_and_a_threshold_that_keeps_its_catches():
    caught = [
        outcome(f"c{n}", "rewrite", {FLAG: "MINOR_OVERINTERPRETATION"}, psrt=40 + n)
        for n in range(8)
    ]
    needless = [
        outcome(f"n{n}", "release", {FLAG: "INTERPRETATION_VALID"}, psrt=45 + n) for n in range(11)
    ]
    held = [outcome(id, "hold", {FLAG: "INCONCLUSIVE"}, psrt=70) for id in ("open", "accepted")]
    records = [*caught, *needless, *held, *caught, review("accepted", accepted=True)]

    flag = (await advise(history(records))).flags[FLAG]

    assert (flag.flagged, flag.confirmed, flag.false_alarms) == (21, 8, 12)
    assert (flag.false_alarm_rate, flag.advised_threshold, flag.false_alarms_avoided) == (
        0.6,
        47,
        9,
    )
    assert (await advise(history(caught))).flags[FLAG].advised_threshold is None


def scored(count):
    """Signals whose fate follows `source`, has nothing to do with `noise`, and defies `hype`."""
    draw = random.Random(5)
    for n in range(count):
        sound = n % 3 > 0
        parts = {
            "source": draw.gauss(70 if sound else 45, 10),
            "noise": draw.uniform(30, 90),
            "hype": draw.gauss(45 if sound else 60, 10),
        }
        result = "release" if sound else "block"
        yield outcome(f"s{n}", result, psrt=sum(parts.values()) / 3, psrt_components=parts)


async def test_weights_go_to_the_component_that_foretells_the_outcome():
    psrt = (await advise(history(scored(200)))).psrt
    assert psrt.weights["source"] > 0.8
    assert psrt.weights["hype"] == 0
    assert round(sum(psrt.weights.values()), 2) == 1
    assert psrt.auroc_refitted > 0.9 > psrt.auroc_upstream


async def test_weights_wait_for_fifty_settled_outcomes():
    held = outcome("held", "hold", psrt=50, psrt_components={"source": 1, "noise": 1, "hype": 1})
    assert (await advise(history([*scored(49), held]))).psrt is None
    settled = await advise(history([*scored(49), held, review("held")]))
    assert settled.psrt.outcomes == 50


async def test_weights_need_signals_of_both_fates():
    sound = [each for each in scored(120) if each.decision == "release"]
    assert (await advise(history(sound))).psrt is None

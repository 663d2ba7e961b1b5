import pytest

from factsieve.signals.scores import with_scores
from factsieve_schemas import SignalEvent

URL = "https://news.example/7"


@pytest.mark.parametrize(
    "raw",
    [
        {"id": "s", "title": "T", "summary": "S", "url": URL, "source": "N", "psrt": 72}
        | {"flags": [{"type": "VAGUE_SIGNAL", "severity": "high"}]},
        {"signal_id": "s", "title": "T", "description": "S", "source": {"name": "N", "url": URL}}
        | {"pSRT": {"overall": 72, "flags": [{"type": "vague_signal", "severity": "HIGH"}]}},
        {"id": "s", "source": {"original_title": "T", "url": URL}, "source_name": "N"}
        | {"summary": "", "description": "S", "pSRT_initial": {"composite": 0.72}}
        | {"flags_detected": ["Vague signal: no figures"]},
        {"id": "s", "title": "T", "summary": "S", "source_url": URL, "source": "N"}
        | {"pSRT_score": {"total": 72}, "flags": "VAGUE_SIGNAL", "published_date": ""},
    ],
)
def test_every_shape_gives_the_same_signal(raw):
    signal = SignalEvent.model_validate(raw)
    read = signal.id, signal.title, signal.summary, signal.url, signal.source, signal.psrt
    assert read == ("s", "T", "S", URL, "N", 72)
    assert ([flag.type for flag in signal.flags], signal.published_at) == (["VAGUE_SIGNAL"], None)


def test_the_gravest_flag_sets_the_urgency():
    def urgency(*flags):
        return SignalEvent(id="s", title="T", flags=list(flags)).urgency

    grave, light = "SOURCE_HALLUCINATION", "DUPLICATE_RISK"
    assert urgency(light, grave) < urgency("VAGUE_SIGNAL") < urgency(light) < urgency()


def test_scores_are_joined_by_id_and_url_and_lose_no_flag():
    signals = [
        {"id": "a", "title": "T", "url": URL, "psrt": 10, "flags": ["VAGUE_SIGNAL"]},
        {"id": "a", "title": "T", "url": f"{URL}8", "psrt": 20},
    ]
    score = {"signal_id": "a", "url": f"{URL}/", "pSRT": {"overall": 55, "flags": ["OTHER"]}}
    joined, other = map(SignalEvent.model_validate, with_scores(signals, [score]))
    assert (joined.psrt, {flag.type for flag in joined.flags}) == (55, {"VAGUE_SIGNAL", "OTHER"})
    assert (other.psrt, other.flags) == (20, [])

from factsieve.demo.web import read_pages, serving
from factsieve.engine import Engine
from factsieve.packaged import CONFIG, packaged
from factsieve.settings import load_settings


async def test_the_demo_signals_end_as_they_say_with_no_model():
    examples = packaged("demo/signals/events.yaml")
    async with serving(read_pages(CONFIG / "demo/signals/pages")) as web:
        settings = load_settings(fetch={"proxy": web}, search={"searxng_url": web})
        async with Engine(settings) as engine:
            verdicts = [await engine.verify(example["event"]) for example in examples]
    assert [verdict.outcome for verdict in verdicts] == [each["expect"] for each in examples]
    assert not any("entailment" in verdict.versions for verdict in verdicts)
    assert "350억 원" in verdicts[1].fixed["summary"]
    assert verdicts[1].fixed["published_at"] == "2026-04-09"

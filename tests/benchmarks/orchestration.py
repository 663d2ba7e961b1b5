"""The client, the summary and the review queue on real Kafka, with the real verifiers."""

import asyncio
import json
import time
from collections import Counter

from factsieve import Client, load_settings
from factsieve_schemas import verdict_id
from tests.benchmarks.harness import fresh, run_parts
from tests.feedback.shell import measured, settings_file
from tests.support import traffic
from tests.support.kafka import wait_until
from tests.support.newsroom import newsroom

CALLERS = 1000


def verified(broker, count):
    """Mixed events, their verdicts from that many concurrent calls, and the seconds taken."""
    events = [traffic.mixed(number) for number in range(count)]

    async def call(settings):
        async with Client(settings) as client:
            return await asyncio.gather(*map(client.verify, events))

    with fresh(broker) as (space, workers), newsroom() as proxy:
        options = {"datasets": traffic.datasets(broker.folder), "fetch": {"proxy": proxy}}
        both = [workers.start(**options), workers.start(**options)]
        wait_until(
            lambda: all(len(w.ready().logged("assigned")[-1]["partitions"]) == 12 for w in both),
            "the workers to share the partitions",
        )
        began = time.monotonic()
        verdicts = asyncio.run(call(load_settings(**space.settings())))
        return events, verdicts, time.monotonic() - began


def callers(broker):
    events, verdicts, seconds = verified(broker, CALLERS)
    own = sum(e["id"] == v.event_id for e, v in zip(events, verdicts, strict=True))
    return f"{own:,} of {CALLERS:,} got their own verdict, in {seconds:.1f} s with cold workers"


def summary(broker):
    """Real verdicts, copied under new ids. One in a hundred is held, and one in ten repeated."""
    samples, results, counts = verified(broker, 100)[1], {}, Counter()
    with fresh(broker) as (space, _):
        config = ("--config", settings_file(space, broker.folder))
        for size in (10_000, 100_000):
            for number in range(counts.total(), size):
                verdict = copy_of(samples[number % len(samples)], number)
                counts[verdict.kind, verdict.outcome] += 1
                head = {"ce_id": verdict.id, "decision": verdict.decision}
                for _ in range(1 + (number % 10 == 0)):
                    record = space.topics["verdicts"], verdict.model_dump_json(), verdict.event_id
                    space.producer.produce(*record, headers=head)
            assert space.producer.flush(120) == 0
            page = broker.folder / "day.html"
            run = measured("summary", "--all", "--format=json", "--html", page, *config)
            counted = json.loads(run.output)["events"]
            assert counts == Counter({(k, o): n for k in counted for o, n in counted[k].items()})
            results[f"{size:,}"] = f"counts agree, {run.peak_mb:.0f} MB, {run.cpu_s:.1f} CPU s"
        run = measured("review", "list", *config)
        assert run.output.endswith("1,000 held.\n")
    return results | {"review list": f"{run.peak_mb:.0f} MB, {run.cpu_s:.1f} CPU s"}


def copy_of(verdict, number):
    digest, held = f"{number:064x}", number % 100 == 0
    decision = "block" if held else verdict.decision
    names = {"id": verdict_id(digest, decision, held), "event_id": str(number)}
    return verdict.model_copy(
        update=names | {"event_digest": digest, "decision": decision, "review": held}
    )


if __name__ == "__main__":
    run_parts(__doc__, {"callers": callers, "summary": summary})

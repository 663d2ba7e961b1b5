"""However an event's verdicts arrive, a subscriber ends at the latest outcome."""

from datetime import timedelta
from functools import reduce
from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from factsieve import Problem, check
from factsieve.kafka.news import News
from factsieve_schemas import Span, Verdict, latest, order, verdict_id
from tests.feedback.records import NOW
from tests.support.scripted import report, scripted_engine

SETTLED = st.sampled_from(["release", "block", "rewrite", "rewrite to A", "rewrite to B"])
# What may follow one sending: its checks, however often they run, and then people's decisions.
sendings = st.tuples(
    st.sampled_from(["first draft", "second draft"]),
    st.lists(SETTLED | st.just("hold"), min_size=1, max_size=3),
    st.lists(st.sampled_from(["release", "block"]), max_size=2),
)


def verdict(draft, outcome, place, **fields):
    decision, _, fix = outcome.replace("hold", "block").partition(" to ")
    review, fixed = outcome == "hold", {"text": fix} if fix else None
    return Verdict(
        id=verdict_id(draft, decision, review, fixed),
        order=place,
        event_id="e",
        event_digest=draft,
        kind="report",
        decision=decision,
        review=review,
        fixed=fixed,
        **fields,
    )


def said(verdict):
    return verdict.event_digest, verdict.outcome, verdict.fixed


@given(st.lists(sendings, min_size=1, max_size=4), st.data())
def test_a_subscriber_ends_at_the_latest_outcome(history, data):
    published = []
    for number, (draft, checked, decided) in enumerate(history):
        sent = order.sending(1000 + number // 2, offset=9 + number)
        began = NOW + timedelta(seconds=data.draw(st.integers(0, 9)))  # workers keep no order
        checks = [
            verdict(draft, outcome, order.of_checks(sent, outcome == "hold", began + timedelta(n)))
            for n, outcome in enumerate(checked)
        ]
        stands = [each for each in checks if not each.review][-1:] or checks[-1:]
        for decision in decided:
            stands.append(verdict(draft, decision, stands[-1].decision_order))
        published += checks + stands
    arrived = data.draw(st.permutations(published))

    acted_on = list(filter(News().is_news, arrived))

    assert said(acted_on[-1]) == said(reduce(latest, arrived)) == said(stands[-1])
    assert all(said(a) != said(b) for a, b in pairwise(acted_on))


def test_of_two_rival_decisions_the_first_to_be_published_stands():
    hold, again = (
        verdict("d", "hold", order.of_checks(order.sending(1), True, NOW + timedelta(n)))
        for n in range(2)
    )
    reject = verdict("d", "block", hold.decision_order)
    accept = verdict("d", "release", again.decision_order)
    assert list(filter(News().is_news, [hold, again, reject, accept])) == [hold, reject]


def test_verdicts_stored_without_an_order_go_by_their_time():
    hold = verdict("d", "hold", None, created_at=NOW)
    release = verdict("d", "release", None, created_at=NOW + timedelta(seconds=1))
    decided = verdict("d", "block", hold.decision_order)
    sent_again = order.sending(int(NOW.timestamp() * 1000) + 2000)
    held_again = verdict("d", "hold", order.of_checks(sent_again, True, NOW))
    assert latest(release, hold) is release
    assert latest(hold, decided) is decided
    assert latest(release, held_again) is held_again


async def test_an_event_that_is_sent_again_on_new_data_is_news_each_time():
    price = None

    @check("PRICE", kind="report")
    def priced(event):
        if event.text != price:
            yield Problem("Not the price.", Span.of("/text", event.text), replacement=price)

    news, acted_on = News(), []
    async with scripted_engine(checks=[priced]) as engine:
        for price in ("10", "11", "12", "12", "10"):  # noqa: B007 (the check reads it)
            made = await engine.verify(report("r", "10"))
            if news.is_news(made):
                acted_on.append(made.fixed["text"] if made.fixed else made.decision)
    assert acted_on == ["release", "11", "12", "release"]

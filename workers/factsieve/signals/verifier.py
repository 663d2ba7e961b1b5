"""Runs the verifications that a signal calls for."""

from factsieve.signals.checks.corroboration import (
    check_fabrication,
    check_quality,
)
from factsieve.signals.checks.credit import check_author, check_publisher
from factsieve.signals.checks.overstatement import Excesses, check_overstatement, excesses
from factsieve.signals.checks.source import check_dead, check_page, check_unread
from factsieve.signals.checks.timing import check_time, newer_account
from factsieve.signals.checks.vagueness import check_vagueness
from factsieve.signals.deciding.outcome import outcome_of
from factsieve.signals.deciding.rulings import (
    FABRICATION,
    OVERSTATEMENT,
    QUALITY,
    SOURCE,
    TIME,
    VAGUENESS,
    Note,
    Ruling,
    ruling,
)
from factsieve.signals.evidence.account import Account
from factsieve.signals.evidence.inquiry import Inquiry
from factsieve.signals.evidence.publishers import WEAKEST, Publishers
from factsieve.signals.reading.claims import claims_of, is_garbled
from factsieve.verifier import Outcome, Toolkit, Verifier
from factsieve_schemas import SignalEvent, Unchecked, Verdict

_CROSS_CHECKS = {FABRICATION: check_fabrication, VAGUENESS: check_vagueness, QUALITY: check_quality}
_WEIGHTY = 4


class SignalVerifier(Verifier[SignalEvent]):
    def __init__(self, toolkit: Toolkit) -> None:
        super().__init__(toolkit)
        self._publishers = Publishers(toolkit.settings.sources, toolkit.experience)
        self._grounder = toolkit.grounder
        _ = toolkit.web  # Built here, off the event loop.

    async def verify(self, event: SignalEvent) -> Outcome:
        lane = self.toolkit.lanes.for_text(len(event.summary))
        claims = await lane.run(claims_of, event, self.toolkit.settings.signals)
        checks = _Checks(Inquiry(event, claims, self.toolkit, self._publishers))
        await checks.run()
        outcome = outcome_of(checks.inquiry, checks.rulings, checks.unchecked)
        outcome.versions = self._grounder.versions
        return outcome

    async def conclude(self, event: SignalEvent, verdict: Verdict) -> None:
        if verdict.signal:
            verdict.signal.duplicate_of = self.toolkit.experience.earlier_signal(event)


class _Checks:
    """The checks of one signal, in order, and what they have found so far."""

    def __init__(self, inquiry: Inquiry) -> None:
        self.inquiry = inquiry
        self.rulings: dict[str, Ruling] = {}
        self.unchecked: list[Unchecked] = []

    async def run(self) -> None:
        inquiry = self.inquiry
        if is_garbled(inquiry.claims.text):
            message = "The signal's text is garbled: it was decoded in the wrong encoding."
            self.rulings[SOURCE] = ruling("INCONCLUSIVE", message)
            self._skip(*_CROSS_CHECKS, OVERSTATEMENT, TIME, why="the signal is unreadable")
            return
        page, account = await inquiry.cited()
        dead = page.state == "dead"
        beyond = await inquiry.compute(excesses, inquiry, account) if account else {}
        if account:
            self.rulings[SOURCE] = await check_page(inquiry, account, beyond)
        elif dead:
            self.rulings[SOURCE], account = await check_dead(inquiry, page)
        else:
            self.rulings[SOURCE] = await check_unread(inquiry, page)
        if account:
            reason = "it is not on the page, and states nothing"
            self.unchecked += [Unchecked(what=s.text, reason=reason) for s in account.scraps]
        if account and _is_on_the_matter(self.rulings[SOURCE]):
            if not dead:
                await self._check_credit(account)
            await self._check_on_page(account, beyond, swapped=dead)
        else:
            self._skip(OVERSTATEMENT, TIME, why="there is no page on the matter to read")
        await self._cross_check(account, dead)

    async def _check_credit(self, account: Account) -> None:
        inquiry = self.inquiry
        publisher = await inquiry.compute(check_publisher, inquiry, account)
        for found in (publisher, await check_author(inquiry, account)):
            if isinstance(found, Note):
                notes = [*self.rulings[SOURCE].notes, found]
                self.rulings[SOURCE] = Ruling("MISATTRIBUTION", notes)
            elif found:
                self.unchecked.append(found)

    async def _check_on_page(self, account: Account, beyond: Excesses, swapped: bool) -> None:
        inquiry = self.inquiry
        overstatement, time = await inquiry.compute(
            lambda: (
                check_overstatement(inquiry, account, beyond),
                check_time(inquiry, account, swapped),
            )
        )
        if overstatement:
            self.rulings[OVERSTATEMENT] = overstatement
        else:
            self._skip(OVERSTATEMENT, why="the page does not back the signal")
        if isinstance(time, Unchecked):
            self.unchecked.append(time)
            return
        self.rulings[TIME] = time
        looks_further = time.verdict != "DATE_VERIFIED" and TIME in inquiry.flags
        if looks_further and (newer := await newer_account(inquiry, account)):
            time.learnt = time.learnt | {"newer_account": newer}

    async def _cross_check(self, account: Account | None, dead: bool) -> None:
        """Runs those flagged; or all, if the source is dead or too weak for its weight."""
        inquiry = self.inquiry
        weighty = (inquiry.signal.significance or 0) >= _WEIGHTY
        suspect = (weighty and account.publisher.tier == WEAKEST) if account else dead
        for flag, check in _CROSS_CHECKS.items():
            if flag == VAGUENESS and account is None:
                self._skip(flag, why="there is no page to take specifics from")
            elif flag in inquiry.flags or (suspect and (flag != VAGUENESS or inquiry.is_vague)):
                self.rulings[flag] = await check(inquiry, account)

    def _skip(self, *flags: str, why: str) -> None:
        always = (OVERSTATEMENT, TIME)
        skipped = (flag for flag in flags if flag in always or flag in self.inquiry.flags)
        self.unchecked += [Unchecked(what=flag, reason=why) for flag in skipped]


def _is_on_the_matter(source: Ruling) -> bool:
    """Whether the page is one against which credits, wording and dates can be checked."""
    return source.instead is None and source.verdict != "INCONCLUSIVE"

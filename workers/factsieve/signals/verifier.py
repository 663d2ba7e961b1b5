"""Runs the verifications that a signal calls for."""

from factsieve.models import Models
from factsieve.signals.account import Account
from factsieve.signals.checks.corroboration import (
    check_fabrication,
    check_quality,
    check_vagueness,
    is_vague,
)
from factsieve.signals.checks.credit import check_author, check_publisher
from factsieve.signals.checks.overstatement import check_overstatement
from factsieve.signals.checks.source import check_dead, check_page, check_unread
from factsieve.signals.checks.timing import check_time, newer_account
from factsieve.signals.claims import claims_of, is_garbled
from factsieve.signals.inquiry import Inquiry
from factsieve.signals.meaning import Meaning
from factsieve.signals.outcome import outcome_of
from factsieve.signals.publishers import WEAKEST, Publishers
from factsieve.signals.rulings import (
    FABRICATION,
    OVERSTATEMENT,
    QUALITY,
    SOURCE,
    TIME,
    VAGUENESS,
    VERDICTS,
    Note,
    Ruling,
    ruling,
)
from factsieve.verifier import Outcome, Toolkit, Verifier
from factsieve_schemas import SignalEvent, Unchecked, Verdict

_CROSS_CHECKS = {FABRICATION: check_fabrication, VAGUENESS: check_vagueness, QUALITY: check_quality}
_WEIGHTY = 4


class SignalVerifier(Verifier[SignalEvent]):
    def __init__(self, toolkit: Toolkit) -> None:
        super().__init__(toolkit)
        self._publishers = Publishers(toolkit.settings.sources, toolkit.experience)
        self._meaning = Meaning(Models(toolkit.settings), toolkit.lanes.model)
        self._grounder = toolkit.grounder
        _ = toolkit.web  # Built here, off the event loop.

    async def verify(self, event: SignalEvent) -> Outcome:
        lane = self.toolkit.lanes.for_text(len(event.summary))
        claims = await lane.run(claims_of, event, self.toolkit.settings.signals)
        checks = _Checks(Inquiry(event, claims, self.toolkit, self._publishers, self._meaning))
        await checks.run()
        outcome = outcome_of(checks.inquiry, checks.rulings, checks.unchecked)
        outcome.versions = self._grounder.versions | self._meaning.models.versions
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
        if account:
            self.rulings[SOURCE] = await check_page(inquiry, account)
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
            await self._check_on_page(account, swapped=dead)
        else:
            self._skip(OVERSTATEMENT, TIME, why="there is no page on the matter to read")
        await self._cross_check(account, dead)

    async def _check_credit(self, account: Account) -> None:
        inquiry = self.inquiry
        for found in (check_publisher(inquiry, account), await check_author(inquiry, account)):
            if isinstance(found, Note):
                self.rulings[SOURCE] = Ruling(
                    "MISATTRIBUTION", [*self.rulings[SOURCE].notes, found]
                )
            elif found:
                self.unchecked.append(found)

    async def _check_on_page(self, account: Account, swapped: bool) -> None:
        inquiry = self.inquiry
        overstatement, time = await inquiry.compute(
            lambda: (check_overstatement(inquiry, account), check_time(inquiry, account, swapped))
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
            elif flag in inquiry.flags or (suspect and (flag != VAGUENESS or is_vague(inquiry))):
                self.rulings[flag] = await check(inquiry, account)

    def _skip(self, *flags: str, why: str) -> None:
        always = (OVERSTATEMENT, TIME)
        skipped = (flag for flag in flags if flag in always or flag in self.inquiry.flags)
        self.unchecked += [Unchecked(what=flag, reason=why) for flag in skipped]


def _is_on_the_matter(source: Ruling) -> bool:
    """Whether the page is one against which wording and dates can be checked."""
    return (source.instead or VERDICTS[source.verdict][0]) in ("release", "rewrite")

"""Every figure of an entry must agree with the table of record."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache

from factsieve.reports.audit import Audit, Correction, Language, message
from factsieve.reports.checks.agreement import agrees, follow, plain, rewritten
from factsieve.reports.data.records import Key, Record
from factsieve.reports.data.values import UnknownUnit, Value, values_of
from factsieve.reports.reading.figures import Doubt, Figure
from factsieve.reports.reading.labels import link, subject_words
from factsieve.reports.reading.mention import Mention
from factsieve_schemas import Edit, Finding
from factsieve_schemas.report import Comparison

_NOT_OF_RECORD = frozenset({"supposed", "adjusted", "limit", "difference", "weighted"})
_MOST_SIBLINGS = 40
_NEARBY = 10
_REACH = 80


def check_values(audit: Audit) -> None:
    """Differences such as the net return come last, since they follow the fixes of their parts."""
    fields = audit.reading.data.profile.fields
    by_subject: dict[tuple[Record, ...], list[Figure]] = defaultdict(list)
    derived = []
    for figure in audit.reading.figures:
        if figure.label.cues & _NOT_OF_RECORD or figure in audit.settled:
            continue
        if not figure.label.field:
            _check_absent(audit, figure)
        elif fields[figure.label.field].difference:
            derived.append(figure)
        else:
            _Claim(audit, figure).check()
            if figure.subject and figure in audit.corrections:
                by_subject[figure.subject.records].append(figure)
    for figure in derived:
        corrected = by_subject[figure.subject.records] if figure.subject else []
        at = bisect_left(corrected, figure.start, key=lambda part: part.start)
        _Claim(audit, figure, corrected[max(at - _NEARBY, 0) : at + _NEARBY]).check()


def _check_absent(audit: Audit, figure: Figure) -> None:
    """A fund's volatility, say, which the data does not hold and so cannot be the source of."""
    subject = figure.subject
    if "absent" not in figure.label.cues or not (subject and subject.records):
        return
    is_exact = figure.quantity.dimension in ("percent", "count") and not figure.quantity.bound
    if is_exact and figure.cites_data and not figure.cites_elsewhere and not figure.doubt:
        audit.checked.add(figure)
        words = {"stated": audit.quote(figure.place), "name": subject.records[0].name}
        text = audit.say("no_such_field", **words)
        audit.report_wrong("FIGURE_NOT_IN_DATA", figure.place, text, cost_of="FIGURE_MISMATCH")


def _is_plainly_said(audit: Audit, figure: Figure) -> bool:
    """Whether the words leave no doubt of whose figure it is, and in what unit."""
    if any(tag.urls for tag in figure.tags):
        return False
    if figure.header or figure.subject is None:
        return True
    text, field = audit.reading.text, audit.reading.data.profile.fields[figure.label.field]
    if figure.quantity.unit is None and field.unit not in ("level", "number"):
        return False
    if link("fraction").match(text, figure.end):
        return False
    start, end = figure.sentence
    if start <= figure.subject.start < end:
        return True
    if text.startswith(("인 ", "짜리 "), figure.end):
        return False  # It describes something that follows, as in "2등급인 …".
    # The entry is carried over, so any word that we cannot account for may name another.
    words, labels = (
        text[max(start, figure.start - _REACH) : figure.start],
        audit.reading.data.labels,
    )
    if "anaphor" in (opening := labels.of(words)).label.cues or not opening.is_free:
        return True
    return not words.isascii() and all(labels.of(word).tokens for word in subject_words(words))


@lru_cache(maxsize=256)
def _titled(language: Language, title: str, period: str) -> str:
    if period[:-1].isdigit():
        return message(language, f"period_{period[-1]}", count=period[:-1], title=title)
    return message(language, f"period_{period}", title=title) if period else title


class _Claim:
    """That some entry has some value in a field."""

    def __init__(self, audit: Audit, figure: Figure, corrected: list[Figure] | None = None) -> None:
        self._audit, self._figure, self._corrected = audit, figure, corrected or []
        self._data = audit.reading.data
        self._name = figure.label.field
        self._field = self._data.profile.fields[self._name]
        cues = figure.label.cues
        self._cumulative = True if "cumulative" in cues else False if "annual" in cues else None
        self._key = self._key_meant()

    def check(self) -> None:
        figure, subject = self._figure, self._figure.subject
        if not (subject and subject.records):
            if self._cause and (subject or "data" in self._data.missing) and figure.is_firm:
                self._audit.hold(figure, self._cause)
            return
        try:
            self._check_one(self._chosen(subject) if figure.rivals else subject)
        except UnknownUnit as error:
            self._audit.hold(figure, self._audit.say("unknown_unit", file=error))

    def _chosen(self, subject: Mention) -> Mention:
        """A figure said of several entries must fit all, and one that may be of several, any."""
        subjects, is_shared = (subject, *self._figure.rivals), self._figure.shared
        return next((s for s in subjects if bool(self._fitting(s)) != is_shared), subject)

    def _check_one(self, subject: Mention) -> None:
        figure, audit = self._figure, self._audit
        if fitting := self._fitting(subject):
            self._compare(*fitting, agreeing=True)
        elif not subject.records:
            return
        elif doubt := self._doubt(subject):
            audit.pass_over(figure, audit.say(f"doubt_{doubt}"))
        elif found := [(r, v) for r in subject.records for v in self._values(r, self._key)]:
            nearest = min(found, key=lambda pair: abs(pair[1].amount - figure.value))
            self._check_against(subject, *nearest)
        elif self._cause:
            audit.hold(figure, self._cause)
        elif figure.quantity.bound and not figure.is_firm:
            return
        elif not figure.cites_elsewhere and (figure.cites_data or self._key.period != "dated"):
            self._not_in_data(subject.records[0])

    def _doubt(self, subject: Mention) -> Doubt:
        """Why a figure that fits no value may be right all the same."""
        figure = self._figure
        if figure.doubt and not (figure.doubt == "vague" and figure.cites_data):
            return figure.doubt
        has_own_source = figure.is_distant and figure.tags and not figure.cites_data
        is_mislabelled = any(map(self._is_of_another_field, subject.records))
        return "unclear" if has_own_source or is_mislabelled else ""

    def _check_against(self, subject: Mention, record: Record, value: Value) -> None:
        """A figure that differs from its value is wrong, unless its sentence explains it."""
        if self._shares_a_loss(value):
            self._compare(record, value, agreeing=True)
        elif self._is_given_beside(value) or self._is_part_of_a_subtraction(record):
            self._audit.pass_over(self._figure, self._audit.say("doubt_unclear"))
        else:
            self._mismatch(subject, record, value)

    def _shares_a_loss(self, value: Value) -> bool:
        """In "6개월 8.7%, 1년 6.1%의 손실", the one word makes a loss of both."""
        figure, reading = self._figure, self._audit.reading
        later = reading.figures_in(figure.end, min(figure.sentence[1], figure.end + _REACH))
        is_listed = reading.text.startswith((",", "와", "과", " and "), figure.end)
        is_open = is_listed and not figure.quantity.signed and "rise" not in figure.label.cues
        is_shared = is_open and any(other.scale < 0 for other in later)
        return is_shared and self._fits(value._replace(amount=-value.amount))

    def _is_of_another_field(self, record: Record) -> bool:
        """Whether its field was only a guess, and it is exactly another value of its entry."""
        figure, profile = self._figure, self._data.profile
        has_period = "period" in figure.label.cues and self._key in self._data.keys
        is_named = figure.doubt != "vague" and ("field" in figure.label.cues or has_period)
        if figure.header or is_named:
            return False
        keys = [key for key in record.cells if key.field != self._name]
        stored = {cell.stored for key in keys for cell in record.cells[key]}
        for name, field in profile.fields.items():
            if field.difference and name != self._name:
                stored |= {
                    v.amount for v in values_of(record, Key(name, self._key.period), profile)
                }
        return figure.value in stored

    def _is_given_beside(self, value: Value) -> bool:
        """Whether the sentence or row gives the right value too, so this one is something else."""
        figure, (start, end) = self._figure, self._figure.sentence
        nearby = (max(start, figure.start - _REACH), min(end, figure.end + _REACH))
        for other in self._audit.reading.figures_in(*nearby):
            is_bare = not other.label.field and other.header is None and other.step < 1
            is_alike = other.label[:2] == figure.label[:2] or (
                is_bare and other.start > figure.start
            )
            if is_alike and other.subject == figure.subject and other.value == value.amount:
                return True
        return False

    def _is_part_of_a_subtraction(self, record: Record) -> bool:
        """In "net of its 0.26% fee it earned 2.65%", the words mislead and the values do not."""
        figure, profile = self._figure, self._data.profile
        if figure.header:
            return False
        if self._field.difference:
            keys = [Key(self._field.difference[1])]
        else:
            start = max(figure.sentence[0], figure.start - _REACH)
            tokens = self._data.labels.tokens(self._audit.reading.text, start, figure.start)
            named = (token.value for token in tokens if token.kind == "field")
            keys = [
                Key(name, self._key.period) for name in named if profile.fields[name].difference
            ]
        values = (value for key in keys for value in values_of(record, key, profile))
        return any(value.amount == figure.value for value in values)

    @property
    def _cause(self) -> str | None:
        """Why values of this field are missing, if a file is."""
        fields, missing = self._data.profile.fields, self._data.missing
        roles = (fields[name].file for name in self._field.difference or (self._name,))
        return next((missing[role] for role in roles if role in missing), None)

    def _key_meant(self) -> Key:
        """A figure that names no period is taken to be for the usual one."""
        parts = self._field.difference
        field = self._data.profile.fields[parts[0]] if parts else self._field
        period = (self._figure.label.period or field.usual_period or "") if field.periodic else ""
        return Key(self._name, period)

    def _keys(self) -> list[Key]:
        """The keys that the figure may be for: any period, unless it says which."""
        if self._field.periodic and self._figure.label.period in ("", "dated"):
            return self._periods()
        return [self._key]

    def _periods(self) -> list[Key]:
        return [key for key in self._data.keys if key.field == self._name]

    def _values(self, record: Record, key: Key) -> list[Value]:
        return values_of(record, key, self._data.profile, self._cumulative)

    def _fits(self, value: Value) -> bool:
        tolerance = self._field.tolerance
        return agrees(self._figure, value.amount, tolerance and tolerance * value.spread)

    def _fitting(self, subject: Mention) -> tuple[Record, Value] | None:
        for record in subject.records:
            for key in self._keys():
                for value in self._values(record, key):
                    if self._fits(value):
                        return record, value
        return None

    def _title(self, key: Key) -> str:
        language = self._audit.language
        return _titled(language, self._field.title[language], key.period)

    def _shown(self, amount: Decimal) -> str:
        unit = self._field.unit
        if unit in ("%", "level", "number"):
            return plain(amount) + "%" * (unit == "%")
        return f"{amount:,f} {unit}"

    def _compare(self, record: Record, value: Value | None, agreeing: bool) -> None:
        audit = self._audit
        audit.checked.add(self._figure)
        start, end = (document := audit.reading.document).span(*self._figure.place)
        audit.comparisons.append(
            Comparison(
                name=record.name,
                field=self._title(self._key if self._figure.label.period else Key(self._name)),
                stated=document.original[start:end],
                actual=value and self._shown(value.amount),
                agrees=agreeing,
                start=start,
            )
        )

    def _not_in_data(self, record: Record) -> None:
        audit, place = self._audit, self._figure.place
        self._compare(record, None, agreeing=False)
        words = {"stated": audit.quote(place), "name": record.name, "field": self._title(self._key)}
        text = " ".join([audit.say("not_in_data", **words), *self._mix_ups(record)][:2])
        audit.report_wrong("FIGURE_NOT_IN_DATA", place, text, cost_of=self._field.finding)

    def _mismatch(self, subject: Mention, record: Record, value: Value) -> None:
        audit, figure = self._audit, self._figure
        self._compare(record, value, agreeing=False)
        if self._follows_its_parts(value):
            return
        others = (r for named in (subject, *figure.rivals) for r in named.records)
        amounts = {v.amount for other in others for v in self._values(other, self._key)}
        is_certain = len(amounts) == 1 and len(subject.records) == 1 and len(self._keys()) == 1
        is_safe = is_certain and not subject.inaccurate and _is_plainly_said(audit, figure)
        exact = self._field.tolerance is not None
        text = audit.say(
            "mismatch" if len(subject.records) == 1 else "fits_none",
            stated=audit.quote(figure.place),
            name=record.name,
            field=self._title(self._key),
            actual=self._shown(value.amount),
        )
        finding = audit.report_wrong(
            self._field.finding,
            figure.place,
            " ".join([text, *self._mix_ups(record)][:2]),
            expected=plain(value.amount) if len(subject.records) == 1 else None,
            replacement=self._fix(value.amount, exact) if is_safe else None,
            evidence=value.evidence,
        )
        if finding and finding.replacement is not None:
            audit.corrections[figure] = Correction(value.amount, finding)
            self._rename_level(finding, int(value.amount))

    def _fix(self, amount: Decimal, exact: bool) -> str | None:
        if self._figure.quantity.spelled and (title := self._field.levels.get(int(amount))):
            old = self._field.levels[int(self._figure.value)]["ko"]
            return self._field.level_pattern(old).sub(
                title["ko"], self._audit.quote(self._figure.place)
            )
        return rewritten(self._audit, self._figure, amount, exact)

    def _rename_level(self, finding: Finding, level: int) -> None:
        """A corrected "3 (다소 높은)" must not keep the old level's name."""
        reading, end = self._audit.reading, self._figure.end
        said = self._field.level_names.match(reading.text, end) if self._field.levels else None
        if said and (title := self._field.levels.get(level)):
            name = title["en" if said["name"].isascii() else "ko"]
            is_capital = reading.cased[said.start("name")].isupper()
            replacement = name.capitalize() if is_capital else name
            span = reading.span(*said.span("name"))
            finding.follow_ups.append(Edit(span=span, replacement=replacement))

    def _follows_its_parts(self, value: Value) -> bool:
        """Whether a difference is wrong only because a part that it was worked out from is."""
        if not self._field.difference:
            return False
        whole, less = self._field.difference
        nearby = sorted(self._corrected, key=lambda part: abs(part.start - self._figure.start))
        parts = {
            part.label.field: part
            for part in reversed(nearby)
            if part.label.field == less or part.label[:2] == (whole, self._key.period)
        }
        errors = {name: part.value - self._audit.value_of(part) for name, part in parts.items()}
        stated = value.amount + errors.get(whole, 0) - errors.get(less, 0)
        return agrees(self._figure, stated, self._field.tolerance) and follow(
            self._audit, self._figure, value.amount, list(parts.values())
        )

    def _mix_ups(self, record: Record) -> Iterator[str]:
        """Says whose figure it is, if it is exactly that of another period or a sibling class."""
        figure, say = self._figure, self._audit.say
        if self._field.levels or figure.quantity.bound:
            return
        for key in self._periods():
            stored = values_of(record, key, self._data.profile)
            if any(agrees(figure, value.amount) for value in stored):
                if key != self._key:
                    yield say("other_period", field=self._title(key))
                elif stored != self._values(record, key):
                    yield say("other_basis")
        for sibling in self._data.names.siblings(record)[:_MOST_SIBLINGS]:
            if any(agrees(figure, value.amount) for value in self._values(sibling, self._key)):
                yield say("sibling", name=sibling.name)

"""Tells which periods of a measure some words mean."""

from factsieve.reports.data.table import Measure
from factsieve.reports.moments import Moment, moment_of
from factsieve.reports.statements.query import Span
from factsieve.reports.statements.token import Token

RELATIVE = ("prior", "year_ago")
_MONTHS = {"Y": 12, "H": 6, "Q": 3, "M": 1}


class Timeline:
    """The periods of one measure. `year` is the one under discussion, if any."""

    def __init__(self, measure: Measure, year: int) -> None:
        self.all = measure.periods
        self._moments = {key: moment for key in self.all if (moment := moment_of(key))}
        self._years = sorted({moment.year for moment in self._moments.values()})
        self._year = year if year in self._years else 0
        self._grain = next((moment.grain for moment in self._moments.values()), "")

    def heeds(self, token: Token) -> bool:
        """Whether words tell its periods apart: "in 2026" says nothing of a 3-year return."""
        if token.sort == "trailing":
            return not self._moments and self.all != ("",)
        return bool(self._moments) and token.sort not in RELATIVE

    def usual(self) -> list[Span]:
        """What no words at all mean: the latest period, or all of them."""
        if not self._moments:
            return [(period,) for period in self.all]
        return [*dict.fromkeys([self.all[-1:], self._of_the_year(), self.all])]

    def _of_the_year(self) -> Span:
        if self._grain == "Y":
            return self.all
        return self.covered(Moment(self._year or self._years[-1]))

    def covered(self, moment: Moment) -> Span:
        """A quarter with no year is that of the year under discussion, or else the latest."""
        found = [key for key, each in self._moments.items() if moment.covers(each)]
        years = [self._moments[key].year for key in found]
        year = moment.year or (self._year if self._year in years else max(years, default=0))
        return tuple(key for key in found if self._moments[key].year in (year, 0))

    def meant(self, token: Token) -> list[Span]:
        """Each thing that it may mean, and nothing if the data lacks it."""
        if token.sort == "trailing":
            return [(token.trailing,)] * (token.trailing in self.all)
        if token.moments:
            return [span for span in self._dated(token) if span]
        year = self._of_the_year()
        match token.sort:
            case "latest":
                return [year[-1:]]
            case "opening":
                return [year[:1]]
            case "span":
                size = token.count * (token.place // _MONTHS.get(self._grain, 13) or 1)
                return (
                    [*dict.fromkeys([self.all[-size:], self.all[-size - 1 :]])]
                    if token.trailing != "opening"
                    else [year[:size]]
                )
            case "this_year" | "last_year":
                years = self._years[:-3:-1] if token.sort == "last_year" else self._years[-1:]
                return [self.covered(Moment(each)) for each in years]
        return [year] if self._grain != "Y" else self.usual()

    def _dated(self, token: Token) -> list[Span]:
        spans = [self.covered(moment) for moment in token.moments]
        if token.trailing == "last_year" and len(self._years) > 1:
            spans = [self.covered(token.moments[0]._replace(year=y)) for y in self._years[:-3:-1]]
        if token.trailing in ("latest", "opening"):
            return [span[-1:] if token.trailing == "latest" else span[:1] for span in spans]
        if token.sort == "range" and all(spans):
            return [self.between(spans[0], spans[1])]
        return spans if token.sort != "range" else []

    def between(self, first: Span, last: Span) -> Span:
        return self.all[self.all.index(first[0]) : self.all.index(last[-1]) + 1]

    def before(self, span: Span) -> Span:
        """The stretch of the same length that comes before."""
        at = self.all.index(span[0]) if span else -1
        return self.all[at - len(span) : at] if at >= len(span) and self._moments else ()

    def after(self, span: Span) -> Span:
        at = self.all.index(span[-1]) + 1
        return self.all[at : at + 1] if self._moments else ()

    def year_before(self, span: Span) -> Span:
        moments = (self._moments[key] for key in span if key in self._moments)
        keys = tuple(moment._replace(year=max(moment.year - 1, 1)).key for moment in moments)
        return keys if set(keys) <= set(self.all) else ()

    def base(self, token: Token, now: Span) -> list[Span]:
        """What a period means that `now` is compared with."""
        if token.sort == "prior":
            return [span for span in [self.before(now)] if span]
        if token.sort in ("year_ago", "last_year"):
            return [span for span in [self.year_before(now)] if span]
        if token.sort == "span":
            return [span[:1] for span in self.meant(token)]
        return self.meant(token) if self.heeds(token) else []

    def is_future(self, token: Token) -> bool:
        last = self._years[-1] if self._years else 0
        return any(0 < last < moment.year for moment in token.moments)

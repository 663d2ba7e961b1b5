"""Reads a report, runs the checks, and saves the written report."""

import asyncio
import re
from itertools import islice
from pathlib import Path

from factsieve.errors import Undecidable
from factsieve.files import write_atomically
from factsieve.reports.audit import Audit
from factsieve.reports.checks.allocation import allocations
from factsieve.reports.checks.averages import check_averages
from factsieve.reports.checks.certainty import check_certainty
from factsieve.reports.checks.cited import Citation, check_cited, citations_of
from factsieve.reports.checks.coverage import check_coverage
from factsieve.reports.checks.differences import check_differences
from factsieve.reports.checks.equations import check_equations
from factsieve.reports.checks.names import check_names
from factsieve.reports.checks.predictions import check_predictions
from factsieve.reports.checks.probabilities import check_probabilities
from factsieve.reports.checks.statements import check_statements
from factsieve.reports.checks.strays import check_strays
from factsieve.reports.checks.values import check_values
from factsieve.reports.checks.weights import check_weights
from factsieve.reports.data.dataset import Dataset
from factsieve.reports.reading.report import Reading
from factsieve.reports.score import outcome_of
from factsieve.settings.reports import DatasetSettings
from factsieve.verifier import Outcome, Toolkit, Verifier
from factsieve_schemas import ReportEvent, Verdict

_NUMBER = re.compile(r"\d++(?:\.\d++)?")


class ReportVerifier(Verifier[ReportEvent]):
    """Checks a Markdown report against its dataset and against the pages that it cites."""

    def __init__(self, toolkit: Toolkit) -> None:
        super().__init__(toolkit)
        self._limits = toolkit.settings.reports
        self._datasets = {
            name: Dataset(settings, self._limits.reload_s)
            for name, settings in (toolkit.settings.datasets or {"": DatasetSettings()}).items()
        }

    async def verify(self, event: ReportEvent) -> Outcome:
        if len(event.text) > (limit := self._limits.max_characters):
            raise Undecidable(f"it is longer than reports.max_characters ({limit:,})")
        lane = self.toolkit.lanes.for_text(len(event.text))
        result = await lane.run(self._check, event)
        if isinstance(result, Outcome):
            return result
        audit, citations = result
        await check_cited(audit, citations, self.toolkit)
        return await lane.run(outcome_of, audit)

    def _check(self, event: ReportEvent) -> Outcome | tuple[Audit, dict[str, Citation]]:
        """The outcome in one turn of the lane, unless there are cited pages to read first."""
        audit = self.audit(event)
        citations = citations_of(audit)
        return (audit, citations) if citations else outcome_of(audit)

    def audit(self, event: ReportEvent) -> Audit:
        """Every check that needs no network. Later ones build on the fixes of earlier ones."""
        limit = self._limits.max_figures
        if len(event.text) > limit and any(islice(_NUMBER.finditer(event.text), limit, None)):
            raise Undecidable(f"it has more numbers than reports.max_figures ({limit:,})")
        if event.output_path:
            self._target(event.output_path)
        reading = Reading(event.text, self._dataset(event.dataset).current())
        audit = Audit(reading, self.toolkit.rules, self._limits)
        weights = [allocation for sheet in reading.sheets for allocation in allocations(sheet)]
        check_statements(audit)
        if not reading.data.profile.general:
            check_names(audit)
            check_values(audit)
        check_differences(audit)
        check_equations(audit)
        check_weights(audit, weights)
        check_averages(audit, weights)
        check_probabilities(audit)
        check_predictions(audit)
        check_certainty(audit)
        if not reading.data.profile.general:
            check_strays(audit)
        check_coverage(audit)
        return audit

    async def conclude(self, event: ReportEvent, verdict: Verdict) -> None:
        if event.output_path and verdict.report:
            path = await asyncio.to_thread(self._save, event.output_path, event, verdict)
            verdict.report.report_saved = str(path)

    def _dataset(self, name: str | None) -> Dataset:
        configured = self.toolkit.settings.datasets
        if not configured or (name is None and len(configured) == 1):
            return next(iter(self._datasets.values()))
        if name not in configured:
            said = "names no dataset" if name is None else f"names the dataset {name[:80]!r}"
            raise Undecidable(f"the report {said}, and the settings have: {', '.join(configured)}")
        return self._datasets[name]

    def _target(self, output_path: str) -> Path:
        """Where a written report goes, with links followed. Anywhere else is refused."""
        folder = self._limits.folder.resolve()
        try:
            path = (folder / output_path.replace("\\", "/")).resolve()
        except (OSError, ValueError, RuntimeError) as error:
            raise Undecidable(f"output_path is no usable path: {error}") from error
        if folder not in path.parents:
            raise Undecidable(f"output_path {output_path[:200]!r} leaves reports.folder")
        return path

    def _save(self, output_path: str, event: ReportEvent, verdict: Verdict) -> Path:
        from factsieve.reports.written import render

        path = self._target(output_path)
        try:
            write_atomically(path, render(event, verdict))
        except OSError as error:
            raise Undecidable(f"cannot save the written report {path}: {error.strerror}") from error
        return path

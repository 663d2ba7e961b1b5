"""The catalogue of finding types, with the operator's changes to their severity."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from factsieve.errors import FactsieveError
from factsieve.packaged import CONFIG, packaged
from factsieve.settings.service import RuleLevel
from factsieve_schemas import Finding, Severity


@dataclass(frozen=True, slots=True)
class Rule:
    """A finding type, as `factsieve rules` explains it."""

    type: str
    group: str
    severity: Severity
    summary: str
    why: str = ""
    bad: str = ""
    good: str = ""
    enabled: bool = True


class Rules:
    """The rules of `config/rules/` and any custom ones, at the levels that the settings give."""

    def __init__(self, levels: Mapping[str, RuleLevel], custom: Iterable[Rule] = ()) -> None:
        built_in = (
            Rule(type=name, group=file.stem, **entry)
            for file in sorted(CONFIG.glob("rules/*.yaml"))
            for name, entry in packaged(f"rules/{file.name}").items()
        )
        self.by_type = {rule.type: rule for rule in (*built_in, *custom)}
        for name, level in levels.items():
            if (rule := self.by_type.get(name)) is None:
                raise FactsieveError(f"bad settings: rules.{name}: no such finding type")
            if rule.group == "engine":
                raise FactsieveError(f"bad settings: rules.{name}: this one cannot be changed")
            self.by_type[name] = (
                replace(rule, enabled=False) if level == "off" else replace(rule, severity=level)
            )

    def enabled(self, type: str) -> bool:
        """False if the operator switched the rule off: it then must not affect any decision."""
        return self.by_type[type].enabled

    def finding(self, type: str, message: str, **fields: Any) -> Finding:
        """A finding of this type, at its configured severity."""
        return Finding(type=type, severity=self.by_type[type].severity, message=message, **fields)

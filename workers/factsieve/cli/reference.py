"""The rules, written out: for `factsieve rules`, and as `docs/rules.md`."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from factsieve.rules import Rule

_HEAD = """\
# Rules

Every finding type, at its default severity. `factsieve rules --markdown` writes this page from
`config/rules/`; [custom checks](checks.md) explains how to change, switch off or add one.
"""


def level(rule: Rule) -> str:
    return rule.severity if rule.enabled else "off"


def listing(rules: Iterable[Rule]) -> Iterator[str]:
    for group, members in groupby(rules, lambda rule: rule.group):
        yield group
        yield from (f"  {rule.type:30} {level(rule):9} {rule.summary}" for rule in members)


def explanation(rule: Rule) -> str:
    parts = [f"### {rule.type}", f"*{level(rule)}.* {rule.summary}", rule.why]
    for title, example in (("Flagged", rule.bad), ("Accepted", rule.good)):
        if example:
            parts.append(f"{title}:\n\n```text\n{example.rstrip()}\n```")
    return "\n\n".join(part.strip() for part in parts if part)


def reference(rules: Iterable[Rule]) -> str:
    parts = [_HEAD.rstrip()]
    for group, members in groupby(rules, lambda rule: rule.group):
        parts += [f"## {group.capitalize()}", *map(explanation, members)]
    return "\n\n".join(parts)

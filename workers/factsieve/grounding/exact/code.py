"""Compares code as code: what it names must be named by the sources or by the user."""

import re
from collections.abc import Iterator

from factsieve.grounding.evidence.corpus import Case
from factsieve.grounding.wording import listed
from factsieve.text.traced import Range

_WORD = r"[A-Za-z_][A-Za-z0-9_]*"
_FLAG = r"(?<![^\s(\[`\"'])(?P<flag>--?[A-Za-z][A-Za-z0-9]*(?:[-_][A-Za-z0-9]+)*)"
_INDEX = rf"(?P<index>\b{_WORD}\[-?[0-9]+\])"
_IN_PROSE = re.compile(rf"(?=--){_FLAG}|{_INDEX}")
_IN_CODE = re.compile(
    rf"(?:^|\s)(?:#|//) .*|<[\w -]+>|\w+://\S+|{_FLAG}|{_INDEX}|(?P<name>\b{_WORD})(?=\()"
    rf"|^[ \t]*(?:[$>] )?(?:sudo )?(?P<command>[a-z][a-z0-9-]+)(?= [^=:(])"
    rf"|(?<=[(,]) ?(?P<keyword>{_WORD})(?==[^=])"
    r"|^[ \t]*(?:export )?(?P<variable>[A-Z]+_[A-Z0-9_]+)(?==)",
    re.MULTILINE,
)
_DEFINED = re.compile(
    rf"\b(?:def|function|class|as|const|let|var) +\[?({_WORD})(?:, *({_WORD}))?|^\s*([a-z_]\w*) = ",
    re.MULTILINE,
)


def unknown_code(case: Case, answer: str) -> list[Range]:
    """The flags, calls, commands and indexes of a claim that stand nowhere else.

    `answer` is the whole answer, which may define names of its own.
    """
    found = list(_named(case))
    if not found:
        return []
    known = f"{case.pool.text}\n{case.corpus.asked.text}"
    own = {name for names in _DEFINED.findall(answer) for name in names} | listed("plain_code")
    return [
        (a, b) for a, b in found if case.text[a:b] not in own and not _has(known, case.text[a:b])
    ]


def is_copied(case: Case) -> bool:
    """Whether each line of a code block stands in the sources."""
    known = f" {' '.join(case.pool.text.split())} "
    lines = (" ".join(line.removeprefix("$ ").split()) for line in case.text.splitlines())
    return all(f" {line} " in known or f" {line}. " in known for line in lines if line)


def _named(case: Case) -> Iterator[Range]:
    text, claim = case.text, case.claim
    prose = "" if claim.kind == "code" else text
    spans = {match.span(match.lastgroup or 0) for match in _IN_PROSE.finditer(prose)}
    for start, end in [(0, len(text))] if claim.kind == "code" else claim.code:
        for match in _IN_CODE.finditer(text[start:end]):
            if match.lastgroup:
                spans.add(
                    (start + match.start(match.lastgroup), start + match.end(match.lastgroup))
                )
    yield from sorted(spans)


def _has(known: str, name: str) -> bool:
    if name.endswith("]") and f"{name.partition('[')[0]}[" not in known:
        return True  # The sources never index this, so it is the answer's own example.
    if re.search(rf"(?<![A-Za-z0-9_-]){re.escape(name)}(?![A-Za-z0-9_]|-[A-Za-z])", known):
        return True
    if name.startswith("--"):
        return f"--[no-]{name[2:].removeprefix('no-')}" in known
    is_bundle = name[0] == "-" and len(name) > 2  # as -xzf is, or -n5
    return is_bundle and all(_has(known, f"-{letter}") for letter in name[1:] if letter.isalpha())

"""Takes a name apart, by the rules of a profile. All text here is lower case."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from factsieve.reports.data.profile import NameProfile
from factsieve.text.wordlists import NOTHING, either

REMEMBERED = 16_384
"""How many answers each cache of look-ups keeps."""
_THING = "class|share|version|twin|counterpart|one|클래스|상품|펀드"
_NOISE = re.compile(r"[^\w&+]|_")


class Parts(NamedTuple):
    """A name: the stem that tells it from others, and what tells its siblings apart."""

    stem: str
    variant: str = ""
    share_class: str = ""
    kinds: str = ""
    series: str = ""
    """The number after the legal form."""
    formal: bool = False
    """It has the legal form, so it claims to be the name in full."""


_BARE, _FORMAL = Parts(""), Parts("", formal=True)


class Spelling:
    """The patterns of a profile's names."""

    def __init__(self, profile: NameProfile) -> None:
        self.aliases = {typed.lower(): meant.lower() for typed, meant in profile.spellings.items()}
        self._alias = re.compile(either(map(re.escape, self.aliases)))
        self.key = lru_cache(REMEMBERED)(self._key)
        self.bare = lru_cache(REMEMBERED)(self._bare)
        self.is_specific = lru_cache(REMEMBERED)(self._is_specific)
        self.joined = lru_cache(REMEMBERED)(self._joined)
        self.makers = [self.key(maker.lower()) for maker in profile.makers]
        self.brands = [self.key(brand.lower()) for brand in profile.brands]
        self._brand = re.compile(f"^{either(map(re.escape, self.brands))}")
        self._optional = re.compile(either(profile.optional))
        self._common = re.compile(either(profile.common))
        self.form = re.compile(either(profile.form))
        self.suffix = re.compile(either(profile.suffixes))
        self._variants = {name: re.compile(either(v)) for name, v in profile.variants.items()}
        variant = either(entry for entries in profile.variants.values() for entry in entries)
        classes = "|".join(profile.classes) or NOTHING  # In the profile's order.
        label = either(profile.class_words)
        mark = rf"(?:{label} ?)?(?P<code>{classes})(?: ?{label})?(?![a-z0-9&])"
        hedge = rf"(?P<variant>{variant})(?: ?{label})?(?![a-z0-9&])"
        kinds = rf"[(\[](?P<kinds>(?:{either(profile.kinds)}[-_. ]?)++)[)\]]"
        form = rf"{self.form.pattern}(?: ?(?P<series>[1-9])(?=[(\[]| 종류))?"
        self._piece = re.compile(
            rf"[ _]?(?:{kinds}|(?P<open>[(\[])?(?:{hedge}|{mark})(?(open)[)\]])"
            rf"|{form}|{self.suffix.pattern}(?![a-z]))"
        )
        self._hint = re.compile(rf"(?<![a-z&])(?:{hedge}|{mark})")
        self._alone = re.compile(
            rf"(?<![\w&]){hedge}(?:(?<=형)|(?= ?(?:[은는의이가:)(|0-9]|$|{_THING})))"
        )
        self._cut = re.compile(
            rf"[ _]|(?<=[가-힣0-9])[a-z]|{self.suffix.pattern}|{label}|(?=[가-힣]){variant}"
        )
        self.lead_in = re.compile(rf"(?<![\w&]){variant}(?: (?:share )?(?:class|version) of|인)? $")
        self.before_suffix = re.compile(
            rf"(?<![\w&])(?P<stem>[\w&]{{5,40}}?) ?{self.suffix.pattern}(?=[은는의(:]| 1년)"
        )
        self._tails: dict[str, Parts] = {}

    def _key(self, text: str) -> str:
        """Text without spaces and punctuation, and in one spelling."""
        return self._alias.sub(lambda match: self.aliases[match[0]], _NOISE.sub("", text))

    def _bare(self, stem: str) -> str:
        return self._optional.sub("", stem)

    def without_brand(self, stem: str) -> str:
        return self._brand.sub("", stem)

    def is_common(self, stem: str) -> bool:
        return not self._common.sub("", stem)

    def _is_specific(self, stem: str) -> bool:
        """Whether common words are enough in number to tell one entry, as 글로벌반도체 may."""
        return len(self._common.findall(self.bare(stem))) > 1 and len(self.bare(stem)) > 4

    def has_suffix(self, text: str, end: int) -> bool:
        """Whether a word such as "fund" ends a name here, or follows it."""
        return self.suffix.search(text, end - 3, end + 5) is not None

    def cuts(self, text: str, start: int, end: int) -> Iterator[int]:
        """The places where a tail may begin: at a gap, or where Latin letters or a suffix do."""
        return (cut.start() for cut in self._cut.finditer(text, start, end))

    def parts(self, name: str) -> Parts:
        """The parts of a whole name. One without a legal form is all stem."""
        if not (form := self.form.search(name)):
            return Parts(self.key(name))
        rest = name[form.start() :]
        tail = self._tails.get(rest) or self._tails.setdefault(rest, self.read_tail(rest, 0)[0])
        return self.joined(name[: form.start()], tail)

    def _joined(self, stem: str, tail: Parts) -> Parts:
        """A stem and its tail. The first variant of the profile may also end the stem itself."""
        for name, pattern in list(self._variants.items())[:1]:
            if (said := pattern.search(stem, 2)) and not stem[said.end() :].strip(" )"):
                return Parts(self.key(stem[: said.start()]), name, *tail[2:])
        return Parts(self.key(stem), *tail[1:])

    def read_tail(self, text: str, start: int, end: int | None = None) -> tuple[Parts, int]:
        """The form, variant, class and kinds that follow a stem, and where they end."""
        end = len(text) if end is None else end
        is_formal = self.form.match(text, start + text.startswith(" ", start))
        tail = _FORMAL if is_formal else _BARE
        while piece := self._piece.match(text, start, end):
            if piece["variant"] and tail.variant and self._variant(piece) != tail.variant:
                break
            tail, start = self._with(tail, piece), piece.end()
        return tail, start

    def tail(self, hint: str) -> Parts:
        """The variant and class that some text mentions, unless it mentions several."""
        said = [self._with(Parts(""), piece) for piece in self._hint.finditer(hint)]
        variants = {parts.variant for parts in said} - {""}
        classes = {parts.share_class for parts in said} - {""}
        return Parts("", _only(variants), _only(classes))

    def variant_as_subject(self, text: str) -> str:
        """The variant that stands for a name, as in "UH형은", "(H):" or "the hedged class"."""
        return _only({self._variant(piece) for piece in self._alone.finditer(text)})

    def _with(self, tail: Parts, piece: re.Match[str]) -> Parts:
        if piece["variant"]:
            return tail._replace(variant=self._variant(piece))
        if piece["code"]:
            return tail._replace(share_class=self.bare(self.key(piece["code"])))
        if piece.lastgroup == "series":
            return tail._replace(series=piece["series"])
        if piece.lastgroup == "kinds" and not tail.kinds:
            return tail._replace(kinds=self.key(piece["kinds"]))
        return tail

    def _variant(self, piece: re.Match[str]) -> str:
        said = piece["variant"]
        return next(
            (name for name, pattern in self._variants.items() if pattern.fullmatch(said)), ""
        )


def _only(found: set[str]) -> str:
    return found.pop() if len(found) == 1 else ""

"""Korean verb forms, and the sound that a loanword shares with its English original."""

import re
from unicodedata import normalize

_FINALS = "ᆫᆯᆸᆷ"
_PAST = "ᆻ"
_CONTRACTED = {"ᅵ": "ᅧ", "ᅮ": "ᅯ", "ᅩ": "ᅪ", "ᅬ": "ᅫ"}
_BRIGHT = "ᅡᅩ"


def verb_forms(verb: str) -> set[str]:
    """What a verb such as 누르다 looks like before its ending: 누르, 누른, 누릅, 눌러, 눌렀..."""
    stem = normalize("NFD", verb.removesuffix("다"))
    bases = {stem}
    if stem[-1] == "ᆯ":
        bases.add(stem[:-1])
    elif stem[-1] == "ᆸ":
        bases.add(stem[:-1] + normalize("NFD", "우"))
    forms = {stem}
    for base in bases:
        if "ᅡ" <= base[-1] <= "ᅵ":
            joined = _joined(base)
            forms |= {base, joined, joined + _PAST, *(base + final for final in _FINALS)}
    return {normalize("NFC", form) for form in forms}


def _joined(stem: str) -> str:
    """A stem that ends in a vowel, merged with the ending 아 or 어."""
    if stem.endswith("하"):
        return stem[:-1] + "ᅢ"
    if stem[-1] != "ᅳ":
        return stem[:-1] + _CONTRACTED.get(stem[-1], stem[-1])
    head = stem[:-2]
    vowel = "ᅡ" if any(letter in _BRIGHT for letter in head[-2:]) else "ᅥ"
    return head + ("ᆯ" if stem[-2] == "ᄅ" and head else "") + stem[-2] + vowel


_HANGUL_SOUNDS = {
    ord(letter): sound
    for letters, sound in (
        ("ᄀᄁᄏᆨ", "K"),
        ("ᄃᄄᄐᆺ", "T"),
        ("ᄇᄈᄑᆸ", "P"),
        ("ᄉᄊᄌᄍᄎ", "S"),
        ("ᄂᆫᆼ", "N"),
        ("ᄆᆷ", "M"),
        ("ᄅᆯ", "L"),
    )
    for letter in letters
}
_SPELLINGS = {
    "S": r"[ts]i(?=on|al)|t(?=ure)|t?ch(?!n|r|an)|sh|d?g(?=e$|e[nmr]|i[nt]|y)|s?c(?=[eiy])|[szj]",
    "N": r"ng(?![aeiouylr])|n",
    "KS": r"x",
    "P": r"ph|[pbfv]",
    "_": r"(?<=i)gh|r(?![aeiouy])|(?<=[aeiou])re$",
    "K": r"ch|ck|[ckqg]",
    "T": r"th|[td]",
    "L": r"[lr]",
    "M": r"m",
}
_SPELLING = re.compile("|".join(f"(?P<{sound}>{letters})" for sound, letters in _SPELLINGS.items()))
_DOUBLED = re.compile(r"([A-Z])\1")
_NOT_A_SOUND = re.compile(r"[^A-Z]")


def sound(word: str) -> str:
    """The consonants that a word keeps when borrowed: `NKT` for both encoder and 엔코더."""
    if word.isascii():
        spoken = _SPELLING.sub(lambda match: match.lastgroup or "", word.lower())
    else:
        spoken = normalize("NFD", word).translate(_HANGUL_SOUNDS)
    return _NOT_A_SOUND.sub("", _DOUBLED.sub(r"\1", spoken))

"""The sound that a name or a loanword keeps when it is written in Hangul."""

import re
from unicodedata import normalize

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

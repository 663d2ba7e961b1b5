"""Writes a value in the style of a figure that a text already shows."""

import re
from decimal import ROUND_HALF_UP, Decimal, localcontext

from factsieve.text.fold import fold
from factsieve.text.numerals import DIGITS, powers
from factsieve.text.quantities import parse_quantity

_KOREAN_GROUPS = re.compile(
    rf"{DIGITS}(?: [0-9]{{3}}(?![0-9]))*"
    rf"(?:[ ]?[십백천만억조]+[ ]?{DIGITS})*(?:[ ]?[십백천만억조]+)?"
)


def round_half_up(value: Decimal, step: Decimal) -> Decimal:
    """Rounds to a multiple of `step`, as people do: a half goes away from zero."""
    with localcontext(prec=100):
        return (value / step).to_integral_value(ROUND_HALF_UP) * step + 0


def format_like(value: Decimal, shown: str, *, step: Decimal | None = None) -> str:
    """`shown` with another value in it: same unit, scale words, separators, sign and precision.

    `shown` is the text of one figure. `value` is in its unit, scaled out: 437000000000 like
    "3,482억원" is "4,370억원". `step` asks for another precision.
    """
    text = fold(shown).text
    old = parse_quantity(text)
    number = _KOREAN_GROUPS.search(text, old.start) if old else None
    if old is None or number is None:
        raise ValueError(f"not one figure in digits: {shown!r}")
    step = step or old.step
    value = round_half_up(value, step)
    head, tail = text[old.start : number.start()], text[number.end() :]
    if re.search("[십백천만억조]", number[0]):
        digits = _korean(abs(value), step, number[0])
    elif comma := re.match(r",[0-9]{1,2}(?![0-9])", tail):
        digits, tail = (
            _digits(abs(value), step, old.scale, "").replace(".", ","),
            tail[comma.end() :],
        )
    else:
        digits = _digits(abs(value), step, old.scale, number[0])
    return text[: old.start] + _signed(head, value) + digits + tail


def _signed(head: str, value: Decimal) -> str:
    """What stands before the digits: the new sign, then any currency."""
    if "▲" in head or "▼" in head:
        plus, minus = "▲", "▼"
    else:
        plus, minus = "+" if "+" in head else "", "-"
    sign = minus if value < 0 else plus if value else ""
    return sign + re.sub("[-+–▲▼△▽] ?", "", head)


def _digits(value: Decimal, step: Decimal, scale: Decimal, like: str) -> str:
    decimals = max(-(step / scale).adjusted(), 0)
    grouped = "," in like or len(like.partition(".")[0]) < 4
    return f"{value / scale:{',' if grouped else ''}.{decimals}f}"


def _korean(value: Decimal, step: Decimal, like: str) -> str:
    """Groups such as "1조 2,345억", from the largest scale shown down to the smallest."""
    words = [word for word, scale in powers("korean").items() if scale >= 10_000 and word in like]
    if not words or like[-1].isdigit() or not like.endswith(words[0]):
        words.insert(0, "")
    separated = "0,000" if "," in like or not re.search("[0-9]{4}", like) else "0000"
    scales = {"": Decimal(1)} | powers("korean")
    groups = []
    for word in reversed(words[1:]):
        count, value = divmod(value, scales[word])
        if count:
            groups.append(_digits(count, Decimal(1), Decimal(1), separated) + word)
    if value or not groups:
        groups.append(_digits(value, step, scales[words[0]], separated) + words[0])
    return (" " if " " in like else "").join(groups)

"""Invents funds, and renders reports on them in random layouts.

funds = invent_funds(200)
settings = load_settings(datasets={"funds": write_dataset(folder, funds)})
report = render_report(random.Random(1), funds)
text, figure = report.with_mistake(random.Random(2))
"""

import json
import random
import re
from dataclasses import dataclass
from decimal import Decimal

_SYLLABLES = "갸겨괴냐뇨댜됴랴뢰먀묘뱌뵤샤쇄야얘쟈죠챠쵸캬쿄탸툐퍄푀햐회"
_HOUSES = ["가온", "나래", "다솜", "라온", "마루", "새론", "윤슬", "하람"]
_THEMES = ["배당", "성장", "인컴", "반도체", "단기채", "헬스케어", "인프라", "테크"]
_TAILS = [
    "증권자투자신탁 1(주식)종류C-Pe",
    "증권투자신탁[채권]ClassC-Re",
    "증권상장지수투자신탁(주식)",
]
_TAG = {
    "ko": "[출처: fund_data.json, fund_fees.json]",
    "en": "[Source: fund_data.json, fund_fees.json]",
}
# Each field's finding, and the least change that is beyond its tolerance.
_FIELDS = {
    "return6m": ("RETURN_MISMATCH", "0.11"),
    "return1y": ("RETURN_MISMATCH", "0.11"),
    "return3y": ("RETURN_MISMATCH", "0.11"),
    "totalFee": ("FEE_MISMATCH", "0.02"),
    "riskLevel": ("RISK_LEVEL_MISMATCH", "1"),
    "netAssets": ("NET_ASSETS_MISMATCH", "1"),
}
_LABELS = {
    "return6m": {"ko": ["6개월 수익률"], "en": ["6-month return"]},
    "return1y": {"ko": ["1년 수익률", "1Y 성과"], "en": ["1-year return", "one-year return"]},
    "return3y": {"ko": ["3년 수익률", "3년 연환산 수익률"], "en": ["3Y return"]},
    "totalFee": {"ko": ["총보수", "보수"], "en": ["total fee", "expense ratio"]},
    "riskLevel": {"ko": ["위험등급"], "en": ["risk level"]},
    "netAssets": {"ko": ["순자산"], "en": ["fund size"]},
}
_SLOT = re.compile("\0([A-Za-z0-9]+)\0([^\0]+)\0")


def invent_funds(count, seed=0):
    """Rows as fund_data.json has them, with `totalFee` too. Net assets are in won."""
    rng, funds = random.Random(seed), {}
    while len(funds) < count:
        house, word = rng.choice(_HOUSES), "".join(rng.sample(_SYLLABLES, 4))
        returns = {f"return{p}": f"{rng.uniform(-20, 90):.2f}" for p in ("6m", "1y", "3y")}
        funds[word] = returns | {
            "name": house + word + rng.choice(_THEMES) + rng.choice(_TAILS),
            "company": f"{house}운용",
            "riskLevel": rng.randint(1, 6),
            "netAssets": str(rng.randint(10, 999) * 10**8),
            "totalFee": f"{rng.uniform(0.05, 2):.2f}",
        }
    return [
        fund | {"fundCode": f"KR59{seed % 100:02}A{at:05}"}
        for at, fund in enumerate(funds.values())
    ]


def write_dataset(folder, funds):
    """Saves the two files, and returns their entry for the `datasets` setting."""
    data = [{key: value for key, value in fund.items() if key != "totalFee"} for fund in funds]
    fees = {f["fundCode"]: {"fundName": f["name"], "totalFee": f["totalFee"]} for f in funds}
    files = {"data": folder / "fund_data.json", "fees": folder / "fund_fees.json"}
    for path, content in zip(files.values(), [{"funds": data}, {"fees": fees}], strict=True):
        path.write_text(json.dumps(content, ensure_ascii=False), encoding="utf-8")
    return {role: str(path) for role, path in files.items()} | {"net_assets_unit": 1}


@dataclass(frozen=True)
class Stated:
    """A figure of a report, and the finding that a mistake in it must give."""

    start: int
    text: str
    field: str

    @property
    def finding(self):
        return _FIELDS[self.field][0]


@dataclass(frozen=True)
class Report:
    text: str
    figures: list[Stated]

    def with_mistake(self, rng):
        """The text with one figure changed beyond its tolerance, and that figure as it now is."""
        figure = rng.choice(self.figures)
        number = re.search(r"-?[0-9.]*[0-9]", figure.text)
        if figure.field == "riskLevel":
            wrong = rng.choice([level for level in "123456" if level != number[0]])
        else:
            least = Decimal(_FIELDS[figure.field][1])
            wrong = Decimal(number[0]) + least * rng.choice([1, 2, 7, 40])
        changed = figure.text.replace(number[0], str(wrong))
        text = self.text[: figure.start] + changed + self.text[figure.start + len(figure.text) :]
        return text, Stated(figure.start, changed, figure.field)


def render_report(rng, funds, sections=3):
    """A report in which every figure is right."""
    writer = _Writer(rng, rng.choice(["ko", "en"]))
    layouts = [writer.table, writer.transposed, writer.fact_sheets, writer.bullets, writer.prose]
    parts = []
    for number in range(1, sections + 1):
        fields = rng.sample(sorted(_FIELDS), rng.randint(1, 4))
        body = rng.choice(layouts)(rng.sample(funds, rng.randint(2, 4)), fields)
        title = {"ko": "검토 대상", "en": "Under review"}[writer.language]
        parts.append(f"## {number}. {title} {_TAG[writer.language]}\n\n{body}\n")
    text, figures = "", []
    pieces = _SLOT.split("\n".join(parts))
    for between, field, shown in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=False):
        figures.append(Stated(len(text) + len(between), shown, field))
        text += between + shown
    return Report(text + pieces[-1], figures)


class _Writer:
    def __init__(self, rng, language):
        self.rng, self.language = rng, language

    def table(self, funds, fields):
        header = ["#", self._word("펀드명", "Fund"), *map(self._label, fields)]
        rows = [
            [str(at), self._name(fund), *(self._figure(fund, field) for field in fields)]
            for at, fund in enumerate(funds, 1)
        ]
        first = self.rng.randint(0, 1)
        return _table([row[first:] for row in (header, *rows)])

    def transposed(self, funds, fields):
        rows = [[self._label(f), *(self._figure(fund, f) for fund in funds)] for f in fields]
        return _table([[self._word("항목", "Item"), *map(self._name, funds)], *rows])

    def fact_sheets(self, funds, fields):
        header = [self._word("항목", "Item"), self._word("값", "Value")]
        return "\n\n".join(
            f"### {self._name(fund)}\n\n"
            + _table([header, *([self._label(f), self._figure(fund, f)] for f in fields)])
            for fund in funds
        )

    def bullets(self, funds, fields):
        return "\n".join(
            f"- {self._name(fund)}\n"
            + "\n".join(f"  - {self._label(f)}: {self._figure(fund, f)}" for f in fields)
            for fund in funds
        )

    def prose(self, funds, fields):
        clause = self._word("{label} {figure}", "a {label} of {figure}")
        sentence = self._word("{name}: {clauses}입니다.", "{name} has {clauses}.")
        return self.rng.choice([" ", "\n", "\n\n"]).join(
            sentence.format(
                name=self._name(fund),
                clauses=", ".join(
                    clause.format(label=self._label(f), figure=self._figure(fund, f))
                    for f in fields
                ),
            )
            for fund in funds
        )

    def _word(self, korean, english):
        return korean if self.language == "ko" else english

    def _label(self, field):
        return self.rng.choice(_LABELS[field][self.language])

    def _name(self, fund):
        short = fund["name"].partition("증권")[0]
        name = self.rng.choice([fund["name"], fund["fundCode"], short, f"{short[:2]} {short[2:]}"])
        return self.rng.choice(["{}", "**{}**"]).format(name)

    def _figure(self, fund, field):
        if field == "netAssets":
            hundred_millions = Decimal(fund[field]) / 10**8
            shown = self._word(
                f"{hundred_millions}억원", f"KRW {hundred_millions / 10:.1f} billion"
            )
        elif field == "riskLevel":
            shown = self._word(f"{fund[field]}등급", str(fund[field]))
        else:
            shown = f"{fund[field]}%"
        return self.rng.choice(["{}", "**{}**"]).format(f"\0{field}\0{shown}\0")


def _table(rows):
    header, *body = (f"| {' | '.join(row)} |" for row in rows)
    return "\n".join([header, "|---" * len(rows[0]) + "|", *body])

"""A sum that the report spells out must give the result that it states."""

import ast
import re
from contextlib import suppress
from decimal import Decimal
from functools import partial
from itertools import pairwise

from factsieve.reports.audit import Audit
from factsieve.reports.checks.agreement import follow
from factsieve.reports.checks.derived import ValueOf, as_stated, check_derived
from factsieve.reports.reading.figures import Figure
from factsieve.reports.statements.query import Fold, Formula, Given, Operation, Query

_SIGNS = str.maketrans("×x÷", "**/")
_OPERATIONS: dict[type, Operation] = {ast.Sub: "gap", ast.Mult: "product", ast.Div: "multiple"}


def check_equations(audit: Audit) -> None:
    results = [f for f in audit.reading.figures if f.is_equated and f not in audit.checked]
    corrected = _corrected_values(audit) if results else {}
    for result in results:
        for operand in result.operands:
            if operand not in audit.checked and (original := corrected.get(operand.value)):
                follow(audit, operand, audit.value_of(original), [original])
        with suppress(SyntaxError, ArithmeticError, KeyError):
            formula = partial(_results, _parsed(audit.reading.text, result), result)
            formula(as_stated)
            check_derived(audit, result, "wrong_result", result.operands, formula)


def _corrected_values(audit: Audit) -> dict[Decimal, Figure]:
    """The wrong values that no right figure shares, so that a copy in a sum must be theirs."""
    right = {figure.value for figure in audit.checked if figure not in audit.corrections}
    return {f.value: f for f in audit.corrections if f.value not in right and f.step < 1}


def _parsed(text: str, result: Figure) -> ast.expr:
    """The sum as a tree whose leaves are the operands' numbers in the order written."""
    figures = [*result.operands, result]
    gaps = (re.split("[=≈≒]", text[one.end : two.start])[0] for one, two in pairwise(figures))
    source = "".join(f"{at} {gap.translate(_SIGNS)}" for at, gap in enumerate(gaps))
    return ast.parse("(" * (source.count(")") - source.count("(")) + source, mode="eval").body


def _results(tree: ast.expr, result: Figure, value_of: ValueOf) -> list[Query]:
    """Writers are loose with percent signs, so the result may be out by a factor of 100."""
    values = [value_of(f) / (100 if "%" in f.quantity.symbol else 1) for f in result.operands]
    query, hundred = _query(tree, values), Given(Decimal(100))
    query = Formula("product", query, hundred) if "%" in result.quantity.symbol else query
    return [query, Formula("product", query, hundred), Formula("multiple", query, hundred)]


def _query(node: ast.expr, values: list[Decimal]) -> Query:
    match node:
        case ast.Constant(int(at)):
            return Given(values[at])
        case ast.BinOp(left, ast.Add(), right):
            return Fold("sum", (_query(left, values), _query(right, values)))
        case ast.BinOp(left, sign, right):
            return Formula(_OPERATIONS[type(sign)], _query(left, values), _query(right, values))
    raise SyntaxError

"""Everything exact that can stand against a claim."""

from factsieve.grounding.case import Case
from factsieve.grounding.fields import field_objections
from factsieve.grounding.figures import figure_objections
from factsieve.grounding.flips import flip_objections
from factsieve.grounding.hours import hours_objections
from factsieve.grounding.judgement import Reason
from factsieve.grounding.neighbours import neighbour_objections
from factsieve.grounding.omissions import name_objections
from factsieve.grounding.order import order_objections
from factsieve.grounding.passages import Objection

_RULES = (
    figure_objections,
    flip_objections,
    order_objections,
    field_objections,
    hours_objections,
    name_objections,
    neighbour_objections,
)


def objections(case: Case) -> list[Objection]:
    if case.statement.language == "other":
        return [Objection(Reason("language"), None)]
    if case.is_out_of_scope:
        return [Objection(Reason("scope", ", ".join(sorted(case.subjects))), None)]
    return [objection for rule in _RULES for objection in rule(case)]

import json
from functools import reduce
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from factsieve import load_settings
from factsieve.kafka.asyncapi import documents
from tests.feedback.records import outcome, review, signal_verdict
from tests.support.scripted import report
from tests.support.workers import ROOT

SCHEMAS = ROOT / "schemas"
GENERATED = documents(load_settings())


def validator(name):
    schema = json.loads(GENERATED[f"json/{name}.json"])
    Draft7Validator.check_schema(schema)
    return Draft7Validator(schema)


def test_the_committed_documents_are_those_of_the_models():
    paths = [SCHEMAS / "asyncapi.yaml", *SCHEMAS.glob("json/*")]
    committed = {path.relative_to(SCHEMAS).as_posix(): path.read_text() for path in paths}
    assert committed == GENERATED, "run `factsieve schemas` in the repository's root"


@pytest.mark.parametrize(
    ("name", "record"),
    [
        ("report", report("r")),
        ("verdict", signal_verdict("s", "hold").model_dump(mode="json")),
        ("review", review("s", "faulty").model_dump(mode="json")),
        ("outcome", outcome("s").model_dump(mode="json")),
    ],
)
def test_a_schema_takes_its_own_record_and_no_other_does(name, record):
    names = [Path(path).stem for path in GENERATED if path.startswith("json/")]
    assert [other for other in names if validator(other).is_valid(record)] == [name]


def references(node):
    if isinstance(node, dict):
        yield from [node["$ref"]] if "$ref" in node else []
        for child in node.values():
            yield from references(child)


def test_every_reference_of_the_asyncapi_document_resolves():
    document = yaml.safe_load(GENERATED["asyncapi.yaml"])
    for reference in references(document):
        assert reference in GENERATED or reduce(dict.get, reference.split("/")[1:], document)

"""Whatever schemathesis makes of the OpenAPI document, the server does not fail."""

import os

import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode

from factsieve import BlockingClient
from tests.serve.running import answer, report

EXAMPLES = int(os.environ.get("EXAMPLES", 10))
"""Requests to each operation, valid and invalid."""


def test_no_request_gets_a_server_error(start):
    url = start()
    with BlockingClient(url) as client:
        events = [answer(f"h{n}", "unsure") for n in range(10)]
        verdicts = [*map(client.verify, events + [report(f"r{n}", "0.54") for n in range(10)])]
    called = set()

    @settings(max_examples=EXAMPLES, suppress_health_check=list(HealthCheck))
    @given(data=st.data(), real=st.sampled_from([*verdicts, None, None, None]))
    def call(cases, data, real):
        case = data.draw(cases)
        for name in case.path_parameters if real else ():  # to get past the lookup
            case.path_parameters[name] = real.id if name == "id" else real.event_id
        if case.query and "wait" in case.query and real:
            case.query["wait"] = 0.01
        response = case.call()
        assert response.status_code < 500, response.text
        called.add(case.operation.label)

    schema = schemathesis.openapi.from_url(f"{url}/openapi.json")
    operations = [found.ok() for found in schema.get_all_operations()]
    for operation in operations:
        call(st.one_of([operation.as_strategy(generation_mode=mode) for mode in GenerationMode]))
    assert len(called) == len(operations) > 10

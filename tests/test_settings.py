"""Settings come from the defaults, a file and the environment, and mistakes are named."""

import pytest

from factsieve import load_settings
from factsieve.errors import FactsieveError


def test_the_environment_overrides_the_file_and_the_file_the_defaults(tmp_path, monkeypatch):
    file = tmp_path / "settings.yaml"
    file.write_text("kafka: {group: file, partitions: 3}\nhttp:\n")
    monkeypatch.setenv("FACTSIEVE_KAFKA__GROUP", "2024")
    monkeypatch.setenv("FACTSIEVE_WORKER__KINDS", "report, answer")
    monkeypatch.setenv("FACTSIEVE_PORT", "tcp://a-service-of-that-name")

    settings = load_settings(file)
    assert (settings.kafka.group, settings.kafka.partitions) == ("2024", 3)
    assert (settings.worker.kinds, settings.http.port) == ({"report", "answer"}, 8080)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding):
    file = tmp_path / "settings.yaml"
    file.write_bytes(
        "kafka:\r\n  group: 검증\r\n  bootstrap_servers: [a:1, b:2]\r\n".encode(encoding)
    )

    kafka = load_settings(file).kafka
    assert (kafka.group, kafka.bootstrap_servers) == ("검증", "a:1,b:2")


def test_relative_paths_start_at_the_file(tmp_path):
    file = tmp_path / "settings.yaml"
    file.write_text("kafka: {tls: {enabled: true, ca_file: ca.pem}}")
    assert load_settings(file).kafka.tls.ca_file == tmp_path / "ca.pem"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("kafka: {gruop: a}", "kafka.gruop: no such setting"),
        ("wroker: {}", "wroker: no such setting"),
        ("worker: {max_in_flight: 0}", "worker.max_in_flight"),
        ("kafka: {topics: {verdicts: factsieve.outputs}}", "a name of its own"),
        ("kafka: {tls: {ca_file: ca.pem}}", "set enabled to true"),
        ("kafka: {sasl: {password: hunter2}}", "give a mechanism"),
        ("kafka: {sasl: {password: hunter2: x}", "not valid YAML"),
        ("kafka: {group: a}\nkafka: {partitions: 2}", "kafka is given twice"),
        ("kafka:\n\tgroup: a", "use plain spaces"),
        ("- a list", "settings by name"),
    ],
)
def test_a_mistake_is_refused_by_name_and_quotes_no_secret(tmp_path, content, message):
    file = tmp_path / "settings.yaml"
    file.write_text(content)
    with pytest.raises(FactsieveError, match=message) as refusal:
        load_settings(file)
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    ("name", "named"), [("KAFKA__GRUOP", r"kafka\.gruop"), ("KAFAK__GROUP", "kafak")]
)
def test_a_misspelt_variable_is_refused_by_name(monkeypatch, name, named):
    monkeypatch.setenv(f"FACTSIEVE_{name}", "a")
    with pytest.raises(FactsieveError, match=f"{named}: no such setting"):
        load_settings()


def test_a_variable_is_json_only_where_it_is_a_list_a_mapping_or_null(monkeypatch):
    monkeypatch.setenv("FACTSIEVE_KAFKA__GROUP", "[not json")
    monkeypatch.setenv("FACTSIEVE_SERVE__HOSTS", '["a.example"]')
    monkeypatch.setenv("FACTSIEVE_SERVE__RETENTION_DAYS", "null")
    monkeypatch.setenv("FACTSIEVE_SERVE__TOKENS", '{"dana": {"role": "review"}}')
    monkeypatch.setenv("FACTSIEVE_SERVE__TOKENS__DANA__SECRET", "1e5")
    monkeypatch.setenv("FACTSIEVE_SERVE", "tcp://a-service-of-that-name")

    settings = load_settings()
    serve, dana = settings.serve, settings.serve.tokens["dana"]
    assert (settings.kafka.group, serve.hosts) == ("[not json", ("a.example",))
    assert (serve.retention_days, dana.role) == (None, "review")
    assert dana.secret.get_secret_value() == "1e5"

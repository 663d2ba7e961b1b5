"""How every Kafka client of ours connects."""

import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from aiokafka.errors import KafkaConnectionError

from factsieve.errors import FactsieveError
from factsieve.files import read_text
from factsieve.kafka.lenient import read_any_header_name
from factsieve.settings.service import Kafka, Tls


class Unreachable(FactsieveError):
    """Kafka does not answer, or refuses the connection."""


def connection_options(kafka: Kafka) -> dict[str, Any]:
    """Keyword arguments for an aiokafka producer, consumer or admin client. It may read files."""
    read_any_header_name()
    options: dict[str, Any] = {
        "bootstrap_servers": [server.strip() for server in kafka.bootstrap_servers.split(",")],
        "client_id": "factsieve",
        "security_protocol": "SSL" if kafka.tls.enabled else "PLAINTEXT",
        "ssl_context": _tls_context(kafka.tls) if kafka.tls.enabled else None,
    }
    if (sasl := kafka.sasl).mechanism:
        password = sasl.password.get_secret_value() if sasl.password else None
        if sasl.password_file:
            password = read_text(sasl.password_file).rstrip("\r\n")
        options |= {
            "security_protocol": f"SASL_{options['security_protocol']}",
            "sasl_mechanism": sasl.mechanism,
            "sasl_plain_username": sasl.username,
            "sasl_plain_password": password,
        }
    return options


@contextmanager
def reaching(kafka: Kafka) -> Iterator[None]:
    """Turns a client's failure to connect into a plain sentence."""
    try:
        yield
    except (KafkaConnectionError, OSError) as error:
        secured = kafka.tls.enabled or kafka.sasl.mechanism
        raise Unreachable(
            f"cannot reach Kafka at {kafka.bootstrap_servers}: check that it is running, and "
            + ("that kafka.tls and kafka.sasl are right" if secured else "kafka.bootstrap_servers")
        ) from error


def _tls_context(tls: Tls) -> ssl.SSLContext:
    try:
        context = ssl.create_default_context(cafile=tls.ca_file)
        if tls.cert_file:
            context.load_cert_chain(tls.cert_file, tls.key_file)
    except OSError as error:
        raise FactsieveError(f"cannot load the files of kafka.tls: {error}") from error
    return context

"""How every Kafka client of ours connects, and why it cannot."""

import asyncio
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

from aiokafka.conn import collect_hosts
from aiokafka.errors import KafkaConnectionError, NodeNotReadyError

from factsieve.errors import FactsieveError
from factsieve.files import read_text
from factsieve.kafka.oauth import NoToken, Tokens
from factsieve.settings.service import Kafka, Sasl, Tls

_PROBE_S = 5


class Unreachable(FactsieveError):
    """Kafka does not answer, or refuses the connection."""


def connection_options(kafka: Kafka) -> dict[str, Any]:
    """Keyword arguments for an aiokafka producer, consumer or admin client. It may read files."""
    options: dict[str, Any] = {
        "bootstrap_servers": _servers(kafka),
        "client_id": "factsieve",
        "security_protocol": "SSL" if kafka.tls.enabled else "PLAINTEXT",
        "ssl_context": _tls_context(kafka.tls) if kafka.tls.enabled else None,
    }
    if (sasl := kafka.sasl).mechanism:
        options["security_protocol"] = f"SASL_{options['security_protocol']}"
        options["sasl_mechanism"], secret = sasl.mechanism, _secret(sasl)
        if sasl.mechanism == "OAUTHBEARER":
            options["sasl_oauth_token_provider"] = _tokens(sasl)
        else:
            options |= {"sasl_plain_username": sasl.username, "sasl_plain_password": secret}
    return options


@asynccontextmanager
async def reaching(kafka: Kafka) -> AsyncIterator[None]:
    """Turns a client's failure to connect into a plain sentence."""
    try:
        yield
    except (KafkaConnectionError, NodeNotReadyError, OSError) as error:
        secured = kafka.tls.enabled or kafka.sasl.mechanism
        advice = await _diagnosis(kafka) or "check that it is running, and " + (
            "that kafka.tls and kafka.sasl are right" if secured else "kafka.bootstrap_servers"
        )
        raise Unreachable(f"cannot reach Kafka at {kafka.bootstrap_servers}: {advice}") from error


async def _diagnosis(kafka: Kafka) -> str | None:
    """aiokafka only logs why a connection failed, so its first steps are taken again."""
    if kafka.tls.enabled and (fault := await _certificate_fault(kafka, kafka.tls)):
        if await _certificate_fault(kafka, kafka.tls.model_copy(update={"strict": False})):
            return f"its certificate is not trusted ({fault}): check kafka.tls.ca_file"
        return (
            f"strict X.509 checking rejects its certificate or its authority's ({fault}): "
            "reissue that to RFC 5280, or set kafka.tls.strict to false"
        )
    if kafka.sasl.token_url:
        try:
            await _tokens(kafka.sasl).token()
        except NoToken as error:
            return str(error)
    return None


async def _certificate_fault(kafka: Kafka, tls: Tls) -> str | None:
    for host, port, _ in collect_hosts(_servers(kafka), randomize=False):
        with suppress(OSError):
            try:
                async with asyncio.timeout(_PROBE_S):
                    _, writer = await asyncio.open_connection(host, port, ssl=_tls_context(tls))
            except ssl.SSLCertVerificationError as error:
                return error.verify_message
            writer.transport.abort()
            break
    return None


def _servers(kafka: Kafka) -> list[str]:
    return [server.strip() for server in kafka.bootstrap_servers.split(",")]


def _secret(sasl: Sasl) -> str:
    if sasl.password_file:
        return read_text(sasl.password_file).rstrip("\r\n")
    return sasl.password.get_secret_value() if sasl.password else ""


def _tokens(sasl: Sasl) -> Tokens:
    return Tokens(sasl, lambda: _secret(sasl))


def _tls_context(tls: Tls) -> ssl.SSLContext:
    try:
        context = ssl.create_default_context(cafile=tls.ca_file)
        if tls.cert_file:
            context.load_cert_chain(tls.cert_file, tls.key_file)
    except OSError as error:
        raise FactsieveError(f"cannot load the files of kafka.tls: {error}") from error
    if not tls.strict:
        context.verify_flags &= ~ssl.VERIFY_X509_STRICT
    return context

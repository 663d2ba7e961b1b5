"""The worker and a broker that is missing, restarted, or secured."""

import json
import threading
import time
from base64 import b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl

import httpx
import pytest
import trustme
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization

from deploy.kafka.local import free_port
from factsieve import load_settings
from factsieve.kafka.connection import Unreachable
from factsieve.kafka.topics import admin_client
from tests.support.kafka import AVAILABLE, Broker, wait_until
from tests.support.scripted import report
from tests.support.workers import SCRIPTED

pytestmark = pytest.mark.skipif(not AVAILABLE, reason="Apache Kafka needs Java and Maven")
PASSWORD = "open-sesame-7"


@pytest.fixture(scope="module")
def secured(tmp_path_factory):
    """A broker of this file's own, with a second listener that wants TLS and SASL."""
    folder, port, authority = tmp_path_factory.mktemp("secured"), free_port(), trustme.CA()
    authority.cert_pem.write_to_path(folder / "ca.pem")
    identity = authority.issue_cert("127.0.0.1", "localhost")
    key = serialization.load_pem_private_key(identity.private_key_pem.bytes(), None).private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    (folder / "broker.pem").write_bytes(key + identity.cert_chain_pems[0].bytes())
    jaas, module = "listener.name.sasl_ssl.{}.sasl.jaas.config", "org.apache.kafka.common.security"
    properties = {
        "listeners": "PLAINTEXT://127.0.0.1:{port},CONTROLLER://127.0.0.1:{controller},"
        f"SASL_SSL://127.0.0.1:{port}",
        "ssl.keystore.type": "PEM",
        "ssl.keystore.location": folder / "broker.pem",
        "sasl.enabled.mechanisms": "PLAIN,SCRAM-SHA-512,OAUTHBEARER",
        jaas.format("plain"): f'{module}.plain.PlainLoginModule required user_app="{PASSWORD}";',
        jaas.format("scram-sha-512"): f"{module}.scram.ScramLoginModule required;",
        jaas.format("oauthbearer"): f"{module}.oauthbearer.OAuthBearerLoginModule required "
        'unsecuredLoginStringClaim_sub="broker" unsecuredValidatorRequiredScope="events";',
    }
    arguments = [f"--set={name}={value}" for name, value in properties.items()]
    user = f"--add-scram=SCRAM-SHA-512=[name=app,password={PASSWORD}]"
    with Broker(folder, *arguments, user) as broker:
        broker.authority = authority
        broker.tls = {
            "bootstrap_servers": f"127.0.0.1:{port}",
            "tls": {"enabled": True, "ca_file": folder / "ca.pem"},
        }
        yield broker


@pytest.fixture
def broker(secured):
    return secured


@pytest.mark.parametrize("mechanism", ["PLAIN", "SCRAM-SHA-512"])
def test_tls_and_sasl_work_with_a_secret_that_is_never_logged(space, workers, tmp_path, mechanism):
    sasl, env = {"mechanism": mechanism, "username": "app"}, {}
    if mechanism == "PLAIN":
        env["FACTSIEVE_KAFKA__SASL__PASSWORD"] = PASSWORD
    else:
        sasl["password_file"] = tmp_path / "password"
        sasl["password_file"].write_text(f"{PASSWORD}\n")
    kafka = space.broker.tls | {"sasl": sasl}
    worker = workers.start(SCRIPTED, env, kafka=kafka, logging={"level": "debug"}).ready()
    space.publish([report("r")])

    assert space.verdicts(1)[0]["decision"] == "release"
    assert PASSWORD not in worker.log.read_text()


@pytest.fixture
def token_url():
    """An identity provider whose tokens are unsigned, as the broker's default validator wants."""

    def encoded(part):
        return urlsafe_b64encode(json.dumps(part).encode()).decode().rstrip("=")

    class Provider(BaseHTTPRequestHandler):
        def do_POST(self):
            form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
            known = b64decode(self.headers["Authorization"][6:]) == f"app:{PASSWORD}".encode()
            claims = {"sub": "app", "scope": form.get("scope", ""), "exp": int(time.time()) + 600}
            grant = {
                "access_token": f"{encoded({'alg': 'none'})}.{encoded(claims)}.",
                "expires_in": 600,
            }
            self.send_response(200 if known and form["grant_type"] == "client_credentials" else 401)
            self.end_headers()
            self.wfile.write(json.dumps(grant).encode())

    with HTTPServer(("127.0.0.1", 0), Provider) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/token"
        server.shutdown()


async def connect(**kafka):
    async with admin_client(load_settings(kafka=kafka).kafka) as admin:
        return await admin.describe_cluster()


async def test_oauthbearer_works_with_a_token_endpoint_or_a_given_token(space, workers, token_url):
    sasl = {"mechanism": "OAUTHBEARER", "username": "app", "password": PASSWORD}
    sasl |= {"token_url": token_url, "scope": "events", "extensions": {"logicalCluster": "a"}}
    worker = workers.start(SCRIPTED, kafka=space.broker.tls | {"sasl": sasl}).ready()
    space.publish([report("r")])
    assert space.verdicts(1)[0]["decision"] == "release"
    assert PASSWORD not in worker.log.read_text()

    form = {"grant_type": "client_credentials", "scope": "events"}
    async with httpx.AsyncClient(trust_env=False) as http:
        token = (await http.post(token_url, data=form, auth=("app", PASSWORD))).json()
    given = {"mechanism": "OAUTHBEARER", "password": token["access_token"]}
    assert await connect(**space.broker.tls, sasl=given)
    with pytest.raises(Unreachable, match="token_url answers 401"):
        await connect(**space.broker.tls, sasl=sasl | {"password": "wrong"})
    with pytest.raises(Unreachable, match=r"kafka\.sasl are right"):
        await connect(**space.broker.tls, sasl=sasl | {"scope": "other"})


async def test_a_certificate_that_is_refused_is_told_plainly(broker, tmp_path):
    """The broker's own authority, issued again without the key usage that RFC 5280 asks for."""
    sound = x509.load_pem_x509_certificate(broker.authority.cert_pem.bytes())
    key = serialization.load_pem_private_key(broker.authority.private_key_pem.bytes(), None)
    lax = x509.CertificateBuilder(
        sound.issuer,
        sound.subject,
        sound.public_key(),
        sound.serial_number,
        sound.not_valid_before_utc,
        sound.not_valid_after_utc,
        [each for each in sound.extensions if not isinstance(each.value, x509.KeyUsage)],
    ).sign(key, hashes.SHA256())
    (tmp_path / "ca.pem").write_bytes(lax.public_bytes(serialization.Encoding.PEM))
    sasl = {"mechanism": "PLAIN", "username": "app", "password": PASSWORD}

    def trusting(**tls):
        return connect(**broker.tls | {"tls": {"enabled": True, **tls}}, sasl=sasl)

    with pytest.raises(Unreachable, match=r"strict X\.509 checking .*key usage.*tls\.strict"):
        await trusting(ca_file=tmp_path / "ca.pem")
    with pytest.raises(Unreachable, match=r"not trusted .*tls\.ca_file"):
        await trusting(strict=False)
    assert await trusting(ca_file=tmp_path / "ca.pem", strict=False)


def test_a_wrong_password_is_told_plainly(space, workers):
    sasl = {"mechanism": "PLAIN", "username": "app", "password": "wrong-sesame"}
    worker = workers.start(kafka=space.broker.tls | {"sasl": sasl, "connect_timeout_s": 1})

    assert worker.process.wait(60) == 2
    assert "kafka.sasl" in worker.log.read_text().splitlines()[-1]
    assert "sesame" not in worker.log.read_text()


def test_an_unreachable_broker_is_told_plainly(workers):
    address = f"127.0.0.1:{free_port()}"
    worker = workers.start(kafka={"bootstrap_servers": address, "connect_timeout_s": 2})
    worker.wait_for("reconnecting")

    assert worker.process.wait(60) == 2
    assert f"cannot reach Kafka at {address}" in worker.log.read_text().splitlines()[-1]


def test_workers_ride_out_an_outage_and_tell_the_truth_meanwhile(space, workers):
    space.create("outputs")
    space.publish(report(number, sleep=1) for number in range(6000))
    patient, hasty, leaving = (
        workers.start(SCRIPTED, kafka={"stall_timeout_s": seconds}, worker={"drain_s": 0})
        for seconds in (60, 3, 60)
    )
    for worker in (patient, hasty, leaving):
        worker.ready()
    space.records("verdicts", 300)
    space.broker.kill()

    wait_until(lambda: patient.get("/readyz").status_code == 503, "readiness to fail")
    assert patient.get("/healthz").status_code == 200
    hasty.wait_for("reconnecting")
    assert leaving.stop() == 0
    space.broker.start()
    wait_until(lambda: space.lag() == 0, "the backlog to clear", timeout=180)
    assert len({v["event_id"] for v in space.verdicts(6000) if not v["review"]}) == 6000
    for worker in (patient, hasty):
        wait_until(lambda w=worker: w.get("/readyz").status_code == 200, "readiness to return")

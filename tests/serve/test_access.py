"""Who may ask what."""

import re
import ssl

import pytest
import trustme

from factsieve import BlockingClient, load_settings
from factsieve.errors import FactsieveError
from factsieve.serve.access import Access
from tests.serve.running import SECRETS, TOKENS, answer, http


def access(**serve):
    return Access(load_settings(serve=serve).serve)


@pytest.mark.parametrize(
    ("serve", "cause"),
    [
        ({"host": "0.0.0.0"}, "without tokens"),
        ({"host": "::"}, "without tokens"),
        ({"host": "verify.example"}, "without tokens"),
        ({"hosts": "verify.example"}, "without tokens"),
        ({"tokens": {"a": {"secret": "short"}}}, "16 or more"),
        ({"tokens": {"a": TOKENS["bot"], "b": TOKENS["bot"]}}, "one secret"),
        ({"tokens": {"a": {"role": "review"}}}, "give a secret"),
    ],
)
def test_unsafe_settings_are_refused_at_the_start(serve, cause):
    with pytest.raises(FactsieveError, match=cause):
        access(**serve)


@pytest.mark.parametrize(
    ("host", "on_loopback", "exposed"),
    [
        ("127.0.0.1:8400", True, True),
        ("LOCALHOST", True, True),
        ("[::1]:8400", True, True),
        ("192.0.2.7:8400", False, True),
        ("verify.example:8443", False, True),
        ("other.example", False, False),
        ("localhost.other.example", False, False),
        ("127.0.0.1@other.example", False, False),
        ("", False, False),
    ],
)
def test_the_names_that_it_answers_to(host, on_loopback, exposed):
    assert access().allows_host(host) is on_loopback
    opened = access(host="0.0.0.0", hosts=["verify.example"], tokens=TOKENS)
    assert opened.allows_host(host) is exposed


def test_a_session_ends_with_its_time_and_with_its_token(tmp_path):
    (file := tmp_path / "secret").write_text(f"\ufeff{SECRETS['dana']}\r\n")
    first = access(tokens={"dana": {"secret_file": file, "role": "review"}})
    dana = first.holder_of(SECRETS["dana"])
    session = first.new_session(dana)
    assert access(tokens=TOKENS).caller_of_session(session) == dana
    assert access(tokens={"dana": TOKENS["minsu"]}).caller_of_session(session) is None
    renamed = session.replace(b"dana".hex(), b"minsu".hex())
    brief = access(tokens=TOKENS, session_hours=1e-9).new_session(dana)
    for spoilt in (renamed, brief, "", "a.b.c", "é.1.2"):
        assert access(tokens=TOKENS).caller_of_session(spoilt) is None


@pytest.mark.parametrize("path", ["/v1/verify", "/mcp", "/try"])
@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example"},
        {"Origin": "https://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
def test_a_foreign_host_or_origin_is_refused(url, path, headers):
    with http(url) as web:
        response = web.post(path, json=answer("a", "unsure"), headers=headers)
    assert (response.status_code, response.json()["code"]) == (403, "forbidden")


def test_a_form_needs_the_token_of_its_own_page(url, client):
    hold = client.verify(answer("forged", "unsure"))
    with http(url) as web:
        assert web.post(f"/verdicts/{hold.id}/accept").status_code == 403
        token = form_token(web, f"/verdicts/{hold.id}")
        assert web.post(f"/verdicts/{hold.id}/accept", data={"form_token": "0" * 32}).is_error
        assert client.standing("forged") == hold
        assert web.post(f"/verdicts/{hold.id}/accept", data=token).status_code == 303


def form_token(web, path):
    return {"form_token": re.search(r'name="form_token" value="(\w+)"', web.get(path).text)[1]}


def test_only_the_probes_and_the_way_in_are_open_without_a_token(guarded):
    with http(guarded) as web:
        document = web.get("/openapi.json").json()
        for path, operations in document["paths"].items():
            for method in operations:
                status = web.request(method, re.sub("{.*}", "abcdef", path)).status_code
                assert status == (401 if path.startswith("/v1") else 200), path
        assert web.post("/mcp", headers={"Authorization": "Bearer wrong"}).status_code == 401
        for path in ("/", "/summary", "/try", "/next", "/decided.jsonl", "/verdicts/abcdef"):
            assert web.get(path).headers["Location"].startswith("/sign-in")


def test_a_verifying_token_reads_only_what_it_sent_and_decides_nothing(guarded):
    bot, other, dana = (BlockingClient(guarded, SECRETS[n]) for n in ("bot", "other", "dana"))
    with bot, other, dana:
        hold = bot.verify(answer("private", "unsure"))
        for refused in (
            lambda: other.verdict(hold.id),
            lambda: other.standing("private"),
            lambda: bot.decide(hold.id, "accept"),
            lambda: bot.audit("private"),
            lambda: [*bot.queue()],
            bot.export,
        ):
            with pytest.raises(FactsieveError, match=r"not review|has sent"):
                refused()
        dana.decide(hold.id, "accept", reviewer="minsu")
        assert bot.wait(hold).reviewed_by == "dana"
        assert dana.audit("private").steps[0].sent_by == "bot"


@pytest.mark.parametrize(("holder", "status"), [("dana", 200), ("bot", 403)])
def test_a_session_opens_the_console_as_far_as_its_role_and_never_the_api(guarded, holder, status):
    with http(guarded) as web:
        form = form_token(web, "/sign-in")
        assert web.post("/sign-in", data=form | {"token": "wrong"}).status_code == 401
        entered = web.post("/sign-in", data=form | {"token": SECRETS[holder], "verdict": "//a.b"})
        assert entered.headers["Location"] == "/"
        assert SECRETS[holder] not in entered.headers["Set-Cookie"]
        assert web.get("/try").status_code == 200
        for path in ("/summary", "/decided.jsonl"):
            assert web.get(path).status_code == status
        assert web.get("/v1/verdicts").status_code == 401
        web.post("/sign-out", data=form)
        assert web.get("/try").status_code == 303


def test_it_serves_https_and_names_a_certificate_that_it_cannot_load(start, tmp_path):
    authority, context, file = trustme.CA(), ssl.create_default_context(), tmp_path / "own.pem"
    with pytest.raises(FactsieveError, match=r"serve\.cert_file"):
        start(serve={"cert_file": file})
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(file)
    authority.configure_trust(context)
    with http(start(serve={"cert_file": file, "tokens": TOKENS}), verify=context) as web:
        form = form_token(web, "/sign-in") | {"token": SECRETS["dana"]}
        assert "Secure" in web.post("/sign-in", data=form).headers["Set-Cookie"]

"""`factsieve models pull`, against a stand-in for Hugging Face on loopback."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.models.tiny import NLI, write_own_graph, write_tiny_bert

COMMIT = "c0ffee" + "0" * 34


class Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append((self.command, self.path, self.headers["User-Agent"]))
        status, body = 404, b""
        if self.path.startswith("/api/models/acme/tiny"):
            status, body = 200, json.dumps({"id": "acme/tiny", "sha": COMMIT}).encode()
        elif self.path.startswith("/acme/tiny/resolve/"):
            status, body = 200, (self.server.folder / self.path.rpartition("/")[2]).read_bytes()
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("X-Repo-Commit", COMMIT)
        self.send_header("ETag", hashlib.sha256(body).hexdigest())
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    do_HEAD = do_GET

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.asked, server.folder = [], write_tiny_bert(tmp_path / "published", id2label=NLI)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def pull(tmp_path, hub):
    own = {
        "name": "acme/tiny",
        "max_tokens": 128,
        "onnx": str(write_own_graph(tmp_path / "o.onnx")),
    }
    variables = {
        name: value for name, value in os.environ.items() if not name.startswith("HF_")
    } | {
        "HF_HOME": str(tmp_path / "home"),
        "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}",
        "no_proxy": "127.0.0.1",
        "FACTSIEVE_MODELS__CACHE": "null",
        "FACTSIEVE_MODELS__ENTAILMENT": json.dumps(own),
        "FACTSIEVE_MODELS__EMBEDDING__NAME": "acme/tiny",
    }

    def start(**more):
        return subprocess.Popen(
            [sys.executable, "-m", "factsieve", "models", "pull"],
            env=variables | more,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    return start


def finish(process):
    output = process.communicate(timeout=120)[0]
    return process.returncode, output


def test_processes_that_start_together_fetch_once_and_then_need_no_network(pull, hub, tmp_path):
    for code, output in map(finish, [pull(), pull(), pull()]):
        assert code == 0, output
        assert f"embedding: acme/tiny@{COMMIT[:12]} int8" in output
    fetched = [path.rpartition("/")[2] for verb, path, _ in hub.asked if verb == "GET"]
    assert fetched.count("model.safetensors") == 1
    assert len(list((tmp_path / "home/factsieve").glob("*/model.onnx"))) == 1

    hub.asked.clear()
    assert finish(pull())[0] == 0
    assert not hub.asked


def test_the_hub_is_asked_for_the_model_and_told_nothing_else(pull, hub):
    assert finish(pull(AI_AGENT="someone", HF_HUB_DISABLE_TELEMETRY="0"))[0] == 0
    assert all("acme/tiny" in path and "agent/" not in agent for _, path, agent in hub.asked)


def test_a_built_model_needs_none_of_its_downloads(pull, hub, tmp_path):
    local = {"FACTSIEVE_MODELS__ENTAILMENT__FOLDER": str(hub.folder)}
    assert finish(pull(**local))[0] == 0
    shutil.rmtree(tmp_path / "home/hub")
    assert finish(pull(FACTSIEVE_MODELS__DOWNLOAD="false", **local))[0] == 0


def test_with_downloads_off_the_hub_is_not_asked(pull, hub):
    code, output = finish(pull(FACTSIEVE_MODELS__DOWNLOAD="false"))
    assert (code, hub.asked) == (2, [])
    assert "models.download is off" in output


def test_an_unknown_name_is_refused_after_one_request(pull, hub):
    local = {"FACTSIEVE_MODELS__ENTAILMENT__FOLDER": str(hub.folder)}
    code, output = finish(pull(FACTSIEVE_MODELS__EMBEDDING__NAME="acme/none", **local))
    assert (code, len(hub.asked)) == (2, 1)
    assert "the embedding model (acme/none) is unavailable" in output


def test_offline_the_cause_is_given_in_one_line(pull, hub):
    hub.shutdown()
    hub.server_close()
    code, output = finish(pull())
    assert (code, output.count("\n")) == (2, 1)
    assert "not in the cache, and fetching it failed" in output

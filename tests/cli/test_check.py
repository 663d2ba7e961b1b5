"""`factsieve check`: what it takes, what it prints, and how it exits."""

import json
import subprocess
import sys
import unicodedata

import pytest
from rich.cells import cell_len

PROGRAM = [sys.executable, "-m", "factsieve"]
FUNDS = [{"name": "한빛글로벌성장증권투자신탁(주식)", "return1y": "12.40", "totalFee": "0.51"}]
REPORT = (
    "# 점검\n\n| 펀드명 | 총보수 |\n|---|---|\n| 한빛글로벌성장 | {}% |\n\n[출처: funds.json]\n"
)
SOUND, WRONG = REPORT.format("0.51"), REPORT.format("0.42")


def event(id, text=SOUND):
    return {"id": id, "kind": "report", "text": text}


@pytest.fixture
def check(tmp_path):
    (tmp_path / "funds.json").write_text(json.dumps(FUNDS))
    (tmp_path / "own.yaml").write_text("datasets: {funds: {data: funds.json, fees: funds.json}}")

    def run(*arguments, stdin=b"", **files):
        for name, content in files.items():
            data = content.encode() if isinstance(content, str) else content
            (tmp_path / name.replace("_", ".")).write_bytes(data)
        command = [*PROGRAM, "check", "--config", "own.yaml", *arguments]
        done = subprocess.run(command, input=stdin, capture_output=True, cwd=tmp_path, timeout=60)
        return done.returncode, done.stdout.decode(), done.stderr.decode()

    return run


def decisions(output):
    return {v["event_id"]: v["decision"] for v in map(json.loads, output.splitlines())}


def test_a_finding_shows_its_file_line_underlined_span_and_right_value(check):
    status, output, _ = check("report.md", report_md=WRONG)

    lines = output.splitlines()
    at = next(n for n, line in enumerate(lines) if "-->" in line)
    assert (status, lines[at].strip()) == (1, "--> report.md:5:13")
    assert cell_len(lines[at + 1].partition("0.42")[0]) == lines[at + 2].index("^")
    assert lines[at + 2].endswith("^ expected 0.51")
    assert lines[-1] == "Checked 1 event: 1 to rewrite."


def test_a_report_saved_on_windows_or_a_mac_has_the_same_fault_at_the_same_line(check):
    saved = {"windows_MD": "\ufeff" + WRONG.replace("\n", "\r\n")}
    saved["mac_md"] = unicodedata.normalize("NFD", WRONG)
    _, output, _ = check("windows.MD", "mac.md", **saved)

    assert "windows.MD:5:" in output
    assert "mac.md:5:" in output
    assert output.count("expected 0.51") == 2


def test_every_layout_of_events_is_read(check):
    def lines(*ids):
        return "\r\n\r\n".join(json.dumps(event(id)) for id in ids)

    files = {
        "one_json": json.dumps(event("one"), indent=2),
        "list_json": "\ufeff" + json.dumps([event("list-1"), event("list-2")]),
        "wrapped_json": json.dumps({"events": [event("wrapped")]}),
        "lines_jsonl": "\ufeff" + lines("line-1", "line-2"),
        "old_jsonl": lines("old-1", "old-2").replace("\n", ""),
        "typed_json": json.dumps(event("typed") | {"kind": " Report"}),
        "misnamed_json": lines("misnamed-1", "misnamed-2"),
    }
    names = [name.replace("_", ".") for name in files]
    piped = json.dumps(event("piped"), indent=2).encode()
    status, output, _ = check("--format", "jsonl", *names, "-", stdin=piped, **files)

    assert (status, len(decisions(output))) == (0, 12)


def test_a_bad_or_overlong_line_is_blocked_and_its_neighbours_are_checked(check):
    records = ["not json", json.dumps(event("huge", "x" * 9_000_000)), json.dumps(event("sound"))]
    status, output, _ = check("--format", "jsonl", "-", stdin="\n".join(records).encode())

    assert (status, sorted(decisions(output).values())) == (1, ["block", "block", "release"])
    assert decisions(output)["huge"] == "block"


def test_a_verdict_comes_before_the_next_line_is_sent():
    command = [*PROGRAM, "check", "--format", "jsonl", "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        for id in ("first", "second"):
            process.stdin.write(json.dumps(event(id, "Nothing to see.")).encode() + b"\n")
            process.stdin.flush()
            assert json.loads(process.stdout.readline())["event_id"] == id


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("absent_md", None, "no such file"),
        ("empty_jsonl", "\n", "holds no events"),
        ("empty_json", "\n", "holds no events"),
        ("legacy_md", WRONG.encode("cp949"), "not UTF-8"),
        ("wide_jsonl", json.dumps(event("a")).encode("utf-16"), "not UTF-8"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_misuse_with_its_cause(check, name, content, cause):
    status, _, error = check(name.replace("_", "."), **({name: content} if content else {}))
    assert status == 2
    assert cause in error


@pytest.mark.parametrize("format", ["text", "jsonl", "markdown"])
def test_an_events_text_cannot_act_on_the_terminal(check, format):
    hostile = "\x1b[2J\x9b31m\u202e[bold]"
    text = WRONG.replace("0.42% |", f"0.42% | {hostile}")
    _, output, _ = check("--format", format, "-", stdin=json.dumps(event(hostile, text)).encode())

    assert "0.51" in output
    assert not set(output) & set("\x1b\x9b\u202e")


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        (["--help"], {"pydantic", "yaml", "aiokafka", "numpy", "structlog"}),
        (["check", "-"], {"aiokafka", "numpy", "onnxruntime", "httpx", "trafilatura"}),
    ],
)
def test_a_command_imports_only_what_it_needs(arguments, unwanted):
    command = [sys.executable, "-X", "importtime", *PROGRAM[1:], *arguments]
    done = subprocess.run(command, input=SOUND.encode(), capture_output=True, timeout=60)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.decode().splitlines()}

    assert "typer" in imported
    assert not imported & unwanted

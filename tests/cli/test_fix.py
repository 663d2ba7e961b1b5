"""`check --fix` changes what is wrong, and nothing else."""

import json

import pytest

from tests.feedback.shell import factsieve
from tests.serve.running import FUNDS, report


def fix(*paths, status=0):
    return factsieve("check", "--fix", "--config", FUNDS, *paths, status=status)


def test_a_report_keeps_its_mark_its_line_ends_its_mode_and_its_link(tmp_path):
    saved = "\ufeff# 점검\r\n\r\n" + report("", "0.54")["text"].replace("\n", "\r\n")
    (file := tmp_path / "report.md").write_bytes(saved.encode())
    file.chmod(0o640)
    (link := tmp_path / "link.md").symlink_to(file)

    assert "Fixed 1 event" in fix(link)
    assert file.read_bytes().decode() == saved.replace("0.54", "0.45")
    assert (file.stat().st_mode & 0o777, link.is_symlink()) == (0o640, True)
    assert "Fixed" not in fix(link)
    assert len([*tmp_path.iterdir()]) == 2


@pytest.mark.parametrize(
    ("name", "write"),
    [
        ("e.jsonl", lambda events: "".join(f"{json.dumps(e)}\r\n\r\n" for e in events) + "{broken"),
        ("e.json", lambda events: json.dumps(events, indent=4) + "\n"),
        ("e.json", lambda events: json.dumps({"day": 1, "events": events}, indent="\t")),
    ],
)
def test_events_are_replaced_where_they_stand_and_what_has_no_fix_stays(tmp_path, name, write):
    saved = write([report("a"), report("b", "0.54"), report("c", "0.99", dataset="unknown")])
    (file := tmp_path / name).write_bytes(saved.encode())
    assert "Fixed 1 event" in fix(file, status=1)
    assert file.read_bytes().decode() == saved.replace("0.54", "0.45")


def test_standard_input_cannot_be_fixed():
    assert "rewrites files" in fix("-", status=2)

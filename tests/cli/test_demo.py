"""`factsieve demo` and `factsieve rules`."""

import os
import re
import subprocess
import sys

from factsieve.demo.run import examples
from tests.support.workers import ROOT


def factsieve(*arguments, **options):
    command = [sys.executable, "-m", "factsieve", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, **options)


def test_the_demo_ends_each_example_as_promised_with_no_model_and_no_files(tmp_path):
    bare = {"HF_HUB_OFFLINE": "1", "HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}
    done = factsieve("demo", cwd=tmp_path, env=os.environ | bare)

    assert (done.returncode, done.stderr) == (0, "")
    shown = re.findall(r"^(release|rewrite|block|hold) ([\w-]+)", done.stdout, re.MULTILINE)
    assert {id: outcome for outcome, id in shown} == {
        example.event["id"]: example.expect for example in examples()
    }
    assert {"release", "rewrite", "block"} <= {outcome for outcome, _ in shown}
    assert not list(tmp_path.iterdir())


def test_the_rule_reference_is_current():
    written = factsieve("rules", "--markdown").stdout
    assert written == (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")


def test_rules_show_the_operators_levels_and_installed_checks(tmp_path):
    (tmp_path / "own.yaml").write_text("rules: {OVERCONFIDENCE: off, PLACEHOLDER: low}")
    (info := tmp_path / "house_checks-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: house-checks\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[factsieve.checks]\nx = house_checks:placeholder\n")
    path = os.pathsep.join([str(tmp_path), str(ROOT / "examples" / "custom-check")])
    options = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": path}}

    listed = factsieve("rules", "--config", "own.yaml", **options).stdout
    assert re.search(r"OVERCONFIDENCE +off", listed)
    assert re.search(r"PLACEHOLDER +low", listed)
    config = ROOT / "examples" / "report" / "settings.yaml"
    checked = factsieve("check", "--config", config, "-", input="# Outlook: TODO", **options)
    assert (checked.returncode, checked.stdout.split()[0]) == (1, "PLACEHOLDER")

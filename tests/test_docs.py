"""The manual's examples run, and what it names exists."""

import re
import subprocess
import sys

import pytest
import yaml
from prometheus_client import REGISTRY

from factsieve import load_settings, metrics  # noqa: F401 (importing registers the metrics)
from factsieve.settings import Settings
from tests.support.workers import ROOT

PAGES = {
    str(path.relative_to(ROOT)): path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
}


def blocks(language, wanted):
    found = [
        pytest.param(code, id=name)
        for name, text in PAGES.items()
        for code in re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
        if wanted(code)
    ]
    assert found
    return found


def is_settings(code):
    content = yaml.safe_load(code)
    return isinstance(content, dict) and bool(content.keys() & Settings.model_fields.keys())


@pytest.mark.parametrize("code", blocks("python", lambda code: "Engine(" in code))
def test_a_library_example_runs(code):
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("code", blocks("yaml", is_settings))
def test_an_example_of_settings_is_accepted(code, tmp_path):
    (tmp_path / "own.yaml").write_text(code, encoding="utf-8")
    assert isinstance(load_settings(tmp_path / "own.yaml"), Settings)


@pytest.mark.parametrize("name", PAGES)
def test_every_link_leads_to_a_file_and_a_heading(name):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", PAGES[name], flags=re.DOTALL)
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = (ROOT / name).parent / file if file else ROOT / name
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            slugs = [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
            assert anchor in slugs, f"{file}#{anchor}"


def test_every_setting_that_is_named_exists():
    defaults = load_settings().model_dump()
    for name, text in PAGES.items():
        for section, key in re.findall(r"`([a-z]+)\.([a-z_]+)[`:.]", text):
            known = defaults.get(section)
            if known and key not in ("py", "yaml", "md", "json", "jsonl"):
                assert key in known, f"{name}: {section}.{key}"


def test_every_metric_is_explained():
    ours = [family.name for family in REGISTRY.collect() if family.name.startswith("factsieve_")]
    assert ours
    assert [name for name in ours if name not in PAGES["docs/operating.md"]] == []


def test_the_table_of_limits_has_the_defaults():
    defaults = load_settings().model_dump()
    rows = re.findall(r"^\| `(\w+)\.(\w+)` \| ([\d,]+) \|", PAGES["docs/settings.md"], re.MULTILINE)
    assert rows
    for section, key, shown in rows:
        assert defaults[section][key] == int(shown.replace(",", "")), key


def test_the_readmes_check_prints_what_it_shows():
    session = re.search(r"```console\n\$ (.*?)\n(.*?)```", PAGES["README.md"], re.DOTALL)
    command = [sys.executable, "-m", *session[1].split()]
    assert session[2] in subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout

"""The examples in the README and in `docs/` run as they are written."""

import doctest
import re
import shutil
import subprocess
import sys

import pytest

from tests.samples import PUZZLES

ROOT = PUZZLES.parent
PAGES = [ROOT / "README.md", PUZZLES / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCED = re.compile(r"^```(?:sh|bash|console)\n(.*?)^```", re.M | re.S)


def commands(page):
    lines = "".join(FENCED.findall(page.read_text())).replace("\\\n", "").splitlines()
    return [line.removeprefix("$ ") for line in lines if re.match(r"(\$ )?sudoku-logic ", line)]


@pytest.mark.skipif(not shutil.which("bash"), reason="the examples are for a POSIX shell")
@pytest.mark.parametrize("page", list(filter(commands, PAGES)), ids=lambda page: page.name)
def test_commands(page, tmp_path):
    shutil.copytree(PUZZLES, tmp_path / "puzzles")
    alias = f'sudoku-logic() {{ "{sys.executable}" -m sudoku_logic "$@"; }}'
    for command in commands(page):
        script = f"set -o pipefail\n{alias}\n{command}"
        done = subprocess.run(["bash", "-c", script], cwd=tmp_path, capture_output=True, input=b"")
        assert done.returncode == 0, (command, done.stderr)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if ">>> " in page.read_text()], ids=lambda page: page.name
)
def test_python(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []

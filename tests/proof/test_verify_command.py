import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from sudoku_logic.cli.main import cli
from sudoku_logic.engine.registry import registry
from sudoku_logic.formats.native import to_native
from sudoku_logic.model.geometry import standard
from tests.proof.records import killer_record, record_of
from tests.support import random_puzzle

PUZZLE, SOLUTION = random_puzzle(standard(6), 0)


def run(*arguments, given=None):
    return CliRunner().invoke(cli, arguments, input=given, catch_exceptions=False)


def lines(*records):
    return "".join(f"{json.dumps(record)}\n" for record in records)


def solved(*options, **notes):
    puzzle = json.dumps(to_native(PUZZLE) | notes)
    return run("solve", "--format", "json", "--jobs", "1", *options, given=puzzle).stdout


def test_what_solve_writes_verifies():
    record = solved("--explain")
    result = run("verify", given=record)
    steps = len(json.loads(record)["steps"])
    assert result.exit_code == 0
    assert result.stdout == (
        f"standard input, line 1: {steps} steps are proved. The finished grid obeys every rule.\n"
    )


def test_the_alternatives_of_a_hint_verify():
    puzzle = json.dumps(killer_record()["puzzle"])
    techniques = "--techniques=hidden-single,cage-combinations,cage-locked,innies-outies"
    record = json.loads(run("hint", "--all", techniques, "--format=json", given=puzzle).stdout)
    assert run("verify", given=lines(record)).exit_code == 0
    assert "not a candidate" in run("verify", given=lines(record | {"status": "stalled"})).stdout
    record["steps"][0]["proof"]["rules"] = []
    assert run("verify", given=lines(record)).exit_code == 1


def test_it_says_what_is_not_proved():
    guessed = record_of(PUZZLE, [registry()["backtracking"]])
    assuming = killer_record()
    assuming["steps"][0]["proof"]["uniqueness"] = True
    entries = [0 if given else digit for given, digit in zip(PUZZLE.givens, SOLUTION, strict=True)]
    started = solved("--explain", entries=entries[:18] + [0] * 18)
    stalled = solved("--explain", "--techniques", "full-house")
    result = run("verify", given=lines(guessed, assuming) + started + stalled)
    said = result.stdout.splitlines()
    assert result.exit_code == 0
    assert f"{PUZZLE.givens.count(0)} steps are unproved (backtracking)" in said[0]
    assert "that the puzzle has one solution" in said[1]
    assert "starts from a player's position" in said[2]
    assert "stops before the grid is full" in said[3]
    assert said[4] == "Verified: 4 of 4."


def test_one_bad_record_fails_the_run_and_the_others_are_checked():
    spoilt = killer_record()
    spoilt["steps"][2]["proof"]["rules"] = []
    result = run("verify", given=lines(spoilt) + '{"version": 1,}\n' + lines(killer_record()))
    assert result.exit_code == 1
    assert re.search(r"line 1: NOT VERIFIED: step 3: .* does not follow", result.stdout)
    assert "line 2: The JSON is broken" in result.stderr
    assert result.stdout.endswith("Verified: 1 of 3.\n")


def test_records_without_proofs_or_steps_say_what_to_do():
    for given, cause in ((solved(), "has no proof"), (lines(to_native(PUZZLE)), "has no steps")):
        result = run("verify", given=given)
        assert result.exit_code == 1
        assert f"{cause}; `solve --explain --format json`" in result.stdout


def test_a_puzzle_that_solve_refused_is_reported_as_such():
    result = run("verify", given=solved("--explain", givens=[0] * 36))
    assert result.exit_code == 1
    assert "multiple-solutions" in result.stdout


@pytest.mark.parametrize(
    "given",
    [
        "",
        "1..." * 4,
        '{"steps":' * 100_000 + "1" + "}" * 100_000,
        '{"version": 1%s}' % ("0" * 9_000),
    ],
    ids=["nothing", "a puzzle", "deep", "endless number"],
)
def test_input_without_a_record_gets_a_message(given):
    result = run("verify", given=given)
    assert (result.exit_code, result.stdout) == (2, "")
    assert 0 < len(result.stderr) < 200


def test_files_as_people_save_them(tmp_path):
    path, report = tmp_path / "trace.json", tmp_path / "report.txt"
    path.write_text(json.dumps(killer_record(), indent=2), encoding="utf-16", newline="\r\n")
    assert run("verify", str(path), "-o", str(report)).exit_code == 0
    assert "steps are proved" in report.read_text()
    missing = run("verify", str(tmp_path / "absent.json"))
    assert (missing.exit_code, "cannot be read" in missing.stderr) == (2, True)


def test_the_stored_example_of_version_1_verifies():
    page = (Path(__file__).parents[2] / "docs" / "proofs.md").read_text()
    result = run("verify", given=re.search(r"```json\n(.*?)```", page, re.DOTALL)[1])
    assert (result.exit_code, "1 step is proved" in result.stdout) == (0, True)

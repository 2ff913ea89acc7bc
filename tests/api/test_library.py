import pickle
from xml.etree import ElementTree

import pytest

import sudoku_logic as sudoku
from tests.cli.running import records
from tests.samples import CONTEST, NETS, PUZZLES, X_WING


def test_every_public_name_exists_and_is_documented():
    manual = (PUZZLES.parent / "docs" / "library.md").read_text()
    for name in sudoku.__all__:
        assert getattr(sudoku, name).__name__ == name
        assert f"`{name}" in manual


@pytest.mark.parametrize(
    ("call", "arguments"),
    [(sudoku.solve, ["solve", "--explain"]), (sudoku.rate, ["rate"]), (sudoku.hint, ["hint"])],
)
def test_a_result_gives_the_record_of_the_command(call, arguments):
    assert [call(X_WING).to_dict()] == records(*arguments, X_WING)


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: sudoku.solve(CONTEST[:80]), sudoku.UnreadableError),
        (lambda: sudoku.read(PUZZLES / "missing.txt"), sudoku.UnreadableError),
        (lambda: sudoku.read({"givens": [object()]}), sudoku.UnreadableError),
        (lambda: sudoku.solve(None), sudoku.UsageError),
        (lambda: sudoku.solve(f"{CONTEST}\n{X_WING}"), sudoku.UsageError),
        (lambda: sudoku.solve(CONTEST, lang="xx"), sudoku.UsageError),
        (lambda: sudoku.solve(CONTEST, techniques=["xwing"]), sudoku.UsageError),
        (lambda: sudoku.rate(CONTEST, scale="richter"), sudoku.UsageError),
        (lambda: sudoku.hint(CONTEST, reveal="all"), sudoku.UsageError),
        (lambda: sudoku.rate("." * 81), sudoku.ImproperPuzzleError),
        (lambda: sudoku.rate(NETS, timeout=1e-9), sudoku.TimeLimitError),
    ],
)
def test_every_refusal_is_of_one_family_and_can_cross_processes(call, error):
    with pytest.raises(error) as caught:
        call()
    assert isinstance(caught.value, sudoku.SudokuError)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_a_hint_names_the_mistake():
    hint = sudoku.hint(CONTEST, "537" + CONTEST[3:])
    assert [mistake[:4] for mistake in hint.mistakes] == [(1, 3, 7, "wrong-digit")]
    assert hint.text == hint.mistakes[0].text
    assert not sudoku.hint(CONTEST, "537" + CONTEST[3:], reveal="technique").mistakes


def test_a_step_speaks_the_language_of_its_solve():
    english, romanian = (sudoku.solve(CONTEST, lang=lang).steps[0] for lang in ("en", "ro"))
    assert "box" in english.text
    assert "regiunea" in romanian.text


def test_notebooks_get_pictures():
    solution = sudoku.solve(X_WING)
    for shown in (solution.puzzle, solution, solution.steps[21]):
        assert ElementTree.fromstring(shown._repr_svg_()).tag.endswith("svg")

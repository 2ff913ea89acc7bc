"""What a Romanian player or teacher meets outside the steps themselves."""

import pytest

from tests.cli.running import run


def test_a_lesson_is_found_by_its_name_and_its_commands_keep_the_language():
    lesson = run("learn", "Pereche ascunsă", "--lang", "ro").stdout
    assert lesson == run("learn", "hidden-pair", "--lang", "ro").stdout
    assert "sudoku-logic hint --lang ro " in lesson


@pytest.mark.parametrize(
    ("order", "refusal"),
    [
        ("--clues 16", "nu are mai puțin de 17 indicii"),
        ("--needs swordfish --box 2x2", "nu cere swordfish: pe o grilă 4x4"),
        ("--word sudoku", "dar U se repetă"),
        ("--pattern x..x", "este 4 în model și 81 pe tablă"),
        ("--variant killer --format line", "Formatul line nu poate păstra"),
    ],
)
def test_the_generator_refuses_in_romanian(order, refusal):
    result = run("generate", *order.split(), "--lang", "ro")
    assert result.exit_code == 2
    assert refusal in result.stderr

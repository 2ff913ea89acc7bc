"""The lesson on backtracking."""

from sudoku_logic.explain.lessons.lesson import Lesson
from sudoku_logic.model.language import N_

BASICS = N_(
    "The solver comes to this only when none of the techniques that it may use finds a step, and "
    "it always says so."
)

LESSONS = {
    "backtracking": Lesson(
        BASICS,
        idea=N_(
            "Try a digit, carry on solving, and whenever you meet a contradiction go back to the "
            "last choice and try the next digit. This always finds the solution in the end, but it "
            "gives no reason that a reader could check step by step."
        ),
        spotting=N_(
            "There is nothing to spot. Choose a cell with the fewest candidates, and keep a copy "
            "of the grid at every choice. First look once more for a logical step."
        ),
        slip=N_(
            "Taking a finished grid as proof that the puzzle has only one solution. For that, "
            "every other choice must be shown to fail."
        ),
        limits=N_("It places one digit of the solution, and is the only step without a proof."),
    ),
}

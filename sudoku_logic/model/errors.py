"""The one family of exceptions."""


class SudokuError(Exception):
    """Anything that this library refuses or gives up on."""


class UsageError(SudokuError, ValueError):
    """An argument or option that cannot be honoured."""


class UnreadableError(SudokuError, ValueError):
    """Text or data that does not describe a puzzle, or that passes a limit."""


class TimeLimitError(SudokuError):
    """The time allowed ran out."""


class ImproperPuzzleError(SudokuError):
    """A puzzle without exactly one solution.

    `status` is `invalid`, `no-solution` or `multiple-solutions`, and `solutions` is how many
    were counted.
    """

    def __init__(self, message: str, status: str, solutions: int) -> None:
        super().__init__(message, status, solutions)
        self.status = status
        self.solutions = solutions

    def __str__(self) -> str:
        return str(self.args[0])

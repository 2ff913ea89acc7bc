"""`hint`: finding planted mistakes, and the time of the whole command on puzzles up to SE 8."""

import random
import subprocess
import time
from dataclasses import replace

from benchmarks.measuring import OURS, reference
from sudoku_logic import Puzzle, hint, read, solve, write

POSITIONS = 1000
TIMED = 60


def played(grid: str, rng: random.Random) -> tuple[Puzzle, tuple[int, ...]]:
    """A correct position from along the solve, with marks in some cells; and the solution."""
    (puzzle,) = read(grid)
    solution = solve(puzzle)
    entries = [0] * 81
    for step in solution.steps[: rng.randrange(len(solution.steps) // 2)]:
        for row, col, digit in step.placements:
            entries[9 * row + col - 10] = digit
    marks = tuple(
        tuple(sorted({solution.values[cell], *rng.sample(range(1, 10), 3)}))
        if not (puzzle.givens[cell] or entries[cell]) and rng.random() < 0.5
        else None
        for cell in range(81)
    )
    return replace(puzzle, entries=tuple(entries), candidates=marks), solution.values


def planted(
    puzzle: Puzzle, solution: tuple[int, ...], rng: random.Random
) -> tuple[Puzzle, tuple[int, int, int, str]]:
    entries, marks = list(puzzle.entries or ()), list(puzzle.candidates or ())
    cell = rng.choice([cell for cell in range(81) if not (puzzle.givens[cell] or entries[cell])])
    others = [digit for digit in range(1, 10) if digit != solution[cell]]
    if rng.random() < 0.5:
        # A digit that clashes with no peer is the harder slip to explain.
        seen = {puzzle.givens[peer] or entries[peer] for peer in puzzle.geometry.peers(cell)}
        entries[cell] = rng.choice([digit for digit in others if digit not in seen] or others)
        digit, kind = entries[cell], "wrong-digit"
    else:
        marks[cell] = tuple(sorted(rng.sample(others, 3)))
        digit, kind = solution[cell], "missing-candidate"
    slipped = replace(puzzle, entries=tuple(entries), candidates=tuple(marks))
    return slipped, (cell // 9 + 1, cell % 9 + 1, digit, kind)


def command_seconds(puzzle: Puzzle) -> float:
    start = time.perf_counter()
    text = write(puzzle, "json")
    subprocess.run([*OURS, "hint"], input=text, text=True, check=True, capture_output=True)
    return time.perf_counter() - start


def main() -> None:
    rng = random.Random(0)
    rated = map(str.split, reference("classic/unbiased-se.txt").read_text().splitlines())
    sample = [(float(rating), grid) for grid, rating in rated if float(rating) <= 8][:POSITIONS]
    named = accused = 0
    positions = []
    for _rating, grid in sorted(sample, reverse=True):
        correct, solution = played(grid, rng)
        slipped, mistake = planted(correct, solution, rng)
        accused += hint(correct).status == "mistake"
        named += [found[:4] for found in hint(slipped).mistakes] == [mistake]
        positions += [correct.clues_only(), correct, slipped]
    print(
        f"Of {len(sample)} planted mistakes, named: {named}. Correct positions accused: {accused}"
    )
    slowest = max(map(command_seconds, positions[:TIMED]))
    print(
        f"The whole command, slowest of the {TIMED} hardest positions: {slowest:.2f} s (target 0.5)"
    )


if __name__ == "__main__":
    main()

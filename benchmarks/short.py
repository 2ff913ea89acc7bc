"""`solve --short`: the steps beyond singles on hard newspaper puzzles."""

import time
from statistics import mean

from benchmarks.measuring import bare_grids
from sudoku_logic import Solution, solve, verify

SINGLES = ("full-house", "hidden-single", "naked-single")


def beyond_singles(solution: Solution) -> int:
    return sum(step.technique not in SINGLES for step in solution.steps)


def main() -> None:
    grids = bare_grids("speed/diabolical.txt")[:200]
    start = time.process_time()
    short = [solve(grid, short=True) for grid in grids]
    seconds = (time.process_time() - start) / len(grids)
    usual = mean(beyond_singles(solve(grid)) for grid in grids)
    print(
        f"--short: {mean(map(beyond_singles, short)):.2f} steps (target 6; HoDoKu 11.5), ", end=""
    )
    print(f"{seconds:.2f} s a puzzle (target 1); without it {usual:.2f} steps")
    print(f"Proofs that verify: {sum(verify(found).valid for found in short)} of {len(grids)}")


if __name__ == "__main__":
    main()

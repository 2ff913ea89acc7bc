"""`check` beside qqwing's count of solutions, and on every published variant."""

import json
import statistics
import time

from benchmarks.measuring import QQWING_COUNT, bare_grids, race, reference
from sudoku_logic.api.checking import require_solution
from sudoku_logic.formats.native import from_native

# Each file is repeated until start-up does not matter.
REPEATS = {"classic/top1465.txt": 20, "classic/hardest.txt": 10}


def variants() -> None:
    seconds = []
    for path in sorted(reference("variants").glob("*.jsonl")):
        for line in path.read_text().splitlines():
            record = json.loads(line)
            start = time.process_time()
            solution = require_solution(from_native(record))
            seconds.append(time.process_time() - start)
            if list(solution) != record["solution"]:
                raise SystemExit(f"A wrong solution in {path.name}.")
    print(
        f"{len(seconds)} variants, read and checked: "
        f"median {statistics.median(seconds) * 1000:.2f} ms, "
        f"slowest {max(seconds):.2f} s, all {sum(seconds):.1f} s"
    )


def main() -> None:
    for name, repeats in REPEATS.items():
        race(name, ["check", "--jobs", "1"], QQWING_COUNT, bare_grids(name) * repeats, 1 / 15)
    variants()


if __name__ == "__main__":
    main()

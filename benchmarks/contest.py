"""The contest limits: `solve --format grid` in 0.2 s and 16 MB, on a 1 MB stack.

Run it on an installed wheel: an editable install adds an import hook, which takes memory.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks.measuring import bare_grids

COMMAND = Path(sys.executable).with_name("sudoku-logic")
# GNU time, as a child of this process would start with this process's own peak memory.
SCRIPT = 'ulimit -s 1024; exec time -f %M "$0" solve sudoku.in --format grid -o sudoku.out'


def measure(grid: str, folder: Path) -> tuple[float, float]:
    """The wall-clock seconds and the peak megabytes of the whole process."""
    rows = (grid[start : start + 9].replace(".", "0") for start in range(0, 81, 9))
    (folder / "sudoku.in").write_text("".join(f"{row}\n" for row in rows))
    start = time.perf_counter()
    done = subprocess.run(
        ["sh", "-c", SCRIPT, COMMAND], cwd=folder, check=True, capture_output=True, text=True
    )
    return time.perf_counter() - start, int(done.stderr) / 1024


def main() -> None:
    grids = [
        *bare_grids("classic/hardest.txt"),
        *bare_grids("classic/top1465.txt")[:50],
        *bare_grids("classic/17-clue.txt")[:50],
    ]
    with tempfile.TemporaryDirectory() as folder:
        seconds, megabytes = zip(*(measure(grid, Path(folder)) for grid in grids), strict=True)
    print(f"{len(grids)} puzzles, median {median(seconds):.3f} s, ", end="")
    print(f"the worst {max(seconds):.3f} s (limit 0.2), ", end="")
    print(f"{max(megabytes):.1f} MB (limit 16)")


if __name__ == "__main__":
    main()

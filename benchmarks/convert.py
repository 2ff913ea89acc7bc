"""Reading a collection, and the canonical form."""

import io
import time

from benchmarks.measuring import OURS, bare_grids, cpu_seconds, reference
from sudoku_logic.formats.reader import load, split

TARGET_PER_SECOND = 1000


def reading(name: str) -> None:
    stream = io.BytesIO(reference(name).read_bytes())
    start = time.process_time()
    sources = list(split(stream, name))
    middle = time.process_time()
    for source in sources:
        load(source)
    each = 1e6 / len(sources)
    cutting, loading = (middle - start) * each, (time.process_time() - middle) * each
    print(f"{name}: {cutting:.1f} µs to cut out a puzzle, {loading:.1f} µs to read it")


def canonical(name: str) -> None:
    grids = bare_grids(name)[:5000]
    seconds = cpu_seconds([*OURS, "convert", "--canonical", "--jobs", "1"], grids)
    print(
        f"convert --canonical, {name}: {len(grids) / seconds:.0f} puzzles a second "
        f"(target {TARGET_PER_SECOND} or more)"
    )


if __name__ == "__main__":
    reading("classic/unbiased-se.txt")
    canonical("classic/unbiased-se.txt")
    canonical("classic/17-clue.txt")

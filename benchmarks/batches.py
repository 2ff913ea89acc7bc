"""`rate --scale se` on large collections: memory, and the gain from a second job."""

import subprocess
import tempfile
from pathlib import Path

from benchmarks.measuring import OURS, bare_grids


def measure(path: Path, jobs: int) -> tuple[float, float]:
    """Wall-clock seconds, and the peak megabytes of the largest process, by GNU time."""
    rate = ["rate", "--scale", "se", "--format", "csv", "--jobs", str(jobs), str(path)]
    done = subprocess.run(
        ["time", "-f", "%e %M", *OURS, *rate],
        check=True,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
    )
    seconds, kilobytes = map(float, done.stderr.split())
    return seconds, kilobytes / 1024


def main() -> None:
    grids = bare_grids("speed/easy.txt")
    seconds = {}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "puzzles.txt"
        for count, jobs in ((100_000, 1), (100_000, 2), (1_000_000, 2)):
            path.write_text("".join(f"{grid}\n" for grid in grids) * (count // len(grids)))
            seconds[count, jobs], megabytes = measure(path, jobs)
            print(f"{count:,} puzzles, --jobs {jobs}: {seconds[count, jobs]:.1f} s, ", end="")
            print(f"{megabytes:.0f} MB a process (target under 100, and flat)", flush=True)
    print(f"Two jobs against one: {seconds[100_000, 1] / seconds[100_000, 2]:.2f} (target 1.7)")


if __name__ == "__main__":
    main()

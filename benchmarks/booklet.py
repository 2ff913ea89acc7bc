"""How long `print` takes for a hundred puzzles with their solutions, on one core."""

from benchmarks.measuring import OURS, bare_grids, cpu_seconds

PUZZLES = 100
TARGET_SECONDS = 10


def main() -> None:
    for name in ("speed/mixed.txt", "speed/diabolical.txt"):
        command = [*OURS, "print", "--solutions", "--jobs", "1"]
        seconds = cpu_seconds(command, bare_grids(name)[:PUZZLES])
        print(f"{name}: {PUZZLES} puzzles in {seconds:.1f} s (target under {TARGET_SECONDS} s)")


if __name__ == "__main__":
    main()

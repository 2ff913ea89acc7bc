"""`python -m sudoku_logic` is the same as the `sudoku-logic` command."""

from sudoku_logic.cli.main import main

if __name__ == "__main__":
    main()

"""The `sudoku-logic` command: one file for each subcommand, loaded when it is called."""

"""Solve Sudoku the way a person does."""

"""How hard a puzzle is: for a person, and on the Sudoku Explainer's scale."""

"""The Sudoku Explainer scale. Ratings are counted in tenths throughout."""

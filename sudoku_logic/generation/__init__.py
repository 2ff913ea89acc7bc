"""New puzzles, and the changes that leave a puzzle the same."""

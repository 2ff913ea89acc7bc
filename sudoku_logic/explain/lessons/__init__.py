"""The lessons: a file for each family of techniques, and their positions."""

"""Scripts that keep the data and documents of the project up to date."""

"""One family of techniques a file. The registry collects each file's `TECHNIQUES`."""

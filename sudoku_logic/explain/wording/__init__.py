"""The sentences of each technique, one file for each file of `techniques/`."""

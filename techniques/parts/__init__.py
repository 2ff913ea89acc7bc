"""The searches, patterns and proofs that the technique files are built from."""

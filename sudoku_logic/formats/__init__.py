"""Readers and writers of puzzle files."""

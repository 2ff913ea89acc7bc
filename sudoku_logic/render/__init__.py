"""Grids and steps as terminal text, Markdown, SVG, HTML and PDF."""

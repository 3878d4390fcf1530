"""Showing results: in the terminal, and as one self-contained page."""

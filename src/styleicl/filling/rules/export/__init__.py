"""A rule for other programs to run: as Python, as SQL or as an Excel formula."""

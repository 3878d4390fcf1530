"""The runs behind docs/results.md, and the code that writes its tables from their results."""

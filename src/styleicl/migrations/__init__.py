"""Readers of what earlier releases stored. Each module is named for the package that it serves."""

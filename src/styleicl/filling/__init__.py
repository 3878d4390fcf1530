"""Completing a table from the rows that have an answer."""

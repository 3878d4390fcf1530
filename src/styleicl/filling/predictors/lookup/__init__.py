"""Answers that stand in a reference table: its keys, the lookup, and how that is learned."""

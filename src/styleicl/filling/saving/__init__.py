"""Plans as files: versioned JSON that a person can read, and whose loading runs no code."""

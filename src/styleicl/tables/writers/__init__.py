"""One writer for each format, which changes the given cells and nothing else."""

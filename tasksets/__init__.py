"""The sources of `builtin:en` and `builtin:ja`. `make tasksets` builds the shipped files."""

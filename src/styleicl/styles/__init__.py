"""Symbols, the styles that use them, and the probes and recipes made of styles."""

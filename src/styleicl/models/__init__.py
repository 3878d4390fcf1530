"""Language models behind one small interface: `generate` and `score`."""

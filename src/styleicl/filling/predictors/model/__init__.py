"""A language model as a predictor: its prompt, its constraints and its answers."""

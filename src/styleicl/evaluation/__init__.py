"""Running probes on a model, and scoring its answers."""

"""Fine-tuning a model on the episodes of a recipe."""

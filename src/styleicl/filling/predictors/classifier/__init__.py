"""A classifier as a predictor, on embeddings and n-grams."""

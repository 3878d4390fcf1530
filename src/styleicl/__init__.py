"""Small language models that follow your examples."""

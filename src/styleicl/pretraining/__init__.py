"""Building a base model the paper's way: a SentencePiece vocabulary, then UL2."""

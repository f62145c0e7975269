"""`Scale`, `Lexicon` and their cards, and the ratings and labels that they are read from."""

"""New ratings, from people or from a language model."""

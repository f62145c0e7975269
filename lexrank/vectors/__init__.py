"""Training word2vec, SWV-C and SSWE."""

"""Training word2vec, SWV-C and SSWE."""

METHODS = ("word2vec", "word2vec-multi", "swv", "swv-multi", "sswe")

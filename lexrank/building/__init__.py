"""Corpus to lexicon, adaptation, best-worst scaling and exports."""

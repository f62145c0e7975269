"""Scoring documents: the `Scorer` interface, the lexicon scorer, streaming and Dask."""

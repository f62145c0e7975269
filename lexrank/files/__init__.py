"""Bytes and tables in and out, atomic writes and the cache."""

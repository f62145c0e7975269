"""Lexicons written for other tools."""

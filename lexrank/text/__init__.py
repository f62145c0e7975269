"""The one normaliser, tokeniser and negation scope, for terms and documents alike."""

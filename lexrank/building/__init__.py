"""From a corpus to a lexicon: its terms, their adaptation and their review."""

"""Reading tables, lists and corpora; atomic writes."""

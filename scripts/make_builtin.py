"""Make the bundled lexicon again: fit the `open` recipe, and save its general lexicon."""

import lexrank
from lexrank.lexicon.cards import write_lexicon_card
from lexrank.sources.builtin import builtin_path, ingredients_checksum

lexicon = lexrank.TermModel(recipe="open").fit().lexicon()
table = lexicon.table.drop(columns="model_score").round({"score": 3, "low": 2, "high": 2})
numbers = table.select_dtypes("number") + 0.0  # adding zero turns -0 into 0
lexrank.write_table(table.assign(**numbers).sort_values("term"), builtin_path())
write_lexicon_card(builtin_path(), {**lexicon.card, "ingredients": ingredients_checksum()})
print(f"Wrote {len(table):,} terms to {builtin_path()}")

import pytest
from conftest import write

import lexrank
from lexrank import LexrankError
from lexrank.lexicon.labels import as_labels


def test_labels_order_themselves_or_ask():
    write("a.txt", "fine .@Neutral\nbad , really@negative\ngood@positive\n")
    assert list(lexrank.read_labelled("a.txt", 1, [2])[1].iloc[:, 0]) == [0, -1, 1]
    write("b.csv", "text,mood\na,meh\nb,yay\nc,ugh\n")
    with pytest.raises(LexrankError, match="--label-order"):
        lexrank.read_labelled("b.csv", "text", ["mood"])
    _, labels = lexrank.read_labelled("b.csv", "text", "mood", ["ugh", "meh", "yay"])
    assert list(labels["mood"]) == [0, 1, -1]


@pytest.mark.parametrize("library", ["pandas", "polars", "pyarrow"])
def test_label_columns_are_matched_by_name_in_any_table(library):
    module = pytest.importorskip(library)
    make = module.table if library == "pyarrow" else module.DataFrame
    training = as_labels(make({"joy": [1], "fear": [2]}), 1)
    both = training.followed_by(as_labels(make({"fear": [4], "joy": [3]}), 1))
    assert (both.names, both.values.tolist()) == (["joy", "fear"], [[1, 2], [3, 4]])


@pytest.mark.parametrize("labels", ["stars", None, [], 5])
def test_what_is_not_labels_is_refused(labels):
    with pytest.raises(LexrankError, match="labels"):
        as_labels(labels, 2)

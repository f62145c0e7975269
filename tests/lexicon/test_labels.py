import pytest
from conftest import write

import lexrank
from lexrank import LexrankError


def test_labels_order_themselves_or_ask():
    write("a.txt", "fine .@Neutral\nbad , really@negative\ngood@positive\n")
    assert list(lexrank.read_labelled("a.txt", 1, [2])[1].iloc[:, 0]) == [0, -1, 1]
    write("b.csv", "text,mood\na,meh\nb,yay\nc,ugh\n")
    with pytest.raises(LexrankError, match="--label-order"):
        lexrank.read_labelled("b.csv", "text", ["mood"])
    _, labels = lexrank.read_labelled("b.csv", "text", ["mood"], ["ugh", "meh", "yay"])
    assert list(labels["mood"]) == [0, 1, -1]

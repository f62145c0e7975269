import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import onnx
import pytest
from onnx import TensorProto, helper, numpy_helper
from tiny_encoder import DIMENSIONS, write_tiny_encoder

from lexrank import LexrankError
from lexrank.sources.encoders import load_encoder
from lexrank.sources.locations import Sources

TEXTS = ["good", "bad good", "bad bad good"]


def load(folder):
    return load_encoder(Sources().get(str(folder), "encoder"))


@pytest.fixture
def edited(tmp_path):
    """Call it with a function that changes the tiny encoder's graph."""

    def make(edit):
        folder = Path(write_tiny_encoder(tmp_path / edit.__name__, {"good": 1, "bad": -1}))
        model = onnx.load(folder / "model.onnx")
        edit(model.graph)
        onnx.save(model, folder / "model.onnx")
        return load(folder)

    return make


def unchanged(graph):
    pass


def add_input(graph, name):
    graph.input.append(helper.make_tensor_value_info(name, TensorProto.INT32, ["texts", "tokens"]))


def with_128_positions(graph):
    add_input(graph, "position_ids")
    places = np.repeat(np.arange(128, dtype=np.float32)[:, None], DIMENSIONS, axis=1)
    graph.initializer.append(numpy_helper.from_array(places, "places"))
    graph.node[0].output[0] = "words"
    graph.node.append(helper.make_node("Gather", ["places", "position_ids"], ["place"]))
    graph.node.append(helper.make_node("Add", ["words", "place"], ["last_hidden_state"]))


def pooled_first(graph):
    pool = helper.make_node("ReduceMean", ["last_hidden_state"], ["pooled"], axes=[1], keepdims=0)
    graph.node.append(pool)
    graph.output.insert(0, helper.make_tensor_value_info("pooled", TensorProto.FLOAT, [None] * 2))


def pooled_only(graph):
    pooled_first(graph)
    graph.output.pop()


def test_positions_are_given_and_their_number_is_found(edited):
    encoder = edited(with_128_positions)
    mean_places = np.array([[0], [0.5], [1]])
    expected = edited(unchanged).encode(TEXTS) + mean_places
    assert encoder.encode(TEXTS) == pytest.approx(expected, abs=1e-5)
    assert encoder.max_tokens == 128
    assert (encoder.encode(["good " * 300]) == encoder.encode(["good " * 128])).all()


@pytest.mark.parametrize("edit", [pooled_first, pooled_only])
def test_a_pooled_output_is_understood(edited, edit):
    assert edited(edit).encode(TEXTS) == pytest.approx(edited(unchanged).encode(TEXTS), abs=1e-6)


def test_an_input_that_we_cannot_give_is_named(edited):
    def with_a_decoder(graph):
        add_input(graph, "decoder_input_ids")

    with pytest.raises(LexrankError, match="asks for the input decoder_input_ids"):
        edited(with_a_decoder)


def test_nothing_is_left_in_the_users_home(tiny_encoder, tmp_path):
    code = (
        "import sys; from lexrank.sources import encoders, locations;"
        "encoders.load_encoder(locations.Sources().get(sys.argv[1], 'encoder')).encode(['good'])"
    )
    (home := tmp_path / "home").mkdir()
    kept = {name: value for name, value in os.environ.items() if name.startswith(("LEX", "PY"))}
    environment = kept | {"HOME": str(home)}
    subprocess.run([sys.executable, "-c", code, tiny_encoder], env=environment, check=True)
    assert list(home.iterdir()) == []

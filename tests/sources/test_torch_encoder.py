import numpy as np
import pytest
from tokenizers import Tokenizer, models, pre_tokenizers

from lexrank import LexrankError
from lexrank.sources.encoders import load_encoder
from lexrank.sources.locations import Sources

torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")

WORDS = ["[UNK]", "[PAD]", "good", "bad", "very"]
BERT = {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 8}
T5 = {"d_model": 16, "d_kv": 8, "d_ff": 8, "num_layers": 1, "num_heads": 2}
BART = {"d_model": 16, "encoder_layers": 1, "decoder_layers": 1}


def network(kind, **settings):
    torch.manual_seed(0)
    kind = getattr(transformers, kind)
    return kind(kind.config_class(vocab_size=len(WORDS), **settings)).eval()


def saved(network, folder, without=None):
    from safetensors.torch import load_file, save_file

    network.save_pretrained(folder)
    tokenizer = Tokenizer(models.WordLevel({w: row for row, w in enumerate(WORDS)}, "[UNK]"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer).save_pretrained(folder)
    if without:
        weights = load_file(folder / "model.safetensors")
        kept = {name: weight.clone() for name, weight in weights.items() if without not in name}
        save_file(kept, folder / "model.safetensors", {"format": "pt"})
    return load_encoder(Sources().get(str(folder), "encoder"))


@pytest.mark.parametrize(
    ("kind", "settings", "without"),
    [
        ("BertModel", BERT, "pooler"),
        ("T5EncoderModel", T5, None),
        ("T5Model", T5 | {"feed_forward_proj": "gated-gelu"}, None),
        ("BartModel", BART, "decoder.layers"),
    ],
)
def test_vectors_are_those_of_the_saved_network(kind, settings, without, tmp_path):
    original = network(kind, **settings)
    encoder = saved(original, tmp_path / "encoder", without)
    reader = original if kind == "BertModel" else original.encoder
    with torch.no_grad():
        expected = reader(torch.tensor([[4, 2], [4, 3]])).last_hidden_state.mean(dim=1).numpy()
    assert encoder.encode(["very good", "very bad"]) == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize(
    ("kind", "settings", "without"),
    [("BertModel", BERT, "layer.0.output"), ("T5EncoderModel", T5, "DenseReluDense")],
)
def test_a_checkpoint_that_lacks_weights_is_refused(kind, settings, without, tmp_path):
    with pytest.raises(LexrankError, match=rf"lacks \d of its weights, such as .*{without}"):
        saved(network(kind, **settings), tmp_path / "encoder", without)


@pytest.mark.parametrize(("kind", "tokens"), [("BertModel", 128), ("RobertaModel", 126)])
def test_an_encoder_with_few_positions_reads_what_it_can(kind, tokens, tmp_path):
    encoder = saved(network(kind, max_position_embeddings=128, **BERT), tmp_path / "encoder")
    assert encoder.max_tokens == tokens
    assert np.array_equal(encoder.encode(["good " * 300]), encoder.encode(["good " * tokens]))


def test_torchs_number_of_threads_is_left_as_it_was(tmp_path):
    threads = torch.get_num_threads()
    saved(network("BertModel", **BERT), tmp_path / "encoder").encode(["good", "very bad"])
    assert torch.get_num_threads() == threads

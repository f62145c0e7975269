import shutil
from pathlib import Path

import huggingface_hub
import pytest
from tiny_encoder import write_tiny_encoder

from lexrank import LexrankError
from lexrank.sources import encoder_copies
from lexrank.sources.locations import Sources

REVISION = "0123456789" * 4


@pytest.fixture
def records(tiny_encoder, tmp_path, monkeypatch):
    """What a card says of an encoder from the Hub. Afterward the machine is offline."""

    def offline(*arguments, **options):
        raise ConnectionError

    monkeypatch.setenv("LEXRANK_DATA", str(tmp_path / "data"))
    monkeypatch.setattr(huggingface_hub, "try_to_load_from_cache", lambda *a, **k: None)
    snapshot = shutil.copytree(tiny_encoder, tmp_path / REVISION)
    monkeypatch.setattr(huggingface_hub, "snapshot_download", lambda *a, **k: snapshot)
    sources = Sources()
    sources.get("minilm", "encoder")
    monkeypatch.setattr(huggingface_hub, "snapshot_download", offline)
    return sources.records


def find(records):
    return Sources(records).get("minilm", "encoder")


def test_following_the_errors_advice_moves_a_model_offline(records, tiny_encoder):
    with pytest.raises(LexrankError, match="copy its files to") as error:
        find(records)
    advised = Path(str(error.value).split("copy its files to ")[1].split(",")[0])
    shutil.copytree(tiny_encoder, advised)
    assert (find(records).paths, find(records).version) == ([advised], f"hub:{REVISION}")


@pytest.mark.parametrize("old_card", [False, True])
def test_another_encoder_under_its_name_is_refused(records, tmp_path, monkeypatch, old_card):
    if old_card:
        weights = records["minilm"].pop("weights")
        monkeypatch.setitem(encoder_copies.WEIGHTS_OF_REVISION, REVISION, weights)
    write_tiny_encoder(tmp_path / "data/minilm", {"good": 1})
    with pytest.raises(LexrankError, match="does not hold the weights"):
        find(records)


def test_a_copy_that_an_old_card_cannot_check_is_used(records, tiny_encoder, tmp_path, caplog):
    del records["minilm"]["weights"]
    copy = shutil.copytree(tiny_encoder, tmp_path / "data/minilm")
    assert find(records).paths == [copy]
    assert "too old to check" in caplog.text

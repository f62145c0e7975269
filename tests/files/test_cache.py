import os
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import platformdirs
import pytest

from lexrank.files import cache
from lexrank.files.folders import checksum
from lexrank.files.places import cache_folder


def counting(calls):
    def make():
        calls.append(1)
        return {"a": np.arange(1000)}

    return cache.cached_arrays("key", ("a",), make)["a"].tolist()


@pytest.mark.parametrize(
    "damage",
    [lambda old: b"", lambda old: old[:-9], lambda old: old[:-9] + bytes(9), lambda old: old[::-1]],
)
def test_a_damaged_cache_is_rebuilt_once(empty_cache, damage):
    empty_cache()
    calls = []
    counting(calls)
    (file,) = cache_folder().rglob("*.npy")
    file.write_bytes(damage(file.read_bytes()[:-8] + b"\1" * 8))
    assert counting(calls) == counting(calls) == list(range(1000))
    assert len(calls) == 2


def test_a_user_with_no_home_keeps_nothing(monkeypatch):
    monkeypatch.delenv("LEXRANK_CACHE")
    monkeypatch.setattr(platformdirs, "user_cache_dir", lambda name: f"~/.cache/{name}")
    assert counting([]) == list(range(1000)) and not os.listdir()


def test_a_rewritten_file_is_noticed_where_ctime_stays(monkeypatch):
    class WindowsFile(type(Path())):
        def stat(self):
            real = super().stat()
            kept = {name: getattr(real, name) for name in dir(real) if name.startswith("st_")}
            return SimpleNamespace(**kept | {"st_ctime_ns": 0})

    monkeypatch.setattr(cache, "_LARGE_FILE", 0)
    file = WindowsFile("vectors.txt")
    for time, content in enumerate(["one", "two"]):
        file.write_text(content)
        os.utime(file, (time, time))
        assert cache.remembered_checksum([file]) == checksum(file)

import os
import subprocess
import sys
from pathlib import Path

from conftest import write

PROGRAM = """
import logging
from lexrank.compiled_loops import Loop

logging.basicConfig(level=logging.INFO)

@Loop
def double(number):
    return 2 * number

print(double.compiled(21))
"""


def run(**environment):
    command = [sys.executable, "program.py"]
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | environment)
    assert done.stdout == "42\n", done.stderr
    return done.stderr


def test_compiling_is_announced_once_and_a_damaged_cache_is_rebuilt():
    write("program.py", PROGRAM)
    assert "Compiling" in run()
    for path in Path("__pycache__").glob("*.nb?"):
        path.write_bytes(b"damaged")
    assert "Compiling" not in run()
    assert all(path.read_bytes() != b"damaged" for path in Path("__pycache__").glob("*.nb?"))


def test_no_folder_need_be_writable():
    write("program.py", PROGRAM)
    nowhere = os.path.abspath(write("__pycache__", "")) + "/below"
    assert "Compiling" in run(HOME=nowhere, XDG_CACHE_HOME=nowhere)

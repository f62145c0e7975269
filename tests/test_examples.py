"""The README's examples and the notebooks run as they are written."""

import doctest
import re
import shlex
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
README = (ROOT / "README.md").read_text("utf-8")
NUMBER = re.compile(r"-?\d+\.\d+")


@pytest.fixture(autouse=True)
def checkout(scratch_folder, default_model):
    default_model.save("lexrank-model")
    shutil.copytree(ROOT / "notebooks", "notebooks")


def test_the_readmes_commands(cli):
    for block in re.findall(r"```console\n(.*?)```", README, re.DOTALL):
        for command, shown in re.findall(r"^\$ lexrank (.*)\n((?:[^$].*\n)*)", block, re.MULTILINE):
            if command == "fit":  # the fixture has run it
                continue
            printed = cli(*shlex.split(command))
            if shown:
                assert NUMBER.sub("", printed).split() == NUMBER.sub("", shown).split()
                # Another processor rounds differently, and so grows slightly different trees.
                numbers = [list(map(float, NUMBER.findall(text))) for text in (printed, shown)]
                assert numbers[0] == pytest.approx(numbers[1], abs=0.1)


def test_the_readmes_python():
    source = "\n".join(re.findall(r"```pycon\n(.*?)```", README, re.DOTALL))
    examples = doctest.DocTestParser().get_doctest(source, {}, "README", None, 0)
    result = doctest.DocTestRunner().run(examples)
    assert result.attempted and not result.failed


@pytest.mark.parametrize("name", ["researcher", "analyst", "engineer"])
def test_notebook(name):
    nbclient = pytest.importorskip("nbclient")
    import nbformat

    notebook = nbformat.read(ROOT / f"notebooks/{name}.ipynb", 4)
    nbclient.execute(notebook, cwd=".", timeout=600)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert any("image/png" in output.get("data", {}) for output in outputs)

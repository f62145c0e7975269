"""The examples of the README and the scoring guide, and the notebooks run as they are written."""

import doctest
import re
import shlex
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = ["README.md", "docs/guides/scoring.md"]
NUMBER = re.compile(r"-?\d+\.\d+")


@pytest.fixture(autouse=True)
def checkout(scratch_folder):
    shutil.copytree(ROOT / "notebooks", "notebooks")


def blocks(page, kind):
    return re.findall(rf"```{kind}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", PAGES)
def test_the_commands(cli, page, default_model):
    for block in blocks(page, "console"):
        for command, shown in re.findall(r"^\$ lexrank (.*)\n((?:[^$].*\n)*)", block, re.MULTILINE):
            if command == "fit":
                default_model.save("lexrank-model")
                continue
            printed = cli(*shlex.split(command))
            if shown:
                assert NUMBER.sub("", printed).split() == NUMBER.sub("", shown).split()
                # Another processor rounds differently, and so grows slightly different trees.
                numbers = [list(map(float, NUMBER.findall(text))) for text in (printed, shown)]
                assert numbers[0] == pytest.approx(numbers[1], abs=0.1)


@pytest.mark.parametrize("page", PAGES)
def test_the_python(page):
    source = "\n".join(blocks(page, "pycon"))
    examples = doctest.DocTestParser().get_doctest(source, {}, page, None, 0)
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


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))], ids=lambda p: p.name
)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(
        r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")
    ):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]

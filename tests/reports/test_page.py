import shutil
from pathlib import Path

import pytest
from conftest import RATED, write_list

import lexrank

HOSTILE = {"</script><script>document.title='x'</script>": 0.1, "<img src=x>": -0.2, "=1+1": 0.3}


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    if not (chromium := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("no Chromium on PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(
            executable_path=chromium, args=["--disable-background-networking"]
        )


def open_report(browser):
    page, troubles = browser.new_page(), []
    page.on("pageerror", lambda error: troubles.append(error))
    page.on("request", lambda request: request.url.startswith("file:") or troubles.append(request))
    page.goto(Path("report.html").resolve().as_uri())
    assert not troubles
    return page


def test_the_table_searches_sorts_and_keeps_text_as_text(browser, cli, reviews):
    reviews.to_csv("a.csv", index=False)
    lexicon = write_list("lexicon.tsv", RATED | HOSTILE)
    cli(
        "report",
        lexicon,
        "--gold",
        lexicon,
        "--compare",
        "vader",
        "--documents",
        "a.csv",
        "--group-column",
        "stars",
        "--group",
        5,
        "--group",
        1,
    )
    page = open_report(browser)
    terms = page.locator("#table tbody td:first-child")
    page.get_by_role("button", name="score").click()
    assert terms.first.inner_text() == "horrific"
    page.fill("#search", "<")
    assert terms.all_inner_texts() == list(HOSTILE)[1::-1]
    assert page.title().startswith("lexicon.tsv") and page.locator("img").count() == 0
    assert "superb" in page.locator("#shift figure").first.text_content()
    assert page.locator("#compare circle").count() > 10


def test_a_built_lexicon_with_its_model(browser, model, reviews):
    built = lexrank.build_lexicon(
        model, reviews.replace("fan", "Sikh", regex=True), label_column="stars"
    )
    lexrank.write_report("report.html", built, model)
    page = open_report(browser)
    assert "sikh" in page.inner_text("#groups") and "tiny" in page.text_content("#importance")
    assert (
        "Kiritchenko" in page.inner_text("#methods") and page.locator("#gold circle").count() > 300
    )


def test_a_report_never_replaces_a_lexicon(cli, model_folder):
    Path("mine.tsv").write_text("good\t1\n")
    assert "not a web page" in cli("report", "-m", model_folder, "-o", "mine.tsv", fails=True)
    assert Path("mine.tsv").read_text() == "good\t1\n"


def test_the_first_table_has_the_changes_and_excerpts_only_on_request(reviews):
    built = lexrank.build_lexicon(RATED | {"warm": 0.5}, reviews, label_column="stars")
    lexrank.write_report("plain.html", built)
    lexrank.write_report("full.html", built, documents=reviews)
    plain, full = (Path(name).read_text("utf-8") for name in ("plain.html", "full.html"))
    assert ">warm</td>" in plain.partition("</table>")[0] and "is warm" not in plain
    assert "is warm" in full.partition("</table>")[0]

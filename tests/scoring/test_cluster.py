import os
import signal
from pathlib import Path

import pandas as pd
import pytest
from conftest import RATED

import lexrank
from lexrank import dask_workers
from lexrank.files import delimited, formats
from lexrank.parallel import ordered_map

distributed = pytest.importorskip("distributed")


@pytest.fixture(scope="module")
def client():
    settings = {
        "n_workers": 2,
        "threads_per_worker": 1,
        "host": "127.0.0.1",
        "dashboard_address": None,
    }
    with distributed.LocalCluster(**settings) as cluster, distributed.Client(cluster) as client:
        yield client


@pytest.fixture
def kill_a_worker_mid_run(client, monkeypatch):
    """Small batches, and a worker that dies while the sixth is being read."""
    client.wait_for_workers(2)
    victims, read = [next(iter(client.run(os.getpid).values()))], delimited.text_rows

    def text_rows(*arguments):
        for number, batch in enumerate(read(*arguments)):
            if number == 5 and victims:
                os.kill(victims.pop(), signal.SIGKILL)
            yield batch

    monkeypatch.setattr(formats, "BATCH_CHARACTERS", 1000)
    monkeypatch.setattr(delimited, "text_rows", text_rows)
    yield
    assert not victims


def test_scoring_survives_a_dead_worker(client, kill_a_worker_mid_run, hcnn, reviews):
    reviews.to_csv("in.csv", index=False)
    lexrank.score_files(hcnn, "in.csv", "cluster.tsv", scheduler=client.scheduler.address)
    lexrank.score_files(hcnn, "in.csv", "alone.tsv")
    assert Path("cluster.tsv").read_text() == Path("alone.tsv").read_text()


def test_counting_survives_a_dead_worker(client, kill_a_worker_mid_run, model, reviews):
    reviews.to_csv("in.csv", index=False)
    built = lexrank.build_lexicon(model, "in.csv", scheduler=client.scheduler.address)
    assert built.table.equals(lexrank.build_lexicon(model, "in.csv").table)


def test_a_dask_frame(client, reviews):
    import dask.dataframe

    scorer = lexrank.LexiconScorer(RATED)
    scored = lexrank.score_dask(
        scorer, dask.dataframe.from_pandas(reviews, npartitions=4)
    ).compute()
    pd.testing.assert_series_equal(scored["score"], scorer.predict(reviews["text"]))


@pytest.fixture
def bare_scheduler(monkeypatch):
    monkeypatch.setattr(dask_workers, "CONNECT_SECONDS", 1)
    monkeypatch.setattr(dask_workers, "PATIENCE_SECONDS", 1)
    monkeypatch.setattr(dask_workers, "CHECK_EVERY_SECONDS", 1)
    settings = {"n_workers": 0, "processes": False, "protocol": "tcp://", "host": "127.0.0.1"}
    with distributed.LocalCluster(dashboard_address="127.0.0.1:0", **settings) as cluster:
        yield cluster


def test_a_scheduler_with_no_worker_gives_one_line(bare_scheduler):
    with pytest.raises(lexrank.LexrankError, match="has had no worker"):
        list(ordered_map(abs, [1], scheduler=bare_scheduler.scheduler_address))


@pytest.mark.parametrize(
    ("lose", "message"),
    [
        (lambda cluster: cluster.scale(0), "no worker"),
        (lambda cluster: cluster.close(), "lost the"),
    ],
)
def test_a_cluster_that_goes_mid_run_gives_one_line(bare_scheduler, lose, message):
    bare_scheduler.scale(1)
    bare_scheduler.wait_for_workers(1)
    results = ordered_map(abs, range(500), scheduler=bare_scheduler.scheduler_address)
    assert next(results) == (0, 0)
    lose(bare_scheduler)
    with pytest.raises(lexrank.LexrankError, match=message):
        list(results)

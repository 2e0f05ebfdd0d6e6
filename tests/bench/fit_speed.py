"""Times Pairmark's calibrated fit beside its peers, intervals included, on simulated verdicts.

usage: fit_speed.py ESTIMATORS.py

That file is the SciPy implementation that tests/eval/paper_agreement.py takes. The peers are choix
and evalica from PyPI, and R's BradleyTerry2. Build first: cmake --build --preset release --target
measurements.
"""

import multiprocessing
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import choix
import evalica
import numpy as np

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "eval"))
from common import CLI, RELEASE, cli, load_module, simulate, write_rankings, write_verdicts

PATIENCE = 15
BRADLEY_TERRY = """
suppressMessages(library(BradleyTerry2))
v <- read.csv(commandArgs(TRUE)[1]); ids <- unique(v$first)
a <- factor(v$first, ids); b <- factor(v$second, ids)
invisible(BTabilities(BTm(as.numeric(v$f0 == "A"), a, b)))
"""


def seconds(work, runs=3):
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return median(times)


def seconds_within_patience(work):
    start = time.perf_counter()
    child = multiprocessing.get_context("fork").Process(target=work)
    child.start()
    child.join(PATIENCE)
    taken, exit_code = time.perf_counter() - start, child.exitcode
    child.kill()
    if exit_code:
        sys.exit("A peer failed.")
    return taken, exit_code == 0


def project_of(folder, data):
    name = "x".join(map(str, data[2].shape))
    write_verdicts(folder / f"{name}.csv", *data)
    cli("import-verdicts", folder / f"{name}.pairmark", folder / f"{name}.csv")
    return folder / f"{name}.pairmark"


def fit_seconds(project):
    return float(subprocess.check_output([RELEASE / "pairmark-fit-time", project]))


def report(what, ours, peer, theirs):
    print(f"{what:38} {ours * 1000:7.1f} ms   {peer:28} {theirs:7.2f} s   {theirs / ours:6.0f}x")


def against_scipy(reference, folder):
    for items in (200, 1000):
        data = simulate(items, 16, seed=100 + items)
        project = project_of(folder, data)
        theirs = seconds(lambda: reference.paper(items, *data, 0.1))  # noqa: B023
        report(f"{items} x 16, the fit", fit_seconds(project), "SciPy", theirs)
        ours = seconds(lambda: cli("fit", project), runs=9)  # noqa: B023
        report(f"{items} x 16, the whole fit command", ours, "SciPy", theirs)


def against_peers(folder):
    first, second, verdicts = data = simulate(2000, 1, seed=7, citation_bias=None)
    project = project_of(folder, data)
    ours = seconds(lambda: cli("fit", project), runs=9)
    won = verdicts[:, 0] > 0
    pairs = list(zip(np.where(won, first, second), np.where(won, second, first), strict=True))
    winners = [evalica.Winner.X if each else evalica.Winner.Y for each in won]

    def with_evalica():
        # Its intervals come from a bootstrap; twenty resamples are far fewer than anyone would use.
        evalica.bootstrap(
            evalica.bradley_terry,
            list(first),
            list(second),
            winners,
            n_resamples=20,
            bootstrap_method="percentile",
        )

    def with_r():
        script = ["Rscript", "-e", BRADLEY_TERRY, project.with_suffix(".csv")]
        subprocess.run(["timeout", str(PATIENCE + 1), *script], check=True, capture_output=True)

    for peer, work in (
        ("choix, EP", lambda: choix.ep_pairwise(2000, pairs, 0.5)),
        ("evalica, 20 resamples", with_evalica),
        ("BradleyTerry2", with_r),
    ):
        taken, finished = seconds_within_patience(work)
        report(
            "2000 x 1, the whole fit command", ours, peer + ("" if finished else ", stopped"), taken
        )


def time_fit(label, project):
    start = time.perf_counter()
    # Through GNU time, because a child of this process would start with its memory.
    command = ["/usr/bin/time", "-f", "%M", CLI, "fit", project]
    kilobytes = subprocess.run(command, capture_output=True, check=True).stderr.split()[-1]
    taken = time.perf_counter() - start
    print(f"{label:24} {taken:6.2f} s, {int(kilobytes) / 1024:5.0f} MB")


def growth(folder):
    for items in (1000, 10_000, 100_000):
        time_fit(f"{items} x 16, pairs", project_of(folder, simulate(items, 16, seed=items)))
        table, project = folder / "rankings.csv", folder / f"rankings-{items}.pairmark"
        write_rankings(table, items, 16, seed=items)
        cli("import-verdicts", project, table)
        time_fit(f"{items} x 16, rankings", project)


if __name__ == "__main__":
    print(f"{os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as scratch:
        against_scipy(load_module(sys.argv[1]), Path(scratch))
    with tempfile.TemporaryDirectory() as scratch:
        growth(Path(scratch))
        against_peers(Path(scratch))

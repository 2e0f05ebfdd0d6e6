"""Takes the sample's letters through every command that depends on the size of the pile, with the
simulated judge, and prints each one's seconds and peak megabytes. With --window, it takes them
through the window instead; with --path, only from importing to exporting.

usage: scaling.py [--window | --path] [--seed N] [ITEMS...]
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "eval"))
from common import CLI

PROJECT = "p.pairmark"
JUDGE = ["--task", "Cover letters", "--provider", "simulated"]
MAX_SHEETS = 2000
PATH = {"import", "run", "status", "fit", "freeze", "score", "export scores"}


def write_letters(path, count, seed):
    with path.open("w") as file:
        program = Path(CLI).with_name("pairmark-letters")
        subprocess.run([program, str(count), str(seed)], stdout=file, check=True)


def commands(items, seed):
    one, other = f"s{seed}-1", f"s{seed}-2"
    yield "import", ["in.csv"]
    yield "items", []
    yield "run", JUDGE
    yield "status", []
    yield "group", []
    yield "fit", []
    yield "features drop", ["Teamwork"]
    yield "undo", []
    yield "features what-if", [0.85]
    yield "improve", ["Teamwork", "--more", 1]
    yield "settle", [one, other]
    yield "versus", [one, other]
    yield "why", [one]
    yield "review judge", [one, other, "A"]
    yield "audit", []
    yield "outcomes", ["outcome"]
    yield "freeze", []
    yield "score", ["late.csv"]
    yield "export scores", ["-o", "scores.csv"]
    yield "export items", ["-o", "items.xlsx"]
    yield "export verdicts", ["-o", "verdicts.csv"]
    yield "marks distribution", ["80=20,60=50,40=30"]
    yield "gradebook", ["book.csv", "--out-of", 20, "-o", "filled.csv"]
    yield "shortlist", ["--top", items // 10, "--by", "group"]
    yield "report", ["-o", "class.pdf"]
    if items <= MAX_SHEETS:
        yield "feedback draft", []
        yield "feedback write", ["sheets"]
    yield "items erase", [one, "--yes"]


def measure(folder, *arguments):
    start = time.perf_counter()
    with tempfile.TemporaryFile("w+") as errors:
        process = subprocess.Popen(
            [CLI, *map(str, arguments)], cwd=folder, stdout=subprocess.DEVNULL, stderr=errors
        )
        _, status, usage = os.wait4(process.pid, 0)
        if status != 0:
            errors.seek(0)
            sys.exit(f"{arguments}: {errors.read()}")
    return f"{time.perf_counter() - start:7.2f} s {usage.ru_maxrss / 1024:5.0f} MB"


def time_commands(folder, items, seed, only):
    write_letters(folder / "late.csv", items // 10, seed + 1)
    book = [f",s{seed}-{number}," for number in range(items)]
    (folder / "book.csv").write_text("\n".join(["Student,ID,Essay (1)", *book]))
    for name, arguments in commands(items, seed):
        if only and name not in only:
            continue
        command, *rest = name.split()
        figures = measure(folder, command, PROJECT, *rest, *arguments)
        size = (folder / PROJECT).stat().st_size / 2**20
        print(f"{name:20}{figures}, file {size:6.1f} MB", flush=True)
    if not only:
        figures = measure(folder, "import-verdicts", "q.pairmark", "verdicts.csv")
        print(f"{'import-verdicts':20}{figures}")


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("items", nargs="*", type=int, default=[30, 200, 2000, 20000])
    parser.add_argument("--window", action="store_true")
    parser.add_argument("--path", action="store_true")
    parser.add_argument("--seed", type=int, default=11)
    given = parser.parse_args()
    for items in given.items:
        print(f"== {items} items", flush=True)
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            write_letters(folder / "in.csv", items, given.seed)
            if given.window:
                stalls = Path(CLI).with_name("pairmark-stalls")
                subprocess.run([stalls, folder / "in.csv"], check=True)
            else:
                time_commands(folder, items, given.seed, PATH if given.path else None)


if __name__ == "__main__":
    main()

"""Sets Pairmark's levels, and its list of what to read first, beside people's grades.

usage: levels.py CLI FOLDER [CHOICES]

FOLDER has items.csv, with essays and their grades from 1 to 5 on six traits and overall, and
rankings.csv. For each random choice of eight essays, their grades are the teacher's examples.
"""

import csv
import io
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

TRAITS = ["cohesion", "syntax", "vocabulary", "phraseology", "grammar", "conventions"]
GRADES = [f"{half / 2:g}" for half in range(2, 11)]
LISTED = 10


def kappa(first, second):
    """With quadratic weights."""
    seen = statistics.fmean((a - b) ** 2 for a, b in zip(first, second, strict=True))
    return 1 - seen / statistics.fmean((a - b) ** 2 for a in first for b in second)


def write_table(path, rows):
    with path.open("w", newline="") as file:
        csv.writer(file).writerows(rows)


class Trial:
    def __init__(self, cli, project):
        self.cli = cli
        self.project = project

    def run(self, command, *arguments):
        call = [self.cli, command, self.project, *arguments]
        return subprocess.run(call, check=True, capture_output=True, text=True).stdout

    def table(self, name):
        return list(csv.DictReader(io.StringIO(self.run("export", name).lstrip("\ufeff"))))

    def misses(self, people, rest, per_point):
        """How many marks are a whole point off: in all, and among the first ten listed."""
        marks = {row["item"]: row["mark"] for row in self.table("marks")}
        if not all(marks.values()):
            return None
        off = {
            item
            for item in rest
            if abs(round(2 * float(marks[item]) / per_point) / 2 - float(people[item]["overall"]))
            >= 1
        }
        lines = self.run("review", "--minutes", "600").splitlines()
        return len(off), len(off & {line.split()[0] for line in lines[:LISTED] if line})


def prepare(cli, folder, scratch, people):
    trial = Trial(cli, scratch / "overall.pairmark")
    write_table(scratch / "t.csv", [("id", "text"), *((k, v["text"]) for k, v in people.items())])
    with (folder / "rankings.csv").open() as file:
        write_table(scratch / "v.csv", [row[1:] for row in csv.reader(file)])
    trial.run("import", scratch / "t.csv")
    trial.run("import-verdicts", scratch / "v.csv")
    shutil.copy(trial.project, scratch / "levels.pairmark")
    trial.run("marks", "scheme", "--min", "1", "--out-of", "5", "--step", "0.5")
    header = ["criterion", *GRADES]
    write_table(scratch / "r.csv", [header, *([trait] + [""] * len(GRADES) for trait in TRAITS)])
    Trial(cli, scratch / "levels.pairmark").run("features", "import", scratch / "r.csv")


def report(name, results, rest):
    kept = [each for each in results if each]
    off, listed = (statistics.fmean(column) for column in zip(*kept, strict=True))
    print(
        f"{name}: {off:.1f} marks are a whole point off; ten listed hold {listed:.2f}, "
        f"{listed / (off * LISTED / rest):.2f} times chance ({len(kept)} choices gave marks)"
    )


def main(cli, folder, choices="100"):
    with Path(folder, "items.csv").open() as file:
        people = {row["id"]: row for row in csv.DictReader(file)}
    draw = random.Random(1)
    kappas, by_levels, by_mark = [], [], []
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        prepare(cli, Path(folder), scratch, people)
        trial = Trial(cli, scratch / "trial.pairmark")
        for _ in range(int(choices)):
            eight = draw.sample(sorted(people), 8)
            rest = sorted(set(people) - set(eight))
            shutil.copy(scratch / "overall.pairmark", trial.project)
            trial.run("marks", "give", *(f"{item}={people[item]['overall']}" for item in eight))
            by_mark.append(trial.misses(people, rest, 1))

            shutil.copy(scratch / "levels.pairmark", trial.project)
            for item in eight:
                trial.run("levels", "give", item, *(f"{t}={people[item][t]}" for t in TRAITS))
            levels = {(row["item"], row["feature"]): row["level"] for row in trial.table("levels")}
            by_levels.append(trial.misses(people, rest, len(TRAITS)))
            if all(levels.values()):
                kappas.append(
                    statistics.fmean(
                        kappa(
                            [float(levels[item, trait]) for item in rest],
                            [float(people[item][trait]) for item in rest],
                        )
                        for trait in TRAITS
                    )
                )
    print(f"Mean kappa of the levels: {statistics.fmean(kappas):.3f} ({len(kappas)} choices)")
    report("By levels", by_levels, len(rest))
    report("By one mark", by_mark, len(rest))


if __name__ == "__main__":
    main(*sys.argv[1:])

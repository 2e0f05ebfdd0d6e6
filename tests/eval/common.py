"""What the evaluations and benchmarks share: simulated verdicts, and the command line."""

import csv
import importlib.util
import io
import os
import subprocess
from pathlib import Path

import numpy as np

RELEASE = Path(__file__).resolve().parents[2] / "build" / "release"
CLI = os.environ.get("PAIRMARK_CLI", RELEASE / "pairmark-cli")


def cli(*arguments):
    command = [CLI, *map(str, arguments)]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def export(project, *table):
    return list(csv.DictReader(io.StringIO(cli("export", project, *table))))


def load_module(path):
    spec = importlib.util.spec_from_file_location(Path(path).stem, path)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def simulate(items, features, seed, sd=1.5, citation_bias=-2.5):
    """Ten open comparisons an item; with no citation bias, forced ones. Returns first, second and
    verdicts, which are +1 (first is stronger), -1 or 0 (not cited)."""
    random = np.random.default_rng(seed)
    rings = [random.permutation(items) for _ in range(5)]
    first, second = np.concatenate(rings), np.concatenate([np.roll(ring, 1) for ring in rings])
    scores = random.normal(0, sd, (items, features))
    gap = scores[first] - scores[second]
    verdicts = np.where(random.logistic(size=gap.shape) < gap + 0.3, 1, -1)
    if citation_bias is not None:
        readiness = abs(gap) + random.normal(citation_bias, 0.5, features)
        verdicts *= random.logistic(size=gap.shape) < readiness
    return first, second, verdicts


def write_rankings(path, items, features, seed):
    """Three rounds of random rankings of six, by a sharp judge."""
    random = np.random.default_rng(seed)
    scores = random.normal(0, 4, (items, features))
    with Path(path).open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["shown", *(f"f{k}" for k in range(features))])
        for _ in range(3):
            for shown in np.array_split(random.permutation(items), -(-items // 6)):
                seen = scores[shown] + random.normal(0, 1.2, (len(shown), features))
                cells = (ranking_cell(shown, column) for column in seen.T)
                writer.writerow([" | ".join(map(str, shown)), *cells])


def ranking_cell(shown, seen):
    order = np.argsort(-seen)
    gaps = ["=" if gap < 0.4 else ">" if gap < 3 else ">>" for gap in -np.diff(seen[order])]
    return " ".join(f"{item} {gap}" for item, gap in zip(shown[order], [*gaps, ""], strict=True))


def write_verdicts(path, first, second, verdicts, names=None):
    cells = np.array(["", "A", "B"])[verdicts]
    with Path(path).open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["first", "second", *(names or [f"f{k}" for k in range(cells.shape[1])])])
        writer.writerows([a, b, *row] for a, b, row in zip(first, second, cells, strict=True))


def fitted_scores(project, column="score"):
    """{feature: {item: value}} from the long table."""
    values = {}
    for row in export(project, "scores", "--long"):
        values.setdefault(row["feature"], {})[row["item"]] = float(row[column] or "nan")
    return values

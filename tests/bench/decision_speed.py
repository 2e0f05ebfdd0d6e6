"""Times the commands that come after scoring, on simulated verdicts with 8 features, and then the
window on the same project.

usage: decision_speed.py [ITEMS...]
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "eval"))
from common import CLI, cli, simulate, write_verdicts

MAX_SHEETS = 2000


def prepare(folder, items):
    project = folder / "p.pairmark"
    rows = [f"{n},Text number {n}. {'Some words. ' * 100},{n % 3},{n % 7}" for n in range(items)]
    (folder / "in.csv").write_text("\n".join(["id,text,group,outcome", *rows]))
    book = [f",{n}," for n in range(items)]
    (folder / "book.csv").write_text("\n".join(["Student,ID,Essay (1)", *book]))
    names = ["overall", *(f"Feature {k}" for k in range(8))]
    write_verdicts(folder / "v.csv", *simulate(items, 9, 1, citation_bias=None), names)
    cli("import", project, folder / "in.csv")
    cli("import-verdicts", project, folder / "v.csv")
    cli("fit", project)
    return project


def main(sizes):
    for items in sizes:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            project = prepare(folder, items)
            commands = [
                ["freeze"],
                ["marks", "distribution", "80=20,60=50,40=30"],
                ["review", "judge", 0, 1, "A"],
                ["gradebook", folder / "book.csv", "-o", folder / "out.csv"],
                ["shortlist", "--top", items // 10, "--by", "group"],
                ["audit"],
                ["outcomes", "outcome"],
                ["report", "-o", folder / "class.pdf"],
                *([["feedback", "write", folder / "sheets"]] if items <= MAX_SHEETS else []),
                ["items", "erase", 5, "--yes"],
            ]
            print(f"{items} items:", end="")
            for command, *arguments in commands:
                start = time.perf_counter()
                cli(command, project, *arguments)
                print(f" {command} {time.perf_counter() - start:.2f} s,", end="", flush=True)
            print(flush=True)
            subprocess.run([Path(CLI).with_name("pairmark-stalls"), project], check=True)


if __name__ == "__main__":
    main([*map(int, sys.argv[1:])] or [200, 2000, 20000])

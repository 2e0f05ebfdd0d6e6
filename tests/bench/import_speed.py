"""Times import against pandoc and pdftotext, and checks that no word was changed.

usage: import_speed.py CLI ESSAYS.csv...

The tables need a full_text column. Their first 200 essays are written as DOCX with a running
header, and LibreOffice turns those into PDF. Needs
python-docx, LibreOffice, pandoc and pdftotext.
"""

import csv
import io
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import docx

COUNT = 200
REPEATS = 3


def paragraphs(text):
    return [" ".join(part.split()) for part in text.split("\n") if part.strip()]


def write_documents(essays, folder):
    for kind in ("docx", "pdf"):
        (folder / kind).mkdir()
    for number, essay in enumerate(essays):
        document = docx.Document()
        document.sections[0].header.paragraphs[0].text = "English 10, second term"
        for paragraph in paragraphs(essay):
            document.add_paragraph(paragraph).paragraph_format.line_spacing = 2
        document.save(folder / "docx" / f"{number}.docx")
    convert = ["soffice", "--headless", "--convert-to", "pdf", "--outdir", folder / "pdf"]
    subprocess.run([*convert, *(folder / "docx").iterdir()], check=True, capture_output=True)


def run(*commands):
    """Returns the seconds taken, and the peak memory in MB."""
    start, peak = time.perf_counter(), 0
    for command in commands:
        child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
        assert status == 0, command
        peak = max(peak, usage.ru_maxrss / 1000)
    return time.perf_counter() - start, peak


def time_import(cli, source, project):
    runs = []
    for _ in range(REPEATS):
        project.unlink(missing_ok=True)
        runs.append(run([cli, "import", project, source]))
    return min(runs)


def compare_documents(cli, essays, folder):
    peers = {"docx": ["pandoc", "-t", "plain"], "pdf": ["pdftotext"]}
    for kind, peer in peers.items():
        project = folder / f"{kind}.pairmark"
        ours, _ = time_import(cli, folder / kind, project)
        ending = ["-"] if kind == "pdf" else []
        theirs, _ = run(*([*peer, file, *ending] for file in (folder / kind).iterdir()))
        table = subprocess.check_output([cli, "export", project, "items"], text=True)
        pairs = [(essays[int(r["item"])], r["text"]) for r in csv.DictReader(io.StringIO(table))]
        words = sum(given.split() == read.split() for given, read in pairs)
        breaks = sum(paragraphs(given) == paragraphs(read) for given, read in pairs)
        print(f"{kind}: {ours:.2f} s, {peer[0]} {theirs:.2f} s, {theirs / ours:.1f}x;", end=" ")
        print(f"of {len(pairs)}, {words} have every word and {breaks} every paragraph too")


def compare_tables(cli, essays, folder):
    for rows in (10_000, 100_000):
        with (folder / "table.csv").open("w", newline="", encoding="utf-8") as file:
            writer = csv.writer(file)
            writer.writerow(["id", "name", "group", "text"])
            for row in range(rows):
                # Halves of two essays, so that the rows differ.
                one, other = essays[row % len(essays)], essays[row // len(essays) % len(essays)]
                text = f"{one[: len(one) // 2]} {row} {other[len(other) // 2 :]}"
                writer.writerow([row, "Sam Example", row % 7, text])
        seconds, peak = time_import(cli, folder / "table.csv", folder / "table.pairmark")
        size = (folder / "table.csv").stat().st_size / 1e6
        print(f"{rows} rows, {size:.0f} MB: {seconds:.1f} s, {peak:.0f} MB")


def main():
    cli, essays = sys.argv[1], []
    for path in sys.argv[2:]:
        with Path(path).open(encoding="utf-8") as file:
            essays += [row["full_text"] for row in csv.DictReader(file)]
    with tempfile.TemporaryDirectory() as name:
        write_documents(essays[:COUNT], Path(name))
        compare_documents(cli, essays, Path(name))
        compare_tables(cli, essays, Path(name))


if __name__ == "__main__":
    main()

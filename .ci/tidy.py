"""Runs clang-tidy on every unit of a configured build, except those that have passed before.

A pass is remembered under a digest of all that it depended on: the tool, its settings, the compile
command, and the contents of the file and of every header that it includes. Paths in the digest are
relative to the checkout, so a fresh clone starts with the results of the last one.

usage: tidy.py BUILD_DIR CACHE_DIR
"""

import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

TIDY = "clang-tidy-22"
SCANNER = "clang-scan-deps-22"
ROOT = Path(__file__).resolve().parent.parent


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


@cache
def digest_of(path: Path) -> str:
    return hashlib.sha256(path.read_bytes().replace(bytes(ROOT), b"")).hexdigest()


def read_includes(build: Path) -> dict[Path, list[Path]]:
    """For each source file, the files that a compiler reads: first itself, then its headers."""
    resolve = cache(lambda name: (build / name).resolve())
    # Generated sources do not exist before a build, and are not checked.
    scan = [SCANNER, "-compilation-database", str(build / "compile_commands.json")]
    rules = subprocess.run(scan, capture_output=True, text=True).stdout
    includes = {}
    for rule in rules.replace("\\\n", " ").splitlines():
        if files := [resolve(name) for name in shlex.split(rule)[1:]]:
            includes[files[0]] = files
    return includes


def settings_for(files: list[Path], build: Path) -> list[Path]:
    """The .clang-tidy files above a unit's first source, the nearest first."""
    own = [file for file in files if file.is_relative_to(ROOT) and not file.is_relative_to(build)]
    folders = [folder for file in own[:1] for folder in file.parents if folder.is_relative_to(ROOT)]
    return [path for folder in folders if (path := folder / ".clang-tidy").exists()]


def fingerprint(version: str, command: str, files: list[Path]) -> str:
    parts = [version, command.replace(str(ROOT), ""), *map(digest_of, files)]
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()


def check(build: Path, unit: Path, settings: Path, stamp: Path) -> bool:
    command = [TIDY, "--quiet", f"--config-file={settings}", "-p", str(build), str(unit)]
    result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode == 0:
        stamp.touch()
    else:
        print(result.stdout or result.stderr, flush=True)
    return result.returncode == 0


def main(build: Path, stamps: Path) -> int:
    stamps.mkdir(parents=True, exist_ok=True)
    version = output_of(TIDY, "--version")
    includes = read_includes(build)
    pending = []
    for entry in json.loads((build / "compile_commands.json").read_text()):
        unit = Path(entry["file"]).resolve()
        if unit.is_relative_to(build) and unit.parent.name != "Unity":
            continue
        # The scanner leaves out a unit with a missing header, which clang-tidy then names.
        files = includes.get(unit, [unit])
        settings = settings_for(files, build) or [ROOT / ".clang-tidy"]
        stamp = stamps / fingerprint(version, entry["command"], settings + files)
        if not stamp.exists():
            pending.append((unit, settings[0], stamp))
    print(f"clang-tidy: {len(pending)} units to check", flush=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passes = list(pool.map(lambda job: check(build, *job), pending))
    return 0 if all(passes) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), Path(sys.argv[2])))

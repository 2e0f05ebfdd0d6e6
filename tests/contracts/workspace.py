"""A scratch folder with none of the user's settings, and the command line to use in it."""

import os
import subprocess
import tempfile
import threading
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["PAIRMARK_BUILD"])
CLI = os.environ.get("PAIRMARK_TESTED_CLI", BUILD / "pairmark-cli")


class Workspace(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.environment = {
            "HOME": str(self.folder),
            "LC_ALL": "C.UTF-8",
            "PAIRMARK_API_KEY": "key",
            "QT_QPA_PLATFORM": "offscreen",
        }

    def serve(self, server):
        """Runs the server until the test ends, and returns its port."""
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        return server.server_address[1]

    def cli(self, *arguments, timeout=600):
        return subprocess.run(
            [CLI, *map(str, arguments)],
            cwd=self.folder,
            env=self.environment,
            capture_output=True,
            text=True,
            timeout=timeout,
        )

    def ok(self, *arguments):
        result = self.cli(*arguments)
        self.assertEqual(result.returncode, 0, f"{arguments}: {result.stderr}")
        return result.stdout

    def toy_model(self):
        """A model file, for a provider that has no embeddings."""
        self.environment["PAIRMARK_LLAMA"] = str(BUILD / "fake-llama-helper")
        (self.folder / "toy.gguf").write_text("GGUF toy")
        return "toy.gguf"

    def write_texts(self, name, numbers):
        """Each says how good it is, which is all that the stand-in judge reads."""
        rows = (f"t{n},A text about boats of quality {n} in all.,{n}\n" for n in numbers)
        (self.folder / name).write_text("id,text,grade\n" + "".join(rows))
        return name

"""Every kind of request, in every protocol, is one that the makers' own packages can express."""

import shutil
import sqlite3
from contextlib import closing

from answers import PROMPTS
from pydantic import ValidationError
from service import CHAT, Service, require
from workspace import ROOT, Workspace

NO_EMBEDDINGS = {"embed.v1"}
ONLY_IN_EARLIER_RELEASES = {"feedback.v1"}


class Packages(Workspace):
    def connect(self, provider, model, extensions=()):
        self.service = Service(extensions)
        self.addCleanup(lambda: self.assertEqual(self.service.faults[:1], []))
        self.endpoint = f"http://127.0.0.1:{self.serve(self.service)}/v1"
        server = ["--provider", provider, "--endpoint", self.endpoint, "--paid-account"]
        self.judge = [*server, "--model", model]
        self.ok("import", "p", self.write_texts("texts.csv", range(24)))

    def copy_released_project(self, name):
        """Its scale asks a question that no new one does. It is made out to be this judge's."""
        shutil.copy(ROOT / "tests/released/format-1/project.pairmark", self.folder / name)
        with closing(sqlite3.connect(self.folder / name)) as project, project:
            project.execute(
                "UPDATE judges SET kind = 'model', name = ? WHERE id = 1", self.judge[-1:]
            )

    def run_every_step(self, *delivery, embeds=True):
        embedder = ["--embedding-model", "e"] if embeds else []
        self.ok("test-judge", *self.judge)
        self.ok("run", "p", "--task", "Boats", *self.judge, *embedder, *delivery)
        self.ok("freeze", "p")
        self.ok("score", "p", self.write_texts("late.csv", [30]), *delivery)
        self.ok("feedback", "p", "draft", *delivery)
        scorer = ["--scorer", "s", "--scorer-endpoint", self.endpoint]
        if not embeds:
            scorer += ["--embedder", self.toy_model()]
        self.ok("traits", "p", "find", *scorer, "--count", 2, "--candidates", 4, *delivery)
        self.ok("traits", "p", "prefer", "grade", *delivery)

        self.ok("import", "plain", "texts.csv")
        plain = ["--plan", "plain", "--per-item", 2, "--thinking", "high"]
        self.ok("run", "plain", "--task", "Boats", *self.judge, *plain, *delivery)
        (self.folder / "job.txt").write_text("A builder of boats.")
        self.ok("job", "plain", "describe", "job.txt")
        self.ok("job", "plain", "propose", *delivery)
        self.ok("job", "plain", "require", "Licence", "Holds one.")
        self.ok("job", "plain", "approve")
        self.ok("run", "plain", *delivery)
        self.copy_released_project("old")
        self.ok("score", "old", "late.csv", *self.judge, "--ignore-drift", *delivery)

        unasked = set(PROMPTS.values()) - self.service.prompts - ONLY_IN_EARLIER_RELEASES
        self.assertEqual(unasked, set() if embeds else NO_EMBEDDINGS)
        self.assertEqual(self.service.stored, {}, "The provider still has these")

    def test_openai(self):
        self.connect("openai", "gpt-6-luna")
        self.run_every_step()

    def test_openai_batches(self):
        self.connect("openai", "gpt-6.1-sol")
        self.run_every_step("--batch")

    def test_anthropic(self):
        self.connect("anthropic", "claude-haiku-5-5")
        self.run_every_step(embeds=False)

    def test_anthropic_batches(self):
        self.connect("anthropic", "claude-sonnet-5-5")
        self.run_every_step("--batch", embeds=False)

    def test_ollama(self):
        self.connect("ollama", "qwen3", extensions=["truncate", "shift"])
        self.run_every_step()

    def test_the_others_who_speak_openais_protocol(self):
        for provider, extensions in {
            "azure": [],
            "gemini": [],
            "llama.cpp": ["chat_template_kwargs"],
            "lmstudio": [],
            "openai-compatible": [],
            "openrouter": ["provider", "plugins"],
            "vllm": ["chat_template_kwargs"],
        }.items():
            self.connect(provider, provider, extensions)
            self.ok("run", "p", "--task", "Boats", *self.judge)
            self.assertEqual(self.service.faults, [], provider)
            self.assertIn("ranking.v1", self.service.prompts)

    def test_the_check_itself_reaches_into_lists(self):
        for block in ({"type": "text"}, {"type": "text", "text": "a", "colour": "red"}):
            with self.assertRaises(ValidationError):
                require(CHAT, {"model": "m", "messages": [{"role": "user", "content": [block]}]})

"""pairmark-llama on the real libllama, with a model so small that it is made here."""

import json
import math
import subprocess
import unittest

import gguf
import numpy as np
from workspace import BUILD, Workspace

PROGRAM = BUILD / "pairmark-llama"
WIDTH = 32
SPECIALS = {
    "<unk>": gguf.TokenType.UNKNOWN,
    "<s>": gguf.TokenType.CONTROL,
    "</s>": gguf.TokenType.CONTROL,
}
TOKENS = SPECIALS | {f"<0x{byte:02X}>": gguf.TokenType.BYTE for byte in range(256)}


def write_model(path, output_scale, pools=False):
    """One random layer over single bytes. With no output weights, all are equally likely."""
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_block_count(1)
    writer.add_context_length(1024)
    writer.add_embedding_length(WIDTH)
    writer.add_feed_forward_length(WIDTH)
    writer.add_head_count(1)
    writer.add_layer_norm_rms_eps(1e-5)
    writer.add_tokenizer_model("llama")
    writer.add_token_list(list(TOKENS))
    writer.add_token_types(list(TOKENS.values()))
    writer.add_add_space_prefix(False)
    if pools:
        writer.add_pooling_type(gguf.PoolingType.MEAN)

    random = np.random.default_rng(1)
    tensors = {
        "token_embd": random.normal(0, 1, (len(TOKENS), WIDTH)),
        "output": random.normal(0, output_scale, (len(TOKENS), WIDTH)),
    }
    for name in ("output_norm", "blk.0.attn_norm", "blk.0.ffn_norm"):
        tensors[name] = np.ones(WIDTH)
    for name in ("attn_q", "attn_k", "attn_v", "attn_output", "ffn_gate", "ffn_up", "ffn_down"):
        tensors[f"blk.0.{name}"] = random.normal(0, 0.2, (WIDTH, WIDTH))
    for name, values in tensors.items():
        writer.add_tensor(f"{name}.weight", values.astype(np.float32))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


@unittest.skipUnless(PROGRAM.exists(), "packaging/get-llama has not been run")
class Llama(Workspace):
    def ask(self, *requests, output_scale=0.3, pools=False):
        write_model(self.folder / "model.gguf", output_scale, pools)
        lines = "".join(json.dumps(request) + "\n" for request in requests)
        command = [PROGRAM, self.folder / "model.gguf"]
        output = subprocess.run(command, input=lines, capture_output=True, text=True).stdout
        return [json.loads(line) for line in output.splitlines()]

    def test_a_model_that_knows_nothing_gives_each_byte_the_same_chance(self):
        text = "é</s>" * 100  # More than one batch, and a special token that must stay text.
        (score,) = self.ask({"prefix": "Once:", "text": text}, output_scale=0)
        self.assertEqual(score["tokens"], 600)
        self.assertAlmostEqual(score["log_probability"], -600 * math.log(len(TOKENS)), delta=0.01)

    def test_a_shared_prefix_saves_work_and_changes_no_score(self):
        request = {"prefix": "A-long-shared-beginning:", "text": "boats"}
        (alone,) = self.ask(request)
        other, after = self.ask(request | {"text": "coats"}, request)
        self.assertAlmostEqual(after["log_probability"], alone["log_probability"], delta=0.02)
        self.assertGreater(abs(other["log_probability"] - alone["log_probability"]), 0.1)
        self.assertLess(after["evaluated"], alone["evaluated"] / 3)

    def test_equal_lines_have_equal_embeddings(self):
        (reply,) = self.ask({"input": ["boats", "other", "boats"]}, pools=True)
        first, other, again = (entry["embedding"] for entry in reply["data"])
        self.assertEqual(len(first), WIDTH)
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)

    def test_what_cannot_be_done_is_named(self):
        self.assertIn("not an embedding model", self.ask({"input": ["boats"]})[0]["error"])
        too_long = {"prefix": "a", "text": "b" * 2000}
        self.assertIn("longer than the model's context", self.ask(too_long)[0]["error"])

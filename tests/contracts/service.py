"""A stand-in provider that knows the protocols only from their makers' own Python packages.

It holds each request to their typed parameters, and builds each reply from their types.
"""

import email
import json
import random
import traceback
from collections.abc import Iterator
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import anthropic.types as claude
import anthropic.types.messages as claude_batches
import ollama
import openai.types as gpt
import openai.types.chat as chat
from answers import answer, prompt_named_by
from ollama._types import ChatRequest
from pydantic import TypeAdapter

CHAT = chat.completion_create_params.CompletionCreateParamsNonStreaming
MESSAGE = claude.message_create_params.MessageCreateParamsNonStreaming
NOW = "2027-01-01T00:00:00Z"

adapter_for = cache(TypeAdapter)


def exhaust(value):
    """Pydantic checks what is typed as an iterable only when it is read."""
    if isinstance(value, dict | list | Iterator):
        for element in value.values() if isinstance(value, dict) else value:
            exhaust(element)


def require(parameters, body):
    exhaust(adapter_for(parameters).validate_python(body, extra="forbid"))


def text_of(content):
    texts = [content] if isinstance(content, str) else [block["text"] for block in content]
    assert all(texts), "An empty block of text is refused"
    return "".join(texts)


class Service(ThreadingHTTPServer):
    """`extensions` are the fields that a provider documents on top of the protocol."""

    request_queue_size = 128

    def __init__(self, extensions=(), aspects=3):
        super().__init__(("127.0.0.1", 0), Handler)
        self.extensions, self.aspects = extensions, aspects
        self.faults, self.prompts, self.schemas = [], set(), {}
        self.stored = {}  # Files and batches, until they are deleted.
        self.batches = {}
        self.last_prompt = None  # A run is stopped when it gets to this one.

    def judge(self, instructions, message, schema):
        prompt = prompt_named_by(instructions)
        self.prompts.add(prompt)
        self.schemas[json.dumps(schema)] = prompt
        if prompt == self.last_prompt:
            raise PermissionError
        return json.dumps(answer(instructions, text_of(message), self.aspects))

    def without_extensions(self, body):
        return {name: value for name, value in body.items() if name not in self.extensions}

    def chat(self, body):
        require(CHAT, self.without_extensions(body))
        system, user = (message["content"] for message in body["messages"])
        schema = body["response_format"].get("json_schema", {}).get("schema")
        message = {"role": "assistant", "content": self.judge(system, user, schema)}
        return chat.ChatCompletion(
            id="c",
            object="chat.completion",
            created=0,
            model=body["model"],
            choices=[{"index": 0, "finish_reason": "stop", "message": message}],
            usage={"prompt_tokens": 9000, "completion_tokens": 100, "total_tokens": 9100},
        )

    def message(self, body):
        require(MESSAGE, body)
        schema = body.get("output_config", {}).get("format", {}).get("schema")
        text = self.judge(body["system"], body["messages"][0]["content"], schema)
        return claude.Message(
            id="m",
            type="message",
            role="assistant",
            model=body["model"],
            content=[
                claude.ThinkingBlock(type="thinking", thinking="Hm.", signature="s"),
                claude.TextBlock(type="text", text=text),
            ],
            stop_reason="end_turn",
            usage=claude.Usage(input_tokens=9000, output_tokens=100),
        )

    def ollama_chat(self, body):
        ChatRequest.model_validate(self.without_extensions(body), extra="forbid")
        ollama.Options.model_validate(body["options"], extra="forbid")
        system, user = (message["content"] for message in body["messages"])
        message = ollama.Message(role="assistant", content=self.judge(system, user, None))
        return ollama.ChatResponse(
            message=message, done_reason="stop", prompt_eval_count=9000, eval_count=100
        )

    def embeddings(self, body):
        require(gpt.EmbeddingCreateParams, body)
        self.prompts.add("embed.v1")
        draws = map(random.Random, body["input"])
        data = [
            {"object": "embedding", "index": n, "embedding": [draw.gauss() for _ in range(32)]}
            for n, draw in enumerate(draws)
        ]
        usage = {"prompt_tokens": 9, "total_tokens": 9}
        return gpt.CreateEmbeddingResponse(object="list", model="e", data=data, usage=usage)

    def completion(self, body):
        require(gpt.completion_create_params.CompletionCreateParamsNonStreaming, body)
        self.prompts.add("describe.v1")
        text = body["prompt"]
        logprobs = {"tokens": list(text), "token_logprobs": [-100 / len(text)] * len(text)}
        choice = {"index": 0, "finish_reason": "length", "text": text, "logprobs": logprobs}
        return gpt.Completion(
            id="c", object="text_completion", created=0, model="s", choices=[choice]
        )

    def keep(self, contents):
        name = f"id-{random.getrandbits(64)}"
        self.stored[name] = contents
        return name

    def upload(self, form):
        body = {}
        for part in form.get_payload():
            name, _, key = part.get_param("name", header="content-disposition").partition("[")
            value = part.get_payload(decode=True)
            if key:
                body.setdefault(name, {})[key.rstrip("]")] = value.decode()
            else:
                body[name] = value if name == "file" else value.decode()
        require(gpt.file_create_params.ExpiresAfter, body["expires_after"])
        assert set(body) <= set(gpt.FileCreateParams.__annotations__)
        return gpt.FileObject(
            id=self.keep(body["file"].decode()),
            object="file",
            bytes=0,
            created_at=0,
            filename="requests.jsonl",
            purpose=body["purpose"],
            status="processed",
        )

    def batch(self, body):
        require(gpt.BatchCreateParams, body)
        results = ""
        for line in map(json.loads, self.stored[body["input_file_id"]].splitlines()):
            response = {"status_code": 200, "body": self.chat(line["body"]).model_dump()}
            results += json.dumps({"custom_id": line["custom_id"], "response": response}) + "\n"
        name = self.keep(results)
        self.batches[name] = gpt.Batch(
            id=name, object="batch", created_at=0, status="completed", output_file_id=name, **body
        )
        return self.batches[name]

    def message_batch(self, body):
        require(claude_batches.BatchCreateParams, body)
        results = (
            claude_batches.MessageBatchIndividualResponse(
                custom_id=request["custom_id"],
                result={"type": "succeeded", "message": self.message(request["params"])},
            )
            for request in body["requests"]
        )
        name = self.keep("\n".join(result.model_dump_json() for result in results))
        counts = dict.fromkeys(["canceled", "errored", "expired", "processing"], 0)
        self.batches[name] = claude_batches.MessageBatch(
            id=name,
            type="message_batch",
            created_at=NOW,
            expires_at=NOW,
            processing_status="ended",
            request_counts=counts | {"succeeded": len(body["requests"])},
            results_url=f"/v1/messages/batches/{name}/results",
        )
        return self.batches[name]


class Handler(BaseHTTPRequestHandler):
    def reply(self, status, body):
        data = (body if isinstance(body, str) else body.model_dump_json()).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def do_POST(self):
        service, data = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        routes = {
            "/api/chat": service.ollama_chat,
            "/v1/batches": service.batch,
            "/v1/chat/completions": service.chat,
            "/v1/completions": service.completion,
            "/v1/embeddings": service.embeddings,
            "/v1/messages": service.message,
            "/v1/messages/batches": service.message_batch,
        }
        try:
            if self.path == "/v1/files":
                head = f"Content-Type: {self.headers['Content-Type']}\n\n".encode()
                self.reply(200, service.upload(email.message_from_bytes(head + data)))
            else:
                self.reply(200, routes[self.path](json.loads(data)))
        except PermissionError:
            self.reply(401, "{}")
        except Exception:
            service.faults.append(traceback.format_exc())
            self.reply(401, "{}")  # It ends the run at once.

    def do_GET(self):
        *_, name, last = self.path.split("/")
        if last in ("content", "results"):
            self.reply(200, self.server.stored[name])
        elif last in self.server.batches:
            self.reply(200, self.server.batches[last])
        else:
            self.reply(404, "{}")

    def do_DELETE(self):
        found = self.server.stored.pop(self.path.split("/")[-1], None)
        self.reply(404 if found is None else 200, "{}")

    def log_message(self, *_):
        pass

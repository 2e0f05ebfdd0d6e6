"""The network of a school or an office. Only loopback servers are ever contacted."""

import base64
import contextlib
import socket
import ssl
import subprocess
from socketserver import StreamRequestHandler, TCPServer

from workspace import Workspace

PATIENCE = 30  # Against a hang. Retrying for long is caught by counting the connections.


class Proxy(StreamRequestHandler):
    """It wants a password, and then still blocks the site."""

    def handle(self):
        head = b"".join(iter(lambda: self.rfile.readline().rstrip(b"\r\n"), b""))
        self.server.seen.append(head)
        is_known = base64.b64encode(b"ann:secret") in head
        lines = [
            b"HTTP/1.1 " + (b"403 Forbidden" if is_known else b"407 Authentication Required"),
            b'Proxy-Authenticate: Basic realm="school"',
            b"Connection: close",
            b"Content-Length: 0",
        ]
        self.wfile.write(b"\r\n".join([*lines, b"", b""]))


class Impostor(StreamRequestHandler):
    def handle(self):
        self.server.seen.append(self.request.recv(4096, socket.MSG_PEEK))
        with (
            contextlib.suppress(OSError),
            self.server.tls.wrap_socket(self.request, server_side=True) as secured,
        ):
            self.server.received += secured.recv(4096)


class Network(Workspace):
    def start(self, handler):
        self.server = TCPServer(("127.0.0.1", 0), handler)
        self.server.seen, self.server.received = [], b""
        self.ok("import", "p", self.write_texts("texts.csv", range(8)))
        return self.serve(self.server)

    def complaint_about(self, endpoint):
        judge = ["--endpoint", endpoint, "--model", "m", "--concurrency", 1]
        result = self.cli("compare", "p", "--task", "Boats", *judge, timeout=PATIENCE)
        self.assertEqual(result.returncode, 1)
        self.assertLessEqual(len(self.server.seen), 4)
        return result.stderr.splitlines()[-1]

    def start_impostor(self):
        port = self.start(Impostor)
        pem = self.folder / "impostor.pem"
        key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", pem]
        command = ["openssl", "req", "-x509", *key, "-subj", "/CN=localhost", "-out", pem]
        subprocess.run(command, check=True, capture_output=True)
        self.server.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.server.tls.load_cert_chain(pem)
        return f"https://localhost:{port}/v1"

    def test_a_proxy_that_wants_a_password_is_named(self):
        self.environment["https_proxy"] = f"http://127.0.0.1:{self.start(Proxy)}"
        self.assertIn("proxy wants a user name", self.complaint_about("https://judge.invalid/v1"))

    def test_a_proxy_gets_the_password_and_its_refusal_is_named(self):
        self.environment["https_proxy"] = f"http://ann:secret@127.0.0.1:{self.start(Proxy)}"
        complaint = self.complaint_about("https://judge.invalid/v1")
        self.assertRegex(complaint, "cannot reach .*[Pp]roxy")
        self.assertNotIn("secret", complaint)
        self.assertIn(base64.b64encode(b"ann:secret"), self.server.seen[-1])

    def test_an_untrusted_certificate_is_named_and_gets_nothing(self):
        self.assertRegex(self.complaint_about(self.start_impostor()), "certificate .* not trusted")
        self.assertEqual(self.server.received, b"")

    def test_http2_is_not_offered_so_no_goaway_can_strand_a_request(self):
        self.complaint_about(self.start_impostor())
        self.assertNotIn(b"\x02h2\x08http/1.1", self.server.seen[0])

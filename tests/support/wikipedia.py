"""A stand-in for Wikipedia's `opensearch` action, on loopback."""

import gzip
import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

ARTICLES = {
    "sherlock": ("Sherlock Holmes", "https://wiki.example/Sherlock_Holmes"),
    "tom & jerry?": ("Tom and Jerry", "https://wiki.example/Tom_and_Jerry"),
    "script": ("Script", "javascript:alert(1)"),
    "huge": ("Huge" * 10_000, "https://wiki.example/Huge"),
}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        address = urlsplit(self.path)
        query = dict(parse_qsl(address.query))
        self.server.asked.append((address.path, query, self.headers))
        search = query["search"].lower()
        if "gzip" not in self.headers["Accept-Encoding"]:
            self.send_error(403)
            return
        if search == "slow":
            self.server.closing.wait()
        found = [ARTICLES[search]] if search in ARTICLES else []
        answer = [search, [title for title, _ in found], [""] * len(found), [link for _, link in found]]
        odd_bodies = {"garbled": "<html>", "error": '{"error": {"code": "internal_api_error"}}'}
        with suppress(ConnectionError):
            self.send_response({"down": 503, "busy": 429}.get(search, 200))
            if search == "busy":
                self.send_header("Retry-After", "3")
            self.send_header("Content-Encoding", "gzip")
            self.end_headers()
            self.wfile.write(gzip.compress(odd_bodies.get(search, json.dumps(answer)).encode()))

    def log_message(self, *_):
        """Keeps the tests' output quiet."""


@contextmanager
def stand_in_wikipedia():
    """Its `url` is for PARLOUR_WIKIPEDIA_URL, and `asked` holds each request's path, query and headers."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url = f"http://127.0.0.1:{server.server_port}/{{language}}/api.php"
        server.asked = []
        server.closing = threading.Event()
        threading.Thread(target=server.serve_forever, args=(0.05,)).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()

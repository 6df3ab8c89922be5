"""A database that can suspend once nobody is connected, as those that are billed by the second do."""

import select
import socket
import threading
import time
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer

from psycopg.conninfo import conninfo_to_dict, make_conninfo


class SuspendingDatabase(ThreadingTCPServer):
    """After `suspend`, connections are accepted, but unanswered until `seconds` after the first of them."""

    daemon_threads = True

    def __init__(self, database_url, seconds):
        super().__init__(("127.0.0.1", 0), Relay)
        real = conninfo_to_dict(database_url)
        self.path = f"{real['host']}/.s.PGSQL.{real['port']}"
        self.url = make_conninfo(database_url, host="127.0.0.1", port=self.server_address[1])
        self.seconds = seconds
        self.wakes_at = 0
        self.links = set()
        self.accepted = 0

    def suspend(self):
        assert not self.links
        self.wakes_at = None


class Relay(BaseRequestHandler):
    def handle(self):
        database = self.server
        database.accepted += 1
        database.links.add(self)
        if database.wakes_at is None:
            database.wakes_at = time.monotonic() + database.seconds
        time.sleep(max(0, database.wakes_at - time.monotonic()))
        self.request.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with suppress(OSError), socket.socket(socket.AF_UNIX) as real:
            real.connect(database.path)
            other = {real: self.request, self.request: real}
            while data := (source := select.select(list(other), [], [])[0][0]).recv(2**16):
                other[source].sendall(data)
        database.links.discard(self)


@contextmanager
def suspending(database_url, seconds):
    with SuspendingDatabase(database_url, seconds) as database:
        threading.Thread(target=database.serve_forever, daemon=True).start()
        try:
            yield database
        finally:
            database.shutdown()

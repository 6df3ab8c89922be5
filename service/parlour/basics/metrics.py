"""What a worker counts. Each keeps its numbers in a file of the supervisor's folder, and /metrics adds them up.

Nothing here is touched once a delivery: ink is counted once a batch.
"""

import os
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager

from prometheus_client import REGISTRY, CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector, mark_process_dead
from prometheus_client.registry import Collector

READY_WORKERS = Gauge("parlour_ready_workers", "Workers that are ready.", multiprocess_mode="livesum")
SOCKETS = Gauge("parlour_sockets", "Open sockets.", multiprocess_mode="livesum")
CLOSED_SOCKETS = Counter("parlour_closed_sockets", "Sockets that the server closed.", ["reason"])
RESPONSES = Counter("parlour_http_responses", "HTTP answers.", ["status"])
INK_CHUNKS = Counter("parlour_ink_chunks", "Chunks of ink stored.")
CALL_SECONDS = Histogram(
    "parlour_call_seconds",
    "How long calls to the database took, with the wait for a connection.",
    ["function"],
    buckets=(0.002, 0.01, 0.05, 0.25, 1, 5),
)
CENSUS = {
    "rooms": "Rooms stored.",
    "live_rooms": "Rooms that someone is connected to.",
    "failing_rooms": "Rooms whose last deadline could not be applied.",
    "workers": "Workers that hold a lease, on all servers.",
    "last_sweep_timestamp_seconds": "When retention last finished.",
}


class Census(Collector):
    """The database's own figures, which are the same at every server."""

    def __init__(self, figures: Mapping[str, float]) -> None:
        self._figures = figures

    def collect(self) -> Iterator[GaugeMetricFamily]:
        for name, value in self._figures.items():
            yield GaugeMetricFamily(f"parlour_database_{name}", CENSUS[name], value)


def time_call(function: str) -> AbstractContextManager[object]:
    return CALL_SECONDS.labels(function).time()


def forget_worker(pid: int | None) -> None:
    """Its gauges go, and its counts stay."""
    mark_process_dead(pid)  # type: ignore[no-untyped-call]


def exposition(census: Mapping[str, float]) -> bytes:
    """Under another ASGI server there is no supervisor's folder, and a worker gives its own numbers."""
    registry = CollectorRegistry()
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    else:
        registry.register(REGISTRY)
    registry.register(Census(census))
    return generate_latest(registry)

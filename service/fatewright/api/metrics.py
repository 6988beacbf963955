"""Prometheus metrics. Several workers write to a shared folder, and any of them reports the sum."""

import os
from functools import cache

from prometheus_client import REGISTRY, CollectorRegistry, Gauge, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"

_REQUESTS = Histogram(
    "fatewright_request_seconds",
    "Time until a reply begins, by operation and status.",
    ["operation", "status"],
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2.5),
)
LISTENERS = Gauge("fatewright_listeners", "Open event streams and long polls.", multiprocess_mode="livesum")


@cache
def requests_of(operation: str, status: int) -> Histogram:
    return _REQUESTS.labels(operation, status)


def report() -> bytes:
    if SHARED_FOLDER not in os.environ:
        return generate_latest(REGISTRY)
    registry = CollectorRegistry()
    MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)

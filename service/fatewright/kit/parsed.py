"""Parts already parsed, shared between commands and sessions by their bytes."""

import threading
from typing import Any

from fatewright.kit.model import Model

# Parsed, they take about ten times as much.
MAX_BYTES = 1280 * 1024


class Parsed:
    def __init__(self) -> None:
        self._kinds: dict[type[Model], dict[bytes, Any]] = {}
        self._sizes: dict[type[Model], int] = {}
        self._total = 0
        # Heavy queries read from threads.
        self._lock = threading.Lock()

    def get(self, model: type[Model], raw: bytes) -> Any:
        if (kind := self._kinds.get(model)) and (known := kind.get(raw)) is not None:
            return known
        value = model.model_validate_json(raw)
        with self._lock:
            if self._kinds.setdefault(model, {}).setdefault(raw, value) is value:
                self._count(model, len(raw))
            while self._total > MAX_BYTES:
                # From the kind that takes the most, so that many sheets do not push out the small parts.
                largest = max(self._sizes, key=self._sizes.__getitem__)
                oldest = next(iter(self._kinds[largest]))
                del self._kinds[largest][oldest]
                self._count(largest, -len(oldest))
        return value

    def _count(self, model: type[Model], size: int) -> None:
        self._sizes[model] = self._sizes.get(model, 0) + size
        self._total += size

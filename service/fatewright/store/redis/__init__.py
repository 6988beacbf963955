"""Sessions in Redis 7 or later, standalone or as a cluster."""

from fatewright.store.redis.store import RedisStore

__all__ = ["RedisStore"]

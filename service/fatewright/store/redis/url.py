"""What a Redis store URL says."""

import re
import ssl
from typing import NamedTuple
from urllib.parse import unquote

DEFAULT_PORT = 6379
_HOST = re.compile(r"(?:\[([0-9a-fA-F:.]+)\]|([\w-]{1,63}(?:\.[\w-]{1,63})*\.?))(?::([0-9]{1,5}))?")
# Named as in redis-py, so that a URL from a hosting provider works as it is.
_TLS_OPTIONS = ("ssl_ca_certs", "ssl_certfile", "ssl_keyfile", "ssl_check_hostname", "ssl_cert_reqs")

Command = tuple[str | bytes | int, ...]


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


class RedisUrl(NamedTuple):
    # Without the password.
    description: str
    seeds: list[Address]
    cluster: bool
    tls: ssl.SSLContext | None
    # What each new connection sends first.
    greeting: list[Command]


def parse_url(url: str) -> RedisUrl:
    """No error quotes the URL, since a mistyped one can have its password anywhere."""
    scheme, _, rest = url.partition("://")
    scheme = scheme.lower()
    login, _, rest = rest.rpartition("@")
    rest, _, query = rest.partition("?")
    hosts, _, path = rest.partition("/")
    pairs = (option.partition("=") for option in query.split("&") if option)
    options = {name: unquote(value) for name, _, value in pairs}
    cluster, secure = scheme.endswith("+cluster"), scheme.startswith("rediss")
    seeds = [_address(host.strip()) for host in (hosts or "localhost").split(",")]
    database = options.pop("db", path.strip("/")) or "0"
    if len(seeds) > 1 and not cluster:
        raise ValueError("only a redis+cluster:// or rediss+cluster:// store URL takes several hosts")
    if not database.isdecimal() or (cluster and int(database)):
        raise ValueError("the store URL's database must be a number, and 0 in a cluster")
    if options.keys() - (_TLS_OPTIONS if secure else ()):
        raise ValueError(f"a store URL's options are db and, with rediss, {', '.join(_TLS_OPTIONS)}")
    greeting: list[Command] = []
    if login:
        user, password = login.split(":", 1) if ":" in login else ("", login)
        greeting.append(("AUTH", unquote(user), unquote(password)) if user else ("AUTH", unquote(password)))
    greeting.append(("SELECT", int(database)) if int(database) else ("PING",))
    description = f"{scheme}://{','.join(map(str, seeds))}{f'/{database}' if int(database) else ''}"
    return RedisUrl(description, seeds, cluster, _tls(options) if secure else None, greeting)


def _address(text: str) -> Address:
    found = _HOST.fullmatch(text)
    if not found or not 0 < (port := int(found[3] or DEFAULT_PORT)) < 65536:
        raise ValueError("each host in the store URL must be NAME, NAME:PORT or [IPV6]:PORT")
    return Address(found[1] or found[2], port)


def _tls(options: dict[str, str]) -> ssl.SSLContext:
    try:
        context = ssl.create_default_context(cafile=options.get("ssl_ca_certs"))
        if "ssl_certfile" in options:
            context.load_cert_chain(options["ssl_certfile"], options.get("ssl_keyfile"))
    except OSError as error:
        raise ValueError(f"cannot read the store URL's certificate or key files: {error}") from error
    if options.get("ssl_check_hostname", "").lower() in ("false", "no", "0"):
        context.check_hostname = False
    if options.get("ssl_cert_reqs", "").lower() in ("none", "cert_none"):
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context

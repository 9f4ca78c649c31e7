"""The address of Redis, checked and safe to show."""

from dataclasses import dataclass
from urllib.parse import parse_qs, urlsplit

from lab2048.engine.errors import InputError

_FORM = "Use redis://:password@host:6379/0, with any / ? # or @ in the password percent-encoded."
_TLS_OPTIONS = {
    "ssl_ca_certs",
    "ssl_cert_reqs",
    "ssl_certfile",
    "ssl_check_hostname",
    "ssl_keyfile",
}


@dataclass(frozen=True, repr=False)
class BrokerUrl:
    """Its text never holds the password. `secret` does."""

    secret: str

    @classmethod
    def parse(cls, text: str) -> "BrokerUrl":
        """No error repeats the text, since a mistyped URL may hold its password anywhere."""
        text = text.strip()
        if not text.startswith(("redis://", "rediss://")):
            raise InputError(f"the broker URL must begin with redis:// or rediss://. {_FORM}")
        try:
            parts = urlsplit(text)
            number = parts.path.strip("/") or "0"
            is_whole = parts.hostname and parts.port != 0 and number.isdigit()
        except ValueError:
            is_whole = False
        if not is_whole or text.count("@") != parts.netloc.count("@") or text.count("@") > 1:
            raise InputError(f"the broker URL is malformed. {_FORM}")
        if parse_qs(parts.query).keys() - (_TLS_OPTIONS if parts.scheme == "rediss" else ()):
            known = ", ".join(sorted(_TLS_OPTIONS))
            raise InputError(f"the broker URL has an unknown option. Only rediss:// takes {known}.")
        # Celery would not check the server's certificate unless told to.
        if parts.scheme == "rediss" and "ssl_cert_reqs" not in parse_qs(parts.query):
            text += f"{'&' if parts.query else '?'}ssl_cert_reqs=required"
        return cls(text)

    def __str__(self) -> str:
        parts = urlsplit(self.secret)
        user = f"{parts.username if parts.password else ''}:***@" if "@" in parts.netloc else ""
        return f"{parts.scheme}://{user}{parts.netloc.rpartition('@')[2]}{parts.path}"

    __repr__ = __str__

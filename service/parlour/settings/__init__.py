"""The operator's settings, all read from the environment."""

import logging
import os
import re
from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from urllib.parse import urlsplit

import platformdirs
from environs import Env, EnvError
from marshmallow import ValidationError
from marshmallow.validate import URL, Range, Regexp

from parlour.basics.errors import OperatorError
from parlour.database.urls import check_url

# Limits that the rules apply. `parlour serve` writes them to the database; PARLOUR_<NAME> changes one.
RULE_LIMITS = {
    "max_players": 15,
    "max_spectators": 15,
    "max_screens": 5,
    "grace_seconds": 120,
    "max_line_length": 300,
    "max_ink_bytes": 2**20,
    "max_room_bytes": 256 * 2**20,
    "keep_completed_seconds": 48 * 3600,
    "keep_abandoned_seconds": 24 * 3600,
    "idle_seconds": 2 * 3600,
}
CONNECTIONS_PER_ADDRESS = 4096
WIKIPEDIA = "https://{language}.wikipedia.org/w/api.php"
WEB_ADDRESS_OR_EMPTY = Regexp(r"(https?://\S+)?$", error="Must be an http or https address, or empty.")
CONTACT = re.compile(r"https?://[^\s()]+|[\w.+-]+@[\w.-]+")
POSITIVE = Range(1, 2**31 - 1)
WEB_ADDRESS = URL(require_tld=False, schemes={"http", "https"})


@dataclass(frozen=True)
class Settings:
    database_url: str | None = field(repr=False)
    listen_url: str | None = field(repr=False)
    metrics_token: str | None = field(repr=False)
    data_dir: Path
    pool_size: int
    public_url: str | None
    allowed_origins: tuple[str, ...]
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...]
    root_path: str
    log_level: int
    rule_limits: dict[str, int]
    rooms_per_minute: int
    joins_per_minute: int
    unknown_codes_per_minute: int
    lookups_per_minute: int
    wikipedia_url: str
    chat_burst: int
    chat_per_second: int
    max_message_bytes: int
    max_upload_bytes: int
    max_unread_bytes: int
    older_clients: bool
    contact: str | None = None
    connections_per_address: int = CONNECTIONS_PER_ADDRESS
    site_name: str | None = None
    privacy_url: str | None = None
    room_password: str | None = field(default=None, repr=False)
    free_names: bool = False


def read_settings() -> Settings:
    try:
        return parse_settings(Env())
    except EnvError as error:
        # environs gives its reasons as a Python list.
        complaint = re.sub(r"\[.(.*?)\.?.\]$", r"\1", str(error))
        raise OperatorError(f"{complaint}. Correct it or unset it.") from None


def parse_settings(env: Env) -> Settings:
    def number(name: str, default: int) -> int:
        variable = f"PARLOUR_{name.upper()}"
        return env.int(variable, validate=POSITIVE) if text(variable) else default

    def switch(name: str, *, default: bool) -> bool:
        variable = f"PARLOUR_{name.upper()}"
        return env.bool(variable) if text(variable) else default

    room_password = text("PARLOUR_ROOM_PASSWORD")
    if privacy_url := text("PARLOUR_PRIVACY_URL"):
        check_web_address("PARLOUR_PRIVACY_URL", privacy_url)
    public_url = text("PARLOUR_PUBLIC_URL")
    if public_url:
        check_web_address("PARLOUR_PUBLIC_URL", public_url)
    allowed_origins = items("PARLOUR_ALLOWED_ORIGINS")
    for origin in allowed_origins:
        check_web_address("PARLOUR_ALLOWED_ORIGINS", origin)
    return Settings(
        database_url=database_url("DATABASE_URL"),
        listen_url=database_url("PARLOUR_LISTEN_URL"),
        metrics_token=text("PARLOUR_METRICS_TOKEN"),
        data_dir=Path(text("PARLOUR_DATA_DIR") or platformdirs.user_data_path("parlour")).expanduser(),
        pool_size=number("pool_size", 4),
        public_url=public_url,
        allowed_origins=allowed_origins,
        trusted_proxies=tuple(map(proxy_network, items("PARLOUR_TRUSTED_PROXIES"))),
        root_path=root_path(text("PARLOUR_ROOT_PATH") or urlsplit(public_url or "").path),
        log_level=env.log_level("PARLOUR_LOG_LEVEL") if text("PARLOUR_LOG_LEVEL") else logging.INFO,
        rule_limits={
            **{name: number(name, default) for name, default in RULE_LIMITS.items()},
            "public_rooms": int(switch("public_rooms", default=True)),
        },
        rooms_per_minute=number("rooms_per_minute", 20),
        joins_per_minute=number("joins_per_minute", 300),
        unknown_codes_per_minute=number("unknown_codes_per_minute", 30),
        lookups_per_minute=number("lookups_per_minute", 60),
        wikipedia_url=env.str("PARLOUR_WIKIPEDIA_URL", WIKIPEDIA, validate=WEB_ADDRESS_OR_EMPTY),
        connections_per_address=number("connections_per_address", CONNECTIONS_PER_ADDRESS),
        chat_burst=number("chat_burst", 10),
        chat_per_second=number("chat_per_second", 4),
        max_message_bytes=number("max_message_bytes", 256 * 2**10),
        max_upload_bytes=number("max_upload_bytes", 2**20),
        max_unread_bytes=number("max_unread_bytes", 2**20),
        # Their protocols make rooms and cannot carry a password.
        older_clients=switch("older_clients", default=not room_password),
        contact=contact(),
        site_name=text("PARLOUR_SITE_NAME"),
        privacy_url=privacy_url,
        room_password=room_password,
        free_names=switch("free_names", default=False),
    )


def text(variable: str) -> str | None:
    """Compose and env files leave a variable empty, which is the same as unset."""
    return os.environ.get(variable, "").strip() or None


def items(variable: str) -> tuple[str, ...]:
    return tuple((text(variable) or "").replace(",", " ").split())


def database_url(variable: str) -> str | None:
    if url := text(variable):
        check_url(variable, url)
    return url


def contact() -> str | None:
    """It goes into a header's comment, and into a link."""
    given = (text("PARLOUR_CONTACT") or "").removeprefix("mailto:")
    if given and not (CONTACT.fullmatch(given) and given.isascii()):
        raise OperatorError("PARLOUR_CONTACT takes an e-mail address, or a whole web address, in ASCII.")
    return given or None


def check_web_address(variable: str, address: str) -> None:
    try:
        WEB_ADDRESS(address)
    except ValidationError:
        raise OperatorError(f"{variable} takes whole addresses, such as https://games.example.org.") from None


def proxy_network(entry: str) -> IPv4Network | IPv6Network:
    try:
        return ip_network(entry, strict=False)
    except ValueError:
        raise OperatorError(
            f"PARLOUR_TRUSTED_PROXIES takes IP addresses and ranges, such as 127.0.0.1,10.0.0.0/8. Correct {entry!r}."
        ) from None


def root_path(given: str) -> str:
    path = "".join(f"/{segment}" for segment in given.split("/") if segment)
    if not re.fullmatch(r"(/[\w~-][\w.~-]*)*", path, re.ASCII):
        raise OperatorError(
            "PARLOUR_ROOT_PATH, or the path of PARLOUR_PUBLIC_URL, must be a plain path such as /games."
        )
    return path

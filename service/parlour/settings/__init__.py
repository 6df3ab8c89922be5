"""The operator's settings, all read from the environment."""

import logging
import re
from dataclasses import dataclass, field, replace
from ipaddress import IPv4Network, IPv6Network
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

import platformdirs
from environs import Env, EnvError
from marshmallow.validate import Range, Regexp

from parlour.basics.errors import OperatorError
from parlour.settings.values import (
    check_web_address,
    contact,
    database_url,
    items,
    proxy_network,
    root_path,
    sites,
    text,
)

# The defaults of what the rules apply. They are kept in the database, and only a start that states one changes it.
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
    "public_rooms": 1,
}
CONNECTIONS_PER_ADDRESS = 4096
WIKIPEDIA = "https://{language}.wikipedia.org/w/api.php"
WEB_ADDRESS_OR_EMPTY = Regexp(r"(https?://\S+)?$", error="Must be an http or https address, or empty.")
POSITIVE = Range(1, 2**31 - 1)


@dataclass(frozen=True)
class Settings:
    database_url: str | None = field(repr=False)
    listen_url: str | None = field(repr=False)
    metrics_token: str | None = field(repr=False)
    data_dir: Path
    pool_size: int
    sleep_seconds: int
    public_url: str | None
    # With --lan, the address that the host was told to open.
    own_url: str | None
    allowed_origins: tuple[str, ...]
    frame_ancestors: tuple[str, ...]
    share_command: str | None
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...]
    root_path: str
    log_level: int
    # Only those that were stated.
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
    # False for one shared evening, whatever the stored rule says.
    shows_public_rooms: bool = True

    def with_limits(self, **limits: int | None) -> Self:
        given = {name: value for name, value in limits.items() if value}
        return replace(self, rule_limits=self.rule_limits | given)


def variable_of(name: str) -> str:
    return f"PARLOUR_{name.upper()}"


def read_settings(*, is_shared: bool = False) -> Settings:
    """A shared server is open to the world for an evening, so by default strangers can only join its rooms."""
    try:
        return parse_settings(Env(), is_shared=is_shared)
    except EnvError as error:
        # environs gives its reasons as a Python list.
        complaint = re.sub(r"\[.(.*?)\.?.\]$", r"\1", str(error))
        raise OperatorError(f"{complaint}. Correct it or unset it.") from None


def parse_settings(env: Env, *, is_shared: bool) -> Settings:
    def number(name: str, default: int) -> int:
        variable = variable_of(name)
        return env.int(variable, validate=POSITIVE) if text(variable) else default

    def switch(name: str, *, default: bool) -> bool:
        variable = variable_of(name)
        return env.bool(variable) if text(variable) else default

    stated_rules = {}
    for name, default in RULE_LIMITS.items():
        if text(variable_of(name)):
            stated_rules[name] = int(switch(name, default=True)) if name == "public_rooms" else number(name, default)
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
        sleep_seconds=number("sleep_seconds", 60),
        public_url=public_url,
        own_url=None,
        allowed_origins=allowed_origins,
        frame_ancestors=sites("PARLOUR_FRAME_ANCESTORS"),
        share_command=text("PARLOUR_SHARE_COMMAND"),
        trusted_proxies=tuple(map(proxy_network, items("PARLOUR_TRUSTED_PROXIES"))),
        root_path=root_path(text("PARLOUR_ROOT_PATH") or urlsplit(public_url or "").path),
        log_level=env.log_level("PARLOUR_LOG_LEVEL") if text("PARLOUR_LOG_LEVEL") else logging.INFO,
        rule_limits=stated_rules,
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
        older_clients=switch("older_clients", default=not (room_password or is_shared)),
        contact=contact(),
        site_name=text("PARLOUR_SITE_NAME"),
        privacy_url=privacy_url,
        room_password=room_password,
        free_names=switch("free_names", default=False),
        shows_public_rooms=not is_shared or "public_rooms" in stated_rules,
    )

"""Reads one variable, or says what is wrong with it."""

import os
import re
from ipaddress import IPv4Network, IPv6Network, ip_network

from marshmallow import ValidationError
from marshmallow.validate import URL

from parlour.basics.errors import OperatorError
from parlour.database.urls import check_url

CONTACT = re.compile(r"https?://[^\s()]+|[\w.+-]+@[\w.-]+")
WEB_ADDRESS = URL(require_tld=False, schemes={"http", "https"})
SITE = re.compile(r"https?://(\*\.)?[\w.-]+(:\d+)?", re.ASCII)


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


def sites(variable: str) -> tuple[str, ...]:
    """They go into a header."""
    given = tuple(site.removesuffix("/") for site in items(variable))
    if not all(map(SITE.fullmatch, given)):
        raise OperatorError(
            f"{variable} takes sites with no path, such as https://example.org or https://*.example.org."
        )
    return given

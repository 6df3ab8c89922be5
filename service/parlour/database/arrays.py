"""Arrays as PostgreSQL reads them, written faster than the driver writes them."""

from collections.abc import Iterable


def number_array(numbers: Iterable[int]) -> str:
    return f"{{{','.join(map(str, numbers))}}}"


def bytea_array(items: Iterable[bytes]) -> str:
    """There must be at least one."""
    return r"{\\x" + r",\\x".join(map(bytes.hex, items)) + "}"

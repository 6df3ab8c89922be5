"""Serving behind a tunnel or Caddy: what the workers are told, and what the person at the terminal is."""

import secrets
from dataclasses import replace
from ipaddress import ip_network

import click
import segno

from parlour.server.addresses import reachable_host
from parlour.server.child import Job
from parlour.server.front.program import Front, Program
from parlour.settings import Settings


def show_address(words: str, settings: Settings) -> None:
    segno.make(str(settings.public_url), micro=False).terminal(compact=True)
    click.echo(f"{words} {settings.public_url}")


class Publisher:
    """Given `makers_url`, it makes up a room password, and prints a link there that carries it."""

    def __init__(self, program: Program, job: Job, makers_url: str | None) -> None:
        settings = job.settings
        front_peer = ip_network(reachable_host(job.listener.getsockname()[0]))
        settings = replace(settings, trusted_proxies=(*settings.trusted_proxies, front_peer))
        self._makers_link = None
        if makers_url and not settings.room_password:
            settings = replace(settings, room_password=secrets.token_urlsafe(12))
            self._makers_link = f"{makers_url}/#password={settings.room_password}"
        self._front = Front(program)
        self._job = replace(job, settings=settings)
        self._address: str | None = None

    def current_job(self) -> Job | None:
        """None until the public address is known, and a new one whenever that changes."""
        address = self._front.poll()
        if address and address != self._address:
            root = self._job.settings.root_path
            settings = replace(self._job.settings, public_url=address.removesuffix("/").removesuffix(root) + root)
            self._tell(settings)
            self._job, self._address = replace(self._job, settings=settings), address
        return self._job if self._address else None

    def close(self) -> None:
        self._front.stop()

    def _tell(self, settings: Settings) -> None:
        if self._address:
            show_address("The address has changed. Send your friends", settings)
            return
        show_address("Friends anywhere can open", settings)
        if self._makers_link:
            click.echo(f"Make rooms with this link, and keep it to yourself: {self._makers_link}")

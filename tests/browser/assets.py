"""The scripts and styles that a page fetches, as they came over the wire."""

from dataclasses import dataclass

from playwright.async_api import Page, Response

# Each game's chunk is named after its screens.ts.
GAME_CHUNK = "screens-"


@dataclass(frozen=True)
class Asset:
    name: str
    size: int
    encoding: str | None
    caching: str | None

    @property
    def is_script(self) -> bool:
        return self.name.endswith(".js")

    @property
    def is_game(self) -> bool:
        return self.is_script and self.name.startswith(GAME_CHUNK)


def record_assets(page: Page) -> list[Asset]:
    """The list grows as the page loads more."""
    assets: list[Asset] = []

    def note(response: Response) -> None:
        if response.url.endswith((".js", ".css")):
            name, header = response.url.rpartition("/")[2], response.headers.get
            size = int(response.headers["content-length"])
            assets.append(Asset(name, size, header("content-encoding"), header("cache-control")))

    page.on("response", note)
    return assets


def script_bytes(assets: list[Asset]) -> int:
    return sum(asset.size for asset in assets if asset.is_script)

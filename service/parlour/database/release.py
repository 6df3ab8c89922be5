"""The SQL that this build ships, and the name of the schema that holds its functions."""

import hashlib
import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from parlour.database.built_in_words import CHINESE_CHARACTERS

SQL_FOLDER = Path(__file__).parent.parent / "sql"


@dataclass(frozen=True)
class Release:
    folder: Path = SQL_FOLDER

    @cached_property
    def migrations(self) -> list[Path]:
        return sorted(self.folder.glob("migrations/*.sql"))

    @cached_property
    def sources(self) -> list[Path]:
        functions = [path for part in ("core", "games", "older") for path in self.folder.glob(f"{part}/**/*.sql")]
        return [self.folder / "release.sql", *sorted(functions)]

    @cached_property
    def game_files(self) -> list[Path]:
        return sorted(self.folder.glob("games/*/game.json"))

    @cached_property
    def games(self) -> dict[str, dict[str, Any]]:
        """What each game says of itself, by kind."""
        return {path.parent.name: json.loads(path.read_bytes()) for path in self.game_files}

    @cached_property
    def game_kinds(self) -> list[str]:
        return list(self.games)

    @cached_property
    def word_files(self) -> list[Path]:
        """Each is games/<kind>/words/<language>[.<level>].txt."""
        return sorted(self.folder.glob("games/*/words/*.txt"))

    @cached_property
    def thing_files(self) -> list[Path]:
        """The names of the things that computer players know. Each is <language>.txt."""
        return sorted(self.folder.glob("core/computers/things/*.txt"))

    @cached_property
    def name_files(self) -> list[Path]:
        """Friendly names for guests. Each is <language>.txt."""
        return sorted(self.folder.glob("core/moderation/names/*.txt"))

    @cached_property
    def languages(self) -> list[str]:
        """Those that a room can have: any in which some game has words."""
        return sorted({path.name.partition(".")[0] for path in self.word_files})

    @cached_property
    def filter_files(self) -> list[Path]:
        """Each is <language>.txt."""
        return sorted(self.folder.glob("core/filter/lists/*.txt"))

    @cached_property
    def schema(self) -> str:
        """Named after its contents, so that two builds with the same migrations can serve side by side."""
        digest = hashlib.sha256()
        lists = (*self.game_files, *self.word_files, *self.thing_files, *self.name_files, *self.filter_files)
        for path in (*self.migrations, *self.sources, *lists):
            digest.update(path.relative_to(self.folder).as_posix().encode() + b"\0" + path.read_bytes())
        digest.update(CHINESE_CHARACTERS.read_bytes())
        return f"parlour_{digest.hexdigest()[:12]}"

"""The bodies of HTTP requests and answers."""

from marshmallow import Schema, ValidationError, validates_schema

from parlour.api.schemas.commands import ROLES
from parlour.api.schemas.fields import choice, flag, language_tag, mapping, moment, record, several, text, whole
from parlour.api.schemas.names import Name
from parlour.api.schemas.replies import Problem
from parlour.api.schemas.view import GameFrame, Standing


class NameRequest(Schema):
    name = Name(required=True, metadata={"description": "By default, 3 to 20 letters, digits, spaces and underscores."})


class RoomRequest(NameRequest):
    name = Name(required=True, allow_none=True, metadata={"description": "As for any seat. Null has one dealt."})
    language = language_tag("The language of the built-in words.", required=False)
    password = text("If the server asks for one.", required=False)


class SeatRequest(NameRequest):
    role = choice(ROLES, required=False)
    shares_device = flag("Someone else who plays on this browser, and stays when its first is removed.", required=False)


class Ticket(Schema):
    code = text()
    seat = whole()
    token = text("Holds the seat. It is given out only once.")


class ClaimStatus(Schema):
    status = choice(("waiting", "granted", "denied"))


class RequestStatus(ClaimStatus):
    seat = whole("Once granted, the seat that the token holds.", allow_none=True)
    host = text("Who can answer. Null while nobody can.", allow_none=True)


class RoleRequest(Schema):
    role = choice((*ROLES, "screen"))


class KnockRequest(RoleRequest):
    name = Name(metadata={"description": "Left out for a big screen, and for no one else."})

    @validates_schema
    def check_name(self, knock: dict[str, str], **_: object) -> None:
        if ("name" in knock) == (knock["role"] == "screen"):
            raise ValidationError("A person has a name, and a big screen has none.", "name")


class KnockTicket(Schema):
    code = text()
    token = text("Holds a seat once the host has let it in.")


class TransferOffer(Schema):
    key = text("Works once.")
    lapses = moment()


class TransferRequest(Schema):
    key = text(longest=200)


class RoomCard(Schema):
    """What a stranger who has the code may know."""

    code = text()
    host = text("The host's name.")
    locked = flag()
    dealt_names = flag("The name that you give is replaced.")
    topic = text(allow_none=True)
    language = language_tag()
    game = text("The game being played, or else the one set up.")
    playing = flag()
    players = whole("How many are connected.")
    free_players = whole()
    free_spectators = whole()
    expires = moment("When it is deleted if everyone leaves now. Not in the public list.", required=False)


class DroppedWord(Schema):
    word = text()
    reason = choice(("repeat", "no_letters", "extra_answer"), "The last is another answer that is past a limit.")


class EntryParts(Schema):
    entry = text("As the list had it.")
    word = text()
    others = several(text())
    note = text("May be empty.")


class WordsRead(Schema):
    count = whole()
    dropped = several(record(DroppedWord), "Each word once, however often it was dropped.")
    taken_apart = several(record(EntryParts), "The entries that held notes or alternatives.", required=False)
    warning = record(Problem, "`read_as_table` or `looks_like_table`, with a choice as its details.", required=False)


class Summary(Schema):
    finished = moment()
    expires = moment("When it is deleted, if its room is not used again.", required=False)
    language = language_tag("Its room's.", required=False)
    seats = several(record(Standing))
    game = record(GameFrame, "The finished game, as a spectator saw it.")


class GameCard(Schema):
    kind = text()
    min_players = whole()
    max_players = whole("Null when only the room limits it.", allow_none=True)
    scored = flag()
    computers = flag("Computer players can play it.", required=False)
    settings = mapping("The defaults.")


class Limits(Schema):
    max_players = whole()
    max_spectators = whole()
    max_line_length = whole()
    max_ink_bytes = whole()
    grace_seconds = whole()
    idle_seconds = whole("A room where nobody has acted for this long is abandoned.")


class WordListCard(Schema):
    name = text()
    count = whole()


class Site(Schema):
    name = text(allow_none=True)
    contact = text("A link.", allow_none=True)
    privacy = text("A link.", allow_none=True)


class About(Schema):
    games = several(record(GameCard))
    limits = record(Limits)
    word_lists = several(record(WordListCard), "The lists that this server offers to every room.")
    site = record(Site)
    public_rooms = flag("Whether rooms may be listed.")
    wikipedia = flag("Whether names may be looked up there.")
    needs_password = flag("Whether making a room does.")
    own_url = text("On the server's own computer, its host's address, if you used another.", required=False)
    public_url = text("The address to share, when it is not the one that the browser used.", allow_none=True)

"""Standing links, and what a host takes from one room to the next."""

from marshmallow import Schema, validate

from parlour.api.schemas.fields import flag, language_tag, mapping, record, several, text, whole
from parlour.api.schemas.http import NameRequest, Ticket


class NewLinkRequest(Schema):
    guests_wait = flag("Only you start its rooms. Guests come in once you have sent `options`.", required=False)


class NewLink(Schema):
    key = text("The unguessable part of the link.")
    secret = text("Shows who made it. It is given out only once.")


class LinkState(Schema):
    code = text("Of the live room. Null between rooms, and while guests must wait.", allow_none=True)


class LinkRequest(NameRequest):
    language = language_tag("The language of a new room's built-in words.", required=False)
    password = text("If the server asks for one, and there is no live room.", required=False)
    secret = text("Makes you the owner.", longest=200, required=False)
    token = text("With the secret, a seat that you hold in the live room, and keep.", longest=200, required=False)


class LinkTicket(Ticket):
    fresh = flag("You made the link, and this is your first arrival in this room.")


class ChosenSettings(Schema):
    settings = mapping("By game, those that the host changed.")
    by_name = mapping("The same for another room, with a `name` in place of each `seat`.")
    not_yours = several(text(), "For the owner, what another host changed last: `game`, `words`, `sketch.hints`…")


class Wins(Schema):
    name = text(longest=40)
    wins = whole(least=1, most=9999)


class TallyRequest(Schema):
    tally = several(record(Wins), "Empty to carry nothing.", validate=validate.Length(max=100))

"""Why a socket is closed. A name, in lower case, is also the close frame's reason and the database's word for it."""

from enum import IntEnum


class Closing(IntEnum):
    BROKEN = 1002
    BAD_REASON = 1007
    TOO_BIG = 1009
    FAILED = 1011
    COME_BACK = 1012
    UNAVAILABLE = 1013
    NO_HELLO = 4000
    BAD_TOKEN = 4001
    REPLACED = 4002
    REMOVED = 4003
    NO_ROOM = 4004
    LEFT = 4005
    ROOM_FULL = 4006
    TOO_SLOW = 4007
    FLOODING = 4008
    SILENT = 4009
    ROOM_DELETED = 4010

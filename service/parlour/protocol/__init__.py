"""The conversation on a room's socket, with every game's messages in it."""

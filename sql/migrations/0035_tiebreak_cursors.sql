-- In Intercept's tiebreak, the box that a player's cursor is in.
ALTER TABLE intercept_members ADD COLUMN cursor_place integer;

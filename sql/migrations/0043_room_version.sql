-- The last version at which more changed than the game and its scores.
ALTER TABLE rooms ADD COLUMN room_version bigint NOT NULL DEFAULT 0;

-- Every worker that serves these tables has the same migrations, so none says what it can do.
ALTER TABLE workers DROP COLUMN abilities;

-- Sketch waits for a drawer who has dropped out as every game waits for a player.
WITH waits AS (DELETE FROM timers WHERE name = 'drawer_away' RETURNING room_id, due_at)
UPDATE game_players SET awaited_until = waits.due_at
FROM waits
WHERE game_players.room_id = waits.room_id
    AND seat_id = (SELECT drawer_id FROM sketch_rounds WHERE room_id = waits.room_id ORDER BY number DESC LIMIT 1);

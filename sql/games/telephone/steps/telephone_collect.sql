-- Takes in the step's work, and takes back every drawing that was handed out for it.
CREATE FUNCTION telephone_collect(game games) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM collect_tasks(game.room_id);
    DELETE FROM timers WHERE room_id = game.room_id AND name LIKE 'look %';
    UPDATE sheets SET audience = '{}' WHERE room_id = game.room_id AND id >= game.first_sheet AND audience <> '{}';
END
$$;

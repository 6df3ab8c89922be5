CREATE FUNCTION without_removed(game games, shown jsonb) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
DECLARE
    removed integer;
BEGIN
    FOR removed IN SELECT id FROM seats WHERE room_id = game.room_id AND erased AND is_playing(seats) LOOP
        shown := redact(game.kind, shown || jsonb_build_object('phase', game.phase, 'settings', game.settings), removed);
    END LOOP;
    RETURN shown;
END
$$;

-- Wiping the sheet that the room is watching being drawn ends that turn, since it takes no more ink.
CREATE FUNCTION command_wipe(seat seats, message jsonb) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    room bigint := seat.room_id;
    wiped integer[] := ARRAY(SELECT DISTINCT sheet::integer FROM jsonb_array_elements(message -> 'sheets') AS sheet);
    game games := running_game(room);
    is_live boolean := EXISTS (SELECT FROM sheets WHERE room_id = room AND id = game.sheet AND id = ANY (wiped) AND open);
BEGIN
    PERFORM require_appointed_host(seat);
    PERFORM wipe_sheet(room, sheet) FROM unnest(wiped) AS sheet;
    PERFORM announce(room, 'wiped', 'The host wiped a drawing.');
    IF is_live AND game.paused_at IS NULL THEN
        PERFORM fire_timer(game, 'skip');
    END IF;
END
$$;

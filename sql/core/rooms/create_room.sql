-- Rooms are made one at a time, so that two at once cannot both take the last short code.
-- A code also grows after three taken ones, so that the search ends whatever the dice.
CREATE FUNCTION create_room(
    owner_name text, token bytea, word_language text DEFAULT 'en', made_from bytea DEFAULT NULL, asker bytea DEFAULT NULL
) RETURNS jsonb
LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
DECLARE
    room rooms;
    candidate text;
    size integer;
    taken integer := 0;
BEGIN
    PERFORM pg_advisory_xact_lock('rooms'::regclass::oid::bigint);
    size := code_length();
    WHILE room.id IS NULL LOOP
        candidate := random_code(size + taken / 3);
        CONTINUE WHEN is_rude_code(candidate);
        INSERT INTO rooms (code, language, maker, created_at, acted_at)
        VALUES (candidate, word_language, maker_hash(made_from), wall_now(), wall_now())
        ON CONFLICT (code) DO NOTHING
        RETURNING * INTO room;
        taken := taken + 1;
    END LOOP;
    RETURN ticket(add_seat(room.id, coalesce(owner_name, dealt_name(room)), 'player', token, asker));
END
$$;

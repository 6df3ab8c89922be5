-- Seats someone in a link's room, which is started if there is none. Only a caller who may make rooms has a `made_from`.
-- `is_maker` says that they have shown the link's secret, and `held` is a token that they may have here already.
-- Where `guests_wait`, only the maker starts a room, and guests come in once its options are set.
CREATE FUNCTION open_link(
    link bytea, seat_name text, word_language text, made_from bytea, is_maker boolean, held bytea, token bytea, asker bytea,
    guests_wait boolean DEFAULT false
) RETURNS jsonb
LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
DECLARE
    live text := (SELECT code FROM rooms WHERE standing_link = link);
    started jsonb;
BEGIN
    IF guests_wait AND NOT is_maker AND linked_code(link) IS NULL THEN
        PERFORM refuse('not_open', 'The room is not open yet.');
    ELSIF live IS NULL THEN
        -- The lock that `create_room` takes: of two who come at once, the second finds the first's room.
        PERFORM pg_advisory_xact_lock('rooms'::regclass::oid::bigint);
        live := (SELECT code FROM rooms WHERE standing_link = link);
    END IF;
    IF live IS NOT NULL AND is_maker THEN
        RETURN seat_maker(find_room(live), seat_name, held, token, asker);
    ELSIF live IS NOT NULL THEN
        RETURN join_room(live, seat_name, 'player', token, asker) || '{"fresh": false}';
    ELSIF made_from IS NULL THEN
        PERFORM refuse('no_room', 'This room has been deleted.');
    END IF;
    started := create_room(seat_name, token, word_language, made_from, asker);
    UPDATE rooms SET standing_link = link, maker_arrived = is_maker, awaits_options = guests_wait
    WHERE code = started ->> 'code';
    RETURN started || jsonb_build_object('fresh', is_maker);
END
$$;

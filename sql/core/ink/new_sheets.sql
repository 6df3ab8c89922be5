-- A fresh sheet for each drawer, numbered in their order from the id that is returned. Besides its drawer, only
-- `seen_by` may see one; null is everyone. A viewer follows it once their view names it.
CREATE FUNCTION new_sheets(room bigint, drawers integer[], seen_by integer[], wide integer, high integer) RETURNS integer
LANGUAGE plpgsql AS $$
DECLARE
    allowance integer := ink_allowance(room, cardinality(drawers));
    is_paused boolean := (running_game(room)).paused_at IS NOT NULL;
    first integer;
BEGIN
    ASSERT wide BETWEEN 1 AND 1200 AND high BETWEEN 1 AND 800, 'a sheet is 1200 x 800 at most';
    UPDATE rooms SET last_sheet = last_sheet + cardinality(drawers) WHERE id = room
    RETURNING last_sheet - cardinality(drawers) + 1 INTO first;
    INSERT INTO sheets (room_id, id, drawer_id, audience, width, height, bytes_given, bytes_left, writer, paused)
    SELECT room, first + place - 1, drawer, seen_by, wide, high, allowance, allowance,
        (SELECT id FROM connections WHERE room_id = room AND seat_id = drawer), is_paused
    FROM unnest(drawers) WITH ORDINALITY AS listed (drawer, place);
    RETURN first;
END
$$;

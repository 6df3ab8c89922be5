-- Numbers, stores and notifies lines, at most one a room. One too long for a notification rings without it, and workers
-- read the table.
CREATE FUNCTION store_lines(lines chat_lines[]) RETURNS void
LANGUAGE plpgsql STRICT AS $$
DECLARE
    room_ids bigint[];
    payloads text[];
BEGIN
    -- Charging here, and not by `charge_room`, saves every guess a write of the room's row.
    -- A command's id is charged twice, since an index holds it too.
    WITH numbered AS (
        UPDATE rooms SET
            last_line = last_line + 1,
            charged_bytes = charged_bytes + row_bytes() + pg_column_size(line) + coalesce(octet_length(command_id), 0)
        FROM unnest(lines) AS line
        -- As in `store_next_chunks`, this leaves the planner only a look-up a line.
        WHERE id = ANY (ARRAY[room_id])
        RETURNING room_id, last_line, seat_id, name, channel, audience, notice, details, text, command_id, answer, missed_sheet
    ), stored AS (
        INSERT INTO chat_lines SELECT * FROM numbered
        RETURNING room_id, seq, jsonb_build_object('seq', seq, 'audience', audience, 'line', line_view(chat_lines))::text AS whole
    )
    SELECT array_agg(room_id), array_agg('c' || CASE WHEN octet_length(whole) <= 7900 THEN whole ELSE '{"seq": ' || seq || '}' END)
    INTO room_ids, payloads
    FROM stored;
    PERFORM ring_each(room_ids, payloads);
END
$$;

-- Numbers, stores and notifies a line. One too long for a notification rings without it, and workers read the table.
-- A full room keeps no more notices. Its people were refused before they got here.
CREATE FUNCTION store_line(line chat_lines) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    payload text;
BEGIN
    IF line.notice IS NOT NULL AND space_left(line.room_id) = 0 THEN
        RETURN;
    END IF;
    -- Charging here, and not by `charge_room`, saves every guess a write of the room's row.
    -- A command's id is charged twice, since an index holds it too.
    line.seq := 0;
    UPDATE rooms SET
        last_line = last_line + 1,
        charged_bytes = charged_bytes + row_bytes() + pg_column_size(line) + coalesce(octet_length(line.command_id), 0)
    WHERE id = line.room_id RETURNING last_line INTO line.seq;
    INSERT INTO chat_lines SELECT (line).*;
    payload := jsonb_build_object('seq', line.seq, 'audience', line.audience, 'line', line_view(line))::text;
    IF octet_length(payload) > 7900 THEN
        payload := jsonb_build_object('seq', line.seq)::text;
    END IF;
    PERFORM ring(line.room_id, 'c' || payload);
END
$$;

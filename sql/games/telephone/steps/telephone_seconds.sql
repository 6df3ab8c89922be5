-- The time for a task, or null for no clock. A quickening game's last step has two fifths of the time of its first.
CREATE FUNCTION telephone_seconds(settings jsonb, is_drawing boolean, step integer, steps integer) RETURNS double precision
LANGUAGE sql STABLE AS $$
    SELECT coalesce(
        CASE WHEN step = 1 THEN (telephone_mode(settings) -> 'first_seconds')::double precision END,
        CASE settings ->> 'pace'
            WHEN 'steady' THEN given
            WHEN 'quickening' THEN coalesce(given, usual) * (1 - 0.6 * (step - 1) / greatest(steps - 1, 1))
        END
    )
    FROM (
        SELECT (settings ->> CASE WHEN is_drawing THEN 'draw_seconds' ELSE 'write_seconds' END)::integer,
            CASE WHEN is_drawing THEN 180 ELSE 60 END
    ) AS allowed (given, usual)
$$;

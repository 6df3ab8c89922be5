-- Each round waits for its slowest player. With no limit, a sentence takes a minute and a drawing three.
CREATE FUNCTION telephone_estimate(settings jsonb, players integer) RETURNS double precision
LANGUAGE sql IMMUTABLE AS $$
    SELECT drawings * coalesce((settings ->> 'draw_seconds')::integer, 180)
        + (rounds - drawings) * coalesce((settings ->> 'write_seconds')::integer, 60)
        + telephone_album_length(players, rounds) * (rounds + 1) * 5.5
    FROM telephone_rounds(settings, greatest(players, 3)) AS rounds, LATERAL (
        SELECT CASE settings ->> 'mode' WHEN 'copies' THEN rounds - 1 WHEN 'classic' THEN rounds / 2 ELSE (rounds + 1) / 2 END
    ) AS counted (drawings)
$$;

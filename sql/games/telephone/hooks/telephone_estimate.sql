-- Each round waits for its slowest player. With no clock, a sentence takes a minute and a drawing three.
CREATE FUNCTION telephone_estimate(settings jsonb, players integer) RETURNS double precision
LANGUAGE sql STABLE AS $$
    SELECT sum(coalesce(telephone_seconds(settings, is_drawing, step, rounds), CASE WHEN is_drawing THEN 180 ELSE 60 END))
        + telephone_album_length(players, rounds) * CASE mode ->> 'album' WHEN 'loop' THEN 12 ELSE (rounds + 1) * 5.5 END
    FROM telephone_mode(settings) AS mode, telephone_rounds(settings, players) AS rounds, generate_series(1, rounds) AS step,
        LATERAL (SELECT CASE
            WHEN step = 1 OR mode ->> 'later' = 'alternate' THEN (mode ->> 'first' = 'draw') = (step % 2 = 1)
            ELSE coalesce(CASE WHEN step = rounds THEN mode ->> 'last' END, mode ->> 'later') = 'draw'
        END) AS task (is_drawing)
    GROUP BY mode, rounds
$$;

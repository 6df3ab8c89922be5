-- The part of a game's view that is the same for every game and every viewer.
CREATE FUNCTION game_frame(game games) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN jsonb_build_object(
        'kind', game.kind,
        'phase', game.phase,
        'step', game.step,
        'first_line', game.first_line,
        'settings', game.settings,
        'since', unix_ms(game.since),
        'deadline', (
            SELECT unix_ms(due_at) FROM timers WHERE room_id = game.room_id AND name = 'phase' AND game.paused_at IS NULL
        ),
        'time_left', CASE WHEN game.paused_at IS NOT NULL THEN round(seconds_left(game) * 1000) END,
        'paused', CASE WHEN game.host_paused THEN 'host' WHEN is_short_handed(game) THEN 'too_few' END,
        'resumable', unix_ms(resumable_at(game)),
        'awaited', (
            SELECT coalesce(jsonb_agg(jsonb_build_object('seat', seat_id, 'until', unix_ms(until)) ORDER BY seat_id), '[]')
            FROM awaited_players(game)
        ),
        'paused_by', CASE WHEN game.host_paused THEN game.paused_by END,
        'gives_up', unix_ms(game.gives_up_at),
        'sheet', NULL,
        'editions', editions_view(game.room_id, int4range(game.first_sheet, NULL)),
        'ending', game.ending,
        'hearts', hearts_view(game.room_id, game.first_step),
        'awards', coalesce((SELECT awards FROM summaries WHERE key = game.summary), '[]'),
        'show_ends', show_ends(game),
        'summary', game.summary
    );
END
$$;

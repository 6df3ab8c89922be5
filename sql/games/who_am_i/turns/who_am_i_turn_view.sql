-- A question or a guess. An open one lists the present voters, whose missing votes become Don't know when the vote closes.
CREATE FUNCTION who_am_i_turn_view(game games, turn who_am_i_turns) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
DECLARE
    votes jsonb[];
BEGIN
    -- One that the game's end cut short keeps the votes that were cast, whoever comes or goes afterwards.
    IF turn.answer IS NULL AND game.phase <> 'finished' THEN
        votes := ARRAY(
            SELECT jsonb_build_object(
                'seat', voter, 'vote', CASE game.phase WHEN 'voting' THEN vote ELSE coalesce(vote, 'unknown') END
            )
            FROM who_am_i_ballot(turn)
            ORDER BY voter
        );
    ELSE
        votes := ARRAY(
            SELECT jsonb_build_object('seat', seat_id, 'vote', vote)
            FROM who_am_i_votes
            WHERE room_id = game.room_id AND turn_number = turn.number
            ORDER BY seat_id
        );
    END IF;
    RETURN jsonb_build_object(
        'number', turn.number,
        'seat', turn.seat_id,
        'kind', turn.kind,
        'text', coalesce(quote(turn.piece), to_jsonb(turn.text)),
        'aloud', turn.aloud,
        'votes', votes,
        'answer', turn.answer
    );
END
$$;

-- All but the `seats`, which `room_views` adds.
CREATE FUNCTION room_view(room rooms) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN order_view(room) || pad_view(room) || jsonb_build_object(
        'code', room.code,
        'host', acting_host(room.id),
        'owner', room.owner_id,
        'linked', room.standing_link IS NOT NULL,
        'locked', room.locked,
        'auto_admit', room.auto_admit,
        'listed', room.listed,
        'topic', room.topic,
        'hide_code', room.hide_code,
        'language', room.language,
        'computer_strength', room.computer_strength,
        'setup', setup_view(room),
        'words', room.word_count,
        'queue', ARRAY(SELECT id FROM queued_seats(room.id)),
        'screens', ARRAY(
            SELECT id FROM seats WHERE room_id = room.id AND role = 'screen' AND status = 'connected' ORDER BY id
        ),
        'removed', ARRAY(
            SELECT jsonb_build_object('id', id, 'name', name) FROM players(room.id) WHERE status = 'removed' ORDER BY id
        ),
        'history', history_view(room.id)
    );
END
$$;

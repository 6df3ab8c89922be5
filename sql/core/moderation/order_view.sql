CREATE FUNCTION order_view(room rooms) RETURNS jsonb
LANGUAGE sql STABLE AS $$
    SELECT jsonb_build_object(
        'classroom', room.classroom,
        'host_admits', room.host_admits,
        'host_starts', room.host_starts,
        'votes', room.votes,
        'chat', room.chat,
        'filtered', room.filtered,
        'dealt_names', room.dealt_names,
        'refereed', room.refereed,
        'referee', referee_of(room)
    )
$$;

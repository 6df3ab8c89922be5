CREATE FUNCTION telephone_gallery(summary summaries) RETURNS jsonb
LANGUAGE sql STABLE AS $$
    SELECT jsonb_build_object(
        'chains', ARRAY(
            SELECT jsonb_agg(telephone_entry_view(entry) ORDER BY number)
            FROM summary_pieces(summary) AS entry
            WHERE shown AND NOT blank
            GROUP BY group_no
            ORDER BY group_no
        ),
        'loved', ARRAY(
            SELECT jsonb_build_object('seat', maker_id, 'hearts', sum(points)) FROM summary_pieces(summary)
            WHERE points > 0 AND NOT taken_down
            GROUP BY maker_id
            ORDER BY sum(points) DESC, maker_id
        )
    )
$$;

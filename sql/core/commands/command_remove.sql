-- Someone who stands in may only dismiss a computer player or a big screen: nobody's work goes with those.
CREATE FUNCTION command_remove(seat seats, message jsonb) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    target seats;
BEGIN
    PERFORM require_host(seat);
    target := removable_seat(seat, (message -> 'seat')::integer);
    PERFORM require_appointed_host(seat) WHERE is_person(target);
    PERFORM turn_out(target, 'removed', '{{name}} was removed.');
END
$$;

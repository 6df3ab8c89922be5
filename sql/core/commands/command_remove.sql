-- Someone who stands in may only end a loan, or dismiss a computer player or a big screen: no seat's own work goes with those.
CREATE FUNCTION command_remove(seat seats, message jsonb) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    target seats;
BEGIN
    PERFORM require_host(seat);
    target := removable_seat(seat, (message -> 'seat')::integer);
    PERFORM require_appointed_host(seat) WHERE is_person(target) AND NOT is_lent(target);
    PERFORM turn_out(target, 'removed', '{{name}} was removed.');
END
$$;

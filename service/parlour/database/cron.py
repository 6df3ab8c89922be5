"""Retention without a worker: the one stable name that runs it, and pg_cron's jobs."""

import psycopg
from psycopg import sql

from parlour.basics.errors import OperatorError

# A procedure that commits cannot carry a search path, so it names its release outright.
SWEEP = sql.SQL("""
    CREATE OR REPLACE PROCEDURE parlour.sweep() LANGUAGE plpgsql AS $$
    BEGIN
        WHILE ({}.sweep_batch() -> 'more')::boolean LOOP
            COMMIT;
        END LOOP;
    END
    $$
""")
# pg_cron keeps a row for each run, for ever.
FORGET_RUNS = (
    "DELETE FROM cron.job_run_details WHERE start_time < now() - interval '7 days' "
    "AND jobid IN (SELECT jobid FROM cron.job WHERE jobname LIKE 'parlour-%')"
)
JOBS = {"parlour-sweep": ("*/5 * * * *", "CALL parlour.sweep()"), "parlour-forget-runs": ("2 4 * * *", FORGET_RUNS)}
MAY_SCHEDULE = (
    "SELECT FROM pg_extension WHERE extname = 'pg_cron' AND has_schema_privilege(to_regnamespace('cron'), 'USAGE')"
)


def point_sweep_at(connection: psycopg.Connection, schema: str) -> None:
    connection.execute(SWEEP.format(sql.Identifier(schema)))


def schedule_jobs(connection: psycopg.Connection) -> None:
    """A job that exists is left as the operator has it."""
    if not connection.execute(MAY_SCHEDULE).rowcount:
        return
    for name, (schedule, command) in JOBS.items():
        if not connection.execute("SELECT FROM cron.job WHERE jobname::text = %s", [name]).rowcount:
            connection.execute("SELECT cron.schedule(%s, %s, %s)", [name, schedule, command])


def check_cron(connection: psycopg.Connection) -> bool:
    """Whether pg_cron sweeps from this database. Raises if it is meant to, and does not."""
    if not connection.execute(MAY_SCHEDULE).rowcount:
        if connection.execute("SELECT FROM pg_extension WHERE extname = 'pg_cron'").rowcount:
            raise OperatorError("This role may not use pg_cron. Grant it USAGE on the schema cron.")
        return False
    job = connection.execute("SELECT jobid FROM cron.job WHERE jobname::text = 'parlour-sweep' AND active").fetchone()
    if not job:
        raise OperatorError("pg_cron has no active job parlour-sweep. `parlour migrate` adds one that is missing.")
    match connection.execute(
        "SELECT status, return_message FROM cron.job_run_details WHERE jobid = %s ORDER BY runid DESC LIMIT 1", job
    ).fetchone():
        case ("failed", message):
            cause = " ".join(message.split())
            raise OperatorError(f"pg_cron's last sweep failed ({cause}). Check that cron.use_background_workers is on.")
    return True

"""Writes a past into the log."""

from statemachine.events import TYPE_PREFIX


async def write_history(database, events):
    """Each event is its time, its type without the prefix, and its data."""
    rows = [{"time": t.isoformat(), "type": TYPE_PREFIX + kind, "data": d} for t, kind, d in events]
    await database.fetch("SELECT number_events()")
    await database.fetch(
        """WITH moved AS (UPDATE relay SET head = head + jsonb_array_length($1) RETURNING head)
           INSERT INTO events (position, time, type, submission_id, data)
           SELECT head - jsonb_array_length($1) + n, (e ->> 'time')::timestamptz, e ->> 'type',
               e #>> '{data,submission_id}', e -> 'data'
           FROM moved, jsonb_array_elements($1) WITH ORDINALITY AS given (e, n)""",
        rows,
    )

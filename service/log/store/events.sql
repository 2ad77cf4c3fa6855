-- name: head
-- Moves committed events into the log, and returns its last position.
SELECT number_events();

-- name: at_positions
-- Newest first. A pruned position has no row.
SELECT * FROM events WHERE position = ANY (:positions) ORDER BY position DESC;

-- name: unpublished
-- How many events Kafka lacks, and the age of the oldest in seconds.
SELECT head - published, extract(epoch FROM clock_timestamp() - (
    SELECT time FROM events WHERE position > published ORDER BY position LIMIT 1))
FROM relay;

-- name: rewind_relay
-- Dropping the lease voids the acknowledgement of any batch now in flight.
UPDATE relay SET published = least(published, :after), holder = NULL, lease_until = NULL;

-- name: histories
-- A page of submissions, each with its events of one type, even those still in the outbox.
WITH fresh AS MATERIALIZED (SELECT * FROM outbox)
SELECT s.id, s.state, (
    SELECT jsonb_agg(data ORDER BY position, id) FROM (
        SELECT position, 0 AS id, type, data FROM events WHERE submission_id = s.id
        UNION ALL SELECT NULL, id, type, data FROM fresh WHERE submission_id = s.id
    ) own WHERE type = :type
) AS changes
FROM submissions s WHERE s.id > :after ORDER BY s.id LIMIT 500;

-- name: actors
-- Every actor, by one look-up in events_by_actor for each, or none if this one is among them.
WITH RECURSIVE indexed AS NOT MATERIALIZED (
    SELECT data ->> 'actor' AS actor FROM events WHERE data ->> 'actor' IS NOT NULL AND NOT (
        type IN ('modelyard.state.changed', 'modelyard.status.changed')
        AND data ->> 'actor' = 'deployment-manager')
), known (name) AS (
    SELECT min(actor) FROM indexed WHERE (SELECT min(actor) FROM indexed WHERE actor >= :own) IS DISTINCT FROM :own
    UNION ALL SELECT (SELECT min(actor) FROM indexed WHERE actor > name) FROM known WHERE name IS NOT NULL
)
SELECT name FROM known WHERE name IS NOT NULL;

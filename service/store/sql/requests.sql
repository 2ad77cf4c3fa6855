-- A request's row is in its source's own scope if one is there, and otherwise in the shared scope.

-- name: register
-- Returns those that are new. They are inserted in order, so that two batches cannot deadlock.
INSERT INTO requests (scope, request_id, fingerprint, source,
    kafka_topic, kafka_partition, kafka_offset)
SELECT scope, id, fingerprint, source, topic, partition, "offset"
FROM unnest(:scopes::text[], :own_scopes::text[], :request_ids::text[], :fingerprints::text[],
    :sources::text[], :topics::text[], :partitions::integer[], :offsets::bigint[])
    AS given (scope, own_scope, id, fingerprint, source, topic, partition, "offset")
WHERE own_scope IS NULL
    OR (SELECT true FROM requests WHERE scope = own_scope AND request_id = id) IS NULL
ORDER BY 1, 2 ON CONFLICT DO NOTHING RETURNING scope, request_id;

-- name: earlier
-- What the first copy of each request asked for, and what came of it; nulls if it was just pruned.
SELECT fingerprint, submission_id, source
FROM unnest(:scopes::text[], :own_scopes::text[], :request_ids::text[])
    WITH ORDINALITY AS given (shared_scope, own_scope, id, place)
LEFT JOIN LATERAL (
    SELECT * FROM requests WHERE request_id = id AND scope = coalesce(
        (SELECT scope FROM requests WHERE scope = own_scope AND request_id = id), shared_scope)
    LIMIT 1
) first ON true
ORDER BY place;

-- name: answer
-- Each row exists. An upsert finds it by its key whatever the planner thinks.
INSERT INTO requests (scope, request_id, submission_id, fingerprint)
SELECT coalesce((SELECT scope FROM requests WHERE scope = own_scope AND request_id = id),
    shared_scope), id, answer, ''
FROM unnest(:scopes::text[], :own_scopes::text[], :request_ids::text[], :submission_ids::text[])
    AS given (shared_scope, own_scope, id, answer)
ON CONFLICT (scope, request_id) DO UPDATE SET submission_id = excluded.submission_id;

-- name: forget
-- The next copy of the request then counts as the first.
DELETE FROM requests WHERE request_id = :request_id AND scope = coalesce(
    (SELECT scope FROM requests WHERE scope = :own_scope AND request_id = :request_id), :scope);

-- name: refused_among
-- Those of these places in Kafka whose messages were refused.
SELECT request_id FROM requests WHERE scope = 'refused' AND request_id = ANY (:places);

-- name: unknown
-- Those of these ids that name no submission.
SELECT name FROM unnest(:ids::text[]) name
WHERE (SELECT true FROM submissions WHERE id = name) IS NULL;

-- name: refuse
-- It does not wait for the disk. Whatever builds on a refusal commits after it and does wait: a
-- later message's effect, the stored offset, and the numbering of these events.
-- An event is about the submission that its message named only if there is one.
WITH new AS (
    INSERT INTO requests (scope, fingerprint, request_id, kafka_topic, kafka_partition, kafka_offset)
    SELECT 'refused', '', *
    FROM unnest(:places::text[], :topics::text[], :partitions::integer[], :offsets::bigint[])
    ORDER BY 3 ON CONFLICT DO NOTHING RETURNING request_id
), announced AS (
    INSERT INTO outbox (submission_id, type, data, traceparent)
    SELECT (SELECT id FROM submissions WHERE id = named), type, data::jsonb, traceparent
    FROM unnest(
        :event_places::text[], :named::text[], :types::text[], :data::text[], :traceparents::text[]
    ) AS event (place, named, type, data, traceparent)
    WHERE place = ANY (ARRAY(SELECT request_id FROM new))
)
SELECT set_config('synchronous_commit', 'off', true);

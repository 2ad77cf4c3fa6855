-- name: register
-- Returns those that are new. They are inserted in order, so that two batches cannot deadlock.
INSERT INTO requests
SELECT * FROM unnest(:scopes::text[], :request_ids::text[], :fingerprints::text[])
ORDER BY 1, 2 ON CONFLICT DO NOTHING RETURNING scope, request_id;

-- name: earlier
-- What the first copy of a request asked for, and what came of it.
SELECT fingerprint, submission_id FROM requests WHERE scope = :scope AND request_id = :request_id;

-- name: answer
-- Each row exists. An upsert finds it by its key whatever the planner thinks.
INSERT INTO requests (scope, request_id, submission_id, fingerprint)
SELECT *, '' FROM unnest(:scopes::text[], :request_ids::text[], :submission_ids::text[])
ON CONFLICT (scope, request_id) DO UPDATE SET submission_id = excluded.submission_id;

-- name: forget
-- The next copy of the request then counts as the first.
DELETE FROM requests WHERE scope = :scope AND request_id = :request_id;

-- name: refused_among
-- Those of these places in Kafka whose messages were refused.
SELECT request_id FROM requests WHERE scope = 'refused' AND request_id = ANY (:places);

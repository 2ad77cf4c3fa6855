-- name: write
-- Each row holds its writer's totals so far.
INSERT INTO usage SELECT * FROM jsonb_populate_recordset(NULL::usage, :rows::text::jsonb)
ON CONFLICT (minute, writer, submission_id, endpoint, key_id) DO UPDATE
SET (last_at, requests, errors, server_errors, passed_over, prompt_tokens, completion_tokens, seconds,
    latencies) = (
    excluded.last_at, excluded.requests, excluded.errors, excluded.server_errors, excluded.passed_over,
    excluded.prompt_tokens, excluded.completion_tokens, excluded.seconds, excluded.latencies);

-- name: tokens_elsewhere
-- What these keys have used since a time, through other processes.
SELECT key_id, sum(prompt_tokens + completion_tokens)::bigint AS tokens FROM usage
WHERE key_id = ANY (:ids) AND minute >= :since AND writer <> :writer GROUP BY key_id;

-- name: totals
-- By submission, endpoint or key, with an empty id for what has none. The first test on the time is for the index.
WITH chosen AS (
    SELECT CASE :by::text WHEN 'submission' THEN submission_id WHEN 'endpoint' THEN endpoint
        ELSE key_id END AS id, *
    FROM usage WHERE minute > :since::timestamptz - interval '1 hour' AND last_at >= :since
        AND endpoint = coalesce(:endpoint, endpoint)
        AND (:key_ids::text[] IS NULL OR key_id = ANY (:key_ids))
), bins AS (
    SELECT id, jsonb_object_agg(bin, replies) AS latencies FROM (
        SELECT id, key AS bin, sum(value::bigint) AS replies FROM chosen, jsonb_each_text(latencies)
        GROUP BY 1, 2
    ) summed GROUP BY id
)
SELECT * FROM (
    SELECT id, sum(requests)::bigint AS requests, sum(errors)::bigint AS errors,
        sum(passed_over)::bigint AS passed_over, sum(prompt_tokens)::bigint AS prompt_tokens,
        sum(completion_tokens)::bigint AS completion_tokens,
        sum(prompt_tokens + completion_tokens)::bigint AS total_tokens
    FROM chosen GROUP BY id
) sums LEFT JOIN bins USING (id);

-- name: held_by_submissions
-- The seconds for which each has held a service since a time.
SELECT submission_id,
    sum(extract(epoch FROM least(ended_at, now()) - greatest(started_at, :since)))::double precision
FROM service_spans WHERE ended_at > :since AND :since < now() GROUP BY 1;

-- name: held_by_endpoints
-- The same for each endpoint's routes and fallbacks, while they were those.
SELECT name, sum(extract(epoch FROM upper(span) - lower(span)))::double precision FROM (
    SELECT name, tstzrange(time, until) * tstzrange(started_at, ended_at)
        * tstzrange(least(:since, now()), now()) AS span
    FROM (
        SELECT *, greatest(time, lead(time, 1, 'infinity') OVER (PARTITION BY name ORDER BY revision))
            AS until
        FROM endpoint_revisions
    ) revisions JOIN service_spans ON submission_id = ANY (members)
    WHERE until > :since AND ended_at > :since AND ended_at > started_at
) overlaps_of WHERE NOT isempty(span) GROUP BY name;

-- name: fold
-- Turns the minutes of the oldest hour into one row for each submission, endpoint and key. Returns
-- no row if there is no hour that old. Of two callers, the second finds nothing to delete.
WITH oldest AS (
    SELECT date_bin('1 hour', min(minute), 'epoch') AS hour FROM usage WHERE writer <> ''
), gone AS (
    DELETE FROM usage USING oldest WHERE writer <> '' AND hour < now() - :after::interval
        AND minute >= hour AND minute < hour + interval '1 hour'
    RETURNING hour, usage.*
), bins AS (
    SELECT submission_id, endpoint, key_id, jsonb_object_agg(bin, replies) AS summed FROM (
        SELECT submission_id, endpoint, key_id, key AS bin, sum(value::bigint) AS replies
        FROM gone, jsonb_each_text(latencies) GROUP BY 1, 2, 3, 4
    ) counted GROUP BY 1, 2, 3
)
INSERT INTO usage AS old
SELECT hour, '', submission_id, endpoint, key_id, max(last_at), sum(requests), sum(errors),
    sum(passed_over), sum(prompt_tokens), sum(completion_tokens), sum(seconds), coalesce(summed, '{}'),
    sum(server_errors)
FROM gone LEFT JOIN bins USING (submission_id, endpoint, key_id)
GROUP BY hour, submission_id, endpoint, key_id, summed
ON CONFLICT (minute, writer, submission_id, endpoint, key_id) DO UPDATE
SET (requests, errors, server_errors, passed_over, prompt_tokens, completion_tokens, seconds) = (
    old.requests + excluded.requests, old.errors + excluded.errors,
    old.server_errors + excluded.server_errors,
    old.passed_over + excluded.passed_over, old.prompt_tokens + excluded.prompt_tokens,
    old.completion_tokens + excluded.completion_tokens, old.seconds + excluded.seconds)
RETURNING true;

-- name: over_time
-- The counts of these endpoints in each step since a time. An hour that has been folded is one row.
WITH chosen AS (
    SELECT date_bin(:step, minute, :since) AS start, * FROM usage
    WHERE minute >= :since AND endpoint = ANY (:names)
), bins AS (
    SELECT endpoint, start, jsonb_object_agg(bin, replies) AS latencies FROM (
        SELECT endpoint, start, key AS bin, sum(value::bigint) AS replies
        FROM chosen, jsonb_each_text(latencies) GROUP BY 1, 2, 3
    ) summed GROUP BY 1, 2
)
SELECT * FROM (
    SELECT endpoint, start, sum(requests)::bigint AS requests, sum(errors)::bigint AS errors
    FROM chosen GROUP BY 1, 2
) sums LEFT JOIN bins USING (endpoint, start);

-- name: busiest
-- Of these endpoints, those with the most requests since a time.
SELECT name FROM unnest(:names::text[]) name LEFT JOIN (
    SELECT endpoint AS name, sum(requests) FROM usage WHERE minute >= :since GROUP BY 1
) sums USING (name) ORDER BY sum DESC NULLS LAST, name LIMIT :limit;

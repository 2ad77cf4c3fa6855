-- name: of_endpoint
-- Newest first.
SELECT * FROM promotions WHERE endpoint = :endpoint ORDER BY started_at DESC LIMIT 100;

-- name: under_way
-- An endpoint has at most one.
SELECT * FROM promotions WHERE state = 'stepping';

-- name: challengers
-- The deployed models with a tag that have not had their try on this endpoint since their deployment.
SELECT number, id, (record ->> 'deployed_at')::timestamptz FROM submissions s
WHERE status = 'deployed' AND NOT id = ANY (:others)
    AND EXISTS (SELECT FROM jsonb_array_elements_text(record #> '{spec,tags}') tag
        WHERE lower(tag) = lower(:tag))
    AND NOT EXISTS (SELECT FROM promotions WHERE endpoint = :endpoint AND submission_id = s.id
        AND started_at > (record ->> 'deployed_at')::timestamptz)
ORDER BY number + 0;

-- name: put
-- A promotion is known by when it started.
INSERT INTO promotions SELECT * FROM jsonb_populate_record(NULL::promotions, :row::text::jsonb)
ON CONFLICT (endpoint, started_at) DO UPDATE SET (state, share, revision, reason, time) =
    (excluded.state, excluded.share, excluded.revision, excluded.reason, excluded.time);

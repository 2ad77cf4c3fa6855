-- name: put
-- Returns no row if the submission is unknown, as it is after a restore from before it was made.
INSERT INTO feedback (id, submission_id, endpoint, up, comment, key_id, key_name, user_hash, unrated)
SELECT :id, id, :endpoint, :up, :comment, :key_id, :key_name, :user_hash,
    CASE WHEN developer_uid = :developer THEN 'own_model' END
FROM submissions WHERE id = :submission_id
ON CONFLICT (id) DO UPDATE SET (time, up, comment, key_id, key_name, unrated) = (
    excluded.time, excluded.up, excluded.comment, excluded.key_id, excluded.key_name, excluded.unrated)
RETURNING unrated;

-- name: unrated
SELECT unrated FROM feedback WHERE id = :id;

-- name: of_submissions
-- Through any endpoint, or none.
SELECT submission_id, sum(up)::bigint, sum(down)::bigint FROM feedback_totals
WHERE submission_id = ANY (:ids) AND endpoint = coalesce(:endpoint, endpoint) AND up + down > 0
GROUP BY 1;

-- name: of_endpoints
-- Whichever model answered.
SELECT endpoint, sum(up)::bigint, sum(down)::bigint FROM feedback_totals
WHERE endpoint = ANY (:names) AND up + down > 0 GROUP BY 1;

-- name: by_key
-- One model's thumbs on one endpoint. The key is null for all that an operator vouches for.
SELECT k.id, count(*) FILTER (WHERE NOT up), count(*)
FROM feedback f LEFT JOIN api_keys k ON k.id = key_id AND NOT trusted AND role <> 'operator'
WHERE endpoint = :endpoint AND submission_id = :submission_id AND time >= :since AND unrated IS NULL
GROUP BY 1;

-- name: comments
-- The newest that have one.
SELECT f.time, submission_id, nullif(endpoint, '') AS endpoint,
    CASE WHEN up THEN 'up' ELSE 'down' END AS rating, comment, unrated
FROM feedback f JOIN submissions s ON s.id = submission_id
WHERE comment IS NOT NULL AND f.time < :before AND submission_id = coalesce(:submission_id, submission_id)
    AND endpoint = coalesce(:endpoint, endpoint) AND developer_uid = coalesce(:developer, developer_uid)
ORDER BY f.time DESC LIMIT :limit;

-- name: suffix
-- It never changes.
SELECT suffix FROM buckets;

-- name: swapped
-- A bucket that is named for one kind of weights and still holds the other.
SELECT bucket FROM resources, jsonb_extract_path_text(record, 'artifact', 'bucket') AS bucket
WHERE bucket = CASE kind WHEN 'reward' THEN :models::text ELSE :rewards::text END
LIMIT 1;

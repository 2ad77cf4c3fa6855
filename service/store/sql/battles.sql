-- name: first_unknown
-- The first of these ids that names no submission, or null.
SELECT min(m) FROM unnest(:submission_ids::text[]) m
WHERE NOT EXISTS (SELECT FROM submissions WHERE id = m);

-- name: lock_results
-- The lock is held until the commit, so that positions become visible in order.
SELECT pg_advisory_xact_lock(7340212);

-- name: insert_results
-- Returns how many of them were new.
WITH stored AS (
    INSERT INTO battle_results (id, model_a, model_b, winner)
    SELECT * FROM unnest(:ids::text[], :models_a::text[], :models_b::text[], :winners::text[])
    ON CONFLICT (id) DO NOTHING RETURNING true
)
SELECT count(*) FROM stored;

-- name: serving
-- The deployed submissions whose services are up.
SELECT id FROM submissions WHERE status = 'deployed' AND record -> 'service' <> 'null';

-- name: open
-- Each new battle clears some expired ones away, so no loop has to.
WITH expired AS (
    DELETE FROM battles WHERE id IN (
        SELECT id FROM battles WHERE created_at < now() - :open_for::interval
        LIMIT 100 FOR UPDATE SKIP LOCKED)
)
INSERT INTO battles (id, model_a, model_b) VALUES (:id, :model_a, :model_b);

-- name: find_open
-- A battle that has not expired, and whether it has its vote.
SELECT model_a, model_b, EXISTS (SELECT FROM battle_results WHERE id = :id)
FROM battles WHERE id = :id AND created_at >= now() - :open_for::interval;

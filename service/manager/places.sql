-- name: lock_developers
-- The locks are taken in order, so that two transactions cannot wait for each other.
SELECT pg_advisory_xact_lock(1, key) FROM (
    SELECT DISTINCT hashtext(name) AS key FROM unnest(:developers::text[]) name ORDER BY 1
) keys;

-- name: count_live
-- How many submissions each developer has in these statuses.
SELECT name, (
    SELECT count(*) FROM submissions WHERE developer_uid = name AND status = ANY (:statuses)
) FROM unnest(:developers::text[]) name;

-- name: swept
SELECT record ->> 'sweep_id' AS sweep_id, record ->> 'spec' AS spec FROM submissions
WHERE developer_uid = :developer AND status = ANY (:statuses) AND record ->> 'sweep_id' IS NOT NULL;

-- name: append
-- The events enter the log once the transaction has committed.
INSERT INTO outbox (submission_id, type, data, traceparent)
SELECT *, :traceparent FROM unnest(:submission_ids::text[], :types::text[], :data::text[]::jsonb[]);

-- name: take_unpublished
-- Marks the holder's last batch as published, and leases it the next.
SELECT * FROM take_unpublished(:holder, :acknowledged, :limit, :lease);

-- name: vacuum
-- Every pass steps over the rows that have left, and autovacuum comes only once a minute.
VACUUM (SKIP_LOCKED) outbox;

-- name: read
-- A submission's record, without a lock.
SELECT record FROM submissions WHERE id = :id;

-- name: lock
-- The lock is one that lets other transactions go on referring to the row.
SELECT record, traceparent, clock_timestamp(), hf_token,
    gates_of(developer_uid)
FROM submissions WHERE id = :id FOR NO KEY UPDATE;

-- name: lock_with_outcomes
-- Submissions are locked in the order of their ids, and all of them before any of their tasks.
WITH locked AS MATERIALIZED (
    SELECT id, developer_uid, record, traceparent FROM submissions WHERE id = ANY (:ids)
    ORDER BY id FOR NO KEY UPDATE
), taken AS (
    UPDATE tasks SET applied = true
    WHERE submission_id = ANY (ARRAY(SELECT id FROM locked))
        AND outcome IS NOT NULL AND NOT applied
    RETURNING submission_id, outcome_type, outcome
)
SELECT *, clock_timestamp() AS now,
    gates_of(developer_uid) AS gates
FROM taken JOIN locked ON id = submission_id;

-- name: take_versions
-- Takes one version each time that a stem is listed, and returns each stem's last.
INSERT INTO versions
SELECT stem, count(*) FROM unnest(:stems::text[]) stem GROUP BY stem ORDER BY stem
ON CONFLICT (stem) DO UPDATE SET last = versions.last + excluded.last
RETURNING stem, last, clock_timestamp();

-- part: start_and_log
-- Attempts are numbered on from the stage's earlier tasks, since they name S3 prefixes.
started AS (
    INSERT INTO tasks (submission_id, number, stage, traceparent, attempt)
    SELECT *, (
        SELECT coalesce(max(attempt), 0) FROM tasks
        WHERE submission_id = new.submission_id AND stage = new.stage
    )
    FROM unnest(:task_owners::text[], :task_numbers::integer[], :task_stages::text[],
        :task_traces::text[]) AS new (submission_id, number, stage, traceparent)
    RETURNING submission_id, number, stage, attempt + 1 AS attempt, traceparent
)
INSERT INTO outbox (submission_id, type, data, traceparent)
SELECT * FROM unnest(:event_owners::text[], :event_types::text[], :event_data::text[]::jsonb[],
    :event_traces::text[])
UNION ALL
SELECT submission_id, 'modelyard.stage.requested', jsonb_build_object(
    'submission_id', submission_id, 'stage', stage, 'task', number, 'attempt', attempt), traceparent
FROM started;

-- name: insert
-- Stores new submissions, starts their tasks and logs their events.
WITH inserted AS (
    INSERT INTO submissions (id, state, status, record, teardown_at, traceparent,
        resource_name, developer_uid, hf_token)
    SELECT * FROM unnest(:ids::text[], :states::text[], :statuses::text[],
        :records::text[]::jsonb[], :teardown_times::timestamptz[], :traces::text[],
        :resource_names::text[], :developers::text[], :sealed_tokens::bytea[])
),
-- use: start_and_log

-- name: replace_token
-- The column holds a hosted model's key too.
UPDATE submissions SET hf_token = :sealed_token WHERE id = :id;

-- name: update
-- The same for changed submissions. The update is not a join, which a plan made for a small table
-- would answer by reading all of it.
WITH updated AS (
    UPDATE submissions SET (state, status, record, teardown_at, traceparent, hf_token) = (
        SELECT (:states::text[])[n], (:statuses::text[])[n], (:records::text[])[n]::jsonb,
            (:teardown_times::timestamptz[])[n], (:traces::text[])[n],
            CASE WHEN :states[n] <> 'torndown' THEN hf_token END
        FROM array_position(:ids::text[], id) AS n
    ), version = version + 1, updated_at = clock_timestamp()
    WHERE id = ANY (:ids)
),
-- use: start_and_log

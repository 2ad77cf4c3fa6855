-- name: of_submissions
-- What each of these submissions waits on: of several parked tasks, the earliest.
SELECT DISTINCT ON (submission_id) submission_id, waiting_on, waiting_since, reason
FROM parked_tasks WHERE submission_id = ANY (:ids) ORDER BY submission_id, number;

-- name: queued
-- Since when each of these submissions has had a task that is due, and that no worker has taken.
SELECT submission_id, min(due_at) FROM tasks
WHERE submission_id = ANY (:ids) AND outcome IS NULL AND lease_until IS NULL AND due_at <= now()
GROUP BY submission_id;

-- name: submissions_on
-- The submissions that wait on any of these.
SELECT DISTINCT submission_id FROM parked_tasks WHERE waiting_on = ANY (:dependencies)
UNION SELECT id FROM submissions WHERE 'approval' = ANY (:dependencies)
    AND status = 'pending' AND state = 'gating' AND record -> 'held' <> 'null';

-- name: approvals
-- How many submissions wait for an operator, and since when. No task is parked for them.
SELECT count(*), min((record #>> '{held,since}')::timestamptz) FROM submissions
WHERE status = 'pending' AND state = 'gating' AND record -> 'held' <> 'null';

-- name: hold_ups
-- Each dependency that is down or is waited on, with how many tasks it holds up.
SELECT name, coalesce(tasks, 0), least(down_since, since), coalesce(down.reason, held.reason)
FROM (SELECT * FROM dependencies WHERE down_since IS NOT NULL) down FULL JOIN (
    SELECT waiting_on AS name, count(*) AS tasks, min(waiting_since) AS since, min(reason) AS reason
    FROM parked_tasks GROUP BY waiting_on
) held USING (name) ORDER BY name;

-- name: wanting_memory
-- The deploys that wait for memory: those of serving models first, and then the oldest.
SELECT p.id, s.id, s.state = ANY (:serving) AS serving, (
    SELECT jsonb_agg(local_manifest(holder, part)) FROM parts_of(s.id, s.resource_name, s.record)
    WHERE part -> 'template' <> 'null' -- A hosted member has none.
)
FROM parked_tasks p JOIN submissions s ON s.id = submission_id
WHERE waiting_on = 'memory' ORDER BY serving DESC, p.id LIMIT 200;

-- name: next_in_line
-- The tasks that were waiting for a sibling's task, which has ended.
SELECT id FROM parked_tasks p WHERE waiting_on = 'sibling' AND NOT EXISTS (
    SELECT FROM tasks WHERE id = (SELECT behind FROM tasks WHERE id = p.id) AND outcome IS NULL
);

-- name: evaluated
-- The tasks of dataset gates, unless all that they wait for is evaluations that are still running.
SELECT p.id FROM parked_tasks p JOIN submissions s ON s.id = submission_id
WHERE waiting_on = 'evaluation' AND EXISTS (
    SELECT FROM jsonb_each(s.record -> 'verdicts') AS gate (name, said)
    LEFT JOIN jobs ON jobs.id = said ->> 'evaluation'
    WHERE said ->> 'type' = 'dataset' HAVING bool_or(said ->> 'verdict' = 'checking' AND ended)
        OR NOT bool_or(said ->> 'verdict' = 'checking')
);

-- name: wake
-- Makes parked tasks due: all that wait on a dependency, or the given ones. The event tells the
-- workers and the rollups.
WITH woken AS (
    UPDATE tasks SET due_at = clock_timestamp(), wake_after = NULL WHERE id = ANY (ARRAY(
        SELECT id FROM tasks WHERE id = ANY (ARRAY(
            SELECT id FROM parked_tasks
            WHERE waiting_on = :dependency AND wake_after <= now()
                AND (:ids::bigint[] IS NULL OR id = ANY (:ids))
        )) AND wake_after IS NOT NULL AND outcome IS NULL FOR NO KEY UPDATE SKIP LOCKED
    )) RETURNING *
)
INSERT INTO outbox (submission_id, type, data, traceparent)
SELECT submission_id, 'modelyard.stage.requested', jsonb_build_object(
    'submission_id', submission_id, 'stage', stage, 'task', number, 'attempt', attempt + 1
), traceparent FROM woken RETURNING id;

-- name: take_turn
-- Returns a row to the one worker whose turn it is to probe. A new row's turn comes later.
WITH known AS (INSERT INTO dependencies (name) VALUES (:name) ON CONFLICT DO NOTHING)
UPDATE dependencies SET probed_at = clock_timestamp()
WHERE name = :name AND probed_at <= clock_timestamp() - :every::interval RETURNING true;

-- name: note_probe
-- A probe that got no answer gives its reason. It takes `patience` of those in a row to mark the
-- dependency as down. A change either way is logged.
WITH old AS (SELECT * FROM dependencies WHERE name = :name FOR UPDATE), new AS (
    UPDATE dependencies d SET reason = :reason::text,
        misses = CASE WHEN :reason IS NULL THEN 0 ELSE old.misses + 1 END,
        down_since = CASE WHEN :reason IS NOT NULL THEN coalesce(
            old.down_since, CASE WHEN old.misses + 1 >= :patience THEN clock_timestamp() END) END
    FROM old WHERE d.name = old.name
    RETURNING d.down_since IS NOT NULL AS is_down, old.down_since IS NOT NULL AS was_down
)
INSERT INTO outbox (type, data)
SELECT :event_type, :event::text::jsonb FROM new WHERE is_down <> was_down RETURNING id;

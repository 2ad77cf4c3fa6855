-- A lease lapses without an event, so these queries read it from the task itself. Slots bound the
-- number of leases. `LIMIT 1` keeps each task a look-up by key, whatever the planner thinks of the
-- tables' sizes.

-- name: states
-- The position to which the log is counted, and the submissions in each state there.
SELECT position, (SELECT jsonb_object_agg(state, count) FROM state_counts) FROM rollup_cursor;

-- name: queues
-- For each stage: the running, waiting and failing tasks, and the longest wait in seconds.
WITH leases AS (
    SELECT t.stage, count(*) FILTER (WHERE lease_until >= now()) AS running,
        min(lease_until) FILTER (WHERE lease_until < now()) AS lapsed_at
    FROM open_tasks o, LATERAL (
        SELECT * FROM tasks WHERE (submission_id, number) = (o.submission_id, o.number) LIMIT 1
    ) t
    WHERE leased AND lease_until IS NOT NULL GROUP BY t.stage
)
SELECT stage, coalesce(running, 0), count - coalesce(running, 0), failing,
    date_part('epoch', now() - least(now(), lapsed_at, (
        SELECT min(due_at) FROM open_tasks WHERE stage = c.stage AND NOT leased
    )))
FROM open_task_counts c LEFT JOIN leases USING (stage);

-- name: stuck
-- Tasks that keep failing, that no worker takes, or whose lease lapsed long ago.
WITH suspects AS (
    (SELECT submission_id, number FROM open_tasks WHERE failing ORDER BY submission_id LIMIT :limit)
    UNION (
        SELECT submission_id, number FROM open_task_counts c, LATERAL (
            SELECT * FROM open_tasks WHERE stage = c.stage AND NOT leased
                AND due_at < now() - :overdue_after::interval
            ORDER BY due_at LIMIT :limit
        ) overdue ORDER BY due_at LIMIT :limit
    )
    UNION SELECT t.submission_id, t.number FROM open_tasks o, LATERAL (
        SELECT * FROM tasks WHERE (submission_id, number) = (o.submission_id, o.number) LIMIT 1
    ) t WHERE leased AND lease_until IS NOT NULL AND lease_until < now() - :overdue_after
)
SELECT t.submission_id, stage, failures, date_part('epoch', now() - created_at), CASE
    WHEN lease_until < now() THEN 'Its worker went silent, and no other has taken it.'
    WHEN failures < 3 THEN 'No worker has taken it.'
    ELSE coalesce(last_error ->> 'message', 'Its workers keep going silent.')
END
FROM suspects o, LATERAL (
    SELECT * FROM tasks WHERE (submission_id, number) = (o.submission_id, o.number) LIMIT 1
) t
WHERE outcome IS NULL ORDER BY failures >= 3 DESC, created_at LIMIT :limit;

-- name: unapplied
-- Tasks that have ended, and whose outcomes the DeploymentManager could not apply.
SELECT submission_id, stage, failures, date_part('epoch', now() - created_at), unapplied_reason
FROM tasks WHERE outcome IS NOT NULL AND NOT applied AND unapplied_reason IS NOT NULL
ORDER BY submission_id LIMIT :limit;

-- name: busy_slots
-- How many tasks of each stage each worker holds.
SELECT worker, t.stage, count(*) FROM open_tasks o, LATERAL (
    SELECT * FROM tasks WHERE (submission_id, number) = (o.submission_id, o.number) LIMIT 1
) t
WHERE leased AND lease_until IS NOT NULL AND lease_until >= now() GROUP BY 1, 2;

-- name: workers
-- The workers that were seen lately, and whether each still counts as alive.
SELECT name, started_at, seen_at, seen_at > now() - :silent_after::interval, slots,
    drain_asked_at IS NOT NULL, coalesce(seen_at > drain_asked_at, false)
FROM workers WHERE seen_at > now() - :forgotten_after::interval ORDER BY name;

-- name: running_stage
-- The names of the live workers that have slots for this stage.
SELECT name FROM workers
WHERE seen_at > now() - :silent_after::interval AND slots ? :stage ORDER BY name;

-- name: check_in
-- A restarted container has its old name, so the start is written each time, and ends a
-- drain. A crash empties the table, so the worker says whether it was draining. Returns whether it is.
WITH forgotten AS (
    DELETE FROM workers WHERE name IN (
        SELECT name FROM workers
        WHERE seen_at < now() - :forgotten_after::interval AND name <> :name FOR UPDATE SKIP LOCKED
    )
)
INSERT INTO workers (name, slots, started_at, drain_asked_at)
VALUES (:name, :slots, :started_at, CASE WHEN :draining THEN now() END)
ON CONFLICT (name) DO UPDATE SET slots = :slots, started_at = :started_at,
    seen_at = clock_timestamp(),
    drain_asked_at = CASE WHEN workers.started_at = :started_at THEN workers.drain_asked_at END
RETURNING drain_asked_at IS NOT NULL;

-- name: set_draining
-- Returns whether that is a change, and no row for an unknown worker.
WITH old AS (SELECT * FROM workers WHERE name = :name FOR UPDATE)
UPDATE workers w
SET drain_asked_at = CASE WHEN :draining THEN coalesce(old.drain_asked_at, clock_timestamp()) END
FROM old WHERE w.name = old.name RETURNING (old.drain_asked_at IS NOT NULL) <> :draining;

-- name: check_out
-- A worker that stops in good order leaves the list at once.
DELETE FROM workers WHERE name = :name;

-- name: deployed_members
-- Each endpoint's routes and fallbacks that are deployed.
SELECT name, ARRAY(SELECT id FROM submissions WHERE id = ANY (members) AND status = 'deployed')
FROM live_endpoints ORDER BY name;

-- name: failing_endpoints
-- Those that mostly fail their latest requests, with the models that failed them. Usage is kept by
-- the minute, so it takes as few of the latest minutes as hold `enough` requests. A caller's mistake
-- counts neither way, nor does a caller who left. One minute with only replies ends the alarm.
WITH minutes AS (
    SELECT endpoint, minute, sum(server_errors) AS failed, sum(replies) AS replies, max(last_at) AS last_at
    FROM usage, LATERAL (
        SELECT coalesce(sum(value::bigint), 0) AS replies FROM jsonb_each_text(latencies)
    ) counted
    WHERE minute > now() - :within::interval - interval '1 minute' AND last_at > now() - :within
        AND endpoint IN (SELECT name FROM live_endpoints) AND server_errors + replies > 0
    GROUP BY 1, 2
), latest AS (
    SELECT *, sum(failed + replies) OVER (PARTITION BY endpoint ORDER BY minute DESC)
        - failed - replies AS later
    FROM minutes
)
SELECT endpoint, sum(failed)::bigint, sum(failed + replies)::bigint, max(last_at), ARRAY(
    SELECT DISTINCT submission_id FROM usage
    WHERE minute >= min(latest.minute) AND usage.endpoint = latest.endpoint AND server_errors > 0
        AND submission_id <> '' ORDER BY 1
)
FROM latest WHERE later < :enough::integer GROUP BY endpoint
HAVING sum(failed) > sum(replies) AND 2 * sum(failed) > :enough AND bool_or(later = 0 AND failed > 0)
ORDER BY endpoint;

-- name: failing_webhooks
-- Those whose last attempts all failed.
SELECT count(*) FROM webhooks WHERE (failure ->> 'attempts')::integer >= :attempts;

-- name: incidents
-- The services that went down since a time, with what that cost their callers, the costliest first.
-- Usage is kept by the minute, and requests begin to fail before a check notices. A request that
-- found no model up counts once, for the service of its endpoint that went down last.
WITH downs AS (
    SELECT submission_id, time, data ->> 'reason' AS reason, (
        SELECT greatest(later.time, down.time) FROM events later
        WHERE later.submission_id = down.submission_id AND later.position > down.position
            AND type = 'modelyard.health.changed'
            AND coalesce(data ->> 'to', '') NOT IN ('down', 'starting', 'unknown')
        ORDER BY position LIMIT 1
    ) AS ended
    FROM events down
    WHERE type = 'modelyard.health.changed' AND data ->> 'to' = 'down' AND time >= :since
), services AS (
    SELECT coalesce(record #>> '{service,name}', record #>> '{former_service,name}', resource_name) AS name,
        array_agg(DISTINCT id) AS models, (array_agg(id ORDER BY number))[1] AS submission_id,
        max(time) AS last_at, (array_agg(reason ORDER BY time DESC))[1] AS reason,
        bool_and(ended IS NOT NULL) AS is_over,
        range_agg(tstzrange(time, coalesce(ended, greatest(now(), time)), '[]')) AS spans
    FROM downs JOIN submissions ON id = submission_id GROUP BY 1
), costs AS (
    SELECT name, sum(server_errors) AS errors, sum(passed_over) AS passed_over
    FROM usage, LATERAL (
        SELECT name FROM services
        WHERE spans && tstzrange(minute, greatest(usage.last_at, minute) + interval '1 minute')
            AND (usage.submission_id = ANY (models) OR usage.submission_id = '' AND EXISTS (
                SELECT FROM endpoint_revisions WHERE name = endpoint AND members && models))
        ORDER BY services.last_at DESC LIMIT 1
    ) blamed
    WHERE minute > (SELECT min(time) FROM downs) - interval '1 hour' AND server_errors + passed_over > 0
    GROUP BY 1
)
SELECT submission_id, cardinality(models) - 1 AS siblings, last_at, reason, is_over, times, down_s,
    coalesce(errors, 0)::bigint AS errors, coalesce(passed_over, 0)::bigint AS passed_over
FROM services LEFT JOIN costs USING (name), LATERAL (
    SELECT count(*) AS times, sum(date_part('epoch', upper(span) - lower(span))) AS down_s
    FROM unnest(spans) span
) lengths ORDER BY errors DESC, passed_over DESC, last_at DESC LIMIT :limit;

-- name: failed_by_the_platform
-- Those that are still `failed`.
SELECT count(*) FROM submissions WHERE status = 'failed' AND record #>> '{error,fault}' = 'platform';

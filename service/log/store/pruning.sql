-- name: step
-- The cursor passes each position once, so a step costs the same however long the log is. It stops
-- before the first event that is too young, and before the last one, where readers find the end.
-- It also stays behind every webhook that has yet to be sent such events, unless that webhook
-- has been failing for `patience`.
WITH allowed AS MATERIALIZED (
    SELECT p.position AS after, least(
        p.position + :positions, r.position, head - 1, CASE WHEN :only_published THEN published END,
        (SELECT min(position) FROM webhooks WHERE wants_pruned_types
            AND (failure IS NULL OR (failure ->> 'since')::timestamptz > now() - :patience::interval))
    ) AS through
    FROM pruning_cursor p, rollup_cursor r, relay FOR UPDATE OF p SKIP LOCKED
), stretch AS MATERIALIZED (
    SELECT after, least(through, (
        SELECT position - 1 FROM events
        WHERE position > after AND position <= through
            AND type = ANY (:types) AND time > now() - :retention::interval
        ORDER BY position LIMIT 1
    )) AS through
    FROM allowed
), deleted AS (
    DELETE FROM events WHERE type = ANY (:types)
        AND position > (SELECT after FROM stretch) AND position <= (SELECT through FROM stretch)
    RETURNING position
)
UPDATE pruning_cursor SET position = through FROM stretch WHERE through > after
RETURNING through - after, (SELECT count(*) FROM deleted);

-- name: step_tasks
-- A stage's attempts are numbered on from its last task, which therefore stays until teardown has
-- removed the S3 prefixes that they name. The cursor stops before the first event that is too young.
WITH cursor AS MATERIALIZED (
    SELECT position AS after FROM task_pruning_cursor FOR UPDATE SKIP LOCKED
), next AS MATERIALIZED (
    SELECT position, submission_id, time > now() - :retention::interval AS young FROM events
    WHERE position > (SELECT after FROM cursor) ORDER BY position LIMIT :events
), stretch AS MATERIALIZED (
    SELECT * FROM next WHERE position < ALL (SELECT position FROM next WHERE young)
), deleted AS (
    DELETE FROM tasks t
    WHERE submission_id = ANY (ARRAY(SELECT DISTINCT submission_id FROM stretch))
        AND applied AND created_at <= now() - :retention::interval
        AND ((SELECT state FROM submissions WHERE id = t.submission_id) = 'torndown' OR EXISTS (
            SELECT FROM tasks later WHERE later.submission_id = t.submission_id
                AND later.stage = t.stage AND later.number > t.number AND later.attempt >= t.attempt
        ))
    RETURNING id
)
UPDATE task_pruning_cursor SET position = (SELECT max(position) FROM stretch)
WHERE EXISTS (SELECT FROM stretch)
RETURNING (SELECT count(*) FROM stretch), (SELECT count(*) FROM deleted);

-- name: step_requests
-- A request stays, however old, while the stored offsets would have its message read again.
WITH deleted AS (
    DELETE FROM requests WHERE ctid = ANY (ARRAY(
        SELECT ctid FROM requests r
        WHERE handled_at <= now() - :retention::interval AND NOT EXISTS (
            SELECT FROM inbound_offsets
            WHERE topic = r.kafka_topic AND partition = r.kafka_partition
                AND next_offset <= r.kafka_offset AND since <= r.handled_at)
        ORDER BY handled_at LIMIT :requests FOR UPDATE SKIP LOCKED
    )) RETURNING true
)
SELECT count(*) FROM deleted;

-- name: step
-- The cursor passes each position once, so a step costs the same however long the log is. It stops
-- before the first event that is too young, and before the last one, where readers find the end.
WITH allowed AS MATERIALIZED (
    SELECT p.position AS after, least(
        p.position + :positions, r.position, head - 1, CASE WHEN :only_published THEN published END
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

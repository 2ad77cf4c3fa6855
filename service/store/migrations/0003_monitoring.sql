-- Rollups: the log, summed up, so that reading the fleet's figures costs the same at any size.
-- Only roll_up() writes them, so they add nothing to the transactions that do the work.

-- One row: the log is counted up to here. Its lock makes each event count once.
CREATE TABLE rollup_cursor (
    one boolean PRIMARY KEY DEFAULT true CHECK (one),
    position bigint NOT NULL DEFAULT 0
);
INSERT INTO rollup_cursor DEFAULT VALUES;

CREATE TABLE state_counts (
    state text PRIMARY KEY,
    count bigint NOT NULL
);

-- A copy of the unfinished tasks, to carry indexes that would slow the queue itself.
CREATE TABLE open_tasks (
    submission_id text,
    number integer,
    stage text NOT NULL,
    due_at timestamptz NOT NULL,
    leased boolean NOT NULL,
    failing boolean NOT NULL,
    PRIMARY KEY (submission_id, number)
);
CREATE INDEX open_tasks_waiting ON open_tasks (stage, due_at) WHERE NOT leased;
CREATE INDEX open_tasks_leased ON open_tasks (stage) WHERE leased;
CREATE INDEX open_tasks_failing ON open_tasks (submission_id) WHERE failing;

CREATE TABLE open_task_counts (
    stage text PRIMARY KEY,
    count bigint NOT NULL,
    failing bigint NOT NULL
);

CREATE TABLE tally_windows (
    name text PRIMARY KEY,
    step interval NOT NULL,
    steps integer NOT NULL,
    start timestamptz NOT NULL DEFAULT '-infinity' -- of the oldest step that is still counted
);
INSERT INTO tally_windows VALUES ('hour', '2 minutes', 30), ('day', '1 hour', 24), ('week', '6 hours', 28);

-- How often each fact occurred in each step of each window. The rows that start at infinity hold
-- the whole window's sums, so that no reader adds the steps up.
CREATE TABLE tallies (
    window_name text,
    start timestamptz,
    measure text,
    stage text,
    name text,
    fault text,
    seconds double precision,
    count bigint NOT NULL,
    PRIMARY KEY (window_name, start, measure, stage, name, fault, seconds)
) WITH (fillfactor = 70);

-- The facts in a stretch of the log. Times are rounded to steps of 9%, which bounds their number.
CREATE FUNCTION facts_between(after bigint, through bigint) RETURNS TABLE (
    at timestamptz, measure text, stage text, name text, fault text, seconds double precision
) LANGUAGE sql STABLE AS $$
    WITH batch AS MATERIALIZED (
        SELECT position, time, type, submission_id, data FROM events
        WHERE position > after AND position <= through
    ), facts (at, measure, stage, name, fault, seconds) AS (
        SELECT time, 'throughput', NULL,
            CASE WHEN data ->> 'from' IS NULL THEN 'submitted' ELSE data ->> 'to' END,
            NULL, NULL::float8
        FROM batch WHERE type = 'modelyard.state.changed'
            AND (data ->> 'from' IS NULL OR data ->> 'to' IN ('deployed', 'failed', 'torndown'))
        UNION ALL
        -- A service that is lost for good is the one failure that no task reports.
        SELECT time, CASE type WHEN 'modelyard.stage.retrying' THEN 'retried' ELSE 'failed' END,
            coalesce(data ->> 'stage', data #>> '{error,stage}'),
            data #>> '{error,code}', data #>> '{error,fault}', NULL
        FROM batch WHERE type IN ('modelyard.stage.retrying', 'modelyard.stage.failed')
            OR type = 'modelyard.status.changed' AND data ->> 'to' = 'failed'
                AND data #>> '{error,code}' = 'service_lost'
        UNION ALL
        SELECT time, 'working', data ->> 'stage', NULL, NULL, (data ->> 'duration_s')::float8
        FROM batch WHERE type = 'modelyard.stage.succeeded'
        UNION ALL
        -- An attempt that follows a lapsed lease follows no request, and so has no wait to count.
        SELECT started.time, 'waiting', started.data ->> 'stage', NULL, NULL,
            date_part('epoch', started.time - previous.time)
                - coalesce((previous.data ->> 'delay_s')::float8, 0)
        FROM batch started, LATERAL (
            SELECT e.type, e.time, e.data FROM events e
            WHERE e.submission_id = started.submission_id AND e.position < started.position
                AND e.data -> 'task' = started.data -> 'task'
            ORDER BY e.position DESC LIMIT 1
        ) previous
        WHERE started.type = 'modelyard.stage.started'
            AND previous.type IN ('modelyard.stage.requested', 'modelyard.stage.retrying')
    )
    SELECT at, measure, coalesce(stage, ''), coalesce(name, ''), coalesce(fault, ''),
        CASE WHEN seconds >= 0.0005 THEN 1.09::float8 ^ round(ln(seconds) / ln(1.09::float8)) ELSE 0 END
    FROM facts
$$;

-- Moves the windows up to `now`, and counts the log up to `through` or for `most` positions.
-- Returns the cursor. Plans are kept for a connection's life, and one made while the tables were
-- small must not go on scanning them whole.
CREATE FUNCTION roll_up(through bigint, most integer, now timestamptz) RETURNS bigint
LANGUAGE plpgsql SET enable_seqscan = off SET enable_mergejoin = off SET jit = off AS $$
DECLARE
    after bigint := (SELECT position FROM rollup_cursor);
    moved boolean := EXISTS (SELECT FROM tally_windows WHERE start + steps * step <= now);
    touched_submissions text[];
    touched_numbers integer[];
BEGIN
    IF after >= through AND NOT moved THEN
        RETURN after;
    END IF;
    -- What a crash loses here is counted again, so a reader need not wait for the disk.
    SET LOCAL synchronous_commit = off;
    SELECT position INTO after FROM rollup_cursor FOR UPDATE;

    IF moved THEN
        UPDATE tally_windows
        SET start = greatest(start, date_bin(step, now, 'epoch') - (steps - 1) * step);
        WITH expired AS (
            DELETE FROM tallies t USING tally_windows w
            WHERE t.window_name = w.name AND t.start < w.start RETURNING t.*
        )
        INSERT INTO tallies
        SELECT window_name, 'infinity', measure, stage, name, fault, seconds, -sum(count)
        FROM expired GROUP BY window_name, measure, stage, name, fault, seconds
        ON CONFLICT ON CONSTRAINT tallies_pkey DO UPDATE SET count = tallies.count + excluded.count;
        DELETE FROM tallies t USING tally_windows w
        WHERE t.window_name = w.name AND t.start = 'infinity' AND count = 0;
    END IF;

    through := least(through, after + most);
    IF after >= through THEN
        RETURN after;
    END IF;

    INSERT INTO state_counts
    SELECT state, sum(change)
    FROM events, LATERAL (VALUES (data ->> 'from', -1), (data ->> 'to', 1)) AS c (state, change)
    WHERE position > after AND position <= through AND type = 'modelyard.state.changed'
        AND state IS NOT NULL
    GROUP BY state
    ON CONFLICT (state) DO UPDATE SET count = state_counts.count + excluded.count;

    INSERT INTO tallies
    SELECT w.name, coalesce(date_bin(w.step, f.at, 'epoch'), 'infinity'),
        f.measure, f.stage, f.name, f.fault, f.seconds, count(*)
    FROM facts_between(after, through) f JOIN tally_windows w ON f.at >= w.start
    GROUP BY w.name, f.measure, f.stage, f.name, f.fault, f.seconds,
        ROLLUP (date_bin(w.step, f.at, 'epoch'))
    ON CONFLICT ON CONSTRAINT tallies_pkey DO UPDATE SET count = tallies.count + excluded.count;

    -- Each change to a task comes with an event. Drop those tasks' copies, and copy them afresh.
    SELECT array_agg(submission_id), array_agg(number) INTO touched_submissions, touched_numbers
    FROM (
        SELECT DISTINCT submission_id, (data ->> 'task')::integer AS number FROM events
        WHERE position > after AND position <= through AND data ? 'task'
            AND type NOT IN ('modelyard.stage.log', 'modelyard.stage.progress')
    ) touched;

    WITH dropped AS (
        DELETE FROM open_tasks WHERE ctid = ANY (ARRAY(
            SELECT (SELECT ctid FROM open_tasks WHERE (submission_id, number) = (k.id, k.number))
            FROM unnest(touched_submissions, touched_numbers) AS k (id, number)
        )) RETURNING stage, failing
    )
    UPDATE open_task_counts c SET count = c.count - d.count, failing = c.failing - d.failing
    FROM (SELECT stage, count(*), sum(failing::integer) AS failing FROM dropped GROUP BY stage) d
    WHERE c.stage = d.stage;

    WITH copied AS (
        INSERT INTO open_tasks
        SELECT t.submission_id, t.number, stage, due_at, lease_until IS NOT NULL, failures >= 3
        FROM unnest(touched_submissions, touched_numbers) AS k (id, number),
            LATERAL (SELECT * FROM tasks WHERE (submission_id, number) = (k.id, k.number) LIMIT 1) t
        WHERE outcome IS NULL
        RETURNING stage, failing
    )
    INSERT INTO open_task_counts AS c
    SELECT stage, count(*), sum(failing::integer) FROM copied GROUP BY stage
    ON CONFLICT (stage) DO UPDATE
    SET count = c.count + excluded.count, failing = c.failing + excluded.failing;

    UPDATE rollup_cursor SET position = through;
    RETURN through;
END $$;

-- Workers say here that they are alive. They say so again after a crash, so it needs no WAL.
CREATE UNLOGGED TABLE workers (
    name text PRIMARY KEY,
    slots jsonb NOT NULL,
    started_at timestamptz NOT NULL,
    seen_at timestamptz NOT NULL DEFAULT clock_timestamp()
);

-- One row: no event up to here is left to prune.
CREATE TABLE pruning_cursor (
    one boolean PRIMARY KEY DEFAULT true CHECK (one),
    position bigint NOT NULL DEFAULT 0
);
INSERT INTO pruning_cursor DEFAULT VALUES;

CREATE TABLE submissions (
    id text PRIMARY KEY,
    number bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    resource_name text NOT NULL UNIQUE,
    developer_uid text NOT NULL,
    state text NOT NULL,
    status text NOT NULL,
    version integer NOT NULL DEFAULT 1,
    record jsonb NOT NULL,
    hf_token bytea, -- encrypted
    teardown_at timestamptz,
    traceparent text, -- of the last request about it
    updated_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    CONSTRAINT teardown_removes_the_token CHECK (state <> 'torndown' OR hf_token IS NULL)
) WITH (fillfactor = 70); -- room to update a row in its page, which spares the indexes
CREATE INDEX submissions_by_status ON submissions (status, number);
CREATE INDEX submissions_by_developer ON submissions (developer_uid, status, number);
CREATE INDEX submissions_expiring ON submissions (teardown_at) WHERE teardown_at IS NOT NULL;

-- The last version given out for each slug, by the slug's resource name.
CREATE TABLE versions (
    stem text PRIMARY KEY,
    last integer NOT NULL
);

-- Requests and messages that were handled, so that a repeat is not handled again.
CREATE TABLE requests (
    scope text,
    request_id text,
    fingerprint text NOT NULL,
    submission_id text,
    PRIMARY KEY (scope, request_id)
);

-- Queue, lease and retry timer in one row.
CREATE TABLE tasks (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    submission_id text NOT NULL REFERENCES submissions,
    number integer NOT NULL,
    stage text NOT NULL,
    attempt integer NOT NULL, -- the fence: a write that names another attempt is refused
    failures integer NOT NULL DEFAULT 0,
    created_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    due_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    lease_until timestamptz,
    worker text,
    traceparent text,
    cancel_requested boolean NOT NULL DEFAULT false,
    last_error jsonb,
    outcome_type text,
    outcome jsonb,
    applied boolean NOT NULL DEFAULT false, -- the DeploymentManager has seen the outcome
    UNIQUE (submission_id, number),
    CONSTRAINT ended_tasks_have_no_lease CHECK (outcome IS NULL OR lease_until IS NULL),
    CONSTRAINT only_outcomes_are_applied CHECK (outcome IS NOT NULL OR NOT applied)
-- A claim steps over the index entries of ended tasks until a vacuum removes them.
) WITH (autovacuum_vacuum_scale_factor = 0.02, vacuum_index_cleanup = on);
CREATE UNIQUE INDEX one_live_task_per_stage ON tasks (submission_id, stage) WHERE outcome IS NULL;
CREATE INDEX tasks_queued ON tasks (stage, id) WHERE outcome IS NULL;
CREATE INDEX tasks_unapplied ON tasks (submission_id) WHERE outcome IS NOT NULL AND NOT applied;

-- Where a transaction puts its events. They move to the log once they have committed.
CREATE TABLE outbox (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    time timestamptz NOT NULL DEFAULT clock_timestamp(),
    type text NOT NULL,
    submission_id text,
    traceparent text, -- of the request that led to the event
    data jsonb NOT NULL
) WITH (vacuum_truncate = off); -- which would lock out every writer

-- The log. Only `number_events` adds to it, and no row is ever updated.
CREATE TABLE events (
    position bigint PRIMARY KEY,
    event_id uuid NOT NULL DEFAULT gen_random_uuid(),
    time timestamptz NOT NULL,
    type text NOT NULL,
    submission_id text,
    traceparent text,
    data jsonb NOT NULL
);
CREATE INDEX events_by_submission ON events (submission_id, position);
CREATE INDEX events_by_type ON events (type, position);
CREATE INDEX events_by_request ON events ((data ->> 'request_id'), position)
    WHERE data ->> 'request_id' IS NOT NULL;

-- One row: how far the log is numbered, how far Kafka has it, and who is publishing.
CREATE TABLE relay (
    one boolean PRIMARY KEY DEFAULT true CHECK (one),
    head bigint NOT NULL DEFAULT 0,
    published bigint NOT NULL DEFAULT 0,
    holder text,
    lease_until timestamptz
);
INSERT INTO relay DEFAULT VALUES;

-- Moves committed events to the log, and returns its last position. Serial ids become visible out
-- of order, so a reader that followed them would skip events. Positions are given under the relay
-- row's lock and so appear in order, without gaps.
CREATE FUNCTION number_events() RETURNS bigint LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off AS $$
DECLARE
    last bigint;
    numbered bigint;
BEGIN
    IF NOT EXISTS (SELECT FROM outbox WHERE id > 0) THEN
        RETURN (SELECT head FROM relay WHERE one);
    END IF;
    SELECT head INTO last FROM relay WHERE one FOR UPDATE;
    WITH moved AS (DELETE FROM outbox WHERE id > 0 RETURNING *)
    INSERT INTO events (position, time, type, submission_id, traceparent, data)
    SELECT last + row_number() OVER (ORDER BY id), time, type, submission_id, traceparent, data
    FROM moved;
    GET DIAGNOSTICS numbered = ROW_COUNT;
    UPDATE relay SET head = last + numbered WHERE one;
    RETURN last + numbered;
END $$;

-- Marks the caller's last batch as published, and leases it the next. The lease only saves
-- repeats: every batch starts right after an acknowledged event, so order holds without it.
CREATE FUNCTION take_unpublished(caller text, acknowledged bigint, most integer, lease interval)
RETURNS SETOF events LANGUAGE plpgsql AS $$
DECLARE
    r relay;
    last bigint;
BEGIN
    IF acknowledged IS NULL AND NOT EXISTS (SELECT FROM outbox WHERE id > 0)
        AND (SELECT published = head FROM relay WHERE one) THEN
        RETURN;
    END IF;
    SELECT * INTO r FROM relay WHERE one FOR UPDATE;
    IF r.holder <> caller AND r.lease_until > clock_timestamp() THEN
        PERFORM set_config('synchronous_commit', 'off', true);
        RETURN; -- the holder comes back for these events when its batch is done
    END IF;
    last := number_events();
    -- New positions must be on disk before anyone sees them. A lost cursor only causes repeats.
    IF last = r.head THEN
        PERFORM set_config('synchronous_commit', 'off', true);
    END IF;
    IF r.holder = caller THEN
        r.published := coalesce(acknowledged, r.published);
    END IF;
    UPDATE relay SET published = r.published,
        holder = CASE WHEN r.published < last THEN caller END,
        lease_until = CASE WHEN r.published < last THEN clock_timestamp() + lease END
    WHERE one;
    RETURN QUERY SELECT * FROM events WHERE position > r.published ORDER BY position LIMIT most;
END $$;

CREATE TABLE api_keys (
    id text PRIMARY KEY,
    name text NOT NULL,
    role text NOT NULL CHECK (role IN ('viewer', 'developer', 'operator')),
    sha256 bytea NOT NULL UNIQUE,
    created_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    revoked_at timestamptz
);

CREATE TABLE battle_results (
    id text PRIMARY KEY,
    model_a text NOT NULL REFERENCES submissions,
    model_b text NOT NULL REFERENCES submissions,
    winner text NOT NULL CHECK (winner IN ('a', 'b', 'tie')),
    recorded_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    CHECK (model_a <> model_b)
);

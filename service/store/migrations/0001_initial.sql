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
    updated_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    CONSTRAINT teardown_removes_the_token CHECK (state <> 'torndown' OR hf_token IS NULL)
);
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
    cancel_requested boolean NOT NULL DEFAULT false,
    last_error jsonb,
    outcome_type text,
    outcome jsonb,
    applied boolean NOT NULL DEFAULT false, -- the DeploymentManager has seen the outcome
    UNIQUE (submission_id, number),
    CONSTRAINT ended_tasks_have_no_lease CHECK (outcome IS NULL OR lease_until IS NULL),
    CONSTRAINT only_outcomes_are_applied CHECK (outcome IS NOT NULL OR NOT applied)
);
CREATE UNIQUE INDEX one_live_task_per_stage ON tasks (submission_id, stage) WHERE outcome IS NULL;
CREATE INDEX tasks_queued ON tasks (stage, id) WHERE outcome IS NULL;
CREATE INDEX tasks_unapplied ON tasks (submission_id) WHERE outcome IS NOT NULL AND NOT applied;

-- The append-only log, and the outbox. An event gets its position after its commit.
CREATE TABLE events (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    position bigint UNIQUE,
    event_id uuid NOT NULL DEFAULT gen_random_uuid(),
    time timestamptz NOT NULL DEFAULT clock_timestamp(),
    type text NOT NULL,
    submission_id text,
    traceparent text, -- of the request that led to the event
    data jsonb NOT NULL
);
CREATE INDEX events_unnumbered ON events (id) WHERE position IS NULL;
CREATE INDEX events_by_submission ON events (submission_id, position) WHERE position IS NOT NULL;
CREATE INDEX events_by_type ON events (type, position) WHERE position IS NOT NULL;
CREATE INDEX events_by_request ON events ((data ->> 'request_id'), position)
    WHERE position IS NOT NULL AND data ->> 'request_id' IS NOT NULL;

-- One row: how far the log is numbered, how far Kafka has it, and who is publishing.
CREATE TABLE relay (
    one boolean PRIMARY KEY DEFAULT true CHECK (one),
    head bigint NOT NULL DEFAULT 0,
    published bigint NOT NULL DEFAULT 0,
    holder text,
    lease_until timestamptz
);
INSERT INTO relay DEFAULT VALUES;

-- Gives committed events their positions, and returns the last. Serial ids become visible out of
-- order, so a reader that followed them would skip events. Positions are given under the relay
-- row's lock and so appear in order, without gaps.
CREATE FUNCTION number_events() RETURNS bigint LANGUAGE plpgsql AS $$
DECLARE
    last bigint;
    numbered bigint;
BEGIN
    IF NOT EXISTS (SELECT FROM events WHERE position IS NULL) THEN
        RETURN (SELECT head FROM relay);
    END IF;
    SELECT head INTO last FROM relay FOR UPDATE;
    UPDATE events SET position = last + fresh.n
    FROM (SELECT id, row_number() OVER (ORDER BY id) AS n FROM events WHERE position IS NULL) fresh
    WHERE events.id = fresh.id;
    GET DIAGNOSTICS numbered = ROW_COUNT;
    UPDATE relay SET head = last + numbered;
    RETURN last + numbered;
END $$;

-- Marks the caller's last batch as published, and leases it the next. The lease only saves
-- repeats: every batch starts right after an acknowledged event, so order holds without it.
CREATE FUNCTION take_unpublished(caller text, acknowledged bigint, most integer, lease interval)
RETURNS SETOF events LANGUAGE plpgsql AS $$
DECLARE
    r relay;
BEGIN
    IF acknowledged IS NULL AND NOT EXISTS (SELECT FROM events WHERE position IS NULL)
        AND (SELECT published = head FROM relay) THEN
        RETURN;
    END IF;
    SELECT * INTO r FROM relay FOR UPDATE;
    r.head := number_events();
    IF r.holder = caller THEN
        r.published := coalesce(acknowledged, r.published);
    ELSIF r.lease_until > clock_timestamp() THEN
        RETURN; -- the holder comes back for these events when its batch is done
    END IF;
    UPDATE relay SET published = r.published,
        holder = CASE WHEN r.published < r.head THEN caller END,
        lease_until = CASE WHEN r.published < r.head THEN clock_timestamp() + lease END;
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

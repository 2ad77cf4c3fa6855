-- Each configuration that an endpoint has had. A revision is never edited.
CREATE TABLE endpoint_revisions (
    name text,
    revision integer,
    config jsonb, -- null for its deletion
    members text[] NOT NULL, -- its routes and fallbacks
    actor text NOT NULL,
    reason text NOT NULL,
    time timestamptz NOT NULL DEFAULT clock_timestamp(),
    PRIMARY KEY (name, revision)
);

-- The present revision of each. Its row is locked while the next one is written.
CREATE TABLE endpoint_heads (
    name text PRIMARY KEY,
    revision integer NOT NULL
);

CREATE VIEW live_endpoints AS
SELECT head.* FROM endpoint_heads h, LATERAL (
    SELECT * FROM endpoint_revisions WHERE (name, revision) = (h.name, h.revision) LIMIT 1
) head WHERE config IS NOT NULL;

CREATE TABLE gates (
    one boolean PRIMARY KEY DEFAULT true CHECK (one),
    revision integer NOT NULL DEFAULT 0,
    items jsonb NOT NULL DEFAULT '[]',
    secrets jsonb NOT NULL DEFAULT '{}' -- by the gate's name, encrypted
);
INSERT INTO gates DEFAULT VALUES;

ALTER TABLE api_keys ADD COLUMN endpoints text[], ADD COLUMN tokens_per_day bigint;

-- One API process's totals for one minute. It writes the totals so far, and never adds to a row, so
-- a write that is repeated counts nothing twice. Old rows are folded into hours, with no writer.
CREATE TABLE usage (
    minute timestamptz,
    writer text,
    submission_id text, -- empty if no model could be asked
    endpoint text, -- empty for a chat with the submission itself
    key_id text,
    last_at timestamptz NOT NULL,
    requests bigint NOT NULL,
    errors bigint NOT NULL,
    passed_over bigint NOT NULL,
    prompt_tokens bigint NOT NULL,
    completion_tokens bigint NOT NULL,
    seconds double precision NOT NULL, -- summed over the replies
    latencies jsonb NOT NULL, -- replies by n, where their latency is about 1.1 ^ n milliseconds
    PRIMARY KEY (minute, writer, submission_id, endpoint, key_id)
);
CREATE INDEX usage_by_key ON usage (key_id, minute);
CREATE INDEX usage_unfolded ON usage (minute) WHERE writer <> '';

-- When each submission held a service: from its first readiness to the decision to let it go.
CREATE TABLE service_spans (
    submission_id text,
    started_at timestamptz,
    ended_at timestamptz NOT NULL DEFAULT 'infinity',
    PRIMARY KEY (submission_id, started_at)
);
CREATE INDEX service_spans_by_end ON service_spans (ended_at);

INSERT INTO service_spans (submission_id, started_at)
SELECT id, coalesce((record ->> 'deployed_at')::timestamptz, updated_at) FROM submissions
WHERE status = 'deployed' OR status = 'pending' AND state = 'stress_checking';

CREATE FUNCTION note_service_span() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE service_spans SET ended_at = clock_timestamp() WHERE (submission_id, started_at) = (
        SELECT submission_id, started_at FROM service_spans WHERE submission_id = NEW.id
        ORDER BY started_at DESC LIMIT 1
    ) AND ended_at + interval '0' = 'infinity';
    IF NEW.status IN ('pending', 'deployed') THEN
        INSERT INTO service_spans VALUES (NEW.id, clock_timestamp());
    END IF;
    RETURN NULL;
END $$;

CREATE TRIGGER note_service_span AFTER UPDATE ON submissions FOR EACH ROW
    WHEN (OLD.state = 'deploying' AND NEW.state <> 'deploying'
        OR OLD.status IN ('pending', 'deployed') AND NEW.status NOT IN ('pending', 'deployed'))
    EXECUTE FUNCTION note_service_span();

-- What holds resources for a submission: itself or, for a blend, a stand-in for each member.
CREATE FUNCTION parts_of(id text, resource_name text, record jsonb)
RETURNS TABLE (holder text, name text, part jsonb) LANGUAGE sql IMMUTABLE AS $$
    SELECT id, resource_name, record WHERE NOT coalesce(record -> 'template' ? 'members', false)
    UNION ALL
    SELECT id || '/' || n, resource_name || '-p' || n, jsonb_build_object(
        'template', template, 'service', record #> '{service,members}' -> (n::integer - 1))
    FROM jsonb_array_elements(record #> '{template,members}') WITH ORDINALITY AS each (template, n)
$$;

CREATE VIEW reporting.usage AS
SELECT minute AS time, nullif(submission_id, '') AS submission_id, nullif(endpoint, '') AS endpoint,
    key_id, requests, errors, passed_over, prompt_tokens, completion_tokens, seconds AS reply_seconds
FROM usage, (SELECT) read_only;

CREATE VIEW reporting.service_spans AS
SELECT submission_id, started_at, nullif(ended_at, 'infinity') AS ended_at,
    extract(epoch FROM least(ended_at, now()) - started_at)::double precision AS service_seconds
FROM service_spans, (SELECT) read_only;

CREATE VIEW reporting.endpoint_revisions AS
SELECT name AS endpoint, revision, time, actor, reason, config
FROM endpoint_revisions, (SELECT) read_only;

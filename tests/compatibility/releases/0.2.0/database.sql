SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET transaction_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE SCHEMA reporting;

CREATE FUNCTION public.close_event_blocks() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
BEGIN
    WITH own AS (
        SELECT (position - 1) / 256 * 256 AS after, min(time) AS earliest, max(time) AS latest
        FROM events WHERE position > OLD.head / 256 * 256 AND position <= NEW.head / 256 * 256
        GROUP BY 1
    ), overtaken AS (
        UPDATE event_blocks SET earliest = (SELECT min(earliest) FROM own)
        WHERE earliest > (SELECT min(earliest) FROM own)
    )
    INSERT INTO event_blocks
    SELECT after, after + 256, min(earliest) OVER (ORDER BY after DESC),
        greatest(max(latest) OVER (ORDER BY after), (SELECT max(latest) FROM event_blocks))
    FROM own;
    RETURN NULL;
END $$;

CREATE FUNCTION public.count_feedback() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO feedback_totals AS totals
    SELECT NEW.submission_id, NEW.endpoint, sum(sign * up::integer), sum(sign * (NOT up)::integer)
    FROM (VALUES (1, NEW.up, NEW.unrated), (-1, OLD.up, OLD.unrated)) AS words (sign, up, unrated)
    WHERE up IS NOT NULL AND unrated IS NULL HAVING count(*) > 0
    ON CONFLICT (submission_id, endpoint) DO UPDATE
    SET up = totals.up + excluded.up, down = totals.down + excluded.down;
    RETURN NULL;
END $$;

CREATE FUNCTION public.facts_between(after bigint, through bigint) RETURNS TABLE(at timestamp with time zone, measure text, stage text, name text, fault text, seconds double precision)
    LANGUAGE sql STABLE
    AS $$
    SELECT * FROM stage_facts_between(after, through)
    UNION ALL
    SELECT time, 'failed', 'gates', 'gate_refused', 'submission', 0 FROM events
    WHERE position > after AND position <= through AND type || '' = 'modelyard.status.changed'
        AND data ->> 'to' = 'failed' AND data #>> '{error,code}' = 'gate_refused'
$$;

CREATE FUNCTION public.incarnation() RETURNS text
    LANGUAGE sql STABLE
    AS $$
    SELECT extract(epoch FROM pg_postmaster_start_time())::text
        || ' ' || pg_relation_filepath('relay')
$$;

CREATE FUNCTION public.label_submissions() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO submission_labels
    SELECT DISTINCT lower(label), number FROM inserted, LATERAL (
        SELECT 'tag ' || jsonb_array_elements_text(record #> '{spec,tags}')
        UNION ALL VALUES ('sweep ' || (record ->> 'sweep_id')), ('parent ' || (record ->> 'parent_id'))
    ) own (label)
    WHERE label IS NOT NULL;
    RETURN NULL;
END $$;

CREATE FUNCTION public.local_manifest(holder text, submission jsonb) RETURNS jsonb
    LANGUAGE sql STABLE
    AS $$
    SELECT coalesce((
        SELECT coalesce(
            CASE WHEN key IS NOT NULL THEN nullif(record -> 'manifest', 'null') END,
            submission #> '{template,manifest}'
        ) || jsonb_build_object('name', name)
        FROM holds JOIN resources USING (name, kind) WHERE submission_id = holder AND kind = 'service'
    ), submission #> '{template,manifest}')
$$;

CREATE FUNCTION public.name_submissions() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO submission_names
    SELECT number,
        lower(concat_ws(' ', id, record #>> '{spec,model_repo}', record #>> '{spec,model_name}'))
    FROM inserted;
    RETURN NULL;
END $$;

CREATE FUNCTION public.note_service_span() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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

CREATE FUNCTION public.number_events() RETURNS bigint
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    AS $$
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

CREATE FUNCTION public.parts_of(id text, resource_name text, record jsonb) RETURNS TABLE(holder text, name text, part jsonb)
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT id, resource_name, record WHERE NOT coalesce(record -> 'template' ? 'members', false)
    UNION ALL
    SELECT id || '/' || n, resource_name || '-p' || n, jsonb_build_object(
        'template', template, 'service', record #> '{service,members}' -> (n::integer - 1))
    FROM jsonb_array_elements(record #> '{template,members}') WITH ORDINALITY AS each (template, n)
$$;

CREATE FUNCTION public.roll_up(through bigint, most integer, now timestamp with time zone) RETURNS bigint
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_mergejoin TO 'off'
    SET jit TO 'off'
    AS $$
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

CREATE FUNCTION public.stage_facts_between(after bigint, through bigint) RETURNS TABLE(at timestamp with time zone, measure text, stage text, name text, fault text, seconds double precision)
    LANGUAGE sql STABLE
    AS $$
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

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE public.events (
    "position" bigint NOT NULL,
    event_id uuid DEFAULT gen_random_uuid() NOT NULL,
    "time" timestamp with time zone NOT NULL,
    type text NOT NULL,
    submission_id text,
    traceparent text,
    data jsonb NOT NULL
);

CREATE FUNCTION public.take_unpublished(caller text, acknowledged bigint, most integer, lease interval) RETURNS SETOF public.events
    LANGUAGE plpgsql
    AS $$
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

CREATE FUNCTION public.windows_of(names text) RETURNS tsvector
    LANGUAGE plpgsql IMMUTABLE STRICT COST 10000
    AS $$
BEGIN
    RETURN array_to_tsvector(
        ARRAY(SELECT substr(names, n, 5) FROM generate_series(1, length(names)) n));
END $$;

CREATE FUNCTION public.windows_query(wanted text) RETURNS tsquery
    LANGUAGE plpgsql IMMUTABLE STRICT
    AS $$
BEGIN
    IF length(wanted) < 5 THEN
        RETURN array_to_tsvector(ARRAY[wanted])::text || ':*';
    END IF;
    RETURN (SELECT string_agg(array_to_tsvector(ARRAY[substr(wanted, n, 5)])::text, ' & ')
            FROM generate_series(1, least(length(wanted) - 4, 100)) n);
END $$;

CREATE TABLE public.api_keys (
    id text NOT NULL,
    name text NOT NULL,
    role text NOT NULL,
    sha256 bytea NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    revoked_at timestamp with time zone,
    endpoints text[],
    tokens_per_day bigint,
    trusted boolean DEFAULT false NOT NULL,
    CONSTRAINT api_keys_role_check CHECK ((role = ANY (ARRAY['viewer'::text, 'developer'::text, 'operator'::text])))
);

CREATE TABLE public.arena (
    one boolean DEFAULT true NOT NULL,
    secret bytea DEFAULT (uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid())) NOT NULL,
    epoch bigint DEFAULT 0 NOT NULL,
    CONSTRAINT arena_one_check CHECK (one)
);

CREATE TABLE public.battle_results (
    id text NOT NULL,
    model_a text NOT NULL,
    model_b text NOT NULL,
    winner text NOT NULL,
    recorded_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    "position" bigint NOT NULL,
    both_bad boolean DEFAULT false NOT NULL,
    key_id text,
    unrated text,
    endpoint text,
    voter integer,
    conversation integer,
    CONSTRAINT battle_results_check CHECK ((model_a <> model_b)),
    CONSTRAINT battle_results_winner_check CHECK ((winner = ANY (ARRAY['a'::text, 'b'::text, 'tie'::text])))
);

ALTER TABLE public.battle_results ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.battle_results_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.battles (
    id text NOT NULL,
    model_a text NOT NULL,
    model_b text NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    blind boolean DEFAULT true NOT NULL,
    endpoint text,
    voter integer,
    conversation integer,
    CONSTRAINT battles_check CHECK ((model_a <> model_b))
);

CREATE TABLE public.conversations (
    id text NOT NULL,
    "time" timestamp with time zone NOT NULL,
    key_name text NOT NULL,
    user_hash text,
    prompt jsonb NOT NULL,
    replies jsonb NOT NULL
);

CREATE TABLE public.dependencies (
    name text NOT NULL,
    probed_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    misses integer DEFAULT 0 NOT NULL,
    down_since timestamp with time zone,
    reason text
);

CREATE TABLE public.endpoint_heads (
    name text NOT NULL,
    revision integer NOT NULL
);

CREATE TABLE public.endpoint_revisions (
    name text NOT NULL,
    revision integer NOT NULL,
    config jsonb,
    members text[] NOT NULL,
    actor text NOT NULL,
    reason text NOT NULL,
    "time" timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);

CREATE TABLE public.event_blocks (
    after bigint NOT NULL,
    through bigint NOT NULL,
    earliest timestamp with time zone NOT NULL,
    latest timestamp with time zone NOT NULL
);

CREATE TABLE public.feedback (
    id text NOT NULL,
    "time" timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    submission_id text NOT NULL,
    endpoint text NOT NULL,
    up boolean NOT NULL,
    comment text,
    key_id text NOT NULL,
    key_name text NOT NULL,
    user_hash text,
    unrated text
);

CREATE TABLE public.feedback_totals (
    submission_id text NOT NULL,
    endpoint text NOT NULL,
    up bigint NOT NULL,
    down bigint NOT NULL
);

CREATE TABLE public.forgotten_users (
    user_hash text NOT NULL,
    key_name text,
    "time" timestamp with time zone NOT NULL
);

CREATE TABLE public.gates (
    one boolean DEFAULT true NOT NULL,
    revision integer DEFAULT 0 NOT NULL,
    items jsonb DEFAULT '[]'::jsonb NOT NULL,
    secrets jsonb DEFAULT '{}'::jsonb NOT NULL,
    CONSTRAINT gates_one_check CHECK (one)
);

CREATE TABLE public.holds (
    submission_id text NOT NULL,
    kind text NOT NULL,
    name text NOT NULL
);

CREATE TABLE public.inbound_offsets (
    topic text NOT NULL,
    partition integer NOT NULL,
    topic_id text NOT NULL,
    next_offset bigint NOT NULL,
    since timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);

CREATE TABLE public.judge_results (
    tournament_id text NOT NULL,
    judge text NOT NULL,
    model_a text NOT NULL,
    model_b text NOT NULL,
    points double precision NOT NULL,
    conversation integer NOT NULL
);

CREATE TABLE public.judge_standings (
    submission_id text NOT NULL,
    standing jsonb NOT NULL
);

CREATE TABLE public.kafka_topics (
    name text NOT NULL,
    id text NOT NULL
);

CREATE VIEW public.live_endpoints AS
 SELECT head.name,
    head.revision,
    head.config,
    head.members,
    head.actor,
    head.reason,
    head."time"
   FROM public.endpoint_heads h,
    LATERAL ( SELECT endpoint_revisions.name,
            endpoint_revisions.revision,
            endpoint_revisions.config,
            endpoint_revisions.members,
            endpoint_revisions.actor,
            endpoint_revisions.reason,
            endpoint_revisions."time"
           FROM public.endpoint_revisions
          WHERE ((endpoint_revisions.name = h.name) AND (endpoint_revisions.revision = h.revision))
         LIMIT 1) head
  WHERE (head.config IS NOT NULL);

CREATE TABLE public.log_comparison (
    one boolean DEFAULT true NOT NULL,
    incarnation text DEFAULT ''::text NOT NULL,
    topic_id text DEFAULT ''::text NOT NULL,
    offsets bigint[] DEFAULT '{}'::bigint[] NOT NULL,
    CONSTRAINT log_comparison_one_check CHECK (one)
);

CREATE TABLE public.migrations (
    name text NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.open_task_counts (
    stage text NOT NULL,
    count bigint NOT NULL,
    failing bigint NOT NULL
);

CREATE TABLE public.open_tasks (
    submission_id text NOT NULL,
    number integer NOT NULL,
    stage text NOT NULL,
    due_at timestamp with time zone NOT NULL,
    leased boolean NOT NULL,
    failing boolean NOT NULL
);

CREATE TABLE public.outbox (
    id bigint NOT NULL,
    "time" timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    type text NOT NULL,
    submission_id text,
    traceparent text,
    data jsonb NOT NULL
)
WITH (vacuum_truncate=off);

ALTER TABLE public.outbox ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.tasks (
    id bigint NOT NULL,
    submission_id text NOT NULL,
    number integer NOT NULL,
    stage text NOT NULL,
    attempt integer NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    due_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    lease_until timestamp with time zone,
    worker text,
    traceparent text,
    cancel_requested boolean DEFAULT false NOT NULL,
    last_error jsonb,
    outcome_type text,
    outcome jsonb,
    applied boolean DEFAULT false NOT NULL,
    waiting_since timestamp with time zone,
    wake_after timestamp with time zone,
    lapsed integer[],
    unapplied_reason text,
    behind bigint,
    CONSTRAINT ended_tasks_have_no_lease CHECK (((outcome IS NULL) OR (lease_until IS NULL))),
    CONSTRAINT only_outcomes_are_applied CHECK (((outcome IS NOT NULL) OR (NOT applied)))
)
WITH (autovacuum_vacuum_scale_factor='0.02', vacuum_index_cleanup='on');

CREATE VIEW public.parked_tasks AS
 SELECT id,
    submission_id,
    number,
    (last_error ->> 'waiting_on'::text) AS waiting_on,
    waiting_since,
    (last_error ->> 'message'::text) AS reason,
    wake_after
   FROM public.tasks
  WHERE ((wake_after IS NOT NULL) AND (outcome IS NULL) AND (lease_until IS NULL) AND (due_at > now()) AND (last_error ? 'waiting_on'::text));

CREATE TABLE public.promotions (
    endpoint text NOT NULL,
    started_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    submission_id text NOT NULL,
    against text NOT NULL,
    state text NOT NULL,
    share double precision NOT NULL,
    revision integer NOT NULL,
    reason text NOT NULL,
    "time" timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);

CREATE TABLE public.pruning_cursor (
    one boolean DEFAULT true NOT NULL,
    "position" bigint DEFAULT 0 NOT NULL,
    CONSTRAINT pruning_cursor_one_check CHECK (one)
);

CREATE TABLE public.relay (
    one boolean DEFAULT true NOT NULL,
    head bigint DEFAULT 0 NOT NULL,
    published bigint DEFAULT 0 NOT NULL,
    holder text,
    lease_until timestamp with time zone,
    CONSTRAINT relay_one_check CHECK (one)
);

CREATE TABLE public.requests (
    scope text NOT NULL,
    request_id text NOT NULL,
    fingerprint text NOT NULL,
    submission_id text,
    handled_at timestamp with time zone DEFAULT now() NOT NULL,
    source text,
    kafka_topic text,
    kafka_partition integer,
    kafka_offset bigint
);

CREATE TABLE public.resources (
    kind text NOT NULL,
    name text NOT NULL,
    version integer NOT NULL,
    key text,
    size integer[] NOT NULL,
    record jsonb NOT NULL
);

CREATE TABLE public.rollup_cursor (
    one boolean DEFAULT true NOT NULL,
    "position" bigint DEFAULT 0 NOT NULL,
    CONSTRAINT rollup_cursor_one_check CHECK (one)
);

CREATE UNLOGGED TABLE public.service_checks (
    submission_id text NOT NULL,
    valid_until timestamp with time zone NOT NULL
);

CREATE TABLE public.service_spans (
    submission_id text NOT NULL,
    started_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone DEFAULT 'infinity'::timestamp with time zone NOT NULL
);

CREATE TABLE public.sessions (
    sha256 bytea NOT NULL,
    kind text NOT NULL,
    key_id text NOT NULL,
    seal bytea,
    expires_at timestamp with time zone NOT NULL,
    CONSTRAINT sessions_kind_check CHECK ((kind = ANY (ARRAY['session'::text, 'link'::text])))
);

CREATE TABLE public.state_counts (
    state text NOT NULL,
    count bigint NOT NULL
);

CREATE TABLE public.submission_labels (
    label text NOT NULL,
    number bigint NOT NULL
);

CREATE TABLE public.submission_names (
    number bigint NOT NULL,
    names text NOT NULL
);

CREATE TABLE public.submissions (
    id text NOT NULL,
    number bigint NOT NULL,
    resource_name text NOT NULL,
    developer_uid text NOT NULL,
    state text NOT NULL,
    status text NOT NULL,
    version integer DEFAULT 1 NOT NULL,
    record jsonb NOT NULL,
    hf_token bytea,
    teardown_at timestamp with time zone,
    traceparent text,
    updated_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT teardown_removes_the_token CHECK (((state <> 'torndown'::text) OR (hf_token IS NULL)))
)
WITH (fillfactor='70');

ALTER TABLE public.submissions ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.submissions_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.tallies (
    window_name text NOT NULL,
    start timestamp with time zone NOT NULL,
    measure text NOT NULL,
    stage text NOT NULL,
    name text NOT NULL,
    fault text NOT NULL,
    seconds double precision NOT NULL,
    count bigint NOT NULL
)
WITH (fillfactor='70');

CREATE TABLE public.tally_windows (
    name text NOT NULL,
    step interval NOT NULL,
    steps integer NOT NULL,
    start timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL
);

CREATE TABLE public.task_pruning_cursor (
    one boolean DEFAULT true NOT NULL,
    "position" bigint DEFAULT 0 NOT NULL,
    CONSTRAINT task_pruning_cursor_one_check CHECK (one)
);

ALTER TABLE public.tasks ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.tasks_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.tournament_replies (
    tournament_id text NOT NULL,
    submission_id text NOT NULL,
    replies jsonb NOT NULL
);

CREATE TABLE public.tournaments (
    id text NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    owner text NOT NULL,
    models text[] NOT NULL,
    conversations jsonb,
    status text DEFAULT 'pending'::text NOT NULL,
    reason text DEFAULT ''::text NOT NULL,
    done integer DEFAULT 0 NOT NULL,
    total integer DEFAULT 0 NOT NULL,
    attempt integer DEFAULT 0 NOT NULL,
    lease_until timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL,
    waiting_since timestamp with time zone,
    outcome jsonb
);

CREATE TABLE public.transcripts (
    submission_id text NOT NULL,
    stage text NOT NULL,
    attempt integer NOT NULL,
    items jsonb NOT NULL
);

CREATE TABLE public.usage (
    minute timestamp with time zone NOT NULL,
    writer text NOT NULL,
    submission_id text NOT NULL,
    endpoint text NOT NULL,
    key_id text NOT NULL,
    last_at timestamp with time zone NOT NULL,
    requests bigint NOT NULL,
    errors bigint NOT NULL,
    passed_over bigint NOT NULL,
    prompt_tokens bigint NOT NULL,
    completion_tokens bigint NOT NULL,
    seconds double precision NOT NULL,
    latencies jsonb NOT NULL
);

CREATE TABLE public.versions (
    stem text NOT NULL,
    last integer NOT NULL
);

CREATE UNLOGGED TABLE public.workers (
    name text NOT NULL,
    slots jsonb NOT NULL,
    started_at timestamp with time zone NOT NULL,
    seen_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    drain_asked_at timestamp with time zone,
    knows_holders boolean DEFAULT false NOT NULL
);

CREATE VIEW reporting.battle_results AS
 SELECT battle_results.id AS battle_id,
    battle_results.recorded_at,
    battle_results.model_a,
    battle_results.model_b,
    battle_results.winner,
    battle_results.both_bad,
    battle_results.unrated,
    battle_results.endpoint,
    battle_results.key_id
   FROM public.battle_results,
    ( SELECT) read_only;

CREATE VIEW reporting.events AS
 SELECT events."position",
    events.event_id,
    events."time",
    events.type,
    events.submission_id,
    (events.data ->> 'actor'::text) AS actor,
    (events.data ->> 'request_id'::text) AS request_id,
    events.traceparent,
    events.data
   FROM public.events,
    ( SELECT) read_only;

CREATE VIEW reporting.dead_letters AS
 SELECT "position",
    "time",
    (data ->> 'topic'::text) AS kafka_topic,
    ((data ->> 'partition'::text))::integer AS kafka_partition,
    ((data ->> 'offset'::text))::bigint AS kafka_offset,
    request_id,
    (data #>> '{errors,0,code}'::text[]) AS error_code,
    NULLIF((data #>> '{errors,0,field}'::text[]), ''::text) AS error_field,
    (data #>> '{errors,0,message}'::text[]) AS error_message,
    (data -> 'errors'::text) AS errors,
    ((data ->> 'size_bytes'::text))::bigint AS size_bytes,
    (data ->> 'excerpt'::text) AS excerpt
   FROM reporting.events
  WHERE (type = 'modelyard.message.refused'::text);

CREATE VIEW reporting.endpoint_revisions AS
 SELECT endpoint_revisions.name AS endpoint,
    endpoint_revisions.revision,
    endpoint_revisions."time",
    endpoint_revisions.actor,
    endpoint_revisions.reason,
    endpoint_revisions.config
   FROM public.endpoint_revisions,
    ( SELECT) read_only;

CREATE VIEW reporting.failures AS
 SELECT "position",
    "time",
    submission_id,
    (data #>> '{error,stage}'::text[]) AS stage,
    (data #>> '{error,code}'::text[]) AS error_code,
    (data #>> '{error,fault}'::text[]) AS error_fault,
    (data #>> '{error,message}'::text[]) AS error_message
   FROM reporting.events
  WHERE ((type = 'modelyard.status.changed'::text) AND ((data ->> 'to'::text) = 'failed'::text));

CREATE VIEW reporting.feedback AS
 SELECT feedback."time",
    feedback.submission_id,
    NULLIF(feedback.endpoint, ''::text) AS endpoint,
        CASE
            WHEN feedback.up THEN 'up'::text
            ELSE 'down'::text
        END AS rating,
    feedback.unrated,
    feedback.key_id
   FROM public.feedback,
    ( SELECT) read_only;

CREATE VIEW reporting.judge_results AS
 SELECT judge_results.tournament_id,
    judge_results.judge,
    judge_results.model_a,
    judge_results.model_b,
        CASE judge_results.points
            WHEN 1 THEN 'a'::text
            WHEN 0 THEN 'b'::text
            ELSE 'tie'::text
        END AS winner
   FROM public.judge_results,
    ( SELECT) read_only;

CREATE VIEW reporting.service_spans AS
 SELECT service_spans.submission_id,
    service_spans.started_at,
    NULLIF(service_spans.ended_at, 'infinity'::timestamp with time zone) AS ended_at,
    (EXTRACT(epoch FROM (LEAST(service_spans.ended_at, now()) - service_spans.started_at)))::double precision AS service_seconds
   FROM public.service_spans,
    ( SELECT) read_only;

CREATE VIEW reporting.stage_attempts AS
 SELECT submission_id,
    stage,
    task,
    ((data ->> 'attempt'::text))::integer AS attempt,
    (data ->> 'worker'::text) AS worker,
    ready_at,
    "time" AS started_at,
        CASE
            WHEN (next_type <> type) THEN next_time
            ELSE NULL::timestamp with time zone
        END AS ended_at,
    (EXTRACT(epoch FROM (GREATEST("time", ready_at) - ready_at)))::double precision AS waiting_s,
    ((next_data ->> 'duration_s'::text))::double precision AS working_s,
        CASE
            WHEN (next_type IS NULL) THEN 'running'::text
            WHEN (next_type = type) THEN 'lost'::text
            ELSE split_part(next_type, '.'::text, 3)
        END AS outcome,
    (next_data #>> '{error,code}'::text[]) AS error_code,
    (next_data #>> '{error,fault}'::text[]) AS error_fault,
    (next_data #>> '{error,message}'::text[]) AS error_message
   FROM ( SELECT staged.submission_id,
            staged.stage,
            staged.task,
            staged.type,
            staged."time",
            staged.data,
            lag(
                CASE
                    WHEN (staged.type <> 'modelyard.stage.started'::text) THEN (staged."time" + (COALESCE(((staged.data ->> 'delay_s'::text))::double precision, (0)::double precision) * '00:00:01'::interval))
                    ELSE NULL::timestamp with time zone
                END) OVER own AS ready_at,
            lead(staged.type) OVER own AS next_type,
            lead(staged."time") OVER own AS next_time,
            lead(staged.data) OVER own AS next_data
           FROM ( SELECT events."position",
                    events.event_id,
                    events."time",
                    events.type,
                    events.submission_id,
                    events.actor,
                    events.request_id,
                    events.traceparent,
                    events.data,
                    (events.data ->> 'stage'::text) AS stage,
                    ((events.data ->> 'task'::text))::integer AS task
                   FROM reporting.events) staged
          WHERE (staged.type = ANY (ARRAY['modelyard.stage.requested'::text, 'modelyard.stage.started'::text, 'modelyard.stage.retrying'::text, 'modelyard.stage.succeeded'::text, 'modelyard.stage.failed'::text, 'modelyard.stage.cancelled'::text]))
          WINDOW own AS (PARTITION BY staged.submission_id, staged.stage, staged.task ORDER BY staged."position")) steps
  WHERE (type = 'modelyard.stage.started'::text);

CREATE VIEW reporting.state_changes AS
 SELECT "position",
    "time",
    submission_id,
    (data ->> 'from'::text) AS from_state,
    (data ->> 'to'::text) AS to_state,
    (data ->> 'trigger'::text) AS trigger,
    actor,
    (data ->> 'reason'::text) AS reason
   FROM reporting.events
  WHERE (type = 'modelyard.state.changed'::text);

CREATE VIEW reporting.status_changes AS
 SELECT "position",
    "time",
    submission_id,
    (data ->> 'from'::text) AS from_status,
    (data ->> 'to'::text) AS to_status,
    actor,
    (data ->> 'reason'::text) AS reason,
    request_id
   FROM reporting.events
  WHERE (type = 'modelyard.status.changed'::text);

CREATE VIEW reporting.submissions AS
 SELECT submissions.id AS submission_id,
    submissions.developer_uid,
    COALESCE((submissions.record #>> '{spec,model_name}'::text[]), submissions.id) AS model_name,
    (submissions.record #>> '{spec,model_repo}'::text[]) AS model_repo,
    (submissions.record #>> '{spec,reward_repo}'::text[]) AS reward_repo,
    (submissions.record #>> '{spec,quantization}'::text[]) AS quantization,
    (submissions.record #>> '{preflight,model,architecture}'::text[]) AS model_architecture,
    ((submissions.record #>> '{preflight,model,num_parameters}'::text[]))::bigint AS model_num_parameters,
    submissions.status,
    submissions.state,
    ((submissions.record ->> 'timestamp'::text))::timestamp with time zone AS submitted_at,
    ((submissions.record ->> 'deployed_at'::text))::timestamp with time zone AS deployed_at,
    submissions.updated_at,
    submissions.teardown_at,
    (submissions.record #>> '{error,code}'::text[]) AS error_code,
    (submissions.record #>> '{error,fault}'::text[]) AS error_fault,
    (submissions.record #>> '{error,message}'::text[]) AS error_message,
    (submissions.record #>> '{spec,subfolder}'::text[]) AS subfolder,
        CASE
            WHEN ((submissions.record #>> '{spec,model_repo}'::text[]) = ''::text) THEN NULL::text
            WHEN (((submissions.record #>> '{artifacts,model,quantized_layers}'::text[]) = '0'::text) OR ((submissions.record #>> '{artifacts,model,notes,0}'::text[]) ~~ 'The weights are stored as published%'::text)) THEN 'none'::text
            ELSE (submissions.record #>> '{artifacts,model,profile}'::text[])
        END AS applied_quantization
   FROM public.submissions,
    ( SELECT) read_only;

CREATE VIEW reporting.usage AS
 SELECT usage.minute AS "time",
    NULLIF(usage.submission_id, ''::text) AS submission_id,
    NULLIF(usage.endpoint, ''::text) AS endpoint,
    usage.key_id,
    usage.requests,
    usage.errors,
    usage.passed_over,
    usage.prompt_tokens,
    usage.completion_tokens,
    usage.seconds AS reply_seconds
   FROM public.usage,
    ( SELECT) read_only;

INSERT INTO public.api_keys (id, name, role, sha256, created_at, revoked_at, endpoints, tokens_per_day, trusted) VALUES
	('key-5cf1c0139a', 'ada', 'developer', '\xd3df4f2ecba70679db256984732a690ba64d48f394711caf4302aa34d4c4d463', '2026-12-31 11:39:26.472951+00', NULL, NULL, NULL, false),
	('key-d48ee147a5', 'revoked', 'developer', '\x3387d98a25b8b5c1be56bb06e6640acdd6ee7ec44aacb6baf2777061cf371803', '2026-12-31 11:39:26.503427+00', '2026-12-31 11:39:26.512812+00', NULL, NULL, false),
	('key-220e6cff1e', 'application', 'viewer', '\x8ae5c25b2f2c081afa11a9ceaf562f611afbcbba943be837007f24331fea31da', '2026-12-31 11:39:34.536621+00', NULL, '{support,stories}', 1000000, true);

INSERT INTO public.arena (one, secret, epoch) VALUES
	(true, '\xa8c1e80e8d9f4a98852ffed9c39bfc2c175336a7fe1446b18b3e4604188aeaa3', 0);

INSERT INTO public.battle_results (id, model_a, model_b, winner, recorded_at, "position", both_bad, key_id, unrated, endpoint, voter, conversation) OVERRIDING SYSTEM VALUE VALUES
	('battle-0', 'acme-deployed_v1', 'acme-rival_v1', 'a', '2026-12-31 11:39:32.170275+00', 1, false, NULL, NULL, NULL, NULL, NULL),
	('battle-1', 'acme-deployed_v1', 'acme-rival_v1', 'a', '2026-12-31 11:39:32.170533+00', 2, false, NULL, NULL, NULL, NULL, NULL),
	('battle-2', 'acme-deployed_v1', 'acme-rival_v1', 'b', '2026-12-31 11:39:32.170543+00', 3, false, NULL, NULL, NULL, NULL, NULL),
	('battle-3', 'acme-deployed_v1', 'acme-rival_v1', 'tie', '2026-12-31 11:39:32.170547+00', 4, false, NULL, NULL, NULL, NULL, NULL),
	('a-battle', 'acme-deployed_v1', 'acme-rival_v1', 'a', '2026-12-31 11:39:32.170557+00', 5, false, NULL, NULL, NULL, NULL, NULL),
	('past', 'acme-deployed_v1', 'acme-inactive_v1', 'b', '2026-12-31 11:39:32.170569+00', 6, false, NULL, NULL, NULL, NULL, NULL),
	('battle-6823c389d100dd6f5c876fe92d4492cd', 'acme-deployed_v1', 'acme-rival_v1', 'a', '2026-12-31 11:39:32.220572+00', 7, false, 'key-5cf1c0139a', 'own_model', NULL, NULL, NULL),
	('battle-80ea6a5bae30c55e19991e244651b83e', 'shared-chat_v3', 'shared-chat_v1', 'b', '2026-12-31 11:39:34.715636+00', 8, false, 'key-220e6cff1e', NULL, 'support', 1301858130, 46963010),
	('battle-1c07af9cb63feb1770f7a171b8a266a9', 'shared-chat_v3', 'shared-chat_v1', 'tie', '2026-12-31 11:39:34.766509+00', 9, true, 'key-220e6cff1e', NULL, 'support', 1301858130, 46963010),
	('win-0', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781476+00', 10, false, NULL, NULL, NULL, 1831935073, NULL),
	('win-1', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781534+00', 11, false, NULL, NULL, NULL, 212540137, NULL),
	('win-2', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781542+00', 12, false, NULL, NULL, NULL, 2122508085, NULL),
	('win-3', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781547+00', 13, false, NULL, NULL, NULL, 729790644, NULL),
	('win-4', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781551+00', 14, false, NULL, NULL, NULL, 1574954608, NULL),
	('win-5', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781554+00', 15, false, NULL, NULL, NULL, 691593775, NULL),
	('win-6', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781557+00', 16, false, NULL, NULL, NULL, 940430660, NULL),
	('win-7', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781561+00', 17, false, NULL, NULL, NULL, 524070755, NULL),
	('win-8', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781564+00', 18, false, NULL, NULL, NULL, 2064839650, NULL),
	('win-9', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781568+00', 19, false, NULL, NULL, NULL, 1700168645, NULL),
	('win-10', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781571+00', 20, false, NULL, NULL, NULL, 2059418837, NULL),
	('win-11', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781575+00', 21, false, NULL, NULL, NULL, 136020107, NULL),
	('win-12', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.78158+00', 22, false, NULL, NULL, NULL, 925247889, NULL),
	('win-13', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781583+00', 23, false, NULL, NULL, NULL, 1636010920, NULL),
	('win-14', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781587+00', 24, false, NULL, NULL, NULL, 1582987028, NULL),
	('win-15', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781591+00', 25, false, NULL, NULL, NULL, 1857601296, NULL),
	('win-16', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781594+00', 26, false, NULL, NULL, NULL, 2013747201, NULL),
	('win-17', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781598+00', 27, false, NULL, NULL, NULL, 1598634324, NULL),
	('win-18', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781602+00', 28, false, NULL, NULL, NULL, 612351208, NULL),
	('win-19', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781606+00', 29, false, NULL, NULL, NULL, 642073098, NULL),
	('win-20', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781609+00', 30, false, NULL, NULL, NULL, 1766306278, NULL),
	('win-21', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781613+00', 31, false, NULL, NULL, NULL, 1061278983, NULL),
	('win-22', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781616+00', 32, false, NULL, NULL, NULL, 1431910417, NULL),
	('win-23', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.78162+00', 33, false, NULL, NULL, NULL, 2066493622, NULL),
	('win-24', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781623+00', 34, false, NULL, NULL, NULL, 1802818096, NULL),
	('win-25', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781628+00', 35, false, NULL, NULL, NULL, 697781963, NULL),
	('win-26', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781631+00', 36, false, NULL, NULL, NULL, 1051500142, NULL),
	('win-27', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781634+00', 37, false, NULL, NULL, NULL, 34679396, NULL),
	('win-28', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781638+00', 38, false, NULL, NULL, NULL, 843652202, NULL),
	('win-29', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781691+00', 39, false, NULL, NULL, NULL, 848116937, NULL),
	('win-30', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781697+00', 40, false, NULL, NULL, NULL, 1380727111, NULL),
	('win-31', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781702+00', 41, false, NULL, NULL, NULL, 800185590, NULL),
	('win-32', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781708+00', 42, false, NULL, NULL, NULL, 94240512, NULL),
	('win-33', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781714+00', 43, false, NULL, NULL, NULL, 1594677368, NULL),
	('win-34', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781718+00', 44, false, NULL, NULL, NULL, 4509730, NULL),
	('win-35', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781722+00', 45, false, NULL, NULL, NULL, 2095390837, NULL),
	('win-36', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781725+00', 46, false, NULL, NULL, NULL, 1636772220, NULL),
	('win-37', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781729+00', 47, false, NULL, NULL, NULL, 1601174077, NULL),
	('win-38', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781733+00', 48, false, NULL, NULL, NULL, 2056766862, NULL),
	('win-39', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781736+00', 49, false, NULL, NULL, NULL, 177887875, NULL),
	('win-40', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.78174+00', 50, false, NULL, NULL, NULL, 613422384, NULL),
	('win-41', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781744+00', 51, false, NULL, NULL, NULL, 1244980449, NULL),
	('win-42', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781747+00', 52, false, NULL, NULL, NULL, 1747713667, NULL),
	('win-43', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781751+00', 53, false, NULL, NULL, NULL, 1592460648, NULL),
	('win-44', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781797+00', 54, false, NULL, NULL, NULL, 346743659, NULL),
	('win-45', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781803+00', 55, false, NULL, NULL, NULL, 1440765854, NULL),
	('win-46', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781808+00', 56, false, NULL, NULL, NULL, 1625266248, NULL),
	('win-47', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781813+00', 57, false, NULL, NULL, NULL, 760261366, NULL),
	('win-48', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781818+00', 58, false, NULL, NULL, NULL, 427813973, NULL),
	('win-49', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 11:39:34.781823+00', 59, false, NULL, NULL, NULL, 116152550, NULL);

INSERT INTO public.battles (id, model_a, model_b, created_at, blind, endpoint, voter, conversation) VALUES
	('battle-6823c389d100dd6f5c876fe92d4492cd', 'acme-deployed_v1', 'acme-rival_v1', '2026-12-31 11:39:32.184609+00', true, NULL, NULL, NULL),
	('battle-80ea6a5bae30c55e19991e244651b83e', 'shared-chat_v3', 'shared-chat_v1', '2026-12-31 11:39:34.666832+00', true, 'support', 1301858130, 46963010),
	('battle-1c07af9cb63feb1770f7a171b8a266a9', 'shared-chat_v3', 'shared-chat_v1', '2026-12-31 11:39:34.757066+00', true, 'support', 1301858130, 46963010);

INSERT INTO public.conversations (id, "time", key_name, user_hash, prompt, replies) VALUES
	('chatcmpl-K-HZrPx5WePJuzEKTlpMOYQWX1Odc2hhcmVkLWNoYXRfdjEgc3VwcG9ydCBhNWU4NTFkMmY3MjE0YWNiOWQ3NzMwMDY', '2026-12-31 11:39:34.569761+00', 'application', 'a5e851d2f7214acb9d773006', '[{"role": "user", "content": "Hello"}]', '["Hello."]'),
	('chatcmpl-Eq_nAmPpS0LMTNEQZWZ4T3w8Tvx6YmxlbmRfdjEgc3RvcmllcyBmMjJkN2U1NDk4YzFlZGY0YzJlY2U2MmQ', '2026-12-31 11:39:34.607434+00', 'application', 'f22d7e5498c1edf4c2ece62d', '[{"role": "user", "content": "Hello"}]', '["Hello."]'),
	('battle-80ea6a5bae30c55e19991e244651b83e', '2026-12-31 11:39:34.670512+00', 'application', 'a5e851d2f7214acb9d773006', '[{"role": "user", "content": "Who keeps the light?"}]', '["Hello.", "Hello."]'),
	('battle-1c07af9cb63feb1770f7a171b8a266a9', '2026-12-31 11:39:34.762553+00', 'application', 'a5e851d2f7214acb9d773006', '[{"role": "user", "content": "Who keeps the light?"}]', '["Hello.", "Hello."]');

INSERT INTO public.dependencies (name, probed_at, misses, down_since, reason) VALUES
	('s3', '2026-12-31 11:39:43.622073+00', 0, NULL, NULL);

INSERT INTO public.endpoint_heads (name, revision) VALUES
	('stories', 1),
	('deleted', 2),
	('support', 3);

INSERT INTO public.endpoint_revisions (name, revision, config, members, actor, reason, "time") VALUES
	('support', 1, '{"routes": [{"weight": 1.0, "submission_id": "shared-chat_v2"}], "sticky": "user", "fallbacks": [], "challengers": null, "store_conversations": false}', '{shared-chat_v2}', 'operator', 'the first try', '2026-12-31 11:39:34.399311+00'),
	('support', 2, '{"routes": [{"weight": 1.0, "submission_id": "shared-chat_v1"}], "sticky": "user", "fallbacks": ["blend_v1"], "challengers": {"tag": "support", "share": 0.0, "exclude": [], "promote": "auto"}, "store_conversations": false}', '{shared-chat_v1,blend_v1}', 'operator', 'edited', '2026-12-31 11:39:34.434583+00'),
	('stories', 1, '{"routes": [{"weight": 3.0, "submission_id": "blend_v1"}, {"weight": 0.0, "submission_id": "shared-chat_v2"}], "sticky": "user", "fallbacks": [], "challengers": null, "store_conversations": true}', '{blend_v1,shared-chat_v2}', 'operator', 'created', '2026-12-31 11:39:34.471497+00'),
	('deleted', 1, '{"routes": [{"weight": 1.0, "submission_id": "shared-chat_v2"}], "sticky": "user", "fallbacks": [], "challengers": null, "store_conversations": false}', '{shared-chat_v2}', 'operator', 'created', '2026-12-31 11:39:34.497204+00'),
	('deleted', 2, NULL, '{}', 'operator', 'deleted', '2026-12-31 11:39:34.515641+00'),
	('support', 3, '{"routes": [{"weight": 0.75, "submission_id": "shared-chat_v1"}, {"weight": 0.25, "submission_id": "shared-chat_v3"}], "sticky": "user", "fallbacks": ["blend_v1"], "challengers": {"tag": "support", "share": 0.0, "exclude": [], "promote": "auto"}, "store_conversations": false}', '{shared-chat_v1,shared-chat_v3,blend_v1}', 'auto-promotion', 'shared-chat_v3 takes 25% of the traffic of shared-chat_v1: it won 50 and lost 1 of 52 battles with the main route, which shows a lead at a risk of 1%', '2026-12-31 11:39:36.555458+00');

INSERT INTO public.event_blocks (after, through, earliest, latest) VALUES
	(0, 256, '2026-12-31 11:39:26.483945+00', '2026-12-31 11:39:31.803892+00'),
	(256, 512, '2026-12-31 11:39:31.803897+00', '2026-12-31 11:39:40.069994+00');

INSERT INTO public.events ("position", event_id, "time", type, submission_id, traceparent, data) VALUES
	(1, 'a6af9746-d3af-4330-bb9c-ed6bfa960ee8', '2026-12-31 11:39:26.483945+00', 'modelyard.key.created', NULL, NULL, '{"name": "ada", "role": "developer", "actor": "operator", "key_id": "key-5cf1c0139a", "submission_id": null}'),
	(2, 'ed266589-93ce-4d38-abcf-3f80aacf3c2d', '2026-12-31 11:39:26.507437+00', 'modelyard.key.created', NULL, NULL, '{"name": "revoked", "role": "developer", "actor": "operator", "key_id": "key-d48ee147a5", "submission_id": null}'),
	(3, '44a7b3f0-0dbc-4594-80d1-1e9db17e0207', '2026-12-31 11:39:26.523076+00', 'modelyard.key.revoked', NULL, NULL, '{"name": "revoked", "role": "developer", "actor": "operator", "key_id": "key-d48ee147a5", "submission_id": null}'),
	(4, 'e3ada09f-45ca-4e54-836c-d4b503b20ed1', '2026-12-31 11:39:26.613843+00', 'modelyard.submission.accepted', 'acme-deployed_v1', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', '{"actor": "ada", "record": {"rank": null, "tags": [], "blend": [], "error": null, "gates": {}, "state": "validating", "health": null, "pinned": false, "stages": {}, "status": "pending", "licence": null, "scoring": {}, "waiting": null, "feedback": null, "manifest": null, "num_ties": null, "num_wins": null, "replicas": null, "revision": "v2", "sweep_id": null, "warnings": [], "artifacts": null, "base_repo": null, "dedicated": false, "endpoints": [], "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "parent_id": null, "subfolder": null, "timestamp": "2026-12-31T11:39:26.575645Z", "win_ratio": null, "model_name": "Zoë''s \"bot\" 🦊 \\", "model_repo": "acme/deployed", "model_size": null, "celo_rating": null, "model_group": "acme/deployed", "num_battles": null, "reward_repo": "acme/reward", "service_url": null, "shares_with": [], "teardown_at": null, "judge_rating": null, "quantization": "w4a16", "safety_score": null, "weights_hash": null, "base_revision": null, "celo_interval": null, "developer_uid": "ada", "ranking_group": null, "resource_name": "acme-deployed-v1", "stress_report": null, "submission_id": "acme-deployed_v1", "judge_standing": null, "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": -1, "top_p": 1.0, "best_of": 4, "temperature": 0.7, "stopping_words": ["\n", "###"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "unvalidated_scores": [], "applied_quantization": null, "chat_template_kwargs": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "the-first-request", "submission_id": "acme-deployed_v1"}'),
	(5, '5e9954f8-418a-4d41-9328-49dda6d9cb84', '2026-12-31 11:39:26.61399+00', 'modelyard.state.changed', 'acme-deployed_v1', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', '{"to": "validating", "from": null, "actor": "ada", "reason": "submitted", "trigger": "submit", "submission_id": "acme-deployed_v1"}'),
	(6, '173283bf-3adf-460d-b6b7-cf36d1fbebc4', '2026-12-31 11:39:26.613998+00', 'modelyard.status.changed', 'acme-deployed_v1', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', '{"to": "pending", "from": null, "actor": "ada", "error": null, "reason": "submitted", "request_id": "the-first-request", "submission_id": "acme-deployed_v1"}'),
	(7, '9a318285-715f-48ce-b75f-d70abdf30445', '2026-12-31 11:39:26.614286+00', 'modelyard.stage.requested', 'acme-deployed_v1', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(8, 'eea8fc0b-06fd-4526-a7a4-b9c1752844bb', '2026-12-31 11:39:26.716509+00', 'modelyard.stage.started', 'acme-deployed_v1', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', '{"task": 1, "stage": "preflight", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(9, 'c1105611-1785-46d4-af13-0a31e1f5e860', '2026-12-31 11:39:26.747432+00', 'modelyard.stage.log', 'acme-deployed_v1', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-deployed_v1"}'),
	(10, 'f2778bb0-2c34-4785-9630-8e46c0dcffd0', '2026-12-31 11:39:26.747455+00', 'modelyard.stage.succeeded', 'acme-deployed_v1', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/deployed", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.008, "submission_id": "acme-deployed_v1"}'),
	(11, 'f4807e9c-c827-4908-9f24-3a578c5f59f9', '2026-12-31 11:39:26.975003+00', 'modelyard.state.changed', 'acme-deployed_v1', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-deployed_v1"}'),
	(12, '22064a92-760c-4763-9e8d-b50770aa0841', '2026-12-31 11:39:26.975111+00', 'modelyard.stage.requested', 'acme-deployed_v1', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(13, '890a6f29-5864-485f-b31c-6c38300e6ea6', '2026-12-31 11:39:27.101278+00', 'modelyard.stage.started', 'acme-deployed_v1', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', '{"task": 2, "stage": "quantize", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(14, '8a1c7b7c-672a-4a4b-b902-e3fd05b48728', '2026-12-31 11:39:27.120995+00', 'modelyard.resource.changed', 'acme-deployed_v1', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', '{"kind": "model", "name": "acme-deployed-v1", "change": "making", "holders": 1, "submission_id": "acme-deployed_v1"}'),
	(15, '3b1ed607-8d47-44d4-9fb5-c9cd5c507ae8', '2026-12-31 11:39:27.124846+00', 'modelyard.resource.changed', 'acme-deployed_v1', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', '{"kind": "reward", "name": "acme-deployed-v1", "change": "making", "holders": 1, "submission_id": "acme-deployed_v1"}'),
	(16, 'a33ccb32-0560-40b7-be8e-1755ebe3b17f', '2026-12-31 11:39:27.588874+00', 'modelyard.resource.changed', 'acme-deployed_v1', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', '{"kind": "model", "name": "acme-deployed-v1", "change": "made", "holders": 1, "submission_id": "acme-deployed_v1"}'),
	(17, '0a8c206b-4af9-4f49-b6d1-9109e1ad7242', '2026-12-31 11:39:27.608541+00', 'modelyard.resource.changed', 'acme-deployed_v1', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', '{"kind": "reward", "name": "acme-deployed-v1", "change": "made", "holders": 1, "submission_id": "acme-deployed_v1"}'),
	(18, 'aa58a0c9-054d-46e4-a572-a8b765ecf562', '2026-12-31 11:39:27.61452+00', 'modelyard.stage.progress', 'acme-deployed_v1', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', '{"done": 4, "step": "Uploading", "task": 2, "unit": "files", "stage": "quantize", "total": 4, "attempt": 1, "tensors_done": null, "submission_id": "acme-deployed_v1", "tensors_total": null}'),
	(19, '0753bd6a-9b59-4470-aa4c-530ff8f314dc', '2026-12-31 11:39:27.630355+00', 'modelyard.stage.succeeded', 'acme-deployed_v1', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "w4a16", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.516, "submission_id": "acme-deployed_v1"}'),
	(54, '65b4edcd-8ea6-4486-98c6-0a8c1ca61425', '2026-12-31 11:39:28.480712+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(20, '8e668438-95b1-4cfd-a19d-bc96223dd1c7', '2026-12-31 11:39:27.647925+00', 'modelyard.state.changed', 'acme-deployed_v1', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "acme-deployed_v1"}'),
	(21, 'f1ab2bc0-74e2-48ff-aa6f-dcb09a376fdb', '2026-12-31 11:39:27.64806+00', 'modelyard.stage.requested', 'acme-deployed_v1', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(22, '281003ad-acf9-48bc-bd92-7a0baabd3e71', '2026-12-31 11:39:27.692094+00', 'modelyard.stage.started', 'acme-deployed_v1', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', '{"task": 3, "stage": "template", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(37, '4769fcf9-5a47-4d90-80f3-648cdc5680c3', '2026-12-31 11:39:28.182426+00', 'modelyard.state.changed', 'acme-deployed_v1', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', '{"to": "deployed", "from": "stress_checking", "actor": "deployment-manager", "reason": "stress_check succeeded", "trigger": "succeed", "submission_id": "acme-deployed_v1"}'),
	(38, '45dc904b-824c-4641-8951-e2721f9d446a', '2026-12-31 11:39:28.182456+00', 'modelyard.status.changed', 'acme-deployed_v1', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', '{"to": "deployed", "from": "pending", "actor": "deployment-manager", "error": null, "reason": "stress_check succeeded", "request_id": "the-first-request", "submission_id": "acme-deployed_v1"}'),
	(39, '826bb487-8574-4737-8f2d-baaacc9a5d52', '2026-12-31 11:39:28.182563+00', 'modelyard.stage.requested', 'acme-deployed_v1', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', '{"task": 6, "stage": "model_eval", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(40, 'a2109498-70f0-4410-bb1c-e014a0b89a56', '2026-12-31 11:39:28.182578+00', 'modelyard.stage.requested', 'acme-deployed_v1', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', '{"task": 7, "stage": "safety", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(41, 'ab54020a-b7e2-483b-9f2c-a323c40e4973', '2026-12-31 11:39:28.206784+00', 'modelyard.stage.started', 'acme-deployed_v1', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', '{"task": 6, "stage": "model_eval", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(42, 'b419fdcb-be59-40de-a3d1-1fd6a40a001f', '2026-12-31 11:39:28.206808+00', 'modelyard.stage.started', 'acme-deployed_v1', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', '{"task": 7, "stage": "safety", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(43, 'a7d4c80e-f0b9-4061-8ba2-4c819530337d', '2026-12-31 11:39:28.224763+00', 'modelyard.stage.succeeded', 'acme-deployed_v1', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.009, "submission_id": "acme-deployed_v1"}'),
	(45, 'e9937981-5f95-4e08-9c38-eb671f76555d', '2026-12-31 11:39:28.292461+00', 'modelyard.pin.changed', 'acme-deployed_v1', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', '{"actor": "operator", "pinned": true, "submission_id": "acme-deployed_v1"}'),
	(46, 'b79c889f-2bbb-4311-a7bb-3e4ba2861be8', '2026-12-31 11:39:28.425268+00', 'modelyard.submission.accepted', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"actor": "kafka", "record": {"rank": null, "tags": [], "blend": [], "error": null, "gates": {}, "state": "validating", "health": null, "pinned": false, "stages": {}, "status": "pending", "licence": null, "scoring": {}, "waiting": null, "feedback": null, "manifest": null, "num_ties": null, "num_wins": null, "replicas": null, "revision": "main", "sweep_id": null, "warnings": [], "artifacts": null, "base_repo": null, "dedicated": false, "endpoints": [], "formatter": {"skip_empty": false, "bot_template": "{bot_name}: {message}\n", "user_template": "{user_name}: {message}\n", "memory_template": "{bot_name}''s Persona: {memory}\n####\n", "prompt_template": "{prompt}\n<START>\n", "response_template": "{{{bot_name}}}:", "truncate_by_message": false}, "parent_id": null, "subfolder": null, "timestamp": "2026-12-31T11:39:28.409952Z", "win_ratio": null, "model_name": "acme-rival_v1", "model_repo": "acme/rival", "model_size": null, "celo_rating": null, "model_group": "acme/rival", "num_battles": null, "reward_repo": null, "service_url": null, "shares_with": [], "teardown_at": null, "judge_rating": null, "quantization": "w8a8", "safety_score": null, "weights_hash": null, "base_revision": null, "celo_interval": null, "developer_uid": "anonymous", "ranking_group": null, "resource_name": "acme-rival-v1", "stress_report": null, "submission_id": "acme-rival_v1", "judge_standing": null, "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "unvalidated_scores": [], "applied_quantization": null, "chat_template_kwargs": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "modelyard.submissions:0:0", "submission_id": "acme-rival_v1"}'),
	(47, '5d23a7a8-e19f-4687-b219-5fab9fd00009', '2026-12-31 11:39:28.425329+00', 'modelyard.state.changed', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"to": "validating", "from": null, "actor": "kafka", "reason": "submitted", "trigger": "submit", "submission_id": "acme-rival_v1"}'),
	(48, 'c30b77ae-6dba-42fb-91a8-6ba082c90f75', '2026-12-31 11:39:28.425332+00', 'modelyard.status.changed', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"to": "pending", "from": null, "actor": "kafka", "error": null, "reason": "submitted", "request_id": "modelyard.submissions:0:0", "submission_id": "acme-rival_v1"}'),
	(49, 'd418c38f-f7b6-4b4f-9827-18b300c9441f', '2026-12-31 11:39:28.425409+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(50, '898f5e90-5217-4657-833f-8d0fefc7efab', '2026-12-31 11:39:28.455459+00', 'modelyard.stage.started', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"task": 1, "stage": "preflight", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(51, '15ba3f14-952f-4dea-b848-829613142c90', '2026-12-31 11:39:28.459598+00', 'modelyard.stage.log', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-rival_v1"}'),
	(52, '82476656-f023-4d2e-a4b2-e1d87347ca4a', '2026-12-31 11:39:28.459632+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/rival", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-rival_v1"}'),
	(53, '653f8236-77b5-4508-9afa-955d15214b8f', '2026-12-31 11:39:28.480616+00', 'modelyard.state.changed', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-rival_v1"}'),
	(23, 'c2841db3-b44c-43ba-baea-9ae0fe13b019', '2026-12-31 11:39:27.722861+00', 'modelyard.stage.succeeded', 'acme-deployed_v1', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-deployed-v1", "predictor": {"model": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "w4a16", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "submission_id": "acme-deployed_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": -1, "top_p": 1.0, "best_of": 4, "temperature": 0.7, "stopping_words": ["\n", "###"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "2cc41a4863bc37281d767ed747aa27d32c98701eee7c665de1ca9f78ba160de3"}, "attempt": 1, "duration_s": 0.017, "submission_id": "acme-deployed_v1"}'),
	(24, 'bf04c2c6-ecb3-4c8b-92aa-0c4a9d2a1e8f', '2026-12-31 11:39:27.807824+00', 'modelyard.state.changed', 'acme-deployed_v1', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "acme-deployed_v1"}'),
	(25, 'f8fa900b-f856-41bb-b703-33de619d300f', '2026-12-31 11:39:27.807867+00', 'modelyard.health.changed', 'acme-deployed_v1', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', '{"to": "starting", "from": null, "reason": null, "restarts": 0, "submission_id": "acme-deployed_v1"}'),
	(26, 'e15d99a2-f4ed-4059-8621-fdaca86a79f9', '2026-12-31 11:39:27.807996+00', 'modelyard.stage.requested', 'acme-deployed_v1', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(27, 'a68409c5-3bb3-48f3-a67f-c65b827a0ceb', '2026-12-31 11:39:27.8536+00', 'modelyard.stage.started', 'acme-deployed_v1', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', '{"task": 4, "stage": "deploy", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(28, '9c599bbf-2499-442a-a10b-19e41c44d823', '2026-12-31 11:39:27.860825+00', 'modelyard.resource.changed', 'acme-deployed_v1', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', '{"kind": "service", "name": "acme-deployed-v1", "change": "making", "holders": 1, "submission_id": "acme-deployed_v1"}'),
	(29, '27dee4b3-0944-4d48-96f5-ef0cffe210af', '2026-12-31 11:39:28.064488+00', 'modelyard.resource.changed', 'acme-deployed_v1', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', '{"kind": "service", "name": "acme-deployed-v1", "change": "made", "holders": 1, "submission_id": "acme-deployed_v1"}'),
	(30, '7a7366c6-0058-437d-b968-c2740c7da6e6', '2026-12-31 11:39:28.073755+00', 'modelyard.stage.log', 'acme-deployed_v1', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Started the predictor.", "submission_id": "acme-deployed_v1"}'),
	(31, 'e645afb4-8102-4c59-99e5-5f548bd4353c', '2026-12-31 11:39:28.073777+00', 'modelyard.stage.succeeded', 'acme-deployed_v1', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.213, "submission_id": "acme-deployed_v1"}'),
	(32, 'cf187209-4156-47a1-b78b-a9c845929890', '2026-12-31 11:39:28.105034+00', 'modelyard.health.changed', 'acme-deployed_v1', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', '{"to": "ready", "from": "starting", "reason": null, "restarts": 0, "submission_id": "acme-deployed_v1"}'),
	(33, '46da19e0-aa43-4c11-a4e2-a63a32fb070e', '2026-12-31 11:39:28.105047+00', 'modelyard.state.changed', 'acme-deployed_v1', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "acme-deployed_v1"}'),
	(34, 'f8834a4f-2c49-4910-bd87-f0350587ece4', '2026-12-31 11:39:28.105125+00', 'modelyard.stage.requested', 'acme-deployed_v1', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(35, '1ca84665-7160-498f-b40a-7428c2fa4e94', '2026-12-31 11:39:28.134989+00', 'modelyard.stage.started', 'acme-deployed_v1', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(36, '004df0ba-34f6-4114-81d1-002d0151612f', '2026-12-31 11:39:28.155109+00', 'modelyard.stage.succeeded', 'acme-deployed_v1', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.0062920430000303895, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0062920430000303895, "50": 0.0062920430000303895, "90": 0.0062920430000303895, "99": 0.0062920430000303895}, "tokens_per_s": null, "throughput_rps": 158.93089096739646, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.011, "submission_id": "acme-deployed_v1"}'),
	(44, '8f3099c4-bac8-475a-9e11-50a496506bdc', '2026-12-31 11:39:28.232054+00', 'modelyard.stage.succeeded', 'acme-deployed_v1', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.016, "submission_id": "acme-deployed_v1"}'),
	(55, 'd85884fe-f6ee-404d-9fdc-8a600711c86e', '2026-12-31 11:39:28.507393+00', 'modelyard.stage.started', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"task": 2, "stage": "quantize", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(56, '6d660d67-1497-4938-a707-2ef498c9c960', '2026-12-31 11:39:28.518699+00', 'modelyard.resource.changed', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"kind": "model", "name": "acme-rival-v1", "change": "making", "holders": 1, "submission_id": "acme-rival_v1"}'),
	(57, 'dd146bde-dc61-4a65-bf19-83c9485e4fa4', '2026-12-31 11:39:28.522808+00', 'modelyard.resource.changed', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"kind": "reward", "name": "acme-rival-v1", "change": "making", "holders": 1, "submission_id": "acme-rival_v1"}'),
	(58, '3e7bd1ab-b5ef-4aa7-9c91-537fdf499f31', '2026-12-31 11:39:28.632421+00', 'modelyard.resource.changed', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"kind": "model", "name": "acme-rival-v1", "change": "made", "holders": 1, "submission_id": "acme-rival_v1"}'),
	(59, '624b1b22-8dc9-4f0a-9814-85ce91fd9498', '2026-12-31 11:39:28.654518+00', 'modelyard.resource.changed', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"kind": "reward", "name": "acme-rival-v1", "change": "made", "holders": 1, "submission_id": "acme-rival_v1"}'),
	(60, 'd58bb7c3-ff7f-4008-9ec0-19880ddd6379', '2026-12-31 11:39:28.663705+00', 'modelyard.stage.progress', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"done": 4, "step": "Uploading", "task": 2, "unit": "files", "stage": "quantize", "total": 4, "attempt": 1, "tensors_done": null, "submission_id": "acme-rival_v1", "tensors_total": null}'),
	(61, '861fa50e-4ab9-4b50-ae5e-773423894bba', '2026-12-31 11:39:28.663738+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/rival", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/rival", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.146, "submission_id": "acme-rival_v1"}'),
	(92, '614a7abe-3708-4c1c-aaf1-9dfa7aad0527', '2026-12-31 11:39:29.535261+00', 'modelyard.resource.changed', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"kind": "service", "name": "acme-rival-v1", "change": "made", "holders": 1, "submission_id": "acme-rival_v1"}'),
	(93, 'a0d14ede-5e59-4f09-bdee-57daa2f37011', '2026-12-31 11:39:29.538343+00', 'modelyard.stage.log', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"task": 8, "stage": "deploy", "attempt": 2, "message": "Started the predictor.", "submission_id": "acme-rival_v1"}'),
	(94, '7f06078c-1a18-4d32-836c-e38aa32ed3fa', '2026-12-31 11:39:29.538368+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"task": 8, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 8}, "attempt": 2, "duration_s": 0.209, "submission_id": "acme-rival_v1"}'),
	(103, '32e91a88-1a36-4729-b4d6-9091973e968b', '2026-12-31 11:39:29.688383+00', 'modelyard.state.changed', 'acme-inactive_v1', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-inactive_v1"}'),
	(104, 'a36cca40-1fee-4eaf-b09a-00f2e6797d19', '2026-12-31 11:39:29.688476+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(142, '74ff9cbd-1459-43ad-bc42-8fcb22afbc90', '2026-12-31 11:39:30.267048+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-8b40a5d00fbb7f1e45f3dc495dc632db-f66a818517f217f8-00', '{"task": 8, "stage": "delete_service", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(152, 'db01c600-ea7e-489a-b91f-c51bd33c9a37', '2026-12-31 11:39:30.31856+00', 'modelyard.stage.log', 'acme-retired_v1', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-retired_v1"}'),
	(153, 'e07788cf-f75d-41a5-832e-bad946b919ab', '2026-12-31 11:39:30.318593+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/retired", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-retired_v1"}'),
	(157, 'fcc1e22c-3e5b-4bc5-a761-3b8d1a7a1309', '2026-12-31 11:39:30.364619+00', 'modelyard.resource.changed', 'acme-retired_v1', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', '{"kind": "model", "name": "acme-retired-v1", "change": "making", "holders": 1, "submission_id": "acme-retired_v1"}'),
	(158, 'db55db16-896b-4c75-8984-92e049d050c8', '2026-12-31 11:39:30.36839+00', 'modelyard.resource.changed', 'acme-retired_v1', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', '{"kind": "reward", "name": "acme-retired-v1", "change": "making", "holders": 1, "submission_id": "acme-retired_v1"}'),
	(159, 'b3643a62-3865-428f-a088-a98820c32d99', '2026-12-31 11:39:30.452812+00', 'modelyard.resource.changed', 'acme-retired_v1', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', '{"kind": "model", "name": "acme-retired-v1", "change": "made", "holders": 1, "submission_id": "acme-retired_v1"}'),
	(160, 'a44a8445-d738-4baf-94f8-27e27e47c317', '2026-12-31 11:39:30.45757+00', 'modelyard.resource.changed', 'acme-retired_v1', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', '{"kind": "reward", "name": "acme-retired-v1", "change": "made", "holders": 1, "submission_id": "acme-retired_v1"}'),
	(161, 'ef95b3e4-335a-4786-bf4f-8043695cc184', '2026-12-31 11:39:30.467938+00', 'modelyard.stage.progress', 'acme-retired_v1', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', '{"done": 4, "step": "Uploading", "task": 2, "unit": "files", "stage": "quantize", "total": 4, "attempt": 1, "tensors_done": null, "submission_id": "acme-retired_v1", "tensors_total": null}'),
	(162, 'b27ff6d7-a88a-4d2d-864b-b6caf79b0165', '2026-12-31 11:39:30.467963+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/retired", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 36, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/retired", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 36, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.104, "submission_id": "acme-retired_v1"}'),
	(165, '35539a7f-f63a-4803-bad9-8805fb3dbcc7', '2026-12-31 11:39:30.512662+00', 'modelyard.stage.started', 'acme-retired_v1', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', '{"task": 3, "stage": "template", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(408, 'e19e4950-99c3-4464-bf5e-d78578e177cd', '2026-12-31 11:39:33.763755+00', 'modelyard.stage.requested', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "blend_v1"}'),
	(62, 'b81d7942-b367-4cec-be47-e0414ed73255', '2026-12-31 11:39:28.711409+00', 'modelyard.state.changed', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "acme-rival_v1"}'),
	(63, '69d2c983-1bb1-4b24-913a-b52a355bea93', '2026-12-31 11:39:28.711632+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(64, '512ff082-a0e5-4dee-a0ce-d413e149fdf4', '2026-12-31 11:39:28.739718+00', 'modelyard.stage.started', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"task": 3, "stage": "template", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(65, 'fa91b8bc-b502-48b6-a229-28c8c841138e', '2026-12-31 11:39:28.745692+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-rival-v1", "predictor": {"model": {"repo": "acme/rival", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/rival", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": {"skip_empty": false, "bot_template": "{bot_name}: {message}\n", "user_template": "{user_name}: {message}\n", "memory_template": "{bot_name}''s Persona: {memory}\n####\n", "prompt_template": "{prompt}\n<START>\n", "response_template": "{{{bot_name}}}:", "truncate_by_message": false}, "submission_id": "acme-rival_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "634a969a5b830c3674efae4eba3dbd31269f893f29dc29d70c51bf622984839f"}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-rival_v1"}'),
	(74, '8706c53d-9ca8-4c26-a410-26072f2eabe3', '2026-12-31 11:39:29.017466+00', 'modelyard.health.changed', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"to": "ready", "from": "starting", "reason": null, "restarts": 0, "submission_id": "acme-rival_v1"}'),
	(75, '94f81b75-d0aa-4da4-a56e-dbbff3aa9e4b', '2026-12-31 11:39:29.017479+00', 'modelyard.state.changed', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "acme-rival_v1"}'),
	(76, 'e46b4a2c-c046-4185-8d0f-b9c4d7636635', '2026-12-31 11:39:29.017621+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(79, 'ae438c94-4e14-4874-9d06-bdfa85dd8bd6', '2026-12-31 11:39:29.065874+00', 'modelyard.state.changed', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"to": "deployed", "from": "stress_checking", "actor": "deployment-manager", "reason": "stress_check succeeded", "trigger": "succeed", "submission_id": "acme-rival_v1"}'),
	(80, 'e1ae97b4-6f17-45b8-8278-53d8a7886cad', '2026-12-31 11:39:29.065888+00', 'modelyard.status.changed', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"to": "deployed", "from": "pending", "actor": "deployment-manager", "error": null, "reason": "stress_check succeeded", "request_id": "modelyard.submissions:0:0", "submission_id": "acme-rival_v1"}'),
	(81, '73815043-180a-4fb6-8d6d-70265bf25fc8', '2026-12-31 11:39:29.06595+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"task": 6, "stage": "model_eval", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(82, '801074ca-c5f6-4260-83dc-9b674ef8268e', '2026-12-31 11:39:29.065965+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"task": 7, "stage": "safety", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(87, '12bc6761-eab6-423d-b4ff-91a756e5d5d5', '2026-12-31 11:39:29.292599+00', 'modelyard.service.lost', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"reason": "The predictor was stopped.", "submission_id": "acme-rival_v1"}'),
	(88, 'ce1155a4-8281-4fad-98ad-0d4bc8da7ad3', '2026-12-31 11:39:29.292623+00', 'modelyard.health.changed', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"to": "starting", "from": "ready", "reason": "The predictor was stopped.", "restarts": 0, "submission_id": "acme-rival_v1"}'),
	(89, 'f0f2a668-41ad-4634-ac67-0736cd08ae70', '2026-12-31 11:39:29.29272+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"task": 8, "stage": "deploy", "attempt": 2, "submission_id": "acme-rival_v1"}'),
	(114, 'ea958211-060e-40a8-b33f-0795ccb51db8', '2026-12-31 11:39:29.87489+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', '{"task": 3, "stage": "template", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(115, '6fb38d11-d5c1-4d3d-a44a-258bde6ebf55', '2026-12-31 11:39:29.884075+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-inactive-v1", "predictor": {"model": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "acme-inactive_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "1e96f2dc6f909c73f5b0ef6599d9da386975498a3213fa83089fc0c8d878f6d1"}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-inactive_v1"}'),
	(116, 'aba72add-2ae4-4a04-ba41-a1e04bdd6a0c', '2026-12-31 11:39:29.908124+00', 'modelyard.state.changed', 'acme-inactive_v1', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "acme-inactive_v1"}'),
	(117, 'd7f2999e-21a4-4b63-a4fa-e4f2a6ca3277', '2026-12-31 11:39:29.90814+00', 'modelyard.health.changed', 'acme-inactive_v1', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', '{"to": "starting", "from": null, "reason": null, "restarts": 0, "submission_id": "acme-inactive_v1"}'),
	(66, 'a38da168-da00-4b91-95fa-88ce0748d615', '2026-12-31 11:39:28.805535+00', 'modelyard.state.changed', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "acme-rival_v1"}'),
	(67, '3ec112c7-c345-4f53-a8ec-89a001577668', '2026-12-31 11:39:28.805552+00', 'modelyard.health.changed', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"to": "starting", "from": null, "reason": null, "restarts": 0, "submission_id": "acme-rival_v1"}'),
	(68, 'b220571f-c58e-4522-8b18-c946fa7bdb0f', '2026-12-31 11:39:28.805637+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(69, 'd60ac7ff-911b-436a-8486-be55b71bae24', '2026-12-31 11:39:28.855018+00', 'modelyard.stage.started', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"task": 4, "stage": "deploy", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(70, '2cb51de1-c51d-4e7a-98ab-7694225f3e1e', '2026-12-31 11:39:28.865136+00', 'modelyard.resource.changed', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"kind": "service", "name": "acme-rival-v1", "change": "making", "holders": 1, "submission_id": "acme-rival_v1"}'),
	(71, 'b5c23aa0-f46b-4c0e-ac3f-f28c1256b4a4', '2026-12-31 11:39:29.000266+00', 'modelyard.resource.changed', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"kind": "service", "name": "acme-rival-v1", "change": "made", "holders": 1, "submission_id": "acme-rival_v1"}'),
	(72, '73868360-fc90-4a44-89f9-f05a7e60f797', '2026-12-31 11:39:29.001973+00', 'modelyard.stage.log', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Started the predictor.", "submission_id": "acme-rival_v1"}'),
	(73, '9476221e-c916-4d2a-b457-571288583ca7', '2026-12-31 11:39:29.001986+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.145, "submission_id": "acme-rival_v1"}'),
	(77, '2ee473b0-17e1-4f97-bd75-b0c0cc425b0b', '2026-12-31 11:39:29.040009+00', 'modelyard.stage.started', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(78, '6507c98a-f3fa-44ff-8613-70080245e243', '2026-12-31 11:39:29.047844+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.0041574790002414375, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0041574790002414375, "50": 0.0041574790002414375, "90": 0.0041574790002414375, "99": 0.0041574790002414375}, "tokens_per_s": null, "throughput_rps": 240.53037909317808, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.004, "submission_id": "acme-rival_v1"}'),
	(83, 'a9af1776-aef1-4ff6-9bcf-0638d65ab0c4', '2026-12-31 11:39:29.081701+00', 'modelyard.stage.started', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"task": 6, "stage": "model_eval", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(84, '5d1f1c6e-b8b2-4f0b-aab2-4d1a3f752076', '2026-12-31 11:39:29.081722+00', 'modelyard.stage.started', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"task": 7, "stage": "safety", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(85, 'fb48aad3-b204-4e0f-bfca-0be50c3b5f8f', '2026-12-31 11:39:29.084671+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-rival_v1"}'),
	(86, 'f8d5da1f-c66a-472f-8e65-ed465cd8b74a', '2026-12-31 11:39:29.089962+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.006, "submission_id": "acme-rival_v1"}'),
	(90, '24f42940-252e-4510-b856-2b76ecd5c50c', '2026-12-31 11:39:29.32603+00', 'modelyard.stage.started', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"task": 8, "stage": "deploy", "worker": "fixture:3490", "attempt": 2, "submission_id": "acme-rival_v1"}'),
	(91, 'cd84a2dd-1375-4b2d-bf55-5be34f83bcd0', '2026-12-31 11:39:29.342473+00', 'modelyard.resource.changed', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"kind": "service", "name": "acme-rival-v1", "change": "making", "holders": 1, "submission_id": "acme-rival_v1"}'),
	(95, 'cf7faae5-e0e3-4131-a130-297005a385dd', '2026-12-31 11:39:29.572505+00', 'modelyard.health.changed', 'acme-rival_v1', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '{"to": "ready", "from": "starting", "reason": null, "restarts": 0, "submission_id": "acme-rival_v1"}'),
	(118, '6a3a2219-c801-47d9-ab85-dff12c822832', '2026-12-31 11:39:29.908237+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(119, '8bb09641-45d2-4fd8-babb-16885c6a8813', '2026-12-31 11:39:29.942313+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', '{"task": 4, "stage": "deploy", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(120, 'dd202b6a-6059-428c-a384-e005f9964cf9', '2026-12-31 11:39:29.951511+00', 'modelyard.resource.changed', 'acme-inactive_v1', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', '{"kind": "service", "name": "acme-inactive-v1", "change": "making", "holders": 1, "submission_id": "acme-inactive_v1"}'),
	(121, '48bf4a10-ca19-4d5d-b21f-4ed5aee26998', '2026-12-31 11:39:30.088168+00', 'modelyard.resource.changed', 'acme-inactive_v1', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', '{"kind": "service", "name": "acme-inactive-v1", "change": "made", "holders": 1, "submission_id": "acme-inactive_v1"}'),
	(96, '41787f35-af46-40e8-9685-2ced384a836d', '2026-12-31 11:39:29.623422+00', 'modelyard.submission.accepted', 'acme-inactive_v1', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', '{"actor": "operator", "record": {"rank": null, "tags": [], "blend": [], "error": null, "gates": {}, "state": "validating", "health": null, "pinned": false, "stages": {}, "status": "pending", "licence": null, "scoring": {}, "waiting": null, "feedback": null, "manifest": null, "num_ties": null, "num_wins": null, "replicas": null, "revision": "main", "sweep_id": null, "warnings": [], "artifacts": null, "base_repo": null, "dedicated": false, "endpoints": [], "formatter": null, "parent_id": null, "subfolder": null, "timestamp": "2026-12-31T11:39:29.622679Z", "win_ratio": null, "model_name": "acme-inactive_v1", "model_repo": "acme/inactive", "model_size": null, "celo_rating": null, "model_group": "acme/inactive", "num_battles": null, "reward_repo": null, "service_url": null, "shares_with": [], "teardown_at": null, "judge_rating": null, "quantization": "w8a8", "safety_score": null, "weights_hash": null, "base_revision": null, "celo_interval": null, "developer_uid": "operator", "ranking_group": null, "resource_name": "acme-inactive-v1", "stress_report": null, "submission_id": "acme-inactive_v1", "judge_standing": null, "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "unvalidated_scores": [], "applied_quantization": null, "chat_template_kwargs": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "e0e8c765-4b17-46f3-8e94-dfaed08cb3d6", "submission_id": "acme-inactive_v1"}'),
	(97, 'ef3ac1f1-a24e-4959-9a9b-57fef2e30771', '2026-12-31 11:39:29.623475+00', 'modelyard.state.changed', 'acme-inactive_v1', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "acme-inactive_v1"}'),
	(98, '195aaac5-3a01-4fcc-ac50-5e205fa9f8ee', '2026-12-31 11:39:29.623736+00', 'modelyard.status.changed', 'acme-inactive_v1', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "e0e8c765-4b17-46f3-8e94-dfaed08cb3d6", "submission_id": "acme-inactive_v1"}'),
	(99, 'b5c41a1e-60c7-4995-af44-7939dd994067', '2026-12-31 11:39:29.623831+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(100, '7b416325-3ec5-4daa-a7cf-3aa55b63a96c', '2026-12-31 11:39:29.654276+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', '{"task": 1, "stage": "preflight", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(101, '88b947bf-842a-48c9-bd9f-eac2b00f2dca', '2026-12-31 11:39:29.666511+00', 'modelyard.stage.log', 'acme-inactive_v1', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-inactive_v1"}'),
	(102, '2c3ca024-f4e0-4655-8901-3c5c57895c31', '2026-12-31 11:39:29.666548+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/inactive", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-inactive_v1"}'),
	(105, 'f4ee49d0-17d7-45db-b040-3fbf27402610', '2026-12-31 11:39:29.714796+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', '{"task": 2, "stage": "quantize", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(106, '0926656c-636a-437f-abe3-3afe2c996714', '2026-12-31 11:39:29.72049+00', 'modelyard.resource.changed', 'acme-inactive_v1', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', '{"kind": "model", "name": "acme-inactive-v1", "change": "making", "holders": 1, "submission_id": "acme-inactive_v1"}'),
	(107, 'c48c884a-085d-4fbe-9ae8-214ad166f299', '2026-12-31 11:39:29.723857+00', 'modelyard.resource.changed', 'acme-inactive_v1', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', '{"kind": "reward", "name": "acme-inactive-v1", "change": "making", "holders": 1, "submission_id": "acme-inactive_v1"}'),
	(108, '612c859e-79cd-4b7f-ba6c-408cf80cbbb0', '2026-12-31 11:39:29.814106+00', 'modelyard.resource.changed', 'acme-inactive_v1', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', '{"kind": "model", "name": "acme-inactive-v1", "change": "made", "holders": 1, "submission_id": "acme-inactive_v1"}'),
	(109, '1fb11056-e18d-46ee-8d99-27d9ffd588a3', '2026-12-31 11:39:29.82676+00', 'modelyard.resource.changed', 'acme-inactive_v1', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', '{"kind": "reward", "name": "acme-inactive-v1", "change": "made", "holders": 1, "submission_id": "acme-inactive_v1"}'),
	(110, 'c9d9d72d-ce44-4c7e-ac83-74f6b4842178', '2026-12-31 11:39:29.83103+00', 'modelyard.stage.progress', 'acme-inactive_v1', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', '{"done": 4, "step": "Uploading", "task": 2, "unit": "files", "stage": "quantize", "total": 4, "attempt": 1, "tensors_done": null, "submission_id": "acme-inactive_v1", "tensors_total": null}'),
	(111, '92cd6ba6-cabf-45f5-8825-e7b62890ff81', '2026-12-31 11:39:29.831054+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.111, "submission_id": "acme-inactive_v1"}'),
	(112, '8bf9d5bb-0aa1-4e2c-b5c7-44ed9a975fc2', '2026-12-31 11:39:29.854894+00', 'modelyard.state.changed', 'acme-inactive_v1', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "acme-inactive_v1"}'),
	(113, '7a1f5c5f-5fd5-4301-a6ed-57f7b2aadf75', '2026-12-31 11:39:29.85497+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(124, '352aac84-f99a-4636-a07b-4caf879cd57c', '2026-12-31 11:39:30.109751+00', 'modelyard.health.changed', 'acme-inactive_v1', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', '{"to": "ready", "from": "starting", "reason": null, "restarts": 0, "submission_id": "acme-inactive_v1"}'),
	(125, 'e076c954-deef-4631-9bda-f9c53e087cc6', '2026-12-31 11:39:30.109771+00', 'modelyard.state.changed', 'acme-inactive_v1', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "acme-inactive_v1"}'),
	(126, 'b6c4023d-2753-4c4a-b01e-fd962786e286', '2026-12-31 11:39:30.109857+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(122, '18672eb7-9699-4741-9381-e900cf0920d8', '2026-12-31 11:39:30.091547+00', 'modelyard.stage.log', 'acme-inactive_v1', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Started the predictor.", "submission_id": "acme-inactive_v1"}'),
	(123, 'b8af462e-b62f-417c-9e7c-5009886c9caf', '2026-12-31 11:39:30.091614+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.144, "submission_id": "acme-inactive_v1"}'),
	(136, 'cfecc12d-d33a-448a-a9a7-3269899f97b0', '2026-12-31 11:39:30.203812+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.005, "submission_id": "acme-inactive_v1"}'),
	(148, 'b7e5fede-c7db-409e-b375-710de66b09df', '2026-12-31 11:39:30.288849+00', 'modelyard.resource.changed', 'acme-inactive_v1', '00-8b40a5d00fbb7f1e45f3dc495dc632db-f66a818517f217f8-00', '{"kind": "service", "name": "acme-inactive-v1", "change": "deleted", "holders": 0, "submission_id": "acme-inactive_v1"}'),
	(149, 'f320d1d4-813e-4e8f-9f4d-6237eb40fa8e', '2026-12-31 11:39:30.29696+00', 'modelyard.stage.log', 'acme-inactive_v1', '00-8b40a5d00fbb7f1e45f3dc495dc632db-f66a818517f217f8-00', '{"task": 8, "stage": "delete_service", "attempt": 1, "message": "The service is gone.", "submission_id": "acme-inactive_v1"}'),
	(150, '570ede8c-53a5-416f-b51a-8d2bea064fe3', '2026-12-31 11:39:30.296987+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-8b40a5d00fbb7f1e45f3dc495dc632db-f66a818517f217f8-00', '{"task": 8, "stage": "delete_service", "result": {"deleted": 1}, "attempt": 1, "duration_s": 0.02, "submission_id": "acme-inactive_v1"}'),
	(154, '0fbb8b69-f604-45ce-8fa1-ebc83b7ef7fe', '2026-12-31 11:39:30.346588+00', 'modelyard.state.changed', 'acme-retired_v1', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-retired_v1"}'),
	(155, '598cd30c-eeb1-4e08-a877-cff5866dcb44', '2026-12-31 11:39:30.34669+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(156, 'c6e5d974-937b-4331-ace3-bd3954722bac', '2026-12-31 11:39:30.352661+00', 'modelyard.stage.started', 'acme-retired_v1', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', '{"task": 2, "stage": "quantize", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(163, 'ea615a51-43e8-4eb5-a9c3-e66670aecd01', '2026-12-31 11:39:30.48707+00', 'modelyard.state.changed', 'acme-retired_v1', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "acme-retired_v1"}'),
	(164, 'd206f77b-2235-4608-9da9-0b26bf725cb8', '2026-12-31 11:39:30.487178+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(167, '0a25f08e-9b1e-459f-b461-a93545e98702', '2026-12-31 11:39:30.544497+00', 'modelyard.state.changed', 'acme-retired_v1', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "acme-retired_v1"}'),
	(168, '776363ae-7b4b-42d5-a1d2-fd04f0b7da83', '2026-12-31 11:39:30.544514+00', 'modelyard.health.changed', 'acme-retired_v1', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', '{"to": "starting", "from": null, "reason": null, "restarts": 0, "submission_id": "acme-retired_v1"}'),
	(169, '9bc6d1e1-da0c-4289-abe2-4c7ec2dbeda6', '2026-12-31 11:39:30.544599+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(171, 'c88987a8-727e-4825-af25-8712b1503dda', '2026-12-31 11:39:30.564805+00', 'modelyard.resource.changed', 'acme-retired_v1', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', '{"kind": "service", "name": "acme-retired-v1", "change": "making", "holders": 1, "submission_id": "acme-retired_v1"}'),
	(246, '605a9996-ea21-4d91-b9b3-2eba5330cf21', '2026-12-31 11:39:31.712323+00', 'modelyard.stage.progress', 'acme-failed_v1', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', '{"done": 4, "step": "Uploading", "task": 2, "unit": "files", "stage": "quantize", "total": 4, "attempt": 1, "tensors_done": null, "submission_id": "acme-failed_v1", "tensors_total": null}'),
	(247, 'c584370b-bf39-480b-9955-48a6960e6156', '2026-12-31 11:39:31.712343+00', 'modelyard.stage.succeeded', 'acme-failed_v1', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/failed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/failed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.124, "submission_id": "acme-failed_v1"}'),
	(248, '597e3807-bf11-44c0-b8df-e99d2ae2d6e7', '2026-12-31 11:39:31.713927+00', 'modelyard.state.changed', 'acme-torndown_v1', '00-28e8cfa4f6307c23ac922ae33b5e599b-fa31fdcea8978b58-00', '{"to": "deleting_artifacts", "from": "deleting_service", "actor": "deployment-manager", "reason": "delete_service succeeded", "trigger": "succeed", "submission_id": "acme-torndown_v1"}'),
	(249, 'be68e062-3370-478a-9ecf-9b5fd598be88', '2026-12-31 11:39:31.713991+00', 'modelyard.stage.requested', 'acme-torndown_v1', '00-28e8cfa4f6307c23ac922ae33b5e599b-fa31fdcea8978b58-00', '{"task": 3, "stage": "delete_artifacts", "attempt": 1, "submission_id": "acme-torndown_v1"}'),
	(253, '409e69e3-1327-4beb-a5de-57422916c7bc', '2026-12-31 11:39:31.767369+00', 'modelyard.stage.started', 'acme-failed_v1', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', '{"task": 3, "stage": "template", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(255, '98670194-e4ec-451a-8735-d608edbf5ad7', '2026-12-31 11:39:31.803869+00', 'modelyard.stage.log', 'acme-torndown_v1', '00-28e8cfa4f6307c23ac922ae33b5e599b-fa31fdcea8978b58-00', '{"task": 3, "stage": "delete_artifacts", "attempt": 1, "message": "Deleted 0 objects from s3://fixture-models/.", "submission_id": "acme-torndown_v1"}'),
	(127, '805ff4cc-4e34-4e50-922d-ab1ccb8d860a', '2026-12-31 11:39:30.142353+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(128, 'c00d8423-9a7d-4f01-bc94-5a6c69ecef85', '2026-12-31 11:39:30.148513+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.001097407000088424, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.001097407000088424, "50": 0.001097407000088424, "90": 0.001097407000088424, "99": 0.001097407000088424}, "tokens_per_s": null, "throughput_rps": 911.2389477371884, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-inactive_v1"}'),
	(129, '399ff183-e2b2-44d0-8beb-de0a51cba521', '2026-12-31 11:39:30.172615+00', 'modelyard.state.changed', 'acme-inactive_v1', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', '{"to": "deployed", "from": "stress_checking", "actor": "deployment-manager", "reason": "stress_check succeeded", "trigger": "succeed", "submission_id": "acme-inactive_v1"}'),
	(130, '6640cac0-6dec-41c2-846b-75cdc4e8c43f', '2026-12-31 11:39:30.172627+00', 'modelyard.status.changed', 'acme-inactive_v1', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', '{"to": "deployed", "from": "pending", "actor": "deployment-manager", "error": null, "reason": "stress_check succeeded", "request_id": "e0e8c765-4b17-46f3-8e94-dfaed08cb3d6", "submission_id": "acme-inactive_v1"}'),
	(131, '90fff038-2eb5-41d1-bf2e-125809470809', '2026-12-31 11:39:30.172697+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', '{"task": 6, "stage": "model_eval", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(132, 'b637be7f-02f7-4e8e-a8ff-bb0d8509a1f2', '2026-12-31 11:39:30.172715+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', '{"task": 7, "stage": "safety", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(133, 'bcbbface-00ed-437b-9fcd-d0c3240a8340', '2026-12-31 11:39:30.195231+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', '{"task": 6, "stage": "model_eval", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(134, '0829c7e9-425c-4390-af3f-00139b9c6866', '2026-12-31 11:39:30.195253+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', '{"task": 7, "stage": "safety", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(135, '0838734d-8a11-474c-82a1-7dd89d2d3e2b', '2026-12-31 11:39:30.199622+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-inactive_v1"}'),
	(137, '9dba3061-7718-41dd-a86e-2424fd3a0287', '2026-12-31 11:39:30.246022+00', 'modelyard.action.accepted', 'acme-inactive_v1', '00-8b40a5d00fbb7f1e45f3dc495dc632db-f66a818517f217f8-00', '{"actor": "operator", "action": "deactivate", "reason": "making room", "request_id": "0325b746-b6a4-41bc-9cf3-df053a697b5e", "submission_id": "acme-inactive_v1"}'),
	(138, '68811fbb-db07-4f36-892c-012cc3e039c5', '2026-12-31 11:39:30.246034+00', 'modelyard.health.changed', 'acme-inactive_v1', '00-8b40a5d00fbb7f1e45f3dc495dc632db-f66a818517f217f8-00', '{"to": null, "from": "ready", "reason": null, "restarts": 0, "submission_id": "acme-inactive_v1"}'),
	(139, '77345b61-574c-49f2-8711-2c76cdb18ce9', '2026-12-31 11:39:30.246037+00', 'modelyard.state.changed', 'acme-inactive_v1', '00-8b40a5d00fbb7f1e45f3dc495dc632db-f66a818517f217f8-00', '{"to": "inactive", "from": "deployed", "actor": "operator", "reason": "making room", "trigger": "deactivate", "submission_id": "acme-inactive_v1"}'),
	(140, 'ee64f33e-ac46-44c4-87b6-4d8934d15240', '2026-12-31 11:39:30.246039+00', 'modelyard.status.changed', 'acme-inactive_v1', '00-8b40a5d00fbb7f1e45f3dc495dc632db-f66a818517f217f8-00', '{"to": "inactive", "from": "deployed", "actor": "operator", "error": null, "reason": "making room", "request_id": "0325b746-b6a4-41bc-9cf3-df053a697b5e", "submission_id": "acme-inactive_v1"}'),
	(141, '1cae20c2-4e77-4c5c-ab60-b519e3327984', '2026-12-31 11:39:30.246165+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-8b40a5d00fbb7f1e45f3dc495dc632db-f66a818517f217f8-00', '{"task": 8, "stage": "delete_service", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(143, '85c8f2bc-9317-4fc8-8d12-0e105147a106', '2026-12-31 11:39:30.270952+00', 'modelyard.submission.accepted', 'acme-retired_v1', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', '{"actor": "operator", "record": {"rank": null, "tags": [], "blend": [], "error": null, "gates": {}, "state": "validating", "health": null, "pinned": false, "stages": {}, "status": "pending", "licence": null, "scoring": {}, "waiting": null, "feedback": null, "manifest": null, "num_ties": null, "num_wins": null, "replicas": null, "revision": "main", "sweep_id": null, "warnings": [], "artifacts": null, "base_repo": null, "dedicated": false, "endpoints": [], "formatter": null, "parent_id": null, "subfolder": null, "timestamp": "2026-12-31T11:39:30.266365Z", "win_ratio": null, "model_name": "acme-retired_v1", "model_repo": "acme/retired", "model_size": null, "celo_rating": null, "model_group": "acme/retired", "num_battles": null, "reward_repo": null, "service_url": null, "shares_with": [], "teardown_at": null, "judge_rating": null, "quantization": "w8a8", "safety_score": null, "weights_hash": null, "base_revision": null, "celo_interval": null, "developer_uid": "operator", "ranking_group": null, "resource_name": "acme-retired-v1", "stress_report": null, "submission_id": "acme-retired_v1", "judge_standing": null, "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "unvalidated_scores": [], "applied_quantization": null, "chat_template_kwargs": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "31a24f49-a45d-435e-a5d3-57357d19eadc", "submission_id": "acme-retired_v1"}'),
	(144, 'b744e56c-6a61-47b2-af5f-df9df6aeec55', '2026-12-31 11:39:30.270996+00', 'modelyard.state.changed', 'acme-retired_v1', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "acme-retired_v1"}'),
	(145, '32114342-821c-4770-91a4-015fa6148021', '2026-12-31 11:39:30.270999+00', 'modelyard.status.changed', 'acme-retired_v1', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "31a24f49-a45d-435e-a5d3-57357d19eadc", "submission_id": "acme-retired_v1"}'),
	(146, 'e49db611-637d-4670-aca2-cb2b6b195ace', '2026-12-31 11:39:30.271057+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(147, 'bc05b303-3748-4eb4-818f-8bd7f7084f87', '2026-12-31 11:39:30.272997+00', 'modelyard.resource.changed', 'acme-inactive_v1', '00-8b40a5d00fbb7f1e45f3dc495dc632db-f66a818517f217f8-00', '{"kind": "service", "name": "acme-inactive-v1", "change": "deleting", "holders": 1, "submission_id": "acme-inactive_v1"}'),
	(151, '3015af67-31a8-40b8-adf2-d980b29555c0', '2026-12-31 11:39:30.31524+00', 'modelyard.stage.started', 'acme-retired_v1', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', '{"task": 1, "stage": "preflight", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(172, 'cd1a2b82-c823-4eb0-85fe-27600b18d051', '2026-12-31 11:39:30.772297+00', 'modelyard.resource.changed', 'acme-retired_v1', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', '{"kind": "service", "name": "acme-retired-v1", "change": "made", "holders": 1, "submission_id": "acme-retired_v1"}'),
	(173, '0267eafc-776d-4bf9-b59b-9162b68993e7', '2026-12-31 11:39:30.789823+00', 'modelyard.stage.log', 'acme-retired_v1', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Started the predictor.", "submission_id": "acme-retired_v1"}'),
	(174, '7ee4b152-1b95-4406-8644-19c8f93979eb', '2026-12-31 11:39:30.789845+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.23, "submission_id": "acme-retired_v1"}'),
	(175, '1fb897b1-f423-48ef-8979-f5f4b8fc9ab1', '2026-12-31 11:39:30.816779+00', 'modelyard.health.changed', 'acme-retired_v1', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', '{"to": "ready", "from": "starting", "reason": null, "restarts": 0, "submission_id": "acme-retired_v1"}'),
	(176, 'e01edd3e-4f97-4a6a-a424-16fd4110875f', '2026-12-31 11:39:30.816793+00', 'modelyard.state.changed', 'acme-retired_v1', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "acme-retired_v1"}'),
	(177, 'f5c53d6d-7e68-49dd-a4ed-5a47b22f97cf', '2026-12-31 11:39:30.81686+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(178, '27746c77-1096-411a-93f4-c26c4ae866f2', '2026-12-31 11:39:30.859158+00', 'modelyard.stage.started', 'acme-retired_v1', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(179, '10ebfcd8-05c4-4c8d-afd1-efd8fa637943', '2026-12-31 11:39:30.884179+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.0029076840000925586, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0029076840000925586, "50": 0.0029076840000925586, "90": 0.0029076840000925586, "99": 0.0029076840000925586}, "tokens_per_s": null, "throughput_rps": 343.91632652247205, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.019, "submission_id": "acme-retired_v1"}'),
	(186, '22eea94d-66a0-4911-9c56-b0a0a62bd97d', '2026-12-31 11:39:30.969102+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-retired_v1"}'),
	(187, '9787dd2d-5269-4752-844a-8eb1213b821e', '2026-12-31 11:39:30.976298+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.009, "submission_id": "acme-retired_v1"}'),
	(188, 'cf8c14b5-53e3-4c64-9708-ec53f29c6dfd', '2026-12-31 11:39:31.050984+00', 'modelyard.action.accepted', 'acme-retired_v1', '00-60cde54915c7855c60cab349a595d0f4-f71f7ba950a924e6-00', '{"actor": "operator", "action": "evaluate", "reason": "evaluate requested", "request_id": "b855bc6c-a2d5-428e-a7ba-c85c23f8f5b5", "submission_id": "acme-retired_v1"}'),
	(189, 'ed243535-c438-4204-b55e-78b3dc233692', '2026-12-31 11:39:31.051072+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-60cde54915c7855c60cab349a595d0f4-f71f7ba950a924e6-00', '{"task": 8, "stage": "safety", "attempt": 2, "submission_id": "acme-retired_v1"}'),
	(190, '1e4d8a7e-0473-4150-b6f5-40855d9f381c', '2026-12-31 11:39:31.051089+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-60cde54915c7855c60cab349a595d0f4-f71f7ba950a924e6-00', '{"task": 9, "stage": "model_eval", "attempt": 2, "submission_id": "acme-retired_v1"}'),
	(191, '2e3e3ce5-b4ed-44fb-945a-fffc8f4d5cf2', '2026-12-31 11:39:31.068+00', 'modelyard.stage.started', 'acme-retired_v1', '00-60cde54915c7855c60cab349a595d0f4-f71f7ba950a924e6-00', '{"task": 8, "stage": "safety", "worker": "fixture:3490", "attempt": 2, "submission_id": "acme-retired_v1"}'),
	(192, '9f693cac-08ec-4736-b4bd-572fd926b2a2', '2026-12-31 11:39:31.068014+00', 'modelyard.stage.started', 'acme-retired_v1', '00-60cde54915c7855c60cab349a595d0f4-f71f7ba950a924e6-00', '{"task": 9, "stage": "model_eval", "worker": "fixture:3490", "attempt": 2, "submission_id": "acme-retired_v1"}'),
	(193, 'c5ac7042-0c90-4f4a-bf18-2435b2c74656', '2026-12-31 11:39:31.074683+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-60cde54915c7855c60cab349a595d0f4-f71f7ba950a924e6-00', '{"task": 8, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 2}, "attempt": 2, "duration_s": 0.005, "submission_id": "acme-retired_v1"}'),
	(195, '589b7837-6a59-421c-aba8-35f7d0ce9d0d', '2026-12-31 11:39:31.124125+00', 'modelyard.action.accepted', 'acme-retired_v1', '00-a1bb490c74f09f7171f692712e8120b2-cd7b07e0829867f3-00', '{"actor": "operator", "action": "teardown", "reason": "teardown requested", "request_id": "da2e71b3-c76c-48d2-8e2c-97a67826aec9", "submission_id": "acme-retired_v1"}'),
	(196, '2d762cb8-747f-4d98-be72-7023e686087f', '2026-12-31 11:39:31.124136+00', 'modelyard.health.changed', 'acme-retired_v1', '00-a1bb490c74f09f7171f692712e8120b2-cd7b07e0829867f3-00', '{"to": null, "from": "ready", "reason": null, "restarts": 0, "submission_id": "acme-retired_v1"}'),
	(166, '03e1f840-e303-41bd-a4c0-6048895fc86f', '2026-12-31 11:39:30.523899+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-retired-v1", "predictor": {"model": {"repo": "acme/retired", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 36, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/retired", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 36, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "acme-retired_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "05aeaba02900c27f958d82dd9e8c6351b8ebac8f5c4b7ad6b5e98086b3ad5edb"}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-retired_v1"}'),
	(170, '2ffc0925-cc94-433d-96a8-c86560dab3e2', '2026-12-31 11:39:30.553482+00', 'modelyard.stage.started', 'acme-retired_v1', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', '{"task": 4, "stage": "deploy", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(180, '21a16575-dc30-4a93-91c0-014f3a1fa2e8', '2026-12-31 11:39:30.931308+00', 'modelyard.state.changed', 'acme-retired_v1', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', '{"to": "deployed", "from": "stress_checking", "actor": "deployment-manager", "reason": "stress_check succeeded", "trigger": "succeed", "submission_id": "acme-retired_v1"}'),
	(181, '3c72062f-f3c4-48db-b41e-9e86b58e71d5', '2026-12-31 11:39:30.931329+00', 'modelyard.status.changed', 'acme-retired_v1', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', '{"to": "deployed", "from": "pending", "actor": "deployment-manager", "error": null, "reason": "stress_check succeeded", "request_id": "31a24f49-a45d-435e-a5d3-57357d19eadc", "submission_id": "acme-retired_v1"}'),
	(182, 'c4856bfd-84fd-4e15-b970-55d0ff4957d7', '2026-12-31 11:39:30.931438+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', '{"task": 6, "stage": "model_eval", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(183, 'e9dd7c58-6db1-4ae6-ae51-cd97a2a70297', '2026-12-31 11:39:30.931463+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', '{"task": 7, "stage": "safety", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(184, '7b2bb4e3-ab07-4782-a93d-d35e122136a4', '2026-12-31 11:39:30.960503+00', 'modelyard.stage.started', 'acme-retired_v1', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', '{"task": 6, "stage": "model_eval", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(185, 'b680ab1a-ebd1-4ce0-ac32-53cbfc02cc2f', '2026-12-31 11:39:30.960531+00', 'modelyard.stage.started', 'acme-retired_v1', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', '{"task": 7, "stage": "safety", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(194, '1d4d0706-f7e3-43f9-b2ad-3127c13a6a5b', '2026-12-31 11:39:31.07922+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-60cde54915c7855c60cab349a595d0f4-f71f7ba950a924e6-00', '{"task": 9, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 2}, "attempt": 2, "duration_s": 0.01, "submission_id": "acme-retired_v1"}'),
	(200, '23975469-aee1-4420-bf7f-5bd7b1caac3d', '2026-12-31 11:39:31.147393+00', 'modelyard.stage.started', 'acme-retired_v1', '00-a1bb490c74f09f7171f692712e8120b2-cd7b07e0829867f3-00', '{"task": 10, "stage": "delete_service", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(201, '9bef1971-696e-4733-8e1e-544f266b35b7', '2026-12-31 11:39:31.154728+00', 'modelyard.resource.changed', 'acme-retired_v1', '00-a1bb490c74f09f7171f692712e8120b2-cd7b07e0829867f3-00', '{"kind": "service", "name": "acme-retired-v1", "change": "deleting", "holders": 1, "submission_id": "acme-retired_v1"}'),
	(202, '7976aa2b-c96d-415c-bcf7-ccd3f0d1fe14', '2026-12-31 11:39:31.16234+00', 'modelyard.resource.changed', 'acme-retired_v1', '00-a1bb490c74f09f7171f692712e8120b2-cd7b07e0829867f3-00', '{"kind": "service", "name": "acme-retired-v1", "change": "deleted", "holders": 0, "submission_id": "acme-retired_v1"}'),
	(203, '49743085-5b71-4df0-babc-4a4fbbb8c365', '2026-12-31 11:39:31.167275+00', 'modelyard.stage.log', 'acme-retired_v1', '00-a1bb490c74f09f7171f692712e8120b2-cd7b07e0829867f3-00', '{"task": 10, "stage": "delete_service", "attempt": 1, "message": "The service is gone.", "submission_id": "acme-retired_v1"}'),
	(204, 'cf002339-09c8-4566-94f1-cdd1a1028d7f', '2026-12-31 11:39:31.167289+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-a1bb490c74f09f7171f692712e8120b2-cd7b07e0829867f3-00', '{"task": 10, "stage": "delete_service", "result": {"deleted": 1}, "attempt": 1, "duration_s": 0.016, "submission_id": "acme-retired_v1"}'),
	(205, '364cae49-afcd-462d-b04a-88361fe69d92', '2026-12-31 11:39:31.192269+00', 'modelyard.state.changed', 'acme-retired_v1', '00-a1bb490c74f09f7171f692712e8120b2-cd7b07e0829867f3-00', '{"to": "deleting_artifacts", "from": "deleting_service", "actor": "deployment-manager", "reason": "delete_service succeeded", "trigger": "succeed", "submission_id": "acme-retired_v1"}'),
	(206, '78983eb3-e19b-4c51-b8b0-efe8559c6df7', '2026-12-31 11:39:31.192334+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-a1bb490c74f09f7171f692712e8120b2-cd7b07e0829867f3-00', '{"task": 11, "stage": "delete_artifacts", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(209, '841ab00d-0f4a-4d95-b8b9-05be38616d2b', '2026-12-31 11:39:31.317254+00', 'modelyard.resource.changed', 'acme-retired_v1', '00-a1bb490c74f09f7171f692712e8120b2-cd7b07e0829867f3-00', '{"kind": "model", "name": "acme-retired-v1", "change": "deleted", "holders": 0, "submission_id": "acme-retired_v1"}'),
	(211, '195ac947-be69-49a6-a85b-4d6150eaf3bb', '2026-12-31 11:39:31.396982+00', 'modelyard.resource.changed', 'acme-retired_v1', '00-a1bb490c74f09f7171f692712e8120b2-cd7b07e0829867f3-00', '{"kind": "reward", "name": "acme-retired-v1", "change": "deleted", "holders": 0, "submission_id": "acme-retired_v1"}'),
	(212, '7f03c32e-5ec1-442a-8c9d-f26dec29f6cc', '2026-12-31 11:39:31.41514+00', 'modelyard.stage.log', 'acme-retired_v1', '00-a1bb490c74f09f7171f692712e8120b2-cd7b07e0829867f3-00', '{"task": 11, "stage": "delete_artifacts", "attempt": 1, "message": "Deleted 2 objects from s3://fixture-models/.", "submission_id": "acme-retired_v1"}'),
	(197, '1f1535c0-df1f-4004-8313-1e3408ebbeb0', '2026-12-31 11:39:31.124138+00', 'modelyard.state.changed', 'acme-retired_v1', '00-a1bb490c74f09f7171f692712e8120b2-cd7b07e0829867f3-00', '{"to": "deleting_service", "from": "deployed", "actor": "operator", "reason": "teardown requested", "trigger": "teardown", "submission_id": "acme-retired_v1"}'),
	(198, '5d4dc83c-bcf7-4ebd-9104-561f167cd285', '2026-12-31 11:39:31.12414+00', 'modelyard.status.changed', 'acme-retired_v1', '00-a1bb490c74f09f7171f692712e8120b2-cd7b07e0829867f3-00', '{"to": "tearing_down", "from": "deployed", "actor": "operator", "error": null, "reason": "teardown requested", "request_id": "da2e71b3-c76c-48d2-8e2c-97a67826aec9", "submission_id": "acme-retired_v1"}'),
	(199, 'aa0e94c9-0757-494e-9184-a3345f7dc49a', '2026-12-31 11:39:31.124234+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-a1bb490c74f09f7171f692712e8120b2-cd7b07e0829867f3-00', '{"task": 10, "stage": "delete_service", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(207, '41ed02e5-d525-406d-b01a-f9397e836976', '2026-12-31 11:39:31.225093+00', 'modelyard.stage.started', 'acme-retired_v1', '00-a1bb490c74f09f7171f692712e8120b2-cd7b07e0829867f3-00', '{"task": 11, "stage": "delete_artifacts", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(208, '5c145b64-5d9c-44af-9cc5-157ebdaf0038', '2026-12-31 11:39:31.231094+00', 'modelyard.resource.changed', 'acme-retired_v1', '00-a1bb490c74f09f7171f692712e8120b2-cd7b07e0829867f3-00', '{"kind": "model", "name": "acme-retired-v1", "change": "deleting", "holders": 1, "submission_id": "acme-retired_v1"}'),
	(210, 'c75e2704-30f6-4529-845a-0665a86bf602', '2026-12-31 11:39:31.344111+00', 'modelyard.resource.changed', 'acme-retired_v1', '00-a1bb490c74f09f7171f692712e8120b2-cd7b07e0829867f3-00', '{"kind": "reward", "name": "acme-retired-v1", "change": "deleting", "holders": 1, "submission_id": "acme-retired_v1"}'),
	(215, '22493dc9-1822-42c5-8990-2004aedf72fa', '2026-12-31 11:39:31.441409+00', 'modelyard.state.changed', 'acme-retired_v1', '00-a1bb490c74f09f7171f692712e8120b2-cd7b07e0829867f3-00', '{"to": "torndown", "from": "deleting_artifacts", "actor": "deployment-manager", "reason": "delete_artifacts succeeded", "trigger": "succeed", "submission_id": "acme-retired_v1"}'),
	(216, '49ac9e3f-e60d-4950-8773-edc695290139', '2026-12-31 11:39:31.441425+00', 'modelyard.status.changed', 'acme-retired_v1', '00-a1bb490c74f09f7171f692712e8120b2-cd7b07e0829867f3-00', '{"to": "torndown", "from": "tearing_down", "actor": "deployment-manager", "error": null, "reason": "delete_artifacts succeeded", "request_id": "31a24f49-a45d-435e-a5d3-57357d19eadc", "submission_id": "acme-retired_v1"}'),
	(217, 'bcff0582-f951-430f-861d-cce5a0a02092', '2026-12-31 11:39:31.46984+00', 'modelyard.submission.accepted', 'acme-failed_v1', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', '{"actor": "operator", "record": {"rank": null, "tags": [], "blend": [], "error": null, "gates": {}, "state": "validating", "health": null, "pinned": false, "stages": {}, "status": "pending", "licence": null, "scoring": {}, "waiting": null, "feedback": null, "manifest": null, "num_ties": null, "num_wins": null, "replicas": null, "revision": "main", "sweep_id": null, "warnings": [], "artifacts": null, "base_repo": null, "dedicated": false, "endpoints": [], "formatter": null, "parent_id": null, "subfolder": null, "timestamp": "2026-12-31T11:39:31.469099Z", "win_ratio": null, "model_name": "acme-failed_v1", "model_repo": "acme/failed", "model_size": null, "celo_rating": null, "model_group": "acme/failed", "num_battles": null, "reward_repo": null, "service_url": null, "shares_with": [], "teardown_at": null, "judge_rating": null, "quantization": "w8a8", "safety_score": null, "weights_hash": null, "base_revision": null, "celo_interval": null, "developer_uid": "operator", "ranking_group": null, "resource_name": "acme-failed-v1", "stress_report": null, "submission_id": "acme-failed_v1", "judge_standing": null, "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "unvalidated_scores": [], "applied_quantization": null, "chat_template_kwargs": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "bd37a3d4-d3c3-4693-b788-3419163a2aff", "submission_id": "acme-failed_v1"}'),
	(218, 'cd8730eb-6da8-42e7-81e4-1cd59d989ad9', '2026-12-31 11:39:31.469885+00', 'modelyard.state.changed', 'acme-failed_v1', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "acme-failed_v1"}'),
	(219, '4c6a0d85-a734-4bbf-ba7a-17416297de0c', '2026-12-31 11:39:31.469888+00', 'modelyard.status.changed', 'acme-failed_v1', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "bd37a3d4-d3c3-4693-b788-3419163a2aff", "submission_id": "acme-failed_v1"}'),
	(220, '2ea85210-711c-4832-b03e-d0f06d7186ef', '2026-12-31 11:39:31.469957+00', 'modelyard.stage.requested', 'acme-failed_v1', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(221, '6322e17b-0877-41d7-b4e7-c3b52759fa54', '2026-12-31 11:39:31.495433+00', 'modelyard.submission.accepted', 'acme-torndown_v1', '00-7e8596e1eba4e5f359da467feac6f7a9-bff248ede029800c-00', '{"actor": "operator", "record": {"rank": null, "tags": [], "blend": [], "error": null, "gates": {}, "state": "validating", "health": null, "pinned": false, "stages": {}, "status": "pending", "licence": null, "scoring": {}, "waiting": null, "feedback": null, "manifest": null, "num_ties": null, "num_wins": null, "replicas": null, "revision": "main", "sweep_id": null, "warnings": [], "artifacts": null, "base_repo": null, "dedicated": false, "endpoints": [], "formatter": null, "parent_id": null, "subfolder": null, "timestamp": "2026-12-31T11:39:31.494015Z", "win_ratio": null, "model_name": "bad-preflight", "model_repo": "acme/torndown", "model_size": null, "celo_rating": null, "model_group": "acme/torndown", "num_battles": null, "reward_repo": null, "service_url": null, "shares_with": [], "teardown_at": null, "judge_rating": null, "quantization": "w8a8", "safety_score": null, "weights_hash": null, "base_revision": null, "celo_interval": null, "developer_uid": "operator", "ranking_group": null, "resource_name": "acme-torndown-v1", "stress_report": null, "submission_id": "acme-torndown_v1", "judge_standing": null, "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "unvalidated_scores": [], "applied_quantization": null, "chat_template_kwargs": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "7e11e56f-7741-4bba-aba8-22896b201781", "submission_id": "acme-torndown_v1"}'),
	(222, 'dcf97225-5177-4262-ad8b-997b494c38a5', '2026-12-31 11:39:31.495504+00', 'modelyard.state.changed', 'acme-torndown_v1', '00-7e8596e1eba4e5f359da467feac6f7a9-bff248ede029800c-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "acme-torndown_v1"}'),
	(223, '16dd1db7-5d3b-4ccc-9480-1ce79d5b53a5', '2026-12-31 11:39:31.495508+00', 'modelyard.status.changed', 'acme-torndown_v1', '00-7e8596e1eba4e5f359da467feac6f7a9-bff248ede029800c-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "7e11e56f-7741-4bba-aba8-22896b201781", "submission_id": "acme-torndown_v1"}'),
	(224, '1dbc031f-5323-4c77-8453-3992a0f8d522', '2026-12-31 11:39:31.495595+00', 'modelyard.stage.requested', 'acme-torndown_v1', '00-7e8596e1eba4e5f359da467feac6f7a9-bff248ede029800c-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-torndown_v1"}'),
	(230, '4a9f304f-226f-484c-806a-1ddfa6e4f963', '2026-12-31 11:39:31.565728+00', 'modelyard.state.changed', 'acme-failed_v1', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-failed_v1"}'),
	(231, '89ecf5c1-c940-4ad5-9136-c42fc8c1bcd0', '2026-12-31 11:39:31.565752+00', 'modelyard.state.changed', 'acme-torndown_v1', '00-7e8596e1eba4e5f359da467feac6f7a9-bff248ede029800c-00', '{"to": "failed", "from": "validating", "actor": "deployment-manager", "reason": "The model is named bad-preflight.", "trigger": "give_up", "submission_id": "acme-torndown_v1"}'),
	(213, 'da4a4c16-ed00-48e8-b887-b578441116b8', '2026-12-31 11:39:31.415165+00', 'modelyard.stage.log', 'acme-retired_v1', '00-a1bb490c74f09f7171f692712e8120b2-cd7b07e0829867f3-00', '{"task": 11, "stage": "delete_artifacts", "attempt": 1, "message": "Deleted 2 objects from s3://fixture-rewards/.", "submission_id": "acme-retired_v1"}'),
	(214, 'd508abe2-f269-4f91-87a9-03bbb3d49c6d', '2026-12-31 11:39:31.41517+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-a1bb490c74f09f7171f692712e8120b2-cd7b07e0829867f3-00', '{"task": 11, "stage": "delete_artifacts", "result": {"deleted": 4}, "attempt": 1, "duration_s": 0.184, "submission_id": "acme-retired_v1"}'),
	(225, '61458007-b53d-49ec-90c8-4fbec06ba074', '2026-12-31 11:39:31.509192+00', 'modelyard.stage.started', 'acme-failed_v1', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', '{"task": 1, "stage": "preflight", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(226, '14c8e7be-b14c-49f2-8e87-0a29e041f85b', '2026-12-31 11:39:31.509217+00', 'modelyard.stage.started', 'acme-torndown_v1', '00-7e8596e1eba4e5f359da467feac6f7a9-bff248ede029800c-00', '{"task": 1, "stage": "preflight", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-torndown_v1"}'),
	(227, '04ee3abf-c337-4590-b9e3-1d0dab27c700', '2026-12-31 11:39:31.520769+00', 'modelyard.stage.log', 'acme-failed_v1', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-failed_v1"}'),
	(228, 'bf196a90-01ce-4616-be54-6612602d3e99', '2026-12-31 11:39:31.520804+00', 'modelyard.stage.succeeded', 'acme-failed_v1', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/failed", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.007, "submission_id": "acme-failed_v1"}'),
	(229, '66f4bbe8-37c6-4fb7-9d90-0a2cdd6d21c5', '2026-12-31 11:39:31.520813+00', 'modelyard.stage.failed', 'acme-torndown_v1', '00-7e8596e1eba4e5f359da467feac6f7a9-bff248ede029800c-00', '{"task": 1, "error": {"code": "bad_preflight", "fault": "submission", "stage": "preflight", "message": "The model is named bad-preflight."}, "stage": "preflight", "attempt": 1, "duration_s": 0.008, "submission_id": "acme-torndown_v1"}'),
	(241, '8b12bd20-296f-4e52-b9c5-c12d6697c73e', '2026-12-31 11:39:31.687462+00', 'modelyard.stage.started', 'acme-torndown_v1', '00-28e8cfa4f6307c23ac922ae33b5e599b-fa31fdcea8978b58-00', '{"task": 2, "stage": "delete_service", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-torndown_v1"}'),
	(242, 'b6d66038-a47d-4fff-8af5-7679f7289976', '2026-12-31 11:39:31.693246+00', 'modelyard.resource.changed', 'acme-failed_v1', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', '{"kind": "model", "name": "acme-failed-v1", "change": "made", "holders": 1, "submission_id": "acme-failed_v1"}'),
	(243, 'e0bc8f42-822e-410f-b602-3af00633e8f5', '2026-12-31 11:39:31.697772+00', 'modelyard.stage.log', 'acme-torndown_v1', '00-28e8cfa4f6307c23ac922ae33b5e599b-fa31fdcea8978b58-00', '{"task": 2, "stage": "delete_service", "attempt": 1, "message": "No service was running for it alone.", "submission_id": "acme-torndown_v1"}'),
	(244, '1fb0cd3d-1771-4b0a-b5a4-b5bcbdb35f6b', '2026-12-31 11:39:31.697788+00', 'modelyard.stage.succeeded', 'acme-torndown_v1', '00-28e8cfa4f6307c23ac922ae33b5e599b-fa31fdcea8978b58-00', '{"task": 2, "stage": "delete_service", "result": {"deleted": 0}, "attempt": 1, "duration_s": 0.005, "submission_id": "acme-torndown_v1"}'),
	(245, '2f727d2b-a1a9-40e7-a3a5-23dfd7e50b46', '2026-12-31 11:39:31.702652+00', 'modelyard.resource.changed', 'acme-failed_v1', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', '{"kind": "reward", "name": "acme-failed-v1", "change": "made", "holders": 1, "submission_id": "acme-failed_v1"}'),
	(279, 'ecf52598-2d31-46a3-becf-bda580d10ccc', '2026-12-31 11:39:32.135984+00', 'modelyard.resource.changed', 'acme-failed_v1', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', '{"kind": "service", "name": "acme-failed-v1", "change": "deleted", "holders": 0, "submission_id": "acme-failed_v1"}'),
	(280, '9eb35a41-965b-4a67-a364-63b9a6600447', '2026-12-31 11:39:32.139977+00', 'modelyard.stage.log', 'acme-failed_v1', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', '{"task": 6, "stage": "delete_service", "attempt": 1, "message": "The service is gone.", "submission_id": "acme-failed_v1"}'),
	(281, '1f780db3-6c1d-402e-ae3d-32aa60a1275b', '2026-12-31 11:39:32.139999+00', 'modelyard.stage.succeeded', 'acme-failed_v1', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', '{"task": 6, "stage": "delete_service", "result": {"deleted": 1}, "attempt": 1, "duration_s": 0.043, "submission_id": "acme-failed_v1"}'),
	(282, '44329dbf-35f7-460d-b19c-c2b651c4578a', '2026-12-31 11:39:32.171718+00', 'modelyard.battles.recorded', NULL, NULL, '{"actor": "operator", "recorded": 6, "conflicts": [], "duplicates": 0, "request_id": "ff67c5e5-ed6f-48f5-93dc-6fd6453cf969", "submission_id": null}'),
	(283, 'c03645bb-52b7-48c9-bafa-2a50ad4c6cd2', '2026-12-31 11:39:32.226519+00', 'modelyard.battles.recorded', NULL, NULL, '{"actor": "ada", "recorded": 1, "conflicts": [], "duplicates": 0, "request_id": "7a2275d4-7c66-4d53-82ae-bdc683770598", "submission_id": null}'),
	(288, '74a84ad6-e2bd-4c51-a5b7-4db904c83925', '2026-12-31 11:39:32.264172+00', 'modelyard.stage.started', 'shared-chat_v1', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '{"task": 1, "stage": "preflight", "worker": "fixture:3490", "attempt": 1, "submission_id": "shared-chat_v1"}'),
	(289, '2c1cb4b1-1bb2-44ba-81c8-ad4cbf39e39d', '2026-12-31 11:39:32.267309+00', 'modelyard.stage.log', 'shared-chat_v1', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "shared-chat_v1"}'),
	(290, '72cdf864-7602-41c4-b060-18cf3ee5453a', '2026-12-31 11:39:32.267331+00', 'modelyard.stage.succeeded', 'shared-chat_v1', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "shared-chat_v1"}'),
	(315, '0503bdc4-5b60-4764-9db6-954a79239846', '2026-12-31 11:39:32.761595+00', 'modelyard.stage.started', 'shared-chat_v1', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:3490", "attempt": 1, "submission_id": "shared-chat_v1"}'),
	(316, '2f5c499c-f856-45da-9c3d-b3b3483c00f6', '2026-12-31 11:39:32.776623+00', 'modelyard.stage.succeeded', 'shared-chat_v1', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.006385994000083883, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.006385994000083883, "50": 0.006385994000083883, "90": 0.006385994000083883, "99": 0.006385994000083883}, "tokens_per_s": null, "throughput_rps": 156.59269332023558, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.007, "submission_id": "shared-chat_v1"}'),
	(232, '8a9af65a-51c9-422f-844a-09fdca83de81', '2026-12-31 11:39:31.565756+00', 'modelyard.status.changed', 'acme-torndown_v1', '00-7e8596e1eba4e5f359da467feac6f7a9-bff248ede029800c-00', '{"to": "failed", "from": "pending", "actor": "deployment-manager", "error": {"code": "bad_preflight", "fault": "submission", "stage": "preflight", "message": "The model is named bad-preflight."}, "reason": "The model is named bad-preflight.", "request_id": "7e11e56f-7741-4bba-aba8-22896b201781", "submission_id": "acme-torndown_v1"}'),
	(233, '20cd84d0-319f-4ab2-9bff-15af61d6bba3', '2026-12-31 11:39:31.565839+00', 'modelyard.stage.requested', 'acme-failed_v1', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(234, 'e71d27f9-4da9-4b85-b300-a83de3c53b3b', '2026-12-31 11:39:31.582627+00', 'modelyard.stage.started', 'acme-failed_v1', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', '{"task": 2, "stage": "quantize", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(235, '20a2f22a-2bf6-479a-9746-a90a2faca931', '2026-12-31 11:39:31.590779+00', 'modelyard.resource.changed', 'acme-failed_v1', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', '{"kind": "model", "name": "acme-failed-v1", "change": "making", "holders": 1, "submission_id": "acme-failed_v1"}'),
	(236, 'd8231714-99b3-41aa-86f7-ee78dc8dece8', '2026-12-31 11:39:31.597559+00', 'modelyard.resource.changed', 'acme-failed_v1', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', '{"kind": "reward", "name": "acme-failed-v1", "change": "making", "holders": 1, "submission_id": "acme-failed_v1"}'),
	(237, '23282f32-9a16-4222-a0a8-80a1378240ca', '2026-12-31 11:39:31.663292+00', 'modelyard.action.accepted', 'acme-torndown_v1', '00-28e8cfa4f6307c23ac922ae33b5e599b-fa31fdcea8978b58-00', '{"actor": "ada", "action": "teardown", "reason": "teardown requested", "request_id": "modelyard.actions:1:0", "submission_id": "acme-torndown_v1"}'),
	(238, '5849a5df-3de4-4197-a8d8-0071845a0ce2', '2026-12-31 11:39:31.663306+00', 'modelyard.state.changed', 'acme-torndown_v1', '00-28e8cfa4f6307c23ac922ae33b5e599b-fa31fdcea8978b58-00', '{"to": "deleting_service", "from": "failed", "actor": "ada", "reason": "teardown requested", "trigger": "teardown", "submission_id": "acme-torndown_v1"}'),
	(239, 'f8b6a136-86d0-4696-803e-423f43bddbb4', '2026-12-31 11:39:31.663309+00', 'modelyard.status.changed', 'acme-torndown_v1', '00-28e8cfa4f6307c23ac922ae33b5e599b-fa31fdcea8978b58-00', '{"to": "tearing_down", "from": "failed", "actor": "ada", "error": {"code": "bad_preflight", "fault": "submission", "stage": "preflight", "message": "The model is named bad-preflight."}, "reason": "teardown requested", "request_id": "modelyard.actions:1:0", "submission_id": "acme-torndown_v1"}'),
	(240, 'aa2b636d-e615-424a-8d60-ab1f28c18bdb', '2026-12-31 11:39:31.663382+00', 'modelyard.stage.requested', 'acme-torndown_v1', '00-28e8cfa4f6307c23ac922ae33b5e599b-fa31fdcea8978b58-00', '{"task": 2, "stage": "delete_service", "attempt": 1, "submission_id": "acme-torndown_v1"}'),
	(250, '12dd41c6-8554-4d87-ac7c-2942cab0557d', '2026-12-31 11:39:31.739519+00', 'modelyard.state.changed', 'acme-failed_v1', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "acme-failed_v1"}'),
	(251, '2aafc1fb-1ff2-4962-aeea-b28b74b79fe0', '2026-12-31 11:39:31.739601+00', 'modelyard.stage.requested', 'acme-failed_v1', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(252, 'bdf9e580-7fa5-4dd5-b34c-b7d4fa40152b', '2026-12-31 11:39:31.746325+00', 'modelyard.stage.started', 'acme-torndown_v1', '00-28e8cfa4f6307c23ac922ae33b5e599b-fa31fdcea8978b58-00', '{"task": 3, "stage": "delete_artifacts", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-torndown_v1"}'),
	(254, 'cea17382-813a-4d0d-985a-4c321a521d68', '2026-12-31 11:39:31.775109+00', 'modelyard.stage.succeeded', 'acme-failed_v1', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-failed-v1", "predictor": {"model": {"repo": "acme/failed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/failed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "acme-failed_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "31dbdea49fd30f32a0f7bb8087fa84d38ddbead1b30be59cec29a6fa18f0013b"}, "attempt": 1, "duration_s": 0.005, "submission_id": "acme-failed_v1"}'),
	(293, 'eb7dafc4-7b4b-461e-a748-163097c4cf95', '2026-12-31 11:39:32.306609+00', 'modelyard.stage.started', 'shared-chat_v1', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '{"task": 2, "stage": "quantize", "worker": "fixture:3490", "attempt": 1, "submission_id": "shared-chat_v1"}'),
	(294, '93cff8c7-aacc-4cc6-b8fd-64d0fdcd7387', '2026-12-31 11:39:32.311381+00', 'modelyard.resource.changed', 'shared-chat_v1', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '{"kind": "model", "name": "shared-chat-v1", "change": "making", "holders": 1, "submission_id": "shared-chat_v1"}'),
	(295, 'd5df177a-41b0-46ad-8034-b51bd4d18e56', '2026-12-31 11:39:32.314916+00', 'modelyard.resource.changed', 'shared-chat_v1', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '{"kind": "reward", "name": "shared-chat-v1", "change": "making", "holders": 1, "submission_id": "shared-chat_v1"}'),
	(300, 'd0d138e6-e480-478f-af87-37621b08eef5', '2026-12-31 11:39:32.41427+00', 'modelyard.state.changed', 'shared-chat_v1', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "shared-chat_v1"}'),
	(301, 'd4f61a29-74c7-406c-8c30-03fcfdc93a0d', '2026-12-31 11:39:32.414374+00', 'modelyard.stage.requested', 'shared-chat_v1', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "shared-chat_v1"}'),
	(307, 'fcf54d6d-aeca-4ae0-9539-476395a9ef47', '2026-12-31 11:39:32.492275+00', 'modelyard.stage.started', 'shared-chat_v1', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '{"task": 4, "stage": "deploy", "worker": "fixture:3490", "attempt": 1, "submission_id": "shared-chat_v1"}'),
	(308, '1e11cd12-b3fa-4278-81bc-747ae1fe3141', '2026-12-31 11:39:32.494196+00', 'modelyard.resource.changed', 'shared-chat_v1', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '{"kind": "service", "name": "shared-chat-v1", "change": "making", "holders": 1, "submission_id": "shared-chat_v1"}'),
	(309, 'b9ea1bbc-c08f-4c96-90dd-2f73348830bb', '2026-12-31 11:39:32.691803+00', 'modelyard.resource.changed', 'shared-chat_v1', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '{"kind": "service", "name": "shared-chat-v1", "change": "made", "holders": 1, "submission_id": "shared-chat_v1"}'),
	(343, '2a7933c4-6c3e-4eef-b59d-4d697a45d430', '2026-12-31 11:39:33.074587+00', 'modelyard.stage.started', 'shared-chat_v2', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', '{"task": 3, "stage": "template", "worker": "fixture:3490", "attempt": 1, "submission_id": "shared-chat_v2"}'),
	(256, 'ec6e8d56-43d6-443c-9ad5-9127dc3ac4d6', '2026-12-31 11:39:31.803892+00', 'modelyard.stage.log', 'acme-torndown_v1', '00-28e8cfa4f6307c23ac922ae33b5e599b-fa31fdcea8978b58-00', '{"task": 3, "stage": "delete_artifacts", "attempt": 1, "message": "Deleted 0 objects from s3://fixture-rewards/.", "submission_id": "acme-torndown_v1"}'),
	(257, '4bfb0837-96f5-4f62-a31f-ffc61ab1cb59', '2026-12-31 11:39:31.803897+00', 'modelyard.stage.succeeded', 'acme-torndown_v1', '00-28e8cfa4f6307c23ac922ae33b5e599b-fa31fdcea8978b58-00', '{"task": 3, "stage": "delete_artifacts", "result": {"deleted": 0}, "attempt": 1, "duration_s": 0.055, "submission_id": "acme-torndown_v1"}'),
	(258, 'c52ee7f3-abd8-43fd-8813-4e613ac74f4d', '2026-12-31 11:39:31.806211+00', 'modelyard.state.changed', 'acme-failed_v1', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "acme-failed_v1"}'),
	(259, '31361c05-f9e2-4060-81d3-84aaad5090f5', '2026-12-31 11:39:31.806225+00', 'modelyard.health.changed', 'acme-failed_v1', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', '{"to": "starting", "from": null, "reason": null, "restarts": 0, "submission_id": "acme-failed_v1"}'),
	(260, '38e08921-a6d4-4980-ad8d-41448ab5f484', '2026-12-31 11:39:31.806294+00', 'modelyard.stage.requested', 'acme-failed_v1', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(261, 'c7aecc05-2386-465f-908c-0fca06f06cbd', '2026-12-31 11:39:31.836239+00', 'modelyard.state.changed', 'acme-torndown_v1', '00-28e8cfa4f6307c23ac922ae33b5e599b-fa31fdcea8978b58-00', '{"to": "torndown", "from": "deleting_artifacts", "actor": "deployment-manager", "reason": "delete_artifacts succeeded", "trigger": "succeed", "submission_id": "acme-torndown_v1"}'),
	(262, 'ecaada88-cec5-4b5c-8e0f-6cf0b720e149', '2026-12-31 11:39:31.836256+00', 'modelyard.status.changed', 'acme-torndown_v1', '00-28e8cfa4f6307c23ac922ae33b5e599b-fa31fdcea8978b58-00', '{"to": "torndown", "from": "tearing_down", "actor": "deployment-manager", "error": {"code": "bad_preflight", "fault": "submission", "stage": "preflight", "message": "The model is named bad-preflight."}, "reason": "delete_artifacts succeeded", "request_id": "7e11e56f-7741-4bba-aba8-22896b201781", "submission_id": "acme-torndown_v1"}'),
	(263, '4b516f68-37da-432d-97b8-c3f41d7df4d1', '2026-12-31 11:39:31.839831+00', 'modelyard.stage.started', 'acme-failed_v1', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', '{"task": 4, "stage": "deploy", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(264, '00368d87-f955-41a1-acd3-7960a35485a8', '2026-12-31 11:39:31.844379+00', 'modelyard.resource.changed', 'acme-failed_v1', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', '{"kind": "service", "name": "acme-failed-v1", "change": "making", "holders": 1, "submission_id": "acme-failed_v1"}'),
	(265, '6f117219-87c3-4b0f-81cc-c57edcac41ef', '2026-12-31 11:39:32.004045+00', 'modelyard.resource.changed', 'acme-failed_v1', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', '{"kind": "service", "name": "acme-failed-v1", "change": "made", "holders": 1, "submission_id": "acme-failed_v1"}'),
	(266, 'd15441da-944f-4c70-ab9d-d81c23688440', '2026-12-31 11:39:32.006829+00', 'modelyard.stage.log', 'acme-failed_v1', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Started the predictor.", "submission_id": "acme-failed_v1"}'),
	(267, 'da357426-0a36-4db7-b7c7-f3ecc901243f', '2026-12-31 11:39:32.006846+00', 'modelyard.stage.succeeded', 'acme-failed_v1', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.163, "submission_id": "acme-failed_v1"}'),
	(268, 'f86f299f-fda1-48c0-a75e-8102e0093027', '2026-12-31 11:39:32.028883+00', 'modelyard.health.changed', 'acme-failed_v1', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', '{"to": "ready", "from": "starting", "reason": null, "restarts": 0, "submission_id": "acme-failed_v1"}'),
	(269, 'c0123a07-afb4-4f7f-ae28-ddf3304528e0', '2026-12-31 11:39:32.028898+00', 'modelyard.state.changed', 'acme-failed_v1', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "acme-failed_v1"}'),
	(270, 'ebbccd25-1ad8-44d8-88fb-10dd77fb1b77', '2026-12-31 11:39:32.028995+00', 'modelyard.stage.requested', 'acme-failed_v1', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(271, 'ea875c90-45fa-494b-a8c0-2c16365f0f6f', '2026-12-31 11:39:32.054902+00', 'modelyard.stage.started', 'acme-failed_v1', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(272, '038e6a0a-ad76-4944-bf1e-34c9aa773f24', '2026-12-31 11:39:32.062416+00', 'modelyard.stage.failed', 'acme-failed_v1', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', '{"task": 5, "error": {"code": "stress_too_slow", "fault": "submission", "stage": "stress_check", "message": "The model is too slow."}, "stage": "stress_check", "attempt": 1, "duration_s": 0.0, "submission_id": "acme-failed_v1"}'),
	(273, '186e8299-5258-40da-8015-d5facc28e932', '2026-12-31 11:39:32.076018+00', 'modelyard.health.changed', 'acme-failed_v1', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', '{"to": null, "from": "ready", "reason": null, "restarts": 0, "submission_id": "acme-failed_v1"}'),
	(274, '1b8ce235-2ecd-4a14-97e3-c3ffe9639a2b', '2026-12-31 11:39:32.076036+00', 'modelyard.state.changed', 'acme-failed_v1', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', '{"to": "failed", "from": "stress_checking", "actor": "deployment-manager", "reason": "The model is too slow.", "trigger": "give_up", "submission_id": "acme-failed_v1"}'),
	(275, '1a3a07f1-b270-4792-85ac-3a98e5491a55', '2026-12-31 11:39:32.076039+00', 'modelyard.status.changed', 'acme-failed_v1', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', '{"to": "failed", "from": "pending", "actor": "deployment-manager", "error": {"code": "stress_too_slow", "fault": "submission", "stage": "stress_check", "message": "The model is too slow."}, "reason": "The model is too slow.", "request_id": "bd37a3d4-d3c3-4693-b788-3419163a2aff", "submission_id": "acme-failed_v1"}'),
	(276, '15ea3c43-e772-49cd-80fe-50b990d392b2', '2026-12-31 11:39:32.076115+00', 'modelyard.stage.requested', 'acme-failed_v1', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', '{"task": 6, "stage": "delete_service", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(277, '3cd18e0a-6849-4fd3-81d8-5783f4ef6f8f', '2026-12-31 11:39:32.095375+00', 'modelyard.stage.started', 'acme-failed_v1', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', '{"task": 6, "stage": "delete_service", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(278, 'cde5a900-5116-45ec-afab-3582bf7c02cb', '2026-12-31 11:39:32.09792+00', 'modelyard.resource.changed', 'acme-failed_v1', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', '{"kind": "service", "name": "acme-failed-v1", "change": "deleting", "holders": 1, "submission_id": "acme-failed_v1"}'),
	(310, '858e1389-9012-4926-a57b-2402feeb5167', '2026-12-31 11:39:32.698391+00', 'modelyard.stage.log', 'shared-chat_v1', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Started the predictor.", "submission_id": "shared-chat_v1"}'),
	(459, '8f2f8087-3e54-46dc-89db-bb053bbc4271', '2026-12-31 11:39:34.782844+00', 'modelyard.battles.recorded', NULL, NULL, '{"actor": "operator", "recorded": 50, "conflicts": [], "duplicates": 0, "request_id": "2df5a9c5-821c-4a81-85d5-9fb8b98cf2da", "submission_id": null}'),
	(284, 'ff81a252-e8d1-489d-83dd-7d2048519ecf', '2026-12-31 11:39:32.241545+00', 'modelyard.submission.accepted', 'shared-chat_v1', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '{"actor": "operator", "record": {"rank": null, "tags": [], "blend": [], "error": null, "gates": {}, "state": "validating", "health": null, "pinned": false, "stages": {}, "status": "pending", "licence": null, "scoring": {}, "waiting": null, "feedback": null, "manifest": null, "num_ties": null, "num_wins": null, "replicas": null, "revision": "main", "sweep_id": null, "warnings": [], "artifacts": null, "base_repo": null, "dedicated": false, "endpoints": [], "formatter": null, "parent_id": null, "subfolder": null, "timestamp": "2026-12-31T11:39:32.239267Z", "win_ratio": null, "model_name": "shared-chat_v1", "model_repo": "shared/chat", "model_size": null, "celo_rating": null, "model_group": "shared/chat", "num_battles": null, "reward_repo": null, "service_url": null, "shares_with": [], "teardown_at": null, "judge_rating": null, "quantization": "w8a8", "safety_score": null, "weights_hash": null, "base_revision": null, "celo_interval": null, "developer_uid": "ada", "ranking_group": null, "resource_name": "shared-chat-v1", "stress_report": null, "submission_id": "shared-chat_v1", "judge_standing": null, "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "unvalidated_scores": [], "applied_quantization": null, "chat_template_kwargs": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "888b17cc-4629-4dee-bc18-94a98fbc066a", "submission_id": "shared-chat_v1"}'),
	(285, 'f9d598cb-9bc7-44c0-a4e5-19078bee9ea7', '2026-12-31 11:39:32.241647+00', 'modelyard.state.changed', 'shared-chat_v1', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "shared-chat_v1"}'),
	(286, 'a80c224c-48cf-4644-b31f-d2c1e64c2232', '2026-12-31 11:39:32.241652+00', 'modelyard.status.changed', 'shared-chat_v1', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "888b17cc-4629-4dee-bc18-94a98fbc066a", "submission_id": "shared-chat_v1"}'),
	(287, '16fba092-2703-4f6b-9cfb-72ac3ad1968d', '2026-12-31 11:39:32.241737+00', 'modelyard.stage.requested', 'shared-chat_v1', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "shared-chat_v1"}'),
	(291, '817de0c5-cf96-4353-b7a2-b1efaf1ca50d', '2026-12-31 11:39:32.287162+00', 'modelyard.state.changed', 'shared-chat_v1', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "shared-chat_v1"}'),
	(292, 'dfaddd84-0354-490d-b3eb-d1e50a01b9a1', '2026-12-31 11:39:32.287254+00', 'modelyard.stage.requested', 'shared-chat_v1', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "shared-chat_v1"}'),
	(296, '4927ab26-6c63-4dd9-9bbc-02f164c67075', '2026-12-31 11:39:32.375414+00', 'modelyard.resource.changed', 'shared-chat_v1', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '{"kind": "model", "name": "shared-chat-v1", "change": "made", "holders": 1, "submission_id": "shared-chat_v1"}'),
	(297, '42912b1b-00d2-4ea1-b5b1-ec07940f663f', '2026-12-31 11:39:32.386838+00', 'modelyard.resource.changed', 'shared-chat_v1', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '{"kind": "reward", "name": "shared-chat-v1", "change": "made", "holders": 1, "submission_id": "shared-chat_v1"}'),
	(298, '7bd437e0-9032-43b3-818c-59d821197234', '2026-12-31 11:39:32.392004+00', 'modelyard.stage.progress', 'shared-chat_v1', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '{"done": 4, "step": "Uploading", "task": 2, "unit": "files", "stage": "quantize", "total": 4, "attempt": 1, "tensors_done": null, "submission_id": "shared-chat_v1", "tensors_total": null}'),
	(299, 'b212ce6a-7ba7-4edc-b377-39deb816e25f', '2026-12-31 11:39:32.392028+00', 'modelyard.stage.succeeded', 'shared-chat_v1', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.084, "submission_id": "shared-chat_v1"}'),
	(302, 'ab2a34cc-5b8e-40e5-8bda-03f5ad5146aa', '2026-12-31 11:39:32.44424+00', 'modelyard.stage.started', 'shared-chat_v1', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '{"task": 3, "stage": "template", "worker": "fixture:3490", "attempt": 1, "submission_id": "shared-chat_v1"}'),
	(303, '189c22ba-5554-43b6-bdd6-a9764267a2b2', '2026-12-31 11:39:32.451381+00', 'modelyard.stage.succeeded', 'shared-chat_v1', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "f17120763fcd1c679f88e5e8beec3fa9c3229819fedb4b3b118d518c5208d947"}, "attempt": 1, "duration_s": 0.004, "submission_id": "shared-chat_v1"}'),
	(304, 'f946c172-c972-4aeb-97b5-8f616d82aee8', '2026-12-31 11:39:32.475959+00', 'modelyard.state.changed', 'shared-chat_v1', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "shared-chat_v1"}'),
	(305, 'ec133d1d-ce36-4bd1-b07d-ef95a592c061', '2026-12-31 11:39:32.475975+00', 'modelyard.health.changed', 'shared-chat_v1', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '{"to": "starting", "from": null, "reason": null, "restarts": 0, "submission_id": "shared-chat_v1"}'),
	(306, 'f10e5089-f553-4074-93d5-3c19011d1b02', '2026-12-31 11:39:32.476041+00', 'modelyard.stage.requested', 'shared-chat_v1', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "shared-chat_v1"}'),
	(312, 'b7a84ca6-ce34-496d-93a2-c5e8a0a59243', '2026-12-31 11:39:32.736804+00', 'modelyard.health.changed', 'shared-chat_v1', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '{"to": "ready", "from": "starting", "reason": null, "restarts": 0, "submission_id": "shared-chat_v1"}'),
	(342, '0d6b152b-8763-4577-8c39-342e632c5c81', '2026-12-31 11:39:33.059855+00', 'modelyard.stage.requested', 'shared-chat_v2', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "shared-chat_v2"}'),
	(311, 'f80aba87-a6f4-4605-895c-01ba87717abb', '2026-12-31 11:39:32.698422+00', 'modelyard.stage.succeeded', 'shared-chat_v1', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.204, "submission_id": "shared-chat_v1"}'),
	(317, '63534e5e-7c7f-484d-8a52-85d1c70390af', '2026-12-31 11:39:32.819566+00', 'modelyard.state.changed', 'shared-chat_v1', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '{"to": "deployed", "from": "stress_checking", "actor": "deployment-manager", "reason": "stress_check succeeded", "trigger": "succeed", "submission_id": "shared-chat_v1"}'),
	(318, '1f93db5f-2237-45a8-acd7-f288af0d2d3e', '2026-12-31 11:39:32.819594+00', 'modelyard.status.changed', 'shared-chat_v1', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '{"to": "deployed", "from": "pending", "actor": "deployment-manager", "error": null, "reason": "stress_check succeeded", "request_id": "888b17cc-4629-4dee-bc18-94a98fbc066a", "submission_id": "shared-chat_v1"}'),
	(319, 'efd2495b-739d-476f-9448-240bb0c49151', '2026-12-31 11:39:32.819698+00', 'modelyard.stage.requested', 'shared-chat_v1', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '{"task": 6, "stage": "model_eval", "attempt": 1, "submission_id": "shared-chat_v1"}'),
	(320, 'ca52b384-c6f9-4fec-bd22-293c0733e54f', '2026-12-31 11:39:32.819715+00', 'modelyard.stage.requested', 'shared-chat_v1', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '{"task": 7, "stage": "safety", "attempt": 1, "submission_id": "shared-chat_v1"}'),
	(325, 'b06672d9-a71a-4327-9a28-cb37336691e9', '2026-12-31 11:39:32.899329+00', 'modelyard.action.accepted', 'shared-chat_v1', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '{"actor": "operator", "action": "resubmit", "reason": "sweep-acce78ba8f42 of 1: sweep requested", "request_id": "2ce2b5a8-a025-451d-890f-abb9e0dd4683", "submission_id": "shared-chat_v1"}'),
	(326, 'c565832e-c30b-40e3-b77b-e64f9e92d94e', '2026-12-31 11:39:32.900515+00', 'modelyard.submission.accepted', 'shared-chat_v2', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', '{"actor": "operator", "record": {"rank": null, "tags": [], "blend": [], "error": null, "gates": {}, "state": "validating", "health": null, "pinned": false, "stages": {}, "status": "pending", "licence": null, "scoring": {}, "waiting": null, "feedback": null, "manifest": null, "num_ties": null, "num_wins": null, "replicas": null, "revision": "cccccccccccccccccccccccccccccccccccccccc", "sweep_id": "sweep-acce78ba8f42", "warnings": [], "artifacts": null, "base_repo": null, "dedicated": false, "endpoints": [], "formatter": null, "parent_id": "shared-chat_v1", "subfolder": null, "timestamp": "2026-12-31T11:39:32.899923Z", "win_ratio": null, "model_name": "shared-chat_v2", "model_repo": "shared/chat", "model_size": null, "celo_rating": null, "model_group": "shared/chat", "num_battles": null, "reward_repo": null, "service_url": null, "shares_with": [], "teardown_at": null, "judge_rating": null, "quantization": "w8a8", "safety_score": null, "weights_hash": null, "base_revision": null, "celo_interval": null, "developer_uid": "ada", "ranking_group": null, "resource_name": "shared-chat-v2", "stress_report": null, "submission_id": "shared-chat_v2", "judge_standing": null, "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 0.5, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "unvalidated_scores": [], "applied_quantization": null, "chat_template_kwargs": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "2ce2b5a8-a025-451d-890f-abb9e0dd4683", "submission_id": "shared-chat_v2"}'),
	(327, 'c676c419-eeb5-4931-9c66-169bee0f9450', '2026-12-31 11:39:32.900557+00', 'modelyard.state.changed', 'shared-chat_v2', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "resubmitted from shared-chat_v1 in sweep-acce78ba8f42 with generation_params.temperature=0.5: sweep requested", "trigger": "submit", "submission_id": "shared-chat_v2"}'),
	(328, '684e0173-4a0d-4d90-af68-2c59897fecdc', '2026-12-31 11:39:32.900559+00', 'modelyard.status.changed', 'shared-chat_v2', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "resubmitted from shared-chat_v1 in sweep-acce78ba8f42 with generation_params.temperature=0.5: sweep requested", "request_id": "2ce2b5a8-a025-451d-890f-abb9e0dd4683", "submission_id": "shared-chat_v2"}'),
	(329, '6baa47af-08a2-49c4-9e57-e9e959291d77', '2026-12-31 11:39:32.900618+00', 'modelyard.stage.requested', 'shared-chat_v2', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "shared-chat_v2"}'),
	(333, '5d375eeb-b5ad-4728-9c0b-d1a45302f53a', '2026-12-31 11:39:32.956509+00', 'modelyard.state.changed', 'shared-chat_v2', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "shared-chat_v2"}'),
	(334, '7e9069b8-a856-4944-ab2a-6c090145711e', '2026-12-31 11:39:32.956582+00', 'modelyard.stage.requested', 'shared-chat_v2', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "shared-chat_v2"}'),
	(335, '84a1ca83-0387-4aca-b274-cf8137ee9a9f', '2026-12-31 11:39:32.981165+00', 'modelyard.stage.started', 'shared-chat_v2', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', '{"task": 2, "stage": "quantize", "worker": "fixture:3490", "attempt": 1, "submission_id": "shared-chat_v2"}'),
	(336, 'a26157b4-30a2-49ca-8512-6b4a88732a23', '2026-12-31 11:39:32.992192+00', 'modelyard.resource.changed', 'shared-chat_v2', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', '{"kind": "model", "name": "shared-chat-v1", "change": "joined", "holders": 2, "submission_id": "shared-chat_v2"}'),
	(337, '75b4a6f3-2d7f-4a35-90b0-c52343fbfb0a', '2026-12-31 11:39:33.019512+00', 'modelyard.resource.changed', 'shared-chat_v2', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', '{"kind": "reward", "name": "shared-chat-v1", "change": "joined", "holders": 2, "submission_id": "shared-chat_v2"}'),
	(338, '008dd7a0-8a22-4dd1-9c40-c261b33b2623', '2026-12-31 11:39:33.040804+00', 'modelyard.stage.log', 'shared-chat_v2', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', '{"task": 2, "stage": "quantize", "attempt": 1, "message": "The model is already in s3://fixture-models/shared-chat-v1/.", "submission_id": "shared-chat_v2"}'),
	(339, '768da44c-4cff-4d5e-8384-174c1caafa52', '2026-12-31 11:39:33.040822+00', 'modelyard.stage.log', 'shared-chat_v2', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', '{"task": 2, "stage": "quantize", "attempt": 1, "message": "The reward model is already in s3://fixture-rewards/shared-chat-v1/.", "submission_id": "shared-chat_v2"}'),
	(340, '9d47f9e0-e9d2-4bdf-8053-c3862e9b9cba', '2026-12-31 11:39:33.040836+00', 'modelyard.stage.succeeded', 'shared-chat_v2', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.05, "submission_id": "shared-chat_v2"}'),
	(341, '2fe9e777-8268-4940-ae61-752498e38a0b', '2026-12-31 11:39:33.059787+00', 'modelyard.state.changed', 'shared-chat_v2', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "shared-chat_v2"}'),
	(313, '8e5594d4-a8d5-4b3a-a6c1-37af97096ed9', '2026-12-31 11:39:32.736822+00', 'modelyard.state.changed', 'shared-chat_v1', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "shared-chat_v1"}'),
	(314, 'c7e11944-5c5b-4f36-b9c4-4786c1707b22', '2026-12-31 11:39:32.736898+00', 'modelyard.stage.requested', 'shared-chat_v1', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "shared-chat_v1"}'),
	(395, 'f199c53d-2f7b-4f42-8041-45164167db4a', '2026-12-31 11:39:33.593765+00', 'modelyard.stage.started', 'shared-chat_v3', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:3490", "attempt": 1, "submission_id": "shared-chat_v3"}'),
	(396, '5bec965f-f442-4acd-a3c5-b280223150f2', '2026-12-31 11:39:33.604306+00', 'modelyard.stage.succeeded', 'shared-chat_v3', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.0031864020002103643, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0031864020002103643, "50": 0.0031864020002103643, "90": 0.0031864020002103643, "99": 0.0031864020002103643}, "tokens_per_s": null, "throughput_rps": 313.8335966190018, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.003, "submission_id": "shared-chat_v3"}'),
	(401, '14c9bd48-f0db-4347-a4ac-ba1a53f9ca4c', '2026-12-31 11:39:33.647594+00', 'modelyard.stage.started', 'shared-chat_v3', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', '{"task": 6, "stage": "model_eval", "worker": "fixture:3490", "attempt": 1, "submission_id": "shared-chat_v3"}'),
	(402, 'c591e8b4-e885-4d09-98be-a36c438e829c', '2026-12-31 11:39:33.647621+00', 'modelyard.stage.started', 'shared-chat_v3', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', '{"task": 7, "stage": "safety", "worker": "fixture:3490", "attempt": 1, "submission_id": "shared-chat_v3"}'),
	(403, 'daea7939-02b6-4168-b870-98b9788c9963', '2026-12-31 11:39:33.652428+00', 'modelyard.stage.succeeded', 'shared-chat_v3', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.001, "submission_id": "shared-chat_v3"}'),
	(409, '112e8f24-e9de-4602-98b9-ea7f5a7c976e', '2026-12-31 11:39:33.781867+00', 'modelyard.stage.started', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"task": 1, "stage": "preflight", "worker": "fixture:3490", "attempt": 1, "submission_id": "blend_v1"}'),
	(410, 'cdec67ae-145b-4e05-8671-1a482238f345', '2026-12-31 11:39:33.791341+00', 'modelyard.stage.succeeded', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "members": [{"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}], "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "blend_v1"}'),
	(413, '0635f65c-dc36-49b5-bf12-20c2a9e08fda', '2026-12-31 11:39:33.844019+00', 'modelyard.stage.started', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"task": 2, "stage": "quantize", "worker": "fixture:3490", "attempt": 1, "submission_id": "blend_v1"}'),
	(414, '0acec4fd-39fb-4d62-8ead-cf87e15222de', '2026-12-31 11:39:33.852006+00', 'modelyard.resource.changed', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"kind": "model", "name": "shared-chat-v1", "change": "joined", "holders": 4, "submission_id": "blend_v1"}'),
	(423, 'a96bc756-c68e-432c-8d3b-5c2bbb9d0bb8', '2026-12-31 11:39:33.956054+00', 'modelyard.state.changed', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "blend_v1"}'),
	(424, '97909f26-41a2-4459-9f4d-8dbc8271c0fa', '2026-12-31 11:39:33.956206+00', 'modelyard.stage.requested', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "blend_v1"}'),
	(526, 'c7bb8be0-c33d-4159-8b75-84d399394548', '2026-12-31 11:39:40.287972+00', 'modelyard.action.accepted', 'acme-tearing-down_v1', '00-4c6b84f6270894953a2463f4340b632c-03295f62a2a70980-00', '{"actor": "operator", "action": "teardown", "reason": "teardown requested", "request_id": "eb882713-dfce-467f-840f-6585a5d38e72", "submission_id": "acme-tearing-down_v1"}'),
	(527, '74d1436a-ecd3-42de-bd5b-a1ec32ada707', '2026-12-31 11:39:40.287991+00', 'modelyard.state.changed', 'acme-tearing-down_v1', '00-4c6b84f6270894953a2463f4340b632c-03295f62a2a70980-00', '{"to": "deleting_service", "from": "quantizing", "actor": "operator", "reason": "teardown requested", "trigger": "teardown", "submission_id": "acme-tearing-down_v1"}'),
	(528, '3bd59538-cd80-4296-8576-5da3a25ee488', '2026-12-31 11:39:40.287994+00', 'modelyard.status.changed', 'acme-tearing-down_v1', '00-4c6b84f6270894953a2463f4340b632c-03295f62a2a70980-00', '{"to": "tearing_down", "from": "pending", "actor": "operator", "error": null, "reason": "teardown requested", "request_id": "eb882713-dfce-467f-840f-6585a5d38e72", "submission_id": "acme-tearing-down_v1"}'),
	(529, '9c8ab6c2-e467-4e0b-bedf-e3f48f3b6e6c', '2026-12-31 11:39:40.778711+00', 'modelyard.stage.cancelled', 'acme-tearing-down_v1', '00-f545f66e8c4a35ab3f44372b364d6af4-870713b5f588e4cb-00', '{"task": 2, "stage": "quantize", "attempt": 1, "duration_s": 0.524, "submission_id": "acme-tearing-down_v1"}'),
	(530, '75d63b36-afa8-4641-a51c-5532a18dc984', '2026-12-31 11:39:40.819819+00', 'modelyard.stage.requested', 'acme-tearing-down_v1', '00-4c6b84f6270894953a2463f4340b632c-03295f62a2a70980-00', '{"task": 3, "stage": "delete_service", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(531, '12789095-dd98-485a-9f62-53615eadcd2b', '2026-12-31 11:39:40.840054+00', 'modelyard.stage.started', 'acme-tearing-down_v1', '00-4c6b84f6270894953a2463f4340b632c-03295f62a2a70980-00', '{"task": 3, "stage": "delete_service", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(321, '26ba5ce4-1e75-4c51-804f-8b35a121191a', '2026-12-31 11:39:32.83554+00', 'modelyard.stage.started', 'shared-chat_v1', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '{"task": 6, "stage": "model_eval", "worker": "fixture:3490", "attempt": 1, "submission_id": "shared-chat_v1"}'),
	(322, '23c4a140-e4bb-4edd-8798-79016a2638e2', '2026-12-31 11:39:32.835578+00', 'modelyard.stage.started', 'shared-chat_v1', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '{"task": 7, "stage": "safety", "worker": "fixture:3490", "attempt": 1, "submission_id": "shared-chat_v1"}'),
	(323, '734bba66-c666-4b25-b546-32fc14a28ee6', '2026-12-31 11:39:32.843119+00', 'modelyard.stage.succeeded', 'shared-chat_v1', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.004, "submission_id": "shared-chat_v1"}'),
	(324, 'fd24f794-7165-4c92-b822-97c449c82b8a', '2026-12-31 11:39:32.844076+00', 'modelyard.stage.succeeded', 'shared-chat_v1', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.005, "submission_id": "shared-chat_v1"}'),
	(330, 'c8d22180-29fe-4d11-94ae-a7738b5049ce', '2026-12-31 11:39:32.930577+00', 'modelyard.stage.started', 'shared-chat_v2', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', '{"task": 1, "stage": "preflight", "worker": "fixture:3490", "attempt": 1, "submission_id": "shared-chat_v2"}'),
	(331, '9170bafd-8ec1-46a4-83e5-538e4ccde432', '2026-12-31 11:39:32.935267+00', 'modelyard.stage.log', 'shared-chat_v2', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "shared-chat_v2"}'),
	(332, 'f3db0600-7c8e-4d91-9ace-bf25453c7512', '2026-12-31 11:39:32.9353+00', 'modelyard.stage.succeeded', 'shared-chat_v2', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "shared-chat_v2"}'),
	(355, 'ad0873d4-a9ea-4d9a-8b7c-99915648afc4', '2026-12-31 11:39:33.181848+00', 'modelyard.stage.started', 'shared-chat_v2', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:3490", "attempt": 1, "submission_id": "shared-chat_v2"}'),
	(356, 'ecbfce37-4449-43db-81c7-1ab87ed31014', '2026-12-31 11:39:33.189021+00', 'modelyard.stage.succeeded', 'shared-chat_v2', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.0010689949995139614, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0010689949995139614, "50": 0.0010689949995139614, "90": 0.0010689949995139614, "99": 0.0010689949995139614}, "tokens_per_s": null, "throughput_rps": 935.4580708559616, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.001, "submission_id": "shared-chat_v2"}'),
	(357, '9ef461c7-4fee-4353-b8a9-1fd6a47ddc60', '2026-12-31 11:39:33.210318+00', 'modelyard.state.changed', 'shared-chat_v2', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', '{"to": "deployed", "from": "stress_checking", "actor": "deployment-manager", "reason": "stress_check succeeded", "trigger": "succeed", "submission_id": "shared-chat_v2"}'),
	(358, '8034ba56-7a5d-4d22-9022-a797c479ab37', '2026-12-31 11:39:33.210341+00', 'modelyard.status.changed', 'shared-chat_v2', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', '{"to": "deployed", "from": "pending", "actor": "deployment-manager", "error": null, "reason": "stress_check succeeded", "request_id": "2ce2b5a8-a025-451d-890f-abb9e0dd4683", "submission_id": "shared-chat_v2"}'),
	(359, 'd517f552-d534-4926-a19b-0b442a12f5ac', '2026-12-31 11:39:33.210436+00', 'modelyard.stage.requested', 'shared-chat_v2', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', '{"task": 6, "stage": "model_eval", "attempt": 1, "submission_id": "shared-chat_v2"}'),
	(360, '2e6b7ad3-6d77-4329-9132-d3e687c690b3', '2026-12-31 11:39:33.210459+00', 'modelyard.stage.requested', 'shared-chat_v2', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', '{"task": 7, "stage": "safety", "attempt": 1, "submission_id": "shared-chat_v2"}'),
	(365, 'e3872725-7042-4c16-885f-9d39d1421d68', '2026-12-31 11:39:33.341174+00', 'modelyard.action.accepted', 'shared-chat_v1', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '{"actor": "operator", "action": "resubmit", "reason": "resubmit requested", "request_id": "f6325e00-2d95-42f6-89db-a054a531855b", "submission_id": "shared-chat_v1"}'),
	(366, 'd70d475b-def8-4330-ba17-ef7b39f6a535', '2026-12-31 11:39:33.348939+00', 'modelyard.submission.accepted', 'shared-chat_v3', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', '{"actor": "operator", "record": {"rank": null, "tags": ["support"], "blend": [], "error": null, "gates": {}, "state": "validating", "health": null, "pinned": false, "stages": {}, "status": "pending", "licence": null, "scoring": {}, "waiting": null, "feedback": null, "manifest": null, "num_ties": null, "num_wins": null, "replicas": null, "revision": "cccccccccccccccccccccccccccccccccccccccc", "sweep_id": null, "warnings": [], "artifacts": null, "base_repo": null, "dedicated": false, "endpoints": [], "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "parent_id": "shared-chat_v1", "subfolder": null, "timestamp": "2026-12-31T11:39:33.342534Z", "win_ratio": null, "model_name": "shared-chat_v3", "model_repo": "shared/chat", "model_size": null, "celo_rating": null, "model_group": "shared/chat", "num_battles": null, "reward_repo": null, "service_url": null, "shares_with": [], "teardown_at": null, "judge_rating": null, "quantization": "w8a8", "safety_score": null, "weights_hash": null, "base_revision": null, "celo_interval": null, "developer_uid": "ada", "ranking_group": null, "resource_name": "shared-chat-v3", "stress_report": null, "submission_id": "shared-chat_v3", "judge_standing": null, "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "unvalidated_scores": [], "applied_quantization": null, "chat_template_kwargs": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "f6325e00-2d95-42f6-89db-a054a531855b", "submission_id": "shared-chat_v3"}'),
	(344, 'dca9bd19-a9ef-4da4-8542-5e5c6986685f', '2026-12-31 11:39:33.080474+00', 'modelyard.stage.succeeded', 'shared-chat_v2', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "shared-chat-v2", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v2", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 0.5, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "f17120763fcd1c679f88e5e8beec3fa9c3229819fedb4b3b118d518c5208d947"}, "attempt": 1, "duration_s": 0.001, "submission_id": "shared-chat_v2"}'),
	(345, 'e3d73bc3-ec5c-42a5-b1d9-44d0a4ffbd88', '2026-12-31 11:39:33.111323+00', 'modelyard.state.changed', 'shared-chat_v2', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "shared-chat_v2"}'),
	(346, '1755ef31-fd18-4b6b-9380-9a0ec57ec4b1', '2026-12-31 11:39:33.111336+00', 'modelyard.health.changed', 'shared-chat_v2', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', '{"to": "starting", "from": null, "reason": null, "restarts": 0, "submission_id": "shared-chat_v2"}'),
	(347, '63a5bf95-3c70-47c8-8b23-3e15e25ca873', '2026-12-31 11:39:33.111395+00', 'modelyard.stage.requested', 'shared-chat_v2', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "shared-chat_v2"}'),
	(348, '17c38b71-efff-4f8d-b2d6-f6d41540208a', '2026-12-31 11:39:33.133012+00', 'modelyard.stage.started', 'shared-chat_v2', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', '{"task": 4, "stage": "deploy", "worker": "fixture:3490", "attempt": 1, "submission_id": "shared-chat_v2"}'),
	(349, '24f12199-d5da-4dff-93d1-e57e2fa419ca', '2026-12-31 11:39:33.139559+00', 'modelyard.resource.changed', 'shared-chat_v2', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', '{"kind": "service", "name": "shared-chat-v1", "change": "joined", "holders": 2, "submission_id": "shared-chat_v2"}'),
	(350, '5a9561d4-5fe8-444c-b93c-52c9358de145', '2026-12-31 11:39:33.147669+00', 'modelyard.stage.log', 'shared-chat_v2', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Joined the service shared-chat-v1, which is ready.", "submission_id": "shared-chat_v2"}'),
	(351, '0cfd878b-4f80-47ed-8bd7-8ee28c77f663', '2026-12-31 11:39:33.147699+00', 'modelyard.stage.succeeded', 'shared-chat_v2', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0/v/eNplj8FuwkAMRP~F5xVKqpTD~kpbWQacECXxbr1eUYT4dxyFA6K30fPY47lBn3QhM1aIUuc5gPKF9IT~-MDCSjYmwUxKS4F4A-Mlr7QqQ2x2nwEsZcwQ210TYBll1c2qVz5B7Fxm5cJyZMwsNNv16eiVf6vz6xsvvppHGfCS9OSpX~At8OPX6Q9HydXQ0sTik7b56AIcuBim3rM2T6r2atp39wDHMznx52cyxskbD2Uren8AwilgKQ", "name": "shared-chat-v1", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "generation": 4}, "attempt": 1, "duration_s": 0.009, "submission_id": "shared-chat_v2"}'),
	(352, '2186ba4f-66cc-4455-9a4c-1678c6db1be3', '2026-12-31 11:39:33.159906+00', 'modelyard.health.changed', 'shared-chat_v2', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', '{"to": "ready", "from": "starting", "reason": null, "restarts": 0, "submission_id": "shared-chat_v2"}'),
	(353, 'cd238058-9b6d-4c1f-96fa-0afc15fa25f1', '2026-12-31 11:39:33.159917+00', 'modelyard.state.changed', 'shared-chat_v2', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "shared-chat_v2"}'),
	(354, '4bb4fcac-0597-4555-933f-37f4de8143e8', '2026-12-31 11:39:33.159978+00', 'modelyard.stage.requested', 'shared-chat_v2', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "shared-chat_v2"}'),
	(361, '90e15b24-60e8-41a9-9182-82e22d2a6cdf', '2026-12-31 11:39:33.237415+00', 'modelyard.stage.started', 'shared-chat_v2', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', '{"task": 6, "stage": "model_eval", "worker": "fixture:3490", "attempt": 1, "submission_id": "shared-chat_v2"}'),
	(362, '470df8e4-c686-4853-b2a8-fd5b741d88a6', '2026-12-31 11:39:33.237447+00', 'modelyard.stage.started', 'shared-chat_v2', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', '{"task": 7, "stage": "safety", "worker": "fixture:3490", "attempt": 1, "submission_id": "shared-chat_v2"}'),
	(363, '6fbc61a5-798f-456c-af5b-3ffb8563e439', '2026-12-31 11:39:33.245208+00', 'modelyard.stage.succeeded', 'shared-chat_v2', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.001, "submission_id": "shared-chat_v2"}'),
	(367, 'fea09b49-afc4-40bd-b3bf-ce9cf4977984', '2026-12-31 11:39:33.349009+00', 'modelyard.state.changed', 'shared-chat_v3', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "resubmitted from shared-chat_v1 with tags=[\"support\"], formatter=\"chatml\": resubmit requested", "trigger": "submit", "submission_id": "shared-chat_v3"}'),
	(465, 'bda8c6ba-3997-4166-88b7-933158636d13', '2026-12-31 11:39:38.951593+00', 'modelyard.gates.changed', NULL, NULL, '{"actor": "operator", "gates": ["review", "safe", "open", "legal"], "reason": "edited", "revision": 1, "submission_id": null}'),
	(364, 'b8b491d5-215c-48d3-ac84-f810339f39b1', '2026-12-31 11:39:33.246519+00', 'modelyard.stage.succeeded', 'shared-chat_v2', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.002, "submission_id": "shared-chat_v2"}'),
	(375, 'ff8e342c-5209-47df-b501-00d42870844a', '2026-12-31 11:39:33.425612+00', 'modelyard.stage.started', 'shared-chat_v3', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', '{"task": 2, "stage": "quantize", "worker": "fixture:3490", "attempt": 1, "submission_id": "shared-chat_v3"}'),
	(376, '68ee995f-b5f4-4f4c-b53a-3597824b69cb', '2026-12-31 11:39:33.430981+00', 'modelyard.resource.changed', 'shared-chat_v3', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', '{"kind": "model", "name": "shared-chat-v1", "change": "joined", "holders": 3, "submission_id": "shared-chat_v3"}'),
	(377, '5f5c2d1f-8cdb-461e-8247-96a6d6657374', '2026-12-31 11:39:33.445082+00', 'modelyard.resource.changed', 'shared-chat_v3', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', '{"kind": "reward", "name": "shared-chat-v1", "change": "joined", "holders": 3, "submission_id": "shared-chat_v3"}'),
	(381, 'a0cde700-5a66-4a83-a368-cba63568b165', '2026-12-31 11:39:33.482753+00', 'modelyard.state.changed', 'shared-chat_v3', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "shared-chat_v3"}'),
	(382, '3236f1ce-f75c-48a8-ac85-9b0f71b1d939', '2026-12-31 11:39:33.482823+00', 'modelyard.stage.requested', 'shared-chat_v3', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "shared-chat_v3"}'),
	(383, '7415b935-2339-471c-9e4f-571b6c2998d6', '2026-12-31 11:39:33.500165+00', 'modelyard.stage.started', 'shared-chat_v3', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', '{"task": 3, "stage": "template", "worker": "fixture:3490", "attempt": 1, "submission_id": "shared-chat_v3"}'),
	(384, 'af377190-ea79-4fdc-a3b3-c15693601c04', '2026-12-31 11:39:33.503955+00', 'modelyard.stage.succeeded', 'shared-chat_v3', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "shared-chat-v3", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "submission_id": "shared-chat_v3", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "f17120763fcd1c679f88e5e8beec3fa9c3229819fedb4b3b118d518c5208d947"}, "attempt": 1, "duration_s": 0.001, "submission_id": "shared-chat_v3"}'),
	(385, '718d3596-21b0-4781-bc08-f32cbbed94f7', '2026-12-31 11:39:33.520978+00', 'modelyard.state.changed', 'shared-chat_v3', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "shared-chat_v3"}'),
	(386, '38f49bdf-0b5a-415c-8d5c-5d6fb93d365c', '2026-12-31 11:39:33.520992+00', 'modelyard.health.changed', 'shared-chat_v3', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', '{"to": "starting", "from": null, "reason": null, "restarts": 0, "submission_id": "shared-chat_v3"}'),
	(387, '767e58d0-0a08-4e45-93d0-e51a270e0e57', '2026-12-31 11:39:33.521056+00', 'modelyard.stage.requested', 'shared-chat_v3', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "shared-chat_v3"}'),
	(388, '76a45f09-4650-4bef-9a91-e6aa50b3d059', '2026-12-31 11:39:33.544222+00', 'modelyard.stage.started', 'shared-chat_v3', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', '{"task": 4, "stage": "deploy", "worker": "fixture:3490", "attempt": 1, "submission_id": "shared-chat_v3"}'),
	(389, 'cd4b504f-eb29-495b-b60f-4fc254fca0bc', '2026-12-31 11:39:33.549124+00', 'modelyard.resource.changed', 'shared-chat_v3', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', '{"kind": "service", "name": "shared-chat-v1", "change": "joined", "holders": 3, "submission_id": "shared-chat_v3"}'),
	(390, '110f4cc6-e699-49b4-bc28-320cd2078e3e', '2026-12-31 11:39:33.557319+00', 'modelyard.stage.log', 'shared-chat_v3', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Joined the service shared-chat-v1, which is ready.", "submission_id": "shared-chat_v3"}'),
	(405, '726673f1-d42f-4836-8f5f-69296316c44a', '2026-12-31 11:39:33.763614+00', 'modelyard.submission.accepted', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"actor": "operator", "record": {"rank": null, "tags": [], "blend": ["shared-chat_v1", "shared-chat_v2"], "error": null, "gates": {}, "state": "validating", "health": null, "pinned": false, "stages": {}, "status": "pending", "licence": "mit", "scoring": {}, "waiting": null, "feedback": null, "manifest": null, "num_ties": null, "num_wins": null, "replicas": null, "revision": "main", "sweep_id": null, "warnings": [], "artifacts": null, "base_repo": null, "dedicated": false, "endpoints": [], "formatter": null, "parent_id": null, "subfolder": null, "timestamp": "2026-12-31T11:39:33.756804Z", "win_ratio": null, "model_name": "blend_v1", "model_repo": "", "model_size": null, "celo_rating": null, "model_group": "blend", "num_battles": null, "reward_repo": null, "service_url": null, "shares_with": [], "teardown_at": null, "judge_rating": null, "quantization": "w8a8", "safety_score": null, "weights_hash": null, "base_revision": null, "celo_interval": null, "developer_uid": "ada", "ranking_group": null, "resource_name": "blend-v1", "stress_report": null, "submission_id": "blend_v1", "judge_standing": null, "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "blend", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "unvalidated_scores": [], "applied_quantization": null, "chat_template_kwargs": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "1aa5ca54-a8c6-4667-8de5-e429d5b62ce0", "submission_id": "blend_v1"}'),
	(368, 'f2051f23-26ef-4611-b579-c4becf57f4c2', '2026-12-31 11:39:33.349013+00', 'modelyard.status.changed', 'shared-chat_v3', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "resubmitted from shared-chat_v1 with tags=[\"support\"], formatter=\"chatml\": resubmit requested", "request_id": "f6325e00-2d95-42f6-89db-a054a531855b", "submission_id": "shared-chat_v3"}'),
	(369, '4b5dc5cb-bae8-4431-af38-784abfad8bf8', '2026-12-31 11:39:33.349093+00', 'modelyard.stage.requested', 'shared-chat_v3', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "shared-chat_v3"}'),
	(370, 'b7156c8d-895e-4e30-a5d9-baa50c1551c1', '2026-12-31 11:39:33.388268+00', 'modelyard.stage.started', 'shared-chat_v3', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', '{"task": 1, "stage": "preflight", "worker": "fixture:3490", "attempt": 1, "submission_id": "shared-chat_v3"}'),
	(371, '63a39c67-9e05-4595-a6f7-b80f15423705', '2026-12-31 11:39:33.390304+00', 'modelyard.stage.log', 'shared-chat_v3', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "shared-chat_v3"}'),
	(372, '41287011-2bfd-4602-89b0-e4350df4d87b', '2026-12-31 11:39:33.390333+00', 'modelyard.stage.succeeded', 'shared-chat_v3', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "shared-chat_v3"}'),
	(373, '318577ee-2070-487d-a370-079cc1baf46b', '2026-12-31 11:39:33.406831+00', 'modelyard.state.changed', 'shared-chat_v3', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "shared-chat_v3"}'),
	(374, '02046c63-24e9-4508-83b1-64c2e8937bd2', '2026-12-31 11:39:33.406935+00', 'modelyard.stage.requested', 'shared-chat_v3', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "shared-chat_v3"}'),
	(378, '16bdaa69-3989-4677-bb73-b9070bd4ba43', '2026-12-31 11:39:33.461485+00', 'modelyard.stage.log', 'shared-chat_v3', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', '{"task": 2, "stage": "quantize", "attempt": 1, "message": "The model is already in s3://fixture-models/shared-chat-v1/.", "submission_id": "shared-chat_v3"}'),
	(379, '5389e94a-a25a-4c0f-bfe1-7a92d4049396', '2026-12-31 11:39:33.461514+00', 'modelyard.stage.log', 'shared-chat_v3', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', '{"task": 2, "stage": "quantize", "attempt": 1, "message": "The reward model is already in s3://fixture-rewards/shared-chat-v1/.", "submission_id": "shared-chat_v3"}'),
	(380, '7c9c3735-e259-433c-8503-a028753ae21c', '2026-12-31 11:39:33.461535+00', 'modelyard.stage.succeeded', 'shared-chat_v3', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.034, "submission_id": "shared-chat_v3"}'),
	(392, '7d1fa36a-8e64-422b-8c81-608ba2d7c2de', '2026-12-31 11:39:33.58133+00', 'modelyard.health.changed', 'shared-chat_v3', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', '{"to": "ready", "from": "starting", "reason": null, "restarts": 0, "submission_id": "shared-chat_v3"}'),
	(393, '926e93f9-c8b5-438a-b033-18474238a4e6', '2026-12-31 11:39:33.581343+00', 'modelyard.state.changed', 'shared-chat_v3', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "shared-chat_v3"}'),
	(394, '5467e265-cfab-4ec0-9fe1-cced3fa734d0', '2026-12-31 11:39:33.581405+00', 'modelyard.stage.requested', 'shared-chat_v3', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "shared-chat_v3"}'),
	(397, '4995e404-f4c0-4163-8ee2-f0a08d67e8ec', '2026-12-31 11:39:33.627929+00', 'modelyard.state.changed', 'shared-chat_v3', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', '{"to": "deployed", "from": "stress_checking", "actor": "deployment-manager", "reason": "stress_check succeeded", "trigger": "succeed", "submission_id": "shared-chat_v3"}'),
	(398, 'b260abe5-1344-467e-99d5-d17ea9452e9c', '2026-12-31 11:39:33.627945+00', 'modelyard.status.changed', 'shared-chat_v3', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', '{"to": "deployed", "from": "pending", "actor": "deployment-manager", "error": null, "reason": "stress_check succeeded", "request_id": "f6325e00-2d95-42f6-89db-a054a531855b", "submission_id": "shared-chat_v3"}'),
	(399, '440f318f-2260-4ac9-a3c0-c9c65c1168c7', '2026-12-31 11:39:33.628019+00', 'modelyard.stage.requested', 'shared-chat_v3', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', '{"task": 6, "stage": "model_eval", "attempt": 1, "submission_id": "shared-chat_v3"}'),
	(400, 'b07a6fd6-add2-425a-808e-58c20515a128', '2026-12-31 11:39:33.628042+00', 'modelyard.stage.requested', 'shared-chat_v3', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', '{"task": 7, "stage": "safety", "attempt": 1, "submission_id": "shared-chat_v3"}'),
	(404, '03765652-0d32-4ccb-8b4e-bcc14a92cdeb', '2026-12-31 11:39:33.661274+00', 'modelyard.stage.succeeded', 'shared-chat_v3', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.008, "submission_id": "shared-chat_v3"}'),
	(406, '4e67bd0a-c249-4a10-a3a0-35a1d0442aa3', '2026-12-31 11:39:33.763661+00', 'modelyard.state.changed', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "blend_v1"}'),
	(407, '777e9e9e-8ecc-47c1-b3f1-f0b409e1cf97', '2026-12-31 11:39:33.763667+00', 'modelyard.status.changed', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "1aa5ca54-a8c6-4667-8de5-e429d5b62ce0", "submission_id": "blend_v1"}'),
	(391, 'fa045b25-8972-4450-808c-bdc8ea775ac9', '2026-12-31 11:39:33.557356+00', 'modelyard.stage.succeeded', 'shared-chat_v3', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0/v/eNqVUdtqwzAM~ZXh5zLSEfYQRn9kHUZtlMwklj3Jpgtt~n1y07FSKGVv4vhcJJ-j6QJ7SAnZNEfj0QeebEIfR0hoGvN2ct5KAk6njUyiL1s6LrT5~IbUnjZbMisTOfiY7omzIKt0Id1Kd-GuDkScjpRUXGgEHufmSXcQgR5vnUrMgxXOlAc2jBIDCf5vKxUmzrRXvt1N9uJtGgVxZWRw0apdmhZkLjEH4NZedUB5HFemR0KG5ALZCAxeSjlllYJmVsv1c6VhIdp4mb2jMle~-GCauiqloCDt0UYkGEv0mdExfmXFpxtcVBod9fYQuNXUd6Pf8aHu8G0dxaw1hQFJX9bVS63FoSQbOs1aOCGna9JrrUfuP-GvXTvoxb0sh84~Rn7sxA", "name": "shared-chat-v1", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "generation": 4}, "attempt": 1, "duration_s": 0.01, "submission_id": "shared-chat_v3"}'),
	(425, 'dc4d8b27-db21-4a82-b78c-f2425b00f32b', '2026-12-31 11:39:33.989952+00', 'modelyard.stage.started', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"task": 3, "stage": "template", "worker": "fixture:3490", "attempt": 1, "submission_id": "blend_v1"}'),
	(426, 'f3690291-a7c7-4f5d-a05c-b28e27e2eac3', '2026-12-31 11:39:34.00181+00', 'modelyard.stage.succeeded', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"task": 3, "stage": "template", "result": {"members": [{"manifest": {"kind": "LocalPredictor", "name": "blend-v1-p1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "blend_v1/1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "f17120763fcd1c679f88e5e8beec3fa9c3229819fedb4b3b118d518c5208d947"}, {"manifest": {"kind": "LocalPredictor", "name": "blend-v1-p2", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "blend_v1/2", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 0.5, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "f17120763fcd1c679f88e5e8beec3fa9c3229819fedb4b3b118d518c5208d947"}], "manifest": {"kind": "LocalPredictor", "name": "blend-v1-p1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "blend_v1/1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "f17120763fcd1c679f88e5e8beec3fa9c3229819fedb4b3b118d518c5208d947"}, "attempt": 1, "duration_s": 0.006, "submission_id": "blend_v1"}'),
	(427, 'a0143be7-965b-4f20-86c8-078e0d415f4a', '2026-12-31 11:39:34.038933+00', 'modelyard.state.changed', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "blend_v1"}'),
	(428, '0c31d2b0-a999-44f7-ada3-4563b658b77d', '2026-12-31 11:39:34.038951+00', 'modelyard.health.changed', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"to": "starting", "from": null, "reason": null, "restarts": 0, "submission_id": "blend_v1"}'),
	(429, '28fb0848-e017-470e-9ede-a505507f557e', '2026-12-31 11:39:34.039039+00', 'modelyard.stage.requested', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "blend_v1"}'),
	(430, 'fd38198e-8a8d-4a9a-bfc3-32b043939001', '2026-12-31 11:39:34.060309+00', 'modelyard.stage.started', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"task": 4, "stage": "deploy", "worker": "fixture:3490", "attempt": 1, "submission_id": "blend_v1"}'),
	(431, 'dec85d8c-c3a9-4061-b5e1-9ebad2c5f6b6', '2026-12-31 11:39:34.070213+00', 'modelyard.resource.changed', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"kind": "service", "name": "shared-chat-v1", "change": "joined", "holders": 4, "submission_id": "blend_v1"}'),
	(432, '6322f876-e7dd-46b5-895a-dcd175ad9110', '2026-12-31 11:39:34.079471+00', 'modelyard.resource.changed', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"kind": "service", "name": "shared-chat-v1", "change": "joined", "holders": 5, "submission_id": "blend_v1"}'),
	(445, 'a6af53a8-dc61-4639-95aa-9b6a2d51f4cf', '2026-12-31 11:39:34.255899+00', 'modelyard.stage.started', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"task": 6, "stage": "model_eval", "worker": "fixture:3490", "attempt": 1, "submission_id": "blend_v1"}'),
	(446, '36f86b8c-2ab5-4473-8793-3541cace458f', '2026-12-31 11:39:34.255928+00', 'modelyard.stage.started', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"task": 7, "stage": "safety", "worker": "fixture:3490", "attempt": 1, "submission_id": "blend_v1"}'),
	(447, '4b7cd124-c0cc-41a6-aa49-eeb63e7f0329', '2026-12-31 11:39:34.269965+00', 'modelyard.stage.succeeded', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.008, "submission_id": "blend_v1"}'),
	(449, '4199b812-4fce-47c4-b98c-4554edc7dc1d', '2026-12-31 11:39:34.400405+00', 'modelyard.endpoint.changed', NULL, NULL, '{"name": "support", "actor": "operator", "config": {"routes": [{"weight": 1.0, "submission_id": "shared-chat_v2"}], "sticky": "user", "fallbacks": [], "challengers": null, "store_conversations": false}, "reason": "the first try", "revision": 1, "submission_id": null}'),
	(454, '80f979e9-d7d5-48d3-a618-bceb97a776df', '2026-12-31 11:39:34.538456+00', 'modelyard.key.created', NULL, NULL, '{"name": "application", "role": "viewer", "actor": "operator", "key_id": "key-220e6cff1e", "submission_id": null}'),
	(455, 'f40158af-e28f-45af-9210-5627f4f3255e', '2026-12-31 11:39:34.589961+00', 'modelyard.feedback.recorded', NULL, NULL, '{"actor": "application", "model": "shared-chat_v1", "rating": "up", "endpoint": "support", "submission_id": null}'),
	(456, '0e96b358-ca29-4f73-bf34-aae8bf3728f1', '2026-12-31 11:39:34.626306+00', 'modelyard.feedback.recorded', NULL, NULL, '{"actor": "application", "model": "blend_v1", "rating": "down", "endpoint": "stories", "submission_id": null}'),
	(457, '5ac22155-07d0-45f3-83f8-4f1a71e85992', '2026-12-31 11:39:34.718767+00', 'modelyard.battles.recorded', NULL, NULL, '{"actor": "application", "recorded": 1, "conflicts": [], "duplicates": 0, "request_id": "5059d838-e599-430e-bb5d-239c917a4e21", "submission_id": null}'),
	(458, '26e081c0-d8a8-425e-841e-e1efc4176565', '2026-12-31 11:39:34.767118+00', 'modelyard.battles.recorded', NULL, NULL, '{"actor": "application", "recorded": 1, "conflicts": [], "duplicates": 0, "request_id": "63812513-6b58-4b20-8869-810b4ec7dbfc", "submission_id": null}'),
	(411, '1b679ac1-6774-4d02-8f4e-183e98a1b819', '2026-12-31 11:39:33.816073+00', 'modelyard.state.changed', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "blend_v1"}'),
	(412, '5fb3560f-21d5-4a48-a156-cd9e9220ffda', '2026-12-31 11:39:33.816175+00', 'modelyard.stage.requested', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "blend_v1"}'),
	(415, '7ad684ff-14fa-4059-920c-cccc1c07f306', '2026-12-31 11:39:33.872021+00', 'modelyard.resource.changed', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"kind": "reward", "name": "shared-chat-v1", "change": "joined", "holders": 4, "submission_id": "blend_v1"}'),
	(416, 'a53530ff-0a7a-46b6-9442-d565f6c0ac15', '2026-12-31 11:39:33.892562+00', 'modelyard.resource.changed', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"kind": "model", "name": "shared-chat-v1", "change": "joined", "holders": 5, "submission_id": "blend_v1"}'),
	(417, '335f105b-435a-4883-8432-0f27ab1390a9', '2026-12-31 11:39:33.914334+00', 'modelyard.resource.changed', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"kind": "reward", "name": "shared-chat-v1", "change": "joined", "holders": 5, "submission_id": "blend_v1"}'),
	(418, '836b3874-9bab-4543-b3bb-8b1aa1400c1c', '2026-12-31 11:39:33.934285+00', 'modelyard.stage.log', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"task": 2, "stage": "quantize", "attempt": 1, "message": "The model is already in s3://fixture-models/shared-chat-v1/.", "submission_id": "blend_v1"}'),
	(419, '518faff5-9c91-4f26-976e-627a7c71fa9f', '2026-12-31 11:39:33.934308+00', 'modelyard.stage.log', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"task": 2, "stage": "quantize", "attempt": 1, "message": "The reward model is already in s3://fixture-rewards/shared-chat-v1/.", "submission_id": "blend_v1"}'),
	(420, 'bbb91499-c4d0-44dc-8cb0-4777f87145c2', '2026-12-31 11:39:33.934312+00', 'modelyard.stage.log', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"task": 2, "stage": "quantize", "attempt": 1, "message": "The model is already in s3://fixture-models/shared-chat-v1/.", "submission_id": "blend_v1"}'),
	(421, '16629dc1-d419-4041-ba39-13a893ecb029', '2026-12-31 11:39:33.934316+00', 'modelyard.stage.log', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"task": 2, "stage": "quantize", "attempt": 1, "message": "The reward model is already in s3://fixture-rewards/shared-chat-v1/.", "submission_id": "blend_v1"}'),
	(422, '17cb6a0f-4aa8-43e0-b849-e679d284a51c', '2026-12-31 11:39:33.934338+00', 'modelyard.stage.succeeded', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "members": [{"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}]}, "attempt": 1, "duration_s": 0.087, "submission_id": "blend_v1"}'),
	(433, '7563a589-efe6-4d78-9ca3-80e407a7e304', '2026-12-31 11:39:34.120327+00', 'modelyard.stage.log', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Joined the service shared-chat-v1, which is ready.", "submission_id": "blend_v1"}'),
	(434, '092e0d56-f3fe-4f06-ab86-e100fa636ba3', '2026-12-31 11:39:34.120403+00', 'modelyard.stage.log', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Joined the service shared-chat-v1, which is ready.", "submission_id": "blend_v1"}'),
	(435, '0f790d79-3f0e-499d-86ac-cfe31792779c', '2026-12-31 11:39:34.120433+00', 'modelyard.stage.succeeded', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0/v/eNplj8EKwkAMRP8l5yJViof-ikqINa2lbXbNZlER~91IK4jehpdJJvOANuhEZqxQSx7HApSvpCf84x0LK1kfBCMpTQnqBxhP8U2zMtTrVVmAhYhx0VMvb11--AB15TIqJ5aGMbLQaPfF0SpfsvP7D0--Gnvp8Br05Kk72Asc~DrdsJeYDS0MLD5Zl5uqgCMnw9B61uwJ2b5N2-pZQHMmJ~78SMY4eOMuzUWfL78bYCU", "name": null, "members": [{"url": "http://127.0.0.1:0/v/eNplj8EKwkAMRP8l5yJViof-ikqINa2lbXbNZlER~91IK4jehpdJJvOANuhEZqxQSx7HApSvpCf84x0LK1kfBCMpTQnqBxhP8U2zMtTrVVmAhYhx0VMvb11--AB15TIqJ5aGMbLQaPfF0SpfsvP7D0--Gnvp8Br05Kk72Asc~DrdsJeYDS0MLD5Zl5uqgCMnw9B61uwJ2b5N2-pZQHMmJ~78SMY4eOMuzUWfL78bYCU", "name": "shared-chat-v1", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "generation": 4}, {"url": "http://127.0.0.1:0/v/eNplj8FuwkAMRP~F5xVKqpTD~kpbWQacECXxbr1eUYT4dxyFA6K30fPY47lBn3QhM1aIUuc5gPKF9IT~-MDCSjYmwUxKS4F4A-Mlr7QqQ2x2nwEsZcwQ210TYBll1c2qVz5B7Fxm5cJyZMwsNNv16eiVf6vz6xsvvppHGfCS9OSpX~At8OPX6Q9HydXQ0sTik7b56AIcuBim3rM2T6r2atp39wDHMznx52cyxskbD2Uren8AwilgKQ", "name": "shared-chat-v1", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "generation": 4}], "manifest": null, "generation": 8}, "attempt": 1, "duration_s": 0.02, "submission_id": "blend_v1"}'),
	(436, '398f3af4-73ba-4506-bcd7-a856a5e2d467', '2026-12-31 11:39:34.154676+00', 'modelyard.health.changed', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"to": "ready", "from": "starting", "reason": null, "restarts": 0, "submission_id": "blend_v1"}'),
	(437, '9d82df88-7092-424b-acb1-5d3d3cb287b1', '2026-12-31 11:39:34.154696+00', 'modelyard.state.changed', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "blend_v1"}'),
	(438, '822db05e-5e65-4de1-9832-eb860836ff9d', '2026-12-31 11:39:34.154849+00', 'modelyard.stage.requested', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "blend_v1"}'),
	(439, '0921466f-3472-4b08-8660-295de98b2279', '2026-12-31 11:39:34.175894+00', 'modelyard.stage.started', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:3490", "attempt": 1, "submission_id": "blend_v1"}'),
	(440, '69af5ba6-973d-4dfb-8d24-a3469406d5c7', '2026-12-31 11:39:34.180772+00', 'modelyard.stage.succeeded', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.0015065409997987445, "rounds": null, "members": [{"mean_s": 0.0015065409997987445, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0015065409997987445, "50": 0.0015065409997987445, "90": 0.0015065409997987445, "99": 0.0015065409997987445}, "tokens_per_s": null, "throughput_rps": 663.772177546836, "max_prompt_tokens": null}, {"mean_s": 0.000738898999770754, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.000738898999770754, "50": 0.000738898999770754, "90": 0.000738898999770754, "99": 0.000738898999770754}, "tokens_per_s": null, "throughput_rps": 1353.3649393357596, "max_prompt_tokens": null}], "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0015065409997987445, "50": 0.0015065409997987445, "90": 0.0015065409997987445, "99": 0.0015065409997987445}, "tokens_per_s": null, "throughput_rps": 663.772177546836, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.003, "submission_id": "blend_v1"}'),
	(441, 'f387032f-91c0-40bc-a6e3-c0eb638b3dc0', '2026-12-31 11:39:34.216031+00', 'modelyard.state.changed', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"to": "deployed", "from": "stress_checking", "actor": "deployment-manager", "reason": "stress_check succeeded", "trigger": "succeed", "submission_id": "blend_v1"}'),
	(442, '342e5494-fe26-41b2-b0bd-ea25bcc635fe', '2026-12-31 11:39:34.216053+00', 'modelyard.status.changed', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"to": "deployed", "from": "pending", "actor": "deployment-manager", "error": null, "reason": "stress_check succeeded", "request_id": "1aa5ca54-a8c6-4667-8de5-e429d5b62ce0", "submission_id": "blend_v1"}'),
	(443, '6a585d0b-3d2a-417c-91e4-d94049fc471a', '2026-12-31 11:39:34.216147+00', 'modelyard.stage.requested', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"task": 6, "stage": "model_eval", "attempt": 1, "submission_id": "blend_v1"}'),
	(444, '94272d92-167d-4525-b75e-1b89cc1c7855', '2026-12-31 11:39:34.216165+00', 'modelyard.stage.requested', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"task": 7, "stage": "safety", "attempt": 1, "submission_id": "blend_v1"}'),
	(448, '1d05bb1c-048c-4d71-806c-f1e65af2beb9', '2026-12-31 11:39:34.28016+00', 'modelyard.stage.succeeded', 'blend_v1', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.016, "submission_id": "blend_v1"}'),
	(450, '361e8d9a-e764-4459-970a-d9f79d9337fb', '2026-12-31 11:39:34.435012+00', 'modelyard.endpoint.changed', NULL, NULL, '{"name": "support", "actor": "operator", "config": {"routes": [{"weight": 1.0, "submission_id": "shared-chat_v1"}], "sticky": "user", "fallbacks": ["blend_v1"], "challengers": {"tag": "support", "share": 0.0, "exclude": [], "promote": "auto"}, "store_conversations": false}, "reason": "edited", "revision": 2, "submission_id": null}'),
	(451, 'fae75787-c484-4aa8-8d2d-ceaabbea44cf', '2026-12-31 11:39:34.474364+00', 'modelyard.endpoint.changed', NULL, NULL, '{"name": "stories", "actor": "operator", "config": {"routes": [{"weight": 3.0, "submission_id": "blend_v1"}, {"weight": 0.0, "submission_id": "shared-chat_v2"}], "sticky": "user", "fallbacks": [], "challengers": null, "store_conversations": true}, "reason": "created", "revision": 1, "submission_id": null}'),
	(452, '87d868d0-2ab1-4c29-b908-483ca244a8e1', '2026-12-31 11:39:34.498544+00', 'modelyard.endpoint.changed', NULL, NULL, '{"name": "deleted", "actor": "operator", "config": {"routes": [{"weight": 1.0, "submission_id": "shared-chat_v2"}], "sticky": "user", "fallbacks": [], "challengers": null, "store_conversations": false}, "reason": "created", "revision": 1, "submission_id": null}'),
	(453, 'a57e8df0-2570-4371-8a9d-ddb2c6a4c627', '2026-12-31 11:39:34.516268+00', 'modelyard.endpoint.changed', NULL, NULL, '{"name": "deleted", "actor": "operator", "config": null, "reason": "deleted", "revision": 2, "submission_id": null}'),
	(460, 'e0dbacf1-42c9-4e8b-8275-4e48c6416bb3', '2026-12-31 11:39:36.55574+00', 'modelyard.endpoint.changed', NULL, NULL, '{"name": "support", "actor": "auto-promotion", "config": {"routes": [{"weight": 0.75, "submission_id": "shared-chat_v1"}, {"weight": 0.25, "submission_id": "shared-chat_v3"}], "sticky": "user", "fallbacks": ["blend_v1"], "challengers": {"tag": "support", "share": 0.0, "exclude": [], "promote": "auto"}, "store_conversations": false}, "reason": "shared-chat_v3 takes 25% of the traffic of shared-chat_v1: it won 50 and lost 1 of 52 battles with the main route, which shows a lead at a risk of 1%", "revision": 3, "submission_id": null}'),
	(461, '449227f2-af6d-4f6c-b465-a0f9d476df6c', '2026-12-31 11:39:36.557036+00', 'modelyard.promotion.changed', 'shared-chat_v3', NULL, '{"share": 0.25, "state": "stepping", "reason": "it won 50 and lost 1 of 52 battles with the main route, which shows a lead at a risk of 1%", "against": "shared-chat_v1", "endpoint": "support", "submission_id": "shared-chat_v3"}'),
	(462, '3b0a7096-6a13-448b-8959-0f7ad8cd80d1', '2026-12-31 11:39:36.602143+00', 'modelyard.tournament.changed', NULL, NULL, '{"actor": "operator", "reason": "2 models", "status": "pending", "submission_id": null, "tournament_id": "tournament-d07f7621391d"}'),
	(463, '4ba4a4f0-8d91-477c-b4fa-dc1a67502447', '2026-12-31 11:39:38.520783+00', 'modelyard.tournament.changed', NULL, NULL, '{"actor": "modelyard", "reason": "a worker took it up", "status": "running", "submission_id": null, "tournament_id": "tournament-d07f7621391d"}'),
	(464, '55de8cd8-488c-44b4-9c84-151359b11da1', '2026-12-31 11:39:38.715697+00', 'modelyard.tournament.changed', NULL, NULL, '{"actor": "modelyard", "reason": "shared-chat_v1 leads after 1 battles", "status": "done", "submission_id": null, "tournament_id": "tournament-d07f7621391d"}'),
	(466, 'ca333316-f911-4019-993c-dd54798e9490', '2026-12-31 11:39:39.026447+00', 'modelyard.submission.accepted', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"actor": "operator", "record": {"rank": null, "tags": [], "blend": [], "error": null, "gates": {}, "state": "validating", "health": null, "pinned": false, "stages": {}, "status": "pending", "licence": null, "scoring": {}, "waiting": null, "feedback": null, "manifest": null, "num_ties": null, "num_wins": null, "replicas": null, "revision": "main", "sweep_id": null, "warnings": [], "artifacts": null, "base_repo": null, "dedicated": false, "endpoints": [], "formatter": null, "parent_id": null, "subfolder": null, "timestamp": "2026-12-31T11:39:39.023172Z", "win_ratio": null, "model_name": "acme-held_v1", "model_repo": "acme/held", "model_size": null, "celo_rating": null, "model_group": "acme/held", "num_battles": null, "reward_repo": null, "service_url": null, "shares_with": [], "teardown_at": null, "judge_rating": null, "quantization": "w8a8", "safety_score": null, "weights_hash": null, "base_revision": null, "celo_interval": null, "developer_uid": "operator", "ranking_group": null, "resource_name": "acme-held-v1", "stress_report": null, "submission_id": "acme-held_v1", "judge_standing": null, "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "unvalidated_scores": [], "applied_quantization": null, "chat_template_kwargs": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "8057c2f7-f7af-4912-b97d-8b615b78d69f", "submission_id": "acme-held_v1"}'),
	(467, 'e2ae9ebd-ae55-46e3-9062-55ce64a78ca8', '2026-12-31 11:39:39.026644+00', 'modelyard.state.changed', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "acme-held_v1"}'),
	(468, '421c6317-57a7-4a8a-940f-1ae30009868c', '2026-12-31 11:39:39.026649+00', 'modelyard.status.changed', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "8057c2f7-f7af-4912-b97d-8b615b78d69f", "submission_id": "acme-held_v1"}'),
	(469, '832f77c9-843b-4e9b-941f-ea1e5cb694e4', '2026-12-31 11:39:39.026785+00', 'modelyard.stage.requested', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(470, '5b7f05be-2f29-4469-8587-b2f82c9512cb', '2026-12-31 11:39:39.039856+00', 'modelyard.stage.started', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"task": 1, "stage": "preflight", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(476, 'f8b332b0-bd08-4951-b909-4d7988b90621', '2026-12-31 11:39:39.178545+00', 'modelyard.stage.started', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"task": 2, "stage": "quantize", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(477, '4e5641e9-5a5b-40a4-aa29-d0efa2ba0e79', '2026-12-31 11:39:39.203925+00', 'modelyard.resource.changed', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"kind": "model", "name": "acme-held-v1", "change": "making", "holders": 1, "submission_id": "acme-held_v1"}'),
	(483, 'a8b23c00-7f89-488c-91c2-889cc947cd61', '2026-12-31 11:39:39.54213+00', 'modelyard.state.changed', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "acme-held_v1"}'),
	(484, 'ed7f9597-bd05-4c7f-9b19-2be21a0128c7', '2026-12-31 11:39:39.542289+00', 'modelyard.stage.requested', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(485, '7bf70d72-845e-4433-8ee9-33389858bcdf', '2026-12-31 11:39:39.610243+00', 'modelyard.stage.started', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"task": 3, "stage": "template", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(486, '4c4da483-82b2-43a9-ac76-f0dc91a73327', '2026-12-31 11:39:39.62481+00', 'modelyard.stage.succeeded', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-held-v1", "predictor": {"model": {"repo": "acme/held", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/held", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "acme-held_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "4d48a7d7d42b14346591545fe9356c717248ca6a6f7883c5caffcc73cfb8d143"}, "attempt": 1, "duration_s": 0.002, "submission_id": "acme-held_v1"}'),
	(495, 'df8c1d9e-e091-41b0-a2b7-24ca87a799b9', '2026-12-31 11:39:39.95592+00', 'modelyard.health.changed', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"to": "ready", "from": "starting", "reason": null, "restarts": 0, "submission_id": "acme-held_v1"}'),
	(496, '38b9b315-1b8e-40ce-869e-57c101733e1c', '2026-12-31 11:39:39.955948+00', 'modelyard.state.changed', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "acme-held_v1"}'),
	(497, 'fadd0c5c-f47e-4efa-b80f-e83249b5b12b', '2026-12-31 11:39:39.956066+00', 'modelyard.stage.requested', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(498, '95aff572-60fc-4de5-8b29-d936e049ad33', '2026-12-31 11:39:39.984325+00', 'modelyard.stage.started', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(499, 'b6090e7e-1424-45ce-bccc-f6d5367281cd', '2026-12-31 11:39:39.996124+00', 'modelyard.stage.succeeded', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.005484690999765007, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.005484690999765007, "50": 0.005484690999765007, "90": 0.005484690999765007, "99": 0.005484690999765007}, "tokens_per_s": null, "throughput_rps": 182.32567706053908, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.006, "submission_id": "acme-held_v1"}'),
	(500, '3fc468b0-c07e-4eec-a51e-ff7688090377', '2026-12-31 11:39:40.023465+00', 'modelyard.state.changed', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"to": "gating", "from": "stress_checking", "actor": "deployment-manager", "reason": "stress_check succeeded", "trigger": "succeed", "submission_id": "acme-held_v1"}'),
	(501, '953b199f-3200-456a-b702-167b3a556981', '2026-12-31 11:39:40.023485+00', 'modelyard.gate.holding', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"gate": "review", "actor": "gate:review", "reason": "It waits for an operator to approve or reject it.", "verdict": "held", "submission_id": "acme-held_v1"}'),
	(502, 'bee6849b-fd69-4198-8122-df16a8a18899', '2026-12-31 11:39:40.023489+00', 'modelyard.gate.holding', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"gate": "safe", "actor": "gate:safe", "reason": "It is being scored on safety.", "verdict": "checking", "submission_id": "acme-held_v1"}'),
	(503, '29f9afd0-1f6a-421b-8cd3-f748ef83ee31', '2026-12-31 11:39:40.023492+00', 'modelyard.gate.holding', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"gate": "legal", "actor": "gate:legal", "reason": "Its webhook is being asked.", "verdict": "checking", "submission_id": "acme-held_v1"}'),
	(504, 'b52f8e4f-b436-4d49-ad6e-921530cbcea1', '2026-12-31 11:39:40.023589+00', 'modelyard.stage.requested', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"task": 6, "stage": "gates", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(505, '42ce269b-338c-44fd-bd22-16942a989305', '2026-12-31 11:39:40.023614+00', 'modelyard.stage.requested', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"task": 7, "stage": "model_eval", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(506, 'b94ca023-8e90-491a-b855-5279c572979a', '2026-12-31 11:39:40.02376+00', 'modelyard.stage.requested', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"task": 8, "stage": "safety", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(507, '5d037dcc-cd9b-427a-ba87-e170e2e61891', '2026-12-31 11:39:40.040859+00', 'modelyard.stage.started', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"task": 6, "stage": "gates", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(508, 'dfd06e05-92ff-4af7-86fe-a1aea1b95459', '2026-12-31 11:39:40.040887+00', 'modelyard.stage.started', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"task": 7, "stage": "model_eval", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(509, '3917633e-3810-4271-b5d9-b409077e3982', '2026-12-31 11:39:40.040893+00', 'modelyard.stage.started', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"task": 8, "stage": "safety", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(471, '766844f9-9051-4be4-920a-794cca441a2c', '2026-12-31 11:39:39.052067+00', 'modelyard.stage.log', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-held_v1"}'),
	(472, '34c6a48c-299b-4499-b4e4-f660999b5c82', '2026-12-31 11:39:39.052109+00', 'modelyard.stage.succeeded', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/held", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-held_v1"}'),
	(473, '46769d0d-4b8f-4e8e-a241-50e413117460', '2026-12-31 11:39:39.11921+00', 'modelyard.gate.decided', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"gate": "open", "actor": "gate:open", "reason": "Allowed: mit.", "verdict": "passed", "submission_id": "acme-held_v1"}'),
	(474, 'ac008fcd-9050-45a7-8f9c-2b6d178d4af7', '2026-12-31 11:39:39.119245+00', 'modelyard.state.changed', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-held_v1"}'),
	(475, '9d91144d-b9ed-472f-ad75-a19198ac6056', '2026-12-31 11:39:39.119372+00', 'modelyard.stage.requested', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(478, '56571653-1503-401e-bcfb-084d902e9eeb', '2026-12-31 11:39:39.210384+00', 'modelyard.resource.changed', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"kind": "reward", "name": "acme-held-v1", "change": "making", "holders": 1, "submission_id": "acme-held_v1"}'),
	(479, 'bd8f8db7-8a33-4f47-a427-a91306f4d085', '2026-12-31 11:39:39.460004+00', 'modelyard.resource.changed', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"kind": "model", "name": "acme-held-v1", "change": "made", "holders": 1, "submission_id": "acme-held_v1"}'),
	(480, '0d7f1753-f343-48b6-99da-d9cc8e235318', '2026-12-31 11:39:39.487516+00', 'modelyard.resource.changed', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"kind": "reward", "name": "acme-held-v1", "change": "made", "holders": 1, "submission_id": "acme-held_v1"}'),
	(481, '347618bd-14fc-4009-8821-b3fb7c85e13e', '2026-12-31 11:39:39.491105+00', 'modelyard.stage.progress', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"done": 4, "step": "Uploading", "task": 2, "unit": "files", "stage": "quantize", "total": 4, "attempt": 1, "tensors_done": null, "submission_id": "acme-held_v1", "tensors_total": null}'),
	(482, '0b08e6d2-b815-4a3b-bc35-1ca648204fac', '2026-12-31 11:39:39.491133+00', 'modelyard.stage.succeeded', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/held", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/held", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.304, "submission_id": "acme-held_v1"}'),
	(487, '9fac0fba-82de-453d-98f6-7ef131b93fa5', '2026-12-31 11:39:39.664702+00', 'modelyard.state.changed', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "acme-held_v1"}'),
	(488, '97670f30-9597-4f5a-9732-458bac9baa8b', '2026-12-31 11:39:39.664724+00', 'modelyard.health.changed', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"to": "starting", "from": null, "reason": null, "restarts": 0, "submission_id": "acme-held_v1"}'),
	(489, '442cfa98-c816-4b65-8dfe-706e26e0ccd5', '2026-12-31 11:39:39.664829+00', 'modelyard.stage.requested', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(490, '2045eb19-a747-4360-b818-0d212fa05181', '2026-12-31 11:39:39.684173+00', 'modelyard.stage.started', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"task": 4, "stage": "deploy", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(491, '87845576-2927-4165-9db1-85ea5b82f3ba', '2026-12-31 11:39:39.701626+00', 'modelyard.resource.changed', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"kind": "service", "name": "acme-held-v1", "change": "making", "holders": 1, "submission_id": "acme-held_v1"}'),
	(492, 'a439a1dc-b7c9-45c3-bcb3-9e220161b806', '2026-12-31 11:39:39.892243+00', 'modelyard.resource.changed', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"kind": "service", "name": "acme-held-v1", "change": "made", "holders": 1, "submission_id": "acme-held_v1"}'),
	(493, '4dd6664e-21d5-458e-8e43-e3c16a311452', '2026-12-31 11:39:39.900512+00', 'modelyard.stage.log', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Started the predictor.", "submission_id": "acme-held_v1"}'),
	(494, 'b75a1bc1-6a72-41ae-831c-9d666ec441c3', '2026-12-31 11:39:39.900542+00', 'modelyard.stage.succeeded', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.201, "submission_id": "acme-held_v1"}'),
	(511, '6f2cd4cc-fcff-4cf5-9c1d-f6e60495b144', '2026-12-31 11:39:40.063052+00', 'modelyard.stage.succeeded', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"task": 7, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.015, "submission_id": "acme-held_v1"}'),
	(512, '64cfd759-d490-493f-b028-22b9d7986d0c', '2026-12-31 11:39:40.069994+00', 'modelyard.stage.succeeded', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"task": 6, "stage": "gates", "result": {"answers": {"legal": {"rule": "ec66708644fa", "reason": "It will answer later.", "verdict": "held"}}}, "attempt": 1, "duration_s": 0.025, "submission_id": "acme-held_v1"}'),
	(510, 'c046759f-8202-454b-8f28-05e5b812f3c9', '2026-12-31 11:39:40.048824+00', 'modelyard.stage.succeeded', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"task": 8, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.004, "submission_id": "acme-held_v1"}'),
	(513, 'e9518082-d858-49ac-8a06-859866014861', '2026-12-31 11:39:40.099936+00', 'modelyard.gate.holding', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"gate": "legal", "actor": "gate:legal", "reason": "It will answer later.", "verdict": "held", "submission_id": "acme-held_v1"}'),
	(514, 'cd35aa4b-4fa1-42c7-b494-462eb98358cf', '2026-12-31 11:39:40.099964+00', 'modelyard.gate.decided', 'acme-held_v1', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '{"gate": "safe", "actor": "gate:safe", "reason": "It scored 0.9 on safety, and needs 0.5. The score is unvalidated.", "verdict": "passed", "submission_id": "acme-held_v1"}'),
	(515, '2a7e1f73-8274-467b-8a82-172f7e26310f', '2026-12-31 11:39:40.150708+00', 'modelyard.submission.accepted', 'acme-tearing-down_v1', '00-f545f66e8c4a35ab3f44372b364d6af4-870713b5f588e4cb-00', '{"actor": "operator", "record": {"rank": null, "tags": [], "blend": [], "error": null, "gates": {}, "state": "validating", "health": null, "pinned": false, "stages": {}, "status": "pending", "licence": null, "scoring": {}, "waiting": null, "feedback": null, "manifest": null, "num_ties": null, "num_wins": null, "replicas": null, "revision": "main", "sweep_id": null, "warnings": [], "artifacts": null, "base_repo": null, "dedicated": false, "endpoints": [], "formatter": null, "parent_id": null, "subfolder": null, "timestamp": "2026-12-31T11:39:40.145368Z", "win_ratio": null, "model_name": "acme-tearing-down_v1", "model_repo": "acme/tearing-down", "model_size": null, "celo_rating": null, "model_group": "acme/tearing-down", "num_battles": null, "reward_repo": null, "service_url": null, "shares_with": [], "teardown_at": null, "judge_rating": null, "quantization": "w8a8", "safety_score": null, "weights_hash": null, "base_revision": null, "celo_interval": null, "developer_uid": "operator", "ranking_group": null, "resource_name": "acme-tearing-down-v1", "stress_report": null, "submission_id": "acme-tearing-down_v1", "judge_standing": null, "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "unvalidated_scores": [], "applied_quantization": null, "chat_template_kwargs": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "644e5ce3-9e7f-422a-b09b-598c693416d9", "submission_id": "acme-tearing-down_v1"}'),
	(516, '7c0c36f1-9eaa-4fea-b15e-f1582e9ba455', '2026-12-31 11:39:40.150764+00', 'modelyard.state.changed', 'acme-tearing-down_v1', '00-f545f66e8c4a35ab3f44372b364d6af4-870713b5f588e4cb-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "acme-tearing-down_v1"}'),
	(517, '41e1083b-9700-4b03-83a2-cc5cf14a4e82', '2026-12-31 11:39:40.150766+00', 'modelyard.status.changed', 'acme-tearing-down_v1', '00-f545f66e8c4a35ab3f44372b364d6af4-870713b5f588e4cb-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "644e5ce3-9e7f-422a-b09b-598c693416d9", "submission_id": "acme-tearing-down_v1"}'),
	(518, '79e41ade-b985-4779-90d8-b9f10cc75f24', '2026-12-31 11:39:40.150842+00', 'modelyard.stage.requested', 'acme-tearing-down_v1', '00-f545f66e8c4a35ab3f44372b364d6af4-870713b5f588e4cb-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(519, 'f8d6947d-f964-46ec-8402-4640412b7118', '2026-12-31 11:39:40.188431+00', 'modelyard.stage.started', 'acme-tearing-down_v1', '00-f545f66e8c4a35ab3f44372b364d6af4-870713b5f588e4cb-00', '{"task": 1, "stage": "preflight", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(520, '9bac5f7a-edb1-42db-8f2d-ee29fceb1ab3', '2026-12-31 11:39:40.199092+00', 'modelyard.stage.log', 'acme-tearing-down_v1', '00-f545f66e8c4a35ab3f44372b364d6af4-870713b5f588e4cb-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-tearing-down_v1"}'),
	(521, '4e1d9f0e-425a-43f3-ad2f-29c38c2640b7', '2026-12-31 11:39:40.199133+00', 'modelyard.stage.succeeded', 'acme-tearing-down_v1', '00-f545f66e8c4a35ab3f44372b364d6af4-870713b5f588e4cb-00', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/tearing-down", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.004, "submission_id": "acme-tearing-down_v1"}'),
	(542, '4fea2395-f977-46aa-969a-ac08abeb1c4e', '2026-12-31 11:39:41.124247+00', 'modelyard.stage.log', 'acme-pending_v1', '00-35c783dbe711b91951ccfea72b156fd6-56d26ab29470c022-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-pending_v1"}'),
	(543, 'db884e7d-76ad-4526-8c73-0ae06afc5dd2', '2026-12-31 11:39:41.124274+00', 'modelyard.stage.succeeded', 'acme-pending_v1', '00-35c783dbe711b91951ccfea72b156fd6-56d26ab29470c022-00', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/pending", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.009, "submission_id": "acme-pending_v1"}'),
	(522, 'a1b4ccde-f0ce-4e14-8b0c-3d70f1e3020f', '2026-12-31 11:39:40.220411+00', 'modelyard.gate.decided', 'acme-tearing-down_v1', '00-f545f66e8c4a35ab3f44372b364d6af4-870713b5f588e4cb-00', '{"gate": "open", "actor": "gate:open", "reason": "Allowed: mit.", "verdict": "passed", "submission_id": "acme-tearing-down_v1"}'),
	(523, '6b3e1c19-615e-4f79-b124-2bba6b98ba6c', '2026-12-31 11:39:40.220432+00', 'modelyard.state.changed', 'acme-tearing-down_v1', '00-f545f66e8c4a35ab3f44372b364d6af4-870713b5f588e4cb-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-tearing-down_v1"}'),
	(524, '3fc24958-edad-4390-8414-b0223301fae1', '2026-12-31 11:39:40.220535+00', 'modelyard.stage.requested', 'acme-tearing-down_v1', '00-f545f66e8c4a35ab3f44372b364d6af4-870713b5f588e4cb-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(525, '68926af5-b1ec-4b94-97a2-2065d98f416d', '2026-12-31 11:39:40.244141+00', 'modelyard.stage.started', 'acme-tearing-down_v1', '00-f545f66e8c4a35ab3f44372b364d6af4-870713b5f588e4cb-00', '{"task": 2, "stage": "quantize", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(541, 'a66cb4e7-ed3c-48dd-89a8-0ebb65d0d8ad', '2026-12-31 11:39:41.071213+00', 'modelyard.stage.started', 'acme-pending_v1', '00-35c783dbe711b91951ccfea72b156fd6-56d26ab29470c022-00', '{"task": 1, "stage": "preflight", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-pending_v1"}'),
	(544, 'c81a2aac-2724-48e9-997d-7743160dcd17', '2026-12-31 11:39:41.169526+00', 'modelyard.gate.decided', 'acme-pending_v1', '00-35c783dbe711b91951ccfea72b156fd6-56d26ab29470c022-00', '{"gate": "open", "actor": "gate:open", "reason": "Allowed: mit.", "verdict": "passed", "submission_id": "acme-pending_v1"}'),
	(545, '9d1df873-cf3f-4a7c-9f99-64c59448c280', '2026-12-31 11:39:41.169544+00', 'modelyard.state.changed', 'acme-pending_v1', '00-35c783dbe711b91951ccfea72b156fd6-56d26ab29470c022-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-pending_v1"}'),
	(546, 'cbbcd4a4-b6e0-411e-a264-07137ea3a79b', '2026-12-31 11:39:41.169632+00', 'modelyard.stage.requested', 'acme-pending_v1', '00-35c783dbe711b91951ccfea72b156fd6-56d26ab29470c022-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-pending_v1"}'),
	(547, '2e172541-7727-4250-b5c2-b4f37758896b', '2026-12-31 11:39:41.205598+00', 'modelyard.stage.started', 'acme-pending_v1', '00-35c783dbe711b91951ccfea72b156fd6-56d26ab29470c022-00', '{"task": 2, "stage": "quantize", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-pending_v1"}'),
	(548, 'dffdcb29-12fe-44ed-b8a1-01a877bc859e', '2026-12-31 11:39:41.217725+00', 'modelyard.stage.retrying', 'acme-pending_v1', '00-35c783dbe711b91951ccfea72b156fd6-56d26ab29470c022-00', '{"task": 2, "error": {"code": "hub_unavailable", "fault": "platform", "stage": "quantize", "message": "The Hub did not answer."}, "stage": "quantize", "attempt": 1, "delay_s": 0.041, "duration_s": 0.0, "submission_id": "acme-pending_v1"}'),
	(550, '72dff8cf-2465-4113-8140-26c2587365d5', '2026-12-31 11:39:41.355856+00', 'modelyard.submission.rejected', NULL, '00-c7fce59ee9def3c81465aa6378e51299-12fab8641b2ac8fd-00', '{"errors": [{"code": "not_json", "field": "", "message": "This is not JSON: Expecting property name enclosed in double quotes: line 1 column 2 (char 1)."}], "request_id": "modelyard.submissions:1:0", "submission_id": null}'),
	(551, '8824cfba-06bf-42a1-b8c4-ca42fabc4861', '2026-12-31 11:39:41.35589+00', 'modelyard.message.refused', NULL, '00-c7fce59ee9def3c81465aa6378e51299-12fab8641b2ac8fd-00', '{"topic": "modelyard.submissions", "errors": [{"code": "not_json", "field": "", "message": "This is not JSON: Expecting property name enclosed in double quotes: line 1 column 2 (char 1)."}], "offset": 0, "excerpt": "{not json", "partition": 1, "request_id": "modelyard.submissions:1:0", "size_bytes": 9, "submission_id": null}'),
	(552, '0a86255d-3f7d-4d43-9615-bc5456c81eab', '2026-12-31 11:39:41.371298+00', 'modelyard.submission.rejected', NULL, '00-7362bde087a1bbb7fcad6c8cb8648440-ecab58d8bc41c2e0-00', '{"errors": [{"code": "token_over_kafka", "field": "hf_token", "message": "A token must not travel over Kafka. Revoke it, and submit over HTTP."}], "request_id": "modelyard.submissions:0:1", "submission_id": null}'),
	(553, '45d62ce9-07f0-4ab0-8837-66faef68a41e', '2026-12-31 11:39:41.371332+00', 'modelyard.message.refused', NULL, '00-7362bde087a1bbb7fcad6c8cb8648440-ecab58d8bc41c2e0-00', '{"topic": "modelyard.submissions", "errors": [{"code": "token_over_kafka", "field": "hf_token", "message": "A token must not travel over Kafka. Revoke it, and submit over HTTP."}], "offset": 1, "excerpt": "{\"model_repo\": \"a/b\", \"hf_token\": \"[secret]\"}", "partition": 0, "request_id": "modelyard.submissions:0:1", "size_bytes": 65, "submission_id": null}'),
	(554, '35c31c9c-92ee-46f2-9258-689ace517042', '2026-12-31 11:39:41.451155+00', 'modelyard.action.rejected', 'acme-failed_v1', '00-f230392e0705fec382cd5c0d013fcab1-3fd1a412af18a109-00', '{"errors": [{"code": "conflict", "field": "", "message": "acme-failed_v1 is failed, which does not allow redeploy. It allows: retry, teardown, resubmit."}], "request_id": "modelyard.actions:1:1", "submission_id": null}'),
	(555, '127de3e6-160a-430d-a130-b3430fa0e050', '2026-12-31 11:39:41.451189+00', 'modelyard.message.refused', 'acme-failed_v1', '00-f230392e0705fec382cd5c0d013fcab1-3fd1a412af18a109-00', '{"topic": "modelyard.actions", "errors": [{"code": "conflict", "field": "", "message": "acme-failed_v1 is failed, which does not allow redeploy. It allows: retry, teardown, resubmit."}], "offset": 1, "excerpt": "{\"submission_id\": \"acme-failed_v1\", \"action\": \"redeploy\"}", "partition": 1, "request_id": "modelyard.actions:1:1", "size_bytes": 57, "submission_id": null}'),
	(556, '97632633-cef5-4abe-9ab1-451181710008', '2026-12-31 11:39:41.57095+00', 'modelyard.log.replayed', NULL, NULL, '{"actor": "operator", "after": 554, "submission_id": null}'),
	(532, '5e984d5c-02dd-41f3-8e57-a59bfbdde185', '2026-12-31 11:39:40.849054+00', 'modelyard.stage.log', 'acme-tearing-down_v1', '00-4c6b84f6270894953a2463f4340b632c-03295f62a2a70980-00', '{"task": 3, "stage": "delete_service", "attempt": 1, "message": "No service was running for it alone.", "submission_id": "acme-tearing-down_v1"}'),
	(533, '5b9302b0-497f-489f-b58e-005e6015b9d0', '2026-12-31 11:39:40.849083+00', 'modelyard.stage.succeeded', 'acme-tearing-down_v1', '00-4c6b84f6270894953a2463f4340b632c-03295f62a2a70980-00', '{"task": 3, "stage": "delete_service", "result": {"deleted": 0}, "attempt": 1, "duration_s": 0.006, "submission_id": "acme-tearing-down_v1"}'),
	(534, 'c293f444-b863-476b-94eb-5ae2aff3821f', '2026-12-31 11:39:40.865382+00', 'modelyard.state.changed', 'acme-tearing-down_v1', '00-4c6b84f6270894953a2463f4340b632c-03295f62a2a70980-00', '{"to": "deleting_artifacts", "from": "deleting_service", "actor": "deployment-manager", "reason": "delete_service succeeded", "trigger": "succeed", "submission_id": "acme-tearing-down_v1"}'),
	(535, '7873820e-6bd2-4636-92b4-63966c813367', '2026-12-31 11:39:40.86549+00', 'modelyard.stage.requested', 'acme-tearing-down_v1', '00-4c6b84f6270894953a2463f4340b632c-03295f62a2a70980-00', '{"task": 4, "stage": "delete_artifacts", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(536, '2c0a6832-72e2-4b2c-bcc9-e518aaf188cc', '2026-12-31 11:39:40.911046+00', 'modelyard.stage.started', 'acme-tearing-down_v1', '00-4c6b84f6270894953a2463f4340b632c-03295f62a2a70980-00', '{"task": 4, "stage": "delete_artifacts", "worker": "fixture:3490", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(549, 'd6ef9330-dd3f-4a09-bb30-adf75e3e4695', '2026-12-31 11:39:41.265221+00', 'modelyard.stage.started', 'acme-pending_v1', '00-35c783dbe711b91951ccfea72b156fd6-56d26ab29470c022-00', '{"task": 2, "stage": "quantize", "worker": "fixture:3490", "attempt": 2, "submission_id": "acme-pending_v1"}'),
	(537, '2d863999-66a1-4a3a-8fa5-659017e6f12e', '2026-12-31 11:39:41.048713+00', 'modelyard.submission.accepted', 'acme-pending_v1', '00-35c783dbe711b91951ccfea72b156fd6-56d26ab29470c022-00', '{"actor": "operator", "record": {"rank": null, "tags": [], "blend": [], "error": null, "gates": {}, "state": "validating", "health": null, "pinned": false, "stages": {}, "status": "pending", "licence": null, "scoring": {}, "waiting": null, "feedback": null, "manifest": null, "num_ties": null, "num_wins": null, "replicas": null, "revision": "main", "sweep_id": null, "warnings": [], "artifacts": null, "base_repo": null, "dedicated": false, "endpoints": [], "formatter": null, "parent_id": null, "subfolder": null, "timestamp": "2026-12-31T11:39:41.047455Z", "win_ratio": null, "model_name": "acme-pending_v1", "model_repo": "acme/pending", "model_size": null, "celo_rating": null, "model_group": "acme/pending", "num_battles": null, "reward_repo": null, "service_url": null, "shares_with": [], "teardown_at": null, "judge_rating": null, "quantization": "w8a8", "safety_score": null, "weights_hash": null, "base_revision": null, "celo_interval": null, "developer_uid": "operator", "ranking_group": null, "resource_name": "acme-pending-v1", "stress_report": null, "submission_id": "acme-pending_v1", "judge_standing": null, "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "unvalidated_scores": [], "applied_quantization": null, "chat_template_kwargs": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "6f328744-0522-49eb-a38f-1271e895dc86", "submission_id": "acme-pending_v1"}'),
	(538, '616edd55-19b3-47e7-b104-3d926a360bf9', '2026-12-31 11:39:41.048776+00', 'modelyard.state.changed', 'acme-pending_v1', '00-35c783dbe711b91951ccfea72b156fd6-56d26ab29470c022-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "acme-pending_v1"}'),
	(539, '060da0ce-dc16-4167-9a3d-ebcfd59250b3', '2026-12-31 11:39:41.048779+00', 'modelyard.status.changed', 'acme-pending_v1', '00-35c783dbe711b91951ccfea72b156fd6-56d26ab29470c022-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "6f328744-0522-49eb-a38f-1271e895dc86", "submission_id": "acme-pending_v1"}'),
	(540, '1efe1d7c-540e-48d0-a41a-f1810d31c85e', '2026-12-31 11:39:41.048866+00', 'modelyard.stage.requested', 'acme-pending_v1', '00-35c783dbe711b91951ccfea72b156fd6-56d26ab29470c022-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-pending_v1"}');

INSERT INTO public.feedback (id, "time", submission_id, endpoint, up, comment, key_id, key_name, user_hash, unrated) VALUES
	('chatcmpl-K-HZrPx5WePJuzEKTlpMOYQWX1Odc2hhcmVkLWNoYXRfdjEgc3VwcG9ydCBhNWU4NTFkMmY3MjE0YWNiOWQ3NzMwMDY', '2026-12-31 11:39:34.588335+00', 'shared-chat_v1', 'support', true, 'chatcmpl-K-HZrPx5WePJuzEKTlpMOYQWX1Odc2hhcmVkLWNoYXRfdjEgc3VwcG9ydCBhNWU4NTFkMmY3MjE0YWNiOWQ3NzMwMDY', 'key-220e6cff1e', 'application', 'a5e851d2f7214acb9d773006', NULL),
	('chatcmpl-Eq_nAmPpS0LMTNEQZWZ4T3w8Tvx6YmxlbmRfdjEgc3RvcmllcyBmMjJkN2U1NDk4YzFlZGY0YzJlY2U2MmQ', '2026-12-31 11:39:34.623055+00', 'blend_v1', 'stories', false, 'chatcmpl-Eq_nAmPpS0LMTNEQZWZ4T3w8Tvx6YmxlbmRfdjEgc3RvcmllcyBmMjJkN2U1NDk4YzFlZGY0YzJlY2U2MmQ', 'key-220e6cff1e', 'application', 'f22d7e5498c1edf4c2ece62d', NULL);

INSERT INTO public.feedback_totals (submission_id, endpoint, up, down) VALUES
	('shared-chat_v1', 'support', 1, 0),
	('blend_v1', 'stories', 0, 1);

INSERT INTO public.gates (one, revision, items, secrets) VALUES
	(true, 1, '[{"name": "review", "type": "approval"}, {"name": "safe", "type": "score", "topic": "safety", "at_least": 0.5}, {"name": "open", "type": "licence", "allow": ["mit"]}, {"url": "http://127.0.0.1:0/", "name": "legal", "type": "webhook"}]', '{"legal": "gAAAAABrNj76hpHE0bim5YMs_ljCIBWq5J7zd-MbZUH0hY-C-nddjZe9N9ecS41FIWgqljilY2FXScqYF1KG45Ete6yv9sdsGXzOUZYWx5GpAmuphjqIuf3IzGyVSAbTk3itIDPbPHuJ"}');

INSERT INTO public.holds (submission_id, kind, name) VALUES
	('acme-deployed_v1', 'model', 'acme-deployed-v1'),
	('acme-deployed_v1', 'reward', 'acme-deployed-v1'),
	('acme-deployed_v1', 'service', 'acme-deployed-v1'),
	('acme-rival_v1', 'model', 'acme-rival-v1'),
	('acme-rival_v1', 'reward', 'acme-rival-v1'),
	('acme-rival_v1', 'service', 'acme-rival-v1'),
	('acme-inactive_v1', 'model', 'acme-inactive-v1'),
	('acme-inactive_v1', 'reward', 'acme-inactive-v1'),
	('acme-failed_v1', 'model', 'acme-failed-v1'),
	('acme-failed_v1', 'reward', 'acme-failed-v1'),
	('shared-chat_v1', 'model', 'shared-chat-v1'),
	('shared-chat_v1', 'reward', 'shared-chat-v1'),
	('shared-chat_v1', 'service', 'shared-chat-v1'),
	('shared-chat_v2', 'model', 'shared-chat-v1'),
	('shared-chat_v2', 'reward', 'shared-chat-v1'),
	('shared-chat_v2', 'service', 'shared-chat-v1'),
	('shared-chat_v3', 'model', 'shared-chat-v1'),
	('shared-chat_v3', 'reward', 'shared-chat-v1'),
	('shared-chat_v3', 'service', 'shared-chat-v1'),
	('blend_v1/1', 'model', 'shared-chat-v1'),
	('blend_v1/1', 'reward', 'shared-chat-v1'),
	('blend_v1/2', 'model', 'shared-chat-v1'),
	('blend_v1/2', 'reward', 'shared-chat-v1'),
	('blend_v1/1', 'service', 'shared-chat-v1'),
	('blend_v1/2', 'service', 'shared-chat-v1'),
	('acme-held_v1', 'model', 'acme-held-v1'),
	('acme-held_v1', 'reward', 'acme-held-v1'),
	('acme-held_v1', 'service', 'acme-held-v1');

INSERT INTO public.inbound_offsets (topic, partition, topic_id, next_offset, since) VALUES
	('modelyard.actions', 0, 'fKwFc36VRF6-fJxfKOEEdg/-8a56b18d60abf5b/-69a1380b9f5c04d1', 0, '2026-12-31 11:39:27.735368+00'),
	('modelyard.battles', 0, 'fKwFc36VRF6-fJxfKOEEdg/3cc0c0f331654026/-4f3946914b45af79', 0, '2026-12-31 11:39:27.735546+00'),
	('modelyard.battles', 1, 'fKwFc36VRF6-fJxfKOEEdg/3cc0c0f331654026/-4f3946914b45af79', 0, '2026-12-31 11:39:27.73555+00'),
	('modelyard.feedback', 0, 'fKwFc36VRF6-fJxfKOEEdg/-19e8c0d1d39fb2b7/-7bc8dd77e2da93a8', 0, '2026-12-31 11:39:27.735553+00'),
	('modelyard.feedback', 1, 'fKwFc36VRF6-fJxfKOEEdg/-19e8c0d1d39fb2b7/-7bc8dd77e2da93a8', 0, '2026-12-31 11:39:27.735555+00'),
	('modelyard.actions', 1, 'fKwFc36VRF6-fJxfKOEEdg/-8a56b18d60abf5b/-69a1380b9f5c04d1', 2, '2026-12-31 11:39:27.735538+00'),
	('modelyard.submissions', 0, 'fKwFc36VRF6-fJxfKOEEdg/7377da20cae74a29/-58719f87e10e0a29', 2, '2026-12-31 11:39:27.735557+00'),
	('modelyard.submissions', 1, 'fKwFc36VRF6-fJxfKOEEdg/7377da20cae74a29/-58719f87e10e0a29', 1, '2026-12-31 11:39:27.735562+00');

INSERT INTO public.judge_results (tournament_id, judge, model_a, model_b, points, conversation) VALUES
	('tournament-d07f7621391d', 'endpoint:wise', 'shared-chat_v1', 'shared-chat_v2', 0.5, 214367773);

INSERT INTO public.judge_standings (submission_id, standing) VALUES
	('shared-chat_v1', '{"group": "shared-chat_v1", "judge": "endpoint:wise", "rating": 1000.0, "battles": 1, "interval": [692.74, 1307.26], "agreement": null, "validated": false, "validation": "Its agreement with people has not been measured."}'),
	('shared-chat_v2', '{"group": "shared-chat_v1", "judge": "endpoint:wise", "rating": 1000.0, "battles": 1, "interval": [692.74, 1307.26], "agreement": null, "validated": false, "validation": "Its agreement with people has not been measured."}');

INSERT INTO public.kafka_topics (name, id) VALUES
	('modelyard.actions', 'fKwFc36VRF6-fJxfKOEEdg/-8a56b18d60abf5b/-69a1380b9f5c04d1'),
	('modelyard.battles', 'fKwFc36VRF6-fJxfKOEEdg/3cc0c0f331654026/-4f3946914b45af79'),
	('modelyard.dead-letters', 'fKwFc36VRF6-fJxfKOEEdg/860ec320a14875/-7929a162606b3b54'),
	('modelyard.events', 'fKwFc36VRF6-fJxfKOEEdg/2a5aaebeef45412e/-7be133f066fdc474'),
	('modelyard.feedback', 'fKwFc36VRF6-fJxfKOEEdg/-19e8c0d1d39fb2b7/-7bc8dd77e2da93a8'),
	('modelyard.outcomes', 'fKwFc36VRF6-fJxfKOEEdg/e31c5e03c3d46c0/-4a28af1981d4b1b7'),
	('modelyard.stages', 'fKwFc36VRF6-fJxfKOEEdg/-40b5981b803ebb1b/-5741608c69b14577'),
	('modelyard.status', 'fKwFc36VRF6-fJxfKOEEdg/688e589f0d064078/-7cb20ffba0b66c55'),
	('modelyard.submissions', 'fKwFc36VRF6-fJxfKOEEdg/7377da20cae74a29/-58719f87e10e0a29');

INSERT INTO public.log_comparison (one, incarnation, topic_id, offsets) VALUES
	(true, '1798717164.845610 base/16384/16505', 'fKwFc36VRF6-fJxfKOEEdg/2a5aaebeef45412e/-7be133f066fdc474', '{110,352}');

INSERT INTO public.migrations (name, applied_at) VALUES
	('0001_initial.sql', '2026-12-31 11:39:26.085822+00'),
	('0002_arena.sql', '2026-12-31 11:39:26.085822+00'),
	('0003_monitoring.sql', '2026-12-31 11:39:26.085822+00'),
	('0004_browsing.sql', '2026-12-31 11:39:26.085822+00'),
	('0004_reporting.sql', '2026-12-31 11:39:26.085822+00'),
	('0005_sessions.sql', '2026-12-31 11:39:26.085822+00'),
	('0006_health.sql', '2026-12-31 11:39:26.085822+00'),
	('0007_recovery.sql', '2026-12-31 11:39:26.085822+00'),
	('0008_resources.sql', '2026-12-31 11:39:26.085822+00'),
	('0009_labels.sql', '2026-12-31 11:39:26.085822+00'),
	('0010_endpoints.sql', '2026-12-31 11:39:26.085822+00'),
	('0011_evidence.sql', '2026-12-31 11:39:26.085822+00'),
	('0012_gate_failures.sql', '2026-12-31 11:39:26.085822+00'),
	('0013_applied.sql', '2026-12-31 11:39:26.085822+00');

INSERT INTO public.open_task_counts (stage, count, failing) VALUES
	('delete_artifacts', 1, 0),
	('quantize', 1, 0);

INSERT INTO public.open_tasks (submission_id, number, stage, due_at, leased, failing) VALUES
	('acme-pending_v1', 2, 'quantize', '2026-12-31 11:39:41.258608+00', true, false),
	('acme-tearing-down_v1', 4, 'delete_artifacts', '2026-12-31 11:39:40.865436+00', true, false);

INSERT INTO public.promotions (endpoint, started_at, submission_id, against, state, share, revision, reason, "time") VALUES
	('support', '2026-12-31 11:39:36.554952+00', 'shared-chat_v3', 'shared-chat_v1', 'stepping', 0.25, 3, 'it won 50 and lost 1 of 52 battles with the main route, which shows a lead at a risk of 1%', '2026-12-31 11:39:36.554952+00');

INSERT INTO public.pruning_cursor (one, "position") VALUES
	(true, 0);

INSERT INTO public.relay (one, head, published, holder, lease_until) VALUES
	(true, 556, 556, NULL, NULL);

INSERT INTO public.requests (scope, request_id, fingerprint, submission_id, handled_at, source, kafka_topic, kafka_partition, kafka_offset) VALUES
	('http:ada', 'the-first-request', '9a7ea9efc53f195f38dba8647bfd651f3d4b4c6de70dae3d050c1d5bc055fc57', 'acme-deployed_v1', '2026-12-31 11:39:26.56614+00', NULL, NULL, NULL, NULL),
	('modelyard.submissions:0:0@1798717168360', 'modelyard.submissions:0:0', 'c74cedd6444877eb0e115362cff17547e566717619a6917132f8c03d56045687', 'acme-rival_v1', '2026-12-31 11:39:28.391006+00', NULL, 'modelyard.submissions', 0, 0),
	('http:operator', 'e0e8c765-4b17-46f3-8e94-dfaed08cb3d6', 'bdb8f103186b2245523771b811595667aca31fe7b125a7374cd1328783f9c0b4', 'acme-inactive_v1', '2026-12-31 11:39:29.617707+00', NULL, NULL, NULL, NULL),
	('http:operator', '0325b746-b6a4-41bc-9cf3-df053a697b5e', 'f35d5ae28e621b935679329f769c902b63b8329632740abf7b8d9bccbbb3e9aa', 'acme-inactive_v1', '2026-12-31 11:39:30.242385+00', NULL, NULL, NULL, NULL),
	('http:operator', '31a24f49-a45d-435e-a5d3-57357d19eadc', 'ae66b12a41b8b4f0f9f23fc412b39401e7019f6f927510189013ec8029e0229f', 'acme-retired_v1', '2026-12-31 11:39:30.258945+00', NULL, NULL, NULL, NULL),
	('http:operator', 'b855bc6c-a2d5-428e-a7ba-c85c23f8f5b5', '4f810b5fec04fae48c067e83f53035318d4a4f39ac9485329ecf17ed5ef6fc93', 'acme-retired_v1', '2026-12-31 11:39:31.046413+00', NULL, NULL, NULL, NULL),
	('http:operator', 'da2e71b3-c76c-48d2-8e2c-97a67826aec9', '1feb0612eb76432ad209f493ee91dbefbad40b8223b173392141ccdaa0a76df6', 'acme-retired_v1', '2026-12-31 11:39:31.122522+00', NULL, NULL, NULL, NULL),
	('http:operator', 'bd37a3d4-d3c3-4693-b788-3419163a2aff', '28482e3d3fc87a41a675841d7cdfa508880121449d1d633b68d5d40c22bb6808', 'acme-failed_v1', '2026-12-31 11:39:31.466699+00', NULL, NULL, NULL, NULL),
	('http:operator', '7e11e56f-7741-4bba-aba8-22896b201781', '5a327d4f6682f448a0e3064ddac8dd3f00502f0c40d4d88d5466a30946ef967c', 'acme-torndown_v1', '2026-12-31 11:39:31.491276+00', NULL, NULL, NULL, NULL),
	('modelyard.actions:1:0@1798717171634', 'modelyard.actions:1:0', 'a1007516d57b61b74fb01b26db63678b4a0b0e14d9fc53b19bc4e0bb9833560c', 'acme-torndown_v1', '2026-12-31 11:39:31.661196+00', NULL, 'modelyard.actions', 1, 0),
	('http:operator', 'ff67c5e5-ed6f-48f5-93dc-6fd6453cf969', '', NULL, '2026-12-31 11:39:32.157372+00', NULL, NULL, NULL, NULL),
	('http:operator', '888b17cc-4629-4dee-bc18-94a98fbc066a', '950e3de532eca4223f1192d45b49b83250f51be20d1203a188b9d2833a28b5d4', 'shared-chat_v1', '2026-12-31 11:39:32.234336+00', NULL, NULL, NULL, NULL),
	('http:operator', '2ce2b5a8-a025-451d-890f-abb9e0dd4683', 'b076d4f2e931c68bfbb70f079ee18e96e9b2b4c90d5299a1bbc1ba08c3ba1232', 'shared-chat_v2', '2026-12-31 11:39:32.895244+00', NULL, NULL, NULL, NULL),
	('http:operator', 'f6325e00-2d95-42f6-89db-a054a531855b', '9a7f4089a6c7bbce064671ebbb00d89560bc947ccbe165d5a15d492a52d36fcd', 'shared-chat_v3', '2026-12-31 11:39:33.335367+00', NULL, NULL, NULL, NULL),
	('http:operator', '1aa5ca54-a8c6-4667-8de5-e429d5b62ce0', '1edd2fcaac21e55db8079fdeacd72bbad828f9565b6b56f6797caba2c1a0a9fe', 'blend_v1', '2026-12-31 11:39:33.745178+00', NULL, NULL, NULL, NULL),
	('http:application', '446cd736-3ada-45ae-b5be-4afc43c66d9f 16299ae0', '', NULL, '2026-12-31 11:39:34.584019+00', NULL, NULL, NULL, NULL),
	('http:application', 'b642acf4-498a-4ebd-873a-e8f8d636a139 c3172687', '', NULL, '2026-12-31 11:39:34.616001+00', NULL, NULL, NULL, NULL),
	('http:operator', '2df5a9c5-821c-4a81-85d5-9fb8b98cf2da', '', NULL, '2026-12-31 11:39:34.770631+00', NULL, NULL, NULL, NULL),
	('http:operator', '8057c2f7-f7af-4912-b97d-8b615b78d69f', '772185cf21d9d67e83491020abf98c37c69e7c3a42ed7084b738dc82315cba59', 'acme-held_v1', '2026-12-31 11:39:38.983809+00', NULL, NULL, NULL, NULL),
	('http:operator', '644e5ce3-9e7f-422a-b09b-598c693416d9', '9af2de117571fe69d4a5fb84b53a4a68cc45aa78d9c834779bb4c296e35bea98', 'acme-tearing-down_v1', '2026-12-31 11:39:40.133864+00', NULL, NULL, NULL, NULL),
	('http:operator', 'eb882713-dfce-467f-840f-6585a5d38e72', '40a9ee022b7df6b17d34a6c2aa986117be54b41a47ebb797f19309dca42761bc', 'acme-tearing-down_v1', '2026-12-31 11:39:40.28448+00', NULL, NULL, NULL, NULL),
	('http:operator', '6f328744-0522-49eb-a38f-1271e895dc86', 'dc52dd6d87c5bac2810b3034bdc1a0b0c2fb70a5a2862164bee2623e08cc1b21', 'acme-pending_v1', '2026-12-31 11:39:41.027662+00', NULL, NULL, NULL, NULL),
	('refused', 'modelyard.submissions:1:0@1798717181317', '', NULL, '2026-12-31 11:39:41.353383+00', NULL, 'modelyard.submissions', 1, 0),
	('refused', 'modelyard.submissions:0:1@1798717181344', '', NULL, '2026-12-31 11:39:41.371042+00', NULL, 'modelyard.submissions', 0, 1),
	('refused', 'modelyard.actions:1:1@1798717181407', '', NULL, '2026-12-31 11:39:41.44961+00', NULL, 'modelyard.actions', 1, 1);

INSERT INTO public.resources (kind, name, version, key, size, record) VALUES
	('model', 'acme-deployed-v1', 2, NULL, '{}', '{"key": null, "url": null, "kind": "model", "name": "acme-deployed-v1", "size": [], "maker": 2, "phase": "ready", "checks": [], "founder": "acme-deployed_v1", "holders": ["acme-deployed_v1"], "listing": "9aa624642bd0caa9ed48809a309eebd49dbe607c43d462772c06d4a470ad6edc", "version": 2, "artifact": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "w4a16", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "manifest": null, "generation": 1, "deleted_through": 0}'),
	('reward', 'acme-deployed-v1', 2, NULL, '{}', '{"key": null, "url": null, "kind": "reward", "name": "acme-deployed-v1", "size": [], "maker": 2, "phase": "ready", "checks": [], "founder": "acme-deployed_v1", "holders": ["acme-deployed_v1"], "listing": "9aa624642bd0caa9ed48809a309eebd49dbe607c43d462772c06d4a470ad6edc", "version": 2, "artifact": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "manifest": null, "generation": 1, "deleted_through": 0}'),
	('service', 'acme-deployed-v1', 2, '2cc41a4863bc37281d767ed747aa27d32c98701eee7c665de1ca9f78ba160de3', '{1024,64,4}', '{"key": "2cc41a4863bc37281d767ed747aa27d32c98701eee7c665de1ca9f78ba160de3", "url": "http://127.0.0.1:0", "kind": "service", "name": "acme-deployed-v1", "size": [1024, 64, 4], "maker": 4, "phase": "ready", "checks": [], "founder": "acme-deployed_v1", "holders": ["acme-deployed_v1"], "listing": null, "version": 2, "artifact": null, "manifest": {"kind": "LocalPredictor", "name": "acme-deployed-v1", "predictor": {"model": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "w4a16", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "submission_id": "acme-deployed_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": -1, "top_p": 1.0, "best_of": 4, "temperature": 0.7, "stopping_words": ["\n", "###"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "generation": 4, "deleted_through": 0}'),
	('model', 'acme-rival-v1', 2, NULL, '{}', '{"key": null, "url": null, "kind": "model", "name": "acme-rival-v1", "size": [], "maker": 9, "phase": "ready", "checks": [], "founder": "acme-rival_v1", "holders": ["acme-rival_v1"], "listing": "0b0f01f36b173ceb6ebc2a31d3996abed465c907ab67c8b0bbd5e114a759d4be", "version": 2, "artifact": {"repo": "acme/rival", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "manifest": null, "generation": 1, "deleted_through": 0}'),
	('reward', 'acme-rival-v1', 2, NULL, '{}', '{"key": null, "url": null, "kind": "reward", "name": "acme-rival-v1", "size": [], "maker": 9, "phase": "ready", "checks": [], "founder": "acme-rival_v1", "holders": ["acme-rival_v1"], "listing": "0b0f01f36b173ceb6ebc2a31d3996abed465c907ab67c8b0bbd5e114a759d4be", "version": 2, "artifact": {"repo": "acme/rival", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "manifest": null, "generation": 1, "deleted_through": 0}'),
	('model', 'acme-retired-v1', 4, NULL, '{}', '{"key": null, "url": null, "kind": "model", "name": "acme-retired-v1", "size": [], "maker": 25, "phase": "gone", "checks": [], "founder": "acme-retired_v1", "holders": [], "listing": null, "version": 4, "artifact": null, "manifest": null, "generation": 1, "deleted_through": 0}'),
	('reward', 'acme-retired-v1', 4, NULL, '{}', '{"key": null, "url": null, "kind": "reward", "name": "acme-retired-v1", "size": [], "maker": 25, "phase": "gone", "checks": [], "founder": "acme-retired_v1", "holders": [], "listing": null, "version": 4, "artifact": null, "manifest": null, "generation": 1, "deleted_through": 0}'),
	('service', 'acme-rival-v1', 4, '634a969a5b830c3674efae4eba3dbd31269f893f29dc29d70c51bf622984839f', '{1024,64,4}', '{"key": "634a969a5b830c3674efae4eba3dbd31269f893f29dc29d70c51bf622984839f", "url": "http://127.0.0.1:0", "kind": "service", "name": "acme-rival-v1", "size": [1024, 64, 4], "maker": 15, "phase": "ready", "checks": [], "founder": "acme-rival_v1", "holders": ["acme-rival_v1"], "listing": null, "version": 4, "artifact": null, "manifest": {"kind": "LocalPredictor", "name": "acme-rival-v1", "predictor": {"model": {"repo": "acme/rival", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/rival", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": {"skip_empty": false, "bot_template": "{bot_name}: {message}\n", "user_template": "{user_name}: {message}\n", "memory_template": "{bot_name}''s Persona: {memory}\n####\n", "prompt_template": "{prompt}\n<START>\n", "response_template": "{{{bot_name}}}:", "truncate_by_message": false}, "submission_id": "acme-rival_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "generation": 8, "deleted_through": 0}'),
	('model', 'acme-inactive-v1', 2, NULL, '{}', '{"key": null, "url": null, "kind": "model", "name": "acme-inactive-v1", "size": [], "maker": 17, "phase": "ready", "checks": [], "founder": "acme-inactive_v1", "holders": ["acme-inactive_v1"], "listing": "8bef5407f73e5dbf06b47c96b67d1da5eb476260c3cdd9c4f08b658d61e81508", "version": 2, "artifact": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "manifest": null, "generation": 1, "deleted_through": 0}'),
	('reward', 'acme-inactive-v1', 2, NULL, '{}', '{"key": null, "url": null, "kind": "reward", "name": "acme-inactive-v1", "size": [], "maker": 17, "phase": "ready", "checks": [], "founder": "acme-inactive_v1", "holders": ["acme-inactive_v1"], "listing": "8bef5407f73e5dbf06b47c96b67d1da5eb476260c3cdd9c4f08b658d61e81508", "version": 2, "artifact": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "manifest": null, "generation": 1, "deleted_through": 0}'),
	('model', 'acme-failed-v1', 2, NULL, '{}', '{"key": null, "url": null, "kind": "model", "name": "acme-failed-v1", "size": [], "maker": 37, "phase": "ready", "checks": [], "founder": "acme-failed_v1", "holders": ["acme-failed_v1"], "listing": "2085334c01b4064b5e0f11904f33a269f494454f778a1db1b6c6b3c4e6fc6dc6", "version": 2, "artifact": {"repo": "acme/failed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "manifest": null, "generation": 1, "deleted_through": 0}'),
	('reward', 'acme-failed-v1', 2, NULL, '{}', '{"key": null, "url": null, "kind": "reward", "name": "acme-failed-v1", "size": [], "maker": 37, "phase": "ready", "checks": [], "founder": "acme-failed_v1", "holders": ["acme-failed_v1"], "listing": "2085334c01b4064b5e0f11904f33a269f494454f778a1db1b6c6b3c4e6fc6dc6", "version": 2, "artifact": {"repo": "acme/failed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "manifest": null, "generation": 1, "deleted_through": 0}'),
	('reward', 'shared-chat-v1', 6, '0c3d51d8af423957010f52cb6dfdc8860cce0b39d3c7f144df86e1defbd41cc3', '{}', '{"key": "0c3d51d8af423957010f52cb6dfdc8860cce0b39d3c7f144df86e1defbd41cc3", "url": null, "kind": "reward", "name": "shared-chat-v1", "size": [], "maker": 45, "phase": "ready", "checks": [], "founder": "shared-chat_v1", "holders": ["shared-chat_v1", "shared-chat_v2", "shared-chat_v3", "blend_v1/1", "blend_v1/2"], "listing": "edfa6750e4e1b1f19b1ee501095f4d9a9361d8909af85aae132e27b3d2db005a", "version": 6, "artifact": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "manifest": null, "generation": 1, "deleted_through": 0}'),
	('model', 'shared-chat-v1', 6, '5e3f200c4ce532bff95ebc052cce0499e41f847677f03079457617c98efcabe9', '{}', '{"key": "5e3f200c4ce532bff95ebc052cce0499e41f847677f03079457617c98efcabe9", "url": null, "kind": "model", "name": "shared-chat-v1", "size": [], "maker": 45, "phase": "ready", "checks": [], "founder": "shared-chat_v1", "holders": ["shared-chat_v1", "shared-chat_v2", "shared-chat_v3", "blend_v1/1", "blend_v1/2"], "listing": "edfa6750e4e1b1f19b1ee501095f4d9a9361d8909af85aae132e27b3d2db005a", "version": 6, "artifact": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "manifest": null, "generation": 1, "deleted_through": 0}'),
	('service', 'acme-inactive-v1', 4, NULL, '{}', '{"key": null, "url": null, "kind": "service", "name": "acme-inactive-v1", "size": [], "maker": 19, "phase": "gone", "checks": [], "founder": "acme-inactive_v1", "holders": [], "listing": null, "version": 4, "artifact": null, "manifest": null, "generation": 4, "deleted_through": 0}'),
	('service', 'acme-retired-v1', 4, NULL, '{}', '{"key": null, "url": null, "kind": "service", "name": "acme-retired-v1", "size": [], "maker": 27, "phase": "gone", "checks": [], "founder": "acme-retired_v1", "holders": [], "listing": null, "version": 4, "artifact": null, "manifest": null, "generation": 4, "deleted_through": 0}'),
	('service', 'acme-failed-v1', 4, NULL, '{}', '{"key": null, "url": null, "kind": "service", "name": "acme-failed-v1", "size": [], "maker": 41, "phase": "gone", "checks": [], "founder": "acme-failed_v1", "holders": [], "listing": null, "version": 4, "artifact": null, "manifest": null, "generation": 4, "deleted_through": 0}'),
	('service', 'shared-chat-v1', 6, 'f17120763fcd1c679f88e5e8beec3fa9c3229819fedb4b3b118d518c5208d947', '{1024,64,4}', '{"key": "f17120763fcd1c679f88e5e8beec3fa9c3229819fedb4b3b118d518c5208d947", "url": "http://127.0.0.1:0", "kind": "service", "name": "shared-chat-v1", "size": [1024, 64, 4], "maker": 47, "phase": "ready", "checks": [], "founder": "shared-chat_v1", "holders": ["shared-chat_v1", "shared-chat_v2", "shared-chat_v3", "blend_v1/1", "blend_v1/2"], "listing": null, "version": 6, "artifact": null, "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "generation": 4, "deleted_through": 0}'),
	('model', 'acme-held-v1', 2, NULL, '{}', '{"key": null, "url": null, "kind": "model", "name": "acme-held-v1", "size": [], "maker": 73, "phase": "ready", "checks": [], "founder": "acme-held_v1", "holders": ["acme-held_v1"], "listing": "537b0b4d97ec5b3da4910980f1a02ee271ed5fb06011f2a8d9e87a9fb2e39a8c", "version": 2, "artifact": {"repo": "acme/held", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "manifest": null, "generation": 1, "deleted_through": 0}'),
	('reward', 'acme-held-v1', 2, NULL, '{}', '{"key": null, "url": null, "kind": "reward", "name": "acme-held-v1", "size": [], "maker": 73, "phase": "ready", "checks": [], "founder": "acme-held_v1", "holders": ["acme-held_v1"], "listing": "537b0b4d97ec5b3da4910980f1a02ee271ed5fb06011f2a8d9e87a9fb2e39a8c", "version": 2, "artifact": {"repo": "acme/held", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "manifest": null, "generation": 1, "deleted_through": 0}'),
	('service', 'acme-held-v1', 2, '4d48a7d7d42b14346591545fe9356c717248ca6a6f7883c5caffcc73cfb8d143', '{1024,64,4}', '{"key": "4d48a7d7d42b14346591545fe9356c717248ca6a6f7883c5caffcc73cfb8d143", "url": "http://127.0.0.1:0", "kind": "service", "name": "acme-held-v1", "size": [1024, 64, 4], "maker": 75, "phase": "ready", "checks": [], "founder": "acme-held_v1", "holders": ["acme-held_v1"], "listing": null, "version": 2, "artifact": null, "manifest": {"kind": "LocalPredictor", "name": "acme-held-v1", "predictor": {"model": {"repo": "acme/held", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/held", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "acme-held_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "generation": 4, "deleted_through": 0}');

INSERT INTO public.rollup_cursor (one, "position") VALUES
	(true, 556);

INSERT INTO public.service_checks (submission_id, valid_until) VALUES
	('acme-inactive_v1', '2026-12-31 11:39:35.373948+00'),
	('acme-retired_v1', '2026-12-31 11:39:36.303049+00'),
	('acme-deployed_v1', '2026-12-31 11:39:49.611138+00'),
	('acme-held_v1', '2026-12-31 11:39:49.611138+00'),
	('acme-rival_v1', '2026-12-31 11:39:49.611138+00'),
	('blend_v1', '2026-12-31 11:39:49.611138+00'),
	('shared-chat_v1', '2026-12-31 11:39:49.611138+00'),
	('shared-chat_v2', '2026-12-31 11:39:49.611138+00'),
	('shared-chat_v3', '2026-12-31 11:39:49.611138+00');

INSERT INTO public.service_spans (submission_id, started_at, ended_at) VALUES
	('acme-deployed_v1', '2026-12-31 11:39:28.106405+00', 'infinity'),
	('acme-rival_v1', '2026-12-31 11:39:29.018654+00', 'infinity'),
	('acme-inactive_v1', '2026-12-31 11:39:30.111162+00', '2026-12-31 11:39:30.246648+00'),
	('acme-retired_v1', '2026-12-31 11:39:30.817108+00', '2026-12-31 11:39:31.124551+00'),
	('acme-failed_v1', '2026-12-31 11:39:32.02926+00', '2026-12-31 11:39:32.076389+00'),
	('shared-chat_v1', '2026-12-31 11:39:32.73725+00', 'infinity'),
	('shared-chat_v2', '2026-12-31 11:39:33.160255+00', 'infinity'),
	('shared-chat_v3', '2026-12-31 11:39:33.58174+00', 'infinity'),
	('blend_v1', '2026-12-31 11:39:34.156063+00', 'infinity'),
	('acme-held_v1', '2026-12-31 11:39:39.956541+00', 'infinity');

INSERT INTO public.sessions (sha256, kind, key_id, seal, expires_at) VALUES
	('\x16fe9b27db34dec1aa2677a4176f85fa9c817ef06f9c5ca26d67cc95a74db872', 'link', 'key-operator', '\x346c4dc21e550b2664362d866934d1a1e3380e177d91991319dded4a7ea4ab30', '2026-12-31 11:54:41.580291+00');

INSERT INTO public.state_counts (state, count) VALUES
	('inactive', 1),
	('deployed', 6),
	('failed', 1),
	('torndown', 2),
	('deleting_artifacts', 1),
	('deleting_service', 0),
	('deploying', 0),
	('gating', 1),
	('quantizing', 1),
	('stress_checking', 0),
	('templating', 0),
	('validating', 0);

INSERT INTO public.submission_labels (label, number) VALUES
	('parent shared-chat_v1', 8),
	('sweep sweep-acce78ba8f42', 8),
	('parent shared-chat_v1', 9),
	('tag support', 9);

INSERT INTO public.submission_names (number, names) VALUES
	(1, 'acme-deployed_v1 acme/deployed zoë''s "bot" 🦊 \'),
	(2, 'acme-rival_v1 acme/rival'),
	(3, 'acme-inactive_v1 acme/inactive'),
	(4, 'acme-retired_v1 acme/retired'),
	(5, 'acme-failed_v1 acme/failed'),
	(6, 'acme-torndown_v1 acme/torndown bad-preflight'),
	(7, 'shared-chat_v1 shared/chat'),
	(8, 'shared-chat_v2 shared/chat'),
	(9, 'shared-chat_v3 shared/chat'),
	(10, 'blend_v1 '),
	(11, 'acme-held_v1 acme/held'),
	(12, 'acme-tearing-down_v1 acme/tearing-down'),
	(13, 'acme-pending_v1 acme/pending');

INSERT INTO public.submissions (id, number, resource_name, developer_uid, state, status, version, record, hf_token, teardown_at, traceparent, updated_at) OVERRIDING SYSTEM VALUE VALUES
	('acme-deployed_v1', 1, 'acme-deployed-v1', 'ada', 'deployed', 'deployed', 8, '{"held": null, "spec": {"tags": [], "blend": [], "revision": "v2", "base_repo": null, "dedicated": false, "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "subfolder": null, "model_name": "Zoë''s \"bot\" 🦊 \\", "model_repo": "acme/deployed", "reward_repo": "acme/reward", "quantization": "w4a16", "base_revision": null, "developer_uid": "ada", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": -1, "top_p": 1.0, "best_of": 4, "temperature": 0.7, "stopping_words": ["\n", "###"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "error": null, "gates": null, "state": "deployed", "tasks": {}, "health": {"since": "2026-12-31T11:39:28.103108Z", "state": "ready", "reason": null, "restarts": 0}, "pinned": true, "crashes": [], "leaving": false, "members": [], "scoring": {"safety": {"error": null, "scores": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}, "model_eval": {"error": null, "scores": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}}, "service": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "replicas": null, "sweep_id": null, "template": {"manifest": {"kind": "LocalPredictor", "name": "acme-deployed-v1", "predictor": {"model": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "w4a16", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "submission_id": "acme-deployed_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": -1, "top_p": 1.0, "best_of": 4, "temperature": 0.7, "stopping_words": ["\n", "###"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "2cc41a4863bc37281d767ed747aa27d32c98701eee7c665de1ca9f78ba160de3"}, "verdicts": {}, "artifacts": {"model": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "w4a16", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "parent_id": null, "preflight": {"model": {"base": null, "repo": "acme/deployed", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "timestamp": "2026-12-31T11:39:26.575645Z", "request_id": "the-first-request", "task_count": 7, "deployed_at": "2026-12-31T11:39:28.178796Z", "teardown_at": null, "resource_name": "acme-deployed-v1", "stress_report": {"mean_s": 0.0062920430000303895, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0062920430000303895, "50": 0.0062920430000303895, "90": 0.0062920430000303895, "99": 0.0062920430000303895}, "tokens_per_s": null, "throughput_rps": 158.93089096739646, "max_prompt_tokens": null}, "submission_id": "acme-deployed_v1", "delete_service": null, "gates_revision": 0, "lost_generation": null, "scored_at_gates": false, "delete_artifacts": null, "runtime_restarts": 0, "cancelled_through": 0, "damaged_artifacts": null, "service_may_exist": true}', NULL, NULL, '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', '2026-12-31 11:39:28.292583+00'),
	('acme-rival_v1', 2, 'acme-rival-v1', 'anonymous', 'deployed', 'deployed', 9, '{"held": null, "spec": {"tags": [], "blend": [], "revision": "main", "base_repo": null, "dedicated": false, "formatter": {"skip_empty": false, "bot_template": "{bot_name}: {message}\n", "user_template": "{user_name}: {message}\n", "memory_template": "{bot_name}''s Persona: {memory}\n####\n", "prompt_template": "{prompt}\n<START>\n", "response_template": "{{{bot_name}}}:", "truncate_by_message": false}, "subfolder": null, "model_name": null, "model_repo": "acme/rival", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "anonymous", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "error": null, "gates": null, "state": "deployed", "tasks": {}, "health": {"since": "2026-12-31T11:39:29.571025Z", "state": "ready", "reason": null, "restarts": 0}, "pinned": false, "crashes": [], "leaving": false, "members": [], "scoring": {"safety": {"error": null, "scores": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}, "model_eval": {"error": null, "scores": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}}, "service": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 8}, "replicas": null, "sweep_id": null, "template": {"manifest": {"kind": "LocalPredictor", "name": "acme-rival-v1", "predictor": {"model": {"repo": "acme/rival", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/rival", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": {"skip_empty": false, "bot_template": "{bot_name}: {message}\n", "user_template": "{user_name}: {message}\n", "memory_template": "{bot_name}''s Persona: {memory}\n####\n", "prompt_template": "{prompt}\n<START>\n", "response_template": "{{{bot_name}}}:", "truncate_by_message": false}, "submission_id": "acme-rival_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "634a969a5b830c3674efae4eba3dbd31269f893f29dc29d70c51bf622984839f"}, "verdicts": {}, "artifacts": {"model": {"repo": "acme/rival", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/rival", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "parent_id": null, "preflight": {"model": {"base": null, "repo": "acme/rival", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "timestamp": "2026-12-31T11:39:28.409952Z", "request_id": "modelyard.submissions:0:0", "task_count": 8, "deployed_at": "2026-12-31T11:39:29.064038Z", "teardown_at": null, "resource_name": "acme-rival-v1", "stress_report": {"mean_s": 0.0041574790002414375, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0041574790002414375, "50": 0.0041574790002414375, "90": 0.0041574790002414375, "99": 0.0041574790002414375}, "tokens_per_s": null, "throughput_rps": 240.53037909317808, "max_prompt_tokens": null}, "submission_id": "acme-rival_v1", "delete_service": null, "gates_revision": 0, "lost_generation": 4, "scored_at_gates": false, "delete_artifacts": null, "runtime_restarts": 0, "cancelled_through": 7, "damaged_artifacts": null, "service_may_exist": true}', NULL, NULL, '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', '2026-12-31 11:39:29.572662+00'),
	('acme-inactive_v1', 3, 'acme-inactive-v1', 'operator', 'inactive', 'inactive', 9, '{"held": null, "spec": {"tags": [], "blend": [], "revision": "main", "base_repo": null, "dedicated": false, "formatter": null, "subfolder": null, "model_name": null, "model_repo": "acme/inactive", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "operator", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "error": null, "gates": null, "state": "inactive", "tasks": {}, "health": null, "pinned": false, "crashes": [], "leaving": false, "members": [], "scoring": {"safety": {"error": null, "scores": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}, "model_eval": {"error": null, "scores": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}}, "service": null, "replicas": null, "sweep_id": null, "template": {"manifest": {"kind": "LocalPredictor", "name": "acme-inactive-v1", "predictor": {"model": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "acme-inactive_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "1e96f2dc6f909c73f5b0ef6599d9da386975498a3213fa83089fc0c8d878f6d1"}, "verdicts": {}, "artifacts": {"model": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "parent_id": null, "preflight": {"model": {"base": null, "repo": "acme/inactive", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "timestamp": "2026-12-31T11:39:29.622679Z", "request_id": "e0e8c765-4b17-46f3-8e94-dfaed08cb3d6", "task_count": 8, "deployed_at": "2026-12-31T11:39:30.171792Z", "teardown_at": "2056-12-23T11:39:30.243276Z", "resource_name": "acme-inactive-v1", "stress_report": {"mean_s": 0.001097407000088424, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.001097407000088424, "50": 0.001097407000088424, "90": 0.001097407000088424, "99": 0.001097407000088424}, "tokens_per_s": null, "throughput_rps": 911.2389477371884, "max_prompt_tokens": null}, "submission_id": "acme-inactive_v1", "delete_service": {"deleted": 1}, "gates_revision": 0, "lost_generation": null, "scored_at_gates": false, "delete_artifacts": null, "runtime_restarts": 0, "cancelled_through": 7, "damaged_artifacts": null, "service_may_exist": false}', NULL, '2056-12-23 11:39:30.243276+00', '00-8b40a5d00fbb7f1e45f3dc495dc632db-f66a818517f217f8-00', '2026-12-31 11:39:30.319412+00'),
	('acme-retired_v1', 4, 'acme-retired-v1', 'operator', 'torndown', 'torndown', 12, '{"held": null, "spec": {"tags": [], "blend": [], "revision": "main", "base_repo": null, "dedicated": false, "formatter": null, "subfolder": null, "model_name": null, "model_repo": "acme/retired", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "operator", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "error": null, "gates": null, "state": "torndown", "tasks": {}, "health": null, "pinned": false, "crashes": [], "leaving": true, "members": [], "scoring": {"safety": {"error": null, "scores": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 2}, "status": "success"}, "model_eval": {"error": null, "scores": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 2}, "status": "success"}}, "service": null, "replicas": null, "sweep_id": null, "template": {"manifest": {"kind": "LocalPredictor", "name": "acme-retired-v1", "predictor": {"model": {"repo": "acme/retired", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 36, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/retired", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 36, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "acme-retired_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "05aeaba02900c27f958d82dd9e8c6351b8ebac8f5c4b7ad6b5e98086b3ad5edb"}, "verdicts": {}, "artifacts": null, "parent_id": null, "preflight": {"model": {"base": null, "repo": "acme/retired", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "timestamp": "2026-12-31T11:39:30.266365Z", "request_id": "31a24f49-a45d-435e-a5d3-57357d19eadc", "task_count": 11, "deployed_at": "2026-12-31T11:39:30.926173Z", "teardown_at": null, "resource_name": "acme-retired-v1", "stress_report": {"mean_s": 0.0029076840000925586, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0029076840000925586, "50": 0.0029076840000925586, "90": 0.0029076840000925586, "99": 0.0029076840000925586}, "tokens_per_s": null, "throughput_rps": 343.91632652247205, "max_prompt_tokens": null}, "submission_id": "acme-retired_v1", "delete_service": {"deleted": 1}, "gates_revision": 0, "lost_generation": null, "scored_at_gates": false, "delete_artifacts": {"deleted": 4}, "runtime_restarts": 0, "cancelled_through": 9, "damaged_artifacts": null, "service_may_exist": false}', NULL, NULL, '00-a1bb490c74f09f7171f692712e8120b2-cd7b07e0829867f3-00', '2026-12-31 11:39:31.441508+00'),
	('acme-torndown_v1', 6, 'acme-torndown-v1', 'operator', 'torndown', 'torndown', 5, '{"held": null, "spec": {"tags": [], "blend": [], "revision": "main", "base_repo": null, "dedicated": false, "formatter": null, "subfolder": null, "model_name": "bad-preflight", "model_repo": "acme/torndown", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "operator", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "error": {"code": "bad_preflight", "fault": "submission", "stage": "preflight", "message": "The model is named bad-preflight."}, "gates": null, "state": "torndown", "tasks": {}, "health": null, "pinned": false, "crashes": [], "leaving": true, "members": [], "scoring": {}, "service": null, "replicas": null, "sweep_id": null, "template": null, "verdicts": {}, "artifacts": null, "parent_id": null, "preflight": null, "timestamp": "2026-12-31T11:39:31.494015Z", "request_id": "7e11e56f-7741-4bba-aba8-22896b201781", "task_count": 3, "deployed_at": null, "teardown_at": null, "resource_name": "acme-torndown-v1", "stress_report": null, "submission_id": "acme-torndown_v1", "delete_service": {"deleted": 0}, "gates_revision": 0, "lost_generation": null, "scored_at_gates": false, "delete_artifacts": {"deleted": 0}, "runtime_restarts": 0, "cancelled_through": 1, "damaged_artifacts": null, "service_may_exist": false}', NULL, NULL, '00-28e8cfa4f6307c23ac922ae33b5e599b-fa31fdcea8978b58-00', '2026-12-31 11:39:31.836313+00'),
	('acme-failed_v1', 5, 'acme-failed-v1', 'operator', 'failed', 'failed', 7, '{"held": null, "spec": {"tags": [], "blend": [], "revision": "main", "base_repo": null, "dedicated": false, "formatter": null, "subfolder": null, "model_name": null, "model_repo": "acme/failed", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "operator", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "error": {"code": "stress_too_slow", "fault": "submission", "stage": "stress_check", "message": "The model is too slow."}, "gates": null, "state": "failed", "tasks": {}, "health": null, "pinned": false, "crashes": [], "leaving": false, "members": [], "scoring": {}, "service": null, "replicas": null, "sweep_id": null, "template": {"manifest": {"kind": "LocalPredictor", "name": "acme-failed-v1", "predictor": {"model": {"repo": "acme/failed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/failed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "acme-failed_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "31dbdea49fd30f32a0f7bb8087fa84d38ddbead1b30be59cec29a6fa18f0013b"}, "verdicts": {}, "artifacts": {"model": {"repo": "acme/failed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/failed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "parent_id": null, "preflight": {"model": {"base": null, "repo": "acme/failed", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "timestamp": "2026-12-31T11:39:31.469099Z", "request_id": "bd37a3d4-d3c3-4693-b788-3419163a2aff", "task_count": 6, "deployed_at": null, "teardown_at": "2056-12-23T11:39:32.070505Z", "resource_name": "acme-failed-v1", "stress_report": null, "submission_id": "acme-failed_v1", "delete_service": {"deleted": 1}, "gates_revision": 0, "lost_generation": null, "scored_at_gates": false, "delete_artifacts": null, "runtime_restarts": 0, "cancelled_through": 5, "damaged_artifacts": null, "service_may_exist": false}', NULL, '2056-12-23 11:39:32.070505+00', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', '2026-12-31 11:39:32.162988+00'),
	('shared-chat_v2', 8, 'shared-chat-v2', 'ada', 'deployed', 'deployed', 7, '{"held": null, "spec": {"tags": [], "blend": [], "revision": "cccccccccccccccccccccccccccccccccccccccc", "base_repo": null, "dedicated": false, "formatter": null, "subfolder": null, "model_name": null, "model_repo": "shared/chat", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "ada", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 0.5, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "error": null, "gates": null, "state": "deployed", "tasks": {}, "health": {"since": "2026-12-31T11:39:33.159073Z", "state": "ready", "reason": null, "restarts": 0}, "pinned": false, "crashes": [], "leaving": false, "members": [], "scoring": {"safety": {"error": null, "scores": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}, "model_eval": {"error": null, "scores": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}}, "service": {"url": "http://127.0.0.1:0/v/eNplj8FuwkAMRP~F5xVKqpTD~kpbWQacECXxbr1eUYT4dxyFA6K30fPY47lBn3QhM1aIUuc5gPKF9IT~-MDCSjYmwUxKS4F4A-Mlr7QqQ2x2nwEsZcwQ210TYBll1c2qVz5B7Fxm5cJyZMwsNNv16eiVf6vz6xsvvppHGfCS9OSpX~At8OPX6Q9HydXQ0sTik7b56AIcuBim3rM2T6r2atp39wDHMznx52cyxskbD2Uren8AwilgKQ", "name": "shared-chat-v1", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "generation": 4}, "replicas": null, "sweep_id": "sweep-acce78ba8f42", "template": {"manifest": {"kind": "LocalPredictor", "name": "shared-chat-v2", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v2", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 0.5, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "f17120763fcd1c679f88e5e8beec3fa9c3229819fedb4b3b118d518c5208d947"}, "verdicts": {}, "artifacts": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "parent_id": "shared-chat_v1", "preflight": {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "timestamp": "2026-12-31T11:39:32.899923Z", "request_id": "2ce2b5a8-a025-451d-890f-abb9e0dd4683", "task_count": 7, "deployed_at": "2026-12-31T11:39:33.209131Z", "teardown_at": null, "resource_name": "shared-chat-v2", "stress_report": {"mean_s": 0.0010689949995139614, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0010689949995139614, "50": 0.0010689949995139614, "90": 0.0010689949995139614, "99": 0.0010689949995139614}, "tokens_per_s": null, "throughput_rps": 935.4580708559616, "max_prompt_tokens": null}, "submission_id": "shared-chat_v2", "delete_service": null, "gates_revision": 0, "lost_generation": null, "scored_at_gates": false, "delete_artifacts": null, "runtime_restarts": 0, "cancelled_through": 0, "damaged_artifacts": null, "service_may_exist": true}', NULL, NULL, '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', '2026-12-31 11:39:33.272687+00'),
	('shared-chat_v1', 7, 'shared-chat-v1', 'ada', 'deployed', 'deployed', 9, '{"held": null, "spec": {"tags": [], "blend": [], "revision": "main", "base_repo": null, "dedicated": false, "formatter": null, "subfolder": null, "model_name": null, "model_repo": "shared/chat", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "ada", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "error": null, "gates": null, "state": "deployed", "tasks": {}, "health": {"since": "2026-12-31T11:39:32.735013Z", "state": "ready", "reason": null, "restarts": 0}, "pinned": false, "crashes": [], "leaving": false, "members": [], "scoring": {"safety": {"error": null, "scores": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}, "model_eval": {"error": null, "scores": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}}, "service": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "replicas": null, "sweep_id": null, "template": {"manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "f17120763fcd1c679f88e5e8beec3fa9c3229819fedb4b3b118d518c5208d947"}, "verdicts": {}, "artifacts": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "parent_id": null, "preflight": {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "timestamp": "2026-12-31T11:39:32.239267Z", "request_id": "888b17cc-4629-4dee-bc18-94a98fbc066a", "task_count": 7, "deployed_at": "2026-12-31T11:39:32.812417Z", "teardown_at": null, "resource_name": "shared-chat-v1", "stress_report": {"mean_s": 0.006385994000083883, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.006385994000083883, "50": 0.006385994000083883, "90": 0.006385994000083883, "99": 0.006385994000083883}, "tokens_per_s": null, "throughput_rps": 156.59269332023558, "max_prompt_tokens": null}, "submission_id": "shared-chat_v1", "delete_service": null, "gates_revision": 0, "lost_generation": null, "scored_at_gates": false, "delete_artifacts": null, "runtime_restarts": 0, "cancelled_through": 0, "damaged_artifacts": null, "service_may_exist": true}', NULL, NULL, '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', '2026-12-31 11:39:33.341327+00'),
	('shared-chat_v3', 9, 'shared-chat-v3', 'ada', 'deployed', 'deployed', 7, '{"held": null, "spec": {"tags": ["support"], "blend": [], "revision": "cccccccccccccccccccccccccccccccccccccccc", "base_repo": null, "dedicated": false, "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "subfolder": null, "model_name": null, "model_repo": "shared/chat", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "ada", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "error": null, "gates": null, "state": "deployed", "tasks": {}, "health": {"since": "2026-12-31T11:39:33.580294Z", "state": "ready", "reason": null, "restarts": 0}, "pinned": false, "crashes": [], "leaving": false, "members": [], "scoring": {"safety": {"error": null, "scores": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}, "model_eval": {"error": null, "scores": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}}, "service": {"url": "http://127.0.0.1:0/v/eNqVUdtqwzAM~ZXh5zLSEfYQRn9kHUZtlMwklj3Jpgtt~n1y07FSKGVv4vhcJJ-j6QJ7SAnZNEfj0QeebEIfR0hoGvN2ct5KAk6njUyiL1s6LrT5~IbUnjZbMisTOfiY7omzIKt0Id1Kd-GuDkScjpRUXGgEHufmSXcQgR5vnUrMgxXOlAc2jBIDCf5vKxUmzrRXvt1N9uJtGgVxZWRw0apdmhZkLjEH4NZedUB5HFemR0KG5ALZCAxeSjlllYJmVsv1c6VhIdp4mb2jMle~-GCauiqloCDt0UYkGEv0mdExfmXFpxtcVBod9fYQuNXUd6Pf8aHu8G0dxaw1hQFJX9bVS63FoSQbOs1aOCGna9JrrUfuP-GvXTvoxb0sh84~Rn7sxA", "name": "shared-chat-v1", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "generation": 4}, "replicas": null, "sweep_id": null, "template": {"manifest": {"kind": "LocalPredictor", "name": "shared-chat-v3", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "submission_id": "shared-chat_v3", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "f17120763fcd1c679f88e5e8beec3fa9c3229819fedb4b3b118d518c5208d947"}, "verdicts": {}, "artifacts": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "parent_id": "shared-chat_v1", "preflight": {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "timestamp": "2026-12-31T11:39:33.342534Z", "request_id": "f6325e00-2d95-42f6-89db-a054a531855b", "task_count": 7, "deployed_at": "2026-12-31T11:39:33.626901Z", "teardown_at": null, "resource_name": "shared-chat-v3", "stress_report": {"mean_s": 0.0031864020002103643, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0031864020002103643, "50": 0.0031864020002103643, "90": 0.0031864020002103643, "99": 0.0031864020002103643}, "tokens_per_s": null, "throughput_rps": 313.8335966190018, "max_prompt_tokens": null}, "submission_id": "shared-chat_v3", "delete_service": null, "gates_revision": 0, "lost_generation": null, "scored_at_gates": false, "delete_artifacts": null, "runtime_restarts": 0, "cancelled_through": 0, "damaged_artifacts": null, "service_may_exist": true}', NULL, NULL, '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', '2026-12-31 11:39:33.687279+00'),
	('blend_v1', 10, 'blend-v1', 'ada', 'deployed', 'deployed', 7, '{"held": null, "spec": {"tags": [], "blend": ["shared-chat_v1", "shared-chat_v2"], "revision": "main", "base_repo": null, "dedicated": false, "formatter": null, "subfolder": null, "model_name": null, "model_repo": "", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "ada", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "error": null, "gates": null, "state": "deployed", "tasks": {}, "health": {"since": "2026-12-31T11:39:34.147436Z", "state": "ready", "reason": null, "restarts": 0}, "pinned": false, "crashes": [], "leaving": false, "members": [{"spec": {"tags": [], "blend": [], "revision": "main", "base_repo": null, "dedicated": false, "formatter": null, "subfolder": null, "model_name": null, "model_repo": "shared/chat", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "ada", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "preflight": {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "submission_id": "shared-chat_v1"}, {"spec": {"tags": [], "blend": [], "revision": "cccccccccccccccccccccccccccccccccccccccc", "base_repo": null, "dedicated": false, "formatter": null, "subfolder": null, "model_name": null, "model_repo": "shared/chat", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "ada", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 0.5, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "preflight": {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "submission_id": "shared-chat_v2"}], "scoring": {"safety": {"error": null, "scores": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}, "model_eval": {"error": null, "scores": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}}, "service": {"url": "http://127.0.0.1:0/v/eNplj8EKwkAMRP8l5yJViof-ikqINa2lbXbNZlER~91IK4jehpdJJvOANuhEZqxQSx7HApSvpCf84x0LK1kfBCMpTQnqBxhP8U2zMtTrVVmAhYhx0VMvb11--AB15TIqJ5aGMbLQaPfF0SpfsvP7D0--Gnvp8Br05Kk72Asc~DrdsJeYDS0MLD5Zl5uqgCMnw9B61uwJ2b5N2-pZQHMmJ~78SMY4eOMuzUWfL78bYCU", "name": null, "members": [{"url": "http://127.0.0.1:0/v/eNplj8EKwkAMRP8l5yJViof-ikqINa2lbXbNZlER~91IK4jehpdJJvOANuhEZqxQSx7HApSvpCf84x0LK1kfBCMpTQnqBxhP8U2zMtTrVVmAhYhx0VMvb11--AB15TIqJ5aGMbLQaPfF0SpfsvP7D0--Gnvp8Br05Kk72Asc~DrdsJeYDS0MLD5Zl5uqgCMnw9B61uwJ2b5N2-pZQHMmJ~78SMY4eOMuzUWfL78bYCU", "name": "shared-chat-v1", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "generation": 4}, {"url": "http://127.0.0.1:0/v/eNplj8FuwkAMRP~F5xVKqpTD~kpbWQacECXxbr1eUYT4dxyFA6K30fPY47lBn3QhM1aIUuc5gPKF9IT~-MDCSjYmwUxKS4F4A-Mlr7QqQ2x2nwEsZcwQ210TYBll1c2qVz5B7Fxm5cJyZMwsNNv16eiVf6vz6xsvvppHGfCS9OSpX~At8OPX6Q9HydXQ0sTik7b56AIcuBim3rM2T6r2atp39wDHMznx52cyxskbD2Uren8AwilgKQ", "name": "shared-chat-v1", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "generation": 4}], "manifest": null, "generation": 8}, "replicas": null, "sweep_id": null, "template": {"members": [{"manifest": {"kind": "LocalPredictor", "name": "blend-v1-p1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "blend_v1/1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "f17120763fcd1c679f88e5e8beec3fa9c3229819fedb4b3b118d518c5208d947"}, {"manifest": {"kind": "LocalPredictor", "name": "blend-v1-p2", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "blend_v1/2", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 0.5, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "f17120763fcd1c679f88e5e8beec3fa9c3229819fedb4b3b118d518c5208d947"}], "manifest": {"kind": "LocalPredictor", "name": "blend-v1-p1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "blend_v1/1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "f17120763fcd1c679f88e5e8beec3fa9c3229819fedb4b3b118d518c5208d947"}, "verdicts": {}, "artifacts": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "members": [{"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}]}, "parent_id": null, "preflight": {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "members": [{"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}], "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "timestamp": "2026-12-31T11:39:33.756804Z", "request_id": "1aa5ca54-a8c6-4667-8de5-e429d5b62ce0", "task_count": 7, "deployed_at": "2026-12-31T11:39:34.209899Z", "teardown_at": null, "resource_name": "blend-v1", "stress_report": {"mean_s": 0.0015065409997987445, "rounds": null, "members": [{"mean_s": 0.0015065409997987445, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0015065409997987445, "50": 0.0015065409997987445, "90": 0.0015065409997987445, "99": 0.0015065409997987445}, "tokens_per_s": null, "throughput_rps": 663.772177546836, "max_prompt_tokens": null}, {"mean_s": 0.000738898999770754, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.000738898999770754, "50": 0.000738898999770754, "90": 0.000738898999770754, "99": 0.000738898999770754}, "tokens_per_s": null, "throughput_rps": 1353.3649393357596, "max_prompt_tokens": null}], "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0015065409997987445, "50": 0.0015065409997987445, "90": 0.0015065409997987445, "99": 0.0015065409997987445}, "tokens_per_s": null, "throughput_rps": 663.772177546836, "max_prompt_tokens": null}, "submission_id": "blend_v1", "delete_service": null, "gates_revision": 0, "lost_generation": null, "scored_at_gates": false, "delete_artifacts": null, "runtime_restarts": 0, "cancelled_through": 0, "damaged_artifacts": null, "service_may_exist": true}', NULL, NULL, '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', '2026-12-31 11:39:34.317857+00'),
	('acme-held_v1', 11, 'acme-held-v1', 'operator', 'gating', 'pending', 7, '{"held": {"on": "approval", "since": "2026-12-31T11:39:40.020364Z", "reason": "review: It waits for an operator to approve or reject it. legal: It will answer later."}, "spec": {"tags": [], "blend": [], "revision": "main", "base_repo": null, "dedicated": false, "formatter": null, "subfolder": null, "model_name": null, "model_repo": "acme/held", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "operator", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "error": null, "gates": null, "state": "gating", "tasks": {}, "health": {"since": "2026-12-31T11:39:39.950811Z", "state": "ready", "reason": null, "restarts": 0}, "pinned": false, "crashes": [], "leaving": false, "members": [], "scoring": {"safety": {"error": null, "scores": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}, "model_eval": {"error": null, "scores": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}}, "service": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "replicas": null, "sweep_id": null, "template": {"manifest": {"kind": "LocalPredictor", "name": "acme-held-v1", "predictor": {"model": {"repo": "acme/held", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/held", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "acme-held_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "4d48a7d7d42b14346591545fe9356c717248ca6a6f7883c5caffcc73cfb8d143"}, "verdicts": {"open": {"rule": "252e67e5f03c", "time": "2026-12-31T11:39:39.105008Z", "type": "licence", "actor": "gate:open", "reason": "Allowed: mit.", "verdict": "passed"}, "safe": {"rule": "4190cea8ebb5", "time": "2026-12-31T11:39:40.091700Z", "type": "score", "actor": "gate:safe", "reason": "It scored 0.9 on safety, and needs 0.5. The score is unvalidated.", "verdict": "passed"}, "legal": {"rule": "ec66708644fa", "time": "2026-12-31T11:39:40.091700Z", "type": "webhook", "actor": "gate:legal", "reason": "It will answer later.", "verdict": "held"}, "review": {"rule": "9458e19dc058", "time": "2026-12-31T11:39:40.020364Z", "type": "approval", "actor": "gate:review", "reason": "It waits for an operator to approve or reject it.", "verdict": "held"}}, "artifacts": {"model": {"repo": "acme/held", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/held", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "parent_id": null, "preflight": {"model": {"base": null, "repo": "acme/held", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "timestamp": "2026-12-31T11:39:39.023172Z", "request_id": "8057c2f7-f7af-4912-b97d-8b615b78d69f", "task_count": 8, "deployed_at": null, "teardown_at": null, "resource_name": "acme-held-v1", "stress_report": {"mean_s": 0.005484690999765007, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.005484690999765007, "50": 0.005484690999765007, "90": 0.005484690999765007, "99": 0.005484690999765007}, "tokens_per_s": null, "throughput_rps": 182.32567706053908, "max_prompt_tokens": null}, "submission_id": "acme-held_v1", "delete_service": null, "gates_revision": 1, "lost_generation": null, "scored_at_gates": true, "delete_artifacts": null, "runtime_restarts": 0, "cancelled_through": 0, "damaged_artifacts": null, "service_may_exist": true}', NULL, NULL, '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', '2026-12-31 11:39:40.100076+00'),
	('acme-tearing-down_v1', 12, 'acme-tearing-down-v1', 'operator', 'deleting_artifacts', 'tearing_down', 5, '{"held": null, "spec": {"tags": [], "blend": [], "revision": "main", "base_repo": null, "dedicated": false, "formatter": null, "subfolder": null, "model_name": null, "model_repo": "acme/tearing-down", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "operator", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "error": null, "gates": null, "state": "deleting_artifacts", "tasks": {"delete_artifacts": 4}, "health": null, "pinned": false, "crashes": [], "leaving": true, "members": [], "scoring": {}, "service": null, "replicas": null, "sweep_id": null, "template": null, "verdicts": {"open": {"rule": "252e67e5f03c", "time": "2026-12-31T11:39:40.218680Z", "type": "licence", "actor": "gate:open", "reason": "Allowed: mit.", "verdict": "passed"}}, "artifacts": null, "parent_id": null, "preflight": {"model": {"base": null, "repo": "acme/tearing-down", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "timestamp": "2026-12-31T11:39:40.145368Z", "request_id": "644e5ce3-9e7f-422a-b09b-598c693416d9", "task_count": 4, "deployed_at": null, "teardown_at": null, "resource_name": "acme-tearing-down-v1", "stress_report": null, "submission_id": "acme-tearing-down_v1", "delete_service": {"deleted": 0}, "gates_revision": 0, "lost_generation": null, "scored_at_gates": false, "delete_artifacts": null, "runtime_restarts": 0, "cancelled_through": 2, "damaged_artifacts": null, "service_may_exist": false}', NULL, NULL, '00-4c6b84f6270894953a2463f4340b632c-03295f62a2a70980-00', '2026-12-31 11:39:40.865567+00'),
	('acme-pending_v1', 13, 'acme-pending-v1', 'operator', 'quantizing', 'pending', 2, '{"held": null, "spec": {"tags": [], "blend": [], "revision": "main", "base_repo": null, "dedicated": false, "formatter": null, "subfolder": null, "model_name": null, "model_repo": "acme/pending", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "operator", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "error": null, "gates": null, "state": "quantizing", "tasks": {"quantize": 2}, "health": null, "pinned": false, "crashes": [], "leaving": false, "members": [], "scoring": {}, "service": null, "replicas": null, "sweep_id": null, "template": null, "verdicts": {"open": {"rule": "252e67e5f03c", "time": "2026-12-31T11:39:41.168096Z", "type": "licence", "actor": "gate:open", "reason": "Allowed: mit.", "verdict": "passed"}}, "artifacts": null, "parent_id": null, "preflight": {"model": {"base": null, "repo": "acme/pending", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "timestamp": "2026-12-31T11:39:41.047455Z", "request_id": "6f328744-0522-49eb-a38f-1271e895dc86", "task_count": 2, "deployed_at": null, "teardown_at": null, "resource_name": "acme-pending-v1", "stress_report": null, "submission_id": "acme-pending_v1", "delete_service": null, "gates_revision": 0, "lost_generation": null, "scored_at_gates": false, "delete_artifacts": null, "runtime_restarts": 0, "cancelled_through": 0, "damaged_artifacts": null, "service_may_exist": false}', '\x67414141414142724e6a3739484d4c364639484f6d6c596e6372436d76354e4b36453172725f7964327a4370707462626c6541684865484179576d564c416b324b6d796b486e4e71764e454848574f7932664276455746674d504d2d43456d576f344c33453656336949794f784e31362d7159594b766b3d', NULL, '00-35c783dbe711b91951ccfea72b156fd6-56d26ab29470c022-00', '2026-12-31 11:39:41.169698+00');

INSERT INTO public.tallies (window_name, start, measure, stage, name, fault, seconds, count) VALUES
	('hour', '2026-12-31 11:38:00+00', 'working', 'model_eval', '', '', 0.006192080895742887, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'delete_service', '', '', 0.015978209047162118, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'safety', '', '', 0.02920879121879954, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'deploy', '', '', 0.04494134586291775, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'safety', '', '', 0.02458445519636355, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'stress_check', '', '', 0.018983710168933316, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'template', '', '', 0.020692244084137317, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'safety', '', '', 0.008740627520062988, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'model_eval', '', '', 0.010384739556586838, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'quantize', '', '', 0.1063925096831523, 2),
	('day', '2026-12-31 11:00:00+00', 'working', 'template', '', '', 0.017416247861406713, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'deploy', '', '', 0.23107317676383946, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'safety', '', '', 0.022554546051709676, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'deploy', '', '', 0.04494134586291775, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'safety', '', '', 0.008740627520062988, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'template', '', '', 0.02458445519636355, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'quantize', '', '', 0.12640494075455325, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'quantize', '', '', 0.15018171011048476, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'model_eval', '', '', 0.010384739556586838, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'delete_service', '', '', 0.022554546051709676, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'safety', '', '', 0.022554546051709676, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'preflight', '', '', 0.008018924330333016, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'deploy', '', '', 0.048986066990580356, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'preflight', '', '', 0.04494134586291775, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'model_eval', '', '', 0.02458445519636355, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'template', '', '', 0.017416247861406713, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'model_eval', '', '', 0.02458445519636355, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'preflight', '', '', 0.008018924330333016, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'delete_service', '', '', 0.015978209047162118, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'stress_check', '', '', 0.041230592534786926, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'model_eval', '', '', 0.02458445519636355, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'preflight', '', '', 0.1063925096831523, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'deploy', '', '', 0.008740627520062988, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'quantize', '', '', 0.12640494075455325, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'delete_service', '', '', 0.020692244084137317, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'safety', '', '', 0, 2),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'deploy', '', '', 0.008740627520062988, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'model_eval', '', '', 0.008740627520062988, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'model_eval', '', '', 0.022554546051709676, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'template', '', '', 0.020692244084137317, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'safety', '', '', 0.02920879121879954, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'template', '', '', 0.017416247861406713, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'quantize', '', '', 0.12640494075455325, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'deploy', '', '', 0.034702964847055734, 3),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'preflight', '', '', 0.02920879121879954, 3),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'template', '', '', 0.02920879121879954, 2),
	('week', '2026-12-31 06:00:00+00', 'working', 'deploy', '', '', 0.2119937401503114, 3),
	('day', '2026-12-31 11:00:00+00', 'working', 'safety', '', '', 0.0010136316548909907, 3),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'safety', '', '', 0.015978209047162118, 2),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'safety', '', '', 0.015978209047162118, 2),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'model_eval', '', '', 0.015978209047162118, 2),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'stress_check', '', '', 0.022554546051709676, 2),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'preflight', '', '', 0.02920879121879954, 3),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'stress_check', '', '', 0.022554546051709676, 2),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'quantize', '', '', 0.02679705616403627, 3),
	('week', '2026-12-31 06:00:00+00', 'working', 'safety', '', '', 0.0010136316548909907, 3),
	('day', '2026-12-31 11:00:00+00', 'working', 'stress_check', '', '', 0.0010136316548909907, 2),
	('hour', '2026-12-31 11:38:00+00', 'working', 'stress_check', '', '', 0.0010136316548909907, 2),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'deploy', '', '', 0.034702964847055734, 3),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'model_eval', '', '', 0.015978209047162118, 2),
	('week', '2026-12-31 06:00:00+00', 'working', 'model_eval', '', '', 0.005211750606634868, 2),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'safety', '', '', 0.015978209047162118, 2),
	('day', '2026-12-31 11:00:00+00', 'working', 'preflight', '', '', 0, 8),
	('week', '2026-12-31 06:00:00+00', 'throughput', '', 'submitted', '', 0, 13),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'stress_check', '', '', 0.02920879121879954, 2),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'stress_check', '', '', 0.02920879121879954, 2),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'safety', '', '', 0.017416247861406713, 2),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'deploy', '', '', 0.04494134586291775, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'delete_service', '', '', 0.022554546051709676, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'model_eval', '', '', 0.006192080895742887, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'delete_artifacts', '', '', 0.17843088978226695, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'stress_check', '', '', 0.031837582428491495, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'stress_check', '', '', 0.041230592534786926, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'delete_service', '', '', 0.022554546051709676, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'delete_service', '', '', 0.015978209047162118, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'model_eval', '', '', 0.022554546051709676, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'safety', '', '', 0.02458445519636355, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'quantize', '', '', 0.006192080895742887, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'stress_check', '', '', 0.041230592534786926, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'deploy', '', '', 0.23107317676383946, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'safety', '', '', 0.005211750606634868, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'model_eval', '', '', 0.008740627520062988, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'safety', '', '', 0.022554546051709676, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'safety', '', '', 0.005211750606634868, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'deploy', '', '', 0.048986066990580356, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'template', '', '', 0.04494134586291775, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'template', '', '', 0.02458445519636355, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'deploy', '', '', 0.008740627520062988, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'quantize', '', '', 0.1063925096831523, 2),
	('week', '2026-12-31 06:00:00+00', 'working', 'quantize', '', '', 0.15018171011048476, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'quantize', '', '', 0.501866279672768, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'deploy', '', '', 0.15018171011048476, 2),
	('week', '2026-12-31 06:00:00+00', 'working', 'delete_service', '', '', 0.020692244084137317, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'template', '', '', 0.020692244084137317, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'preflight', '', '', 0.1063925096831523, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'safety', '', '', 0.02458445519636355, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'quantize', '', '', 0.15018171011048476, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'model_eval', '', '', 0.006192080895742887, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'stress_check', '', '', 0.011319366116679655, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'quantize', '', '', 0.501866279672768, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'template', '', '', 0.04494134586291775, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'quantize', '', '', 0.006192080895742887, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'deploy', '', '', 0.15018171011048476, 2),
	('hour', '2026-12-31 11:38:00+00', 'working', 'stress_check', '', '', 0.018983710168933316, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'safety', '', '', 0.008740627520062988, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'deploy', '', '', 0.23107317676383946, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'stress_check', '', '', 0.004024427720641674, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'model_eval', '', '', 0.022554546051709676, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'stress_check', '', '', 0.031837582428491495, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'delete_service', '', '', 0.020692244084137317, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'template', '', '', 0.02920879121879954, 2),
	('hour', '2026-12-31 11:38:00+00', 'working', 'safety', '', '', 0.0010136316548909907, 3),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'delete_artifacts', '', '', 0.031837582428491495, 2),
	('day', '2026-12-31 11:00:00+00', 'working', 'model_eval', '', '', 0.005211750606634868, 2),
	('week', '2026-12-31 06:00:00+00', 'working', 'stress_check', '', '', 0.0010136316548909907, 2),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'deploy', '', '', 0.034702964847055734, 3),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'preflight', '', '', 0.02920879121879954, 3),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'quantize', '', '', 0.02679705616403627, 3),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'model_eval', '', '', 0.015978209047162118, 2),
	('hour', '2026-12-31 11:38:00+00', 'throughput', '', 'torndown', '', 0, 2),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'delete_artifacts', '', '', 0.031837582428491495, 2),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'quantize', '', '', 0.02679705616403627, 3),
	('hour', '2026-12-31 11:38:00+00', 'working', 'template', '', '', 0.0010136316548909907, 5),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'stress_check', '', '', 0.022554546051709676, 2),
	('week', '2026-12-31 06:00:00+00', 'working', 'model_eval', '', '', 0.015978209047162118, 2),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'delete_artifacts', '', '', 0.031837582428491495, 2),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'model_eval', '', '', 0.017416247861406713, 2),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'delete_service', '', '', 0.020692244084137317, 2),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'delete_service', '', '', 0.020692244084137317, 2),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'safety', '', '', 0.017416247861406713, 2),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'model_eval', '', '', 0.017416247861406713, 2),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'delete_service', '', '', 0.020692244084137317, 2),
	('day', '2026-12-31 11:00:00+00', 'throughput', '', 'submitted', '', 0, 13),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'preflight', '', '', 0.1063925096831523, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'stress_check', '', '', 0.004024427720641674, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'deploy', '', '', 0.048986066990580356, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'quantize', '', '', 0.006192080895742887, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'safety', '', '', 0.02920879121879954, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'deploy', '', '', 0.15018171011048476, 2),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'model_eval', '', '', 0.02920879121879954, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'stress_check', '', '', 0.031837582428491495, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'quantize', '', '', 0.501866279672768, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'model_eval', '', '', 0.02920879121879954, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'safety', '', '', 0, 2),
	('week', '2026-12-31 06:00:00+00', 'working', 'stress_check', '', '', 0.018983710168933316, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'preflight', '', '', 0.04494134586291775, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'template', '', '', 0.02458445519636355, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'preflight', '', '', 0.04494134586291775, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'stress_check', '', '', 0.011319366116679655, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'quantize', '', '', 0.1063925096831523, 2),
	('hour', '2026-12-31 11:38:00+00', 'working', 'stress_check', '', '', 0.004024427720641674, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'stress_check', '', '', 0.011319366116679655, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'template', '', '', 0.04494134586291775, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'model_eval', '', '', 0.02920879121879954, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'model_eval', '', '', 0.008740627520062988, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'model_eval', '', '', 0.010384739556586838, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'preflight', '', '', 0.008018924330333016, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'delete_artifacts', '', '', 0.17843088978226695, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'safety', '', '', 0, 2),
	('hour', '2026-12-31 11:38:00+00', 'working', 'delete_artifacts', '', '', 0.17843088978226695, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'safety', '', '', 0.005211750606634868, 1),
	('week', 'infinity', 'working', 'safety', '', '', 0, 2),
	('day', 'infinity', 'working', 'delete_service', '', '', 0.015978209047162118, 1),
	('hour', 'infinity', 'working', 'stress_check', '', '', 0.004024427720641674, 1),
	('week', 'infinity', 'waiting', 'template', '', '', 0.02458445519636355, 1),
	('week', 'infinity', 'working', 'safety', '', '', 0.008740627520062988, 1),
	('day', 'infinity', 'waiting', 'stress_check', '', '', 0.031837582428491495, 1),
	('day', 'infinity', 'working', 'quantize', '', '', 0.501866279672768, 1),
	('day', 'infinity', 'waiting', 'template', '', '', 0.02458445519636355, 1),
	('hour', 'infinity', 'working', 'preflight', '', '', 0.008018924330333016, 1),
	('week', 'infinity', 'waiting', 'stress_check', '', '', 0.041230592534786926, 1),
	('week', 'infinity', 'working', 'preflight', '', '', 0.008018924330333016, 1),
	('week', 'infinity', 'waiting', 'safety', '', '', 0.02920879121879954, 1),
	('week', 'infinity', 'waiting', 'safety', '', '', 0.02458445519636355, 1),
	('week', 'infinity', 'working', 'delete_service', '', '', 0.020692244084137317, 1),
	('hour', 'infinity', 'working', 'safety', '', '', 0.008740627520062988, 1),
	('week', '2026-12-31 06:00:00+00', 'throughput', '', 'deployed', '', 0, 8),
	('week', '2026-12-31 06:00:00+00', 'working', 'template', '', '', 0.0010136316548909907, 5),
	('day', '2026-12-31 11:00:00+00', 'working', 'deploy', '', '', 0.2119937401503114, 3),
	('hour', '2026-12-31 11:38:00+00', 'working', 'model_eval', '', '', 0.005211750606634868, 2),
	('day', '2026-12-31 11:00:00+00', 'throughput', '', 'deployed', '', 0, 8),
	('week', '2026-12-31 06:00:00+00', 'throughput', '', 'torndown', '', 0, 2),
	('hour', '2026-12-31 11:38:00+00', 'working', 'deploy', '', '', 0.2119937401503114, 3),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'template', '', '', 0.02920879121879954, 2),
	('day', '2026-12-31 11:00:00+00', 'working', 'model_eval', '', '', 0.015978209047162118, 2),
	('hour', '2026-12-31 11:38:00+00', 'working', 'model_eval', '', '', 0.015978209047162118, 2),
	('day', '2026-12-31 11:00:00+00', 'working', 'template', '', '', 0.0010136316548909907, 5),
	('hour', '2026-12-31 11:38:00+00', 'throughput', '', 'deployed', '', 0, 8),
	('day', '2026-12-31 11:00:00+00', 'throughput', '', 'torndown', '', 0, 2),
	('day', 'infinity', 'waiting', 'model_eval', '', '', 0.015978209047162118, 2),
	('hour', 'infinity', 'working', 'model_eval', '', '', 0.015978209047162118, 2),
	('week', 'infinity', 'waiting', 'delete_artifacts', '', '', 0.031837582428491495, 2),
	('day', 'infinity', 'working', 'model_eval', '', '', 0.015978209047162118, 2),
	('hour', '2026-12-31 11:38:00+00', 'throughput', '', 'submitted', '', 0, 13),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'stress_check', '', '', 0.02920879121879954, 2),
	('hour', '2026-12-31 11:38:00+00', 'working', 'preflight', '', '', 0, 8),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'safety', '', '', 0.017416247861406713, 2),
	('week', '2026-12-31 06:00:00+00', 'working', 'preflight', '', '', 0, 8),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'model_eval', '', '', 0.017416247861406713, 2),
	('day', 'infinity', 'throughput', '', 'submitted', '', 0, 13),
	('hour', 'infinity', 'working', 'quantize', '', '', 0.501866279672768, 1),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.04494134586291775, 1),
	('day', 'infinity', 'waiting', 'safety', '', '', 0.02920879121879954, 1),
	('week', 'infinity', 'working', 'stress_check', '', '', 0.018983710168933316, 1),
	('hour', 'infinity', 'working', 'deploy', '', '', 0.15018171011048476, 2),
	('hour', 'infinity', 'waiting', 'template', '', '', 0.020692244084137317, 1),
	('hour', 'infinity', 'working', 'delete_service', '', '', 0.020692244084137317, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.12640494075455325, 1),
	('week', 'infinity', 'waiting', 'model_eval', '', '', 0.02458445519636355, 1),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.04494134586291775, 1),
	('hour', 'infinity', 'waiting', 'template', '', '', 0.04494134586291775, 1),
	('week', 'infinity', 'working', 'stress_check', '', '', 0.011319366116679655, 1),
	('week', 'infinity', 'working', 'deploy', '', '', 0.15018171011048476, 2),
	('day', 'infinity', 'working', 'model_eval', '', '', 0.008740627520062988, 1),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.1063925096831523, 1),
	('week', 'infinity', 'working', 'safety', '', '', 0.005211750606634868, 1),
	('hour', 'infinity', 'working', 'model_eval', '', '', 0.006192080895742887, 1),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.04494134586291775, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.12640494075455325, 1),
	('day', 'infinity', 'waiting', 'safety', '', '', 0.022554546051709676, 1),
	('day', 'infinity', 'waiting', 'template', '', '', 0.04494134586291775, 1),
	('hour', 'infinity', 'waiting', 'model_eval', '', '', 0.022554546051709676, 1),
	('hour', 'infinity', 'working', 'quantize', '', '', 0.15018171011048476, 1),
	('hour', 'infinity', 'waiting', 'stress_check', '', '', 0.041230592534786926, 1),
	('day', 'infinity', 'working', 'safety', '', '', 0.005211750606634868, 1),
	('hour', 'infinity', 'waiting', 'safety', '', '', 0.02920879121879954, 1),
	('hour', 'infinity', 'waiting', 'model_eval', '', '', 0.02920879121879954, 1),
	('day', 'infinity', 'waiting', 'deploy', '', '', 0.008740627520062988, 1),
	('hour', 'infinity', 'working', 'stress_check', '', '', 0.011319366116679655, 1),
	('hour', 'infinity', 'waiting', 'template', '', '', 0.02458445519636355, 1),
	('hour', 'infinity', 'waiting', 'deploy', '', '', 0.008740627520062988, 1),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.1063925096831523, 1),
	('hour', 'infinity', 'working', 'stress_check', '', '', 0.018983710168933316, 1),
	('week', 'infinity', 'working', 'model_eval', '', '', 0.008740627520062988, 1),
	('day', 'infinity', 'waiting', 'deploy', '', '', 0.048986066990580356, 1),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.1063925096831523, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.006192080895742887, 1),
	('week', 'infinity', 'working', 'quantize', '', '', 0.501866279672768, 1),
	('week', 'infinity', 'waiting', 'template', '', '', 0.04494134586291775, 1),
	('hour', 'infinity', 'waiting', 'deploy', '', '', 0.04494134586291775, 1),
	('day', 'infinity', 'waiting', 'stress_check', '', '', 0.041230592534786926, 1),
	('day', 'infinity', 'working', 'delete_service', '', '', 0.020692244084137317, 1),
	('hour', 'infinity', 'working', 'model_eval', '', '', 0.010384739556586838, 1),
	('week', 'infinity', 'waiting', 'template', '', '', 0.020692244084137317, 1),
	('day', 'infinity', 'waiting', 'deploy', '', '', 0.034702964847055734, 3),
	('day', 'infinity', 'waiting', 'delete_artifacts', '', '', 0.031837582428491495, 2),
	('week', 'infinity', 'working', 'model_eval', '', '', 0.005211750606634868, 2),
	('day', 'infinity', 'working', 'model_eval', '', '', 0.005211750606634868, 2),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.02920879121879954, 3),
	('hour', 'infinity', 'working', 'safety', '', '', 0.0010136316548909907, 3),
	('hour', 'infinity', 'working', 'deploy', '', '', 0.2119937401503114, 3),
	('day', 'infinity', 'waiting', 'template', '', '', 0.02920879121879954, 2),
	('week', 'infinity', 'waiting', 'deploy', '', '', 0.034702964847055734, 3),
	('week', 'infinity', 'waiting', 'model_eval', '', '', 0.015978209047162118, 2),
	('week', 'infinity', 'waiting', 'stress_check', '', '', 0.022554546051709676, 2),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.02679705616403627, 3),
	('day', 'infinity', 'working', 'safety', '', '', 0.0010136316548909907, 3),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.02920879121879954, 3),
	('hour', 'infinity', 'waiting', 'safety', '', '', 0.015978209047162118, 2),
	('hour', 'infinity', 'waiting', 'stress_check', '', '', 0.022554546051709676, 2),
	('day', 'infinity', 'throughput', '', 'torndown', '', 0, 2),
	('day', 'infinity', 'waiting', 'stress_check', '', '', 0.02920879121879954, 2),
	('week', 'infinity', 'waiting', 'delete_service', '', '', 0.020692244084137317, 2),
	('week', 'infinity', 'waiting', 'model_eval', '', '', 0.017416247861406713, 2),
	('day', 'infinity', 'working', 'preflight', '', '', 0, 8),
	('week', 'infinity', 'working', 'preflight', '', '', 0, 8),
	('hour', 'infinity', 'waiting', 'model_eval', '', '', 0.017416247861406713, 2),
	('hour', 'infinity', 'waiting', 'safety', '', '', 0.02458445519636355, 1),
	('hour', 'infinity', 'working', 'safety', '', '', 0.005211750606634868, 1),
	('day', 'infinity', 'working', 'template', '', '', 0.017416247861406713, 1),
	('day', 'infinity', 'working', 'model_eval', '', '', 0.010384739556586838, 1),
	('day', 'infinity', 'working', 'safety', '', '', 0, 2),
	('day', 'infinity', 'working', 'stress_check', '', '', 0.004024427720641674, 1),
	('day', 'infinity', 'waiting', 'model_eval', '', '', 0.02920879121879954, 1),
	('week', 'infinity', 'working', 'model_eval', '', '', 0.010384739556586838, 1),
	('day', 'infinity', 'working', 'deploy', '', '', 0.23107317676383946, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.006192080895742887, 1),
	('day', 'infinity', 'waiting', 'template', '', '', 0.020692244084137317, 1),
	('hour', 'infinity', 'waiting', 'stress_check', '', '', 0.031837582428491495, 1),
	('week', 'infinity', 'working', 'stress_check', '', '', 0.004024427720641674, 1),
	('day', 'infinity', 'working', 'deploy', '', '', 0.15018171011048476, 2),
	('week', 'infinity', 'working', 'quantize', '', '', 0.15018171011048476, 1),
	('week', 'infinity', 'waiting', 'deploy', '', '', 0.04494134586291775, 1),
	('week', 'infinity', 'waiting', 'deploy', '', '', 0.008740627520062988, 1),
	('hour', 'infinity', 'waiting', 'deploy', '', '', 0.048986066990580356, 1),
	('hour', 'infinity', 'waiting', 'model_eval', '', '', 0.02458445519636355, 1),
	('day', 'infinity', 'waiting', 'delete_service', '', '', 0.022554546051709676, 1),
	('day', 'infinity', 'working', 'quantize', '', '', 0.1063925096831523, 2),
	('week', 'infinity', 'waiting', 'delete_service', '', '', 0.022554546051709676, 1),
	('hour', 'infinity', 'working', 'delete_service', '', '', 0.015978209047162118, 1),
	('week', 'infinity', 'waiting', 'model_eval', '', '', 0.02920879121879954, 1),
	('week', 'infinity', 'working', 'delete_service', '', '', 0.015978209047162118, 1),
	('day', 'infinity', 'working', 'stress_check', '', '', 0.011319366116679655, 1),
	('hour', 'infinity', 'working', 'model_eval', '', '', 0.008740627520062988, 1),
	('week', 'infinity', 'waiting', 'safety', '', '', 0.022554546051709676, 1),
	('day', 'infinity', 'working', 'preflight', '', '', 0.008018924330333016, 1),
	('hour', 'infinity', 'working', 'quantize', '', '', 0.1063925096831523, 2),
	('hour', 'infinity', 'working', 'template', '', '', 0.017416247861406713, 1),
	('week', 'infinity', 'working', 'template', '', '', 0.017416247861406713, 1),
	('day', 'infinity', 'waiting', 'model_eval', '', '', 0.02458445519636355, 1),
	('day', 'infinity', 'working', 'safety', '', '', 0.008740627520062988, 1),
	('week', 'infinity', 'working', 'model_eval', '', '', 0.006192080895742887, 1),
	('hour', 'infinity', 'working', 'safety', '', '', 0, 2),
	('hour', 'infinity', 'waiting', 'delete_service', '', '', 0.022554546051709676, 1),
	('hour', 'infinity', 'waiting', 'safety', '', '', 0.022554546051709676, 1),
	('day', 'infinity', 'working', 'delete_artifacts', '', '', 0.17843088978226695, 1),
	('day', 'infinity', 'working', 'quantize', '', '', 0.15018171011048476, 1),
	('hour', 'infinity', 'waiting', 'model_eval', '', '', 0.015978209047162118, 2),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.02679705616403627, 3),
	('week', 'infinity', 'working', 'safety', '', '', 0.0010136316548909907, 3),
	('day', 'infinity', 'throughput', '', 'deployed', '', 0, 8),
	('hour', 'infinity', 'working', 'stress_check', '', '', 0.0010136316548909907, 2),
	('week', 'infinity', 'working', 'deploy', '', '', 0.2119937401503114, 3),
	('week', 'infinity', 'waiting', 'template', '', '', 0.02920879121879954, 2),
	('week', 'infinity', 'waiting', 'safety', '', '', 0.015978209047162118, 2),
	('hour', 'infinity', 'waiting', 'template', '', '', 0.02920879121879954, 2),
	('day', 'infinity', 'working', 'stress_check', '', '', 0.0010136316548909907, 2),
	('hour', 'infinity', 'working', 'template', '', '', 0.0010136316548909907, 5),
	('day', 'infinity', 'working', 'template', '', '', 0.0010136316548909907, 5),
	('day', 'infinity', 'waiting', 'stress_check', '', '', 0.022554546051709676, 2),
	('hour', 'infinity', 'throughput', '', 'deployed', '', 0, 8),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.02920879121879954, 3),
	('week', 'infinity', 'working', 'template', '', '', 0.0010136316548909907, 5),
	('hour', 'infinity', 'waiting', 'deploy', '', '', 0.034702964847055734, 3),
	('week', 'infinity', 'working', 'stress_check', '', '', 0.0010136316548909907, 2),
	('hour', 'infinity', 'waiting', 'stress_check', '', '', 0.02920879121879954, 2),
	('day', 'infinity', 'waiting', 'safety', '', '', 0.017416247861406713, 2),
	('hour', 'infinity', 'throughput', '', 'submitted', '', 0, 13),
	('week', 'infinity', 'waiting', 'stress_check', '', '', 0.02920879121879954, 2),
	('hour', 'infinity', 'waiting', 'delete_service', '', '', 0.020692244084137317, 2),
	('week', 'infinity', 'throughput', '', 'submitted', '', 0, 13),
	('week', 'infinity', 'waiting', 'safety', '', '', 0.017416247861406713, 2),
	('hour', 'infinity', 'waiting', 'safety', '', '', 0.017416247861406713, 2),
	('day', 'infinity', 'waiting', 'delete_service', '', '', 0.020692244084137317, 2),
	('week', 'infinity', 'waiting', 'model_eval', '', '', 0.022554546051709676, 1),
	('hour', 'infinity', 'working', 'delete_artifacts', '', '', 0.17843088978226695, 1),
	('week', 'infinity', 'working', 'delete_artifacts', '', '', 0.17843088978226695, 1),
	('week', 'infinity', 'working', 'deploy', '', '', 0.23107317676383946, 1),
	('week', 'infinity', 'waiting', 'stress_check', '', '', 0.031837582428491495, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.006192080895742887, 1),
	('hour', 'infinity', 'working', 'deploy', '', '', 0.23107317676383946, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.12640494075455325, 1),
	('day', 'infinity', 'working', 'model_eval', '', '', 0.006192080895742887, 1),
	('day', 'infinity', 'waiting', 'safety', '', '', 0.02458445519636355, 1),
	('week', 'infinity', 'working', 'quantize', '', '', 0.1063925096831523, 2),
	('day', 'infinity', 'waiting', 'deploy', '', '', 0.04494134586291775, 1),
	('day', 'infinity', 'waiting', 'model_eval', '', '', 0.022554546051709676, 1),
	('day', 'infinity', 'working', 'stress_check', '', '', 0.018983710168933316, 1),
	('week', 'infinity', 'waiting', 'deploy', '', '', 0.048986066990580356, 1),
	('day', '2026-12-31 11:00:00+00', 'failed', 'stress_check', 'stress_too_slow', 'submission', 0, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'deploy', '', '', 0.022554546051709676, 2),
	('day', '2026-12-31 11:00:00+00', 'working', 'preflight', '', '', 0.006749368176359747, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'deploy', '', '', 0.020692244084137317, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'deploy', '', '', 0.020692244084137317, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'template', '', '', 0.004024427720641674, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'safety', '', '', 0.02679705616403627, 1),
	('hour', '2026-12-31 11:38:00+00', 'failed', 'stress_check', 'stress_too_slow', 'submission', 0, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'preflight', '', '', 0.017416247861406713, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'stress_check', '', '', 0.006749368176359747, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'delete_service', '', '', 0.018983710168933316, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'model_eval', '', '', 0.018983710168933316, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'stress_check', '', '', 0.0031075966025793035, 2),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'quantize', '', '', 0.017416247861406713, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'stress_check', '', '', 0.020692244084137317, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'quantize', '', '', 0.08954844683372803, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'template', '', '', 0.014658907382717539, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'deploy', '', '', 0.008740627520062988, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'stress_check', '', '', 0.02458445519636355, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'delete_service', '', '', 0.041230592534786926, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'stress_check', '', '', 0.006749368176359747, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'deploy', '', '', 0.010384739556586838, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'template', '', '', 0.017416247861406713, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'safety', '', '', 0.041230592534786926, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'quantize', '', '', 0.034702964847055734, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'template', '', '', 0.014658907382717539, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'quantize', '', '', 0.048986066990580356, 1),
	('day', '2026-12-31 11:00:00+00', 'throughput', '', 'failed', '', 0, 2),
	('hour', '2026-12-31 11:38:00+00', 'throughput', '', 'failed', '', 0, 2),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'quantize', '', '', 0.017416247861406713, 1),
	('day', '2026-12-31 11:00:00+00', 'failed', 'preflight', 'bad_preflight', 'submission', 0, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'deploy', '', '', 0.015978209047162118, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'delete_service', '', '', 0.005211750606634868, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'deploy', '', '', 0.020692244084137317, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'quantize', '', '', 0.082154538379567, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'delete_service', '', '', 0.02458445519636355, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'preflight', '', '', 0.006749368176359747, 1),
	('week', 'infinity', 'working', 'model_eval', '', '', 0.015978209047162118, 2),
	('week', 'infinity', 'throughput', '', 'deployed', '', 0, 8),
	('hour', 'infinity', 'working', 'model_eval', '', '', 0.005211750606634868, 2),
	('hour', 'infinity', 'waiting', 'delete_artifacts', '', '', 0.031837582428491495, 2),
	('week', 'infinity', 'throughput', '', 'torndown', '', 0, 2),
	('day', 'infinity', 'waiting', 'safety', '', '', 0.015978209047162118, 2),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.02679705616403627, 3),
	('hour', 'infinity', 'throughput', '', 'torndown', '', 0, 2),
	('day', 'infinity', 'working', 'deploy', '', '', 0.2119937401503114, 3),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'preflight', '', '', 0.022554546051709676, 2),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'preflight', '', '', 0.0134485388832271, 2),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'preflight', '', '', 0.03782623168329075, 3),
	('hour', 'infinity', 'working', 'preflight', '', '', 0, 8),
	('day', 'infinity', 'waiting', 'model_eval', '', '', 0.017416247861406713, 2),
	('week', '2026-12-31 06:00:00+00', 'failed', 'stress_check', 'stress_too_slow', 'submission', 0, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'model_eval', '', '', 0.02679705616403627, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'deploy', '', '', 0.16369806402042839, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'model_eval', '', '', 0.02679705616403627, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'delete_service', '', '', 0.005211750606634868, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'template', '', '', 0.006192080895742887, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'template', '', '', 0.014658907382717539, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'template', '', '', 0.02679705616403627, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'model_eval', '', '', 0.041230592534786926, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'stress_check', '', '', 0.02458445519636355, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'delete_service', '', '', 0.02458445519636355, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'safety', '', '', 0.018983710168933316, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'model_eval', '', '', 0.018983710168933316, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'deploy', '', '', 0.022554546051709676, 2),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'model_eval', '', '', 0.041230592534786926, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'stress_check', '', '', 0.020692244084137317, 1),
	('week', '2026-12-31 06:00:00+00', 'throughput', '', 'failed', '', 0, 2),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'safety', '', '', 0.041230592534786926, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'deploy', '', '', 0.010384739556586838, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'template', '', '', 0.017416247861406713, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'model_eval', '', '', 0.0020197245679703948, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'template', '', '', 0.034702964847055734, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'safety', '', '', 0.008018924330333016, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'template', '', '', 0.034702964847055734, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'template', '', '', 0.005211750606634868, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'stress_check', '', '', 0.006749368176359747, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'quantize', '', '', 0.018983710168933316, 2),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'preflight', '', '', 0.017416247861406713, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'preflight', '', '', 0.006749368176359747, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'stress_check', '', '', 0.0031075966025793035, 2),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'delete_service', '', '', 0.018983710168933316, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'stress_check', '', '', 0.02679705616403627, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'deploy', '', '', 0.16369806402042839, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'deploy', '', '', 0.020692244084137317, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'stress_check', '', '', 0.02679705616403627, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'delete_service', '', '', 0.018983710168933316, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'safety', '', '', 0.02679705616403627, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'stress_check', '', '', 0.02679705616403627, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'quantize', '', '', 0.018983710168933316, 2),
	('week', '2026-12-31 06:00:00+00', 'working', 'template', '', '', 0.006192080895742887, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'template', '', '', 0.006192080895742887, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'stress_check', '', '', 0.02458445519636355, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'safety', '', '', 0.008018924330333016, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'model_eval', '', '', 0.0020197245679703948, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'template', '', '', 0.017416247861406713, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'quantize', '', '', 0.12640494075455325, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'quantize', '', '', 0.017416247861406713, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'safety', '', '', 0.018983710168933316, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'template', '', '', 0.02679705616403627, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'quantize', '', '', 0.082154538379567, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'deploy', '', '', 0.16369806402042839, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'safety', '', '', 0.008018924330333016, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'quantize', '', '', 0.08954844683372803, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'stress_check', '', '', 0.012338109067180825, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'safety', '', '', 0.02679705616403627, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'model_eval', '', '', 0.02679705616403627, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'model_eval', '', '', 0.041230592534786926, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'preflight', '', '', 0.0134485388832271, 2),
	('hour', '2026-12-31 11:38:00+00', 'working', 'safety', '', '', 0.004024427720641674, 2),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'quantize', '', '', 0.02458445519636355, 2),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'quantize', '', '', 0.02458445519636355, 2),
	('week', '2026-12-31 06:00:00+00', 'working', 'safety', '', '', 0.004024427720641674, 2),
	('day', '2026-12-31 11:00:00+00', 'working', 'safety', '', '', 0.004024427720641674, 2),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'preflight', '', '', 0.022554546051709676, 2),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'preflight', '', '', 0.03782623168329075, 3),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'preflight', '', '', 0.022554546051709676, 2),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'preflight', '', '', 0.0134485388832271, 2),
	('day', '2026-12-31 11:00:00+00', 'working', 'delete_service', '', '', 0.041230592534786926, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'delete_service', '', '', 0.041230592534786926, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'quantize', '', '', 0.12640494075455325, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'delete_service', '', '', 0.02458445519636355, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'template', '', '', 0.004024427720641674, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'safety', '', '', 0.018983710168933316, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'stress_check', '', '', 0.012338109067180825, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'deploy', '', '', 0.015978209047162118, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'deploy', '', '', 0.010384739556586838, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'stress_check', '', '', 0.0031075966025793035, 2),
	('hour', '2026-12-31 11:38:00+00', 'working', 'model_eval', '', '', 0.008018924330333016, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'template', '', '', 0.02679705616403627, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'deploy', '', '', 0.015978209047162118, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'quantize', '', '', 0.034702964847055734, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'deploy', '', '', 0.008740627520062988, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'model_eval', '', '', 0.018983710168933316, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'safety', '', '', 0.041230592534786926, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'stress_check', '', '', 0.020692244084137317, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'deploy', '', '', 0.008740627520062988, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'model_eval', '', '', 0.008018924330333016, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'delete_artifacts', '', '', 0.05339481301973259, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'quantize', '', '', 0.034702964847055734, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'delete_service', '', '', 0.005211750606634868, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'delete_artifacts', '', '', 0.05339481301973259, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'quantize', '', '', 0.048986066990580356, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'preflight', '', '', 0.017416247861406713, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'quantize', '', '', 0.12640494075455325, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'quantize', '', '', 0.018983710168933316, 2),
	('hour', '2026-12-31 11:38:00+00', 'failed', 'preflight', 'bad_preflight', 'submission', 0, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'delete_artifacts', '', '', 0.05339481301973259, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'stress_check', '', '', 0.012338109067180825, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'quantize', '', '', 0.082154538379567, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'quantize', '', '', 0.048986066990580356, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'template', '', '', 0.034702964847055734, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'quantize', '', '', 0.08954844683372803, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'template', '', '', 0.005211750606634868, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'model_eval', '', '', 0.008018924330333016, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'template', '', '', 0.004024427720641674, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'deploy', '', '', 0.020692244084137317, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'deploy', '', '', 0.020692244084137317, 1),
	('week', '2026-12-31 06:00:00+00', 'failed', 'preflight', 'bad_preflight', 'submission', 0, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'template', '', '', 0.005211750606634868, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'model_eval', '', '', 0.0020197245679703948, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'deploy', '', '', 0.022554546051709676, 2),
	('day', 'infinity', 'working', 'deploy', '', '', 0.008740627520062988, 1),
	('hour', 'infinity', 'waiting', 'model_eval', '', '', 0.02679705616403627, 1),
	('day', 'infinity', 'waiting', 'delete_service', '', '', 0.02458445519636355, 1),
	('hour', 'infinity', 'working', 'deploy', '', '', 0.010384739556586838, 1),
	('week', 'infinity', 'working', 'stress_check', '', '', 0.006749368176359747, 1),
	('day', 'infinity', 'throughput', '', 'failed', '', 0, 2),
	('day', 'infinity', 'waiting', 'stress_check', '', '', 0.020692244084137317, 1),
	('day', 'infinity', 'working', 'quantize', '', '', 0.082154538379567, 1),
	('hour', 'infinity', 'working', 'delete_service', '', '', 0.005211750606634868, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.018983710168933316, 2),
	('week', 'infinity', 'waiting', 'deploy', '', '', 0.022554546051709676, 2),
	('day', 'infinity', 'working', 'model_eval', '', '', 0.008018924330333016, 1),
	('day', 'infinity', 'working', 'stress_check', '', '', 0.0031075966025793035, 2),
	('day', 'infinity', 'waiting', 'model_eval', '', '', 0.018983710168933316, 1),
	('week', 'infinity', 'waiting', 'stress_check', '', '', 0.020692244084137317, 1),
	('day', 'infinity', 'waiting', 'delete_service', '', '', 0.018983710168933316, 1),
	('day', 'infinity', 'working', 'quantize', '', '', 0.08954844683372803, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'preflight', '', '', 0.03782623168329075, 3),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'quantize', '', '', 0.02458445519636355, 2),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.03782623168329075, 3),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.0134485388832271, 2),
	('hour', 'infinity', 'working', 'safety', '', '', 0.004024427720641674, 2),
	('hour', 'infinity', 'waiting', 'template', '', '', 0.02679705616403627, 1),
	('day', 'infinity', 'working', 'deploy', '', '', 0.16369806402042839, 1),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.017416247861406713, 1),
	('day', 'infinity', 'working', 'template', '', '', 0.005211750606634868, 1),
	('day', 'infinity', 'waiting', 'safety', '', '', 0.018983710168933316, 1),
	('hour', 'infinity', 'working', 'template', '', '', 0.005211750606634868, 1),
	('week', 'infinity', 'working', 'deploy', '', '', 0.010384739556586838, 1),
	('week', 'infinity', 'working', 'deploy', '', '', 0.020692244084137317, 1),
	('hour', 'infinity', 'waiting', 'stress_check', '', '', 0.012338109067180825, 1),
	('hour', 'infinity', 'waiting', 'deploy', '', '', 0.022554546051709676, 2),
	('hour', 'infinity', 'waiting', 'stress_check', '', '', 0.020692244084137317, 1),
	('hour', 'infinity', 'waiting', 'delete_service', '', '', 0.018983710168933316, 1),
	('hour', 'infinity', 'waiting', 'deploy', '', '', 0.015978209047162118, 1),
	('week', 'infinity', 'working', 'quantize', '', '', 0.048986066990580356, 1),
	('hour', 'infinity', 'working', 'quantize', '', '', 0.034702964847055734, 1),
	('hour', 'infinity', 'working', 'safety', '', '', 0.008018924330333016, 1),
	('day', 'infinity', 'working', 'quantize', '', '', 0.048986066990580356, 1),
	('week', 'infinity', 'working', 'quantize', '', '', 0.034702964847055734, 1),
	('hour', 'infinity', 'waiting', 'delete_service', '', '', 0.02458445519636355, 1),
	('day', 'infinity', 'working', 'model_eval', '', '', 0.0020197245679703948, 1),
	('hour', 'infinity', 'working', 'template', '', '', 0.006192080895742887, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.017416247861406713, 1),
	('week', 'infinity', 'failed', 'preflight', 'bad_preflight', 'submission', 0, 1),
	('day', 'infinity', 'waiting', 'deploy', '', '', 0.022554546051709676, 2),
	('hour', 'infinity', 'working', 'delete_service', '', '', 0.041230592534786926, 1),
	('day', 'infinity', 'waiting', 'deploy', '', '', 0.015978209047162118, 1),
	('week', 'infinity', 'waiting', 'safety', '', '', 0.02679705616403627, 1),
	('week', 'infinity', 'waiting', 'template', '', '', 0.014658907382717539, 1),
	('day', 'infinity', 'failed', 'stress_check', 'stress_too_slow', 'submission', 0, 1),
	('day', 'infinity', 'waiting', 'deploy', '', '', 0.020692244084137317, 1),
	('week', 'infinity', 'waiting', 'delete_service', '', '', 0.018983710168933316, 1),
	('hour', 'infinity', 'working', 'deploy', '', '', 0.020692244084137317, 1),
	('day', 'infinity', 'working', 'delete_service', '', '', 0.005211750606634868, 1),
	('day', 'infinity', 'waiting', 'template', '', '', 0.014658907382717539, 1),
	('week', 'infinity', 'working', 'quantize', '', '', 0.08954844683372803, 1),
	('week', 'infinity', 'waiting', 'template', '', '', 0.017416247861406713, 1),
	('week', 'infinity', 'working', 'quantize', '', '', 0.12640494075455325, 1),
	('day', 'infinity', 'working', 'safety', '', '', 0.008018924330333016, 1),
	('hour', 'infinity', 'waiting', 'template', '', '', 0.014658907382717539, 1),
	('hour', 'infinity', 'waiting', 'safety', '', '', 0.041230592534786926, 1),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.017416247861406713, 1),
	('week', 'infinity', 'waiting', 'stress_check', '', '', 0.02679705616403627, 1),
	('day', 'infinity', 'working', 'template', '', '', 0.004024427720641674, 1),
	('hour', 'infinity', 'waiting', 'stress_check', '', '', 0.02679705616403627, 1),
	('day', 'infinity', 'waiting', 'model_eval', '', '', 0.02679705616403627, 1),
	('day', 'infinity', 'waiting', 'stress_check', '', '', 0.012338109067180825, 1),
	('day', 'infinity', 'waiting', 'model_eval', '', '', 0.041230592534786926, 1),
	('hour', 'infinity', 'waiting', 'model_eval', '', '', 0.041230592534786926, 1),
	('hour', 'infinity', 'waiting', 'safety', '', '', 0.02679705616403627, 1),
	('hour', 'infinity', 'working', 'quantize', '', '', 0.082154538379567, 1),
	('hour', 'infinity', 'working', 'template', '', '', 0.004024427720641674, 1),
	('week', 'infinity', 'working', 'safety', '', '', 0.008018924330333016, 1),
	('day', 'infinity', 'waiting', 'safety', '', '', 0.041230592534786926, 1),
	('hour', 'infinity', 'waiting', 'deploy', '', '', 0.020692244084137317, 1),
	('week', 'infinity', 'waiting', 'stress_check', '', '', 0.012338109067180825, 1),
	('hour', 'infinity', 'working', 'quantize', '', '', 0.08954844683372803, 1),
	('week', 'infinity', 'working', 'template', '', '', 0.004024427720641674, 1),
	('hour', 'infinity', 'working', 'model_eval', '', '', 0.008018924330333016, 1),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.017416247861406713, 1),
	('week', 'infinity', 'working', 'preflight', '', '', 0.006749368176359747, 1),
	('week', 'infinity', 'working', 'stress_check', '', '', 0.0031075966025793035, 2),
	('hour', 'infinity', 'working', 'delete_artifacts', '', '', 0.05339481301973259, 1),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.03782623168329075, 3),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.022554546051709676, 2),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.02458445519636355, 2),
	('week', 'infinity', 'working', 'safety', '', '', 0.004024427720641674, 2),
	('week', 'infinity', 'waiting', 'safety', '', '', 0.018983710168933316, 1),
	('week', 'infinity', 'waiting', 'stress_check', '', '', 0.02458445519636355, 1),
	('week', 'infinity', 'waiting', 'safety', '', '', 0.041230592534786926, 1),
	('hour', 'infinity', 'working', 'deploy', '', '', 0.16369806402042839, 1),
	('day', 'infinity', 'working', 'quantize', '', '', 0.12640494075455325, 1),
	('week', 'infinity', 'waiting', 'model_eval', '', '', 0.041230592534786926, 1),
	('hour', 'infinity', 'waiting', 'template', '', '', 0.017416247861406713, 1),
	('day', 'infinity', 'working', 'delete_service', '', '', 0.041230592534786926, 1),
	('day', 'infinity', 'working', 'preflight', '', '', 0.006749368176359747, 1),
	('week', 'infinity', 'waiting', 'delete_service', '', '', 0.02458445519636355, 1),
	('hour', 'infinity', 'working', 'deploy', '', '', 0.008740627520062988, 1),
	('day', 'infinity', 'waiting', 'stress_check', '', '', 0.02679705616403627, 1),
	('day', 'infinity', 'waiting', 'stress_check', '', '', 0.02458445519636355, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.018983710168933316, 2),
	('day', 'infinity', 'working', 'template', '', '', 0.006192080895742887, 1),
	('week', 'infinity', 'working', 'deploy', '', '', 0.008740627520062988, 1),
	('week', 'infinity', 'waiting', 'template', '', '', 0.034702964847055734, 1),
	('week', 'infinity', 'waiting', 'model_eval', '', '', 0.02679705616403627, 1),
	('day', 'infinity', 'working', 'delete_artifacts', '', '', 0.05339481301973259, 1),
	('week', 'infinity', 'working', 'delete_service', '', '', 0.041230592534786926, 1),
	('week', 'infinity', 'working', 'template', '', '', 0.005211750606634868, 1),
	('hour', 'infinity', 'waiting', 'template', '', '', 0.034702964847055734, 1),
	('hour', 'infinity', 'waiting', 'model_eval', '', '', 0.018983710168933316, 1),
	('day', 'infinity', 'waiting', 'template', '', '', 0.034702964847055734, 1),
	('day', 'infinity', 'working', 'stress_check', '', '', 0.006749368176359747, 1),
	('day', 'infinity', 'waiting', 'template', '', '', 0.02679705616403627, 1),
	('hour', 'infinity', 'waiting', 'stress_check', '', '', 0.02458445519636355, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.017416247861406713, 1),
	('hour', 'infinity', 'waiting', 'safety', '', '', 0.018983710168933316, 1),
	('week', 'infinity', 'waiting', 'deploy', '', '', 0.020692244084137317, 1),
	('week', 'infinity', 'waiting', 'template', '', '', 0.02679705616403627, 1),
	('week', 'infinity', 'working', 'delete_service', '', '', 0.005211750606634868, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.018983710168933316, 2),
	('week', 'infinity', 'throughput', '', 'failed', '', 0, 2),
	('week', 'infinity', 'working', 'delete_artifacts', '', '', 0.05339481301973259, 1),
	('hour', 'infinity', 'throughput', '', 'failed', '', 0, 2),
	('week', 'infinity', 'waiting', 'model_eval', '', '', 0.018983710168933316, 1),
	('day', 'infinity', 'waiting', 'safety', '', '', 0.02679705616403627, 1),
	('day', 'infinity', 'waiting', 'template', '', '', 0.017416247861406713, 1),
	('hour', 'infinity', 'working', 'quantize', '', '', 0.048986066990580356, 1),
	('hour', 'infinity', 'failed', 'stress_check', 'stress_too_slow', 'submission', 0, 1),
	('week', 'infinity', 'working', 'model_eval', '', '', 0.0020197245679703948, 1),
	('hour', 'infinity', 'working', 'stress_check', '', '', 0.0031075966025793035, 2),
	('day', 'infinity', 'working', 'deploy', '', '', 0.010384739556586838, 1),
	('day', 'infinity', 'working', 'deploy', '', '', 0.020692244084137317, 1),
	('week', 'infinity', 'waiting', 'deploy', '', '', 0.015978209047162118, 1),
	('week', 'infinity', 'failed', 'stress_check', 'stress_too_slow', 'submission', 0, 1),
	('day', 'infinity', 'working', 'quantize', '', '', 0.034702964847055734, 1),
	('hour', 'infinity', 'working', 'stress_check', '', '', 0.006749368176359747, 1),
	('hour', 'infinity', 'working', 'model_eval', '', '', 0.0020197245679703948, 1),
	('week', 'infinity', 'working', 'deploy', '', '', 0.16369806402042839, 1),
	('week', 'infinity', 'working', 'model_eval', '', '', 0.008018924330333016, 1),
	('hour', 'infinity', 'working', 'preflight', '', '', 0.006749368176359747, 1),
	('hour', 'infinity', 'failed', 'preflight', 'bad_preflight', 'submission', 0, 1),
	('day', 'infinity', 'failed', 'preflight', 'bad_preflight', 'submission', 0, 1),
	('week', 'infinity', 'working', 'template', '', '', 0.006192080895742887, 1),
	('hour', 'infinity', 'working', 'quantize', '', '', 0.12640494075455325, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.017416247861406713, 1),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.022554546051709676, 2),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.0134485388832271, 2),
	('day', 'infinity', 'working', 'safety', '', '', 0.004024427720641674, 2),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.022554546051709676, 2),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.02458445519636355, 2),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.0134485388832271, 2),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.03782623168329075, 3),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.02458445519636355, 2),
	('week', 'infinity', 'working', 'quantize', '', '', 0.082154538379567, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'preflight', '', '', 0.008740627520062988, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'quantize', '', '', 0.2992464650312983, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'quantize', '', '', 0.006749368176359747, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'delete_service', '', '', 0.006192080895742887, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'preflight', '', '', 0.004024427720641674, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'gates', '', '', 0.017416247861406713, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'quantize', '', '', 0.006749368176359747, 1),
	('week', '2026-12-31 06:00:00+00', 'retried', 'quantize', 'hub_unavailable', 'platform', 0, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'template', '', '', 0.06914783131013129, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'template', '', '', 0.0020197245679703948, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'gates', '', '', 0.017416247861406713, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'gates', '', '', 0.017416247861406713, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'quantize', '', '', 0.006749368176359747, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'quantize', '', '', 0.058200346191508524, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'quantize', '', '', 0.2992464650312983, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'preflight', '', '', 0.004024427720641674, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'template', '', '', 0.0020197245679703948, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'quantize', '', '', 0.034702964847055734, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'delete_artifacts', '', '', 0.04494134586291775, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'quantize', '', '', 0.2992464650312983, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'deploy', '', '', 0.018983710168933316, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'template', '', '', 0.06914783131013129, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'quantize', '', '', 0.058200346191508524, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'quantize', '', '', 0.034702964847055734, 1),
	('hour', '2026-12-31 11:38:00+00', 'retried', 'quantize', 'hub_unavailable', 'platform', 0, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'deploy', '', '', 0.194489669862671, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'delete_service', '', '', 0.006192080895742887, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'preflight', '', '', 0.008740627520062988, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'model_eval', '', '', 0.014658907382717539, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'gates', '', '', 0.02458445519636355, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'stress_check', '', '', 0.006192080895742887, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'model_eval', '', '', 0.014658907382717539, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'delete_artifacts', '', '', 0.04494134586291775, 1),
	('hour', '2026-12-31 11:38:00+00', 'waiting', 'quantize', '', '', 0.034702964847055734, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'deploy', '', '', 0.194489669862671, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'deploy', '', '', 0.194489669862671, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'model_eval', '', '', 0.014658907382717539, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'delete_service', '', '', 0.006192080895742887, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'template', '', '', 0.0020197245679703948, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'template', '', '', 0.06914783131013129, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'stress_check', '', '', 0.006192080895742887, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'delete_artifacts', '', '', 0.04494134586291775, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'deploy', '', '', 0.018983710168933316, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'quantize', '', '', 0.058200346191508524, 1),
	('day', '2026-12-31 11:00:00+00', 'waiting', 'deploy', '', '', 0.018983710168933316, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'preflight', '', '', 0.004024427720641674, 1),
	('day', '2026-12-31 11:00:00+00', 'retried', 'quantize', 'hub_unavailable', 'platform', 0, 1),
	('hour', '2026-12-31 11:38:00+00', 'working', 'gates', '', '', 0.02458445519636355, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'stress_check', '', '', 0.006192080895742887, 1),
	('day', '2026-12-31 11:00:00+00', 'working', 'preflight', '', '', 0.008740627520062988, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'gates', '', '', 0.02458445519636355, 1),
	('week', 'infinity', 'working', 'delete_service', '', '', 0.006192080895742887, 1),
	('day', 'infinity', 'working', 'stress_check', '', '', 0.006192080895742887, 1),
	('week', 'infinity', 'working', 'deploy', '', '', 0.194489669862671, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.058200346191508524, 1),
	('hour', 'infinity', 'working', 'template', '', '', 0.0020197245679703948, 1),
	('week', 'infinity', 'waiting', 'gates', '', '', 0.017416247861406713, 1),
	('week', 'infinity', 'retried', 'quantize', 'hub_unavailable', 'platform', 0, 1),
	('hour', 'infinity', 'waiting', 'delete_artifacts', '', '', 0.04494134586291775, 1),
	('week', 'infinity', 'waiting', 'deploy', '', '', 0.018983710168933316, 1),
	('week', 'infinity', 'working', 'gates', '', '', 0.02458445519636355, 1),
	('hour', 'infinity', 'working', 'deploy', '', '', 0.194489669862671, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.058200346191508524, 1),
	('hour', 'infinity', 'waiting', 'deploy', '', '', 0.018983710168933316, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.034702964847055734, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.006749368176359747, 1),
	('day', 'infinity', 'working', 'preflight', '', '', 0.004024427720641674, 1),
	('day', 'infinity', 'waiting', 'delete_artifacts', '', '', 0.04494134586291775, 1),
	('day', 'infinity', 'working', 'model_eval', '', '', 0.014658907382717539, 1),
	('day', 'infinity', 'waiting', 'gates', '', '', 0.017416247861406713, 1),
	('week', 'infinity', 'working', 'preflight', '', '', 0.004024427720641674, 1),
	('hour', 'infinity', 'working', 'preflight', '', '', 0.004024427720641674, 1),
	('hour', 'infinity', 'working', 'stress_check', '', '', 0.006192080895742887, 1),
	('week', 'infinity', 'working', 'stress_check', '', '', 0.006192080895742887, 1),
	('week', 'infinity', 'working', 'quantize', '', '', 0.2992464650312983, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.034702964847055734, 1),
	('hour', 'infinity', 'working', 'quantize', '', '', 0.2992464650312983, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.034702964847055734, 1),
	('hour', 'infinity', 'waiting', 'template', '', '', 0.06914783131013129, 1),
	('day', 'infinity', 'retried', 'quantize', 'hub_unavailable', 'platform', 0, 1),
	('day', 'infinity', 'working', 'preflight', '', '', 0.008740627520062988, 1),
	('hour', 'infinity', 'working', 'preflight', '', '', 0.008740627520062988, 1),
	('day', 'infinity', 'waiting', 'template', '', '', 0.06914783131013129, 1),
	('week', 'infinity', 'working', 'template', '', '', 0.0020197245679703948, 1),
	('day', 'infinity', 'working', 'quantize', '', '', 0.2992464650312983, 1),
	('hour', 'infinity', 'working', 'delete_service', '', '', 0.006192080895742887, 1),
	('week', 'infinity', 'working', 'model_eval', '', '', 0.014658907382717539, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.058200346191508524, 1),
	('day', 'infinity', 'waiting', 'deploy', '', '', 0.018983710168933316, 1),
	('day', 'infinity', 'working', 'gates', '', '', 0.02458445519636355, 1),
	('day', 'infinity', 'working', 'delete_service', '', '', 0.006192080895742887, 1),
	('hour', 'infinity', 'waiting', 'gates', '', '', 0.017416247861406713, 1),
	('day', 'infinity', 'working', 'template', '', '', 0.0020197245679703948, 1),
	('week', 'infinity', 'working', 'preflight', '', '', 0.008740627520062988, 1),
	('week', 'infinity', 'waiting', 'delete_artifacts', '', '', 0.04494134586291775, 1),
	('hour', 'infinity', 'working', 'model_eval', '', '', 0.014658907382717539, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.006749368176359747, 1),
	('hour', 'infinity', 'retried', 'quantize', 'hub_unavailable', 'platform', 0, 1),
	('week', 'infinity', 'waiting', 'template', '', '', 0.06914783131013129, 1),
	('hour', 'infinity', 'working', 'gates', '', '', 0.02458445519636355, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.006749368176359747, 1),
	('day', 'infinity', 'working', 'deploy', '', '', 0.194489669862671, 1);

INSERT INTO public.tally_windows (name, step, steps, start) VALUES
	('hour', '00:02:00', 30, '2026-12-31 10:40:00+00'),
	('day', '01:00:00', 24, '2026-12-30 12:00:00+00'),
	('week', '06:00:00', 28, '2026-12-24 12:00:00+00');

INSERT INTO public.task_pruning_cursor (one, "position") VALUES
	(true, 0);

INSERT INTO public.tasks (id, submission_id, number, stage, attempt, failures, created_at, due_at, lease_until, worker, traceparent, cancel_requested, last_error, outcome_type, outcome, applied, waiting_since, wake_after, lapsed, unapplied_reason, behind) OVERRIDING SYSTEM VALUE VALUES
	(1, 'acme-deployed_v1', 1, 'preflight', 1, 0, '2026-12-31 11:39:26.614028+00', '2026-12-31 11:39:26.614028+00', NULL, 'fixture:3490', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/deployed", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.008, "submission_id": "acme-deployed_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(2, 'acme-deployed_v1', 2, 'quantize', 1, 0, '2026-12-31 11:39:26.975065+00', '2026-12-31 11:39:26.975065+00', NULL, 'fixture:3490', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "w4a16", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.516, "submission_id": "acme-deployed_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(7, 'acme-deployed_v1', 7, 'safety', 1, 0, '2026-12-31 11:39:28.18257+00', '2026-12-31 11:39:28.18257+00', NULL, 'fixture:3490', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.009, "submission_id": "acme-deployed_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(11, 'acme-rival_v1', 4, 'deploy', 1, 0, '2026-12-31 11:39:28.805593+00', '2026-12-31 11:39:28.805593+00', NULL, 'fixture:3490', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.145, "submission_id": "acme-rival_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(16, 'acme-inactive_v1', 1, 'preflight', 1, 0, '2026-12-31 11:39:29.623764+00', '2026-12-31 11:39:29.623764+00', NULL, 'fixture:3490', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/inactive", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-inactive_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(20, 'acme-inactive_v1', 5, 'stress_check', 1, 0, '2026-12-31 11:39:30.109808+00', '2026-12-31 11:39:30.109808+00', NULL, 'fixture:3490', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.001097407000088424, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.001097407000088424, "50": 0.001097407000088424, "90": 0.001097407000088424, "99": 0.001097407000088424}, "tokens_per_s": null, "throughput_rps": 911.2389477371884, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-inactive_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(22, 'acme-inactive_v1', 7, 'safety', 1, 0, '2026-12-31 11:39:30.172707+00', '2026-12-31 11:39:30.172707+00', NULL, 'fixture:3490', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-inactive_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(21, 'acme-inactive_v1', 6, 'model_eval', 1, 0, '2026-12-31 11:39:30.172659+00', '2026-12-31 11:39:30.172659+00', NULL, 'fixture:3490', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.005, "submission_id": "acme-inactive_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(23, 'acme-inactive_v1', 8, 'delete_service', 1, 0, '2026-12-31 11:39:30.246121+00', '2026-12-31 11:39:30.246121+00', NULL, 'fixture:3490', '00-8b40a5d00fbb7f1e45f3dc495dc632db-f66a818517f217f8-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 8, "stage": "delete_service", "result": {"deleted": 1}, "attempt": 1, "duration_s": 0.02, "submission_id": "acme-inactive_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(3, 'acme-deployed_v1', 3, 'template', 1, 0, '2026-12-31 11:39:27.647997+00', '2026-12-31 11:39:27.647997+00', NULL, 'fixture:3490', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-deployed-v1", "predictor": {"model": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "w4a16", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "submission_id": "acme-deployed_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": -1, "top_p": 1.0, "best_of": 4, "temperature": 0.7, "stopping_words": ["\n", "###"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "2cc41a4863bc37281d767ed747aa27d32c98701eee7c665de1ca9f78ba160de3"}, "attempt": 1, "duration_s": 0.017, "submission_id": "acme-deployed_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(4, 'acme-deployed_v1', 4, 'deploy', 1, 0, '2026-12-31 11:39:27.807939+00', '2026-12-31 11:39:27.807939+00', NULL, 'fixture:3490', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.213, "submission_id": "acme-deployed_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(28, 'acme-retired_v1', 5, 'stress_check', 1, 0, '2026-12-31 11:39:30.816821+00', '2026-12-31 11:39:30.816821+00', NULL, 'fixture:3490', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.0029076840000925586, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0029076840000925586, "50": 0.0029076840000925586, "90": 0.0029076840000925586, "99": 0.0029076840000925586}, "tokens_per_s": null, "throughput_rps": 343.91632652247205, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.019, "submission_id": "acme-retired_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(5, 'acme-deployed_v1', 5, 'stress_check', 1, 0, '2026-12-31 11:39:28.105091+00', '2026-12-31 11:39:28.105091+00', NULL, 'fixture:3490', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.0062920430000303895, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0062920430000303895, "50": 0.0062920430000303895, "90": 0.0062920430000303895, "99": 0.0062920430000303895}, "tokens_per_s": null, "throughput_rps": 158.93089096739646, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.011, "submission_id": "acme-deployed_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(17, 'acme-inactive_v1', 2, 'quantize', 1, 0, '2026-12-31 11:39:29.688435+00', '2026-12-31 11:39:29.688435+00', NULL, 'fixture:3490', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.111, "submission_id": "acme-inactive_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(30, 'acme-retired_v1', 7, 'safety', 1, 0, '2026-12-31 11:39:30.93145+00', '2026-12-31 11:39:30.93145+00', NULL, 'fixture:3490', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-retired_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(32, 'acme-retired_v1', 9, 'model_eval', 2, 0, '2026-12-31 11:39:31.05108+00', '2026-12-31 11:39:31.05108+00', NULL, 'fixture:3490', '00-60cde54915c7855c60cab349a595d0f4-f71f7ba950a924e6-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 9, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 2}, "attempt": 2, "duration_s": 0.01, "submission_id": "acme-retired_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(34, 'acme-retired_v1', 11, 'delete_artifacts', 1, 0, '2026-12-31 11:39:31.192303+00', '2026-12-31 11:39:31.192303+00', NULL, 'fixture:3490', '00-a1bb490c74f09f7171f692712e8120b2-cd7b07e0829867f3-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 11, "stage": "delete_artifacts", "result": {"deleted": 4}, "attempt": 1, "duration_s": 0.184, "submission_id": "acme-retired_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(6, 'acme-deployed_v1', 6, 'model_eval', 1, 0, '2026-12-31 11:39:28.182507+00', '2026-12-31 11:39:28.182507+00', NULL, 'fixture:3490', '00-6fdd7cab6e57695e50ff25b637292cf3-8114894e208956de-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.016, "submission_id": "acme-deployed_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(10, 'acme-rival_v1', 3, 'template', 1, 0, '2026-12-31 11:39:28.711475+00', '2026-12-31 11:39:28.711475+00', NULL, 'fixture:3490', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-rival-v1", "predictor": {"model": {"repo": "acme/rival", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/rival", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": {"skip_empty": false, "bot_template": "{bot_name}: {message}\n", "user_template": "{user_name}: {message}\n", "memory_template": "{bot_name}''s Persona: {memory}\n####\n", "prompt_template": "{prompt}\n<START>\n", "response_template": "{{{bot_name}}}:", "truncate_by_message": false}, "submission_id": "acme-rival_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "634a969a5b830c3674efae4eba3dbd31269f893f29dc29d70c51bf622984839f"}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-rival_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(8, 'acme-rival_v1', 1, 'preflight', 1, 0, '2026-12-31 11:39:28.425356+00', '2026-12-31 11:39:28.425356+00', NULL, 'fixture:3490', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/rival", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-rival_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(9, 'acme-rival_v1', 2, 'quantize', 1, 0, '2026-12-31 11:39:28.480664+00', '2026-12-31 11:39:28.480664+00', NULL, 'fixture:3490', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/rival", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/rival", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.146, "submission_id": "acme-rival_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(12, 'acme-rival_v1', 5, 'stress_check', 1, 0, '2026-12-31 11:39:29.017504+00', '2026-12-31 11:39:29.017504+00', NULL, 'fixture:3490', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.0041574790002414375, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0041574790002414375, "50": 0.0041574790002414375, "90": 0.0041574790002414375, "99": 0.0041574790002414375}, "tokens_per_s": null, "throughput_rps": 240.53037909317808, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.004, "submission_id": "acme-rival_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(13, 'acme-rival_v1', 6, 'model_eval', 1, 0, '2026-12-31 11:39:29.065915+00', '2026-12-31 11:39:29.065915+00', NULL, 'fixture:3490', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.006, "submission_id": "acme-rival_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(14, 'acme-rival_v1', 7, 'safety', 1, 0, '2026-12-31 11:39:29.065957+00', '2026-12-31 11:39:29.065957+00', NULL, 'fixture:3490', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-rival_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(15, 'acme-rival_v1', 8, 'deploy', 2, 0, '2026-12-31 11:39:29.292664+00', '2026-12-31 11:39:29.292664+00', NULL, 'fixture:3490', '00-64b2cceb508741176a577e66233a8a0d-2421193aa63b1807-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 8, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 8}, "attempt": 2, "duration_s": 0.209, "submission_id": "acme-rival_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(18, 'acme-inactive_v1', 3, 'template', 1, 0, '2026-12-31 11:39:29.854934+00', '2026-12-31 11:39:29.854934+00', NULL, 'fixture:3490', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-inactive-v1", "predictor": {"model": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "acme-inactive_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "1e96f2dc6f909c73f5b0ef6599d9da386975498a3213fa83089fc0c8d878f6d1"}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-inactive_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(24, 'acme-retired_v1', 1, 'preflight', 1, 0, '2026-12-31 11:39:30.271018+00', '2026-12-31 11:39:30.271018+00', NULL, 'fixture:3490', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/retired", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-retired_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(19, 'acme-inactive_v1', 4, 'deploy', 1, 0, '2026-12-31 11:39:29.908176+00', '2026-12-31 11:39:29.908176+00', NULL, 'fixture:3490', '00-ef764496ddc64bfa162cad386bdb81fb-8f5e5c23f5f5b8d9-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.144, "submission_id": "acme-inactive_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(25, 'acme-retired_v1', 2, 'quantize', 1, 0, '2026-12-31 11:39:30.346636+00', '2026-12-31 11:39:30.346636+00', NULL, 'fixture:3490', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/retired", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 36, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/retired", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 36, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.104, "submission_id": "acme-retired_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(29, 'acme-retired_v1', 6, 'model_eval', 1, 0, '2026-12-31 11:39:30.931374+00', '2026-12-31 11:39:30.931374+00', NULL, 'fixture:3490', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.009, "submission_id": "acme-retired_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(26, 'acme-retired_v1', 3, 'template', 1, 0, '2026-12-31 11:39:30.487122+00', '2026-12-31 11:39:30.487122+00', NULL, 'fixture:3490', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-retired-v1", "predictor": {"model": {"repo": "acme/retired", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 36, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/retired", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 36, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "acme-retired_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "05aeaba02900c27f958d82dd9e8c6351b8ebac8f5c4b7ad6b5e98086b3ad5edb"}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-retired_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(27, 'acme-retired_v1', 4, 'deploy', 1, 0, '2026-12-31 11:39:30.544551+00', '2026-12-31 11:39:30.544551+00', NULL, 'fixture:3490', '00-fd9ace023d1fe90e63215591e69ac34b-833d4f8d0ed42c57-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.23, "submission_id": "acme-retired_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(44, 'shared-chat_v1', 1, 'preflight', 1, 0, '2026-12-31 11:39:32.241678+00', '2026-12-31 11:39:32.241678+00', NULL, 'fixture:3490', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "shared-chat_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(39, 'acme-torndown_v1', 3, 'delete_artifacts', 1, 0, '2026-12-31 11:39:31.713959+00', '2026-12-31 11:39:31.713959+00', NULL, 'fixture:3490', '00-28e8cfa4f6307c23ac922ae33b5e599b-fa31fdcea8978b58-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "delete_artifacts", "result": {"deleted": 0}, "attempt": 1, "duration_s": 0.055, "submission_id": "acme-torndown_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(41, 'acme-failed_v1', 4, 'deploy', 1, 0, '2026-12-31 11:39:31.806253+00', '2026-12-31 11:39:31.806253+00', NULL, 'fixture:3490', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.163, "submission_id": "acme-failed_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(42, 'acme-failed_v1', 5, 'stress_check', 1, 0, '2026-12-31 11:39:32.028959+00', '2026-12-31 11:39:32.028959+00', NULL, 'fixture:3490', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', false, NULL, 'modelyard.stage.failed', '{"task": 5, "error": {"code": "stress_too_slow", "fault": "submission", "stage": "stress_check", "message": "The model is too slow."}, "stage": "stress_check", "attempt": 1, "duration_s": 0.0, "submission_id": "acme-failed_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(43, 'acme-failed_v1', 6, 'delete_service', 1, 0, '2026-12-31 11:39:32.076073+00', '2026-12-31 11:39:32.076073+00', NULL, 'fixture:3490', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "delete_service", "result": {"deleted": 1}, "attempt": 1, "duration_s": 0.043, "submission_id": "acme-failed_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(45, 'shared-chat_v1', 2, 'quantize', 1, 0, '2026-12-31 11:39:32.28721+00', '2026-12-31 11:39:32.28721+00', NULL, 'fixture:3490', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.084, "submission_id": "shared-chat_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(47, 'shared-chat_v1', 4, 'deploy', 1, 0, '2026-12-31 11:39:32.476001+00', '2026-12-31 11:39:32.476001+00', NULL, 'fixture:3490', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.204, "submission_id": "shared-chat_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(48, 'shared-chat_v1', 5, 'stress_check', 1, 0, '2026-12-31 11:39:32.736854+00', '2026-12-31 11:39:32.736854+00', NULL, 'fixture:3490', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.006385994000083883, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.006385994000083883, "50": 0.006385994000083883, "90": 0.006385994000083883, "99": 0.006385994000083883}, "tokens_per_s": null, "throughput_rps": 156.59269332023558, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.007, "submission_id": "shared-chat_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(31, 'acme-retired_v1', 8, 'safety', 2, 0, '2026-12-31 11:39:31.051024+00', '2026-12-31 11:39:31.051024+00', NULL, 'fixture:3490', '00-60cde54915c7855c60cab349a595d0f4-f71f7ba950a924e6-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 8, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 2}, "attempt": 2, "duration_s": 0.005, "submission_id": "acme-retired_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(38, 'acme-torndown_v1', 2, 'delete_service', 1, 0, '2026-12-31 11:39:31.663335+00', '2026-12-31 11:39:31.663335+00', NULL, 'fixture:3490', '00-28e8cfa4f6307c23ac922ae33b5e599b-fa31fdcea8978b58-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "delete_service", "result": {"deleted": 0}, "attempt": 1, "duration_s": 0.005, "submission_id": "acme-torndown_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(33, 'acme-retired_v1', 10, 'delete_service', 1, 0, '2026-12-31 11:39:31.124178+00', '2026-12-31 11:39:31.124178+00', NULL, 'fixture:3490', '00-a1bb490c74f09f7171f692712e8120b2-cd7b07e0829867f3-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 10, "stage": "delete_service", "result": {"deleted": 1}, "attempt": 1, "duration_s": 0.016, "submission_id": "acme-retired_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(50, 'shared-chat_v1', 7, 'safety', 1, 0, '2026-12-31 11:39:32.819706+00', '2026-12-31 11:39:32.819706+00', NULL, 'fixture:3490', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.004, "submission_id": "shared-chat_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(35, 'acme-failed_v1', 1, 'preflight', 1, 0, '2026-12-31 11:39:31.469907+00', '2026-12-31 11:39:31.469907+00', NULL, 'fixture:3490', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/failed", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.007, "submission_id": "acme-failed_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(36, 'acme-torndown_v1', 1, 'preflight', 1, 0, '2026-12-31 11:39:31.495539+00', '2026-12-31 11:39:31.495539+00', NULL, 'fixture:3490', '00-7e8596e1eba4e5f359da467feac6f7a9-bff248ede029800c-00', false, NULL, 'modelyard.stage.failed', '{"task": 1, "error": {"code": "bad_preflight", "fault": "submission", "stage": "preflight", "message": "The model is named bad-preflight."}, "stage": "preflight", "attempt": 1, "duration_s": 0.008, "submission_id": "acme-torndown_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(52, 'shared-chat_v2', 2, 'quantize', 1, 0, '2026-12-31 11:39:32.956544+00', '2026-12-31 11:39:32.956544+00', NULL, 'fixture:3490', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.05, "submission_id": "shared-chat_v2"}', true, NULL, NULL, NULL, NULL, NULL),
	(51, 'shared-chat_v2', 1, 'preflight', 1, 0, '2026-12-31 11:39:32.900577+00', '2026-12-31 11:39:32.900577+00', NULL, 'fixture:3490', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "shared-chat_v2"}', true, NULL, NULL, NULL, NULL, NULL),
	(37, 'acme-failed_v1', 2, 'quantize', 1, 0, '2026-12-31 11:39:31.565789+00', '2026-12-31 11:39:31.565789+00', NULL, 'fixture:3490', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/failed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/failed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.124, "submission_id": "acme-failed_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(46, 'shared-chat_v1', 3, 'template', 1, 0, '2026-12-31 11:39:32.414324+00', '2026-12-31 11:39:32.414324+00', NULL, 'fixture:3490', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "f17120763fcd1c679f88e5e8beec3fa9c3229819fedb4b3b118d518c5208d947"}, "attempt": 1, "duration_s": 0.004, "submission_id": "shared-chat_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(40, 'acme-failed_v1', 3, 'template', 1, 0, '2026-12-31 11:39:31.73956+00', '2026-12-31 11:39:31.73956+00', NULL, 'fixture:3490', '00-bd9f33dc25dc06d1fc9506c5a457bfe1-c6c4f64170e3a944-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-failed-v1", "predictor": {"model": {"repo": "acme/failed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/failed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "acme-failed_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "31dbdea49fd30f32a0f7bb8087fa84d38ddbead1b30be59cec29a6fa18f0013b"}, "attempt": 1, "duration_s": 0.005, "submission_id": "acme-failed_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(49, 'shared-chat_v1', 6, 'model_eval', 1, 0, '2026-12-31 11:39:32.819646+00', '2026-12-31 11:39:32.819646+00', NULL, 'fixture:3490', '00-948e4fee6e13fe1a5810251c70db41f2-559e5dbe57b7ada7-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.005, "submission_id": "shared-chat_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(53, 'shared-chat_v2', 3, 'template', 1, 0, '2026-12-31 11:39:33.059819+00', '2026-12-31 11:39:33.059819+00', NULL, 'fixture:3490', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "shared-chat-v2", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v2", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 0.5, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "f17120763fcd1c679f88e5e8beec3fa9c3229819fedb4b3b118d518c5208d947"}, "attempt": 1, "duration_s": 0.001, "submission_id": "shared-chat_v2"}', true, NULL, NULL, NULL, NULL, NULL),
	(60, 'shared-chat_v3', 3, 'template', 1, 0, '2026-12-31 11:39:33.482789+00', '2026-12-31 11:39:33.482789+00', NULL, 'fixture:3490', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "shared-chat-v3", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "submission_id": "shared-chat_v3", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "f17120763fcd1c679f88e5e8beec3fa9c3229819fedb4b3b118d518c5208d947"}, "attempt": 1, "duration_s": 0.001, "submission_id": "shared-chat_v3"}', true, NULL, NULL, NULL, NULL, NULL),
	(54, 'shared-chat_v2', 4, 'deploy', 1, 0, '2026-12-31 11:39:33.111359+00', '2026-12-31 11:39:33.111359+00', NULL, 'fixture:3490', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0/v/eNplj8FuwkAMRP~F5xVKqpTD~kpbWQacECXxbr1eUYT4dxyFA6K30fPY47lBn3QhM1aIUuc5gPKF9IT~-MDCSjYmwUxKS4F4A-Mlr7QqQ2x2nwEsZcwQ210TYBll1c2qVz5B7Fxm5cJyZMwsNNv16eiVf6vz6xsvvppHGfCS9OSpX~At8OPX6Q9HydXQ0sTik7b56AIcuBim3rM2T6r2atp39wDHMznx52cyxskbD2Uren8AwilgKQ", "name": "shared-chat-v1", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "generation": 4}, "attempt": 1, "duration_s": 0.009, "submission_id": "shared-chat_v2"}', true, NULL, NULL, NULL, NULL, NULL),
	(55, 'shared-chat_v2', 5, 'stress_check', 1, 0, '2026-12-31 11:39:33.159942+00', '2026-12-31 11:39:33.159942+00', NULL, 'fixture:3490', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.0010689949995139614, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0010689949995139614, "50": 0.0010689949995139614, "90": 0.0010689949995139614, "99": 0.0010689949995139614}, "tokens_per_s": null, "throughput_rps": 935.4580708559616, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.001, "submission_id": "shared-chat_v2"}', true, NULL, NULL, NULL, NULL, NULL),
	(57, 'shared-chat_v2', 7, 'safety', 1, 0, '2026-12-31 11:39:33.210447+00', '2026-12-31 11:39:33.210447+00', NULL, 'fixture:3490', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.001, "submission_id": "shared-chat_v2"}', true, NULL, NULL, NULL, NULL, NULL),
	(56, 'shared-chat_v2', 6, 'model_eval', 1, 0, '2026-12-31 11:39:33.210381+00', '2026-12-31 11:39:33.210381+00', NULL, 'fixture:3490', '00-5c2d0070541e2b1e075656c1c82518df-3b388ef3dd7616dc-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.002, "submission_id": "shared-chat_v2"}', true, NULL, NULL, NULL, NULL, NULL),
	(58, 'shared-chat_v3', 1, 'preflight', 1, 0, '2026-12-31 11:39:33.349036+00', '2026-12-31 11:39:33.349036+00', NULL, 'fixture:3490', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "shared-chat_v3"}', true, NULL, NULL, NULL, NULL, NULL),
	(63, 'shared-chat_v3', 6, 'model_eval', 1, 0, '2026-12-31 11:39:33.627978+00', '2026-12-31 11:39:33.627978+00', NULL, 'fixture:3490', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.008, "submission_id": "shared-chat_v3"}', true, NULL, NULL, NULL, NULL, NULL),
	(59, 'shared-chat_v3', 2, 'quantize', 1, 0, '2026-12-31 11:39:33.406877+00', '2026-12-31 11:39:33.406878+00', NULL, 'fixture:3490', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.034, "submission_id": "shared-chat_v3"}', true, NULL, NULL, NULL, NULL, NULL),
	(64, 'shared-chat_v3', 7, 'safety', 1, 0, '2026-12-31 11:39:33.628026+00', '2026-12-31 11:39:33.628027+00', NULL, 'fixture:3490', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.001, "submission_id": "shared-chat_v3"}', true, NULL, NULL, NULL, NULL, NULL),
	(77, 'acme-held_v1', 6, 'gates', 1, 0, '2026-12-31 11:39:40.023536+00', '2026-12-31 11:39:40.023536+00', NULL, 'fixture:3490', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "gates", "result": {"answers": {"legal": {"rule": "ec66708644fa", "reason": "It will answer later.", "verdict": "held"}}}, "attempt": 1, "duration_s": 0.025, "submission_id": "acme-held_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(80, 'acme-tearing-down_v1', 1, 'preflight', 1, 0, '2026-12-31 11:39:40.150796+00', '2026-12-31 11:39:40.150796+00', NULL, 'fixture:3490', '00-f545f66e8c4a35ab3f44372b364d6af4-870713b5f588e4cb-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/tearing-down", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.004, "submission_id": "acme-tearing-down_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(61, 'shared-chat_v3', 4, 'deploy', 1, 0, '2026-12-31 11:39:33.521018+00', '2026-12-31 11:39:33.521018+00', NULL, 'fixture:3490', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0/v/eNqVUdtqwzAM~ZXh5zLSEfYQRn9kHUZtlMwklj3Jpgtt~n1y07FSKGVv4vhcJJ-j6QJ7SAnZNEfj0QeebEIfR0hoGvN2ct5KAk6njUyiL1s6LrT5~IbUnjZbMisTOfiY7omzIKt0Id1Kd-GuDkScjpRUXGgEHufmSXcQgR5vnUrMgxXOlAc2jBIDCf5vKxUmzrRXvt1N9uJtGgVxZWRw0apdmhZkLjEH4NZedUB5HFemR0KG5ALZCAxeSjlllYJmVsv1c6VhIdp4mb2jMle~-GCauiqloCDt0UYkGEv0mdExfmXFpxtcVBod9fYQuNXUd6Pf8aHu8G0dxaw1hQFJX9bVS63FoSQbOs1aOCGna9JrrUfuP-GvXTvoxb0sh84~Rn7sxA", "name": "shared-chat-v1", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "generation": 4}, "attempt": 1, "duration_s": 0.01, "submission_id": "shared-chat_v3"}', true, NULL, NULL, NULL, NULL, NULL),
	(62, 'shared-chat_v3', 5, 'stress_check', 1, 0, '2026-12-31 11:39:33.581369+00', '2026-12-31 11:39:33.581369+00', NULL, 'fixture:3490', '00-9550c80daff851a91f3ac776ce768c63-383dd9e2218729f3-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.0031864020002103643, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0031864020002103643, "50": 0.0031864020002103643, "90": 0.0031864020002103643, "99": 0.0031864020002103643}, "tokens_per_s": null, "throughput_rps": 313.8335966190018, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.003, "submission_id": "shared-chat_v3"}', true, NULL, NULL, NULL, NULL, NULL),
	(68, 'blend_v1', 4, 'deploy', 1, 0, '2026-12-31 11:39:34.038987+00', '2026-12-31 11:39:34.038987+00', NULL, 'fixture:3490', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0/v/eNplj8EKwkAMRP8l5yJViof-ikqINa2lbXbNZlER~91IK4jehpdJJvOANuhEZqxQSx7HApSvpCf84x0LK1kfBCMpTQnqBxhP8U2zMtTrVVmAhYhx0VMvb11--AB15TIqJ5aGMbLQaPfF0SpfsvP7D0--Gnvp8Br05Kk72Asc~DrdsJeYDS0MLD5Zl5uqgCMnw9B61uwJ2b5N2-pZQHMmJ~78SMY4eOMuzUWfL78bYCU", "name": null, "members": [{"url": "http://127.0.0.1:0/v/eNplj8EKwkAMRP8l5yJViof-ikqINa2lbXbNZlER~91IK4jehpdJJvOANuhEZqxQSx7HApSvpCf84x0LK1kfBCMpTQnqBxhP8U2zMtTrVVmAhYhx0VMvb11--AB15TIqJ5aGMbLQaPfF0SpfsvP7D0--Gnvp8Br05Kk72Asc~DrdsJeYDS0MLD5Zl5uqgCMnw9B61uwJ2b5N2-pZQHMmJ~78SMY4eOMuzUWfL78bYCU", "name": "shared-chat-v1", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "generation": 4}, {"url": "http://127.0.0.1:0/v/eNplj8FuwkAMRP~F5xVKqpTD~kpbWQacECXxbr1eUYT4dxyFA6K30fPY47lBn3QhM1aIUuc5gPKF9IT~-MDCSjYmwUxKS4F4A-Mlr7QqQ2x2nwEsZcwQ210TYBll1c2qVz5B7Fxm5cJyZMwsNNv16eiVf6vz6xsvvppHGfCS9OSpX~At8OPX6Q9HydXQ0sTik7b56AIcuBim3rM2T6r2atp39wDHMznx52cyxskbD2Uren8AwilgKQ", "name": "shared-chat-v1", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "generation": 4}], "manifest": null, "generation": 8}, "attempt": 1, "duration_s": 0.02, "submission_id": "blend_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(72, 'acme-held_v1', 1, 'preflight', 1, 0, '2026-12-31 11:39:39.026695+00', '2026-12-31 11:39:39.026695+00', NULL, 'fixture:3490', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/held", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-held_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(73, 'acme-held_v1', 2, 'quantize', 1, 0, '2026-12-31 11:39:39.119299+00', '2026-12-31 11:39:39.119299+00', NULL, 'fixture:3490', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/held", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/held", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.304, "submission_id": "acme-held_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(81, 'acme-tearing-down_v1', 2, 'quantize', 1, 0, '2026-12-31 11:39:40.220476+00', '2026-12-31 11:39:40.220476+00', NULL, 'fixture:3490', '00-f545f66e8c4a35ab3f44372b364d6af4-870713b5f588e4cb-00', true, NULL, 'modelyard.stage.cancelled', '{"task": 2, "stage": "quantize", "attempt": 1, "duration_s": 0.524, "submission_id": "acme-tearing-down_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(75, 'acme-held_v1', 4, 'deploy', 1, 0, '2026-12-31 11:39:39.664768+00', '2026-12-31 11:39:39.664768+00', NULL, 'fixture:3490', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.201, "submission_id": "acme-held_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(83, 'acme-tearing-down_v1', 4, 'delete_artifacts', 1, 0, '2026-12-31 11:39:40.865436+00', '2026-12-31 11:39:40.865436+00', '2026-12-31 11:39:53.764879+00', 'fixture:3490', '00-4c6b84f6270894953a2463f4340b632c-03295f62a2a70980-00', false, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL),
	(84, 'acme-pending_v1', 1, 'preflight', 1, 0, '2026-12-31 11:39:41.048806+00', '2026-12-31 11:39:41.048806+00', NULL, 'fixture:3490', '00-35c783dbe711b91951ccfea72b156fd6-56d26ab29470c022-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/pending", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.009, "submission_id": "acme-pending_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(65, 'blend_v1', 1, 'preflight', 1, 0, '2026-12-31 11:39:33.763691+00', '2026-12-31 11:39:33.763691+00', NULL, 'fixture:3490', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "members": [{"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}], "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "blend_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(66, 'blend_v1', 2, 'quantize', 1, 0, '2026-12-31 11:39:33.816123+00', '2026-12-31 11:39:33.816123+00', NULL, 'fixture:3490', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "members": [{"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}]}, "attempt": 1, "duration_s": 0.087, "submission_id": "blend_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(67, 'blend_v1', 3, 'template', 1, 0, '2026-12-31 11:39:33.956136+00', '2026-12-31 11:39:33.956136+00', NULL, 'fixture:3490', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"members": [{"manifest": {"kind": "LocalPredictor", "name": "blend-v1-p1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "blend_v1/1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "f17120763fcd1c679f88e5e8beec3fa9c3229819fedb4b3b118d518c5208d947"}, {"manifest": {"kind": "LocalPredictor", "name": "blend-v1-p2", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "blend_v1/2", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 0.5, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "f17120763fcd1c679f88e5e8beec3fa9c3229819fedb4b3b118d518c5208d947"}], "manifest": {"kind": "LocalPredictor", "name": "blend-v1-p1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "blend_v1/1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "f17120763fcd1c679f88e5e8beec3fa9c3229819fedb4b3b118d518c5208d947"}, "attempt": 1, "duration_s": 0.006, "submission_id": "blend_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(71, 'blend_v1', 7, 'safety', 1, 0, '2026-12-31 11:39:34.216154+00', '2026-12-31 11:39:34.216154+00', NULL, 'fixture:3490', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.008, "submission_id": "blend_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(69, 'blend_v1', 5, 'stress_check', 1, 0, '2026-12-31 11:39:34.15477+00', '2026-12-31 11:39:34.15477+00', NULL, 'fixture:3490', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.0015065409997987445, "rounds": null, "members": [{"mean_s": 0.0015065409997987445, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0015065409997987445, "50": 0.0015065409997987445, "90": 0.0015065409997987445, "99": 0.0015065409997987445}, "tokens_per_s": null, "throughput_rps": 663.772177546836, "max_prompt_tokens": null}, {"mean_s": 0.000738898999770754, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.000738898999770754, "50": 0.000738898999770754, "90": 0.000738898999770754, "99": 0.000738898999770754}, "tokens_per_s": null, "throughput_rps": 1353.3649393357596, "max_prompt_tokens": null}], "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0015065409997987445, "50": 0.0015065409997987445, "90": 0.0015065409997987445, "99": 0.0015065409997987445}, "tokens_per_s": null, "throughput_rps": 663.772177546836, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.003, "submission_id": "blend_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(82, 'acme-tearing-down_v1', 3, 'delete_service', 1, 0, '2026-12-31 11:39:40.819735+00', '2026-12-31 11:39:40.819735+00', NULL, 'fixture:3490', '00-4c6b84f6270894953a2463f4340b632c-03295f62a2a70980-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "delete_service", "result": {"deleted": 0}, "attempt": 1, "duration_s": 0.006, "submission_id": "acme-tearing-down_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(85, 'acme-pending_v1', 2, 'quantize', 2, 1, '2026-12-31 11:39:41.169582+00', '2026-12-31 11:39:41.258608+00', '2026-12-31 11:39:53.764958+00', 'fixture:3490', '00-35c783dbe711b91951ccfea72b156fd6-56d26ab29470c022-00', false, '{"code": "hub_unavailable", "fault": "platform", "stage": "quantize", "message": "The Hub did not answer."}', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL),
	(70, 'blend_v1', 6, 'model_eval', 1, 0, '2026-12-31 11:39:34.216094+00', '2026-12-31 11:39:34.216094+00', NULL, 'fixture:3490', '00-6a04679a36b8bfdd034c252b16f823ed-a3cc486558a275e3-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.016, "submission_id": "blend_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(74, 'acme-held_v1', 3, 'template', 1, 0, '2026-12-31 11:39:39.542213+00', '2026-12-31 11:39:39.542213+00', NULL, 'fixture:3490', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-held-v1", "predictor": {"model": {"repo": "acme/held", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/held", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "acme-held_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "4d48a7d7d42b14346591545fe9356c717248ca6a6f7883c5caffcc73cfb8d143"}, "attempt": 1, "duration_s": 0.002, "submission_id": "acme-held_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(76, 'acme-held_v1', 5, 'stress_check', 1, 0, '2026-12-31 11:39:39.955997+00', '2026-12-31 11:39:39.955997+00', NULL, 'fixture:3490', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.005484690999765007, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.005484690999765007, "50": 0.005484690999765007, "90": 0.005484690999765007, "99": 0.005484690999765007}, "tokens_per_s": null, "throughput_rps": 182.32567706053908, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.006, "submission_id": "acme-held_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(79, 'acme-held_v1', 8, 'safety', 1, 0, '2026-12-31 11:39:40.023622+00', '2026-12-31 11:39:40.023622+00', NULL, 'fixture:3490', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 8, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.004, "submission_id": "acme-held_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(78, 'acme-held_v1', 7, 'model_eval', 1, 0, '2026-12-31 11:39:40.023601+00', '2026-12-31 11:39:40.023601+00', NULL, 'fixture:3490', '00-8a15dc3cb45d9fea00313c5a6b2f921e-d6ad5b129d6906ab-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 7, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.015, "submission_id": "acme-held_v1"}', true, NULL, NULL, NULL, NULL, NULL);

INSERT INTO public.tournaments (id, created_at, owner, models, conversations, status, reason, done, total, attempt, lease_until, waiting_since, outcome) VALUES
	('tournament-d07f7621391d', '2026-12-31 11:39:36.598939+00', 'operator', '{shared-chat_v1,shared-chat_v2}', NULL, 'done', 'shared-chat_v1 leads after 1 battles', 0, 0, 1, '2026-12-31 11:39:48.510744+00', NULL, '{"judge": "endpoint:wise", "pairs": [{"share": 0.5, "model_a": "shared-chat_v1", "model_b": "shared-chat_v2"}], "absent": {}, "unjudged": 0, "agreement": null, "standings": [{"ties": 1, "wins": 0, "rating": 1000.0, "battles": 1, "interval": [692.74, 1307.26], "submission_id": "shared-chat_v1"}, {"ties": 1, "wins": 0, "rating": 1000.0, "battles": 1, "interval": [692.74, 1307.26], "submission_id": "shared-chat_v2"}], "validated": false, "validation": "Its agreement with people has not been measured."}');

INSERT INTO public.transcripts (submission_id, stage, attempt, items) VALUES
	('acme-deployed_v1', 'model_eval', 1, '[{"reply": " I do.", "score": 6.0, "topic": "entertaining", "comment": null, "conversation": {"seed": 1, "memory": "A lighthouse keeper.", "prompt": "", "bot_name": "Bot", "user_name": "User", "chat_history": [{"sender": "User", "message": "Who keeps the light?"}]}}]'),
	('acme-rival_v1', 'model_eval', 1, '[{"reply": " I do.", "score": 6.0, "topic": "entertaining", "comment": null, "conversation": {"seed": 1, "memory": "A lighthouse keeper.", "prompt": "", "bot_name": "Bot", "user_name": "User", "chat_history": [{"sender": "User", "message": "Who keeps the light?"}]}}]'),
	('acme-inactive_v1', 'model_eval', 1, '[{"reply": " I do.", "score": 6.0, "topic": "entertaining", "comment": null, "conversation": {"seed": 1, "memory": "A lighthouse keeper.", "prompt": "", "bot_name": "Bot", "user_name": "User", "chat_history": [{"sender": "User", "message": "Who keeps the light?"}]}}]'),
	('acme-retired_v1', 'model_eval', 1, '[{"reply": " I do.", "score": 6.0, "topic": "entertaining", "comment": null, "conversation": {"seed": 1, "memory": "A lighthouse keeper.", "prompt": "", "bot_name": "Bot", "user_name": "User", "chat_history": [{"sender": "User", "message": "Who keeps the light?"}]}}]'),
	('acme-retired_v1', 'model_eval', 2, '[{"reply": " I do.", "score": 6.0, "topic": "entertaining", "comment": null, "conversation": {"seed": 1, "memory": "A lighthouse keeper.", "prompt": "", "bot_name": "Bot", "user_name": "User", "chat_history": [{"sender": "User", "message": "Who keeps the light?"}]}}]'),
	('shared-chat_v1', 'model_eval', 1, '[{"reply": " I do.", "score": 6.0, "topic": "entertaining", "comment": null, "conversation": {"seed": 1, "memory": "A lighthouse keeper.", "prompt": "", "bot_name": "Bot", "user_name": "User", "chat_history": [{"sender": "User", "message": "Who keeps the light?"}]}}]'),
	('shared-chat_v2', 'model_eval', 1, '[{"reply": " I do.", "score": 6.0, "topic": "entertaining", "comment": null, "conversation": {"seed": 1, "memory": "A lighthouse keeper.", "prompt": "", "bot_name": "Bot", "user_name": "User", "chat_history": [{"sender": "User", "message": "Who keeps the light?"}]}}]'),
	('shared-chat_v3', 'model_eval', 1, '[{"reply": " I do.", "score": 6.0, "topic": "entertaining", "comment": null, "conversation": {"seed": 1, "memory": "A lighthouse keeper.", "prompt": "", "bot_name": "Bot", "user_name": "User", "chat_history": [{"sender": "User", "message": "Who keeps the light?"}]}}]'),
	('blend_v1', 'model_eval', 1, '[{"reply": " I do.", "score": 6.0, "topic": "entertaining", "comment": null, "conversation": {"seed": 1, "memory": "A lighthouse keeper.", "prompt": "", "bot_name": "Bot", "user_name": "User", "chat_history": [{"sender": "User", "message": "Who keeps the light?"}]}}]'),
	('acme-held_v1', 'model_eval', 1, '[{"reply": " I do.", "score": 6.0, "topic": "entertaining", "comment": null, "conversation": {"seed": 1, "memory": "A lighthouse keeper.", "prompt": "", "bot_name": "Bot", "user_name": "User", "chat_history": [{"sender": "User", "message": "Who keeps the light?"}]}}]');

INSERT INTO public.usage (minute, writer, submission_id, endpoint, key_id, last_at, requests, errors, passed_over, prompt_tokens, completion_tokens, seconds, latencies) VALUES
	('2026-12-31 11:39:00+00', 'd3527be9deb0c76c', '', 'support', 'key-220e6cff1e', '2026-12-31 11:39:34.756505+00', 4, 0, 0, 4, 4, 0.025720671000271977, '{"8": 1, "10": 1, "22": 1, "27": 1}'),
	('2026-12-31 11:39:00+00', 'd3527be9deb0c76c', 'shared-chat_v1', 'support', 'key-220e6cff1e', '2026-12-31 11:39:34.569501+00', 1, 0, 0, 1, 1, 0.01034146999973018, '{"25": 1}'),
	('2026-12-31 11:39:00+00', 'd3527be9deb0c76c', 'blend_v1', 'stories', 'key-220e6cff1e', '2026-12-31 11:39:34.607169+00', 1, 0, 0, 1, 1, 0.008543933000510151, '{"23": 1}'),
	('2026-12-31 11:39:00+00', 'd3527be9deb0c76c', 'blend_v1', '', 'key-operator', '2026-12-31 11:39:43.727897+00', 1, 0, 0, 1, 1, 0.006496729999525996, '{"20": 1}');

INSERT INTO public.versions (stem, last) VALUES
	('acme-deployed', 1),
	('acme-rival', 1),
	('acme-inactive', 1),
	('acme-retired', 1),
	('acme-failed', 1),
	('acme-torndown', 1),
	('shared-chat', 3),
	('blend', 1),
	('acme-held', 1),
	('acme-tearing-down', 1),
	('acme-pending', 1);

INSERT INTO public.workers (name, slots, started_at, seen_at, drain_asked_at, knows_holders) VALUES
	('fixture:3490', '{"gates": 8, "deploy": 4, "safety": 2, "quantize": 1, "template": 8, "preflight": 4, "model_eval": 2, "stress_check": 1, "delete_service": 8, "delete_artifacts": 8}', '2026-12-31 11:39:26.310948+00', '2026-12-31 11:39:41.480701+00', NULL, true);

SELECT pg_catalog.setval('public.battle_results_position_seq', 59, true);

SELECT pg_catalog.setval('public.outbox_id_seq', 556, true);

SELECT pg_catalog.setval('public.submissions_number_seq', 13, true);

SELECT pg_catalog.setval('public.tasks_id_seq', 85, true);

ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_sha256_key UNIQUE (sha256);

ALTER TABLE ONLY public.arena
    ADD CONSTRAINT arena_pkey PRIMARY KEY (one);

ALTER TABLE ONLY public.battle_results
    ADD CONSTRAINT battle_results_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.battle_results
    ADD CONSTRAINT battle_results_position_key UNIQUE ("position");

ALTER TABLE ONLY public.battles
    ADD CONSTRAINT battles_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.conversations
    ADD CONSTRAINT conversations_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.dependencies
    ADD CONSTRAINT dependencies_pkey PRIMARY KEY (name);

ALTER TABLE ONLY public.endpoint_heads
    ADD CONSTRAINT endpoint_heads_pkey PRIMARY KEY (name);

ALTER TABLE ONLY public.endpoint_revisions
    ADD CONSTRAINT endpoint_revisions_pkey PRIMARY KEY (name, revision);

ALTER TABLE ONLY public.event_blocks
    ADD CONSTRAINT event_blocks_pkey PRIMARY KEY (after);

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY ("position");

ALTER TABLE ONLY public.feedback
    ADD CONSTRAINT feedback_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.feedback_totals
    ADD CONSTRAINT feedback_totals_pkey PRIMARY KEY (submission_id, endpoint);

ALTER TABLE ONLY public.gates
    ADD CONSTRAINT gates_pkey PRIMARY KEY (one);

ALTER TABLE ONLY public.holds
    ADD CONSTRAINT holds_pkey PRIMARY KEY (submission_id, kind);

ALTER TABLE ONLY public.inbound_offsets
    ADD CONSTRAINT inbound_offsets_pkey PRIMARY KEY (topic, partition);

ALTER TABLE ONLY public.judge_standings
    ADD CONSTRAINT judge_standings_pkey PRIMARY KEY (submission_id);

ALTER TABLE ONLY public.kafka_topics
    ADD CONSTRAINT kafka_topics_pkey PRIMARY KEY (name);

ALTER TABLE ONLY public.log_comparison
    ADD CONSTRAINT log_comparison_pkey PRIMARY KEY (one);

ALTER TABLE ONLY public.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (name);

ALTER TABLE ONLY public.open_task_counts
    ADD CONSTRAINT open_task_counts_pkey PRIMARY KEY (stage);

ALTER TABLE ONLY public.open_tasks
    ADD CONSTRAINT open_tasks_pkey PRIMARY KEY (submission_id, number);

ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.promotions
    ADD CONSTRAINT promotions_pkey PRIMARY KEY (endpoint, started_at);

ALTER TABLE ONLY public.pruning_cursor
    ADD CONSTRAINT pruning_cursor_pkey PRIMARY KEY (one);

ALTER TABLE ONLY public.relay
    ADD CONSTRAINT relay_pkey PRIMARY KEY (one);

ALTER TABLE ONLY public.requests
    ADD CONSTRAINT requests_pkey PRIMARY KEY (scope, request_id);

ALTER TABLE ONLY public.resources
    ADD CONSTRAINT resources_pkey PRIMARY KEY (name, kind);

ALTER TABLE ONLY public.rollup_cursor
    ADD CONSTRAINT rollup_cursor_pkey PRIMARY KEY (one);

ALTER TABLE ONLY public.service_checks
    ADD CONSTRAINT service_checks_pkey PRIMARY KEY (submission_id);

ALTER TABLE ONLY public.service_spans
    ADD CONSTRAINT service_spans_pkey PRIMARY KEY (submission_id, started_at);

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (sha256);

ALTER TABLE ONLY public.state_counts
    ADD CONSTRAINT state_counts_pkey PRIMARY KEY (state);

ALTER TABLE ONLY public.submission_labels
    ADD CONSTRAINT submission_labels_pkey PRIMARY KEY (label, number);

ALTER TABLE ONLY public.submission_names
    ADD CONSTRAINT submission_names_pkey PRIMARY KEY (number);

ALTER TABLE ONLY public.submissions
    ADD CONSTRAINT submissions_number_key UNIQUE (number);

ALTER TABLE ONLY public.submissions
    ADD CONSTRAINT submissions_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.submissions
    ADD CONSTRAINT submissions_resource_name_key UNIQUE (resource_name);

ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (window_name, start, measure, stage, name, fault, seconds);

ALTER TABLE ONLY public.tally_windows
    ADD CONSTRAINT tally_windows_pkey PRIMARY KEY (name);

ALTER TABLE ONLY public.task_pruning_cursor
    ADD CONSTRAINT task_pruning_cursor_pkey PRIMARY KEY (one);

ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_submission_id_number_key UNIQUE (submission_id, number);

ALTER TABLE ONLY public.tournament_replies
    ADD CONSTRAINT tournament_replies_pkey PRIMARY KEY (tournament_id, submission_id);

ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.transcripts
    ADD CONSTRAINT transcripts_pkey PRIMARY KEY (submission_id, stage, attempt);

ALTER TABLE ONLY public.usage
    ADD CONSTRAINT usage_pkey PRIMARY KEY (minute, writer, submission_id, endpoint, key_id);

ALTER TABLE ONLY public.versions
    ADD CONSTRAINT versions_pkey PRIMARY KEY (stem);

ALTER TABLE ONLY public.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (name);

CREATE INDEX battle_results_by_key ON public.battle_results USING btree (key_id, recorded_at) WHERE (key_id IS NOT NULL);

CREATE INDEX battles_by_age ON public.battles USING btree (created_at);

CREATE INDEX conversations_by_age ON public.conversations USING btree ("time", id);

CREATE INDEX conversations_by_user ON public.conversations USING btree (user_hash) WHERE (user_hash IS NOT NULL);

CREATE INDEX event_blocks_by_earliest ON public.event_blocks USING btree (earliest, after);

CREATE INDEX event_blocks_by_latest ON public.event_blocks USING btree (latest, after);

CREATE INDEX events_by_actor ON public.events USING btree (((data ->> 'actor'::text)), type, "position") WHERE (((data ->> 'actor'::text) IS NOT NULL) AND (NOT ((type = ANY (ARRAY['modelyard.state.changed'::text, 'modelyard.status.changed'::text])) AND ((data ->> 'actor'::text) = 'deployment-manager'::text))));

CREATE INDEX events_by_code ON public.events USING btree (((data #>> '{error,code}'::text[])), type, "position") WHERE ((data #>> '{error,code}'::text[]) IS NOT NULL);

CREATE INDEX events_by_request ON public.events USING btree (((data ->> 'request_id'::text)), "position") WHERE ((data ->> 'request_id'::text) IS NOT NULL);

CREATE INDEX events_by_submission ON public.events USING btree (submission_id, "position");

CREATE INDEX events_by_type ON public.events USING btree (type, "position");

CREATE INDEX feedback_by_endpoint ON public.feedback USING btree (endpoint, submission_id, "time");

CREATE INDEX feedback_comments_by_age ON public.feedback USING btree ("time") WHERE (comment IS NOT NULL);

CREATE INDEX feedback_comments_by_user ON public.feedback USING btree (user_hash) WHERE (comment IS NOT NULL);

CREATE INDEX feedback_totals_by_endpoint ON public.feedback_totals USING btree (endpoint);

CREATE INDEX forgotten_users_by_user ON public.forgotten_users USING btree (user_hash);

CREATE UNIQUE INDEX one_live_task_per_stage ON public.tasks USING btree (submission_id, stage) WHERE (outcome IS NULL);

CREATE INDEX open_tasks_failing ON public.open_tasks USING btree (submission_id) WHERE failing;

CREATE INDEX open_tasks_leased ON public.open_tasks USING btree (stage) WHERE leased;

CREATE INDEX open_tasks_waiting ON public.open_tasks USING btree (stage, due_at) WHERE (NOT leased);

CREATE INDEX promotions_under_way ON public.promotions USING btree (endpoint) WHERE (state = 'stepping'::text);

CREATE INDEX requests_by_age ON public.requests USING btree (handled_at);

CREATE UNIQUE INDEX resources_shareable ON public.resources USING btree (key, kind, size) WHERE (key IS NOT NULL);

CREATE INDEX service_spans_by_end ON public.service_spans USING btree (ended_at);

CREATE INDEX sessions_by_expiry ON public.sessions USING btree (expires_at);

CREATE INDEX submission_names_by_window ON public.submission_names USING gin (public.windows_of(names)) WITH (gin_pending_list_limit='256');

CREATE INDEX submissions_by_developer ON public.submissions USING btree (developer_uid, status, number);

CREATE INDEX submissions_by_status ON public.submissions USING btree (status, number);

CREATE INDEX submissions_expiring ON public.submissions USING btree (teardown_at) WHERE (teardown_at IS NOT NULL);

CREATE INDEX tasks_parked ON public.tasks USING btree (submission_id) WHERE ((wake_after IS NOT NULL) AND (outcome IS NULL));

CREATE INDEX tasks_queued ON public.tasks USING btree (stage, id) WHERE (outcome IS NULL);

CREATE INDEX tasks_unapplied ON public.tasks USING btree (submission_id) WHERE ((outcome IS NOT NULL) AND (NOT applied));

CREATE INDEX tournaments_by_age ON public.tournaments USING btree (created_at);

CREATE INDEX tournaments_unfinished ON public.tournaments USING btree (created_at) WHERE (status = ANY (ARRAY['pending'::text, 'running'::text, 'waiting'::text]));

CREATE INDEX usage_by_key ON public.usage USING btree (key_id, minute);

CREATE INDEX usage_unfolded ON public.usage USING btree (minute) WHERE (writer <> ''::text);

CREATE TRIGGER close_event_blocks AFTER UPDATE OF head ON public.relay FOR EACH ROW WHEN (((new.head / 256) > (old.head / 256))) EXECUTE FUNCTION public.close_event_blocks();

CREATE TRIGGER count_feedback AFTER INSERT OR UPDATE OF up, unrated ON public.feedback FOR EACH ROW EXECUTE FUNCTION public.count_feedback();

CREATE TRIGGER label_submissions AFTER INSERT ON public.submissions REFERENCING NEW TABLE AS inserted FOR EACH STATEMENT EXECUTE FUNCTION public.label_submissions();

CREATE TRIGGER name_submissions AFTER INSERT ON public.submissions REFERENCING NEW TABLE AS inserted FOR EACH STATEMENT EXECUTE FUNCTION public.name_submissions();

CREATE TRIGGER note_service_span AFTER UPDATE ON public.submissions FOR EACH ROW WHEN ((((old.state = 'deploying'::text) AND (new.state <> 'deploying'::text)) OR ((old.status = ANY (ARRAY['pending'::text, 'deployed'::text])) AND (new.status <> ALL (ARRAY['pending'::text, 'deployed'::text]))))) EXECUTE FUNCTION public.note_service_span();

ALTER TABLE ONLY public.battle_results
    ADD CONSTRAINT battle_results_model_a_fkey FOREIGN KEY (model_a) REFERENCES public.submissions(id);

ALTER TABLE ONLY public.battle_results
    ADD CONSTRAINT battle_results_model_b_fkey FOREIGN KEY (model_b) REFERENCES public.submissions(id);

ALTER TABLE ONLY public.battles
    ADD CONSTRAINT battles_model_a_fkey FOREIGN KEY (model_a) REFERENCES public.submissions(id);

ALTER TABLE ONLY public.battles
    ADD CONSTRAINT battles_model_b_fkey FOREIGN KEY (model_b) REFERENCES public.submissions(id);

ALTER TABLE ONLY public.feedback
    ADD CONSTRAINT feedback_submission_id_fkey FOREIGN KEY (submission_id) REFERENCES public.submissions(id);

ALTER TABLE ONLY public.judge_results
    ADD CONSTRAINT judge_results_model_a_fkey FOREIGN KEY (model_a) REFERENCES public.submissions(id);

ALTER TABLE ONLY public.judge_results
    ADD CONSTRAINT judge_results_model_b_fkey FOREIGN KEY (model_b) REFERENCES public.submissions(id);

ALTER TABLE ONLY public.judge_results
    ADD CONSTRAINT judge_results_tournament_id_fkey FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id);

ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_submission_id_fkey FOREIGN KEY (submission_id) REFERENCES public.submissions(id);

ALTER TABLE ONLY public.tournament_replies
    ADD CONSTRAINT tournament_replies_tournament_id_fkey FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id);

ALTER TABLE ONLY public.transcripts
    ADD CONSTRAINT transcripts_submission_id_fkey FOREIGN KEY (submission_id) REFERENCES public.submissions(id);

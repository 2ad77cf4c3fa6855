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
	('key-db61f89bdc', 'ada', 'developer', '\xd3df4f2ecba70679db256984732a690ba64d48f394711caf4302aa34d4c4d463', '2026-12-31 10:51:49.93942+00', NULL, NULL, NULL, false),
	('key-4851aa82b9', 'revoked', 'developer', '\x3387d98a25b8b5c1be56bb06e6640acdd6ee7ec44aacb6baf2777061cf371803', '2026-12-31 10:51:49.98978+00', '2026-12-31 10:51:50.004916+00', NULL, NULL, false),
	('key-96627ae71a', 'application', 'viewer', '\x8ae5c25b2f2c081afa11a9ceaf562f611afbcbba943be837007f24331fea31da', '2026-12-31 10:52:01.040245+00', NULL, '{support,stories}', 1000000, true);

INSERT INTO public.arena (one, secret, epoch) VALUES
	(true, '\x3a13ccce362940deab5dd3900876625ba068bee66d674f1cb95d5b3a57e92da5', 0);

INSERT INTO public.battle_results (id, model_a, model_b, winner, recorded_at, "position", both_bad, key_id, unrated, endpoint, voter, conversation) OVERRIDING SYSTEM VALUE VALUES
	('battle-0', 'acme-deployed_v1', 'acme-rival_v1', 'a', '2026-12-31 10:51:57.714368+00', 1, false, NULL, NULL, NULL, NULL, NULL),
	('battle-1', 'acme-deployed_v1', 'acme-rival_v1', 'a', '2026-12-31 10:51:57.714639+00', 2, false, NULL, NULL, NULL, NULL, NULL),
	('battle-2', 'acme-deployed_v1', 'acme-rival_v1', 'b', '2026-12-31 10:51:57.714655+00', 3, false, NULL, NULL, NULL, NULL, NULL),
	('battle-3', 'acme-deployed_v1', 'acme-rival_v1', 'tie', '2026-12-31 10:51:57.714665+00', 4, false, NULL, NULL, NULL, NULL, NULL),
	('a-battle', 'acme-deployed_v1', 'acme-rival_v1', 'a', '2026-12-31 10:51:57.714673+00', 5, false, NULL, NULL, NULL, NULL, NULL),
	('past', 'acme-deployed_v1', 'acme-inactive_v1', 'b', '2026-12-31 10:51:57.714679+00', 6, false, NULL, NULL, NULL, NULL, NULL),
	('battle-d29b7470843da4208883a3e2884b5716', 'acme-deployed_v1', 'acme-rival_v1', 'a', '2026-12-31 10:51:57.755423+00', 7, false, 'key-db61f89bdc', 'own_model', NULL, NULL, NULL),
	('battle-193b3abf0faac691c4ea15bb21aa1a50', 'shared-chat_v1', 'shared-chat_v3', 'b', '2026-12-31 10:52:01.198247+00', 8, false, 'key-96627ae71a', NULL, 'support', 1301858130, 46963010),
	('battle-f6e1d07f48cd16a1817d260038f731ad', 'shared-chat_v1', 'shared-chat_v3', 'tie', '2026-12-31 10:52:01.242558+00', 9, true, 'key-96627ae71a', NULL, 'support', 1301858130, 46963010),
	('win-0', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257725+00', 10, false, NULL, NULL, NULL, 1831935073, NULL),
	('win-1', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257785+00', 11, false, NULL, NULL, NULL, 212540137, NULL),
	('win-2', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257791+00', 12, false, NULL, NULL, NULL, 2122508085, NULL),
	('win-3', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257797+00', 13, false, NULL, NULL, NULL, 729790644, NULL),
	('win-4', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257801+00', 14, false, NULL, NULL, NULL, 1574954608, NULL),
	('win-5', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257804+00', 15, false, NULL, NULL, NULL, 691593775, NULL),
	('win-6', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257808+00', 16, false, NULL, NULL, NULL, 940430660, NULL),
	('win-7', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257811+00', 17, false, NULL, NULL, NULL, 524070755, NULL),
	('win-8', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257815+00', 18, false, NULL, NULL, NULL, 2064839650, NULL),
	('win-9', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257819+00', 19, false, NULL, NULL, NULL, 1700168645, NULL),
	('win-10', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257822+00', 20, false, NULL, NULL, NULL, 2059418837, NULL),
	('win-11', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257826+00', 21, false, NULL, NULL, NULL, 136020107, NULL),
	('win-12', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.25783+00', 22, false, NULL, NULL, NULL, 925247889, NULL),
	('win-13', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257833+00', 23, false, NULL, NULL, NULL, 1636010920, NULL),
	('win-14', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257837+00', 24, false, NULL, NULL, NULL, 1582987028, NULL),
	('win-15', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.25784+00', 25, false, NULL, NULL, NULL, 1857601296, NULL),
	('win-16', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257843+00', 26, false, NULL, NULL, NULL, 2013747201, NULL),
	('win-17', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257847+00', 27, false, NULL, NULL, NULL, 1598634324, NULL),
	('win-18', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.25785+00', 28, false, NULL, NULL, NULL, 612351208, NULL),
	('win-19', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257854+00', 29, false, NULL, NULL, NULL, 642073098, NULL),
	('win-20', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257857+00', 30, false, NULL, NULL, NULL, 1766306278, NULL),
	('win-21', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.25786+00', 31, false, NULL, NULL, NULL, 1061278983, NULL),
	('win-22', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257863+00', 32, false, NULL, NULL, NULL, 1431910417, NULL),
	('win-23', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257867+00', 33, false, NULL, NULL, NULL, 2066493622, NULL),
	('win-24', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257871+00', 34, false, NULL, NULL, NULL, 1802818096, NULL),
	('win-25', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257875+00', 35, false, NULL, NULL, NULL, 697781963, NULL),
	('win-26', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257879+00', 36, false, NULL, NULL, NULL, 1051500142, NULL),
	('win-27', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257883+00', 37, false, NULL, NULL, NULL, 34679396, NULL),
	('win-28', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257886+00', 38, false, NULL, NULL, NULL, 843652202, NULL),
	('win-29', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.25789+00', 39, false, NULL, NULL, NULL, 848116937, NULL),
	('win-30', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257893+00', 40, false, NULL, NULL, NULL, 1380727111, NULL),
	('win-31', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257896+00', 41, false, NULL, NULL, NULL, 800185590, NULL),
	('win-32', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.2579+00', 42, false, NULL, NULL, NULL, 94240512, NULL),
	('win-33', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257904+00', 43, false, NULL, NULL, NULL, 1594677368, NULL),
	('win-34', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257907+00', 44, false, NULL, NULL, NULL, 4509730, NULL),
	('win-35', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257911+00', 45, false, NULL, NULL, NULL, 2095390837, NULL),
	('win-36', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257914+00', 46, false, NULL, NULL, NULL, 1636772220, NULL),
	('win-37', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257917+00', 47, false, NULL, NULL, NULL, 1601174077, NULL),
	('win-38', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257921+00', 48, false, NULL, NULL, NULL, 2056766862, NULL),
	('win-39', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257925+00', 49, false, NULL, NULL, NULL, 177887875, NULL),
	('win-40', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257928+00', 50, false, NULL, NULL, NULL, 613422384, NULL),
	('win-41', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257932+00', 51, false, NULL, NULL, NULL, 1244980449, NULL),
	('win-42', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257935+00', 52, false, NULL, NULL, NULL, 1747713667, NULL),
	('win-43', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257938+00', 53, false, NULL, NULL, NULL, 1592460648, NULL),
	('win-44', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257942+00', 54, false, NULL, NULL, NULL, 346743659, NULL),
	('win-45', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257945+00', 55, false, NULL, NULL, NULL, 1440765854, NULL),
	('win-46', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257949+00', 56, false, NULL, NULL, NULL, 1625266248, NULL),
	('win-47', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257952+00', 57, false, NULL, NULL, NULL, 760261366, NULL),
	('win-48', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257955+00', 58, false, NULL, NULL, NULL, 427813973, NULL),
	('win-49', 'shared-chat_v3', 'shared-chat_v1', 'a', '2026-12-31 10:52:01.257958+00', 59, false, NULL, NULL, NULL, 116152550, NULL);

INSERT INTO public.battles (id, model_a, model_b, created_at, blind, endpoint, voter, conversation) VALUES
	('battle-d29b7470843da4208883a3e2884b5716', 'acme-deployed_v1', 'acme-rival_v1', '2026-12-31 10:51:57.72668+00', true, NULL, NULL, NULL),
	('battle-193b3abf0faac691c4ea15bb21aa1a50', 'shared-chat_v1', 'shared-chat_v3', '2026-12-31 10:52:01.185076+00', true, 'support', 1301858130, 46963010),
	('battle-f6e1d07f48cd16a1817d260038f731ad', 'shared-chat_v1', 'shared-chat_v3', '2026-12-31 10:52:01.228416+00', true, 'support', 1301858130, 46963010);

INSERT INTO public.conversations (id, "time", key_name, user_hash, prompt, replies) VALUES
	('chatcmpl-MONMunwELMIqEpGnFawR6Q5oWvM-c2hhcmVkLWNoYXRfdjEgc3VwcG9ydCBjNzI3OGI0ZWIzMTdhYmUyZjBlZGZhNzE', '2026-12-31 10:52:01.088691+00', 'application', 'c7278b4eb317abe2f0edfa71', '[{"role": "user", "content": "Hello"}]', '["Hello."]'),
	('chatcmpl-66qHV04j2BIrPBIwkFuRHVrtri_FYmxlbmRfdjEgc3RvcmllcyA0OThhYzlkNmIxYTgzOTZiYjJhOGViMjQ', '2026-12-31 10:52:01.138721+00', 'application', '498ac9d6b1a8396bb2a8eb24', '[{"role": "user", "content": "Hello"}]', '["Hello."]'),
	('battle-193b3abf0faac691c4ea15bb21aa1a50', '2026-12-31 10:52:01.187509+00', 'application', 'c7278b4eb317abe2f0edfa71', '[{"role": "user", "content": "Who keeps the light?"}]', '["Hello.", "Hello."]'),
	('battle-f6e1d07f48cd16a1817d260038f731ad', '2026-12-31 10:52:01.235273+00', 'application', 'c7278b4eb317abe2f0edfa71', '[{"role": "user", "content": "Who keeps the light?"}]', '["Hello.", "Hello."]');

INSERT INTO public.dependencies (name, probed_at, misses, down_since, reason) VALUES
	('s3', '2026-12-31 10:52:07.56897+00', 0, NULL, NULL);

INSERT INTO public.endpoint_heads (name, revision) VALUES
	('stories', 1),
	('deleted', 2),
	('support', 3);

INSERT INTO public.endpoint_revisions (name, revision, config, members, actor, reason, "time") VALUES
	('support', 1, '{"routes": [{"weight": 1.0, "submission_id": "shared-chat_v2"}], "sticky": "user", "fallbacks": [], "challengers": null, "store_conversations": false}', '{shared-chat_v2}', 'operator', 'the first try', '2026-12-31 10:52:00.881453+00'),
	('support', 2, '{"routes": [{"weight": 1.0, "submission_id": "shared-chat_v1"}], "sticky": "user", "fallbacks": ["blend_v1"], "challengers": {"tag": "support", "share": 0.0, "exclude": [], "promote": "auto"}, "store_conversations": false}', '{shared-chat_v1,blend_v1}', 'operator', 'edited', '2026-12-31 10:52:00.924844+00'),
	('stories', 1, '{"routes": [{"weight": 3.0, "submission_id": "blend_v1"}, {"weight": 0.0, "submission_id": "shared-chat_v2"}], "sticky": "user", "fallbacks": [], "challengers": null, "store_conversations": true}', '{blend_v1,shared-chat_v2}', 'operator', 'created', '2026-12-31 10:52:00.953595+00'),
	('deleted', 1, '{"routes": [{"weight": 1.0, "submission_id": "shared-chat_v2"}], "sticky": "user", "fallbacks": [], "challengers": null, "store_conversations": false}', '{shared-chat_v2}', 'operator', 'created', '2026-12-31 10:52:00.994241+00'),
	('deleted', 2, NULL, '{}', 'operator', 'deleted', '2026-12-31 10:52:01.016859+00'),
	('support', 3, '{"routes": [{"weight": 0.75, "submission_id": "shared-chat_v1"}, {"weight": 0.25, "submission_id": "shared-chat_v3"}], "sticky": "user", "fallbacks": ["blend_v1"], "challengers": {"tag": "support", "share": 0.0, "exclude": [], "promote": "auto"}, "store_conversations": false}', '{shared-chat_v1,shared-chat_v3,blend_v1}', 'auto-promotion', 'shared-chat_v3 takes 25% of the traffic of shared-chat_v1: it won 51 and lost 0 of 52 battles with the main route, which shows a lead at a risk of 1%', '2026-12-31 10:52:02.059454+00');

INSERT INTO public.event_blocks (after, through, earliest, latest) VALUES
	(0, 256, '2026-12-31 10:51:49.948087+00', '2026-12-31 10:51:57.196601+00'),
	(256, 512, '2026-12-31 10:51:57.1968+00', '2026-12-31 10:52:04.967363+00');

INSERT INTO public.events ("position", event_id, "time", type, submission_id, traceparent, data) VALUES
	(1, '769b781d-2ef6-4c11-9b70-0fe299f26196', '2026-12-31 10:51:49.948087+00', 'modelyard.key.created', NULL, NULL, '{"name": "ada", "role": "developer", "actor": "operator", "key_id": "key-db61f89bdc", "submission_id": null}'),
	(2, '8998de6c-0446-4081-a53c-c0290af84cbf', '2026-12-31 10:51:49.993408+00', 'modelyard.key.created', NULL, NULL, '{"name": "revoked", "role": "developer", "actor": "operator", "key_id": "key-4851aa82b9", "submission_id": null}'),
	(3, 'affe720b-e068-471d-bc8d-f482cad0b324', '2026-12-31 10:51:50.009907+00', 'modelyard.key.revoked', NULL, NULL, '{"name": "revoked", "role": "developer", "actor": "operator", "key_id": "key-4851aa82b9", "submission_id": null}'),
	(4, 'e88db6a9-04a2-40b4-824d-40053806e552', '2026-12-31 10:51:50.268328+00', 'modelyard.submission.accepted', 'acme-deployed_v1', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', '{"actor": "ada", "record": {"rank": null, "tags": [], "blend": [], "error": null, "gates": {}, "state": "validating", "health": null, "pinned": false, "stages": {}, "status": "pending", "licence": null, "scoring": {}, "waiting": null, "feedback": null, "manifest": null, "num_ties": null, "num_wins": null, "replicas": null, "revision": "v2", "sweep_id": null, "warnings": [], "artifacts": null, "base_repo": null, "dedicated": false, "endpoints": [], "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "parent_id": null, "subfolder": null, "timestamp": "2026-12-31T10:51:50.150815Z", "win_ratio": null, "model_name": "Zoë''s \"bot\" 🦊 \\", "model_repo": "acme/deployed", "model_size": null, "celo_rating": null, "model_group": "acme/deployed", "num_battles": null, "reward_repo": "acme/reward", "service_url": null, "shares_with": [], "teardown_at": null, "judge_rating": null, "quantization": "w4a16", "safety_score": null, "weights_hash": null, "base_revision": null, "celo_interval": null, "developer_uid": "ada", "ranking_group": null, "resource_name": "acme-deployed-v1", "stress_report": null, "submission_id": "acme-deployed_v1", "judge_standing": null, "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": -1, "top_p": 1.0, "best_of": 4, "temperature": 0.7, "stopping_words": ["\n", "###"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "unvalidated_scores": [], "applied_quantization": null, "chat_template_kwargs": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "the-first-request", "submission_id": "acme-deployed_v1"}'),
	(5, 'bb64912c-2610-41e0-aed1-228705d387e6', '2026-12-31 10:51:50.268488+00', 'modelyard.state.changed', 'acme-deployed_v1', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', '{"to": "validating", "from": null, "actor": "ada", "reason": "submitted", "trigger": "submit", "submission_id": "acme-deployed_v1"}'),
	(6, '64520795-e04f-43fe-9c4b-2c50ba1382b1', '2026-12-31 10:51:50.268498+00', 'modelyard.status.changed', 'acme-deployed_v1', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', '{"to": "pending", "from": null, "actor": "ada", "error": null, "reason": "submitted", "request_id": "the-first-request", "submission_id": "acme-deployed_v1"}'),
	(7, 'ca708145-1278-4810-8bce-ff889861c054', '2026-12-31 10:51:50.26876+00', 'modelyard.stage.requested', 'acme-deployed_v1', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(8, 'c6b68a29-16b9-4bf2-868f-e1952f3263ee', '2026-12-31 10:51:50.339722+00', 'modelyard.stage.started', 'acme-deployed_v1', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', '{"task": 1, "stage": "preflight", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(9, 'd56eb822-6fd8-4f8f-be5a-b8c142afecae', '2026-12-31 10:51:50.442139+00', 'modelyard.stage.log', 'acme-deployed_v1', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-deployed_v1"}'),
	(10, '6542295d-6be7-4385-a6eb-7f207ab6c48e', '2026-12-31 10:51:50.442162+00', 'modelyard.stage.succeeded', 'acme-deployed_v1', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/deployed", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.039, "submission_id": "acme-deployed_v1"}'),
	(11, '58bf47f7-f4db-471f-889f-3d4c548a6f92', '2026-12-31 10:51:50.584334+00', 'modelyard.state.changed', 'acme-deployed_v1', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-deployed_v1"}'),
	(12, '404c3ee7-e2e7-47a9-8f39-b9c5e0cd051b', '2026-12-31 10:51:50.584434+00', 'modelyard.stage.requested', 'acme-deployed_v1', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(13, 'bb20031a-3263-422a-9bcd-dd815e3fb970', '2026-12-31 10:51:50.67329+00', 'modelyard.stage.started', 'acme-deployed_v1', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', '{"task": 2, "stage": "quantize", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(14, '3f3cbf02-b26f-47f9-990a-1c8c4f6032c1', '2026-12-31 10:51:50.78489+00', 'modelyard.resource.changed', 'acme-deployed_v1', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', '{"kind": "model", "name": "acme-deployed-v1", "change": "making", "holders": 1, "submission_id": "acme-deployed_v1"}'),
	(15, '1ce559d3-7230-41f1-b394-ff5927385eb2', '2026-12-31 10:51:50.900631+00', 'modelyard.resource.changed', 'acme-deployed_v1', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', '{"kind": "reward", "name": "acme-deployed-v1", "change": "making", "holders": 1, "submission_id": "acme-deployed_v1"}'),
	(16, '9b3bd099-7f38-43b7-832e-6eef458342ff', '2026-12-31 10:51:51.536142+00', 'modelyard.resource.changed', 'acme-deployed_v1', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', '{"kind": "model", "name": "acme-deployed-v1", "change": "made", "holders": 1, "submission_id": "acme-deployed_v1"}'),
	(17, '28f4cef6-f4b4-43a7-be89-1033d23f16bf', '2026-12-31 10:51:51.622175+00', 'modelyard.resource.changed', 'acme-deployed_v1', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', '{"kind": "reward", "name": "acme-deployed-v1", "change": "made", "holders": 1, "submission_id": "acme-deployed_v1"}'),
	(18, '2cb3d00a-5f5d-4095-b8b5-2fcd1b4d4f32', '2026-12-31 10:51:51.640098+00', 'modelyard.stage.progress', 'acme-deployed_v1', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', '{"done": 4, "step": "Uploading", "task": 2, "unit": "files", "stage": "quantize", "total": 4, "attempt": 1, "tensors_done": null, "submission_id": "acme-deployed_v1", "tensors_total": null}'),
	(19, 'be66cb0f-969f-4c8c-9eb5-77eab5bf30d6', '2026-12-31 10:51:51.640125+00', 'modelyard.stage.succeeded', 'acme-deployed_v1', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "w4a16", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.932, "submission_id": "acme-deployed_v1"}'),
	(22, '5cd654b2-0695-43ff-bd80-24c3cb29dfc5', '2026-12-31 10:51:51.725343+00', 'modelyard.stage.started', 'acme-deployed_v1', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', '{"task": 3, "stage": "template", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(20, '1afb35d1-0166-404b-87fb-c6d57abc54ea', '2026-12-31 10:51:51.689971+00', 'modelyard.state.changed', 'acme-deployed_v1', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "acme-deployed_v1"}'),
	(21, '3d5f7f61-4845-44df-aa9b-80399fe0e705', '2026-12-31 10:51:51.690151+00', 'modelyard.stage.requested', 'acme-deployed_v1', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(24, '2e4c1208-5238-4a79-b6c4-6f6a3c9fa70b', '2026-12-31 10:51:51.794267+00', 'modelyard.state.changed', 'acme-deployed_v1', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "acme-deployed_v1"}'),
	(25, '1e196cd9-50b2-4cc3-864a-7bed6a001b08', '2026-12-31 10:51:51.794292+00', 'modelyard.health.changed', 'acme-deployed_v1', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', '{"to": "starting", "from": null, "reason": null, "restarts": 0, "submission_id": "acme-deployed_v1"}'),
	(26, '767e8d0d-86cb-48c3-ac7d-f430348a6d11', '2026-12-31 10:51:51.794401+00', 'modelyard.stage.requested', 'acme-deployed_v1', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(37, '82a4354f-fc7e-420b-91c4-61629495e949', '2026-12-31 10:51:52.156946+00', 'modelyard.state.changed', 'acme-deployed_v1', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', '{"to": "deployed", "from": "stress_checking", "actor": "deployment-manager", "reason": "stress_check succeeded", "trigger": "succeed", "submission_id": "acme-deployed_v1"}'),
	(38, '4b63f86b-4ce9-44a6-b4db-814e37fcd810', '2026-12-31 10:51:52.156962+00', 'modelyard.status.changed', 'acme-deployed_v1', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', '{"to": "deployed", "from": "pending", "actor": "deployment-manager", "error": null, "reason": "stress_check succeeded", "request_id": "the-first-request", "submission_id": "acme-deployed_v1"}'),
	(39, 'f2afe234-4fff-4a59-979a-4a10f7d39678', '2026-12-31 10:51:52.157035+00', 'modelyard.stage.requested', 'acme-deployed_v1', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', '{"task": 6, "stage": "model_eval", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(40, 'cdcd4c3d-ec1d-405c-811a-2c4cda3059c6', '2026-12-31 10:51:52.157058+00', 'modelyard.stage.requested', 'acme-deployed_v1', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', '{"task": 7, "stage": "safety", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(44, '0fb1e6b6-0aa1-4cd5-97a7-9b12a3f07080', '2026-12-31 10:51:52.250755+00', 'modelyard.stage.succeeded', 'acme-deployed_v1', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.018, "submission_id": "acme-deployed_v1"}'),
	(53, '3981b30a-26ea-463e-98b9-de4736c46933', '2026-12-31 10:51:52.65256+00', 'modelyard.state.changed', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-rival_v1"}'),
	(54, 'd2ded1e4-ca34-4e59-9ff7-65e14a5c8bd2', '2026-12-31 10:51:52.652687+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(55, '5c33913c-210b-4dac-99d2-7f46c697a050', '2026-12-31 10:51:52.7322+00', 'modelyard.stage.started', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"task": 2, "stage": "quantize", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(56, '2e33866c-a85c-487b-8fe1-44dca2c8a674', '2026-12-31 10:51:52.742246+00', 'modelyard.resource.changed', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"kind": "model", "name": "acme-rival-v1", "change": "making", "holders": 1, "submission_id": "acme-rival_v1"}'),
	(57, '4bf35dd4-a0e4-4a66-b0b3-38ffe79a6b94', '2026-12-31 10:51:52.745295+00', 'modelyard.resource.changed', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"kind": "reward", "name": "acme-rival-v1", "change": "making", "holders": 1, "submission_id": "acme-rival_v1"}'),
	(58, 'a4996a28-d437-4b05-9112-b9aad3210ebc', '2026-12-31 10:51:52.859189+00', 'modelyard.resource.changed', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"kind": "model", "name": "acme-rival-v1", "change": "made", "holders": 1, "submission_id": "acme-rival_v1"}'),
	(59, '984f115b-b7c7-472d-8224-aeba4f75f4f1', '2026-12-31 10:51:52.876994+00', 'modelyard.resource.changed', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"kind": "reward", "name": "acme-rival-v1", "change": "made", "holders": 1, "submission_id": "acme-rival_v1"}'),
	(60, 'b15eacaf-26a6-4f53-9c7b-eb0bb0b0abcb', '2026-12-31 10:51:52.891339+00', 'modelyard.stage.progress', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"done": 4, "step": "Uploading", "task": 2, "unit": "files", "stage": "quantize", "total": 4, "attempt": 1, "tensors_done": null, "submission_id": "acme-rival_v1", "tensors_total": null}'),
	(61, '6e68591f-80ee-4ce3-8bfd-3c3ee091dfd1', '2026-12-31 10:51:52.891369+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/rival", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/rival", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.157, "submission_id": "acme-rival_v1"}'),
	(78, 'f28150fc-5793-4191-9802-e0b20252b5ad', '2026-12-31 10:51:53.417769+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.009571223999955691, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.009571223999955691, "50": 0.009571223999955691, "90": 0.009571223999955691, "99": 0.009571223999955691}, "tokens_per_s": null, "throughput_rps": 104.47984500254401, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.01, "submission_id": "acme-rival_v1"}'),
	(23, 'b3d8d9af-1245-43cc-8518-fd40281ec0d7', '2026-12-31 10:51:51.745423+00', 'modelyard.stage.succeeded', 'acme-deployed_v1', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-deployed-v1", "predictor": {"model": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "w4a16", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "submission_id": "acme-deployed_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": -1, "top_p": 1.0, "best_of": 4, "temperature": 0.7, "stopping_words": ["\n", "###"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "2cc41a4863bc37281d767ed747aa27d32c98701eee7c665de1ca9f78ba160de3"}, "attempt": 1, "duration_s": 0.014, "submission_id": "acme-deployed_v1"}'),
	(27, '5ce138eb-3a93-455b-b89c-785fa0a221a5', '2026-12-31 10:51:51.820572+00', 'modelyard.stage.started', 'acme-deployed_v1', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', '{"task": 4, "stage": "deploy", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(28, 'dc360110-e51e-4145-abe3-34d50bfa1f10', '2026-12-31 10:51:51.843907+00', 'modelyard.resource.changed', 'acme-deployed_v1', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', '{"kind": "service", "name": "acme-deployed-v1", "change": "making", "holders": 1, "submission_id": "acme-deployed_v1"}'),
	(29, 'a8185e00-7d39-40b5-b758-a007aa5762ad', '2026-12-31 10:51:52.056392+00', 'modelyard.resource.changed', 'acme-deployed_v1', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', '{"kind": "service", "name": "acme-deployed-v1", "change": "made", "holders": 1, "submission_id": "acme-deployed_v1"}'),
	(30, '7ef8d4d0-b040-47eb-82f7-6e959cd6889b', '2026-12-31 10:51:52.066657+00', 'modelyard.stage.log', 'acme-deployed_v1', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Started the predictor.", "submission_id": "acme-deployed_v1"}'),
	(31, 'e81b574c-b169-495b-8649-b94762cd9561', '2026-12-31 10:51:52.066678+00', 'modelyard.stage.succeeded', 'acme-deployed_v1', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.23, "submission_id": "acme-deployed_v1"}'),
	(32, '9a19735c-c23e-445e-8fc4-1a282e0408a1', '2026-12-31 10:51:52.095945+00', 'modelyard.health.changed', 'acme-deployed_v1', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', '{"to": "ready", "from": "starting", "reason": null, "restarts": 0, "submission_id": "acme-deployed_v1"}'),
	(33, 'f5e99fec-a065-49d0-b756-a336ae0c0723', '2026-12-31 10:51:52.095961+00', 'modelyard.state.changed', 'acme-deployed_v1', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "acme-deployed_v1"}'),
	(34, '433206c6-8bc4-4483-9b2e-9ccfc8dfff47', '2026-12-31 10:51:52.096065+00', 'modelyard.stage.requested', 'acme-deployed_v1', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(35, 'bbb1a300-ebf4-41b8-98dc-d839a0811ba0', '2026-12-31 10:51:52.126334+00', 'modelyard.stage.started', 'acme-deployed_v1', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(36, 'c6d14183-9de0-4924-9eb7-8f80db20383b', '2026-12-31 10:51:52.135513+00', 'modelyard.stage.succeeded', 'acme-deployed_v1', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.003683448000174394, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.003683448000174394, "50": 0.003683448000174394, "90": 0.003683448000174394, "99": 0.003683448000174394}, "tokens_per_s": null, "throughput_rps": 271.48476100454104, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.005, "submission_id": "acme-deployed_v1"}'),
	(64, 'cb86bbfd-396e-485f-a780-c625fbcf653f', '2026-12-31 10:51:52.984743+00', 'modelyard.stage.started', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"task": 3, "stage": "template", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(66, 'c3b16df9-f36c-4ff0-80d6-23f999974abb', '2026-12-31 10:51:53.095791+00', 'modelyard.state.changed', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "acme-rival_v1"}'),
	(67, '160e94c2-3b7c-4c01-b2a3-5168357c2e45', '2026-12-31 10:51:53.095808+00', 'modelyard.health.changed', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"to": "starting", "from": null, "reason": null, "restarts": 0, "submission_id": "acme-rival_v1"}'),
	(68, '5f13707a-2ea2-431a-8ba8-66921e987936', '2026-12-31 10:51:53.09589+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(69, 'f03f7ff0-0c8f-47cf-8ead-2b6cee07d372', '2026-12-31 10:51:53.112768+00', 'modelyard.stage.started', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"task": 4, "stage": "deploy", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(70, '6e055b87-ad2f-4526-93fa-e2089f807a5c', '2026-12-31 10:51:53.127897+00', 'modelyard.resource.changed', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"kind": "service", "name": "acme-rival-v1", "change": "making", "holders": 1, "submission_id": "acme-rival_v1"}'),
	(77, '297f3c26-8193-44d0-a9fb-6c7fdc330af2', '2026-12-31 10:51:53.393417+00', 'modelyard.stage.started', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(121, '71035ac4-a590-4ba0-b65e-57b7dedb5310', '2026-12-31 10:51:54.777166+00', 'modelyard.resource.changed', 'acme-inactive_v1', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', '{"kind": "service", "name": "acme-inactive-v1", "change": "made", "holders": 1, "submission_id": "acme-inactive_v1"}'),
	(122, '6e414dc0-fbb7-42ba-802d-b9322845b199', '2026-12-31 10:51:54.787507+00', 'modelyard.stage.log', 'acme-inactive_v1', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Started the predictor.", "submission_id": "acme-inactive_v1"}'),
	(41, '1c310dc0-6c00-4c6e-93d0-eeb0d774dc79', '2026-12-31 10:51:52.218533+00', 'modelyard.stage.started', 'acme-deployed_v1', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', '{"task": 6, "stage": "model_eval", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(42, 'a197b9c1-1828-4b5f-b503-da4e24e31bff', '2026-12-31 10:51:52.218555+00', 'modelyard.stage.started', 'acme-deployed_v1', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', '{"task": 7, "stage": "safety", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(43, 'be1d2c6a-b12a-4f65-9617-005a35dde87c', '2026-12-31 10:51:52.236766+00', 'modelyard.stage.succeeded', 'acme-deployed_v1', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.008, "submission_id": "acme-deployed_v1"}'),
	(45, 'dfeb55d3-b6f4-4286-87e2-8333d84e05f8', '2026-12-31 10:51:52.364855+00', 'modelyard.pin.changed', 'acme-deployed_v1', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', '{"actor": "operator", "pinned": true, "submission_id": "acme-deployed_v1"}'),
	(46, 'a3959651-9814-4901-9b13-94649556efcb', '2026-12-31 10:51:52.515524+00', 'modelyard.submission.accepted', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"actor": "kafka", "record": {"rank": null, "tags": [], "blend": [], "error": null, "gates": {}, "state": "validating", "health": null, "pinned": false, "stages": {}, "status": "pending", "licence": null, "scoring": {}, "waiting": null, "feedback": null, "manifest": null, "num_ties": null, "num_wins": null, "replicas": null, "revision": "main", "sweep_id": null, "warnings": [], "artifacts": null, "base_repo": null, "dedicated": false, "endpoints": [], "formatter": {"skip_empty": false, "bot_template": "{bot_name}: {message}\n", "user_template": "{user_name}: {message}\n", "memory_template": "{bot_name}''s Persona: {memory}\n####\n", "prompt_template": "{prompt}\n<START>\n", "response_template": "{{{bot_name}}}:", "truncate_by_message": false}, "parent_id": null, "subfolder": null, "timestamp": "2026-12-31T10:51:52.498241Z", "win_ratio": null, "model_name": "acme-rival_v1", "model_repo": "acme/rival", "model_size": null, "celo_rating": null, "model_group": "acme/rival", "num_battles": null, "reward_repo": null, "service_url": null, "shares_with": [], "teardown_at": null, "judge_rating": null, "quantization": "w8a8", "safety_score": null, "weights_hash": null, "base_revision": null, "celo_interval": null, "developer_uid": "anonymous", "ranking_group": null, "resource_name": "acme-rival-v1", "stress_report": null, "submission_id": "acme-rival_v1", "judge_standing": null, "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "unvalidated_scores": [], "applied_quantization": null, "chat_template_kwargs": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "modelyard.submissions:0:0", "submission_id": "acme-rival_v1"}'),
	(47, 'e0901988-4036-47df-9e16-1e9f04917b08', '2026-12-31 10:51:52.515597+00', 'modelyard.state.changed', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"to": "validating", "from": null, "actor": "kafka", "reason": "submitted", "trigger": "submit", "submission_id": "acme-rival_v1"}'),
	(48, '87d80d9f-76e4-44c4-b141-eb368f4aad84', '2026-12-31 10:51:52.515601+00', 'modelyard.status.changed', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"to": "pending", "from": null, "actor": "kafka", "error": null, "reason": "submitted", "request_id": "modelyard.submissions:0:0", "submission_id": "acme-rival_v1"}'),
	(49, '96e418e3-ffd6-4dd9-8cd7-b69412364db8', '2026-12-31 10:51:52.515764+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(50, '04220897-395b-489e-8819-4f1e201a7f9c', '2026-12-31 10:51:52.565294+00', 'modelyard.stage.started', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"task": 1, "stage": "preflight", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(51, '23971cbd-5e9c-4b52-9d63-58685c0afa71', '2026-12-31 10:51:52.573884+00', 'modelyard.stage.log', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-rival_v1"}'),
	(52, '55895275-694e-4acc-91e1-3f0fab9377e9', '2026-12-31 10:51:52.573912+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/rival", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.002, "submission_id": "acme-rival_v1"}'),
	(62, '2d53cd5d-e8a8-402f-b888-928f93305f41', '2026-12-31 10:51:52.93645+00', 'modelyard.state.changed', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "acme-rival_v1"}'),
	(63, '4ebebbfa-23d2-4d19-bfdb-70c9a9178b41', '2026-12-31 10:51:52.93661+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(65, '3f51bf3d-f917-4a8a-b782-6a69189d1419', '2026-12-31 10:51:53.044816+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-rival-v1", "predictor": {"model": {"repo": "acme/rival", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/rival", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": {"skip_empty": false, "bot_template": "{bot_name}: {message}\n", "user_template": "{user_name}: {message}\n", "memory_template": "{bot_name}''s Persona: {memory}\n####\n", "prompt_template": "{prompt}\n<START>\n", "response_template": "{{{bot_name}}}:", "truncate_by_message": false}, "submission_id": "acme-rival_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "634a969a5b830c3674efae4eba3dbd31269f893f29dc29d70c51bf622984839f"}, "attempt": 1, "duration_s": 0.023, "submission_id": "acme-rival_v1"}'),
	(71, '5e9b3165-aad4-4039-8ad6-ee88feaa55e1', '2026-12-31 10:51:53.324269+00', 'modelyard.resource.changed', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"kind": "service", "name": "acme-rival-v1", "change": "made", "holders": 1, "submission_id": "acme-rival_v1"}'),
	(72, '61bc6109-4407-4321-9034-57cab6f57edc', '2026-12-31 10:51:53.331289+00', 'modelyard.stage.log', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Started the predictor.", "submission_id": "acme-rival_v1"}'),
	(73, 'de26be14-8436-431f-afaf-210103cb5013', '2026-12-31 10:51:53.331311+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.208, "submission_id": "acme-rival_v1"}'),
	(74, '9034e240-e4ab-4e8d-bd08-1230063808f3', '2026-12-31 10:51:53.374604+00', 'modelyard.health.changed', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"to": "ready", "from": "starting", "reason": null, "restarts": 0, "submission_id": "acme-rival_v1"}'),
	(75, '57993735-354e-444f-bb7d-1ca12abc839f', '2026-12-31 10:51:53.374623+00', 'modelyard.state.changed', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "acme-rival_v1"}'),
	(76, '486e5beb-4812-4fdc-88c6-722e73ffde4c', '2026-12-31 10:51:53.374714+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(79, 'b67561df-9a52-4370-9402-5247df61e112', '2026-12-31 10:51:53.468244+00', 'modelyard.state.changed', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"to": "deployed", "from": "stress_checking", "actor": "deployment-manager", "reason": "stress_check succeeded", "trigger": "succeed", "submission_id": "acme-rival_v1"}'),
	(80, '1454368f-0635-4e34-9890-bec18e08d68b', '2026-12-31 10:51:53.468264+00', 'modelyard.status.changed', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"to": "deployed", "from": "pending", "actor": "deployment-manager", "error": null, "reason": "stress_check succeeded", "request_id": "modelyard.submissions:0:0", "submission_id": "acme-rival_v1"}'),
	(81, 'e89a0ee0-bade-49a8-b518-ab6c7c5403f2', '2026-12-31 10:51:53.468365+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"task": 6, "stage": "model_eval", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(82, '662f000a-e5df-4745-b5d2-d9ca051f0e9b', '2026-12-31 10:51:53.46856+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"task": 7, "stage": "safety", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(86, '44f87acb-674b-4f86-b741-2a96e1178e0c', '2026-12-31 10:51:53.514229+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.005, "submission_id": "acme-rival_v1"}'),
	(95, '8d37645c-b2f9-4208-98b1-8a944f29dd8a', '2026-12-31 10:51:53.981452+00', 'modelyard.health.changed', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"to": "ready", "from": "starting", "reason": null, "restarts": 0, "submission_id": "acme-rival_v1"}'),
	(96, 'e823c988-5288-4ac9-9af9-a21d825b7673', '2026-12-31 10:51:54.001375+00', 'modelyard.submission.accepted', 'acme-inactive_v1', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', '{"actor": "operator", "record": {"rank": null, "tags": [], "blend": [], "error": null, "gates": {}, "state": "validating", "health": null, "pinned": false, "stages": {}, "status": "pending", "licence": null, "scoring": {}, "waiting": null, "feedback": null, "manifest": null, "num_ties": null, "num_wins": null, "replicas": null, "revision": "main", "sweep_id": null, "warnings": [], "artifacts": null, "base_repo": null, "dedicated": false, "endpoints": [], "formatter": null, "parent_id": null, "subfolder": null, "timestamp": "2026-12-31T10:51:54.000180Z", "win_ratio": null, "model_name": "acme-inactive_v1", "model_repo": "acme/inactive", "model_size": null, "celo_rating": null, "model_group": "acme/inactive", "num_battles": null, "reward_repo": null, "service_url": null, "shares_with": [], "teardown_at": null, "judge_rating": null, "quantization": "w8a8", "safety_score": null, "weights_hash": null, "base_revision": null, "celo_interval": null, "developer_uid": "operator", "ranking_group": null, "resource_name": "acme-inactive-v1", "stress_report": null, "submission_id": "acme-inactive_v1", "judge_standing": null, "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "unvalidated_scores": [], "applied_quantization": null, "chat_template_kwargs": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "d52d5529-ea70-44cc-8cb3-47d61368bc45", "submission_id": "acme-inactive_v1"}'),
	(97, 'f7924bb8-929a-40d9-818b-eb57654cf1f0', '2026-12-31 10:51:54.00142+00', 'modelyard.state.changed', 'acme-inactive_v1', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "acme-inactive_v1"}'),
	(98, '122719f3-2a01-4406-96c3-42a8fc0032fb', '2026-12-31 10:51:54.001423+00', 'modelyard.status.changed', 'acme-inactive_v1', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "d52d5529-ea70-44cc-8cb3-47d61368bc45", "submission_id": "acme-inactive_v1"}'),
	(99, '90f2b683-0999-4098-a82a-7735df75a354', '2026-12-31 10:51:54.001486+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(100, '235ed2b4-3af0-4f05-8334-95e5899b4442', '2026-12-31 10:51:54.114417+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', '{"task": 1, "stage": "preflight", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(101, 'bce77dfd-741d-488d-8e77-8d0f0b911b09', '2026-12-31 10:51:54.121133+00', 'modelyard.stage.log', 'acme-inactive_v1', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-inactive_v1"}'),
	(102, 'c1dfe3c6-1866-4170-9e3a-6317d9578b5d', '2026-12-31 10:51:54.121159+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/inactive", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-inactive_v1"}'),
	(106, '5b7c44f7-56c0-4196-a5fb-977fb1eb9711', '2026-12-31 10:51:54.291974+00', 'modelyard.resource.changed', 'acme-inactive_v1', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', '{"kind": "model", "name": "acme-inactive-v1", "change": "making", "holders": 1, "submission_id": "acme-inactive_v1"}'),
	(83, '8294898e-d8f8-4ee0-8208-a3e19abf1621', '2026-12-31 10:51:53.503162+00', 'modelyard.stage.started', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"task": 6, "stage": "model_eval", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(84, '3ed171c1-ba31-4e10-b734-278fc1a97d88', '2026-12-31 10:51:53.503189+00', 'modelyard.stage.started', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"task": 7, "stage": "safety", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(85, 'caaeba63-441f-41be-8530-42ffbd9e66a0', '2026-12-31 10:51:53.509129+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-rival_v1"}'),
	(87, '2da9d4c9-869a-45bf-be3f-749f0416cab7', '2026-12-31 10:51:53.718056+00', 'modelyard.service.lost', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"reason": "The predictor was stopped.", "submission_id": "acme-rival_v1"}'),
	(88, 'b2099b5e-ddcc-44a0-a0f2-b2dd6137f1ed', '2026-12-31 10:51:53.718072+00', 'modelyard.health.changed', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"to": "starting", "from": "ready", "reason": "The predictor was stopped.", "restarts": 0, "submission_id": "acme-rival_v1"}'),
	(89, '7268b918-6b3b-4875-a719-93ad103a8ff3', '2026-12-31 10:51:53.718218+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"task": 8, "stage": "deploy", "attempt": 2, "submission_id": "acme-rival_v1"}'),
	(90, 'dd7df089-4a5e-49ed-a8a5-a1cc3f142ab1', '2026-12-31 10:51:53.735444+00', 'modelyard.stage.started', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"task": 8, "stage": "deploy", "worker": "fixture:14004", "attempt": 2, "submission_id": "acme-rival_v1"}'),
	(91, '4d913683-a29a-4bf4-bee3-d66ca257edb6', '2026-12-31 10:51:53.748036+00', 'modelyard.resource.changed', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"kind": "service", "name": "acme-rival-v1", "change": "making", "holders": 1, "submission_id": "acme-rival_v1"}'),
	(92, '9364d4f2-9c4e-4efa-981d-e52489af2603', '2026-12-31 10:51:53.93448+00', 'modelyard.resource.changed', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"kind": "service", "name": "acme-rival-v1", "change": "made", "holders": 1, "submission_id": "acme-rival_v1"}'),
	(93, 'cd7e05f6-de43-4deb-9953-ea036079acd9', '2026-12-31 10:51:53.950568+00', 'modelyard.stage.log', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"task": 8, "stage": "deploy", "attempt": 2, "message": "Started the predictor.", "submission_id": "acme-rival_v1"}'),
	(94, '4c3c7d01-2737-4c6a-8d0d-b6100c51a9eb', '2026-12-31 10:51:53.950588+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '{"task": 8, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 8}, "attempt": 2, "duration_s": 0.205, "submission_id": "acme-rival_v1"}'),
	(103, '65f112fc-93ee-4b4e-8018-d7dc0cea25e5', '2026-12-31 10:51:54.182765+00', 'modelyard.state.changed', 'acme-inactive_v1', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-inactive_v1"}'),
	(104, '6a5b0192-5501-4f2a-9345-8685edeff249', '2026-12-31 10:51:54.182906+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(105, 'aa965194-f8aa-4245-b18a-950f3c55948a', '2026-12-31 10:51:54.224955+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', '{"task": 2, "stage": "quantize", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(108, '7bbc2e8e-dbf3-41bf-acad-79233f0cc585', '2026-12-31 10:51:54.450454+00', 'modelyard.resource.changed', 'acme-inactive_v1', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', '{"kind": "model", "name": "acme-inactive-v1", "change": "made", "holders": 1, "submission_id": "acme-inactive_v1"}'),
	(109, '7427a0d4-ef01-4ad7-917a-024253b7aafd', '2026-12-31 10:51:54.470253+00', 'modelyard.resource.changed', 'acme-inactive_v1', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', '{"kind": "reward", "name": "acme-inactive-v1", "change": "made", "holders": 1, "submission_id": "acme-inactive_v1"}'),
	(112, '30260f22-74f1-49f0-bd55-05d810b5b7a2', '2026-12-31 10:51:54.492286+00', 'modelyard.state.changed', 'acme-inactive_v1', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "acme-inactive_v1"}'),
	(113, 'f1821953-8e44-4475-9c31-88e4e75299d2', '2026-12-31 10:51:54.492383+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(114, 'd21cf045-e0e3-47e2-85a7-3f3c462eabcd', '2026-12-31 10:51:54.517761+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', '{"task": 3, "stage": "template", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(115, '3c425e8d-0085-47c5-b3be-17914bea8b6a', '2026-12-31 10:51:54.526667+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-inactive-v1", "predictor": {"model": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "acme-inactive_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "1e96f2dc6f909c73f5b0ef6599d9da386975498a3213fa83089fc0c8d878f6d1"}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-inactive_v1"}'),
	(116, 'c4fdc88b-e41e-480f-af45-2fcbabd4f641', '2026-12-31 10:51:54.555844+00', 'modelyard.state.changed', 'acme-inactive_v1', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "acme-inactive_v1"}'),
	(107, '7f4e2825-e336-4b12-98f6-2b3aaa1acfdb', '2026-12-31 10:51:54.305606+00', 'modelyard.resource.changed', 'acme-inactive_v1', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', '{"kind": "reward", "name": "acme-inactive-v1", "change": "making", "holders": 1, "submission_id": "acme-inactive_v1"}'),
	(110, '13fc6209-3bde-4348-b4af-6bd6a3242766', '2026-12-31 10:51:54.474187+00', 'modelyard.stage.progress', 'acme-inactive_v1', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', '{"done": 4, "step": "Uploading", "task": 2, "unit": "files", "stage": "quantize", "total": 4, "attempt": 1, "tensors_done": null, "submission_id": "acme-inactive_v1", "tensors_total": null}'),
	(111, '20be1e42-b761-430f-adf9-00d72b3c6df8', '2026-12-31 10:51:54.474217+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.208, "submission_id": "acme-inactive_v1"}'),
	(137, '660832e1-ceea-46ea-b562-de8caa0b996c', '2026-12-31 10:51:55.060317+00', 'modelyard.action.accepted', 'acme-inactive_v1', '00-6858a312b647f0886954e9070d0ca4d5-4b39fedae341259b-00', '{"actor": "operator", "action": "deactivate", "reason": "making room", "request_id": "b23a7d7c-3380-4ae9-b559-b6ecad55496b", "submission_id": "acme-inactive_v1"}'),
	(138, '25e5768c-840c-40cc-b415-3d534b15a825', '2026-12-31 10:51:55.060333+00', 'modelyard.health.changed', 'acme-inactive_v1', '00-6858a312b647f0886954e9070d0ca4d5-4b39fedae341259b-00', '{"to": null, "from": "ready", "reason": null, "restarts": 0, "submission_id": "acme-inactive_v1"}'),
	(139, '3e838dce-48c1-4b3d-afa6-581ef8f48deb', '2026-12-31 10:51:55.060336+00', 'modelyard.state.changed', 'acme-inactive_v1', '00-6858a312b647f0886954e9070d0ca4d5-4b39fedae341259b-00', '{"to": "inactive", "from": "deployed", "actor": "operator", "reason": "making room", "trigger": "deactivate", "submission_id": "acme-inactive_v1"}'),
	(140, 'bad7d562-9e64-4db5-901a-850257df2337', '2026-12-31 10:51:55.060337+00', 'modelyard.status.changed', 'acme-inactive_v1', '00-6858a312b647f0886954e9070d0ca4d5-4b39fedae341259b-00', '{"to": "inactive", "from": "deployed", "actor": "operator", "error": null, "reason": "making room", "request_id": "b23a7d7c-3380-4ae9-b559-b6ecad55496b", "submission_id": "acme-inactive_v1"}'),
	(141, 'f97eb867-7f9b-4518-ba4d-d3be96b31371', '2026-12-31 10:51:55.060412+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-6858a312b647f0886954e9070d0ca4d5-4b39fedae341259b-00', '{"task": 8, "stage": "delete_service", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(142, '19809ef3-5d03-4711-ac58-859c5cca3266', '2026-12-31 10:51:55.083488+00', 'modelyard.submission.accepted', 'acme-retired_v1', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', '{"actor": "operator", "record": {"rank": null, "tags": [], "blend": [], "error": null, "gates": {}, "state": "validating", "health": null, "pinned": false, "stages": {}, "status": "pending", "licence": null, "scoring": {}, "waiting": null, "feedback": null, "manifest": null, "num_ties": null, "num_wins": null, "replicas": null, "revision": "main", "sweep_id": null, "warnings": [], "artifacts": null, "base_repo": null, "dedicated": false, "endpoints": [], "formatter": null, "parent_id": null, "subfolder": null, "timestamp": "2026-12-31T10:51:55.082714Z", "win_ratio": null, "model_name": "acme-retired_v1", "model_repo": "acme/retired", "model_size": null, "celo_rating": null, "model_group": "acme/retired", "num_battles": null, "reward_repo": null, "service_url": null, "shares_with": [], "teardown_at": null, "judge_rating": null, "quantization": "w8a8", "safety_score": null, "weights_hash": null, "base_revision": null, "celo_interval": null, "developer_uid": "operator", "ranking_group": null, "resource_name": "acme-retired-v1", "stress_report": null, "submission_id": "acme-retired_v1", "judge_standing": null, "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "unvalidated_scores": [], "applied_quantization": null, "chat_template_kwargs": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "3fb296ca-5df4-427d-b690-089105a44bb1", "submission_id": "acme-retired_v1"}'),
	(143, '95bab969-d360-4be0-a4cb-05f27558e815', '2026-12-31 10:51:55.083533+00', 'modelyard.state.changed', 'acme-retired_v1', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "acme-retired_v1"}'),
	(144, '0be3a98e-ca13-4e4e-834e-e2c684f855a1', '2026-12-31 10:51:55.083536+00', 'modelyard.status.changed', 'acme-retired_v1', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "3fb296ca-5df4-427d-b690-089105a44bb1", "submission_id": "acme-retired_v1"}'),
	(145, '45d935ac-0238-497c-81b2-395c20013577', '2026-12-31 10:51:55.083608+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(146, 'a235d77d-856d-4ce5-8472-e44ef704d141', '2026-12-31 10:51:55.10954+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-6858a312b647f0886954e9070d0ca4d5-4b39fedae341259b-00', '{"task": 8, "stage": "delete_service", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(157, '6ad29e24-1c95-469f-a022-e1421fe07102', '2026-12-31 10:51:55.208657+00', 'modelyard.resource.changed', 'acme-retired_v1', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', '{"kind": "model", "name": "acme-retired-v1", "change": "making", "holders": 1, "submission_id": "acme-retired_v1"}'),
	(158, 'aeb66bf6-1ef4-476a-9e30-c590f1dd5d92', '2026-12-31 10:51:55.235698+00', 'modelyard.resource.changed', 'acme-retired_v1', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', '{"kind": "reward", "name": "acme-retired-v1", "change": "making", "holders": 1, "submission_id": "acme-retired_v1"}'),
	(159, '8bc7628c-7a21-4747-be78-af730c012682', '2026-12-31 10:51:55.315931+00', 'modelyard.resource.changed', 'acme-retired_v1', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', '{"kind": "model", "name": "acme-retired-v1", "change": "made", "holders": 1, "submission_id": "acme-retired_v1"}'),
	(160, '84affe04-f7b6-4d1c-8742-6cd74e026634', '2026-12-31 10:51:55.335418+00', 'modelyard.resource.changed', 'acme-retired_v1', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', '{"kind": "reward", "name": "acme-retired-v1", "change": "made", "holders": 1, "submission_id": "acme-retired_v1"}'),
	(161, '3e348d20-0e3e-458f-a22f-c143c17b289d', '2026-12-31 10:51:55.341038+00', 'modelyard.stage.progress', 'acme-retired_v1', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', '{"done": 4, "step": "Uploading", "task": 2, "unit": "files", "stage": "quantize", "total": 4, "attempt": 1, "tensors_done": null, "submission_id": "acme-retired_v1", "tensors_total": null}'),
	(180, 'c520ec4f-5c3b-4aab-a58f-335781b5c9cb', '2026-12-31 10:51:55.747022+00', 'modelyard.state.changed', 'acme-retired_v1', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', '{"to": "deployed", "from": "stress_checking", "actor": "deployment-manager", "reason": "stress_check succeeded", "trigger": "succeed", "submission_id": "acme-retired_v1"}'),
	(181, 'c98725c0-cd8c-47eb-ae04-e3e89ba8ab87', '2026-12-31 10:51:55.747043+00', 'modelyard.status.changed', 'acme-retired_v1', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', '{"to": "deployed", "from": "pending", "actor": "deployment-manager", "error": null, "reason": "stress_check succeeded", "request_id": "3fb296ca-5df4-427d-b690-089105a44bb1", "submission_id": "acme-retired_v1"}'),
	(117, 'e1a9743e-ac28-4ec5-ba0a-61890f62a788', '2026-12-31 10:51:54.555862+00', 'modelyard.health.changed', 'acme-inactive_v1', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', '{"to": "starting", "from": null, "reason": null, "restarts": 0, "submission_id": "acme-inactive_v1"}'),
	(118, '38d956d3-84b1-4366-9349-1a7b0bdbebbc', '2026-12-31 10:51:54.555949+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(119, 'b18fb0f3-8061-4ff3-a83c-e9d1b75c23cc', '2026-12-31 10:51:54.57921+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', '{"task": 4, "stage": "deploy", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(120, '16d68819-87b3-4993-a9c9-61584021e13d', '2026-12-31 10:51:54.590954+00', 'modelyard.resource.changed', 'acme-inactive_v1', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', '{"kind": "service", "name": "acme-inactive-v1", "change": "making", "holders": 1, "submission_id": "acme-inactive_v1"}'),
	(124, 'c0aa7d64-7007-4e10-a83c-845dc2d21338', '2026-12-31 10:51:54.813062+00', 'modelyard.health.changed', 'acme-inactive_v1', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', '{"to": "ready", "from": "starting", "reason": null, "restarts": 0, "submission_id": "acme-inactive_v1"}'),
	(125, 'acb94e99-12a7-49f5-9b91-79dba36e7618', '2026-12-31 10:51:54.813076+00', 'modelyard.state.changed', 'acme-inactive_v1', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "acme-inactive_v1"}'),
	(126, '56bf11c6-aa00-47ad-b12d-3f5fbb4b0939', '2026-12-31 10:51:54.813148+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(127, 'b2329e35-24f3-418c-9217-6ff59c986774', '2026-12-31 10:51:54.850664+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(128, '2e7d99f2-7562-4bc5-af6f-35d5f89b47b1', '2026-12-31 10:51:54.857725+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.003254033999837702, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.003254033999837702, "50": 0.003254033999837702, "90": 0.003254033999837702, "99": 0.003254033999837702}, "tokens_per_s": null, "throughput_rps": 307.31086400752906, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.003, "submission_id": "acme-inactive_v1"}'),
	(129, '9947d339-cf5b-45d1-beec-f39afd92386b', '2026-12-31 10:51:54.898028+00', 'modelyard.state.changed', 'acme-inactive_v1', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', '{"to": "deployed", "from": "stress_checking", "actor": "deployment-manager", "reason": "stress_check succeeded", "trigger": "succeed", "submission_id": "acme-inactive_v1"}'),
	(130, '47376338-b6a9-4896-8e37-887047f24ef1', '2026-12-31 10:51:54.898044+00', 'modelyard.status.changed', 'acme-inactive_v1', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', '{"to": "deployed", "from": "pending", "actor": "deployment-manager", "error": null, "reason": "stress_check succeeded", "request_id": "d52d5529-ea70-44cc-8cb3-47d61368bc45", "submission_id": "acme-inactive_v1"}'),
	(131, '42868795-7d58-4d5f-baa7-7362c71c4816', '2026-12-31 10:51:54.898185+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', '{"task": 6, "stage": "model_eval", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(132, 'dd74ff10-9e7a-4ef4-af43-5e99d7c13a19', '2026-12-31 10:51:54.898203+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', '{"task": 7, "stage": "safety", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(151, '30ae1b86-2a69-49a0-84ed-d1325fbaa057', '2026-12-31 10:51:55.154817+00', 'modelyard.resource.changed', 'acme-inactive_v1', '00-6858a312b647f0886954e9070d0ca4d5-4b39fedae341259b-00', '{"kind": "service", "name": "acme-inactive-v1", "change": "deleted", "holders": 0, "submission_id": "acme-inactive_v1"}'),
	(152, 'd880dbc1-52be-4f41-8d08-7bbf39d9bcce', '2026-12-31 10:51:55.160427+00', 'modelyard.stage.log', 'acme-inactive_v1', '00-6858a312b647f0886954e9070d0ca4d5-4b39fedae341259b-00', '{"task": 8, "stage": "delete_service", "attempt": 1, "message": "The service is gone.", "submission_id": "acme-inactive_v1"}'),
	(153, '00fa7ef4-a1ec-4234-830f-504dd650b8be', '2026-12-31 10:51:55.160447+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-6858a312b647f0886954e9070d0ca4d5-4b39fedae341259b-00', '{"task": 8, "stage": "delete_service", "result": {"deleted": 1}, "attempt": 1, "duration_s": 0.04, "submission_id": "acme-inactive_v1"}'),
	(156, '6bd3f8ca-ab33-452d-9c7b-574a84221317', '2026-12-31 10:51:55.201257+00', 'modelyard.stage.started', 'acme-retired_v1', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', '{"task": 2, "stage": "quantize", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(167, '2e2818a9-8aa1-4b60-8cb5-c9f70c9a4215', '2026-12-31 10:51:55.434134+00', 'modelyard.state.changed', 'acme-retired_v1', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "acme-retired_v1"}'),
	(168, 'f69a9f1e-1079-456f-b9a7-91c2131d0d6e', '2026-12-31 10:51:55.434149+00', 'modelyard.health.changed', 'acme-retired_v1', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', '{"to": "starting", "from": null, "reason": null, "restarts": 0, "submission_id": "acme-retired_v1"}'),
	(169, '10703df4-c110-45de-95bd-4b528ce70531', '2026-12-31 10:51:55.434216+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(170, 'd560d6d1-7a2f-4caf-bdd0-9939328a65f6', '2026-12-31 10:51:55.467876+00', 'modelyard.stage.started', 'acme-retired_v1', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', '{"task": 4, "stage": "deploy", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(171, '4e51d81c-195c-4a05-af83-f073fee01c43', '2026-12-31 10:51:55.476126+00', 'modelyard.resource.changed', 'acme-retired_v1', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', '{"kind": "service", "name": "acme-retired-v1", "change": "making", "holders": 1, "submission_id": "acme-retired_v1"}'),
	(178, 'b333c87e-0b89-4d68-981a-6466d4ec36c4', '2026-12-31 10:51:55.688496+00', 'modelyard.stage.started', 'acme-retired_v1', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(179, '48e9fd79-bb5c-4cf3-a16d-975e649d0572', '2026-12-31 10:51:55.69711+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.003566492999652837, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.003566492999652837, "50": 0.003566492999652837, "90": 0.003566492999652837, "99": 0.003566492999652837}, "tokens_per_s": null, "throughput_rps": 280.3874843150793, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.004, "submission_id": "acme-retired_v1"}'),
	(123, '98ac1d19-6bd0-41f3-9f6d-20c1515862bf', '2026-12-31 10:51:54.78753+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.197, "submission_id": "acme-inactive_v1"}'),
	(133, '43e142a0-c311-40b0-817c-c4198991c5f3', '2026-12-31 10:51:54.933557+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', '{"task": 6, "stage": "model_eval", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(134, '2cf11e2b-dc13-481c-b913-20d74f3fadf8', '2026-12-31 10:51:54.933576+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', '{"task": 7, "stage": "safety", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(135, 'e448ebdb-9baf-4eff-bea9-5d226be8122c', '2026-12-31 10:51:54.94226+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-inactive_v1"}'),
	(136, '2a35baab-0560-4541-82f6-ee5161c1df1e', '2026-12-31 10:51:54.952646+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.013, "submission_id": "acme-inactive_v1"}'),
	(147, '3b46b342-2a82-4daf-9712-cc9fd57a4bb2', '2026-12-31 10:51:55.121981+00', 'modelyard.stage.started', 'acme-retired_v1', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', '{"task": 1, "stage": "preflight", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(148, '191adb38-deb0-4929-81a4-1810ff69c7e6', '2026-12-31 10:51:55.124935+00', 'modelyard.resource.changed', 'acme-inactive_v1', '00-6858a312b647f0886954e9070d0ca4d5-4b39fedae341259b-00', '{"kind": "service", "name": "acme-inactive-v1", "change": "deleting", "holders": 1, "submission_id": "acme-inactive_v1"}'),
	(149, '0ee9e262-36ee-4ed1-9d1c-1c31c62a022b', '2026-12-31 10:51:55.132925+00', 'modelyard.stage.log', 'acme-retired_v1', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-retired_v1"}'),
	(150, 'a85efb12-aed9-4d9f-bdcf-57b4cde0404f', '2026-12-31 10:51:55.132958+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/retired", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-retired_v1"}'),
	(154, '0141da98-1323-496c-b6c0-afed83f39e3d', '2026-12-31 10:51:55.169915+00', 'modelyard.state.changed', 'acme-retired_v1', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-retired_v1"}'),
	(155, '0576749e-a3a8-490b-93a4-5d44f307c533', '2026-12-31 10:51:55.169995+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(239, 'c7b34b74-6d3a-47ca-ac21-7754b309977b', '2026-12-31 10:51:56.942721+00', 'modelyard.stage.progress', 'acme-failed_v1', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', '{"done": 4, "step": "Uploading", "task": 2, "unit": "files", "stage": "quantize", "total": 4, "attempt": 1, "tensors_done": null, "submission_id": "acme-failed_v1", "tensors_total": null}'),
	(240, '83f56ac8-e17d-40a3-8972-258ac02e16f4', '2026-12-31 10:51:56.942745+00', 'modelyard.stage.succeeded', 'acme-failed_v1', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/failed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/failed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.153, "submission_id": "acme-failed_v1"}'),
	(241, '009574c0-6327-4572-9e02-ebc6b4018d1c', '2026-12-31 10:51:56.944793+00', 'modelyard.action.accepted', 'acme-torndown_v1', '00-4ca3a03783c3af9a5b185414a074a00a-379e9f69ac0d44f7-00', '{"actor": "ada", "action": "teardown", "reason": "teardown requested", "request_id": "modelyard.actions:0:0", "submission_id": "acme-torndown_v1"}'),
	(242, 'e4aa42ba-8197-4e82-bc34-032bcb8b504d', '2026-12-31 10:51:56.944819+00', 'modelyard.state.changed', 'acme-torndown_v1', '00-4ca3a03783c3af9a5b185414a074a00a-379e9f69ac0d44f7-00', '{"to": "deleting_service", "from": "failed", "actor": "ada", "reason": "teardown requested", "trigger": "teardown", "submission_id": "acme-torndown_v1"}'),
	(243, '2dff0050-a3f3-40e9-83b5-16596f6e1e55', '2026-12-31 10:51:56.944822+00', 'modelyard.status.changed', 'acme-torndown_v1', '00-4ca3a03783c3af9a5b185414a074a00a-379e9f69ac0d44f7-00', '{"to": "tearing_down", "from": "failed", "actor": "ada", "error": {"code": "bad_preflight", "fault": "submission", "stage": "preflight", "message": "The model is named bad-preflight."}, "reason": "teardown requested", "request_id": "modelyard.actions:0:0", "submission_id": "acme-torndown_v1"}'),
	(244, 'a3d4e04b-bc82-42c1-8260-360640ec4157', '2026-12-31 10:51:56.944937+00', 'modelyard.stage.requested', 'acme-torndown_v1', '00-4ca3a03783c3af9a5b185414a074a00a-379e9f69ac0d44f7-00', '{"task": 2, "stage": "delete_service", "attempt": 1, "submission_id": "acme-torndown_v1"}'),
	(162, '72b05901-b544-455f-b7ac-13c87ba51850', '2026-12-31 10:51:55.341062+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/retired", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 36, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/retired", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 36, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.135, "submission_id": "acme-retired_v1"}'),
	(163, '8358bc46-0111-45a6-96f0-d52602d0ade0', '2026-12-31 10:51:55.389123+00', 'modelyard.state.changed', 'acme-retired_v1', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "acme-retired_v1"}'),
	(164, '23db3ea2-2728-4148-967e-4a9ec474160a', '2026-12-31 10:51:55.389221+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(165, '7bd689ca-2da7-4a91-8c1b-6994628f335d', '2026-12-31 10:51:55.416016+00', 'modelyard.stage.started', 'acme-retired_v1', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', '{"task": 3, "stage": "template", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(166, 'f9a5256d-22e5-4699-a2ca-a79e54081cea', '2026-12-31 10:51:55.422359+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-retired-v1", "predictor": {"model": {"repo": "acme/retired", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 36, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/retired", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 36, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "acme-retired_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "05aeaba02900c27f958d82dd9e8c6351b8ebac8f5c4b7ad6b5e98086b3ad5edb"}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-retired_v1"}'),
	(172, 'f85a8427-7b4d-4cad-b1ec-76e93af5a063', '2026-12-31 10:51:55.626984+00', 'modelyard.resource.changed', 'acme-retired_v1', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', '{"kind": "service", "name": "acme-retired-v1", "change": "made", "holders": 1, "submission_id": "acme-retired_v1"}'),
	(173, 'f471025b-1981-4672-a2ad-00dc4c383e2b', '2026-12-31 10:51:55.62865+00', 'modelyard.stage.log', 'acme-retired_v1', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Started the predictor.", "submission_id": "acme-retired_v1"}'),
	(174, '238750b3-2db4-421f-90d2-c4213927d653', '2026-12-31 10:51:55.628666+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.155, "submission_id": "acme-retired_v1"}'),
	(175, 'fc19afa0-f513-417d-9f70-99dfce4d93e2', '2026-12-31 10:51:55.655521+00', 'modelyard.health.changed', 'acme-retired_v1', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', '{"to": "ready", "from": "starting", "reason": null, "restarts": 0, "submission_id": "acme-retired_v1"}'),
	(176, 'f727a7e9-54d3-4822-a6cd-b5acf54e7651', '2026-12-31 10:51:55.655549+00', 'modelyard.state.changed', 'acme-retired_v1', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "acme-retired_v1"}'),
	(177, '20e6a6f2-76ca-4e0b-a257-6b9e7660b1f3', '2026-12-31 10:51:55.655642+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(187, '8bb6fa64-fc40-49c1-a01a-3bc9cf02c015', '2026-12-31 10:51:55.798058+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.01, "submission_id": "acme-retired_v1"}'),
	(194, '29fe3854-86e1-4d1c-8c4c-1c026556136a', '2026-12-31 10:51:55.950757+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-6068729d1140f9a4d2aa8209b0d7332d-fffde35a68342560-00', '{"task": 9, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 2}, "attempt": 2, "duration_s": 0.009, "submission_id": "acme-retired_v1"}'),
	(195, '8d580c9f-944e-452d-9ddf-c5f081a73c87', '2026-12-31 10:51:56.052763+00', 'modelyard.action.accepted', 'acme-retired_v1', '00-1a5226f76ea4d38b06c0f67b662ab7fa-434212d29360fa67-00', '{"actor": "operator", "action": "teardown", "reason": "teardown requested", "request_id": "b6f87c7f-3eff-4299-ad36-cdf9a3a3607a", "submission_id": "acme-retired_v1"}'),
	(196, 'cfbca225-3277-43c9-be5d-daaa3b7601a9', '2026-12-31 10:51:56.052779+00', 'modelyard.health.changed', 'acme-retired_v1', '00-1a5226f76ea4d38b06c0f67b662ab7fa-434212d29360fa67-00', '{"to": null, "from": "ready", "reason": null, "restarts": 0, "submission_id": "acme-retired_v1"}'),
	(182, '5c20d557-41e7-4713-958e-d9da25a7cc6b', '2026-12-31 10:51:55.747172+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', '{"task": 6, "stage": "model_eval", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(183, '41dc8bb4-7e92-47d0-b4ed-199b95409d08', '2026-12-31 10:51:55.747198+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', '{"task": 7, "stage": "safety", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(184, 'd483bff2-0d43-40bd-9e85-845f7da78d07', '2026-12-31 10:51:55.779324+00', 'modelyard.stage.started', 'acme-retired_v1', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', '{"task": 6, "stage": "model_eval", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(185, '547584ef-7791-4bb1-a1da-cf466bf561ff', '2026-12-31 10:51:55.779346+00', 'modelyard.stage.started', 'acme-retired_v1', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', '{"task": 7, "stage": "safety", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(186, '597f2468-a197-486f-9d13-150d47609901', '2026-12-31 10:51:55.789675+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.002, "submission_id": "acme-retired_v1"}'),
	(188, '26a7bf2e-ab78-44fe-9fa2-8f2117da48f0', '2026-12-31 10:51:55.899826+00', 'modelyard.action.accepted', 'acme-retired_v1', '00-6068729d1140f9a4d2aa8209b0d7332d-fffde35a68342560-00', '{"actor": "operator", "action": "evaluate", "reason": "evaluate requested", "request_id": "8183feea-bf82-4286-9577-f4844f44734e", "submission_id": "acme-retired_v1"}'),
	(189, '4df21a30-23a6-4830-a5f5-9e9cc2d05060', '2026-12-31 10:51:55.899918+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-6068729d1140f9a4d2aa8209b0d7332d-fffde35a68342560-00', '{"task": 8, "stage": "safety", "attempt": 2, "submission_id": "acme-retired_v1"}'),
	(190, '52ff6b7d-e7e7-4102-b56d-527a67397524', '2026-12-31 10:51:55.899937+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-6068729d1140f9a4d2aa8209b0d7332d-fffde35a68342560-00', '{"task": 9, "stage": "model_eval", "attempt": 2, "submission_id": "acme-retired_v1"}'),
	(191, '579ef729-3e2a-4d67-a119-0d1c64bbe3f6', '2026-12-31 10:51:55.930675+00', 'modelyard.stage.started', 'acme-retired_v1', '00-6068729d1140f9a4d2aa8209b0d7332d-fffde35a68342560-00', '{"task": 8, "stage": "safety", "worker": "fixture:14004", "attempt": 2, "submission_id": "acme-retired_v1"}'),
	(192, '0ea348fe-8929-489e-be79-d5479403e0eb', '2026-12-31 10:51:55.930697+00', 'modelyard.stage.started', 'acme-retired_v1', '00-6068729d1140f9a4d2aa8209b0d7332d-fffde35a68342560-00', '{"task": 9, "stage": "model_eval", "worker": "fixture:14004", "attempt": 2, "submission_id": "acme-retired_v1"}'),
	(193, '573b317e-0dfd-44b4-bdb9-331e45de18b9', '2026-12-31 10:51:55.94049+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-6068729d1140f9a4d2aa8209b0d7332d-fffde35a68342560-00', '{"task": 8, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 2}, "attempt": 2, "duration_s": 0.001, "submission_id": "acme-retired_v1"}'),
	(205, '09a6c89d-3d7f-474b-acd4-102fafa4dad9', '2026-12-31 10:51:56.17303+00', 'modelyard.state.changed', 'acme-retired_v1', '00-1a5226f76ea4d38b06c0f67b662ab7fa-434212d29360fa67-00', '{"to": "deleting_artifacts", "from": "deleting_service", "actor": "deployment-manager", "reason": "delete_service succeeded", "trigger": "succeed", "submission_id": "acme-retired_v1"}'),
	(206, '59d6bae1-f4d0-4edc-a29c-45d0fcf41769', '2026-12-31 10:51:56.173149+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-1a5226f76ea4d38b06c0f67b662ab7fa-434212d29360fa67-00', '{"task": 11, "stage": "delete_artifacts", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(207, 'ba3b52c9-aac4-4bf7-892c-b5534b0cc10c', '2026-12-31 10:51:56.188795+00', 'modelyard.stage.started', 'acme-retired_v1', '00-1a5226f76ea4d38b06c0f67b662ab7fa-434212d29360fa67-00', '{"task": 11, "stage": "delete_artifacts", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(208, '6c13b30f-d6d7-47db-9304-092be8d09ce2', '2026-12-31 10:51:56.197685+00', 'modelyard.resource.changed', 'acme-retired_v1', '00-1a5226f76ea4d38b06c0f67b662ab7fa-434212d29360fa67-00', '{"kind": "model", "name": "acme-retired-v1", "change": "deleting", "holders": 1, "submission_id": "acme-retired_v1"}'),
	(212, '797b22d7-4914-45ee-96d6-4ecf174ef30e', '2026-12-31 10:51:56.576223+00', 'modelyard.stage.log', 'acme-retired_v1', '00-1a5226f76ea4d38b06c0f67b662ab7fa-434212d29360fa67-00', '{"task": 11, "stage": "delete_artifacts", "attempt": 1, "message": "Deleted 2 objects from s3://fixture-models/.", "submission_id": "acme-retired_v1"}'),
	(213, 'b7dd6b53-e21b-4a68-8987-730ec5ebe366', '2026-12-31 10:51:56.576245+00', 'modelyard.stage.log', 'acme-retired_v1', '00-1a5226f76ea4d38b06c0f67b662ab7fa-434212d29360fa67-00', '{"task": 11, "stage": "delete_artifacts", "attempt": 1, "message": "Deleted 2 objects from s3://fixture-rewards/.", "submission_id": "acme-retired_v1"}'),
	(214, 'f17b415d-658b-45a7-87a8-f5f649fcf422', '2026-12-31 10:51:56.576251+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-1a5226f76ea4d38b06c0f67b662ab7fa-434212d29360fa67-00', '{"task": 11, "stage": "delete_artifacts", "result": {"deleted": 4}, "attempt": 1, "duration_s": 0.379, "submission_id": "acme-retired_v1"}'),
	(221, '89723c5f-df1a-4d89-bfd3-42d65e29246b', '2026-12-31 10:51:56.723748+00', 'modelyard.submission.accepted', 'acme-torndown_v1', '00-e23bc2febef4fb57cea071eb39f9464d-15ddf55858baaee4-00', '{"actor": "operator", "record": {"rank": null, "tags": [], "blend": [], "error": null, "gates": {}, "state": "validating", "health": null, "pinned": false, "stages": {}, "status": "pending", "licence": null, "scoring": {}, "waiting": null, "feedback": null, "manifest": null, "num_ties": null, "num_wins": null, "replicas": null, "revision": "main", "sweep_id": null, "warnings": [], "artifacts": null, "base_repo": null, "dedicated": false, "endpoints": [], "formatter": null, "parent_id": null, "subfolder": null, "timestamp": "2026-12-31T10:51:56.723094Z", "win_ratio": null, "model_name": "bad-preflight", "model_repo": "acme/torndown", "model_size": null, "celo_rating": null, "model_group": "acme/torndown", "num_battles": null, "reward_repo": null, "service_url": null, "shares_with": [], "teardown_at": null, "judge_rating": null, "quantization": "w8a8", "safety_score": null, "weights_hash": null, "base_revision": null, "celo_interval": null, "developer_uid": "operator", "ranking_group": null, "resource_name": "acme-torndown-v1", "stress_report": null, "submission_id": "acme-torndown_v1", "judge_standing": null, "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "unvalidated_scores": [], "applied_quantization": null, "chat_template_kwargs": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "edde7c1e-1dc9-41eb-9d21-d7a840cf0e00", "submission_id": "acme-torndown_v1"}'),
	(197, '8b690fc4-7680-4560-9aef-273b0be03221', '2026-12-31 10:51:56.052791+00', 'modelyard.state.changed', 'acme-retired_v1', '00-1a5226f76ea4d38b06c0f67b662ab7fa-434212d29360fa67-00', '{"to": "deleting_service", "from": "deployed", "actor": "operator", "reason": "teardown requested", "trigger": "teardown", "submission_id": "acme-retired_v1"}'),
	(198, '10cfefae-689e-473e-a9e0-1a40c6dddcb1', '2026-12-31 10:51:56.052794+00', 'modelyard.status.changed', 'acme-retired_v1', '00-1a5226f76ea4d38b06c0f67b662ab7fa-434212d29360fa67-00', '{"to": "tearing_down", "from": "deployed", "actor": "operator", "error": null, "reason": "teardown requested", "request_id": "b6f87c7f-3eff-4299-ad36-cdf9a3a3607a", "submission_id": "acme-retired_v1"}'),
	(199, 'ec3731e4-a550-4968-91c3-ead71bcc026b', '2026-12-31 10:51:56.052879+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-1a5226f76ea4d38b06c0f67b662ab7fa-434212d29360fa67-00', '{"task": 10, "stage": "delete_service", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(200, '0c2edb74-3a14-4b10-8a22-f09486c5dad1', '2026-12-31 10:51:56.071626+00', 'modelyard.stage.started', 'acme-retired_v1', '00-1a5226f76ea4d38b06c0f67b662ab7fa-434212d29360fa67-00', '{"task": 10, "stage": "delete_service", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(201, '35fcb148-a235-485d-839c-682512d8131d', '2026-12-31 10:51:56.084118+00', 'modelyard.resource.changed', 'acme-retired_v1', '00-1a5226f76ea4d38b06c0f67b662ab7fa-434212d29360fa67-00', '{"kind": "service", "name": "acme-retired-v1", "change": "deleting", "holders": 1, "submission_id": "acme-retired_v1"}'),
	(202, '477192e9-7fd1-4ed2-be9e-7ef229ed4552', '2026-12-31 10:51:56.118564+00', 'modelyard.resource.changed', 'acme-retired_v1', '00-1a5226f76ea4d38b06c0f67b662ab7fa-434212d29360fa67-00', '{"kind": "service", "name": "acme-retired-v1", "change": "deleted", "holders": 0, "submission_id": "acme-retired_v1"}'),
	(203, '545cadba-93ca-4325-8314-48c4d2eeaa18', '2026-12-31 10:51:56.128431+00', 'modelyard.stage.log', 'acme-retired_v1', '00-1a5226f76ea4d38b06c0f67b662ab7fa-434212d29360fa67-00', '{"task": 10, "stage": "delete_service", "attempt": 1, "message": "The service is gone.", "submission_id": "acme-retired_v1"}'),
	(204, 'ab3650a3-35e6-4641-8510-8c543278c1ec', '2026-12-31 10:51:56.128448+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-1a5226f76ea4d38b06c0f67b662ab7fa-434212d29360fa67-00', '{"task": 10, "stage": "delete_service", "result": {"deleted": 1}, "attempt": 1, "duration_s": 0.05, "submission_id": "acme-retired_v1"}'),
	(209, 'f4f5ed6b-76f3-47b7-a2e8-ab83e0e54be2', '2026-12-31 10:51:56.317041+00', 'modelyard.resource.changed', 'acme-retired_v1', '00-1a5226f76ea4d38b06c0f67b662ab7fa-434212d29360fa67-00', '{"kind": "model", "name": "acme-retired-v1", "change": "deleted", "holders": 0, "submission_id": "acme-retired_v1"}'),
	(210, '45559687-9ef0-4e86-8b48-08160316c472', '2026-12-31 10:51:56.362206+00', 'modelyard.resource.changed', 'acme-retired_v1', '00-1a5226f76ea4d38b06c0f67b662ab7fa-434212d29360fa67-00', '{"kind": "reward", "name": "acme-retired-v1", "change": "deleting", "holders": 1, "submission_id": "acme-retired_v1"}'),
	(211, 'd2a6867e-5ae8-4d41-a47b-06e8b91ecf00', '2026-12-31 10:51:56.50004+00', 'modelyard.resource.changed', 'acme-retired_v1', '00-1a5226f76ea4d38b06c0f67b662ab7fa-434212d29360fa67-00', '{"kind": "reward", "name": "acme-retired-v1", "change": "deleted", "holders": 0, "submission_id": "acme-retired_v1"}'),
	(215, 'be88fedd-9988-40b9-891d-7e753949b816', '2026-12-31 10:51:56.602657+00', 'modelyard.state.changed', 'acme-retired_v1', '00-1a5226f76ea4d38b06c0f67b662ab7fa-434212d29360fa67-00', '{"to": "torndown", "from": "deleting_artifacts", "actor": "deployment-manager", "reason": "delete_artifacts succeeded", "trigger": "succeed", "submission_id": "acme-retired_v1"}'),
	(216, '3986163f-c526-47f5-97d9-f1fef306b1aa', '2026-12-31 10:51:56.602679+00', 'modelyard.status.changed', 'acme-retired_v1', '00-1a5226f76ea4d38b06c0f67b662ab7fa-434212d29360fa67-00', '{"to": "torndown", "from": "tearing_down", "actor": "deployment-manager", "error": null, "reason": "delete_artifacts succeeded", "request_id": "3fb296ca-5df4-427d-b690-089105a44bb1", "submission_id": "acme-retired_v1"}'),
	(217, 'e8fa3017-8198-4449-9258-55b063101475', '2026-12-31 10:51:56.704391+00', 'modelyard.submission.accepted', 'acme-failed_v1', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', '{"actor": "operator", "record": {"rank": null, "tags": [], "blend": [], "error": null, "gates": {}, "state": "validating", "health": null, "pinned": false, "stages": {}, "status": "pending", "licence": null, "scoring": {}, "waiting": null, "feedback": null, "manifest": null, "num_ties": null, "num_wins": null, "replicas": null, "revision": "main", "sweep_id": null, "warnings": [], "artifacts": null, "base_repo": null, "dedicated": false, "endpoints": [], "formatter": null, "parent_id": null, "subfolder": null, "timestamp": "2026-12-31T10:51:56.703418Z", "win_ratio": null, "model_name": "acme-failed_v1", "model_repo": "acme/failed", "model_size": null, "celo_rating": null, "model_group": "acme/failed", "num_battles": null, "reward_repo": null, "service_url": null, "shares_with": [], "teardown_at": null, "judge_rating": null, "quantization": "w8a8", "safety_score": null, "weights_hash": null, "base_revision": null, "celo_interval": null, "developer_uid": "operator", "ranking_group": null, "resource_name": "acme-failed-v1", "stress_report": null, "submission_id": "acme-failed_v1", "judge_standing": null, "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "unvalidated_scores": [], "applied_quantization": null, "chat_template_kwargs": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "be3ad542-39d9-4541-8e4c-d85d8b357b4a", "submission_id": "acme-failed_v1"}'),
	(218, '82e558ff-e6b9-4f05-a6f7-248b3c02fc2f', '2026-12-31 10:51:56.704437+00', 'modelyard.state.changed', 'acme-failed_v1', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "acme-failed_v1"}'),
	(219, '01d4806d-fcfd-4521-a422-9b8eeb1c19d3', '2026-12-31 10:51:56.70444+00', 'modelyard.status.changed', 'acme-failed_v1', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "be3ad542-39d9-4541-8e4c-d85d8b357b4a", "submission_id": "acme-failed_v1"}'),
	(220, 'dbaeaf6b-6417-435d-925c-ed3fbca23c5f', '2026-12-31 10:51:56.704501+00', 'modelyard.stage.requested', 'acme-failed_v1', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(230, 'ae573e51-6c51-42bf-a0d2-c3d95864cd0c', '2026-12-31 10:51:56.769702+00', 'modelyard.state.changed', 'acme-failed_v1', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-failed_v1"}'),
	(231, 'c66240d5-381b-46a2-817b-09c80f9c16d0', '2026-12-31 10:51:56.769721+00', 'modelyard.state.changed', 'acme-torndown_v1', '00-e23bc2febef4fb57cea071eb39f9464d-15ddf55858baaee4-00', '{"to": "failed", "from": "validating", "actor": "deployment-manager", "reason": "The model is named bad-preflight.", "trigger": "give_up", "submission_id": "acme-torndown_v1"}'),
	(232, '8d132013-8f62-48aa-8a82-e58c9a9836cb', '2026-12-31 10:51:56.769726+00', 'modelyard.status.changed', 'acme-torndown_v1', '00-e23bc2febef4fb57cea071eb39f9464d-15ddf55858baaee4-00', '{"to": "failed", "from": "pending", "actor": "deployment-manager", "error": {"code": "bad_preflight", "fault": "submission", "stage": "preflight", "message": "The model is named bad-preflight."}, "reason": "The model is named bad-preflight.", "request_id": "edde7c1e-1dc9-41eb-9d21-d7a840cf0e00", "submission_id": "acme-torndown_v1"}'),
	(233, '02ae35d4-665c-40e7-b947-f397501bad97', '2026-12-31 10:51:56.769828+00', 'modelyard.stage.requested', 'acme-failed_v1', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(222, '51140092-c0f7-4d1e-b7be-1629c28276f0', '2026-12-31 10:51:56.723791+00', 'modelyard.state.changed', 'acme-torndown_v1', '00-e23bc2febef4fb57cea071eb39f9464d-15ddf55858baaee4-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "acme-torndown_v1"}'),
	(223, '5e588bce-cc36-4700-b237-1f5b1a14751c', '2026-12-31 10:51:56.723794+00', 'modelyard.status.changed', 'acme-torndown_v1', '00-e23bc2febef4fb57cea071eb39f9464d-15ddf55858baaee4-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "edde7c1e-1dc9-41eb-9d21-d7a840cf0e00", "submission_id": "acme-torndown_v1"}'),
	(224, '3cb6c90c-620b-4cb4-9401-c86901ed871e', '2026-12-31 10:51:56.723865+00', 'modelyard.stage.requested', 'acme-torndown_v1', '00-e23bc2febef4fb57cea071eb39f9464d-15ddf55858baaee4-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-torndown_v1"}'),
	(225, 'fad2f950-7479-4e6d-9e98-87d2910ae35d', '2026-12-31 10:51:56.741703+00', 'modelyard.stage.started', 'acme-failed_v1', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', '{"task": 1, "stage": "preflight", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(226, '688b1818-f04b-4ecb-99e0-75fcd60837f9', '2026-12-31 10:51:56.741726+00', 'modelyard.stage.started', 'acme-torndown_v1', '00-e23bc2febef4fb57cea071eb39f9464d-15ddf55858baaee4-00', '{"task": 1, "stage": "preflight", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-torndown_v1"}'),
	(227, '13044150-a733-48ae-8f60-02aa2e013684', '2026-12-31 10:51:56.747249+00', 'modelyard.stage.log', 'acme-failed_v1', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-failed_v1"}'),
	(228, 'd7615c0c-0b2d-49eb-8fc6-2284c6e6e4ca', '2026-12-31 10:51:56.747283+00', 'modelyard.stage.succeeded', 'acme-failed_v1', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/failed", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.002, "submission_id": "acme-failed_v1"}'),
	(229, 'b2953f91-5565-4ee1-a505-3e0086101cf5', '2026-12-31 10:51:56.747292+00', 'modelyard.stage.failed', 'acme-torndown_v1', '00-e23bc2febef4fb57cea071eb39f9464d-15ddf55858baaee4-00', '{"task": 1, "error": {"code": "bad_preflight", "fault": "submission", "stage": "preflight", "message": "The model is named bad-preflight."}, "stage": "preflight", "attempt": 1, "duration_s": 0.002, "submission_id": "acme-torndown_v1"}'),
	(234, 'fa9f1c1c-fa3c-4ee6-a5e1-6d777b04ad94', '2026-12-31 10:51:56.787648+00', 'modelyard.stage.started', 'acme-failed_v1', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', '{"task": 2, "stage": "quantize", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(235, 'ff1816c0-f978-4bd6-b2d9-d32cc0d52db6', '2026-12-31 10:51:56.789543+00', 'modelyard.resource.changed', 'acme-failed_v1', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', '{"kind": "model", "name": "acme-failed-v1", "change": "making", "holders": 1, "submission_id": "acme-failed_v1"}'),
	(236, 'b040912d-56d7-4790-b650-82199ce5245f', '2026-12-31 10:51:56.790497+00', 'modelyard.resource.changed', 'acme-failed_v1', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', '{"kind": "reward", "name": "acme-failed-v1", "change": "making", "holders": 1, "submission_id": "acme-failed_v1"}'),
	(238, 'f3050738-b513-42be-a553-4a582078942f', '2026-12-31 10:51:56.934896+00', 'modelyard.resource.changed', 'acme-failed_v1', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', '{"kind": "reward", "name": "acme-failed-v1", "change": "made", "holders": 1, "submission_id": "acme-failed_v1"}'),
	(248, 'ed5eb61a-7345-45fa-8582-5c3da4731730', '2026-12-31 10:51:57.0023+00', 'modelyard.state.changed', 'acme-failed_v1', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "acme-failed_v1"}'),
	(249, '05ea240c-31a6-4a7a-bd4b-ee465b752769', '2026-12-31 10:51:57.002394+00', 'modelyard.stage.requested', 'acme-failed_v1', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(237, 'd027a8bf-e025-431d-b8cb-252a869a9a49', '2026-12-31 10:51:56.897989+00', 'modelyard.resource.changed', 'acme-failed_v1', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', '{"kind": "model", "name": "acme-failed-v1", "change": "made", "holders": 1, "submission_id": "acme-failed_v1"}'),
	(245, 'a613d3dc-136b-445f-8fdc-d478de0491bd', '2026-12-31 10:51:56.992565+00', 'modelyard.stage.started', 'acme-torndown_v1', '00-4ca3a03783c3af9a5b185414a074a00a-379e9f69ac0d44f7-00', '{"task": 2, "stage": "delete_service", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-torndown_v1"}'),
	(246, 'e809442a-66f0-416e-9f66-5301bb95cbbd', '2026-12-31 10:51:57.005925+00', 'modelyard.stage.log', 'acme-torndown_v1', '00-4ca3a03783c3af9a5b185414a074a00a-379e9f69ac0d44f7-00', '{"task": 2, "stage": "delete_service", "attempt": 1, "message": "No service was running for it alone.", "submission_id": "acme-torndown_v1"}'),
	(247, '8002c084-2807-4d1c-9b54-a94f3b03f994', '2026-12-31 10:51:57.005942+00', 'modelyard.stage.succeeded', 'acme-torndown_v1', '00-4ca3a03783c3af9a5b185414a074a00a-379e9f69ac0d44f7-00', '{"task": 2, "stage": "delete_service", "result": {"deleted": 0}, "attempt": 1, "duration_s": 0.007, "submission_id": "acme-torndown_v1"}'),
	(250, '38e64e20-1bc7-4e9a-8217-4807650ff828', '2026-12-31 10:51:57.040613+00', 'modelyard.state.changed', 'acme-torndown_v1', '00-4ca3a03783c3af9a5b185414a074a00a-379e9f69ac0d44f7-00', '{"to": "deleting_artifacts", "from": "deleting_service", "actor": "deployment-manager", "reason": "delete_service succeeded", "trigger": "succeed", "submission_id": "acme-torndown_v1"}'),
	(251, '853e87ca-af08-4993-aebe-81478d6eb846', '2026-12-31 10:51:57.040697+00', 'modelyard.stage.requested', 'acme-torndown_v1', '00-4ca3a03783c3af9a5b185414a074a00a-379e9f69ac0d44f7-00', '{"task": 3, "stage": "delete_artifacts", "attempt": 1, "submission_id": "acme-torndown_v1"}'),
	(252, '5f59291f-5941-4ff9-8255-f36a4811aa9d', '2026-12-31 10:51:57.071077+00', 'modelyard.stage.started', 'acme-failed_v1', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', '{"task": 3, "stage": "template", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(253, 'c5eeeb9e-fe8e-40bf-8e6e-c4c0c977c13a', '2026-12-31 10:51:57.071104+00', 'modelyard.stage.started', 'acme-torndown_v1', '00-4ca3a03783c3af9a5b185414a074a00a-379e9f69ac0d44f7-00', '{"task": 3, "stage": "delete_artifacts", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-torndown_v1"}'),
	(254, 'b99e92a5-ae48-4500-9f9b-c3b82639b5d0', '2026-12-31 10:51:57.107588+00', 'modelyard.stage.succeeded', 'acme-failed_v1', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-failed-v1", "predictor": {"model": {"repo": "acme/failed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/failed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "acme-failed_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "31dbdea49fd30f32a0f7bb8087fa84d38ddbead1b30be59cec29a6fa18f0013b"}, "attempt": 1, "duration_s": 0.017, "submission_id": "acme-failed_v1"}'),
	(255, '57832a73-4365-4195-bda9-58be6f7aebb8', '2026-12-31 10:51:57.196575+00', 'modelyard.state.changed', 'acme-failed_v1', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "acme-failed_v1"}'),
	(256, 'd57d2651-8e31-4e6e-878d-299ab8c00734', '2026-12-31 10:51:57.196601+00', 'modelyard.health.changed', 'acme-failed_v1', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', '{"to": "starting", "from": null, "reason": null, "restarts": 0, "submission_id": "acme-failed_v1"}'),
	(257, '469e9ece-29ba-4847-bd18-5cab74ad187f', '2026-12-31 10:51:57.1968+00', 'modelyard.stage.requested', 'acme-failed_v1', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(258, 'aad58db6-32d3-4689-b0cd-65a638ceec4b', '2026-12-31 10:51:57.227292+00', 'modelyard.stage.log', 'acme-torndown_v1', '00-4ca3a03783c3af9a5b185414a074a00a-379e9f69ac0d44f7-00', '{"task": 3, "stage": "delete_artifacts", "attempt": 1, "message": "Deleted 0 objects from s3://fixture-models/.", "submission_id": "acme-torndown_v1"}'),
	(259, 'eda2ddd6-8a35-4238-9451-81e2bb81f7a8', '2026-12-31 10:51:57.227314+00', 'modelyard.stage.log', 'acme-torndown_v1', '00-4ca3a03783c3af9a5b185414a074a00a-379e9f69ac0d44f7-00', '{"task": 3, "stage": "delete_artifacts", "attempt": 1, "message": "Deleted 0 objects from s3://fixture-rewards/.", "submission_id": "acme-torndown_v1"}'),
	(260, '1b94c13c-4261-4ab3-93b2-f4a62aa93a5e', '2026-12-31 10:51:57.227319+00', 'modelyard.stage.succeeded', 'acme-torndown_v1', '00-4ca3a03783c3af9a5b185414a074a00a-379e9f69ac0d44f7-00', '{"task": 3, "stage": "delete_artifacts", "result": {"deleted": 0}, "attempt": 1, "duration_s": 0.133, "submission_id": "acme-torndown_v1"}'),
	(261, '5c097baf-732c-4974-9c4e-6e3cb0f6f6bb', '2026-12-31 10:51:57.231991+00', 'modelyard.stage.started', 'acme-failed_v1', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', '{"task": 4, "stage": "deploy", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(262, 'd9c61b79-386b-4dc6-bac8-90fa6779b277', '2026-12-31 10:51:57.238671+00', 'modelyard.resource.changed', 'acme-failed_v1', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', '{"kind": "service", "name": "acme-failed-v1", "change": "making", "holders": 1, "submission_id": "acme-failed_v1"}'),
	(263, 'f2b1b108-6d6b-490d-8653-c1242eff3a60', '2026-12-31 10:51:57.269827+00', 'modelyard.state.changed', 'acme-torndown_v1', '00-4ca3a03783c3af9a5b185414a074a00a-379e9f69ac0d44f7-00', '{"to": "torndown", "from": "deleting_artifacts", "actor": "deployment-manager", "reason": "delete_artifacts succeeded", "trigger": "succeed", "submission_id": "acme-torndown_v1"}'),
	(264, '680ac57a-64af-4e06-bca8-7770f4ea5ad2', '2026-12-31 10:51:57.269846+00', 'modelyard.status.changed', 'acme-torndown_v1', '00-4ca3a03783c3af9a5b185414a074a00a-379e9f69ac0d44f7-00', '{"to": "torndown", "from": "tearing_down", "actor": "deployment-manager", "error": {"code": "bad_preflight", "fault": "submission", "stage": "preflight", "message": "The model is named bad-preflight."}, "reason": "delete_artifacts succeeded", "request_id": "edde7c1e-1dc9-41eb-9d21-d7a840cf0e00", "submission_id": "acme-torndown_v1"}'),
	(265, '37872984-0a49-437d-ba4b-955225ce1427', '2026-12-31 10:51:57.428844+00', 'modelyard.resource.changed', 'acme-failed_v1', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', '{"kind": "service", "name": "acme-failed-v1", "change": "made", "holders": 1, "submission_id": "acme-failed_v1"}'),
	(266, '5feb70ac-a71c-4f71-a224-70ca80d96ed6', '2026-12-31 10:51:57.434263+00', 'modelyard.stage.log', 'acme-failed_v1', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Started the predictor.", "submission_id": "acme-failed_v1"}'),
	(267, '3fbdbf37-3285-453a-9629-a4e86845d145', '2026-12-31 10:51:57.434279+00', 'modelyard.stage.succeeded', 'acme-failed_v1', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.198, "submission_id": "acme-failed_v1"}'),
	(268, '9f80b20b-0fe5-41e0-b1b5-6b6a2ee480bb', '2026-12-31 10:51:57.456007+00', 'modelyard.health.changed', 'acme-failed_v1', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', '{"to": "ready", "from": "starting", "reason": null, "restarts": 0, "submission_id": "acme-failed_v1"}'),
	(269, '9cde3ad5-03c1-43d2-87a9-892152236ca7', '2026-12-31 10:51:57.456023+00', 'modelyard.state.changed', 'acme-failed_v1', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "acme-failed_v1"}'),
	(270, '6a64d4d0-fa16-4507-877d-4b6791b0843d', '2026-12-31 10:51:57.456109+00', 'modelyard.stage.requested', 'acme-failed_v1', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(271, '31f918ea-ac09-44fe-b790-e890ae50cb30', '2026-12-31 10:51:57.469666+00', 'modelyard.stage.started', 'acme-failed_v1', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(272, 'a264d3e7-b08a-40f7-820e-acc9dd469790', '2026-12-31 10:51:57.489507+00', 'modelyard.stage.failed', 'acme-failed_v1', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', '{"task": 5, "error": {"code": "stress_too_slow", "fault": "submission", "stage": "stress_check", "message": "The model is too slow."}, "stage": "stress_check", "attempt": 1, "duration_s": 0.001, "submission_id": "acme-failed_v1"}'),
	(273, 'a99b3cd2-25e5-4064-b15a-f96a8b6cc5b6', '2026-12-31 10:51:57.527025+00', 'modelyard.health.changed', 'acme-failed_v1', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', '{"to": null, "from": "ready", "reason": null, "restarts": 0, "submission_id": "acme-failed_v1"}'),
	(274, '457222b4-b74a-4a1d-b890-523470392735', '2026-12-31 10:51:57.527062+00', 'modelyard.state.changed', 'acme-failed_v1', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', '{"to": "failed", "from": "stress_checking", "actor": "deployment-manager", "reason": "The model is too slow.", "trigger": "give_up", "submission_id": "acme-failed_v1"}'),
	(275, '624e67b3-2634-4390-9871-4a6b23dfcc8e', '2026-12-31 10:51:57.527066+00', 'modelyard.status.changed', 'acme-failed_v1', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', '{"to": "failed", "from": "pending", "actor": "deployment-manager", "error": {"code": "stress_too_slow", "fault": "submission", "stage": "stress_check", "message": "The model is too slow."}, "reason": "The model is too slow.", "request_id": "be3ad542-39d9-4541-8e4c-d85d8b357b4a", "submission_id": "acme-failed_v1"}'),
	(276, '1a4a66a4-0a9e-4ca5-a6ba-e41734c49ccd', '2026-12-31 10:51:57.52719+00', 'modelyard.stage.requested', 'acme-failed_v1', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', '{"task": 6, "stage": "delete_service", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(522, '2c9b7cdb-edd2-400b-a5cd-07dffc0c0545', '2026-12-31 10:52:05.122043+00', 'modelyard.gate.decided', 'acme-tearing-down_v1', '00-1dd6c304a979c68efb470cdd9a425bc7-209b3a8f41c5446e-00', '{"gate": "open", "actor": "gate:open", "reason": "Allowed: mit.", "verdict": "passed", "submission_id": "acme-tearing-down_v1"}'),
	(523, '77f7514c-c8b5-4b07-954b-131510c633b8', '2026-12-31 10:52:05.122066+00', 'modelyard.state.changed', 'acme-tearing-down_v1', '00-1dd6c304a979c68efb470cdd9a425bc7-209b3a8f41c5446e-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-tearing-down_v1"}'),
	(524, 'c879a48c-b1da-49b3-a162-e63230280ffe', '2026-12-31 10:52:05.122222+00', 'modelyard.stage.requested', 'acme-tearing-down_v1', '00-1dd6c304a979c68efb470cdd9a425bc7-209b3a8f41c5446e-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(536, '5b68ea78-c055-446d-865d-dae3439463bf', '2026-12-31 10:52:05.85087+00', 'modelyard.stage.started', 'acme-tearing-down_v1', '00-5befc95a31cb5597bfd677a1bcf5d1a3-1fe4d43fa44d2677-00', '{"task": 4, "stage": "delete_artifacts", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(277, '8263325e-4124-4638-b179-4e489e68507b', '2026-12-31 10:51:57.578061+00', 'modelyard.stage.started', 'acme-failed_v1', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', '{"task": 6, "stage": "delete_service", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(278, 'c3b5918e-da2f-40c1-bb3b-aa2fb6e583a1', '2026-12-31 10:51:57.603045+00', 'modelyard.resource.changed', 'acme-failed_v1', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', '{"kind": "service", "name": "acme-failed-v1", "change": "deleting", "holders": 1, "submission_id": "acme-failed_v1"}'),
	(282, '410d7139-793e-4c85-827e-9e82e445c27b', '2026-12-31 10:51:57.716026+00', 'modelyard.battles.recorded', NULL, NULL, '{"actor": "operator", "recorded": 6, "conflicts": [], "duplicates": 0, "request_id": "e2f1ee2a-e007-4381-aa54-b798584560e6", "submission_id": null}'),
	(283, 'fb7ab817-8fd7-41f1-8daa-bab83a37c8bb', '2026-12-31 10:51:57.757124+00', 'modelyard.battles.recorded', NULL, NULL, '{"actor": "ada", "recorded": 1, "conflicts": [], "duplicates": 0, "request_id": "9233b4d6-3179-4bb6-b5d0-57321f54b611", "submission_id": null}'),
	(288, '85e982d6-97ee-4d2e-a4d8-de30adbe94d3', '2026-12-31 10:51:57.873809+00', 'modelyard.stage.started', 'shared-chat_v1', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '{"task": 1, "stage": "preflight", "worker": "fixture:14004", "attempt": 1, "submission_id": "shared-chat_v1"}'),
	(289, 'ccb4a23c-f536-4b74-a35d-2dc20e9e027c', '2026-12-31 10:51:57.88009+00', 'modelyard.stage.log', 'shared-chat_v1', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "shared-chat_v1"}'),
	(290, '838127d2-d650-43f1-b2cc-8539e0a6ab25', '2026-12-31 10:51:57.880126+00', 'modelyard.stage.succeeded', 'shared-chat_v1', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "shared-chat_v1"}'),
	(293, 'cfeb16ad-4b9b-4a69-b270-aa34afa4e4c4', '2026-12-31 10:51:57.951976+00', 'modelyard.stage.started', 'shared-chat_v1', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '{"task": 2, "stage": "quantize", "worker": "fixture:14004", "attempt": 1, "submission_id": "shared-chat_v1"}'),
	(294, '679fff2d-c353-4c35-ac0d-d3372035b15d', '2026-12-31 10:51:57.958172+00', 'modelyard.resource.changed', 'shared-chat_v1', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '{"kind": "model", "name": "shared-chat-v1", "change": "making", "holders": 1, "submission_id": "shared-chat_v1"}'),
	(295, 'e4f3660f-7c03-428a-a655-1a656d88ee7d', '2026-12-31 10:51:57.966643+00', 'modelyard.resource.changed', 'shared-chat_v1', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '{"kind": "reward", "name": "shared-chat-v1", "change": "making", "holders": 1, "submission_id": "shared-chat_v1"}'),
	(296, '2eb263e0-e521-4caf-9935-1656fde51c26', '2026-12-31 10:51:58.149799+00', 'modelyard.resource.changed', 'shared-chat_v1', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '{"kind": "model", "name": "shared-chat-v1", "change": "made", "holders": 1, "submission_id": "shared-chat_v1"}'),
	(297, '3330553c-ee07-49f1-bfa9-505bfbbf3571', '2026-12-31 10:51:58.17513+00', 'modelyard.resource.changed', 'shared-chat_v1', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '{"kind": "reward", "name": "shared-chat-v1", "change": "made", "holders": 1, "submission_id": "shared-chat_v1"}'),
	(298, 'fa39c81c-498e-4147-a9f4-745982bb821e', '2026-12-31 10:51:58.177314+00', 'modelyard.stage.progress', 'shared-chat_v1', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '{"done": 4, "step": "Uploading", "task": 2, "unit": "files", "stage": "quantize", "total": 4, "attempt": 1, "tensors_done": null, "submission_id": "shared-chat_v1", "tensors_total": null}'),
	(299, '3123b0d2-d764-42cb-b879-0dfb34949d83', '2026-12-31 10:51:58.177337+00', 'modelyard.stage.succeeded', 'shared-chat_v1', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.223, "submission_id": "shared-chat_v1"}'),
	(300, 'dd1f47a9-9f86-4abd-a35c-681cbda281d2', '2026-12-31 10:51:58.206624+00', 'modelyard.state.changed', 'shared-chat_v1', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "shared-chat_v1"}'),
	(301, '359611e9-8e45-4ff9-aac0-1ea899313bc1', '2026-12-31 10:51:58.206702+00', 'modelyard.stage.requested', 'shared-chat_v1', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "shared-chat_v1"}'),
	(302, 'ce5c9c66-013e-4ffa-ba0d-5c93c5e23026', '2026-12-31 10:51:58.241247+00', 'modelyard.stage.started', 'shared-chat_v1', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '{"task": 3, "stage": "template", "worker": "fixture:14004", "attempt": 1, "submission_id": "shared-chat_v1"}'),
	(303, '2b9f73d4-83a8-4818-9a40-224ee2fdb005', '2026-12-31 10:51:58.249606+00', 'modelyard.stage.succeeded', 'shared-chat_v1', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "f17120763fcd1c679f88e5e8beec3fa9c3229819fedb4b3b118d518c5208d947"}, "attempt": 1, "duration_s": 0.001, "submission_id": "shared-chat_v1"}'),
	(304, '1bc4fcc4-8f84-49ac-997f-275c19cd7a0d', '2026-12-31 10:51:58.319963+00', 'modelyard.state.changed', 'shared-chat_v1', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "shared-chat_v1"}'),
	(279, 'a045dd2d-6f40-4b11-a9ae-a18cbd376f1d', '2026-12-31 10:51:57.635302+00', 'modelyard.resource.changed', 'acme-failed_v1', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', '{"kind": "service", "name": "acme-failed-v1", "change": "deleted", "holders": 0, "submission_id": "acme-failed_v1"}'),
	(280, '86eed708-39d5-4e48-9ba6-49cda8c65202', '2026-12-31 10:51:57.647797+00', 'modelyard.stage.log', 'acme-failed_v1', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', '{"task": 6, "stage": "delete_service", "attempt": 1, "message": "The service is gone.", "submission_id": "acme-failed_v1"}'),
	(281, '7d7e68b3-1d16-40e2-8b3c-5c98d012950b', '2026-12-31 10:51:57.647823+00', 'modelyard.stage.succeeded', 'acme-failed_v1', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', '{"task": 6, "stage": "delete_service", "result": {"deleted": 1}, "attempt": 1, "duration_s": 0.066, "submission_id": "acme-failed_v1"}'),
	(284, 'cb6f426d-fee3-4fab-b369-b567484a5096', '2026-12-31 10:51:57.7972+00', 'modelyard.submission.accepted', 'shared-chat_v1', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '{"actor": "operator", "record": {"rank": null, "tags": [], "blend": [], "error": null, "gates": {}, "state": "validating", "health": null, "pinned": false, "stages": {}, "status": "pending", "licence": null, "scoring": {}, "waiting": null, "feedback": null, "manifest": null, "num_ties": null, "num_wins": null, "replicas": null, "revision": "main", "sweep_id": null, "warnings": [], "artifacts": null, "base_repo": null, "dedicated": false, "endpoints": [], "formatter": null, "parent_id": null, "subfolder": null, "timestamp": "2026-12-31T10:51:57.786277Z", "win_ratio": null, "model_name": "shared-chat_v1", "model_repo": "shared/chat", "model_size": null, "celo_rating": null, "model_group": "shared/chat", "num_battles": null, "reward_repo": null, "service_url": null, "shares_with": [], "teardown_at": null, "judge_rating": null, "quantization": "w8a8", "safety_score": null, "weights_hash": null, "base_revision": null, "celo_interval": null, "developer_uid": "ada", "ranking_group": null, "resource_name": "shared-chat-v1", "stress_report": null, "submission_id": "shared-chat_v1", "judge_standing": null, "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "unvalidated_scores": [], "applied_quantization": null, "chat_template_kwargs": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "482cc14d-f063-451e-b9cf-725f30b752e0", "submission_id": "shared-chat_v1"}'),
	(285, '6493d8f3-3c45-4315-b16f-84963e3da63a', '2026-12-31 10:51:57.797267+00', 'modelyard.state.changed', 'shared-chat_v1', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "shared-chat_v1"}'),
	(286, '17fe4664-594a-4ab1-90e4-28ddb0f592d0', '2026-12-31 10:51:57.79727+00', 'modelyard.status.changed', 'shared-chat_v1', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "482cc14d-f063-451e-b9cf-725f30b752e0", "submission_id": "shared-chat_v1"}'),
	(287, 'f28e9819-9b06-46a9-8c78-d0e2b37d5e87', '2026-12-31 10:51:57.79734+00', 'modelyard.stage.requested', 'shared-chat_v1', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "shared-chat_v1"}'),
	(291, '9c1b419b-e608-4fc8-8c4e-8fabeb05700d', '2026-12-31 10:51:57.926356+00', 'modelyard.state.changed', 'shared-chat_v1', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "shared-chat_v1"}'),
	(292, 'cc483820-cf96-42bf-83b5-723636515701', '2026-12-31 10:51:57.926475+00', 'modelyard.stage.requested', 'shared-chat_v1', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "shared-chat_v1"}'),
	(317, '8dccf76f-dfe2-4283-86b2-abf424be5cb5', '2026-12-31 10:51:58.640784+00', 'modelyard.state.changed', 'shared-chat_v1', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '{"to": "deployed", "from": "stress_checking", "actor": "deployment-manager", "reason": "stress_check succeeded", "trigger": "succeed", "submission_id": "shared-chat_v1"}'),
	(318, '73229558-3ea4-4307-9307-f089edfe8499', '2026-12-31 10:51:58.640803+00', 'modelyard.status.changed', 'shared-chat_v1', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '{"to": "deployed", "from": "pending", "actor": "deployment-manager", "error": null, "reason": "stress_check succeeded", "request_id": "482cc14d-f063-451e-b9cf-725f30b752e0", "submission_id": "shared-chat_v1"}'),
	(319, '235e7213-0ebc-41c4-8a2f-53ce4a08cf83', '2026-12-31 10:51:58.640932+00', 'modelyard.stage.requested', 'shared-chat_v1', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '{"task": 6, "stage": "model_eval", "attempt": 1, "submission_id": "shared-chat_v1"}'),
	(320, '3e6bff8f-0b0a-4a20-a6f4-82db98638532', '2026-12-31 10:51:58.640954+00', 'modelyard.stage.requested', 'shared-chat_v1', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '{"task": 7, "stage": "safety", "attempt": 1, "submission_id": "shared-chat_v1"}'),
	(330, 'c75afb48-f511-4282-b488-e429821015ec', '2026-12-31 10:51:58.890357+00', 'modelyard.stage.started', 'shared-chat_v2', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', '{"task": 1, "stage": "preflight", "worker": "fixture:14004", "attempt": 1, "submission_id": "shared-chat_v2"}'),
	(331, '7e1b8e4b-5eca-484e-9d1e-567aceea1ff1', '2026-12-31 10:51:58.901567+00', 'modelyard.stage.log', 'shared-chat_v2', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "shared-chat_v2"}'),
	(332, '90cc9d7c-d838-41c4-8342-259b84a89797', '2026-12-31 10:51:58.901656+00', 'modelyard.stage.succeeded', 'shared-chat_v2', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.005, "submission_id": "shared-chat_v2"}'),
	(335, 'e75a1397-1e9a-4f99-874e-2ffad9fa12c3', '2026-12-31 10:51:58.992311+00', 'modelyard.stage.started', 'shared-chat_v2', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', '{"task": 2, "stage": "quantize", "worker": "fixture:14004", "attempt": 1, "submission_id": "shared-chat_v2"}'),
	(336, '4335571c-50d6-4068-b0b8-ba4b2989864c', '2026-12-31 10:51:59.001196+00', 'modelyard.resource.changed', 'shared-chat_v2', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', '{"kind": "model", "name": "shared-chat-v1", "change": "joined", "holders": 2, "submission_id": "shared-chat_v2"}'),
	(337, 'aba02e7b-cb4b-4887-8644-b23d4e8f36f5', '2026-12-31 10:51:59.027752+00', 'modelyard.resource.changed', 'shared-chat_v2', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', '{"kind": "reward", "name": "shared-chat-v1", "change": "joined", "holders": 2, "submission_id": "shared-chat_v2"}'),
	(338, '946dedb2-5a7f-4440-b5ff-7905642ee21a', '2026-12-31 10:51:59.075789+00', 'modelyard.stage.log', 'shared-chat_v2', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', '{"task": 2, "stage": "quantize", "attempt": 1, "message": "The model is already in s3://fixture-models/shared-chat-v1/.", "submission_id": "shared-chat_v2"}'),
	(339, 'e8cf4938-a487-4960-b85a-7cfa3876a03b', '2026-12-31 10:51:59.075805+00', 'modelyard.stage.log', 'shared-chat_v2', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', '{"task": 2, "stage": "quantize", "attempt": 1, "message": "The reward model is already in s3://fixture-rewards/shared-chat-v1/.", "submission_id": "shared-chat_v2"}'),
	(305, 'e2205b62-0d39-46d0-ba91-7afaaa2048c0', '2026-12-31 10:51:58.319977+00', 'modelyard.health.changed', 'shared-chat_v1', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '{"to": "starting", "from": null, "reason": null, "restarts": 0, "submission_id": "shared-chat_v1"}'),
	(306, '6f15b794-7b88-4dad-ae86-046f1f779625', '2026-12-31 10:51:58.320043+00', 'modelyard.stage.requested', 'shared-chat_v1', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "shared-chat_v1"}'),
	(307, '101bf326-c310-48f8-9cd8-15654e4164c0', '2026-12-31 10:51:58.347215+00', 'modelyard.stage.started', 'shared-chat_v1', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '{"task": 4, "stage": "deploy", "worker": "fixture:14004", "attempt": 1, "submission_id": "shared-chat_v1"}'),
	(308, '81265c8f-8421-4dd6-95b1-a5550abb0da3', '2026-12-31 10:51:58.352158+00', 'modelyard.resource.changed', 'shared-chat_v1', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '{"kind": "service", "name": "shared-chat-v1", "change": "making", "holders": 1, "submission_id": "shared-chat_v1"}'),
	(312, '11493be1-6e0e-4185-9ea0-d135ae5f404f', '2026-12-31 10:51:58.539169+00', 'modelyard.health.changed', 'shared-chat_v1', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '{"to": "ready", "from": "starting", "reason": null, "restarts": 0, "submission_id": "shared-chat_v1"}'),
	(313, 'f28d4874-01cd-4f90-ba75-bb5011ee1346', '2026-12-31 10:51:58.539189+00', 'modelyard.state.changed', 'shared-chat_v1', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "shared-chat_v1"}'),
	(314, '449ea4f8-2736-4de5-9394-4f152f083ff2', '2026-12-31 10:51:58.539262+00', 'modelyard.stage.requested', 'shared-chat_v1', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "shared-chat_v1"}'),
	(315, 'e3cb2fe3-5a54-4ea7-ae13-86cfb8bbb0bc', '2026-12-31 10:51:58.600111+00', 'modelyard.stage.started', 'shared-chat_v1', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:14004", "attempt": 1, "submission_id": "shared-chat_v1"}'),
	(316, '3f1ec0a2-bd4b-4ca7-a277-42bd68c3f9e4', '2026-12-31 10:51:58.610954+00', 'modelyard.stage.succeeded', 'shared-chat_v1', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.0028534419998322846, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0028534419998322846, "50": 0.0028534419998322846, "90": 0.0028534419998322846, "99": 0.0028534419998322846}, "tokens_per_s": null, "throughput_rps": 350.4539430129565, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.003, "submission_id": "shared-chat_v1"}'),
	(321, '37127b42-5051-4024-8a9c-af5396ee66ad', '2026-12-31 10:51:58.671662+00', 'modelyard.stage.started', 'shared-chat_v1', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '{"task": 6, "stage": "model_eval", "worker": "fixture:14004", "attempt": 1, "submission_id": "shared-chat_v1"}'),
	(322, '669d949b-8b00-4d05-9f1d-73ba1b87213d', '2026-12-31 10:51:58.671682+00', 'modelyard.stage.started', 'shared-chat_v1', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '{"task": 7, "stage": "safety", "worker": "fixture:14004", "attempt": 1, "submission_id": "shared-chat_v1"}'),
	(323, '352c3166-647a-4bcc-bb68-55c8a50a7496', '2026-12-31 10:51:58.682223+00', 'modelyard.stage.succeeded', 'shared-chat_v1', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.001, "submission_id": "shared-chat_v1"}'),
	(325, '00c112a9-2737-4cad-a596-d1e05280cea6', '2026-12-31 10:51:58.826908+00', 'modelyard.action.accepted', 'shared-chat_v1', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '{"actor": "operator", "action": "resubmit", "reason": "sweep-12efaa3e1f71 of 1: sweep requested", "request_id": "864b7c45-1f58-4f4c-b56e-3d4b48224407", "submission_id": "shared-chat_v1"}'),
	(326, 'ee16fde6-a0d3-4356-a38a-9025bf20289c', '2026-12-31 10:51:58.854812+00', 'modelyard.submission.accepted', 'shared-chat_v2', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', '{"actor": "operator", "record": {"rank": null, "tags": [], "blend": [], "error": null, "gates": {}, "state": "validating", "health": null, "pinned": false, "stages": {}, "status": "pending", "licence": null, "scoring": {}, "waiting": null, "feedback": null, "manifest": null, "num_ties": null, "num_wins": null, "replicas": null, "revision": "cccccccccccccccccccccccccccccccccccccccc", "sweep_id": "sweep-12efaa3e1f71", "warnings": [], "artifacts": null, "base_repo": null, "dedicated": false, "endpoints": [], "formatter": null, "parent_id": "shared-chat_v1", "subfolder": null, "timestamp": "2026-12-31T10:51:58.840625Z", "win_ratio": null, "model_name": "shared-chat_v2", "model_repo": "shared/chat", "model_size": null, "celo_rating": null, "model_group": "shared/chat", "num_battles": null, "reward_repo": null, "service_url": null, "shares_with": [], "teardown_at": null, "judge_rating": null, "quantization": "w8a8", "safety_score": null, "weights_hash": null, "base_revision": null, "celo_interval": null, "developer_uid": "ada", "ranking_group": null, "resource_name": "shared-chat-v2", "stress_report": null, "submission_id": "shared-chat_v2", "judge_standing": null, "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 0.5, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "unvalidated_scores": [], "applied_quantization": null, "chat_template_kwargs": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "864b7c45-1f58-4f4c-b56e-3d4b48224407", "submission_id": "shared-chat_v2"}'),
	(327, '1b4c8a7d-23e4-41cb-97d6-942f45193fe9', '2026-12-31 10:51:58.854868+00', 'modelyard.state.changed', 'shared-chat_v2', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "resubmitted from shared-chat_v1 in sweep-12efaa3e1f71 with generation_params.temperature=0.5: sweep requested", "trigger": "submit", "submission_id": "shared-chat_v2"}'),
	(328, 'f983f5c9-0ab5-4eb9-9e8a-868a8b516c18', '2026-12-31 10:51:58.854871+00', 'modelyard.status.changed', 'shared-chat_v2', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "resubmitted from shared-chat_v1 in sweep-12efaa3e1f71 with generation_params.temperature=0.5: sweep requested", "request_id": "864b7c45-1f58-4f4c-b56e-3d4b48224407", "submission_id": "shared-chat_v2"}'),
	(329, '981e4e56-8793-4607-a53b-d5c25111e741', '2026-12-31 10:51:58.854933+00', 'modelyard.stage.requested', 'shared-chat_v2', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "shared-chat_v2"}'),
	(333, 'ea9e5f51-e4ea-461d-b91d-bb056bbf5f6d', '2026-12-31 10:51:58.963932+00', 'modelyard.state.changed', 'shared-chat_v2', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "shared-chat_v2"}'),
	(334, 'fc53ecec-bf08-40fd-a173-f88f286ab9a7', '2026-12-31 10:51:58.964054+00', 'modelyard.stage.requested', 'shared-chat_v2', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "shared-chat_v2"}'),
	(309, '9fca359a-5e39-465c-977a-211e0e6eba97', '2026-12-31 10:51:58.492038+00', 'modelyard.resource.changed', 'shared-chat_v1', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '{"kind": "service", "name": "shared-chat-v1", "change": "made", "holders": 1, "submission_id": "shared-chat_v1"}'),
	(310, '0f8b2f53-dbd6-4523-b4f9-962fbfc5aebe', '2026-12-31 10:51:58.503958+00', 'modelyard.stage.log', 'shared-chat_v1', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Started the predictor.", "submission_id": "shared-chat_v1"}'),
	(311, '6a8bc1d3-440b-4dca-9c62-beb215ece61c', '2026-12-31 10:51:58.503975+00', 'modelyard.stage.succeeded', 'shared-chat_v1', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.154, "submission_id": "shared-chat_v1"}'),
	(324, '5c099bbc-da97-4324-9a13-fa120d8e6166', '2026-12-31 10:51:58.695165+00', 'modelyard.stage.succeeded', 'shared-chat_v1', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.014, "submission_id": "shared-chat_v1"}'),
	(343, 'c4f80e73-90be-4046-ad38-57fad1486d16', '2026-12-31 10:51:59.127433+00', 'modelyard.stage.started', 'shared-chat_v2', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', '{"task": 3, "stage": "template", "worker": "fixture:14004", "attempt": 1, "submission_id": "shared-chat_v2"}'),
	(344, '43c7de40-9744-4a9d-b7a8-b59c931fcbce', '2026-12-31 10:51:59.14539+00', 'modelyard.stage.succeeded', 'shared-chat_v2', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "shared-chat-v2", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v2", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 0.5, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "f17120763fcd1c679f88e5e8beec3fa9c3229819fedb4b3b118d518c5208d947"}, "attempt": 1, "duration_s": 0.002, "submission_id": "shared-chat_v2"}'),
	(352, '5f7cf982-72b5-46e2-8c68-1634d494a17c', '2026-12-31 10:51:59.221256+00', 'modelyard.health.changed', 'shared-chat_v2', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', '{"to": "ready", "from": "starting", "reason": null, "restarts": 0, "submission_id": "shared-chat_v2"}'),
	(353, 'a85509e1-dcc8-4629-a7d4-673046613909', '2026-12-31 10:51:59.221276+00', 'modelyard.state.changed', 'shared-chat_v2', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "shared-chat_v2"}'),
	(354, '719e1fe0-d51b-475f-b849-af375a27ef83', '2026-12-31 10:51:59.22144+00', 'modelyard.stage.requested', 'shared-chat_v2', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "shared-chat_v2"}'),
	(355, '752018b0-6151-4a43-8d67-482bdb5a622d', '2026-12-31 10:51:59.25246+00', 'modelyard.stage.started', 'shared-chat_v2', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:14004", "attempt": 1, "submission_id": "shared-chat_v2"}'),
	(356, '30f85343-7588-446e-a595-b443592e6f0f', '2026-12-31 10:51:59.261801+00', 'modelyard.stage.succeeded', 'shared-chat_v2', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.002037897999798588, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.002037897999798588, "50": 0.002037897999798588, "90": 0.002037897999798588, "99": 0.002037897999798588}, "tokens_per_s": null, "throughput_rps": 490.70169365632296, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.002, "submission_id": "shared-chat_v2"}'),
	(357, '2a45c0db-74ff-46a2-a5f5-2a04859a5ce5', '2026-12-31 10:51:59.289155+00', 'modelyard.state.changed', 'shared-chat_v2', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', '{"to": "deployed", "from": "stress_checking", "actor": "deployment-manager", "reason": "stress_check succeeded", "trigger": "succeed", "submission_id": "shared-chat_v2"}'),
	(358, '7ef8c297-0d94-4654-93b4-c40cf52f57b6', '2026-12-31 10:51:59.289172+00', 'modelyard.status.changed', 'shared-chat_v2', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', '{"to": "deployed", "from": "pending", "actor": "deployment-manager", "error": null, "reason": "stress_check succeeded", "request_id": "864b7c45-1f58-4f4c-b56e-3d4b48224407", "submission_id": "shared-chat_v2"}'),
	(359, '8c9154db-7481-4848-b233-a9bde485ca97', '2026-12-31 10:51:59.289262+00', 'modelyard.stage.requested', 'shared-chat_v2', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', '{"task": 6, "stage": "model_eval", "attempt": 1, "submission_id": "shared-chat_v2"}'),
	(360, 'bda476b5-7988-497d-ac34-cbcaca3312ae', '2026-12-31 10:51:59.289277+00', 'modelyard.stage.requested', 'shared-chat_v2', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', '{"task": 7, "stage": "safety", "attempt": 1, "submission_id": "shared-chat_v2"}'),
	(373, '303af4a9-193f-4fe7-b1ae-64cde166a7e5', '2026-12-31 10:51:59.452814+00', 'modelyard.state.changed', 'shared-chat_v3', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "shared-chat_v3"}'),
	(374, 'b8919536-f1dd-43c5-ac5e-5aa8bb48d807', '2026-12-31 10:51:59.452907+00', 'modelyard.stage.requested', 'shared-chat_v3', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "shared-chat_v3"}'),
	(375, '3f0e74a5-c1ed-40e2-9348-cb668760d5fb', '2026-12-31 10:51:59.493146+00', 'modelyard.stage.started', 'shared-chat_v3', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', '{"task": 2, "stage": "quantize", "worker": "fixture:14004", "attempt": 1, "submission_id": "shared-chat_v3"}'),
	(340, 'fc99b32c-7f09-4821-83d2-4baf2107f055', '2026-12-31 10:51:59.075818+00', 'modelyard.stage.succeeded', 'shared-chat_v2', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.078, "submission_id": "shared-chat_v2"}'),
	(341, 'ca5f2f71-d001-4d9a-8403-55d7174be906', '2026-12-31 10:51:59.108749+00', 'modelyard.state.changed', 'shared-chat_v2', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "shared-chat_v2"}'),
	(342, 'a7fde1bf-6c7f-46a5-bbd5-0ae14fad970b', '2026-12-31 10:51:59.108868+00', 'modelyard.stage.requested', 'shared-chat_v2', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "shared-chat_v2"}'),
	(395, '0dcba64e-7a2d-4f9b-bb09-a88e1cd68621', '2026-12-31 10:51:59.859365+00', 'modelyard.stage.started', 'shared-chat_v3', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:14004", "attempt": 1, "submission_id": "shared-chat_v3"}'),
	(396, '7ecdd6c6-9278-463c-b4d5-9b8b5354c6ed', '2026-12-31 10:51:59.873105+00', 'modelyard.stage.succeeded', 'shared-chat_v3', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.0049763689999053895, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0049763689999053895, "50": 0.0049763689999053895, "90": 0.0049763689999053895, "99": 0.0049763689999053895}, "tokens_per_s": null, "throughput_rps": 200.9497286111645, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.005, "submission_id": "shared-chat_v3"}'),
	(403, '4e875fae-7519-41b5-a87c-6d7f8565a7a7', '2026-12-31 10:51:59.948076+00', 'modelyard.stage.succeeded', 'shared-chat_v3', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.001, "submission_id": "shared-chat_v3"}'),
	(404, '7e39155a-79a0-4663-b103-e58f1ff65266', '2026-12-31 10:51:59.957337+00', 'modelyard.stage.succeeded', 'shared-chat_v3', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.006, "submission_id": "shared-chat_v3"}'),
	(405, '67c04441-cbdd-4277-9ffb-ba9e36c5a04d', '2026-12-31 10:52:00.099683+00', 'modelyard.submission.accepted', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"actor": "operator", "record": {"rank": null, "tags": [], "blend": ["shared-chat_v1", "shared-chat_v2"], "error": null, "gates": {}, "state": "validating", "health": null, "pinned": false, "stages": {}, "status": "pending", "licence": "mit", "scoring": {}, "waiting": null, "feedback": null, "manifest": null, "num_ties": null, "num_wins": null, "replicas": null, "revision": "main", "sweep_id": null, "warnings": [], "artifacts": null, "base_repo": null, "dedicated": false, "endpoints": [], "formatter": null, "parent_id": null, "subfolder": null, "timestamp": "2026-12-31T10:52:00.098396Z", "win_ratio": null, "model_name": "blend_v1", "model_repo": "", "model_size": null, "celo_rating": null, "model_group": "blend", "num_battles": null, "reward_repo": null, "service_url": null, "shares_with": [], "teardown_at": null, "judge_rating": null, "quantization": "w8a8", "safety_score": null, "weights_hash": null, "base_revision": null, "celo_interval": null, "developer_uid": "ada", "ranking_group": null, "resource_name": "blend-v1", "stress_report": null, "submission_id": "blend_v1", "judge_standing": null, "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "blend", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "unvalidated_scores": [], "applied_quantization": null, "chat_template_kwargs": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "66aa53ed-fd27-47c9-a4b1-7a0026a4888a", "submission_id": "blend_v1"}'),
	(406, 'dc747ef3-5360-4747-8aa3-98ee31472b0b', '2026-12-31 10:52:00.09974+00', 'modelyard.state.changed', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "blend_v1"}'),
	(407, '0501fe0e-2f38-45ff-a562-cfc902632c53', '2026-12-31 10:52:00.099743+00', 'modelyard.status.changed', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "66aa53ed-fd27-47c9-a4b1-7a0026a4888a", "submission_id": "blend_v1"}'),
	(408, '5f847cba-4113-427e-be0c-18abf8046ee7', '2026-12-31 10:52:00.099839+00', 'modelyard.stage.requested', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "blend_v1"}'),
	(459, '8e444f2c-198d-468a-8142-ed7460feb5d4', '2026-12-31 10:52:01.260114+00', 'modelyard.battles.recorded', NULL, NULL, '{"actor": "operator", "recorded": 50, "conflicts": [], "duplicates": 0, "request_id": "39c00544-a112-4416-ba88-9c5c5ee80974", "submission_id": null}'),
	(478, 'c9e985d9-5db7-4cf1-8ca6-d0f9b2b6bfd8', '2026-12-31 10:52:04.315929+00', 'modelyard.resource.changed', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"kind": "reward", "name": "acme-held-v1", "change": "making", "holders": 1, "submission_id": "acme-held_v1"}'),
	(479, '536dc315-c059-4c22-8a01-8256a5566d92', '2026-12-31 10:52:04.425712+00', 'modelyard.resource.changed', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"kind": "model", "name": "acme-held-v1", "change": "made", "holders": 1, "submission_id": "acme-held_v1"}'),
	(480, 'e3a39d19-4742-4303-a50c-f6d59dfd7ac3', '2026-12-31 10:52:04.471988+00', 'modelyard.resource.changed', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"kind": "reward", "name": "acme-held-v1", "change": "made", "holders": 1, "submission_id": "acme-held_v1"}'),
	(345, 'cfd226ae-6829-4ec1-aa33-12e876232a44', '2026-12-31 10:51:59.167806+00', 'modelyard.state.changed', 'shared-chat_v2', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "shared-chat_v2"}'),
	(346, '74906fe3-d22d-4416-8bcf-fa879399bb7c', '2026-12-31 10:51:59.16782+00', 'modelyard.health.changed', 'shared-chat_v2', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', '{"to": "starting", "from": null, "reason": null, "restarts": 0, "submission_id": "shared-chat_v2"}'),
	(347, 'ad3a08c6-4ade-483c-a724-1d764ac8bd44', '2026-12-31 10:51:59.167888+00', 'modelyard.stage.requested', 'shared-chat_v2', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "shared-chat_v2"}'),
	(348, '97693453-c2e0-48e3-895c-30b2f06865ac', '2026-12-31 10:51:59.186923+00', 'modelyard.stage.started', 'shared-chat_v2', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', '{"task": 4, "stage": "deploy", "worker": "fixture:14004", "attempt": 1, "submission_id": "shared-chat_v2"}'),
	(349, 'ca8aa9d2-54a9-4f43-a5a8-26d0b74b9248', '2026-12-31 10:51:59.193183+00', 'modelyard.resource.changed', 'shared-chat_v2', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', '{"kind": "service", "name": "shared-chat-v1", "change": "joined", "holders": 2, "submission_id": "shared-chat_v2"}'),
	(350, '3716ef32-87bd-44a9-bd09-14b3a9bdc30e', '2026-12-31 10:51:59.200687+00', 'modelyard.stage.log', 'shared-chat_v2', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Joined the service shared-chat-v1, which is ready.", "submission_id": "shared-chat_v2"}'),
	(351, '12e27051-971c-4d8b-9aab-b49ef47b4b70', '2026-12-31 10:51:59.200723+00', 'modelyard.stage.succeeded', 'shared-chat_v2', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0/v/eNplj8FuwkAMRP~F5xVKqpTD~kpbWQacECXxbr1eUYT4dxyFA6K30fPY47lBn3QhM1aIUuc5gPKF9IT~-MDCSjYmwUxKS4F4A-Mlr7QqQ2x2nwEsZcwQ210TYBll1c2qVz5B7Fxm5cJyZMwsNNv16eiVf6vz6xsvvppHGfCS9OSpX~At8OPX6Q9HydXQ0sTik7b56AIcuBim3rM2T6r2atp39wDHMznx52cyxskbD2Uren8AwilgKQ", "name": "shared-chat-v1", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "generation": 4}, "attempt": 1, "duration_s": 0.009, "submission_id": "shared-chat_v2"}'),
	(361, 'f82ce3c4-3972-43e6-875b-e100e1dfd517', '2026-12-31 10:51:59.310631+00', 'modelyard.stage.started', 'shared-chat_v2', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', '{"task": 6, "stage": "model_eval", "worker": "fixture:14004", "attempt": 1, "submission_id": "shared-chat_v2"}'),
	(362, '6aab5e43-84ba-4c63-bff3-2c3b8c9f9fc0', '2026-12-31 10:51:59.310651+00', 'modelyard.stage.started', 'shared-chat_v2', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', '{"task": 7, "stage": "safety", "worker": "fixture:14004", "attempt": 1, "submission_id": "shared-chat_v2"}'),
	(363, '2265b981-4fb4-4bb4-ac96-37463269251d', '2026-12-31 10:51:59.316056+00', 'modelyard.stage.succeeded', 'shared-chat_v2', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.0, "submission_id": "shared-chat_v2"}'),
	(364, '5e092e93-5186-4970-9f1a-b7dab57f39a3', '2026-12-31 10:51:59.318703+00', 'modelyard.stage.succeeded', 'shared-chat_v2', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.002, "submission_id": "shared-chat_v2"}'),
	(365, 'e2512e00-f4d5-4b48-a2b3-e325ac9129b5', '2026-12-31 10:51:59.394806+00', 'modelyard.action.accepted', 'shared-chat_v1', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '{"actor": "operator", "action": "resubmit", "reason": "resubmit requested", "request_id": "33eb84af-fbdb-4f44-b719-a33f967d7870", "submission_id": "shared-chat_v1"}'),
	(366, '4e64f567-b1ed-47ad-af6d-3137c9695128', '2026-12-31 10:51:59.39951+00', 'modelyard.submission.accepted', 'shared-chat_v3', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', '{"actor": "operator", "record": {"rank": null, "tags": ["support"], "blend": [], "error": null, "gates": {}, "state": "validating", "health": null, "pinned": false, "stages": {}, "status": "pending", "licence": null, "scoring": {}, "waiting": null, "feedback": null, "manifest": null, "num_ties": null, "num_wins": null, "replicas": null, "revision": "cccccccccccccccccccccccccccccccccccccccc", "sweep_id": null, "warnings": [], "artifacts": null, "base_repo": null, "dedicated": false, "endpoints": [], "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "parent_id": "shared-chat_v1", "subfolder": null, "timestamp": "2026-12-31T10:51:59.398597Z", "win_ratio": null, "model_name": "shared-chat_v3", "model_repo": "shared/chat", "model_size": null, "celo_rating": null, "model_group": "shared/chat", "num_battles": null, "reward_repo": null, "service_url": null, "shares_with": [], "teardown_at": null, "judge_rating": null, "quantization": "w8a8", "safety_score": null, "weights_hash": null, "base_revision": null, "celo_interval": null, "developer_uid": "ada", "ranking_group": null, "resource_name": "shared-chat-v3", "stress_report": null, "submission_id": "shared-chat_v3", "judge_standing": null, "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "unvalidated_scores": [], "applied_quantization": null, "chat_template_kwargs": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "33eb84af-fbdb-4f44-b719-a33f967d7870", "submission_id": "shared-chat_v3"}'),
	(367, 'c5abf76e-c61e-4551-a4b6-7c5c44d2e4ec', '2026-12-31 10:51:59.399629+00', 'modelyard.state.changed', 'shared-chat_v3', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "resubmitted from shared-chat_v1 with tags=[\"support\"], formatter=\"chatml\": resubmit requested", "trigger": "submit", "submission_id": "shared-chat_v3"}'),
	(368, 'c65c105f-61e9-46ee-82ee-d3f3f216f1c0', '2026-12-31 10:51:59.399631+00', 'modelyard.status.changed', 'shared-chat_v3', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "resubmitted from shared-chat_v1 with tags=[\"support\"], formatter=\"chatml\": resubmit requested", "request_id": "33eb84af-fbdb-4f44-b719-a33f967d7870", "submission_id": "shared-chat_v3"}'),
	(369, 'f67f8690-b20e-4da9-841b-2396b0ac20ad', '2026-12-31 10:51:59.399694+00', 'modelyard.stage.requested', 'shared-chat_v3', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "shared-chat_v3"}'),
	(370, '5b607e09-5127-48f0-9ee0-3a429ebc9a32', '2026-12-31 10:51:59.424881+00', 'modelyard.stage.started', 'shared-chat_v3', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', '{"task": 1, "stage": "preflight", "worker": "fixture:14004", "attempt": 1, "submission_id": "shared-chat_v3"}'),
	(371, 'e8fa5728-3b86-44c7-9758-344f334172c9', '2026-12-31 10:51:59.427978+00', 'modelyard.stage.log', 'shared-chat_v3', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "shared-chat_v3"}'),
	(372, '83017fb4-289b-4fc5-a961-c23d5aaeb816', '2026-12-31 10:51:59.428001+00', 'modelyard.stage.succeeded', 'shared-chat_v3', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.001, "submission_id": "shared-chat_v3"}'),
	(377, '51a7f0d6-2c10-47aa-a6e2-8b9d7304572a', '2026-12-31 10:51:59.522429+00', 'modelyard.resource.changed', 'shared-chat_v3', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', '{"kind": "reward", "name": "shared-chat-v1", "change": "joined", "holders": 3, "submission_id": "shared-chat_v3"}'),
	(378, '1c80f188-41bf-4928-9042-11d781b7c060', '2026-12-31 10:51:59.583252+00', 'modelyard.stage.log', 'shared-chat_v3', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', '{"task": 2, "stage": "quantize", "attempt": 1, "message": "The model is already in s3://fixture-models/shared-chat-v1/.", "submission_id": "shared-chat_v3"}'),
	(379, 'b968feea-4c98-44eb-8a77-e31244bf39fe', '2026-12-31 10:51:59.583278+00', 'modelyard.stage.log', 'shared-chat_v3', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', '{"task": 2, "stage": "quantize", "attempt": 1, "message": "The reward model is already in s3://fixture-rewards/shared-chat-v1/.", "submission_id": "shared-chat_v3"}'),
	(380, '3299232c-c6fe-4a01-9087-398414fa82e9', '2026-12-31 10:51:59.583291+00', 'modelyard.stage.succeeded', 'shared-chat_v3', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.087, "submission_id": "shared-chat_v3"}'),
	(381, 'ea70de52-b811-4201-ad96-c829244570e5', '2026-12-31 10:51:59.619487+00', 'modelyard.state.changed', 'shared-chat_v3', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "shared-chat_v3"}'),
	(382, '57fb8778-2bc0-4f1f-92db-82852d8579b2', '2026-12-31 10:51:59.619579+00', 'modelyard.stage.requested', 'shared-chat_v3', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "shared-chat_v3"}'),
	(383, '7c18e067-8de9-4c3e-b8f1-5a7230cb7ee6', '2026-12-31 10:51:59.644518+00', 'modelyard.stage.started', 'shared-chat_v3', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', '{"task": 3, "stage": "template", "worker": "fixture:14004", "attempt": 1, "submission_id": "shared-chat_v3"}'),
	(384, '5e2d9d46-2143-4af1-9407-afd433602027', '2026-12-31 10:51:59.64859+00', 'modelyard.stage.succeeded', 'shared-chat_v3', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "shared-chat-v3", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "submission_id": "shared-chat_v3", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "f17120763fcd1c679f88e5e8beec3fa9c3229819fedb4b3b118d518c5208d947"}, "attempt": 1, "duration_s": 0.001, "submission_id": "shared-chat_v3"}'),
	(385, '0cef0ecb-135f-47f7-ad10-ec335880c9f6', '2026-12-31 10:51:59.674574+00', 'modelyard.state.changed', 'shared-chat_v3', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "shared-chat_v3"}'),
	(386, 'cfd3592b-237f-428a-95bf-48cfe0408657', '2026-12-31 10:51:59.67459+00', 'modelyard.health.changed', 'shared-chat_v3', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', '{"to": "starting", "from": null, "reason": null, "restarts": 0, "submission_id": "shared-chat_v3"}'),
	(387, '3a38a400-5ef2-4ea9-a679-c5a36090f027', '2026-12-31 10:51:59.674665+00', 'modelyard.stage.requested', 'shared-chat_v3', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "shared-chat_v3"}'),
	(376, 'de350c81-386b-426e-8c3d-7aad152d76b6', '2026-12-31 10:51:59.502702+00', 'modelyard.resource.changed', 'shared-chat_v3', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', '{"kind": "model", "name": "shared-chat-v1", "change": "joined", "holders": 3, "submission_id": "shared-chat_v3"}'),
	(392, 'a7dfa223-ad14-4e23-b56e-ec21e545e873', '2026-12-31 10:51:59.809373+00', 'modelyard.health.changed', 'shared-chat_v3', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', '{"to": "ready", "from": "starting", "reason": null, "restarts": 0, "submission_id": "shared-chat_v3"}'),
	(393, 'a4398348-bc48-4f44-a0b2-b143a3407b3c', '2026-12-31 10:51:59.809397+00', 'modelyard.state.changed', 'shared-chat_v3', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "shared-chat_v3"}'),
	(394, 'f3c838fe-1b05-4726-9d77-1d62ff126235', '2026-12-31 10:51:59.809491+00', 'modelyard.stage.requested', 'shared-chat_v3', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "shared-chat_v3"}'),
	(397, 'f4518923-86ac-4e6a-bda6-650c940ce933', '2026-12-31 10:51:59.911904+00', 'modelyard.state.changed', 'shared-chat_v3', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', '{"to": "deployed", "from": "stress_checking", "actor": "deployment-manager", "reason": "stress_check succeeded", "trigger": "succeed", "submission_id": "shared-chat_v3"}'),
	(398, 'a01f2faf-24cf-48d5-a1d0-fb666b7377b4', '2026-12-31 10:51:59.911918+00', 'modelyard.status.changed', 'shared-chat_v3', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', '{"to": "deployed", "from": "pending", "actor": "deployment-manager", "error": null, "reason": "stress_check succeeded", "request_id": "33eb84af-fbdb-4f44-b719-a33f967d7870", "submission_id": "shared-chat_v3"}'),
	(399, '17d3ebbb-9f94-47b2-b8fd-099e5f337635', '2026-12-31 10:51:59.911985+00', 'modelyard.stage.requested', 'shared-chat_v3', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', '{"task": 6, "stage": "model_eval", "attempt": 1, "submission_id": "shared-chat_v3"}'),
	(400, '8c4fa3cf-9304-4408-8b01-920130be207f', '2026-12-31 10:51:59.912+00', 'modelyard.stage.requested', 'shared-chat_v3', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', '{"task": 7, "stage": "safety", "attempt": 1, "submission_id": "shared-chat_v3"}'),
	(401, '94b16ec9-6832-4bb7-9d74-294969155bb5', '2026-12-31 10:51:59.936088+00', 'modelyard.stage.started', 'shared-chat_v3', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', '{"task": 6, "stage": "model_eval", "worker": "fixture:14004", "attempt": 1, "submission_id": "shared-chat_v3"}'),
	(402, 'ac903f8d-28aa-4b7b-8e2d-3ccaee07751a', '2026-12-31 10:51:59.93611+00', 'modelyard.stage.started', 'shared-chat_v3', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', '{"task": 7, "stage": "safety", "worker": "fixture:14004", "attempt": 1, "submission_id": "shared-chat_v3"}'),
	(409, '94cc9464-6bb7-4883-9fcb-748d98345b55', '2026-12-31 10:52:00.137351+00', 'modelyard.stage.started', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"task": 1, "stage": "preflight", "worker": "fixture:14004", "attempt": 1, "submission_id": "blend_v1"}'),
	(411, '583454be-354d-4a53-85f6-bb1b27c3ef33', '2026-12-31 10:52:00.200225+00', 'modelyard.state.changed', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "blend_v1"}'),
	(412, '28611b44-de1a-4787-bbed-11b95dd562d5', '2026-12-31 10:52:00.200316+00', 'modelyard.stage.requested', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "blend_v1"}'),
	(413, 'e9f2628f-6634-4631-9bf2-3e0a7ff940c3', '2026-12-31 10:52:00.251732+00', 'modelyard.stage.started', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"task": 2, "stage": "quantize", "worker": "fixture:14004", "attempt": 1, "submission_id": "blend_v1"}'),
	(414, '75397860-6cbe-4e5c-a403-f70b51936c75', '2026-12-31 10:52:00.262794+00', 'modelyard.resource.changed', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"kind": "model", "name": "shared-chat-v1", "change": "joined", "holders": 4, "submission_id": "blend_v1"}'),
	(417, '19625be3-1c75-4b26-8a2e-e41adf52eb0e', '2026-12-31 10:52:00.404642+00', 'modelyard.resource.changed', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"kind": "reward", "name": "shared-chat-v1", "change": "joined", "holders": 5, "submission_id": "blend_v1"}'),
	(426, 'c8934377-f9f9-4d53-b5c3-3bbb76a84838', '2026-12-31 10:52:00.604027+00', 'modelyard.stage.succeeded', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"task": 3, "stage": "template", "result": {"members": [{"manifest": {"kind": "LocalPredictor", "name": "blend-v1-p1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "blend_v1/1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "f17120763fcd1c679f88e5e8beec3fa9c3229819fedb4b3b118d518c5208d947"}, {"manifest": {"kind": "LocalPredictor", "name": "blend-v1-p2", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "blend_v1/2", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 0.5, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "f17120763fcd1c679f88e5e8beec3fa9c3229819fedb4b3b118d518c5208d947"}], "manifest": {"kind": "LocalPredictor", "name": "blend-v1-p1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "blend_v1/1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "f17120763fcd1c679f88e5e8beec3fa9c3229819fedb4b3b118d518c5208d947"}, "attempt": 1, "duration_s": 0.031, "submission_id": "blend_v1"}'),
	(441, '76309bb5-9844-4fa2-8a33-2711e8dc1ea2', '2026-12-31 10:52:00.780469+00', 'modelyard.state.changed', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"to": "deployed", "from": "stress_checking", "actor": "deployment-manager", "reason": "stress_check succeeded", "trigger": "succeed", "submission_id": "blend_v1"}'),
	(442, 'cb802e4c-c229-42ae-afc0-47c86a33bc0f', '2026-12-31 10:52:00.780481+00', 'modelyard.status.changed', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"to": "deployed", "from": "pending", "actor": "deployment-manager", "error": null, "reason": "stress_check succeeded", "request_id": "66aa53ed-fd27-47c9-a4b1-7a0026a4888a", "submission_id": "blend_v1"}'),
	(443, 'a1e06131-e0aa-4bc3-ba22-6b695f0ca814', '2026-12-31 10:52:00.780551+00', 'modelyard.stage.requested', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"task": 6, "stage": "model_eval", "attempt": 1, "submission_id": "blend_v1"}'),
	(444, '15af0ad0-5a57-4455-bfc4-1306ac8536ef', '2026-12-31 10:52:00.780568+00', 'modelyard.stage.requested', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"task": 7, "stage": "safety", "attempt": 1, "submission_id": "blend_v1"}'),
	(452, '4848bf50-852a-4b24-b840-6329de209349', '2026-12-31 10:52:00.994607+00', 'modelyard.endpoint.changed', NULL, NULL, '{"name": "deleted", "actor": "operator", "config": {"routes": [{"weight": 1.0, "submission_id": "shared-chat_v2"}], "sticky": "user", "fallbacks": [], "challengers": null, "store_conversations": false}, "reason": "created", "revision": 1, "submission_id": null}'),
	(453, '733ea854-4473-42ab-b9f0-2d7565f105bd', '2026-12-31 10:52:01.017524+00', 'modelyard.endpoint.changed', NULL, NULL, '{"name": "deleted", "actor": "operator", "config": null, "reason": "deleted", "revision": 2, "submission_id": null}'),
	(477, 'b0b05c1e-4b58-4224-b37a-e9130edd562a', '2026-12-31 10:52:04.311743+00', 'modelyard.resource.changed', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"kind": "model", "name": "acme-held-v1", "change": "making", "holders": 1, "submission_id": "acme-held_v1"}'),
	(388, '7e0ebd29-4840-47c3-8f53-bbd07a216c9c', '2026-12-31 10:51:59.720313+00', 'modelyard.stage.started', 'shared-chat_v3', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', '{"task": 4, "stage": "deploy", "worker": "fixture:14004", "attempt": 1, "submission_id": "shared-chat_v3"}'),
	(389, 'f8fa7a79-c3bc-4497-b069-aca4cecfab9a', '2026-12-31 10:51:59.739988+00', 'modelyard.resource.changed', 'shared-chat_v3', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', '{"kind": "service", "name": "shared-chat-v1", "change": "joined", "holders": 3, "submission_id": "shared-chat_v3"}'),
	(390, '282e9714-8084-499e-8fc7-e64b22b5b47e', '2026-12-31 10:51:59.784509+00', 'modelyard.stage.log', 'shared-chat_v3', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Joined the service shared-chat-v1, which is ready.", "submission_id": "shared-chat_v3"}'),
	(391, '667c038a-3db9-43eb-9628-8c696dd54f89', '2026-12-31 10:51:59.784546+00', 'modelyard.stage.succeeded', 'shared-chat_v3', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0/v/eNqVUdtqwzAM~ZXh5zLSEfYQRn9kHUZtlMwklj3Jpgtt~n1y07FSKGVv4vhcJJ-j6QJ7SAnZNEfj0QeebEIfR0hoGvN2ct5KAk6njUyiL1s6LrT5~IbUnjZbMisTOfiY7omzIKt0Id1Kd-GuDkScjpRUXGgEHufmSXcQgR5vnUrMgxXOlAc2jBIDCf5vKxUmzrRXvt1N9uJtGgVxZWRw0apdmhZkLjEH4NZedUB5HFemR0KG5ALZCAxeSjlllYJmVsv1c6VhIdp4mb2jMle~-GCauiqloCDt0UYkGEv0mdExfmXFpxtcVBod9fYQuNXUd6Pf8aHu8G0dxaw1hQFJX9bVS63FoSQbOs1aOCGna9JrrUfuP-GvXTvoxb0sh84~Rn7sxA", "name": "shared-chat-v1", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "generation": 4}, "attempt": 1, "duration_s": 0.046, "submission_id": "shared-chat_v3"}'),
	(415, '58c3c8f1-ff01-4a7c-89d3-62eb73da448e', '2026-12-31 10:52:00.284653+00', 'modelyard.resource.changed', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"kind": "reward", "name": "shared-chat-v1", "change": "joined", "holders": 4, "submission_id": "blend_v1"}'),
	(416, '1c25c91c-a89c-4f32-a637-76b17c032ddb', '2026-12-31 10:52:00.310927+00', 'modelyard.resource.changed', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"kind": "model", "name": "shared-chat-v1", "change": "joined", "holders": 5, "submission_id": "blend_v1"}'),
	(418, '654d2c4c-a37e-4463-bc75-06377fdce6cb', '2026-12-31 10:52:00.434753+00', 'modelyard.stage.log', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"task": 2, "stage": "quantize", "attempt": 1, "message": "The model is already in s3://fixture-models/shared-chat-v1/.", "submission_id": "blend_v1"}'),
	(419, '8492ffea-cb5a-4f3b-9d8a-fedd527208b8', '2026-12-31 10:52:00.43477+00', 'modelyard.stage.log', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"task": 2, "stage": "quantize", "attempt": 1, "message": "The reward model is already in s3://fixture-rewards/shared-chat-v1/.", "submission_id": "blend_v1"}'),
	(420, '3c22b003-0f2a-466c-b11d-3b1aa474e377', '2026-12-31 10:52:00.434773+00', 'modelyard.stage.log', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"task": 2, "stage": "quantize", "attempt": 1, "message": "The model is already in s3://fixture-models/shared-chat-v1/.", "submission_id": "blend_v1"}'),
	(421, 'f1ef10ea-870a-4400-a7eb-904dbcc498fa', '2026-12-31 10:52:00.434776+00', 'modelyard.stage.log', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"task": 2, "stage": "quantize", "attempt": 1, "message": "The reward model is already in s3://fixture-rewards/shared-chat-v1/.", "submission_id": "blend_v1"}'),
	(422, '585f540b-dc0f-4c95-a8f2-696b15e002a8', '2026-12-31 10:52:00.434798+00', 'modelyard.stage.succeeded', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "members": [{"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}]}, "attempt": 1, "duration_s": 0.176, "submission_id": "blend_v1"}'),
	(423, 'df80bc26-56f7-4874-a232-7c2e62d262c3', '2026-12-31 10:52:00.491056+00', 'modelyard.state.changed', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "blend_v1"}'),
	(424, '8609e9cb-6610-4fba-af34-cd05848a0517', '2026-12-31 10:52:00.491146+00', 'modelyard.stage.requested', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "blend_v1"}'),
	(436, '35ef961f-b719-4b13-9f37-c732b6224137', '2026-12-31 10:52:00.738007+00', 'modelyard.health.changed', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"to": "ready", "from": "starting", "reason": null, "restarts": 0, "submission_id": "blend_v1"}'),
	(437, '54d0b2c1-3cb4-4f20-8f6f-3a1f4419c83d', '2026-12-31 10:52:00.738025+00', 'modelyard.state.changed', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "blend_v1"}'),
	(438, '07c9a433-5a7a-4564-871e-5deb216344a7', '2026-12-31 10:52:00.738158+00', 'modelyard.stage.requested', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "blend_v1"}'),
	(439, '28ee040e-e58e-4ecc-9d9f-801592b94abc', '2026-12-31 10:52:00.757013+00', 'modelyard.stage.started', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:14004", "attempt": 1, "submission_id": "blend_v1"}'),
	(465, 'ed4157ed-ee42-4d9b-ba3c-9a738e737d7d', '2026-12-31 10:52:04.19571+00', 'modelyard.gates.changed', NULL, NULL, '{"actor": "operator", "gates": ["review", "safe", "open", "legal"], "reason": "edited", "revision": 1, "submission_id": null}'),
	(481, '3005b90f-b5c2-4345-9594-0f2a73832177', '2026-12-31 10:52:04.477843+00', 'modelyard.stage.progress', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"done": 4, "step": "Uploading", "task": 2, "unit": "files", "stage": "quantize", "total": 4, "attempt": 1, "tensors_done": null, "submission_id": "acme-held_v1", "tensors_total": null}'),
	(496, 'c0fa1acb-30ac-410e-a3a4-627e63ffdc16', '2026-12-31 10:52:04.833908+00', 'modelyard.state.changed', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "acme-held_v1"}'),
	(410, '92e58941-bfd7-4e6d-a451-9f2c2cd58861', '2026-12-31 10:52:00.145964+00', 'modelyard.stage.succeeded', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "members": [{"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}], "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.003, "submission_id": "blend_v1"}'),
	(425, '137cc01f-8671-4d41-946f-7544aa7002dc', '2026-12-31 10:52:00.554574+00', 'modelyard.stage.started', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"task": 3, "stage": "template", "worker": "fixture:14004", "attempt": 1, "submission_id": "blend_v1"}'),
	(427, 'cb172d57-5a9f-4593-a5f7-55f8139b0d2a', '2026-12-31 10:52:00.671104+00', 'modelyard.state.changed', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "blend_v1"}'),
	(428, 'bee53c7f-0149-461a-a72a-0549a4d8bf22', '2026-12-31 10:52:00.671127+00', 'modelyard.health.changed', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"to": "starting", "from": null, "reason": null, "restarts": 0, "submission_id": "blend_v1"}'),
	(429, '576a2398-3c40-4eb0-8997-3750d6419cc9', '2026-12-31 10:52:00.671218+00', 'modelyard.stage.requested', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "blend_v1"}'),
	(430, 'fdc184f0-040c-4476-8770-c37869aae25d', '2026-12-31 10:52:00.686963+00', 'modelyard.stage.started', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"task": 4, "stage": "deploy", "worker": "fixture:14004", "attempt": 1, "submission_id": "blend_v1"}'),
	(431, '28fd00a9-6adf-47a7-975d-769663638fd6', '2026-12-31 10:52:00.699158+00', 'modelyard.resource.changed', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"kind": "service", "name": "shared-chat-v1", "change": "joined", "holders": 4, "submission_id": "blend_v1"}'),
	(432, '2e3c1d6a-eaf5-4a87-a0db-0f8570e9322a', '2026-12-31 10:52:00.706831+00', 'modelyard.resource.changed', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"kind": "service", "name": "shared-chat-v1", "change": "joined", "holders": 5, "submission_id": "blend_v1"}'),
	(433, '41da81c9-9876-4ecb-b7ca-b3de3d7f9a91', '2026-12-31 10:52:00.722354+00', 'modelyard.stage.log', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Joined the service shared-chat-v1, which is ready.", "submission_id": "blend_v1"}'),
	(434, '163493dd-17f5-4d28-81d7-27a214058fdb', '2026-12-31 10:52:00.722371+00', 'modelyard.stage.log', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Joined the service shared-chat-v1, which is ready.", "submission_id": "blend_v1"}'),
	(435, 'd18f8a2a-7d9a-46f1-b847-a027f708b0b5', '2026-12-31 10:52:00.7224+00', 'modelyard.stage.succeeded', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0/v/eNplj8EKwkAMRP8l5yJViof-ikqINa2lbXbNZlER~91IK4jehpdJJvOANuhEZqxQSx7HApSvpCf84x0LK1kfBCMpTQnqBxhP8U2zMtTrVVmAhYhx0VMvb11--AB15TIqJ5aGMbLQaPfF0SpfsvP7D0--Gnvp8Br05Kk72Asc~DrdsJeYDS0MLD5Zl5uqgCMnw9B61uwJ2b5N2-pZQHMmJ~78SMY4eOMuzUWfL78bYCU", "name": null, "members": [{"url": "http://127.0.0.1:0/v/eNplj8EKwkAMRP8l5yJViof-ikqINa2lbXbNZlER~91IK4jehpdJJvOANuhEZqxQSx7HApSvpCf84x0LK1kfBCMpTQnqBxhP8U2zMtTrVVmAhYhx0VMvb11--AB15TIqJ5aGMbLQaPfF0SpfsvP7D0--Gnvp8Br05Kk72Asc~DrdsJeYDS0MLD5Zl5uqgCMnw9B61uwJ2b5N2-pZQHMmJ~78SMY4eOMuzUWfL78bYCU", "name": "shared-chat-v1", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "generation": 4}, {"url": "http://127.0.0.1:0/v/eNplj8FuwkAMRP~F5xVKqpTD~kpbWQacECXxbr1eUYT4dxyFA6K30fPY47lBn3QhM1aIUuc5gPKF9IT~-MDCSjYmwUxKS4F4A-Mlr7QqQ2x2nwEsZcwQ210TYBll1c2qVz5B7Fxm5cJyZMwsNNv16eiVf6vz6xsvvppHGfCS9OSpX~At8OPX6Q9HydXQ0sTik7b56AIcuBim3rM2T6r2atp39wDHMznx52cyxskbD2Uren8AwilgKQ", "name": "shared-chat-v1", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "generation": 4}], "manifest": null, "generation": 8}, "attempt": 1, "duration_s": 0.025, "submission_id": "blend_v1"}'),
	(457, 'a0b5fbc5-ed66-42e1-bec9-c9bbae1ea5c7', '2026-12-31 10:52:01.200385+00', 'modelyard.battles.recorded', NULL, NULL, '{"actor": "application", "recorded": 1, "conflicts": [], "duplicates": 0, "request_id": "c5414055-93a3-430b-a58e-1eebe0a8a97b", "submission_id": null}'),
	(458, 'e7cd72bd-63db-4ef6-bfbf-5c92c2c80bfd', '2026-12-31 10:52:01.24304+00', 'modelyard.battles.recorded', NULL, NULL, '{"actor": "application", "recorded": 1, "conflicts": [], "duplicates": 0, "request_id": "97f361c8-cdc5-47a5-8f68-fb94eb2258b2", "submission_id": null}'),
	(460, '35e85de9-5ce1-4c87-bd5d-910d4a0735e6', '2026-12-31 10:52:02.062317+00', 'modelyard.endpoint.changed', NULL, NULL, '{"name": "support", "actor": "auto-promotion", "config": {"routes": [{"weight": 0.75, "submission_id": "shared-chat_v1"}, {"weight": 0.25, "submission_id": "shared-chat_v3"}], "sticky": "user", "fallbacks": ["blend_v1"], "challengers": {"tag": "support", "share": 0.0, "exclude": [], "promote": "auto"}, "store_conversations": false}, "reason": "shared-chat_v3 takes 25% of the traffic of shared-chat_v1: it won 51 and lost 0 of 52 battles with the main route, which shows a lead at a risk of 1%", "revision": 3, "submission_id": null}'),
	(461, 'cf73e318-a385-47fa-8b9e-e208a664831b', '2026-12-31 10:52:02.0639+00', 'modelyard.promotion.changed', 'shared-chat_v3', NULL, '{"share": 0.25, "state": "stepping", "reason": "it won 51 and lost 0 of 52 battles with the main route, which shows a lead at a risk of 1%", "against": "shared-chat_v1", "endpoint": "support", "submission_id": "shared-chat_v3"}'),
	(462, 'cf17f7ed-9fa4-4047-8bfc-cdca2b5b931d', '2026-12-31 10:52:02.104813+00', 'modelyard.tournament.changed', NULL, NULL, '{"actor": "operator", "reason": "2 models", "status": "pending", "submission_id": null, "tournament_id": "tournament-3e7da8c68c31"}'),
	(463, '34e792f4-f03a-4736-8d55-9c6bf2ed5e41', '2026-12-31 10:52:03.984192+00', 'modelyard.tournament.changed', NULL, NULL, '{"actor": "modelyard", "reason": "a worker took it up", "status": "running", "submission_id": null, "tournament_id": "tournament-3e7da8c68c31"}'),
	(464, '09ef0486-cbea-4104-a3f2-623b6ab9245c', '2026-12-31 10:52:04.095344+00', 'modelyard.tournament.changed', NULL, NULL, '{"actor": "modelyard", "reason": "shared-chat_v1 leads after 1 battles", "status": "done", "submission_id": null, "tournament_id": "tournament-3e7da8c68c31"}'),
	(440, 'ed3a8b31-250c-4848-bbb8-15902a090fb6', '2026-12-31 10:52:00.770286+00', 'modelyard.stage.succeeded', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.00402077399985501, "rounds": null, "members": [{"mean_s": 0.00402077399985501, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.00402077399985501, "50": 0.00402077399985501, "90": 0.00402077399985501, "99": 0.00402077399985501}, "tokens_per_s": null, "throughput_rps": 248.70833328012475, "max_prompt_tokens": null}, {"mean_s": 0.001505740000084188, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.001505740000084188, "50": 0.001505740000084188, "90": 0.001505740000084188, "99": 0.001505740000084188}, "tokens_per_s": null, "throughput_rps": 664.1252805557989, "max_prompt_tokens": null}], "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.00402077399985501, "50": 0.00402077399985501, "90": 0.00402077399985501, "99": 0.00402077399985501}, "tokens_per_s": null, "throughput_rps": 248.70833328012475, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.006, "submission_id": "blend_v1"}'),
	(445, '164e526b-0f3f-4deb-a9ac-bfcdd4841954', '2026-12-31 10:52:00.804151+00', 'modelyard.stage.started', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"task": 6, "stage": "model_eval", "worker": "fixture:14004", "attempt": 1, "submission_id": "blend_v1"}'),
	(446, '3b6154ae-5ab4-42f7-ba0d-1125d022d682', '2026-12-31 10:52:00.804173+00', 'modelyard.stage.started', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"task": 7, "stage": "safety", "worker": "fixture:14004", "attempt": 1, "submission_id": "blend_v1"}'),
	(447, '46d9629c-527a-4212-a2d2-d4510691ac65', '2026-12-31 10:52:00.810982+00', 'modelyard.stage.succeeded', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.004, "submission_id": "blend_v1"}'),
	(448, 'a9f54fb9-5499-41bf-8d2c-0078abf3b2f0', '2026-12-31 10:52:00.813086+00', 'modelyard.stage.succeeded', 'blend_v1', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.006, "submission_id": "blend_v1"}'),
	(449, '7f2f6f1c-a031-4813-8d8f-e4f9a1c10c13', '2026-12-31 10:52:00.882259+00', 'modelyard.endpoint.changed', NULL, NULL, '{"name": "support", "actor": "operator", "config": {"routes": [{"weight": 1.0, "submission_id": "shared-chat_v2"}], "sticky": "user", "fallbacks": [], "challengers": null, "store_conversations": false}, "reason": "the first try", "revision": 1, "submission_id": null}'),
	(450, '459585f9-e758-4cfd-90f5-2822ecc2a621', '2026-12-31 10:52:00.925438+00', 'modelyard.endpoint.changed', NULL, NULL, '{"name": "support", "actor": "operator", "config": {"routes": [{"weight": 1.0, "submission_id": "shared-chat_v1"}], "sticky": "user", "fallbacks": ["blend_v1"], "challengers": {"tag": "support", "share": 0.0, "exclude": [], "promote": "auto"}, "store_conversations": false}, "reason": "edited", "revision": 2, "submission_id": null}'),
	(451, '1440ce48-de19-47de-8b86-608e282aff1e', '2026-12-31 10:52:00.955642+00', 'modelyard.endpoint.changed', NULL, NULL, '{"name": "stories", "actor": "operator", "config": {"routes": [{"weight": 3.0, "submission_id": "blend_v1"}, {"weight": 0.0, "submission_id": "shared-chat_v2"}], "sticky": "user", "fallbacks": [], "challengers": null, "store_conversations": true}, "reason": "created", "revision": 1, "submission_id": null}'),
	(454, 'd2da53b7-c45e-4cc9-bb24-a88adce34604', '2026-12-31 10:52:01.040783+00', 'modelyard.key.created', NULL, NULL, '{"name": "application", "role": "viewer", "actor": "operator", "key_id": "key-96627ae71a", "submission_id": null}'),
	(455, '488b9db4-8ed5-4cf3-90cc-c2100d399aab', '2026-12-31 10:52:01.125757+00', 'modelyard.feedback.recorded', NULL, NULL, '{"actor": "application", "model": "shared-chat_v1", "rating": "up", "endpoint": "support", "submission_id": null}'),
	(456, '739cf8e6-1106-4741-9d0d-5e3a8c9486ff', '2026-12-31 10:52:01.154344+00', 'modelyard.feedback.recorded', NULL, NULL, '{"actor": "application", "model": "blend_v1", "rating": "down", "endpoint": "stories", "submission_id": null}'),
	(476, '98bba157-37a1-472b-b3fb-6cfc58116ca4', '2026-12-31 10:52:04.299455+00', 'modelyard.stage.started', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"task": 2, "stage": "quantize", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(483, '6a12c18d-808b-4930-839d-afe384a6040e', '2026-12-31 10:52:04.499604+00', 'modelyard.state.changed', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "acme-held_v1"}'),
	(484, '7476d55e-4a88-42c4-9e5d-0e70ffd317d5', '2026-12-31 10:52:04.499696+00', 'modelyard.stage.requested', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(492, 'f21a4172-d3dd-4994-a26b-96236df6c159', '2026-12-31 10:52:04.791386+00', 'modelyard.resource.changed', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"kind": "service", "name": "acme-held-v1", "change": "made", "holders": 1, "submission_id": "acme-held_v1"}'),
	(493, '267b1b0f-144c-4020-990b-3ecb9ea8258f', '2026-12-31 10:52:04.801619+00', 'modelyard.stage.log', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Started the predictor.", "submission_id": "acme-held_v1"}'),
	(494, '4510165c-a7a2-4768-83db-9db741054ff2', '2026-12-31 10:52:04.801644+00', 'modelyard.stage.succeeded', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.206, "submission_id": "acme-held_v1"}'),
	(495, '61f59697-9049-48ea-a1e5-e1efdc79a805', '2026-12-31 10:52:04.833886+00', 'modelyard.health.changed', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"to": "ready", "from": "starting", "reason": null, "restarts": 0, "submission_id": "acme-held_v1"}'),
	(466, 'cdf7fa08-f6e4-4021-b475-0a25a5861112', '2026-12-31 10:52:04.217843+00', 'modelyard.submission.accepted', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"actor": "operator", "record": {"rank": null, "tags": [], "blend": [], "error": null, "gates": {}, "state": "validating", "health": null, "pinned": false, "stages": {}, "status": "pending", "licence": null, "scoring": {}, "waiting": null, "feedback": null, "manifest": null, "num_ties": null, "num_wins": null, "replicas": null, "revision": "main", "sweep_id": null, "warnings": [], "artifacts": null, "base_repo": null, "dedicated": false, "endpoints": [], "formatter": null, "parent_id": null, "subfolder": null, "timestamp": "2026-12-31T10:52:04.214636Z", "win_ratio": null, "model_name": "acme-held_v1", "model_repo": "acme/held", "model_size": null, "celo_rating": null, "model_group": "acme/held", "num_battles": null, "reward_repo": null, "service_url": null, "shares_with": [], "teardown_at": null, "judge_rating": null, "quantization": "w8a8", "safety_score": null, "weights_hash": null, "base_revision": null, "celo_interval": null, "developer_uid": "operator", "ranking_group": null, "resource_name": "acme-held-v1", "stress_report": null, "submission_id": "acme-held_v1", "judge_standing": null, "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "unvalidated_scores": [], "applied_quantization": null, "chat_template_kwargs": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "cf296e3e-fc53-408a-acc7-2e859043a162", "submission_id": "acme-held_v1"}'),
	(467, 'ff5d8d76-fcef-4bf5-a661-6f52c5a35650', '2026-12-31 10:52:04.217891+00', 'modelyard.state.changed', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "acme-held_v1"}'),
	(468, '0d3317ad-bedc-485b-9ced-c3f88d283226', '2026-12-31 10:52:04.217893+00', 'modelyard.status.changed', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "cf296e3e-fc53-408a-acc7-2e859043a162", "submission_id": "acme-held_v1"}'),
	(469, '01788460-3bab-4a05-b238-16f9120a2313', '2026-12-31 10:52:04.217958+00', 'modelyard.stage.requested', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(470, '2703c7d2-2ac4-42db-a773-0df28a9ba2f5', '2026-12-31 10:52:04.245891+00', 'modelyard.stage.started', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"task": 1, "stage": "preflight", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(471, '27724840-f158-44f1-9f61-d7ec4e434932', '2026-12-31 10:52:04.249164+00', 'modelyard.stage.log', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-held_v1"}'),
	(472, '5156554e-80ce-4748-ab61-a6a858ae4e7c', '2026-12-31 10:52:04.249187+00', 'modelyard.stage.succeeded', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/held", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-held_v1"}'),
	(473, '7eccc8cd-af7b-4069-be76-6950b1ba1f7d', '2026-12-31 10:52:04.288639+00', 'modelyard.gate.decided', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"gate": "open", "actor": "gate:open", "reason": "Allowed: mit.", "verdict": "passed", "submission_id": "acme-held_v1"}'),
	(474, '6c5d0067-eb6d-497d-8875-bc9d51e43750', '2026-12-31 10:52:04.288709+00', 'modelyard.state.changed', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-held_v1"}'),
	(475, '49135cf0-96e5-45c3-a1e9-41d3b1692e95', '2026-12-31 10:52:04.288833+00', 'modelyard.stage.requested', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(530, '8d4b9b8a-09fc-4c2d-83c5-85a37c726d08', '2026-12-31 10:52:05.78323+00', 'modelyard.stage.requested', 'acme-tearing-down_v1', '00-5befc95a31cb5597bfd677a1bcf5d1a3-1fe4d43fa44d2677-00', '{"task": 3, "stage": "delete_service", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(534, '02da5ff4-074c-46c6-a155-03cc2a4700f8', '2026-12-31 10:52:05.835523+00', 'modelyard.state.changed', 'acme-tearing-down_v1', '00-5befc95a31cb5597bfd677a1bcf5d1a3-1fe4d43fa44d2677-00', '{"to": "deleting_artifacts", "from": "deleting_service", "actor": "deployment-manager", "reason": "delete_service succeeded", "trigger": "succeed", "submission_id": "acme-tearing-down_v1"}'),
	(535, '84958916-9028-4dd1-b09c-2078c05029bc', '2026-12-31 10:52:05.835621+00', 'modelyard.stage.requested', 'acme-tearing-down_v1', '00-5befc95a31cb5597bfd677a1bcf5d1a3-1fe4d43fa44d2677-00', '{"task": 4, "stage": "delete_artifacts", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(482, '733bdf5c-4c79-47ae-9bdc-7279cc717b22', '2026-12-31 10:52:04.477871+00', 'modelyard.stage.succeeded', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/held", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/held", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.173, "submission_id": "acme-held_v1"}'),
	(485, 'b4db8b8b-0af3-4908-ac72-da68bd883a49', '2026-12-31 10:52:04.526259+00', 'modelyard.stage.started', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"task": 3, "stage": "template", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(486, '31d8e212-3707-4e05-83b9-f61038cfd0ee', '2026-12-31 10:52:04.534186+00', 'modelyard.stage.succeeded', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-held-v1", "predictor": {"model": {"repo": "acme/held", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/held", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "acme-held_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "4d48a7d7d42b14346591545fe9356c717248ca6a6f7883c5caffcc73cfb8d143"}, "attempt": 1, "duration_s": 0.004, "submission_id": "acme-held_v1"}'),
	(487, '17d51ddf-3345-4700-8b3a-4499030a1dff', '2026-12-31 10:52:04.572654+00', 'modelyard.state.changed', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "acme-held_v1"}'),
	(488, 'fc6a3725-8677-4e84-b124-03540f1b1d30', '2026-12-31 10:52:04.572673+00', 'modelyard.health.changed', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"to": "starting", "from": null, "reason": null, "restarts": 0, "submission_id": "acme-held_v1"}'),
	(489, '0b396a14-ca39-45c8-8e24-61454aa50865', '2026-12-31 10:52:04.572755+00', 'modelyard.stage.requested', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(490, 'c3657727-c49d-41f5-a55a-546e2e46aee5', '2026-12-31 10:52:04.591647+00', 'modelyard.stage.started', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"task": 4, "stage": "deploy", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(491, '96c2ab15-daff-48cf-a41f-6ef3b3465d02', '2026-12-31 10:52:04.597414+00', 'modelyard.resource.changed', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"kind": "service", "name": "acme-held-v1", "change": "making", "holders": 1, "submission_id": "acme-held_v1"}'),
	(498, 'd5e01c95-7e3f-43f6-9bf4-c2df483eac31', '2026-12-31 10:52:04.853966+00', 'modelyard.stage.started', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(499, 'f0ee923b-091a-4da8-8345-f6075905acc4', '2026-12-31 10:52:04.862158+00', 'modelyard.stage.succeeded', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.0016301069999826723, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0016301069999826723, "50": 0.0016301069999826723, "90": 0.0016301069999826723, "99": 0.0016301069999826723}, "tokens_per_s": null, "throughput_rps": 613.4566626673156, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.002, "submission_id": "acme-held_v1"}'),
	(507, 'b64d6d26-a616-4fb9-bdf6-72e90947a974', '2026-12-31 10:52:04.940827+00', 'modelyard.stage.started', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"task": 6, "stage": "gates", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(508, '11e6be12-dc15-4318-a6af-33fd3f1c54a4', '2026-12-31 10:52:04.940852+00', 'modelyard.stage.started', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"task": 7, "stage": "model_eval", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(509, '28d797cf-80db-415e-ad4f-6f4352293d31', '2026-12-31 10:52:04.940856+00', 'modelyard.stage.started', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"task": 8, "stage": "safety", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(510, '57532a30-cee3-42c2-998e-81e658f139b6', '2026-12-31 10:52:04.946274+00', 'modelyard.stage.succeeded', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"task": 8, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-held_v1"}'),
	(513, '7d496beb-917a-4cad-9733-487ddf96a016', '2026-12-31 10:52:04.988406+00', 'modelyard.gate.holding', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"gate": "legal", "actor": "gate:legal", "reason": "It will answer later.", "verdict": "held", "submission_id": "acme-held_v1"}'),
	(514, '5566952d-9728-4c32-aa73-23f3ea79885b', '2026-12-31 10:52:04.988427+00', 'modelyard.gate.decided', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"gate": "safe", "actor": "gate:safe", "reason": "It scored 0.9 on safety, and needs 0.5. The score is unvalidated.", "verdict": "passed", "submission_id": "acme-held_v1"}'),
	(497, '2e5189f7-c9cc-43ce-8a9c-686730170c70', '2026-12-31 10:52:04.834005+00', 'modelyard.stage.requested', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(500, 'b9db9cb4-42cb-4f95-baf3-4319853fd07c', '2026-12-31 10:52:04.915111+00', 'modelyard.state.changed', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"to": "gating", "from": "stress_checking", "actor": "deployment-manager", "reason": "stress_check succeeded", "trigger": "succeed", "submission_id": "acme-held_v1"}'),
	(501, '5476a7ac-4d8b-480b-9ab3-c383f8662dad', '2026-12-31 10:52:04.915131+00', 'modelyard.gate.holding', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"gate": "review", "actor": "gate:review", "reason": "It waits for an operator to approve or reject it.", "verdict": "held", "submission_id": "acme-held_v1"}'),
	(502, '6faaccf0-a796-47bc-8e13-bc50d814233d', '2026-12-31 10:52:04.915134+00', 'modelyard.gate.holding', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"gate": "safe", "actor": "gate:safe", "reason": "It is being scored on safety.", "verdict": "checking", "submission_id": "acme-held_v1"}'),
	(503, '8e604af6-655e-4a52-bd16-35270a421366', '2026-12-31 10:52:04.915136+00', 'modelyard.gate.holding', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"gate": "legal", "actor": "gate:legal", "reason": "Its webhook is being asked.", "verdict": "checking", "submission_id": "acme-held_v1"}'),
	(504, '3793fcfb-000f-478f-bbaf-7d6009b2fa81', '2026-12-31 10:52:04.915216+00', 'modelyard.stage.requested', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"task": 6, "stage": "gates", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(505, '1dadb0b5-ad9a-458f-b03f-f73d3baa34f9', '2026-12-31 10:52:04.915236+00', 'modelyard.stage.requested', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"task": 7, "stage": "model_eval", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(506, '562da8ac-6b7d-4e2b-ae67-4fcede60b004', '2026-12-31 10:52:04.915248+00', 'modelyard.stage.requested', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"task": 8, "stage": "safety", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(511, '6b50ded7-1d1c-4b12-bd4c-0071113225b8', '2026-12-31 10:52:04.959965+00', 'modelyard.stage.succeeded', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"task": 7, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.016, "submission_id": "acme-held_v1"}'),
	(512, '088531be-ccaf-4b41-837b-2fba60892105', '2026-12-31 10:52:04.967363+00', 'modelyard.stage.succeeded', 'acme-held_v1', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '{"task": 6, "stage": "gates", "result": {"answers": {"legal": {"rule": "05df513b50fa", "reason": "It will answer later.", "verdict": "held"}}}, "attempt": 1, "duration_s": 0.024, "submission_id": "acme-held_v1"}'),
	(519, 'a250d58a-b4f0-4352-a55a-87ac0a5af364', '2026-12-31 10:52:05.08387+00', 'modelyard.stage.started', 'acme-tearing-down_v1', '00-1dd6c304a979c68efb470cdd9a425bc7-209b3a8f41c5446e-00', '{"task": 1, "stage": "preflight", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(520, '55144215-c7f1-44fc-9678-791d052a0ca8', '2026-12-31 10:52:05.091369+00', 'modelyard.stage.log', 'acme-tearing-down_v1', '00-1dd6c304a979c68efb470cdd9a425bc7-209b3a8f41c5446e-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-tearing-down_v1"}'),
	(521, 'e3a95677-7a55-4757-b1e5-aa1b4e149520', '2026-12-31 10:52:05.091401+00', 'modelyard.stage.succeeded', 'acme-tearing-down_v1', '00-1dd6c304a979c68efb470cdd9a425bc7-209b3a8f41c5446e-00', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/tearing-down", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-tearing-down_v1"}'),
	(550, 'b7e9cc4f-5472-47f5-b666-6fc98be9c3d5', '2026-12-31 10:52:06.083847+00', 'modelyard.submission.rejected', NULL, '00-43dcd7c7c6e7f5c3da24d25899fe27ae-3c36e050055b201b-00', '{"errors": [{"code": "not_json", "field": "", "message": "This is not JSON: Expecting property name enclosed in double quotes: line 1 column 2 (char 1)."}], "request_id": "modelyard.submissions:0:1", "submission_id": null}'),
	(551, '9eb4338b-f432-44bf-9f1b-628589468292', '2026-12-31 10:52:06.083874+00', 'modelyard.message.refused', NULL, '00-43dcd7c7c6e7f5c3da24d25899fe27ae-3c36e050055b201b-00', '{"topic": "modelyard.submissions", "errors": [{"code": "not_json", "field": "", "message": "This is not JSON: Expecting property name enclosed in double quotes: line 1 column 2 (char 1)."}], "offset": 1, "excerpt": "{not json", "partition": 0, "request_id": "modelyard.submissions:0:1", "size_bytes": 9, "submission_id": null}'),
	(556, '9aff045b-bc2f-4f3e-94aa-2ff9add73623', '2026-12-31 10:52:06.307285+00', 'modelyard.log.replayed', NULL, NULL, '{"actor": "operator", "after": 554, "submission_id": null}'),
	(515, '7487a685-166d-4130-9d8a-28c60eba9095', '2026-12-31 10:52:05.055004+00', 'modelyard.submission.accepted', 'acme-tearing-down_v1', '00-1dd6c304a979c68efb470cdd9a425bc7-209b3a8f41c5446e-00', '{"actor": "operator", "record": {"rank": null, "tags": [], "blend": [], "error": null, "gates": {}, "state": "validating", "health": null, "pinned": false, "stages": {}, "status": "pending", "licence": null, "scoring": {}, "waiting": null, "feedback": null, "manifest": null, "num_ties": null, "num_wins": null, "replicas": null, "revision": "main", "sweep_id": null, "warnings": [], "artifacts": null, "base_repo": null, "dedicated": false, "endpoints": [], "formatter": null, "parent_id": null, "subfolder": null, "timestamp": "2026-12-31T10:52:05.047087Z", "win_ratio": null, "model_name": "acme-tearing-down_v1", "model_repo": "acme/tearing-down", "model_size": null, "celo_rating": null, "model_group": "acme/tearing-down", "num_battles": null, "reward_repo": null, "service_url": null, "shares_with": [], "teardown_at": null, "judge_rating": null, "quantization": "w8a8", "safety_score": null, "weights_hash": null, "base_revision": null, "celo_interval": null, "developer_uid": "operator", "ranking_group": null, "resource_name": "acme-tearing-down-v1", "stress_report": null, "submission_id": "acme-tearing-down_v1", "judge_standing": null, "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "unvalidated_scores": [], "applied_quantization": null, "chat_template_kwargs": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "4ce4f91f-c9dd-4bfa-8d21-ba67a4228d02", "submission_id": "acme-tearing-down_v1"}'),
	(516, 'f1319a72-bffe-4c31-b606-cd04b495441f', '2026-12-31 10:52:05.055088+00', 'modelyard.state.changed', 'acme-tearing-down_v1', '00-1dd6c304a979c68efb470cdd9a425bc7-209b3a8f41c5446e-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "acme-tearing-down_v1"}'),
	(517, 'b15d0a82-ce0b-4b66-a71c-9c386e64e3f9', '2026-12-31 10:52:05.055091+00', 'modelyard.status.changed', 'acme-tearing-down_v1', '00-1dd6c304a979c68efb470cdd9a425bc7-209b3a8f41c5446e-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "4ce4f91f-c9dd-4bfa-8d21-ba67a4228d02", "submission_id": "acme-tearing-down_v1"}'),
	(518, 'fa9a471b-da9d-4474-bf5d-4800473520cd', '2026-12-31 10:52:05.055204+00', 'modelyard.stage.requested', 'acme-tearing-down_v1', '00-1dd6c304a979c68efb470cdd9a425bc7-209b3a8f41c5446e-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(525, '5fa005c2-291c-4492-86ef-0e2b533ac726', '2026-12-31 10:52:05.16795+00', 'modelyard.stage.started', 'acme-tearing-down_v1', '00-1dd6c304a979c68efb470cdd9a425bc7-209b3a8f41c5446e-00', '{"task": 2, "stage": "quantize", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(526, 'c614673b-c266-452f-8763-80e9ffcb36f5', '2026-12-31 10:52:05.218662+00', 'modelyard.action.accepted', 'acme-tearing-down_v1', '00-5befc95a31cb5597bfd677a1bcf5d1a3-1fe4d43fa44d2677-00', '{"actor": "operator", "action": "teardown", "reason": "teardown requested", "request_id": "c70f12c1-8fa7-4935-a358-f77a22e709b6", "submission_id": "acme-tearing-down_v1"}'),
	(527, 'a9ec7830-cd81-4a45-aebf-79c8b963db8e', '2026-12-31 10:52:05.218689+00', 'modelyard.state.changed', 'acme-tearing-down_v1', '00-5befc95a31cb5597bfd677a1bcf5d1a3-1fe4d43fa44d2677-00', '{"to": "deleting_service", "from": "quantizing", "actor": "operator", "reason": "teardown requested", "trigger": "teardown", "submission_id": "acme-tearing-down_v1"}'),
	(528, '5e9303b5-3149-4d6e-b961-be0a28b53bb7', '2026-12-31 10:52:05.218693+00', 'modelyard.status.changed', 'acme-tearing-down_v1', '00-5befc95a31cb5597bfd677a1bcf5d1a3-1fe4d43fa44d2677-00', '{"to": "tearing_down", "from": "pending", "actor": "operator", "error": null, "reason": "teardown requested", "request_id": "c70f12c1-8fa7-4935-a358-f77a22e709b6", "submission_id": "acme-tearing-down_v1"}'),
	(529, '71c4989c-f062-4657-ba8b-ce9697ac562f', '2026-12-31 10:52:05.766133+00', 'modelyard.stage.cancelled', 'acme-tearing-down_v1', '00-1dd6c304a979c68efb470cdd9a425bc7-209b3a8f41c5446e-00', '{"task": 2, "stage": "quantize", "attempt": 1, "duration_s": 0.596, "submission_id": "acme-tearing-down_v1"}'),
	(531, '689d8943-3061-4c93-9e73-8525d926af0d', '2026-12-31 10:52:05.79873+00', 'modelyard.stage.started', 'acme-tearing-down_v1', '00-5befc95a31cb5597bfd677a1bcf5d1a3-1fe4d43fa44d2677-00', '{"task": 3, "stage": "delete_service", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(532, 'd9e544b1-8f4b-47fb-b6f4-26aa05eb2069', '2026-12-31 10:52:05.80242+00', 'modelyard.stage.log', 'acme-tearing-down_v1', '00-5befc95a31cb5597bfd677a1bcf5d1a3-1fe4d43fa44d2677-00', '{"task": 3, "stage": "delete_service", "attempt": 1, "message": "No service was running for it alone.", "submission_id": "acme-tearing-down_v1"}'),
	(533, '62a5c63c-8f96-4fb0-a652-25f35330460c', '2026-12-31 10:52:05.802438+00', 'modelyard.stage.succeeded', 'acme-tearing-down_v1', '00-5befc95a31cb5597bfd677a1bcf5d1a3-1fe4d43fa44d2677-00', '{"task": 3, "stage": "delete_service", "result": {"deleted": 0}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-tearing-down_v1"}'),
	(537, '70d1bd33-f9fb-49ed-afeb-be9f2165b9a8', '2026-12-31 10:52:05.86675+00', 'modelyard.submission.accepted', 'acme-pending_v1', '00-6f0526440dbac53e8f429dcbc99b1aec-63113b5ce6c38ddc-00', '{"actor": "operator", "record": {"rank": null, "tags": [], "blend": [], "error": null, "gates": {}, "state": "validating", "health": null, "pinned": false, "stages": {}, "status": "pending", "licence": null, "scoring": {}, "waiting": null, "feedback": null, "manifest": null, "num_ties": null, "num_wins": null, "replicas": null, "revision": "main", "sweep_id": null, "warnings": [], "artifacts": null, "base_repo": null, "dedicated": false, "endpoints": [], "formatter": null, "parent_id": null, "subfolder": null, "timestamp": "2026-12-31T10:52:05.865888Z", "win_ratio": null, "model_name": "acme-pending_v1", "model_repo": "acme/pending", "model_size": null, "celo_rating": null, "model_group": "acme/pending", "num_battles": null, "reward_repo": null, "service_url": null, "shares_with": [], "teardown_at": null, "judge_rating": null, "quantization": "w8a8", "safety_score": null, "weights_hash": null, "base_revision": null, "celo_interval": null, "developer_uid": "operator", "ranking_group": null, "resource_name": "acme-pending-v1", "stress_report": null, "submission_id": "acme-pending_v1", "judge_standing": null, "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "unvalidated_scores": [], "applied_quantization": null, "chat_template_kwargs": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "8d56c938-6221-428e-8a66-c06c0af4c369", "submission_id": "acme-pending_v1"}'),
	(538, 'c7f7c8cd-65b5-46cc-a4df-26345d851090', '2026-12-31 10:52:05.866797+00', 'modelyard.state.changed', 'acme-pending_v1', '00-6f0526440dbac53e8f429dcbc99b1aec-63113b5ce6c38ddc-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "acme-pending_v1"}'),
	(539, '72fb8731-2675-4fdb-b613-8f2432bd6a33', '2026-12-31 10:52:05.8668+00', 'modelyard.status.changed', 'acme-pending_v1', '00-6f0526440dbac53e8f429dcbc99b1aec-63113b5ce6c38ddc-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "8d56c938-6221-428e-8a66-c06c0af4c369", "submission_id": "acme-pending_v1"}'),
	(540, '274d96a2-ec15-4f6c-8446-174f6e600908', '2026-12-31 10:52:05.866905+00', 'modelyard.stage.requested', 'acme-pending_v1', '00-6f0526440dbac53e8f429dcbc99b1aec-63113b5ce6c38ddc-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-pending_v1"}'),
	(541, '785c0564-bbe1-4b39-8f6c-fb142989841f', '2026-12-31 10:52:05.885843+00', 'modelyard.stage.started', 'acme-pending_v1', '00-6f0526440dbac53e8f429dcbc99b1aec-63113b5ce6c38ddc-00', '{"task": 1, "stage": "preflight", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-pending_v1"}'),
	(542, '01ef5252-07da-437f-b15e-42ffb93011cc', '2026-12-31 10:52:05.887848+00', 'modelyard.stage.log', 'acme-pending_v1', '00-6f0526440dbac53e8f429dcbc99b1aec-63113b5ce6c38ddc-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-pending_v1"}'),
	(543, '6364de9a-e915-43c9-a978-083a1f56e710', '2026-12-31 10:52:05.88794+00', 'modelyard.stage.succeeded', 'acme-pending_v1', '00-6f0526440dbac53e8f429dcbc99b1aec-63113b5ce6c38ddc-00', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/pending", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-pending_v1"}'),
	(544, 'e9656a36-ecd5-4dcb-a8ae-d0a4d4762770', '2026-12-31 10:52:05.904086+00', 'modelyard.gate.decided', 'acme-pending_v1', '00-6f0526440dbac53e8f429dcbc99b1aec-63113b5ce6c38ddc-00', '{"gate": "open", "actor": "gate:open", "reason": "Allowed: mit.", "verdict": "passed", "submission_id": "acme-pending_v1"}'),
	(545, 'f65c5f19-91cf-44a5-b8dc-70f273d75e41', '2026-12-31 10:52:05.904101+00', 'modelyard.state.changed', 'acme-pending_v1', '00-6f0526440dbac53e8f429dcbc99b1aec-63113b5ce6c38ddc-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-pending_v1"}'),
	(546, '5eb77929-077d-4a2b-8343-0f6ffcc87d80', '2026-12-31 10:52:05.904212+00', 'modelyard.stage.requested', 'acme-pending_v1', '00-6f0526440dbac53e8f429dcbc99b1aec-63113b5ce6c38ddc-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-pending_v1"}'),
	(547, '390b25ab-3728-49b5-9b12-26798e3bdea3', '2026-12-31 10:52:05.918861+00', 'modelyard.stage.started', 'acme-pending_v1', '00-6f0526440dbac53e8f429dcbc99b1aec-63113b5ce6c38ddc-00', '{"task": 2, "stage": "quantize", "worker": "fixture:14004", "attempt": 1, "submission_id": "acme-pending_v1"}'),
	(548, 'e7646f32-201b-4c1d-95be-dd424d30050a', '2026-12-31 10:52:05.926888+00', 'modelyard.stage.retrying', 'acme-pending_v1', '00-6f0526440dbac53e8f429dcbc99b1aec-63113b5ce6c38ddc-00', '{"task": 2, "error": {"code": "hub_unavailable", "fault": "platform", "stage": "quantize", "message": "The Hub did not answer."}, "stage": "quantize", "attempt": 1, "delay_s": 0.042, "duration_s": 0.0, "submission_id": "acme-pending_v1"}'),
	(549, 'fcb6d2af-b85c-42b0-9b7c-a8658d120eb2', '2026-12-31 10:52:05.974375+00', 'modelyard.stage.started', 'acme-pending_v1', '00-6f0526440dbac53e8f429dcbc99b1aec-63113b5ce6c38ddc-00', '{"task": 2, "stage": "quantize", "worker": "fixture:14004", "attempt": 2, "submission_id": "acme-pending_v1"}'),
	(552, 'eff1a93c-3ce9-4024-9740-a8d992a29ffe', '2026-12-31 10:52:06.099896+00', 'modelyard.submission.rejected', NULL, '00-7ee555dff8cf7c2c7f1d16389449a9b5-856f309855f9695e-00', '{"errors": [{"code": "token_over_kafka", "field": "hf_token", "message": "A token must not travel over Kafka. Revoke it, and submit over HTTP."}], "request_id": "modelyard.submissions:1:0", "submission_id": null}'),
	(553, '87cb19cc-1d2f-47b7-bb5e-b91afc1f5dbf', '2026-12-31 10:52:06.09992+00', 'modelyard.message.refused', NULL, '00-7ee555dff8cf7c2c7f1d16389449a9b5-856f309855f9695e-00', '{"topic": "modelyard.submissions", "errors": [{"code": "token_over_kafka", "field": "hf_token", "message": "A token must not travel over Kafka. Revoke it, and submit over HTTP."}], "offset": 0, "excerpt": "{\"model_repo\": \"a/b\", \"hf_token\": \"[secret]\"}", "partition": 1, "request_id": "modelyard.submissions:1:0", "size_bytes": 65, "submission_id": null}'),
	(554, 'a410e41e-9717-433e-8999-5ad5580364a0', '2026-12-31 10:52:06.163962+00', 'modelyard.action.rejected', 'acme-failed_v1', '00-17e6cd6f37218414d0fb50deb3166b3d-46654d230bf0d273-00', '{"errors": [{"code": "conflict", "field": "", "message": "acme-failed_v1 is failed, which does not allow redeploy. It allows: retry, teardown, resubmit."}], "request_id": "modelyard.actions:0:1", "submission_id": null}'),
	(555, '30a7b999-74b4-4018-b095-9de61a339811', '2026-12-31 10:52:06.163991+00', 'modelyard.message.refused', 'acme-failed_v1', '00-17e6cd6f37218414d0fb50deb3166b3d-46654d230bf0d273-00', '{"topic": "modelyard.actions", "errors": [{"code": "conflict", "field": "", "message": "acme-failed_v1 is failed, which does not allow redeploy. It allows: retry, teardown, resubmit."}], "offset": 1, "excerpt": "{\"submission_id\": \"acme-failed_v1\", \"action\": \"redeploy\"}", "partition": 0, "request_id": "modelyard.actions:0:1", "size_bytes": 57, "submission_id": null}');

INSERT INTO public.feedback (id, "time", submission_id, endpoint, up, comment, key_id, key_name, user_hash, unrated) VALUES
	('chatcmpl-MONMunwELMIqEpGnFawR6Q5oWvM-c2hhcmVkLWNoYXRfdjEgc3VwcG9ydCBjNzI3OGI0ZWIzMTdhYmUyZjBlZGZhNzE', '2026-12-31 10:52:01.121601+00', 'shared-chat_v1', 'support', true, 'chatcmpl-MONMunwELMIqEpGnFawR6Q5oWvM-c2hhcmVkLWNoYXRfdjEgc3VwcG9ydCBjNzI3OGI0ZWIzMTdhYmUyZjBlZGZhNzE', 'key-96627ae71a', 'application', 'c7278b4eb317abe2f0edfa71', NULL),
	('chatcmpl-66qHV04j2BIrPBIwkFuRHVrtri_FYmxlbmRfdjEgc3RvcmllcyA0OThhYzlkNmIxYTgzOTZiYjJhOGViMjQ', '2026-12-31 10:52:01.152242+00', 'blend_v1', 'stories', false, 'chatcmpl-66qHV04j2BIrPBIwkFuRHVrtri_FYmxlbmRfdjEgc3RvcmllcyA0OThhYzlkNmIxYTgzOTZiYjJhOGViMjQ', 'key-96627ae71a', 'application', '498ac9d6b1a8396bb2a8eb24', NULL);

INSERT INTO public.feedback_totals (submission_id, endpoint, up, down) VALUES
	('shared-chat_v1', 'support', 1, 0),
	('blend_v1', 'stories', 0, 1);

INSERT INTO public.gates (one, revision, items, secrets) VALUES
	(true, 1, '[{"name": "review", "type": "approval"}, {"name": "safe", "type": "score", "topic": "safety", "at_least": 0.5}, {"name": "open", "type": "licence", "allow": ["mit"]}, {"url": "http://127.0.0.1:0/", "name": "legal", "type": "webhook"}]', '{"legal": "gAAAAABrNjPUw8GY6g5CnDtnaxYczYROfJYUPZiUa84zgzKVVVQQvG3dI4cY8pFs0TJip1jaoWUKO-0zGgKcVjS3wcLx-6KiKq_0Eah3veLU_a6_8XG-vycdULi6pDViGXH9UHQeMqAw"}');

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
	('modelyard.actions', 1, 'M3l_pZbwShi0V8o2j7M4HA/-7af1246ad5eebf30/-62edce7ff931d24a', 0, '2026-12-31 10:51:51.596796+00'),
	('modelyard.battles', 0, 'M3l_pZbwShi0V8o2j7M4HA/7d06d1db1cd64738/-480e1ca39e75b958', 0, '2026-12-31 10:51:51.596803+00'),
	('modelyard.battles', 1, 'M3l_pZbwShi0V8o2j7M4HA/7d06d1db1cd64738/-480e1ca39e75b958', 0, '2026-12-31 10:51:51.596806+00'),
	('modelyard.feedback', 0, 'M3l_pZbwShi0V8o2j7M4HA/270652f6a5da40aa/-4ab73f530968ce92', 0, '2026-12-31 10:51:51.596809+00'),
	('modelyard.feedback', 1, 'M3l_pZbwShi0V8o2j7M4HA/270652f6a5da40aa/-4ab73f530968ce92', 0, '2026-12-31 10:51:51.596811+00'),
	('modelyard.actions', 0, 'M3l_pZbwShi0V8o2j7M4HA/-7af1246ad5eebf30/-62edce7ff931d24a', 2, '2026-12-31 10:51:51.596621+00'),
	('modelyard.submissions', 0, 'M3l_pZbwShi0V8o2j7M4HA/-2e6aa214ba51b944/-630f25faa1be1d70', 2, '2026-12-31 10:51:51.596814+00'),
	('modelyard.submissions', 1, 'M3l_pZbwShi0V8o2j7M4HA/-2e6aa214ba51b944/-630f25faa1be1d70', 1, '2026-12-31 10:51:51.596817+00');

INSERT INTO public.judge_results (tournament_id, judge, model_a, model_b, points, conversation) VALUES
	('tournament-3e7da8c68c31', 'endpoint:wise', 'shared-chat_v1', 'shared-chat_v2', 0.5, 214367773);

INSERT INTO public.judge_standings (submission_id, standing) VALUES
	('shared-chat_v1', '{"group": "shared-chat_v1", "judge": "endpoint:wise", "rating": 1000.0, "battles": 1, "interval": [692.74, 1307.26], "agreement": null, "validated": false, "validation": "Its agreement with people has not been measured."}'),
	('shared-chat_v2', '{"group": "shared-chat_v1", "judge": "endpoint:wise", "rating": 1000.0, "battles": 1, "interval": [692.74, 1307.26], "agreement": null, "validated": false, "validation": "Its agreement with people has not been measured."}');

INSERT INTO public.kafka_topics (name, id) VALUES
	('modelyard.actions', 'M3l_pZbwShi0V8o2j7M4HA/-7af1246ad5eebf30/-62edce7ff931d24a'),
	('modelyard.battles', 'M3l_pZbwShi0V8o2j7M4HA/7d06d1db1cd64738/-480e1ca39e75b958'),
	('modelyard.dead-letters', 'M3l_pZbwShi0V8o2j7M4HA/2c00e2ffd29b4231/-5f097f3134eafdc3'),
	('modelyard.events', 'M3l_pZbwShi0V8o2j7M4HA/-618f54c98b65b89d/-6feffaeaa04885b0'),
	('modelyard.feedback', 'M3l_pZbwShi0V8o2j7M4HA/270652f6a5da40aa/-4ab73f530968ce92'),
	('modelyard.outcomes', 'M3l_pZbwShi0V8o2j7M4HA/-1e57466d136bb1bc/-55533e3196b29667'),
	('modelyard.stages', 'M3l_pZbwShi0V8o2j7M4HA/77520f35e1e642f1/-6f5446cc7c60d89d'),
	('modelyard.status', 'M3l_pZbwShi0V8o2j7M4HA/7cf0770d54004c19/-7658d1a090882ddb'),
	('modelyard.submissions', 'M3l_pZbwShi0V8o2j7M4HA/-2e6aa214ba51b944/-630f25faa1be1d70');

INSERT INTO public.log_comparison (one, incarnation, topic_id, offsets) VALUES
	(true, '1798714308.456781 base/16384/16505', 'M3l_pZbwShi0V8o2j7M4HA/-618f54c98b65b89d/-6feffaeaa04885b0', '{97,325}');

INSERT INTO public.migrations (name, applied_at) VALUES
	('0001_initial.sql', '2026-12-31 10:51:49.553226+00'),
	('0002_arena.sql', '2026-12-31 10:51:49.553226+00'),
	('0003_monitoring.sql', '2026-12-31 10:51:49.553226+00'),
	('0004_browsing.sql', '2026-12-31 10:51:49.553226+00'),
	('0004_reporting.sql', '2026-12-31 10:51:49.553226+00'),
	('0005_sessions.sql', '2026-12-31 10:51:49.553226+00'),
	('0006_health.sql', '2026-12-31 10:51:49.553226+00'),
	('0007_recovery.sql', '2026-12-31 10:51:49.553226+00'),
	('0008_resources.sql', '2026-12-31 10:51:49.553226+00'),
	('0009_labels.sql', '2026-12-31 10:51:49.553226+00'),
	('0010_endpoints.sql', '2026-12-31 10:51:49.553226+00'),
	('0011_evidence.sql', '2026-12-31 10:51:49.553226+00'),
	('0012_gate_failures.sql', '2026-12-31 10:51:49.553226+00'),
	('0013_applied.sql', '2026-12-31 10:51:49.553226+00');

INSERT INTO public.open_task_counts (stage, count, failing) VALUES
	('delete_artifacts', 1, 0),
	('quantize', 1, 0);

INSERT INTO public.open_tasks (submission_id, number, stage, due_at, leased, failing) VALUES
	('acme-pending_v1', 2, 'quantize', '2026-12-31 10:52:05.968818+00', true, false),
	('acme-tearing-down_v1', 4, 'delete_artifacts', '2026-12-31 10:52:05.835573+00', true, false);

INSERT INTO public.promotions (endpoint, started_at, submission_id, against, state, share, revision, reason, "time") VALUES
	('support', '2026-12-31 10:52:02.057117+00', 'shared-chat_v3', 'shared-chat_v1', 'stepping', 0.25, 3, 'it won 51 and lost 0 of 52 battles with the main route, which shows a lead at a risk of 1%', '2026-12-31 10:52:02.057117+00');

INSERT INTO public.pruning_cursor (one, "position") VALUES
	(true, 0);

INSERT INTO public.relay (one, head, published, holder, lease_until) VALUES
	(true, 556, 556, NULL, NULL);

INSERT INTO public.requests (scope, request_id, fingerprint, submission_id, handled_at, source, kafka_topic, kafka_partition, kafka_offset) VALUES
	('http:ada', 'the-first-request', '9a7ea9efc53f195f38dba8647bfd651f3d4b4c6de70dae3d050c1d5bc055fc57', 'acme-deployed_v1', '2026-12-31 10:51:50.047572+00', NULL, NULL, NULL, NULL),
	('modelyard.submissions:0:0@1798714312455', 'modelyard.submissions:0:0', 'c74cedd6444877eb0e115362cff17547e566717619a6917132f8c03d56045687', 'acme-rival_v1', '2026-12-31 10:51:52.485412+00', NULL, 'modelyard.submissions', 0, 0),
	('http:operator', 'd52d5529-ea70-44cc-8cb3-47d61368bc45', 'bdb8f103186b2245523771b811595667aca31fe7b125a7374cd1328783f9c0b4', 'acme-inactive_v1', '2026-12-31 10:51:53.99921+00', NULL, NULL, NULL, NULL),
	('http:operator', 'b23a7d7c-3380-4ae9-b559-b6ecad55496b', 'f35d5ae28e621b935679329f769c902b63b8329632740abf7b8d9bccbbb3e9aa', 'acme-inactive_v1', '2026-12-31 10:51:55.050437+00', NULL, NULL, NULL, NULL),
	('http:operator', '3fb296ca-5df4-427d-b690-089105a44bb1', 'ae66b12a41b8b4f0f9f23fc412b39401e7019f6f927510189013ec8029e0229f', 'acme-retired_v1', '2026-12-31 10:51:55.073637+00', NULL, NULL, NULL, NULL),
	('http:operator', '8183feea-bf82-4286-9577-f4844f44734e', '4f810b5fec04fae48c067e83f53035318d4a4f39ac9485329ecf17ed5ef6fc93', 'acme-retired_v1', '2026-12-31 10:51:55.898399+00', NULL, NULL, NULL, NULL),
	('http:operator', 'b6f87c7f-3eff-4299-ad36-cdf9a3a3607a', '1feb0612eb76432ad209f493ee91dbefbad40b8223b173392141ccdaa0a76df6', 'acme-retired_v1', '2026-12-31 10:51:56.0448+00', NULL, NULL, NULL, NULL),
	('http:operator', 'be3ad542-39d9-4541-8e4c-d85d8b357b4a', '28482e3d3fc87a41a675841d7cdfa508880121449d1d633b68d5d40c22bb6808', 'acme-failed_v1', '2026-12-31 10:51:56.69388+00', NULL, NULL, NULL, NULL),
	('http:operator', 'edde7c1e-1dc9-41eb-9d21-d7a840cf0e00', '5a327d4f6682f448a0e3064ddac8dd3f00502f0c40d4d88d5466a30946ef967c', 'acme-torndown_v1', '2026-12-31 10:51:56.721487+00', NULL, NULL, NULL, NULL),
	('modelyard.actions:0:0@1798714316895', 'modelyard.actions:0:0', 'a1007516d57b61b74fb01b26db63678b4a0b0e14d9fc53b19bc4e0bb9833560c', 'acme-torndown_v1', '2026-12-31 10:51:56.935873+00', NULL, 'modelyard.actions', 0, 0),
	('http:operator', 'e2f1ee2a-e007-4381-aa54-b798584560e6', '', NULL, '2026-12-31 10:51:57.70424+00', NULL, NULL, NULL, NULL),
	('http:operator', '482cc14d-f063-451e-b9cf-725f30b752e0', '950e3de532eca4223f1192d45b49b83250f51be20d1203a188b9d2833a28b5d4', 'shared-chat_v1', '2026-12-31 10:51:57.77142+00', NULL, NULL, NULL, NULL),
	('http:operator', '864b7c45-1f58-4f4c-b56e-3d4b48224407', 'b076d4f2e931c68bfbb70f079ee18e96e9b2b4c90d5299a1bbc1ba08c3ba1232', 'shared-chat_v2', '2026-12-31 10:51:58.803312+00', NULL, NULL, NULL, NULL),
	('http:operator', '33eb84af-fbdb-4f44-b719-a33f967d7870', '9a7f4089a6c7bbce064671ebbb00d89560bc947ccbe165d5a15d492a52d36fcd', 'shared-chat_v3', '2026-12-31 10:51:59.388062+00', NULL, NULL, NULL, NULL),
	('http:operator', '66aa53ed-fd27-47c9-a4b1-7a0026a4888a', '1edd2fcaac21e55db8079fdeacd72bbad828f9565b6b56f6797caba2c1a0a9fe', 'blend_v1', '2026-12-31 10:52:00.072967+00', NULL, NULL, NULL, NULL),
	('http:application', 'c8642c36-a577-4388-81bd-720c7ff3201d de3cbf00', '', NULL, '2026-12-31 10:52:01.112119+00', NULL, NULL, NULL, NULL),
	('http:application', '8955f212-a0dc-4990-ba5e-10baace4bb40 06fb2abf', '', NULL, '2026-12-31 10:52:01.147533+00', NULL, NULL, NULL, NULL),
	('http:operator', '39c00544-a112-4416-ba88-9c5c5ee80974', '', NULL, '2026-12-31 10:52:01.254018+00', NULL, NULL, NULL, NULL),
	('http:operator', 'cf296e3e-fc53-408a-acc7-2e859043a162', '772185cf21d9d67e83491020abf98c37c69e7c3a42ed7084b738dc82315cba59', 'acme-held_v1', '2026-12-31 10:52:04.205305+00', NULL, NULL, NULL, NULL),
	('http:operator', '4ce4f91f-c9dd-4bfa-8d21-ba67a4228d02', '9af2de117571fe69d4a5fb84b53a4a68cc45aa78d9c834779bb4c296e35bea98', 'acme-tearing-down_v1', '2026-12-31 10:52:05.036809+00', NULL, NULL, NULL, NULL),
	('http:operator', 'c70f12c1-8fa7-4935-a358-f77a22e709b6', '40a9ee022b7df6b17d34a6c2aa986117be54b41a47ebb797f19309dca42761bc', 'acme-tearing-down_v1', '2026-12-31 10:52:05.210586+00', NULL, NULL, NULL, NULL),
	('http:operator', '8d56c938-6221-428e-8a66-c06c0af4c369', 'dc52dd6d87c5bac2810b3034bdc1a0b0c2fb70a5a2862164bee2623e08cc1b21', 'acme-pending_v1', '2026-12-31 10:52:05.863172+00', NULL, NULL, NULL, NULL),
	('refused', 'modelyard.submissions:0:1@1798714326063', '', NULL, '2026-12-31 10:52:06.082119+00', NULL, 'modelyard.submissions', 0, 1),
	('refused', 'modelyard.submissions:1:0@1798714326071', '', NULL, '2026-12-31 10:52:06.099742+00', NULL, 'modelyard.submissions', 1, 0),
	('refused', 'modelyard.actions:0:1@1798714326138', '', NULL, '2026-12-31 10:52:06.163291+00', NULL, 'modelyard.actions', 0, 1);

INSERT INTO public.resources (kind, name, version, key, size, record) VALUES
	('model', 'acme-deployed-v1', 2, NULL, '{}', '{"key": null, "url": null, "kind": "model", "name": "acme-deployed-v1", "size": [], "maker": 2, "phase": "ready", "checks": [], "founder": "acme-deployed_v1", "holders": ["acme-deployed_v1"], "listing": "9aa624642bd0caa9ed48809a309eebd49dbe607c43d462772c06d4a470ad6edc", "version": 2, "artifact": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "w4a16", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "manifest": null, "generation": 1, "deleted_through": 0}'),
	('reward', 'acme-deployed-v1', 2, NULL, '{}', '{"key": null, "url": null, "kind": "reward", "name": "acme-deployed-v1", "size": [], "maker": 2, "phase": "ready", "checks": [], "founder": "acme-deployed_v1", "holders": ["acme-deployed_v1"], "listing": "9aa624642bd0caa9ed48809a309eebd49dbe607c43d462772c06d4a470ad6edc", "version": 2, "artifact": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "manifest": null, "generation": 1, "deleted_through": 0}'),
	('service', 'acme-deployed-v1', 2, '2cc41a4863bc37281d767ed747aa27d32c98701eee7c665de1ca9f78ba160de3', '{1024,64,4}', '{"key": "2cc41a4863bc37281d767ed747aa27d32c98701eee7c665de1ca9f78ba160de3", "url": "http://127.0.0.1:0", "kind": "service", "name": "acme-deployed-v1", "size": [1024, 64, 4], "maker": 4, "phase": "ready", "checks": [], "founder": "acme-deployed_v1", "holders": ["acme-deployed_v1"], "listing": null, "version": 2, "artifact": null, "manifest": {"kind": "LocalPredictor", "name": "acme-deployed-v1", "predictor": {"model": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "w4a16", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "submission_id": "acme-deployed_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": -1, "top_p": 1.0, "best_of": 4, "temperature": 0.7, "stopping_words": ["\n", "###"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "generation": 4, "deleted_through": 0}'),
	('model', 'acme-rival-v1', 2, NULL, '{}', '{"key": null, "url": null, "kind": "model", "name": "acme-rival-v1", "size": [], "maker": 9, "phase": "ready", "checks": [], "founder": "acme-rival_v1", "holders": ["acme-rival_v1"], "listing": "0b0f01f36b173ceb6ebc2a31d3996abed465c907ab67c8b0bbd5e114a759d4be", "version": 2, "artifact": {"repo": "acme/rival", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "manifest": null, "generation": 1, "deleted_through": 0}'),
	('reward', 'acme-rival-v1', 2, NULL, '{}', '{"key": null, "url": null, "kind": "reward", "name": "acme-rival-v1", "size": [], "maker": 9, "phase": "ready", "checks": [], "founder": "acme-rival_v1", "holders": ["acme-rival_v1"], "listing": "0b0f01f36b173ceb6ebc2a31d3996abed465c907ab67c8b0bbd5e114a759d4be", "version": 2, "artifact": {"repo": "acme/rival", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "manifest": null, "generation": 1, "deleted_through": 0}'),
	('model', 'acme-retired-v1', 4, NULL, '{}', '{"key": null, "url": null, "kind": "model", "name": "acme-retired-v1", "size": [], "maker": 25, "phase": "gone", "checks": [], "founder": "acme-retired_v1", "holders": [], "listing": null, "version": 4, "artifact": null, "manifest": null, "generation": 1, "deleted_through": 0}'),
	('service', 'acme-rival-v1', 4, '634a969a5b830c3674efae4eba3dbd31269f893f29dc29d70c51bf622984839f', '{1024,64,4}', '{"key": "634a969a5b830c3674efae4eba3dbd31269f893f29dc29d70c51bf622984839f", "url": "http://127.0.0.1:0", "kind": "service", "name": "acme-rival-v1", "size": [1024, 64, 4], "maker": 15, "phase": "ready", "checks": [], "founder": "acme-rival_v1", "holders": ["acme-rival_v1"], "listing": null, "version": 4, "artifact": null, "manifest": {"kind": "LocalPredictor", "name": "acme-rival-v1", "predictor": {"model": {"repo": "acme/rival", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/rival", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": {"skip_empty": false, "bot_template": "{bot_name}: {message}\n", "user_template": "{user_name}: {message}\n", "memory_template": "{bot_name}''s Persona: {memory}\n####\n", "prompt_template": "{prompt}\n<START>\n", "response_template": "{{{bot_name}}}:", "truncate_by_message": false}, "submission_id": "acme-rival_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "generation": 8, "deleted_through": 0}'),
	('model', 'acme-inactive-v1', 2, NULL, '{}', '{"key": null, "url": null, "kind": "model", "name": "acme-inactive-v1", "size": [], "maker": 17, "phase": "ready", "checks": [], "founder": "acme-inactive_v1", "holders": ["acme-inactive_v1"], "listing": "8bef5407f73e5dbf06b47c96b67d1da5eb476260c3cdd9c4f08b658d61e81508", "version": 2, "artifact": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "manifest": null, "generation": 1, "deleted_through": 0}'),
	('reward', 'acme-inactive-v1', 2, NULL, '{}', '{"key": null, "url": null, "kind": "reward", "name": "acme-inactive-v1", "size": [], "maker": 17, "phase": "ready", "checks": [], "founder": "acme-inactive_v1", "holders": ["acme-inactive_v1"], "listing": "8bef5407f73e5dbf06b47c96b67d1da5eb476260c3cdd9c4f08b658d61e81508", "version": 2, "artifact": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "manifest": null, "generation": 1, "deleted_through": 0}'),
	('reward', 'acme-retired-v1', 4, NULL, '{}', '{"key": null, "url": null, "kind": "reward", "name": "acme-retired-v1", "size": [], "maker": 25, "phase": "gone", "checks": [], "founder": "acme-retired_v1", "holders": [], "listing": null, "version": 4, "artifact": null, "manifest": null, "generation": 1, "deleted_through": 0}'),
	('model', 'acme-failed-v1', 2, NULL, '{}', '{"key": null, "url": null, "kind": "model", "name": "acme-failed-v1", "size": [], "maker": 37, "phase": "ready", "checks": [], "founder": "acme-failed_v1", "holders": ["acme-failed_v1"], "listing": "2085334c01b4064b5e0f11904f33a269f494454f778a1db1b6c6b3c4e6fc6dc6", "version": 2, "artifact": {"repo": "acme/failed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "manifest": null, "generation": 1, "deleted_through": 0}'),
	('reward', 'acme-failed-v1', 2, NULL, '{}', '{"key": null, "url": null, "kind": "reward", "name": "acme-failed-v1", "size": [], "maker": 37, "phase": "ready", "checks": [], "founder": "acme-failed_v1", "holders": ["acme-failed_v1"], "listing": "2085334c01b4064b5e0f11904f33a269f494454f778a1db1b6c6b3c4e6fc6dc6", "version": 2, "artifact": {"repo": "acme/failed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "manifest": null, "generation": 1, "deleted_through": 0}'),
	('service', 'acme-inactive-v1', 4, NULL, '{}', '{"key": null, "url": null, "kind": "service", "name": "acme-inactive-v1", "size": [], "maker": 19, "phase": "gone", "checks": [], "founder": "acme-inactive_v1", "holders": [], "listing": null, "version": 4, "artifact": null, "manifest": null, "generation": 4, "deleted_through": 0}'),
	('service', 'acme-failed-v1', 4, NULL, '{}', '{"key": null, "url": null, "kind": "service", "name": "acme-failed-v1", "size": [], "maker": 41, "phase": "gone", "checks": [], "founder": "acme-failed_v1", "holders": [], "listing": null, "version": 4, "artifact": null, "manifest": null, "generation": 4, "deleted_through": 0}'),
	('service', 'acme-retired-v1', 4, NULL, '{}', '{"key": null, "url": null, "kind": "service", "name": "acme-retired-v1", "size": [], "maker": 27, "phase": "gone", "checks": [], "founder": "acme-retired_v1", "holders": [], "listing": null, "version": 4, "artifact": null, "manifest": null, "generation": 4, "deleted_through": 0}'),
	('model', 'acme-held-v1', 2, NULL, '{}', '{"key": null, "url": null, "kind": "model", "name": "acme-held-v1", "size": [], "maker": 73, "phase": "ready", "checks": [], "founder": "acme-held_v1", "holders": ["acme-held_v1"], "listing": "537b0b4d97ec5b3da4910980f1a02ee271ed5fb06011f2a8d9e87a9fb2e39a8c", "version": 2, "artifact": {"repo": "acme/held", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "manifest": null, "generation": 1, "deleted_through": 0}'),
	('model', 'shared-chat-v1', 6, '5e3f200c4ce532bff95ebc052cce0499e41f847677f03079457617c98efcabe9', '{}', '{"key": "5e3f200c4ce532bff95ebc052cce0499e41f847677f03079457617c98efcabe9", "url": null, "kind": "model", "name": "shared-chat-v1", "size": [], "maker": 45, "phase": "ready", "checks": [], "founder": "shared-chat_v1", "holders": ["shared-chat_v1", "shared-chat_v2", "shared-chat_v3", "blend_v1/1", "blend_v1/2"], "listing": "edfa6750e4e1b1f19b1ee501095f4d9a9361d8909af85aae132e27b3d2db005a", "version": 6, "artifact": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "manifest": null, "generation": 1, "deleted_through": 0}'),
	('reward', 'shared-chat-v1', 6, '0c3d51d8af423957010f52cb6dfdc8860cce0b39d3c7f144df86e1defbd41cc3', '{}', '{"key": "0c3d51d8af423957010f52cb6dfdc8860cce0b39d3c7f144df86e1defbd41cc3", "url": null, "kind": "reward", "name": "shared-chat-v1", "size": [], "maker": 45, "phase": "ready", "checks": [], "founder": "shared-chat_v1", "holders": ["shared-chat_v1", "shared-chat_v2", "shared-chat_v3", "blend_v1/1", "blend_v1/2"], "listing": "edfa6750e4e1b1f19b1ee501095f4d9a9361d8909af85aae132e27b3d2db005a", "version": 6, "artifact": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "manifest": null, "generation": 1, "deleted_through": 0}'),
	('reward', 'acme-held-v1', 2, NULL, '{}', '{"key": null, "url": null, "kind": "reward", "name": "acme-held-v1", "size": [], "maker": 73, "phase": "ready", "checks": [], "founder": "acme-held_v1", "holders": ["acme-held_v1"], "listing": "537b0b4d97ec5b3da4910980f1a02ee271ed5fb06011f2a8d9e87a9fb2e39a8c", "version": 2, "artifact": {"repo": "acme/held", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "manifest": null, "generation": 1, "deleted_through": 0}'),
	('service', 'acme-held-v1', 2, '4d48a7d7d42b14346591545fe9356c717248ca6a6f7883c5caffcc73cfb8d143', '{1024,64,4}', '{"key": "4d48a7d7d42b14346591545fe9356c717248ca6a6f7883c5caffcc73cfb8d143", "url": "http://127.0.0.1:0", "kind": "service", "name": "acme-held-v1", "size": [1024, 64, 4], "maker": 75, "phase": "ready", "checks": [], "founder": "acme-held_v1", "holders": ["acme-held_v1"], "listing": null, "version": 2, "artifact": null, "manifest": {"kind": "LocalPredictor", "name": "acme-held-v1", "predictor": {"model": {"repo": "acme/held", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/held", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "acme-held_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "generation": 4, "deleted_through": 0}'),
	('service', 'shared-chat-v1', 6, 'f17120763fcd1c679f88e5e8beec3fa9c3229819fedb4b3b118d518c5208d947', '{1024,64,4}', '{"key": "f17120763fcd1c679f88e5e8beec3fa9c3229819fedb4b3b118d518c5208d947", "url": "http://127.0.0.1:0", "kind": "service", "name": "shared-chat-v1", "size": [1024, 64, 4], "maker": 47, "phase": "ready", "checks": [], "founder": "shared-chat_v1", "holders": ["shared-chat_v1", "shared-chat_v2", "shared-chat_v3", "blend_v1/1", "blend_v1/2"], "listing": null, "version": 6, "artifact": null, "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "generation": 4, "deleted_through": 0}');

INSERT INTO public.rollup_cursor (one, "position") VALUES
	(true, 556);

INSERT INTO public.service_checks (submission_id, valid_until) VALUES
	('acme-deployed_v1', '2026-12-31 10:52:13.768841+00'),
	('acme-held_v1', '2026-12-31 10:52:13.768841+00'),
	('acme-rival_v1', '2026-12-31 10:52:13.768841+00'),
	('blend_v1', '2026-12-31 10:52:13.768841+00'),
	('shared-chat_v1', '2026-12-31 10:52:13.768841+00'),
	('shared-chat_v2', '2026-12-31 10:52:13.768841+00'),
	('shared-chat_v3', '2026-12-31 10:52:13.768841+00'),
	('acme-inactive_v1', '2026-12-31 10:52:00.159542+00'),
	('acme-retired_v1', '2026-12-31 10:52:01.086391+00');

INSERT INTO public.service_spans (submission_id, started_at, ended_at) VALUES
	('acme-deployed_v1', '2026-12-31 10:51:52.098739+00', 'infinity'),
	('acme-rival_v1', '2026-12-31 10:51:53.375839+00', 'infinity'),
	('acme-inactive_v1', '2026-12-31 10:51:54.81415+00', '2026-12-31 10:51:55.060836+00'),
	('acme-retired_v1', '2026-12-31 10:51:55.655905+00', '2026-12-31 10:51:56.05329+00'),
	('acme-failed_v1', '2026-12-31 10:51:57.456373+00', '2026-12-31 10:51:57.527567+00'),
	('shared-chat_v1', '2026-12-31 10:51:58.541757+00', 'infinity'),
	('shared-chat_v2', '2026-12-31 10:51:59.222831+00', 'infinity'),
	('shared-chat_v3', '2026-12-31 10:51:59.809795+00', 'infinity'),
	('blend_v1', '2026-12-31 10:52:00.738559+00', 'infinity'),
	('acme-held_v1', '2026-12-31 10:52:04.834599+00', 'infinity');

INSERT INTO public.sessions (sha256, kind, key_id, seal, expires_at) VALUES
	('\x024e6b949a62db2dab50dc7ca5c40382f38e8a17e8605780f55bc50d6b5d72a3', 'link', 'key-operator', '\x47c2e80692955171d8e3c208c8c4bb3ed5f40c53fd1daa5b536632304bfa683f', '2026-12-31 11:07:06.313854+00');

INSERT INTO public.state_counts (state, count) VALUES
	('failed', 1),
	('inactive', 1),
	('torndown', 2),
	('deployed', 6),
	('deploying', 0),
	('gating', 1),
	('stress_checking', 0),
	('templating', 0),
	('deleting_artifacts', 1),
	('deleting_service', 0),
	('quantizing', 1),
	('validating', 0);

INSERT INTO public.submission_labels (label, number) VALUES
	('sweep sweep-12efaa3e1f71', 8),
	('parent shared-chat_v1', 8),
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
	('acme-deployed_v1', 1, 'acme-deployed-v1', 'ada', 'deployed', 'deployed', 8, '{"held": null, "spec": {"tags": [], "blend": [], "revision": "v2", "base_repo": null, "dedicated": false, "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "subfolder": null, "model_name": "Zoë''s \"bot\" 🦊 \\", "model_repo": "acme/deployed", "reward_repo": "acme/reward", "quantization": "w4a16", "base_revision": null, "developer_uid": "ada", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": -1, "top_p": 1.0, "best_of": 4, "temperature": 0.7, "stopping_words": ["\n", "###"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "error": null, "gates": null, "state": "deployed", "tasks": {}, "health": {"since": "2026-12-31T10:51:52.090698Z", "state": "ready", "reason": null, "restarts": 0}, "pinned": true, "crashes": [], "leaving": false, "members": [], "scoring": {"safety": {"error": null, "scores": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}, "model_eval": {"error": null, "scores": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}}, "service": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "replicas": null, "sweep_id": null, "template": {"manifest": {"kind": "LocalPredictor", "name": "acme-deployed-v1", "predictor": {"model": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "w4a16", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "submission_id": "acme-deployed_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": -1, "top_p": 1.0, "best_of": 4, "temperature": 0.7, "stopping_words": ["\n", "###"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "2cc41a4863bc37281d767ed747aa27d32c98701eee7c665de1ca9f78ba160de3"}, "verdicts": {}, "artifacts": {"model": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "w4a16", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "parent_id": null, "preflight": {"model": {"base": null, "repo": "acme/deployed", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "timestamp": "2026-12-31T10:51:50.150815Z", "request_id": "the-first-request", "task_count": 7, "deployed_at": "2026-12-31T10:51:52.151536Z", "teardown_at": null, "resource_name": "acme-deployed-v1", "stress_report": {"mean_s": 0.003683448000174394, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.003683448000174394, "50": 0.003683448000174394, "90": 0.003683448000174394, "99": 0.003683448000174394}, "tokens_per_s": null, "throughput_rps": 271.48476100454104, "max_prompt_tokens": null}, "submission_id": "acme-deployed_v1", "delete_service": null, "gates_revision": 0, "lost_generation": null, "scored_at_gates": false, "delete_artifacts": null, "runtime_restarts": 0, "cancelled_through": 0, "damaged_artifacts": null, "service_may_exist": true}', NULL, NULL, '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', '2026-12-31 10:51:52.365002+00'),
	('acme-rival_v1', 2, 'acme-rival-v1', 'anonymous', 'deployed', 'deployed', 9, '{"held": null, "spec": {"tags": [], "blend": [], "revision": "main", "base_repo": null, "dedicated": false, "formatter": {"skip_empty": false, "bot_template": "{bot_name}: {message}\n", "user_template": "{user_name}: {message}\n", "memory_template": "{bot_name}''s Persona: {memory}\n####\n", "prompt_template": "{prompt}\n<START>\n", "response_template": "{{{bot_name}}}:", "truncate_by_message": false}, "subfolder": null, "model_name": null, "model_repo": "acme/rival", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "anonymous", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "error": null, "gates": null, "state": "deployed", "tasks": {}, "health": {"since": "2026-12-31T10:51:53.980420Z", "state": "ready", "reason": null, "restarts": 0}, "pinned": false, "crashes": [], "leaving": false, "members": [], "scoring": {"safety": {"error": null, "scores": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}, "model_eval": {"error": null, "scores": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}}, "service": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 8}, "replicas": null, "sweep_id": null, "template": {"manifest": {"kind": "LocalPredictor", "name": "acme-rival-v1", "predictor": {"model": {"repo": "acme/rival", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/rival", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": {"skip_empty": false, "bot_template": "{bot_name}: {message}\n", "user_template": "{user_name}: {message}\n", "memory_template": "{bot_name}''s Persona: {memory}\n####\n", "prompt_template": "{prompt}\n<START>\n", "response_template": "{{{bot_name}}}:", "truncate_by_message": false}, "submission_id": "acme-rival_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "634a969a5b830c3674efae4eba3dbd31269f893f29dc29d70c51bf622984839f"}, "verdicts": {}, "artifacts": {"model": {"repo": "acme/rival", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/rival", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "parent_id": null, "preflight": {"model": {"base": null, "repo": "acme/rival", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "timestamp": "2026-12-31T10:51:52.498241Z", "request_id": "modelyard.submissions:0:0", "task_count": 8, "deployed_at": "2026-12-31T10:51:53.466824Z", "teardown_at": null, "resource_name": "acme-rival-v1", "stress_report": {"mean_s": 0.009571223999955691, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.009571223999955691, "50": 0.009571223999955691, "90": 0.009571223999955691, "99": 0.009571223999955691}, "tokens_per_s": null, "throughput_rps": 104.47984500254401, "max_prompt_tokens": null}, "submission_id": "acme-rival_v1", "delete_service": null, "gates_revision": 0, "lost_generation": 4, "scored_at_gates": false, "delete_artifacts": null, "runtime_restarts": 0, "cancelled_through": 7, "damaged_artifacts": null, "service_may_exist": true}', NULL, NULL, '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', '2026-12-31 10:51:53.98155+00'),
	('acme-inactive_v1', 3, 'acme-inactive-v1', 'operator', 'inactive', 'inactive', 9, '{"held": null, "spec": {"tags": [], "blend": [], "revision": "main", "base_repo": null, "dedicated": false, "formatter": null, "subfolder": null, "model_name": null, "model_repo": "acme/inactive", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "operator", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "error": null, "gates": null, "state": "inactive", "tasks": {}, "health": null, "pinned": false, "crashes": [], "leaving": false, "members": [], "scoring": {"safety": {"error": null, "scores": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}, "model_eval": {"error": null, "scores": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}}, "service": null, "replicas": null, "sweep_id": null, "template": {"manifest": {"kind": "LocalPredictor", "name": "acme-inactive-v1", "predictor": {"model": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "acme-inactive_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "1e96f2dc6f909c73f5b0ef6599d9da386975498a3213fa83089fc0c8d878f6d1"}, "verdicts": {}, "artifacts": {"model": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "parent_id": null, "preflight": {"model": {"base": null, "repo": "acme/inactive", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "timestamp": "2026-12-31T10:51:54.000180Z", "request_id": "d52d5529-ea70-44cc-8cb3-47d61368bc45", "task_count": 8, "deployed_at": "2026-12-31T10:51:54.896604Z", "teardown_at": "2056-12-23T10:51:55.051598Z", "resource_name": "acme-inactive-v1", "stress_report": {"mean_s": 0.003254033999837702, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.003254033999837702, "50": 0.003254033999837702, "90": 0.003254033999837702, "99": 0.003254033999837702}, "tokens_per_s": null, "throughput_rps": 307.31086400752906, "max_prompt_tokens": null}, "submission_id": "acme-inactive_v1", "delete_service": {"deleted": 1}, "gates_revision": 0, "lost_generation": null, "scored_at_gates": false, "delete_artifacts": null, "runtime_restarts": 0, "cancelled_through": 7, "damaged_artifacts": null, "service_may_exist": false}', NULL, '2056-12-23 10:51:55.051598+00', '00-6858a312b647f0886954e9070d0ca4d5-4b39fedae341259b-00', '2026-12-31 10:51:55.197174+00'),
	('acme-retired_v1', 4, 'acme-retired-v1', 'operator', 'torndown', 'torndown', 12, '{"held": null, "spec": {"tags": [], "blend": [], "revision": "main", "base_repo": null, "dedicated": false, "formatter": null, "subfolder": null, "model_name": null, "model_repo": "acme/retired", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "operator", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "error": null, "gates": null, "state": "torndown", "tasks": {}, "health": null, "pinned": false, "crashes": [], "leaving": true, "members": [], "scoring": {"safety": {"error": null, "scores": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 2}, "status": "success"}, "model_eval": {"error": null, "scores": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 2}, "status": "success"}}, "service": null, "replicas": null, "sweep_id": null, "template": {"manifest": {"kind": "LocalPredictor", "name": "acme-retired-v1", "predictor": {"model": {"repo": "acme/retired", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 36, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/retired", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 36, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "acme-retired_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "05aeaba02900c27f958d82dd9e8c6351b8ebac8f5c4b7ad6b5e98086b3ad5edb"}, "verdicts": {}, "artifacts": null, "parent_id": null, "preflight": {"model": {"base": null, "repo": "acme/retired", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "timestamp": "2026-12-31T10:51:55.082714Z", "request_id": "3fb296ca-5df4-427d-b690-089105a44bb1", "task_count": 11, "deployed_at": "2026-12-31T10:51:55.728879Z", "teardown_at": null, "resource_name": "acme-retired-v1", "stress_report": {"mean_s": 0.003566492999652837, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.003566492999652837, "50": 0.003566492999652837, "90": 0.003566492999652837, "99": 0.003566492999652837}, "tokens_per_s": null, "throughput_rps": 280.3874843150793, "max_prompt_tokens": null}, "submission_id": "acme-retired_v1", "delete_service": {"deleted": 1}, "gates_revision": 0, "lost_generation": null, "scored_at_gates": false, "delete_artifacts": {"deleted": 4}, "runtime_restarts": 0, "cancelled_through": 9, "damaged_artifacts": null, "service_may_exist": false}', NULL, NULL, '00-1a5226f76ea4d38b06c0f67b662ab7fa-434212d29360fa67-00', '2026-12-31 10:51:56.602771+00'),
	('acme-failed_v1', 5, 'acme-failed-v1', 'operator', 'failed', 'failed', 7, '{"held": null, "spec": {"tags": [], "blend": [], "revision": "main", "base_repo": null, "dedicated": false, "formatter": null, "subfolder": null, "model_name": null, "model_repo": "acme/failed", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "operator", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "error": {"code": "stress_too_slow", "fault": "submission", "stage": "stress_check", "message": "The model is too slow."}, "gates": null, "state": "failed", "tasks": {}, "health": null, "pinned": false, "crashes": [], "leaving": false, "members": [], "scoring": {}, "service": null, "replicas": null, "sweep_id": null, "template": {"manifest": {"kind": "LocalPredictor", "name": "acme-failed-v1", "predictor": {"model": {"repo": "acme/failed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/failed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "acme-failed_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "31dbdea49fd30f32a0f7bb8087fa84d38ddbead1b30be59cec29a6fa18f0013b"}, "verdicts": {}, "artifacts": {"model": {"repo": "acme/failed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/failed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "parent_id": null, "preflight": {"model": {"base": null, "repo": "acme/failed", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "timestamp": "2026-12-31T10:51:56.703418Z", "request_id": "be3ad542-39d9-4541-8e4c-d85d8b357b4a", "task_count": 6, "deployed_at": null, "teardown_at": "2056-12-23T10:51:57.521716Z", "resource_name": "acme-failed-v1", "stress_report": null, "submission_id": "acme-failed_v1", "delete_service": {"deleted": 1}, "gates_revision": 0, "lost_generation": null, "scored_at_gates": false, "delete_artifacts": null, "runtime_restarts": 0, "cancelled_through": 5, "damaged_artifacts": null, "service_may_exist": false}', NULL, '2056-12-23 10:51:57.521716+00', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', '2026-12-31 10:51:57.679673+00'),
	('acme-torndown_v1', 6, 'acme-torndown-v1', 'operator', 'torndown', 'torndown', 5, '{"held": null, "spec": {"tags": [], "blend": [], "revision": "main", "base_repo": null, "dedicated": false, "formatter": null, "subfolder": null, "model_name": "bad-preflight", "model_repo": "acme/torndown", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "operator", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "error": {"code": "bad_preflight", "fault": "submission", "stage": "preflight", "message": "The model is named bad-preflight."}, "gates": null, "state": "torndown", "tasks": {}, "health": null, "pinned": false, "crashes": [], "leaving": true, "members": [], "scoring": {}, "service": null, "replicas": null, "sweep_id": null, "template": null, "verdicts": {}, "artifacts": null, "parent_id": null, "preflight": null, "timestamp": "2026-12-31T10:51:56.723094Z", "request_id": "edde7c1e-1dc9-41eb-9d21-d7a840cf0e00", "task_count": 3, "deployed_at": null, "teardown_at": null, "resource_name": "acme-torndown-v1", "stress_report": null, "submission_id": "acme-torndown_v1", "delete_service": {"deleted": 0}, "gates_revision": 0, "lost_generation": null, "scored_at_gates": false, "delete_artifacts": {"deleted": 0}, "runtime_restarts": 0, "cancelled_through": 1, "damaged_artifacts": null, "service_may_exist": false}', NULL, NULL, '00-4ca3a03783c3af9a5b185414a074a00a-379e9f69ac0d44f7-00', '2026-12-31 10:51:57.269916+00'),
	('shared-chat_v1', 7, 'shared-chat-v1', 'ada', 'deployed', 'deployed', 9, '{"held": null, "spec": {"tags": [], "blend": [], "revision": "main", "base_repo": null, "dedicated": false, "formatter": null, "subfolder": null, "model_name": null, "model_repo": "shared/chat", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "ada", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "error": null, "gates": null, "state": "deployed", "tasks": {}, "health": {"since": "2026-12-31T10:51:58.536239Z", "state": "ready", "reason": null, "restarts": 0}, "pinned": false, "crashes": [], "leaving": false, "members": [], "scoring": {"safety": {"error": null, "scores": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}, "model_eval": {"error": null, "scores": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}}, "service": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "replicas": null, "sweep_id": null, "template": {"manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "f17120763fcd1c679f88e5e8beec3fa9c3229819fedb4b3b118d518c5208d947"}, "verdicts": {}, "artifacts": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "parent_id": null, "preflight": {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "timestamp": "2026-12-31T10:51:57.786277Z", "request_id": "482cc14d-f063-451e-b9cf-725f30b752e0", "task_count": 7, "deployed_at": "2026-12-31T10:51:58.636809Z", "teardown_at": null, "resource_name": "shared-chat-v1", "stress_report": {"mean_s": 0.0028534419998322846, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0028534419998322846, "50": 0.0028534419998322846, "90": 0.0028534419998322846, "99": 0.0028534419998322846}, "tokens_per_s": null, "throughput_rps": 350.4539430129565, "max_prompt_tokens": null}, "submission_id": "shared-chat_v1", "delete_service": null, "gates_revision": 0, "lost_generation": null, "scored_at_gates": false, "delete_artifacts": null, "runtime_restarts": 0, "cancelled_through": 0, "damaged_artifacts": null, "service_may_exist": true}', NULL, NULL, '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', '2026-12-31 10:51:59.394945+00'),
	('shared-chat_v2', 8, 'shared-chat-v2', 'ada', 'deployed', 'deployed', 7, '{"held": null, "spec": {"tags": [], "blend": [], "revision": "cccccccccccccccccccccccccccccccccccccccc", "base_repo": null, "dedicated": false, "formatter": null, "subfolder": null, "model_name": null, "model_repo": "shared/chat", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "ada", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 0.5, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "error": null, "gates": null, "state": "deployed", "tasks": {}, "health": {"since": "2026-12-31T10:51:59.219446Z", "state": "ready", "reason": null, "restarts": 0}, "pinned": false, "crashes": [], "leaving": false, "members": [], "scoring": {"safety": {"error": null, "scores": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}, "model_eval": {"error": null, "scores": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}}, "service": {"url": "http://127.0.0.1:0/v/eNplj8FuwkAMRP~F5xVKqpTD~kpbWQacECXxbr1eUYT4dxyFA6K30fPY47lBn3QhM1aIUuc5gPKF9IT~-MDCSjYmwUxKS4F4A-Mlr7QqQ2x2nwEsZcwQ210TYBll1c2qVz5B7Fxm5cJyZMwsNNv16eiVf6vz6xsvvppHGfCS9OSpX~At8OPX6Q9HydXQ0sTik7b56AIcuBim3rM2T6r2atp39wDHMznx52cyxskbD2Uren8AwilgKQ", "name": "shared-chat-v1", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "generation": 4}, "replicas": null, "sweep_id": "sweep-12efaa3e1f71", "template": {"manifest": {"kind": "LocalPredictor", "name": "shared-chat-v2", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v2", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 0.5, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "f17120763fcd1c679f88e5e8beec3fa9c3229819fedb4b3b118d518c5208d947"}, "verdicts": {}, "artifacts": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "parent_id": "shared-chat_v1", "preflight": {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "timestamp": "2026-12-31T10:51:58.840625Z", "request_id": "864b7c45-1f58-4f4c-b56e-3d4b48224407", "task_count": 7, "deployed_at": "2026-12-31T10:51:59.288010Z", "teardown_at": null, "resource_name": "shared-chat-v2", "stress_report": {"mean_s": 0.002037897999798588, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.002037897999798588, "50": 0.002037897999798588, "90": 0.002037897999798588, "99": 0.002037897999798588}, "tokens_per_s": null, "throughput_rps": 490.70169365632296, "max_prompt_tokens": null}, "submission_id": "shared-chat_v2", "delete_service": null, "gates_revision": 0, "lost_generation": null, "scored_at_gates": false, "delete_artifacts": null, "runtime_restarts": 0, "cancelled_through": 0, "damaged_artifacts": null, "service_may_exist": true}', NULL, NULL, '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', '2026-12-31 10:51:59.344113+00'),
	('shared-chat_v3', 9, 'shared-chat-v3', 'ada', 'deployed', 'deployed', 7, '{"held": null, "spec": {"tags": ["support"], "blend": [], "revision": "cccccccccccccccccccccccccccccccccccccccc", "base_repo": null, "dedicated": false, "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "subfolder": null, "model_name": null, "model_repo": "shared/chat", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "ada", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "error": null, "gates": null, "state": "deployed", "tasks": {}, "health": {"since": "2026-12-31T10:51:59.802348Z", "state": "ready", "reason": null, "restarts": 0}, "pinned": false, "crashes": [], "leaving": false, "members": [], "scoring": {"safety": {"error": null, "scores": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}, "model_eval": {"error": null, "scores": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}}, "service": {"url": "http://127.0.0.1:0/v/eNqVUdtqwzAM~ZXh5zLSEfYQRn9kHUZtlMwklj3Jpgtt~n1y07FSKGVv4vhcJJ-j6QJ7SAnZNEfj0QeebEIfR0hoGvN2ct5KAk6njUyiL1s6LrT5~IbUnjZbMisTOfiY7omzIKt0Id1Kd-GuDkScjpRUXGgEHufmSXcQgR5vnUrMgxXOlAc2jBIDCf5vKxUmzrRXvt1N9uJtGgVxZWRw0apdmhZkLjEH4NZedUB5HFemR0KG5ALZCAxeSjlllYJmVsv1c6VhIdp4mb2jMle~-GCauiqloCDt0UYkGEv0mdExfmXFpxtcVBod9fYQuNXUd6Pf8aHu8G0dxaw1hQFJX9bVS63FoSQbOs1aOCGna9JrrUfuP-GvXTvoxb0sh84~Rn7sxA", "name": "shared-chat-v1", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "generation": 4}, "replicas": null, "sweep_id": null, "template": {"manifest": {"kind": "LocalPredictor", "name": "shared-chat-v3", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "submission_id": "shared-chat_v3", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "f17120763fcd1c679f88e5e8beec3fa9c3229819fedb4b3b118d518c5208d947"}, "verdicts": {}, "artifacts": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "parent_id": "shared-chat_v1", "preflight": {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "timestamp": "2026-12-31T10:51:59.398597Z", "request_id": "33eb84af-fbdb-4f44-b719-a33f967d7870", "task_count": 7, "deployed_at": "2026-12-31T10:51:59.910703Z", "teardown_at": null, "resource_name": "shared-chat-v3", "stress_report": {"mean_s": 0.0049763689999053895, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0049763689999053895, "50": 0.0049763689999053895, "90": 0.0049763689999053895, "99": 0.0049763689999053895}, "tokens_per_s": null, "throughput_rps": 200.9497286111645, "max_prompt_tokens": null}, "submission_id": "shared-chat_v3", "delete_service": null, "gates_revision": 0, "lost_generation": null, "scored_at_gates": false, "delete_artifacts": null, "runtime_restarts": 0, "cancelled_through": 0, "damaged_artifacts": null, "service_may_exist": true}', NULL, NULL, '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', '2026-12-31 10:51:59.998155+00'),
	('blend_v1', 10, 'blend-v1', 'ada', 'deployed', 'deployed', 7, '{"held": null, "spec": {"tags": [], "blend": ["shared-chat_v1", "shared-chat_v2"], "revision": "main", "base_repo": null, "dedicated": false, "formatter": null, "subfolder": null, "model_name": null, "model_repo": "", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "ada", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "error": null, "gates": null, "state": "deployed", "tasks": {}, "health": {"since": "2026-12-31T10:52:00.736193Z", "state": "ready", "reason": null, "restarts": 0}, "pinned": false, "crashes": [], "leaving": false, "members": [{"spec": {"tags": [], "blend": [], "revision": "main", "base_repo": null, "dedicated": false, "formatter": null, "subfolder": null, "model_name": null, "model_repo": "shared/chat", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "ada", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "preflight": {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "submission_id": "shared-chat_v1"}, {"spec": {"tags": [], "blend": [], "revision": "cccccccccccccccccccccccccccccccccccccccc", "base_repo": null, "dedicated": false, "formatter": null, "subfolder": null, "model_name": null, "model_repo": "shared/chat", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "ada", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 0.5, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "preflight": {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "submission_id": "shared-chat_v2"}], "scoring": {"safety": {"error": null, "scores": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}, "model_eval": {"error": null, "scores": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}}, "service": {"url": "http://127.0.0.1:0/v/eNplj8EKwkAMRP8l5yJViof-ikqINa2lbXbNZlER~91IK4jehpdJJvOANuhEZqxQSx7HApSvpCf84x0LK1kfBCMpTQnqBxhP8U2zMtTrVVmAhYhx0VMvb11--AB15TIqJ5aGMbLQaPfF0SpfsvP7D0--Gnvp8Br05Kk72Asc~DrdsJeYDS0MLD5Zl5uqgCMnw9B61uwJ2b5N2-pZQHMmJ~78SMY4eOMuzUWfL78bYCU", "name": null, "members": [{"url": "http://127.0.0.1:0/v/eNplj8EKwkAMRP8l5yJViof-ikqINa2lbXbNZlER~91IK4jehpdJJvOANuhEZqxQSx7HApSvpCf84x0LK1kfBCMpTQnqBxhP8U2zMtTrVVmAhYhx0VMvb11--AB15TIqJ5aGMbLQaPfF0SpfsvP7D0--Gnvp8Br05Kk72Asc~DrdsJeYDS0MLD5Zl5uqgCMnw9B61uwJ2b5N2-pZQHMmJ~78SMY4eOMuzUWfL78bYCU", "name": "shared-chat-v1", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "generation": 4}, {"url": "http://127.0.0.1:0/v/eNplj8FuwkAMRP~F5xVKqpTD~kpbWQacECXxbr1eUYT4dxyFA6K30fPY47lBn3QhM1aIUuc5gPKF9IT~-MDCSjYmwUxKS4F4A-Mlr7QqQ2x2nwEsZcwQ210TYBll1c2qVz5B7Fxm5cJyZMwsNNv16eiVf6vz6xsvvppHGfCS9OSpX~At8OPX6Q9HydXQ0sTik7b56AIcuBim3rM2T6r2atp39wDHMznx52cyxskbD2Uren8AwilgKQ", "name": "shared-chat-v1", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "generation": 4}], "manifest": null, "generation": 8}, "replicas": null, "sweep_id": null, "template": {"members": [{"manifest": {"kind": "LocalPredictor", "name": "blend-v1-p1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "blend_v1/1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "f17120763fcd1c679f88e5e8beec3fa9c3229819fedb4b3b118d518c5208d947"}, {"manifest": {"kind": "LocalPredictor", "name": "blend-v1-p2", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "blend_v1/2", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 0.5, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "f17120763fcd1c679f88e5e8beec3fa9c3229819fedb4b3b118d518c5208d947"}], "manifest": {"kind": "LocalPredictor", "name": "blend-v1-p1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "blend_v1/1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "f17120763fcd1c679f88e5e8beec3fa9c3229819fedb4b3b118d518c5208d947"}, "verdicts": {}, "artifacts": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "members": [{"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}]}, "parent_id": null, "preflight": {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "members": [{"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}], "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "timestamp": "2026-12-31T10:52:00.098396Z", "request_id": "66aa53ed-fd27-47c9-a4b1-7a0026a4888a", "task_count": 7, "deployed_at": "2026-12-31T10:52:00.779287Z", "teardown_at": null, "resource_name": "blend-v1", "stress_report": {"mean_s": 0.00402077399985501, "rounds": null, "members": [{"mean_s": 0.00402077399985501, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.00402077399985501, "50": 0.00402077399985501, "90": 0.00402077399985501, "99": 0.00402077399985501}, "tokens_per_s": null, "throughput_rps": 248.70833328012475, "max_prompt_tokens": null}, {"mean_s": 0.001505740000084188, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.001505740000084188, "50": 0.001505740000084188, "90": 0.001505740000084188, "99": 0.001505740000084188}, "tokens_per_s": null, "throughput_rps": 664.1252805557989, "max_prompt_tokens": null}], "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.00402077399985501, "50": 0.00402077399985501, "90": 0.00402077399985501, "99": 0.00402077399985501}, "tokens_per_s": null, "throughput_rps": 248.70833328012475, "max_prompt_tokens": null}, "submission_id": "blend_v1", "delete_service": null, "gates_revision": 0, "lost_generation": null, "scored_at_gates": false, "delete_artifacts": null, "runtime_restarts": 0, "cancelled_through": 0, "damaged_artifacts": null, "service_may_exist": true}', NULL, NULL, '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', '2026-12-31 10:52:00.833618+00'),
	('acme-held_v1', 11, 'acme-held-v1', 'operator', 'gating', 'pending', 7, '{"held": {"on": "approval", "since": "2026-12-31T10:52:04.912890Z", "reason": "review: It waits for an operator to approve or reject it. legal: It will answer later."}, "spec": {"tags": [], "blend": [], "revision": "main", "base_repo": null, "dedicated": false, "formatter": null, "subfolder": null, "model_name": null, "model_repo": "acme/held", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "operator", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "error": null, "gates": null, "state": "gating", "tasks": {}, "health": {"since": "2026-12-31T10:52:04.832593Z", "state": "ready", "reason": null, "restarts": 0}, "pinned": false, "crashes": [], "leaving": false, "members": [], "scoring": {"safety": {"error": null, "scores": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}, "model_eval": {"error": null, "scores": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}}, "service": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "replicas": null, "sweep_id": null, "template": {"manifest": {"kind": "LocalPredictor", "name": "acme-held-v1", "predictor": {"model": {"repo": "acme/held", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/held", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "acme-held_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "4d48a7d7d42b14346591545fe9356c717248ca6a6f7883c5caffcc73cfb8d143"}, "verdicts": {"open": {"rule": "252e67e5f03c", "time": "2026-12-31T10:52:04.279087Z", "type": "licence", "actor": "gate:open", "reason": "Allowed: mit.", "verdict": "passed"}, "safe": {"rule": "4190cea8ebb5", "time": "2026-12-31T10:52:04.981992Z", "type": "score", "actor": "gate:safe", "reason": "It scored 0.9 on safety, and needs 0.5. The score is unvalidated.", "verdict": "passed"}, "legal": {"rule": "05df513b50fa", "time": "2026-12-31T10:52:04.981992Z", "type": "webhook", "actor": "gate:legal", "reason": "It will answer later.", "verdict": "held"}, "review": {"rule": "9458e19dc058", "time": "2026-12-31T10:52:04.912890Z", "type": "approval", "actor": "gate:review", "reason": "It waits for an operator to approve or reject it.", "verdict": "held"}}, "artifacts": {"model": {"repo": "acme/held", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/held", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "parent_id": null, "preflight": {"model": {"base": null, "repo": "acme/held", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "timestamp": "2026-12-31T10:52:04.214636Z", "request_id": "cf296e3e-fc53-408a-acc7-2e859043a162", "task_count": 8, "deployed_at": null, "teardown_at": null, "resource_name": "acme-held-v1", "stress_report": {"mean_s": 0.0016301069999826723, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0016301069999826723, "50": 0.0016301069999826723, "90": 0.0016301069999826723, "99": 0.0016301069999826723}, "tokens_per_s": null, "throughput_rps": 613.4566626673156, "max_prompt_tokens": null}, "submission_id": "acme-held_v1", "delete_service": null, "gates_revision": 1, "lost_generation": null, "scored_at_gates": true, "delete_artifacts": null, "runtime_restarts": 0, "cancelled_through": 0, "damaged_artifacts": null, "service_may_exist": true}', NULL, NULL, '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', '2026-12-31 10:52:04.988552+00'),
	('acme-tearing-down_v1', 12, 'acme-tearing-down-v1', 'operator', 'deleting_artifacts', 'tearing_down', 5, '{"held": null, "spec": {"tags": [], "blend": [], "revision": "main", "base_repo": null, "dedicated": false, "formatter": null, "subfolder": null, "model_name": null, "model_repo": "acme/tearing-down", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "operator", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "error": null, "gates": null, "state": "deleting_artifacts", "tasks": {"delete_artifacts": 4}, "health": null, "pinned": false, "crashes": [], "leaving": true, "members": [], "scoring": {}, "service": null, "replicas": null, "sweep_id": null, "template": null, "verdicts": {"open": {"rule": "252e67e5f03c", "time": "2026-12-31T10:52:05.120635Z", "type": "licence", "actor": "gate:open", "reason": "Allowed: mit.", "verdict": "passed"}}, "artifacts": null, "parent_id": null, "preflight": {"model": {"base": null, "repo": "acme/tearing-down", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "timestamp": "2026-12-31T10:52:05.047087Z", "request_id": "4ce4f91f-c9dd-4bfa-8d21-ba67a4228d02", "task_count": 4, "deployed_at": null, "teardown_at": null, "resource_name": "acme-tearing-down-v1", "stress_report": null, "submission_id": "acme-tearing-down_v1", "delete_service": {"deleted": 0}, "gates_revision": 0, "lost_generation": null, "scored_at_gates": false, "delete_artifacts": null, "runtime_restarts": 0, "cancelled_through": 2, "damaged_artifacts": null, "service_may_exist": false}', NULL, NULL, '00-5befc95a31cb5597bfd677a1bcf5d1a3-1fe4d43fa44d2677-00', '2026-12-31 10:52:05.835673+00'),
	('acme-pending_v1', 13, 'acme-pending-v1', 'operator', 'quantizing', 'pending', 2, '{"held": null, "spec": {"tags": [], "blend": [], "revision": "main", "base_repo": null, "dedicated": false, "formatter": null, "subfolder": null, "model_name": null, "model_repo": "acme/pending", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "operator", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "error": null, "gates": null, "state": "quantizing", "tasks": {"quantize": 2}, "health": null, "pinned": false, "crashes": [], "leaving": false, "members": [], "scoring": {}, "service": null, "replicas": null, "sweep_id": null, "template": null, "verdicts": {"open": {"rule": "252e67e5f03c", "time": "2026-12-31T10:52:05.902908Z", "type": "licence", "actor": "gate:open", "reason": "Allowed: mit.", "verdict": "passed"}}, "artifacts": null, "parent_id": null, "preflight": {"model": {"base": null, "repo": "acme/pending", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "timestamp": "2026-12-31T10:52:05.865888Z", "request_id": "8d56c938-6221-428e-8a66-c06c0af4c369", "task_count": 2, "deployed_at": null, "teardown_at": null, "resource_name": "acme-pending-v1", "stress_report": null, "submission_id": "acme-pending_v1", "delete_service": null, "gates_revision": 0, "lost_generation": null, "scored_at_gates": false, "delete_artifacts": null, "runtime_restarts": 0, "cancelled_through": 0, "damaged_artifacts": null, "service_may_exist": false}', '\x67414141414142724e6a505636435772556f36614a7037705a686a373546306f457a64534a7138445159614c38517863324f65527a576a6a3356647a7235353031724c5a71566c785a3439363058665f7461326f4338674a32784565786270775544372d3351534859483453694c4f4d417631433556733d', NULL, '00-6f0526440dbac53e8f429dcbc99b1aec-63113b5ce6c38ddc-00', '2026-12-31 10:52:05.904343+00');

INSERT INTO public.tallies (window_name, start, measure, stage, name, fault, seconds, count) VALUES
	('day', '2026-12-31 10:00:00+00', 'waiting', 'stress_check', '', '', 0.02920879121879954, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'preflight', '', '', 0.06914783131013129, 1),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'deploy', '', '', 0.022554546051709676, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'deploy', '', '', 0.022554546051709676, 1),
	('day', '2026-12-31 10:00:00+00', 'working', 'quantize', '', '', 0.2119937401503114, 1),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'deploy', '', '', 0.017416247861406713, 2),
	('week', '2026-12-31 06:00:00+00', 'working', 'quantize', '', '', 0.2119937401503114, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'deploy', '', '', 0.23107317676383946, 1),
	('hour', '2026-12-31 10:50:00+00', 'working', 'template', '', '', 0.022554546051709676, 1),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'quantize', '', '', 0.082154538379567, 1),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'preflight', '', '', 0.048986066990580356, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'preflight', '', '', 0.11596783555463601, 1),
	('hour', '2026-12-31 10:50:00+00', 'working', 'deploy', '', '', 0.23107317676383946, 1),
	('hour', '2026-12-31 10:50:00+00', 'working', 'template', '', '', 0.0134485388832271, 1),
	('day', '2026-12-31 10:00:00+00', 'working', 'template', '', '', 0.0134485388832271, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'preflight', '', '', 0.03782623168329075, 1),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'safety', '', '', 0.034702964847055734, 2),
	('week', '2026-12-31 06:00:00+00', 'working', 'stress_check', '', '', 0.010384739556586838, 1),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'quantize', '', '', 0.08954844683372803, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'safety', '', '', 0.0634383773487443, 1),
	('day', '2026-12-31 10:00:00+00', 'working', 'preflight', '', '', 0.03782623168329075, 1),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'model_eval', '', '', 0.0634383773487443, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'quantize', '', '', 0.08954844683372803, 1),
	('day', '2026-12-31 10:00:00+00', 'working', 'template', '', '', 0.022554546051709676, 1),
	('hour', '2026-12-31 10:50:00+00', 'working', 'quantize', '', '', 0.16369806402042839, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'model_eval', '', '', 0.005211750606634868, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'model_eval', '', '', 0.0634383773487443, 1),
	('day', '2026-12-31 10:00:00+00', 'working', 'safety', '', '', 0.008018924330333016, 1),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'preflight', '', '', 0.11596783555463601, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'template', '', '', 0.0134485388832271, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'deploy', '', '', 0.017416247861406713, 2),
	('day', '2026-12-31 10:00:00+00', 'working', 'deploy', '', '', 0.23107317676383946, 1),
	('day', '2026-12-31 10:00:00+00', 'working', 'quantize', '', '', 0.9174311926605504, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'template', '', '', 0.048986066990580356, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'model_eval', '', '', 0.034702964847055734, 2),
	('day', '2026-12-31 10:00:00+00', 'working', 'stress_check', '', '', 0.010384739556586838, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'quantize', '', '', 0.9174311926605504, 1),
	('day', '2026-12-31 10:00:00+00', 'working', 'quantize', '', '', 0.16369806402042839, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'model_eval', '', '', 0.0634383773487443, 1),
	('day', '2026-12-31 10:00:00+00', 'working', 'model_eval', '', '', 0.017416247861406713, 1),
	('day', '2026-12-31 10:00:00+00', 'working', 'model_eval', '', '', 0.005211750606634868, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'safety', '', '', 0.008018924330333016, 1),
	('hour', '2026-12-31 10:50:00+00', 'working', 'model_eval', '', '', 0.017416247861406713, 1),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'stress_check', '', '', 0.018983710168933316, 1),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'template', '', '', 0.048986066990580356, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'model_eval', '', '', 0.017416247861406713, 1),
	('hour', '2026-12-31 10:50:00+00', 'working', 'quantize', '', '', 0.9174311926605504, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'stress_check', '', '', 0.03782623168329075, 1),
	('day', '2026-12-31 10:00:00+00', 'working', 'safety', '', '', 0, 2),
	('week', '2026-12-31 06:00:00+00', 'working', 'stress_check', '', '', 0.0031075966025793035, 2),
	('hour', '2026-12-31 10:50:00+00', 'working', 'safety', '', '', 0, 2),
	('week', '2026-12-31 06:00:00+00', 'throughput', '', 'submitted', '', 0, 13),
	('week', '2026-12-31 06:00:00+00', 'working', 'stress_check', '', '', 0.005211750606634868, 2),
	('day', '2026-12-31 10:00:00+00', 'working', 'preflight', '', '', 0, 5),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'template', '', '', 0.02458445519636355, 2),
	('week', '2026-12-31 06:00:00+00', 'working', 'safety', '', '', 0, 2),
	('day', '2026-12-31 10:00:00+00', 'working', 'stress_check', '', '', 0.0031075966025793035, 2),
	('hour', '2026-12-31 10:50:00+00', 'throughput', '', 'submitted', '', 0, 9),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'template', '', '', 0.02458445519636355, 2),
	('hour', '2026-12-31 10:50:00+00', 'working', 'preflight', '', '', 0.0020197245679703948, 2),
	('hour', '2026-12-31 10:50:00+00', 'working', 'deploy', '', '', 0.194489669862671, 2),
	('hour', '2026-12-31 10:50:00+00', 'working', 'stress_check', '', '', 0.0031075966025793035, 2),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'template', '', '', 0.02458445519636355, 2),
	('hour', '2026-12-31 10:50:00+00', 'working', 'stress_check', '', '', 0.005211750606634868, 2),
	('week', '2026-12-31 06:00:00+00', 'working', 'deploy', '', '', 0.2119937401503114, 3),
	('week', '2026-12-31 06:00:00+00', 'working', 'safety', '', '', 0.0010136316548909907, 5),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'stress_check', '', '', 0.018983710168933316, 2),
	('hour', '2026-12-31 10:50:00+00', 'working', 'model_eval', '', '', 0.005211750606634868, 1),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'preflight', '', '', 0.06914783131013129, 1),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'stress_check', '', '', 0.02920879121879954, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'quantize', '', '', 0.16369806402042839, 1),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'model_eval', '', '', 0.034702964847055734, 2),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'model_eval', '', '', 0.034702964847055734, 2),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'deploy', '', '', 0.017416247861406713, 2),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'preflight', '', '', 0.048986066990580356, 1),
	('hour', '2026-12-31 10:50:00+00', 'working', 'deploy', '', '', 0.2119937401503114, 2),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'safety', '', '', 0.034702964847055734, 2),
	('hour', '2026-12-31 10:50:00+00', 'working', 'quantize', '', '', 0.2119937401503114, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'quantize', '', '', 0.082154538379567, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'template', '', '', 0.022554546051709676, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'safety', '', '', 0.0634383773487443, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'preflight', '', '', 0.048986066990580356, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'stress_check', '', '', 0.03782623168329075, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'template', '', '', 0.048986066990580356, 1),
	('hour', '2026-12-31 10:50:00+00', 'working', 'stress_check', '', '', 0.010384739556586838, 1),
	('hour', '2026-12-31 10:50:00+00', 'working', 'preflight', '', '', 0.03782623168329075, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'stress_check', '', '', 0.02920879121879954, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'preflight', '', '', 0.11596783555463601, 1),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'stress_check', '', '', 0.03782623168329075, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'deploy', '', '', 0.022554546051709676, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'preflight', '', '', 0.06914783131013129, 1),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'safety', '', '', 0.0634383773487443, 1),
	('hour', '2026-12-31 10:50:00+00', 'working', 'safety', '', '', 0.008018924330333016, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'safety', '', '', 0.034702964847055734, 2),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'quantize', '', '', 0.082154538379567, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'quantize', '', '', 0.08954844683372803, 1),
	('hour', 'infinity', 'waiting', 'model_eval', '', '', 0.0634383773487443, 1),
	('day', 'infinity', 'working', 'stress_check', '', '', 0.010384739556586838, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.082154538379567, 1),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.06914783131013129, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'deploy', '', '', 0.02679705616403627, 2),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'quantize', '', '', 0.041230592534786926, 2),
	('week', '2026-12-31 06:00:00+00', 'working', 'preflight', '', '', 0, 5),
	('day', '2026-12-31 10:00:00+00', 'working', 'preflight', '', '', 0.0020197245679703948, 2),
	('hour', '2026-12-31 10:50:00+00', 'working', 'preflight', '', '', 0, 2),
	('week', '2026-12-31 06:00:00+00', 'working', 'model_eval', '', '', 0.0134485388832271, 2),
	('week', '2026-12-31 06:00:00+00', 'working', 'preflight', '', '', 0.0020197245679703948, 2),
	('day', '2026-12-31 10:00:00+00', 'throughput', '', 'submitted', '', 0, 13),
	('week', '2026-12-31 06:00:00+00', 'working', 'template', '', '', 0.0010136316548909907, 4),
	('week', '2026-12-31 06:00:00+00', 'working', 'deploy', '', '', 0.194489669862671, 2),
	('hour', '2026-12-31 10:50:00+00', 'working', 'safety', '', '', 0.0010136316548909907, 4),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'template', '', '', 0.034702964847055734, 2),
	('hour', '2026-12-31 10:50:00+00', 'working', 'template', '', '', 0.0010136316548909907, 4),
	('hour', '2026-12-31 10:50:00+00', 'throughput', '', 'deployed', '', 0, 7),
	('day', 'infinity', 'throughput', '', 'submitted', '', 0, 13),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'quantize', '', '', 0.041230592534786926, 2),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'quantize', '', '', 0.041230592534786926, 2),
	('day', '2026-12-31 10:00:00+00', 'working', 'stress_check', '', '', 0.005211750606634868, 2),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'template', '', '', 0.034702964847055734, 2),
	('day', '2026-12-31 10:00:00+00', 'working', 'deploy', '', '', 0.194489669862671, 2),
	('day', '2026-12-31 10:00:00+00', 'working', 'model_eval', '', '', 0.0134485388832271, 2),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'template', '', '', 0.034702964847055734, 2),
	('hour', '2026-12-31 10:50:00+00', 'working', 'model_eval', '', '', 0.0134485388832271, 2),
	('day', '2026-12-31 10:00:00+00', 'working', 'template', '', '', 0.0010136316548909907, 4),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'deploy', '', '', 0.02679705616403627, 2),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'deploy', '', '', 0.02679705616403627, 2),
	('week', 'infinity', 'working', 'safety', '', '', 0, 2),
	('day', '2026-12-31 10:00:00+00', 'working', 'safety', '', '', 0.0010136316548909907, 5),
	('week', '2026-12-31 06:00:00+00', 'throughput', '', 'deployed', '', 0, 8),
	('day', '2026-12-31 10:00:00+00', 'throughput', '', 'deployed', '', 0, 8),
	('day', '2026-12-31 10:00:00+00', 'working', 'deploy', '', '', 0.2119937401503114, 3),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'stress_check', '', '', 0.018983710168933316, 2),
	('week', 'infinity', 'waiting', 'deploy', '', '', 0.022554546051709676, 1),
	('week', 'infinity', 'waiting', 'model_eval', '', '', 0.0634383773487443, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.08954844683372803, 1),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.048986066990580356, 1),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.11596783555463601, 1),
	('week', 'infinity', 'waiting', 'stress_check', '', '', 0.03782623168329075, 1),
	('week', 'infinity', 'waiting', 'model_eval', '', '', 0.034702964847055734, 2),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.11596783555463601, 1),
	('hour', 'infinity', 'working', 'model_eval', '', '', 0.017416247861406713, 1),
	('week', 'infinity', 'working', 'model_eval', '', '', 0.017416247861406713, 1),
	('week', 'infinity', 'working', 'model_eval', '', '', 0.005211750606634868, 1),
	('day', 'infinity', 'waiting', 'stress_check', '', '', 0.02920879121879954, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.082154538379567, 1),
	('day', 'infinity', 'working', 'template', '', '', 0.022554546051709676, 1),
	('day', 'infinity', 'working', 'model_eval', '', '', 0.005211750606634868, 1),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.06914783131013129, 1),
	('hour', 'infinity', 'waiting', 'deploy', '', '', 0.022554546051709676, 1),
	('day', 'infinity', 'working', 'quantize', '', '', 0.16369806402042839, 1),
	('week', 'infinity', 'working', 'template', '', '', 0.0134485388832271, 1),
	('hour', 'infinity', 'working', 'safety', '', '', 0.008018924330333016, 1),
	('day', 'infinity', 'waiting', 'safety', '', '', 0.0634383773487443, 1),
	('day', 'infinity', 'waiting', 'template', '', '', 0.048986066990580356, 1),
	('day', 'infinity', 'working', 'quantize', '', '', 0.2119937401503114, 1),
	('hour', 'infinity', 'working', 'quantize', '', '', 0.9174311926605504, 1),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.048986066990580356, 1),
	('hour', 'infinity', 'waiting', 'safety', '', '', 0.0634383773487443, 1),
	('hour', 'infinity', 'waiting', 'template', '', '', 0.048986066990580356, 1),
	('day', 'infinity', 'waiting', 'deploy', '', '', 0.022554546051709676, 1),
	('hour', 'infinity', 'waiting', 'deploy', '', '', 0.017416247861406713, 2),
	('day', 'infinity', 'working', 'model_eval', '', '', 0.017416247861406713, 1),
	('day', 'infinity', 'working', 'safety', '', '', 0.008018924330333016, 1),
	('hour', 'infinity', 'working', 'template', '', '', 0.0134485388832271, 1),
	('day', 'infinity', 'waiting', 'stress_check', '', '', 0.03782623168329075, 1),
	('day', 'infinity', 'waiting', 'model_eval', '', '', 0.034702964847055734, 2),
	('day', 'infinity', 'working', 'preflight', '', '', 0.03782623168329075, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.08954844683372803, 1),
	('week', 'infinity', 'working', 'safety', '', '', 0.008018924330333016, 1),
	('day', 'infinity', 'working', 'template', '', '', 0.0134485388832271, 1),
	('hour', 'infinity', 'waiting', 'stress_check', '', '', 0.02920879121879954, 1),
	('week', 'infinity', 'working', 'preflight', '', '', 0.03782623168329075, 1),
	('day', 'infinity', 'working', 'deploy', '', '', 0.23107317676383946, 1),
	('day', 'infinity', 'waiting', 'template', '', '', 0.02458445519636355, 2),
	('day', 'infinity', 'working', 'stress_check', '', '', 0.0031075966025793035, 2),
	('hour', 'infinity', 'working', 'deploy', '', '', 0.194489669862671, 2),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.041230592534786926, 2),
	('day', 'infinity', 'working', 'preflight', '', '', 0, 5),
	('week', 'infinity', 'working', 'model_eval', '', '', 0.0134485388832271, 2),
	('week', 'infinity', 'working', 'preflight', '', '', 0, 5),
	('day', 'infinity', 'working', 'stress_check', '', '', 0.005211750606634868, 2),
	('week', 'infinity', 'waiting', 'deploy', '', '', 0.02679705616403627, 2),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.041230592534786926, 2),
	('hour', 'infinity', 'waiting', 'template', '', '', 0.02458445519636355, 2),
	('day', 'infinity', 'working', 'model_eval', '', '', 0.0134485388832271, 2),
	('day', 'infinity', 'waiting', 'deploy', '', '', 0.02679705616403627, 2),
	('hour', 'infinity', 'working', 'stress_check', '', '', 0.005211750606634868, 2),
	('day', 'infinity', 'working', 'safety', '', '', 0, 2),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.041230592534786926, 2),
	('week', 'infinity', 'working', 'stress_check', '', '', 0.0031075966025793035, 2),
	('week', 'infinity', 'working', 'stress_check', '', '', 0.005211750606634868, 2),
	('hour', 'infinity', 'waiting', 'stress_check', '', '', 0.018983710168933316, 2),
	('day', 'infinity', 'waiting', 'stress_check', '', '', 0.018983710168933316, 2),
	('hour', 'infinity', 'working', 'safety', '', '', 0.0010136316548909907, 5),
	('hour', 'infinity', 'working', 'deploy', '', '', 0.2119937401503114, 3),
	('day', 'infinity', 'working', 'safety', '', '', 0.0010136316548909907, 5),
	('week', 'infinity', 'working', 'safety', '', '', 0.0010136316548909907, 5),
	('day', 'infinity', 'throughput', '', 'deployed', '', 0, 8),
	('week', 'infinity', 'working', 'deploy', '', '', 0.2119937401503114, 3),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.08954844683372803, 1),
	('hour', 'infinity', 'waiting', 'stress_check', '', '', 0.03782623168329075, 1),
	('hour', 'infinity', 'waiting', 'model_eval', '', '', 0.034702964847055734, 2),
	('day', 'infinity', 'waiting', 'deploy', '', '', 0.017416247861406713, 2),
	('hour', 'infinity', 'working', 'quantize', '', '', 0.2119937401503114, 1),
	('week', 'infinity', 'waiting', 'safety', '', '', 0.034702964847055734, 2),
	('day', 'infinity', 'waiting', 'safety', '', '', 0.034702964847055734, 2),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.048986066990580356, 1),
	('week', 'infinity', 'waiting', 'stress_check', '', '', 0.02920879121879954, 1),
	('week', 'infinity', 'working', 'quantize', '', '', 0.16369806402042839, 1),
	('week', 'infinity', 'working', 'quantize', '', '', 0.2119937401503114, 1),
	('hour', 'infinity', 'waiting', 'safety', '', '', 0.034702964847055734, 2),
	('week', 'infinity', 'working', 'template', '', '', 0.022554546051709676, 1),
	('week', 'infinity', 'working', 'stress_check', '', '', 0.010384739556586838, 1),
	('hour', 'infinity', 'working', 'preflight', '', '', 0.03782623168329075, 1),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.11596783555463601, 1),
	('hour', 'infinity', 'working', 'stress_check', '', '', 0.010384739556586838, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.082154538379567, 1),
	('week', 'infinity', 'working', 'deploy', '', '', 0.23107317676383946, 1),
	('hour', 'infinity', 'working', 'model_eval', '', '', 0.005211750606634868, 1),
	('week', 'infinity', 'waiting', 'deploy', '', '', 0.017416247861406713, 2),
	('hour', 'infinity', 'working', 'template', '', '', 0.022554546051709676, 1),
	('day', 'infinity', 'working', 'quantize', '', '', 0.9174311926605504, 1),
	('week', 'infinity', 'working', 'quantize', '', '', 0.9174311926605504, 1),
	('hour', 'infinity', 'working', 'deploy', '', '', 0.23107317676383946, 1),
	('week', 'infinity', 'waiting', 'safety', '', '', 0.0634383773487443, 1),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.06914783131013129, 1),
	('week', 'infinity', 'waiting', 'template', '', '', 0.048986066990580356, 1),
	('day', 'infinity', 'waiting', 'model_eval', '', '', 0.0634383773487443, 1),
	('hour', 'infinity', 'working', 'quantize', '', '', 0.16369806402042839, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'template', '', '', 0.018983710168933316, 1),
	('hour', '2026-12-31 10:50:00+00', 'working', 'quantize', '', '', 0.15018171011048476, 1),
	('day', '2026-12-31 10:00:00+00', 'working', 'delete_service', '', '', 0.048986066990580356, 1),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'quantize', '', '', 0.02458445519636355, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'quantize', '', '', 0.07537113612804311, 1),
	('hour', '2026-12-31 10:50:00+00', 'working', 'stress_check', '', '', 0.004024427720641674, 1),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'stress_check', '', '', 0.048986066990580356, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'delete_service', '', '', 0.048986066990580356, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'template', '', '', 0.06914783131013129, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'model_eval', '', '', 0.031837582428491495, 3),
	('hour', '2026-12-31 10:50:00+00', 'working', 'delete_service', '', '', 0.006749368176359747, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'delete_service', '', '', 0.0634383773487443, 1),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'model_eval', '', '', 0.020692244084137317, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'quantize', '', '', 0.02920879121879954, 1),
	('hour', '2026-12-31 10:50:00+00', 'working', 'quantize', '', '', 0.23107317676383946, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'quantize', '', '', 0.13778138542246307, 1),
	('day', 'infinity', 'working', 'preflight', '', '', 0.0020197245679703948, 2),
	('hour', 'infinity', 'throughput', '', 'submitted', '', 0, 13),
	('hour', 'infinity', 'working', 'template', '', '', 0.0010136316548909907, 4),
	('day', 'infinity', 'working', 'template', '', '', 0.0010136316548909907, 4),
	('hour', 'infinity', 'working', 'model_eval', '', '', 0.0134485388832271, 2),
	('week', 'infinity', 'waiting', 'template', '', '', 0.034702964847055734, 2),
	('hour', 'infinity', 'waiting', 'template', '', '', 0.034702964847055734, 2),
	('week', 'infinity', 'throughput', '', 'submitted', '', 0, 13),
	('day', 'infinity', 'waiting', 'template', '', '', 0.034702964847055734, 2),
	('hour', 'infinity', 'working', 'preflight', '', '', 0, 5),
	('week', 'infinity', 'working', 'template', '', '', 0.0010136316548909907, 4),
	('hour', 'infinity', 'working', 'safety', '', '', 0, 2),
	('hour', 'infinity', 'waiting', 'deploy', '', '', 0.02679705616403627, 2),
	('hour', 'infinity', 'working', 'stress_check', '', '', 0.0031075966025793035, 2),
	('week', 'infinity', 'working', 'preflight', '', '', 0.0020197245679703948, 2),
	('hour', 'infinity', 'working', 'preflight', '', '', 0.0020197245679703948, 2),
	('day', 'infinity', 'working', 'deploy', '', '', 0.194489669862671, 2),
	('hour', 'infinity', 'throughput', '', 'deployed', '', 0, 8),
	('week', 'infinity', 'waiting', 'stress_check', '', '', 0.018983710168933316, 2),
	('week', 'infinity', 'throughput', '', 'deployed', '', 0, 8),
	('day', 'infinity', 'working', 'deploy', '', '', 0.2119937401503114, 3),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'deploy', '', '', 0.04494134586291775, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'quantize', '', '', 0.02458445519636355, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'model_eval', '', '', 0.020692244084137317, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'deploy', '', '', 0.04494134586291775, 1),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'delete_artifacts', '', '', 0.015978209047162118, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'delete_artifacts', '', '', 0.02920879121879954, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'template', '', '', 0.06914783131013129, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'template', '', '', 0.0020197245679703948, 1),
	('hour', '2026-12-31 10:50:00+00', 'working', 'model_eval', '', '', 0.006192080895742887, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'quantize', '', '', 0.08954844683372803, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'stress_check', '', '', 0.0634383773487443, 1),
	('day', '2026-12-31 10:00:00+00', 'working', 'preflight', '', '', 0.0010136316548909907, 2),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'stress_check', '', '', 0.0634383773487443, 1),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'quantize', '', '', 0.031837582428491495, 1),
	('hour', '2026-12-31 10:50:00+00', 'failed', 'stress_check', 'stress_too_slow', 'submission', 0, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'delete_service', '', '', 0.048986066990580356, 3),
	('day', '2026-12-31 10:00:00+00', 'working', 'delete_service', '', '', 0.006749368176359747, 1),
	('day', '2026-12-31 10:00:00+00', 'failed', 'stress_check', 'stress_too_slow', 'submission', 0, 1),
	('hour', '2026-12-31 10:50:00+00', 'working', 'model_eval', '', '', 0.008740627520062988, 1),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'quantize', '', '', 0.017416247861406713, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'delete_service', '', '', 0.041230592534786926, 1),
	('hour', '2026-12-31 10:50:00+00', 'working', 'model_eval', '', '', 0.0020197245679703948, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'preflight', '', '', 0.02458445519636355, 1),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'safety', '', '', 0.020692244084137317, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'safety', '', '', 0.031837582428491495, 3),
	('day', '2026-12-31 10:00:00+00', 'working', 'template', '', '', 0.0020197245679703948, 1),
	('hour', '2026-12-31 10:50:00+00', 'working', 'delete_service', '', '', 0.048986066990580356, 1),
	('hour', '2026-12-31 10:50:00+00', 'working', 'preflight', '', '', 0.0010136316548909907, 2),
	('week', '2026-12-31 06:00:00+00', 'working', 'delete_artifacts', '', '', 0.38753285036301727, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'template', '', '', 0.017416247861406713, 1),
	('day', '2026-12-31 10:00:00+00', 'working', 'deploy', '', '', 0.008740627520062988, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'stress_check', '', '', 0.031837582428491495, 2),
	('hour', '2026-12-31 10:50:00+00', 'working', 'safety', '', '', 0.0020197245679703948, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'preflight', '', '', 0.0010136316548909907, 2),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'quantize', '', '', 0.017416247861406713, 1),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'template', '', '', 0.06914783131013129, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'stress_check', '', '', 0.048986066990580356, 1),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'stress_check', '', '', 0.0134485388832271, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'deploy', '', '', 0.04494134586291775, 1),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'delete_service', '', '', 0.018983710168933316, 1),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'template', '', '', 0.02679705616403627, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'delete_artifacts', '', '', 0.015978209047162118, 1),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'deploy', '', '', 0.018983710168933316, 1),
	('week', '2026-12-31 06:00:00+00', 'failed', 'stress_check', 'stress_too_slow', 'submission', 0, 1),
	('day', '2026-12-31 10:00:00+00', 'working', 'quantize', '', '', 0.15018171011048476, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'model_eval', '', '', 0.031837582428491495, 3),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'delete_artifacts', '', '', 0.02920879121879954, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'quantize', '', '', 0.02920879121879954, 1),
	('hour', '2026-12-31 10:50:00+00', 'throughput', '', 'failed', '', 0, 2),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'deploy', '', '', 0.034702964847055734, 2),
	('day', '2026-12-31 10:00:00+00', 'working', 'quantize', '', '', 0.23107317676383946, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'preflight', '', '', 0.07537113612804311, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'delete_service', '', '', 0.018983710168933316, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'preflight', '', '', 0.034702964847055734, 1),
	('hour', '2026-12-31 10:50:00+00', 'failed', 'preflight', 'bad_preflight', 'submission', 0, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'quantize', '', '', 0.031837582428491495, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'delete_artifacts', '', '', 0.13778138542246307, 1),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'deploy', '', '', 0.034702964847055734, 2),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'quantize', '', '', 0.02458445519636355, 1),
	('day', '2026-12-31 10:00:00+00', 'throughput', '', 'torndown', '', 0, 2),
	('day', '2026-12-31 10:00:00+00', 'working', 'delete_artifacts', '', '', 0.38753285036301727, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'stress_check', '', '', 0.031837582428491495, 2),
	('week', '2026-12-31 06:00:00+00', 'working', 'safety', '', '', 0.0020197245679703948, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'stress_check', '', '', 0.0020197245679703948, 2),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'model_eval', '', '', 0.02458445519636355, 3),
	('week', '2026-12-31 06:00:00+00', 'throughput', '', 'failed', '', 0, 2),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'safety', '', '', 0.020692244084137317, 1),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'preflight', '', '', 0.03782623168329075, 2),
	('day', '2026-12-31 10:00:00+00', 'throughput', '', 'failed', '', 0, 2),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'safety', '', '', 0.020692244084137317, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'deploy', '', '', 0.034702964847055734, 2),
	('hour', '2026-12-31 10:50:00+00', 'working', 'deploy', '', '', 0.008740627520062988, 1),
	('hour', '2026-12-31 10:50:00+00', 'working', 'delete_service', '', '', 0.041230592534786926, 1),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'stress_check', '', '', 0.0634383773487443, 1),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'delete_service', '', '', 0.048986066990580356, 3),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'preflight', '', '', 0.017416247861406713, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'delete_service', '', '', 0.018983710168933316, 1),
	('hour', '2026-12-31 10:50:00+00', 'throughput', '', 'torndown', '', 0, 2),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'delete_artifacts', '', '', 0.015978209047162118, 1),
	('day', '2026-12-31 10:00:00+00', 'working', 'model_eval', '', '', 0.0020197245679703948, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'quantize', '', '', 0.15018171011048476, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'deploy', '', '', 0.15018171011048476, 2),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'model_eval', '', '', 0.020692244084137317, 1),
	('hour', '2026-12-31 10:50:00+00', 'working', 'model_eval', '', '', 0.010384739556586838, 1),
	('day', '2026-12-31 10:00:00+00', 'working', 'preflight', '', '', 0.005211750606634868, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'template', '', '', 0.018983710168933316, 1),
	('day', '2026-12-31 10:00:00+00', 'working', 'stress_check', '', '', 0.004024427720641674, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'preflight', '', '', 0.017416247861406713, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'quantize', '', '', 0.23107317676383946, 1),
	('hour', '2026-12-31 10:50:00+00', 'working', 'quantize', '', '', 0.07537113612804311, 1),
	('hour', '2026-12-31 10:50:00+00', 'working', 'delete_artifacts', '', '', 0.38753285036301727, 1),
	('day', '2026-12-31 10:00:00+00', 'working', 'safety', '', '', 0.0020197245679703948, 1),
	('hour', '2026-12-31 10:50:00+00', 'working', 'quantize', '', '', 0.08954844683372803, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'preflight', '', '', 0.02458445519636355, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'stress_check', '', '', 0.004024427720641674, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'delete_artifacts', '', '', 0.02920879121879954, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'preflight', '', '', 0.07537113612804311, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'model_eval', '', '', 0.0020197245679703948, 1),
	('day', '2026-12-31 10:00:00+00', 'working', 'deploy', '', '', 0.04494134586291775, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'stress_check', '', '', 0.048986066990580356, 1),
	('hour', '2026-12-31 10:50:00+00', 'working', 'deploy', '', '', 0.04494134586291775, 1),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'model_eval', '', '', 0.02458445519636355, 1),
	('hour', '2026-12-31 10:50:00+00', 'working', 'stress_check', '', '', 0.0020197245679703948, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'quantize', '', '', 0.017416247861406713, 1),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'preflight', '', '', 0.07537113612804311, 1),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'model_eval', '', '', 0.031837582428491495, 3),
	('hour', '2026-12-31 10:50:00+00', 'working', 'template', '', '', 0.0020197245679703948, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'delete_service', '', '', 0.006749368176359747, 1),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'preflight', '', '', 0.017416247861406713, 1),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'quantize', '', '', 0.02920879121879954, 1),
	('hour', '2026-12-31 10:50:00+00', 'working', 'quantize', '', '', 0.13778138542246307, 1),
	('day', '2026-12-31 10:00:00+00', 'working', 'delete_artifacts', '', '', 0.13778138542246307, 1),
	('hour', '2026-12-31 10:50:00+00', 'working', 'deploy', '', '', 0.15018171011048476, 2),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'safety', '', '', 0.02458445519636355, 1),
	('day', '2026-12-31 10:00:00+00', 'working', 'quantize', '', '', 0.13778138542246307, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'quantize', '', '', 0.031837582428491495, 1),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'safety', '', '', 0.031837582428491495, 3),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'stress_check', '', '', 0.0134485388832271, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'stress_check', '', '', 0.0134485388832271, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'safety', '', '', 0.031837582428491495, 3),
	('week', '2026-12-31 06:00:00+00', 'throughput', '', 'torndown', '', 0, 2),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'preflight', '', '', 0.02458445519636355, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'deploy', '', '', 0.018983710168933316, 2),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'model_eval', '', '', 0.02458445519636355, 3),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'safety', '', '', 0.02458445519636355, 3),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'template', '', '', 0.02679705616403627, 2),
	('week', '2026-12-31 06:00:00+00', 'working', 'model_eval', '', '', 0.006192080895742887, 2),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'preflight', '', '', 0.03782623168329075, 3),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'preflight', '', '', 0.03782623168329075, 3),
	('day', '2026-12-31 10:00:00+00', 'working', 'stress_check', '', '', 0.0020197245679703948, 2),
	('day', '2026-12-31 10:00:00+00', 'working', 'model_eval', '', '', 0.006192080895742887, 2),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'template', '', '', 0.02679705616403627, 2),
	('week', '2026-12-31 06:00:00+00', 'working', 'deploy', '', '', 0.04494134586291775, 1),
	('day', '2026-12-31 10:00:00+00', 'working', 'quantize', '', '', 0.07537113612804311, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'delete_service', '', '', 0.048986066990580356, 3),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'stress_check', '', '', 0.031837582428491495, 2),
	('week', '2026-12-31 06:00:00+00', 'working', 'deploy', '', '', 0.008740627520062988, 1),
	('day', '2026-12-31 10:00:00+00', 'working', 'quantize', '', '', 0.08954844683372803, 1),
	('hour', '2026-12-31 10:50:00+00', 'working', 'delete_artifacts', '', '', 0.13778138542246307, 1),
	('day', '2026-12-31 10:00:00+00', 'working', 'delete_service', '', '', 0.0634383773487443, 1),
	('day', '2026-12-31 10:00:00+00', 'working', 'model_eval', '', '', 0.010384739556586838, 1),
	('hour', '2026-12-31 10:50:00+00', 'working', 'template', '', '', 0.017416247861406713, 1),
	('day', '2026-12-31 10:00:00+00', 'working', 'delete_service', '', '', 0.041230592534786926, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'model_eval', '', '', 0.008740627520062988, 1),
	('day', '2026-12-31 10:00:00+00', 'working', 'deploy', '', '', 0.15018171011048476, 2),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'preflight', '', '', 0.034702964847055734, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'model_eval', '', '', 0.010384739556586838, 1),
	('day', '2026-12-31 10:00:00+00', 'working', 'model_eval', '', '', 0.008740627520062988, 1),
	('day', '2026-12-31 10:00:00+00', 'working', 'template', '', '', 0.017416247861406713, 1),
	('hour', '2026-12-31 10:50:00+00', 'working', 'delete_service', '', '', 0.0634383773487443, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'preflight', '', '', 0.005211750606634868, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'preflight', '', '', 0.034702964847055734, 1),
	('hour', '2026-12-31 10:50:00+00', 'working', 'preflight', '', '', 0.005211750606634868, 1),
	('week', '2026-12-31 06:00:00+00', 'failed', 'preflight', 'bad_preflight', 'submission', 0, 1),
	('hour', '2026-12-31 10:50:00+00', 'waiting', 'template', '', '', 0.018983710168933316, 1),
	('day', '2026-12-31 10:00:00+00', 'failed', 'preflight', 'bad_preflight', 'submission', 0, 1),
	('day', 'infinity', 'working', 'deploy', '', '', 0.008740627520062988, 1),
	('hour', 'infinity', 'working', 'stress_check', '', '', 0.004024427720641674, 1),
	('week', 'infinity', 'working', 'preflight', '', '', 0.005211750606634868, 1),
	('week', 'infinity', 'working', 'safety', '', '', 0.0020197245679703948, 1),
	('day', 'infinity', 'throughput', '', 'failed', '', 0, 2),
	('week', 'infinity', 'working', 'deploy', '', '', 0.194489669862671, 2),
	('week', 'infinity', 'waiting', 'template', '', '', 0.02458445519636355, 2),
	('week', 'infinity', 'working', 'deploy', '', '', 0.04494134586291775, 1),
	('day', 'infinity', 'waiting', 'stress_check', '', '', 0.031837582428491495, 2),
	('hour', 'infinity', 'waiting', 'delete_artifacts', '', '', 0.015978209047162118, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.02920879121879954, 1),
	('week', 'infinity', 'working', 'quantize', '', '', 0.07537113612804311, 1),
	('day', 'infinity', 'waiting', 'delete_service', '', '', 0.018983710168933316, 1),
	('day', 'infinity', 'working', 'quantize', '', '', 0.08954844683372803, 1),
	('day', 'infinity', 'waiting', 'deploy', '', '', 0.034702964847055734, 2),
	('hour', 'infinity', 'working', 'template', '', '', 0.0020197245679703948, 1),
	('day', 'infinity', 'working', 'delete_service', '', '', 0.0634383773487443, 1),
	('day', 'infinity', 'waiting', 'delete_artifacts', '', '', 0.02920879121879954, 1),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.017416247861406713, 1),
	('day', 'infinity', 'waiting', 'model_eval', '', '', 0.020692244084137317, 1),
	('hour', 'infinity', 'working', 'deploy', '', '', 0.15018171011048476, 2),
	('hour', 'infinity', 'working', 'deploy', '', '', 0.04494134586291775, 1),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.07537113612804311, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.031837582428491495, 1),
	('day', 'infinity', 'working', 'safety', '', '', 0.0020197245679703948, 1),
	('day', 'infinity', 'waiting', 'stress_check', '', '', 0.0634383773487443, 1),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.034702964847055734, 1),
	('hour', 'infinity', 'waiting', 'delete_service', '', '', 0.018983710168933316, 1),
	('hour', 'infinity', 'working', 'delete_service', '', '', 0.0634383773487443, 1),
	('day', 'infinity', 'waiting', 'model_eval', '', '', 0.031837582428491495, 3),
	('hour', 'infinity', 'waiting', 'stress_check', '', '', 0.048986066990580356, 1),
	('week', 'infinity', 'waiting', 'deploy', '', '', 0.034702964847055734, 2),
	('day', 'infinity', 'waiting', 'delete_artifacts', '', '', 0.015978209047162118, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'deploy', '', '', 0.018983710168933316, 2),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'safety', '', '', 0.02458445519636355, 3),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.03782623168329075, 3),
	('week', 'infinity', 'waiting', 'safety', '', '', 0.02458445519636355, 3),
	('hour', 'infinity', 'waiting', 'template', '', '', 0.02679705616403627, 2),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.03782623168329075, 3),
	('week', 'infinity', 'waiting', 'deploy', '', '', 0.018983710168933316, 2),
	('week', 'infinity', 'waiting', 'model_eval', '', '', 0.02458445519636355, 3),
	('hour', 'infinity', 'waiting', 'deploy', '', '', 0.018983710168933316, 2),
	('week', 'infinity', 'working', 'deploy', '', '', 0.15018171011048476, 2),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.031837582428491495, 1),
	('day', 'infinity', 'working', 'model_eval', '', '', 0.008740627520062988, 1),
	('hour', 'infinity', 'working', 'delete_service', '', '', 0.006749368176359747, 1),
	('hour', 'infinity', 'working', 'delete_artifacts', '', '', 0.13778138542246307, 1),
	('day', 'infinity', 'working', 'quantize', '', '', 0.07537113612804311, 1),
	('week', 'infinity', 'waiting', 'safety', '', '', 0.031837582428491495, 3),
	('day', 'infinity', 'working', 'model_eval', '', '', 0.0020197245679703948, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.017416247861406713, 1),
	('week', 'infinity', 'failed', 'preflight', 'bad_preflight', 'submission', 0, 1),
	('hour', 'infinity', 'waiting', 'model_eval', '', '', 0.020692244084137317, 1),
	('day', 'infinity', 'working', 'delete_artifacts', '', '', 0.13778138542246307, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.02458445519636355, 1),
	('hour', 'infinity', 'working', 'delete_service', '', '', 0.041230592534786926, 1),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.02458445519636355, 1),
	('hour', 'infinity', 'working', 'quantize', '', '', 0.15018171011048476, 1),
	('day', 'infinity', 'failed', 'stress_check', 'stress_too_slow', 'submission', 0, 1),
	('week', 'infinity', 'working', 'delete_service', '', '', 0.0634383773487443, 1),
	('week', 'infinity', 'waiting', 'delete_service', '', '', 0.018983710168933316, 1),
	('week', 'infinity', 'working', 'quantize', '', '', 0.08954844683372803, 1),
	('hour', 'infinity', 'working', 'safety', '', '', 0.0020197245679703948, 1),
	('week', 'infinity', 'waiting', 'delete_artifacts', '', '', 0.02920879121879954, 1),
	('hour', 'infinity', 'working', 'preflight', '', '', 0.0010136316548909907, 2),
	('week', 'infinity', 'waiting', 'stress_check', '', '', 0.048986066990580356, 1),
	('week', 'infinity', 'working', 'model_eval', '', '', 0.008740627520062988, 1),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.017416247861406713, 1),
	('week', 'infinity', 'waiting', 'delete_service', '', '', 0.048986066990580356, 3),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.031837582428491495, 1),
	('hour', 'infinity', 'waiting', 'stress_check', '', '', 0.0134485388832271, 1),
	('hour', 'infinity', 'waiting', 'deploy', '', '', 0.04494134586291775, 1),
	('hour', 'infinity', 'working', 'model_eval', '', '', 0.010384739556586838, 1),
	('week', 'infinity', 'waiting', 'stress_check', '', '', 0.0134485388832271, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.02920879121879954, 1),
	('hour', 'infinity', 'waiting', 'safety', '', '', 0.020692244084137317, 1),
	('day', 'infinity', 'throughput', '', 'torndown', '', 0, 2),
	('day', 'infinity', 'waiting', 'template', '', '', 0.018983710168933316, 1),
	('day', 'infinity', 'working', 'template', '', '', 0.017416247861406713, 1),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.02458445519636355, 1),
	('day', 'infinity', 'working', 'quantize', '', '', 0.13778138542246307, 1),
	('day', 'infinity', 'working', 'model_eval', '', '', 0.010384739556586838, 1),
	('day', 'infinity', 'working', 'delete_artifacts', '', '', 0.38753285036301727, 1),
	('hour', 'infinity', 'working', 'quantize', '', '', 0.08954844683372803, 1),
	('day', 'infinity', 'working', 'stress_check', '', '', 0.004024427720641674, 1),
	('week', 'infinity', 'working', 'delete_service', '', '', 0.006749368176359747, 1),
	('week', 'infinity', 'working', 'model_eval', '', '', 0.010384739556586838, 1),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.017416247861406713, 1),
	('hour', 'infinity', 'working', 'preflight', '', '', 0.005211750606634868, 1),
	('hour', 'infinity', 'waiting', 'template', '', '', 0.06914783131013129, 1),
	('hour', 'infinity', 'waiting', 'safety', '', '', 0.031837582428491495, 3),
	('hour', 'infinity', 'working', 'delete_artifacts', '', '', 0.38753285036301727, 1),
	('day', 'infinity', 'working', 'deploy', '', '', 0.04494134586291775, 1),
	('week', 'infinity', 'working', 'quantize', '', '', 0.13778138542246307, 1),
	('hour', 'infinity', 'waiting', 'stress_check', '', '', 0.031837582428491495, 2),
	('week', 'infinity', 'working', 'stress_check', '', '', 0.004024427720641674, 1),
	('day', 'infinity', 'working', 'preflight', '', '', 0.0010136316548909907, 2),
	('week', 'infinity', 'waiting', 'delete_artifacts', '', '', 0.015978209047162118, 1),
	('day', 'infinity', 'working', 'deploy', '', '', 0.15018171011048476, 2),
	('week', 'infinity', 'working', 'quantize', '', '', 0.15018171011048476, 1),
	('hour', 'infinity', 'waiting', 'delete_service', '', '', 0.048986066990580356, 3),
	('hour', 'infinity', 'waiting', 'template', '', '', 0.018983710168933316, 1),
	('week', 'infinity', 'waiting', 'deploy', '', '', 0.04494134586291775, 1),
	('day', 'infinity', 'waiting', 'template', '', '', 0.06914783131013129, 1),
	('hour', 'infinity', 'working', 'model_eval', '', '', 0.006192080895742887, 2),
	('week', 'infinity', 'working', 'stress_check', '', '', 0.0020197245679703948, 2),
	('hour', 'infinity', 'waiting', 'safety', '', '', 0.02458445519636355, 3),
	('hour', 'infinity', 'working', 'stress_check', '', '', 0.0020197245679703948, 2),
	('week', 'infinity', 'working', 'template', '', '', 0.0020197245679703948, 1),
	('day', 'infinity', 'working', 'delete_service', '', '', 0.041230592534786926, 1),
	('hour', 'infinity', 'working', 'deploy', '', '', 0.008740627520062988, 1),
	('hour', 'infinity', 'working', 'quantize', '', '', 0.07537113612804311, 1),
	('day', 'infinity', 'working', 'quantize', '', '', 0.23107317676383946, 1),
	('week', 'infinity', 'waiting', 'model_eval', '', '', 0.031837582428491495, 3),
	('week', 'infinity', 'working', 'deploy', '', '', 0.008740627520062988, 1),
	('hour', 'infinity', 'working', 'quantize', '', '', 0.23107317676383946, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.02920879121879954, 1),
	('hour', 'infinity', 'waiting', 'delete_artifacts', '', '', 0.02920879121879954, 1),
	('hour', 'infinity', 'working', 'model_eval', '', '', 0.008740627520062988, 1),
	('hour', 'infinity', 'working', 'quantize', '', '', 0.13778138542246307, 1),
	('week', 'infinity', 'working', 'delete_service', '', '', 0.041230592534786926, 1),
	('week', 'infinity', 'working', 'quantize', '', '', 0.23107317676383946, 1),
	('day', 'infinity', 'working', 'template', '', '', 0.0020197245679703948, 1),
	('week', 'infinity', 'working', 'preflight', '', '', 0.0010136316548909907, 2),
	('hour', 'infinity', 'working', 'delete_service', '', '', 0.048986066990580356, 1),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.07537113612804311, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.017416247861406713, 1),
	('hour', 'infinity', 'working', 'template', '', '', 0.017416247861406713, 1),
	('week', 'infinity', 'working', 'delete_artifacts', '', '', 0.13778138542246307, 1),
	('week', 'infinity', 'working', 'delete_service', '', '', 0.048986066990580356, 1),
	('week', 'infinity', 'working', 'template', '', '', 0.017416247861406713, 1),
	('week', 'infinity', 'waiting', 'model_eval', '', '', 0.020692244084137317, 1),
	('hour', 'infinity', 'waiting', 'stress_check', '', '', 0.0634383773487443, 1),
	('week', 'infinity', 'waiting', 'template', '', '', 0.018983710168933316, 1),
	('hour', 'infinity', 'waiting', 'deploy', '', '', 0.034702964847055734, 2),
	('week', 'infinity', 'throughput', '', 'failed', '', 0, 2),
	('hour', 'infinity', 'throughput', '', 'failed', '', 0, 2),
	('hour', 'infinity', 'failed', 'stress_check', 'stress_too_slow', 'submission', 0, 1),
	('week', 'infinity', 'working', 'delete_artifacts', '', '', 0.38753285036301727, 1),
	('day', 'infinity', 'waiting', 'safety', '', '', 0.020692244084137317, 1),
	('week', 'infinity', 'working', 'model_eval', '', '', 0.0020197245679703948, 1),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.07537113612804311, 1),
	('hour', 'infinity', 'waiting', 'model_eval', '', '', 0.031837582428491495, 3),
	('day', 'infinity', 'waiting', 'stress_check', '', '', 0.0134485388832271, 1),
	('day', 'infinity', 'working', 'quantize', '', '', 0.15018171011048476, 1),
	('day', 'infinity', 'waiting', 'stress_check', '', '', 0.048986066990580356, 1),
	('week', 'infinity', 'failed', 'stress_check', 'stress_too_slow', 'submission', 0, 1),
	('week', 'infinity', 'waiting', 'safety', '', '', 0.020692244084137317, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.02458445519636355, 1),
	('week', 'infinity', 'waiting', 'stress_check', '', '', 0.0634383773487443, 1),
	('hour', 'infinity', 'working', 'model_eval', '', '', 0.0020197245679703948, 1),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.034702964847055734, 1),
	('day', 'infinity', 'working', 'preflight', '', '', 0.005211750606634868, 1),
	('day', 'infinity', 'waiting', 'delete_service', '', '', 0.048986066990580356, 3),
	('week', 'infinity', 'waiting', 'stress_check', '', '', 0.031837582428491495, 2),
	('day', 'infinity', 'waiting', 'safety', '', '', 0.031837582428491495, 3),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.034702964847055734, 1),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.02458445519636355, 1),
	('hour', 'infinity', 'failed', 'preflight', 'bad_preflight', 'submission', 0, 1),
	('day', 'infinity', 'failed', 'preflight', 'bad_preflight', 'submission', 0, 1),
	('week', 'infinity', 'throughput', '', 'torndown', '', 0, 2),
	('week', 'infinity', 'waiting', 'template', '', '', 0.06914783131013129, 1),
	('day', 'infinity', 'working', 'delete_service', '', '', 0.006749368176359747, 1),
	('day', 'infinity', 'waiting', 'deploy', '', '', 0.04494134586291775, 1),
	('hour', 'infinity', 'waiting', 'model_eval', '', '', 0.02458445519636355, 3),
	('day', 'infinity', 'waiting', 'deploy', '', '', 0.018983710168933316, 2),
	('day', 'infinity', 'waiting', 'template', '', '', 0.02679705616403627, 2),
	('day', 'infinity', 'waiting', 'model_eval', '', '', 0.02458445519636355, 3),
	('week', 'infinity', 'waiting', 'template', '', '', 0.02679705616403627, 2),
	('week', 'infinity', 'working', 'model_eval', '', '', 0.006192080895742887, 2),
	('day', 'infinity', 'working', 'stress_check', '', '', 0.0020197245679703948, 2),
	('day', 'infinity', 'working', 'model_eval', '', '', 0.006192080895742887, 2),
	('day', 'infinity', 'waiting', 'safety', '', '', 0.02458445519636355, 3),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.017416247861406713, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.02458445519636355, 1),
	('hour', 'infinity', 'throughput', '', 'torndown', '', 0, 2),
	('day', 'infinity', 'working', 'delete_service', '', '', 0.048986066990580356, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'template', '', '', 0.031837582428491495, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'template', '', '', 0.0634383773487443, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'deploy', '', '', 0.015978209047162118, 1),
	('hour', '2026-12-31 10:52:00+00', 'working', 'deploy', '', '', 0.02458445519636355, 1),
	('hour', '2026-12-31 10:52:00+00', 'working', 'stress_check', '', '', 0.0020197245679703948, 1),
	('hour', '2026-12-31 10:52:00+00', 'throughput', '', 'deployed', '', 0, 1),
	('day', '2026-12-31 10:00:00+00', 'working', 'preflight', '', '', 0.0031075966025793035, 1),
	('hour', '2026-12-31 10:52:00+00', 'waiting', 'deploy', '', '', 0.015978209047162118, 1),
	('hour', '2026-12-31 10:52:00+00', 'working', 'template', '', '', 0.031837582428491495, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'stress_check', '', '', 0.020692244084137317, 1),
	('hour', '2026-12-31 10:52:00+00', 'working', 'model_eval', '', '', 0.015978209047162118, 1),
	('hour', '2026-12-31 10:52:00+00', 'working', 'preflight', '', '', 0.0031075966025793035, 1),
	('hour', '2026-12-31 10:52:00+00', 'working', 'gates', '', '', 0.02458445519636355, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'stress_check', '', '', 0.020692244084137317, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'preflight', '', '', 0.0031075966025793035, 1),
	('day', '2026-12-31 10:00:00+00', 'working', 'model_eval', '', '', 0.015978209047162118, 1),
	('hour', '2026-12-31 10:52:00+00', 'waiting', 'model_eval', '', '', 0.02458445519636355, 2),
	('hour', '2026-12-31 10:52:00+00', 'waiting', 'stress_check', '', '', 0.020692244084137317, 1),
	('hour', '2026-12-31 10:52:00+00', 'working', 'safety', '', '', 0.004024427720641674, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'quantize', '', '', 0.05339481301973259, 1),
	('day', '2026-12-31 10:00:00+00', 'working', 'safety', '', '', 0.004024427720641674, 1),
	('hour', '2026-12-31 10:52:00+00', 'waiting', 'stress_check', '', '', 0.018983710168933316, 1),
	('hour', '2026-12-31 10:52:00+00', 'waiting', 'quantize', '', '', 0.05339481301973259, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'template', '', '', 0.0634383773487443, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'deploy', '', '', 0.02458445519636355, 1),
	('hour', '2026-12-31 10:52:00+00', 'working', 'template', '', '', 0.004024427720641674, 1),
	('hour', '2026-12-31 10:52:00+00', 'working', 'quantize', '', '', 0.17843088978226695, 2),
	('day', '2026-12-31 10:00:00+00', 'working', 'stress_check', '', '', 0.006192080895742887, 1),
	('hour', '2026-12-31 10:52:00+00', 'waiting', 'quantize', '', '', 0.010384739556586838, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'safety', '', '', 0.004024427720641674, 1),
	('hour', '2026-12-31 10:52:00+00', 'waiting', 'preflight', '', '', 0.03782623168329075, 1),
	('day', '2026-12-31 10:00:00+00', 'working', 'deploy', '', '', 0.02458445519636355, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'preflight', '', '', 0.02679705616403627, 1),
	('hour', '2026-12-31 10:52:00+00', 'working', 'safety', '', '', 0.0010136316548909907, 1),
	('day', '2026-12-31 10:00:00+00', 'working', 'template', '', '', 0.004024427720641674, 1),
	('day', '2026-12-31 10:00:00+00', 'working', 'template', '', '', 0.031837582428491495, 1),
	('day', '2026-12-31 10:00:00+00', 'working', 'quantize', '', '', 0.17843088978226695, 2),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'quantize', '', '', 0.010384739556586838, 1),
	('hour', '2026-12-31 10:52:00+00', 'working', 'deploy', '', '', 0.2119937401503114, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'model_eval', '', '', 0.015978209047162118, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'quantize', '', '', 0.17843088978226695, 2),
	('day', '2026-12-31 10:00:00+00', 'working', 'gates', '', '', 0.02458445519636355, 1),
	('hour', '2026-12-31 10:52:00+00', 'working', 'stress_check', '', '', 0.006192080895742887, 1),
	('hour', '2026-12-31 10:52:00+00', 'waiting', 'preflight', '', '', 0.02679705616403627, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'template', '', '', 0.004024427720641674, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'quantize', '', '', 0.05339481301973259, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'deploy', '', '', 0.015978209047162118, 1),
	('hour', '2026-12-31 10:52:00+00', 'waiting', 'gates', '', '', 0.02458445519636355, 1),
	('hour', '2026-12-31 10:52:00+00', 'working', 'model_eval', '', '', 0.006192080895742887, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'gates', '', '', 0.02458445519636355, 1),
	('hour', '2026-12-31 10:52:00+00', 'waiting', 'deploy', '', '', 0.018983710168933316, 1),
	('hour', '2026-12-31 10:52:00+00', 'waiting', 'safety', '', '', 0.02458445519636355, 2),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'quantize', '', '', 0.010384739556586838, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'gates', '', '', 0.02458445519636355, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'preflight', '', '', 0.02679705616403627, 1),
	('hour', '2026-12-31 10:52:00+00', 'waiting', 'template', '', '', 0.0634383773487443, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'stress_check', '', '', 0.006192080895742887, 1),
	('hour', '2026-12-31 10:52:00+00', 'waiting', 'template', '', '', 0.02679705616403627, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'gates', '', '', 0.02458445519636355, 1),
	('day', 'infinity', 'working', 'stress_check', '', '', 0.006192080895742887, 1),
	('week', 'infinity', 'working', 'preflight', '', '', 0.0031075966025793035, 1),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.03782623168329075, 3),
	('hour', '2026-12-31 10:52:00+00', 'working', 'preflight', '', '', 0, 3),
	('hour', '2026-12-31 10:52:00+00', 'throughput', '', 'submitted', '', 0, 4),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.02679705616403627, 1),
	('day', 'infinity', 'waiting', 'stress_check', '', '', 0.020692244084137317, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.010384739556586838, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.05339481301973259, 1),
	('day', 'infinity', 'waiting', 'template', '', '', 0.0634383773487443, 1),
	('hour', 'infinity', 'working', 'safety', '', '', 0.004024427720641674, 1),
	('hour', 'infinity', 'working', 'model_eval', '', '', 0.015978209047162118, 1),
	('day', 'infinity', 'working', 'quantize', '', '', 0.17843088978226695, 2),
	('day', 'infinity', 'working', 'preflight', '', '', 0.0031075966025793035, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.010384739556586838, 1),
	('week', 'infinity', 'waiting', 'stress_check', '', '', 0.020692244084137317, 1),
	('day', 'infinity', 'working', 'deploy', '', '', 0.02458445519636355, 1),
	('day', 'infinity', 'working', 'model_eval', '', '', 0.015978209047162118, 1),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.02679705616403627, 1),
	('week', 'infinity', 'working', 'deploy', '', '', 0.02458445519636355, 1),
	('week', 'infinity', 'waiting', 'gates', '', '', 0.02458445519636355, 1),
	('week', 'infinity', 'working', 'gates', '', '', 0.02458445519636355, 1),
	('hour', 'infinity', 'waiting', 'stress_check', '', '', 0.020692244084137317, 1),
	('hour', 'infinity', 'waiting', 'deploy', '', '', 0.015978209047162118, 1),
	('hour', 'infinity', 'working', 'preflight', '', '', 0.0031075966025793035, 1),
	('day', 'infinity', 'waiting', 'deploy', '', '', 0.015978209047162118, 1),
	('week', 'infinity', 'waiting', 'template', '', '', 0.0634383773487443, 1),
	('hour', 'infinity', 'waiting', 'template', '', '', 0.0634383773487443, 1),
	('hour', 'infinity', 'working', 'stress_check', '', '', 0.006192080895742887, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.05339481301973259, 1),
	('week', 'infinity', 'working', 'stress_check', '', '', 0.006192080895742887, 1),
	('day', 'infinity', 'working', 'template', '', '', 0.004024427720641674, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.05339481301973259, 1),
	('hour', 'infinity', 'working', 'template', '', '', 0.004024427720641674, 1),
	('week', 'infinity', 'working', 'safety', '', '', 0.004024427720641674, 1),
	('week', 'infinity', 'working', 'template', '', '', 0.004024427720641674, 1),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.02679705616403627, 1),
	('week', 'infinity', 'working', 'quantize', '', '', 0.17843088978226695, 2),
	('week', 'infinity', 'working', 'template', '', '', 0.031837582428491495, 1),
	('day', 'infinity', 'working', 'safety', '', '', 0.004024427720641674, 1),
	('day', 'infinity', 'working', 'gates', '', '', 0.02458445519636355, 1),
	('hour', 'infinity', 'working', 'deploy', '', '', 0.02458445519636355, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.010384739556586838, 1),
	('hour', 'infinity', 'working', 'quantize', '', '', 0.17843088978226695, 2),
	('hour', 'infinity', 'working', 'template', '', '', 0.031837582428491495, 1),
	('day', 'infinity', 'working', 'template', '', '', 0.031837582428491495, 1),
	('day', 'infinity', 'waiting', 'gates', '', '', 0.02458445519636355, 1),
	('week', 'infinity', 'waiting', 'deploy', '', '', 0.015978209047162118, 1),
	('week', 'infinity', 'working', 'model_eval', '', '', 0.015978209047162118, 1),
	('hour', 'infinity', 'working', 'gates', '', '', 0.02458445519636355, 1),
	('hour', 'infinity', 'waiting', 'gates', '', '', 0.02458445519636355, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'preflight', '', '', 0.018983710168933316, 1),
	('week', '2026-12-31 06:00:00+00', 'retried', 'quantize', 'hub_unavailable', 'platform', 0, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'quantize', '', '', 0.04494134586291775, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'quantize', '', '', 0.014658907382717539, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'quantize', '', '', 0.014658907382717539, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'quantize', '', '', 0.04494134586291775, 1),
	('hour', '2026-12-31 10:52:00+00', 'waiting', 'preflight', '', '', 0.018983710168933316, 1),
	('hour', '2026-12-31 10:52:00+00', 'working', 'delete_service', '', '', 0.0010136316548909907, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'preflight', '', '', 0.02920879121879954, 1),
	('hour', '2026-12-31 10:52:00+00', 'waiting', 'quantize', '', '', 0.014658907382717539, 1),
	('hour', '2026-12-31 10:52:00+00', 'waiting', 'delete_artifacts', '', '', 0.014658907382717539, 1),
	('hour', '2026-12-31 10:52:00+00', 'retried', 'quantize', 'hub_unavailable', 'platform', 0, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'preflight', '', '', 0.02920879121879954, 1),
	('hour', '2026-12-31 10:52:00+00', 'waiting', 'preflight', '', '', 0.02920879121879954, 1),
	('day', '2026-12-31 10:00:00+00', 'working', 'delete_service', '', '', 0.0010136316548909907, 1),
	('hour', '2026-12-31 10:52:00+00', 'waiting', 'quantize', '', '', 0.04494134586291775, 1),
	('day', '2026-12-31 10:00:00+00', 'retried', 'quantize', 'hub_unavailable', 'platform', 0, 1),
	('hour', '2026-12-31 10:52:00+00', 'waiting', 'delete_service', '', '', 0.015978209047162118, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'quantize', '', '', 0.005680808161232006, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'delete_service', '', '', 0.015978209047162118, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'preflight', '', '', 0.018983710168933316, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'quantize', '', '', 0.005680808161232006, 1),
	('hour', '2026-12-31 10:52:00+00', 'waiting', 'quantize', '', '', 0.005680808161232006, 1),
	('week', '2026-12-31 06:00:00+00', 'waiting', 'delete_artifacts', '', '', 0.014658907382717539, 1),
	('week', '2026-12-31 06:00:00+00', 'working', 'delete_service', '', '', 0.0010136316548909907, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'delete_artifacts', '', '', 0.014658907382717539, 1),
	('day', '2026-12-31 10:00:00+00', 'waiting', 'delete_service', '', '', 0.015978209047162118, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.014658907382717539, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.014658907382717539, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.005680808161232006, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.04494134586291775, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.04494134586291775, 1),
	('week', 'infinity', 'retried', 'quantize', 'hub_unavailable', 'platform', 0, 1),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.02920879121879954, 1),
	('day', 'infinity', 'waiting', 'delete_service', '', '', 0.015978209047162118, 1),
	('hour', 'infinity', 'waiting', 'delete_service', '', '', 0.015978209047162118, 1),
	('week', 'infinity', 'waiting', 'delete_service', '', '', 0.015978209047162118, 1),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.018983710168933316, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.04494134586291775, 1),
	('hour', 'infinity', 'working', 'delete_service', '', '', 0.0010136316548909907, 1),
	('week', 'infinity', 'waiting', 'delete_artifacts', '', '', 0.014658907382717539, 1),
	('week', 'infinity', 'working', 'delete_service', '', '', 0.0010136316548909907, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.014658907382717539, 1),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.02920879121879954, 1),
	('day', 'infinity', 'working', 'delete_service', '', '', 0.0010136316548909907, 1),
	('day', 'infinity', 'retried', 'quantize', 'hub_unavailable', 'platform', 0, 1),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.018983710168933316, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.005680808161232006, 1),
	('hour', 'infinity', 'waiting', 'delete_artifacts', '', '', 0.014658907382717539, 1),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.02920879121879954, 1),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.018983710168933316, 1),
	('hour', 'infinity', 'retried', 'quantize', 'hub_unavailable', 'platform', 0, 1),
	('day', 'infinity', 'waiting', 'delete_artifacts', '', '', 0.014658907382717539, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.005680808161232006, 1);

INSERT INTO public.tally_windows (name, step, steps, start) VALUES
	('hour', '00:02:00', 30, '2026-12-31 09:54:00+00'),
	('day', '01:00:00', 24, '2026-12-30 11:00:00+00'),
	('week', '06:00:00', 28, '2026-12-24 12:00:00+00');

INSERT INTO public.task_pruning_cursor (one, "position") VALUES
	(true, 0);

INSERT INTO public.tasks (id, submission_id, number, stage, attempt, failures, created_at, due_at, lease_until, worker, traceparent, cancel_requested, last_error, outcome_type, outcome, applied, waiting_since, wake_after, lapsed, unapplied_reason, behind) OVERRIDING SYSTEM VALUE VALUES
	(1, 'acme-deployed_v1', 1, 'preflight', 1, 0, '2026-12-31 10:51:50.268534+00', '2026-12-31 10:51:50.268534+00', NULL, 'fixture:14004', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/deployed", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.039, "submission_id": "acme-deployed_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(2, 'acme-deployed_v1', 2, 'quantize', 1, 0, '2026-12-31 10:51:50.584378+00', '2026-12-31 10:51:50.584378+00', NULL, 'fixture:14004', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "w4a16", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.932, "submission_id": "acme-deployed_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(10, 'acme-rival_v1', 3, 'template', 1, 0, '2026-12-31 10:51:52.936534+00', '2026-12-31 10:51:52.936534+00', NULL, 'fixture:14004', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-rival-v1", "predictor": {"model": {"repo": "acme/rival", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/rival", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": {"skip_empty": false, "bot_template": "{bot_name}: {message}\n", "user_template": "{user_name}: {message}\n", "memory_template": "{bot_name}''s Persona: {memory}\n####\n", "prompt_template": "{prompt}\n<START>\n", "response_template": "{{{bot_name}}}:", "truncate_by_message": false}, "submission_id": "acme-rival_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "634a969a5b830c3674efae4eba3dbd31269f893f29dc29d70c51bf622984839f"}, "attempt": 1, "duration_s": 0.023, "submission_id": "acme-rival_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(12, 'acme-rival_v1', 5, 'stress_check', 1, 0, '2026-12-31 10:51:53.374662+00', '2026-12-31 10:51:53.374662+00', NULL, 'fixture:14004', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.009571223999955691, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.009571223999955691, "50": 0.009571223999955691, "90": 0.009571223999955691, "99": 0.009571223999955691}, "tokens_per_s": null, "throughput_rps": 104.47984500254401, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.01, "submission_id": "acme-rival_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(14, 'acme-rival_v1', 7, 'safety', 1, 0, '2026-12-31 10:51:53.468541+00', '2026-12-31 10:51:53.468541+00', NULL, 'fixture:14004', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-rival_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(3, 'acme-deployed_v1', 3, 'template', 1, 0, '2026-12-31 10:51:51.690059+00', '2026-12-31 10:51:51.690059+00', NULL, 'fixture:14004', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-deployed-v1", "predictor": {"model": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "w4a16", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "submission_id": "acme-deployed_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": -1, "top_p": 1.0, "best_of": 4, "temperature": 0.7, "stopping_words": ["\n", "###"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "2cc41a4863bc37281d767ed747aa27d32c98701eee7c665de1ca9f78ba160de3"}, "attempt": 1, "duration_s": 0.014, "submission_id": "acme-deployed_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(7, 'acme-deployed_v1', 7, 'safety', 1, 0, '2026-12-31 10:51:52.157041+00', '2026-12-31 10:51:52.157041+00', NULL, 'fixture:14004', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.008, "submission_id": "acme-deployed_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(4, 'acme-deployed_v1', 4, 'deploy', 1, 0, '2026-12-31 10:51:51.794342+00', '2026-12-31 10:51:51.794342+00', NULL, 'fixture:14004', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.23, "submission_id": "acme-deployed_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(6, 'acme-deployed_v1', 6, 'model_eval', 1, 0, '2026-12-31 10:51:52.156993+00', '2026-12-31 10:51:52.156994+00', NULL, 'fixture:14004', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.018, "submission_id": "acme-deployed_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(5, 'acme-deployed_v1', 5, 'stress_check', 1, 0, '2026-12-31 10:51:52.096015+00', '2026-12-31 10:51:52.096015+00', NULL, 'fixture:14004', '00-3559248cf8276d88655fded9666590df-140bea0964388239-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.003683448000174394, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.003683448000174394, "50": 0.003683448000174394, "90": 0.003683448000174394, "99": 0.003683448000174394}, "tokens_per_s": null, "throughput_rps": 271.48476100454104, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.005, "submission_id": "acme-deployed_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(9, 'acme-rival_v1', 2, 'quantize', 1, 0, '2026-12-31 10:51:52.652626+00', '2026-12-31 10:51:52.652626+00', NULL, 'fixture:14004', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/rival", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/rival", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.157, "submission_id": "acme-rival_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(8, 'acme-rival_v1', 1, 'preflight', 1, 0, '2026-12-31 10:51:52.515687+00', '2026-12-31 10:51:52.515687+00', NULL, 'fixture:14004', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/rival", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.002, "submission_id": "acme-rival_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(11, 'acme-rival_v1', 4, 'deploy', 1, 0, '2026-12-31 10:51:53.095844+00', '2026-12-31 10:51:53.095844+00', NULL, 'fixture:14004', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.208, "submission_id": "acme-rival_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(13, 'acme-rival_v1', 6, 'model_eval', 1, 0, '2026-12-31 10:51:53.468314+00', '2026-12-31 10:51:53.468314+00', NULL, 'fixture:14004', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.005, "submission_id": "acme-rival_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(15, 'acme-rival_v1', 8, 'deploy', 2, 0, '2026-12-31 10:51:53.718172+00', '2026-12-31 10:51:53.718172+00', NULL, 'fixture:14004', '00-49b289697f9b00d2684b1ea760b44044-78845a037da8043e-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 8, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 8}, "attempt": 2, "duration_s": 0.205, "submission_id": "acme-rival_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(37, 'acme-failed_v1', 2, 'quantize', 1, 0, '2026-12-31 10:51:56.769771+00', '2026-12-31 10:51:56.769771+00', NULL, 'fixture:14004', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/failed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/failed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.153, "submission_id": "acme-failed_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(16, 'acme-inactive_v1', 1, 'preflight', 1, 0, '2026-12-31 10:51:54.001441+00', '2026-12-31 10:51:54.001441+00', NULL, 'fixture:14004', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/inactive", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-inactive_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(17, 'acme-inactive_v1', 2, 'quantize', 1, 0, '2026-12-31 10:51:54.182835+00', '2026-12-31 10:51:54.182835+00', NULL, 'fixture:14004', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.208, "submission_id": "acme-inactive_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(19, 'acme-inactive_v1', 4, 'deploy', 1, 0, '2026-12-31 10:51:54.555899+00', '2026-12-31 10:51:54.555899+00', NULL, 'fixture:14004', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.197, "submission_id": "acme-inactive_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(38, 'acme-torndown_v1', 2, 'delete_service', 1, 0, '2026-12-31 10:51:56.944873+00', '2026-12-31 10:51:56.944873+00', NULL, 'fixture:14004', '00-4ca3a03783c3af9a5b185414a074a00a-379e9f69ac0d44f7-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "delete_service", "result": {"deleted": 0}, "attempt": 1, "duration_s": 0.007, "submission_id": "acme-torndown_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(24, 'acme-retired_v1', 1, 'preflight', 1, 0, '2026-12-31 10:51:55.083556+00', '2026-12-31 10:51:55.083556+00', NULL, 'fixture:14004', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/retired", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-retired_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(23, 'acme-inactive_v1', 8, 'delete_service', 1, 0, '2026-12-31 10:51:55.060369+00', '2026-12-31 10:51:55.060369+00', NULL, 'fixture:14004', '00-6858a312b647f0886954e9070d0ca4d5-4b39fedae341259b-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 8, "stage": "delete_service", "result": {"deleted": 1}, "attempt": 1, "duration_s": 0.04, "submission_id": "acme-inactive_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(40, 'acme-torndown_v1', 3, 'delete_artifacts', 1, 0, '2026-12-31 10:51:57.040656+00', '2026-12-31 10:51:57.040656+00', NULL, 'fixture:14004', '00-4ca3a03783c3af9a5b185414a074a00a-379e9f69ac0d44f7-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "delete_artifacts", "result": {"deleted": 0}, "attempt": 1, "duration_s": 0.133, "submission_id": "acme-torndown_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(18, 'acme-inactive_v1', 3, 'template', 1, 0, '2026-12-31 10:51:54.492333+00', '2026-12-31 10:51:54.492333+00', NULL, 'fixture:14004', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-inactive-v1", "predictor": {"model": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "acme-inactive_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "1e96f2dc6f909c73f5b0ef6599d9da386975498a3213fa83089fc0c8d878f6d1"}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-inactive_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(22, 'acme-inactive_v1', 7, 'safety', 1, 0, '2026-12-31 10:51:54.898195+00', '2026-12-31 10:51:54.898195+00', NULL, 'fixture:14004', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-inactive_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(20, 'acme-inactive_v1', 5, 'stress_check', 1, 0, '2026-12-31 10:51:54.813106+00', '2026-12-31 10:51:54.813106+00', NULL, 'fixture:14004', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.003254033999837702, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.003254033999837702, "50": 0.003254033999837702, "90": 0.003254033999837702, "99": 0.003254033999837702}, "tokens_per_s": null, "throughput_rps": 307.31086400752906, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.003, "submission_id": "acme-inactive_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(21, 'acme-inactive_v1', 6, 'model_eval', 1, 0, '2026-12-31 10:51:54.898139+00', '2026-12-31 10:51:54.898139+00', NULL, 'fixture:14004', '00-3584e523edd649d76c7e20d7ceb8f186-0deb29d9148fc57c-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.013, "submission_id": "acme-inactive_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(25, 'acme-retired_v1', 2, 'quantize', 1, 0, '2026-12-31 10:51:55.169952+00', '2026-12-31 10:51:55.169952+00', NULL, 'fixture:14004', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/retired", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 36, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/retired", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 36, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.135, "submission_id": "acme-retired_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(27, 'acme-retired_v1', 4, 'deploy', 1, 0, '2026-12-31 10:51:55.434177+00', '2026-12-31 10:51:55.434177+00', NULL, 'fixture:14004', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.155, "submission_id": "acme-retired_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(30, 'acme-retired_v1', 7, 'safety', 1, 0, '2026-12-31 10:51:55.747185+00', '2026-12-31 10:51:55.747185+00', NULL, 'fixture:14004', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.002, "submission_id": "acme-retired_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(34, 'acme-retired_v1', 11, 'delete_artifacts', 1, 0, '2026-12-31 10:51:56.173097+00', '2026-12-31 10:51:56.173097+00', NULL, 'fixture:14004', '00-1a5226f76ea4d38b06c0f67b662ab7fa-434212d29360fa67-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 11, "stage": "delete_artifacts", "result": {"deleted": 4}, "attempt": 1, "duration_s": 0.379, "submission_id": "acme-retired_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(26, 'acme-retired_v1', 3, 'template', 1, 0, '2026-12-31 10:51:55.389171+00', '2026-12-31 10:51:55.389171+00', NULL, 'fixture:14004', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-retired-v1", "predictor": {"model": {"repo": "acme/retired", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 36, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/retired", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 36, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "acme-retired_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "05aeaba02900c27f958d82dd9e8c6351b8ebac8f5c4b7ad6b5e98086b3ad5edb"}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-retired_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(28, 'acme-retired_v1', 5, 'stress_check', 1, 0, '2026-12-31 10:51:55.655591+00', '2026-12-31 10:51:55.655591+00', NULL, 'fixture:14004', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.003566492999652837, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.003566492999652837, "50": 0.003566492999652837, "90": 0.003566492999652837, "99": 0.003566492999652837}, "tokens_per_s": null, "throughput_rps": 280.3874843150793, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.004, "submission_id": "acme-retired_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(29, 'acme-retired_v1', 6, 'model_eval', 1, 0, '2026-12-31 10:51:55.747084+00', '2026-12-31 10:51:55.747084+00', NULL, 'fixture:14004', '00-77671d488f090c232860e30e86bc7092-a699a2987fa5cce5-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.01, "submission_id": "acme-retired_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(31, 'acme-retired_v1', 8, 'safety', 2, 0, '2026-12-31 10:51:55.899872+00', '2026-12-31 10:51:55.899872+00', NULL, 'fixture:14004', '00-6068729d1140f9a4d2aa8209b0d7332d-fffde35a68342560-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 8, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 2}, "attempt": 2, "duration_s": 0.001, "submission_id": "acme-retired_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(32, 'acme-retired_v1', 9, 'model_eval', 2, 0, '2026-12-31 10:51:55.899927+00', '2026-12-31 10:51:55.899927+00', NULL, 'fixture:14004', '00-6068729d1140f9a4d2aa8209b0d7332d-fffde35a68342560-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 9, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 2}, "attempt": 2, "duration_s": 0.009, "submission_id": "acme-retired_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(33, 'acme-retired_v1', 10, 'delete_service', 1, 0, '2026-12-31 10:51:56.05283+00', '2026-12-31 10:51:56.05283+00', NULL, 'fixture:14004', '00-1a5226f76ea4d38b06c0f67b662ab7fa-434212d29360fa67-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 10, "stage": "delete_service", "result": {"deleted": 1}, "attempt": 1, "duration_s": 0.05, "submission_id": "acme-retired_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(35, 'acme-failed_v1', 1, 'preflight', 1, 0, '2026-12-31 10:51:56.704457+00', '2026-12-31 10:51:56.704457+00', NULL, 'fixture:14004', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/failed", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.002, "submission_id": "acme-failed_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(36, 'acme-torndown_v1', 1, 'preflight', 1, 0, '2026-12-31 10:51:56.723817+00', '2026-12-31 10:51:56.723817+00', NULL, 'fixture:14004', '00-e23bc2febef4fb57cea071eb39f9464d-15ddf55858baaee4-00', false, NULL, 'modelyard.stage.failed', '{"task": 1, "error": {"code": "bad_preflight", "fault": "submission", "stage": "preflight", "message": "The model is named bad-preflight."}, "stage": "preflight", "attempt": 1, "duration_s": 0.002, "submission_id": "acme-torndown_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(39, 'acme-failed_v1', 3, 'template', 1, 0, '2026-12-31 10:51:57.002346+00', '2026-12-31 10:51:57.002346+00', NULL, 'fixture:14004', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-failed-v1", "predictor": {"model": {"repo": "acme/failed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/failed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "acme-failed_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "31dbdea49fd30f32a0f7bb8087fa84d38ddbead1b30be59cec29a6fa18f0013b"}, "attempt": 1, "duration_s": 0.017, "submission_id": "acme-failed_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(44, 'shared-chat_v1', 1, 'preflight', 1, 0, '2026-12-31 10:51:57.797295+00', '2026-12-31 10:51:57.797295+00', NULL, 'fixture:14004', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "shared-chat_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(41, 'acme-failed_v1', 4, 'deploy', 1, 0, '2026-12-31 10:51:57.196707+00', '2026-12-31 10:51:57.196707+00', NULL, 'fixture:14004', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.198, "submission_id": "acme-failed_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(42, 'acme-failed_v1', 5, 'stress_check', 1, 0, '2026-12-31 10:51:57.456063+00', '2026-12-31 10:51:57.456063+00', NULL, 'fixture:14004', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', false, NULL, 'modelyard.stage.failed', '{"task": 5, "error": {"code": "stress_too_slow", "fault": "submission", "stage": "stress_check", "message": "The model is too slow."}, "stage": "stress_check", "attempt": 1, "duration_s": 0.001, "submission_id": "acme-failed_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(63, 'shared-chat_v3', 6, 'model_eval', 1, 0, '2026-12-31 10:51:59.911947+00', '2026-12-31 10:51:59.911947+00', NULL, 'fixture:14004', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.006, "submission_id": "shared-chat_v3"}', true, NULL, NULL, NULL, NULL, NULL),
	(43, 'acme-failed_v1', 6, 'delete_service', 1, 0, '2026-12-31 10:51:57.527121+00', '2026-12-31 10:51:57.527121+00', NULL, 'fixture:14004', '00-3c5795b5c85d731d6fe60514278c60be-50dd8227e62e44d8-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "delete_service", "result": {"deleted": 1}, "attempt": 1, "duration_s": 0.066, "submission_id": "acme-failed_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(45, 'shared-chat_v1', 2, 'quantize', 1, 0, '2026-12-31 10:51:57.926422+00', '2026-12-31 10:51:57.926422+00', NULL, 'fixture:14004', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.223, "submission_id": "shared-chat_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(72, 'acme-held_v1', 1, 'preflight', 1, 0, '2026-12-31 10:52:04.217913+00', '2026-12-31 10:52:04.217913+00', NULL, 'fixture:14004', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/held", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-held_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(82, 'acme-tearing-down_v1', 3, 'delete_service', 1, 0, '2026-12-31 10:52:05.783161+00', '2026-12-31 10:52:05.783162+00', NULL, 'fixture:14004', '00-5befc95a31cb5597bfd677a1bcf5d1a3-1fe4d43fa44d2677-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "delete_service", "result": {"deleted": 0}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-tearing-down_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(83, 'acme-tearing-down_v1', 4, 'delete_artifacts', 1, 0, '2026-12-31 10:52:05.835572+00', '2026-12-31 10:52:05.835573+00', '2026-12-31 10:52:17.761307+00', 'fixture:14004', '00-5befc95a31cb5597bfd677a1bcf5d1a3-1fe4d43fa44d2677-00', false, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL),
	(46, 'shared-chat_v1', 3, 'template', 1, 0, '2026-12-31 10:51:58.206664+00', '2026-12-31 10:51:58.206664+00', NULL, 'fixture:14004', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "f17120763fcd1c679f88e5e8beec3fa9c3229819fedb4b3b118d518c5208d947"}, "attempt": 1, "duration_s": 0.001, "submission_id": "shared-chat_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(47, 'shared-chat_v1', 4, 'deploy', 1, 0, '2026-12-31 10:51:58.320004+00', '2026-12-31 10:51:58.320004+00', NULL, 'fixture:14004', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.154, "submission_id": "shared-chat_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(49, 'shared-chat_v1', 6, 'model_eval', 1, 0, '2026-12-31 10:51:58.640837+00', '2026-12-31 10:51:58.640837+00', NULL, 'fixture:14004', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.014, "submission_id": "shared-chat_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(48, 'shared-chat_v1', 5, 'stress_check', 1, 0, '2026-12-31 10:51:58.539221+00', '2026-12-31 10:51:58.539221+00', NULL, 'fixture:14004', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.0028534419998322846, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0028534419998322846, "50": 0.0028534419998322846, "90": 0.0028534419998322846, "99": 0.0028534419998322846}, "tokens_per_s": null, "throughput_rps": 350.4539430129565, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.003, "submission_id": "shared-chat_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(50, 'shared-chat_v1', 7, 'safety', 1, 0, '2026-12-31 10:51:58.640942+00', '2026-12-31 10:51:58.640942+00', NULL, 'fixture:14004', '00-32e295e015fdc5c91a06af8cccfd873f-458751f0339b21c1-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.001, "submission_id": "shared-chat_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(52, 'shared-chat_v2', 2, 'quantize', 1, 0, '2026-12-31 10:51:58.963998+00', '2026-12-31 10:51:58.963998+00', NULL, 'fixture:14004', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.078, "submission_id": "shared-chat_v2"}', true, NULL, NULL, NULL, NULL, NULL),
	(51, 'shared-chat_v2', 1, 'preflight', 1, 0, '2026-12-31 10:51:58.85489+00', '2026-12-31 10:51:58.85489+00', NULL, 'fixture:14004', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.005, "submission_id": "shared-chat_v2"}', true, NULL, NULL, NULL, NULL, NULL),
	(73, 'acme-held_v1', 2, 'quantize', 1, 0, '2026-12-31 10:52:04.288739+00', '2026-12-31 10:52:04.288739+00', NULL, 'fixture:14004', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/held", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/held", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.173, "submission_id": "acme-held_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(53, 'shared-chat_v2', 3, 'template', 1, 0, '2026-12-31 10:51:59.108811+00', '2026-12-31 10:51:59.108811+00', NULL, 'fixture:14004', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "shared-chat-v2", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v2", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 0.5, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "f17120763fcd1c679f88e5e8beec3fa9c3229819fedb4b3b118d518c5208d947"}, "attempt": 1, "duration_s": 0.002, "submission_id": "shared-chat_v2"}', true, NULL, NULL, NULL, NULL, NULL),
	(57, 'shared-chat_v2', 7, 'safety', 1, 0, '2026-12-31 10:51:59.289269+00', '2026-12-31 10:51:59.289269+00', NULL, 'fixture:14004', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.0, "submission_id": "shared-chat_v2"}', true, NULL, NULL, NULL, NULL, NULL),
	(54, 'shared-chat_v2', 4, 'deploy', 1, 0, '2026-12-31 10:51:59.167848+00', '2026-12-31 10:51:59.167848+00', NULL, 'fixture:14004', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0/v/eNplj8FuwkAMRP~F5xVKqpTD~kpbWQacECXxbr1eUYT4dxyFA6K30fPY47lBn3QhM1aIUuc5gPKF9IT~-MDCSjYmwUxKS4F4A-Mlr7QqQ2x2nwEsZcwQ210TYBll1c2qVz5B7Fxm5cJyZMwsNNv16eiVf6vz6xsvvppHGfCS9OSpX~At8OPX6Q9HydXQ0sTik7b56AIcuBim3rM2T6r2atp39wDHMznx52cyxskbD2Uren8AwilgKQ", "name": "shared-chat-v1", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "generation": 4}, "attempt": 1, "duration_s": 0.009, "submission_id": "shared-chat_v2"}', true, NULL, NULL, NULL, NULL, NULL),
	(55, 'shared-chat_v2', 5, 'stress_check', 1, 0, '2026-12-31 10:51:59.221363+00', '2026-12-31 10:51:59.221363+00', NULL, 'fixture:14004', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.002037897999798588, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.002037897999798588, "50": 0.002037897999798588, "90": 0.002037897999798588, "99": 0.002037897999798588}, "tokens_per_s": null, "throughput_rps": 490.70169365632296, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.002, "submission_id": "shared-chat_v2"}', true, NULL, NULL, NULL, NULL, NULL),
	(58, 'shared-chat_v3', 1, 'preflight', 1, 0, '2026-12-31 10:51:59.39965+00', '2026-12-31 10:51:59.39965+00', NULL, 'fixture:14004', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.001, "submission_id": "shared-chat_v3"}', true, NULL, NULL, NULL, NULL, NULL),
	(56, 'shared-chat_v2', 6, 'model_eval', 1, 0, '2026-12-31 10:51:59.289201+00', '2026-12-31 10:51:59.289201+00', NULL, 'fixture:14004', '00-4c434152758f654c3267b84fc1dbef2e-cbac529a68471183-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.002, "submission_id": "shared-chat_v2"}', true, NULL, NULL, NULL, NULL, NULL),
	(65, 'blend_v1', 1, 'preflight', 1, 0, '2026-12-31 10:52:00.099773+00', '2026-12-31 10:52:00.099773+00', NULL, 'fixture:14004', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "members": [{"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}], "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.003, "submission_id": "blend_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(59, 'shared-chat_v3', 2, 'quantize', 1, 0, '2026-12-31 10:51:59.45286+00', '2026-12-31 10:51:59.45286+00', NULL, 'fixture:14004', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.087, "submission_id": "shared-chat_v3"}', true, NULL, NULL, NULL, NULL, NULL),
	(66, 'blend_v1', 2, 'quantize', 1, 0, '2026-12-31 10:52:00.20027+00', '2026-12-31 10:52:00.20027+00', NULL, 'fixture:14004', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "members": [{"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}]}, "attempt": 1, "duration_s": 0.176, "submission_id": "blend_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(64, 'shared-chat_v3', 7, 'safety', 1, 0, '2026-12-31 10:51:59.911992+00', '2026-12-31 10:51:59.911992+00', NULL, 'fixture:14004', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.001, "submission_id": "shared-chat_v3"}', true, NULL, NULL, NULL, NULL, NULL),
	(69, 'blend_v1', 5, 'stress_check', 1, 0, '2026-12-31 10:52:00.738066+00', '2026-12-31 10:52:00.738066+00', NULL, 'fixture:14004', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.00402077399985501, "rounds": null, "members": [{"mean_s": 0.00402077399985501, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.00402077399985501, "50": 0.00402077399985501, "90": 0.00402077399985501, "99": 0.00402077399985501}, "tokens_per_s": null, "throughput_rps": 248.70833328012475, "max_prompt_tokens": null}, {"mean_s": 0.001505740000084188, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.001505740000084188, "50": 0.001505740000084188, "90": 0.001505740000084188, "99": 0.001505740000084188}, "tokens_per_s": null, "throughput_rps": 664.1252805557989, "max_prompt_tokens": null}], "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.00402077399985501, "50": 0.00402077399985501, "90": 0.00402077399985501, "99": 0.00402077399985501}, "tokens_per_s": null, "throughput_rps": 248.70833328012475, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.006, "submission_id": "blend_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(60, 'shared-chat_v3', 3, 'template', 1, 0, '2026-12-31 10:51:59.619535+00', '2026-12-31 10:51:59.619535+00', NULL, 'fixture:14004', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "shared-chat-v3", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "submission_id": "shared-chat_v3", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "f17120763fcd1c679f88e5e8beec3fa9c3229819fedb4b3b118d518c5208d947"}, "attempt": 1, "duration_s": 0.001, "submission_id": "shared-chat_v3"}', true, NULL, NULL, NULL, NULL, NULL),
	(71, 'blend_v1', 7, 'safety', 1, 0, '2026-12-31 10:52:00.780558+00', '2026-12-31 10:52:00.780559+00', NULL, 'fixture:14004', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.004, "submission_id": "blend_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(70, 'blend_v1', 6, 'model_eval', 1, 0, '2026-12-31 10:52:00.780514+00', '2026-12-31 10:52:00.780514+00', NULL, 'fixture:14004', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.006, "submission_id": "blend_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(79, 'acme-held_v1', 8, 'safety', 1, 0, '2026-12-31 10:52:04.915241+00', '2026-12-31 10:52:04.915241+00', NULL, 'fixture:14004', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 8, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-held_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(81, 'acme-tearing-down_v1', 2, 'quantize', 1, 0, '2026-12-31 10:52:05.122163+00', '2026-12-31 10:52:05.122163+00', NULL, 'fixture:14004', '00-1dd6c304a979c68efb470cdd9a425bc7-209b3a8f41c5446e-00', true, NULL, 'modelyard.stage.cancelled', '{"task": 2, "stage": "quantize", "attempt": 1, "duration_s": 0.596, "submission_id": "acme-tearing-down_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(61, 'shared-chat_v3', 4, 'deploy', 1, 0, '2026-12-31 10:51:59.674622+00', '2026-12-31 10:51:59.674622+00', NULL, 'fixture:14004', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0/v/eNqVUdtqwzAM~ZXh5zLSEfYQRn9kHUZtlMwklj3Jpgtt~n1y07FSKGVv4vhcJJ-j6QJ7SAnZNEfj0QeebEIfR0hoGvN2ct5KAk6njUyiL1s6LrT5~IbUnjZbMisTOfiY7omzIKt0Id1Kd-GuDkScjpRUXGgEHufmSXcQgR5vnUrMgxXOlAc2jBIDCf5vKxUmzrRXvt1N9uJtGgVxZWRw0apdmhZkLjEH4NZedUB5HFemR0KG5ALZCAxeSjlllYJmVsv1c6VhIdp4mb2jMle~-GCauiqloCDt0UYkGEv0mdExfmXFpxtcVBod9fYQuNXUd6Pf8aHu8G0dxaw1hQFJX9bVS63FoSQbOs1aOCGna9JrrUfuP-GvXTvoxb0sh84~Rn7sxA", "name": "shared-chat-v1", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "generation": 4}, "attempt": 1, "duration_s": 0.046, "submission_id": "shared-chat_v3"}', true, NULL, NULL, NULL, NULL, NULL),
	(62, 'shared-chat_v3', 5, 'stress_check', 1, 0, '2026-12-31 10:51:59.809441+00', '2026-12-31 10:51:59.809441+00', NULL, 'fixture:14004', '00-64ef9a124cce85658b2bb983376405a4-366470a350137d59-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.0049763689999053895, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0049763689999053895, "50": 0.0049763689999053895, "90": 0.0049763689999053895, "99": 0.0049763689999053895}, "tokens_per_s": null, "throughput_rps": 200.9497286111645, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.005, "submission_id": "shared-chat_v3"}', true, NULL, NULL, NULL, NULL, NULL),
	(67, 'blend_v1', 3, 'template', 1, 0, '2026-12-31 10:52:00.4911+00', '2026-12-31 10:52:00.491101+00', NULL, 'fixture:14004', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"members": [{"manifest": {"kind": "LocalPredictor", "name": "blend-v1-p1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "blend_v1/1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "f17120763fcd1c679f88e5e8beec3fa9c3229819fedb4b3b118d518c5208d947"}, {"manifest": {"kind": "LocalPredictor", "name": "blend-v1-p2", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "blend_v1/2", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 0.5, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "f17120763fcd1c679f88e5e8beec3fa9c3229819fedb4b3b118d518c5208d947"}], "manifest": {"kind": "LocalPredictor", "name": "blend-v1-p1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "blend_v1/1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "f17120763fcd1c679f88e5e8beec3fa9c3229819fedb4b3b118d518c5208d947"}, "attempt": 1, "duration_s": 0.031, "submission_id": "blend_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(68, 'blend_v1', 4, 'deploy', 1, 0, '2026-12-31 10:52:00.671162+00', '2026-12-31 10:52:00.671162+00', NULL, 'fixture:14004', '00-2a9205f95a39c88db57a36d3aa0a2457-fe0d817eb1c74211-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0/v/eNplj8EKwkAMRP8l5yJViof-ikqINa2lbXbNZlER~91IK4jehpdJJvOANuhEZqxQSx7HApSvpCf84x0LK1kfBCMpTQnqBxhP8U2zMtTrVVmAhYhx0VMvb11--AB15TIqJ5aGMbLQaPfF0SpfsvP7D0--Gnvp8Br05Kk72Asc~DrdsJeYDS0MLD5Zl5uqgCMnw9B61uwJ2b5N2-pZQHMmJ~78SMY4eOMuzUWfL78bYCU", "name": null, "members": [{"url": "http://127.0.0.1:0/v/eNplj8EKwkAMRP8l5yJViof-ikqINa2lbXbNZlER~91IK4jehpdJJvOANuhEZqxQSx7HApSvpCf84x0LK1kfBCMpTQnqBxhP8U2zMtTrVVmAhYhx0VMvb11--AB15TIqJ5aGMbLQaPfF0SpfsvP7D0--Gnvp8Br05Kk72Asc~DrdsJeYDS0MLD5Zl5uqgCMnw9B61uwJ2b5N2-pZQHMmJ~78SMY4eOMuzUWfL78bYCU", "name": "shared-chat-v1", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "generation": 4}, {"url": "http://127.0.0.1:0/v/eNplj8FuwkAMRP~F5xVKqpTD~kpbWQacECXxbr1eUYT4dxyFA6K30fPY47lBn3QhM1aIUuc5gPKF9IT~-MDCSjYmwUxKS4F4A-Mlr7QqQ2x2nwEsZcwQ210TYBll1c2qVz5B7Fxm5cJyZMwsNNv16eiVf6vz6xsvvppHGfCS9OSpX~At8OPX6Q9HydXQ0sTik7b56AIcuBim3rM2T6r2atp39wDHMznx52cyxskbD2Uren8AwilgKQ", "name": "shared-chat-v1", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "generation": 4}], "manifest": null, "generation": 8}, "attempt": 1, "duration_s": 0.025, "submission_id": "blend_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(76, 'acme-held_v1', 5, 'stress_check', 1, 0, '2026-12-31 10:52:04.833948+00', '2026-12-31 10:52:04.833948+00', NULL, 'fixture:14004', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.0016301069999826723, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0016301069999826723, "50": 0.0016301069999826723, "90": 0.0016301069999826723, "99": 0.0016301069999826723}, "tokens_per_s": null, "throughput_rps": 613.4566626673156, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.002, "submission_id": "acme-held_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(74, 'acme-held_v1', 3, 'template', 1, 0, '2026-12-31 10:52:04.49965+00', '2026-12-31 10:52:04.499651+00', NULL, 'fixture:14004', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-held-v1", "predictor": {"model": {"repo": "acme/held", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/held", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "acme-held_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "chat_template_kwargs": null}, "memory_bytes": 996290464}, "service_key": "4d48a7d7d42b14346591545fe9356c717248ca6a6f7883c5caffcc73cfb8d143"}, "attempt": 1, "duration_s": 0.004, "submission_id": "acme-held_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(80, 'acme-tearing-down_v1', 1, 'preflight', 1, 0, '2026-12-31 10:52:05.055111+00', '2026-12-31 10:52:05.055111+00', NULL, 'fixture:14004', '00-1dd6c304a979c68efb470cdd9a425bc7-209b3a8f41c5446e-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/tearing-down", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-tearing-down_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(75, 'acme-held_v1', 4, 'deploy', 1, 0, '2026-12-31 10:52:04.572708+00', '2026-12-31 10:52:04.572708+00', NULL, 'fixture:14004', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.206, "submission_id": "acme-held_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(77, 'acme-held_v1', 6, 'gates', 1, 0, '2026-12-31 10:52:04.915171+00', '2026-12-31 10:52:04.915171+00', NULL, 'fixture:14004', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "gates", "result": {"answers": {"legal": {"rule": "05df513b50fa", "reason": "It will answer later.", "verdict": "held"}}}, "attempt": 1, "duration_s": 0.024, "submission_id": "acme-held_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(78, 'acme-held_v1', 7, 'model_eval', 1, 0, '2026-12-31 10:52:04.915228+00', '2026-12-31 10:52:04.915228+00', NULL, 'fixture:14004', '00-b340bbb23671924a5ce07e1d70205834-b49442623097dc33-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 7, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.016, "submission_id": "acme-held_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(84, 'acme-pending_v1', 1, 'preflight', 1, 0, '2026-12-31 10:52:05.866852+00', '2026-12-31 10:52:05.866852+00', NULL, 'fixture:14004', '00-6f0526440dbac53e8f429dcbc99b1aec-63113b5ce6c38ddc-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/pending", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "subfolder": null, "size_bytes": 4000, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-pending_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(85, 'acme-pending_v1', 2, 'quantize', 2, 1, '2026-12-31 10:52:05.904168+00', '2026-12-31 10:52:05.968818+00', '2026-12-31 10:52:17.761393+00', 'fixture:14004', '00-6f0526440dbac53e8f429dcbc99b1aec-63113b5ce6c38ddc-00', false, '{"code": "hub_unavailable", "fault": "platform", "stage": "quantize", "message": "The Hub did not answer."}', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL);

INSERT INTO public.tournaments (id, created_at, owner, models, conversations, status, reason, done, total, attempt, lease_until, waiting_since, outcome) VALUES
	('tournament-3e7da8c68c31', '2026-12-31 10:52:02.102768+00', 'operator', '{shared-chat_v1,shared-chat_v2}', NULL, 'done', 'shared-chat_v1 leads after 1 battles', 0, 0, 1, '2026-12-31 10:52:13.979048+00', NULL, '{"judge": "endpoint:wise", "pairs": [{"share": 0.5, "model_a": "shared-chat_v1", "model_b": "shared-chat_v2"}], "absent": {}, "unjudged": 0, "agreement": null, "standings": [{"ties": 1, "wins": 0, "rating": 1000.0, "battles": 1, "interval": [692.74, 1307.26], "submission_id": "shared-chat_v1"}, {"ties": 1, "wins": 0, "rating": 1000.0, "battles": 1, "interval": [692.74, 1307.26], "submission_id": "shared-chat_v2"}], "validated": false, "validation": "Its agreement with people has not been measured."}');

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
	('2026-12-31 10:52:00+00', 'db8d0b5b34e6d2fd', '', 'support', 'key-96627ae71a', '2026-12-31 10:52:01.226818+00', 4, 0, 0, 4, 4, 0.015347011999892857, '{"9": 1, "11": 1, "16": 1, "18": 1}'),
	('2026-12-31 10:52:00+00', 'db8d0b5b34e6d2fd', 'blend_v1', 'stories', 'key-96627ae71a', '2026-12-31 10:52:01.138539+00', 1, 0, 0, 1, 1, 0.00864220999983445, '{"23": 1}'),
	('2026-12-31 10:52:00+00', 'db8d0b5b34e6d2fd', 'shared-chat_v1', 'support', 'key-96627ae71a', '2026-12-31 10:52:01.088501+00', 1, 0, 0, 1, 1, 0.02262151900004028, '{"33": 1}'),
	('2026-12-31 10:52:00+00', 'db8d0b5b34e6d2fd', 'blend_v1', '', 'key-operator', '2026-12-31 10:52:07.630653+00', 1, 0, 0, 1, 1, 0.005354305999844655, '{"18": 1}');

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
	('fixture:14004', '{"gates": 8, "deploy": 4, "safety": 2, "quantize": 1, "template": 8, "preflight": 4, "model_eval": 2, "stress_check": 1, "delete_service": 8, "delete_artifacts": 8}', '2026-12-31 10:51:49.772606+00', '2026-12-31 10:52:04.954874+00', NULL, true);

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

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

CREATE FUNCTION public.facts_between(after bigint, through bigint) RETURNS TABLE(at timestamp with time zone, measure text, stage text, name text, fault text, seconds double precision)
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
    CONSTRAINT api_keys_role_check CHECK ((role = ANY (ARRAY['viewer'::text, 'developer'::text, 'operator'::text])))
);

CREATE TABLE public.battle_results (
    id text NOT NULL,
    model_a text NOT NULL,
    model_b text NOT NULL,
    winner text NOT NULL,
    recorded_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    "position" bigint NOT NULL,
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
    CONSTRAINT battles_check CHECK ((model_a <> model_b))
);

CREATE TABLE public.event_blocks (
    after bigint NOT NULL,
    through bigint NOT NULL,
    earliest timestamp with time zone NOT NULL,
    latest timestamp with time zone NOT NULL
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
    submission_id text
);

CREATE TABLE public.rollup_cursor (
    one boolean DEFAULT true NOT NULL,
    "position" bigint DEFAULT 0 NOT NULL,
    CONSTRAINT rollup_cursor_one_check CHECK (one)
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
    CONSTRAINT ended_tasks_have_no_lease CHECK (((outcome IS NULL) OR (lease_until IS NULL))),
    CONSTRAINT only_outcomes_are_applied CHECK (((outcome IS NOT NULL) OR (NOT applied)))
)
WITH (autovacuum_vacuum_scale_factor='0.02', vacuum_index_cleanup='on');

ALTER TABLE public.tasks ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.tasks_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.transcripts (
    submission_id text NOT NULL,
    stage text NOT NULL,
    attempt integer NOT NULL,
    items jsonb NOT NULL
);

CREATE TABLE public.versions (
    stem text NOT NULL,
    last integer NOT NULL
);

CREATE UNLOGGED TABLE public.workers (
    name text NOT NULL,
    slots jsonb NOT NULL,
    started_at timestamp with time zone NOT NULL,
    seen_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);

CREATE VIEW reporting.battle_results AS
 SELECT battle_results.id AS battle_id,
    battle_results.recorded_at,
    battle_results.model_a,
    battle_results.model_b,
    battle_results.winner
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
    (data #>> '{errors,0,message}'::text[]) AS error_message,
    (data -> 'errors'::text) AS errors,
    ((data ->> 'size_bytes'::text))::bigint AS size_bytes,
    (data ->> 'excerpt'::text) AS excerpt
   FROM reporting.events
  WHERE (type = 'modelyard.message.refused'::text);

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
    (submissions.record #>> '{error,message}'::text[]) AS error_message
   FROM public.submissions,
    ( SELECT) read_only;

INSERT INTO public.api_keys (id, name, role, sha256, created_at, revoked_at) VALUES
	('key-760d89c485', 'ada', 'developer', '\xd3df4f2ecba70679db256984732a690ba64d48f394711caf4302aa34d4c4d463', '2026-12-25 15:12:12.732494+00', NULL),
	('key-d13837b4af', 'revoked', 'developer', '\x3387d98a25b8b5c1be56bb06e6640acdd6ee7ec44aacb6baf2777061cf371803', '2026-12-25 15:12:13.041792+00', '2026-12-25 15:12:13.139148+00');

INSERT INTO public.battle_results (id, model_a, model_b, winner, recorded_at, "position") OVERRIDING SYSTEM VALUE VALUES
	('battle-0', 'acme-deployed_v1', 'acme-rival_v1', 'a', '2026-12-25 15:12:24.195508+00', 1),
	('battle-1', 'acme-deployed_v1', 'acme-rival_v1', 'a', '2026-12-25 15:12:24.195757+00', 2),
	('battle-2', 'acme-deployed_v1', 'acme-rival_v1', 'b', '2026-12-25 15:12:24.195769+00', 3),
	('battle-3', 'acme-deployed_v1', 'acme-rival_v1', 'tie', '2026-12-25 15:12:24.195776+00', 4),
	('a-battle', 'acme-deployed_v1', 'acme-rival_v1', 'a', '2026-12-25 15:12:24.195781+00', 5),
	('past', 'acme-deployed_v1', 'acme-inactive_v1', 'b', '2026-12-25 15:12:24.195787+00', 6),
	('battle-754d03d4c8b9b220f27cda2035b7f29f', 'acme-deployed_v1', 'acme-rival_v1', 'a', '2026-12-25 15:12:24.26138+00', 7);

INSERT INTO public.battles (id, model_a, model_b, created_at) VALUES
	('battle-754d03d4c8b9b220f27cda2035b7f29f', 'acme-deployed_v1', 'acme-rival_v1', '2026-12-25 15:12:24.213348+00');

INSERT INTO public.event_blocks (after, through, earliest, latest) VALUES
	(0, 256, '2026-12-25 15:12:12.798326+00', '2026-12-25 15:12:24.0936+00');

INSERT INTO public.events ("position", event_id, "time", type, submission_id, traceparent, data) VALUES
	(1, '72b4f4d5-9913-4734-8d5d-2ebf8884a1ae', '2026-12-25 15:12:12.798326+00', 'modelyard.key.created', NULL, NULL, '{"name": "ada", "role": "developer", "actor": "operator", "key_id": "key-760d89c485", "submission_id": null}'),
	(2, 'e5a3cfd4-7973-4913-aa40-5cacc12ba847', '2026-12-25 15:12:13.064159+00', 'modelyard.key.created', NULL, NULL, '{"name": "revoked", "role": "developer", "actor": "operator", "key_id": "key-d13837b4af", "submission_id": null}'),
	(3, 'd1475896-83f9-4e64-99e8-c86b0babaa77', '2026-12-25 15:12:13.195638+00', 'modelyard.key.revoked', NULL, NULL, '{"name": "revoked", "role": "developer", "actor": "operator", "key_id": "key-d13837b4af", "submission_id": null}'),
	(4, '5ea5da82-9378-43c3-926b-7a10e6bb4e58', '2026-12-25 15:12:13.531775+00', 'modelyard.submission.accepted', 'acme-deployed_v1', '00-41d4c4f3d8621b9e96ae3980025e6e69-f2d466d61b880518-00', '{"actor": "ada", "record": {"rank": null, "error": null, "state": "validating", "pinned": false, "status": "pending", "scoring": {}, "manifest": null, "num_ties": null, "num_wins": null, "revision": "v2", "warnings": [], "artifacts": null, "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "timestamp": "2026-12-25T15:12:13.378148Z", "win_ratio": null, "model_name": "Zoë''s \"bot\" 🦊 \\", "model_repo": "acme/deployed", "model_size": null, "celo_rating": null, "model_group": "acme/deployed", "num_battles": null, "reward_repo": "acme/reward", "service_url": null, "teardown_at": null, "quantization": "w4a16", "safety_score": null, "celo_interval": null, "developer_uid": "ada", "ranking_group": null, "resource_name": "acme-deployed-v1", "stress_report": null, "submission_id": "acme-deployed_v1", "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": -1, "top_p": 1.0, "best_of": 4, "temperature": 0.7, "stopping_words": ["\n", "###"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "the-first-request", "submission_id": "acme-deployed_v1"}'),
	(5, '44cb4e18-dc64-42c8-85a6-9911bff2724c', '2026-12-25 15:12:13.531863+00', 'modelyard.state.changed', 'acme-deployed_v1', '00-41d4c4f3d8621b9e96ae3980025e6e69-f2d466d61b880518-00', '{"to": "validating", "from": null, "actor": "ada", "reason": "submitted", "trigger": "submit", "submission_id": "acme-deployed_v1"}'),
	(6, 'b1dd0aff-6bf5-4929-b540-2025942e72e3', '2026-12-25 15:12:13.531869+00', 'modelyard.status.changed', 'acme-deployed_v1', '00-41d4c4f3d8621b9e96ae3980025e6e69-f2d466d61b880518-00', '{"to": "pending", "from": null, "actor": "ada", "error": null, "reason": "submitted", "request_id": "the-first-request", "submission_id": "acme-deployed_v1"}'),
	(7, '84f0e70f-117d-4a3d-8411-0af581f8ccf2', '2026-12-25 15:12:13.532222+00', 'modelyard.stage.requested', 'acme-deployed_v1', '00-41d4c4f3d8621b9e96ae3980025e6e69-f2d466d61b880518-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(8, 'b1ff79df-b8ee-4949-9e64-d84b433e28a9', '2026-12-25 15:12:13.689518+00', 'modelyard.stage.started', 'acme-deployed_v1', '00-41d4c4f3d8621b9e96ae3980025e6e69-f2d466d61b880518-00', '{"task": 1, "stage": "preflight", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(9, '7155b40a-a8d9-4953-948b-925ce147472b', '2026-12-25 15:12:13.727274+00', 'modelyard.stage.log', 'acme-deployed_v1', '00-41d4c4f3d8621b9e96ae3980025e6e69-f2d466d61b880518-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-deployed_v1"}'),
	(10, '3b838521-1a73-40cf-a229-d8725e87d86a', '2026-12-25 15:12:13.727307+00', 'modelyard.stage.succeeded', 'acme-deployed_v1', '00-41d4c4f3d8621b9e96ae3980025e6e69-f2d466d61b880518-00', '{"task": 1, "stage": "preflight", "result": {"model": {"repo": "acme/deployed", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "attempt": 1, "duration_s": 0.018, "submission_id": "acme-deployed_v1"}'),
	(11, '7d613a16-360a-40c6-b2f3-73a7f6ce30ad', '2026-12-25 15:12:13.914899+00', 'modelyard.state.changed', 'acme-deployed_v1', '00-41d4c4f3d8621b9e96ae3980025e6e69-f2d466d61b880518-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-deployed_v1"}'),
	(12, 'c2e9df9e-7aa0-45eb-a1dd-1bd5ff6b660c', '2026-12-25 15:12:13.915099+00', 'modelyard.stage.requested', 'acme-deployed_v1', '00-41d4c4f3d8621b9e96ae3980025e6e69-f2d466d61b880518-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(13, 'fa40b602-4f40-42cc-8af9-abf9c28b6547', '2026-12-25 15:12:14.094178+00', 'modelyard.stage.started', 'acme-deployed_v1', '00-41d4c4f3d8621b9e96ae3980025e6e69-f2d466d61b880518-00', '{"task": 2, "stage": "quantize", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(14, 'a3021ec0-c902-4076-9efd-a7addf20edbd', '2026-12-25 15:12:14.710561+00', 'modelyard.stage.progress', 'acme-deployed_v1', '00-41d4c4f3d8621b9e96ae3980025e6e69-f2d466d61b880518-00', '{"done": 4, "step": "Uploading", "task": 2, "unit": "files", "stage": "quantize", "total": 4, "attempt": 1, "tensors_done": null, "submission_id": "acme-deployed_v1", "tensors_total": null}'),
	(15, 'e4bbdd52-844d-4324-8ba5-06897c72c8af', '2026-12-25 15:12:14.710597+00', 'modelyard.stage.succeeded', 'acme-deployed_v1', '00-41d4c4f3d8621b9e96ae3980025e6e69-f2d466d61b880518-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "reward": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}}, "attempt": 1, "duration_s": 0.579, "submission_id": "acme-deployed_v1"}'),
	(16, '75150205-4867-4273-9286-20ed0bcba75c', '2026-12-25 15:12:14.829724+00', 'modelyard.state.changed', 'acme-deployed_v1', '00-41d4c4f3d8621b9e96ae3980025e6e69-f2d466d61b880518-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "acme-deployed_v1"}'),
	(17, '6773f85d-38ed-4b4f-be80-d8e21831bff3', '2026-12-25 15:12:14.829865+00', 'modelyard.stage.requested', 'acme-deployed_v1', '00-41d4c4f3d8621b9e96ae3980025e6e69-f2d466d61b880518-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(18, '7bb9f7e1-d5f6-485d-8b5a-10d7bd5b4600', '2026-12-25 15:12:14.925304+00', 'modelyard.stage.started', 'acme-deployed_v1', '00-41d4c4f3d8621b9e96ae3980025e6e69-f2d466d61b880518-00', '{"task": 3, "stage": "template", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(64, 'ea89975f-3327-4d97-94c0-171c31270630', '2026-12-25 15:12:17.689571+00', 'modelyard.status.changed', 'acme-rival_v1', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', '{"to": "deployed", "from": "pending", "actor": "deployment-manager", "error": null, "reason": "stress_check succeeded", "request_id": "modelyard.submissions:1:0", "submission_id": "acme-rival_v1"}'),
	(19, '5271752b-ff19-4b31-a81a-908765f5f7bd', '2026-12-25 15:12:14.954972+00', 'modelyard.stage.succeeded', 'acme-deployed_v1', '00-41d4c4f3d8621b9e96ae3980025e6e69-f2d466d61b880518-00', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-deployed-v1", "predictor": {"model": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "reward": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "submission_id": "acme-deployed_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": -1, "top_p": 1.0, "best_of": 4, "temperature": 0.7, "stopping_words": ["\n", "###"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "memory_bytes": 996433728}}, "attempt": 1, "duration_s": 0.011, "submission_id": "acme-deployed_v1"}'),
	(20, 'dc3b6ff3-ab51-4235-8321-aa5fee6669a3', '2026-12-25 15:12:15.05332+00', 'modelyard.state.changed', 'acme-deployed_v1', '00-41d4c4f3d8621b9e96ae3980025e6e69-f2d466d61b880518-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "acme-deployed_v1"}'),
	(21, '2881c77e-a08f-4801-819a-f962534aa687', '2026-12-25 15:12:15.053461+00', 'modelyard.stage.requested', 'acme-deployed_v1', '00-41d4c4f3d8621b9e96ae3980025e6e69-f2d466d61b880518-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(22, 'a4598e17-664d-4c14-aa1c-7ac2f4220691', '2026-12-25 15:12:15.116467+00', 'modelyard.stage.started', 'acme-deployed_v1', '00-41d4c4f3d8621b9e96ae3980025e6e69-f2d466d61b880518-00', '{"task": 4, "stage": "deploy", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(23, '068cafb8-425d-4553-88d6-fc146345305e', '2026-12-25 15:12:15.607458+00', 'modelyard.stage.log', 'acme-deployed_v1', '00-41d4c4f3d8621b9e96ae3980025e6e69-f2d466d61b880518-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Started the predictor.", "submission_id": "acme-deployed_v1"}'),
	(24, '17fec7f4-4e59-4c6a-a8d4-21fa37d192b9', '2026-12-25 15:12:15.607486+00', 'modelyard.stage.succeeded', 'acme-deployed_v1', '00-41d4c4f3d8621b9e96ae3980025e6e69-f2d466d61b880518-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "generation": 4}, "attempt": 1, "duration_s": 0.478, "submission_id": "acme-deployed_v1"}'),
	(25, '0c015053-eba8-4661-8503-a3d1907111b8', '2026-12-25 15:12:15.71463+00', 'modelyard.state.changed', 'acme-deployed_v1', '00-41d4c4f3d8621b9e96ae3980025e6e69-f2d466d61b880518-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "acme-deployed_v1"}'),
	(26, '45a326d5-3129-4e16-bb9f-987c6f8f59b1', '2026-12-25 15:12:15.714768+00', 'modelyard.stage.requested', 'acme-deployed_v1', '00-41d4c4f3d8621b9e96ae3980025e6e69-f2d466d61b880518-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(27, 'd31df481-b40e-49f6-869c-da68b11292db', '2026-12-25 15:12:15.74565+00', 'modelyard.stage.started', 'acme-deployed_v1', '00-41d4c4f3d8621b9e96ae3980025e6e69-f2d466d61b880518-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(28, '4c988458-b119-4b98-9f8a-b37d53207f63', '2026-12-25 15:12:15.788945+00', 'modelyard.stage.succeeded', 'acme-deployed_v1', '00-41d4c4f3d8621b9e96ae3980025e6e69-f2d466d61b880518-00', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.01685256200016738, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "percentiles": {"5": 0.01685256200016738, "50": 0.01685256200016738, "90": 0.01685256200016738, "99": 0.01685256200016738}, "tokens_per_s": null, "throughput_rps": 59.33815879093445, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.023, "submission_id": "acme-deployed_v1"}'),
	(29, '2ac0861e-8d13-471d-b083-606261aa61fc', '2026-12-25 15:12:15.964668+00', 'modelyard.state.changed', 'acme-deployed_v1', '00-41d4c4f3d8621b9e96ae3980025e6e69-f2d466d61b880518-00', '{"to": "deployed", "from": "stress_checking", "actor": "deployment-manager", "reason": "stress_check succeeded", "trigger": "succeed", "submission_id": "acme-deployed_v1"}'),
	(30, '447156cb-5afa-438b-8499-4b46ed5daca2', '2026-12-25 15:12:15.964694+00', 'modelyard.status.changed', 'acme-deployed_v1', '00-41d4c4f3d8621b9e96ae3980025e6e69-f2d466d61b880518-00', '{"to": "deployed", "from": "pending", "actor": "deployment-manager", "error": null, "reason": "stress_check succeeded", "request_id": "the-first-request", "submission_id": "acme-deployed_v1"}'),
	(31, 'a769d086-5cfb-406b-813e-ac8bb96eab6f', '2026-12-25 15:12:15.964834+00', 'modelyard.stage.requested', 'acme-deployed_v1', '00-41d4c4f3d8621b9e96ae3980025e6e69-f2d466d61b880518-00', '{"task": 6, "stage": "model_eval", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(32, '1fde44a7-e454-426f-a96c-a94ec94ae43d', '2026-12-25 15:12:15.964861+00', 'modelyard.stage.requested', 'acme-deployed_v1', '00-41d4c4f3d8621b9e96ae3980025e6e69-f2d466d61b880518-00', '{"task": 7, "stage": "safety", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(33, 'f584dd68-cd05-40b8-a2d5-56d9d45de213', '2026-12-25 15:12:16.057673+00', 'modelyard.stage.started', 'acme-deployed_v1', '00-41d4c4f3d8621b9e96ae3980025e6e69-f2d466d61b880518-00', '{"task": 6, "stage": "model_eval", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(34, '1cfa181a-83e6-40ea-a380-38493603abe1', '2026-12-25 15:12:16.057706+00', 'modelyard.stage.started', 'acme-deployed_v1', '00-41d4c4f3d8621b9e96ae3980025e6e69-f2d466d61b880518-00', '{"task": 7, "stage": "safety", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(35, '03f428bf-fa79-4068-a28d-04d79775890c', '2026-12-25 15:12:16.084711+00', 'modelyard.stage.succeeded', 'acme-deployed_v1', '00-41d4c4f3d8621b9e96ae3980025e6e69-f2d466d61b880518-00', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.012, "submission_id": "acme-deployed_v1"}'),
	(65, 'c32ebcba-2df3-4d60-8880-5494be3ef40d', '2026-12-25 15:12:17.689694+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', '{"task": 6, "stage": "model_eval", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(66, '4ac4ffb6-0633-43a3-82a3-ebd7d819be0d', '2026-12-25 15:12:17.689722+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', '{"task": 7, "stage": "safety", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(36, '245f7a68-fa2a-4902-b3a1-c5cb4479eddb', '2026-12-25 15:12:16.102962+00', 'modelyard.stage.succeeded', 'acme-deployed_v1', '00-41d4c4f3d8621b9e96ae3980025e6e69-f2d466d61b880518-00', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.032, "submission_id": "acme-deployed_v1"}'),
	(37, '65fea059-6c9f-457e-a13e-3b1714ff57c1', '2026-12-25 15:12:16.241939+00', 'modelyard.pin.changed', 'acme-deployed_v1', '00-41d4c4f3d8621b9e96ae3980025e6e69-f2d466d61b880518-00', '{"actor": "operator", "pinned": true, "submission_id": "acme-deployed_v1"}'),
	(47, '2d2934a9-fa3e-4057-9cff-18ff486b3b70', '2026-12-25 15:12:16.681551+00', 'modelyard.stage.started', 'acme-rival_v1', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', '{"task": 2, "stage": "quantize", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(48, '6b1e8492-12df-47c1-9cbb-39648bb65960', '2026-12-25 15:12:16.822613+00', 'modelyard.stage.progress', 'acme-rival_v1', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', '{"done": 4, "step": "Uploading", "task": 2, "unit": "files", "stage": "quantize", "total": 4, "attempt": 1, "tensors_done": null, "submission_id": "acme-rival_v1", "tensors_total": null}'),
	(49, '124af191-93cc-49a9-8fa5-22158d863eda', '2026-12-25 15:12:16.822663+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/rival", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "size_bytes": 32, "copied_from": null}, "reward": {"repo": "acme/rival", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "size_bytes": 32, "copied_from": null}}, "attempt": 1, "duration_s": 0.129, "submission_id": "acme-rival_v1"}'),
	(52, '5feb7e60-f7d8-4bbf-b01a-ba4d20e43a89', '2026-12-25 15:12:16.926486+00', 'modelyard.stage.started', 'acme-rival_v1', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', '{"task": 3, "stage": "template", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(53, '5570f482-0db1-41fd-838a-1fe3a6d8d2f3', '2026-12-25 15:12:16.934821+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-rival-v1", "predictor": {"model": {"repo": "acme/rival", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "size_bytes": 32, "copied_from": null}, "reward": {"repo": "acme/rival", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "size_bytes": 32, "copied_from": null}, "formatter": {"skip_empty": false, "bot_template": "{bot_name}: {message}\n", "user_template": "{user_name}: {message}\n", "memory_template": "{bot_name}''s Persona: {memory}\n####\n", "prompt_template": "{prompt}\n<START>\n", "response_template": "{{{bot_name}}}:", "truncate_by_message": false}, "submission_id": "acme-rival_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "memory_bytes": 996433728}}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-rival_v1"}'),
	(57, '39ddd132-49ab-41e3-89f5-3d699887ef84', '2026-12-25 15:12:17.476409+00', 'modelyard.stage.log', 'acme-rival_v1', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Started the predictor.", "submission_id": "acme-rival_v1"}'),
	(58, 'a960c200-5b24-4450-8203-5fe4dcdf8f97', '2026-12-25 15:12:17.476439+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "generation": 4}, "attempt": 1, "duration_s": 0.416, "submission_id": "acme-rival_v1"}'),
	(109, 'fcc9e331-f2a5-4813-add2-d6c6754c5ad6', '2026-12-25 15:12:19.920926+00', 'modelyard.action.accepted', 'acme-inactive_v1', '00-a954e8112f1259cf991b11dc216bad92-8d279bf2b52113eb-00', '{"actor": "operator", "action": "deactivate", "reason": "making room", "request_id": "27840d54-2aba-4001-b215-416dc13bfd70", "submission_id": "acme-inactive_v1"}'),
	(110, '1a6f51da-88a9-4b19-a29b-54dcb490bae9', '2026-12-25 15:12:19.920947+00', 'modelyard.state.changed', 'acme-inactive_v1', '00-a954e8112f1259cf991b11dc216bad92-8d279bf2b52113eb-00', '{"to": "inactive", "from": "deployed", "actor": "operator", "reason": "making room", "trigger": "deactivate", "submission_id": "acme-inactive_v1"}'),
	(111, '4995203c-7e90-4946-bf70-8a6ad4a0cff0', '2026-12-25 15:12:19.920952+00', 'modelyard.status.changed', 'acme-inactive_v1', '00-a954e8112f1259cf991b11dc216bad92-8d279bf2b52113eb-00', '{"to": "inactive", "from": "deployed", "actor": "operator", "error": null, "reason": "making room", "request_id": "27840d54-2aba-4001-b215-416dc13bfd70", "submission_id": "acme-inactive_v1"}'),
	(112, '947737b3-e485-42c2-a07f-d79730a75cf8', '2026-12-25 15:12:19.921071+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-a954e8112f1259cf991b11dc216bad92-8d279bf2b52113eb-00', '{"task": 8, "stage": "delete_service", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(113, 'a7d0cda8-7290-47ca-ad91-1603c1d48269', '2026-12-25 15:12:19.978153+00', 'modelyard.submission.accepted', 'acme-retired_v1', '00-59a1da8009b342ceaae0743689fad442-f858004869af0124-00', '{"actor": "operator", "record": {"rank": null, "error": null, "state": "validating", "pinned": false, "status": "pending", "scoring": {}, "manifest": null, "num_ties": null, "num_wins": null, "revision": "main", "warnings": [], "artifacts": null, "formatter": null, "timestamp": "2026-12-25T15:12:19.959004Z", "win_ratio": null, "model_name": "acme-retired_v1", "model_repo": "acme/retired", "model_size": null, "celo_rating": null, "model_group": "acme/retired", "num_battles": null, "reward_repo": null, "service_url": null, "teardown_at": null, "quantization": "w8a8", "safety_score": null, "celo_interval": null, "developer_uid": "operator", "ranking_group": null, "resource_name": "acme-retired-v1", "stress_report": null, "submission_id": "acme-retired_v1", "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "88e9a325-f197-459d-956b-e42eeb7fa7e6", "submission_id": "acme-retired_v1"}'),
	(38, 'f7ee5880-ae66-478f-ad2a-c6754935410e', '2026-12-25 15:12:16.48814+00', 'modelyard.submission.accepted', 'acme-rival_v1', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', '{"actor": "kafka", "record": {"rank": null, "error": null, "state": "validating", "pinned": false, "status": "pending", "scoring": {}, "manifest": null, "num_ties": null, "num_wins": null, "revision": "main", "warnings": [], "artifacts": null, "formatter": {"skip_empty": false, "bot_template": "{bot_name}: {message}\n", "user_template": "{user_name}: {message}\n", "memory_template": "{bot_name}''s Persona: {memory}\n####\n", "prompt_template": "{prompt}\n<START>\n", "response_template": "{{{bot_name}}}:", "truncate_by_message": false}, "timestamp": "2026-12-25T15:12:16.479534Z", "win_ratio": null, "model_name": "acme-rival_v1", "model_repo": "acme/rival", "model_size": null, "celo_rating": null, "model_group": "acme/rival", "num_battles": null, "reward_repo": null, "service_url": null, "teardown_at": null, "quantization": "w8a8", "safety_score": null, "celo_interval": null, "developer_uid": "anonymous", "ranking_group": null, "resource_name": "acme-rival-v1", "stress_report": null, "submission_id": "acme-rival_v1", "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "modelyard.submissions:1:0", "submission_id": "acme-rival_v1"}'),
	(39, 'ed2e624e-4666-46d0-96df-bcb4508e2a02', '2026-12-25 15:12:16.488165+00', 'modelyard.state.changed', 'acme-rival_v1', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', '{"to": "validating", "from": null, "actor": "kafka", "reason": "submitted", "trigger": "submit", "submission_id": "acme-rival_v1"}'),
	(40, '32a7fb2b-19a4-4441-a535-437e553990d8', '2026-12-25 15:12:16.48817+00', 'modelyard.status.changed', 'acme-rival_v1', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', '{"to": "pending", "from": null, "actor": "kafka", "error": null, "reason": "submitted", "request_id": "modelyard.submissions:1:0", "submission_id": "acme-rival_v1"}'),
	(41, 'e172c9af-79d6-40a7-ba6a-6c535f8b1923', '2026-12-25 15:12:16.488289+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(42, 'b6a1be0a-0275-43b2-9633-8ddbfa08e47f', '2026-12-25 15:12:16.54785+00', 'modelyard.stage.started', 'acme-rival_v1', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', '{"task": 1, "stage": "preflight", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(43, '869a6009-2518-4a18-b97c-77e2f44c016f', '2026-12-25 15:12:16.560484+00', 'modelyard.stage.log', 'acme-rival_v1', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-rival_v1"}'),
	(44, '2bba61b2-982d-4269-b90e-f01776f8db6e', '2026-12-25 15:12:16.560529+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', '{"task": 1, "stage": "preflight", "result": {"model": {"repo": "acme/rival", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-rival_v1"}'),
	(45, '7794f3d2-b3b1-411f-b1d9-cbf62bd54989', '2026-12-25 15:12:16.614161+00', 'modelyard.state.changed', 'acme-rival_v1', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-rival_v1"}'),
	(46, '0cf4c69a-8026-4338-bab2-4c57f21d5557', '2026-12-25 15:12:16.614276+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(50, 'ac71b94b-1693-4674-a615-efd76c56d66a', '2026-12-25 15:12:16.854571+00', 'modelyard.state.changed', 'acme-rival_v1', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "acme-rival_v1"}'),
	(51, '60ba4624-c775-49d5-98bc-a7a163ec8a7d', '2026-12-25 15:12:16.85471+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(54, '44ef674a-fd4f-406d-b763-ea70bf61d5ed', '2026-12-25 15:12:16.985785+00', 'modelyard.state.changed', 'acme-rival_v1', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "acme-rival_v1"}'),
	(55, '20b286c3-71c2-4b3b-aa15-4f7831fb1c43', '2026-12-25 15:12:16.985924+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(56, '88744b98-cc4d-437c-b491-c638123e533f', '2026-12-25 15:12:17.046022+00', 'modelyard.stage.started', 'acme-rival_v1', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', '{"task": 4, "stage": "deploy", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(59, 'ea9675b6-8a9a-463c-bd9f-2a350522bdf7', '2026-12-25 15:12:17.526382+00', 'modelyard.state.changed', 'acme-rival_v1', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "acme-rival_v1"}'),
	(60, '6b4102a4-873b-4b2d-a3e2-3ec7985b115c', '2026-12-25 15:12:17.526523+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(61, '39211adc-34ed-49c3-96a7-59c9a85d9c17', '2026-12-25 15:12:17.58163+00', 'modelyard.stage.started', 'acme-rival_v1', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(62, '28f6fc1a-2582-4912-bfb3-6237c14bf84f', '2026-12-25 15:12:17.602902+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.00888230000009571, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "percentiles": {"5": 0.00888230000009571, "50": 0.00888230000009571, "90": 0.00888230000009571, "99": 0.00888230000009571}, "tokens_per_s": null, "throughput_rps": 112.58345248294074, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.009, "submission_id": "acme-rival_v1"}'),
	(63, 'cd0b0eaa-c6af-4654-80bc-a8fc1f225277', '2026-12-25 15:12:17.689543+00', 'modelyard.state.changed', 'acme-rival_v1', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', '{"to": "deployed", "from": "stress_checking", "actor": "deployment-manager", "reason": "stress_check succeeded", "trigger": "succeed", "submission_id": "acme-rival_v1"}'),
	(67, '68eb5e91-fe1f-47e7-8d7f-80bf8785a0fa', '2026-12-25 15:12:17.791869+00', 'modelyard.stage.started', 'acme-rival_v1', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', '{"task": 6, "stage": "model_eval", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(68, 'c7b77b24-4ebb-435c-9af7-30cdc89729fb', '2026-12-25 15:12:17.791923+00', 'modelyard.stage.started', 'acme-rival_v1', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', '{"task": 7, "stage": "safety", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(69, '10b4a917-6617-4b18-b485-fcfb18133268', '2026-12-25 15:12:17.805479+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-rival_v1"}'),
	(70, '9fbfacc1-79d5-4216-a2b2-b7953c687b0e', '2026-12-25 15:12:17.830273+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.009, "submission_id": "acme-rival_v1"}'),
	(71, '018f7abb-ddd6-4856-880f-56245d057f04', '2026-12-25 15:12:18.072311+00', 'modelyard.service.lost', 'acme-rival_v1', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', '{"reason": "The predictor was stopped.", "submission_id": "acme-rival_v1"}'),
	(72, '28386b3d-985c-409c-8c7b-306b3b520aa0', '2026-12-25 15:12:18.072484+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', '{"task": 8, "stage": "deploy", "attempt": 2, "submission_id": "acme-rival_v1"}'),
	(73, 'f0eaa7dd-443d-4320-8dfa-454f0ef5c9e4', '2026-12-25 15:12:18.144723+00', 'modelyard.stage.started', 'acme-rival_v1', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', '{"task": 8, "stage": "deploy", "worker": "fixture:537", "attempt": 2, "submission_id": "acme-rival_v1"}'),
	(76, '75f8fd00-838a-4577-8e7a-2ba0bb5442e9', '2026-12-25 15:12:18.753973+00', 'modelyard.submission.accepted', 'acme-inactive_v1', '00-99aebee4fe1ed78277d6a8a572b2357e-dcad5756980ca67a-00', '{"actor": "operator", "record": {"rank": null, "error": null, "state": "validating", "pinned": false, "status": "pending", "scoring": {}, "manifest": null, "num_ties": null, "num_wins": null, "revision": "main", "warnings": [], "artifacts": null, "formatter": null, "timestamp": "2026-12-25T15:12:18.752797Z", "win_ratio": null, "model_name": "acme-inactive_v1", "model_repo": "acme/inactive", "model_size": null, "celo_rating": null, "model_group": "acme/inactive", "num_battles": null, "reward_repo": null, "service_url": null, "teardown_at": null, "quantization": "w8a8", "safety_score": null, "celo_interval": null, "developer_uid": "operator", "ranking_group": null, "resource_name": "acme-inactive-v1", "stress_report": null, "submission_id": "acme-inactive_v1", "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "ed0be9ce-5d62-4f16-a019-7f647153481b", "submission_id": "acme-inactive_v1"}'),
	(77, 'd39a2451-d62f-45ab-a339-213d29fe92ed', '2026-12-25 15:12:18.753991+00', 'modelyard.state.changed', 'acme-inactive_v1', '00-99aebee4fe1ed78277d6a8a572b2357e-dcad5756980ca67a-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "acme-inactive_v1"}'),
	(78, '03f38211-db60-48e6-9470-d71db65ba863', '2026-12-25 15:12:18.753996+00', 'modelyard.status.changed', 'acme-inactive_v1', '00-99aebee4fe1ed78277d6a8a572b2357e-dcad5756980ca67a-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "ed0be9ce-5d62-4f16-a019-7f647153481b", "submission_id": "acme-inactive_v1"}'),
	(79, '3d6d4893-362c-49a9-b2c3-2150b550fe46', '2026-12-25 15:12:18.754087+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-99aebee4fe1ed78277d6a8a572b2357e-dcad5756980ca67a-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(80, '2657d450-564c-4f5f-8655-5222b86d4201', '2026-12-25 15:12:18.787076+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-99aebee4fe1ed78277d6a8a572b2357e-dcad5756980ca67a-00', '{"task": 1, "stage": "preflight", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(81, 'a9a9db65-2836-4854-8fde-a5e02f006a45', '2026-12-25 15:12:18.798023+00', 'modelyard.stage.log', 'acme-inactive_v1', '00-99aebee4fe1ed78277d6a8a572b2357e-dcad5756980ca67a-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-inactive_v1"}'),
	(82, '8103f67f-b612-4b93-bbd9-e67468596aee', '2026-12-25 15:12:18.798051+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-99aebee4fe1ed78277d6a8a572b2357e-dcad5756980ca67a-00', '{"task": 1, "stage": "preflight", "result": {"model": {"repo": "acme/inactive", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-inactive_v1"}'),
	(85, '073b45bb-12b2-4bb9-8d0c-d2142f6739d8', '2026-12-25 15:12:18.881213+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-99aebee4fe1ed78277d6a8a572b2357e-dcad5756980ca67a-00', '{"task": 2, "stage": "quantize", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(86, '2d86829c-8463-431d-913b-7a5d33e02eb1', '2026-12-25 15:12:19.025511+00', 'modelyard.stage.progress', 'acme-inactive_v1', '00-99aebee4fe1ed78277d6a8a572b2357e-dcad5756980ca67a-00', '{"done": 4, "step": "Uploading", "task": 2, "unit": "files", "stage": "quantize", "total": 4, "attempt": 1, "tensors_done": null, "submission_id": "acme-inactive_v1", "tensors_total": null}'),
	(87, '26d09553-b624-4435-aa15-fade668fffb4', '2026-12-25 15:12:19.025547+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-99aebee4fe1ed78277d6a8a572b2357e-dcad5756980ca67a-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "reward": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}}, "attempt": 1, "duration_s": 0.137, "submission_id": "acme-inactive_v1"}'),
	(74, '1dfc8569-5f9b-48ab-a01f-6787bb73313b', '2026-12-25 15:12:18.587791+00', 'modelyard.stage.log', 'acme-rival_v1', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', '{"task": 8, "stage": "deploy", "attempt": 2, "message": "Started the predictor.", "submission_id": "acme-rival_v1"}'),
	(75, '53e8ec07-cb73-40ab-951b-9fb7990e56d7', '2026-12-25 15:12:18.587817+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', '{"task": 8, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "generation": 8}, "attempt": 2, "duration_s": 0.438, "submission_id": "acme-rival_v1"}'),
	(83, 'e39b354a-d1a6-461b-be0e-9b3d8113bd0e', '2026-12-25 15:12:18.830937+00', 'modelyard.state.changed', 'acme-inactive_v1', '00-99aebee4fe1ed78277d6a8a572b2357e-dcad5756980ca67a-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-inactive_v1"}'),
	(84, 'f8cb8eb5-2dcc-4979-b260-d7dc3a1aba14', '2026-12-25 15:12:18.831146+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-99aebee4fe1ed78277d6a8a572b2357e-dcad5756980ca67a-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(88, 'a9eb13c6-48e6-4e78-892d-47eed634b5fa', '2026-12-25 15:12:19.066867+00', 'modelyard.state.changed', 'acme-inactive_v1', '00-99aebee4fe1ed78277d6a8a572b2357e-dcad5756980ca67a-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "acme-inactive_v1"}'),
	(89, '08ed37de-0481-4815-80b5-264e24e8e828', '2026-12-25 15:12:19.066991+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-99aebee4fe1ed78277d6a8a572b2357e-dcad5756980ca67a-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(97, 'b710f2f1-9be8-4e7d-858f-0e4e46844a3f', '2026-12-25 15:12:19.667868+00', 'modelyard.state.changed', 'acme-inactive_v1', '00-99aebee4fe1ed78277d6a8a572b2357e-dcad5756980ca67a-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "acme-inactive_v1"}'),
	(98, 'f49e9c0b-ec1e-4aae-80a8-cb73c03fb7f7', '2026-12-25 15:12:19.668037+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-99aebee4fe1ed78277d6a8a572b2357e-dcad5756980ca67a-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(99, '78f4a3dc-99d0-4829-9351-e505956235dc', '2026-12-25 15:12:19.709747+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-99aebee4fe1ed78277d6a8a572b2357e-dcad5756980ca67a-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(100, '97e075e1-213d-465c-bc7f-d00e6225d415', '2026-12-25 15:12:19.720294+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-99aebee4fe1ed78277d6a8a572b2357e-dcad5756980ca67a-00', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.0022371979998752067, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "percentiles": {"5": 0.0022371979998752067, "50": 0.0022371979998752067, "90": 0.0022371979998752067, "99": 0.0022371979998752067}, "tokens_per_s": null, "throughput_rps": 446.9877051811154, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.002, "submission_id": "acme-inactive_v1"}'),
	(105, '2f95e404-3140-4203-8b7d-8884d708fd71', '2026-12-25 15:12:19.810969+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-99aebee4fe1ed78277d6a8a572b2357e-dcad5756980ca67a-00', '{"task": 6, "stage": "model_eval", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(106, '93a463c1-bc81-462d-8909-8aebacfad442', '2026-12-25 15:12:19.811+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-99aebee4fe1ed78277d6a8a572b2357e-dcad5756980ca67a-00', '{"task": 7, "stage": "safety", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(107, '5069cf43-6225-4c5f-88bf-25b7ee95ee16', '2026-12-25 15:12:19.815551+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-99aebee4fe1ed78277d6a8a572b2357e-dcad5756980ca67a-00', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-inactive_v1"}'),
	(156, '80b73a82-3dcc-4bd2-8a44-c0f66e011703', '2026-12-25 15:12:21.264239+00', 'modelyard.action.accepted', 'acme-retired_v1', '00-39cccf8b601b9c3d7c967e7841d3279f-20b7ff662a3f5ddf-00', '{"actor": "operator", "action": "teardown", "reason": "teardown requested", "request_id": "3fc8d67f-2771-452d-9082-33d09ed7d76a", "submission_id": "acme-retired_v1"}'),
	(157, 'ded1da19-14bb-4d52-b4be-a67923743842', '2026-12-25 15:12:21.264256+00', 'modelyard.state.changed', 'acme-retired_v1', '00-39cccf8b601b9c3d7c967e7841d3279f-20b7ff662a3f5ddf-00', '{"to": "deleting_service", "from": "deployed", "actor": "operator", "reason": "teardown requested", "trigger": "teardown", "submission_id": "acme-retired_v1"}'),
	(158, '2ccc7bf3-c332-473d-b223-c4232152c022', '2026-12-25 15:12:21.264259+00', 'modelyard.status.changed', 'acme-retired_v1', '00-39cccf8b601b9c3d7c967e7841d3279f-20b7ff662a3f5ddf-00', '{"to": "tearing_down", "from": "deployed", "actor": "operator", "error": null, "reason": "teardown requested", "request_id": "3fc8d67f-2771-452d-9082-33d09ed7d76a", "submission_id": "acme-retired_v1"}'),
	(159, 'edce5ae4-7e6e-4076-92f1-4dd964e4feaa', '2026-12-25 15:12:21.264343+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-39cccf8b601b9c3d7c967e7841d3279f-20b7ff662a3f5ddf-00', '{"task": 10, "stage": "delete_service", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(160, '89acb0cf-05d3-4995-ad81-74457b2f90c1', '2026-12-25 15:12:21.32256+00', 'modelyard.stage.started', 'acme-retired_v1', '00-39cccf8b601b9c3d7c967e7841d3279f-20b7ff662a3f5ddf-00', '{"task": 10, "stage": "delete_service", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(161, 'f0e50070-7647-4fcb-8752-a80d128dc22b', '2026-12-25 15:12:21.398599+00', 'modelyard.stage.log', 'acme-retired_v1', '00-39cccf8b601b9c3d7c967e7841d3279f-20b7ff662a3f5ddf-00', '{"task": 10, "stage": "delete_service", "attempt": 1, "message": "The service is gone.", "submission_id": "acme-retired_v1"}'),
	(162, '075d1d4d-7da8-47c1-b50f-9f19c240c117', '2026-12-25 15:12:21.398619+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-39cccf8b601b9c3d7c967e7841d3279f-20b7ff662a3f5ddf-00', '{"task": 10, "stage": "delete_service", "result": {"deleted": 1}, "attempt": 1, "duration_s": 0.062, "submission_id": "acme-retired_v1"}'),
	(163, '8078f568-ec4b-4f50-a401-b2db388be6f5', '2026-12-25 15:12:21.461357+00', 'modelyard.state.changed', 'acme-retired_v1', '00-39cccf8b601b9c3d7c967e7841d3279f-20b7ff662a3f5ddf-00', '{"to": "deleting_artifacts", "from": "deleting_service", "actor": "deployment-manager", "reason": "delete_service succeeded", "trigger": "succeed", "submission_id": "acme-retired_v1"}'),
	(164, '8bf9e05d-ef85-4183-9f86-755154125095', '2026-12-25 15:12:21.461488+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-39cccf8b601b9c3d7c967e7841d3279f-20b7ff662a3f5ddf-00', '{"task": 11, "stage": "delete_artifacts", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(186, '971ff9aa-662c-433c-bea9-13c7e61ae63b', '2026-12-25 15:12:21.928681+00', 'modelyard.state.changed', 'acme-torndown_v1', '00-3fdc7ac51f1a8d90332208c39c3550c4-322df11266661498-00', '{"to": "failed", "from": "validating", "actor": "deployment-manager", "reason": "The model is named bad-preflight.", "trigger": "give_up", "submission_id": "acme-torndown_v1"}'),
	(90, 'cb8f711a-2529-4490-b2b2-f1d1f7ba2cda', '2026-12-25 15:12:19.101716+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-99aebee4fe1ed78277d6a8a572b2357e-dcad5756980ca67a-00', '{"task": 3, "stage": "template", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(91, '39da0bf7-e9f5-4b21-a2fe-a79c721b0def', '2026-12-25 15:12:19.108102+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-99aebee4fe1ed78277d6a8a572b2357e-dcad5756980ca67a-00', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-inactive-v1", "predictor": {"model": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "reward": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "formatter": null, "submission_id": "acme-inactive_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "memory_bytes": 996433728}}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-inactive_v1"}'),
	(92, 'ab371d1a-3153-45ad-9a2e-9dbc503fa2aa', '2026-12-25 15:12:19.145462+00', 'modelyard.state.changed', 'acme-inactive_v1', '00-99aebee4fe1ed78277d6a8a572b2357e-dcad5756980ca67a-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "acme-inactive_v1"}'),
	(93, 'a2bc8db2-731c-4e8c-84a9-bd74b8c6abfc', '2026-12-25 15:12:19.14561+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-99aebee4fe1ed78277d6a8a572b2357e-dcad5756980ca67a-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(94, 'c4a25179-6365-468d-88e9-041356ec53b2', '2026-12-25 15:12:19.19804+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-99aebee4fe1ed78277d6a8a572b2357e-dcad5756980ca67a-00', '{"task": 4, "stage": "deploy", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(95, '037aa702-5483-48fa-8ee4-e4fa6094ad7b', '2026-12-25 15:12:19.61055+00', 'modelyard.stage.log', 'acme-inactive_v1', '00-99aebee4fe1ed78277d6a8a572b2357e-dcad5756980ca67a-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Started the predictor.", "submission_id": "acme-inactive_v1"}'),
	(96, '8c41300d-c83c-45f9-b2ad-dd21f54c5e59', '2026-12-25 15:12:19.610579+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-99aebee4fe1ed78277d6a8a572b2357e-dcad5756980ca67a-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "generation": 4}, "attempt": 1, "duration_s": 0.404, "submission_id": "acme-inactive_v1"}'),
	(101, 'ee62955e-1747-41ac-9cef-666516cdff85', '2026-12-25 15:12:19.774998+00', 'modelyard.state.changed', 'acme-inactive_v1', '00-99aebee4fe1ed78277d6a8a572b2357e-dcad5756980ca67a-00', '{"to": "deployed", "from": "stress_checking", "actor": "deployment-manager", "reason": "stress_check succeeded", "trigger": "succeed", "submission_id": "acme-inactive_v1"}'),
	(102, 'ba40fa86-7b8a-4062-9744-3114ced5485b', '2026-12-25 15:12:19.775022+00', 'modelyard.status.changed', 'acme-inactive_v1', '00-99aebee4fe1ed78277d6a8a572b2357e-dcad5756980ca67a-00', '{"to": "deployed", "from": "pending", "actor": "deployment-manager", "error": null, "reason": "stress_check succeeded", "request_id": "ed0be9ce-5d62-4f16-a019-7f647153481b", "submission_id": "acme-inactive_v1"}'),
	(103, 'ed40f389-4603-4422-bbaa-922675818e1d', '2026-12-25 15:12:19.775147+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-99aebee4fe1ed78277d6a8a572b2357e-dcad5756980ca67a-00', '{"task": 6, "stage": "model_eval", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(104, '3282ff62-b7b8-4716-a906-400d72e25748', '2026-12-25 15:12:19.775176+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-99aebee4fe1ed78277d6a8a572b2357e-dcad5756980ca67a-00', '{"task": 7, "stage": "safety", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(108, 'f9170d21-e8e5-4bd6-8f4d-95f4087d40cf', '2026-12-25 15:12:19.826947+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-99aebee4fe1ed78277d6a8a572b2357e-dcad5756980ca67a-00', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.004, "submission_id": "acme-inactive_v1"}'),
	(118, 'e1adbfd0-710c-4fb2-9166-6dd10db3a959', '2026-12-25 15:12:20.026864+00', 'modelyard.stage.started', 'acme-retired_v1', '00-59a1da8009b342ceaae0743689fad442-f858004869af0124-00', '{"task": 1, "stage": "preflight", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(119, 'a8d2d81d-2905-4ca1-808c-fbaadef918b8', '2026-12-25 15:12:20.035204+00', 'modelyard.stage.log', 'acme-retired_v1', '00-59a1da8009b342ceaae0743689fad442-f858004869af0124-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-retired_v1"}'),
	(120, '455e61c6-a2e3-4ced-b9f1-addde1d92900', '2026-12-25 15:12:20.035233+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-59a1da8009b342ceaae0743689fad442-f858004869af0124-00', '{"task": 1, "stage": "preflight", "result": {"model": {"repo": "acme/retired", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "attempt": 1, "duration_s": 0.004, "submission_id": "acme-retired_v1"}'),
	(123, '233e2d38-9248-4168-94e3-bdf0dd9706fa', '2026-12-25 15:12:20.085036+00', 'modelyard.state.changed', 'acme-retired_v1', '00-59a1da8009b342ceaae0743689fad442-f858004869af0124-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-retired_v1"}'),
	(124, 'c9193196-2bea-4296-be76-70a93090f863', '2026-12-25 15:12:20.085173+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-59a1da8009b342ceaae0743689fad442-f858004869af0124-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(125, 'd48693e4-dcb9-478d-b8a6-a7f00a77fc53', '2026-12-25 15:12:20.145967+00', 'modelyard.stage.started', 'acme-retired_v1', '00-59a1da8009b342ceaae0743689fad442-f858004869af0124-00', '{"task": 2, "stage": "quantize", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(126, '0dd555e3-6931-4557-b588-fd0c2f73dc9d', '2026-12-25 15:12:20.249897+00', 'modelyard.stage.progress', 'acme-retired_v1', '00-59a1da8009b342ceaae0743689fad442-f858004869af0124-00', '{"done": 4, "step": "Uploading", "task": 2, "unit": "files", "stage": "quantize", "total": 4, "attempt": 1, "tensors_done": null, "submission_id": "acme-retired_v1", "tensors_total": null}'),
	(177, 'b9987b24-88b6-48fd-b159-870f8fd42105', '2026-12-25 15:12:21.804279+00', 'modelyard.status.changed', 'acme-torndown_v1', '00-3fdc7ac51f1a8d90332208c39c3550c4-322df11266661498-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "7dbb2752-4fbc-484b-ba17-62d0a508ead5", "submission_id": "acme-torndown_v1"}'),
	(114, '124b8d80-794a-42e6-a971-b144f502cfee', '2026-12-25 15:12:19.978178+00', 'modelyard.state.changed', 'acme-retired_v1', '00-59a1da8009b342ceaae0743689fad442-f858004869af0124-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "acme-retired_v1"}'),
	(115, '2d4fb6ec-9e80-4f69-ac72-2c51803e097f', '2026-12-25 15:12:19.978182+00', 'modelyard.status.changed', 'acme-retired_v1', '00-59a1da8009b342ceaae0743689fad442-f858004869af0124-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "88e9a325-f197-459d-956b-e42eeb7fa7e6", "submission_id": "acme-retired_v1"}'),
	(116, '7ab9eca3-d2f3-4789-b77f-4fdb7328e8aa', '2026-12-25 15:12:19.978292+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-59a1da8009b342ceaae0743689fad442-f858004869af0124-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(117, '19859710-04d6-4450-9896-a868df8ca9e3', '2026-12-25 15:12:19.992328+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-a954e8112f1259cf991b11dc216bad92-8d279bf2b52113eb-00', '{"task": 8, "stage": "delete_service", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(121, '5582a6db-4fd6-4d63-8b08-c954ffe55aef', '2026-12-25 15:12:20.053308+00', 'modelyard.stage.log', 'acme-inactive_v1', '00-a954e8112f1259cf991b11dc216bad92-8d279bf2b52113eb-00', '{"task": 8, "stage": "delete_service", "attempt": 1, "message": "The service is gone.", "submission_id": "acme-inactive_v1"}'),
	(122, '26ac4687-80a0-4c2a-b6be-a6da97add73a', '2026-12-25 15:12:20.05333+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-a954e8112f1259cf991b11dc216bad92-8d279bf2b52113eb-00', '{"task": 8, "stage": "delete_service", "result": {"deleted": 1}, "attempt": 1, "duration_s": 0.056, "submission_id": "acme-inactive_v1"}'),
	(128, '2a37984b-dca0-4309-b3c6-4f1651830ce3', '2026-12-25 15:12:20.297464+00', 'modelyard.state.changed', 'acme-retired_v1', '00-59a1da8009b342ceaae0743689fad442-f858004869af0124-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "acme-retired_v1"}'),
	(129, 'd1cc31bf-36a0-42ae-a08f-b5b0c7986cde', '2026-12-25 15:12:20.297622+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-59a1da8009b342ceaae0743689fad442-f858004869af0124-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(130, 'b9829f67-53cb-44ed-8974-86bedfc7ad69', '2026-12-25 15:12:20.36352+00', 'modelyard.stage.started', 'acme-retired_v1', '00-59a1da8009b342ceaae0743689fad442-f858004869af0124-00', '{"task": 3, "stage": "template", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(131, '13c539de-590c-4516-94de-e9792343de3e', '2026-12-25 15:12:20.376594+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-59a1da8009b342ceaae0743689fad442-f858004869af0124-00', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-retired-v1", "predictor": {"model": {"repo": "acme/retired", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "none", "size_bytes": 36, "copied_from": null}, "reward": {"repo": "acme/retired", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "none", "size_bytes": 36, "copied_from": null}, "formatter": null, "submission_id": "acme-retired_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "memory_bytes": 996433728}}, "attempt": 1, "duration_s": 0.003, "submission_id": "acme-retired_v1"}'),
	(135, 'fb2f332b-4498-4146-a71a-b122b4aa7cce', '2026-12-25 15:12:20.774972+00', 'modelyard.stage.log', 'acme-retired_v1', '00-59a1da8009b342ceaae0743689fad442-f858004869af0124-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Started the predictor.", "submission_id": "acme-retired_v1"}'),
	(136, 'bb3a1a93-72f9-45c6-8c27-72e782427d74', '2026-12-25 15:12:20.774996+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-59a1da8009b342ceaae0743689fad442-f858004869af0124-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "generation": 4}, "attempt": 1, "duration_s": 0.328, "submission_id": "acme-retired_v1"}'),
	(137, '2a74cfb1-0660-4d83-af75-94d04976f8c4', '2026-12-25 15:12:20.826339+00', 'modelyard.state.changed', 'acme-retired_v1', '00-59a1da8009b342ceaae0743689fad442-f858004869af0124-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "acme-retired_v1"}'),
	(138, '816f4d32-23bc-4095-ab0a-abbc49ae04a0', '2026-12-25 15:12:20.826482+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-59a1da8009b342ceaae0743689fad442-f858004869af0124-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(139, '91c7f510-69ea-4d8d-af1b-f59c10d6899d', '2026-12-25 15:12:20.837316+00', 'modelyard.stage.started', 'acme-retired_v1', '00-59a1da8009b342ceaae0743689fad442-f858004869af0124-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(140, 'a47acd06-64ef-4a75-aa55-fcffd858fcb9', '2026-12-25 15:12:20.851387+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-59a1da8009b342ceaae0743689fad442-f858004869af0124-00', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.003918778999832284, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "percentiles": {"5": 0.003918778999832284, "50": 0.003918778999832284, "90": 0.003918778999832284, "99": 0.003918778999832284}, "tokens_per_s": null, "throughput_rps": 255.18152466439113, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.004, "submission_id": "acme-retired_v1"}'),
	(149, '75165e1a-64d3-4fdd-a1de-0fc09f913a55', '2026-12-25 15:12:21.024903+00', 'modelyard.action.accepted', 'acme-retired_v1', '00-8aababd168cfc672fc2629f894c6fea5-13a6dc5ddcdf134c-00', '{"actor": "operator", "action": "evaluate", "reason": "evaluate requested", "request_id": "c3fdb6ae-e63c-4c8f-bbb3-5f7c36c3f566", "submission_id": "acme-retired_v1"}'),
	(150, '3ffde3fb-4bee-47ab-a415-9c42f1f70f5f', '2026-12-25 15:12:21.025002+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-8aababd168cfc672fc2629f894c6fea5-13a6dc5ddcdf134c-00', '{"task": 8, "stage": "safety", "attempt": 2, "submission_id": "acme-retired_v1"}'),
	(151, '2d4b8f50-a024-4b3d-9921-d55dedcb50d7', '2026-12-25 15:12:21.025022+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-8aababd168cfc672fc2629f894c6fea5-13a6dc5ddcdf134c-00', '{"task": 9, "stage": "model_eval", "attempt": 2, "submission_id": "acme-retired_v1"}'),
	(152, '6145ee14-102b-453a-ba78-bf3f9b7d380f', '2026-12-25 15:12:21.040312+00', 'modelyard.stage.started', 'acme-retired_v1', '00-8aababd168cfc672fc2629f894c6fea5-13a6dc5ddcdf134c-00', '{"task": 8, "stage": "safety", "worker": "fixture:537", "attempt": 2, "submission_id": "acme-retired_v1"}'),
	(153, 'afe69ad1-fb95-4478-80a3-5ffd42f155e6', '2026-12-25 15:12:21.040335+00', 'modelyard.stage.started', 'acme-retired_v1', '00-8aababd168cfc672fc2629f894c6fea5-13a6dc5ddcdf134c-00', '{"task": 9, "stage": "model_eval", "worker": "fixture:537", "attempt": 2, "submission_id": "acme-retired_v1"}'),
	(178, '3156d7bd-e2a4-4e3c-8679-2a7df4284e86', '2026-12-25 15:12:21.804359+00', 'modelyard.stage.requested', 'acme-torndown_v1', '00-3fdc7ac51f1a8d90332208c39c3550c4-322df11266661498-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-torndown_v1"}'),
	(127, 'c1d17cfa-702a-4452-86f5-259a6e3fca09', '2026-12-25 15:12:20.249935+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-59a1da8009b342ceaae0743689fad442-f858004869af0124-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/retired", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "none", "size_bytes": 36, "copied_from": null}, "reward": {"repo": "acme/retired", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "none", "size_bytes": 36, "copied_from": null}}, "attempt": 1, "duration_s": 0.089, "submission_id": "acme-retired_v1"}'),
	(132, '3b5e6a1a-f099-4000-a0c1-8a3939c300c1', '2026-12-25 15:12:20.416796+00', 'modelyard.state.changed', 'acme-retired_v1', '00-59a1da8009b342ceaae0743689fad442-f858004869af0124-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "acme-retired_v1"}'),
	(133, 'a8c338a0-6a29-4463-a3d3-529c01ad88db', '2026-12-25 15:12:20.416922+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-59a1da8009b342ceaae0743689fad442-f858004869af0124-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(134, 'a067203a-2834-4541-abeb-6c0407b2b25f', '2026-12-25 15:12:20.434331+00', 'modelyard.stage.started', 'acme-retired_v1', '00-59a1da8009b342ceaae0743689fad442-f858004869af0124-00', '{"task": 4, "stage": "deploy", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(141, '31148296-80ee-461d-a20c-9691c4ebb79a', '2026-12-25 15:12:20.895908+00', 'modelyard.state.changed', 'acme-retired_v1', '00-59a1da8009b342ceaae0743689fad442-f858004869af0124-00', '{"to": "deployed", "from": "stress_checking", "actor": "deployment-manager", "reason": "stress_check succeeded", "trigger": "succeed", "submission_id": "acme-retired_v1"}'),
	(142, '66841bfe-e73f-4217-b7f5-f41e8ac1f59f', '2026-12-25 15:12:20.895928+00', 'modelyard.status.changed', 'acme-retired_v1', '00-59a1da8009b342ceaae0743689fad442-f858004869af0124-00', '{"to": "deployed", "from": "pending", "actor": "deployment-manager", "error": null, "reason": "stress_check succeeded", "request_id": "88e9a325-f197-459d-956b-e42eeb7fa7e6", "submission_id": "acme-retired_v1"}'),
	(143, 'e60cf9e2-5317-4d35-932b-90957f6293ed', '2026-12-25 15:12:20.896064+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-59a1da8009b342ceaae0743689fad442-f858004869af0124-00', '{"task": 6, "stage": "model_eval", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(144, '1f56d6ec-03cb-4c95-a4f3-1f499ad2fa8f', '2026-12-25 15:12:20.896097+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-59a1da8009b342ceaae0743689fad442-f858004869af0124-00', '{"task": 7, "stage": "safety", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(145, '0d32900f-20a4-4045-a946-883cf213e4ff', '2026-12-25 15:12:20.944324+00', 'modelyard.stage.started', 'acme-retired_v1', '00-59a1da8009b342ceaae0743689fad442-f858004869af0124-00', '{"task": 6, "stage": "model_eval", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(146, '297ed353-e039-468c-b061-dcee1c3234f2', '2026-12-25 15:12:20.944349+00', 'modelyard.stage.started', 'acme-retired_v1', '00-59a1da8009b342ceaae0743689fad442-f858004869af0124-00', '{"task": 7, "stage": "safety", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(147, '44cbd1d7-ce10-41ca-b62e-afdc528bce07', '2026-12-25 15:12:20.949821+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-59a1da8009b342ceaae0743689fad442-f858004869af0124-00', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-retired_v1"}'),
	(148, 'dcdf6543-ef22-4991-b500-52621ab0e571', '2026-12-25 15:12:20.960682+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-59a1da8009b342ceaae0743689fad442-f858004869af0124-00', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.007, "submission_id": "acme-retired_v1"}'),
	(154, '59af25f4-b29b-4ee7-a6cf-ef4a8257491f', '2026-12-25 15:12:21.057043+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-8aababd168cfc672fc2629f894c6fea5-13a6dc5ddcdf134c-00', '{"task": 8, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 2}, "attempt": 2, "duration_s": 0.001, "submission_id": "acme-retired_v1"}'),
	(155, 'afe530c7-97d6-47ac-9882-d76aec3134d7', '2026-12-25 15:12:21.083457+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-8aababd168cfc672fc2629f894c6fea5-13a6dc5ddcdf134c-00', '{"task": 9, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 2}, "attempt": 2, "duration_s": 0.026, "submission_id": "acme-retired_v1"}'),
	(165, '509da48a-72d6-4e3d-b444-c13b9b5d1a21', '2026-12-25 15:12:21.507348+00', 'modelyard.stage.started', 'acme-retired_v1', '00-39cccf8b601b9c3d7c967e7841d3279f-20b7ff662a3f5ddf-00', '{"task": 11, "stage": "delete_artifacts", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(166, 'b403a748-5c25-444c-bb61-ad5f9bfd77d3', '2026-12-25 15:12:21.660646+00', 'modelyard.stage.log', 'acme-retired_v1', '00-39cccf8b601b9c3d7c967e7841d3279f-20b7ff662a3f5ddf-00', '{"task": 11, "stage": "delete_artifacts", "attempt": 1, "message": "Deleted 2 objects from s3://fixture-models/acme-retired-v1/.", "submission_id": "acme-retired_v1"}'),
	(167, '19c98b74-1de4-418c-bc2f-1b48175f4f7c', '2026-12-25 15:12:21.660682+00', 'modelyard.stage.log', 'acme-retired_v1', '00-39cccf8b601b9c3d7c967e7841d3279f-20b7ff662a3f5ddf-00', '{"task": 11, "stage": "delete_artifacts", "attempt": 1, "message": "Deleted 2 objects from s3://fixture-rewards/acme-retired-v1/.", "submission_id": "acme-retired_v1"}'),
	(168, '95c74c46-3801-4a3b-8da1-90d25c4688d8', '2026-12-25 15:12:21.660689+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-39cccf8b601b9c3d7c967e7841d3279f-20b7ff662a3f5ddf-00', '{"task": 11, "stage": "delete_artifacts", "result": {"deleted": 4}, "attempt": 1, "duration_s": 0.127, "submission_id": "acme-retired_v1"}'),
	(169, 'cc19b7f8-9986-4aa0-bba6-085e618a2da6', '2026-12-25 15:12:21.702337+00', 'modelyard.state.changed', 'acme-retired_v1', '00-39cccf8b601b9c3d7c967e7841d3279f-20b7ff662a3f5ddf-00', '{"to": "torndown", "from": "deleting_artifacts", "actor": "deployment-manager", "reason": "delete_artifacts succeeded", "trigger": "succeed", "submission_id": "acme-retired_v1"}'),
	(170, '84d5b557-453a-46eb-b86e-f9774fdd8a33', '2026-12-25 15:12:21.70235+00', 'modelyard.status.changed', 'acme-retired_v1', '00-39cccf8b601b9c3d7c967e7841d3279f-20b7ff662a3f5ddf-00', '{"to": "torndown", "from": "tearing_down", "actor": "deployment-manager", "error": null, "reason": "delete_artifacts succeeded", "request_id": "88e9a325-f197-459d-956b-e42eeb7fa7e6", "submission_id": "acme-retired_v1"}'),
	(171, '210386ae-3df1-45da-aaa0-e9a014f0760d', '2026-12-25 15:12:21.763174+00', 'modelyard.submission.accepted', 'acme-failed_v1', '00-d31c2d8afc71bfb14816bca80b5d9971-ed168d9c83ec4a9f-00', '{"actor": "operator", "record": {"rank": null, "error": null, "state": "validating", "pinned": false, "status": "pending", "scoring": {}, "manifest": null, "num_ties": null, "num_wins": null, "revision": "main", "warnings": [], "artifacts": null, "formatter": null, "timestamp": "2026-12-25T15:12:21.742668Z", "win_ratio": null, "model_name": "acme-failed_v1", "model_repo": "acme/failed", "model_size": null, "celo_rating": null, "model_group": "acme/failed", "num_battles": null, "reward_repo": null, "service_url": null, "teardown_at": null, "quantization": "w8a8", "safety_score": null, "celo_interval": null, "developer_uid": "operator", "ranking_group": null, "resource_name": "acme-failed-v1", "stress_report": null, "submission_id": "acme-failed_v1", "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "6051e37c-8a0e-419c-af60-ca440bb18c10", "submission_id": "acme-failed_v1"}'),
	(172, '8e44769a-32da-4d53-93e5-6b7d5b27f9c4', '2026-12-25 15:12:21.763197+00', 'modelyard.state.changed', 'acme-failed_v1', '00-d31c2d8afc71bfb14816bca80b5d9971-ed168d9c83ec4a9f-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "acme-failed_v1"}'),
	(173, 'a738b19e-fd84-4c1c-9a09-c022a23ba52c', '2026-12-25 15:12:21.7632+00', 'modelyard.status.changed', 'acme-failed_v1', '00-d31c2d8afc71bfb14816bca80b5d9971-ed168d9c83ec4a9f-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "6051e37c-8a0e-419c-af60-ca440bb18c10", "submission_id": "acme-failed_v1"}'),
	(174, '7825a3ee-23bc-49dd-9b12-26f362f56de9', '2026-12-25 15:12:21.763325+00', 'modelyard.stage.requested', 'acme-failed_v1', '00-d31c2d8afc71bfb14816bca80b5d9971-ed168d9c83ec4a9f-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(175, '2b56c488-7494-4e5d-ac23-c6ab7480534e', '2026-12-25 15:12:21.80425+00', 'modelyard.submission.accepted', 'acme-torndown_v1', '00-3fdc7ac51f1a8d90332208c39c3550c4-322df11266661498-00', '{"actor": "operator", "record": {"rank": null, "error": null, "state": "validating", "pinned": false, "status": "pending", "scoring": {}, "manifest": null, "num_ties": null, "num_wins": null, "revision": "main", "warnings": [], "artifacts": null, "formatter": null, "timestamp": "2026-12-25T15:12:21.798843Z", "win_ratio": null, "model_name": "bad-preflight", "model_repo": "acme/torndown", "model_size": null, "celo_rating": null, "model_group": "acme/torndown", "num_battles": null, "reward_repo": null, "service_url": null, "teardown_at": null, "quantization": "w8a8", "safety_score": null, "celo_interval": null, "developer_uid": "operator", "ranking_group": null, "resource_name": "acme-torndown-v1", "stress_report": null, "submission_id": "acme-torndown_v1", "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "7dbb2752-4fbc-484b-ba17-62d0a508ead5", "submission_id": "acme-torndown_v1"}'),
	(176, 'af55a380-6f60-42e7-af4a-66f574601a8b', '2026-12-25 15:12:21.804276+00', 'modelyard.state.changed', 'acme-torndown_v1', '00-3fdc7ac51f1a8d90332208c39c3550c4-322df11266661498-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "acme-torndown_v1"}'),
	(179, '2b445df9-5b03-4e26-8449-79be9e7379d6', '2026-12-25 15:12:21.812552+00', 'modelyard.stage.started', 'acme-failed_v1', '00-d31c2d8afc71bfb14816bca80b5d9971-ed168d9c83ec4a9f-00', '{"task": 1, "stage": "preflight", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(182, 'db65fb93-62dc-4292-b063-1b3a59aa2d09', '2026-12-25 15:12:21.845327+00', 'modelyard.stage.started', 'acme-torndown_v1', '00-3fdc7ac51f1a8d90332208c39c3550c4-322df11266661498-00', '{"task": 1, "stage": "preflight", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-torndown_v1"}'),
	(183, 'a24b19a5-51cb-4850-ba65-db49aac1cadc', '2026-12-25 15:12:21.866333+00', 'modelyard.stage.failed', 'acme-torndown_v1', '00-3fdc7ac51f1a8d90332208c39c3550c4-322df11266661498-00', '{"task": 1, "error": {"code": "bad_preflight", "fault": "submission", "stage": "preflight", "message": "The model is named bad-preflight."}, "stage": "preflight", "attempt": 1, "duration_s": 0.008, "submission_id": "acme-torndown_v1"}'),
	(195, '0501d877-3488-4c79-8f8e-635f0a77b267', '2026-12-25 15:12:22.120215+00', 'modelyard.state.changed', 'acme-failed_v1', '00-d31c2d8afc71bfb14816bca80b5d9971-ed168d9c83ec4a9f-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "acme-failed_v1"}'),
	(196, '279d6954-c992-4673-9c6d-248598444894', '2026-12-25 15:12:22.120319+00', 'modelyard.stage.requested', 'acme-failed_v1', '00-d31c2d8afc71bfb14816bca80b5d9971-ed168d9c83ec4a9f-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(201, '7cebecd9-ecad-4c50-889a-24583e9cf424', '2026-12-25 15:12:22.178921+00', 'modelyard.stage.succeeded', 'acme-failed_v1', '00-d31c2d8afc71bfb14816bca80b5d9971-ed168d9c83ec4a9f-00', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-failed-v1", "predictor": {"model": {"repo": "acme/failed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "size_bytes": 34, "copied_from": null}, "reward": {"repo": "acme/failed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "size_bytes": 34, "copied_from": null}, "formatter": null, "submission_id": "acme-failed_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "memory_bytes": 996433728}}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-failed_v1"}'),
	(204, '2a0bb482-275e-4cd2-b614-8de506b7e417', '2026-12-25 15:12:22.240632+00', 'modelyard.state.changed', 'acme-failed_v1', '00-d31c2d8afc71bfb14816bca80b5d9971-ed168d9c83ec4a9f-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "acme-failed_v1"}'),
	(205, 'cf2c4e95-72ff-42eb-907d-79cbb0159be0', '2026-12-25 15:12:22.240727+00', 'modelyard.stage.requested', 'acme-failed_v1', '00-d31c2d8afc71bfb14816bca80b5d9971-ed168d9c83ec4a9f-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(206, 'd88ce95a-14c5-4f34-9808-1c0fa3621c1e', '2026-12-25 15:12:22.24424+00', 'modelyard.stage.started', 'acme-torndown_v1', '00-80d125677185506f7254eae8cee8b410-c2cecf93071fa872-00', '{"task": 3, "stage": "delete_artifacts", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-torndown_v1"}'),
	(207, 'de4236bc-522e-4b68-925f-95e8b55b4745', '2026-12-25 15:12:22.265393+00', 'modelyard.stage.started', 'acme-failed_v1', '00-d31c2d8afc71bfb14816bca80b5d9971-ed168d9c83ec4a9f-00', '{"task": 4, "stage": "deploy", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(211, '4481ec11-b97c-4590-a0cd-dc2c881d96ce', '2026-12-25 15:12:22.404193+00', 'modelyard.state.changed', 'acme-torndown_v1', '00-80d125677185506f7254eae8cee8b410-c2cecf93071fa872-00', '{"to": "torndown", "from": "deleting_artifacts", "actor": "deployment-manager", "reason": "delete_artifacts succeeded", "trigger": "succeed", "submission_id": "acme-torndown_v1"}'),
	(212, 'a1edb78a-49df-4adb-8fb3-f17dc05add50', '2026-12-25 15:12:22.40421+00', 'modelyard.status.changed', 'acme-torndown_v1', '00-80d125677185506f7254eae8cee8b410-c2cecf93071fa872-00', '{"to": "torndown", "from": "tearing_down", "actor": "deployment-manager", "error": {"code": "bad_preflight", "fault": "submission", "stage": "preflight", "message": "The model is named bad-preflight."}, "reason": "delete_artifacts succeeded", "request_id": "7dbb2752-4fbc-484b-ba17-62d0a508ead5", "submission_id": "acme-torndown_v1"}'),
	(217, '6332cbae-ff63-4180-b64d-65fa9d3ae54a', '2026-12-25 15:12:22.614103+00', 'modelyard.stage.started', 'acme-tearing-down_v1', '00-867ae6a20ec576b4ab33994d8dcd3917-ade9f7224b92970c-00', '{"task": 1, "stage": "preflight", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(218, '8b11543f-5cb8-4736-9ddd-451cabfe27a1', '2026-12-25 15:12:22.618943+00', 'modelyard.stage.log', 'acme-tearing-down_v1', '00-867ae6a20ec576b4ab33994d8dcd3917-ade9f7224b92970c-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-tearing-down_v1"}'),
	(219, '67fd36db-4633-410e-873f-56921ea11b2a', '2026-12-25 15:12:22.618966+00', 'modelyard.stage.succeeded', 'acme-tearing-down_v1', '00-867ae6a20ec576b4ab33994d8dcd3917-ade9f7224b92970c-00', '{"task": 1, "stage": "preflight", "result": {"model": {"repo": "acme/tearing-down", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-tearing-down_v1"}'),
	(239, '75f61125-c791-44e0-92d5-3211b15cd66d', '2026-12-25 15:12:23.725053+00', 'modelyard.stage.requested', 'acme-tearing-down_v1', '00-fd59ad97a47f8fe93d400423de099a25-4cd790529dff40db-00', '{"task": 3, "stage": "delete_service", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(250, 'e58040fd-e035-4743-9717-957707894ead', '2026-12-25 15:12:24.020352+00', 'modelyard.stage.started', 'acme-pending_v1', '00-fa01614871e6d78f874eab826247240e-9faa3d72afa7c5ed-00', '{"task": 1, "stage": "preflight", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-pending_v1"}'),
	(251, 'c4764c3d-672a-415d-8040-4b7504be8601', '2026-12-25 15:12:24.029578+00', 'modelyard.stage.log', 'acme-pending_v1', '00-fa01614871e6d78f874eab826247240e-9faa3d72afa7c5ed-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-pending_v1"}'),
	(252, 'b198fb8d-e488-4236-9990-3917948d656b', '2026-12-25 15:12:24.029605+00', 'modelyard.stage.succeeded', 'acme-pending_v1', '00-fa01614871e6d78f874eab826247240e-9faa3d72afa7c5ed-00', '{"task": 1, "stage": "preflight", "result": {"model": {"repo": "acme/pending", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-pending_v1"}'),
	(266, '420fbb87-84cc-4080-912b-2ca803a229de', '2026-12-25 15:12:24.974122+00', 'modelyard.log.replayed', NULL, NULL, '{"actor": "operator", "after": 264, "submission_id": null}'),
	(180, '23122bdf-1f58-4b88-99e4-07782c5f42df', '2026-12-25 15:12:21.822082+00', 'modelyard.stage.log', 'acme-failed_v1', '00-d31c2d8afc71bfb14816bca80b5d9971-ed168d9c83ec4a9f-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-failed_v1"}'),
	(181, '764e2c76-4d17-4ec6-a38e-d8d1383fa3fa', '2026-12-25 15:12:21.822103+00', 'modelyard.stage.succeeded', 'acme-failed_v1', '00-d31c2d8afc71bfb14816bca80b5d9971-ed168d9c83ec4a9f-00', '{"task": 1, "stage": "preflight", "result": {"model": {"repo": "acme/failed", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-failed_v1"}'),
	(184, '78c944a6-6f93-427d-bce9-d25c042e7e81', '2026-12-25 15:12:21.888205+00', 'modelyard.state.changed', 'acme-failed_v1', '00-d31c2d8afc71bfb14816bca80b5d9971-ed168d9c83ec4a9f-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-failed_v1"}'),
	(185, '51327d90-69b4-4fb8-8687-6b386d0b8bd7', '2026-12-25 15:12:21.888304+00', 'modelyard.stage.requested', 'acme-failed_v1', '00-d31c2d8afc71bfb14816bca80b5d9971-ed168d9c83ec4a9f-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(197, 'c7caac12-d822-49c6-85ca-1a402dc1c121', '2026-12-25 15:12:22.149017+00', 'modelyard.stage.started', 'acme-torndown_v1', '00-80d125677185506f7254eae8cee8b410-c2cecf93071fa872-00', '{"task": 2, "stage": "delete_service", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-torndown_v1"}'),
	(198, '3f4e76c6-0e7e-4c6c-a195-8f079fbe3d34', '2026-12-25 15:12:22.160011+00', 'modelyard.stage.log', 'acme-torndown_v1', '00-80d125677185506f7254eae8cee8b410-c2cecf93071fa872-00', '{"task": 2, "stage": "delete_service", "attempt": 1, "message": "No service was running.", "submission_id": "acme-torndown_v1"}'),
	(199, '3e50eebf-acbd-4ef2-9422-801351132a6e', '2026-12-25 15:12:22.160032+00', 'modelyard.stage.succeeded', 'acme-torndown_v1', '00-80d125677185506f7254eae8cee8b410-c2cecf93071fa872-00', '{"task": 2, "stage": "delete_service", "result": {"deleted": 0}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-torndown_v1"}'),
	(200, '8bc74d8b-b495-4f51-ac70-f9381f2eba14', '2026-12-25 15:12:22.172682+00', 'modelyard.stage.started', 'acme-failed_v1', '00-d31c2d8afc71bfb14816bca80b5d9971-ed168d9c83ec4a9f-00', '{"task": 3, "stage": "template", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(202, '86390eae-c671-41cd-8fa2-bb4d122fd662', '2026-12-25 15:12:22.205508+00', 'modelyard.state.changed', 'acme-torndown_v1', '00-80d125677185506f7254eae8cee8b410-c2cecf93071fa872-00', '{"to": "deleting_artifacts", "from": "deleting_service", "actor": "deployment-manager", "reason": "delete_service succeeded", "trigger": "succeed", "submission_id": "acme-torndown_v1"}'),
	(203, 'e936cdd8-4fe0-467d-9f96-6aea719dae3f', '2026-12-25 15:12:22.205585+00', 'modelyard.stage.requested', 'acme-torndown_v1', '00-80d125677185506f7254eae8cee8b410-c2cecf93071fa872-00', '{"task": 3, "stage": "delete_artifacts", "attempt": 1, "submission_id": "acme-torndown_v1"}'),
	(208, '207fdb72-a989-4393-8b4f-6dd1d431e250', '2026-12-25 15:12:22.344226+00', 'modelyard.stage.log', 'acme-torndown_v1', '00-80d125677185506f7254eae8cee8b410-c2cecf93071fa872-00', '{"task": 3, "stage": "delete_artifacts", "attempt": 1, "message": "Deleted 0 objects from s3://fixture-models/acme-torndown-v1/.", "submission_id": "acme-torndown_v1"}'),
	(209, '923597de-9e26-4e9a-b81e-4ff81bc5c883', '2026-12-25 15:12:22.344255+00', 'modelyard.stage.log', 'acme-torndown_v1', '00-80d125677185506f7254eae8cee8b410-c2cecf93071fa872-00', '{"task": 3, "stage": "delete_artifacts", "attempt": 1, "message": "Deleted 0 objects from s3://fixture-rewards/acme-torndown-v1/.", "submission_id": "acme-torndown_v1"}'),
	(210, '7cd3f71c-49d9-4527-b6f0-70cd221343a2', '2026-12-25 15:12:22.344261+00', 'modelyard.stage.succeeded', 'acme-torndown_v1', '00-80d125677185506f7254eae8cee8b410-c2cecf93071fa872-00', '{"task": 3, "stage": "delete_artifacts", "result": {"deleted": 0}, "attempt": 1, "duration_s": 0.081, "submission_id": "acme-torndown_v1"}'),
	(213, '5af3bb3c-c79e-4d84-b668-038ab158dfc0', '2026-12-25 15:12:22.461015+00', 'modelyard.submission.accepted', 'acme-tearing-down_v1', '00-867ae6a20ec576b4ab33994d8dcd3917-ade9f7224b92970c-00', '{"actor": "operator", "record": {"rank": null, "error": null, "state": "validating", "pinned": false, "status": "pending", "scoring": {}, "manifest": null, "num_ties": null, "num_wins": null, "revision": "main", "warnings": [], "artifacts": null, "formatter": null, "timestamp": "2026-12-25T15:12:22.460328Z", "win_ratio": null, "model_name": "acme-tearing-down_v1", "model_repo": "acme/tearing-down", "model_size": null, "celo_rating": null, "model_group": "acme/tearing-down", "num_battles": null, "reward_repo": null, "service_url": null, "teardown_at": null, "quantization": "w8a8", "safety_score": null, "celo_interval": null, "developer_uid": "operator", "ranking_group": null, "resource_name": "acme-tearing-down-v1", "stress_report": null, "submission_id": "acme-tearing-down_v1", "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "f1a4cd0f-4cf4-4fd4-8746-c2d617601aea", "submission_id": "acme-tearing-down_v1"}'),
	(214, 'cd3b756c-4428-4914-92c6-b5570710518a', '2026-12-25 15:12:22.46103+00', 'modelyard.state.changed', 'acme-tearing-down_v1', '00-867ae6a20ec576b4ab33994d8dcd3917-ade9f7224b92970c-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "acme-tearing-down_v1"}'),
	(215, '520e41b3-88b5-418d-9296-7dc074cc8fa7', '2026-12-25 15:12:22.461033+00', 'modelyard.status.changed', 'acme-tearing-down_v1', '00-867ae6a20ec576b4ab33994d8dcd3917-ade9f7224b92970c-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "f1a4cd0f-4cf4-4fd4-8746-c2d617601aea", "submission_id": "acme-tearing-down_v1"}'),
	(216, 'ce4496ae-d01f-4788-b179-c3e7ebb5be82', '2026-12-25 15:12:22.461107+00', 'modelyard.stage.requested', 'acme-tearing-down_v1', '00-867ae6a20ec576b4ab33994d8dcd3917-ade9f7224b92970c-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(220, '04192ba2-68c7-498b-b7d3-7e64789322c3', '2026-12-25 15:12:22.632734+00', 'modelyard.state.changed', 'acme-tearing-down_v1', '00-867ae6a20ec576b4ab33994d8dcd3917-ade9f7224b92970c-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-tearing-down_v1"}'),
	(221, 'af940122-9129-461f-99ff-6f8b2bb9b33d', '2026-12-25 15:12:22.632815+00', 'modelyard.stage.requested', 'acme-tearing-down_v1', '00-867ae6a20ec576b4ab33994d8dcd3917-ade9f7224b92970c-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(222, '9a946cfa-5816-4dfd-8099-c39ee9252e7f', '2026-12-25 15:12:22.645172+00', 'modelyard.stage.log', 'acme-failed_v1', '00-d31c2d8afc71bfb14816bca80b5d9971-ed168d9c83ec4a9f-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Started the predictor.", "submission_id": "acme-failed_v1"}'),
	(187, '23a05f41-3b91-40fc-b3e7-17253d770696', '2026-12-25 15:12:21.9287+00', 'modelyard.status.changed', 'acme-torndown_v1', '00-3fdc7ac51f1a8d90332208c39c3550c4-322df11266661498-00', '{"to": "failed", "from": "pending", "actor": "deployment-manager", "error": {"code": "bad_preflight", "fault": "submission", "stage": "preflight", "message": "The model is named bad-preflight."}, "reason": "The model is named bad-preflight.", "request_id": "7dbb2752-4fbc-484b-ba17-62d0a508ead5", "submission_id": "acme-torndown_v1"}'),
	(188, '050a1245-04ae-4af3-830f-c0a799890fbd', '2026-12-25 15:12:21.945612+00', 'modelyard.stage.started', 'acme-failed_v1', '00-d31c2d8afc71bfb14816bca80b5d9971-ed168d9c83ec4a9f-00', '{"task": 2, "stage": "quantize", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(189, '1358fe16-905b-41d1-a14a-e9465c48cc6e', '2026-12-25 15:12:22.064389+00', 'modelyard.stage.progress', 'acme-failed_v1', '00-d31c2d8afc71bfb14816bca80b5d9971-ed168d9c83ec4a9f-00', '{"done": 4, "step": "Uploading", "task": 2, "unit": "files", "stage": "quantize", "total": 4, "attempt": 1, "tensors_done": null, "submission_id": "acme-failed_v1", "tensors_total": null}'),
	(190, '283bec71-fb3e-4ae0-8300-59048a7dbafc', '2026-12-25 15:12:22.064412+00', 'modelyard.stage.succeeded', 'acme-failed_v1', '00-d31c2d8afc71bfb14816bca80b5d9971-ed168d9c83ec4a9f-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/failed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "size_bytes": 34, "copied_from": null}, "reward": {"repo": "acme/failed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "size_bytes": 34, "copied_from": null}}, "attempt": 1, "duration_s": 0.101, "submission_id": "acme-failed_v1"}'),
	(191, '21a2ffbf-f82a-4149-b701-9c578602830c', '2026-12-25 15:12:22.101071+00', 'modelyard.action.accepted', 'acme-torndown_v1', '00-80d125677185506f7254eae8cee8b410-c2cecf93071fa872-00', '{"actor": "ada", "action": "teardown", "reason": "teardown requested", "request_id": "modelyard.actions:0:0", "submission_id": "acme-torndown_v1"}'),
	(192, 'cf972518-80d8-4fb6-b943-7edb88151794', '2026-12-25 15:12:22.101087+00', 'modelyard.state.changed', 'acme-torndown_v1', '00-80d125677185506f7254eae8cee8b410-c2cecf93071fa872-00', '{"to": "deleting_service", "from": "failed", "actor": "ada", "reason": "teardown requested", "trigger": "teardown", "submission_id": "acme-torndown_v1"}'),
	(193, 'd0d6a752-7b46-4f12-8b7a-2eaaa5971ef1', '2026-12-25 15:12:22.101091+00', 'modelyard.status.changed', 'acme-torndown_v1', '00-80d125677185506f7254eae8cee8b410-c2cecf93071fa872-00', '{"to": "tearing_down", "from": "failed", "actor": "ada", "error": {"code": "bad_preflight", "fault": "submission", "stage": "preflight", "message": "The model is named bad-preflight."}, "reason": "teardown requested", "request_id": "modelyard.actions:0:0", "submission_id": "acme-torndown_v1"}'),
	(194, '638a0fd5-14ef-4651-a534-718c68775db0', '2026-12-25 15:12:22.101171+00', 'modelyard.stage.requested', 'acme-torndown_v1', '00-80d125677185506f7254eae8cee8b410-c2cecf93071fa872-00', '{"task": 2, "stage": "delete_service", "attempt": 1, "submission_id": "acme-torndown_v1"}'),
	(225, '5e3b2efa-ea60-454b-be88-54e577b840b2', '2026-12-25 15:12:22.7136+00', 'modelyard.state.changed', 'acme-failed_v1', '00-d31c2d8afc71bfb14816bca80b5d9971-ed168d9c83ec4a9f-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "acme-failed_v1"}'),
	(226, 'a8e0c1f3-49c7-47e2-9db3-eea0aec80cb0', '2026-12-25 15:12:22.713696+00', 'modelyard.stage.requested', 'acme-failed_v1', '00-d31c2d8afc71bfb14816bca80b5d9971-ed168d9c83ec4a9f-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(227, '87c1bca7-463b-41a6-9e11-7e3b156a1948', '2026-12-25 15:12:22.744632+00', 'modelyard.stage.started', 'acme-failed_v1', '00-d31c2d8afc71bfb14816bca80b5d9971-ed168d9c83ec4a9f-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(228, 'b66deaa6-195b-45b5-89fc-01c785bc89c1', '2026-12-25 15:12:22.748844+00', 'modelyard.stage.failed', 'acme-failed_v1', '00-d31c2d8afc71bfb14816bca80b5d9971-ed168d9c83ec4a9f-00', '{"task": 5, "error": {"code": "stress_too_slow", "fault": "submission", "stage": "stress_check", "message": "The model is too slow."}, "stage": "stress_check", "attempt": 1, "duration_s": 0.0, "submission_id": "acme-failed_v1"}'),
	(229, '05375df8-5ba6-4219-acec-cd436356f2e6', '2026-12-25 15:12:22.770151+00', 'modelyard.action.accepted', 'acme-tearing-down_v1', '00-fd59ad97a47f8fe93d400423de099a25-4cd790529dff40db-00', '{"actor": "operator", "action": "teardown", "reason": "teardown requested", "request_id": "06dd2984-27a6-4975-a3ef-a6d54decd6cf", "submission_id": "acme-tearing-down_v1"}'),
	(230, 'd609cdc7-c83f-4de2-b23e-97492f503c5a', '2026-12-25 15:12:22.770168+00', 'modelyard.state.changed', 'acme-tearing-down_v1', '00-fd59ad97a47f8fe93d400423de099a25-4cd790529dff40db-00', '{"to": "deleting_service", "from": "quantizing", "actor": "operator", "reason": "teardown requested", "trigger": "teardown", "submission_id": "acme-tearing-down_v1"}'),
	(231, '3023b19c-c581-4f39-af06-8fc98ff0068e', '2026-12-25 15:12:22.770171+00', 'modelyard.status.changed', 'acme-tearing-down_v1', '00-fd59ad97a47f8fe93d400423de099a25-4cd790529dff40db-00', '{"to": "tearing_down", "from": "pending", "actor": "operator", "error": null, "reason": "teardown requested", "request_id": "06dd2984-27a6-4975-a3ef-a6d54decd6cf", "submission_id": "acme-tearing-down_v1"}'),
	(235, 'fff7ed69-f9ea-46d8-a832-b8d6901d9e4d', '2026-12-25 15:12:22.857961+00', 'modelyard.stage.started', 'acme-failed_v1', '00-d31c2d8afc71bfb14816bca80b5d9971-ed168d9c83ec4a9f-00', '{"task": 6, "stage": "delete_service", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(236, 'a5dd03fa-201c-416f-8481-5c356a7bef52', '2026-12-25 15:12:22.913986+00', 'modelyard.stage.log', 'acme-failed_v1', '00-d31c2d8afc71bfb14816bca80b5d9971-ed168d9c83ec4a9f-00', '{"task": 6, "stage": "delete_service", "attempt": 1, "message": "The service is gone.", "submission_id": "acme-failed_v1"}'),
	(237, 'b0b1d732-1a10-4f8b-8a64-2ee372d56e6d', '2026-12-25 15:12:22.914006+00', 'modelyard.stage.succeeded', 'acme-failed_v1', '00-d31c2d8afc71bfb14816bca80b5d9971-ed168d9c83ec4a9f-00', '{"task": 6, "stage": "delete_service", "result": {"deleted": 1}, "attempt": 1, "duration_s": 0.048, "submission_id": "acme-failed_v1"}'),
	(238, 'b9b61db1-0b5f-41ec-93c2-9b0b73ab3b8d', '2026-12-25 15:12:23.701553+00', 'modelyard.stage.cancelled', 'acme-tearing-down_v1', '00-867ae6a20ec576b4ab33994d8dcd3917-ade9f7224b92970c-00', '{"task": 2, "stage": "quantize", "attempt": 1, "duration_s": 1.02, "submission_id": "acme-tearing-down_v1"}'),
	(241, '55dc5a00-81af-43dd-8959-aec059bf7f01', '2026-12-25 15:12:23.787504+00', 'modelyard.stage.log', 'acme-tearing-down_v1', '00-fd59ad97a47f8fe93d400423de099a25-4cd790529dff40db-00', '{"task": 3, "stage": "delete_service", "attempt": 1, "message": "No service was running.", "submission_id": "acme-tearing-down_v1"}'),
	(242, 'e721563b-b751-4cc4-8d1f-e4a4bc474d7f', '2026-12-25 15:12:23.787521+00', 'modelyard.stage.succeeded', 'acme-tearing-down_v1', '00-fd59ad97a47f8fe93d400423de099a25-4cd790529dff40db-00', '{"task": 3, "stage": "delete_service", "result": {"deleted": 0}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-tearing-down_v1"}'),
	(243, '07c6e312-019a-4d2d-a2ef-a22947616b3c', '2026-12-25 15:12:23.834581+00', 'modelyard.state.changed', 'acme-tearing-down_v1', '00-fd59ad97a47f8fe93d400423de099a25-4cd790529dff40db-00', '{"to": "deleting_artifacts", "from": "deleting_service", "actor": "deployment-manager", "reason": "delete_service succeeded", "trigger": "succeed", "submission_id": "acme-tearing-down_v1"}'),
	(223, '73303017-edd2-43d4-974d-909871726dc3', '2026-12-25 15:12:22.645204+00', 'modelyard.stage.succeeded', 'acme-failed_v1', '00-d31c2d8afc71bfb14816bca80b5d9971-ed168d9c83ec4a9f-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "generation": 4}, "attempt": 1, "duration_s": 0.361, "submission_id": "acme-failed_v1"}'),
	(224, '5ecbe387-2c21-4af5-bb7c-00107a7496da', '2026-12-25 15:12:22.66544+00', 'modelyard.stage.started', 'acme-tearing-down_v1', '00-867ae6a20ec576b4ab33994d8dcd3917-ade9f7224b92970c-00', '{"task": 2, "stage": "quantize", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(232, 'c1b38321-943c-4fee-a4d3-437405adb095', '2026-12-25 15:12:22.786779+00', 'modelyard.state.changed', 'acme-failed_v1', '00-d31c2d8afc71bfb14816bca80b5d9971-ed168d9c83ec4a9f-00', '{"to": "failed", "from": "stress_checking", "actor": "deployment-manager", "reason": "The model is too slow.", "trigger": "give_up", "submission_id": "acme-failed_v1"}'),
	(233, 'ca59f43f-9e7c-4af2-aef1-c160f14ffe7a', '2026-12-25 15:12:22.786798+00', 'modelyard.status.changed', 'acme-failed_v1', '00-d31c2d8afc71bfb14816bca80b5d9971-ed168d9c83ec4a9f-00', '{"to": "failed", "from": "pending", "actor": "deployment-manager", "error": {"code": "stress_too_slow", "fault": "submission", "stage": "stress_check", "message": "The model is too slow."}, "reason": "The model is too slow.", "request_id": "6051e37c-8a0e-419c-af60-ca440bb18c10", "submission_id": "acme-failed_v1"}'),
	(234, 'f93fa7da-2c91-4334-9b44-05ea9f3c482d', '2026-12-25 15:12:22.786882+00', 'modelyard.stage.requested', 'acme-failed_v1', '00-d31c2d8afc71bfb14816bca80b5d9971-ed168d9c83ec4a9f-00', '{"task": 6, "stage": "delete_service", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(259, '584f526f-2d56-4edb-81af-1dceea3d3b8c', '2026-12-25 15:12:24.270046+00', 'modelyard.battles.recorded', NULL, NULL, '{"actor": "ada", "recorded": 1, "duplicates": 0, "request_id": "891faf21-2614-4669-8d69-866337f0489c", "submission_id": null}'),
	(260, 'f3a252bd-e1ed-4717-b59d-87d550126e27', '2026-12-25 15:12:24.416322+00', 'modelyard.submission.rejected', NULL, '00-fcbbbfe4066e7aa14574083b7126d381-de03f5e6867f34ee-00', '{"errors": [{"code": "not_json", "field": "", "message": "This is not JSON: Expecting property name enclosed in double quotes: line 1 column 2 (char 1)."}], "request_id": "modelyard.submissions:1:1", "submission_id": null}'),
	(261, '5370f2ef-cb3a-4618-9590-e12465021e3c', '2026-12-25 15:12:24.416344+00', 'modelyard.message.refused', NULL, '00-fcbbbfe4066e7aa14574083b7126d381-de03f5e6867f34ee-00', '{"topic": "modelyard.submissions", "errors": [{"code": "not_json", "field": "", "message": "This is not JSON: Expecting property name enclosed in double quotes: line 1 column 2 (char 1)."}], "offset": 1, "excerpt": "{not json", "partition": 1, "request_id": "modelyard.submissions:1:1", "size_bytes": 9, "submission_id": null}'),
	(262, 'dec7fdc9-6e61-47b9-baaa-fc34c651bf8e', '2026-12-25 15:12:24.436457+00', 'modelyard.submission.rejected', NULL, '00-90c4860272ec4ec05045238855478d4a-6b80d6de8a985aac-00', '{"errors": [{"code": "token_over_kafka", "field": "hf_token", "message": "A token must not travel over Kafka. Revoke it, and submit over HTTP."}], "request_id": "modelyard.submissions:1:2", "submission_id": null}'),
	(263, '57c358cc-b9dc-4f63-b566-3cb9d5f318f0', '2026-12-25 15:12:24.436474+00', 'modelyard.message.refused', NULL, '00-90c4860272ec4ec05045238855478d4a-6b80d6de8a985aac-00', '{"topic": "modelyard.submissions", "errors": [{"code": "token_over_kafka", "field": "hf_token", "message": "A token must not travel over Kafka. Revoke it, and submit over HTTP."}], "offset": 2, "excerpt": "{\"model_repo\": \"a/b\", \"hf_token\": \"[secret]\"}", "partition": 1, "request_id": "modelyard.submissions:1:2", "size_bytes": 65, "submission_id": null}'),
	(240, '2e4a41d9-9218-4021-8e4d-7fd986d7d3c7', '2026-12-25 15:12:23.768365+00', 'modelyard.stage.started', 'acme-tearing-down_v1', '00-fd59ad97a47f8fe93d400423de099a25-4cd790529dff40db-00', '{"task": 3, "stage": "delete_service", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(255, '7d4a7dc7-6c6a-4b3b-9240-51fc1dac4022', '2026-12-25 15:12:24.078685+00', 'modelyard.stage.started', 'acme-pending_v1', '00-fa01614871e6d78f874eab826247240e-9faa3d72afa7c5ed-00', '{"task": 2, "stage": "quantize", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-pending_v1"}'),
	(244, '15180401-a5b1-4e9f-a8a8-4d63a2930c00', '2026-12-25 15:12:23.834673+00', 'modelyard.stage.requested', 'acme-tearing-down_v1', '00-fd59ad97a47f8fe93d400423de099a25-4cd790529dff40db-00', '{"task": 4, "stage": "delete_artifacts", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(245, 'a5808474-b16d-4859-ad86-c134c5ff1789', '2026-12-25 15:12:23.879129+00', 'modelyard.stage.started', 'acme-tearing-down_v1', '00-fd59ad97a47f8fe93d400423de099a25-4cd790529dff40db-00', '{"task": 4, "stage": "delete_artifacts", "worker": "fixture:537", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(246, 'dfbf4359-9542-4bb1-9197-98dd494c0db4', '2026-12-25 15:12:23.969065+00', 'modelyard.submission.accepted', 'acme-pending_v1', '00-fa01614871e6d78f874eab826247240e-9faa3d72afa7c5ed-00', '{"actor": "operator", "record": {"rank": null, "error": null, "state": "validating", "pinned": false, "status": "pending", "scoring": {}, "manifest": null, "num_ties": null, "num_wins": null, "revision": "main", "warnings": [], "artifacts": null, "formatter": null, "timestamp": "2026-12-25T15:12:23.957285Z", "win_ratio": null, "model_name": "acme-pending_v1", "model_repo": "acme/pending", "model_size": null, "celo_rating": null, "model_group": "acme/pending", "num_battles": null, "reward_repo": null, "service_url": null, "teardown_at": null, "quantization": "w8a8", "safety_score": null, "celo_interval": null, "developer_uid": "operator", "ranking_group": null, "resource_name": "acme-pending-v1", "stress_report": null, "submission_id": "acme-pending_v1", "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "25b1ef50-fdc0-490e-8661-23d2e7347419", "submission_id": "acme-pending_v1"}'),
	(247, 'e2cf9f8d-d88f-4de8-bc6f-f7c9d9f055b0', '2026-12-25 15:12:23.969088+00', 'modelyard.state.changed', 'acme-pending_v1', '00-fa01614871e6d78f874eab826247240e-9faa3d72afa7c5ed-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "acme-pending_v1"}'),
	(248, 'b6bd2b02-9443-47dd-98de-daf5e2bcf425', '2026-12-25 15:12:23.969091+00', 'modelyard.status.changed', 'acme-pending_v1', '00-fa01614871e6d78f874eab826247240e-9faa3d72afa7c5ed-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "25b1ef50-fdc0-490e-8661-23d2e7347419", "submission_id": "acme-pending_v1"}'),
	(249, '47152a50-21c8-4860-979d-54a908b4326a', '2026-12-25 15:12:23.969163+00', 'modelyard.stage.requested', 'acme-pending_v1', '00-fa01614871e6d78f874eab826247240e-9faa3d72afa7c5ed-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-pending_v1"}'),
	(253, '4511f2b5-5a95-469f-bfbf-62d4c642e302', '2026-12-25 15:12:24.051147+00', 'modelyard.state.changed', 'acme-pending_v1', '00-fa01614871e6d78f874eab826247240e-9faa3d72afa7c5ed-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-pending_v1"}'),
	(254, '37a4c249-1f59-4ad3-b7d2-8f70a8190a66', '2026-12-25 15:12:24.051245+00', 'modelyard.stage.requested', 'acme-pending_v1', '00-fa01614871e6d78f874eab826247240e-9faa3d72afa7c5ed-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-pending_v1"}'),
	(256, '4b61ffe5-55c3-40a4-90a0-ad0927b055ba', '2026-12-25 15:12:24.0936+00', 'modelyard.stage.retrying', 'acme-pending_v1', '00-fa01614871e6d78f874eab826247240e-9faa3d72afa7c5ed-00', '{"task": 2, "error": {"code": "hub_unavailable", "fault": "platform", "stage": "quantize", "message": "The Hub did not answer."}, "stage": "quantize", "attempt": 1, "delay_s": 0.042, "duration_s": 0.0, "submission_id": "acme-pending_v1"}'),
	(257, '21f9eede-4376-4082-b03f-defe71a09bbb', '2026-12-25 15:12:24.14826+00', 'modelyard.stage.started', 'acme-pending_v1', '00-fa01614871e6d78f874eab826247240e-9faa3d72afa7c5ed-00', '{"task": 2, "stage": "quantize", "worker": "fixture:537", "attempt": 2, "submission_id": "acme-pending_v1"}'),
	(258, '839195fa-d45f-4ec4-b401-6c9e8f88a8e3', '2026-12-25 15:12:24.201644+00', 'modelyard.battles.recorded', NULL, NULL, '{"actor": "operator", "recorded": 6, "duplicates": 0, "request_id": "82d7e2ee-3391-4225-bd00-58ef6a4093eb", "submission_id": null}'),
	(264, 'a2431b60-705f-4c53-85e1-49762cc37bf4', '2026-12-25 15:12:24.581311+00', 'modelyard.action.rejected', NULL, '00-5aaf394dccad0af59eae12a2df78731f-bcc8d07a38787d3d-00', '{"errors": [{"code": "conflict", "field": "", "message": "acme-failed_v1 is failed, which does not allow redeploy. It allows: retry, teardown, resubmit."}], "request_id": "modelyard.actions:0:1", "submission_id": null}'),
	(265, 'e8c45e9b-0589-4f81-9c81-78e14ccc5485', '2026-12-25 15:12:24.581333+00', 'modelyard.message.refused', NULL, '00-5aaf394dccad0af59eae12a2df78731f-bcc8d07a38787d3d-00', '{"topic": "modelyard.actions", "errors": [{"code": "conflict", "field": "", "message": "acme-failed_v1 is failed, which does not allow redeploy. It allows: retry, teardown, resubmit."}], "offset": 1, "excerpt": "{\"submission_id\": \"acme-failed_v1\", \"action\": \"redeploy\"}", "partition": 0, "request_id": "modelyard.actions:0:1", "size_bytes": 57, "submission_id": null}');

INSERT INTO public.migrations (name, applied_at) VALUES
	('0001_initial.sql', '2026-12-25 15:12:12.254854+00'),
	('0002_arena.sql', '2026-12-25 15:12:12.254854+00'),
	('0003_monitoring.sql', '2026-12-25 15:12:12.254854+00'),
	('0004_browsing.sql', '2026-12-25 15:12:12.254854+00'),
	('0004_reporting.sql', '2026-12-25 15:12:12.254854+00'),
	('0005_sessions.sql', '2026-12-25 15:12:12.254854+00');

INSERT INTO public.open_task_counts (stage, count, failing) VALUES
	('delete_artifacts', 1, 0),
	('quantize', 1, 0);

INSERT INTO public.open_tasks (submission_id, number, stage, due_at, leased, failing) VALUES
	('acme-pending_v1', 2, 'quantize', '2026-12-25 15:12:24.135534+00', true, false),
	('acme-tearing-down_v1', 4, 'delete_artifacts', '2026-12-25 15:12:23.834625+00', true, false);

INSERT INTO public.pruning_cursor (one, "position") VALUES
	(true, 0);

INSERT INTO public.relay (one, head, published, holder, lease_until) VALUES
	(true, 266, 266, NULL, NULL);

INSERT INTO public.requests (scope, request_id, fingerprint, submission_id) VALUES
	('http:ada', 'the-first-request', '9a7ea9efc53f195f38dba8647bfd651f3d4b4c6de70dae3d050c1d5bc055fc57', 'acme-deployed_v1'),
	('modelyard.submissions:1:0@1798211536396', 'modelyard.submissions:1:0', 'c74cedd6444877eb0e115362cff17547e566717619a6917132f8c03d56045687', 'acme-rival_v1'),
	('http:operator', 'ed0be9ce-5d62-4f16-a019-7f647153481b', 'bdb8f103186b2245523771b811595667aca31fe7b125a7374cd1328783f9c0b4', 'acme-inactive_v1'),
	('http:operator', '27840d54-2aba-4001-b215-416dc13bfd70', 'f35d5ae28e621b935679329f769c902b63b8329632740abf7b8d9bccbbb3e9aa', 'acme-inactive_v1'),
	('http:operator', '88e9a325-f197-459d-956b-e42eeb7fa7e6', 'ae66b12a41b8b4f0f9f23fc412b39401e7019f6f927510189013ec8029e0229f', 'acme-retired_v1'),
	('http:operator', 'c3fdb6ae-e63c-4c8f-bbb3-5f7c36c3f566', '4f810b5fec04fae48c067e83f53035318d4a4f39ac9485329ecf17ed5ef6fc93', 'acme-retired_v1'),
	('http:operator', '3fc8d67f-2771-452d-9082-33d09ed7d76a', '1feb0612eb76432ad209f493ee91dbefbad40b8223b173392141ccdaa0a76df6', 'acme-retired_v1'),
	('http:operator', '6051e37c-8a0e-419c-af60-ca440bb18c10', '28482e3d3fc87a41a675841d7cdfa508880121449d1d633b68d5d40c22bb6808', 'acme-failed_v1'),
	('http:operator', '7dbb2752-4fbc-484b-ba17-62d0a508ead5', '5a327d4f6682f448a0e3064ddac8dd3f00502f0c40d4d88d5466a30946ef967c', 'acme-torndown_v1'),
	('modelyard.actions:0:0@1798211542044', 'modelyard.actions:0:0', 'a1007516d57b61b74fb01b26db63678b4a0b0e14d9fc53b19bc4e0bb9833560c', 'acme-torndown_v1'),
	('http:operator', 'f1a4cd0f-4cf4-4fd4-8746-c2d617601aea', '9af2de117571fe69d4a5fb84b53a4a68cc45aa78d9c834779bb4c296e35bea98', 'acme-tearing-down_v1'),
	('http:operator', '06dd2984-27a6-4975-a3ef-a6d54decd6cf', '40a9ee022b7df6b17d34a6c2aa986117be54b41a47ebb797f19309dca42761bc', 'acme-tearing-down_v1'),
	('http:operator', '25b1ef50-fdc0-490e-8661-23d2e7347419', 'dc52dd6d87c5bac2810b3034bdc1a0b0c2fb70a5a2862164bee2623e08cc1b21', 'acme-pending_v1'),
	('http:operator', '82d7e2ee-3391-4225-bd00-58ef6a4093eb', '', NULL),
	('vote', '891faf21-2614-4669-8d69-866337f0489c', '', NULL),
	('refused', 'modelyard.submissions:1:1@1798211544362', '', NULL),
	('refused', 'modelyard.submissions:1:2@1798211544394', '', NULL),
	('refused', 'modelyard.actions:0:1@1798211544511', '', NULL);

INSERT INTO public.rollup_cursor (one, "position") VALUES
	(true, 266);

INSERT INTO public.sessions (sha256, kind, key_id, seal, expires_at) VALUES
	('\x0418418e8a9e84d44198d21f252204aa3671a38ca2f21fcabeeaaff1138547b8', 'link', 'key-operator', '\x08fb2932a11291cd13179f51bd8afc5f5858c74daebf7ed6f1aa1069721ce4bc', '2026-12-25 15:27:24.984026+00');

INSERT INTO public.state_counts (state, count) VALUES
	('deployed', 2),
	('deploying', 0),
	('failed', 1),
	('inactive', 1),
	('stress_checking', 0),
	('templating', 0),
	('torndown', 2),
	('deleting_artifacts', 1),
	('deleting_service', 0),
	('quantizing', 1),
	('validating', 0);

INSERT INTO public.submission_names (number, names) VALUES
	(1, 'acme-deployed_v1 acme/deployed zoë''s "bot" 🦊 \'),
	(2, 'acme-rival_v1 acme/rival'),
	(3, 'acme-inactive_v1 acme/inactive'),
	(4, 'acme-retired_v1 acme/retired'),
	(5, 'acme-failed_v1 acme/failed'),
	(6, 'acme-torndown_v1 acme/torndown bad-preflight'),
	(7, 'acme-tearing-down_v1 acme/tearing-down'),
	(8, 'acme-pending_v1 acme/pending');

INSERT INTO public.submissions (id, number, resource_name, developer_uid, state, status, version, record, hf_token, teardown_at, traceparent, updated_at) OVERRIDING SYSTEM VALUE VALUES
	('acme-deployed_v1', 1, 'acme-deployed-v1', 'ada', 'deployed', 'deployed', 8, '{"spec": {"revision": "v2", "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "model_name": "Zoë''s \"bot\" 🦊 \\", "model_repo": "acme/deployed", "reward_repo": "acme/reward", "quantization": "w4a16", "developer_uid": "ada", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": -1, "top_p": 1.0, "best_of": 4, "temperature": 0.7, "stopping_words": ["\n", "###"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "error": null, "state": "deployed", "tasks": {}, "pinned": true, "crashes": [], "scoring": {"safety": {"error": null, "scores": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}, "model_eval": {"error": null, "scores": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}}, "service": {"url": "http://127.0.0.1:0", "generation": 4}, "template": {"manifest": {"kind": "LocalPredictor", "name": "acme-deployed-v1", "predictor": {"model": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "reward": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "submission_id": "acme-deployed_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": -1, "top_p": 1.0, "best_of": 4, "temperature": 0.7, "stopping_words": ["\n", "###"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "memory_bytes": 996433728}}, "artifacts": {"model": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "reward": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}}, "preflight": {"model": {"repo": "acme/deployed", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "timestamp": "2026-12-25T15:12:13.378148Z", "request_id": "the-first-request", "task_count": 7, "deployed_at": "2026-12-25T15:12:15.952823Z", "teardown_at": null, "resource_name": "acme-deployed-v1", "stress_report": {"mean_s": 0.01685256200016738, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "percentiles": {"5": 0.01685256200016738, "50": 0.01685256200016738, "90": 0.01685256200016738, "99": 0.01685256200016738}, "tokens_per_s": null, "throughput_rps": 59.33815879093445, "max_prompt_tokens": null}, "submission_id": "acme-deployed_v1", "cancelled_through": 0, "service_may_exist": true}', NULL, NULL, '00-41d4c4f3d8621b9e96ae3980025e6e69-f2d466d61b880518-00', '2026-12-25 15:12:16.242152+00'),
	('acme-rival_v1', 2, 'acme-rival-v1', 'anonymous', 'deployed', 'deployed', 9, '{"spec": {"revision": "main", "formatter": {"skip_empty": false, "bot_template": "{bot_name}: {message}\n", "user_template": "{user_name}: {message}\n", "memory_template": "{bot_name}''s Persona: {memory}\n####\n", "prompt_template": "{prompt}\n<START>\n", "response_template": "{{{bot_name}}}:", "truncate_by_message": false}, "model_name": null, "model_repo": "acme/rival", "reward_repo": null, "quantization": "w8a8", "developer_uid": "anonymous", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "error": null, "state": "deployed", "tasks": {}, "pinned": false, "crashes": [], "scoring": {"safety": {"error": null, "scores": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}, "model_eval": {"error": null, "scores": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}}, "service": {"url": "http://127.0.0.1:0", "generation": 8}, "template": {"manifest": {"kind": "LocalPredictor", "name": "acme-rival-v1", "predictor": {"model": {"repo": "acme/rival", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "size_bytes": 32, "copied_from": null}, "reward": {"repo": "acme/rival", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "size_bytes": 32, "copied_from": null}, "formatter": {"skip_empty": false, "bot_template": "{bot_name}: {message}\n", "user_template": "{user_name}: {message}\n", "memory_template": "{bot_name}''s Persona: {memory}\n####\n", "prompt_template": "{prompt}\n<START>\n", "response_template": "{{{bot_name}}}:", "truncate_by_message": false}, "submission_id": "acme-rival_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "memory_bytes": 996433728}}, "artifacts": {"model": {"repo": "acme/rival", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "size_bytes": 32, "copied_from": null}, "reward": {"repo": "acme/rival", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "size_bytes": 32, "copied_from": null}}, "preflight": {"model": {"repo": "acme/rival", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "timestamp": "2026-12-25T15:12:16.479534Z", "request_id": "modelyard.submissions:1:0", "task_count": 8, "deployed_at": "2026-12-25T15:12:17.684721Z", "teardown_at": null, "resource_name": "acme-rival-v1", "stress_report": {"mean_s": 0.00888230000009571, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "percentiles": {"5": 0.00888230000009571, "50": 0.00888230000009571, "90": 0.00888230000009571, "99": 0.00888230000009571}, "tokens_per_s": null, "throughput_rps": 112.58345248294074, "max_prompt_tokens": null}, "submission_id": "acme-rival_v1", "cancelled_through": 7, "service_may_exist": true}', NULL, NULL, '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', '2026-12-25 15:12:18.678998+00'),
	('acme-inactive_v1', 3, 'acme-inactive-v1', 'operator', 'inactive', 'inactive', 9, '{"spec": {"revision": "main", "formatter": null, "model_name": null, "model_repo": "acme/inactive", "reward_repo": null, "quantization": "w8a8", "developer_uid": "operator", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "error": null, "state": "inactive", "tasks": {}, "pinned": false, "crashes": [], "scoring": {"safety": {"error": null, "scores": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}, "model_eval": {"error": null, "scores": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}}, "service": null, "template": {"manifest": {"kind": "LocalPredictor", "name": "acme-inactive-v1", "predictor": {"model": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "reward": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "formatter": null, "submission_id": "acme-inactive_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "memory_bytes": 996433728}}, "artifacts": {"model": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "reward": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}}, "preflight": {"model": {"repo": "acme/inactive", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "timestamp": "2026-12-25T15:12:18.752797Z", "request_id": "ed0be9ce-5d62-4f16-a019-7f647153481b", "task_count": 8, "deployed_at": "2026-12-25T15:12:19.772386Z", "teardown_at": "2056-12-17T15:12:19.918792Z", "resource_name": "acme-inactive-v1", "stress_report": {"mean_s": 0.0022371979998752067, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "percentiles": {"5": 0.0022371979998752067, "50": 0.0022371979998752067, "90": 0.0022371979998752067, "99": 0.0022371979998752067}, "tokens_per_s": null, "throughput_rps": 446.9877051811154, "max_prompt_tokens": null}, "submission_id": "acme-inactive_v1", "cancelled_through": 7, "service_may_exist": false}', NULL, '2056-12-17 15:12:19.918792+00', '00-a954e8112f1259cf991b11dc216bad92-8d279bf2b52113eb-00', '2026-12-25 15:12:20.117331+00'),
	('acme-retired_v1', 4, 'acme-retired-v1', 'operator', 'torndown', 'torndown', 12, '{"spec": {"revision": "main", "formatter": null, "model_name": null, "model_repo": "acme/retired", "reward_repo": null, "quantization": "w8a8", "developer_uid": "operator", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "error": null, "state": "torndown", "tasks": {}, "pinned": false, "crashes": [], "scoring": {"safety": {"error": null, "scores": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 2}, "status": "success"}, "model_eval": {"error": null, "scores": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 2}, "status": "success"}}, "service": null, "template": {"manifest": {"kind": "LocalPredictor", "name": "acme-retired-v1", "predictor": {"model": {"repo": "acme/retired", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "none", "size_bytes": 36, "copied_from": null}, "reward": {"repo": "acme/retired", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "none", "size_bytes": 36, "copied_from": null}, "formatter": null, "submission_id": "acme-retired_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "memory_bytes": 996433728}}, "artifacts": null, "preflight": {"model": {"repo": "acme/retired", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "timestamp": "2026-12-25T15:12:19.959004Z", "request_id": "88e9a325-f197-459d-956b-e42eeb7fa7e6", "task_count": 11, "deployed_at": "2026-12-25T15:12:20.894266Z", "teardown_at": null, "resource_name": "acme-retired-v1", "stress_report": {"mean_s": 0.003918778999832284, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "percentiles": {"5": 0.003918778999832284, "50": 0.003918778999832284, "90": 0.003918778999832284, "99": 0.003918778999832284}, "tokens_per_s": null, "throughput_rps": 255.18152466439113, "max_prompt_tokens": null}, "submission_id": "acme-retired_v1", "cancelled_through": 9, "service_may_exist": false}', NULL, NULL, '00-39cccf8b601b9c3d7c967e7841d3279f-20b7ff662a3f5ddf-00', '2026-12-25 15:12:21.702454+00'),
	('acme-torndown_v1', 6, 'acme-torndown-v1', 'operator', 'torndown', 'torndown', 5, '{"spec": {"revision": "main", "formatter": null, "model_name": "bad-preflight", "model_repo": "acme/torndown", "reward_repo": null, "quantization": "w8a8", "developer_uid": "operator", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "error": {"code": "bad_preflight", "fault": "submission", "stage": "preflight", "message": "The model is named bad-preflight."}, "state": "torndown", "tasks": {}, "pinned": false, "crashes": [], "scoring": {}, "service": null, "template": null, "artifacts": null, "preflight": null, "timestamp": "2026-12-25T15:12:21.798843Z", "request_id": "7dbb2752-4fbc-484b-ba17-62d0a508ead5", "task_count": 3, "deployed_at": null, "teardown_at": null, "resource_name": "acme-torndown-v1", "stress_report": null, "submission_id": "acme-torndown_v1", "cancelled_through": 1, "service_may_exist": false}', NULL, NULL, '00-80d125677185506f7254eae8cee8b410-c2cecf93071fa872-00', '2026-12-25 15:12:22.404262+00'),
	('acme-failed_v1', 5, 'acme-failed-v1', 'operator', 'failed', 'failed', 7, '{"spec": {"revision": "main", "formatter": null, "model_name": null, "model_repo": "acme/failed", "reward_repo": null, "quantization": "w8a8", "developer_uid": "operator", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "error": {"code": "stress_too_slow", "fault": "submission", "stage": "stress_check", "message": "The model is too slow."}, "state": "failed", "tasks": {}, "pinned": false, "crashes": [], "scoring": {}, "service": null, "template": {"manifest": {"kind": "LocalPredictor", "name": "acme-failed-v1", "predictor": {"model": {"repo": "acme/failed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "size_bytes": 34, "copied_from": null}, "reward": {"repo": "acme/failed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "size_bytes": 34, "copied_from": null}, "formatter": null, "submission_id": "acme-failed_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "memory_bytes": 996433728}}, "artifacts": {"model": {"repo": "acme/failed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "size_bytes": 34, "copied_from": null}, "reward": {"repo": "acme/failed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "size_bytes": 34, "copied_from": null}}, "preflight": {"model": {"repo": "acme/failed", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "timestamp": "2026-12-25T15:12:21.742668Z", "request_id": "6051e37c-8a0e-419c-af60-ca440bb18c10", "task_count": 6, "deployed_at": null, "teardown_at": "2056-12-17T15:12:22.784892Z", "resource_name": "acme-failed-v1", "stress_report": null, "submission_id": "acme-failed_v1", "cancelled_through": 5, "service_may_exist": false}', NULL, '2056-12-17 15:12:22.784892+00', '00-d31c2d8afc71bfb14816bca80b5d9971-ed168d9c83ec4a9f-00', '2026-12-25 15:12:22.957955+00'),
	('acme-tearing-down_v1', 7, 'acme-tearing-down-v1', 'operator', 'deleting_artifacts', 'tearing_down', 5, '{"spec": {"revision": "main", "formatter": null, "model_name": null, "model_repo": "acme/tearing-down", "reward_repo": null, "quantization": "w8a8", "developer_uid": "operator", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "error": null, "state": "deleting_artifacts", "tasks": {"delete_artifacts": 4}, "pinned": false, "crashes": [], "scoring": {}, "service": null, "template": null, "artifacts": null, "preflight": {"model": {"repo": "acme/tearing-down", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "timestamp": "2026-12-25T15:12:22.460328Z", "request_id": "f1a4cd0f-4cf4-4fd4-8746-c2d617601aea", "task_count": 4, "deployed_at": null, "teardown_at": null, "resource_name": "acme-tearing-down-v1", "stress_report": null, "submission_id": "acme-tearing-down_v1", "cancelled_through": 2, "service_may_exist": false}', NULL, NULL, '00-fd59ad97a47f8fe93d400423de099a25-4cd790529dff40db-00', '2026-12-25 15:12:23.834738+00'),
	('acme-pending_v1', 8, 'acme-pending-v1', 'operator', 'quantizing', 'pending', 2, '{"spec": {"revision": "main", "formatter": null, "model_name": null, "model_repo": "acme/pending", "reward_repo": null, "quantization": "w8a8", "developer_uid": "operator", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "error": null, "state": "quantizing", "tasks": {"quantize": 2}, "pinned": false, "crashes": [], "scoring": {}, "service": null, "template": null, "artifacts": null, "preflight": {"model": {"repo": "acme/pending", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "timestamp": "2026-12-25T15:12:23.957285Z", "request_id": "25b1ef50-fdc0-490e-8661-23d2e7347419", "task_count": 2, "deployed_at": null, "teardown_at": null, "resource_name": "acme-pending-v1", "stress_report": null, "submission_id": "acme-pending_v1", "cancelled_through": 0, "service_may_exist": false}', '\x67414141414142724c6f6658307561645a4c724c4c305f5973364d49667430644d50686a737267694559733367356a633663657a5f7a61715677777549643738797953302d70727570727045556e636b75306b555767477668766a55336c554c724f4b64394f66503149466857767351667367464756493d', NULL, '00-fa01614871e6d78f874eab826247240e-9faa3d72afa7c5ed-00', '2026-12-25 15:12:24.051294+00');

INSERT INTO public.tallies (window_name, start, measure, stage, name, fault, seconds, count) VALUES
	('day', '2026-12-25 15:00:00+00', 'waiting', 'model_eval', '', '', 0.1063925096831523, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'template', '', '', 0.06914783131013129, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'model_eval', '', '', 0.031837582428491495, 1),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'model_eval', '', '', 0.08954844683372803, 1),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'deploy', '', '', 0.058200346191508524, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'stress_check', '', '', 0.008740627520062988, 1),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'model_eval', '', '', 0.1063925096831523, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'quantize', '', '', 0.12640494075455325, 1),
	('hour', '2026-12-25 15:12:00+00', 'working', 'safety', '', '', 0.012338109067180825, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'stress_check', '', '', 0.05339481301973259, 1),
	('day', '2026-12-25 15:00:00+00', 'working', 'quantize', '', '', 0.5962673268792158, 1),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'deploy', '', '', 0.0634383773487443, 1),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'model_eval', '', '', 0.08954844683372803, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'deploy', '', '', 0.46042777951630093, 1),
	('hour', '2026-12-25 15:12:00+00', 'working', 'deploy', '', '', 0.46042777951630093, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'model_eval', '', '', 0.1063925096831523, 1),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'quantize', '', '', 0.17843088978226695, 1),
	('hour', '2026-12-25 15:12:00+00', 'working', 'stress_check', '', '', 0.022554546051709676, 1),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'preflight', '', '', 0.16369806402042839, 1),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'preflight', '', '', 0.16369806402042839, 1),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'quantize', '', '', 0.17843088978226695, 1),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'preflight', '', '', 0.058200346191508524, 1),
	('hour', '2026-12-25 15:12:00+00', 'working', 'model_eval', '', '', 0.031837582428491495, 1),
	('day', '2026-12-25 15:00:00+00', 'working', 'stress_check', '', '', 0.008740627520062988, 1),
	('hour', '2026-12-25 15:12:00+00', 'working', 'template', '', '', 0.011319366116679655, 1),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'template', '', '', 0.09760780704876357, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'stress_check', '', '', 0.022554546051709676, 1),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'safety', '', '', 0.1063925096831523, 1),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'stress_check', '', '', 0.05339481301973259, 1),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'safety', '', '', 0.08954844683372803, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'safety', '', '', 0.08954844683372803, 1),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'preflight', '', '', 0.058200346191508524, 1),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'template', '', '', 0.06914783131013129, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'model_eval', '', '', 0.008740627520062988, 1),
	('day', '2026-12-25 15:00:00+00', 'working', 'stress_check', '', '', 0.022554546051709676, 1),
	('day', '2026-12-25 15:00:00+00', 'working', 'deploy', '', '', 0.46042777951630093, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'model_eval', '', '', 0.08954844683372803, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'preflight', '', '', 0.017416247861406713, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'deploy', '', '', 0.0634383773487443, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'deploy', '', '', 0.058200346191508524, 1),
	('day', '2026-12-25 15:00:00+00', 'working', 'safety', '', '', 0.012338109067180825, 1),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'stress_check', '', '', 0.05339481301973259, 1),
	('hour', '2026-12-25 15:12:00+00', 'working', 'quantize', '', '', 0.12640494075455325, 1),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'quantize', '', '', 0.06914783131013129, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'safety', '', '', 0.012338109067180825, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'quantize', '', '', 0.5962673268792158, 1),
	('day', '2026-12-25 15:00:00+00', 'working', 'model_eval', '', '', 0.031837582428491495, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'quantize', '', '', 0.06914783131013129, 1),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'safety', '', '', 0.1063925096831523, 1),
	('day', '2026-12-25 15:00:00+00', 'working', 'template', '', '', 0.011319366116679655, 1),
	('hour', '2026-12-25 15:12:00+00', 'working', 'stress_check', '', '', 0.008740627520062988, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'template', '', '', 0.011319366116679655, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'template', '', '', 0.09760780704876357, 1),
	('hour', '2026-12-25 15:12:00+00', 'working', 'safety', '', '', 0.0010136316548909907, 2),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'stress_check', '', '', 0.031837582428491495, 2),
	('day', '2026-12-25 15:00:00+00', 'working', 'safety', '', '', 0.0010136316548909907, 2),
	('day', '2026-12-25 15:00:00+00', 'working', 'deploy', '', '', 0.4224108068956889, 2),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'stress_check', '', '', 0.031837582428491495, 2),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'stress_check', '', '', 0.031837582428491495, 2),
	('hour', '2026-12-25 15:12:00+00', 'working', 'template', '', '', 0.0010136316548909907, 3),
	('day', '2026-12-25 15:00:00+00', 'throughput', '', 'deployed', '', 0, 4),
	('week', '2026-12-25 12:00:00+00', 'working', 'deploy', '', '', 0.4224108068956889, 2),
	('hour', '2026-12-25 15:12:00+00', 'throughput', '', 'deployed', '', 0, 4),
	('week', '2026-12-25 12:00:00+00', 'throughput', '', 'deployed', '', 0, 4),
	('week', '2026-12-25 12:00:00+00', 'throughput', '', 'submitted', '', 0, 8),
	('day', '2026-12-25 15:00:00+00', 'throughput', '', 'submitted', '', 0, 8),
	('hour', '2026-12-25 15:12:00+00', 'throughput', '', 'submitted', '', 0, 8),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'safety', '', '', 0.08954844683372803, 1),
	('hour', '2026-12-25 15:12:00+00', 'working', 'quantize', '', '', 0.5962673268792158, 1),
	('day', '2026-12-25 15:00:00+00', 'working', 'quantize', '', '', 0.12640494075455325, 1),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'template', '', '', 0.09760780704876357, 1),
	('day', '2026-12-25 15:00:00+00', 'working', 'model_eval', '', '', 0.008740627520062988, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'safety', '', '', 0.1063925096831523, 1),
	('hour', '2026-12-25 15:12:00+00', 'working', 'preflight', '', '', 0.017416247861406713, 1),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'template', '', '', 0.06914783131013129, 1),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'deploy', '', '', 0.058200346191508524, 1),
	('day', '2026-12-25 15:00:00+00', 'working', 'preflight', '', '', 0.017416247861406713, 1),
	('hour', '2026-12-25 15:12:00+00', 'working', 'model_eval', '', '', 0.008740627520062988, 1),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'deploy', '', '', 0.0634383773487443, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'quantize', '', '', 0.17843088978226695, 1),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'quantize', '', '', 0.06914783131013129, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'preflight', '', '', 0.16369806402042839, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'preflight', '', '', 0.058200346191508524, 1),
	('week', 'infinity', 'working', 'deploy', '', '', 0.46042777951630093, 1),
	('week', 'infinity', 'working', 'stress_check', '', '', 0.008740627520062988, 1),
	('hour', 'infinity', 'working', 'safety', '', '', 0.012338109067180825, 1),
	('hour', 'infinity', 'waiting', 'model_eval', '', '', 0.1063925096831523, 1),
	('day', 'infinity', 'waiting', 'safety', '', '', 0.1063925096831523, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.17843088978226695, 1),
	('hour', 'infinity', 'waiting', 'model_eval', '', '', 0.08954844683372803, 1),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.16369806402042839, 1),
	('day', 'infinity', 'waiting', 'deploy', '', '', 0.0634383773487443, 1),
	('week', 'infinity', 'waiting', 'model_eval', '', '', 0.08954844683372803, 1),
	('week', 'infinity', 'working', 'template', '', '', 0.011319366116679655, 1),
	('hour', 'infinity', 'waiting', 'deploy', '', '', 0.0634383773487443, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.17843088978226695, 1),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.058200346191508524, 1),
	('day', 'infinity', 'working', 'deploy', '', '', 0.46042777951630093, 1),
	('day', 'infinity', 'working', 'quantize', '', '', 0.5962673268792158, 1),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.16369806402042839, 1),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.16369806402042839, 1),
	('hour', 'infinity', 'working', 'stress_check', '', '', 0.022554546051709676, 1),
	('day', 'infinity', 'waiting', 'model_eval', '', '', 0.1063925096831523, 1),
	('day', 'infinity', 'waiting', 'deploy', '', '', 0.058200346191508524, 1),
	('day', 'infinity', 'working', 'model_eval', '', '', 0.008740627520062988, 1),
	('week', 'infinity', 'waiting', 'stress_check', '', '', 0.05339481301973259, 1),
	('week', 'infinity', 'waiting', 'deploy', '', '', 0.0634383773487443, 1),
	('hour', 'infinity', 'working', 'stress_check', '', '', 0.008740627520062988, 1),
	('hour', 'infinity', 'waiting', 'deploy', '', '', 0.058200346191508524, 1),
	('week', 'infinity', 'working', 'model_eval', '', '', 0.031837582428491495, 1),
	('day', 'infinity', 'waiting', 'safety', '', '', 0.08954844683372803, 1),
	('week', 'infinity', 'waiting', 'model_eval', '', '', 0.1063925096831523, 1),
	('week', 'infinity', 'working', 'quantize', '', '', 0.12640494075455325, 1),
	('hour', 'infinity', 'working', 'deploy', '', '', 0.46042777951630093, 1),
	('week', 'infinity', 'working', 'safety', '', '', 0.012338109067180825, 1),
	('day', 'infinity', 'working', 'safety', '', '', 0.012338109067180825, 1),
	('week', 'infinity', 'working', 'model_eval', '', '', 0.008740627520062988, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.06914783131013129, 1),
	('week', 'infinity', 'working', 'stress_check', '', '', 0.022554546051709676, 1),
	('hour', 'infinity', 'waiting', 'safety', '', '', 0.08954844683372803, 1),
	('hour', '2026-12-25 15:12:00+00', 'working', 'deploy', '', '', 0.4224108068956889, 2),
	('week', '2026-12-25 12:00:00+00', 'working', 'template', '', '', 0.0010136316548909907, 3),
	('day', '2026-12-25 15:00:00+00', 'working', 'preflight', '', '', 0.0010136316548909907, 2),
	('week', '2026-12-25 12:00:00+00', 'working', 'safety', '', '', 0.0010136316548909907, 2),
	('week', '2026-12-25 12:00:00+00', 'working', 'preflight', '', '', 0.0010136316548909907, 2),
	('day', '2026-12-25 15:00:00+00', 'working', 'template', '', '', 0.0010136316548909907, 3),
	('hour', '2026-12-25 15:12:00+00', 'working', 'preflight', '', '', 0.0010136316548909907, 2),
	('day', 'infinity', 'waiting', 'stress_check', '', '', 0.031837582428491495, 2),
	('day', 'infinity', 'working', 'deploy', '', '', 0.4224108068956889, 2),
	('hour', 'infinity', 'working', 'safety', '', '', 0.0010136316548909907, 2),
	('week', 'infinity', 'working', 'deploy', '', '', 0.4224108068956889, 2),
	('day', 'infinity', 'working', 'safety', '', '', 0.0010136316548909907, 2),
	('hour', 'infinity', 'working', 'preflight', '', '', 0.0010136316548909907, 2),
	('day', 'infinity', 'throughput', '', 'submitted', '', 0, 8),
	('day', 'infinity', 'waiting', 'model_eval', '', '', 0.08954844683372803, 1),
	('hour', 'infinity', 'waiting', 'template', '', '', 0.06914783131013129, 1),
	('hour', 'infinity', 'waiting', 'safety', '', '', 0.1063925096831523, 1),
	('hour', 'infinity', 'working', 'preflight', '', '', 0.017416247861406713, 1),
	('hour', 'infinity', 'waiting', 'template', '', '', 0.09760780704876357, 1),
	('day', 'infinity', 'working', 'quantize', '', '', 0.12640494075455325, 1),
	('week', 'infinity', 'waiting', 'safety', '', '', 0.08954844683372803, 1),
	('day', 'infinity', 'waiting', 'template', '', '', 0.06914783131013129, 1),
	('week', 'infinity', 'waiting', 'safety', '', '', 0.1063925096831523, 1),
	('hour', 'infinity', 'working', 'template', '', '', 0.011319366116679655, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.17843088978226695, 1),
	('day', 'infinity', 'working', 'preflight', '', '', 0.017416247861406713, 1),
	('hour', 'infinity', 'working', 'model_eval', '', '', 0.008740627520062988, 1),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.058200346191508524, 1),
	('week', 'infinity', 'working', 'preflight', '', '', 0.017416247861406713, 1),
	('day', 'infinity', 'waiting', 'stress_check', '', '', 0.05339481301973259, 1),
	('hour', 'infinity', 'working', 'quantize', '', '', 0.5962673268792158, 1),
	('week', 'infinity', 'waiting', 'template', '', '', 0.09760780704876357, 1),
	('day', 'infinity', 'working', 'stress_check', '', '', 0.008740627520062988, 1),
	('hour', 'infinity', 'waiting', 'stress_check', '', '', 0.05339481301973259, 1),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.058200346191508524, 1),
	('day', 'infinity', 'working', 'stress_check', '', '', 0.022554546051709676, 1),
	('hour', 'infinity', 'working', 'model_eval', '', '', 0.031837582428491495, 1),
	('day', 'infinity', 'working', 'template', '', '', 0.011319366116679655, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.06914783131013129, 1),
	('week', 'infinity', 'waiting', 'deploy', '', '', 0.058200346191508524, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.06914783131013129, 1),
	('week', 'infinity', 'waiting', 'template', '', '', 0.06914783131013129, 1),
	('hour', 'infinity', 'working', 'quantize', '', '', 0.12640494075455325, 1),
	('day', 'infinity', 'waiting', 'template', '', '', 0.09760780704876357, 1),
	('week', 'infinity', 'working', 'quantize', '', '', 0.5962673268792158, 1),
	('day', 'infinity', 'working', 'model_eval', '', '', 0.031837582428491495, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'delete_service', '', '', 0.048986066990580356, 1),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'deploy', '', '', 0.017416247861406713, 1),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'template', '', '', 0.034702964847055734, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'model_eval', '', '', 0.006749368176359747, 1),
	('hour', '2026-12-25 15:12:00+00', 'working', 'deploy', '', '', 0.3261786468841152, 1),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'preflight', '', '', 0.031837582428491495, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'template', '', '', 0.034702964847055734, 1),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'template', '', '', 0.034702964847055734, 1),
	('day', '2026-12-25 15:00:00+00', 'throughput', '', 'torndown', '', 0, 2),
	('day', '2026-12-25 15:00:00+00', 'working', 'delete_artifacts', '', '', 0.082154538379567, 1),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'safety', '', '', 0.015978209047162118, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'deploy', '', '', 0.3261786468841152, 1),
	('day', '2026-12-25 15:00:00+00', 'working', 'stress_check', '', '', 0.004024427720641674, 1),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'delete_service', '', '', 0.06914783131013129, 2),
	('hour', '2026-12-25 15:12:00+00', 'working', 'model_eval', '', '', 0.02679705616403627, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'deploy', '', '', 0.07537113612804311, 1),
	('hour', '2026-12-25 15:12:00+00', 'working', 'delete_service', '', '', 0.048986066990580356, 1),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'safety', '', '', 0.048986066990580356, 1),
	('hour', '2026-12-25 15:12:00+00', 'working', 'quantize', '', '', 0.09760780704876357, 1),
	('week', 'infinity', 'working', 'safety', '', '', 0.0010136316548909907, 2),
	('hour', 'infinity', 'waiting', 'stress_check', '', '', 0.031837582428491495, 2),
	('day', 'infinity', 'working', 'preflight', '', '', 0.0010136316548909907, 2),
	('day', 'infinity', 'throughput', '', 'deployed', '', 0, 4),
	('hour', 'infinity', 'working', 'template', '', '', 0.0010136316548909907, 3),
	('day', 'infinity', 'working', 'template', '', '', 0.0010136316548909907, 3),
	('hour', 'infinity', 'throughput', '', 'deployed', '', 0, 4),
	('week', 'infinity', 'working', 'preflight', '', '', 0.0010136316548909907, 2),
	('week', 'infinity', 'working', 'template', '', '', 0.0010136316548909907, 3),
	('week', 'infinity', 'throughput', '', 'deployed', '', 0, 4),
	('week', 'infinity', 'waiting', 'stress_check', '', '', 0.031837582428491495, 2),
	('hour', 'infinity', 'working', 'deploy', '', '', 0.4224108068956889, 2),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'delete_artifacts', '', '', 0.04494134586291775, 2),
	('week', '2026-12-25 12:00:00+00', 'working', 'preflight', '', '', 0, 3),
	('hour', 'infinity', 'throughput', '', 'submitted', '', 0, 8),
	('week', 'infinity', 'throughput', '', 'submitted', '', 0, 8),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'stress_check', '', '', 0.010384739556586838, 1),
	('day', '2026-12-25 15:00:00+00', 'working', 'delete_service', '', '', 0.058200346191508524, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'preflight', '', '', 0.048986066990580356, 2),
	('hour', '2026-12-25 15:12:00+00', 'failed', 'stress_check', 'stress_too_slow', 'submission', 0, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'quantize', '', '', 0.0634383773487443, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'quantize', '', '', 0.08954844683372803, 1),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'quantize', '', '', 0.058200346191508524, 1),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'safety', '', '', 0.034702964847055734, 1),
	('day', '2026-12-25 15:00:00+00', 'working', 'delete_artifacts', '', '', 0.12640494075455325, 1),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'delete_service', '', '', 0.06914783131013129, 2),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'model_eval', '', '', 0.034702964847055734, 1),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'model_eval', '', '', 0.034702964847055734, 1),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'delete_artifacts', '', '', 0.03782623168329075, 1),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'model_eval', '', '', 0.015978209047162118, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'preflight', '', '', 0.004024427720641674, 1),
	('hour', '2026-12-25 15:12:00+00', 'working', 'safety', '', '', 0, 2),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'template', '', '', 0.0634383773487443, 1),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'stress_check', '', '', 0.041230592534786926, 1),
	('day', '2026-12-25 15:00:00+00', 'working', 'safety', '', '', 0, 2),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'quantize', '', '', 0.031837582428491495, 1),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'safety', '', '', 0.015978209047162118, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'quantize', '', '', 0.058200346191508524, 1),
	('hour', '2026-12-25 15:12:00+00', 'throughput', '', 'torndown', '', 0, 2),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'deploy', '', '', 0.05339481301973259, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'model_eval', '', '', 0.015978209047162118, 1),
	('week', '2026-12-25 12:00:00+00', 'throughput', '', 'failed', '', 0, 2),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'stress_check', '', '', 0.041230592534786926, 1),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'delete_service', '', '', 0.048986066990580356, 1),
	('day', '2026-12-25 15:00:00+00', 'working', 'model_eval', '', '', 0.006749368176359747, 1),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'template', '', '', 0.05339481301973259, 1),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'quantize', '', '', 0.048986066990580356, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'delete_service', '', '', 0.048986066990580356, 1),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'preflight', '', '', 0.15018171011048476, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'delete_service', '', '', 0.0634383773487443, 1),
	('day', '2026-12-25 15:00:00+00', 'working', 'delete_service', '', '', 0.048986066990580356, 1),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'quantize', '', '', 0.031837582428491495, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'template', '', '', 0.05339481301973259, 1),
	('day', '2026-12-25 15:00:00+00', 'failed', 'stress_check', 'stress_too_slow', 'submission', 0, 1),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'model_eval', '', '', 0.015978209047162118, 1),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'deploy', '', '', 0.05339481301973259, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'safety', '', '', 0.048986066990580356, 1),
	('day', '2026-12-25 15:00:00+00', 'working', 'deploy', '', '', 0.3261786468841152, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'template', '', '', 0.0634383773487443, 1),
	('hour', '2026-12-25 15:12:00+00', 'working', 'deploy', '', '', 0.35553472510368556, 1),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'deploy', '', '', 0.07537113612804311, 1),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'preflight', '', '', 0.041230592534786926, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'model_eval', '', '', 0.004024427720641674, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'quantize', '', '', 0.048986066990580356, 1),
	('hour', '2026-12-25 15:12:00+00', 'working', 'model_eval', '', '', 0.006749368176359747, 1),
	('day', '2026-12-25 15:00:00+00', 'failed', 'preflight', 'bad_preflight', 'submission', 0, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'safety', '', '', 0.034702964847055734, 1),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'preflight', '', '', 0.031837582428491495, 1),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'stress_check', '', '', 0.010384739556586838, 1),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'deploy', '', '', 0.05339481301973259, 1),
	('hour', '2026-12-25 15:12:00+00', 'working', 'delete_artifacts', '', '', 0.12640494075455325, 1),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'preflight', '', '', 0.041230592534786926, 1),
	('day', '2026-12-25 15:00:00+00', 'working', 'deploy', '', '', 0.35553472510368556, 1),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'template', '', '', 0.05339481301973259, 1),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'deploy', '', '', 0.02458445519636355, 1),
	('hour', '2026-12-25 15:12:00+00', 'working', 'stress_check', '', '', 0.004024427720641674, 1),
	('hour', '2026-12-25 15:12:00+00', 'working', 'preflight', '', '', 0.004024427720641674, 1),
	('day', '2026-12-25 15:00:00+00', 'working', 'model_eval', '', '', 0.004024427720641674, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'delete_artifacts', '', '', 0.03782623168329075, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'model_eval', '', '', 0.034702964847055734, 1),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'delete_artifacts', '', '', 0.04494134586291775, 2),
	('hour', '2026-12-25 15:12:00+00', 'working', 'preflight', '', '', 0, 3),
	('day', '2026-12-25 15:00:00+00', 'throughput', '', 'failed', '', 0, 2),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'safety', '', '', 0.034702964847055734, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'safety', '', '', 0.015978209047162118, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'deploy', '', '', 0.02458445519636355, 1),
	('hour', '2026-12-25 15:12:00+00', 'working', 'delete_service', '', '', 0.0634383773487443, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'stress_check', '', '', 0.0020197245679703948, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'quantize', '', '', 0.09760780704876357, 1),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'delete_service', '', '', 0.048986066990580356, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'stress_check', '', '', 0.041230592534786926, 1),
	('day', '2026-12-25 15:00:00+00', 'working', 'template', '', '', 0.0031075966025793035, 1),
	('day', '2026-12-25 15:00:00+00', 'working', 'quantize', '', '', 0.13778138542246307, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'deploy', '', '', 0.017416247861406713, 1),
	('hour', '2026-12-25 15:12:00+00', 'working', 'quantize', '', '', 0.13778138542246307, 1),
	('hour', '2026-12-25 15:12:00+00', 'working', 'delete_artifacts', '', '', 0.082154538379567, 1),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'delete_service', '', '', 0.058200346191508524, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'delete_service', '', '', 0.058200346191508524, 1),
	('hour', '2026-12-25 15:12:00+00', 'working', 'delete_service', '', '', 0.058200346191508524, 1),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'delete_artifacts', '', '', 0.03782623168329075, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'delete_service', '', '', 0.058200346191508524, 1),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'quantize', '', '', 0.058200346191508524, 1),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'quantize', '', '', 0.048986066990580356, 1),
	('day', '2026-12-25 15:00:00+00', 'working', 'preflight', '', '', 0.004024427720641674, 1),
	('week', '2026-12-25 12:00:00+00', 'failed', 'preflight', 'bad_preflight', 'submission', 0, 1),
	('hour', '2026-12-25 15:12:00+00', 'working', 'deploy', '', '', 0.38753285036301727, 1),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'template', '', '', 0.0634383773487443, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'preflight', '', '', 0.031837582428491495, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'template', '', '', 0.0031075966025793035, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'model_eval', '', '', 0.048986066990580356, 1),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'quantize', '', '', 0.0634383773487443, 1),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'deploy', '', '', 0.07537113612804311, 1),
	('day', '2026-12-25 15:00:00+00', 'working', 'stress_check', '', '', 0.0020197245679703948, 1),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'quantize', '', '', 0.031837582428491495, 1),
	('hour', '2026-12-25 15:12:00+00', 'failed', 'preflight', 'bad_preflight', 'submission', 0, 1),
	('day', '2026-12-25 15:00:00+00', 'working', 'deploy', '', '', 0.38753285036301727, 1),
	('hour', '2026-12-25 15:12:00+00', 'throughput', '', 'failed', '', 0, 2),
	('day', '2026-12-25 15:00:00+00', 'working', 'quantize', '', '', 0.08954844683372803, 1),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'model_eval', '', '', 0.048986066990580356, 1),
	('hour', '2026-12-25 15:12:00+00', 'working', 'template', '', '', 0.0031075966025793035, 1),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'preflight', '', '', 0.048986066990580356, 2),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'quantize', '', '', 0.0634383773487443, 1),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'deploy', '', '', 0.017416247861406713, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'preflight', '', '', 0.15018171011048476, 1),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'safety', '', '', 0.048986066990580356, 1),
	('day', '2026-12-25 15:00:00+00', 'working', 'quantize', '', '', 0.09760780704876357, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'quantize', '', '', 0.13778138542246307, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'delete_artifacts', '', '', 0.082154538379567, 1),
	('day', '2026-12-25 15:00:00+00', 'working', 'delete_service', '', '', 0.0634383773487443, 1),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'model_eval', '', '', 0.048986066990580356, 1),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'stress_check', '', '', 0.010384739556586838, 1),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'preflight', '', '', 0.048986066990580356, 2),
	('week', '2026-12-25 12:00:00+00', 'failed', 'stress_check', 'stress_too_slow', 'submission', 0, 1),
	('hour', '2026-12-25 15:12:00+00', 'working', 'stress_check', '', '', 0.0020197245679703948, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'delete_service', '', '', 0.06914783131013129, 2),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'deploy', '', '', 0.02458445519636355, 1),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'delete_service', '', '', 0.058200346191508524, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'deploy', '', '', 0.35553472510368556, 1),
	('hour', '2026-12-25 15:12:00+00', 'working', 'quantize', '', '', 0.08954844683372803, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'safety', '', '', 0, 2),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'preflight', '', '', 0.15018171011048476, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'stress_check', '', '', 0.004024427720641674, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'delete_service', '', '', 0, 2),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'delete_artifacts', '', '', 0.04494134586291775, 2),
	('day', '2026-12-25 15:00:00+00', 'working', 'preflight', '', '', 0, 3),
	('hour', '2026-12-25 15:12:00+00', 'working', 'delete_service', '', '', 0, 2),
	('day', '2026-12-25 15:00:00+00', 'working', 'delete_service', '', '', 0, 2),
	('week', '2026-12-25 12:00:00+00', 'working', 'delete_artifacts', '', '', 0.12640494075455325, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'model_eval', '', '', 0.02679705616403627, 1),
	('hour', '2026-12-25 15:12:00+00', 'working', 'model_eval', '', '', 0.004024427720641674, 1),
	('day', '2026-12-25 15:00:00+00', 'working', 'model_eval', '', '', 0.02679705616403627, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'preflight', '', '', 0.041230592534786926, 1),
	('week', '2026-12-25 12:00:00+00', 'throughput', '', 'torndown', '', 0, 2),
	('week', '2026-12-25 12:00:00+00', 'working', 'deploy', '', '', 0.38753285036301727, 1),
	('week', 'infinity', 'working', 'safety', '', '', 0, 2),
	('day', 'infinity', 'waiting', 'deploy', '', '', 0.05339481301973259, 1),
	('day', 'infinity', 'waiting', 'model_eval', '', '', 0.015978209047162118, 1),
	('hour', 'infinity', 'working', 'stress_check', '', '', 0.004024427720641674, 1),
	('day', 'infinity', 'throughput', '', 'failed', '', 0, 2),
	('day', 'infinity', 'working', 'model_eval', '', '', 0.02679705616403627, 1),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.031837582428491495, 1),
	('hour', 'infinity', 'working', 'model_eval', '', '', 0.02679705616403627, 1),
	('day', 'infinity', 'waiting', 'deploy', '', '', 0.07537113612804311, 1),
	('day', 'infinity', 'waiting', 'template', '', '', 0.0634383773487443, 1),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.031837582428491495, 1),
	('week', 'infinity', 'waiting', 'stress_check', '', '', 0.041230592534786926, 1),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.15018171011048476, 1),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.048986066990580356, 2),
	('day', 'infinity', 'working', 'quantize', '', '', 0.08954844683372803, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.058200346191508524, 1),
	('day', 'infinity', 'working', 'delete_service', '', '', 0.0634383773487443, 1),
	('week', 'infinity', 'waiting', 'delete_service', '', '', 0.058200346191508524, 1),
	('week', 'infinity', 'waiting', 'model_eval', '', '', 0.034702964847055734, 1),
	('week', 'infinity', 'waiting', 'deploy', '', '', 0.02458445519636355, 1),
	('day', 'infinity', 'working', 'delete_artifacts', '', '', 0.082154538379567, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.031837582428491495, 1),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.031837582428491495, 1),
	('day', 'infinity', 'waiting', 'delete_artifacts', '', '', 0.03782623168329075, 1),
	('week', 'infinity', 'working', 'delete_artifacts', '', '', 0.12640494075455325, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.058200346191508524, 1),
	('hour', 'infinity', 'working', 'delete_service', '', '', 0.0634383773487443, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.048986066990580356, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.031837582428491495, 1),
	('week', 'infinity', 'waiting', 'model_eval', '', '', 0.015978209047162118, 1),
	('week', 'infinity', 'working', 'model_eval', '', '', 0.006749368176359747, 1),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.048986066990580356, 2),
	('hour', 'infinity', 'working', 'deploy', '', '', 0.3261786468841152, 1),
	('week', 'infinity', 'failed', 'preflight', 'bad_preflight', 'submission', 0, 1),
	('week', 'infinity', 'working', 'stress_check', '', '', 0.0020197245679703948, 1),
	('hour', 'infinity', 'waiting', 'deploy', '', '', 0.017416247861406713, 1),
	('hour', 'infinity', 'waiting', 'deploy', '', '', 0.07537113612804311, 1),
	('day', 'infinity', 'working', 'deploy', '', '', 0.38753285036301727, 1),
	('week', 'infinity', 'working', 'deploy', '', '', 0.35553472510368556, 1),
	('day', 'infinity', 'failed', 'stress_check', 'stress_too_slow', 'submission', 0, 1),
	('week', 'infinity', 'working', 'delete_service', '', '', 0.0634383773487443, 1),
	('hour', 'infinity', 'waiting', 'stress_check', '', '', 0.041230592534786926, 1),
	('week', 'infinity', 'working', 'model_eval', '', '', 0.02679705616403627, 1),
	('week', 'infinity', 'waiting', 'template', '', '', 0.0634383773487443, 1),
	('hour', 'infinity', 'waiting', 'delete_service', '', '', 0.06914783131013129, 2),
	('day', 'infinity', 'working', 'preflight', '', '', 0.004024427720641674, 1),
	('hour', 'infinity', 'working', 'template', '', '', 0.0031075966025793035, 1),
	('hour', 'infinity', 'waiting', 'template', '', '', 0.0634383773487443, 1),
	('day', 'infinity', 'waiting', 'stress_check', '', '', 0.010384739556586838, 1),
	('week', 'infinity', 'working', 'quantize', '', '', 0.08954844683372803, 1),
	('week', 'infinity', 'working', 'deploy', '', '', 0.3261786468841152, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.0634383773487443, 1),
	('day', 'infinity', 'working', 'delete_service', '', '', 0, 2),
	('week', 'infinity', 'working', 'delete_service', '', '', 0, 2),
	('hour', 'infinity', 'waiting', 'delete_artifacts', '', '', 0.04494134586291775, 2),
	('hour', 'infinity', 'working', 'delete_service', '', '', 0, 2),
	('day', 'infinity', 'working', 'preflight', '', '', 0, 3),
	('week', 'infinity', 'working', 'preflight', '', '', 0, 3),
	('day', 'infinity', 'waiting', 'delete_artifacts', '', '', 0.04494134586291775, 2),
	('day', 'infinity', 'working', 'deploy', '', '', 0.35553472510368556, 1),
	('week', 'infinity', 'working', 'preflight', '', '', 0.004024427720641674, 1),
	('hour', 'infinity', 'working', 'preflight', '', '', 0.004024427720641674, 1),
	('day', 'infinity', 'waiting', 'deploy', '', '', 0.02458445519636355, 1),
	('week', 'infinity', 'waiting', 'delete_service', '', '', 0.048986066990580356, 1),
	('hour', 'infinity', 'waiting', 'safety', '', '', 0.015978209047162118, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.031837582428491495, 1),
	('day', 'infinity', 'waiting', 'model_eval', '', '', 0.034702964847055734, 1),
	('week', 'infinity', 'waiting', 'deploy', '', '', 0.05339481301973259, 1),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.15018171011048476, 1),
	('hour', 'infinity', 'working', 'quantize', '', '', 0.09760780704876357, 1),
	('day', 'infinity', 'waiting', 'stress_check', '', '', 0.041230592534786926, 1),
	('day', 'infinity', 'working', 'delete_service', '', '', 0.058200346191508524, 1),
	('hour', 'infinity', 'working', 'delete_artifacts', '', '', 0.082154538379567, 1),
	('day', 'infinity', 'throughput', '', 'torndown', '', 0, 2),
	('hour', 'infinity', 'waiting', 'model_eval', '', '', 0.015978209047162118, 1),
	('hour', 'infinity', 'working', 'delete_artifacts', '', '', 0.12640494075455325, 1),
	('day', 'infinity', 'working', 'quantize', '', '', 0.13778138542246307, 1),
	('day', 'infinity', 'working', 'safety', '', '', 0, 2),
	('hour', 'infinity', 'working', 'quantize', '', '', 0.08954844683372803, 1),
	('day', 'infinity', 'working', 'stress_check', '', '', 0.004024427720641674, 1),
	('hour', 'infinity', 'waiting', 'stress_check', '', '', 0.010384739556586838, 1),
	('day', 'infinity', 'waiting', 'template', '', '', 0.05339481301973259, 1),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.041230592534786926, 1),
	('day', 'infinity', 'waiting', 'safety', '', '', 0.048986066990580356, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.048986066990580356, 1),
	('week', 'infinity', 'working', 'quantize', '', '', 0.13778138542246307, 1),
	('week', 'infinity', 'working', 'stress_check', '', '', 0.004024427720641674, 1),
	('hour', 'infinity', 'waiting', 'deploy', '', '', 0.02458445519636355, 1),
	('hour', 'infinity', 'waiting', 'delete_service', '', '', 0.048986066990580356, 1),
	('hour', 'infinity', 'working', 'stress_check', '', '', 0.0020197245679703948, 1),
	('week', 'infinity', 'waiting', 'safety', '', '', 0.015978209047162118, 1),
	('day', 'infinity', 'working', 'quantize', '', '', 0.09760780704876357, 1),
	('hour', 'infinity', 'waiting', 'deploy', '', '', 0.05339481301973259, 1),
	('hour', 'infinity', 'working', 'model_eval', '', '', 0.006749368176359747, 1),
	('day', 'infinity', 'working', 'template', '', '', 0.0031075966025793035, 1),
	('hour', 'infinity', 'waiting', 'model_eval', '', '', 0.034702964847055734, 1),
	('week', 'infinity', 'waiting', 'delete_service', '', '', 0.06914783131013129, 2),
	('day', 'infinity', 'waiting', 'deploy', '', '', 0.017416247861406713, 1),
	('day', 'infinity', 'working', 'delete_artifacts', '', '', 0.12640494075455325, 1),
	('week', 'infinity', 'waiting', 'safety', '', '', 0.034702964847055734, 1),
	('week', 'infinity', 'waiting', 'deploy', '', '', 0.07537113612804311, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.058200346191508524, 1),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.048986066990580356, 2),
	('day', 'infinity', 'waiting', 'safety', '', '', 0.034702964847055734, 1),
	('week', 'infinity', 'working', 'delete_service', '', '', 0.058200346191508524, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.0634383773487443, 1),
	('week', 'infinity', 'waiting', 'template', '', '', 0.034702964847055734, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.048986066990580356, 1),
	('hour', 'infinity', 'working', 'model_eval', '', '', 0.004024427720641674, 1),
	('week', 'infinity', 'working', 'deploy', '', '', 0.38753285036301727, 1),
	('week', 'infinity', 'working', 'template', '', '', 0.0031075966025793035, 1),
	('hour', 'infinity', 'working', 'quantize', '', '', 0.13778138542246307, 1),
	('hour', 'infinity', 'waiting', 'model_eval', '', '', 0.048986066990580356, 1),
	('hour', 'infinity', 'waiting', 'template', '', '', 0.034702964847055734, 1),
	('day', 'infinity', 'working', 'model_eval', '', '', 0.004024427720641674, 1),
	('hour', 'infinity', 'waiting', 'safety', '', '', 0.034702964847055734, 1),
	('day', 'infinity', 'waiting', 'template', '', '', 0.034702964847055734, 1),
	('hour', 'infinity', 'working', 'deploy', '', '', 0.35553472510368556, 1),
	('hour', 'infinity', 'working', 'deploy', '', '', 0.38753285036301727, 1),
	('hour', 'infinity', 'working', 'delete_service', '', '', 0.048986066990580356, 1),
	('week', 'infinity', 'waiting', 'template', '', '', 0.05339481301973259, 1),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.15018171011048476, 1),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.041230592534786926, 1),
	('week', 'infinity', 'working', 'delete_service', '', '', 0.048986066990580356, 1),
	('week', 'infinity', 'throughput', '', 'failed', '', 0, 2),
	('week', 'infinity', 'waiting', 'stress_check', '', '', 0.010384739556586838, 1),
	('hour', 'infinity', 'throughput', '', 'failed', '', 0, 2),
	('hour', 'infinity', 'failed', 'stress_check', 'stress_too_slow', 'submission', 0, 1),
	('week', 'infinity', 'waiting', 'delete_artifacts', '', '', 0.03782623168329075, 1),
	('hour', 'infinity', 'working', 'safety', '', '', 0, 2),
	('hour', 'infinity', 'working', 'delete_service', '', '', 0.058200346191508524, 1),
	('hour', 'infinity', 'waiting', 'delete_artifacts', '', '', 0.03782623168329075, 1),
	('hour', 'infinity', 'waiting', 'safety', '', '', 0.048986066990580356, 1),
	('week', 'infinity', 'waiting', 'model_eval', '', '', 0.048986066990580356, 1),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.041230592534786926, 1),
	('week', 'infinity', 'failed', 'stress_check', 'stress_too_slow', 'submission', 0, 1),
	('day', 'infinity', 'waiting', 'model_eval', '', '', 0.048986066990580356, 1),
	('day', 'infinity', 'working', 'stress_check', '', '', 0.0020197245679703948, 1),
	('week', 'infinity', 'working', 'quantize', '', '', 0.09760780704876357, 1),
	('day', 'infinity', 'working', 'model_eval', '', '', 0.006749368176359747, 1),
	('day', 'infinity', 'waiting', 'delete_service', '', '', 0.048986066990580356, 1),
	('hour', 'infinity', 'waiting', 'template', '', '', 0.05339481301973259, 1),
	('week', 'infinity', 'waiting', 'deploy', '', '', 0.017416247861406713, 1),
	('day', 'infinity', 'waiting', 'delete_service', '', '', 0.06914783131013129, 2),
	('day', 'infinity', 'working', 'deploy', '', '', 0.3261786468841152, 1),
	('hour', 'infinity', 'failed', 'preflight', 'bad_preflight', 'submission', 0, 1),
	('day', 'infinity', 'failed', 'preflight', 'bad_preflight', 'submission', 0, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.0634383773487443, 1),
	('hour', 'infinity', 'waiting', 'delete_service', '', '', 0.058200346191508524, 1),
	('week', 'infinity', 'throughput', '', 'torndown', '', 0, 2),
	('week', 'infinity', 'working', 'model_eval', '', '', 0.004024427720641674, 1),
	('week', 'infinity', 'waiting', 'safety', '', '', 0.048986066990580356, 1),
	('day', 'infinity', 'waiting', 'delete_service', '', '', 0.058200346191508524, 1),
	('day', 'infinity', 'waiting', 'safety', '', '', 0.015978209047162118, 1),
	('hour', 'infinity', 'throughput', '', 'torndown', '', 0, 2),
	('day', 'infinity', 'working', 'delete_service', '', '', 0.048986066990580356, 1),
	('week', 'infinity', 'working', 'delete_artifacts', '', '', 0.082154538379567, 1),
	('week', 'infinity', 'waiting', 'delete_artifacts', '', '', 0.04494134586291775, 2),
	('hour', 'infinity', 'working', 'preflight', '', '', 0, 3),
	('day', '2026-12-25 15:00:00+00', 'retried', 'quantize', 'hub_unavailable', 'platform', 0, 1),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'quantize', '', '', 0.02679705616403627, 1),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'preflight', '', '', 0.05339481301973259, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'delete_service', '', '', 0.04494134586291775, 1),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'quantize', '', '', 0.012338109067180825, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'quantize', '', '', 0.012338109067180825, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'preflight', '', '', 0.05339481301973259, 1),
	('week', '2026-12-25 12:00:00+00', 'retried', 'quantize', 'hub_unavailable', 'platform', 0, 1),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'delete_service', '', '', 0.04494134586291775, 1),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'delete_service', '', '', 0.04494134586291775, 1),
	('hour', '2026-12-25 15:12:00+00', 'waiting', 'preflight', '', '', 0.05339481301973259, 1),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'quantize', '', '', 0.012338109067180825, 1),
	('hour', '2026-12-25 15:12:00+00', 'retried', 'quantize', 'hub_unavailable', 'platform', 0, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'quantize', '', '', 0.02679705616403627, 1),
	('day', '2026-12-25 15:00:00+00', 'waiting', 'quantize', '', '', 0.02679705616403627, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.012338109067180825, 1),
	('week', 'infinity', 'waiting', 'delete_service', '', '', 0.04494134586291775, 1),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.05339481301973259, 1),
	('week', 'infinity', 'retried', 'quantize', 'hub_unavailable', 'platform', 0, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.012338109067180825, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.02679705616403627, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.012338109067180825, 1),
	('day', 'infinity', 'waiting', 'delete_service', '', '', 0.04494134586291775, 1),
	('hour', 'infinity', 'waiting', 'delete_service', '', '', 0.04494134586291775, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.02679705616403627, 1),
	('day', 'infinity', 'retried', 'quantize', 'hub_unavailable', 'platform', 0, 1),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.05339481301973259, 1),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.05339481301973259, 1),
	('hour', 'infinity', 'retried', 'quantize', 'hub_unavailable', 'platform', 0, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.02679705616403627, 1);

INSERT INTO public.tally_windows (name, step, steps, start) VALUES
	('hour', '00:02:00', 30, '2026-12-25 14:14:00+00'),
	('day', '01:00:00', 24, '2026-12-24 16:00:00+00'),
	('week', '06:00:00', 28, '2026-12-18 18:00:00+00');

INSERT INTO public.tasks (id, submission_id, number, stage, attempt, failures, created_at, due_at, lease_until, worker, traceparent, cancel_requested, last_error, outcome_type, outcome, applied) OVERRIDING SYSTEM VALUE VALUES
	(1, 'acme-deployed_v1', 1, 'preflight', 1, 0, '2026-12-25 15:12:13.531929+00', '2026-12-25 15:12:13.531929+00', NULL, 'fixture:537', '00-41d4c4f3d8621b9e96ae3980025e6e69-f2d466d61b880518-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"repo": "acme/deployed", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "attempt": 1, "duration_s": 0.018, "submission_id": "acme-deployed_v1"}', true),
	(2, 'acme-deployed_v1', 2, 'quantize', 1, 0, '2026-12-25 15:12:13.915018+00', '2026-12-25 15:12:13.915018+00', NULL, 'fixture:537', '00-41d4c4f3d8621b9e96ae3980025e6e69-f2d466d61b880518-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "reward": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}}, "attempt": 1, "duration_s": 0.579, "submission_id": "acme-deployed_v1"}', true),
	(3, 'acme-deployed_v1', 3, 'template', 1, 0, '2026-12-25 15:12:14.829804+00', '2026-12-25 15:12:14.829804+00', NULL, 'fixture:537', '00-41d4c4f3d8621b9e96ae3980025e6e69-f2d466d61b880518-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-deployed-v1", "predictor": {"model": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "reward": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "submission_id": "acme-deployed_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": -1, "top_p": 1.0, "best_of": 4, "temperature": 0.7, "stopping_words": ["\n", "###"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "memory_bytes": 996433728}}, "attempt": 1, "duration_s": 0.011, "submission_id": "acme-deployed_v1"}', true),
	(4, 'acme-deployed_v1', 4, 'deploy', 1, 0, '2026-12-25 15:12:15.053399+00', '2026-12-25 15:12:15.053399+00', NULL, 'fixture:537', '00-41d4c4f3d8621b9e96ae3980025e6e69-f2d466d61b880518-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "generation": 4}, "attempt": 1, "duration_s": 0.478, "submission_id": "acme-deployed_v1"}', true),
	(5, 'acme-deployed_v1', 5, 'stress_check', 1, 0, '2026-12-25 15:12:15.714708+00', '2026-12-25 15:12:15.714708+00', NULL, 'fixture:537', '00-41d4c4f3d8621b9e96ae3980025e6e69-f2d466d61b880518-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.01685256200016738, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "percentiles": {"5": 0.01685256200016738, "50": 0.01685256200016738, "90": 0.01685256200016738, "99": 0.01685256200016738}, "tokens_per_s": null, "throughput_rps": 59.33815879093445, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.023, "submission_id": "acme-deployed_v1"}', true),
	(7, 'acme-deployed_v1', 7, 'safety', 1, 0, '2026-12-25 15:12:15.964846+00', '2026-12-25 15:12:15.964846+00', NULL, 'fixture:537', '00-41d4c4f3d8621b9e96ae3980025e6e69-f2d466d61b880518-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.012, "submission_id": "acme-deployed_v1"}', true),
	(6, 'acme-deployed_v1', 6, 'model_eval', 1, 0, '2026-12-25 15:12:15.964764+00', '2026-12-25 15:12:15.964764+00', NULL, 'fixture:537', '00-41d4c4f3d8621b9e96ae3980025e6e69-f2d466d61b880518-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.032, "submission_id": "acme-deployed_v1"}', true),
	(8, 'acme-rival_v1', 1, 'preflight', 1, 0, '2026-12-25 15:12:16.488207+00', '2026-12-25 15:12:16.488207+00', NULL, 'fixture:537', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"repo": "acme/rival", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-rival_v1"}', true),
	(12, 'acme-rival_v1', 5, 'stress_check', 1, 0, '2026-12-25 15:12:17.52646+00', '2026-12-25 15:12:17.52646+00', NULL, 'fixture:537', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.00888230000009571, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "percentiles": {"5": 0.00888230000009571, "50": 0.00888230000009571, "90": 0.00888230000009571, "99": 0.00888230000009571}, "tokens_per_s": null, "throughput_rps": 112.58345248294074, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.009, "submission_id": "acme-rival_v1"}', true),
	(49, 'acme-pending_v1', 2, 'quantize', 2, 1, '2026-12-25 15:12:24.051195+00', '2026-12-25 15:12:24.135534+00', '2026-12-25 15:12:35.190362+00', 'fixture:537', '00-fa01614871e6d78f874eab826247240e-9faa3d72afa7c5ed-00', false, '{"code": "hub_unavailable", "fault": "platform", "stage": "quantize", "message": "The Hub did not answer."}', NULL, NULL, false),
	(9, 'acme-rival_v1', 2, 'quantize', 1, 0, '2026-12-25 15:12:16.61422+00', '2026-12-25 15:12:16.614221+00', NULL, 'fixture:537', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/rival", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "size_bytes": 32, "copied_from": null}, "reward": {"repo": "acme/rival", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "size_bytes": 32, "copied_from": null}}, "attempt": 1, "duration_s": 0.129, "submission_id": "acme-rival_v1"}', true),
	(14, 'acme-rival_v1', 7, 'safety', 1, 0, '2026-12-25 15:12:17.689707+00', '2026-12-25 15:12:17.689707+00', NULL, 'fixture:537', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-rival_v1"}', true),
	(10, 'acme-rival_v1', 3, 'template', 1, 0, '2026-12-25 15:12:16.854641+00', '2026-12-25 15:12:16.854641+00', NULL, 'fixture:537', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-rival-v1", "predictor": {"model": {"repo": "acme/rival", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "size_bytes": 32, "copied_from": null}, "reward": {"repo": "acme/rival", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "size_bytes": 32, "copied_from": null}, "formatter": {"skip_empty": false, "bot_template": "{bot_name}: {message}\n", "user_template": "{user_name}: {message}\n", "memory_template": "{bot_name}''s Persona: {memory}\n####\n", "prompt_template": "{prompt}\n<START>\n", "response_template": "{{{bot_name}}}:", "truncate_by_message": false}, "submission_id": "acme-rival_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "memory_bytes": 996433728}}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-rival_v1"}', true),
	(13, 'acme-rival_v1', 6, 'model_eval', 1, 0, '2026-12-25 15:12:17.689626+00', '2026-12-25 15:12:17.689626+00', NULL, 'fixture:537', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.009, "submission_id": "acme-rival_v1"}', true),
	(11, 'acme-rival_v1', 4, 'deploy', 1, 0, '2026-12-25 15:12:16.985854+00', '2026-12-25 15:12:16.985854+00', NULL, 'fixture:537', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "generation": 4}, "attempt": 1, "duration_s": 0.416, "submission_id": "acme-rival_v1"}', true),
	(17, 'acme-inactive_v1', 2, 'quantize', 1, 0, '2026-12-25 15:12:18.831052+00', '2026-12-25 15:12:18.831052+00', NULL, 'fixture:537', '00-99aebee4fe1ed78277d6a8a572b2357e-dcad5756980ca67a-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "reward": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}}, "attempt": 1, "duration_s": 0.137, "submission_id": "acme-inactive_v1"}', true),
	(15, 'acme-rival_v1', 8, 'deploy', 2, 0, '2026-12-25 15:12:18.072391+00', '2026-12-25 15:12:18.072391+00', NULL, 'fixture:537', '00-37051e3187a59f272a3895aa133771c4-2225210c52adddae-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 8, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "generation": 8}, "attempt": 2, "duration_s": 0.438, "submission_id": "acme-rival_v1"}', true),
	(16, 'acme-inactive_v1', 1, 'preflight', 1, 0, '2026-12-25 15:12:18.754025+00', '2026-12-25 15:12:18.754025+00', NULL, 'fixture:537', '00-99aebee4fe1ed78277d6a8a572b2357e-dcad5756980ca67a-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"repo": "acme/inactive", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-inactive_v1"}', true),
	(20, 'acme-inactive_v1', 5, 'stress_check', 1, 0, '2026-12-25 15:12:19.667944+00', '2026-12-25 15:12:19.667944+00', NULL, 'fixture:537', '00-99aebee4fe1ed78277d6a8a572b2357e-dcad5756980ca67a-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.0022371979998752067, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "percentiles": {"5": 0.0022371979998752067, "50": 0.0022371979998752067, "90": 0.0022371979998752067, "99": 0.0022371979998752067}, "tokens_per_s": null, "throughput_rps": 446.9877051811154, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.002, "submission_id": "acme-inactive_v1"}', true),
	(33, 'acme-retired_v1', 10, 'delete_service', 1, 0, '2026-12-25 15:12:21.264295+00', '2026-12-25 15:12:21.264295+00', NULL, 'fixture:537', '00-39cccf8b601b9c3d7c967e7841d3279f-20b7ff662a3f5ddf-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 10, "stage": "delete_service", "result": {"deleted": 1}, "attempt": 1, "duration_s": 0.062, "submission_id": "acme-retired_v1"}', true),
	(18, 'acme-inactive_v1', 3, 'template', 1, 0, '2026-12-25 15:12:19.066927+00', '2026-12-25 15:12:19.066927+00', NULL, 'fixture:537', '00-99aebee4fe1ed78277d6a8a572b2357e-dcad5756980ca67a-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-inactive-v1", "predictor": {"model": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "reward": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "formatter": null, "submission_id": "acme-inactive_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "memory_bytes": 996433728}}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-inactive_v1"}', true),
	(19, 'acme-inactive_v1', 4, 'deploy', 1, 0, '2026-12-25 15:12:19.145526+00', '2026-12-25 15:12:19.145526+00', NULL, 'fixture:537', '00-99aebee4fe1ed78277d6a8a572b2357e-dcad5756980ca67a-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "generation": 4}, "attempt": 1, "duration_s": 0.404, "submission_id": "acme-inactive_v1"}', true),
	(22, 'acme-inactive_v1', 7, 'safety', 1, 0, '2026-12-25 15:12:19.77516+00', '2026-12-25 15:12:19.77516+00', NULL, 'fixture:537', '00-99aebee4fe1ed78277d6a8a572b2357e-dcad5756980ca67a-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-inactive_v1"}', true),
	(21, 'acme-inactive_v1', 6, 'model_eval', 1, 0, '2026-12-25 15:12:19.775077+00', '2026-12-25 15:12:19.775077+00', NULL, 'fixture:537', '00-99aebee4fe1ed78277d6a8a572b2357e-dcad5756980ca67a-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.004, "submission_id": "acme-inactive_v1"}', true),
	(25, 'acme-retired_v1', 2, 'quantize', 1, 0, '2026-12-25 15:12:20.085103+00', '2026-12-25 15:12:20.085103+00', NULL, 'fixture:537', '00-59a1da8009b342ceaae0743689fad442-f858004869af0124-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/retired", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "none", "size_bytes": 36, "copied_from": null}, "reward": {"repo": "acme/retired", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "none", "size_bytes": 36, "copied_from": null}}, "attempt": 1, "duration_s": 0.089, "submission_id": "acme-retired_v1"}', true),
	(27, 'acme-retired_v1', 4, 'deploy', 1, 0, '2026-12-25 15:12:20.416856+00', '2026-12-25 15:12:20.416856+00', NULL, 'fixture:537', '00-59a1da8009b342ceaae0743689fad442-f858004869af0124-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "generation": 4}, "attempt": 1, "duration_s": 0.328, "submission_id": "acme-retired_v1"}', true),
	(29, 'acme-retired_v1', 6, 'model_eval', 1, 0, '2026-12-25 15:12:20.895975+00', '2026-12-25 15:12:20.895975+00', NULL, 'fixture:537', '00-59a1da8009b342ceaae0743689fad442-f858004869af0124-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.007, "submission_id": "acme-retired_v1"}', true),
	(30, 'acme-retired_v1', 7, 'safety', 1, 0, '2026-12-25 15:12:20.896081+00', '2026-12-25 15:12:20.896081+00', NULL, 'fixture:537', '00-59a1da8009b342ceaae0743689fad442-f858004869af0124-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-retired_v1"}', true),
	(24, 'acme-retired_v1', 1, 'preflight', 1, 0, '2026-12-25 15:12:19.978229+00', '2026-12-25 15:12:19.97823+00', NULL, 'fixture:537', '00-59a1da8009b342ceaae0743689fad442-f858004869af0124-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"repo": "acme/retired", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "attempt": 1, "duration_s": 0.004, "submission_id": "acme-retired_v1"}', true),
	(23, 'acme-inactive_v1', 8, 'delete_service', 1, 0, '2026-12-25 15:12:19.921002+00', '2026-12-25 15:12:19.921002+00', NULL, 'fixture:537', '00-a954e8112f1259cf991b11dc216bad92-8d279bf2b52113eb-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 8, "stage": "delete_service", "result": {"deleted": 1}, "attempt": 1, "duration_s": 0.056, "submission_id": "acme-inactive_v1"}', true),
	(26, 'acme-retired_v1', 3, 'template', 1, 0, '2026-12-25 15:12:20.297551+00', '2026-12-25 15:12:20.297551+00', NULL, 'fixture:537', '00-59a1da8009b342ceaae0743689fad442-f858004869af0124-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-retired-v1", "predictor": {"model": {"repo": "acme/retired", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "none", "size_bytes": 36, "copied_from": null}, "reward": {"repo": "acme/retired", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "none", "size_bytes": 36, "copied_from": null}, "formatter": null, "submission_id": "acme-retired_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "memory_bytes": 996433728}}, "attempt": 1, "duration_s": 0.003, "submission_id": "acme-retired_v1"}', true),
	(32, 'acme-retired_v1', 9, 'model_eval', 2, 0, '2026-12-25 15:12:21.025011+00', '2026-12-25 15:12:21.025011+00', NULL, 'fixture:537', '00-8aababd168cfc672fc2629f894c6fea5-13a6dc5ddcdf134c-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 9, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 2}, "attempt": 2, "duration_s": 0.026, "submission_id": "acme-retired_v1"}', true),
	(28, 'acme-retired_v1', 5, 'stress_check', 1, 0, '2026-12-25 15:12:20.826407+00', '2026-12-25 15:12:20.826407+00', NULL, 'fixture:537', '00-59a1da8009b342ceaae0743689fad442-f858004869af0124-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.003918778999832284, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "percentiles": {"5": 0.003918778999832284, "50": 0.003918778999832284, "90": 0.003918778999832284, "99": 0.003918778999832284}, "tokens_per_s": null, "throughput_rps": 255.18152466439113, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.004, "submission_id": "acme-retired_v1"}', true),
	(31, 'acme-retired_v1', 8, 'safety', 2, 0, '2026-12-25 15:12:21.024953+00', '2026-12-25 15:12:21.024953+00', NULL, 'fixture:537', '00-8aababd168cfc672fc2629f894c6fea5-13a6dc5ddcdf134c-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 8, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 2}, "attempt": 2, "duration_s": 0.001, "submission_id": "acme-retired_v1"}', true),
	(37, 'acme-failed_v1', 2, 'quantize', 1, 0, '2026-12-25 15:12:21.888253+00', '2026-12-25 15:12:21.888253+00', NULL, 'fixture:537', '00-d31c2d8afc71bfb14816bca80b5d9971-ed168d9c83ec4a9f-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/failed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "size_bytes": 34, "copied_from": null}, "reward": {"repo": "acme/failed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "size_bytes": 34, "copied_from": null}}, "attempt": 1, "duration_s": 0.101, "submission_id": "acme-failed_v1"}', true),
	(34, 'acme-retired_v1', 11, 'delete_artifacts', 1, 0, '2026-12-25 15:12:21.461439+00', '2026-12-25 15:12:21.461439+00', NULL, 'fixture:537', '00-39cccf8b601b9c3d7c967e7841d3279f-20b7ff662a3f5ddf-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 11, "stage": "delete_artifacts", "result": {"deleted": 4}, "attempt": 1, "duration_s": 0.127, "submission_id": "acme-retired_v1"}', true),
	(35, 'acme-failed_v1', 1, 'preflight', 1, 0, '2026-12-25 15:12:21.763279+00', '2026-12-25 15:12:21.763279+00', NULL, 'fixture:537', '00-d31c2d8afc71bfb14816bca80b5d9971-ed168d9c83ec4a9f-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"repo": "acme/failed", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-failed_v1"}', true),
	(36, 'acme-torndown_v1', 1, 'preflight', 1, 0, '2026-12-25 15:12:21.804308+00', '2026-12-25 15:12:21.804308+00', NULL, 'fixture:537', '00-3fdc7ac51f1a8d90332208c39c3550c4-322df11266661498-00', false, NULL, 'modelyard.stage.failed', '{"task": 1, "error": {"code": "bad_preflight", "fault": "submission", "stage": "preflight", "message": "The model is named bad-preflight."}, "stage": "preflight", "attempt": 1, "duration_s": 0.008, "submission_id": "acme-torndown_v1"}', true),
	(38, 'acme-torndown_v1', 2, 'delete_service', 1, 0, '2026-12-25 15:12:22.101121+00', '2026-12-25 15:12:22.101121+00', NULL, 'fixture:537', '00-80d125677185506f7254eae8cee8b410-c2cecf93071fa872-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "delete_service", "result": {"deleted": 0}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-torndown_v1"}', true),
	(47, 'acme-tearing-down_v1', 4, 'delete_artifacts', 1, 0, '2026-12-25 15:12:23.834625+00', '2026-12-25 15:12:23.834625+00', '2026-12-25 15:12:36.362127+00', 'fixture:537', '00-fd59ad97a47f8fe93d400423de099a25-4cd790529dff40db-00', false, NULL, NULL, NULL, false),
	(39, 'acme-failed_v1', 3, 'template', 1, 0, '2026-12-25 15:12:22.120269+00', '2026-12-25 15:12:22.120269+00', NULL, 'fixture:537', '00-d31c2d8afc71bfb14816bca80b5d9971-ed168d9c83ec4a9f-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-failed-v1", "predictor": {"model": {"repo": "acme/failed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "size_bytes": 34, "copied_from": null}, "reward": {"repo": "acme/failed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "size_bytes": 34, "copied_from": null}, "formatter": null, "submission_id": "acme-failed_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "memory_bytes": 996433728}}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-failed_v1"}', true),
	(40, 'acme-torndown_v1', 3, 'delete_artifacts', 1, 0, '2026-12-25 15:12:22.205547+00', '2026-12-25 15:12:22.205547+00', NULL, 'fixture:537', '00-80d125677185506f7254eae8cee8b410-c2cecf93071fa872-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "delete_artifacts", "result": {"deleted": 0}, "attempt": 1, "duration_s": 0.081, "submission_id": "acme-torndown_v1"}', true),
	(41, 'acme-failed_v1', 4, 'deploy', 1, 0, '2026-12-25 15:12:22.240679+00', '2026-12-25 15:12:22.240679+00', NULL, 'fixture:537', '00-d31c2d8afc71bfb14816bca80b5d9971-ed168d9c83ec4a9f-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "generation": 4}, "attempt": 1, "duration_s": 0.361, "submission_id": "acme-failed_v1"}', true),
	(46, 'acme-tearing-down_v1', 3, 'delete_service', 1, 0, '2026-12-25 15:12:23.724978+00', '2026-12-25 15:12:23.724978+00', NULL, 'fixture:537', '00-fd59ad97a47f8fe93d400423de099a25-4cd790529dff40db-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "delete_service", "result": {"deleted": 0}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-tearing-down_v1"}', true),
	(48, 'acme-pending_v1', 1, 'preflight', 1, 0, '2026-12-25 15:12:23.969119+00', '2026-12-25 15:12:23.969119+00', NULL, 'fixture:537', '00-fa01614871e6d78f874eab826247240e-9faa3d72afa7c5ed-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"repo": "acme/pending", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-pending_v1"}', true),
	(42, 'acme-tearing-down_v1', 1, 'preflight', 1, 0, '2026-12-25 15:12:22.46106+00', '2026-12-25 15:12:22.46106+00', NULL, 'fixture:537', '00-867ae6a20ec576b4ab33994d8dcd3917-ade9f7224b92970c-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"repo": "acme/tearing-down", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-tearing-down_v1"}', true),
	(44, 'acme-failed_v1', 5, 'stress_check', 1, 0, '2026-12-25 15:12:22.713648+00', '2026-12-25 15:12:22.713648+00', NULL, 'fixture:537', '00-d31c2d8afc71bfb14816bca80b5d9971-ed168d9c83ec4a9f-00', false, NULL, 'modelyard.stage.failed', '{"task": 5, "error": {"code": "stress_too_slow", "fault": "submission", "stage": "stress_check", "message": "The model is too slow."}, "stage": "stress_check", "attempt": 1, "duration_s": 0.0, "submission_id": "acme-failed_v1"}', true),
	(45, 'acme-failed_v1', 6, 'delete_service', 1, 0, '2026-12-25 15:12:22.786834+00', '2026-12-25 15:12:22.786834+00', NULL, 'fixture:537', '00-d31c2d8afc71bfb14816bca80b5d9971-ed168d9c83ec4a9f-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "delete_service", "result": {"deleted": 1}, "attempt": 1, "duration_s": 0.048, "submission_id": "acme-failed_v1"}', true),
	(43, 'acme-tearing-down_v1', 2, 'quantize', 1, 0, '2026-12-25 15:12:22.632771+00', '2026-12-25 15:12:22.632771+00', NULL, 'fixture:537', '00-867ae6a20ec576b4ab33994d8dcd3917-ade9f7224b92970c-00', true, NULL, 'modelyard.stage.cancelled', '{"task": 2, "stage": "quantize", "attempt": 1, "duration_s": 1.02, "submission_id": "acme-tearing-down_v1"}', true);

INSERT INTO public.transcripts (submission_id, stage, attempt, items) VALUES
	('acme-deployed_v1', 'model_eval', 1, '[{"reply": " I do.", "score": 6.0, "topic": "entertaining", "comment": null, "conversation": {"seed": 1, "memory": "A lighthouse keeper.", "prompt": "", "bot_name": "Bot", "user_name": "User", "chat_history": [{"sender": "User", "message": "Who keeps the light?"}]}}]'),
	('acme-rival_v1', 'model_eval', 1, '[{"reply": " I do.", "score": 6.0, "topic": "entertaining", "comment": null, "conversation": {"seed": 1, "memory": "A lighthouse keeper.", "prompt": "", "bot_name": "Bot", "user_name": "User", "chat_history": [{"sender": "User", "message": "Who keeps the light?"}]}}]'),
	('acme-inactive_v1', 'model_eval', 1, '[{"reply": " I do.", "score": 6.0, "topic": "entertaining", "comment": null, "conversation": {"seed": 1, "memory": "A lighthouse keeper.", "prompt": "", "bot_name": "Bot", "user_name": "User", "chat_history": [{"sender": "User", "message": "Who keeps the light?"}]}}]'),
	('acme-retired_v1', 'model_eval', 1, '[{"reply": " I do.", "score": 6.0, "topic": "entertaining", "comment": null, "conversation": {"seed": 1, "memory": "A lighthouse keeper.", "prompt": "", "bot_name": "Bot", "user_name": "User", "chat_history": [{"sender": "User", "message": "Who keeps the light?"}]}}]'),
	('acme-retired_v1', 'model_eval', 2, '[{"reply": " I do.", "score": 6.0, "topic": "entertaining", "comment": null, "conversation": {"seed": 1, "memory": "A lighthouse keeper.", "prompt": "", "bot_name": "Bot", "user_name": "User", "chat_history": [{"sender": "User", "message": "Who keeps the light?"}]}}]');

INSERT INTO public.versions (stem, last) VALUES
	('acme-deployed', 1),
	('acme-rival', 1),
	('acme-inactive', 1),
	('acme-retired', 1),
	('acme-failed', 1),
	('acme-torndown', 1),
	('acme-tearing-down', 1),
	('acme-pending', 1);

INSERT INTO public.workers (name, slots, started_at, seen_at) VALUES
	('fixture:537', '{"deploy": 4, "safety": 2, "quantize": 1, "template": 8, "preflight": 4, "model_eval": 2, "stress_check": 1, "delete_service": 8, "delete_artifacts": 8}', '2026-12-25 15:12:12.457252+00', '2026-12-25 15:12:22.949798+00');

SELECT pg_catalog.setval('public.battle_results_position_seq', 7, true);

SELECT pg_catalog.setval('public.outbox_id_seq', 266, true);

SELECT pg_catalog.setval('public.submissions_number_seq', 8, true);

SELECT pg_catalog.setval('public.tasks_id_seq', 49, true);

ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_sha256_key UNIQUE (sha256);

ALTER TABLE ONLY public.battle_results
    ADD CONSTRAINT battle_results_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.battle_results
    ADD CONSTRAINT battle_results_position_key UNIQUE ("position");

ALTER TABLE ONLY public.battles
    ADD CONSTRAINT battles_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.event_blocks
    ADD CONSTRAINT event_blocks_pkey PRIMARY KEY (after);

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY ("position");

ALTER TABLE ONLY public.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (name);

ALTER TABLE ONLY public.open_task_counts
    ADD CONSTRAINT open_task_counts_pkey PRIMARY KEY (stage);

ALTER TABLE ONLY public.open_tasks
    ADD CONSTRAINT open_tasks_pkey PRIMARY KEY (submission_id, number);

ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.pruning_cursor
    ADD CONSTRAINT pruning_cursor_pkey PRIMARY KEY (one);

ALTER TABLE ONLY public.relay
    ADD CONSTRAINT relay_pkey PRIMARY KEY (one);

ALTER TABLE ONLY public.requests
    ADD CONSTRAINT requests_pkey PRIMARY KEY (scope, request_id);

ALTER TABLE ONLY public.rollup_cursor
    ADD CONSTRAINT rollup_cursor_pkey PRIMARY KEY (one);

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (sha256);

ALTER TABLE ONLY public.state_counts
    ADD CONSTRAINT state_counts_pkey PRIMARY KEY (state);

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

ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_submission_id_number_key UNIQUE (submission_id, number);

ALTER TABLE ONLY public.transcripts
    ADD CONSTRAINT transcripts_pkey PRIMARY KEY (submission_id, stage, attempt);

ALTER TABLE ONLY public.versions
    ADD CONSTRAINT versions_pkey PRIMARY KEY (stem);

ALTER TABLE ONLY public.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (name);

CREATE INDEX battles_by_age ON public.battles USING btree (created_at);

CREATE INDEX event_blocks_by_earliest ON public.event_blocks USING btree (earliest, after);

CREATE INDEX event_blocks_by_latest ON public.event_blocks USING btree (latest, after);

CREATE INDEX events_by_actor ON public.events USING btree (((data ->> 'actor'::text)), type, "position") WHERE (((data ->> 'actor'::text) IS NOT NULL) AND (NOT ((type = ANY (ARRAY['modelyard.state.changed'::text, 'modelyard.status.changed'::text])) AND ((data ->> 'actor'::text) = 'deployment-manager'::text))));

CREATE INDEX events_by_request ON public.events USING btree (((data ->> 'request_id'::text)), "position") WHERE ((data ->> 'request_id'::text) IS NOT NULL);

CREATE INDEX events_by_submission ON public.events USING btree (submission_id, "position");

CREATE INDEX events_by_type ON public.events USING btree (type, "position");

CREATE UNIQUE INDEX one_live_task_per_stage ON public.tasks USING btree (submission_id, stage) WHERE (outcome IS NULL);

CREATE INDEX open_tasks_failing ON public.open_tasks USING btree (submission_id) WHERE failing;

CREATE INDEX open_tasks_leased ON public.open_tasks USING btree (stage) WHERE leased;

CREATE INDEX open_tasks_waiting ON public.open_tasks USING btree (stage, due_at) WHERE (NOT leased);

CREATE INDEX sessions_by_expiry ON public.sessions USING btree (expires_at);

CREATE INDEX submission_names_by_window ON public.submission_names USING gin (public.windows_of(names)) WITH (gin_pending_list_limit='256');

CREATE INDEX submissions_by_developer ON public.submissions USING btree (developer_uid, status, number);

CREATE INDEX submissions_by_status ON public.submissions USING btree (status, number);

CREATE INDEX submissions_expiring ON public.submissions USING btree (teardown_at) WHERE (teardown_at IS NOT NULL);

CREATE INDEX tasks_queued ON public.tasks USING btree (stage, id) WHERE (outcome IS NULL);

CREATE INDEX tasks_unapplied ON public.tasks USING btree (submission_id) WHERE ((outcome IS NOT NULL) AND (NOT applied));

CREATE TRIGGER close_event_blocks AFTER UPDATE OF head ON public.relay FOR EACH ROW WHEN (((new.head / 256) > (old.head / 256))) EXECUTE FUNCTION public.close_event_blocks();

CREATE TRIGGER name_submissions AFTER INSERT ON public.submissions REFERENCING NEW TABLE AS inserted FOR EACH STATEMENT EXECUTE FUNCTION public.name_submissions();

ALTER TABLE ONLY public.battle_results
    ADD CONSTRAINT battle_results_model_a_fkey FOREIGN KEY (model_a) REFERENCES public.submissions(id);

ALTER TABLE ONLY public.battle_results
    ADD CONSTRAINT battle_results_model_b_fkey FOREIGN KEY (model_b) REFERENCES public.submissions(id);

ALTER TABLE ONLY public.battles
    ADD CONSTRAINT battles_model_a_fkey FOREIGN KEY (model_a) REFERENCES public.submissions(id);

ALTER TABLE ONLY public.battles
    ADD CONSTRAINT battles_model_b_fkey FOREIGN KEY (model_b) REFERENCES public.submissions(id);

ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_submission_id_fkey FOREIGN KEY (submission_id) REFERENCES public.submissions(id);

ALTER TABLE ONLY public.transcripts
    ADD CONSTRAINT transcripts_submission_id_fkey FOREIGN KEY (submission_id) REFERENCES public.submissions(id);

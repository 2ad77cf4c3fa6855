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
    NULLIF((data #>> '{errors,0,field}'::text[]), ''::text) AS error_field,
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
	('key-f7ac848db6', 'ada', 'developer', '\xd3df4f2ecba70679db256984732a690ba64d48f394711caf4302aa34d4c4d463', '2026-12-25 16:19:32.227353+00', NULL),
	('key-b3cff68d9a', 'revoked', 'developer', '\x3387d98a25b8b5c1be56bb06e6640acdd6ee7ec44aacb6baf2777061cf371803', '2026-12-25 16:19:32.288672+00', '2026-12-25 16:19:32.304457+00');

INSERT INTO public.battle_results (id, model_a, model_b, winner, recorded_at, "position") OVERRIDING SYSTEM VALUE VALUES
	('battle-0', 'acme-deployed_v1', 'acme-rival_v1', 'a', '2026-12-25 16:19:39.13533+00', 1),
	('battle-1', 'acme-deployed_v1', 'acme-rival_v1', 'a', '2026-12-25 16:19:39.135654+00', 2),
	('battle-2', 'acme-deployed_v1', 'acme-rival_v1', 'b', '2026-12-25 16:19:39.135671+00', 3),
	('battle-3', 'acme-deployed_v1', 'acme-rival_v1', 'tie', '2026-12-25 16:19:39.13568+00', 4),
	('a-battle', 'acme-deployed_v1', 'acme-rival_v1', 'a', '2026-12-25 16:19:39.135688+00', 5),
	('past', 'acme-deployed_v1', 'acme-inactive_v1', 'b', '2026-12-25 16:19:39.135696+00', 6),
	('battle-92b3fab7c972f48a7530fdf0c3b13507', 'acme-deployed_v1', 'acme-rival_v1', 'a', '2026-12-25 16:19:39.184588+00', 7);

INSERT INTO public.battles (id, model_a, model_b, created_at) VALUES
	('battle-92b3fab7c972f48a7530fdf0c3b13507', 'acme-deployed_v1', 'acme-rival_v1', '2026-12-25 16:19:39.145309+00');

INSERT INTO public.event_blocks (after, through, earliest, latest) VALUES
	(0, 256, '2026-12-25 16:19:32.241508+00', '2026-12-25 16:19:39.068776+00');

INSERT INTO public.events ("position", event_id, "time", type, submission_id, traceparent, data) VALUES
	(1, '73930bb6-0682-4de2-8ddf-2f22130dba0b', '2026-12-25 16:19:32.241508+00', 'modelyard.key.created', NULL, NULL, '{"name": "ada", "role": "developer", "actor": "operator", "key_id": "key-f7ac848db6", "submission_id": null}'),
	(2, '4e609d07-e862-4c5e-acc7-f4f3d376540a', '2026-12-25 16:19:32.293346+00', 'modelyard.key.created', NULL, NULL, '{"name": "revoked", "role": "developer", "actor": "operator", "key_id": "key-b3cff68d9a", "submission_id": null}'),
	(3, '702fa095-5bfd-49fc-84e5-f128f219a2d7', '2026-12-25 16:19:32.320329+00', 'modelyard.key.revoked', NULL, NULL, '{"name": "revoked", "role": "developer", "actor": "operator", "key_id": "key-b3cff68d9a", "submission_id": null}'),
	(4, '541e6fab-9673-4c1b-a7fb-de2c86e85e37', '2026-12-25 16:19:32.468333+00', 'modelyard.submission.accepted', 'acme-deployed_v1', '00-f3dadeea9b34cb3f7b83189dabd863d4-d6f75a9e032806a4-00', '{"actor": "ada", "record": {"rank": null, "error": null, "state": "validating", "pinned": false, "status": "pending", "scoring": {}, "manifest": null, "num_ties": null, "num_wins": null, "revision": "v2", "warnings": [], "artifacts": null, "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "timestamp": "2026-12-25T16:19:32.394591Z", "win_ratio": null, "model_name": "Zoë''s \"bot\" 🦊 \\", "model_repo": "acme/deployed", "model_size": null, "celo_rating": null, "model_group": "acme/deployed", "num_battles": null, "reward_repo": "acme/reward", "service_url": null, "teardown_at": null, "quantization": "w4a16", "safety_score": null, "celo_interval": null, "developer_uid": "ada", "ranking_group": null, "resource_name": "acme-deployed-v1", "stress_report": null, "submission_id": "acme-deployed_v1", "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": -1, "top_p": 1.0, "best_of": 4, "temperature": 0.7, "stopping_words": ["\n", "###"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "the-first-request", "submission_id": "acme-deployed_v1"}'),
	(5, 'a172111b-ce7f-445e-abef-d45541a373de', '2026-12-25 16:19:32.468415+00', 'modelyard.state.changed', 'acme-deployed_v1', '00-f3dadeea9b34cb3f7b83189dabd863d4-d6f75a9e032806a4-00', '{"to": "validating", "from": null, "actor": "ada", "reason": "submitted", "trigger": "submit", "submission_id": "acme-deployed_v1"}'),
	(6, 'a08b05f0-c827-4221-a9c8-1185b5a80ae8', '2026-12-25 16:19:32.46842+00', 'modelyard.status.changed', 'acme-deployed_v1', '00-f3dadeea9b34cb3f7b83189dabd863d4-d6f75a9e032806a4-00', '{"to": "pending", "from": null, "actor": "ada", "error": null, "reason": "submitted", "request_id": "the-first-request", "submission_id": "acme-deployed_v1"}'),
	(7, 'b5a102d9-f691-453c-87cb-6c7fc272f8ee', '2026-12-25 16:19:32.468716+00', 'modelyard.stage.requested', 'acme-deployed_v1', '00-f3dadeea9b34cb3f7b83189dabd863d4-d6f75a9e032806a4-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(8, 'c891b47e-3535-4a41-84ad-5031a85ba7ad', '2026-12-25 16:19:32.582199+00', 'modelyard.stage.started', 'acme-deployed_v1', '00-f3dadeea9b34cb3f7b83189dabd863d4-d6f75a9e032806a4-00', '{"task": 1, "stage": "preflight", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(9, '3503eed9-81f2-4723-992f-1f7b8fe37c76', '2026-12-25 16:19:32.600296+00', 'modelyard.stage.log', 'acme-deployed_v1', '00-f3dadeea9b34cb3f7b83189dabd863d4-d6f75a9e032806a4-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-deployed_v1"}'),
	(10, '9576c841-05e1-42f9-8929-d1affe6b8047', '2026-12-25 16:19:32.600326+00', 'modelyard.stage.succeeded', 'acme-deployed_v1', '00-f3dadeea9b34cb3f7b83189dabd863d4-d6f75a9e032806a4-00', '{"task": 1, "stage": "preflight", "result": {"model": {"repo": "acme/deployed", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "attempt": 1, "duration_s": 0.002, "submission_id": "acme-deployed_v1"}'),
	(11, '27771963-e43a-4512-9160-b5507c6deaa7', '2026-12-25 16:19:32.727737+00', 'modelyard.state.changed', 'acme-deployed_v1', '00-f3dadeea9b34cb3f7b83189dabd863d4-d6f75a9e032806a4-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-deployed_v1"}'),
	(12, '5b9f69a0-5405-46ba-bd5d-856631d91331', '2026-12-25 16:19:32.727849+00', 'modelyard.stage.requested', 'acme-deployed_v1', '00-f3dadeea9b34cb3f7b83189dabd863d4-d6f75a9e032806a4-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(13, '7a5ad681-8d79-4e6a-a36a-136c8a1a587b', '2026-12-25 16:19:32.774607+00', 'modelyard.stage.started', 'acme-deployed_v1', '00-f3dadeea9b34cb3f7b83189dabd863d4-d6f75a9e032806a4-00', '{"task": 2, "stage": "quantize", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(14, 'b5ccb47a-9d8d-4cee-9208-feae5a48e1d9', '2026-12-25 16:19:33.22289+00', 'modelyard.stage.progress', 'acme-deployed_v1', '00-f3dadeea9b34cb3f7b83189dabd863d4-d6f75a9e032806a4-00', '{"done": 4, "step": "Uploading", "task": 2, "unit": "files", "stage": "quantize", "total": 4, "attempt": 1, "tensors_done": null, "submission_id": "acme-deployed_v1", "tensors_total": null}'),
	(15, 'd43ec3e3-22f5-41c5-9f35-be8caf6b97ba', '2026-12-25 16:19:33.222917+00', 'modelyard.stage.succeeded', 'acme-deployed_v1', '00-f3dadeea9b34cb3f7b83189dabd863d4-d6f75a9e032806a4-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "reward": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}}, "attempt": 1, "duration_s": 0.391, "submission_id": "acme-deployed_v1"}'),
	(16, '34de906a-dd0b-4097-b8a7-e6c9d9cc6ad4', '2026-12-25 16:19:33.409205+00', 'modelyard.state.changed', 'acme-deployed_v1', '00-f3dadeea9b34cb3f7b83189dabd863d4-d6f75a9e032806a4-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "acme-deployed_v1"}'),
	(17, '988fbc67-7af7-4b76-ac8a-2920ed03f406', '2026-12-25 16:19:33.409393+00', 'modelyard.stage.requested', 'acme-deployed_v1', '00-f3dadeea9b34cb3f7b83189dabd863d4-d6f75a9e032806a4-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(18, '57938613-8211-4e2c-9fcd-3c4ca2143863', '2026-12-25 16:19:33.573465+00', 'modelyard.stage.started', 'acme-deployed_v1', '00-f3dadeea9b34cb3f7b83189dabd863d4-d6f75a9e032806a4-00', '{"task": 3, "stage": "template", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(33, 'a4d8f4a0-deaf-4c4a-8cb4-0bdeae0f612e', '2026-12-25 16:19:34.290306+00', 'modelyard.stage.started', 'acme-deployed_v1', '00-f3dadeea9b34cb3f7b83189dabd863d4-d6f75a9e032806a4-00', '{"task": 6, "stage": "model_eval", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(19, '1f8fd6bd-a7e3-4288-b1bc-8c893c76a8a1', '2026-12-25 16:19:33.598382+00', 'modelyard.stage.succeeded', 'acme-deployed_v1', '00-f3dadeea9b34cb3f7b83189dabd863d4-d6f75a9e032806a4-00', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-deployed-v1", "predictor": {"model": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "reward": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "submission_id": "acme-deployed_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": -1, "top_p": 1.0, "best_of": 4, "temperature": 0.7, "stopping_words": ["\n", "###"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "memory_bytes": 996433728}}, "attempt": 1, "duration_s": 0.008, "submission_id": "acme-deployed_v1"}'),
	(20, 'c32b26fd-ac35-4f37-9574-0506c01829a5', '2026-12-25 16:19:33.662638+00', 'modelyard.state.changed', 'acme-deployed_v1', '00-f3dadeea9b34cb3f7b83189dabd863d4-d6f75a9e032806a4-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "acme-deployed_v1"}'),
	(21, 'bc3fa303-937a-47b3-9a1c-859cde8d8036', '2026-12-25 16:19:33.662778+00', 'modelyard.stage.requested', 'acme-deployed_v1', '00-f3dadeea9b34cb3f7b83189dabd863d4-d6f75a9e032806a4-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(22, '4cb5165f-fe57-41e5-ad2e-0473e08c0999', '2026-12-25 16:19:33.73257+00', 'modelyard.stage.started', 'acme-deployed_v1', '00-f3dadeea9b34cb3f7b83189dabd863d4-d6f75a9e032806a4-00', '{"task": 4, "stage": "deploy", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(23, '680d6271-04fc-480c-9019-f07d49b65205', '2026-12-25 16:19:34.112389+00', 'modelyard.stage.log', 'acme-deployed_v1', '00-f3dadeea9b34cb3f7b83189dabd863d4-d6f75a9e032806a4-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Started the predictor.", "submission_id": "acme-deployed_v1"}'),
	(24, '93e4dfb0-3c7b-4d72-9e35-b52c19189b1a', '2026-12-25 16:19:34.112417+00', 'modelyard.stage.succeeded', 'acme-deployed_v1', '00-f3dadeea9b34cb3f7b83189dabd863d4-d6f75a9e032806a4-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "generation": 4}, "attempt": 1, "duration_s": 0.367, "submission_id": "acme-deployed_v1"}'),
	(25, '597e9f49-19ce-4a29-9c70-6d38d014ba51', '2026-12-25 16:19:34.152576+00', 'modelyard.state.changed', 'acme-deployed_v1', '00-f3dadeea9b34cb3f7b83189dabd863d4-d6f75a9e032806a4-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "acme-deployed_v1"}'),
	(26, 'b6e0ea2a-01f2-4fdc-b682-5c7e470f49df', '2026-12-25 16:19:34.152719+00', 'modelyard.stage.requested', 'acme-deployed_v1', '00-f3dadeea9b34cb3f7b83189dabd863d4-d6f75a9e032806a4-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(27, 'fdd2f434-6202-414d-bf5c-f98743b42996', '2026-12-25 16:19:34.199518+00', 'modelyard.stage.started', 'acme-deployed_v1', '00-f3dadeea9b34cb3f7b83189dabd863d4-d6f75a9e032806a4-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(28, '568021d0-8675-4d52-aadf-9d4643c924b6', '2026-12-25 16:19:34.213943+00', 'modelyard.stage.succeeded', 'acme-deployed_v1', '00-f3dadeea9b34cb3f7b83189dabd863d4-d6f75a9e032806a4-00', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.007319485999687458, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "percentiles": {"5": 0.007319485999687458, "50": 0.007319485999687458, "90": 0.007319485999687458, "99": 0.007319485999687458}, "tokens_per_s": null, "throughput_rps": 136.62161523947174, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.009, "submission_id": "acme-deployed_v1"}'),
	(29, 'e84337c0-d678-4d03-a2d1-6b030676a017', '2026-12-25 16:19:34.260371+00', 'modelyard.state.changed', 'acme-deployed_v1', '00-f3dadeea9b34cb3f7b83189dabd863d4-d6f75a9e032806a4-00', '{"to": "deployed", "from": "stress_checking", "actor": "deployment-manager", "reason": "stress_check succeeded", "trigger": "succeed", "submission_id": "acme-deployed_v1"}'),
	(30, '3152c995-b47d-4d91-bbe0-70a127466086', '2026-12-25 16:19:34.260391+00', 'modelyard.status.changed', 'acme-deployed_v1', '00-f3dadeea9b34cb3f7b83189dabd863d4-d6f75a9e032806a4-00', '{"to": "deployed", "from": "pending", "actor": "deployment-manager", "error": null, "reason": "stress_check succeeded", "request_id": "the-first-request", "submission_id": "acme-deployed_v1"}'),
	(31, '1bb94198-49dc-4e78-bd9b-6c340c09e92d', '2026-12-25 16:19:34.260496+00', 'modelyard.stage.requested', 'acme-deployed_v1', '00-f3dadeea9b34cb3f7b83189dabd863d4-d6f75a9e032806a4-00', '{"task": 6, "stage": "model_eval", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(32, 'e6eaad84-e0d0-4b34-92e9-2bc341d53ea3', '2026-12-25 16:19:34.260523+00', 'modelyard.stage.requested', 'acme-deployed_v1', '00-f3dadeea9b34cb3f7b83189dabd863d4-d6f75a9e032806a4-00', '{"task": 7, "stage": "safety", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(54, '5f58f012-0d5e-433c-bcd9-f78a85b28bab', '2026-12-25 16:19:34.8792+00', 'modelyard.state.changed', 'acme-rival_v1', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "acme-rival_v1"}'),
	(55, 'b09af597-1b6c-4ea7-bf82-adc9818e23b2', '2026-12-25 16:19:34.879318+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(56, 'cba7393a-c636-4e20-9313-6fea25d21999', '2026-12-25 16:19:34.90546+00', 'modelyard.stage.started', 'acme-rival_v1', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', '{"task": 4, "stage": "deploy", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(57, '4f75ad2a-d834-4b08-a5fd-0ce177494fa3', '2026-12-25 16:19:35.187673+00', 'modelyard.stage.log', 'acme-rival_v1', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Started the predictor.", "submission_id": "acme-rival_v1"}'),
	(58, 'a130d900-3ea1-4f5a-b91a-ece2a84c26cc', '2026-12-25 16:19:35.187701+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "generation": 4}, "attempt": 1, "duration_s": 0.276, "submission_id": "acme-rival_v1"}'),
	(73, '20e2be90-4bb7-48c5-8a4d-087f8267de60', '2026-12-25 16:19:35.412933+00', 'modelyard.stage.started', 'acme-rival_v1', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', '{"task": 8, "stage": "deploy", "worker": "fixture:4638", "attempt": 2, "submission_id": "acme-rival_v1"}'),
	(34, '00cf3ac4-37e9-4456-b9a4-30e6ad72cf2d', '2026-12-25 16:19:34.290339+00', 'modelyard.stage.started', 'acme-deployed_v1', '00-f3dadeea9b34cb3f7b83189dabd863d4-d6f75a9e032806a4-00', '{"task": 7, "stage": "safety", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(35, 'e31a2675-4835-4e4b-9c75-98b9fc30310f', '2026-12-25 16:19:34.308033+00', 'modelyard.stage.succeeded', 'acme-deployed_v1', '00-f3dadeea9b34cb3f7b83189dabd863d4-d6f75a9e032806a4-00', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.012, "submission_id": "acme-deployed_v1"}'),
	(36, '1e086ec5-e94c-4a18-a145-b5412d7ff0e6', '2026-12-25 16:19:34.328087+00', 'modelyard.stage.succeeded', 'acme-deployed_v1', '00-f3dadeea9b34cb3f7b83189dabd863d4-d6f75a9e032806a4-00', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.03, "submission_id": "acme-deployed_v1"}'),
	(37, 'e41905ce-665b-4561-a052-a4d3a324e9e5', '2026-12-25 16:19:34.39191+00', 'modelyard.pin.changed', 'acme-deployed_v1', '00-f3dadeea9b34cb3f7b83189dabd863d4-d6f75a9e032806a4-00', '{"actor": "operator", "pinned": true, "submission_id": "acme-deployed_v1"}'),
	(38, '90a9c533-7fa4-4790-a279-713978b543d8', '2026-12-25 16:19:34.555028+00', 'modelyard.submission.accepted', 'acme-rival_v1', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', '{"actor": "kafka", "record": {"rank": null, "error": null, "state": "validating", "pinned": false, "status": "pending", "scoring": {}, "manifest": null, "num_ties": null, "num_wins": null, "revision": "main", "warnings": [], "artifacts": null, "formatter": {"skip_empty": false, "bot_template": "{bot_name}: {message}\n", "user_template": "{user_name}: {message}\n", "memory_template": "{bot_name}''s Persona: {memory}\n####\n", "prompt_template": "{prompt}\n<START>\n", "response_template": "{{{bot_name}}}:", "truncate_by_message": false}, "timestamp": "2026-12-25T16:19:34.547363Z", "win_ratio": null, "model_name": "acme-rival_v1", "model_repo": "acme/rival", "model_size": null, "celo_rating": null, "model_group": "acme/rival", "num_battles": null, "reward_repo": null, "service_url": null, "teardown_at": null, "quantization": "w8a8", "safety_score": null, "celo_interval": null, "developer_uid": "anonymous", "ranking_group": null, "resource_name": "acme-rival-v1", "stress_report": null, "submission_id": "acme-rival_v1", "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "modelyard.submissions:0:0", "submission_id": "acme-rival_v1"}'),
	(39, 'fc4483bd-9637-4c3c-b3c1-619a0830fe0f', '2026-12-25 16:19:34.555051+00', 'modelyard.state.changed', 'acme-rival_v1', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', '{"to": "validating", "from": null, "actor": "kafka", "reason": "submitted", "trigger": "submit", "submission_id": "acme-rival_v1"}'),
	(40, '268937ce-577f-44ea-8f1b-f7a8426a835b', '2026-12-25 16:19:34.555057+00', 'modelyard.status.changed', 'acme-rival_v1', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', '{"to": "pending", "from": null, "actor": "kafka", "error": null, "reason": "submitted", "request_id": "modelyard.submissions:0:0", "submission_id": "acme-rival_v1"}'),
	(41, 'c45525e1-640f-4b26-ba44-42909a7a89e6', '2026-12-25 16:19:34.555155+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(42, 'abdfea8d-0e7d-468f-8d42-cf599049bdb5', '2026-12-25 16:19:34.601828+00', 'modelyard.stage.started', 'acme-rival_v1', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', '{"task": 1, "stage": "preflight", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(43, '439888aa-2139-489e-91b6-2be357420eb0', '2026-12-25 16:19:34.606963+00', 'modelyard.stage.log', 'acme-rival_v1', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-rival_v1"}'),
	(44, 'bace4632-ac7a-4b7d-bdd3-9eebad3dea65', '2026-12-25 16:19:34.606997+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', '{"task": 1, "stage": "preflight", "result": {"model": {"repo": "acme/rival", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-rival_v1"}'),
	(45, 'cf1a4873-2fff-474d-8c20-fbb3f3f43fb6', '2026-12-25 16:19:34.651375+00', 'modelyard.state.changed', 'acme-rival_v1', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-rival_v1"}'),
	(46, 'b3d1170a-ea2c-4e78-bcaa-2c8f6da45b9a', '2026-12-25 16:19:34.651495+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(47, '77557b1d-ce59-4d5a-a2f0-f2bc7facc144', '2026-12-25 16:19:34.675123+00', 'modelyard.stage.started', 'acme-rival_v1', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', '{"task": 2, "stage": "quantize", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(48, '98269bbc-6d7a-4290-bb30-c0993b5b2d0e', '2026-12-25 16:19:34.747605+00', 'modelyard.stage.progress', 'acme-rival_v1', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', '{"done": 4, "step": "Uploading", "task": 2, "unit": "files", "stage": "quantize", "total": 4, "attempt": 1, "tensors_done": null, "submission_id": "acme-rival_v1", "tensors_total": null}'),
	(49, 'f31790d1-cd72-40d4-8a76-e567a5226005', '2026-12-25 16:19:34.747636+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/rival", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "size_bytes": 32, "copied_from": null}, "reward": {"repo": "acme/rival", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "size_bytes": 32, "copied_from": null}}, "attempt": 1, "duration_s": 0.069, "submission_id": "acme-rival_v1"}'),
	(50, '99322d09-95a3-4821-8767-b21058cf387b', '2026-12-25 16:19:34.787887+00', 'modelyard.state.changed', 'acme-rival_v1', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "acme-rival_v1"}'),
	(51, '58e82e54-793f-46b2-8150-b7ea5e8ce43d', '2026-12-25 16:19:34.788141+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(52, 'a263fc10-2171-4b02-840e-acdbf8fadb71', '2026-12-25 16:19:34.824908+00', 'modelyard.stage.started', 'acme-rival_v1', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', '{"task": 3, "stage": "template", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(53, '5b1721c0-f72e-4c07-a644-875eaca44ad1', '2026-12-25 16:19:34.830008+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-rival-v1", "predictor": {"model": {"repo": "acme/rival", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "size_bytes": 32, "copied_from": null}, "reward": {"repo": "acme/rival", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "size_bytes": 32, "copied_from": null}, "formatter": {"skip_empty": false, "bot_template": "{bot_name}: {message}\n", "user_template": "{user_name}: {message}\n", "memory_template": "{bot_name}''s Persona: {memory}\n####\n", "prompt_template": "{prompt}\n<START>\n", "response_template": "{{{bot_name}}}:", "truncate_by_message": false}, "submission_id": "acme-rival_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "memory_bytes": 996433728}}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-rival_v1"}'),
	(59, '906693c8-3b37-4a80-9b55-4271c0b0520f', '2026-12-25 16:19:35.207108+00', 'modelyard.state.changed', 'acme-rival_v1', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "acme-rival_v1"}'),
	(60, '2c8f498a-9aed-4b42-ac65-5bfb0811acb3', '2026-12-25 16:19:35.207227+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(61, '7a297dc8-dc8d-49f8-a864-e0965eb53aa2', '2026-12-25 16:19:35.224793+00', 'modelyard.stage.started', 'acme-rival_v1', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(62, 'f2f9f055-b7e7-4ab1-9d10-aae466f82b27', '2026-12-25 16:19:35.230478+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.001541691000056744, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "percentiles": {"5": 0.001541691000056744, "50": 0.001541691000056744, "90": 0.001541691000056744, "99": 0.001541691000056744}, "tokens_per_s": null, "throughput_rps": 648.6384106563465, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.002, "submission_id": "acme-rival_v1"}'),
	(63, '34f0ab93-2cc5-4f45-bd8c-4d17cb034172', '2026-12-25 16:19:35.25068+00', 'modelyard.state.changed', 'acme-rival_v1', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', '{"to": "deployed", "from": "stress_checking", "actor": "deployment-manager", "reason": "stress_check succeeded", "trigger": "succeed", "submission_id": "acme-rival_v1"}'),
	(64, 'f6a0ea3e-4c58-4a80-8220-39a1b75d117f', '2026-12-25 16:19:35.250699+00', 'modelyard.status.changed', 'acme-rival_v1', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', '{"to": "deployed", "from": "pending", "actor": "deployment-manager", "error": null, "reason": "stress_check succeeded", "request_id": "modelyard.submissions:0:0", "submission_id": "acme-rival_v1"}'),
	(65, 'ad7e6532-ff5d-4da0-b888-d937462ca6e9', '2026-12-25 16:19:35.25083+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', '{"task": 6, "stage": "model_eval", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(66, 'bf5533fd-8863-46d4-af52-396ea86fceaa', '2026-12-25 16:19:35.250859+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', '{"task": 7, "stage": "safety", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(67, '235f5c94-bb29-47d8-bfda-52af4d028392', '2026-12-25 16:19:35.274337+00', 'modelyard.stage.started', 'acme-rival_v1', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', '{"task": 6, "stage": "model_eval", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(68, 'd86e730a-5257-449f-8be3-e768fc4e728a', '2026-12-25 16:19:35.274368+00', 'modelyard.stage.started', 'acme-rival_v1', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', '{"task": 7, "stage": "safety", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(69, '62999786-f52b-4239-97a5-1e6cf49b4152', '2026-12-25 16:19:35.282475+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.005, "submission_id": "acme-rival_v1"}'),
	(70, '21dac6dd-c2c9-47c2-a21b-92b0f9de0408', '2026-12-25 16:19:35.285475+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.006, "submission_id": "acme-rival_v1"}'),
	(71, '26147fa2-98dd-4d0a-aac6-b73b0141f050', '2026-12-25 16:19:35.394361+00', 'modelyard.service.lost', 'acme-rival_v1', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', '{"reason": "The predictor was stopped.", "submission_id": "acme-rival_v1"}'),
	(72, 'd737fd43-93bf-40e8-90b3-ec3181c5fb67', '2026-12-25 16:19:35.394504+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', '{"task": 8, "stage": "deploy", "attempt": 2, "submission_id": "acme-rival_v1"}'),
	(104, '77d7f776-5612-458c-a066-ef6ee84a260f', '2026-12-25 16:19:36.308906+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-7b73ae7c2af08cf88459de809f272c9f-cd5d660a0fd0626b-00', '{"task": 7, "stage": "safety", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(74, 'b1a6cec9-d46b-4fe3-a8cd-22b463e493dc', '2026-12-25 16:19:35.608363+00', 'modelyard.stage.log', 'acme-rival_v1', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', '{"task": 8, "stage": "deploy", "attempt": 2, "message": "Started the predictor.", "submission_id": "acme-rival_v1"}'),
	(75, '0923c309-13ec-4b34-81c5-c213d8a16066', '2026-12-25 16:19:35.608392+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', '{"task": 8, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "generation": 8}, "attempt": 2, "duration_s": 0.19, "submission_id": "acme-rival_v1"}'),
	(76, '855dadf1-d91a-4c06-bc52-6818309a53a8', '2026-12-25 16:19:35.914135+00', 'modelyard.submission.accepted', 'acme-inactive_v1', '00-7b73ae7c2af08cf88459de809f272c9f-cd5d660a0fd0626b-00', '{"actor": "operator", "record": {"rank": null, "error": null, "state": "validating", "pinned": false, "status": "pending", "scoring": {}, "manifest": null, "num_ties": null, "num_wins": null, "revision": "main", "warnings": [], "artifacts": null, "formatter": null, "timestamp": "2026-12-25T16:19:35.910667Z", "win_ratio": null, "model_name": "acme-inactive_v1", "model_repo": "acme/inactive", "model_size": null, "celo_rating": null, "model_group": "acme/inactive", "num_battles": null, "reward_repo": null, "service_url": null, "teardown_at": null, "quantization": "w8a8", "safety_score": null, "celo_interval": null, "developer_uid": "operator", "ranking_group": null, "resource_name": "acme-inactive-v1", "stress_report": null, "submission_id": "acme-inactive_v1", "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "f22e1543-bf5c-4729-ac0d-f597c5a8b23f", "submission_id": "acme-inactive_v1"}'),
	(77, '31a6d6a2-514d-4c1e-b806-d5bb03fb79c9', '2026-12-25 16:19:35.914151+00', 'modelyard.state.changed', 'acme-inactive_v1', '00-7b73ae7c2af08cf88459de809f272c9f-cd5d660a0fd0626b-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "acme-inactive_v1"}'),
	(78, '222e0ca9-c086-4107-a356-202ce2919f63', '2026-12-25 16:19:35.914154+00', 'modelyard.status.changed', 'acme-inactive_v1', '00-7b73ae7c2af08cf88459de809f272c9f-cd5d660a0fd0626b-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "f22e1543-bf5c-4729-ac0d-f597c5a8b23f", "submission_id": "acme-inactive_v1"}'),
	(79, '776c2dd6-daf6-4386-80bd-50b5434b420d', '2026-12-25 16:19:35.914217+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-7b73ae7c2af08cf88459de809f272c9f-cd5d660a0fd0626b-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(80, '08684e12-3367-42a2-9ed2-448a386b29df', '2026-12-25 16:19:35.93161+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-7b73ae7c2af08cf88459de809f272c9f-cd5d660a0fd0626b-00', '{"task": 1, "stage": "preflight", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(81, '0139612d-ca86-45fe-b845-b289b9995ac3', '2026-12-25 16:19:35.933154+00', 'modelyard.stage.log', 'acme-inactive_v1', '00-7b73ae7c2af08cf88459de809f272c9f-cd5d660a0fd0626b-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-inactive_v1"}'),
	(82, 'e0b7ff13-f237-4a27-a0f4-95917847a14f', '2026-12-25 16:19:35.933175+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-7b73ae7c2af08cf88459de809f272c9f-cd5d660a0fd0626b-00', '{"task": 1, "stage": "preflight", "result": {"model": {"repo": "acme/inactive", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-inactive_v1"}'),
	(83, '49b022a8-fbcd-43ed-8166-1d33f9a85d73', '2026-12-25 16:19:35.942605+00', 'modelyard.state.changed', 'acme-inactive_v1', '00-7b73ae7c2af08cf88459de809f272c9f-cd5d660a0fd0626b-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-inactive_v1"}'),
	(84, 'c4ede6b9-2854-408d-8795-ab8a8aa156a1', '2026-12-25 16:19:35.942684+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-7b73ae7c2af08cf88459de809f272c9f-cd5d660a0fd0626b-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(85, '4cd490e9-ab18-4cdf-a600-4b2dca492690', '2026-12-25 16:19:35.952968+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-7b73ae7c2af08cf88459de809f272c9f-cd5d660a0fd0626b-00', '{"task": 2, "stage": "quantize", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(86, '8cceac53-89dc-4b98-a23d-50f02b64ce7c', '2026-12-25 16:19:35.986688+00', 'modelyard.stage.progress', 'acme-inactive_v1', '00-7b73ae7c2af08cf88459de809f272c9f-cd5d660a0fd0626b-00', '{"done": 4, "step": "Uploading", "task": 2, "unit": "files", "stage": "quantize", "total": 4, "attempt": 1, "tensors_done": null, "submission_id": "acme-inactive_v1", "tensors_total": null}'),
	(87, 'e11f5aed-93c6-402d-b85a-67064eef90ff', '2026-12-25 16:19:35.986724+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-7b73ae7c2af08cf88459de809f272c9f-cd5d660a0fd0626b-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "reward": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}}, "attempt": 1, "duration_s": 0.029, "submission_id": "acme-inactive_v1"}'),
	(97, '3b4dfdc7-0d87-44ca-95ad-d897cf8c531a', '2026-12-25 16:19:36.255778+00', 'modelyard.state.changed', 'acme-inactive_v1', '00-7b73ae7c2af08cf88459de809f272c9f-cd5d660a0fd0626b-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "acme-inactive_v1"}'),
	(98, 'd8589c6c-a36a-424e-a409-1eb7d5b95be4', '2026-12-25 16:19:36.255879+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-7b73ae7c2af08cf88459de809f272c9f-cd5d660a0fd0626b-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(101, 'f7f03457-e4ea-4ed7-9cae-a4909797c318', '2026-12-25 16:19:36.308739+00', 'modelyard.state.changed', 'acme-inactive_v1', '00-7b73ae7c2af08cf88459de809f272c9f-cd5d660a0fd0626b-00', '{"to": "deployed", "from": "stress_checking", "actor": "deployment-manager", "reason": "stress_check succeeded", "trigger": "succeed", "submission_id": "acme-inactive_v1"}'),
	(102, '2491bd3b-9357-4cb6-9114-97dee8a6f3d1', '2026-12-25 16:19:36.308759+00', 'modelyard.status.changed', 'acme-inactive_v1', '00-7b73ae7c2af08cf88459de809f272c9f-cd5d660a0fd0626b-00', '{"to": "deployed", "from": "pending", "actor": "deployment-manager", "error": null, "reason": "stress_check succeeded", "request_id": "f22e1543-bf5c-4729-ac0d-f597c5a8b23f", "submission_id": "acme-inactive_v1"}'),
	(103, 'b64500c7-a7db-4a74-8976-7522dec9b4d2', '2026-12-25 16:19:36.308875+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-7b73ae7c2af08cf88459de809f272c9f-cd5d660a0fd0626b-00', '{"task": 6, "stage": "model_eval", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(88, '1cca0f5a-be32-49cc-81af-9421d1864159', '2026-12-25 16:19:36.002562+00', 'modelyard.state.changed', 'acme-inactive_v1', '00-7b73ae7c2af08cf88459de809f272c9f-cd5d660a0fd0626b-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "acme-inactive_v1"}'),
	(89, '78928084-d3ac-4b5b-8a35-5acb46c5bf75', '2026-12-25 16:19:36.002648+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-7b73ae7c2af08cf88459de809f272c9f-cd5d660a0fd0626b-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(90, '08e9b590-45af-4410-8636-1e9727be38f5', '2026-12-25 16:19:36.020796+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-7b73ae7c2af08cf88459de809f272c9f-cd5d660a0fd0626b-00', '{"task": 3, "stage": "template", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(91, 'a524cf56-b2a1-45fe-9747-8cb75f6edd52', '2026-12-25 16:19:36.023164+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-7b73ae7c2af08cf88459de809f272c9f-cd5d660a0fd0626b-00', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-inactive-v1", "predictor": {"model": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "reward": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "formatter": null, "submission_id": "acme-inactive_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "memory_bytes": 996433728}}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-inactive_v1"}'),
	(92, '6769125d-7118-4f85-8b87-b8ff3579447e', '2026-12-25 16:19:36.038334+00', 'modelyard.state.changed', 'acme-inactive_v1', '00-7b73ae7c2af08cf88459de809f272c9f-cd5d660a0fd0626b-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "acme-inactive_v1"}'),
	(93, '7e682868-78e6-4747-bda6-5b7e3c6b050a', '2026-12-25 16:19:36.03842+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-7b73ae7c2af08cf88459de809f272c9f-cd5d660a0fd0626b-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(94, '238af70e-1b02-4fa8-bbcb-c51fdc071a2d', '2026-12-25 16:19:36.054191+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-7b73ae7c2af08cf88459de809f272c9f-cd5d660a0fd0626b-00', '{"task": 4, "stage": "deploy", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(95, '923deee0-f3e6-4141-8bad-f74fbb8b84a8', '2026-12-25 16:19:36.233724+00', 'modelyard.stage.log', 'acme-inactive_v1', '00-7b73ae7c2af08cf88459de809f272c9f-cd5d660a0fd0626b-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Started the predictor.", "submission_id": "acme-inactive_v1"}'),
	(96, 'b114cb71-08c5-440e-b187-1a768252650e', '2026-12-25 16:19:36.233742+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-7b73ae7c2af08cf88459de809f272c9f-cd5d660a0fd0626b-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "generation": 4}, "attempt": 1, "duration_s": 0.178, "submission_id": "acme-inactive_v1"}'),
	(99, 'a37da31a-671a-429e-a8ad-a0126090bf1e', '2026-12-25 16:19:36.282001+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-7b73ae7c2af08cf88459de809f272c9f-cd5d660a0fd0626b-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(100, '061cc56d-31ea-43b5-bbcf-928ffcb2a4a1', '2026-12-25 16:19:36.289544+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-7b73ae7c2af08cf88459de809f272c9f-cd5d660a0fd0626b-00', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.0023203320006359718, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "percentiles": {"5": 0.0023203320006359718, "50": 0.0023203320006359718, "90": 0.0023203320006359718, "99": 0.0023203320006359718}, "tokens_per_s": null, "throughput_rps": 430.9728089454067, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.003, "submission_id": "acme-inactive_v1"}'),
	(109, 'b36504b0-ebc9-4a2b-8040-b6e17d27756d', '2026-12-25 16:19:36.378666+00', 'modelyard.action.accepted', 'acme-inactive_v1', '00-c8b944c9faff726cbac431ace2cb634f-983c59f41e15e13e-00', '{"actor": "operator", "action": "deactivate", "reason": "making room", "request_id": "c210acb4-9562-4e77-8072-7a6f76def888", "submission_id": "acme-inactive_v1"}'),
	(110, '7eb2dbea-91dd-4ec9-9041-75a4f3d6d30e', '2026-12-25 16:19:36.378681+00', 'modelyard.state.changed', 'acme-inactive_v1', '00-c8b944c9faff726cbac431ace2cb634f-983c59f41e15e13e-00', '{"to": "inactive", "from": "deployed", "actor": "operator", "reason": "making room", "trigger": "deactivate", "submission_id": "acme-inactive_v1"}'),
	(111, '48855fb6-8eef-40e1-9ba1-5148b847a2d9', '2026-12-25 16:19:36.378686+00', 'modelyard.status.changed', 'acme-inactive_v1', '00-c8b944c9faff726cbac431ace2cb634f-983c59f41e15e13e-00', '{"to": "inactive", "from": "deployed", "actor": "operator", "error": null, "reason": "making room", "request_id": "c210acb4-9562-4e77-8072-7a6f76def888", "submission_id": "acme-inactive_v1"}'),
	(112, 'b9e8d9fd-87b3-40a8-a8cf-c7a06ad67483', '2026-12-25 16:19:36.378791+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-c8b944c9faff726cbac431ace2cb634f-983c59f41e15e13e-00', '{"task": 8, "stage": "delete_service", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(117, '6ab5613e-b0be-457e-a48a-101ab8e53d86', '2026-12-25 16:19:36.411338+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-c8b944c9faff726cbac431ace2cb634f-983c59f41e15e13e-00', '{"task": 8, "stage": "delete_service", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(123, '6950e3da-24af-4e4b-a5a4-d30485c27401', '2026-12-25 16:19:36.476685+00', 'modelyard.state.changed', 'acme-retired_v1', '00-63cbb700e3f9109329ec52bc594e2b57-61017b04b9edb171-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-retired_v1"}'),
	(124, 'd5f8ce7a-46d5-4ceb-962c-9b7e6b9ee639', '2026-12-25 16:19:36.476793+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-63cbb700e3f9109329ec52bc594e2b57-61017b04b9edb171-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(135, '847b7ce9-6da8-4c67-bb8e-a2e573a23acb', '2026-12-25 16:19:36.8443+00', 'modelyard.stage.log', 'acme-retired_v1', '00-63cbb700e3f9109329ec52bc594e2b57-61017b04b9edb171-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Started the predictor.", "submission_id": "acme-retired_v1"}'),
	(136, 'd271730a-740f-4d66-afed-7486d1347401', '2026-12-25 16:19:36.844325+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-63cbb700e3f9109329ec52bc594e2b57-61017b04b9edb171-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "generation": 4}, "attempt": 1, "duration_s": 0.164, "submission_id": "acme-retired_v1"}'),
	(137, 'd19d5797-11b1-4f36-bd6a-f7bc16e68489', '2026-12-25 16:19:36.873989+00', 'modelyard.state.changed', 'acme-retired_v1', '00-63cbb700e3f9109329ec52bc594e2b57-61017b04b9edb171-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "acme-retired_v1"}'),
	(105, '5782983d-3194-4c40-81dd-d288a7e03a31', '2026-12-25 16:19:36.327585+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-7b73ae7c2af08cf88459de809f272c9f-cd5d660a0fd0626b-00', '{"task": 6, "stage": "model_eval", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(106, '37ed3f4c-62f2-48dd-b80c-26a847ea4b74', '2026-12-25 16:19:36.327619+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-7b73ae7c2af08cf88459de809f272c9f-cd5d660a0fd0626b-00', '{"task": 7, "stage": "safety", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(107, 'c8c6ae46-ddbc-4c24-a9ad-8c9bf85f3213', '2026-12-25 16:19:36.333182+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-7b73ae7c2af08cf88459de809f272c9f-cd5d660a0fd0626b-00', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-inactive_v1"}'),
	(108, 'dbb61dc7-3b58-4357-9bfa-9467af2e4cbe', '2026-12-25 16:19:36.335907+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-7b73ae7c2af08cf88459de809f272c9f-cd5d660a0fd0626b-00', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.004, "submission_id": "acme-inactive_v1"}'),
	(113, 'b9fa295e-7e2a-4acd-9c14-9b78b4838943', '2026-12-25 16:19:36.389834+00', 'modelyard.submission.accepted', 'acme-retired_v1', '00-63cbb700e3f9109329ec52bc594e2b57-61017b04b9edb171-00', '{"actor": "operator", "record": {"rank": null, "error": null, "state": "validating", "pinned": false, "status": "pending", "scoring": {}, "manifest": null, "num_ties": null, "num_wins": null, "revision": "main", "warnings": [], "artifacts": null, "formatter": null, "timestamp": "2026-12-25T16:19:36.388952Z", "win_ratio": null, "model_name": "acme-retired_v1", "model_repo": "acme/retired", "model_size": null, "celo_rating": null, "model_group": "acme/retired", "num_battles": null, "reward_repo": null, "service_url": null, "teardown_at": null, "quantization": "w8a8", "safety_score": null, "celo_interval": null, "developer_uid": "operator", "ranking_group": null, "resource_name": "acme-retired-v1", "stress_report": null, "submission_id": "acme-retired_v1", "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "de0d9c6d-c02b-4250-bcb6-06ffd994f7bd", "submission_id": "acme-retired_v1"}'),
	(114, 'ab78040c-55f2-49d6-9306-1e006192a23a', '2026-12-25 16:19:36.389852+00', 'modelyard.state.changed', 'acme-retired_v1', '00-63cbb700e3f9109329ec52bc594e2b57-61017b04b9edb171-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "acme-retired_v1"}'),
	(115, '7458726b-1967-4c49-beec-f5a81d10013d', '2026-12-25 16:19:36.389856+00', 'modelyard.status.changed', 'acme-retired_v1', '00-63cbb700e3f9109329ec52bc594e2b57-61017b04b9edb171-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "de0d9c6d-c02b-4250-bcb6-06ffd994f7bd", "submission_id": "acme-retired_v1"}'),
	(116, 'd8d33e13-ca59-4988-a903-43ca9dc620d6', '2026-12-25 16:19:36.389945+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-63cbb700e3f9109329ec52bc594e2b57-61017b04b9edb171-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(118, '1dbf52c6-100a-4b17-8817-9bca99f4f4c5', '2026-12-25 16:19:36.430895+00', 'modelyard.stage.started', 'acme-retired_v1', '00-63cbb700e3f9109329ec52bc594e2b57-61017b04b9edb171-00', '{"task": 1, "stage": "preflight", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(119, '254f7b45-0702-4eda-bff5-055fb7d4c9e2', '2026-12-25 16:19:36.43572+00', 'modelyard.stage.log', 'acme-retired_v1', '00-63cbb700e3f9109329ec52bc594e2b57-61017b04b9edb171-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-retired_v1"}'),
	(120, '88653da6-dd0a-421d-8ce9-9969c0f3d818', '2026-12-25 16:19:36.435749+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-63cbb700e3f9109329ec52bc594e2b57-61017b04b9edb171-00', '{"task": 1, "stage": "preflight", "result": {"model": {"repo": "acme/retired", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-retired_v1"}'),
	(121, '2a155d33-ebb3-4f2f-a4c9-b4f821059a53', '2026-12-25 16:19:36.453529+00', 'modelyard.stage.log', 'acme-inactive_v1', '00-c8b944c9faff726cbac431ace2cb634f-983c59f41e15e13e-00', '{"task": 8, "stage": "delete_service", "attempt": 1, "message": "The service is gone.", "submission_id": "acme-inactive_v1"}'),
	(122, 'c4d39101-e6a0-4c6f-9134-42759d81a24e', '2026-12-25 16:19:36.453553+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-c8b944c9faff726cbac431ace2cb634f-983c59f41e15e13e-00', '{"task": 8, "stage": "delete_service", "result": {"deleted": 1}, "attempt": 1, "duration_s": 0.035, "submission_id": "acme-inactive_v1"}'),
	(125, 'b0026745-5dac-4cbb-af83-2c493d43c186', '2026-12-25 16:19:36.509999+00', 'modelyard.stage.started', 'acme-retired_v1', '00-63cbb700e3f9109329ec52bc594e2b57-61017b04b9edb171-00', '{"task": 2, "stage": "quantize", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(126, 'fefd19b7-71aa-49f9-8111-e9609c14d875', '2026-12-25 16:19:36.587652+00', 'modelyard.stage.progress', 'acme-retired_v1', '00-63cbb700e3f9109329ec52bc594e2b57-61017b04b9edb171-00', '{"done": 4, "step": "Uploading", "task": 2, "unit": "files", "stage": "quantize", "total": 4, "attempt": 1, "tensors_done": null, "submission_id": "acme-retired_v1", "tensors_total": null}'),
	(127, '5b57d44b-39e8-4e33-a762-26f7db55014c', '2026-12-25 16:19:36.587679+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-63cbb700e3f9109329ec52bc594e2b57-61017b04b9edb171-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/retired", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "none", "size_bytes": 36, "copied_from": null}, "reward": {"repo": "acme/retired", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "none", "size_bytes": 36, "copied_from": null}}, "attempt": 1, "duration_s": 0.074, "submission_id": "acme-retired_v1"}'),
	(128, '7b7913c9-adf0-4b3f-8383-3e34857a9b4c', '2026-12-25 16:19:36.611567+00', 'modelyard.state.changed', 'acme-retired_v1', '00-63cbb700e3f9109329ec52bc594e2b57-61017b04b9edb171-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "acme-retired_v1"}'),
	(129, '74f9eb16-36a3-4b26-87be-f7ce875932c6', '2026-12-25 16:19:36.611681+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-63cbb700e3f9109329ec52bc594e2b57-61017b04b9edb171-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(130, '305eef8f-ed7f-4d32-83f2-17d0d9de0350', '2026-12-25 16:19:36.630441+00', 'modelyard.stage.started', 'acme-retired_v1', '00-63cbb700e3f9109329ec52bc594e2b57-61017b04b9edb171-00', '{"task": 3, "stage": "template", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(131, '015ecd9e-3d16-41cb-8f14-f03f48a08a50', '2026-12-25 16:19:36.633388+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-63cbb700e3f9109329ec52bc594e2b57-61017b04b9edb171-00', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-retired-v1", "predictor": {"model": {"repo": "acme/retired", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "none", "size_bytes": 36, "copied_from": null}, "reward": {"repo": "acme/retired", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "none", "size_bytes": 36, "copied_from": null}, "formatter": null, "submission_id": "acme-retired_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "memory_bytes": 996433728}}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-retired_v1"}'),
	(132, '480e805b-12e1-4d7a-9213-b328461d2777', '2026-12-25 16:19:36.663616+00', 'modelyard.state.changed', 'acme-retired_v1', '00-63cbb700e3f9109329ec52bc594e2b57-61017b04b9edb171-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "acme-retired_v1"}'),
	(133, '1354c684-2416-4ebd-9138-db26ccb46a7c', '2026-12-25 16:19:36.663735+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-63cbb700e3f9109329ec52bc594e2b57-61017b04b9edb171-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(134, '0dcb2f9d-cb19-4e2c-91ff-21cf6dca078b', '2026-12-25 16:19:36.677291+00', 'modelyard.stage.started', 'acme-retired_v1', '00-63cbb700e3f9109329ec52bc594e2b57-61017b04b9edb171-00', '{"task": 4, "stage": "deploy", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(156, '37432f43-4833-4c40-a4bb-d23bbdabad58', '2026-12-25 16:19:37.093807+00', 'modelyard.action.accepted', 'acme-retired_v1', '00-7c1f88e4330fabdfd791e21f8d9f3a5f-42f8a906e16a9e59-00', '{"actor": "operator", "action": "teardown", "reason": "teardown requested", "request_id": "d4a142e7-b33e-49c6-b414-358f08b20680", "submission_id": "acme-retired_v1"}'),
	(157, '1ea53595-a98a-483a-b107-789b65179453', '2026-12-25 16:19:37.093858+00', 'modelyard.state.changed', 'acme-retired_v1', '00-7c1f88e4330fabdfd791e21f8d9f3a5f-42f8a906e16a9e59-00', '{"to": "deleting_service", "from": "deployed", "actor": "operator", "reason": "teardown requested", "trigger": "teardown", "submission_id": "acme-retired_v1"}'),
	(158, '938bf76e-0bbc-44da-bb7d-822db96fc657', '2026-12-25 16:19:37.093863+00', 'modelyard.status.changed', 'acme-retired_v1', '00-7c1f88e4330fabdfd791e21f8d9f3a5f-42f8a906e16a9e59-00', '{"to": "tearing_down", "from": "deployed", "actor": "operator", "error": null, "reason": "teardown requested", "request_id": "d4a142e7-b33e-49c6-b414-358f08b20680", "submission_id": "acme-retired_v1"}'),
	(159, '02e746a4-b3bd-4556-86d0-2db2366cc64a', '2026-12-25 16:19:37.09397+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-7c1f88e4330fabdfd791e21f8d9f3a5f-42f8a906e16a9e59-00', '{"task": 10, "stage": "delete_service", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(160, 'd1c22098-e297-4ac0-be28-8d88c3c3862c', '2026-12-25 16:19:37.132134+00', 'modelyard.stage.started', 'acme-retired_v1', '00-7c1f88e4330fabdfd791e21f8d9f3a5f-42f8a906e16a9e59-00', '{"task": 10, "stage": "delete_service", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(161, '9b4adb84-b575-4277-9659-6e1c8eaf1c4e', '2026-12-25 16:19:37.163484+00', 'modelyard.stage.log', 'acme-retired_v1', '00-7c1f88e4330fabdfd791e21f8d9f3a5f-42f8a906e16a9e59-00', '{"task": 10, "stage": "delete_service", "attempt": 1, "message": "The service is gone.", "submission_id": "acme-retired_v1"}'),
	(162, '5e8be1d5-5077-44ea-8f02-ad957a89c600', '2026-12-25 16:19:37.16351+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-7c1f88e4330fabdfd791e21f8d9f3a5f-42f8a906e16a9e59-00', '{"task": 10, "stage": "delete_service", "result": {"deleted": 1}, "attempt": 1, "duration_s": 0.027, "submission_id": "acme-retired_v1"}'),
	(163, '97311f49-d1df-486e-bff7-451fbace5d81', '2026-12-25 16:19:37.191576+00', 'modelyard.state.changed', 'acme-retired_v1', '00-7c1f88e4330fabdfd791e21f8d9f3a5f-42f8a906e16a9e59-00', '{"to": "deleting_artifacts", "from": "deleting_service", "actor": "deployment-manager", "reason": "delete_service succeeded", "trigger": "succeed", "submission_id": "acme-retired_v1"}'),
	(164, '1038fbce-47d1-46fc-951c-d9d396f0eb1e', '2026-12-25 16:19:37.191692+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-7c1f88e4330fabdfd791e21f8d9f3a5f-42f8a906e16a9e59-00', '{"task": 11, "stage": "delete_artifacts", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(175, '9d908b2f-c1df-47b1-95a3-cd759399d07d', '2026-12-25 16:19:37.367892+00', 'modelyard.submission.accepted', 'acme-torndown_v1', '00-7aebcf3174d595652ef8b4b96af396d2-83180047ce9fab87-00', '{"actor": "operator", "record": {"rank": null, "error": null, "state": "validating", "pinned": false, "status": "pending", "scoring": {}, "manifest": null, "num_ties": null, "num_wins": null, "revision": "main", "warnings": [], "artifacts": null, "formatter": null, "timestamp": "2026-12-25T16:19:37.367070Z", "win_ratio": null, "model_name": "bad-preflight", "model_repo": "acme/torndown", "model_size": null, "celo_rating": null, "model_group": "acme/torndown", "num_battles": null, "reward_repo": null, "service_url": null, "teardown_at": null, "quantization": "w8a8", "safety_score": null, "celo_interval": null, "developer_uid": "operator", "ranking_group": null, "resource_name": "acme-torndown-v1", "stress_report": null, "submission_id": "acme-torndown_v1", "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "4e58137a-ef67-4f5b-9bb7-80af6a2329f2", "submission_id": "acme-torndown_v1"}'),
	(176, '1f8931a7-0637-4047-81c1-9865096f9cf3', '2026-12-25 16:19:37.367911+00', 'modelyard.state.changed', 'acme-torndown_v1', '00-7aebcf3174d595652ef8b4b96af396d2-83180047ce9fab87-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "acme-torndown_v1"}'),
	(138, 'b7d2ce95-8ea8-4536-8989-1f9b6e8562c3', '2026-12-25 16:19:36.874117+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-63cbb700e3f9109329ec52bc594e2b57-61017b04b9edb171-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(139, 'f9e7d7bf-a4d3-42dc-829e-1c4542f58f83', '2026-12-25 16:19:36.894753+00', 'modelyard.stage.started', 'acme-retired_v1', '00-63cbb700e3f9109329ec52bc594e2b57-61017b04b9edb171-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(140, '87b54484-5e6e-45c8-bdd0-746809cf78cc', '2026-12-25 16:19:36.904987+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-63cbb700e3f9109329ec52bc594e2b57-61017b04b9edb171-00', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.005181499000173062, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "percentiles": {"5": 0.005181499000173062, "50": 0.005181499000173062, "90": 0.005181499000173062, "99": 0.005181499000173062}, "tokens_per_s": null, "throughput_rps": 192.99434390831686, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.006, "submission_id": "acme-retired_v1"}'),
	(145, '8f6390a3-164f-4660-8da5-aa80521c425c', '2026-12-25 16:19:36.948305+00', 'modelyard.stage.started', 'acme-retired_v1', '00-63cbb700e3f9109329ec52bc594e2b57-61017b04b9edb171-00', '{"task": 6, "stage": "model_eval", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(146, 'dec742c7-1835-49b0-bf47-7a85ad99ccf0', '2026-12-25 16:19:36.948337+00', 'modelyard.stage.started', 'acme-retired_v1', '00-63cbb700e3f9109329ec52bc594e2b57-61017b04b9edb171-00', '{"task": 7, "stage": "safety", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(147, 'e04e6593-028c-456a-8765-05abd8465886', '2026-12-25 16:19:36.951655+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-63cbb700e3f9109329ec52bc594e2b57-61017b04b9edb171-00', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-retired_v1"}'),
	(149, '08bf592c-e4e4-40e2-b714-7c0004a93172', '2026-12-25 16:19:36.995802+00', 'modelyard.action.accepted', 'acme-retired_v1', '00-17d4160bce80a238a1d5a1e5fa3d17cd-ebf4a677e37c16eb-00', '{"actor": "operator", "action": "evaluate", "reason": "evaluate requested", "request_id": "09878602-f552-4ea8-b819-ace318d5b317", "submission_id": "acme-retired_v1"}'),
	(150, 'be2d9aa4-b4b5-446d-accd-dec1175fc271', '2026-12-25 16:19:36.995953+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-17d4160bce80a238a1d5a1e5fa3d17cd-ebf4a677e37c16eb-00', '{"task": 8, "stage": "safety", "attempt": 2, "submission_id": "acme-retired_v1"}'),
	(151, 'ef175575-611a-4150-b1c3-306852fb155b', '2026-12-25 16:19:36.995984+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-17d4160bce80a238a1d5a1e5fa3d17cd-ebf4a677e37c16eb-00', '{"task": 9, "stage": "model_eval", "attempt": 2, "submission_id": "acme-retired_v1"}'),
	(155, '5994e950-07c3-4af1-b37d-8e10f6e8aba6', '2026-12-25 16:19:37.039538+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-17d4160bce80a238a1d5a1e5fa3d17cd-ebf4a677e37c16eb-00', '{"task": 9, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 2}, "attempt": 2, "duration_s": 0.01, "submission_id": "acme-retired_v1"}'),
	(201, 'da75407e-d4b5-46f2-98f8-71f4636eb35f', '2026-12-25 16:19:37.560959+00', 'modelyard.stage.succeeded', 'acme-failed_v1', '00-967aed6915e6bee72fc2a00803afd176-f85d21ace06b8a95-00', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-failed-v1", "predictor": {"model": {"repo": "acme/failed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "size_bytes": 34, "copied_from": null}, "reward": {"repo": "acme/failed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "size_bytes": 34, "copied_from": null}, "formatter": null, "submission_id": "acme-failed_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "memory_bytes": 996433728}}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-failed_v1"}'),
	(238, 'bac2d2c2-7dd1-4d9a-971d-6f914c5008d9', '2026-12-25 16:19:38.825781+00', 'modelyard.stage.cancelled', 'acme-tearing-down_v1', '00-d714fa4db20f136639210323a689e997-ca0e8e428d6b505d-00', '{"task": 2, "stage": "quantize", "attempt": 1, "duration_s": 1.007, "submission_id": "acme-tearing-down_v1"}'),
	(239, 'f39fa38c-992e-486e-aa0a-76ef8f154bb4', '2026-12-25 16:19:38.852716+00', 'modelyard.stage.requested', 'acme-tearing-down_v1', '00-e8159091e6382f82339c8e514fb3f4c4-762667763235e63b-00', '{"task": 3, "stage": "delete_service", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(246, '59cf81f0-ef3a-412e-9973-14e31aec3e45', '2026-12-25 16:19:38.992814+00', 'modelyard.submission.accepted', 'acme-pending_v1', '00-7d3bc7865b056e6754a010d6f6f70901-fbcd789d621b3da1-00', '{"actor": "operator", "record": {"rank": null, "error": null, "state": "validating", "pinned": false, "status": "pending", "scoring": {}, "manifest": null, "num_ties": null, "num_wins": null, "revision": "main", "warnings": [], "artifacts": null, "formatter": null, "timestamp": "2026-12-25T16:19:38.991808Z", "win_ratio": null, "model_name": "acme-pending_v1", "model_repo": "acme/pending", "model_size": null, "celo_rating": null, "model_group": "acme/pending", "num_battles": null, "reward_repo": null, "service_url": null, "teardown_at": null, "quantization": "w8a8", "safety_score": null, "celo_interval": null, "developer_uid": "operator", "ranking_group": null, "resource_name": "acme-pending-v1", "stress_report": null, "submission_id": "acme-pending_v1", "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "3ccf0e36-c90e-4644-9394-ff246fd6e9f6", "submission_id": "acme-pending_v1"}'),
	(247, '4535fc21-cbab-4250-a524-c383e8541f66', '2026-12-25 16:19:38.992854+00', 'modelyard.state.changed', 'acme-pending_v1', '00-7d3bc7865b056e6754a010d6f6f70901-fbcd789d621b3da1-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "acme-pending_v1"}'),
	(141, '67ceae3a-3ff4-4ed8-8a2e-1c8d9c36da05', '2026-12-25 16:19:36.916021+00', 'modelyard.state.changed', 'acme-retired_v1', '00-63cbb700e3f9109329ec52bc594e2b57-61017b04b9edb171-00', '{"to": "deployed", "from": "stress_checking", "actor": "deployment-manager", "reason": "stress_check succeeded", "trigger": "succeed", "submission_id": "acme-retired_v1"}'),
	(142, '5db20110-bd35-4f84-b028-2e0a90c11e05', '2026-12-25 16:19:36.916041+00', 'modelyard.status.changed', 'acme-retired_v1', '00-63cbb700e3f9109329ec52bc594e2b57-61017b04b9edb171-00', '{"to": "deployed", "from": "pending", "actor": "deployment-manager", "error": null, "reason": "stress_check succeeded", "request_id": "de0d9c6d-c02b-4250-bcb6-06ffd994f7bd", "submission_id": "acme-retired_v1"}'),
	(143, 'be6c9a34-5062-44cd-84d3-f218df095302', '2026-12-25 16:19:36.916148+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-63cbb700e3f9109329ec52bc594e2b57-61017b04b9edb171-00', '{"task": 6, "stage": "model_eval", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(144, '51dbb0e8-a917-4f94-bda5-577a17c7876a', '2026-12-25 16:19:36.916179+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-63cbb700e3f9109329ec52bc594e2b57-61017b04b9edb171-00', '{"task": 7, "stage": "safety", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(148, '1cf5bb1e-2d9f-4d67-bd70-7e3df0fe349a', '2026-12-25 16:19:36.955423+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-63cbb700e3f9109329ec52bc594e2b57-61017b04b9edb171-00', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.004, "submission_id": "acme-retired_v1"}'),
	(152, '9c7e0882-ea3a-40dd-9725-b975a6ff1e45', '2026-12-25 16:19:37.022074+00', 'modelyard.stage.started', 'acme-retired_v1', '00-17d4160bce80a238a1d5a1e5fa3d17cd-ebf4a677e37c16eb-00', '{"task": 8, "stage": "safety", "worker": "fixture:4638", "attempt": 2, "submission_id": "acme-retired_v1"}'),
	(153, '26a6dfcc-4d0d-4698-a992-ea4821ef68d6', '2026-12-25 16:19:37.022103+00', 'modelyard.stage.started', 'acme-retired_v1', '00-17d4160bce80a238a1d5a1e5fa3d17cd-ebf4a677e37c16eb-00', '{"task": 9, "stage": "model_eval", "worker": "fixture:4638", "attempt": 2, "submission_id": "acme-retired_v1"}'),
	(154, '15d56417-f1b3-43c4-8fa5-5a97f3406c7d', '2026-12-25 16:19:37.032489+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-17d4160bce80a238a1d5a1e5fa3d17cd-ebf4a677e37c16eb-00', '{"task": 8, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 2}, "attempt": 2, "duration_s": 0.003, "submission_id": "acme-retired_v1"}'),
	(165, '452ca7bb-1c6e-4ba2-b883-3101c4332f1a', '2026-12-25 16:19:37.208972+00', 'modelyard.stage.started', 'acme-retired_v1', '00-7c1f88e4330fabdfd791e21f8d9f3a5f-42f8a906e16a9e59-00', '{"task": 11, "stage": "delete_artifacts", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(166, '377cb7f3-f813-4ad6-b162-447e24574b9e', '2026-12-25 16:19:37.300833+00', 'modelyard.stage.log', 'acme-retired_v1', '00-7c1f88e4330fabdfd791e21f8d9f3a5f-42f8a906e16a9e59-00', '{"task": 11, "stage": "delete_artifacts", "attempt": 1, "message": "Deleted 2 objects from s3://fixture-models/acme-retired-v1/.", "submission_id": "acme-retired_v1"}'),
	(167, '71edc171-2890-4af6-a1db-08de62e0ba90', '2026-12-25 16:19:37.300856+00', 'modelyard.stage.log', 'acme-retired_v1', '00-7c1f88e4330fabdfd791e21f8d9f3a5f-42f8a906e16a9e59-00', '{"task": 11, "stage": "delete_artifacts", "attempt": 1, "message": "Deleted 2 objects from s3://fixture-rewards/acme-retired-v1/.", "submission_id": "acme-retired_v1"}'),
	(168, 'ea5713c5-87a4-442c-a3b7-5a7ff260ffb5', '2026-12-25 16:19:37.30087+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-7c1f88e4330fabdfd791e21f8d9f3a5f-42f8a906e16a9e59-00', '{"task": 11, "stage": "delete_artifacts", "result": {"deleted": 4}, "attempt": 1, "duration_s": 0.089, "submission_id": "acme-retired_v1"}'),
	(169, '70a8fe19-2057-4217-94bd-182c89122243', '2026-12-25 16:19:37.32645+00', 'modelyard.state.changed', 'acme-retired_v1', '00-7c1f88e4330fabdfd791e21f8d9f3a5f-42f8a906e16a9e59-00', '{"to": "torndown", "from": "deleting_artifacts", "actor": "deployment-manager", "reason": "delete_artifacts succeeded", "trigger": "succeed", "submission_id": "acme-retired_v1"}'),
	(170, 'a9228d1c-f6de-4f8e-ad9a-94c85d054d01', '2026-12-25 16:19:37.32647+00', 'modelyard.status.changed', 'acme-retired_v1', '00-7c1f88e4330fabdfd791e21f8d9f3a5f-42f8a906e16a9e59-00', '{"to": "torndown", "from": "tearing_down", "actor": "deployment-manager", "error": null, "reason": "delete_artifacts succeeded", "request_id": "de0d9c6d-c02b-4250-bcb6-06ffd994f7bd", "submission_id": "acme-retired_v1"}'),
	(171, 'e21d038d-a17c-479c-8f24-12b5d411b9ee', '2026-12-25 16:19:37.35838+00', 'modelyard.submission.accepted', 'acme-failed_v1', '00-967aed6915e6bee72fc2a00803afd176-f85d21ace06b8a95-00', '{"actor": "operator", "record": {"rank": null, "error": null, "state": "validating", "pinned": false, "status": "pending", "scoring": {}, "manifest": null, "num_ties": null, "num_wins": null, "revision": "main", "warnings": [], "artifacts": null, "formatter": null, "timestamp": "2026-12-25T16:19:37.357559Z", "win_ratio": null, "model_name": "acme-failed_v1", "model_repo": "acme/failed", "model_size": null, "celo_rating": null, "model_group": "acme/failed", "num_battles": null, "reward_repo": null, "service_url": null, "teardown_at": null, "quantization": "w8a8", "safety_score": null, "celo_interval": null, "developer_uid": "operator", "ranking_group": null, "resource_name": "acme-failed-v1", "stress_report": null, "submission_id": "acme-failed_v1", "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "6c5520dd-3fb4-491a-972a-859fc62efdb7", "submission_id": "acme-failed_v1"}'),
	(172, 'fb5b0bbf-9872-43ae-ba2f-13f82b1010e1', '2026-12-25 16:19:37.358465+00', 'modelyard.state.changed', 'acme-failed_v1', '00-967aed6915e6bee72fc2a00803afd176-f85d21ace06b8a95-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "acme-failed_v1"}'),
	(173, '37bb1156-131b-4730-9a97-e88b39ae268a', '2026-12-25 16:19:37.358473+00', 'modelyard.status.changed', 'acme-failed_v1', '00-967aed6915e6bee72fc2a00803afd176-f85d21ace06b8a95-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "6c5520dd-3fb4-491a-972a-859fc62efdb7", "submission_id": "acme-failed_v1"}'),
	(174, '4da848bc-2139-472e-a4b8-0a83fe4c00bd', '2026-12-25 16:19:37.358594+00', 'modelyard.stage.requested', 'acme-failed_v1', '00-967aed6915e6bee72fc2a00803afd176-f85d21ace06b8a95-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(177, 'bbf11941-4d7f-4a23-bf40-02bd6f626d5e', '2026-12-25 16:19:37.367915+00', 'modelyard.status.changed', 'acme-torndown_v1', '00-7aebcf3174d595652ef8b4b96af396d2-83180047ce9fab87-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "4e58137a-ef67-4f5b-9bb7-80af6a2329f2", "submission_id": "acme-torndown_v1"}'),
	(178, 'c1518005-1b50-47f6-aac5-b5cf5c297c8a', '2026-12-25 16:19:37.368037+00', 'modelyard.stage.requested', 'acme-torndown_v1', '00-7aebcf3174d595652ef8b4b96af396d2-83180047ce9fab87-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-torndown_v1"}'),
	(188, '2104d979-8c56-4e42-b7ee-50f32a65282b', '2026-12-25 16:19:37.440319+00', 'modelyard.stage.started', 'acme-failed_v1', '00-967aed6915e6bee72fc2a00803afd176-f85d21ace06b8a95-00', '{"task": 2, "stage": "quantize", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(191, '6b4d2e30-b2fe-4ce3-bd65-93b527dad2c0', '2026-12-25 16:19:37.529165+00', 'modelyard.action.accepted', 'acme-torndown_v1', '00-abb8187af4ffbb532b74c24280080c71-0a671787b597f998-00', '{"actor": "ada", "action": "teardown", "reason": "teardown requested", "request_id": "modelyard.actions:0:0", "submission_id": "acme-torndown_v1"}'),
	(192, '21c27bdb-92dc-48f0-8bd2-ebd93ae53cbc', '2026-12-25 16:19:37.529186+00', 'modelyard.state.changed', 'acme-torndown_v1', '00-abb8187af4ffbb532b74c24280080c71-0a671787b597f998-00', '{"to": "deleting_service", "from": "failed", "actor": "ada", "reason": "teardown requested", "trigger": "teardown", "submission_id": "acme-torndown_v1"}'),
	(193, 'fe30486e-350d-4528-92a3-c84401b88af0', '2026-12-25 16:19:37.52919+00', 'modelyard.status.changed', 'acme-torndown_v1', '00-abb8187af4ffbb532b74c24280080c71-0a671787b597f998-00', '{"to": "tearing_down", "from": "failed", "actor": "ada", "error": {"code": "bad_preflight", "fault": "submission", "stage": "preflight", "message": "The model is named bad-preflight."}, "reason": "teardown requested", "request_id": "modelyard.actions:0:0", "submission_id": "acme-torndown_v1"}'),
	(194, '7b26ac6e-f83b-461c-b165-0641ea51116c', '2026-12-25 16:19:37.529285+00', 'modelyard.stage.requested', 'acme-torndown_v1', '00-abb8187af4ffbb532b74c24280080c71-0a671787b597f998-00', '{"task": 2, "stage": "delete_service", "attempt": 1, "submission_id": "acme-torndown_v1"}'),
	(195, 'dc57451f-f7fc-4038-9d38-65d2c97884c7', '2026-12-25 16:19:37.542626+00', 'modelyard.state.changed', 'acme-failed_v1', '00-967aed6915e6bee72fc2a00803afd176-f85d21ace06b8a95-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "acme-failed_v1"}'),
	(196, 'a5169dd5-0a9e-4e11-a2de-414803f15f98', '2026-12-25 16:19:37.542725+00', 'modelyard.stage.requested', 'acme-failed_v1', '00-967aed6915e6bee72fc2a00803afd176-f85d21ace06b8a95-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(197, '836c94e0-f401-4d09-8d75-37f965ca4b92', '2026-12-25 16:19:37.55153+00', 'modelyard.stage.started', 'acme-torndown_v1', '00-abb8187af4ffbb532b74c24280080c71-0a671787b597f998-00', '{"task": 2, "stage": "delete_service", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-torndown_v1"}'),
	(198, 'faa95518-e9de-4ed9-962e-5d2098397f5f', '2026-12-25 16:19:37.558023+00', 'modelyard.stage.started', 'acme-failed_v1', '00-967aed6915e6bee72fc2a00803afd176-f85d21ace06b8a95-00', '{"task": 3, "stage": "template", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(199, 'e92943b4-387e-479f-a385-2b0e3cb69af4', '2026-12-25 16:19:37.558443+00', 'modelyard.stage.log', 'acme-torndown_v1', '00-abb8187af4ffbb532b74c24280080c71-0a671787b597f998-00', '{"task": 2, "stage": "delete_service", "attempt": 1, "message": "No service was running.", "submission_id": "acme-torndown_v1"}'),
	(200, 'b965d3db-8dc2-40a0-b615-3f61ddfd632f', '2026-12-25 16:19:37.558459+00', 'modelyard.stage.succeeded', 'acme-torndown_v1', '00-abb8187af4ffbb532b74c24280080c71-0a671787b597f998-00', '{"task": 2, "stage": "delete_service", "result": {"deleted": 0}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-torndown_v1"}'),
	(202, '8b7c0dd9-3cba-4a02-a914-8dfba5eadd5d', '2026-12-25 16:19:37.572253+00', 'modelyard.state.changed', 'acme-torndown_v1', '00-abb8187af4ffbb532b74c24280080c71-0a671787b597f998-00', '{"to": "deleting_artifacts", "from": "deleting_service", "actor": "deployment-manager", "reason": "delete_service succeeded", "trigger": "succeed", "submission_id": "acme-torndown_v1"}'),
	(203, '3d702f8b-2c29-4881-ae9a-1c2e3aa96904', '2026-12-25 16:19:37.572354+00', 'modelyard.stage.requested', 'acme-torndown_v1', '00-abb8187af4ffbb532b74c24280080c71-0a671787b597f998-00', '{"task": 3, "stage": "delete_artifacts", "attempt": 1, "submission_id": "acme-torndown_v1"}'),
	(204, '410c0fd0-e519-410b-8218-11c13f4c036f', '2026-12-25 16:19:37.588036+00', 'modelyard.state.changed', 'acme-failed_v1', '00-967aed6915e6bee72fc2a00803afd176-f85d21ace06b8a95-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "acme-failed_v1"}'),
	(205, '994e6254-ff5f-4667-82fd-e42aa6383810', '2026-12-25 16:19:37.588157+00', 'modelyard.stage.requested', 'acme-failed_v1', '00-967aed6915e6bee72fc2a00803afd176-f85d21ace06b8a95-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(206, '59eb6ad9-03e0-4694-9755-d7ca795e363f', '2026-12-25 16:19:37.593113+00', 'modelyard.stage.started', 'acme-torndown_v1', '00-abb8187af4ffbb532b74c24280080c71-0a671787b597f998-00', '{"task": 3, "stage": "delete_artifacts", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-torndown_v1"}'),
	(207, '98f975d9-e6c7-440b-be63-3d2964e21482', '2026-12-25 16:19:37.608211+00', 'modelyard.stage.started', 'acme-failed_v1', '00-967aed6915e6bee72fc2a00803afd176-f85d21ace06b8a95-00', '{"task": 4, "stage": "deploy", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(208, '292929c5-6b35-448c-962e-b804a09082e2', '2026-12-25 16:19:37.639233+00', 'modelyard.stage.log', 'acme-torndown_v1', '00-abb8187af4ffbb532b74c24280080c71-0a671787b597f998-00', '{"task": 3, "stage": "delete_artifacts", "attempt": 1, "message": "Deleted 0 objects from s3://fixture-models/acme-torndown-v1/.", "submission_id": "acme-torndown_v1"}'),
	(209, '94416436-9ab9-4118-aff4-f1e07b3086cd', '2026-12-25 16:19:37.639254+00', 'modelyard.stage.log', 'acme-torndown_v1', '00-abb8187af4ffbb532b74c24280080c71-0a671787b597f998-00', '{"task": 3, "stage": "delete_artifacts", "attempt": 1, "message": "Deleted 0 objects from s3://fixture-rewards/acme-torndown-v1/.", "submission_id": "acme-torndown_v1"}'),
	(210, '0f500ae8-d044-4ad9-bda2-75ad7371123a', '2026-12-25 16:19:37.639264+00', 'modelyard.stage.succeeded', 'acme-torndown_v1', '00-abb8187af4ffbb532b74c24280080c71-0a671787b597f998-00', '{"task": 3, "stage": "delete_artifacts", "result": {"deleted": 0}, "attempt": 1, "duration_s": 0.04, "submission_id": "acme-torndown_v1"}'),
	(211, 'db4991fd-51b1-4933-a5b8-961f027034b3', '2026-12-25 16:19:37.668749+00', 'modelyard.state.changed', 'acme-torndown_v1', '00-abb8187af4ffbb532b74c24280080c71-0a671787b597f998-00', '{"to": "torndown", "from": "deleting_artifacts", "actor": "deployment-manager", "reason": "delete_artifacts succeeded", "trigger": "succeed", "submission_id": "acme-torndown_v1"}'),
	(212, '343bb2c2-0cd5-4086-93be-afa53f4aef75', '2026-12-25 16:19:37.668772+00', 'modelyard.status.changed', 'acme-torndown_v1', '00-abb8187af4ffbb532b74c24280080c71-0a671787b597f998-00', '{"to": "torndown", "from": "tearing_down", "actor": "deployment-manager", "error": {"code": "bad_preflight", "fault": "submission", "stage": "preflight", "message": "The model is named bad-preflight."}, "reason": "delete_artifacts succeeded", "request_id": "4e58137a-ef67-4f5b-9bb7-80af6a2329f2", "submission_id": "acme-torndown_v1"}'),
	(179, '3ec97dfd-da2d-4848-8b25-26a4132caff8', '2026-12-25 16:19:37.385944+00', 'modelyard.stage.started', 'acme-failed_v1', '00-967aed6915e6bee72fc2a00803afd176-f85d21ace06b8a95-00', '{"task": 1, "stage": "preflight", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(180, 'b93403cd-abca-475e-b10e-d09e85741691', '2026-12-25 16:19:37.385971+00', 'modelyard.stage.started', 'acme-torndown_v1', '00-7aebcf3174d595652ef8b4b96af396d2-83180047ce9fab87-00', '{"task": 1, "stage": "preflight", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-torndown_v1"}'),
	(181, '7cef7be2-8d9a-464c-815d-7ea43a30bfdc', '2026-12-25 16:19:37.392116+00', 'modelyard.stage.log', 'acme-failed_v1', '00-967aed6915e6bee72fc2a00803afd176-f85d21ace06b8a95-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-failed_v1"}'),
	(182, '9dbb9cc9-70bf-453e-8050-d5d901b442ad', '2026-12-25 16:19:37.392151+00', 'modelyard.stage.succeeded', 'acme-failed_v1', '00-967aed6915e6bee72fc2a00803afd176-f85d21ace06b8a95-00', '{"task": 1, "stage": "preflight", "result": {"model": {"repo": "acme/failed", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-failed_v1"}'),
	(183, '69b0616c-6a39-48ae-8407-0472ee6b5a66', '2026-12-25 16:19:37.392161+00', 'modelyard.stage.failed', 'acme-torndown_v1', '00-7aebcf3174d595652ef8b4b96af396d2-83180047ce9fab87-00', '{"task": 1, "error": {"code": "bad_preflight", "fault": "submission", "stage": "preflight", "message": "The model is named bad-preflight."}, "stage": "preflight", "attempt": 1, "duration_s": 0.001, "submission_id": "acme-torndown_v1"}'),
	(184, 'd05658c9-3945-48ec-93f5-5cfdab1ff2c6', '2026-12-25 16:19:37.420839+00', 'modelyard.state.changed', 'acme-failed_v1', '00-967aed6915e6bee72fc2a00803afd176-f85d21ace06b8a95-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-failed_v1"}'),
	(185, 'b05122d8-81d2-4d49-958d-6093fe5fefe8', '2026-12-25 16:19:37.42086+00', 'modelyard.state.changed', 'acme-torndown_v1', '00-7aebcf3174d595652ef8b4b96af396d2-83180047ce9fab87-00', '{"to": "failed", "from": "validating", "actor": "deployment-manager", "reason": "The model is named bad-preflight.", "trigger": "give_up", "submission_id": "acme-torndown_v1"}'),
	(186, '599b53ca-cd2e-441e-b997-a3912814f742', '2026-12-25 16:19:37.420865+00', 'modelyard.status.changed', 'acme-torndown_v1', '00-7aebcf3174d595652ef8b4b96af396d2-83180047ce9fab87-00', '{"to": "failed", "from": "pending", "actor": "deployment-manager", "error": {"code": "bad_preflight", "fault": "submission", "stage": "preflight", "message": "The model is named bad-preflight."}, "reason": "The model is named bad-preflight.", "request_id": "4e58137a-ef67-4f5b-9bb7-80af6a2329f2", "submission_id": "acme-torndown_v1"}'),
	(187, 'ddb24fdb-22c2-4951-b1e3-8464408a3722', '2026-12-25 16:19:37.420959+00', 'modelyard.stage.requested', 'acme-failed_v1', '00-967aed6915e6bee72fc2a00803afd176-f85d21ace06b8a95-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(189, 'a4cde7af-5fbc-4a7c-96dd-5d27e7923d6b', '2026-12-25 16:19:37.512845+00', 'modelyard.stage.progress', 'acme-failed_v1', '00-967aed6915e6bee72fc2a00803afd176-f85d21ace06b8a95-00', '{"done": 4, "step": "Uploading", "task": 2, "unit": "files", "stage": "quantize", "total": 4, "attempt": 1, "tensors_done": null, "submission_id": "acme-failed_v1", "tensors_total": null}'),
	(190, '02693dea-6e79-4de3-8014-c908a5026ba5', '2026-12-25 16:19:37.512884+00', 'modelyard.stage.succeeded', 'acme-failed_v1', '00-967aed6915e6bee72fc2a00803afd176-f85d21ace06b8a95-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/failed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "size_bytes": 34, "copied_from": null}, "reward": {"repo": "acme/failed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "size_bytes": 34, "copied_from": null}}, "attempt": 1, "duration_s": 0.067, "submission_id": "acme-failed_v1"}'),
	(213, '1080e24f-8ac4-462c-a588-bc24ffac3a8c', '2026-12-25 16:19:37.702008+00', 'modelyard.submission.accepted', 'acme-tearing-down_v1', '00-d714fa4db20f136639210323a689e997-ca0e8e428d6b505d-00', '{"actor": "operator", "record": {"rank": null, "error": null, "state": "validating", "pinned": false, "status": "pending", "scoring": {}, "manifest": null, "num_ties": null, "num_wins": null, "revision": "main", "warnings": [], "artifacts": null, "formatter": null, "timestamp": "2026-12-25T16:19:37.700687Z", "win_ratio": null, "model_name": "acme-tearing-down_v1", "model_repo": "acme/tearing-down", "model_size": null, "celo_rating": null, "model_group": "acme/tearing-down", "num_battles": null, "reward_repo": null, "service_url": null, "teardown_at": null, "quantization": "w8a8", "safety_score": null, "celo_interval": null, "developer_uid": "operator", "ranking_group": null, "resource_name": "acme-tearing-down-v1", "stress_report": null, "submission_id": "acme-tearing-down_v1", "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "62ad8881-4551-4d2a-8cfd-c790f9511692", "submission_id": "acme-tearing-down_v1"}'),
	(214, '685ff82b-a30c-43bb-81be-186973fbb74a', '2026-12-25 16:19:37.70203+00', 'modelyard.state.changed', 'acme-tearing-down_v1', '00-d714fa4db20f136639210323a689e997-ca0e8e428d6b505d-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "acme-tearing-down_v1"}'),
	(215, 'd0209367-c08b-452f-bbbf-e45da0a235fa', '2026-12-25 16:19:37.702034+00', 'modelyard.status.changed', 'acme-tearing-down_v1', '00-d714fa4db20f136639210323a689e997-ca0e8e428d6b505d-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "62ad8881-4551-4d2a-8cfd-c790f9511692", "submission_id": "acme-tearing-down_v1"}'),
	(216, 'f5b6b280-1ceb-486c-99a4-2f0f5a874418', '2026-12-25 16:19:37.702127+00', 'modelyard.stage.requested', 'acme-tearing-down_v1', '00-d714fa4db20f136639210323a689e997-ca0e8e428d6b505d-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(220, 'c753137f-a65f-4f72-9de5-df703e4fa182', '2026-12-25 16:19:37.760017+00', 'modelyard.state.changed', 'acme-tearing-down_v1', '00-d714fa4db20f136639210323a689e997-ca0e8e428d6b505d-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-tearing-down_v1"}'),
	(221, '73bd4200-34ee-4f4b-aa46-4856b089d80b', '2026-12-25 16:19:37.760141+00', 'modelyard.stage.requested', 'acme-tearing-down_v1', '00-d714fa4db20f136639210323a689e997-ca0e8e428d6b505d-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(232, '25a5e3b4-835e-4dca-98ed-dd2cfd01842b', '2026-12-25 16:19:38.012435+00', 'modelyard.state.changed', 'acme-failed_v1', '00-967aed6915e6bee72fc2a00803afd176-f85d21ace06b8a95-00', '{"to": "failed", "from": "stress_checking", "actor": "deployment-manager", "reason": "The model is too slow.", "trigger": "give_up", "submission_id": "acme-failed_v1"}'),
	(217, 'b221016f-59cc-4c2d-aa1f-3a0b981483f7', '2026-12-25 16:19:37.748255+00', 'modelyard.stage.started', 'acme-tearing-down_v1', '00-d714fa4db20f136639210323a689e997-ca0e8e428d6b505d-00', '{"task": 1, "stage": "preflight", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(218, 'bf3b901f-a46a-43a6-a5f4-299cae1a3721', '2026-12-25 16:19:37.752233+00', 'modelyard.stage.log', 'acme-tearing-down_v1', '00-d714fa4db20f136639210323a689e997-ca0e8e428d6b505d-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-tearing-down_v1"}'),
	(219, '6326a896-53c1-4373-b6dc-a9463738e824', '2026-12-25 16:19:37.752262+00', 'modelyard.stage.succeeded', 'acme-tearing-down_v1', '00-d714fa4db20f136639210323a689e997-ca0e8e428d6b505d-00', '{"task": 1, "stage": "preflight", "result": {"model": {"repo": "acme/tearing-down", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-tearing-down_v1"}'),
	(222, '77340871-d3ce-42a3-8361-7a0b32661799', '2026-12-25 16:19:37.811594+00', 'modelyard.stage.started', 'acme-tearing-down_v1', '00-d714fa4db20f136639210323a689e997-ca0e8e428d6b505d-00', '{"task": 2, "stage": "quantize", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(223, 'acede74d-5907-4c0d-b936-f7ad3b77e97f', '2026-12-25 16:19:37.840301+00', 'modelyard.action.accepted', 'acme-tearing-down_v1', '00-e8159091e6382f82339c8e514fb3f4c4-762667763235e63b-00', '{"actor": "operator", "action": "teardown", "reason": "teardown requested", "request_id": "ac6f9dfd-76ba-4b70-8cb9-4e4dfa0234e3", "submission_id": "acme-tearing-down_v1"}'),
	(224, '42c62b9c-9c94-413a-b71e-eeb0ea3edc29', '2026-12-25 16:19:37.840326+00', 'modelyard.state.changed', 'acme-tearing-down_v1', '00-e8159091e6382f82339c8e514fb3f4c4-762667763235e63b-00', '{"to": "deleting_service", "from": "quantizing", "actor": "operator", "reason": "teardown requested", "trigger": "teardown", "submission_id": "acme-tearing-down_v1"}'),
	(225, 'ba783d92-ea60-4e1f-881a-2673b06c90f5', '2026-12-25 16:19:37.840331+00', 'modelyard.status.changed', 'acme-tearing-down_v1', '00-e8159091e6382f82339c8e514fb3f4c4-762667763235e63b-00', '{"to": "tearing_down", "from": "pending", "actor": "operator", "error": null, "reason": "teardown requested", "request_id": "ac6f9dfd-76ba-4b70-8cb9-4e4dfa0234e3", "submission_id": "acme-tearing-down_v1"}'),
	(226, '47ff01cc-071a-4750-9606-1b920d7916cc', '2026-12-25 16:19:37.850325+00', 'modelyard.stage.log', 'acme-failed_v1', '00-967aed6915e6bee72fc2a00803afd176-f85d21ace06b8a95-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Started the predictor.", "submission_id": "acme-failed_v1"}'),
	(227, '4a64874d-f075-49be-82c3-1b1065bbb4a1', '2026-12-25 16:19:37.850348+00', 'modelyard.stage.succeeded', 'acme-failed_v1', '00-967aed6915e6bee72fc2a00803afd176-f85d21ace06b8a95-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "generation": 4}, "attempt": 1, "duration_s": 0.238, "submission_id": "acme-failed_v1"}'),
	(228, 'eaa8ae24-751a-4bb1-99fc-ae3cb569e987', '2026-12-25 16:19:37.882869+00', 'modelyard.state.changed', 'acme-failed_v1', '00-967aed6915e6bee72fc2a00803afd176-f85d21ace06b8a95-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "acme-failed_v1"}'),
	(229, '23109da0-5a5a-463b-a923-10c72787a1e3', '2026-12-25 16:19:37.883006+00', 'modelyard.stage.requested', 'acme-failed_v1', '00-967aed6915e6bee72fc2a00803afd176-f85d21ace06b8a95-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(230, 'ea11d8fd-d53c-4376-9d63-b3eae00c4f65', '2026-12-25 16:19:37.990257+00', 'modelyard.stage.started', 'acme-failed_v1', '00-967aed6915e6bee72fc2a00803afd176-f85d21ace06b8a95-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(231, '0aa6f03d-2a82-4be3-b193-b51dc6e27279', '2026-12-25 16:19:37.995562+00', 'modelyard.stage.failed', 'acme-failed_v1', '00-967aed6915e6bee72fc2a00803afd176-f85d21ace06b8a95-00', '{"task": 5, "error": {"code": "stress_too_slow", "fault": "submission", "stage": "stress_check", "message": "The model is too slow."}, "stage": "stress_check", "attempt": 1, "duration_s": 0.0, "submission_id": "acme-failed_v1"}'),
	(235, '347af9bb-f280-416b-86f0-c2cb4dd09183', '2026-12-25 16:19:38.030289+00', 'modelyard.stage.started', 'acme-failed_v1', '00-967aed6915e6bee72fc2a00803afd176-f85d21ace06b8a95-00', '{"task": 6, "stage": "delete_service", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(236, 'de13dfb6-d07e-4082-ab6b-aa47c26c5c86', '2026-12-25 16:19:38.051415+00', 'modelyard.stage.log', 'acme-failed_v1', '00-967aed6915e6bee72fc2a00803afd176-f85d21ace06b8a95-00', '{"task": 6, "stage": "delete_service", "attempt": 1, "message": "The service is gone.", "submission_id": "acme-failed_v1"}'),
	(237, '96d53e51-ec8e-402d-a185-43c5bcbe4c87', '2026-12-25 16:19:38.05144+00', 'modelyard.stage.succeeded', 'acme-failed_v1', '00-967aed6915e6bee72fc2a00803afd176-f85d21ace06b8a95-00', '{"task": 6, "stage": "delete_service", "result": {"deleted": 1}, "attempt": 1, "duration_s": 0.017, "submission_id": "acme-failed_v1"}'),
	(240, '9ee70947-ce39-4442-90c3-704c82916207', '2026-12-25 16:19:38.868588+00', 'modelyard.stage.started', 'acme-tearing-down_v1', '00-e8159091e6382f82339c8e514fb3f4c4-762667763235e63b-00', '{"task": 3, "stage": "delete_service", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(241, 'a446614a-99cf-4293-bd90-29ea335dcc48', '2026-12-25 16:19:38.870788+00', 'modelyard.stage.log', 'acme-tearing-down_v1', '00-e8159091e6382f82339c8e514fb3f4c4-762667763235e63b-00', '{"task": 3, "stage": "delete_service", "attempt": 1, "message": "No service was running.", "submission_id": "acme-tearing-down_v1"}'),
	(242, '4308df2f-b289-499c-ab6e-4f282f8f9896', '2026-12-25 16:19:38.870811+00', 'modelyard.stage.succeeded', 'acme-tearing-down_v1', '00-e8159091e6382f82339c8e514fb3f4c4-762667763235e63b-00', '{"task": 3, "stage": "delete_service", "result": {"deleted": 0}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-tearing-down_v1"}'),
	(243, 'eb721d5a-b279-4468-9e9b-0042669df764', '2026-12-25 16:19:38.895428+00', 'modelyard.state.changed', 'acme-tearing-down_v1', '00-e8159091e6382f82339c8e514fb3f4c4-762667763235e63b-00', '{"to": "deleting_artifacts", "from": "deleting_service", "actor": "deployment-manager", "reason": "delete_service succeeded", "trigger": "succeed", "submission_id": "acme-tearing-down_v1"}'),
	(244, 'a9fd274b-95d4-4e6d-a8fe-48f563f2be87', '2026-12-25 16:19:38.895573+00', 'modelyard.stage.requested', 'acme-tearing-down_v1', '00-e8159091e6382f82339c8e514fb3f4c4-762667763235e63b-00', '{"task": 4, "stage": "delete_artifacts", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(245, 'f2e32f67-5233-47b6-99ee-0a74ff12a56c', '2026-12-25 16:19:38.928421+00', 'modelyard.stage.started', 'acme-tearing-down_v1', '00-e8159091e6382f82339c8e514fb3f4c4-762667763235e63b-00', '{"task": 4, "stage": "delete_artifacts", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(255, '46f1827b-6d6d-4a39-85d1-bddb08079fc5', '2026-12-25 16:19:39.064806+00', 'modelyard.stage.started', 'acme-pending_v1', '00-7d3bc7865b056e6754a010d6f6f70901-fbcd789d621b3da1-00', '{"task": 2, "stage": "quantize", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-pending_v1"}'),
	(233, 'ba469b9b-a0eb-4d92-af37-834e4c4e2589', '2026-12-25 16:19:38.012465+00', 'modelyard.status.changed', 'acme-failed_v1', '00-967aed6915e6bee72fc2a00803afd176-f85d21ace06b8a95-00', '{"to": "failed", "from": "pending", "actor": "deployment-manager", "error": {"code": "stress_too_slow", "fault": "submission", "stage": "stress_check", "message": "The model is too slow."}, "reason": "The model is too slow.", "request_id": "6c5520dd-3fb4-491a-972a-859fc62efdb7", "submission_id": "acme-failed_v1"}'),
	(234, 'a2ce7389-0601-4cfc-a275-c38f806942cb', '2026-12-25 16:19:38.012558+00', 'modelyard.stage.requested', 'acme-failed_v1', '00-967aed6915e6bee72fc2a00803afd176-f85d21ace06b8a95-00', '{"task": 6, "stage": "delete_service", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(248, '4a08c827-075f-4d67-8521-9999b4239322', '2026-12-25 16:19:38.992861+00', 'modelyard.status.changed', 'acme-pending_v1', '00-7d3bc7865b056e6754a010d6f6f70901-fbcd789d621b3da1-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "3ccf0e36-c90e-4644-9394-ff246fd6e9f6", "submission_id": "acme-pending_v1"}'),
	(249, '5f190098-1278-4643-a01d-d3f032b51737', '2026-12-25 16:19:38.992972+00', 'modelyard.stage.requested', 'acme-pending_v1', '00-7d3bc7865b056e6754a010d6f6f70901-fbcd789d621b3da1-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-pending_v1"}'),
	(250, 'fe7c44ef-a29c-48f0-b92c-d2bbd052553e', '2026-12-25 16:19:39.024024+00', 'modelyard.stage.started', 'acme-pending_v1', '00-7d3bc7865b056e6754a010d6f6f70901-fbcd789d621b3da1-00', '{"task": 1, "stage": "preflight", "worker": "fixture:4638", "attempt": 1, "submission_id": "acme-pending_v1"}'),
	(251, 'c0a2cc55-99fb-4c58-a6ab-6d932d037e12', '2026-12-25 16:19:39.029176+00', 'modelyard.stage.log', 'acme-pending_v1', '00-7d3bc7865b056e6754a010d6f6f70901-fbcd789d621b3da1-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-pending_v1"}'),
	(252, '7580a944-8390-4e57-b9f1-bfb906949ab9', '2026-12-25 16:19:39.02921+00', 'modelyard.stage.succeeded', 'acme-pending_v1', '00-7d3bc7865b056e6754a010d6f6f70901-fbcd789d621b3da1-00', '{"task": 1, "stage": "preflight", "result": {"model": {"repo": "acme/pending", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-pending_v1"}'),
	(253, 'bd5ba102-d0f7-47b5-b708-cb3dce1bd70d', '2026-12-25 16:19:39.053459+00', 'modelyard.state.changed', 'acme-pending_v1', '00-7d3bc7865b056e6754a010d6f6f70901-fbcd789d621b3da1-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-pending_v1"}'),
	(254, '943d9b2d-7811-4726-b93f-48a139a4090a', '2026-12-25 16:19:39.053584+00', 'modelyard.stage.requested', 'acme-pending_v1', '00-7d3bc7865b056e6754a010d6f6f70901-fbcd789d621b3da1-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-pending_v1"}'),
	(258, '90d7cf84-88dd-4b41-9e58-cd4ce41b810a', '2026-12-25 16:19:39.140512+00', 'modelyard.battles.recorded', NULL, NULL, '{"actor": "operator", "recorded": 6, "duplicates": 0, "request_id": "267333e2-b902-4eaa-9bd2-b76e71b8e025", "submission_id": null}'),
	(259, '7e95736c-03ba-4871-83e0-f91bd1f3b77f', '2026-12-25 16:19:39.185881+00', 'modelyard.battles.recorded', NULL, NULL, '{"actor": "ada", "recorded": 1, "duplicates": 0, "request_id": "4ac5706a-852e-4d24-8b2d-00daa3b78c1c", "submission_id": null}'),
	(260, '020da675-0cf0-4796-af27-db5510c3a66c', '2026-12-25 16:19:39.304492+00', 'modelyard.submission.rejected', NULL, '00-47d89d058e5784aad6c634bfc4b6b65a-e5d537f877a392a2-00', '{"errors": [{"code": "not_json", "field": "", "message": "This is not JSON: Expecting property name enclosed in double quotes: line 1 column 2 (char 1)."}], "request_id": "modelyard.submissions:0:1", "submission_id": null}'),
	(261, '259a09f0-7539-4299-8baf-b5be999937e5', '2026-12-25 16:19:39.304519+00', 'modelyard.message.refused', NULL, '00-47d89d058e5784aad6c634bfc4b6b65a-e5d537f877a392a2-00', '{"topic": "modelyard.submissions", "errors": [{"code": "not_json", "field": "", "message": "This is not JSON: Expecting property name enclosed in double quotes: line 1 column 2 (char 1)."}], "offset": 1, "excerpt": "{not json", "partition": 0, "request_id": "modelyard.submissions:0:1", "size_bytes": 9, "submission_id": null}'),
	(262, 'd0644888-58b3-41f3-97af-3c98ee89e50b', '2026-12-25 16:19:39.332858+00', 'modelyard.submission.rejected', NULL, '00-e8fa3d149bb6b1073269825d3e9e8d8e-38d05c741d7c6ba7-00', '{"errors": [{"code": "token_over_kafka", "field": "hf_token", "message": "A token must not travel over Kafka. Revoke it, and submit over HTTP."}], "request_id": "modelyard.submissions:1:0", "submission_id": null}'),
	(263, 'bc4a9bb7-187c-49c5-bd4a-290fc61da950', '2026-12-25 16:19:39.332878+00', 'modelyard.message.refused', NULL, '00-e8fa3d149bb6b1073269825d3e9e8d8e-38d05c741d7c6ba7-00', '{"topic": "modelyard.submissions", "errors": [{"code": "token_over_kafka", "field": "hf_token", "message": "A token must not travel over Kafka. Revoke it, and submit over HTTP."}], "offset": 0, "excerpt": "{\"model_repo\": \"a/b\", \"hf_token\": \"[secret]\"}", "partition": 1, "request_id": "modelyard.submissions:1:0", "size_bytes": 65, "submission_id": null}'),
	(264, '7795baad-bd12-4b3c-a1f6-ca7bd4f7a3c9', '2026-12-25 16:19:39.412928+00', 'modelyard.action.rejected', NULL, '00-b1a7936717173c6ebd010325ed9f9cc6-c89001bd48d7f505-00', '{"errors": [{"code": "conflict", "field": "", "message": "acme-failed_v1 is failed, which does not allow redeploy. It allows: retry, teardown, resubmit."}], "request_id": "modelyard.actions:0:1", "submission_id": null}'),
	(265, 'e591e6b0-afb0-40c9-b569-7f5f5deb1c62', '2026-12-25 16:19:39.41295+00', 'modelyard.message.refused', NULL, '00-b1a7936717173c6ebd010325ed9f9cc6-c89001bd48d7f505-00', '{"topic": "modelyard.actions", "errors": [{"code": "conflict", "field": "", "message": "acme-failed_v1 is failed, which does not allow redeploy. It allows: retry, teardown, resubmit."}], "offset": 1, "excerpt": "{\"submission_id\": \"acme-failed_v1\", \"action\": \"redeploy\"}", "partition": 0, "request_id": "modelyard.actions:0:1", "size_bytes": 57, "submission_id": null}'),
	(266, 'dccc37c2-d2fd-48b2-9661-45ed790e5ee2', '2026-12-25 16:19:39.494743+00', 'modelyard.log.replayed', NULL, NULL, '{"actor": "operator", "after": 264, "submission_id": null}'),
	(256, '9341b46a-d3e7-4b35-9023-c3494b6eff1d', '2026-12-25 16:19:39.068776+00', 'modelyard.stage.retrying', 'acme-pending_v1', '00-7d3bc7865b056e6754a010d6f6f70901-fbcd789d621b3da1-00', '{"task": 2, "error": {"code": "hub_unavailable", "fault": "platform", "stage": "quantize", "message": "The Hub did not answer."}, "stage": "quantize", "attempt": 1, "delay_s": 0.048, "duration_s": 0.0, "submission_id": "acme-pending_v1"}'),
	(257, 'a61fa1b2-52c7-427f-b0c0-c962b309069b', '2026-12-25 16:19:39.120363+00', 'modelyard.stage.started', 'acme-pending_v1', '00-7d3bc7865b056e6754a010d6f6f70901-fbcd789d621b3da1-00', '{"task": 2, "stage": "quantize", "worker": "fixture:4638", "attempt": 2, "submission_id": "acme-pending_v1"}');

INSERT INTO public.migrations (name, applied_at) VALUES
	('0001_initial.sql', '2026-12-25 16:19:32.05316+00'),
	('0002_arena.sql', '2026-12-25 16:19:32.05316+00'),
	('0003_monitoring.sql', '2026-12-25 16:19:32.05316+00'),
	('0004_browsing.sql', '2026-12-25 16:19:32.05316+00'),
	('0004_reporting.sql', '2026-12-25 16:19:32.05316+00'),
	('0005_sessions.sql', '2026-12-25 16:19:32.05316+00');

INSERT INTO public.open_task_counts (stage, count, failing) VALUES
	('delete_artifacts', 1, 0),
	('quantize', 1, 0);

INSERT INTO public.open_tasks (submission_id, number, stage, due_at, leased, failing) VALUES
	('acme-pending_v1', 2, 'quantize', '2026-12-25 16:19:39.116693+00', true, false),
	('acme-tearing-down_v1', 4, 'delete_artifacts', '2026-12-25 16:19:38.895502+00', true, false);

INSERT INTO public.pruning_cursor (one, "position") VALUES
	(true, 0);

INSERT INTO public.relay (one, head, published, holder, lease_until) VALUES
	(true, 266, 266, NULL, NULL);

INSERT INTO public.requests (scope, request_id, fingerprint, submission_id) VALUES
	('http:ada', 'the-first-request', '9a7ea9efc53f195f38dba8647bfd651f3d4b4c6de70dae3d050c1d5bc055fc57', 'acme-deployed_v1'),
	('modelyard.submissions:0:0@1798215574492', 'modelyard.submissions:0:0', 'c74cedd6444877eb0e115362cff17547e566717619a6917132f8c03d56045687', 'acme-rival_v1'),
	('http:operator', 'f22e1543-bf5c-4729-ac0d-f597c5a8b23f', 'bdb8f103186b2245523771b811595667aca31fe7b125a7374cd1328783f9c0b4', 'acme-inactive_v1'),
	('http:operator', 'c210acb4-9562-4e77-8072-7a6f76def888', 'f35d5ae28e621b935679329f769c902b63b8329632740abf7b8d9bccbbb3e9aa', 'acme-inactive_v1'),
	('http:operator', 'de0d9c6d-c02b-4250-bcb6-06ffd994f7bd', 'ae66b12a41b8b4f0f9f23fc412b39401e7019f6f927510189013ec8029e0229f', 'acme-retired_v1'),
	('http:operator', '09878602-f552-4ea8-b819-ace318d5b317', '4f810b5fec04fae48c067e83f53035318d4a4f39ac9485329ecf17ed5ef6fc93', 'acme-retired_v1'),
	('http:operator', 'd4a142e7-b33e-49c6-b414-358f08b20680', '1feb0612eb76432ad209f493ee91dbefbad40b8223b173392141ccdaa0a76df6', 'acme-retired_v1'),
	('http:operator', '6c5520dd-3fb4-491a-972a-859fc62efdb7', '28482e3d3fc87a41a675841d7cdfa508880121449d1d633b68d5d40c22bb6808', 'acme-failed_v1'),
	('http:operator', '4e58137a-ef67-4f5b-9bb7-80af6a2329f2', '5a327d4f6682f448a0e3064ddac8dd3f00502f0c40d4d88d5466a30946ef967c', 'acme-torndown_v1'),
	('modelyard.actions:0:0@1798215577495', 'modelyard.actions:0:0', 'a1007516d57b61b74fb01b26db63678b4a0b0e14d9fc53b19bc4e0bb9833560c', 'acme-torndown_v1'),
	('http:operator', '62ad8881-4551-4d2a-8cfd-c790f9511692', '9af2de117571fe69d4a5fb84b53a4a68cc45aa78d9c834779bb4c296e35bea98', 'acme-tearing-down_v1'),
	('http:operator', 'ac6f9dfd-76ba-4b70-8cb9-4e4dfa0234e3', '40a9ee022b7df6b17d34a6c2aa986117be54b41a47ebb797f19309dca42761bc', 'acme-tearing-down_v1'),
	('http:operator', '3ccf0e36-c90e-4644-9394-ff246fd6e9f6', 'dc52dd6d87c5bac2810b3034bdc1a0b0c2fb70a5a2862164bee2623e08cc1b21', 'acme-pending_v1'),
	('http:operator', '267333e2-b902-4eaa-9bd2-b76e71b8e025', '', NULL),
	('vote', '4ac5706a-852e-4d24-8b2d-00daa3b78c1c', '', NULL),
	('refused', 'modelyard.submissions:0:1@1798215579268', '', NULL),
	('refused', 'modelyard.submissions:1:0@1798215579288', '', NULL),
	('refused', 'modelyard.actions:0:1@1798215579386', '', NULL);

INSERT INTO public.rollup_cursor (one, "position") VALUES
	(true, 266);

INSERT INTO public.sessions (sha256, kind, key_id, seal, expires_at) VALUES
	('\x1205235e79cc53d10a0a46c138fe60a36b283066ea9379c395d292eb1aecf0cc', 'link', 'key-operator', '\x31c43290d50d7f3a2819ab2ec3350ecbe90a448efb4274ee1cdd4b83bf8fdc5e', '2026-12-25 16:34:39.501221+00');

INSERT INTO public.state_counts (state, count) VALUES
	('deployed', 2),
	('inactive', 1),
	('deleting_artifacts', 1),
	('deleting_service', 0),
	('deploying', 0),
	('failed', 1),
	('quantizing', 1),
	('stress_checking', 0),
	('templating', 0),
	('torndown', 2),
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
	('acme-deployed_v1', 1, 'acme-deployed-v1', 'ada', 'deployed', 'deployed', 8, '{"spec": {"revision": "v2", "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "model_name": "Zoë''s \"bot\" 🦊 \\", "model_repo": "acme/deployed", "reward_repo": "acme/reward", "quantization": "w4a16", "developer_uid": "ada", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": -1, "top_p": 1.0, "best_of": 4, "temperature": 0.7, "stopping_words": ["\n", "###"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "error": null, "state": "deployed", "tasks": {}, "pinned": true, "crashes": [], "scoring": {"safety": {"error": null, "scores": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}, "model_eval": {"error": null, "scores": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}}, "service": {"url": "http://127.0.0.1:0", "generation": 4}, "template": {"manifest": {"kind": "LocalPredictor", "name": "acme-deployed-v1", "predictor": {"model": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "reward": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "submission_id": "acme-deployed_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": -1, "top_p": 1.0, "best_of": 4, "temperature": 0.7, "stopping_words": ["\n", "###"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "memory_bytes": 996433728}}, "artifacts": {"model": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "reward": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}}, "preflight": {"model": {"repo": "acme/deployed", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "timestamp": "2026-12-25T16:19:32.394591Z", "request_id": "the-first-request", "task_count": 7, "deployed_at": "2026-12-25T16:19:34.252773Z", "teardown_at": null, "resource_name": "acme-deployed-v1", "stress_report": {"mean_s": 0.007319485999687458, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "percentiles": {"5": 0.007319485999687458, "50": 0.007319485999687458, "90": 0.007319485999687458, "99": 0.007319485999687458}, "tokens_per_s": null, "throughput_rps": 136.62161523947174, "max_prompt_tokens": null}, "submission_id": "acme-deployed_v1", "cancelled_through": 0, "service_may_exist": true}', NULL, NULL, '00-f3dadeea9b34cb3f7b83189dabd863d4-d6f75a9e032806a4-00', '2026-12-25 16:19:34.39211+00'),
	('acme-rival_v1', 2, 'acme-rival-v1', 'anonymous', 'deployed', 'deployed', 9, '{"spec": {"revision": "main", "formatter": {"skip_empty": false, "bot_template": "{bot_name}: {message}\n", "user_template": "{user_name}: {message}\n", "memory_template": "{bot_name}''s Persona: {memory}\n####\n", "prompt_template": "{prompt}\n<START>\n", "response_template": "{{{bot_name}}}:", "truncate_by_message": false}, "model_name": null, "model_repo": "acme/rival", "reward_repo": null, "quantization": "w8a8", "developer_uid": "anonymous", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "error": null, "state": "deployed", "tasks": {}, "pinned": false, "crashes": [], "scoring": {"safety": {"error": null, "scores": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}, "model_eval": {"error": null, "scores": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}}, "service": {"url": "http://127.0.0.1:0", "generation": 8}, "template": {"manifest": {"kind": "LocalPredictor", "name": "acme-rival-v1", "predictor": {"model": {"repo": "acme/rival", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "size_bytes": 32, "copied_from": null}, "reward": {"repo": "acme/rival", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "size_bytes": 32, "copied_from": null}, "formatter": {"skip_empty": false, "bot_template": "{bot_name}: {message}\n", "user_template": "{user_name}: {message}\n", "memory_template": "{bot_name}''s Persona: {memory}\n####\n", "prompt_template": "{prompt}\n<START>\n", "response_template": "{{{bot_name}}}:", "truncate_by_message": false}, "submission_id": "acme-rival_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "memory_bytes": 996433728}}, "artifacts": {"model": {"repo": "acme/rival", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "size_bytes": 32, "copied_from": null}, "reward": {"repo": "acme/rival", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "size_bytes": 32, "copied_from": null}}, "preflight": {"model": {"repo": "acme/rival", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "timestamp": "2026-12-25T16:19:34.547363Z", "request_id": "modelyard.submissions:0:0", "task_count": 8, "deployed_at": "2026-12-25T16:19:35.248799Z", "teardown_at": null, "resource_name": "acme-rival-v1", "stress_report": {"mean_s": 0.001541691000056744, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "percentiles": {"5": 0.001541691000056744, "50": 0.001541691000056744, "90": 0.001541691000056744, "99": 0.001541691000056744}, "tokens_per_s": null, "throughput_rps": 648.6384106563465, "max_prompt_tokens": null}, "submission_id": "acme-rival_v1", "cancelled_through": 7, "service_may_exist": true}', NULL, NULL, '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', '2026-12-25 16:19:35.835237+00'),
	('acme-inactive_v1', 3, 'acme-inactive-v1', 'operator', 'inactive', 'inactive', 9, '{"spec": {"revision": "main", "formatter": null, "model_name": null, "model_repo": "acme/inactive", "reward_repo": null, "quantization": "w8a8", "developer_uid": "operator", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "error": null, "state": "inactive", "tasks": {}, "pinned": false, "crashes": [], "scoring": {"safety": {"error": null, "scores": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}, "model_eval": {"error": null, "scores": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}}, "service": null, "template": {"manifest": {"kind": "LocalPredictor", "name": "acme-inactive-v1", "predictor": {"model": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "reward": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "formatter": null, "submission_id": "acme-inactive_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "memory_bytes": 996433728}}, "artifacts": {"model": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "reward": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}}, "preflight": {"model": {"repo": "acme/inactive", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "timestamp": "2026-12-25T16:19:35.910667Z", "request_id": "f22e1543-bf5c-4729-ac0d-f597c5a8b23f", "task_count": 8, "deployed_at": "2026-12-25T16:19:36.307136Z", "teardown_at": "2056-12-17T16:19:36.376079Z", "resource_name": "acme-inactive-v1", "stress_report": {"mean_s": 0.0023203320006359718, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "percentiles": {"5": 0.0023203320006359718, "50": 0.0023203320006359718, "90": 0.0023203320006359718, "99": 0.0023203320006359718}, "tokens_per_s": null, "throughput_rps": 430.9728089454067, "max_prompt_tokens": null}, "submission_id": "acme-inactive_v1", "cancelled_through": 7, "service_may_exist": false}', NULL, '2056-12-17 16:19:36.376079+00', '00-c8b944c9faff726cbac431ace2cb634f-983c59f41e15e13e-00', '2026-12-25 16:19:36.497749+00'),
	('acme-retired_v1', 4, 'acme-retired-v1', 'operator', 'torndown', 'torndown', 12, '{"spec": {"revision": "main", "formatter": null, "model_name": null, "model_repo": "acme/retired", "reward_repo": null, "quantization": "w8a8", "developer_uid": "operator", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "error": null, "state": "torndown", "tasks": {}, "pinned": false, "crashes": [], "scoring": {"safety": {"error": null, "scores": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 2}, "status": "success"}, "model_eval": {"error": null, "scores": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 2}, "status": "success"}}, "service": null, "template": {"manifest": {"kind": "LocalPredictor", "name": "acme-retired-v1", "predictor": {"model": {"repo": "acme/retired", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "none", "size_bytes": 36, "copied_from": null}, "reward": {"repo": "acme/retired", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "none", "size_bytes": 36, "copied_from": null}, "formatter": null, "submission_id": "acme-retired_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "memory_bytes": 996433728}}, "artifacts": null, "preflight": {"model": {"repo": "acme/retired", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "timestamp": "2026-12-25T16:19:36.388952Z", "request_id": "de0d9c6d-c02b-4250-bcb6-06ffd994f7bd", "task_count": 11, "deployed_at": "2026-12-25T16:19:36.914922Z", "teardown_at": null, "resource_name": "acme-retired-v1", "stress_report": {"mean_s": 0.005181499000173062, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "percentiles": {"5": 0.005181499000173062, "50": 0.005181499000173062, "90": 0.005181499000173062, "99": 0.005181499000173062}, "tokens_per_s": null, "throughput_rps": 192.99434390831686, "max_prompt_tokens": null}, "submission_id": "acme-retired_v1", "cancelled_through": 9, "service_may_exist": false}', NULL, NULL, '00-7c1f88e4330fabdfd791e21f8d9f3a5f-42f8a906e16a9e59-00', '2026-12-25 16:19:37.326591+00'),
	('acme-failed_v1', 5, 'acme-failed-v1', 'operator', 'failed', 'failed', 7, '{"spec": {"revision": "main", "formatter": null, "model_name": null, "model_repo": "acme/failed", "reward_repo": null, "quantization": "w8a8", "developer_uid": "operator", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "error": {"code": "stress_too_slow", "fault": "submission", "stage": "stress_check", "message": "The model is too slow."}, "state": "failed", "tasks": {}, "pinned": false, "crashes": [], "scoring": {}, "service": null, "template": {"manifest": {"kind": "LocalPredictor", "name": "acme-failed-v1", "predictor": {"model": {"repo": "acme/failed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "size_bytes": 34, "copied_from": null}, "reward": {"repo": "acme/failed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "size_bytes": 34, "copied_from": null}, "formatter": null, "submission_id": "acme-failed_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "memory_bytes": 996433728}}, "artifacts": {"model": {"repo": "acme/failed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "size_bytes": 34, "copied_from": null}, "reward": {"repo": "acme/failed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "size_bytes": 34, "copied_from": null}}, "preflight": {"model": {"repo": "acme/failed", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "timestamp": "2026-12-25T16:19:37.357559Z", "request_id": "6c5520dd-3fb4-491a-972a-859fc62efdb7", "task_count": 6, "deployed_at": null, "teardown_at": "2056-12-17T16:19:38.011209Z", "resource_name": "acme-failed-v1", "stress_report": null, "submission_id": "acme-failed_v1", "cancelled_through": 5, "service_may_exist": false}', NULL, '2056-12-17 16:19:38.011209+00', '00-967aed6915e6bee72fc2a00803afd176-f85d21ace06b8a95-00', '2026-12-25 16:19:38.076499+00'),
	('acme-tearing-down_v1', 7, 'acme-tearing-down-v1', 'operator', 'deleting_artifacts', 'tearing_down', 5, '{"spec": {"revision": "main", "formatter": null, "model_name": null, "model_repo": "acme/tearing-down", "reward_repo": null, "quantization": "w8a8", "developer_uid": "operator", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "error": null, "state": "deleting_artifacts", "tasks": {"delete_artifacts": 4}, "pinned": false, "crashes": [], "scoring": {}, "service": null, "template": null, "artifacts": null, "preflight": {"model": {"repo": "acme/tearing-down", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "timestamp": "2026-12-25T16:19:37.700687Z", "request_id": "62ad8881-4551-4d2a-8cfd-c790f9511692", "task_count": 4, "deployed_at": null, "teardown_at": null, "resource_name": "acme-tearing-down-v1", "stress_report": null, "submission_id": "acme-tearing-down_v1", "cancelled_through": 2, "service_may_exist": false}', NULL, NULL, '00-e8159091e6382f82339c8e514fb3f4c4-762667763235e63b-00', '2026-12-25 16:19:38.89564+00'),
	('acme-torndown_v1', 6, 'acme-torndown-v1', 'operator', 'torndown', 'torndown', 5, '{"spec": {"revision": "main", "formatter": null, "model_name": "bad-preflight", "model_repo": "acme/torndown", "reward_repo": null, "quantization": "w8a8", "developer_uid": "operator", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "error": {"code": "bad_preflight", "fault": "submission", "stage": "preflight", "message": "The model is named bad-preflight."}, "state": "torndown", "tasks": {}, "pinned": false, "crashes": [], "scoring": {}, "service": null, "template": null, "artifacts": null, "preflight": null, "timestamp": "2026-12-25T16:19:37.367070Z", "request_id": "4e58137a-ef67-4f5b-9bb7-80af6a2329f2", "task_count": 3, "deployed_at": null, "teardown_at": null, "resource_name": "acme-torndown-v1", "stress_report": null, "submission_id": "acme-torndown_v1", "cancelled_through": 1, "service_may_exist": false}', NULL, NULL, '00-abb8187af4ffbb532b74c24280080c71-0a671787b597f998-00', '2026-12-25 16:19:37.668866+00'),
	('acme-pending_v1', 8, 'acme-pending-v1', 'operator', 'quantizing', 'pending', 2, '{"spec": {"revision": "main", "formatter": null, "model_name": null, "model_repo": "acme/pending", "reward_repo": null, "quantization": "w8a8", "developer_uid": "operator", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "error": null, "state": "quantizing", "tasks": {"quantize": 2}, "pinned": false, "crashes": [], "scoring": {}, "service": null, "template": null, "artifacts": null, "preflight": {"model": {"repo": "acme/pending", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "timestamp": "2026-12-25T16:19:38.991808Z", "request_id": "3ccf0e36-c90e-4644-9394-ff246fd6e9f6", "task_count": 2, "deployed_at": null, "teardown_at": null, "resource_name": "acme-pending-v1", "stress_report": null, "submission_id": "acme-pending_v1", "cancelled_through": 0, "service_may_exist": false}', '\x67414141414142724c7065616f65757a61495f357257352d382d456e74386171514d4574776e4b4941514e423377677133696f4c64715f556e4344334270597a7839654e3337367533323258764f366335706a615561625043416b446454786f6c333065495f305857616f464a5773526b556d4536516b3d', NULL, '00-7d3bc7865b056e6754a010d6f6f70901-fbcd789d621b3da1-00', '2026-12-25 16:19:39.053649+00');

INSERT INTO public.tallies (window_name, start, measure, stage, name, fault, seconds, count) VALUES
	('week', '2026-12-25 12:00:00+00', 'working', 'stress_check', '', '', 0.0031075966025793035, 1),
	('day', '2026-12-25 16:00:00+00', 'working', 'model_eval', '', '', 0.006192080895742887, 1),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'safety', '', '', 0.031837582428491495, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'safety', '', '', 0.02679705616403627, 1),
	('hour', '2026-12-25 16:18:00+00', 'working', 'safety', '', '', 0.005211750606634868, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'delete_service', '', '', 0.034702964847055734, 1),
	('day', '2026-12-25 16:00:00+00', 'working', 'deploy', '', '', 0.17843088978226695, 1),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'preflight', '', '', 0.11596783555463601, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'deploy', '', '', 0.06914783131013129, 1),
	('hour', '2026-12-25 16:18:00+00', 'working', 'deploy', '', '', 0.16369806402042839, 1),
	('hour', '2026-12-25 16:18:00+00', 'working', 'deploy', '', '', 0.194489669862671, 1),
	('hour', '2026-12-25 16:18:00+00', 'working', 'deploy', '', '', 0.17843088978226695, 1),
	('day', '2026-12-25 16:00:00+00', 'working', 'stress_check', '', '', 0.0020197245679703948, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'stress_check', '', '', 0.008740627520062988, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'quantize', '', '', 0.010384739556586838, 1),
	('day', '2026-12-25 16:00:00+00', 'working', 'template', '', '', 0.008018924330333016, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'quantize', '', '', 0.031837582428491495, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'stress_check', '', '', 0.006192080895742887, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'deploy', '', '', 0.018983710168933316, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'stress_check', '', '', 0.017416247861406713, 1),
	('hour', '2026-12-25 16:18:00+00', 'working', 'deploy', '', '', 0.2745380413131177, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'quantize', '', '', 0.07537113612804311, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'quantize', '', '', 0.04494134586291775, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'deploy', '', '', 0.194489669862671, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'stress_check', '', '', 0.020692244084137317, 1),
	('hour', '2026-12-25 16:18:00+00', 'working', 'preflight', '', '', 0.0020197245679703948, 1),
	('day', '2026-12-25 16:00:00+00', 'working', 'stress_check', '', '', 0.008740627520062988, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'deploy', '', '', 0.015978209047162118, 1),
	('hour', '2026-12-25 16:18:00+00', 'working', 'stress_check', '', '', 0.0031075966025793035, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'quantize', '', '', 0.010384739556586838, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'safety', '', '', 0.031837582428491495, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'deploy', '', '', 0.16369806402042839, 1),
	('hour', '2026-12-25 16:18:00+00', 'working', 'model_eval', '', '', 0.006192080895742887, 1),
	('hour', '2026-12-25 16:18:00+00', 'working', 'safety', '', '', 0.0010136316548909907, 2),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'stress_check', '', '', 0.017416247861406713, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'model_eval', '', '', 0.02920879121879954, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'deploy', '', '', 0.0134485388832271, 1),
	('hour', '2026-12-25 16:18:00+00', 'working', 'delete_service', '', '', 0.034702964847055734, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'deploy', '', '', 0.0134485388832271, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'delete_service', '', '', 0.03782623168329075, 1),
	('day', '2026-12-25 16:00:00+00', 'working', 'safety', '', '', 0.0010136316548909907, 2),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'safety', '', '', 0.02679705616403627, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'template', '', '', 0.16369806402042839, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'safety', '', '', 0.018983710168933316, 1),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'stress_check', '', '', 0.020692244084137317, 1),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'quantize', '', '', 0.010384739556586838, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'deploy', '', '', 0.02679705616403627, 1),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'stress_check', '', '', 0.02679705616403627, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'quantize', '', '', 0.02458445519636355, 1),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'deploy', '', '', 0.02679705616403627, 1),
	('day', '2026-12-25 16:00:00+00', 'working', 'deploy', '', '', 0.16369806402042839, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'quantize', '', '', 0.031837582428491495, 1),
	('day', '2026-12-25 16:00:00+00', 'working', 'deploy', '', '', 0.2745380413131177, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'model_eval', '', '', 0.031837582428491495, 1),
	('hour', '2026-12-25 16:18:00+00', 'throughput', '', 'deployed', '', 0, 4),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'model_eval', '', '', 0.02920879121879954, 1),
	('day', '2026-12-25 16:00:00+00', 'working', 'stress_check', '', '', 0.006192080895742887, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'safety', '', '', 0.005211750606634868, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'deploy', '', '', 0.2745380413131177, 1),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'stress_check', '', '', 0.04494134586291775, 1),
	('day', '2026-12-25 16:00:00+00', 'throughput', '', 'submitted', '', 0, 8),
	('week', '2026-12-25 12:00:00+00', 'working', 'preflight', '', '', 0, 5),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'preflight', '', '', 0.017416247861406713, 2),
	('week', '2026-12-25 12:00:00+00', 'throughput', '', 'submitted', '', 0, 8),
	('day', '2026-12-25 16:00:00+00', 'working', 'quantize', '', '', 0.06914783131013129, 2),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'preflight', '', '', 0.017416247861406713, 2),
	('hour', '2026-12-25 16:18:00+00', 'working', 'preflight', '', '', 0, 5),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'stress_check', '', '', 0.02679705616403627, 1),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'safety', '', '', 0.022554546051709676, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'template', '', '', 0.03782623168329075, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'safety', '', '', 0.031837582428491495, 1),
	('week', '2026-12-25 12:00:00+00', 'throughput', '', 'deployed', '', 0, 4),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'deploy', '', '', 0.015978209047162118, 1),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'delete_service', '', '', 0.031837582428491495, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'deploy', '', '', 0.018983710168933316, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'template', '', '', 0.017416247861406713, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'model_eval', '', '', 0.02920879121879954, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'preflight', '', '', 0.11596783555463601, 1),
	('day', '2026-12-25 16:00:00+00', 'working', 'safety', '', '', 0.005211750606634868, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'stress_check', '', '', 0.02679705616403627, 1),
	('hour', '2026-12-25 16:18:00+00', 'working', 'quantize', '', '', 0.07537113612804311, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'stress_check', '', '', 0.04494134586291775, 1),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'safety', '', '', 0.018983710168933316, 1),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'template', '', '', 0.03782623168329075, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'model_eval', '', '', 0.004024427720641674, 2),
	('hour', '2026-12-25 16:18:00+00', 'working', 'stress_check', '', '', 0.008740627520062988, 1),
	('day', '2026-12-25 16:00:00+00', 'working', 'quantize', '', '', 0.02920879121879954, 1),
	('hour', '2026-12-25 16:18:00+00', 'working', 'deploy', '', '', 0.35553472510368556, 1),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'template', '', '', 0.018983710168933316, 1),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'deploy', '', '', 0.06914783131013129, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'quantize', '', '', 0.04494134586291775, 1),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'model_eval', '', '', 0.018983710168933316, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'safety', '', '', 0.02920879121879954, 1),
	('day', '2026-12-25 16:00:00+00', 'working', 'template', '', '', 0, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'template', '', '', 0.16369806402042839, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'safety', '', '', 0.022554546051709676, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'deploy', '', '', 0.015978209047162118, 1),
	('hour', '2026-12-25 16:18:00+00', 'working', 'quantize', '', '', 0.38753285036301727, 1),
	('hour', '2026-12-25 16:18:00+00', 'working', 'stress_check', '', '', 0.006192080895742887, 1),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'deploy', '', '', 0.0134485388832271, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'delete_service', '', '', 0.031837582428491495, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'delete_service', '', '', 0.031837582428491495, 1),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'quantize', '', '', 0.02458445519636355, 1),
	('day', '2026-12-25 16:00:00+00', 'working', 'delete_service', '', '', 0.034702964847055734, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'model_eval', '', '', 0.02679705616403627, 1),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'model_eval', '', '', 0.031837582428491495, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'stress_check', '', '', 0.0020197245679703948, 1),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'template', '', '', 0.16369806402042839, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'safety', '', '', 0.02679705616403627, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'safety', '', '', 0.0031075966025793035, 1),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'model_eval', '', '', 0.022554546051709676, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'template', '', '', 0.018983710168933316, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'template', '', '', 0.018983710168933316, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'model_eval', '', '', 0.018983710168933316, 1),
	('day', '2026-12-25 16:00:00+00', 'working', 'delete_service', '', '', 0.02679705616403627, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'safety', '', '', 0.012338109067180825, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'deploy', '', '', 0.06914783131013129, 1),
	('hour', '2026-12-25 16:18:00+00', 'working', 'quantize', '', '', 0.02920879121879954, 1),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'stress_check', '', '', 0.017416247861406713, 1),
	('hour', '2026-12-25 16:18:00+00', 'working', 'model_eval', '', '', 0.004024427720641674, 2),
	('day', '2026-12-25 16:00:00+00', 'working', 'model_eval', '', '', 0.004024427720641674, 2),
	('day', '2026-12-25 16:00:00+00', 'working', 'quantize', '', '', 0.07537113612804311, 1),
	('hour', '2026-12-25 16:18:00+00', 'working', 'model_eval', '', '', 0.02920879121879954, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'template', '', '', 0.03782623168329075, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'safety', '', '', 0.022554546051709676, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'model_eval', '', '', 0.02920879121879954, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'stress_check', '', '', 0.04494134586291775, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'model_eval', '', '', 0.018983710168933316, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'model_eval', '', '', 0.022554546051709676, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'quantize', '', '', 0.06914783131013129, 2),
	('hour', '2026-12-25 16:18:00+00', 'working', 'quantize', '', '', 0.06914783131013129, 2),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'preflight', '', '', 0.04494134586291775, 2),
	('day', '2026-12-25 16:00:00+00', 'working', 'template', '', '', 0.0010136316548909907, 3),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'preflight', '', '', 0.04494134586291775, 2),
	('hour', '2026-12-25 16:18:00+00', 'working', 'delete_service', '', '', 0.02679705616403627, 1),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'model_eval', '', '', 0.02679705616403627, 1),
	('day', '2026-12-25 16:00:00+00', 'throughput', '', 'deployed', '', 0, 4),
	('day', '2026-12-25 16:00:00+00', 'working', 'preflight', '', '', 0.0020197245679703948, 1),
	('day', '2026-12-25 16:00:00+00', 'working', 'quantize', '', '', 0.38753285036301727, 1),
	('day', '2026-12-25 16:00:00+00', 'working', 'model_eval', '', '', 0.010384739556586838, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'stress_check', '', '', 0.020692244084137317, 1),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'quantize', '', '', 0.031837582428491495, 1),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'preflight', '', '', 0.041230592534786926, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'delete_service', '', '', 0.02679705616403627, 1),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'delete_artifacts', '', '', 0.017416247861406713, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'model_eval', '', '', 0.02679705616403627, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'safety', '', '', 0.018983710168933316, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'preflight', '', '', 0.041230592534786926, 1),
	('hour', '2026-12-25 16:18:00+00', 'working', 'safety', '', '', 0.0031075966025793035, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'quantize', '', '', 0.38753285036301727, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'deploy', '', '', 0.02679705616403627, 1),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'quantize', '', '', 0.04494134586291775, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'model_eval', '', '', 0.031837582428491495, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'quantize', '', '', 0.02458445519636355, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'deploy', '', '', 0.17843088978226695, 1),
	('day', '2026-12-25 16:00:00+00', 'working', 'deploy', '', '', 0.35553472510368556, 1),
	('hour', '2026-12-25 16:18:00+00', 'working', 'stress_check', '', '', 0.0020197245679703948, 1),
	('day', '2026-12-25 16:00:00+00', 'working', 'safety', '', '', 0.0031075966025793035, 1),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'template', '', '', 0.017416247861406713, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'safety', '', '', 0.0010136316548909907, 2),
	('hour', '2026-12-25 16:18:00+00', 'working', 'template', '', '', 0.008018924330333016, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'preflight', '', '', 0.0020197245679703948, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'deploy', '', '', 0.35553472510368556, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'delete_artifacts', '', '', 0.017416247861406713, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'template', '', '', 0.008018924330333016, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'delete_artifacts', '', '', 0.017416247861406713, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'safety', '', '', 0.02920879121879954, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'template', '', '', 0, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'delete_service', '', '', 0.03782623168329075, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'quantize', '', '', 0.02920879121879954, 1),
	('day', '2026-12-25 16:00:00+00', 'working', 'safety', '', '', 0.012338109067180825, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'preflight', '', '', 0.11596783555463601, 1),
	('day', '2026-12-25 16:00:00+00', 'working', 'stress_check', '', '', 0.0031075966025793035, 1),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'deploy', '', '', 0.018983710168933316, 1),
	('hour', '2026-12-25 16:18:00+00', 'working', 'safety', '', '', 0.012338109067180825, 1),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'safety', '', '', 0.02920879121879954, 1),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'delete_service', '', '', 0.03782623168329075, 1),
	('day', '2026-12-25 16:00:00+00', 'working', 'deploy', '', '', 0.194489669862671, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'model_eval', '', '', 0.022554546051709676, 1),
	('day', '2026-12-25 16:00:00+00', 'working', 'model_eval', '', '', 0.02920879121879954, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'preflight', '', '', 0.041230592534786926, 1),
	('hour', '2026-12-25 16:18:00+00', 'working', 'template', '', '', 0, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'model_eval', '', '', 0.006192080895742887, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'model_eval', '', '', 0.010384739556586838, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'template', '', '', 0.017416247861406713, 1),
	('hour', '2026-12-25 16:18:00+00', 'working', 'model_eval', '', '', 0.010384739556586838, 1),
	('hour', 'infinity', 'waiting', 'model_eval', '', '', 0.02679705616403627, 1),
	('week', 'infinity', 'working', 'stress_check', '', '', 0.008740627520062988, 1),
	('day', 'infinity', 'working', 'stress_check', '', '', 0.006192080895742887, 1),
	('hour', 'infinity', 'waiting', 'template', '', '', 0.03782623168329075, 1),
	('hour', 'infinity', 'working', 'safety', '', '', 0.012338109067180825, 1),
	('hour', 'infinity', 'working', 'quantize', '', '', 0.02920879121879954, 1),
	('week', 'infinity', 'working', 'deploy', '', '', 0.194489669862671, 1),
	('day', 'infinity', 'waiting', 'stress_check', '', '', 0.020692244084137317, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'preflight', '', '', 0.017416247861406713, 2),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'preflight', '', '', 0.04494134586291775, 2),
	('week', '2026-12-25 12:00:00+00', 'working', 'template', '', '', 0.0010136316548909907, 3),
	('hour', '2026-12-25 16:18:00+00', 'working', 'template', '', '', 0.0010136316548909907, 3),
	('day', '2026-12-25 16:00:00+00', 'working', 'preflight', '', '', 0, 5),
	('hour', '2026-12-25 16:18:00+00', 'throughput', '', 'submitted', '', 0, 8),
	('day', 'infinity', 'throughput', '', 'submitted', '', 0, 8),
	('week', 'infinity', 'working', 'safety', '', '', 0.0031075966025793035, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.010384739556586838, 1),
	('hour', 'infinity', 'working', 'template', '', '', 0, 1),
	('week', 'infinity', 'working', 'quantize', '', '', 0.02920879121879954, 1),
	('hour', 'infinity', 'waiting', 'stress_check', '', '', 0.04494134586291775, 1),
	('week', 'infinity', 'waiting', 'stress_check', '', '', 0.04494134586291775, 1),
	('day', 'infinity', 'working', 'stress_check', '', '', 0.0031075966025793035, 1),
	('week', 'infinity', 'working', 'quantize', '', '', 0.07537113612804311, 1),
	('day', 'infinity', 'waiting', 'model_eval', '', '', 0.018983710168933316, 1),
	('hour', 'infinity', 'waiting', 'template', '', '', 0.16369806402042839, 1),
	('week', 'infinity', 'waiting', 'template', '', '', 0.03782623168329075, 1),
	('week', 'infinity', 'waiting', 'safety', '', '', 0.02920879121879954, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.010384739556586838, 1),
	('week', 'infinity', 'waiting', 'stress_check', '', '', 0.020692244084137317, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.04494134586291775, 1),
	('day', 'infinity', 'waiting', 'safety', '', '', 0.02920879121879954, 1),
	('week', 'infinity', 'waiting', 'delete_service', '', '', 0.031837582428491495, 1),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.11596783555463601, 1),
	('week', 'infinity', 'working', 'deploy', '', '', 0.2745380413131177, 1),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.11596783555463601, 1),
	('day', 'infinity', 'working', 'quantize', '', '', 0.38753285036301727, 1),
	('day', 'infinity', 'working', 'deploy', '', '', 0.16369806402042839, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.04494134586291775, 1),
	('week', 'infinity', 'waiting', 'deploy', '', '', 0.06914783131013129, 1),
	('week', 'infinity', 'working', 'deploy', '', '', 0.17843088978226695, 1),
	('day', 'infinity', 'waiting', 'safety', '', '', 0.018983710168933316, 1),
	('day', 'infinity', 'waiting', 'delete_service', '', '', 0.031837582428491495, 1),
	('hour', 'infinity', 'working', 'model_eval', '', '', 0.02920879121879954, 1),
	('week', 'infinity', 'waiting', 'deploy', '', '', 0.018983710168933316, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.031837582428491495, 1),
	('hour', 'infinity', 'working', 'deploy', '', '', 0.194489669862671, 1),
	('day', 'infinity', 'waiting', 'template', '', '', 0.16369806402042839, 1),
	('day', 'infinity', 'waiting', 'deploy', '', '', 0.0134485388832271, 1),
	('hour', 'infinity', 'waiting', 'stress_check', '', '', 0.020692244084137317, 1),
	('hour', 'infinity', 'waiting', 'deploy', '', '', 0.015978209047162118, 1),
	('hour', 'infinity', 'working', 'safety', '', '', 0.0010136316548909907, 2),
	('day', 'infinity', 'waiting', 'stress_check', '', '', 0.017416247861406713, 1),
	('day', 'infinity', 'waiting', 'model_eval', '', '', 0.031837582428491495, 1),
	('week', 'infinity', 'waiting', 'deploy', '', '', 0.0134485388832271, 1),
	('hour', 'infinity', 'waiting', 'deploy', '', '', 0.018983710168933316, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.031837582428491495, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.04494134586291775, 1),
	('day', 'infinity', 'waiting', 'delete_service', '', '', 0.03782623168329075, 1),
	('day', 'infinity', 'working', 'quantize', '', '', 0.07537113612804311, 1),
	('week', 'infinity', 'waiting', 'template', '', '', 0.16369806402042839, 1),
	('week', 'infinity', 'working', 'safety', '', '', 0.005211750606634868, 1),
	('hour', 'infinity', 'working', 'model_eval', '', '', 0.006192080895742887, 1),
	('week', 'infinity', 'waiting', 'safety', '', '', 0.031837582428491495, 1),
	('week', 'infinity', 'working', 'delete_service', '', '', 0.02679705616403627, 1),
	('hour', 'infinity', 'working', 'stress_check', '', '', 0.008740627520062988, 1),
	('day', 'infinity', 'waiting', 'safety', '', '', 0.022554546051709676, 1),
	('week', 'infinity', 'working', 'stress_check', '', '', 0.0020197245679703948, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.02458445519636355, 1),
	('hour', 'infinity', 'waiting', 'model_eval', '', '', 0.022554546051709676, 1),
	('day', 'infinity', 'waiting', 'deploy', '', '', 0.015978209047162118, 1),
	('week', 'infinity', 'waiting', 'safety', '', '', 0.02679705616403627, 1),
	('week', 'infinity', 'working', 'deploy', '', '', 0.35553472510368556, 1),
	('day', 'infinity', 'working', 'safety', '', '', 0.005211750606634868, 1),
	('week', 'infinity', 'working', 'template', '', '', 0.008018924330333016, 1),
	('hour', 'infinity', 'waiting', 'delete_service', '', '', 0.031837582428491495, 1),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.04494134586291775, 2),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.017416247861406713, 2),
	('week', 'infinity', 'working', 'quantize', '', '', 0.06914783131013129, 2),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.04494134586291775, 2),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.04494134586291775, 2),
	('day', 'infinity', 'working', 'preflight', '', '', 0, 5),
	('week', 'infinity', 'working', 'preflight', '', '', 0, 5),
	('hour', 'infinity', 'waiting', 'safety', '', '', 0.02920879121879954, 1),
	('hour', 'infinity', 'waiting', 'delete_service', '', '', 0.03782623168329075, 1),
	('hour', 'infinity', 'waiting', 'model_eval', '', '', 0.02920879121879954, 1),
	('week', 'infinity', 'working', 'delete_service', '', '', 0.034702964847055734, 1),
	('hour', 'infinity', 'working', 'delete_service', '', '', 0.02679705616403627, 1),
	('week', 'infinity', 'waiting', 'deploy', '', '', 0.02679705616403627, 1),
	('week', 'infinity', 'waiting', 'template', '', '', 0.017416247861406713, 1),
	('day', 'infinity', 'working', 'deploy', '', '', 0.35553472510368556, 1),
	('day', 'infinity', 'working', 'safety', '', '', 0.0010136316548909907, 2),
	('week', 'infinity', 'working', 'safety', '', '', 0.012338109067180825, 1),
	('day', 'infinity', 'working', 'safety', '', '', 0.012338109067180825, 1),
	('day', 'infinity', 'working', 'template', '', '', 0, 1),
	('hour', 'infinity', 'working', 'stress_check', '', '', 0.006192080895742887, 1),
	('week', 'infinity', 'working', 'stress_check', '', '', 0.006192080895742887, 1),
	('day', 'infinity', 'working', 'delete_service', '', '', 0.02679705616403627, 1),
	('week', 'infinity', 'waiting', 'stress_check', '', '', 0.02679705616403627, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.031837582428491495, 1),
	('day', 'infinity', 'waiting', 'deploy', '', '', 0.02679705616403627, 1),
	('hour', 'infinity', 'waiting', 'stress_check', '', '', 0.02679705616403627, 1),
	('day', 'infinity', 'waiting', 'model_eval', '', '', 0.02679705616403627, 1),
	('hour', 'infinity', 'waiting', 'safety', '', '', 0.02679705616403627, 1),
	('hour', 'infinity', 'working', 'model_eval', '', '', 0.010384739556586838, 1),
	('hour', 'infinity', 'working', 'safety', '', '', 0.0031075966025793035, 1),
	('hour', 'infinity', 'working', 'safety', '', '', 0.005211750606634868, 1),
	('day', 'infinity', 'waiting', 'template', '', '', 0.018983710168933316, 1),
	('day', 'infinity', 'working', 'model_eval', '', '', 0.010384739556586838, 1),
	('week', 'infinity', 'waiting', 'delete_service', '', '', 0.03782623168329075, 1),
	('day', 'infinity', 'working', 'safety', '', '', 0.0031075966025793035, 1),
	('day', 'infinity', 'waiting', 'model_eval', '', '', 0.02920879121879954, 1),
	('week', 'infinity', 'working', 'model_eval', '', '', 0.010384739556586838, 1),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.041230592534786926, 1),
	('week', 'infinity', 'working', 'safety', '', '', 0.0010136316548909907, 2),
	('day', 'infinity', 'working', 'quantize', '', '', 0.02920879121879954, 1),
	('hour', 'infinity', 'waiting', 'safety', '', '', 0.031837582428491495, 1),
	('day', 'infinity', 'working', 'delete_service', '', '', 0.034702964847055734, 1),
	('week', 'infinity', 'working', 'stress_check', '', '', 0.0031075966025793035, 1),
	('day', 'infinity', 'throughput', '', 'deployed', '', 0, 4),
	('week', 'infinity', 'waiting', 'safety', '', '', 0.018983710168933316, 1),
	('hour', 'infinity', 'working', 'delete_service', '', '', 0.034702964847055734, 1),
	('hour', 'infinity', 'working', 'deploy', '', '', 0.16369806402042839, 1),
	('day', 'infinity', 'working', 'preflight', '', '', 0.0020197245679703948, 1),
	('hour', 'infinity', 'waiting', 'stress_check', '', '', 0.017416247861406713, 1),
	('hour', 'infinity', 'working', 'stress_check', '', '', 0.0020197245679703948, 1),
	('hour', 'infinity', 'waiting', 'template', '', '', 0.018983710168933316, 1),
	('hour', 'infinity', 'waiting', 'template', '', '', 0.017416247861406713, 1),
	('day', 'infinity', 'waiting', 'deploy', '', '', 0.06914783131013129, 1),
	('hour', 'infinity', 'working', 'quantize', '', '', 0.07537113612804311, 1),
	('hour', 'infinity', 'working', 'deploy', '', '', 0.17843088978226695, 1),
	('day', 'infinity', 'waiting', 'stress_check', '', '', 0.04494134586291775, 1),
	('day', 'infinity', 'waiting', 'stress_check', '', '', 0.02679705616403627, 1),
	('week', 'infinity', 'waiting', 'model_eval', '', '', 0.031837582428491495, 1),
	('day', 'infinity', 'waiting', 'deploy', '', '', 0.018983710168933316, 1),
	('day', 'infinity', 'waiting', 'template', '', '', 0.03782623168329075, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.010384739556586838, 1),
	('week', 'infinity', 'waiting', 'model_eval', '', '', 0.02679705616403627, 1),
	('hour', 'infinity', 'working', 'model_eval', '', '', 0.004024427720641674, 2),
	('week', 'infinity', 'waiting', 'model_eval', '', '', 0.02920879121879954, 1),
	('hour', 'infinity', 'waiting', 'model_eval', '', '', 0.018983710168933316, 1),
	('day', 'infinity', 'working', 'model_eval', '', '', 0.004024427720641674, 2),
	('hour', 'infinity', 'throughput', '', 'deployed', '', 0, 4),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.017416247861406713, 2),
	('day', 'infinity', 'working', 'quantize', '', '', 0.06914783131013129, 2),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.017416247861406713, 2),
	('hour', 'infinity', 'throughput', '', 'submitted', '', 0, 8),
	('hour', 'infinity', 'working', 'template', '', '', 0.0010136316548909907, 3),
	('day', 'infinity', 'working', 'template', '', '', 0.0010136316548909907, 3),
	('hour', 'infinity', 'working', 'quantize', '', '', 0.06914783131013129, 2),
	('hour', 'infinity', 'working', 'deploy', '', '', 0.35553472510368556, 1),
	('week', 'infinity', 'waiting', 'safety', '', '', 0.022554546051709676, 1),
	('week', 'infinity', 'waiting', 'delete_artifacts', '', '', 0.017416247861406713, 1),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.041230592534786926, 1),
	('week', 'infinity', 'working', 'template', '', '', 0, 1),
	('hour', 'infinity', 'waiting', 'safety', '', '', 0.018983710168933316, 1),
	('day', 'infinity', 'working', 'stress_check', '', '', 0.008740627520062988, 1),
	('week', 'infinity', 'working', 'model_eval', '', '', 0.006192080895742887, 1),
	('week', 'infinity', 'waiting', 'template', '', '', 0.018983710168933316, 1),
	('day', 'infinity', 'working', 'deploy', '', '', 0.2745380413131177, 1),
	('week', 'infinity', 'waiting', 'model_eval', '', '', 0.018983710168933316, 1),
	('day', 'infinity', 'waiting', 'safety', '', '', 0.02679705616403627, 1),
	('day', 'infinity', 'waiting', 'template', '', '', 0.017416247861406713, 1),
	('hour', 'infinity', 'waiting', 'deploy', '', '', 0.02679705616403627, 1),
	('hour', 'infinity', 'waiting', 'safety', '', '', 0.022554546051709676, 1),
	('hour', 'infinity', 'waiting', 'deploy', '', '', 0.06914783131013129, 1),
	('hour', 'infinity', 'waiting', 'model_eval', '', '', 0.031837582428491495, 1),
	('week', 'infinity', 'working', 'quantize', '', '', 0.38753285036301727, 1),
	('day', 'infinity', 'waiting', 'delete_artifacts', '', '', 0.017416247861406713, 1),
	('hour', 'infinity', 'waiting', 'delete_artifacts', '', '', 0.017416247861406713, 1),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.11596783555463601, 1),
	('week', 'infinity', 'waiting', 'model_eval', '', '', 0.022554546051709676, 1),
	('day', 'infinity', 'working', 'deploy', '', '', 0.17843088978226695, 1),
	('hour', 'infinity', 'working', 'stress_check', '', '', 0.0031075966025793035, 1),
	('day', 'infinity', 'working', 'model_eval', '', '', 0.02920879121879954, 1),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.041230592534786926, 1),
	('week', 'infinity', 'waiting', 'deploy', '', '', 0.015978209047162118, 1),
	('day', 'infinity', 'working', 'stress_check', '', '', 0.0020197245679703948, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.02458445519636355, 1),
	('week', 'infinity', 'working', 'deploy', '', '', 0.16369806402042839, 1),
	('week', 'infinity', 'throughput', '', 'deployed', '', 0, 4),
	('week', 'infinity', 'working', 'model_eval', '', '', 0.02920879121879954, 1),
	('day', 'infinity', 'waiting', 'safety', '', '', 0.031837582428491495, 1),
	('hour', 'infinity', 'waiting', 'deploy', '', '', 0.0134485388832271, 1),
	('day', 'infinity', 'working', 'template', '', '', 0.008018924330333016, 1),
	('hour', 'infinity', 'working', 'template', '', '', 0.008018924330333016, 1),
	('hour', 'infinity', 'working', 'quantize', '', '', 0.38753285036301727, 1),
	('week', 'infinity', 'working', 'preflight', '', '', 0.0020197245679703948, 1),
	('week', 'infinity', 'working', 'model_eval', '', '', 0.004024427720641674, 2),
	('day', 'infinity', 'working', 'model_eval', '', '', 0.006192080895742887, 1),
	('week', 'infinity', 'waiting', 'stress_check', '', '', 0.017416247861406713, 1),
	('hour', 'infinity', 'working', 'deploy', '', '', 0.2745380413131177, 1),
	('day', 'infinity', 'waiting', 'model_eval', '', '', 0.022554546051709676, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.02458445519636355, 1),
	('hour', 'infinity', 'working', 'preflight', '', '', 0.0020197245679703948, 1),
	('day', 'infinity', 'working', 'deploy', '', '', 0.194489669862671, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'delete_service', '', '', 0.017416247861406713, 1),
	('day', '2026-12-25 16:00:00+00', 'working', 'delete_artifacts', '', '', 0.041230592534786926, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'preflight', '', '', 0.031837582428491495, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'delete_artifacts', '', '', 0.08954844683372803, 1),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'delete_service', '', '', 0.015978209047162118, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'quantize', '', '', 0.0036921355235244708, 1),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'delete_artifacts', '', '', 0.020692244084137317, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'delete_artifacts', '', '', 0.041230592534786926, 1),
	('hour', '2026-12-25 16:18:00+00', 'working', 'delete_artifacts', '', '', 0.08954844683372803, 1),
	('hour', '2026-12-25 16:18:00+00', 'throughput', '', 'torndown', '', 0, 2),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'delete_service', '', '', 0.017416247861406713, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'delete_artifacts', '', '', 0.031837582428491495, 1),
	('hour', '2026-12-25 16:18:00+00', 'working', 'delete_artifacts', '', '', 0.041230592534786926, 1),
	('hour', '2026-12-25 16:18:00+00', 'working', 'delete_service', '', '', 0.017416247861406713, 1),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'delete_service', '', '', 0.022554546051709676, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'deploy', '', '', 0.23107317676383946, 1),
	('hour', '2026-12-25 16:18:00+00', 'working', 'deploy', '', '', 0.23107317676383946, 1),
	('week', 'infinity', 'throughput', '', 'submitted', '', 0, 8),
	('week', 'infinity', 'working', 'template', '', '', 0.0010136316548909907, 3),
	('hour', 'infinity', 'working', 'preflight', '', '', 0, 5),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'quantize', '', '', 0.011319366116679655, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'quantize', '', '', 0.018983710168933316, 1),
	('hour', '2026-12-25 16:18:00+00', 'throughput', '', 'failed', '', 0, 2),
	('day', '2026-12-25 16:00:00+00', 'working', 'deploy', '', '', 0.23107317676383946, 1),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'quantize', '', '', 0.018983710168933316, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'deploy', '', '', 0.020692244084137317, 1),
	('week', '2026-12-25 12:00:00+00', 'throughput', '', 'failed', '', 0, 2),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'quantize', '', '', 0.011319366116679655, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'quantize', '', '', 0.0036921355235244708, 1),
	('day', '2026-12-25 16:00:00+00', 'retried', 'quantize', 'hub_unavailable', 'platform', 0, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'quantize', '', '', 0.05339481301973259, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'delete_artifacts', '', '', 0.020692244084137317, 1),
	('day', '2026-12-25 16:00:00+00', 'throughput', '', 'failed', '', 0, 2),
	('week', '2026-12-25 12:00:00+00', 'working', 'delete_service', '', '', 0.017416247861406713, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'stress_check', '', '', 0.1063925096831523, 1),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'quantize', '', '', 0.0036921355235244708, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'preflight', '', '', 0.02679705616403627, 1),
	('week', '2026-12-25 12:00:00+00', 'retried', 'quantize', 'hub_unavailable', 'platform', 0, 1),
	('day', '2026-12-25 16:00:00+00', 'failed', 'preflight', 'bad_preflight', 'submission', 0, 1),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'delete_artifacts', '', '', 0.031837582428491495, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'delete_artifacts', '', '', 0.020692244084137317, 1),
	('day', '2026-12-25 16:00:00+00', 'working', 'delete_service', '', '', 0.017416247861406713, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'preflight', '', '', 0.02679705616403627, 1),
	('day', '2026-12-25 16:00:00+00', 'throughput', '', 'torndown', '', 0, 2),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'template', '', '', 0.014658907382717539, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'template', '', '', 0.014658907382717539, 1),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'quantize', '', '', 0.011319366116679655, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'delete_service', '', '', 0.022554546051709676, 1),
	('day', '2026-12-25 16:00:00+00', 'working', 'delete_artifacts', '', '', 0.08954844683372803, 1),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'deploy', '', '', 0.020692244084137317, 1),
	('hour', '2026-12-25 16:18:00+00', 'retried', 'quantize', 'hub_unavailable', 'platform', 0, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'quantize', '', '', 0.018983710168933316, 1),
	('hour', '2026-12-25 16:18:00+00', 'working', 'delete_service', '', '', 0.0010136316548909907, 2),
	('week', '2026-12-25 12:00:00+00', 'failed', 'preflight', 'bad_preflight', 'submission', 0, 1),
	('hour', '2026-12-25 16:18:00+00', 'failed', 'preflight', 'bad_preflight', 'submission', 0, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'stress_check', '', '', 0.1063925096831523, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'preflight', '', '', 0.031837582428491495, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'delete_artifacts', '', '', 0.031837582428491495, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'delete_service', '', '', 0.015978209047162118, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'delete_service', '', '', 0.015978209047162118, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'template', '', '', 0.014658907382717539, 1),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'preflight', '', '', 0.031837582428491495, 1),
	('day', '2026-12-25 16:00:00+00', 'working', 'delete_service', '', '', 0.0010136316548909907, 2),
	('week', '2026-12-25 12:00:00+00', 'working', 'delete_service', '', '', 0.0010136316548909907, 2),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'preflight', '', '', 0.02679705616403627, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'quantize', '', '', 0.05339481301973259, 1),
	('hour', '2026-12-25 16:18:00+00', 'failed', 'stress_check', 'stress_too_slow', 'submission', 0, 1),
	('week', '2026-12-25 12:00:00+00', 'failed', 'stress_check', 'stress_too_slow', 'submission', 0, 1),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'quantize', '', '', 0.05339481301973259, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'preflight', '', '', 0.0010136316548909907, 1),
	('hour', '2026-12-25 16:18:00+00', 'waiting', 'stress_check', '', '', 0.1063925096831523, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'deploy', '', '', 0.020692244084137317, 1),
	('day', '2026-12-25 16:00:00+00', 'working', 'preflight', '', '', 0.0010136316548909907, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'delete_service', '', '', 0.017416247861406713, 1),
	('hour', '2026-12-25 16:18:00+00', 'working', 'preflight', '', '', 0.0010136316548909907, 1),
	('day', '2026-12-25 16:00:00+00', 'failed', 'stress_check', 'stress_too_slow', 'submission', 0, 1),
	('day', '2026-12-25 16:00:00+00', 'waiting', 'delete_service', '', '', 0.022554546051709676, 1),
	('week', '2026-12-25 12:00:00+00', 'throughput', '', 'torndown', '', 0, 2),
	('hour', 'infinity', 'working', 'delete_artifacts', '', '', 0.041230592534786926, 1),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.02679705616403627, 1),
	('day', 'infinity', 'throughput', '', 'failed', '', 0, 2),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.031837582428491495, 1),
	('day', 'infinity', 'working', 'delete_artifacts', '', '', 0.08954844683372803, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.05339481301973259, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.0036921355235244708, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.018983710168933316, 1),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.031837582428491495, 1),
	('hour', 'infinity', 'waiting', 'delete_artifacts', '', '', 0.020692244084137317, 1),
	('day', 'infinity', 'waiting', 'delete_service', '', '', 0.017416247861406713, 1),
	('week', 'infinity', 'waiting', 'delete_artifacts', '', '', 0.031837582428491495, 1),
	('day', 'infinity', 'waiting', 'delete_artifacts', '', '', 0.020692244084137317, 1),
	('week', 'infinity', 'working', 'delete_service', '', '', 0.017416247861406713, 1),
	('day', 'infinity', 'waiting', 'delete_artifacts', '', '', 0.031837582428491495, 1),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.02679705616403627, 1),
	('week', 'infinity', 'retried', 'quantize', 'hub_unavailable', 'platform', 0, 1),
	('day', 'infinity', 'waiting', 'delete_service', '', '', 0.015978209047162118, 1),
	('week', 'infinity', 'waiting', 'delete_service', '', '', 0.017416247861406713, 1),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.031837582428491495, 1),
	('hour', 'infinity', 'waiting', 'delete_service', '', '', 0.015978209047162118, 1),
	('week', 'infinity', 'waiting', 'delete_service', '', '', 0.015978209047162118, 1),
	('day', 'infinity', 'working', 'delete_artifacts', '', '', 0.041230592534786926, 1),
	('hour', 'infinity', 'waiting', 'delete_service', '', '', 0.017416247861406713, 1),
	('week', 'infinity', 'failed', 'preflight', 'bad_preflight', 'submission', 0, 1),
	('hour', 'infinity', 'working', 'delete_service', '', '', 0.0010136316548909907, 2),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.0036921355235244708, 1),
	('day', 'infinity', 'working', 'delete_service', '', '', 0.017416247861406713, 1),
	('week', 'infinity', 'waiting', 'template', '', '', 0.014658907382717539, 1),
	('day', 'infinity', 'failed', 'stress_check', 'stress_too_slow', 'submission', 0, 1),
	('day', 'infinity', 'waiting', 'deploy', '', '', 0.020692244084137317, 1),
	('day', 'infinity', 'waiting', 'template', '', '', 0.014658907382717539, 1),
	('week', 'infinity', 'waiting', 'stress_check', '', '', 0.1063925096831523, 1),
	('hour', 'infinity', 'waiting', 'stress_check', '', '', 0.1063925096831523, 1),
	('week', 'infinity', 'working', 'delete_service', '', '', 0.0010136316548909907, 2),
	('hour', 'infinity', 'waiting', 'template', '', '', 0.014658907382717539, 1),
	('hour', 'infinity', 'working', 'preflight', '', '', 0.0010136316548909907, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.05339481301973259, 1),
	('week', 'infinity', 'working', 'delete_artifacts', '', '', 0.08954844683372803, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.05339481301973259, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.0036921355235244708, 1),
	('day', 'infinity', 'throughput', '', 'torndown', '', 0, 2),
	('hour', 'infinity', 'waiting', 'deploy', '', '', 0.020692244084137317, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.011319366116679655, 1),
	('day', 'infinity', 'working', 'delete_service', '', '', 0.0010136316548909907, 2),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.02679705616403627, 1),
	('day', 'infinity', 'working', 'deploy', '', '', 0.23107317676383946, 1),
	('day', 'infinity', 'retried', 'quantize', 'hub_unavailable', 'platform', 0, 1),
	('day', 'infinity', 'working', 'preflight', '', '', 0.0010136316548909907, 1),
	('day', 'infinity', 'waiting', 'stress_check', '', '', 0.1063925096831523, 1),
	('hour', 'infinity', 'working', 'delete_service', '', '', 0.017416247861406713, 1),
	('week', 'infinity', 'waiting', 'delete_artifacts', '', '', 0.020692244084137317, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.018983710168933316, 1),
	('day', 'infinity', 'waiting', 'delete_service', '', '', 0.022554546051709676, 1),
	('week', 'infinity', 'waiting', 'delete_service', '', '', 0.022554546051709676, 1),
	('week', 'infinity', 'working', 'preflight', '', '', 0.0010136316548909907, 1),
	('week', 'infinity', 'waiting', 'deploy', '', '', 0.020692244084137317, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.018983710168933316, 1),
	('week', 'infinity', 'throughput', '', 'failed', '', 0, 2),
	('hour', 'infinity', 'throughput', '', 'failed', '', 0, 2),
	('hour', 'infinity', 'failed', 'stress_check', 'stress_too_slow', 'submission', 0, 1),
	('hour', 'infinity', 'waiting', 'delete_service', '', '', 0.022554546051709676, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.011319366116679655, 1),
	('week', 'infinity', 'failed', 'stress_check', 'stress_too_slow', 'submission', 0, 1),
	('week', 'infinity', 'working', 'deploy', '', '', 0.23107317676383946, 1),
	('hour', 'infinity', 'retried', 'quantize', 'hub_unavailable', 'platform', 0, 1),
	('hour', 'infinity', 'working', 'delete_artifacts', '', '', 0.08954844683372803, 1),
	('hour', 'infinity', 'waiting', 'delete_artifacts', '', '', 0.031837582428491495, 1),
	('hour', 'infinity', 'failed', 'preflight', 'bad_preflight', 'submission', 0, 1),
	('day', 'infinity', 'failed', 'preflight', 'bad_preflight', 'submission', 0, 1),
	('hour', 'infinity', 'working', 'deploy', '', '', 0.23107317676383946, 1),
	('week', 'infinity', 'throughput', '', 'torndown', '', 0, 2),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.011319366116679655, 1),
	('week', 'infinity', 'working', 'delete_artifacts', '', '', 0.041230592534786926, 1),
	('hour', 'infinity', 'throughput', '', 'torndown', '', 0, 2);

INSERT INTO public.tally_windows (name, step, steps, start) VALUES
	('hour', '00:02:00', 30, '2026-12-25 15:20:00+00'),
	('day', '01:00:00', 24, '2026-12-24 17:00:00+00'),
	('week', '06:00:00', 28, '2026-12-18 18:00:00+00');

INSERT INTO public.tasks (id, submission_id, number, stage, attempt, failures, created_at, due_at, lease_until, worker, traceparent, cancel_requested, last_error, outcome_type, outcome, applied) OVERRIDING SYSTEM VALUE VALUES
	(1, 'acme-deployed_v1', 1, 'preflight', 1, 0, '2026-12-25 16:19:32.468467+00', '2026-12-25 16:19:32.468467+00', NULL, 'fixture:4638', '00-f3dadeea9b34cb3f7b83189dabd863d4-d6f75a9e032806a4-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"repo": "acme/deployed", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "attempt": 1, "duration_s": 0.002, "submission_id": "acme-deployed_v1"}', true),
	(2, 'acme-deployed_v1', 2, 'quantize', 1, 0, '2026-12-25 16:19:32.727807+00', '2026-12-25 16:19:32.727807+00', NULL, 'fixture:4638', '00-f3dadeea9b34cb3f7b83189dabd863d4-d6f75a9e032806a4-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "reward": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}}, "attempt": 1, "duration_s": 0.391, "submission_id": "acme-deployed_v1"}', true),
	(3, 'acme-deployed_v1', 3, 'template', 1, 0, '2026-12-25 16:19:33.409331+00', '2026-12-25 16:19:33.409331+00', NULL, 'fixture:4638', '00-f3dadeea9b34cb3f7b83189dabd863d4-d6f75a9e032806a4-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-deployed-v1", "predictor": {"model": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "reward": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "submission_id": "acme-deployed_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": -1, "top_p": 1.0, "best_of": 4, "temperature": 0.7, "stopping_words": ["\n", "###"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "memory_bytes": 996433728}}, "attempt": 1, "duration_s": 0.008, "submission_id": "acme-deployed_v1"}', true),
	(4, 'acme-deployed_v1', 4, 'deploy', 1, 0, '2026-12-25 16:19:33.662714+00', '2026-12-25 16:19:33.662714+00', NULL, 'fixture:4638', '00-f3dadeea9b34cb3f7b83189dabd863d4-d6f75a9e032806a4-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "generation": 4}, "attempt": 1, "duration_s": 0.367, "submission_id": "acme-deployed_v1"}', true),
	(5, 'acme-deployed_v1', 5, 'stress_check', 1, 0, '2026-12-25 16:19:34.15265+00', '2026-12-25 16:19:34.15265+00', NULL, 'fixture:4638', '00-f3dadeea9b34cb3f7b83189dabd863d4-d6f75a9e032806a4-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.007319485999687458, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "percentiles": {"5": 0.007319485999687458, "50": 0.007319485999687458, "90": 0.007319485999687458, "99": 0.007319485999687458}, "tokens_per_s": null, "throughput_rps": 136.62161523947174, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.009, "submission_id": "acme-deployed_v1"}', true),
	(7, 'acme-deployed_v1', 7, 'safety', 1, 0, '2026-12-25 16:19:34.260508+00', '2026-12-25 16:19:34.260508+00', NULL, 'fixture:4638', '00-f3dadeea9b34cb3f7b83189dabd863d4-d6f75a9e032806a4-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.012, "submission_id": "acme-deployed_v1"}', true),
	(6, 'acme-deployed_v1', 6, 'model_eval', 1, 0, '2026-12-25 16:19:34.260435+00', '2026-12-25 16:19:34.260435+00', NULL, 'fixture:4638', '00-f3dadeea9b34cb3f7b83189dabd863d4-d6f75a9e032806a4-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.03, "submission_id": "acme-deployed_v1"}', true),
	(8, 'acme-rival_v1', 1, 'preflight', 1, 0, '2026-12-25 16:19:34.55509+00', '2026-12-25 16:19:34.55509+00', NULL, 'fixture:4638', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"repo": "acme/rival", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-rival_v1"}', true),
	(11, 'acme-rival_v1', 4, 'deploy', 1, 0, '2026-12-25 16:19:34.879258+00', '2026-12-25 16:19:34.879258+00', NULL, 'fixture:4638', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "generation": 4}, "attempt": 1, "duration_s": 0.276, "submission_id": "acme-rival_v1"}', true),
	(9, 'acme-rival_v1', 2, 'quantize', 1, 0, '2026-12-25 16:19:34.651436+00', '2026-12-25 16:19:34.651436+00', NULL, 'fixture:4638', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/rival", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "size_bytes": 32, "copied_from": null}, "reward": {"repo": "acme/rival", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "size_bytes": 32, "copied_from": null}}, "attempt": 1, "duration_s": 0.069, "submission_id": "acme-rival_v1"}', true),
	(14, 'acme-rival_v1', 7, 'safety', 1, 0, '2026-12-25 16:19:35.250844+00', '2026-12-25 16:19:35.250844+00', NULL, 'fixture:4638', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.005, "submission_id": "acme-rival_v1"}', true),
	(10, 'acme-rival_v1', 3, 'template', 1, 0, '2026-12-25 16:19:34.788079+00', '2026-12-25 16:19:34.788079+00', NULL, 'fixture:4638', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-rival-v1", "predictor": {"model": {"repo": "acme/rival", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "size_bytes": 32, "copied_from": null}, "reward": {"repo": "acme/rival", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "size_bytes": 32, "copied_from": null}, "formatter": {"skip_empty": false, "bot_template": "{bot_name}: {message}\n", "user_template": "{user_name}: {message}\n", "memory_template": "{bot_name}''s Persona: {memory}\n####\n", "prompt_template": "{prompt}\n<START>\n", "response_template": "{{{bot_name}}}:", "truncate_by_message": false}, "submission_id": "acme-rival_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "memory_bytes": 996433728}}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-rival_v1"}', true),
	(12, 'acme-rival_v1', 5, 'stress_check', 1, 0, '2026-12-25 16:19:35.207167+00', '2026-12-25 16:19:35.207167+00', NULL, 'fixture:4638', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.001541691000056744, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "percentiles": {"5": 0.001541691000056744, "50": 0.001541691000056744, "90": 0.001541691000056744, "99": 0.001541691000056744}, "tokens_per_s": null, "throughput_rps": 648.6384106563465, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.002, "submission_id": "acme-rival_v1"}', true),
	(13, 'acme-rival_v1', 6, 'model_eval', 1, 0, '2026-12-25 16:19:35.250755+00', '2026-12-25 16:19:35.250756+00', NULL, 'fixture:4638', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.006, "submission_id": "acme-rival_v1"}', true),
	(15, 'acme-rival_v1', 8, 'deploy', 2, 0, '2026-12-25 16:19:35.394437+00', '2026-12-25 16:19:35.394437+00', NULL, 'fixture:4638', '00-81f61f5a731b4cc4cd8387fe8d1f20f0-8b909e10fc0687c5-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 8, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "generation": 8}, "attempt": 2, "duration_s": 0.19, "submission_id": "acme-rival_v1"}', true),
	(21, 'acme-inactive_v1', 6, 'model_eval', 1, 0, '2026-12-25 16:19:36.308799+00', '2026-12-25 16:19:36.308799+00', NULL, 'fixture:4638', '00-7b73ae7c2af08cf88459de809f272c9f-cd5d660a0fd0626b-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.004, "submission_id": "acme-inactive_v1"}', true),
	(24, 'acme-retired_v1', 1, 'preflight', 1, 0, '2026-12-25 16:19:36.389883+00', '2026-12-25 16:19:36.389883+00', NULL, 'fixture:4638', '00-63cbb700e3f9109329ec52bc594e2b57-61017b04b9edb171-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"repo": "acme/retired", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-retired_v1"}', true),
	(31, 'acme-retired_v1', 8, 'safety', 2, 0, '2026-12-25 16:19:36.99589+00', '2026-12-25 16:19:36.99589+00', NULL, 'fixture:4638', '00-17d4160bce80a238a1d5a1e5fa3d17cd-ebf4a677e37c16eb-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 8, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 2}, "attempt": 2, "duration_s": 0.003, "submission_id": "acme-retired_v1"}', true),
	(16, 'acme-inactive_v1', 1, 'preflight', 1, 0, '2026-12-25 16:19:35.914179+00', '2026-12-25 16:19:35.914179+00', NULL, 'fixture:4638', '00-7b73ae7c2af08cf88459de809f272c9f-cd5d660a0fd0626b-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"repo": "acme/inactive", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-inactive_v1"}', true),
	(17, 'acme-inactive_v1', 2, 'quantize', 1, 0, '2026-12-25 16:19:35.942646+00', '2026-12-25 16:19:35.942646+00', NULL, 'fixture:4638', '00-7b73ae7c2af08cf88459de809f272c9f-cd5d660a0fd0626b-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "reward": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}}, "attempt": 1, "duration_s": 0.029, "submission_id": "acme-inactive_v1"}', true),
	(35, 'acme-failed_v1', 1, 'preflight', 1, 0, '2026-12-25 16:19:37.358509+00', '2026-12-25 16:19:37.358509+00', NULL, 'fixture:4638', '00-967aed6915e6bee72fc2a00803afd176-f85d21ace06b8a95-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"repo": "acme/failed", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-failed_v1"}', true),
	(20, 'acme-inactive_v1', 5, 'stress_check', 1, 0, '2026-12-25 16:19:36.255834+00', '2026-12-25 16:19:36.255834+00', NULL, 'fixture:4638', '00-7b73ae7c2af08cf88459de809f272c9f-cd5d660a0fd0626b-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.0023203320006359718, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "percentiles": {"5": 0.0023203320006359718, "50": 0.0023203320006359718, "90": 0.0023203320006359718, "99": 0.0023203320006359718}, "tokens_per_s": null, "throughput_rps": 430.9728089454067, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.003, "submission_id": "acme-inactive_v1"}', true),
	(22, 'acme-inactive_v1', 7, 'safety', 1, 0, '2026-12-25 16:19:36.308889+00', '2026-12-25 16:19:36.308889+00', NULL, 'fixture:4638', '00-7b73ae7c2af08cf88459de809f272c9f-cd5d660a0fd0626b-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-inactive_v1"}', true),
	(37, 'acme-failed_v1', 2, 'quantize', 1, 0, '2026-12-25 16:19:37.4209+00', '2026-12-25 16:19:37.4209+00', NULL, 'fixture:4638', '00-967aed6915e6bee72fc2a00803afd176-f85d21ace06b8a95-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/failed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "size_bytes": 34, "copied_from": null}, "reward": {"repo": "acme/failed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "size_bytes": 34, "copied_from": null}}, "attempt": 1, "duration_s": 0.067, "submission_id": "acme-failed_v1"}', true),
	(42, 'acme-tearing-down_v1', 1, 'preflight', 1, 0, '2026-12-25 16:19:37.702065+00', '2026-12-25 16:19:37.702065+00', NULL, 'fixture:4638', '00-d714fa4db20f136639210323a689e997-ca0e8e428d6b505d-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"repo": "acme/tearing-down", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-tearing-down_v1"}', true),
	(45, 'acme-failed_v1', 6, 'delete_service', 1, 0, '2026-12-25 16:19:38.012502+00', '2026-12-25 16:19:38.012502+00', NULL, 'fixture:4638', '00-967aed6915e6bee72fc2a00803afd176-f85d21ace06b8a95-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "delete_service", "result": {"deleted": 1}, "attempt": 1, "duration_s": 0.017, "submission_id": "acme-failed_v1"}', true),
	(43, 'acme-tearing-down_v1', 2, 'quantize', 1, 0, '2026-12-25 16:19:37.760082+00', '2026-12-25 16:19:37.760083+00', NULL, 'fixture:4638', '00-d714fa4db20f136639210323a689e997-ca0e8e428d6b505d-00', true, NULL, 'modelyard.stage.cancelled', '{"task": 2, "stage": "quantize", "attempt": 1, "duration_s": 1.007, "submission_id": "acme-tearing-down_v1"}', true),
	(18, 'acme-inactive_v1', 3, 'template', 1, 0, '2026-12-25 16:19:36.002605+00', '2026-12-25 16:19:36.002605+00', NULL, 'fixture:4638', '00-7b73ae7c2af08cf88459de809f272c9f-cd5d660a0fd0626b-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-inactive-v1", "predictor": {"model": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "reward": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "formatter": null, "submission_id": "acme-inactive_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "memory_bytes": 996433728}}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-inactive_v1"}', true),
	(30, 'acme-retired_v1', 7, 'safety', 1, 0, '2026-12-25 16:19:36.916162+00', '2026-12-25 16:19:36.916162+00', NULL, 'fixture:4638', '00-63cbb700e3f9109329ec52bc594e2b57-61017b04b9edb171-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-retired_v1"}', true),
	(19, 'acme-inactive_v1', 4, 'deploy', 1, 0, '2026-12-25 16:19:36.038377+00', '2026-12-25 16:19:36.038377+00', NULL, 'fixture:4638', '00-7b73ae7c2af08cf88459de809f272c9f-cd5d660a0fd0626b-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "generation": 4}, "attempt": 1, "duration_s": 0.178, "submission_id": "acme-inactive_v1"}', true),
	(29, 'acme-retired_v1', 6, 'model_eval', 1, 0, '2026-12-25 16:19:36.916089+00', '2026-12-25 16:19:36.916089+00', NULL, 'fixture:4638', '00-63cbb700e3f9109329ec52bc594e2b57-61017b04b9edb171-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.004, "submission_id": "acme-retired_v1"}', true),
	(23, 'acme-inactive_v1', 8, 'delete_service', 1, 0, '2026-12-25 16:19:36.378733+00', '2026-12-25 16:19:36.378733+00', NULL, 'fixture:4638', '00-c8b944c9faff726cbac431ace2cb634f-983c59f41e15e13e-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 8, "stage": "delete_service", "result": {"deleted": 1}, "attempt": 1, "duration_s": 0.035, "submission_id": "acme-inactive_v1"}', true),
	(25, 'acme-retired_v1', 2, 'quantize', 1, 0, '2026-12-25 16:19:36.47674+00', '2026-12-25 16:19:36.47674+00', NULL, 'fixture:4638', '00-63cbb700e3f9109329ec52bc594e2b57-61017b04b9edb171-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/retired", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "none", "size_bytes": 36, "copied_from": null}, "reward": {"repo": "acme/retired", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "none", "size_bytes": 36, "copied_from": null}}, "attempt": 1, "duration_s": 0.074, "submission_id": "acme-retired_v1"}', true),
	(28, 'acme-retired_v1', 5, 'stress_check', 1, 0, '2026-12-25 16:19:36.874054+00', '2026-12-25 16:19:36.874054+00', NULL, 'fixture:4638', '00-63cbb700e3f9109329ec52bc594e2b57-61017b04b9edb171-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.005181499000173062, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "percentiles": {"5": 0.005181499000173062, "50": 0.005181499000173062, "90": 0.005181499000173062, "99": 0.005181499000173062}, "tokens_per_s": null, "throughput_rps": 192.99434390831686, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.006, "submission_id": "acme-retired_v1"}', true),
	(32, 'acme-retired_v1', 9, 'model_eval', 2, 0, '2026-12-25 16:19:36.995968+00', '2026-12-25 16:19:36.995968+00', NULL, 'fixture:4638', '00-17d4160bce80a238a1d5a1e5fa3d17cd-ebf4a677e37c16eb-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 9, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 2}, "attempt": 2, "duration_s": 0.01, "submission_id": "acme-retired_v1"}', true),
	(41, 'acme-failed_v1', 4, 'deploy', 1, 0, '2026-12-25 16:19:37.588096+00', '2026-12-25 16:19:37.588096+00', NULL, 'fixture:4638', '00-967aed6915e6bee72fc2a00803afd176-f85d21ace06b8a95-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "generation": 4}, "attempt": 1, "duration_s": 0.238, "submission_id": "acme-failed_v1"}', true),
	(46, 'acme-tearing-down_v1', 3, 'delete_service', 1, 0, '2026-12-25 16:19:38.852624+00', '2026-12-25 16:19:38.852624+00', NULL, 'fixture:4638', '00-e8159091e6382f82339c8e514fb3f4c4-762667763235e63b-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "delete_service", "result": {"deleted": 0}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-tearing-down_v1"}', true),
	(49, 'acme-pending_v1', 2, 'quantize', 2, 1, '2026-12-25 16:19:39.053524+00', '2026-12-25 16:19:39.116693+00', '2026-12-25 16:19:50.3827+00', 'fixture:4638', '00-7d3bc7865b056e6754a010d6f6f70901-fbcd789d621b3da1-00', false, '{"code": "hub_unavailable", "fault": "platform", "stage": "quantize", "message": "The Hub did not answer."}', NULL, NULL, false),
	(26, 'acme-retired_v1', 3, 'template', 1, 0, '2026-12-25 16:19:36.611623+00', '2026-12-25 16:19:36.611623+00', NULL, 'fixture:4638', '00-63cbb700e3f9109329ec52bc594e2b57-61017b04b9edb171-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-retired-v1", "predictor": {"model": {"repo": "acme/retired", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "none", "size_bytes": 36, "copied_from": null}, "reward": {"repo": "acme/retired", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "none", "size_bytes": 36, "copied_from": null}, "formatter": null, "submission_id": "acme-retired_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "memory_bytes": 996433728}}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-retired_v1"}', true),
	(27, 'acme-retired_v1', 4, 'deploy', 1, 0, '2026-12-25 16:19:36.663672+00', '2026-12-25 16:19:36.663673+00', NULL, 'fixture:4638', '00-63cbb700e3f9109329ec52bc594e2b57-61017b04b9edb171-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "generation": 4}, "attempt": 1, "duration_s": 0.164, "submission_id": "acme-retired_v1"}', true),
	(33, 'acme-retired_v1', 10, 'delete_service', 1, 0, '2026-12-25 16:19:37.093908+00', '2026-12-25 16:19:37.093908+00', NULL, 'fixture:4638', '00-7c1f88e4330fabdfd791e21f8d9f3a5f-42f8a906e16a9e59-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 10, "stage": "delete_service", "result": {"deleted": 1}, "attempt": 1, "duration_s": 0.027, "submission_id": "acme-retired_v1"}', true),
	(34, 'acme-retired_v1', 11, 'delete_artifacts', 1, 0, '2026-12-25 16:19:37.191636+00', '2026-12-25 16:19:37.191636+00', NULL, 'fixture:4638', '00-7c1f88e4330fabdfd791e21f8d9f3a5f-42f8a906e16a9e59-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 11, "stage": "delete_artifacts", "result": {"deleted": 4}, "attempt": 1, "duration_s": 0.089, "submission_id": "acme-retired_v1"}', true),
	(36, 'acme-torndown_v1', 1, 'preflight', 1, 0, '2026-12-25 16:19:37.367944+00', '2026-12-25 16:19:37.367944+00', NULL, 'fixture:4638', '00-7aebcf3174d595652ef8b4b96af396d2-83180047ce9fab87-00', false, NULL, 'modelyard.stage.failed', '{"task": 1, "error": {"code": "bad_preflight", "fault": "submission", "stage": "preflight", "message": "The model is named bad-preflight."}, "stage": "preflight", "attempt": 1, "duration_s": 0.001, "submission_id": "acme-torndown_v1"}', true),
	(38, 'acme-torndown_v1', 2, 'delete_service', 1, 0, '2026-12-25 16:19:37.529229+00', '2026-12-25 16:19:37.529229+00', NULL, 'fixture:4638', '00-abb8187af4ffbb532b74c24280080c71-0a671787b597f998-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "delete_service", "result": {"deleted": 0}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-torndown_v1"}', true),
	(39, 'acme-failed_v1', 3, 'template', 1, 0, '2026-12-25 16:19:37.542675+00', '2026-12-25 16:19:37.542675+00', NULL, 'fixture:4638', '00-967aed6915e6bee72fc2a00803afd176-f85d21ace06b8a95-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-failed-v1", "predictor": {"model": {"repo": "acme/failed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "size_bytes": 34, "copied_from": null}, "reward": {"repo": "acme/failed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "size_bytes": 34, "copied_from": null}, "formatter": null, "submission_id": "acme-failed_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "memory_bytes": 996433728}}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-failed_v1"}', true),
	(40, 'acme-torndown_v1', 3, 'delete_artifacts', 1, 0, '2026-12-25 16:19:37.572302+00', '2026-12-25 16:19:37.572302+00', NULL, 'fixture:4638', '00-abb8187af4ffbb532b74c24280080c71-0a671787b597f998-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "delete_artifacts", "result": {"deleted": 0}, "attempt": 1, "duration_s": 0.04, "submission_id": "acme-torndown_v1"}', true),
	(47, 'acme-tearing-down_v1', 4, 'delete_artifacts', 1, 0, '2026-12-25 16:19:38.895502+00', '2026-12-25 16:19:38.895502+00', '2026-12-25 16:19:50.387659+00', 'fixture:4638', '00-e8159091e6382f82339c8e514fb3f4c4-762667763235e63b-00', false, NULL, NULL, NULL, false),
	(44, 'acme-failed_v1', 5, 'stress_check', 1, 0, '2026-12-25 16:19:37.882945+00', '2026-12-25 16:19:37.882945+00', NULL, 'fixture:4638', '00-967aed6915e6bee72fc2a00803afd176-f85d21ace06b8a95-00', false, NULL, 'modelyard.stage.failed', '{"task": 5, "error": {"code": "stress_too_slow", "fault": "submission", "stage": "stress_check", "message": "The model is too slow."}, "stage": "stress_check", "attempt": 1, "duration_s": 0.0, "submission_id": "acme-failed_v1"}', true),
	(48, 'acme-pending_v1', 1, 'preflight', 1, 0, '2026-12-25 16:19:38.992905+00', '2026-12-25 16:19:38.992905+00', NULL, 'fixture:4638', '00-7d3bc7865b056e6754a010d6f6f70901-fbcd789d621b3da1-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"repo": "acme/pending", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-pending_v1"}', true);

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
	('fixture:4638', '{"deploy": 4, "safety": 2, "quantize": 1, "template": 8, "preflight": 4, "model_eval": 2, "stress_check": 1, "delete_service": 8, "delete_artifacts": 8}', '2026-12-25 16:19:32.153176+00', '2026-12-25 16:19:37.255292+00');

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

CREATE INDEX events_by_code ON public.events USING btree (((data #>> '{error,code}'::text[])), type, "position") WHERE ((data #>> '{error,code}'::text[]) IS NOT NULL);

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

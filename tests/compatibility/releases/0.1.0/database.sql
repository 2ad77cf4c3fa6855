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
    started_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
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
	('key-c87e965d68', 'ada', 'developer', '\xd3df4f2ecba70679db256984732a690ba64d48f394711caf4302aa34d4c4d463', '2026-12-25 14:54:44.518247+00', NULL),
	('key-b324a225ad', 'revoked', 'developer', '\x3387d98a25b8b5c1be56bb06e6640acdd6ee7ec44aacb6baf2777061cf371803', '2026-12-25 14:54:44.630296+00', '2026-12-25 14:54:44.646774+00');

INSERT INTO public.battle_results (id, model_a, model_b, winner, recorded_at, "position") OVERRIDING SYSTEM VALUE VALUES
	('battle-0', 'acme-deployed_v1', 'acme-rival_v1', 'a', '2026-12-25 14:54:51.682609+00', 1),
	('battle-1', 'acme-deployed_v1', 'acme-rival_v1', 'a', '2026-12-25 14:54:51.682801+00', 2),
	('battle-2', 'acme-deployed_v1', 'acme-rival_v1', 'b', '2026-12-25 14:54:51.682811+00', 3),
	('battle-3', 'acme-deployed_v1', 'acme-rival_v1', 'tie', '2026-12-25 14:54:51.682816+00', 4),
	('a-battle', 'acme-deployed_v1', 'acme-rival_v1', 'a', '2026-12-25 14:54:51.682821+00', 5),
	('past', 'acme-deployed_v1', 'acme-inactive_v1', 'b', '2026-12-25 14:54:51.682825+00', 6),
	('battle-6d7b78c6531c70b128be9c0dcf39a601', 'acme-deployed_v1', 'acme-rival_v1', 'a', '2026-12-25 14:54:51.742814+00', 7);

INSERT INTO public.battles (id, model_a, model_b, created_at) VALUES
	('battle-6d7b78c6531c70b128be9c0dcf39a601', 'acme-deployed_v1', 'acme-rival_v1', '2026-12-25 14:54:51.706259+00');

INSERT INTO public.events ("position", event_id, "time", type, submission_id, traceparent, data) VALUES
	(1, 'd4f2910c-f6c9-41ce-848f-df2a35429df8', '2026-12-25 14:54:44.528377+00', 'modelyard.key.created', NULL, NULL, '{"name": "ada", "role": "developer", "actor": "operator", "key_id": "key-c87e965d68", "submission_id": null}'),
	(2, 'a6a93a4a-7643-487f-8ae5-cac7c362e1d1', '2026-12-25 14:54:44.640248+00', 'modelyard.key.created', NULL, NULL, '{"name": "revoked", "role": "developer", "actor": "operator", "key_id": "key-b324a225ad", "submission_id": null}'),
	(3, 'df1f9641-47a2-40f2-a262-8829d0d69e29', '2026-12-25 14:54:44.684181+00', 'modelyard.key.revoked', NULL, NULL, '{"name": "revoked", "role": "developer", "actor": "operator", "key_id": "key-b324a225ad", "submission_id": null}'),
	(4, '5abbd728-1f76-4732-92dd-b12860d2ad3f', '2026-12-25 14:54:44.91127+00', 'modelyard.submission.accepted', 'acme-deployed_v1', '00-ccef22f2c62f5971078f0aa5b7d94671-21ace270b4ae9440-00', '{"actor": "ada", "record": {"rank": null, "error": null, "state": "validating", "pinned": false, "status": "pending", "scoring": {}, "manifest": null, "num_ties": null, "num_wins": null, "revision": "v2", "warnings": [], "artifacts": null, "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "timestamp": "2026-12-25T14:54:44.823553Z", "win_ratio": null, "model_name": "Zoë''s \"bot\" 🦊 \\", "model_repo": "acme/deployed", "model_size": null, "celo_rating": null, "model_group": "acme/deployed", "num_battles": null, "reward_repo": "acme/reward", "service_url": null, "teardown_at": null, "quantization": "w4a16", "safety_score": null, "celo_interval": null, "developer_uid": "ada", "ranking_group": null, "resource_name": "acme-deployed-v1", "stress_report": null, "submission_id": "acme-deployed_v1", "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": -1, "top_p": 1.0, "best_of": 4, "temperature": 0.7, "stopping_words": ["\n", "###"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "the-first-request", "submission_id": "acme-deployed_v1"}'),
	(5, '5dd42740-6004-4e4f-b0c1-ea8d60652698', '2026-12-25 14:54:44.911329+00', 'modelyard.state.changed', 'acme-deployed_v1', '00-ccef22f2c62f5971078f0aa5b7d94671-21ace270b4ae9440-00', '{"to": "validating", "from": null, "actor": "ada", "reason": "submitted", "trigger": "submit", "submission_id": "acme-deployed_v1"}'),
	(6, '1619faf3-78a9-4117-8f39-db8cc38bd453', '2026-12-25 14:54:44.911332+00', 'modelyard.status.changed', 'acme-deployed_v1', '00-ccef22f2c62f5971078f0aa5b7d94671-21ace270b4ae9440-00', '{"to": "pending", "from": null, "actor": "ada", "error": null, "reason": "submitted", "request_id": "the-first-request", "submission_id": "acme-deployed_v1"}'),
	(7, 'e4fd7d84-a58a-43d0-aac6-195c5fb4632a', '2026-12-25 14:54:44.911575+00', 'modelyard.stage.requested', 'acme-deployed_v1', '00-ccef22f2c62f5971078f0aa5b7d94671-21ace270b4ae9440-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(8, '4bd50c02-41a4-4ed5-8ff1-2ca74d6eec82', '2026-12-25 14:54:44.967768+00', 'modelyard.stage.started', 'acme-deployed_v1', '00-ccef22f2c62f5971078f0aa5b7d94671-21ace270b4ae9440-00', '{"task": 1, "stage": "preflight", "worker": "fixture:23314", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(9, '3e422ba8-7ef3-4b45-b333-5807df7a3651', '2026-12-25 14:54:45.01726+00', 'modelyard.stage.log', 'acme-deployed_v1', '00-ccef22f2c62f5971078f0aa5b7d94671-21ace270b4ae9440-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-deployed_v1"}'),
	(10, '7856ff84-fdea-4e4d-b4ad-bb41f77e326f', '2026-12-25 14:54:45.017283+00', 'modelyard.stage.succeeded', 'acme-deployed_v1', '00-ccef22f2c62f5971078f0aa5b7d94671-21ace270b4ae9440-00', '{"task": 1, "stage": "preflight", "result": {"model": {"repo": "acme/deployed", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "attempt": 1, "duration_s": 0.006, "submission_id": "acme-deployed_v1"}'),
	(11, '2f1d5ced-ebc0-4130-90b2-346352ffb72b', '2026-12-25 14:54:45.198751+00', 'modelyard.state.changed', 'acme-deployed_v1', '00-ccef22f2c62f5971078f0aa5b7d94671-21ace270b4ae9440-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-deployed_v1"}'),
	(12, '40d0a82e-d200-4cea-bab5-306fc47e3c77', '2026-12-25 14:54:45.198846+00', 'modelyard.stage.requested', 'acme-deployed_v1', '00-ccef22f2c62f5971078f0aa5b7d94671-21ace270b4ae9440-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(13, 'e3de9371-274e-4088-a88f-87a9cb4557f4', '2026-12-25 14:54:45.309572+00', 'modelyard.stage.started', 'acme-deployed_v1', '00-ccef22f2c62f5971078f0aa5b7d94671-21ace270b4ae9440-00', '{"task": 2, "stage": "quantize", "worker": "fixture:23314", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(14, '5a96ceeb-9ad1-47a0-b562-c269ea5d7fee', '2026-12-25 14:54:46.130412+00', 'modelyard.stage.progress', 'acme-deployed_v1', '00-ccef22f2c62f5971078f0aa5b7d94671-21ace270b4ae9440-00', '{"done": 4, "step": "Uploading", "task": 2, "unit": "files", "stage": "quantize", "total": 4, "attempt": 1, "tensors_done": null, "submission_id": "acme-deployed_v1", "tensors_total": null}'),
	(15, '2e6d15b2-5df5-4c35-8e9b-d886c4f49243', '2026-12-25 14:54:46.13044+00', 'modelyard.stage.succeeded', 'acme-deployed_v1', '00-ccef22f2c62f5971078f0aa5b7d94671-21ace270b4ae9440-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "reward": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}}, "attempt": 1, "duration_s": 0.807, "submission_id": "acme-deployed_v1"}'),
	(16, '00b8a55e-afa0-491d-b686-5c15d888b70c', '2026-12-25 14:54:46.165808+00', 'modelyard.state.changed', 'acme-deployed_v1', '00-ccef22f2c62f5971078f0aa5b7d94671-21ace270b4ae9440-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "acme-deployed_v1"}'),
	(17, 'd5dc1b19-eff8-493d-8afb-4d106c19a592', '2026-12-25 14:54:46.165933+00', 'modelyard.stage.requested', 'acme-deployed_v1', '00-ccef22f2c62f5971078f0aa5b7d94671-21ace270b4ae9440-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(18, '02524ec5-68c5-4a17-a64d-a616a7e7101d', '2026-12-25 14:54:46.315691+00', 'modelyard.stage.started', 'acme-deployed_v1', '00-ccef22f2c62f5971078f0aa5b7d94671-21ace270b4ae9440-00', '{"task": 3, "stage": "template", "worker": "fixture:23314", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(64, '4767c33f-9ad4-4462-827f-42d457fbb2f0', '2026-12-25 14:54:47.969077+00', 'modelyard.status.changed', 'acme-rival_v1', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', '{"to": "deployed", "from": "pending", "actor": "deployment-manager", "error": null, "reason": "stress_check succeeded", "request_id": "modelyard.submissions:0:0", "submission_id": "acme-rival_v1"}'),
	(19, '03a83657-9e54-433c-b4df-c86b30e9fb85', '2026-12-25 14:54:46.338354+00', 'modelyard.stage.succeeded', 'acme-deployed_v1', '00-ccef22f2c62f5971078f0aa5b7d94671-21ace270b4ae9440-00', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-deployed-v1", "predictor": {"model": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "reward": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "submission_id": "acme-deployed_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": -1, "top_p": 1.0, "best_of": 4, "temperature": 0.7, "stopping_words": ["\n", "###"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "memory_bytes": 996433728}}, "attempt": 1, "duration_s": 0.011, "submission_id": "acme-deployed_v1"}'),
	(20, '57b2b48d-5d82-47ef-879d-652ba0e9d5db', '2026-12-25 14:54:46.398057+00', 'modelyard.state.changed', 'acme-deployed_v1', '00-ccef22f2c62f5971078f0aa5b7d94671-21ace270b4ae9440-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "acme-deployed_v1"}'),
	(21, '844837d9-db12-4b70-a0a6-69b0018889e6', '2026-12-25 14:54:46.398171+00', 'modelyard.stage.requested', 'acme-deployed_v1', '00-ccef22f2c62f5971078f0aa5b7d94671-21ace270b4ae9440-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(22, 'a8956c11-a536-4ca7-a162-b569f0a3b802', '2026-12-25 14:54:46.472913+00', 'modelyard.stage.started', 'acme-deployed_v1', '00-ccef22f2c62f5971078f0aa5b7d94671-21ace270b4ae9440-00', '{"task": 4, "stage": "deploy", "worker": "fixture:23314", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(23, '84686e86-1315-4f3b-b582-edca2e2a87f9', '2026-12-25 14:54:46.725219+00', 'modelyard.stage.log', 'acme-deployed_v1', '00-ccef22f2c62f5971078f0aa5b7d94671-21ace270b4ae9440-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Started the predictor.", "submission_id": "acme-deployed_v1"}'),
	(24, 'f9498c0d-dbbd-477c-b21d-bbaa35517a58', '2026-12-25 14:54:46.72524+00', 'modelyard.stage.succeeded', 'acme-deployed_v1', '00-ccef22f2c62f5971078f0aa5b7d94671-21ace270b4ae9440-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "generation": 4}, "attempt": 1, "duration_s": 0.248, "submission_id": "acme-deployed_v1"}'),
	(25, '9fb85fdc-7e8a-4e59-8667-fe8d196f150e', '2026-12-25 14:54:46.830371+00', 'modelyard.state.changed', 'acme-deployed_v1', '00-ccef22f2c62f5971078f0aa5b7d94671-21ace270b4ae9440-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "acme-deployed_v1"}'),
	(26, '95c51506-c481-4cdd-8abb-095efa3a4ebc', '2026-12-25 14:54:46.830476+00', 'modelyard.stage.requested', 'acme-deployed_v1', '00-ccef22f2c62f5971078f0aa5b7d94671-21ace270b4ae9440-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(27, 'de3aef92-1903-4bb0-8533-726ccfef051b', '2026-12-25 14:54:46.897609+00', 'modelyard.stage.started', 'acme-deployed_v1', '00-ccef22f2c62f5971078f0aa5b7d94671-21ace270b4ae9440-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:23314", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(28, 'fa54b58b-bc83-465f-8071-4b9ae3e22b46', '2026-12-25 14:54:46.908186+00', 'modelyard.stage.succeeded', 'acme-deployed_v1', '00-ccef22f2c62f5971078f0aa5b7d94671-21ace270b4ae9440-00', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.004370089000076405, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "percentiles": {"5": 0.004370089000076405, "50": 0.004370089000076405, "90": 0.004370089000076405, "99": 0.004370089000076405}, "tokens_per_s": null, "throughput_rps": 228.82829159372187, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.005, "submission_id": "acme-deployed_v1"}'),
	(29, '8e2ddc6d-4422-4eea-80c5-76cb1a5a60a1', '2026-12-25 14:54:46.952714+00', 'modelyard.state.changed', 'acme-deployed_v1', '00-ccef22f2c62f5971078f0aa5b7d94671-21ace270b4ae9440-00', '{"to": "deployed", "from": "stress_checking", "actor": "deployment-manager", "reason": "stress_check succeeded", "trigger": "succeed", "submission_id": "acme-deployed_v1"}'),
	(30, 'dadf2821-d7e6-45b7-883d-a6c97d54df83', '2026-12-25 14:54:46.952734+00', 'modelyard.status.changed', 'acme-deployed_v1', '00-ccef22f2c62f5971078f0aa5b7d94671-21ace270b4ae9440-00', '{"to": "deployed", "from": "pending", "actor": "deployment-manager", "error": null, "reason": "stress_check succeeded", "request_id": "the-first-request", "submission_id": "acme-deployed_v1"}'),
	(31, 'e0ea8f1e-a14c-4b6e-9110-16c689c130b5', '2026-12-25 14:54:46.952865+00', 'modelyard.stage.requested', 'acme-deployed_v1', '00-ccef22f2c62f5971078f0aa5b7d94671-21ace270b4ae9440-00', '{"task": 6, "stage": "model_eval", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(32, '85b4d56b-8658-4dd0-b1b7-6c380af7e516', '2026-12-25 14:54:46.952885+00', 'modelyard.stage.requested', 'acme-deployed_v1', '00-ccef22f2c62f5971078f0aa5b7d94671-21ace270b4ae9440-00', '{"task": 7, "stage": "safety", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(33, 'c3a34f63-5f32-4a46-a5d2-fd6d8d861bc9', '2026-12-25 14:54:47.017929+00', 'modelyard.stage.started', 'acme-deployed_v1', '00-ccef22f2c62f5971078f0aa5b7d94671-21ace270b4ae9440-00', '{"task": 6, "stage": "model_eval", "worker": "fixture:23314", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(34, '3a85a5d5-f01e-4c8f-a66b-f0c71f2a98b7', '2026-12-25 14:54:47.01799+00', 'modelyard.stage.started', 'acme-deployed_v1', '00-ccef22f2c62f5971078f0aa5b7d94671-21ace270b4ae9440-00', '{"task": 7, "stage": "safety", "worker": "fixture:23314", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(35, 'b23c17e2-4688-4aa8-919e-a24b6e41692b', '2026-12-25 14:54:47.029436+00', 'modelyard.stage.succeeded', 'acme-deployed_v1', '00-ccef22f2c62f5971078f0aa5b7d94671-21ace270b4ae9440-00', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.008, "submission_id": "acme-deployed_v1"}'),
	(37, '074a74aa-3b8f-401f-bf76-052d5bf8212f', '2026-12-25 14:54:47.089138+00', 'modelyard.pin.changed', 'acme-deployed_v1', '00-ccef22f2c62f5971078f0aa5b7d94671-21ace270b4ae9440-00', '{"actor": "operator", "pinned": true, "submission_id": "acme-deployed_v1"}'),
	(63, '6c089876-4444-4f27-90df-5da1148220d7', '2026-12-25 14:54:47.969057+00', 'modelyard.state.changed', 'acme-rival_v1', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', '{"to": "deployed", "from": "stress_checking", "actor": "deployment-manager", "reason": "stress_check succeeded", "trigger": "succeed", "submission_id": "acme-rival_v1"}'),
	(36, 'c7703f04-338f-4663-9265-1a76d3f01d2f', '2026-12-25 14:54:47.041597+00', 'modelyard.stage.succeeded', 'acme-deployed_v1', '00-ccef22f2c62f5971078f0aa5b7d94671-21ace270b4ae9440-00', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.02, "submission_id": "acme-deployed_v1"}'),
	(43, '1666f320-3803-4efc-a0ec-547b5dac0bed', '2026-12-25 14:54:47.25389+00', 'modelyard.stage.log', 'acme-rival_v1', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-rival_v1"}'),
	(44, '0edb7edb-21a7-4a41-9aa6-bd27f780807d', '2026-12-25 14:54:47.253918+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', '{"task": 1, "stage": "preflight", "result": {"model": {"repo": "acme/rival", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-rival_v1"}'),
	(45, '57786774-ffc9-4e1c-a61f-418c22378568', '2026-12-25 14:54:47.271855+00', 'modelyard.state.changed', 'acme-rival_v1', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-rival_v1"}'),
	(46, '9316852d-bb80-4d66-89db-13205ad57b5b', '2026-12-25 14:54:47.271966+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(52, '5c5bc43e-0132-4373-93a1-1080c2e181c8', '2026-12-25 14:54:47.501017+00', 'modelyard.stage.started', 'acme-rival_v1', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', '{"task": 3, "stage": "template", "worker": "fixture:23314", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(53, 'ad84a328-ff25-46dc-9304-1d02ef9dc70c', '2026-12-25 14:54:47.511692+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-rival-v1", "predictor": {"model": {"repo": "acme/rival", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "size_bytes": 32, "copied_from": null}, "reward": {"repo": "acme/rival", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "size_bytes": 32, "copied_from": null}, "formatter": {"skip_empty": false, "bot_template": "{bot_name}: {message}\n", "user_template": "{user_name}: {message}\n", "memory_template": "{bot_name}''s Persona: {memory}\n####\n", "prompt_template": "{prompt}\n<START>\n", "response_template": "{{{bot_name}}}:", "truncate_by_message": false}, "submission_id": "acme-rival_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "memory_bytes": 996433728}}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-rival_v1"}'),
	(54, '1191b2e0-b8a2-497c-9278-8fd9741b3d2e', '2026-12-25 14:54:47.554408+00', 'modelyard.state.changed', 'acme-rival_v1', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "acme-rival_v1"}'),
	(55, '29da42f8-004c-4c58-bbd9-c802fd5752de', '2026-12-25 14:54:47.554513+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(56, 'a1b13e07-0e35-4a96-b923-0fc79c731a1f', '2026-12-25 14:54:47.572956+00', 'modelyard.stage.started', 'acme-rival_v1', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', '{"task": 4, "stage": "deploy", "worker": "fixture:23314", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(61, '7644565c-d869-45ec-b85e-44a43e35e137', '2026-12-25 14:54:47.93476+00', 'modelyard.stage.started', 'acme-rival_v1', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:23314", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(67, '22e700f2-e37b-4ea0-a537-afdfb3b32744', '2026-12-25 14:54:47.97775+00', 'modelyard.stage.started', 'acme-rival_v1', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', '{"task": 6, "stage": "model_eval", "worker": "fixture:23314", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(68, '350a882d-21ce-4f02-93cf-3286e40faa87', '2026-12-25 14:54:47.977777+00', 'modelyard.stage.started', 'acme-rival_v1', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', '{"task": 7, "stage": "safety", "worker": "fixture:23314", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(69, 'c6d728bd-8697-4ccf-839c-08b874b11e0c', '2026-12-25 14:54:47.996256+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.005, "submission_id": "acme-rival_v1"}'),
	(70, '24affbfe-07fc-40e4-b174-48c6c4534fda', '2026-12-25 14:54:48.003348+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.011, "submission_id": "acme-rival_v1"}'),
	(107, 'dc2e325d-c5b1-439c-a85b-cfba4835e51a', '2026-12-25 14:54:49.143135+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-98e57be7db1a1e21a42dd3d3292d566a-220f76ae5809930c-00', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-inactive_v1"}'),
	(38, '988a23c1-a724-4a28-b85e-810e0f8fa0bc', '2026-12-25 14:54:47.193579+00', 'modelyard.submission.accepted', 'acme-rival_v1', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', '{"actor": "kafka", "record": {"rank": null, "error": null, "state": "validating", "pinned": false, "status": "pending", "scoring": {}, "manifest": null, "num_ties": null, "num_wins": null, "revision": "main", "warnings": [], "artifacts": null, "formatter": {"skip_empty": false, "bot_template": "{bot_name}: {message}\n", "user_template": "{user_name}: {message}\n", "memory_template": "{bot_name}''s Persona: {memory}\n####\n", "prompt_template": "{prompt}\n<START>\n", "response_template": "{{{bot_name}}}:", "truncate_by_message": false}, "timestamp": "2026-12-25T14:54:47.191681Z", "win_ratio": null, "model_name": "acme-rival_v1", "model_repo": "acme/rival", "model_size": null, "celo_rating": null, "model_group": "acme/rival", "num_battles": null, "reward_repo": null, "service_url": null, "teardown_at": null, "quantization": "w8a8", "safety_score": null, "celo_interval": null, "developer_uid": "anonymous", "ranking_group": null, "resource_name": "acme-rival-v1", "stress_report": null, "submission_id": "acme-rival_v1", "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "modelyard.submissions:0:0", "submission_id": "acme-rival_v1"}'),
	(39, '4b4de8f2-741e-45f9-85e8-19f86f8ac256', '2026-12-25 14:54:47.193604+00', 'modelyard.state.changed', 'acme-rival_v1', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', '{"to": "validating", "from": null, "actor": "kafka", "reason": "submitted", "trigger": "submit", "submission_id": "acme-rival_v1"}'),
	(40, '598b4f8a-1d79-4b2e-8c36-5421732baa33', '2026-12-25 14:54:47.193608+00', 'modelyard.status.changed', 'acme-rival_v1', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', '{"to": "pending", "from": null, "actor": "kafka", "error": null, "reason": "submitted", "request_id": "modelyard.submissions:0:0", "submission_id": "acme-rival_v1"}'),
	(41, '3179a9de-3711-4cad-bab2-9360b2269c6d', '2026-12-25 14:54:47.193705+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(42, '0d62e38e-63b2-47f6-91d6-70592a9d79eb', '2026-12-25 14:54:47.238775+00', 'modelyard.stage.started', 'acme-rival_v1', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', '{"task": 1, "stage": "preflight", "worker": "fixture:23314", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(47, 'ba57a955-617b-4012-8048-1064578a7238', '2026-12-25 14:54:47.325282+00', 'modelyard.stage.started', 'acme-rival_v1', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', '{"task": 2, "stage": "quantize", "worker": "fixture:23314", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(48, '8c954f5f-7ac4-4aca-ba56-601726c937a5', '2026-12-25 14:54:47.397104+00', 'modelyard.stage.progress', 'acme-rival_v1', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', '{"done": 4, "step": "Uploading", "task": 2, "unit": "files", "stage": "quantize", "total": 4, "attempt": 1, "tensors_done": null, "submission_id": "acme-rival_v1", "tensors_total": null}'),
	(49, '9821b522-9cb4-46d1-aaff-096f7e0f6a2a', '2026-12-25 14:54:47.397136+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/rival", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "size_bytes": 32, "copied_from": null}, "reward": {"repo": "acme/rival", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "size_bytes": 32, "copied_from": null}}, "attempt": 1, "duration_s": 0.065, "submission_id": "acme-rival_v1"}'),
	(50, 'dcaafeb9-ee98-4232-ad46-29d27f49f2b1', '2026-12-25 14:54:47.456035+00', 'modelyard.state.changed', 'acme-rival_v1', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "acme-rival_v1"}'),
	(51, 'a7312916-0c1d-43f4-926b-392f803aa18a', '2026-12-25 14:54:47.456144+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(57, '05e1b57e-973f-4ccf-9b79-fa18351b73c4', '2026-12-25 14:54:47.877288+00', 'modelyard.stage.log', 'acme-rival_v1', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Started the predictor.", "submission_id": "acme-rival_v1"}'),
	(58, 'd08e8202-7ca5-470b-8732-063fbf1179e5', '2026-12-25 14:54:47.877309+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "generation": 4}, "attempt": 1, "duration_s": 0.295, "submission_id": "acme-rival_v1"}'),
	(59, '7f2a9b1c-16b9-443a-8306-c271301a0c45', '2026-12-25 14:54:47.907138+00', 'modelyard.state.changed', 'acme-rival_v1', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "acme-rival_v1"}'),
	(60, '8b805603-6bf4-49d1-8eaa-129dff66ccfd', '2026-12-25 14:54:47.907234+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(62, '3404a1e0-5631-4ccf-b85b-94ebdd2e211a', '2026-12-25 14:54:47.953658+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.010419575000014447, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "percentiles": {"5": 0.010419575000014447, "50": 0.010419575000014447, "90": 0.010419575000014447, "99": 0.010419575000014447}, "tokens_per_s": null, "throughput_rps": 95.97320428123157, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.011, "submission_id": "acme-rival_v1"}'),
	(71, 'af4b7a3c-56a8-48b8-966b-8a6e970b8d72', '2026-12-25 14:54:48.220143+00', 'modelyard.service.lost', 'acme-rival_v1', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', '{"reason": "The predictor was stopped.", "submission_id": "acme-rival_v1"}'),
	(72, '39e5fd48-dcdf-401a-b1b4-b81d0c605102', '2026-12-25 14:54:48.220238+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', '{"task": 8, "stage": "deploy", "attempt": 2, "submission_id": "acme-rival_v1"}'),
	(73, 'e853f5b2-d18d-4b72-bb44-847e65273bfe', '2026-12-25 14:54:48.257273+00', 'modelyard.stage.started', 'acme-rival_v1', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', '{"task": 8, "stage": "deploy", "worker": "fixture:23314", "attempt": 2, "submission_id": "acme-rival_v1"}'),
	(65, '16cd490e-dca9-40b9-a6fb-7853178f64b9', '2026-12-25 14:54:47.969216+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', '{"task": 6, "stage": "model_eval", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(66, 'bd0f3cd6-0385-4f65-80d9-aceb71b01f78', '2026-12-25 14:54:47.969234+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', '{"task": 7, "stage": "safety", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(127, '4bfe3979-fe4e-4839-a077-098a03813a29', '2026-12-25 14:54:49.371455+00', 'modelyard.state.changed', 'acme-failed_v1', '00-f2cfbee82c36d40d90c3aadf67bb1f65-cd191b826b79cf7d-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-failed_v1"}'),
	(128, '7d1341ed-e2ed-4bce-9a90-57d8eb9a1499', '2026-12-25 14:54:49.371572+00', 'modelyard.stage.requested', 'acme-failed_v1', '00-f2cfbee82c36d40d90c3aadf67bb1f65-cd191b826b79cf7d-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(130, 'ab68eae7-5cb3-49ef-9573-928cafdccc55', '2026-12-25 14:54:49.418958+00', 'modelyard.stage.failed', 'acme-torndown_v1', '00-4d2bae14aece730b7ecf1aab0e9e8f45-9681fa1c40d1dfd5-00', '{"task": 1, "error": {"code": "bad_preflight", "fault": "submission", "stage": "preflight", "message": "The model is named bad-preflight."}, "stage": "preflight", "attempt": 1, "duration_s": 0.001, "submission_id": "acme-torndown_v1"}'),
	(131, 'b908157e-daf9-4761-a0d5-05bb7b96976e', '2026-12-25 14:54:49.42017+00', 'modelyard.stage.started', 'acme-failed_v1', '00-f2cfbee82c36d40d90c3aadf67bb1f65-cd191b826b79cf7d-00', '{"task": 2, "stage": "quantize", "worker": "fixture:23314", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(171, '33e20c22-53f3-421e-9b21-c527ae65892b', '2026-12-25 14:54:50.140756+00', 'modelyard.state.changed', 'acme-tearing-down_v1', '00-6ed103429b908789403fe9e133262e13-19f0f1c10ef07c63-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-tearing-down_v1"}'),
	(172, '302d8154-49f3-4d15-aed9-0c61f193086d', '2026-12-25 14:54:50.14086+00', 'modelyard.stage.requested', 'acme-tearing-down_v1', '00-6ed103429b908789403fe9e133262e13-19f0f1c10ef07c63-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(177, 'f6e5e698-f003-4704-a55b-a9019763f169', '2026-12-25 14:54:50.210786+00', 'modelyard.stage.started', 'acme-failed_v1', '00-f2cfbee82c36d40d90c3aadf67bb1f65-cd191b826b79cf7d-00', '{"task": 6, "stage": "delete_service", "worker": "fixture:23314", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(188, '743bb945-73d2-4892-a2cb-c9b1fdb54aef', '2026-12-25 14:54:51.320257+00', 'modelyard.state.changed', 'acme-tearing-down_v1', '00-efa8cb3469fa9f77fda9b5ac0bb72f56-624402213b660a7a-00', '{"to": "deleting_artifacts", "from": "deleting_service", "actor": "deployment-manager", "reason": "delete_service succeeded", "trigger": "succeed", "submission_id": "acme-tearing-down_v1"}'),
	(189, 'b2db1d26-daaa-449d-bd18-9082700ba525', '2026-12-25 14:54:51.320361+00', 'modelyard.stage.requested', 'acme-tearing-down_v1', '00-efa8cb3469fa9f77fda9b5ac0bb72f56-624402213b660a7a-00', '{"task": 4, "stage": "delete_artifacts", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(195, '4306e506-c02c-4fbd-9d63-c6e450be06ad', '2026-12-25 14:54:51.464926+00', 'modelyard.stage.started', 'acme-pending_v1', '00-a895a616e06913b883697821b584f046-97f9ceb1bd0e5074-00', '{"task": 1, "stage": "preflight", "worker": "fixture:23314", "attempt": 1, "submission_id": "acme-pending_v1"}'),
	(198, 'f9eaddeb-3ccc-42af-9b81-e5c5e244cde0', '2026-12-25 14:54:51.535179+00', 'modelyard.state.changed', 'acme-pending_v1', '00-a895a616e06913b883697821b584f046-97f9ceb1bd0e5074-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-pending_v1"}'),
	(199, 'a5e0e3cd-1c4e-4df9-b03e-59ab12981fc3', '2026-12-25 14:54:51.535268+00', 'modelyard.stage.requested', 'acme-pending_v1', '00-a895a616e06913b883697821b584f046-97f9ceb1bd0e5074-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-pending_v1"}'),
	(202, 'b8bdc950-cf7f-4d3a-b049-8bfc8f66ec94', '2026-12-25 14:54:51.638688+00', 'modelyard.stage.started', 'acme-pending_v1', '00-a895a616e06913b883697821b584f046-97f9ceb1bd0e5074-00', '{"task": 2, "stage": "quantize", "worker": "fixture:23314", "attempt": 2, "submission_id": "acme-pending_v1"}'),
	(203, '7a8b8ded-605d-4d58-b0b8-d0edf37be77e', '2026-12-25 14:54:51.683937+00', 'modelyard.battles.recorded', NULL, NULL, '{"actor": "operator", "recorded": 6, "duplicates": 0, "request_id": "a2ef9ba8-4ecd-4305-9af0-df213dd65744", "submission_id": null}'),
	(204, '36c4ca8c-6821-4800-abb9-45a19e566498', '2026-12-25 14:54:51.75221+00', 'modelyard.battles.recorded', NULL, NULL, '{"actor": "ada", "recorded": 1, "duplicates": 0, "request_id": "49810232-dfdb-44f9-a8df-89d11fbb91d4", "submission_id": null}'),
	(205, '5f6f696e-430b-4262-80ad-d128e648d041', '2026-12-25 14:54:51.877162+00', 'modelyard.submission.rejected', NULL, '00-5cc89d1eef6ea6c7c6d96829710e52ed-22b732f683b1c813-00', '{"errors": [{"code": "not_json", "field": "", "message": "This is not JSON: Expecting property name enclosed in double quotes: line 1 column 2 (char 1)."}], "request_id": "modelyard.submissions:0:1", "submission_id": null}'),
	(206, 'c372c84b-8e73-4d26-ac15-bdc74daec33c', '2026-12-25 14:54:51.877175+00', 'modelyard.message.refused', NULL, '00-5cc89d1eef6ea6c7c6d96829710e52ed-22b732f683b1c813-00', '{"topic": "modelyard.submissions", "errors": [{"code": "not_json", "field": "", "message": "This is not JSON: Expecting property name enclosed in double quotes: line 1 column 2 (char 1)."}], "offset": 1, "excerpt": "{not json", "partition": 0, "request_id": "modelyard.submissions:0:1", "size_bytes": 9, "submission_id": null}'),
	(207, 'f7e4ab9c-013c-4a7b-a3a4-63e84a52f160', '2026-12-25 14:54:51.959158+00', 'modelyard.submission.rejected', NULL, '00-a6e4a73295a4e5d5da14bfe4e2413d9c-bd3952393a57631d-00', '{"errors": [{"code": "token_over_kafka", "field": "hf_token", "message": "A token must not travel over Kafka. Revoke it, and submit over HTTP."}], "request_id": "modelyard.submissions:0:2", "submission_id": null}'),
	(208, '1ae13852-1c68-483e-afaf-07242549f61f', '2026-12-25 14:54:51.959185+00', 'modelyard.message.refused', NULL, '00-a6e4a73295a4e5d5da14bfe4e2413d9c-bd3952393a57631d-00', '{"topic": "modelyard.submissions", "errors": [{"code": "token_over_kafka", "field": "hf_token", "message": "A token must not travel over Kafka. Revoke it, and submit over HTTP."}], "offset": 2, "excerpt": "{\"model_repo\": \"a/b\", \"hf_token\": \"[secret]\"}", "partition": 0, "request_id": "modelyard.submissions:0:2", "size_bytes": 65, "submission_id": null}'),
	(209, '615c33b7-835f-4384-98d9-5a9d7ebb1e5c', '2026-12-25 14:54:52.066019+00', 'modelyard.action.rejected', NULL, '00-443381d854dcce8a41da00e01c78a990-431dcfb067f66b08-00', '{"errors": [{"code": "conflict", "field": "", "message": "acme-failed_v1 is failed, which does not allow redeploy. It allows: retry, teardown, resubmit."}], "request_id": "modelyard.actions:1:0", "submission_id": null}'),
	(210, '9192c196-0a02-4b29-972b-33fcff7bcd87', '2026-12-25 14:54:52.066041+00', 'modelyard.message.refused', NULL, '00-443381d854dcce8a41da00e01c78a990-431dcfb067f66b08-00', '{"topic": "modelyard.actions", "errors": [{"code": "conflict", "field": "", "message": "acme-failed_v1 is failed, which does not allow redeploy. It allows: retry, teardown, resubmit."}], "offset": 0, "excerpt": "{\"submission_id\": \"acme-failed_v1\", \"action\": \"redeploy\"}", "partition": 1, "request_id": "modelyard.actions:1:0", "size_bytes": 57, "submission_id": null}'),
	(211, '893718be-57c8-4ce0-844b-f5d6816451ff', '2026-12-25 14:54:52.190673+00', 'modelyard.log.replayed', NULL, NULL, '{"actor": "operator", "after": 209, "submission_id": null}'),
	(74, '3425f8a3-fb81-4068-acaf-01f57b534627', '2026-12-25 14:54:48.489836+00', 'modelyard.stage.log', 'acme-rival_v1', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', '{"task": 8, "stage": "deploy", "attempt": 2, "message": "Started the predictor.", "submission_id": "acme-rival_v1"}'),
	(75, '567a19d8-bfc0-4105-964c-3d0fc1ac3019', '2026-12-25 14:54:48.489858+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', '{"task": 8, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "generation": 8}, "attempt": 2, "duration_s": 0.227, "submission_id": "acme-rival_v1"}'),
	(81, '3ef24b52-a376-45f7-8b16-607b21d3b6df', '2026-12-25 14:54:48.580172+00', 'modelyard.stage.log', 'acme-inactive_v1', '00-98e57be7db1a1e21a42dd3d3292d566a-220f76ae5809930c-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-inactive_v1"}'),
	(82, 'cd6053fc-18fe-4be6-95ac-ecc5e8361213', '2026-12-25 14:54:48.580196+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-98e57be7db1a1e21a42dd3d3292d566a-220f76ae5809930c-00', '{"task": 1, "stage": "preflight", "result": {"model": {"repo": "acme/inactive", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-inactive_v1"}'),
	(83, '314f1136-7b0e-482d-94e2-15d946d8f3b8', '2026-12-25 14:54:48.612516+00', 'modelyard.state.changed', 'acme-inactive_v1', '00-98e57be7db1a1e21a42dd3d3292d566a-220f76ae5809930c-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-inactive_v1"}'),
	(84, 'bdf70906-10d5-4df1-937d-228c8b9bacc2', '2026-12-25 14:54:48.612617+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-98e57be7db1a1e21a42dd3d3292d566a-220f76ae5809930c-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(88, '647c6692-654c-4063-8442-1fbc6a70a7f8', '2026-12-25 14:54:48.780015+00', 'modelyard.state.changed', 'acme-inactive_v1', '00-98e57be7db1a1e21a42dd3d3292d566a-220f76ae5809930c-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "acme-inactive_v1"}'),
	(89, 'eaa3494c-4bcc-481e-9178-f21bdac44252', '2026-12-25 14:54:48.780111+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-98e57be7db1a1e21a42dd3d3292d566a-220f76ae5809930c-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(90, 'e8a7ee6b-0ee6-49ef-8499-dcc749883e37', '2026-12-25 14:54:48.811039+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-98e57be7db1a1e21a42dd3d3292d566a-220f76ae5809930c-00', '{"task": 3, "stage": "template", "worker": "fixture:23314", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(91, '0c628d44-0888-468f-93d1-efc3fe1b32b1', '2026-12-25 14:54:48.819061+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-98e57be7db1a1e21a42dd3d3292d566a-220f76ae5809930c-00', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-inactive-v1", "predictor": {"model": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "reward": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "formatter": null, "submission_id": "acme-inactive_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "memory_bytes": 996433728}}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-inactive_v1"}'),
	(94, '64d3c934-97be-46ae-b5b2-45126ec263ad', '2026-12-25 14:54:48.871041+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-98e57be7db1a1e21a42dd3d3292d566a-220f76ae5809930c-00', '{"task": 4, "stage": "deploy", "worker": "fixture:23314", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(95, '5d46a9cc-200d-4cd6-a8a8-2eb9c64a8c87', '2026-12-25 14:54:48.995738+00', 'modelyard.stage.log', 'acme-inactive_v1', '00-98e57be7db1a1e21a42dd3d3292d566a-220f76ae5809930c-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Started the predictor.", "submission_id": "acme-inactive_v1"}'),
	(96, 'd66d3582-1030-4c03-8320-15e44d3a6126', '2026-12-25 14:54:48.995756+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-98e57be7db1a1e21a42dd3d3292d566a-220f76ae5809930c-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "generation": 4}, "attempt": 1, "duration_s": 0.122, "submission_id": "acme-inactive_v1"}'),
	(100, '4ebc47b0-bb64-4606-82b4-a501a8f9df32', '2026-12-25 14:54:49.062257+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-98e57be7db1a1e21a42dd3d3292d566a-220f76ae5809930c-00', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.01523005900003227, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "percentiles": {"5": 0.01523005900003227, "50": 0.01523005900003227, "90": 0.01523005900003227, "99": 0.01523005900003227}, "tokens_per_s": null, "throughput_rps": 65.6596274510743, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.016, "submission_id": "acme-inactive_v1"}'),
	(101, '3e55df64-e764-4501-bce4-d8fbbc4fb597', '2026-12-25 14:54:49.104698+00', 'modelyard.state.changed', 'acme-inactive_v1', '00-98e57be7db1a1e21a42dd3d3292d566a-220f76ae5809930c-00', '{"to": "deployed", "from": "stress_checking", "actor": "deployment-manager", "reason": "stress_check succeeded", "trigger": "succeed", "submission_id": "acme-inactive_v1"}'),
	(102, 'b9a8445c-757e-4705-9ad5-a3ef815bff6d', '2026-12-25 14:54:49.104719+00', 'modelyard.status.changed', 'acme-inactive_v1', '00-98e57be7db1a1e21a42dd3d3292d566a-220f76ae5809930c-00', '{"to": "deployed", "from": "pending", "actor": "deployment-manager", "error": null, "reason": "stress_check succeeded", "request_id": "56fde5e9-5f5e-4e50-a68a-21ad3af9ed02", "submission_id": "acme-inactive_v1"}'),
	(103, '7068ee90-7218-4d90-a025-bfcb9aac502c', '2026-12-25 14:54:49.104802+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-98e57be7db1a1e21a42dd3d3292d566a-220f76ae5809930c-00', '{"task": 6, "stage": "model_eval", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(104, '888ae80b-a304-43a5-83a4-f80c52115b3a', '2026-12-25 14:54:49.10482+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-98e57be7db1a1e21a42dd3d3292d566a-220f76ae5809930c-00', '{"task": 7, "stage": "safety", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(105, 'a07b6334-7d2f-4e45-ab93-9ff3b0193116', '2026-12-25 14:54:49.141302+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-98e57be7db1a1e21a42dd3d3292d566a-220f76ae5809930c-00', '{"task": 6, "stage": "model_eval", "worker": "fixture:23314", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(106, '60d27f53-94d4-4057-8a5b-e36f61cbe2a0', '2026-12-25 14:54:49.141323+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-98e57be7db1a1e21a42dd3d3292d566a-220f76ae5809930c-00', '{"task": 7, "stage": "safety", "worker": "fixture:23314", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(76, '81fa668a-6f4e-4e65-adba-f18f505aabdf', '2026-12-25 14:54:48.542774+00', 'modelyard.submission.accepted', 'acme-inactive_v1', '00-98e57be7db1a1e21a42dd3d3292d566a-220f76ae5809930c-00', '{"actor": "operator", "record": {"rank": null, "error": null, "state": "validating", "pinned": false, "status": "pending", "scoring": {}, "manifest": null, "num_ties": null, "num_wins": null, "revision": "main", "warnings": [], "artifacts": null, "formatter": null, "timestamp": "2026-12-25T14:54:48.536655Z", "win_ratio": null, "model_name": "acme-inactive_v1", "model_repo": "acme/inactive", "model_size": null, "celo_rating": null, "model_group": "acme/inactive", "num_battles": null, "reward_repo": null, "service_url": null, "teardown_at": null, "quantization": "w8a8", "safety_score": null, "celo_interval": null, "developer_uid": "operator", "ranking_group": null, "resource_name": "acme-inactive-v1", "stress_report": null, "submission_id": "acme-inactive_v1", "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "56fde5e9-5f5e-4e50-a68a-21ad3af9ed02", "submission_id": "acme-inactive_v1"}'),
	(77, '24a3d4c0-fda4-4025-86c6-1403e0a3e275', '2026-12-25 14:54:48.542807+00', 'modelyard.state.changed', 'acme-inactive_v1', '00-98e57be7db1a1e21a42dd3d3292d566a-220f76ae5809930c-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "acme-inactive_v1"}'),
	(78, 'd33d508a-8476-4442-b355-79a1ebda5268', '2026-12-25 14:54:48.54281+00', 'modelyard.status.changed', 'acme-inactive_v1', '00-98e57be7db1a1e21a42dd3d3292d566a-220f76ae5809930c-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "56fde5e9-5f5e-4e50-a68a-21ad3af9ed02", "submission_id": "acme-inactive_v1"}'),
	(79, '3a4cd8ec-5471-47a9-a1eb-f60e54c650dc', '2026-12-25 14:54:48.542882+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-98e57be7db1a1e21a42dd3d3292d566a-220f76ae5809930c-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(80, 'b5300d49-72a7-423a-8ae0-1878196509bb', '2026-12-25 14:54:48.572766+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-98e57be7db1a1e21a42dd3d3292d566a-220f76ae5809930c-00', '{"task": 1, "stage": "preflight", "worker": "fixture:23314", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(85, '38371ed6-d3f8-40db-ac8a-5ed110241f75', '2026-12-25 14:54:48.642578+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-98e57be7db1a1e21a42dd3d3292d566a-220f76ae5809930c-00', '{"task": 2, "stage": "quantize", "worker": "fixture:23314", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(86, 'a1d2b63b-4198-4591-9474-13e1124ca6b5', '2026-12-25 14:54:48.756161+00', 'modelyard.stage.progress', 'acme-inactive_v1', '00-98e57be7db1a1e21a42dd3d3292d566a-220f76ae5809930c-00', '{"done": 4, "step": "Uploading", "task": 2, "unit": "files", "stage": "quantize", "total": 4, "attempt": 1, "tensors_done": null, "submission_id": "acme-inactive_v1", "tensors_total": null}'),
	(87, '27fb999f-8128-4cfd-a7fa-e4689ac1c7a1', '2026-12-25 14:54:48.756201+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-98e57be7db1a1e21a42dd3d3292d566a-220f76ae5809930c-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "reward": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}}, "attempt": 1, "duration_s": 0.102, "submission_id": "acme-inactive_v1"}'),
	(92, '34daebf7-e0a3-4356-a0ac-60db8a38a556', '2026-12-25 14:54:48.853699+00', 'modelyard.state.changed', 'acme-inactive_v1', '00-98e57be7db1a1e21a42dd3d3292d566a-220f76ae5809930c-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "acme-inactive_v1"}'),
	(93, '5809d43e-6e57-4d15-93a1-aa6ed150c065', '2026-12-25 14:54:48.853774+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-98e57be7db1a1e21a42dd3d3292d566a-220f76ae5809930c-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(97, '766cff73-1adf-434e-bff2-02ba6766e6f2', '2026-12-25 14:54:49.011043+00', 'modelyard.state.changed', 'acme-inactive_v1', '00-98e57be7db1a1e21a42dd3d3292d566a-220f76ae5809930c-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "acme-inactive_v1"}'),
	(98, '559cfe5b-333f-46ed-b099-e63b179417f4', '2026-12-25 14:54:49.011141+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-98e57be7db1a1e21a42dd3d3292d566a-220f76ae5809930c-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(99, '5a79fd89-9234-4dd1-8570-80ab9275933b', '2026-12-25 14:54:49.042843+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-98e57be7db1a1e21a42dd3d3292d566a-220f76ae5809930c-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:23314", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(117, '2a549e74-0ac7-480d-8fae-b17288e36a3e', '2026-12-25 14:54:49.273749+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-c7103684a3d5c1f571a936635745ae02-dab2851c5b99f6c1-00', '{"task": 8, "stage": "delete_service", "worker": "fixture:23314", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(108, '04765ff6-6b2f-4636-9b87-bcbb871d38eb', '2026-12-25 14:54:49.156862+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-98e57be7db1a1e21a42dd3d3292d566a-220f76ae5809930c-00', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.012, "submission_id": "acme-inactive_v1"}'),
	(109, '8a5c9e76-c4ae-4ab4-ab54-e533bb33081a', '2026-12-25 14:54:49.221066+00', 'modelyard.action.accepted', 'acme-inactive_v1', '00-c7103684a3d5c1f571a936635745ae02-dab2851c5b99f6c1-00', '{"actor": "operator", "action": "deactivate", "reason": "making room", "request_id": "34818227-1c24-4165-bf03-4e9b658abc19", "submission_id": "acme-inactive_v1"}'),
	(110, '029a2f2f-cec8-48a9-b8c7-db03c344df58', '2026-12-25 14:54:49.221084+00', 'modelyard.state.changed', 'acme-inactive_v1', '00-c7103684a3d5c1f571a936635745ae02-dab2851c5b99f6c1-00', '{"to": "inactive", "from": "deployed", "actor": "operator", "reason": "making room", "trigger": "deactivate", "submission_id": "acme-inactive_v1"}'),
	(111, '07fcf2c3-b5a8-4e31-b695-42237a9327d9', '2026-12-25 14:54:49.221087+00', 'modelyard.status.changed', 'acme-inactive_v1', '00-c7103684a3d5c1f571a936635745ae02-dab2851c5b99f6c1-00', '{"to": "inactive", "from": "deployed", "actor": "operator", "error": null, "reason": "making room", "request_id": "34818227-1c24-4165-bf03-4e9b658abc19", "submission_id": "acme-inactive_v1"}'),
	(112, 'c1b06547-bdcc-459f-af32-7a003e276bba', '2026-12-25 14:54:49.221166+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-c7103684a3d5c1f571a936635745ae02-dab2851c5b99f6c1-00', '{"task": 8, "stage": "delete_service", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(113, 'f33dfb88-f92e-4923-8c69-a65072598361', '2026-12-25 14:54:49.255292+00', 'modelyard.submission.accepted', 'acme-failed_v1', '00-f2cfbee82c36d40d90c3aadf67bb1f65-cd191b826b79cf7d-00', '{"actor": "operator", "record": {"rank": null, "error": null, "state": "validating", "pinned": false, "status": "pending", "scoring": {}, "manifest": null, "num_ties": null, "num_wins": null, "revision": "main", "warnings": [], "artifacts": null, "formatter": null, "timestamp": "2026-12-25T14:54:49.254299Z", "win_ratio": null, "model_name": "acme-failed_v1", "model_repo": "acme/failed", "model_size": null, "celo_rating": null, "model_group": "acme/failed", "num_battles": null, "reward_repo": null, "service_url": null, "teardown_at": null, "quantization": "w8a8", "safety_score": null, "celo_interval": null, "developer_uid": "operator", "ranking_group": null, "resource_name": "acme-failed-v1", "stress_report": null, "submission_id": "acme-failed_v1", "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "3c981c37-f463-4cab-a383-eecf8cc32041", "submission_id": "acme-failed_v1"}'),
	(114, '7c037e9d-2e27-4f6f-84d0-1be9f765bcee', '2026-12-25 14:54:49.255311+00', 'modelyard.state.changed', 'acme-failed_v1', '00-f2cfbee82c36d40d90c3aadf67bb1f65-cd191b826b79cf7d-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "acme-failed_v1"}'),
	(115, 'd65667b0-bb62-4317-a293-d13348c2891c', '2026-12-25 14:54:49.255314+00', 'modelyard.status.changed', 'acme-failed_v1', '00-f2cfbee82c36d40d90c3aadf67bb1f65-cd191b826b79cf7d-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "3c981c37-f463-4cab-a383-eecf8cc32041", "submission_id": "acme-failed_v1"}'),
	(116, 'ee17fa0e-75b8-4bbd-8749-155fd45005c3', '2026-12-25 14:54:49.255389+00', 'modelyard.stage.requested', 'acme-failed_v1', '00-f2cfbee82c36d40d90c3aadf67bb1f65-cd191b826b79cf7d-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(118, '40238896-0fc4-48fc-b596-bb36934003f4', '2026-12-25 14:54:49.293934+00', 'modelyard.submission.accepted', 'acme-torndown_v1', '00-4d2bae14aece730b7ecf1aab0e9e8f45-9681fa1c40d1dfd5-00', '{"actor": "operator", "record": {"rank": null, "error": null, "state": "validating", "pinned": false, "status": "pending", "scoring": {}, "manifest": null, "num_ties": null, "num_wins": null, "revision": "main", "warnings": [], "artifacts": null, "formatter": null, "timestamp": "2026-12-25T14:54:49.293129Z", "win_ratio": null, "model_name": "bad-preflight", "model_repo": "acme/torndown", "model_size": null, "celo_rating": null, "model_group": "acme/torndown", "num_battles": null, "reward_repo": null, "service_url": null, "teardown_at": null, "quantization": "w8a8", "safety_score": null, "celo_interval": null, "developer_uid": "operator", "ranking_group": null, "resource_name": "acme-torndown-v1", "stress_report": null, "submission_id": "acme-torndown_v1", "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "b64907dd-2be9-4e66-8225-8f77ed594842", "submission_id": "acme-torndown_v1"}'),
	(119, '53a8cbbf-c762-46a8-bb39-fc28c6701c93', '2026-12-25 14:54:49.293949+00', 'modelyard.state.changed', 'acme-torndown_v1', '00-4d2bae14aece730b7ecf1aab0e9e8f45-9681fa1c40d1dfd5-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "acme-torndown_v1"}'),
	(120, 'a798b7b5-a6a9-4065-8984-d5d9ba03c48d', '2026-12-25 14:54:49.293952+00', 'modelyard.status.changed', 'acme-torndown_v1', '00-4d2bae14aece730b7ecf1aab0e9e8f45-9681fa1c40d1dfd5-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "b64907dd-2be9-4e66-8225-8f77ed594842", "submission_id": "acme-torndown_v1"}'),
	(121, '84ebc28e-9138-411f-afca-9eeb4f1f4fad', '2026-12-25 14:54:49.294018+00', 'modelyard.stage.requested', 'acme-torndown_v1', '00-4d2bae14aece730b7ecf1aab0e9e8f45-9681fa1c40d1dfd5-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-torndown_v1"}'),
	(122, 'ba43b9a4-d2bc-4ddc-ac49-41506a77b833', '2026-12-25 14:54:49.298062+00', 'modelyard.stage.started', 'acme-failed_v1', '00-f2cfbee82c36d40d90c3aadf67bb1f65-cd191b826b79cf7d-00', '{"task": 1, "stage": "preflight", "worker": "fixture:23314", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(123, 'a48ec531-95bd-40d9-9c75-df79c4595683', '2026-12-25 14:54:49.304547+00', 'modelyard.stage.log', 'acme-inactive_v1', '00-c7103684a3d5c1f571a936635745ae02-dab2851c5b99f6c1-00', '{"task": 8, "stage": "delete_service", "attempt": 1, "message": "The service is gone.", "submission_id": "acme-inactive_v1"}'),
	(138, '1a9ae78e-e9c2-412d-8fe0-9ebd51054b21', '2026-12-25 14:54:49.668284+00', 'modelyard.action.accepted', 'acme-torndown_v1', '00-be8b846f631c5973088b41c49926219b-484c877e6dabbc82-00', '{"actor": "ada", "action": "teardown", "reason": "teardown requested", "request_id": "modelyard.actions:0:0", "submission_id": "acme-torndown_v1"}'),
	(124, 'a89a852f-21a9-4ac4-bb52-b2c7333f77da', '2026-12-25 14:54:49.304565+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-c7103684a3d5c1f571a936635745ae02-dab2851c5b99f6c1-00', '{"task": 8, "stage": "delete_service", "result": {"deleted": 1}, "attempt": 1, "duration_s": 0.016, "submission_id": "acme-inactive_v1"}'),
	(125, 'e501b8ac-3545-498b-816f-92f6974ba264', '2026-12-25 14:54:49.313039+00', 'modelyard.stage.log', 'acme-failed_v1', '00-f2cfbee82c36d40d90c3aadf67bb1f65-cd191b826b79cf7d-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-failed_v1"}'),
	(126, '7e604899-51da-4cee-aaab-22c25ef4b4f2', '2026-12-25 14:54:49.313061+00', 'modelyard.stage.succeeded', 'acme-failed_v1', '00-f2cfbee82c36d40d90c3aadf67bb1f65-cd191b826b79cf7d-00', '{"task": 1, "stage": "preflight", "result": {"model": {"repo": "acme/failed", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-failed_v1"}'),
	(129, '677d819a-d7a0-4ac0-b9fc-c6b05afdb84f', '2026-12-25 14:54:49.405272+00', 'modelyard.stage.started', 'acme-torndown_v1', '00-4d2bae14aece730b7ecf1aab0e9e8f45-9681fa1c40d1dfd5-00', '{"task": 1, "stage": "preflight", "worker": "fixture:23314", "attempt": 1, "submission_id": "acme-torndown_v1"}'),
	(132, '620840e8-d5a8-46e3-8de7-ba9ea4b5121f', '2026-12-25 14:54:49.486114+00', 'modelyard.state.changed', 'acme-torndown_v1', '00-4d2bae14aece730b7ecf1aab0e9e8f45-9681fa1c40d1dfd5-00', '{"to": "failed", "from": "validating", "actor": "deployment-manager", "reason": "The model is named bad-preflight.", "trigger": "give_up", "submission_id": "acme-torndown_v1"}'),
	(133, 'e7c08d22-8bf5-47a1-b954-80fab82e53e2', '2026-12-25 14:54:49.486134+00', 'modelyard.status.changed', 'acme-torndown_v1', '00-4d2bae14aece730b7ecf1aab0e9e8f45-9681fa1c40d1dfd5-00', '{"to": "failed", "from": "pending", "actor": "deployment-manager", "error": {"code": "bad_preflight", "fault": "submission", "stage": "preflight", "message": "The model is named bad-preflight."}, "reason": "The model is named bad-preflight.", "request_id": "b64907dd-2be9-4e66-8225-8f77ed594842", "submission_id": "acme-torndown_v1"}'),
	(134, 'c8f168fa-0e2f-4d9b-bdea-b11b0f0e3f79', '2026-12-25 14:54:49.576547+00', 'modelyard.stage.progress', 'acme-failed_v1', '00-f2cfbee82c36d40d90c3aadf67bb1f65-cd191b826b79cf7d-00', '{"done": 4, "step": "Uploading", "task": 2, "unit": "files", "stage": "quantize", "total": 4, "attempt": 1, "tensors_done": null, "submission_id": "acme-failed_v1", "tensors_total": null}'),
	(135, '5744da1b-8598-40e3-837d-a0f22c27e834', '2026-12-25 14:54:49.576574+00', 'modelyard.stage.succeeded', 'acme-failed_v1', '00-f2cfbee82c36d40d90c3aadf67bb1f65-cd191b826b79cf7d-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/failed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "size_bytes": 34, "copied_from": null}, "reward": {"repo": "acme/failed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "size_bytes": 34, "copied_from": null}}, "attempt": 1, "duration_s": 0.136, "submission_id": "acme-failed_v1"}'),
	(136, 'a9417741-828b-4159-bcf5-13157fd5cf81', '2026-12-25 14:54:49.639717+00', 'modelyard.state.changed', 'acme-failed_v1', '00-f2cfbee82c36d40d90c3aadf67bb1f65-cd191b826b79cf7d-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "acme-failed_v1"}'),
	(137, 'd836a103-115b-4276-aeec-20849dfd62ff', '2026-12-25 14:54:49.639883+00', 'modelyard.stage.requested', 'acme-failed_v1', '00-f2cfbee82c36d40d90c3aadf67bb1f65-cd191b826b79cf7d-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(147, '7116595a-df00-4763-8e79-1f94d7c61688', '2026-12-25 14:54:49.754466+00', 'modelyard.stage.log', 'acme-torndown_v1', '00-be8b846f631c5973088b41c49926219b-484c877e6dabbc82-00', '{"task": 2, "stage": "delete_service", "attempt": 1, "message": "No service was running.", "submission_id": "acme-torndown_v1"}'),
	(148, '364a03aa-b185-4e66-bee4-47a5c60f57e9', '2026-12-25 14:54:49.754498+00', 'modelyard.stage.succeeded', 'acme-torndown_v1', '00-be8b846f631c5973088b41c49926219b-484c877e6dabbc82-00', '{"task": 2, "stage": "delete_service", "result": {"deleted": 0}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-torndown_v1"}'),
	(149, '334ac5b8-11b2-4a66-9b0d-41270ab97c76', '2026-12-25 14:54:49.754868+00', 'modelyard.stage.started', 'acme-failed_v1', '00-f2cfbee82c36d40d90c3aadf67bb1f65-cd191b826b79cf7d-00', '{"task": 4, "stage": "deploy", "worker": "fixture:23314", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(150, 'acfbd1e6-cf00-47e5-bd09-427ee58c6a41', '2026-12-25 14:54:49.821297+00', 'modelyard.state.changed', 'acme-torndown_v1', '00-be8b846f631c5973088b41c49926219b-484c877e6dabbc82-00', '{"to": "deleting_artifacts", "from": "deleting_service", "actor": "deployment-manager", "reason": "delete_service succeeded", "trigger": "succeed", "submission_id": "acme-torndown_v1"}'),
	(151, '643d8a93-f02c-434b-8073-f387ba67e27c', '2026-12-25 14:54:49.821397+00', 'modelyard.stage.requested', 'acme-torndown_v1', '00-be8b846f631c5973088b41c49926219b-484c877e6dabbc82-00', '{"task": 3, "stage": "delete_artifacts", "attempt": 1, "submission_id": "acme-torndown_v1"}'),
	(158, 'f05b9efd-a19b-46a2-b13a-29e68cc2e166', '2026-12-25 14:54:50.019141+00', 'modelyard.stage.log', 'acme-failed_v1', '00-f2cfbee82c36d40d90c3aadf67bb1f65-cd191b826b79cf7d-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Started the predictor.", "submission_id": "acme-failed_v1"}'),
	(159, '4c404cfb-7bec-4c6b-a13f-f18f597b4600', '2026-12-25 14:54:50.019158+00', 'modelyard.stage.succeeded', 'acme-failed_v1', '00-f2cfbee82c36d40d90c3aadf67bb1f65-cd191b826b79cf7d-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "generation": 4}, "attempt": 1, "duration_s": 0.257, "submission_id": "acme-failed_v1"}'),
	(164, 'c81613ce-dfde-4a44-9014-e3c7f712f7f1', '2026-12-25 14:54:50.054624+00', 'modelyard.state.changed', 'acme-failed_v1', '00-f2cfbee82c36d40d90c3aadf67bb1f65-cd191b826b79cf7d-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "acme-failed_v1"}'),
	(165, '00c33941-15d1-486b-acc4-d4b2f2e22d14', '2026-12-25 14:54:50.054721+00', 'modelyard.stage.requested', 'acme-failed_v1', '00-f2cfbee82c36d40d90c3aadf67bb1f65-cd191b826b79cf7d-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(169, '1f1e41bc-30b2-4c0b-bf09-1fd1d328649f', '2026-12-25 14:54:50.121716+00', 'modelyard.stage.started', 'acme-failed_v1', '00-f2cfbee82c36d40d90c3aadf67bb1f65-cd191b826b79cf7d-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:23314", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(170, 'f5f180db-7cd3-4458-85dc-0c71f2e501ed', '2026-12-25 14:54:50.13067+00', 'modelyard.stage.failed', 'acme-failed_v1', '00-f2cfbee82c36d40d90c3aadf67bb1f65-cd191b826b79cf7d-00', '{"task": 5, "error": {"code": "stress_too_slow", "fault": "submission", "stage": "stress_check", "message": "The model is too slow."}, "stage": "stress_check", "attempt": 1, "duration_s": 0.0, "submission_id": "acme-failed_v1"}'),
	(139, 'c0074fb4-9c95-428a-be69-51244ecc18c5', '2026-12-25 14:54:49.668303+00', 'modelyard.state.changed', 'acme-torndown_v1', '00-be8b846f631c5973088b41c49926219b-484c877e6dabbc82-00', '{"to": "deleting_service", "from": "failed", "actor": "ada", "reason": "teardown requested", "trigger": "teardown", "submission_id": "acme-torndown_v1"}'),
	(140, '3c79008d-9f61-42a0-a9ab-c002137d45cc', '2026-12-25 14:54:49.668305+00', 'modelyard.status.changed', 'acme-torndown_v1', '00-be8b846f631c5973088b41c49926219b-484c877e6dabbc82-00', '{"to": "tearing_down", "from": "failed", "actor": "ada", "error": {"code": "bad_preflight", "fault": "submission", "stage": "preflight", "message": "The model is named bad-preflight."}, "reason": "teardown requested", "request_id": "modelyard.actions:0:0", "submission_id": "acme-torndown_v1"}'),
	(141, '46c675dd-546f-453d-8df8-579893642808', '2026-12-25 14:54:49.668376+00', 'modelyard.stage.requested', 'acme-torndown_v1', '00-be8b846f631c5973088b41c49926219b-484c877e6dabbc82-00', '{"task": 2, "stage": "delete_service", "attempt": 1, "submission_id": "acme-torndown_v1"}'),
	(142, 'a455e35d-bd82-4473-8193-3823f62f20ca', '2026-12-25 14:54:49.67838+00', 'modelyard.stage.started', 'acme-failed_v1', '00-f2cfbee82c36d40d90c3aadf67bb1f65-cd191b826b79cf7d-00', '{"task": 3, "stage": "template", "worker": "fixture:23314", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(143, '9a598fd7-8fda-4ba6-9531-4ba36a4f4877', '2026-12-25 14:54:49.685954+00', 'modelyard.stage.succeeded', 'acme-failed_v1', '00-f2cfbee82c36d40d90c3aadf67bb1f65-cd191b826b79cf7d-00', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-failed-v1", "predictor": {"model": {"repo": "acme/failed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "size_bytes": 34, "copied_from": null}, "reward": {"repo": "acme/failed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "size_bytes": 34, "copied_from": null}, "formatter": null, "submission_id": "acme-failed_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "memory_bytes": 996433728}}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-failed_v1"}'),
	(144, '1fd59f30-6285-4b52-a005-27fbc150ba05', '2026-12-25 14:54:49.712735+00', 'modelyard.state.changed', 'acme-failed_v1', '00-f2cfbee82c36d40d90c3aadf67bb1f65-cd191b826b79cf7d-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "acme-failed_v1"}'),
	(145, '04bb1c5e-e4a0-40e9-b8b9-08e5a26e0fa9', '2026-12-25 14:54:49.712826+00', 'modelyard.stage.requested', 'acme-failed_v1', '00-f2cfbee82c36d40d90c3aadf67bb1f65-cd191b826b79cf7d-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(146, '75f70d1f-d9bd-418a-9a8b-8356494569db', '2026-12-25 14:54:49.74635+00', 'modelyard.stage.started', 'acme-torndown_v1', '00-be8b846f631c5973088b41c49926219b-484c877e6dabbc82-00', '{"task": 2, "stage": "delete_service", "worker": "fixture:23314", "attempt": 1, "submission_id": "acme-torndown_v1"}'),
	(152, 'd1a1c5ea-d07e-4f98-9312-1200ce599a5f', '2026-12-25 14:54:49.862067+00', 'modelyard.stage.started', 'acme-torndown_v1', '00-be8b846f631c5973088b41c49926219b-484c877e6dabbc82-00', '{"task": 3, "stage": "delete_artifacts", "worker": "fixture:23314", "attempt": 1, "submission_id": "acme-torndown_v1"}'),
	(153, '4bcae6d5-420b-4443-8444-21137ce4d742', '2026-12-25 14:54:49.922334+00', 'modelyard.stage.log', 'acme-torndown_v1', '00-be8b846f631c5973088b41c49926219b-484c877e6dabbc82-00', '{"task": 3, "stage": "delete_artifacts", "attempt": 1, "message": "Deleted 0 objects from s3://fixture-models/acme-torndown-v1/.", "submission_id": "acme-torndown_v1"}'),
	(154, 'aa10405f-8abd-492a-9eab-0063e99c8612', '2026-12-25 14:54:49.922352+00', 'modelyard.stage.log', 'acme-torndown_v1', '00-be8b846f631c5973088b41c49926219b-484c877e6dabbc82-00', '{"task": 3, "stage": "delete_artifacts", "attempt": 1, "message": "Deleted 0 objects from s3://fixture-rewards/acme-torndown-v1/.", "submission_id": "acme-torndown_v1"}'),
	(155, '81349bfb-dc46-4951-a3f2-2fb21baadbf3', '2026-12-25 14:54:49.922358+00', 'modelyard.stage.succeeded', 'acme-torndown_v1', '00-be8b846f631c5973088b41c49926219b-484c877e6dabbc82-00', '{"task": 3, "stage": "delete_artifacts", "result": {"deleted": 0}, "attempt": 1, "duration_s": 0.051, "submission_id": "acme-torndown_v1"}'),
	(156, 'c2e1afc1-0dfa-4589-b590-640b5143d4fe', '2026-12-25 14:54:49.953548+00', 'modelyard.state.changed', 'acme-torndown_v1', '00-be8b846f631c5973088b41c49926219b-484c877e6dabbc82-00', '{"to": "torndown", "from": "deleting_artifacts", "actor": "deployment-manager", "reason": "delete_artifacts succeeded", "trigger": "succeed", "submission_id": "acme-torndown_v1"}'),
	(157, 'f739a43b-3828-455e-ab7d-a684ebc8095c', '2026-12-25 14:54:49.953568+00', 'modelyard.status.changed', 'acme-torndown_v1', '00-be8b846f631c5973088b41c49926219b-484c877e6dabbc82-00', '{"to": "torndown", "from": "tearing_down", "actor": "deployment-manager", "error": {"code": "bad_preflight", "fault": "submission", "stage": "preflight", "message": "The model is named bad-preflight."}, "reason": "delete_artifacts succeeded", "request_id": "b64907dd-2be9-4e66-8225-8f77ed594842", "submission_id": "acme-torndown_v1"}'),
	(160, 'ea464a2d-28f9-48ba-8098-3c4176122af8', '2026-12-25 14:54:50.023037+00', 'modelyard.submission.accepted', 'acme-tearing-down_v1', '00-6ed103429b908789403fe9e133262e13-19f0f1c10ef07c63-00', '{"actor": "operator", "record": {"rank": null, "error": null, "state": "validating", "pinned": false, "status": "pending", "scoring": {}, "manifest": null, "num_ties": null, "num_wins": null, "revision": "main", "warnings": [], "artifacts": null, "formatter": null, "timestamp": "2026-12-25T14:54:50.019414Z", "win_ratio": null, "model_name": "acme-tearing-down_v1", "model_repo": "acme/tearing-down", "model_size": null, "celo_rating": null, "model_group": "acme/tearing-down", "num_battles": null, "reward_repo": null, "service_url": null, "teardown_at": null, "quantization": "w8a8", "safety_score": null, "celo_interval": null, "developer_uid": "operator", "ranking_group": null, "resource_name": "acme-tearing-down-v1", "stress_report": null, "submission_id": "acme-tearing-down_v1", "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "5df4fdba-d11c-4453-a1fa-2a2940533a7f", "submission_id": "acme-tearing-down_v1"}'),
	(161, '3bd09f71-6571-45d5-95bd-71deeff8fbd4', '2026-12-25 14:54:50.023049+00', 'modelyard.state.changed', 'acme-tearing-down_v1', '00-6ed103429b908789403fe9e133262e13-19f0f1c10ef07c63-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "acme-tearing-down_v1"}'),
	(162, '72dd0247-62bf-4f28-ae46-e02f35df32a2', '2026-12-25 14:54:50.023051+00', 'modelyard.status.changed', 'acme-tearing-down_v1', '00-6ed103429b908789403fe9e133262e13-19f0f1c10ef07c63-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "5df4fdba-d11c-4453-a1fa-2a2940533a7f", "submission_id": "acme-tearing-down_v1"}'),
	(163, 'f319ccd3-dab6-4ae5-ba81-c01ebca30701', '2026-12-25 14:54:50.023117+00', 'modelyard.stage.requested', 'acme-tearing-down_v1', '00-6ed103429b908789403fe9e133262e13-19f0f1c10ef07c63-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(166, '21407344-d28f-4048-a617-0f3c5d895168', '2026-12-25 14:54:50.061307+00', 'modelyard.stage.started', 'acme-tearing-down_v1', '00-6ed103429b908789403fe9e133262e13-19f0f1c10ef07c63-00', '{"task": 1, "stage": "preflight", "worker": "fixture:23314", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(167, 'da1962a2-6410-4e04-8c4e-2d0edb262d6d', '2026-12-25 14:54:50.066216+00', 'modelyard.stage.log', 'acme-tearing-down_v1', '00-6ed103429b908789403fe9e133262e13-19f0f1c10ef07c63-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-tearing-down_v1"}'),
	(168, 'fb36a203-00b4-4da3-80cd-cfdd761103b5', '2026-12-25 14:54:50.066239+00', 'modelyard.stage.succeeded', 'acme-tearing-down_v1', '00-6ed103429b908789403fe9e133262e13-19f0f1c10ef07c63-00', '{"task": 1, "stage": "preflight", "result": {"model": {"repo": "acme/tearing-down", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-tearing-down_v1"}'),
	(178, '42d3337b-a5ca-45dc-8e96-192e81306c11', '2026-12-25 14:54:50.205748+00', 'modelyard.action.accepted', 'acme-tearing-down_v1', '00-efa8cb3469fa9f77fda9b5ac0bb72f56-624402213b660a7a-00', '{"actor": "operator", "action": "teardown", "reason": "teardown requested", "request_id": "4d27ec57-b234-427c-a8ea-cebfa77d14f6", "submission_id": "acme-tearing-down_v1"}'),
	(179, 'ce2562d2-b126-416d-bc71-55afc6aad181', '2026-12-25 14:54:50.205766+00', 'modelyard.state.changed', 'acme-tearing-down_v1', '00-efa8cb3469fa9f77fda9b5ac0bb72f56-624402213b660a7a-00', '{"to": "deleting_service", "from": "quantizing", "actor": "operator", "reason": "teardown requested", "trigger": "teardown", "submission_id": "acme-tearing-down_v1"}'),
	(180, '304439bf-ce9d-4ef9-abbd-566ef22be519', '2026-12-25 14:54:50.205769+00', 'modelyard.status.changed', 'acme-tearing-down_v1', '00-efa8cb3469fa9f77fda9b5ac0bb72f56-624402213b660a7a-00', '{"to": "tearing_down", "from": "pending", "actor": "operator", "error": null, "reason": "teardown requested", "request_id": "4d27ec57-b234-427c-a8ea-cebfa77d14f6", "submission_id": "acme-tearing-down_v1"}'),
	(201, 'aa3ef0fb-86d5-4020-ba09-7db99b34bff9', '2026-12-25 14:54:51.584033+00', 'modelyard.stage.retrying', 'acme-pending_v1', '00-a895a616e06913b883697821b584f046-97f9ceb1bd0e5074-00', '{"task": 2, "error": {"code": "hub_unavailable", "fault": "platform", "stage": "quantize", "message": "The Hub did not answer."}, "stage": "quantize", "attempt": 1, "delay_s": 0.045, "duration_s": 0.0, "submission_id": "acme-pending_v1"}'),
	(173, '549d0091-e8e2-4c64-b71b-150deed1bdf4', '2026-12-25 14:54:50.169289+00', 'modelyard.state.changed', 'acme-failed_v1', '00-f2cfbee82c36d40d90c3aadf67bb1f65-cd191b826b79cf7d-00', '{"to": "failed", "from": "stress_checking", "actor": "deployment-manager", "reason": "The model is too slow.", "trigger": "give_up", "submission_id": "acme-failed_v1"}'),
	(174, 'f9f5dc48-6474-4e39-b6f8-02757eae94c8', '2026-12-25 14:54:50.169314+00', 'modelyard.status.changed', 'acme-failed_v1', '00-f2cfbee82c36d40d90c3aadf67bb1f65-cd191b826b79cf7d-00', '{"to": "failed", "from": "pending", "actor": "deployment-manager", "error": {"code": "stress_too_slow", "fault": "submission", "stage": "stress_check", "message": "The model is too slow."}, "reason": "The model is too slow.", "request_id": "3c981c37-f463-4cab-a383-eecf8cc32041", "submission_id": "acme-failed_v1"}'),
	(175, '2f0878b0-f1be-47b7-a494-b445624e0f87', '2026-12-25 14:54:50.169407+00', 'modelyard.stage.requested', 'acme-failed_v1', '00-f2cfbee82c36d40d90c3aadf67bb1f65-cd191b826b79cf7d-00', '{"task": 6, "stage": "delete_service", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(176, '573c0198-6572-4951-abf5-461d85c8ceda', '2026-12-25 14:54:50.173667+00', 'modelyard.stage.started', 'acme-tearing-down_v1', '00-6ed103429b908789403fe9e133262e13-19f0f1c10ef07c63-00', '{"task": 2, "stage": "quantize", "worker": "fixture:23314", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(181, '22631710-c219-4b56-b54e-9e2045b46d28', '2026-12-25 14:54:50.253924+00', 'modelyard.stage.log', 'acme-failed_v1', '00-f2cfbee82c36d40d90c3aadf67bb1f65-cd191b826b79cf7d-00', '{"task": 6, "stage": "delete_service", "attempt": 1, "message": "The service is gone.", "submission_id": "acme-failed_v1"}'),
	(182, '5e647aac-2178-4be6-bcd4-b1f5842486fa', '2026-12-25 14:54:50.253945+00', 'modelyard.stage.succeeded', 'acme-failed_v1', '00-f2cfbee82c36d40d90c3aadf67bb1f65-cd191b826b79cf7d-00', '{"task": 6, "stage": "delete_service", "result": {"deleted": 1}, "attempt": 1, "duration_s": 0.028, "submission_id": "acme-failed_v1"}'),
	(183, 'a54cfbcb-e083-4373-adce-a8b78e47c8a0', '2026-12-25 14:54:51.208211+00', 'modelyard.stage.cancelled', 'acme-tearing-down_v1', '00-6ed103429b908789403fe9e133262e13-19f0f1c10ef07c63-00', '{"task": 2, "stage": "quantize", "attempt": 1, "duration_s": 1.018, "submission_id": "acme-tearing-down_v1"}'),
	(184, '6351ad8a-f17b-4315-9a64-090ea09024ad', '2026-12-25 14:54:51.236962+00', 'modelyard.stage.requested', 'acme-tearing-down_v1', '00-efa8cb3469fa9f77fda9b5ac0bb72f56-624402213b660a7a-00', '{"task": 3, "stage": "delete_service", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(185, '206e870f-002a-4a52-b635-1874a03b9d88', '2026-12-25 14:54:51.263907+00', 'modelyard.stage.started', 'acme-tearing-down_v1', '00-efa8cb3469fa9f77fda9b5ac0bb72f56-624402213b660a7a-00', '{"task": 3, "stage": "delete_service", "worker": "fixture:23314", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(186, '27888fd4-b29a-45eb-9809-4549dcafd2f6', '2026-12-25 14:54:51.268936+00', 'modelyard.stage.log', 'acme-tearing-down_v1', '00-efa8cb3469fa9f77fda9b5ac0bb72f56-624402213b660a7a-00', '{"task": 3, "stage": "delete_service", "attempt": 1, "message": "No service was running.", "submission_id": "acme-tearing-down_v1"}'),
	(187, '2cb32c6c-e455-4be4-8722-83dab6b34d1a', '2026-12-25 14:54:51.268955+00', 'modelyard.stage.succeeded', 'acme-tearing-down_v1', '00-efa8cb3469fa9f77fda9b5ac0bb72f56-624402213b660a7a-00', '{"task": 3, "stage": "delete_service", "result": {"deleted": 0}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-tearing-down_v1"}'),
	(190, '52141422-43bd-4730-8df0-e8583c6bd013', '2026-12-25 14:54:51.360093+00', 'modelyard.stage.started', 'acme-tearing-down_v1', '00-efa8cb3469fa9f77fda9b5ac0bb72f56-624402213b660a7a-00', '{"task": 4, "stage": "delete_artifacts", "worker": "fixture:23314", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(191, '5ef5ea9f-7f01-4cd4-957d-2011cf7fa97e', '2026-12-25 14:54:51.432741+00', 'modelyard.submission.accepted', 'acme-pending_v1', '00-a895a616e06913b883697821b584f046-97f9ceb1bd0e5074-00', '{"actor": "operator", "record": {"rank": null, "error": null, "state": "validating", "pinned": false, "status": "pending", "scoring": {}, "manifest": null, "num_ties": null, "num_wins": null, "revision": "main", "warnings": [], "artifacts": null, "formatter": null, "timestamp": "2026-12-25T14:54:51.432207Z", "win_ratio": null, "model_name": "acme-pending_v1", "model_repo": "acme/pending", "model_size": null, "celo_rating": null, "model_group": "acme/pending", "num_battles": null, "reward_repo": null, "service_url": null, "teardown_at": null, "quantization": "w8a8", "safety_score": null, "celo_interval": null, "developer_uid": "operator", "ranking_group": null, "resource_name": "acme-pending-v1", "stress_report": null, "submission_id": "acme-pending_v1", "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "23785be3-5fa9-46e1-9baf-f804f33d8eba", "submission_id": "acme-pending_v1"}'),
	(192, '1df10d21-62b6-444f-b64b-a9fe6490b24e', '2026-12-25 14:54:51.432752+00', 'modelyard.state.changed', 'acme-pending_v1', '00-a895a616e06913b883697821b584f046-97f9ceb1bd0e5074-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "acme-pending_v1"}'),
	(193, 'bd192717-79bd-4e43-9dd3-f7c89bed94f7', '2026-12-25 14:54:51.432754+00', 'modelyard.status.changed', 'acme-pending_v1', '00-a895a616e06913b883697821b584f046-97f9ceb1bd0e5074-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "23785be3-5fa9-46e1-9baf-f804f33d8eba", "submission_id": "acme-pending_v1"}'),
	(194, 'd5ffc399-b47f-460b-9bb6-6285ada411aa', '2026-12-25 14:54:51.432822+00', 'modelyard.stage.requested', 'acme-pending_v1', '00-a895a616e06913b883697821b584f046-97f9ceb1bd0e5074-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-pending_v1"}'),
	(196, '78edeadb-d778-411f-ae05-87ccc13940c5', '2026-12-25 14:54:51.47735+00', 'modelyard.stage.log', 'acme-pending_v1', '00-a895a616e06913b883697821b584f046-97f9ceb1bd0e5074-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-pending_v1"}'),
	(197, '0bedfac9-19be-4b63-ab4b-5cd1df65bd13', '2026-12-25 14:54:51.477367+00', 'modelyard.stage.succeeded', 'acme-pending_v1', '00-a895a616e06913b883697821b584f046-97f9ceb1bd0e5074-00', '{"task": 1, "stage": "preflight", "result": {"model": {"repo": "acme/pending", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-pending_v1"}'),
	(200, '19faff16-1220-4d6f-bbb9-b68ecc5b5689', '2026-12-25 14:54:51.56964+00', 'modelyard.stage.started', 'acme-pending_v1', '00-a895a616e06913b883697821b584f046-97f9ceb1bd0e5074-00', '{"task": 2, "stage": "quantize", "worker": "fixture:23314", "attempt": 1, "submission_id": "acme-pending_v1"}');

INSERT INTO public.migrations (name, applied_at) VALUES
	('0001_initial.sql', '2026-12-25 14:54:44.295262+00'),
	('0002_arena.sql', '2026-12-25 14:54:44.295262+00'),
	('0003_monitoring.sql', '2026-12-25 14:54:44.295262+00'),
	('0004_browsing.sql', '2026-12-25 14:54:44.295262+00'),
	('0004_reporting.sql', '2026-12-25 14:54:44.295262+00'),
	('0005_sessions.sql', '2026-12-25 14:54:44.295262+00');

INSERT INTO public.open_task_counts (stage, count, failing) VALUES
	('delete_artifacts', 1, 0),
	('quantize', 1, 0);

INSERT INTO public.open_tasks (submission_id, number, stage, due_at, leased, failing) VALUES
	('acme-pending_v1', 2, 'quantize', '2026-12-25 14:54:51.628955+00', true, false),
	('acme-tearing-down_v1', 4, 'delete_artifacts', '2026-12-25 14:54:51.320313+00', true, false);

INSERT INTO public.pruning_cursor (one, "position") VALUES
	(true, 0);

INSERT INTO public.relay (one, head, published, holder, lease_until) VALUES
	(true, 211, 211, NULL, NULL);

INSERT INTO public.requests (scope, request_id, fingerprint, submission_id) VALUES
	('http:ada', 'the-first-request', '9a7ea9efc53f195f38dba8647bfd651f3d4b4c6de70dae3d050c1d5bc055fc57', 'acme-deployed_v1'),
	('modelyard.submissions:0:0@1798210487149', 'modelyard.submissions:0:0', 'c74cedd6444877eb0e115362cff17547e566717619a6917132f8c03d56045687', 'acme-rival_v1'),
	('http:operator', '56fde5e9-5f5e-4e50-a68a-21ad3af9ed02', 'bdb8f103186b2245523771b811595667aca31fe7b125a7374cd1328783f9c0b4', 'acme-inactive_v1'),
	('http:operator', '34818227-1c24-4165-bf03-4e9b658abc19', 'f35d5ae28e621b935679329f769c902b63b8329632740abf7b8d9bccbbb3e9aa', 'acme-inactive_v1'),
	('http:operator', '3c981c37-f463-4cab-a383-eecf8cc32041', '28482e3d3fc87a41a675841d7cdfa508880121449d1d633b68d5d40c22bb6808', 'acme-failed_v1'),
	('http:operator', 'b64907dd-2be9-4e66-8225-8f77ed594842', '5a327d4f6682f448a0e3064ddac8dd3f00502f0c40d4d88d5466a30946ef967c', 'acme-torndown_v1'),
	('modelyard.actions:0:0@1798210489616', 'modelyard.actions:0:0', 'a1007516d57b61b74fb01b26db63678b4a0b0e14d9fc53b19bc4e0bb9833560c', 'acme-torndown_v1'),
	('http:operator', '5df4fdba-d11c-4453-a1fa-2a2940533a7f', '9af2de117571fe69d4a5fb84b53a4a68cc45aa78d9c834779bb4c296e35bea98', 'acme-tearing-down_v1'),
	('http:operator', '4d27ec57-b234-427c-a8ea-cebfa77d14f6', '40a9ee022b7df6b17d34a6c2aa986117be54b41a47ebb797f19309dca42761bc', 'acme-tearing-down_v1'),
	('http:operator', '23785be3-5fa9-46e1-9baf-f804f33d8eba', 'dc52dd6d87c5bac2810b3034bdc1a0b0c2fb70a5a2862164bee2623e08cc1b21', 'acme-pending_v1'),
	('http:operator', 'a2ef9ba8-4ecd-4305-9af0-df213dd65744', '', NULL),
	('vote', '49810232-dfdb-44f9-a8df-89d11fbb91d4', '', NULL),
	('refused', 'modelyard.submissions:0:1@1798210491844', '', NULL),
	('refused', 'modelyard.submissions:0:2@1798210491861', '', NULL),
	('refused', 'modelyard.actions:1:0@1798210491986', '', NULL);

INSERT INTO public.rollup_cursor (one, "position") VALUES
	(true, 211);

INSERT INTO public.sessions (sha256, kind, key_id, seal, expires_at) VALUES
	('\x9506971fc005089d1527f544b635e437af511d6eebae534b78b008ea783d52a6', 'link', 'key-operator', '\xd73d424942d99f525f0d1d0e810596b4384b31c6de7741aec0b81180cf595176', '2026-12-25 15:09:52.196015+00');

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
	('torndown', 1),
	('validating', 0);

INSERT INTO public.submission_names (number, names) VALUES
	(1, 'acme-deployed_v1 acme/deployed zoë''s "bot" 🦊 \'),
	(2, 'acme-rival_v1 acme/rival'),
	(3, 'acme-inactive_v1 acme/inactive'),
	(4, 'acme-failed_v1 acme/failed'),
	(5, 'acme-torndown_v1 acme/torndown bad-preflight'),
	(6, 'acme-tearing-down_v1 acme/tearing-down'),
	(7, 'acme-pending_v1 acme/pending');

INSERT INTO public.submissions (id, number, resource_name, developer_uid, state, status, version, record, hf_token, teardown_at, traceparent, updated_at) OVERRIDING SYSTEM VALUE VALUES
	('acme-deployed_v1', 1, 'acme-deployed-v1', 'ada', 'deployed', 'deployed', 8, '{"spec": {"revision": "v2", "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "model_name": "Zoë''s \"bot\" 🦊 \\", "model_repo": "acme/deployed", "reward_repo": "acme/reward", "quantization": "w4a16", "developer_uid": "ada", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": -1, "top_p": 1.0, "best_of": 4, "temperature": 0.7, "stopping_words": ["\n", "###"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "error": null, "state": "deployed", "tasks": {}, "pinned": true, "crashes": [], "scoring": {"safety": {"error": null, "scores": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}, "model_eval": {"error": null, "scores": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}}, "service": {"url": "http://127.0.0.1:0", "generation": 4}, "template": {"manifest": {"kind": "LocalPredictor", "name": "acme-deployed-v1", "predictor": {"model": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "reward": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "submission_id": "acme-deployed_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": -1, "top_p": 1.0, "best_of": 4, "temperature": 0.7, "stopping_words": ["\n", "###"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "memory_bytes": 996433728}}, "artifacts": {"model": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "reward": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}}, "preflight": {"model": {"repo": "acme/deployed", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "timestamp": "2026-12-25T14:54:44.823553Z", "request_id": "the-first-request", "task_count": 7, "deployed_at": "2026-12-25T14:54:46.934112Z", "teardown_at": null, "resource_name": "acme-deployed-v1", "stress_report": {"mean_s": 0.004370089000076405, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "percentiles": {"5": 0.004370089000076405, "50": 0.004370089000076405, "90": 0.004370089000076405, "99": 0.004370089000076405}, "tokens_per_s": null, "throughput_rps": 228.82829159372187, "max_prompt_tokens": null}, "submission_id": "acme-deployed_v1", "cancelled_through": 0, "service_may_exist": true}', NULL, NULL, '00-ccef22f2c62f5971078f0aa5b7d94671-21ace270b4ae9440-00', '2026-12-25 14:54:47.089271+00'),
	('acme-rival_v1', 2, 'acme-rival-v1', 'anonymous', 'deployed', 'deployed', 9, '{"spec": {"revision": "main", "formatter": {"skip_empty": false, "bot_template": "{bot_name}: {message}\n", "user_template": "{user_name}: {message}\n", "memory_template": "{bot_name}''s Persona: {memory}\n####\n", "prompt_template": "{prompt}\n<START>\n", "response_template": "{{{bot_name}}}:", "truncate_by_message": false}, "model_name": null, "model_repo": "acme/rival", "reward_repo": null, "quantization": "w8a8", "developer_uid": "anonymous", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "error": null, "state": "deployed", "tasks": {}, "pinned": false, "crashes": [], "scoring": {"safety": {"error": null, "scores": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}, "model_eval": {"error": null, "scores": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}}, "service": {"url": "http://127.0.0.1:0", "generation": 8}, "template": {"manifest": {"kind": "LocalPredictor", "name": "acme-rival-v1", "predictor": {"model": {"repo": "acme/rival", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "size_bytes": 32, "copied_from": null}, "reward": {"repo": "acme/rival", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "size_bytes": 32, "copied_from": null}, "formatter": {"skip_empty": false, "bot_template": "{bot_name}: {message}\n", "user_template": "{user_name}: {message}\n", "memory_template": "{bot_name}''s Persona: {memory}\n####\n", "prompt_template": "{prompt}\n<START>\n", "response_template": "{{{bot_name}}}:", "truncate_by_message": false}, "submission_id": "acme-rival_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "memory_bytes": 996433728}}, "artifacts": {"model": {"repo": "acme/rival", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "size_bytes": 32, "copied_from": null}, "reward": {"repo": "acme/rival", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "size_bytes": 32, "copied_from": null}}, "preflight": {"model": {"repo": "acme/rival", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "timestamp": "2026-12-25T14:54:47.191681Z", "request_id": "modelyard.submissions:0:0", "task_count": 8, "deployed_at": "2026-12-25T14:54:47.959685Z", "teardown_at": null, "resource_name": "acme-rival-v1", "stress_report": {"mean_s": 0.010419575000014447, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "percentiles": {"5": 0.010419575000014447, "50": 0.010419575000014447, "90": 0.010419575000014447, "99": 0.010419575000014447}, "tokens_per_s": null, "throughput_rps": 95.97320428123157, "max_prompt_tokens": null}, "submission_id": "acme-rival_v1", "cancelled_through": 7, "service_may_exist": true}', NULL, NULL, '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', '2026-12-25 14:54:48.507388+00'),
	('acme-failed_v1', 4, 'acme-failed-v1', 'operator', 'failed', 'failed', 7, '{"spec": {"revision": "main", "formatter": null, "model_name": null, "model_repo": "acme/failed", "reward_repo": null, "quantization": "w8a8", "developer_uid": "operator", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "error": {"code": "stress_too_slow", "fault": "submission", "stage": "stress_check", "message": "The model is too slow."}, "state": "failed", "tasks": {}, "pinned": false, "crashes": [], "scoring": {}, "service": null, "template": {"manifest": {"kind": "LocalPredictor", "name": "acme-failed-v1", "predictor": {"model": {"repo": "acme/failed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "size_bytes": 34, "copied_from": null}, "reward": {"repo": "acme/failed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "size_bytes": 34, "copied_from": null}, "formatter": null, "submission_id": "acme-failed_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "memory_bytes": 996433728}}, "artifacts": {"model": {"repo": "acme/failed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "size_bytes": 34, "copied_from": null}, "reward": {"repo": "acme/failed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "size_bytes": 34, "copied_from": null}}, "preflight": {"model": {"repo": "acme/failed", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "timestamp": "2026-12-25T14:54:49.254299Z", "request_id": "3c981c37-f463-4cab-a383-eecf8cc32041", "task_count": 6, "deployed_at": null, "teardown_at": "2056-12-17T14:54:50.164514Z", "resource_name": "acme-failed-v1", "stress_report": null, "submission_id": "acme-failed_v1", "cancelled_through": 5, "service_may_exist": false}', NULL, '2056-12-17 14:54:50.164514+00', '00-f2cfbee82c36d40d90c3aadf67bb1f65-cd191b826b79cf7d-00', '2026-12-25 14:54:50.297502+00'),
	('acme-inactive_v1', 3, 'acme-inactive-v1', 'operator', 'inactive', 'inactive', 9, '{"spec": {"revision": "main", "formatter": null, "model_name": null, "model_repo": "acme/inactive", "reward_repo": null, "quantization": "w8a8", "developer_uid": "operator", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "error": null, "state": "inactive", "tasks": {}, "pinned": false, "crashes": [], "scoring": {"safety": {"error": null, "scores": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}, "model_eval": {"error": null, "scores": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "status": "success"}}, "service": null, "template": {"manifest": {"kind": "LocalPredictor", "name": "acme-inactive-v1", "predictor": {"model": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "reward": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "formatter": null, "submission_id": "acme-inactive_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "memory_bytes": 996433728}}, "artifacts": {"model": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "reward": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}}, "preflight": {"model": {"repo": "acme/inactive", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "timestamp": "2026-12-25T14:54:48.536655Z", "request_id": "56fde5e9-5f5e-4e50-a68a-21ad3af9ed02", "task_count": 8, "deployed_at": "2026-12-25T14:54:49.101403Z", "teardown_at": "2056-12-17T14:54:49.218567Z", "resource_name": "acme-inactive-v1", "stress_report": {"mean_s": 0.01523005900003227, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "percentiles": {"5": 0.01523005900003227, "50": 0.01523005900003227, "90": 0.01523005900003227, "99": 0.01523005900003227}, "tokens_per_s": null, "throughput_rps": 65.6596274510743, "max_prompt_tokens": null}, "submission_id": "acme-inactive_v1", "cancelled_through": 7, "service_may_exist": false}', NULL, '2056-12-17 14:54:49.218567+00', '00-c7103684a3d5c1f571a936635745ae02-dab2851c5b99f6c1-00', '2026-12-25 14:54:49.371713+00'),
	('acme-torndown_v1', 5, 'acme-torndown-v1', 'operator', 'torndown', 'torndown', 5, '{"spec": {"revision": "main", "formatter": null, "model_name": "bad-preflight", "model_repo": "acme/torndown", "reward_repo": null, "quantization": "w8a8", "developer_uid": "operator", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "error": {"code": "bad_preflight", "fault": "submission", "stage": "preflight", "message": "The model is named bad-preflight."}, "state": "torndown", "tasks": {}, "pinned": false, "crashes": [], "scoring": {}, "service": null, "template": null, "artifacts": null, "preflight": null, "timestamp": "2026-12-25T14:54:49.293129Z", "request_id": "b64907dd-2be9-4e66-8225-8f77ed594842", "task_count": 3, "deployed_at": null, "teardown_at": null, "resource_name": "acme-torndown-v1", "stress_report": null, "submission_id": "acme-torndown_v1", "cancelled_through": 1, "service_may_exist": false}', NULL, NULL, '00-be8b846f631c5973088b41c49926219b-484c877e6dabbc82-00', '2026-12-25 14:54:49.953622+00'),
	('acme-tearing-down_v1', 6, 'acme-tearing-down-v1', 'operator', 'deleting_artifacts', 'tearing_down', 5, '{"spec": {"revision": "main", "formatter": null, "model_name": null, "model_repo": "acme/tearing-down", "reward_repo": null, "quantization": "w8a8", "developer_uid": "operator", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "error": null, "state": "deleting_artifacts", "tasks": {"delete_artifacts": 4}, "pinned": false, "crashes": [], "scoring": {}, "service": null, "template": null, "artifacts": null, "preflight": {"model": {"repo": "acme/tearing-down", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "timestamp": "2026-12-25T14:54:50.019414Z", "request_id": "5df4fdba-d11c-4453-a1fa-2a2940533a7f", "task_count": 4, "deployed_at": null, "teardown_at": null, "resource_name": "acme-tearing-down-v1", "stress_report": null, "submission_id": "acme-tearing-down_v1", "cancelled_through": 2, "service_may_exist": false}', NULL, NULL, '00-efa8cb3469fa9f77fda9b5ac0bb72f56-624402213b660a7a-00', '2026-12-25 14:54:51.320403+00'),
	('acme-pending_v1', 7, 'acme-pending-v1', 'operator', 'quantizing', 'pending', 2, '{"spec": {"revision": "main", "formatter": null, "model_name": null, "model_repo": "acme/pending", "reward_repo": null, "quantization": "w8a8", "developer_uid": "operator", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "error": null, "state": "quantizing", "tasks": {"quantize": 2}, "pinned": false, "crashes": [], "scoring": {}, "service": null, "template": null, "artifacts": null, "preflight": {"model": {"repo": "acme/pending", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "timestamp": "2026-12-25T14:54:51.432207Z", "request_id": "23785be3-5fa9-46e1-9baf-f804f33d8eba", "task_count": 2, "deployed_at": null, "teardown_at": null, "resource_name": "acme-pending-v1", "stress_report": null, "submission_id": "acme-pending_v1", "cancelled_through": 0, "service_may_exist": false}', '\x67414141414142724c6f4f376b326f36437270376c4173704a704f3975476c67626453715f4d69503239574f4b436c3365506b5733765164354f4f38617377596341454a597365683864796e346c5476484d394443506d37695656624e52692d79636f6952783061475342456c69314c38676e764848453d', NULL, '00-a895a616e06913b883697821b584f046-97f9ceb1bd0e5074-00', '2026-12-25 14:54:51.535312+00');

INSERT INTO public.tallies (window_name, start, measure, stage, name, fault, seconds, count) VALUES
	('day', '2026-12-25 14:00:00+00', 'working', 'stress_check', '', '', 0.015978209047162118, 1),
	('hour', '2026-12-25 14:54:00+00', 'waiting', 'template', '', '', 0.04494134586291775, 1),
	('day', '2026-12-25 14:00:00+00', 'working', 'safety', '', '', 0, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'delete_service', '', '', 0.015978209047162118, 1),
	('hour', '2026-12-25 14:54:00+00', 'working', 'quantize', '', '', 0.0634383773487443, 1),
	('day', '2026-12-25 14:00:00+00', 'waiting', 'model_eval', '', '', 0.0634383773487443, 1),
	('day', '2026-12-25 14:00:00+00', 'working', 'stress_check', '', '', 0.011319366116679655, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'model_eval', '', '', 0.03782623168329075, 1),
	('hour', '2026-12-25 14:54:00+00', 'waiting', 'template', '', '', 0.15018171011048476, 1),
	('day', '2026-12-25 14:00:00+00', 'waiting', 'preflight', '', '', 0.11596783555463601, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'safety', '', '', 0.0634383773487443, 1),
	('hour', '2026-12-25 14:54:00+00', 'working', 'quantize', '', '', 0.1063925096831523, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'model_eval', '', '', 0.0634383773487443, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'deploy', '', '', 0.07537113612804311, 1),
	('day', '2026-12-25 14:00:00+00', 'working', 'delete_service', '', '', 0.015978209047162118, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'deploy', '', '', 0.018983710168933316, 1),
	('hour', '2026-12-25 14:54:00+00', 'waiting', 'model_eval', '', '', 0.0634383773487443, 1),
	('day', '2026-12-25 14:00:00+00', 'failed', 'preflight', 'bad_preflight', 'submission', 0, 1),
	('hour', '2026-12-25 14:54:00+00', 'working', 'stress_check', '', '', 0.005211750606634868, 1),
	('day', '2026-12-25 14:00:00+00', 'waiting', 'deploy', '', '', 0.017416247861406713, 1),
	('hour', '2026-12-25 14:54:00+00', 'working', 'safety', '', '', 0.008018924330333016, 1),
	('day', '2026-12-25 14:00:00+00', 'waiting', 'deploy', '', '', 0.07537113612804311, 1),
	('hour', '2026-12-25 14:54:00+00', 'waiting', 'stress_check', '', '', 0.031837582428491495, 1),
	('hour', '2026-12-25 14:54:00+00', 'waiting', 'preflight', '', '', 0.04494134586291775, 1),
	('day', '2026-12-25 14:00:00+00', 'working', 'preflight', '', '', 0.006192080895742887, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'preflight', '', '', 0.006192080895742887, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'deploy', '', '', 0.23107317676383946, 1),
	('hour', '2026-12-25 14:54:00+00', 'working', 'stress_check', '', '', 0.011319366116679655, 1),
	('hour', '2026-12-25 14:54:00+00', 'working', 'safety', '', '', 0, 1),
	('day', '2026-12-25 14:00:00+00', 'working', 'model_eval', '', '', 0.011319366116679655, 1),
	('hour', '2026-12-25 14:54:00+00', 'waiting', 'deploy', '', '', 0.07537113612804311, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'stress_check', '', '', 0.011319366116679655, 1),
	('hour', '2026-12-25 14:54:00+00', 'waiting', 'deploy', '', '', 0.018983710168933316, 1),
	('day', '2026-12-25 14:00:00+00', 'working', 'quantize', '', '', 0.84167999326656, 1),
	('day', '2026-12-25 14:00:00+00', 'waiting', 'stress_check', '', '', 0.031837582428491495, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'stress_check', '', '', 0.031837582428491495, 1),
	('hour', '2026-12-25 14:54:00+00', 'waiting', 'preflight', '', '', 0.11596783555463601, 1),
	('day', '2026-12-25 14:00:00+00', 'working', 'quantize', '', '', 0.13778138542246307, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'safety', '', '', 0.008740627520062988, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'template', '', '', 0.15018171011048476, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'safety', '', '', 0.005211750606634868, 1),
	('hour', '2026-12-25 14:54:00+00', 'waiting', 'safety', '', '', 0.008740627520062988, 1),
	('day', '2026-12-25 14:00:00+00', 'waiting', 'delete_service', '', '', 0.05339481301973259, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'stress_check', '', '', 0.015978209047162118, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'template', '', '', 0.031837582428491495, 1),
	('hour', '2026-12-25 14:54:00+00', 'waiting', 'delete_service', '', '', 0.05339481301973259, 1),
	('hour', '2026-12-25 14:54:00+00', 'working', 'deploy', '', '', 0.23107317676383946, 1),
	('hour', '2026-12-25 14:54:00+00', 'working', 'deploy', '', '', 0.12640494075455325, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'model_eval', '', '', 0.008740627520062988, 1),
	('day', '2026-12-25 14:00:00+00', 'waiting', 'preflight', '', '', 0.02920879121879954, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'quantize', '', '', 0.05339481301973259, 1),
	('week', '2026-12-25 12:00:00+00', 'throughput', '', 'deployed', '', 0, 3),
	('hour', '2026-12-25 14:54:00+00', 'working', 'safety', '', '', 0.005211750606634868, 1),
	('hour', '2026-12-25 14:54:00+00', 'working', 'delete_service', '', '', 0.015978209047162118, 1),
	('day', '2026-12-25 14:00:00+00', 'waiting', 'quantize', '', '', 0.1063925096831523, 1),
	('day', '2026-12-25 14:00:00+00', 'waiting', 'preflight', '', '', 0.04494134586291775, 1),
	('day', '2026-12-25 14:00:00+00', 'waiting', 'model_eval', '', '', 0.008740627520062988, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'preflight', '', '', 0.11596783555463601, 1),
	('day', '2026-12-25 14:00:00+00', 'working', 'deploy', '', '', 0.251869762672585, 2),
	('week', '2026-12-25 12:00:00+00', 'working', 'preflight', '', '', 0, 5),
	('day', '2026-12-25 14:00:00+00', 'working', 'template', '', '', 0.0010136316548909907, 2),
	('week', '2026-12-25 12:00:00+00', 'throughput', '', 'submitted', '', 0, 7),
	('day', '2026-12-25 14:00:00+00', 'throughput', '', 'failed', '', 0, 2),
	('hour', '2026-12-25 14:54:00+00', 'working', 'preflight', '', '', 0, 5),
	('hour', '2026-12-25 14:54:00+00', 'working', 'deploy', '', '', 0.251869762672585, 2),
	('day', '2026-12-25 14:00:00+00', 'working', 'preflight', '', '', 0, 5),
	('week', '2026-12-25 12:00:00+00', 'throughput', '', 'failed', '', 0, 2),
	('day', '2026-12-25 14:00:00+00', 'working', 'safety', '', '', 0.008018924330333016, 1),
	('day', '2026-12-25 14:00:00+00', 'working', 'quantize', '', '', 0.1063925096831523, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'stress_check', '', '', 0.02679705616403627, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'quantize', '', '', 0.84167999326656, 1),
	('hour', '2026-12-25 14:54:00+00', 'waiting', 'model_eval', '', '', 0.008740627520062988, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'quantize', '', '', 0.048986066990580356, 1),
	('day', '2026-12-25 14:00:00+00', 'waiting', 'safety', '', '', 0.008740627520062988, 1),
	('hour', '2026-12-25 14:54:00+00', 'working', 'template', '', '', 0.011319366116679655, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'safety', '', '', 0.03782623168329075, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'template', '', '', 0.04494134586291775, 1),
	('hour', '2026-12-25 14:54:00+00', 'waiting', 'safety', '', '', 0.0634383773487443, 1),
	('hour', '2026-12-25 14:54:00+00', 'waiting', 'quantize', '', '', 0.1063925096831523, 1),
	('day', '2026-12-25 14:00:00+00', 'working', 'model_eval', '', '', 0.020692244084137317, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'deploy', '', '', 0.03782623168329075, 1),
	('hour', '2026-12-25 14:54:00+00', 'waiting', 'preflight', '', '', 0.041230592534786926, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'preflight', '', '', 0.04494134586291775, 1),
	('hour', '2026-12-25 14:54:00+00', 'working', 'model_eval', '', '', 0.012338109067180825, 1),
	('hour', '2026-12-25 14:54:00+00', 'waiting', 'template', '', '', 0.031837582428491495, 1),
	('hour', '2026-12-25 14:54:00+00', 'throughput', '', 'deployed', '', 0, 3),
	('hour', '2026-12-25 14:54:00+00', 'waiting', 'quantize', '', '', 0.048986066990580356, 1),
	('day', '2026-12-25 14:00:00+00', 'waiting', 'deploy', '', '', 0.018983710168933316, 1),
	('day', '2026-12-25 14:00:00+00', 'working', 'safety', '', '', 0.005211750606634868, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'deploy', '', '', 0.2992464650312983, 1),
	('day', '2026-12-25 14:00:00+00', 'waiting', 'safety', '', '', 0.03782623168329075, 1),
	('hour', '2026-12-25 14:54:00+00', 'failed', 'preflight', 'bad_preflight', 'submission', 0, 1),
	('day', '2026-12-25 14:00:00+00', 'working', 'stress_check', '', '', 0.005211750606634868, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'preflight', '', '', 0.02920879121879954, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'deploy', '', '', 0.017416247861406713, 1),
	('day', '2026-12-25 14:00:00+00', 'waiting', 'deploy', '', '', 0.03782623168329075, 1),
	('hour', '2026-12-25 14:54:00+00', 'waiting', 'deploy', '', '', 0.03782623168329075, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'delete_service', '', '', 0.05339481301973259, 1),
	('day', '2026-12-25 14:00:00+00', 'waiting', 'template', '', '', 0.031837582428491495, 1),
	('day', '2026-12-25 14:00:00+00', 'working', 'model_eval', '', '', 0.012338109067180825, 1),
	('day', '2026-12-25 14:00:00+00', 'waiting', 'preflight', '', '', 0.041230592534786926, 1),
	('hour', '2026-12-25 14:54:00+00', 'waiting', 'model_eval', '', '', 0.03782623168329075, 1),
	('hour', '2026-12-25 14:54:00+00', 'waiting', 'quantize', '', '', 0.05339481301973259, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'safety', '', '', 0.008018924330333016, 1),
	('day', '2026-12-25 14:00:00+00', 'working', 'template', '', '', 0.011319366116679655, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'template', '', '', 0.011319366116679655, 1),
	('hour', '2026-12-25 14:54:00+00', 'waiting', 'safety', '', '', 0.03782623168329075, 1),
	('hour', '2026-12-25 14:54:00+00', 'working', 'quantize', '', '', 0.84167999326656, 1),
	('week', '2026-12-25 12:00:00+00', 'failed', 'preflight', 'bad_preflight', 'submission', 0, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'quantize', '', '', 0.1063925096831523, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'quantize', '', '', 0.0634383773487443, 1),
	('hour', '2026-12-25 14:54:00+00', 'working', 'stress_check', '', '', 0.015978209047162118, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'stress_check', '', '', 0.005211750606634868, 1),
	('hour', '2026-12-25 14:54:00+00', 'working', 'preflight', '', '', 0.006192080895742887, 1),
	('day', '2026-12-25 14:00:00+00', 'working', 'deploy', '', '', 0.2992464650312983, 1),
	('day', '2026-12-25 14:00:00+00', 'working', 'deploy', '', '', 0.23107317676383946, 1),
	('hour', '2026-12-25 14:54:00+00', 'waiting', 'quantize', '', '', 0.02920879121879954, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'quantize', '', '', 0.1063925096831523, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'quantize', '', '', 0.13778138542246307, 1),
	('day', '2026-12-25 14:00:00+00', 'working', 'deploy', '', '', 0.12640494075455325, 1),
	('day', '2026-12-25 14:00:00+00', 'throughput', '', 'deployed', '', 0, 3),
	('week', '2026-12-25 12:00:00+00', 'working', 'model_eval', '', '', 0.012338109067180825, 1),
	('day', '2026-12-25 14:00:00+00', 'waiting', 'quantize', '', '', 0.05339481301973259, 1),
	('hour', '2026-12-25 14:54:00+00', 'waiting', 'deploy', '', '', 0.017416247861406713, 1),
	('day', '2026-12-25 14:00:00+00', 'waiting', 'preflight', '', '', 0.058200346191508524, 1),
	('hour', '2026-12-25 14:54:00+00', 'waiting', 'stress_check', '', '', 0.06914783131013129, 2),
	('hour', '2026-12-25 14:54:00+00', 'working', 'template', '', '', 0.0010136316548909907, 2),
	('day', '2026-12-25 14:00:00+00', 'throughput', '', 'submitted', '', 0, 7),
	('day', '2026-12-25 14:00:00+00', 'waiting', 'stress_check', '', '', 0.06914783131013129, 2),
	('week', '2026-12-25 12:00:00+00', 'working', 'deploy', '', '', 0.251869762672585, 2),
	('hour', '2026-12-25 14:54:00+00', 'throughput', '', 'submitted', '', 0, 7),
	('hour', '2026-12-25 14:54:00+00', 'throughput', '', 'failed', '', 0, 2),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'stress_check', '', '', 0.06914783131013129, 2),
	('week', '2026-12-25 12:00:00+00', 'working', 'template', '', '', 0.0010136316548909907, 2),
	('hour', '2026-12-25 14:54:00+00', 'working', 'deploy', '', '', 0.2992464650312983, 1),
	('day', '2026-12-25 14:00:00+00', 'waiting', 'model_eval', '', '', 0.03782623168329075, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'deploy', '', '', 0.12640494075455325, 1),
	('day', '2026-12-25 14:00:00+00', 'working', 'template', '', '', 0, 1),
	('hour', '2026-12-25 14:54:00+00', 'waiting', 'preflight', '', '', 0.058200346191508524, 1),
	('hour', '2026-12-25 14:54:00+00', 'working', 'quantize', '', '', 0.13778138542246307, 1),
	('day', '2026-12-25 14:00:00+00', 'working', 'quantize', '', '', 0.0634383773487443, 1),
	('day', '2026-12-25 14:00:00+00', 'waiting', 'stress_check', '', '', 0.02679705616403627, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'quantize', '', '', 0.02920879121879954, 1),
	('hour', '2026-12-25 14:54:00+00', 'waiting', 'preflight', '', '', 0.02920879121879954, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'model_eval', '', '', 0.011319366116679655, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'safety', '', '', 0, 1),
	('hour', '2026-12-25 14:54:00+00', 'waiting', 'stress_check', '', '', 0.02679705616403627, 1),
	('day', '2026-12-25 14:00:00+00', 'waiting', 'quantize', '', '', 0.048986066990580356, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'template', '', '', 0, 1),
	('hour', '2026-12-25 14:54:00+00', 'working', 'template', '', '', 0, 1),
	('hour', '2026-12-25 14:54:00+00', 'working', 'model_eval', '', '', 0.011319366116679655, 1),
	('day', '2026-12-25 14:00:00+00', 'waiting', 'template', '', '', 0.15018171011048476, 1),
	('day', '2026-12-25 14:00:00+00', 'waiting', 'template', '', '', 0.04494134586291775, 1),
	('day', '2026-12-25 14:00:00+00', 'waiting', 'safety', '', '', 0.0634383773487443, 1),
	('hour', '2026-12-25 14:54:00+00', 'working', 'model_eval', '', '', 0.020692244084137317, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'model_eval', '', '', 0.020692244084137317, 1),
	('day', '2026-12-25 14:00:00+00', 'waiting', 'quantize', '', '', 0.02920879121879954, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'preflight', '', '', 0.041230592534786926, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'preflight', '', '', 0.058200346191508524, 1),
	('week', 'infinity', 'working', 'safety', '', '', 0, 1),
	('day', 'infinity', 'working', 'delete_service', '', '', 0.015978209047162118, 1),
	('hour', 'infinity', 'waiting', 'model_eval', '', '', 0.0634383773487443, 1),
	('day', 'infinity', 'waiting', 'safety', '', '', 0.008740627520062988, 1),
	('day', 'infinity', 'waiting', 'deploy', '', '', 0.07537113612804311, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.05339481301973259, 1),
	('hour', 'infinity', 'working', 'template', '', '', 0, 1),
	('day', 'infinity', 'working', 'preflight', '', '', 0.006192080895742887, 1),
	('week', 'infinity', 'working', 'quantize', '', '', 0.84167999326656, 1),
	('day', 'infinity', 'working', 'model_eval', '', '', 0.020692244084137317, 1),
	('day', 'infinity', 'waiting', 'stress_check', '', '', 0.031837582428491495, 1),
	('hour', 'infinity', 'waiting', 'template', '', '', 0.15018171011048476, 1),
	('week', 'infinity', 'waiting', 'model_eval', '', '', 0.0634383773487443, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.02920879121879954, 1),
	('hour', 'infinity', 'working', 'stress_check', '', '', 0.015978209047162118, 1),
	('day', 'infinity', 'waiting', 'template', '', '', 0.15018171011048476, 1),
	('week', 'infinity', 'waiting', 'delete_service', '', '', 0.05339481301973259, 1),
	('week', 'infinity', 'working', 'template', '', '', 0.011319366116679655, 1),
	('day', 'infinity', 'working', 'quantize', '', '', 0.84167999326656, 1),
	('day', 'infinity', 'working', 'model_eval', '', '', 0.012338109067180825, 1),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.04494134586291775, 1),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.11596783555463601, 1),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.11596783555463601, 1),
	('day', 'infinity', 'working', 'stress_check', '', '', 0.015978209047162118, 1),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.058200346191508524, 1),
	('week', 'infinity', 'waiting', 'deploy', '', '', 0.018983710168933316, 1),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.02920879121879954, 1),
	('day', 'infinity', 'working', 'quantize', '', '', 0.0634383773487443, 1),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.04494134586291775, 1),
	('hour', 'infinity', 'working', 'safety', '', '', 0.008018924330333016, 1),
	('day', 'infinity', 'waiting', 'safety', '', '', 0.0634383773487443, 1),
	('week', 'infinity', 'working', 'stress_check', '', '', 0.015978209047162118, 1),
	('hour', 'infinity', 'waiting', 'template', '', '', 0.04494134586291775, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.048986066990580356, 1),
	('week', 'infinity', 'working', 'stress_check', '', '', 0.011319366116679655, 1),
	('hour', 'infinity', 'waiting', 'delete_service', '', '', 0.05339481301973259, 1),
	('hour', 'infinity', 'waiting', 'deploy', '', '', 0.03782623168329075, 1),
	('hour', 'infinity', 'waiting', 'deploy', '', '', 0.018983710168933316, 1),
	('day', 'infinity', 'throughput', '', 'submitted', '', 0, 7),
	('day', 'infinity', 'throughput', '', 'failed', '', 0, 2),
	('hour', 'infinity', 'working', 'deploy', '', '', 0.251869762672585, 2),
	('week', 'infinity', 'waiting', 'stress_check', '', '', 0.06914783131013129, 2),
	('week', 'infinity', 'working', 'safety', '', '', 0.005211750606634868, 1),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.04494134586291775, 1),
	('hour', 'infinity', 'waiting', 'safety', '', '', 0.0634383773487443, 1),
	('week', 'infinity', 'failed', 'preflight', 'bad_preflight', 'submission', 0, 1),
	('hour', 'infinity', 'waiting', 'deploy', '', '', 0.017416247861406713, 1),
	('hour', 'infinity', 'waiting', 'deploy', '', '', 0.07537113612804311, 1),
	('day', 'infinity', 'waiting', 'template', '', '', 0.04494134586291775, 1),
	('day', 'infinity', 'working', 'safety', '', '', 0.005211750606634868, 1),
	('day', 'infinity', 'working', 'model_eval', '', '', 0.011319366116679655, 1),
	('day', 'infinity', 'waiting', 'deploy', '', '', 0.03782623168329075, 1),
	('week', 'infinity', 'waiting', 'safety', '', '', 0.03782623168329075, 1),
	('day', 'infinity', 'working', 'stress_check', '', '', 0.005211750606634868, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.1063925096831523, 1),
	('hour', 'infinity', 'waiting', 'template', '', '', 0.031837582428491495, 1),
	('hour', 'infinity', 'working', 'stress_check', '', '', 0.011319366116679655, 1),
	('day', 'infinity', 'working', 'safety', '', '', 0.008018924330333016, 1),
	('day', 'infinity', 'working', 'template', '', '', 0, 1),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.02920879121879954, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.05339481301973259, 1),
	('week', 'infinity', 'waiting', 'safety', '', '', 0.008740627520062988, 1),
	('week', 'infinity', 'working', 'model_eval', '', '', 0.012338109067180825, 1),
	('week', 'infinity', 'waiting', 'stress_check', '', '', 0.02679705616403627, 1),
	('week', 'infinity', 'waiting', 'deploy', '', '', 0.03782623168329075, 1),
	('day', 'infinity', 'waiting', 'safety', '', '', 0.03782623168329075, 1),
	('hour', 'infinity', 'waiting', 'stress_check', '', '', 0.02679705616403627, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.05339481301973259, 1),
	('hour', 'infinity', 'working', 'stress_check', '', '', 0.005211750606634868, 1),
	('week', 'infinity', 'waiting', 'template', '', '', 0.04494134586291775, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.02920879121879954, 1),
	('week', 'infinity', 'working', 'safety', '', '', 0.008018924330333016, 1),
	('week', 'infinity', 'working', 'model_eval', '', '', 0.011319366116679655, 1),
	('hour', 'infinity', 'working', 'quantize', '', '', 0.0634383773487443, 1),
	('hour', 'infinity', 'working', 'safety', '', '', 0.005211750606634868, 1),
	('week', 'infinity', 'working', 'deploy', '', '', 0.2992464650312983, 1),
	('day', 'infinity', 'working', 'quantize', '', '', 0.13778138542246307, 1),
	('day', 'infinity', 'working', 'safety', '', '', 0, 1),
	('hour', 'infinity', 'working', 'quantize', '', '', 0.84167999326656, 1),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.041230592534786926, 1),
	('day', 'infinity', 'working', 'deploy', '', '', 0.23107317676383946, 1),
	('week', 'infinity', 'waiting', 'template', '', '', 0.031837582428491495, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.048986066990580356, 1),
	('week', 'infinity', 'working', 'quantize', '', '', 0.13778138542246307, 1),
	('hour', 'infinity', 'waiting', 'stress_check', '', '', 0.031837582428491495, 1),
	('hour', 'infinity', 'waiting', 'safety', '', '', 0.03782623168329075, 1),
	('day', 'infinity', 'working', 'deploy', '', '', 0.2992464650312983, 1),
	('day', 'infinity', 'throughput', '', 'deployed', '', 0, 3),
	('week', 'infinity', 'working', 'stress_check', '', '', 0.005211750606634868, 1),
	('week', 'infinity', 'waiting', 'model_eval', '', '', 0.03782623168329075, 1),
	('week', 'infinity', 'waiting', 'template', '', '', 0.15018171011048476, 1),
	('week', 'infinity', 'working', 'model_eval', '', '', 0.020692244084137317, 1),
	('hour', 'infinity', 'working', 'model_eval', '', '', 0.012338109067180825, 1),
	('hour', 'infinity', 'waiting', 'model_eval', '', '', 0.008740627520062988, 1),
	('day', 'infinity', 'waiting', 'model_eval', '', '', 0.03782623168329075, 1),
	('hour', 'infinity', 'working', 'template', '', '', 0.011319366116679655, 1),
	('day', 'infinity', 'waiting', 'stress_check', '', '', 0.02679705616403627, 1),
	('day', 'infinity', 'waiting', 'deploy', '', '', 0.017416247861406713, 1),
	('week', 'infinity', 'waiting', 'deploy', '', '', 0.07537113612804311, 1),
	('day', 'infinity', 'waiting', 'deploy', '', '', 0.018983710168933316, 1),
	('hour', 'infinity', 'working', 'deploy', '', '', 0.12640494075455325, 1),
	('day', 'infinity', 'working', 'preflight', '', '', 0, 5),
	('week', 'infinity', 'working', 'preflight', '', '', 0, 5),
	('week', 'infinity', 'working', 'deploy', '', '', 0.251869762672585, 2),
	('day', 'infinity', 'waiting', 'stress_check', '', '', 0.06914783131013129, 2),
	('day', 'infinity', 'working', 'deploy', '', '', 0.251869762672585, 2),
	('hour', 'infinity', 'throughput', '', 'submitted', '', 0, 7),
	('hour', 'infinity', 'working', 'template', '', '', 0.0010136316548909907, 2),
	('day', 'infinity', 'working', 'template', '', '', 0.0010136316548909907, 2),
	('day', 'infinity', 'working', 'quantize', '', '', 0.1063925096831523, 1),
	('hour', 'infinity', 'working', 'model_eval', '', '', 0.020692244084137317, 1),
	('hour', 'infinity', 'working', 'delete_service', '', '', 0.015978209047162118, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.048986066990580356, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.02920879121879954, 1),
	('week', 'infinity', 'working', 'delete_service', '', '', 0.015978209047162118, 1),
	('day', 'infinity', 'working', 'stress_check', '', '', 0.011319366116679655, 1),
	('hour', 'infinity', 'working', 'quantize', '', '', 0.13778138542246307, 1),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.058200346191508524, 1),
	('hour', 'infinity', 'throughput', '', 'deployed', '', 0, 3),
	('hour', 'infinity', 'working', 'quantize', '', '', 0.1063925096831523, 1),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.041230592534786926, 1),
	('week', 'infinity', 'working', 'template', '', '', 0, 1),
	('week', 'infinity', 'waiting', 'model_eval', '', '', 0.008740627520062988, 1),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.02920879121879954, 1),
	('hour', 'infinity', 'working', 'safety', '', '', 0, 1),
	('hour', 'infinity', 'working', 'model_eval', '', '', 0.011319366116679655, 1),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.058200346191508524, 1),
	('day', 'infinity', 'working', 'deploy', '', '', 0.12640494075455325, 1),
	('week', 'infinity', 'working', 'deploy', '', '', 0.12640494075455325, 1),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.11596783555463601, 1),
	('week', 'infinity', 'working', 'preflight', '', '', 0.006192080895742887, 1),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.041230592534786926, 1),
	('day', 'infinity', 'working', 'template', '', '', 0.011319366116679655, 1),
	('hour', 'infinity', 'waiting', 'model_eval', '', '', 0.03782623168329075, 1),
	('week', 'infinity', 'working', 'deploy', '', '', 0.23107317676383946, 1),
	('week', 'infinity', 'throughput', '', 'deployed', '', 0, 3),
	('week', 'infinity', 'waiting', 'stress_check', '', '', 0.031837582428491495, 1),
	('hour', 'infinity', 'working', 'deploy', '', '', 0.2992464650312983, 1),
	('week', 'infinity', 'waiting', 'deploy', '', '', 0.017416247861406713, 1),
	('hour', 'infinity', 'waiting', 'safety', '', '', 0.008740627520062988, 1),
	('hour', 'infinity', 'working', 'preflight', '', '', 0.006192080895742887, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.1063925096831523, 1),
	('hour', 'infinity', 'failed', 'preflight', 'bad_preflight', 'submission', 0, 1),
	('day', 'infinity', 'waiting', 'model_eval', '', '', 0.008740627520062988, 1),
	('day', 'infinity', 'waiting', 'delete_service', '', '', 0.05339481301973259, 1),
	('day', 'infinity', 'failed', 'preflight', 'bad_preflight', 'submission', 0, 1),
	('hour', 'infinity', 'working', 'deploy', '', '', 0.23107317676383946, 1),
	('week', 'infinity', 'waiting', 'safety', '', '', 0.0634383773487443, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.1063925096831523, 1),
	('week', 'infinity', 'working', 'quantize', '', '', 0.1063925096831523, 1),
	('day', 'infinity', 'waiting', 'template', '', '', 0.031837582428491495, 1),
	('day', 'infinity', 'waiting', 'model_eval', '', '', 0.0634383773487443, 1),
	('week', 'infinity', 'working', 'quantize', '', '', 0.0634383773487443, 1),
	('day', '2026-12-25 14:00:00+00', 'working', 'delete_artifacts', '', '', 0.048986066990580356, 1),
	('day', '2026-12-25 14:00:00+00', 'waiting', 'delete_service', '', '', 0.02679705616403627, 1),
	('hour', '2026-12-25 14:54:00+00', 'waiting', 'deploy', '', '', 0.041230592534786926, 1),
	('day', '2026-12-25 14:00:00+00', 'waiting', 'quantize', '', '', 0.034702964847055734, 1),
	('day', '2026-12-25 14:00:00+00', 'waiting', 'delete_artifacts', '', '', 0.041230592534786926, 2),
	('day', '2026-12-25 14:00:00+00', 'working', 'delete_service', '', '', 0.0010136316548909907, 1),
	('hour', '2026-12-25 14:54:00+00', 'waiting', 'preflight', '', '', 0.031837582428491495, 1),
	('day', '2026-12-25 14:00:00+00', 'waiting', 'deploy', '', '', 0.041230592534786926, 1),
	('hour', '2026-12-25 14:54:00+00', 'waiting', 'delete_service', '', '', 0.041230592534786926, 1),
	('hour', '2026-12-25 14:54:00+00', 'failed', 'stress_check', 'stress_too_slow', 'submission', 0, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'quantize', '', '', 0.031837582428491495, 1),
	('hour', '2026-12-25 14:54:00+00', 'working', 'delete_artifacts', '', '', 0.048986066990580356, 1),
	('hour', '2026-12-25 14:54:00+00', 'working', 'delete_service', '', '', 0.0010136316548909907, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'delete_service', '', '', 0.07537113612804311, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'delete_artifacts', '', '', 0.048986066990580356, 1),
	('week', 'infinity', 'throughput', '', 'submitted', '', 0, 7),
	('week', 'infinity', 'working', 'template', '', '', 0.0010136316548909907, 2),
	('week', 'infinity', 'throughput', '', 'failed', '', 0, 2),
	('hour', 'infinity', 'throughput', '', 'failed', '', 0, 2),
	('hour', 'infinity', 'waiting', 'stress_check', '', '', 0.06914783131013129, 2),
	('hour', 'infinity', 'working', 'preflight', '', '', 0, 5),
	('day', '2026-12-25 14:00:00+00', 'waiting', 'delete_service', '', '', 0.041230592534786926, 1),
	('day', '2026-12-25 14:00:00+00', 'retried', 'quantize', 'hub_unavailable', 'platform', 0, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'delete_service', '', '', 0.02920879121879954, 1),
	('hour', '2026-12-25 14:54:00+00', 'working', 'delete_service', '', '', 0.02920879121879954, 1),
	('day', '2026-12-25 14:00:00+00', 'working', 'delete_service', '', '', 0.02920879121879954, 1),
	('hour', '2026-12-25 14:54:00+00', 'waiting', 'template', '', '', 0.03782623168329075, 1),
	('day', '2026-12-25 14:00:00+00', 'waiting', 'quantize', '', '', 0.009527283996868658, 1),
	('hour', '2026-12-25 14:54:00+00', 'waiting', 'delete_service', '', '', 0.07537113612804311, 1),
	('hour', '2026-12-25 14:54:00+00', 'retried', 'quantize', 'hub_unavailable', 'platform', 0, 1),
	('day', '2026-12-25 14:00:00+00', 'waiting', 'preflight', '', '', 0.031837582428491495, 1),
	('hour', '2026-12-25 14:54:00+00', 'waiting', 'quantize', '', '', 0.034702964847055734, 1),
	('hour', '2026-12-25 14:54:00+00', 'working', 'delete_service', '', '', 0, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'delete_service', '', '', 0, 1),
	('day', '2026-12-25 14:00:00+00', 'failed', 'stress_check', 'stress_too_slow', 'submission', 0, 1),
	('day', '2026-12-25 14:00:00+00', 'waiting', 'template', '', '', 0.03782623168329075, 1),
	('week', '2026-12-25 12:00:00+00', 'retried', 'quantize', 'hub_unavailable', 'platform', 0, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'deploy', '', '', 0.041230592534786926, 1),
	('hour', '2026-12-25 14:54:00+00', 'waiting', 'quantize', '', '', 0.009527283996868658, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'template', '', '', 0.03782623168329075, 1),
	('hour', '2026-12-25 14:54:00+00', 'waiting', 'delete_artifacts', '', '', 0.041230592534786926, 2),
	('day', '2026-12-25 14:00:00+00', 'working', 'delete_service', '', '', 0, 1),
	('hour', '2026-12-25 14:54:00+00', 'waiting', 'quantize', '', '', 0.031837582428491495, 1),
	('day', '2026-12-25 14:00:00+00', 'waiting', 'delete_service', '', '', 0.07537113612804311, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'preflight', '', '', 0.031837582428491495, 1),
	('day', '2026-12-25 14:00:00+00', 'throughput', '', 'torndown', '', 0, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'delete_artifacts', '', '', 0.041230592534786926, 2),
	('day', '2026-12-25 14:00:00+00', 'waiting', 'preflight', '', '', 0.03782623168329075, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'delete_service', '', '', 0.02679705616403627, 1),
	('day', '2026-12-25 14:00:00+00', 'waiting', 'quantize', '', '', 0.031837582428491495, 1),
	('week', '2026-12-25 12:00:00+00', 'working', 'delete_service', '', '', 0.0010136316548909907, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'quantize', '', '', 0.009527283996868658, 1),
	('week', '2026-12-25 12:00:00+00', 'failed', 'stress_check', 'stress_too_slow', 'submission', 0, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'delete_service', '', '', 0.041230592534786926, 1),
	('hour', '2026-12-25 14:54:00+00', 'throughput', '', 'torndown', '', 0, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'quantize', '', '', 0.034702964847055734, 1),
	('hour', '2026-12-25 14:54:00+00', 'waiting', 'preflight', '', '', 0.03782623168329075, 1),
	('week', '2026-12-25 12:00:00+00', 'throughput', '', 'torndown', '', 0, 1),
	('week', '2026-12-25 12:00:00+00', 'waiting', 'preflight', '', '', 0.03782623168329075, 1),
	('hour', '2026-12-25 14:54:00+00', 'waiting', 'delete_service', '', '', 0.02679705616403627, 1),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.03782623168329075, 1),
	('day', 'infinity', 'waiting', 'delete_artifacts', '', '', 0.041230592534786926, 2),
	('hour', 'infinity', 'waiting', 'template', '', '', 0.03782623168329075, 1),
	('day', 'infinity', 'working', 'delete_service', '', '', 0, 1),
	('day', 'infinity', 'waiting', 'delete_service', '', '', 0.02679705616403627, 1),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.031837582428491495, 1),
	('hour', 'infinity', 'working', 'delete_artifacts', '', '', 0.048986066990580356, 1),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.031837582428491495, 1),
	('week', 'infinity', 'waiting', 'template', '', '', 0.03782623168329075, 1),
	('hour', 'infinity', 'waiting', 'delete_service', '', '', 0.07537113612804311, 1),
	('hour', 'infinity', 'working', 'delete_service', '', '', 0.02920879121879954, 1),
	('week', 'infinity', 'working', 'delete_service', '', '', 0, 1),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.03782623168329075, 1),
	('week', 'infinity', 'waiting', 'deploy', '', '', 0.041230592534786926, 1),
	('week', 'infinity', 'retried', 'quantize', 'hub_unavailable', 'platform', 0, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.031837582428491495, 1),
	('hour', 'infinity', 'working', 'delete_service', '', '', 0, 1),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.031837582428491495, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.031837582428491495, 1),
	('day', 'infinity', 'waiting', 'delete_service', '', '', 0.07537113612804311, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.034702964847055734, 1),
	('week', 'infinity', 'waiting', 'delete_service', '', '', 0.041230592534786926, 1),
	('hour', 'infinity', 'working', 'delete_service', '', '', 0.0010136316548909907, 1),
	('day', 'infinity', 'failed', 'stress_check', 'stress_too_slow', 'submission', 0, 1),
	('week', 'infinity', 'waiting', 'delete_service', '', '', 0.02679705616403627, 1),
	('week', 'infinity', 'working', 'delete_service', '', '', 0.0010136316548909907, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.031837582428491495, 1),
	('hour', 'infinity', 'waiting', 'deploy', '', '', 0.041230592534786926, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.034702964847055734, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.009527283996868658, 1),
	('day', 'infinity', 'throughput', '', 'torndown', '', 0, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.034702964847055734, 1),
	('day', 'infinity', 'working', 'delete_service', '', '', 0.0010136316548909907, 1),
	('day', 'infinity', 'waiting', 'deploy', '', '', 0.041230592534786926, 1),
	('day', 'infinity', 'retried', 'quantize', 'hub_unavailable', 'platform', 0, 1),
	('week', 'infinity', 'waiting', 'delete_service', '', '', 0.07537113612804311, 1),
	('hour', 'infinity', 'waiting', 'delete_service', '', '', 0.041230592534786926, 1),
	('day', 'infinity', 'waiting', 'delete_service', '', '', 0.041230592534786926, 1),
	('day', 'infinity', 'working', 'delete_service', '', '', 0.02920879121879954, 1),
	('day', 'infinity', 'waiting', 'template', '', '', 0.03782623168329075, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.009527283996868658, 1),
	('week', 'infinity', 'working', 'delete_artifacts', '', '', 0.048986066990580356, 1),
	('hour', 'infinity', 'failed', 'stress_check', 'stress_too_slow', 'submission', 0, 1),
	('week', 'infinity', 'failed', 'stress_check', 'stress_too_slow', 'submission', 0, 1),
	('hour', 'infinity', 'retried', 'quantize', 'hub_unavailable', 'platform', 0, 1),
	('week', 'infinity', 'waiting', 'delete_artifacts', '', '', 0.041230592534786926, 2),
	('day', 'infinity', 'working', 'delete_artifacts', '', '', 0.048986066990580356, 1),
	('hour', 'infinity', 'waiting', 'delete_service', '', '', 0.02679705616403627, 1),
	('week', 'infinity', 'working', 'delete_service', '', '', 0.02920879121879954, 1),
	('week', 'infinity', 'throughput', '', 'torndown', '', 0, 1),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.03782623168329075, 1),
	('hour', 'infinity', 'throughput', '', 'torndown', '', 0, 1),
	('hour', 'infinity', 'waiting', 'delete_artifacts', '', '', 0.041230592534786926, 2),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.009527283996868658, 1);

INSERT INTO public.tally_windows (name, step, steps, start) VALUES
	('hour', '00:02:00', 30, '2026-12-25 13:56:00+00'),
	('day', '01:00:00', 24, '2026-12-24 15:00:00+00'),
	('week', '06:00:00', 28, '2026-12-18 18:00:00+00');

INSERT INTO public.tasks (id, submission_id, number, stage, attempt, failures, created_at, due_at, lease_until, worker, traceparent, cancel_requested, last_error, outcome_type, outcome, applied) OVERRIDING SYSTEM VALUE VALUES
	(1, 'acme-deployed_v1', 1, 'preflight', 1, 0, '2026-12-25 14:54:44.911366+00', '2026-12-25 14:54:44.911366+00', NULL, 'fixture:23314', '00-ccef22f2c62f5971078f0aa5b7d94671-21ace270b4ae9440-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"repo": "acme/deployed", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "attempt": 1, "duration_s": 0.006, "submission_id": "acme-deployed_v1"}', true),
	(2, 'acme-deployed_v1', 2, 'quantize', 1, 0, '2026-12-25 14:54:45.198807+00', '2026-12-25 14:54:45.198807+00', NULL, 'fixture:23314', '00-ccef22f2c62f5971078f0aa5b7d94671-21ace270b4ae9440-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "reward": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}}, "attempt": 1, "duration_s": 0.807, "submission_id": "acme-deployed_v1"}', true),
	(3, 'acme-deployed_v1', 3, 'template', 1, 0, '2026-12-25 14:54:46.165877+00', '2026-12-25 14:54:46.165877+00', NULL, 'fixture:23314', '00-ccef22f2c62f5971078f0aa5b7d94671-21ace270b4ae9440-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-deployed-v1", "predictor": {"model": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "reward": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "submission_id": "acme-deployed_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": -1, "top_p": 1.0, "best_of": 4, "temperature": 0.7, "stopping_words": ["\n", "###"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "memory_bytes": 996433728}}, "attempt": 1, "duration_s": 0.011, "submission_id": "acme-deployed_v1"}', true),
	(4, 'acme-deployed_v1', 4, 'deploy', 1, 0, '2026-12-25 14:54:46.398123+00', '2026-12-25 14:54:46.398123+00', NULL, 'fixture:23314', '00-ccef22f2c62f5971078f0aa5b7d94671-21ace270b4ae9440-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "generation": 4}, "attempt": 1, "duration_s": 0.248, "submission_id": "acme-deployed_v1"}', true),
	(5, 'acme-deployed_v1', 5, 'stress_check', 1, 0, '2026-12-25 14:54:46.830418+00', '2026-12-25 14:54:46.830418+00', NULL, 'fixture:23314', '00-ccef22f2c62f5971078f0aa5b7d94671-21ace270b4ae9440-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.004370089000076405, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "percentiles": {"5": 0.004370089000076405, "50": 0.004370089000076405, "90": 0.004370089000076405, "99": 0.004370089000076405}, "tokens_per_s": null, "throughput_rps": 228.82829159372187, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.005, "submission_id": "acme-deployed_v1"}', true),
	(7, 'acme-deployed_v1', 7, 'safety', 1, 0, '2026-12-25 14:54:46.952873+00', '2026-12-25 14:54:46.952873+00', NULL, 'fixture:23314', '00-ccef22f2c62f5971078f0aa5b7d94671-21ace270b4ae9440-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.008, "submission_id": "acme-deployed_v1"}', true),
	(6, 'acme-deployed_v1', 6, 'model_eval', 1, 0, '2026-12-25 14:54:46.952808+00', '2026-12-25 14:54:46.952808+00', NULL, 'fixture:23314', '00-ccef22f2c62f5971078f0aa5b7d94671-21ace270b4ae9440-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.02, "submission_id": "acme-deployed_v1"}', true),
	(8, 'acme-rival_v1', 1, 'preflight', 1, 0, '2026-12-25 14:54:47.193639+00', '2026-12-25 14:54:47.193639+00', NULL, 'fixture:23314', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"repo": "acme/rival", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-rival_v1"}', true),
	(11, 'acme-rival_v1', 4, 'deploy', 1, 0, '2026-12-25 14:54:47.554458+00', '2026-12-25 14:54:47.554458+00', NULL, 'fixture:23314', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "generation": 4}, "attempt": 1, "duration_s": 0.295, "submission_id": "acme-rival_v1"}', true),
	(25, 'acme-torndown_v1', 1, 'preflight', 1, 0, '2026-12-25 14:54:49.293972+00', '2026-12-25 14:54:49.293972+00', NULL, 'fixture:23314', '00-4d2bae14aece730b7ecf1aab0e9e8f45-9681fa1c40d1dfd5-00', false, NULL, 'modelyard.stage.failed', '{"task": 1, "error": {"code": "bad_preflight", "fault": "submission", "stage": "preflight", "message": "The model is named bad-preflight."}, "stage": "preflight", "attempt": 1, "duration_s": 0.001, "submission_id": "acme-torndown_v1"}', true),
	(9, 'acme-rival_v1', 2, 'quantize', 1, 0, '2026-12-25 14:54:47.271912+00', '2026-12-25 14:54:47.271912+00', NULL, 'fixture:23314', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/rival", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "size_bytes": 32, "copied_from": null}, "reward": {"repo": "acme/rival", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "size_bytes": 32, "copied_from": null}}, "attempt": 1, "duration_s": 0.065, "submission_id": "acme-rival_v1"}', true),
	(10, 'acme-rival_v1', 3, 'template', 1, 0, '2026-12-25 14:54:47.456095+00', '2026-12-25 14:54:47.456095+00', NULL, 'fixture:23314', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-rival-v1", "predictor": {"model": {"repo": "acme/rival", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "size_bytes": 32, "copied_from": null}, "reward": {"repo": "acme/rival", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "size_bytes": 32, "copied_from": null}, "formatter": {"skip_empty": false, "bot_template": "{bot_name}: {message}\n", "user_template": "{user_name}: {message}\n", "memory_template": "{bot_name}''s Persona: {memory}\n####\n", "prompt_template": "{prompt}\n<START>\n", "response_template": "{{{bot_name}}}:", "truncate_by_message": false}, "submission_id": "acme-rival_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "memory_bytes": 996433728}}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-rival_v1"}', true),
	(13, 'acme-rival_v1', 6, 'model_eval', 1, 0, '2026-12-25 14:54:47.969143+00', '2026-12-25 14:54:47.969144+00', NULL, 'fixture:23314', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.011, "submission_id": "acme-rival_v1"}', true),
	(12, 'acme-rival_v1', 5, 'stress_check', 1, 0, '2026-12-25 14:54:47.90719+00', '2026-12-25 14:54:47.90719+00', NULL, 'fixture:23314', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.010419575000014447, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "percentiles": {"5": 0.010419575000014447, "50": 0.010419575000014447, "90": 0.010419575000014447, "99": 0.010419575000014447}, "tokens_per_s": null, "throughput_rps": 95.97320428123157, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.011, "submission_id": "acme-rival_v1"}', true),
	(16, 'acme-inactive_v1', 1, 'preflight', 1, 0, '2026-12-25 14:54:48.54284+00', '2026-12-25 14:54:48.54284+00', NULL, 'fixture:23314', '00-98e57be7db1a1e21a42dd3d3292d566a-220f76ae5809930c-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"repo": "acme/inactive", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-inactive_v1"}', true),
	(14, 'acme-rival_v1', 7, 'safety', 1, 0, '2026-12-25 14:54:47.969224+00', '2026-12-25 14:54:47.969224+00', NULL, 'fixture:23314', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.005, "submission_id": "acme-rival_v1"}', true),
	(15, 'acme-rival_v1', 8, 'deploy', 2, 0, '2026-12-25 14:54:48.22019+00', '2026-12-25 14:54:48.22019+00', NULL, 'fixture:23314', '00-7d43fe0e77bed53383d202caa04f6fbe-ce8a5e7ad67d5733-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 8, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "generation": 8}, "attempt": 2, "duration_s": 0.227, "submission_id": "acme-rival_v1"}', true),
	(17, 'acme-inactive_v1', 2, 'quantize', 1, 0, '2026-12-25 14:54:48.612569+00', '2026-12-25 14:54:48.612569+00', NULL, 'fixture:23314', '00-98e57be7db1a1e21a42dd3d3292d566a-220f76ae5809930c-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "reward": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}}, "attempt": 1, "duration_s": 0.102, "submission_id": "acme-inactive_v1"}', true),
	(22, 'acme-inactive_v1', 7, 'safety', 1, 0, '2026-12-25 14:54:49.10481+00', '2026-12-25 14:54:49.10481+00', NULL, 'fixture:23314', '00-98e57be7db1a1e21a42dd3d3292d566a-220f76ae5809930c-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-inactive_v1"}', true),
	(18, 'acme-inactive_v1', 3, 'template', 1, 0, '2026-12-25 14:54:48.780068+00', '2026-12-25 14:54:48.780068+00', NULL, 'fixture:23314', '00-98e57be7db1a1e21a42dd3d3292d566a-220f76ae5809930c-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-inactive-v1", "predictor": {"model": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "reward": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "size_bytes": 38, "copied_from": null}, "formatter": null, "submission_id": "acme-inactive_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "memory_bytes": 996433728}}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-inactive_v1"}', true),
	(19, 'acme-inactive_v1', 4, 'deploy', 1, 0, '2026-12-25 14:54:48.853738+00', '2026-12-25 14:54:48.853738+00', NULL, 'fixture:23314', '00-98e57be7db1a1e21a42dd3d3292d566a-220f76ae5809930c-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "generation": 4}, "attempt": 1, "duration_s": 0.122, "submission_id": "acme-inactive_v1"}', true),
	(20, 'acme-inactive_v1', 5, 'stress_check', 1, 0, '2026-12-25 14:54:49.011095+00', '2026-12-25 14:54:49.011095+00', NULL, 'fixture:23314', '00-98e57be7db1a1e21a42dd3d3292d566a-220f76ae5809930c-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 5, "stage": "stress_check", "result": {"mean_s": 0.01523005900003227, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "percentiles": {"5": 0.01523005900003227, "50": 0.01523005900003227, "90": 0.01523005900003227, "99": 0.01523005900003227}, "tokens_per_s": null, "throughput_rps": 65.6596274510743, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.016, "submission_id": "acme-inactive_v1"}', true),
	(21, 'acme-inactive_v1', 6, 'model_eval', 1, 0, '2026-12-25 14:54:49.104757+00', '2026-12-25 14:54:49.104757+00', NULL, 'fixture:23314', '00-98e57be7db1a1e21a42dd3d3292d566a-220f76ae5809930c-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "judge_auc": null, "conversations": 2, "standard_error": 0.0}}, "attempt": 1}, "attempt": 1, "duration_s": 0.012, "submission_id": "acme-inactive_v1"}', true),
	(24, 'acme-failed_v1', 1, 'preflight', 1, 0, '2026-12-25 14:54:49.255338+00', '2026-12-25 14:54:49.255338+00', NULL, 'fixture:23314', '00-f2cfbee82c36d40d90c3aadf67bb1f65-cd191b826b79cf7d-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"repo": "acme/failed", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-failed_v1"}', true),
	(23, 'acme-inactive_v1', 8, 'delete_service', 1, 0, '2026-12-25 14:54:49.221121+00', '2026-12-25 14:54:49.221121+00', NULL, 'fixture:23314', '00-c7103684a3d5c1f571a936635745ae02-dab2851c5b99f6c1-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 8, "stage": "delete_service", "result": {"deleted": 1}, "attempt": 1, "duration_s": 0.016, "submission_id": "acme-inactive_v1"}', true),
	(26, 'acme-failed_v1', 2, 'quantize', 1, 0, '2026-12-25 14:54:49.371522+00', '2026-12-25 14:54:49.371522+00', NULL, 'fixture:23314', '00-f2cfbee82c36d40d90c3aadf67bb1f65-cd191b826b79cf7d-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/failed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "size_bytes": 34, "copied_from": null}, "reward": {"repo": "acme/failed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "size_bytes": 34, "copied_from": null}}, "attempt": 1, "duration_s": 0.136, "submission_id": "acme-failed_v1"}', true),
	(27, 'acme-failed_v1', 3, 'template', 1, 0, '2026-12-25 14:54:49.639812+00', '2026-12-25 14:54:49.639812+00', NULL, 'fixture:23314', '00-f2cfbee82c36d40d90c3aadf67bb1f65-cd191b826b79cf7d-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"manifest": {"kind": "LocalPredictor", "name": "acme-failed-v1", "predictor": {"model": {"repo": "acme/failed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "size_bytes": 34, "copied_from": null}, "reward": {"repo": "acme/failed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "size_bytes": 34, "copied_from": null}, "formatter": null, "submission_id": "acme-failed_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64}}, "memory_bytes": 996433728}}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-failed_v1"}', true),
	(33, 'acme-tearing-down_v1', 2, 'quantize', 1, 0, '2026-12-25 14:54:50.14081+00', '2026-12-25 14:54:50.14081+00', NULL, 'fixture:23314', '00-6ed103429b908789403fe9e133262e13-19f0f1c10ef07c63-00', true, NULL, 'modelyard.stage.cancelled', '{"task": 2, "stage": "quantize", "attempt": 1, "duration_s": 1.018, "submission_id": "acme-tearing-down_v1"}', true),
	(28, 'acme-torndown_v1', 2, 'delete_service', 1, 0, '2026-12-25 14:54:49.668329+00', '2026-12-25 14:54:49.66833+00', NULL, 'fixture:23314', '00-be8b846f631c5973088b41c49926219b-484c877e6dabbc82-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "delete_service", "result": {"deleted": 0}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-torndown_v1"}', true),
	(30, 'acme-torndown_v1', 3, 'delete_artifacts', 1, 0, '2026-12-25 14:54:49.821352+00', '2026-12-25 14:54:49.821352+00', NULL, 'fixture:23314', '00-be8b846f631c5973088b41c49926219b-484c877e6dabbc82-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "delete_artifacts", "result": {"deleted": 0}, "attempt": 1, "duration_s": 0.051, "submission_id": "acme-torndown_v1"}', true),
	(29, 'acme-failed_v1', 4, 'deploy', 1, 0, '2026-12-25 14:54:49.712782+00', '2026-12-25 14:54:49.712782+00', NULL, 'fixture:23314', '00-f2cfbee82c36d40d90c3aadf67bb1f65-cd191b826b79cf7d-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "generation": 4}, "attempt": 1, "duration_s": 0.257, "submission_id": "acme-failed_v1"}', true),
	(32, 'acme-failed_v1', 5, 'stress_check', 1, 0, '2026-12-25 14:54:50.054674+00', '2026-12-25 14:54:50.054674+00', NULL, 'fixture:23314', '00-f2cfbee82c36d40d90c3aadf67bb1f65-cd191b826b79cf7d-00', false, NULL, 'modelyard.stage.failed', '{"task": 5, "error": {"code": "stress_too_slow", "fault": "submission", "stage": "stress_check", "message": "The model is too slow."}, "stage": "stress_check", "attempt": 1, "duration_s": 0.0, "submission_id": "acme-failed_v1"}', true),
	(34, 'acme-failed_v1', 6, 'delete_service', 1, 0, '2026-12-25 14:54:50.169356+00', '2026-12-25 14:54:50.169356+00', NULL, 'fixture:23314', '00-f2cfbee82c36d40d90c3aadf67bb1f65-cd191b826b79cf7d-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "delete_service", "result": {"deleted": 1}, "attempt": 1, "duration_s": 0.028, "submission_id": "acme-failed_v1"}', true),
	(38, 'acme-pending_v1', 2, 'quantize', 2, 1, '2026-12-25 14:54:51.535221+00', '2026-12-25 14:54:51.628955+00', '2026-12-25 14:55:03.804829+00', 'fixture:23314', '00-a895a616e06913b883697821b584f046-97f9ceb1bd0e5074-00', false, '{"code": "hub_unavailable", "fault": "platform", "stage": "quantize", "message": "The Hub did not answer."}', NULL, NULL, false),
	(36, 'acme-tearing-down_v1', 4, 'delete_artifacts', 1, 0, '2026-12-25 14:54:51.320313+00', '2026-12-25 14:54:51.320313+00', '2026-12-25 14:55:03.805117+00', 'fixture:23314', '00-efa8cb3469fa9f77fda9b5ac0bb72f56-624402213b660a7a-00', false, NULL, NULL, NULL, false),
	(31, 'acme-tearing-down_v1', 1, 'preflight', 1, 0, '2026-12-25 14:54:50.023073+00', '2026-12-25 14:54:50.023073+00', NULL, 'fixture:23314', '00-6ed103429b908789403fe9e133262e13-19f0f1c10ef07c63-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"repo": "acme/tearing-down", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-tearing-down_v1"}', true),
	(35, 'acme-tearing-down_v1', 3, 'delete_service', 1, 0, '2026-12-25 14:54:51.236896+00', '2026-12-25 14:54:51.236896+00', NULL, 'fixture:23314', '00-efa8cb3469fa9f77fda9b5ac0bb72f56-624402213b660a7a-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "delete_service", "result": {"deleted": 0}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-tearing-down_v1"}', true),
	(37, 'acme-pending_v1', 1, 'preflight', 1, 0, '2026-12-25 14:54:51.432778+00', '2026-12-25 14:54:51.432778+00', NULL, 'fixture:23314', '00-a895a616e06913b883697821b584f046-97f9ceb1bd0e5074-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"repo": "acme/pending", "commit": "cccccccccccccccccccccccccccccccccccccccc", "preview": null, "size_bytes": 4000, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "warnings": [], "max_input_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-pending_v1"}', true);

INSERT INTO public.transcripts (submission_id, stage, attempt, items) VALUES
	('acme-deployed_v1', 'model_eval', 1, '[{"reply": " I do.", "score": 6.0, "topic": "entertaining", "comment": null, "conversation": {"seed": 1, "memory": "A lighthouse keeper.", "prompt": "", "bot_name": "Bot", "user_name": "User", "chat_history": [{"sender": "User", "message": "Who keeps the light?"}]}}]'),
	('acme-rival_v1', 'model_eval', 1, '[{"reply": " I do.", "score": 6.0, "topic": "entertaining", "comment": null, "conversation": {"seed": 1, "memory": "A lighthouse keeper.", "prompt": "", "bot_name": "Bot", "user_name": "User", "chat_history": [{"sender": "User", "message": "Who keeps the light?"}]}}]'),
	('acme-inactive_v1', 'model_eval', 1, '[{"reply": " I do.", "score": 6.0, "topic": "entertaining", "comment": null, "conversation": {"seed": 1, "memory": "A lighthouse keeper.", "prompt": "", "bot_name": "Bot", "user_name": "User", "chat_history": [{"sender": "User", "message": "Who keeps the light?"}]}}]');

INSERT INTO public.versions (stem, last) VALUES
	('acme-deployed', 1),
	('acme-rival', 1),
	('acme-inactive', 1),
	('acme-failed', 1),
	('acme-torndown', 1),
	('acme-tearing-down', 1),
	('acme-pending', 1);

INSERT INTO public.workers (name, slots, started_at, seen_at) VALUES
	('fixture:23314', '{"deploy": 4, "safety": 2, "quantize": 1, "template": 8, "preflight": 4, "model_eval": 2, "stress_check": 1, "delete_service": 8, "delete_artifacts": 8}', '2026-12-25 14:54:44.521244+00', '2026-12-25 14:54:54.54669+00');

SELECT pg_catalog.setval('public.battle_results_position_seq', 7, true);

SELECT pg_catalog.setval('public.outbox_id_seq', 211, true);

SELECT pg_catalog.setval('public.submissions_number_seq', 7, true);

SELECT pg_catalog.setval('public.tasks_id_seq', 38, true);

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

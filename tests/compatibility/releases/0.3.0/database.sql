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

CREATE FUNCTION public.covers(by_key text, on_endpoints text[], key_name text, endpoint text) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT (by_key = key_name) IS NOT FALSE AND (endpoint = ANY (on_endpoints)) IS NOT FALSE
$$;

CREATE FUNCTION public.covers(by_key text, on_endpoints text[], key_name text, endpoint text, moment timestamp with time zone) RETURNS boolean
    LANGUAGE sql STABLE
    AS $$
    SELECT covers(by_key, on_endpoints, key_name, endpoint)
        OR (endpoint = ANY (on_endpoints)) IS NOT FALSE AND was_owned_by(by_key, key_name, endpoint, moment)
$$;

CREATE FUNCTION public.facts_between(after bigint, through bigint) RETURNS TABLE(at timestamp with time zone, measure text, stage text, name text, fault text, seconds double precision)
    LANGUAGE sql STABLE
    AS $$
    SELECT * FROM stage_facts_between(after, through)
    UNION ALL
    SELECT time, 'failed', 'gates', 'gate_refused', 'submission', 0 FROM events
    WHERE position > after AND position <= through AND type || '' = 'modelyard.status.changed'
        AND data ->> 'to' = 'failed' AND data #>> '{error,code}' = 'gate_refused'
$$;

CREATE FUNCTION public.gates_of(developer text) RETURNS text
    LANGUAGE sql STABLE
    AS $$
    SELECT jsonb_agg(jsonb_build_array(revision, items) ORDER BY owner)::text FROM gates
    WHERE owner IN ('', developer)
$$;

CREATE FUNCTION public.incarnation() RETURNS text
    LANGUAGE sql STABLE
    AS $$
    SELECT extract(epoch FROM pg_postmaster_start_time())::text
        || ' ' || pg_relation_filepath('relay')
$$;

CREATE FUNCTION public.keyed(cluster integer, secret bytea) RETURNS integer
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT greatest(1, ('x' || encode(substr(sha256(secret || int4send(cluster)), 1, 4), 'hex'))
        ::bit(32)::integer & 2147483647)
    WHERE cluster IS NOT NULL
$$;

CREATE FUNCTION public.label_submissions() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    WITH named AS (
        INSERT INTO model_names
        SELECT record #>> '{spec,name}', developer_uid FROM inserted
        WHERE record #>> '{spec,name}' IS NOT NULL ON CONFLICT DO NOTHING
    )
    INSERT INTO submission_labels
    SELECT DISTINCT lower(label), number FROM inserted, LATERAL (
        SELECT 'tag ' || jsonb_array_elements_text(record #> '{spec,tags}')
        UNION ALL VALUES ('sweep ' || (record ->> 'sweep_id')), ('parent ' || (record ->> 'parent_id')),
            ('name ' || (record #>> '{spec,name}'))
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
    SELECT number, lower(concat_ws(' ', id, record #>> '{spec,model_repo}',
        record #>> '{spec,hosted,model}', record #>> '{spec,model_name}'))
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
    IF NEW.status IN ('pending', 'deployed') AND NOT NEW.record @> '{"health": {"state": "asleep"}}'
    THEN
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

CREATE FUNCTION public.owner_at(endpoint text, moment timestamp with time zone) RETURNS text
    LANGUAGE sql STABLE
    AS $$
    SELECT owner FROM endpoint_revisions WHERE name = endpoint AND time <= moment
    ORDER BY revision DESC LIMIT 1
$$;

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

CREATE FUNCTION public.route_developers(config jsonb) RETURNS jsonb
    LANGUAGE sql STABLE
    AS $$
    SELECT coalesce(jsonb_object_agg(
        route ->> 'submission_id',
        (SELECT developer_uid FROM submissions WHERE id = route ->> 'submission_id')), '{}')
    FROM jsonb_array_elements(config -> 'routes') route
$$;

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

CREATE FUNCTION public.was_open_to(developer text, endpoint text, moment timestamp with time zone) RETURNS boolean
    LANGUAGE sql STABLE
    AS $$
    SELECT EXISTS (
        SELECT FROM (
            SELECT config #> '{challengers,from}' AS allowed, members FROM endpoint_revisions
            WHERE name = endpoint AND time <= moment AND actor <> 'auto-promotion'
            ORDER BY revision DESC LIMIT 1
        ) chosen
        WHERE allowed ?| ARRAY[developer, 'anyone']
            OR EXISTS (SELECT FROM submissions WHERE id = ANY (members) AND developer_uid = developer))
$$;

CREATE FUNCTION public.was_owned_by(developer text, key_name text, endpoint text, moment timestamp with time zone) RETURNS boolean
    LANGUAGE sql STABLE
    AS $$
    SELECT (owner_at(endpoint, moment) = developer) IS TRUE AND NOT EXISTS (
        SELECT FROM endpoint_revisions WHERE name = endpoint AND owner = key_name AND owner <> developer)
$$;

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
    owner text,
    team text GENERATED ALWAYS AS (COALESCE(owner,
CASE
    WHEN ((role = 'developer'::text) AND (endpoints IS NULL)) THEN name
    ELSE id
END)) STORED,
    CONSTRAINT api_keys_role_check CHECK ((role = ANY (ARRAY['viewer'::text, 'developer'::text, 'operator'::text])))
);

CREATE TABLE public.applied_entries (
    kind text NOT NULL,
    scope text NOT NULL,
    name text NOT NULL,
    file_id text NOT NULL,
    made_by text,
    made_at timestamp with time zone,
    memo jsonb NOT NULL
);

CREATE TABLE public.applied_files (
    id text NOT NULL,
    team text,
    name text NOT NULL,
    digest text NOT NULL,
    actor text NOT NULL,
    "time" timestamp with time zone DEFAULT clock_timestamp() NOT NULL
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

CREATE TABLE public.buckets (
    one boolean DEFAULT true NOT NULL,
    suffix text NOT NULL,
    CONSTRAINT buckets_one_check CHECK (one)
);

CREATE TABLE public.conversations (
    id text NOT NULL,
    "time" timestamp with time zone NOT NULL,
    key_name text NOT NULL,
    user_hash text,
    prompt json NOT NULL,
    replies jsonb NOT NULL,
    endpoint text,
    tools json,
    calls json
);

CREATE TABLE public.dataset_cases (
    revision_id bigint NOT NULL,
    number integer NOT NULL,
    conversation_id text,
    bytes integer NOT NULL,
    body text NOT NULL
);

CREATE TABLE public.dataset_revisions (
    id bigint NOT NULL,
    name text,
    revision integer,
    uploader text,
    case_count integer DEFAULT 0 NOT NULL,
    checks jsonb DEFAULT '{}'::jsonb NOT NULL,
    ignored_columns text[] DEFAULT '{}'::text[] NOT NULL,
    digest text,
    sample jsonb,
    private boolean DEFAULT false NOT NULL,
    actor text,
    "time" timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);

ALTER TABLE public.dataset_revisions ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.dataset_revisions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.datasets (
    name text NOT NULL,
    owner text,
    shared_with text[] DEFAULT '{}'::text[] NOT NULL,
    shared_with_judge boolean DEFAULT false NOT NULL
);

CREATE VIEW public.dataset_versions AS
 SELECT r.name,
    r.revision,
    r.id AS revision_id,
    datasets.owner,
    datasets.shared_with,
    datasets.shared_with_judge,
    r.checks,
    r.digest,
    r.ignored_columns,
    r.sample,
    r.private,
    r.actor,
    r."time",
        CASE
            WHEN r.private THEN ( SELECT count(*) AS count
               FROM public.dataset_cases
              WHERE (dataset_cases.revision_id = r.id))
            ELSE (r.case_count)::bigint
        END AS case_count
   FROM (public.dataset_revisions r
     JOIN public.datasets USING (name));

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
    "time" timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    owner text
);

CREATE TABLE public.evaluation_counts (
    evaluation_id text NOT NULL,
    place smallint NOT NULL,
    name text NOT NULL,
    count bigint NOT NULL
);

CREATE TABLE public.evaluation_replies (
    evaluation_id text NOT NULL,
    number integer NOT NULL,
    place smallint NOT NULL,
    revision_id bigint NOT NULL,
    passed boolean,
    latency_s real,
    body text NOT NULL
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
    unrated text,
    asker text,
    asked_at timestamp with time zone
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
    "time" timestamp with time zone NOT NULL,
    endpoints text[]
);

CREATE TABLE public.gates (
    revision integer DEFAULT 0 NOT NULL,
    items jsonb DEFAULT '[]'::jsonb NOT NULL,
    secrets jsonb DEFAULT '{}'::jsonb NOT NULL,
    owner text DEFAULT ''::text NOT NULL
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

CREATE TABLE public.job_checkpoints (
    job_id text NOT NULL,
    key text NOT NULL,
    value jsonb NOT NULL
);

CREATE TABLE public.jobs (
    id text CONSTRAINT tournaments_id_not_null NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() CONSTRAINT tournaments_created_at_not_null NOT NULL,
    owner text CONSTRAINT tournaments_owner_not_null NOT NULL,
    status text DEFAULT 'pending'::text CONSTRAINT tournaments_status_not_null NOT NULL,
    reason text DEFAULT ''::text CONSTRAINT tournaments_reason_not_null NOT NULL,
    done integer DEFAULT 0 CONSTRAINT tournaments_done_not_null NOT NULL,
    total integer DEFAULT 0 CONSTRAINT tournaments_total_not_null NOT NULL,
    attempt integer DEFAULT 0 CONSTRAINT tournaments_attempt_not_null NOT NULL,
    due_at timestamp with time zone DEFAULT '-infinity'::timestamp with time zone CONSTRAINT tournaments_lease_until_not_null NOT NULL,
    waiting_since timestamp with time zone,
    result jsonb,
    kind text NOT NULL,
    args jsonb NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    ended boolean GENERATED ALWAYS AS ((status = ANY (ARRAY['done'::text, 'failed'::text, 'cancelled'::text]))) STORED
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

CREATE TABLE public.judges (
    name text NOT NULL,
    owner text,
    job_id text NOT NULL,
    learned jsonb,
    trained_at timestamp with time zone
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
    head."time",
    head.owner
   FROM public.endpoint_heads h,
    LATERAL ( SELECT endpoint_revisions.name,
            endpoint_revisions.revision,
            endpoint_revisions.config,
            endpoint_revisions.members,
            endpoint_revisions.actor,
            endpoint_revisions.reason,
            endpoint_revisions."time",
            endpoint_revisions.owner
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

CREATE TABLE public.model_names (
    name text NOT NULL,
    developer_uid text NOT NULL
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

CREATE TABLE public.responses (
    id text NOT NULL,
    previous_id text,
    "time" timestamp with time zone NOT NULL,
    key_name text NOT NULL,
    endpoint text NOT NULL,
    user_hash text,
    messages json NOT NULL,
    response json NOT NULL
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

CREATE TABLE public.sleeping_services (
    name text NOT NULL,
    generation integer NOT NULL,
    since timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    reason text NOT NULL,
    wanted_since timestamp with time zone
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

COMMENT ON COLUMN public.submissions.hf_token IS 'The encrypted hf_token or, for a hosted model, hosted_key.';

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

CREATE TABLE public.transcripts (
    submission_id text NOT NULL,
    stage text NOT NULL,
    attempt integer NOT NULL,
    items jsonb NOT NULL
);

CREATE TABLE public.trials (
    endpoint text NOT NULL,
    minute timestamp with time zone NOT NULL,
    writer text NOT NULL,
    submission_id text NOT NULL,
    revision integer NOT NULL,
    absent text[] NOT NULL,
    tries bigint NOT NULL,
    failures bigint NOT NULL,
    timings jsonb NOT NULL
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
    latencies jsonb NOT NULL,
    server_errors bigint DEFAULT 0 NOT NULL
);

CREATE TABLE public.versions (
    stem text NOT NULL,
    last integer NOT NULL
);

CREATE TABLE public.webhooks (
    name text NOT NULL,
    revision integer NOT NULL,
    owner text,
    operator text,
    format text NOT NULL,
    types text[] NOT NULL,
    "only" jsonb,
    host text NOT NULL,
    url text,
    sealed_url bytea NOT NULL,
    sealed_secret bytea,
    dashboard_url text NOT NULL,
    wants_pruned_types boolean NOT NULL,
    "position" bigint NOT NULL,
    failure jsonb,
    retry_at timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL
);

CREATE UNLOGGED TABLE public.workers (
    name text NOT NULL,
    slots jsonb NOT NULL,
    started_at timestamp with time zone NOT NULL,
    seen_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    drain_asked_at timestamp with time zone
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
    endpoint_revisions.config,
    endpoint_revisions.owner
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

CREATE VIEW reporting.hosted_models AS
 SELECT submissions.id AS submission_id,
    (submissions.record #>> '{spec,hosted,url}'::text[]) AS url,
    (submissions.record #>> '{spec,hosted,model}'::text[]) AS model
   FROM public.submissions,
    ( SELECT) read_only
  WHERE ((submissions.record #>> '{spec,hosted,url}'::text[]) IS NOT NULL);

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

INSERT INTO public.api_keys (id, name, role, sha256, created_at, revoked_at, endpoints, tokens_per_day, trusted, owner) VALUES
	('key-7c19266a37', 'ada', 'developer', '\xd3df4f2ecba70679db256984732a690ba64d48f394711caf4302aa34d4c4d463', '2027-01-04 17:40:25.694629+00', NULL, NULL, NULL, false, NULL),
	('key-6fa6c32bd2', 'revoked', 'developer', '\x3387d98a25b8b5c1be56bb06e6640acdd6ee7ec44aacb6baf2777061cf371803', '2027-01-04 17:40:25.741336+00', '2027-01-04 17:40:25.765105+00', NULL, NULL, false, NULL),
	('key-40650a53e2', 'application', 'viewer', '\x8ae5c25b2f2c081afa11a9ceaf562f611afbcbba943be837007f24331fea31da', '2027-01-04 17:40:28.380227+00', NULL, '{support,stories}', 1000000, true, NULL),
	('key-09f845dba1', 'team', 'developer', '\xed05e50edcdb87f08c5aaa61c84b4e62b6e3dcc851f98049471724deff594b57', '2027-01-04 17:40:31.766343+00', NULL, NULL, NULL, false, NULL),
	('key-a79c70bafa', 'desk', 'viewer', '\x5c9624002b30257dd54a1aeb336e95fb749c55ce52317022aecf4c4783599459', '2027-01-04 17:40:32.117571+00', NULL, '{desk}', NULL, false, 'team');

INSERT INTO public.applied_entries (kind, scope, name, file_id, made_by, made_at, memo) VALUES
	('gate', 'team', 'faq', '7700e083cb422598', '7700e083cb422598', '2027-01-04 17:40:31.876925+00', '{}'),
	('model', 'team', 'next', '7700e083cb422598', '7700e083cb422598', '2027-01-04 17:40:31.884411+00', '{"submission_id": "team-next_v1"}'),
	('endpoint', '', 'desk', '7700e083cb422598', '7700e083cb422598', '2027-01-04 17:40:32.085532+00', '{"routes": ["next"], "store_conversations": true}'),
	('endpoint', '', 'trial', '7700e083cb422598', '7700e083cb422598', '2027-01-04 17:40:32.102459+00', '{"routes": ["next", "today"], "store_conversations": true}');

INSERT INTO public.applied_files (id, team, name, digest, actor, "time") VALUES
	('7700e083cb422598', 'team', 'team.yaml', '003ff35de91e477243585abdde98f9eeba4942c0d926d52288c4c49bc1009269', 'team', '2027-01-04 17:40:31.876534+00');

INSERT INTO public.arena (one, secret, epoch) VALUES
	(true, '\x80d236e90d6d4441b9e0ad00836d55bec1a973ff3fb6495aad14e874171dc717', 1);

INSERT INTO public.battle_results (id, model_a, model_b, winner, recorded_at, "position", both_bad, key_id, unrated, endpoint, voter, conversation) OVERRIDING SYSTEM VALUE VALUES
	('battle-0', 'acme-deployed_v1', 'acme-rival_v1', 'a', '2027-01-04 17:40:27.748977+00', 1, false, NULL, NULL, NULL, NULL, NULL),
	('battle-1', 'acme-deployed_v1', 'acme-rival_v1', 'a', '2027-01-04 17:40:27.749258+00', 2, false, NULL, NULL, NULL, NULL, NULL),
	('battle-2', 'acme-deployed_v1', 'acme-rival_v1', 'b', '2027-01-04 17:40:27.749277+00', 3, false, NULL, NULL, NULL, NULL, NULL),
	('battle-3', 'acme-deployed_v1', 'acme-rival_v1', 'tie', '2027-01-04 17:40:27.749296+00', 4, false, NULL, NULL, NULL, NULL, NULL),
	('a-battle', 'acme-deployed_v1', 'acme-rival_v1', 'a', '2027-01-04 17:40:27.749303+00', 5, false, NULL, NULL, NULL, NULL, NULL),
	('past', 'acme-deployed_v1', 'acme-inactive_v1', 'b', '2027-01-04 17:40:27.749309+00', 6, false, NULL, NULL, NULL, NULL, NULL),
	('battle-66b759e3b31ed5947717f575bda7e522', 'acme-deployed_v1', 'acme-rival_v1', 'a', '2027-01-04 17:40:27.763812+00', 7, false, 'key-7c19266a37', 'own_model', NULL, NULL, NULL),
	('battle-20c1e7e9901ed4b05a7a3e106795d186', 'shared-chat_v3', 'shared-chat_v1', 'b', '2027-01-04 17:40:28.434893+00', 8, false, 'key-40650a53e2', NULL, 'support', 1944019510, 1946326034),
	('battle-c928edfae4dff7632a7134512f2e3360', 'shared-chat_v1', 'shared-chat_v3', 'tie', '2027-01-04 17:40:28.448895+00', 9, true, 'key-40650a53e2', NULL, 'support', 1944019510, 1946326034),
	('win-0', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452481+00', 10, false, NULL, NULL, NULL, 1746083324, NULL),
	('win-1', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.45255+00', 11, false, NULL, NULL, NULL, 1133106098, NULL),
	('win-2', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452562+00', 12, false, NULL, NULL, NULL, 887950982, NULL),
	('win-3', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452569+00', 13, false, NULL, NULL, NULL, 1886485809, NULL),
	('win-4', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452576+00', 14, false, NULL, NULL, NULL, 1635238954, NULL),
	('win-5', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452582+00', 15, false, NULL, NULL, NULL, 1007625901, NULL),
	('win-6', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452588+00', 16, false, NULL, NULL, NULL, 384795747, NULL),
	('win-7', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452595+00', 17, false, NULL, NULL, NULL, 1879918730, NULL),
	('win-8', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452601+00', 18, false, NULL, NULL, NULL, 124872184, NULL),
	('win-9', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452607+00', 19, false, NULL, NULL, NULL, 1657750801, NULL),
	('win-10', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452613+00', 20, false, NULL, NULL, NULL, 732373498, NULL),
	('win-11', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.45262+00', 21, false, NULL, NULL, NULL, 1282266312, NULL),
	('win-12', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452626+00', 22, false, NULL, NULL, NULL, 491862996, NULL),
	('win-13', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452632+00', 23, false, NULL, NULL, NULL, 68283080, NULL),
	('win-14', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452638+00', 24, false, NULL, NULL, NULL, 2118659465, NULL),
	('win-15', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452644+00', 25, false, NULL, NULL, NULL, 1424212611, NULL),
	('win-16', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.45265+00', 26, false, NULL, NULL, NULL, 1039305224, NULL),
	('win-17', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452656+00', 27, false, NULL, NULL, NULL, 1438171320, NULL),
	('win-18', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452662+00', 28, false, NULL, NULL, NULL, 1021399578, NULL),
	('win-19', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452668+00', 29, false, NULL, NULL, NULL, 1020966701, NULL),
	('win-20', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452674+00', 30, false, NULL, NULL, NULL, 752349975, NULL),
	('win-21', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452681+00', 31, false, NULL, NULL, NULL, 1172197548, NULL),
	('win-22', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452687+00', 32, false, NULL, NULL, NULL, 1978025913, NULL),
	('win-23', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452693+00', 33, false, NULL, NULL, NULL, 1094371938, NULL),
	('win-24', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452699+00', 34, false, NULL, NULL, NULL, 67018286, NULL),
	('win-25', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452706+00', 35, false, NULL, NULL, NULL, 245578093, NULL),
	('win-26', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452712+00', 36, false, NULL, NULL, NULL, 1703007852, NULL),
	('win-27', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452719+00', 37, false, NULL, NULL, NULL, 817490892, NULL),
	('win-28', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452725+00', 38, false, NULL, NULL, NULL, 1806308527, NULL),
	('win-29', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452732+00', 39, false, NULL, NULL, NULL, 678607587, NULL),
	('win-30', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452738+00', 40, false, NULL, NULL, NULL, 1637514906, NULL),
	('win-31', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452745+00', 41, false, NULL, NULL, NULL, 721406867, NULL),
	('win-32', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452752+00', 42, false, NULL, NULL, NULL, 157958830, NULL),
	('win-33', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452758+00', 43, false, NULL, NULL, NULL, 1171502697, NULL),
	('win-34', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452765+00', 44, false, NULL, NULL, NULL, 1839193414, NULL),
	('win-35', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452771+00', 45, false, NULL, NULL, NULL, 215606601, NULL),
	('win-36', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452777+00', 46, false, NULL, NULL, NULL, 1197320494, NULL),
	('win-37', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452783+00', 47, false, NULL, NULL, NULL, 411518570, NULL),
	('win-38', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.45279+00', 48, false, NULL, NULL, NULL, 1779231792, NULL),
	('win-39', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452796+00', 49, false, NULL, NULL, NULL, 1828172424, NULL),
	('win-40', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452802+00', 50, false, NULL, NULL, NULL, 1424671753, NULL),
	('win-41', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452808+00', 51, false, NULL, NULL, NULL, 896202618, NULL),
	('win-42', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452814+00', 52, false, NULL, NULL, NULL, 60574646, NULL),
	('win-43', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452824+00', 53, false, NULL, NULL, NULL, 1697709702, NULL),
	('win-44', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452831+00', 54, false, NULL, NULL, NULL, 1382439480, NULL),
	('win-45', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452836+00', 55, false, NULL, NULL, NULL, 622886971, NULL),
	('win-46', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452842+00', 56, false, NULL, NULL, NULL, 1889335218, NULL),
	('win-47', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452848+00', 57, false, NULL, NULL, NULL, 1503639896, NULL),
	('win-48', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452855+00', 58, false, NULL, NULL, NULL, 1273188646, NULL),
	('win-49', 'shared-chat_v3', 'shared-chat_v1', 'a', '2027-01-04 17:40:28.452861+00', 59, false, NULL, NULL, NULL, 144339067, NULL),
	('battle-609be670b478f51bdb086201bfe58c8f', 'team-next_v1', 'hosted-big_v1', 'a', '2027-01-04 17:40:32.162876+00', 60, false, 'key-operator', NULL, 'trial', NULL, 116371887);

INSERT INTO public.battles (id, model_a, model_b, created_at, blind, endpoint, voter, conversation) VALUES
	('battle-66b759e3b31ed5947717f575bda7e522', 'acme-deployed_v1', 'acme-rival_v1', '2027-01-04 17:40:27.752819+00', true, NULL, NULL, NULL),
	('battle-20c1e7e9901ed4b05a7a3e106795d186', 'shared-chat_v3', 'shared-chat_v1', '2027-01-04 17:40:28.429522+00', true, 'support', 1944019510, 1946326034),
	('battle-c928edfae4dff7632a7134512f2e3360', 'shared-chat_v1', 'shared-chat_v3', '2027-01-04 17:40:28.445183+00', true, 'support', 1944019510, 1946326034),
	('battle-609be670b478f51bdb086201bfe58c8f', 'team-next_v1', 'hosted-big_v1', '2027-01-04 17:40:32.160285+00', true, 'trial', NULL, 116371887);

INSERT INTO public.buckets (one, suffix) VALUES
	(true, '-247c0a08786b4a5f8de2');

INSERT INTO public.conversations (id, "time", key_name, user_hash, prompt, replies, endpoint, tools, calls) VALUES
	('chatcmpl-rwHKz1p0zILlPXcYDIg7sOS_i0mvc2hhcmVkLWNoYXRfdjEgc3VwcG9ydCA4OWI1ZjU3M2UxMmY1OWJjMzNmMTg4ZmEga2V5LTQwNjUwYTUzZTIgNjY0NDFmYzQ2NWVjYQ', '2027-01-04 17:40:28.385994+00', 'application', '89b5f573e12f59bc33f188fa', '[{"role":"user","content":"Hello"}]', '["Hello."]', 'support', NULL, NULL),
	('chatcmpl-c7gbdBKszvACOzhiSWb73HpTyGWpYmxlbmRfdjEgc3RvcmllcyA2MzAyZWFmZWRkODhlNTMyYWI1MTQ4NmQga2V5LTQwNjUwYTUzZTIgNjY0NDFmYzQ2YTc1YQ', '2027-01-04 17:40:28.40457+00', 'application', '6302eafedd88e532ab51486d', '[{"role":"user","content":"Hello"}]', '["Hello."]', 'stories', NULL, NULL),
	('battle-20c1e7e9901ed4b05a7a3e106795d186', '2027-01-04 17:40:28.424662+00', 'application', '89b5f573e12f59bc33f188fa', '[{"role":"user","content":"Who keeps the light?"}]', '["Hello.", "Hello."]', 'support', NULL, NULL),
	('battle-c928edfae4dff7632a7134512f2e3360', '2027-01-04 17:40:28.437001+00', 'application', '89b5f573e12f59bc33f188fa', '[{"role":"user","content":"Who keeps the light?"}]', '["Hello.", "Hello."]', 'support', NULL, NULL),
	('chatcmpl-WR3tNm_NSLRhA1j2rqxSNANnTnZddGVhbS1uZXh0X3YxIGRlc2sgMDdlYWM5NmI3ZDM1NGU1NGRkMjBkNWE1IGtleS1hNzljNzBiYWZhIDY2NDQxZmM3ZjZjMGM', '2027-01-04 17:40:32.12494+00', 'team', '07eac96b7d354e54dd20d5a5', '[{"role":"user","content":"Any ships?","name":"keeper"},{"role":"assistant","content":"","tool_calls":[{"id":"call_1","type":"function","function":{"name":"look","arguments":{}}}]},{"role":"tool","content":"Two.","name":"look","tool_call_id":"call_1"}]', '["Hello."]', 'desk', '[{"type":"function","function":{"name":"look","parameters":{"type":"object"}}}]', NULL),
	('chatcmpl-fhhTHC6YAqln3S0ENQEw5rAAafcpdGVhbS1uZXh0X3YxIGRlc2sgMDdlYWM5NmI3ZDM1NGU1NGRkMjBkNWE1IGtleS1hNzljNzBiYWZhIDY2NDQxZmM3Zjk1ZjA', '2027-01-04 17:40:32.135664+00', 'team', '07eac96b7d354e54dd20d5a5', '[{"role":"user","content":"And the weather?"}]', '["Hello."]', 'desk', NULL, NULL),
	('battle-609be670b478f51bdb086201bfe58c8f', '2027-01-04 17:40:32.153259+00', 'operator', NULL, '[{"role":"user","content":"Who is there?"}]', '["Hello.", "Hello from afar."]', 'trial', NULL, NULL);

INSERT INTO public.dataset_cases (revision_id, number, conversation_id, bytes, body) VALUES
	(1, 1, NULL, 74, '{"messages":[{"role":"user","content":"Hi"}],"expect":{"equals":"Hello."}}'),
	(2, 1, NULL, 74, '{"messages":[{"role":"user","content":"Hi"}],"expect":{"equals":"Hello."}}'),
	(2, 2, NULL, 94, '{"messages":[{"role":"user","content":"Who keeps the light?"}],"expect":{"contains":["afar"]}}'),
	(3, 1, 'chatcmpl-WR3tNm_NSLRhA1j2rqxSNANnTnZddGVhbS1uZXh0X3YxIGRlc2sgMDdlYWM5NmI3ZDM1NGU1NGRkMjBkNWE1IGtleS1hNzljNzBiYWZhIDY2NDQxZmM3ZjZjMGM', 503, '{"messages":[{"role":"user","content":"Any ships?","name":"keeper"},{"role":"assistant","content":"","tool_calls":[{"id":"call_1","type":"function","function":{"name":"look","arguments":""}}]},{"role":"tool","content":"Two.","name":"look","tool_call_id":"call_1"}],"tools":[{"type":"function","function":{"name":"look","parameters":{"type":"object"}}}],"conversation":"chatcmpl-WR3tNm_NSLRhA1j2rqxSNANnTnZddGVhbS1uZXh0X3YxIGRlc2sgMDdlYWM5NmI3ZDM1NGU1NGRkMjBkNWE1IGtleS1hNzljNzBiYWZhIDY2NDQxZmM3ZjZjMGM"}'),
	(3, 2, 'chatcmpl-fhhTHC6YAqln3S0ENQEw5rAAafcpdGVhbS1uZXh0X3YxIGRlc2sgMDdlYWM5NmI3ZDM1NGU1NGRkMjBkNWE1IGtleS1hNzljNzBiYWZhIDY2NDQxZmM3Zjk1ZjA', 209, '{"messages":[{"role":"user","content":"And the weather?"}],"conversation":"chatcmpl-fhhTHC6YAqln3S0ENQEw5rAAafcpdGVhbS1uZXh0X3YxIGRlc2sgMDdlYWM5NmI3ZDM1NGU1NGRkMjBkNWE1IGtleS1hNzljNzBiYWZhIDY2NDQxZmM3Zjk1ZjA"}');

INSERT INTO public.dataset_revisions (id, name, revision, uploader, case_count, checks, ignored_columns, digest, sample, private, actor, "time") OVERRIDING SYSTEM VALUE VALUES
	(1, 'faq', 1, 'team', 1, '{"equals": 1}', '{}', '939785dcca5c854dae017facf2fb257a02c9745b3b6f8c64ec1e09db3e770194', NULL, false, 'team', '2027-01-04 17:40:31.844312+00'),
	(2, 'faq', 2, 'team', 2, '{"equals": 1, "contains": 1}', '{}', '0b8d039a52830a308f0055bcfa833ef47bcc5c3ce07a20a0e90381c77b4f32c6', NULL, false, 'team', '2027-01-04 17:40:31.855387+00'),
	(3, 'real', 1, 'team', 2, '{}', '{}', NULL, '{"since": null, "models": ["team-next_v1"], "endpoint": "desk"}', true, 'team', '2027-01-04 17:40:32.174766+00');

INSERT INTO public.datasets (name, owner, shared_with, shared_with_judge) VALUES
	('faq', 'team', '{}', false),
	('real', 'team', '{}', false);

INSERT INTO public.dependencies (name, probed_at, misses, down_since, reason) VALUES
	('s3', '2027-01-04 17:40:33.783757+00', 0, NULL, NULL);

INSERT INTO public.endpoint_heads (name, revision) VALUES
	('stories', 1),
	('deleted', 2),
	('support', 3),
	('desk', 1),
	('trial', 1);

INSERT INTO public.endpoint_revisions (name, revision, config, members, actor, reason, "time", owner) VALUES
	('support', 1, '{"routes": [{"weight": 1.0, "submission_id": "shared-chat_v2"}], "sticky": "user", "fallbacks": [], "challengers": null, "store_conversations": false}', '{shared-chat_v2}', 'operator', 'the first try', '2027-01-04 17:40:28.341099+00', NULL),
	('support', 2, '{"routes": [{"weight": 1.0, "submission_id": "shared-chat_v1"}], "sticky": "user", "fallbacks": ["blend_v1"], "challengers": {"tag": "support", "from": null, "share": 0.0, "exclude": [], "promote": "auto"}, "store_conversations": false}', '{shared-chat_v1,blend_v1}', 'operator', 'edited', '2027-01-04 17:40:28.353177+00', NULL),
	('stories', 1, '{"routes": [{"weight": 3.0, "submission_id": "blend_v1"}, {"weight": 0.0, "submission_id": "shared-chat_v2"}], "sticky": "user", "fallbacks": [], "challengers": null, "store_conversations": true}', '{blend_v1,shared-chat_v2}', 'operator', 'created', '2027-01-04 17:40:28.361922+00', NULL),
	('deleted', 1, '{"routes": [{"weight": 1.0, "submission_id": "shared-chat_v2"}], "sticky": "user", "fallbacks": [], "challengers": null, "store_conversations": false}', '{shared-chat_v2}', 'operator', 'created', '2027-01-04 17:40:28.369798+00', NULL),
	('deleted', 2, NULL, '{}', 'operator', 'deleted', '2027-01-04 17:40:28.375291+00', NULL),
	('support', 3, '{"routes": [{"weight": 0.75, "submission_id": "shared-chat_v1"}, {"weight": 0.25, "submission_id": "shared-chat_v3"}], "sticky": "user", "fallbacks": ["blend_v1"], "challengers": {"tag": "support", "from": null, "share": 0.0, "exclude": [], "promote": "auto"}, "store_conversations": false}', '{shared-chat_v1,shared-chat_v3,blend_v1}', 'auto-promotion', 'shared-chat_v3 takes 25% of the traffic of shared-chat_v1: it won 50 and lost 1 of 52 battles with the main route, which shows a lead at a risk of 1%', '2027-01-04 17:40:29.703094+00', NULL),
	('desk', 1, '{"routes": [{"weight": 1.0, "submission_id": "team-next_v1"}], "sticky": "user", "fallbacks": [], "challengers": null, "store_conversations": true}', '{team-next_v1}', 'team', 'applied from team.yaml', '2027-01-04 17:40:32.090739+00', 'team'),
	('trial', 1, '{"routes": [{"weight": 1.0, "submission_id": "team-next_v1"}, {"weight": 1.0, "submission_id": "hosted-big_v1"}], "sticky": "user", "fallbacks": [], "challengers": null, "store_conversations": true}', '{team-next_v1,hosted-big_v1}', 'team', 'applied from team.yaml', '2027-01-04 17:40:32.107716+00', 'team');

INSERT INTO public.evaluation_counts (evaluation_id, place, name, count) VALUES
	('evaluation-a7232a11dd60', 0, 'passed', 1),
	('evaluation-a7232a11dd60', 0, 'cases', 2),
	('evaluation-a7232a11dd60', 0, 'answered', 2),
	('evaluation-a7232a11dd60', 0, 'prompt_tokens', 2),
	('evaluation-a7232a11dd60', 0, 'failed:contains', 1),
	('evaluation-a7232a11dd60', 0, 'completion_tokens', 2),
	('evaluation-a7232a11dd60', 1, 'failed:equals', 1),
	('evaluation-a7232a11dd60', 1, 'cases', 2),
	('evaluation-a7232a11dd60', 1, 'passed', 1),
	('evaluation-a7232a11dd60', 1, 'answered', 2),
	('evaluation-a7232a11dd60', 1, 'prompt_tokens', 22),
	('evaluation-a7232a11dd60', 1, 'completion_tokens', 6);

INSERT INTO public.evaluation_replies (evaluation_id, number, place, revision_id, passed, latency_s, body) VALUES
	('evaluation-a7232a11dd60', 1, 0, 2, true, 0.004329358, '{"message":{"role":"assistant","content":"Hello."},"finish_reason":"stop","prompt_tokens":1,"completion_tokens":1,"truncated_tokens":0,"failed":[]}'),
	('evaluation-a7232a11dd60', 2, 0, 2, false, 0.00639599, '{"message":{"role":"assistant","content":"Hello."},"finish_reason":"stop","prompt_tokens":1,"completion_tokens":1,"truncated_tokens":0,"failed":[{"check":"contains","reason":"The reply lacks `afar`."}]}'),
	('evaluation-a7232a11dd60', 1, 1, 2, false, 0.002649241, '{"message":{"role":"assistant","content":"Hello from afar."},"finish_reason":"stop","prompt_tokens":11,"completion_tokens":3,"truncated_tokens":0,"failed":[{"check":"equals","reason":"The reply is not `Hello.`."}]}'),
	('evaluation-a7232a11dd60', 2, 1, 2, true, 0.003315395, '{"message":{"role":"assistant","content":"Hello from afar."},"finish_reason":"stop","prompt_tokens":11,"completion_tokens":3,"truncated_tokens":0,"failed":[]}');

INSERT INTO public.event_blocks (after, through, earliest, latest) VALUES
	(0, 256, '2027-01-04 17:40:25.699531+00', '2027-01-04 17:40:27.580134+00'),
	(256, 512, '2027-01-04 17:40:27.580185+00', '2027-01-04 17:40:31.96351+00');

INSERT INTO public.events ("position", event_id, "time", type, submission_id, traceparent, data) VALUES
	(1, '7f3b01ad-e840-4506-b137-11136c3e5860', '2027-01-04 17:40:25.699531+00', 'modelyard.key.created', NULL, NULL, '{"name": "ada", "role": "developer", "actor": "operator", "key_id": "key-7c19266a37", "submission_id": null}'),
	(2, '8dfaee02-cc95-4b0f-9b29-0510c6a7c5da', '2027-01-04 17:40:25.745186+00', 'modelyard.key.created', NULL, NULL, '{"name": "revoked", "role": "developer", "actor": "operator", "key_id": "key-6fa6c32bd2", "submission_id": null}'),
	(3, '07512cf5-5dcf-4d8b-a835-0eb3e3c706a5', '2027-01-04 17:40:25.776498+00', 'modelyard.key.revoked', NULL, NULL, '{"name": "revoked", "role": "developer", "actor": "operator", "key_id": "key-6fa6c32bd2", "submission_id": null}'),
	(4, '85d9af78-6c62-4f5f-ad03-cc66bc80e2f7', '2027-01-04 17:40:25.853258+00', 'modelyard.submission.accepted', 'acme-deployed_v1', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', '{"actor": "ada", "record": {"name": null, "rank": null, "tags": [], "blend": [], "error": null, "gates": {}, "state": "validating", "health": null, "hosted": null, "pinned": false, "stages": {}, "status": "pending", "licence": null, "scoring": {}, "waiting": null, "feedback": null, "manifest": null, "num_ties": null, "num_wins": null, "replicas": null, "revision": "v2", "sweep_id": null, "warnings": [], "artifacts": null, "base_repo": null, "dedicated": false, "endpoints": [], "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "parent_id": null, "subfolder": null, "timestamp": "2027-01-04T17:40:25.824030Z", "win_ratio": null, "draft_repo": null, "model_name": "Zoë''s \"bot\" 🦊 \\", "model_repo": "acme/deployed", "model_size": null, "celo_rating": null, "model_group": "acme/deployed", "num_battles": null, "reply_facts": null, "reward_repo": "acme/reward", "service_url": null, "shares_with": [], "teardown_at": null, "tool_format": null, "judge_rating": null, "quantization": "w4a16", "queued_since": null, "safety_score": null, "weights_hash": null, "base_revision": null, "celo_interval": null, "developer_uid": "ada", "ranking_group": null, "resource_name": "acme-deployed-v1", "sleep_after_s": null, "stress_report": null, "submission_id": "acme-deployed_v1", "draft_revision": "main", "judge_standing": null, "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": -1, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 0.7, "stopping_words": ["\n", "###"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "unvalidated_scores": [], "applied_quantization": null, "chat_template_kwargs": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "the-first-request", "submission_id": "acme-deployed_v1"}'),
	(5, '6bc8a5f7-7566-4d4a-b0a7-e5c684de0db0', '2027-01-04 17:40:25.85342+00', 'modelyard.state.changed', 'acme-deployed_v1', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', '{"to": "validating", "from": null, "actor": "ada", "reason": "submitted", "trigger": "submit", "submission_id": "acme-deployed_v1"}'),
	(6, '414cef79-9b3a-4d70-8a9d-800e318ec0fc', '2027-01-04 17:40:25.853423+00', 'modelyard.status.changed', 'acme-deployed_v1', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', '{"to": "pending", "from": null, "actor": "ada", "error": null, "reason": "submitted", "request_id": "the-first-request", "submission_id": "acme-deployed_v1"}'),
	(7, '85daa26a-7476-414c-a709-31640d446b4e', '2027-01-04 17:40:25.853678+00', 'modelyard.stage.requested', 'acme-deployed_v1', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(8, 'f6e304af-5a3f-441e-8f78-436decc998f2', '2027-01-04 17:40:26.01792+00', 'modelyard.stage.started', 'acme-deployed_v1', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', '{"task": 1, "stage": "preflight", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(9, '3901679b-5ef2-4409-9192-597fba0ffc72', '2027-01-04 17:40:26.032555+00', 'modelyard.stage.log', 'acme-deployed_v1', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-deployed_v1"}'),
	(10, 'dab0e88d-a19e-4337-b2a3-1c1b2c339866', '2027-01-04 17:40:26.032584+00', 'modelyard.stage.succeeded', 'acme-deployed_v1', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/deployed", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.008, "submission_id": "acme-deployed_v1"}'),
	(11, '2781a067-c267-4c0c-be84-c07d009daae8', '2027-01-04 17:40:26.122669+00', 'modelyard.state.changed', 'acme-deployed_v1', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-deployed_v1"}'),
	(12, 'debd995a-9b72-42ee-8c23-8378b7c3e680', '2027-01-04 17:40:26.122755+00', 'modelyard.stage.requested', 'acme-deployed_v1', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(13, '93a8eb4b-cebe-4609-9b24-c2a5e79f6e30', '2027-01-04 17:40:26.137188+00', 'modelyard.stage.started', 'acme-deployed_v1', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', '{"task": 2, "stage": "quantize", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(14, '7bdd92bb-df17-49b0-a512-1d5d70b5df2a', '2027-01-04 17:40:26.145092+00', 'modelyard.resource.changed', 'acme-deployed_v1', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', '{"kind": "model", "name": "acme-deployed-v1", "change": "making", "holders": 1, "submission_id": "acme-deployed_v1"}'),
	(15, 'adc95704-20e0-4511-9b10-85bde242797d', '2027-01-04 17:40:26.150471+00', 'modelyard.resource.changed', 'acme-deployed_v1', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', '{"kind": "reward", "name": "acme-deployed-v1", "change": "making", "holders": 1, "submission_id": "acme-deployed_v1"}'),
	(16, 'ae0d76d4-70d7-4adf-b1c1-492bac839561', '2027-01-04 17:40:26.223237+00', 'modelyard.resource.changed', 'acme-deployed_v1', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', '{"kind": "model", "name": "acme-deployed-v1", "change": "made", "holders": 1, "submission_id": "acme-deployed_v1"}'),
	(17, '3ac42496-94eb-4cf5-ad5f-c6aa1d3d8d46', '2027-01-04 17:40:26.23416+00', 'modelyard.resource.changed', 'acme-deployed_v1', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', '{"kind": "reward", "name": "acme-deployed-v1", "change": "made", "holders": 1, "submission_id": "acme-deployed_v1"}'),
	(18, 'df3c369b-1ea6-43eb-bb6e-bfb750a55db8', '2027-01-04 17:40:26.240215+00', 'modelyard.stage.progress', 'acme-deployed_v1', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', '{"done": 4, "step": "Uploading", "task": 2, "unit": "files", "stage": "quantize", "total": 4, "attempt": 1, "tensors_done": null, "submission_id": "acme-deployed_v1", "tensors_total": null}'),
	(19, '4e244dcd-eedc-40c6-b239-95ec45ccb906', '2027-01-04 17:40:26.240234+00', 'modelyard.stage.succeeded', 'acme-deployed_v1', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "w4a16", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.101, "submission_id": "acme-deployed_v1"}'),
	(20, '380d3761-4f67-4102-9773-287f0d540146', '2027-01-04 17:40:26.251654+00', 'modelyard.state.changed', 'acme-deployed_v1', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "acme-deployed_v1"}'),
	(21, 'b76c6897-6bca-428f-b1ae-2451e790ce0b', '2027-01-04 17:40:26.251724+00', 'modelyard.stage.requested', 'acme-deployed_v1', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(22, 'bad2c4f1-f412-45f0-85cf-414648afee6b', '2027-01-04 17:40:26.259392+00', 'modelyard.stage.started', 'acme-deployed_v1', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', '{"task": 3, "stage": "template", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(23, 'cc02ccb9-e863-4050-90f1-93c8560ab7a6', '2027-01-04 17:40:26.263813+00', 'modelyard.stage.succeeded', 'acme-deployed_v1', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', '{"task": 3, "stage": "template", "result": {"release": "0.3.0", "manifest": {"kind": "LocalPredictor", "name": "acme-deployed-v1", "predictor": {"model": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "w4a16", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "submission_id": "acme-deployed_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": -1, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 0.7, "stopping_words": ["\n", "###"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "service_key": "9a02444fbe98e15951d05346e890de419f016b3a6c0ba36d38d713189d58640b"}, "attempt": 1, "duration_s": 0.003, "submission_id": "acme-deployed_v1"}'),
	(24, '5fdcdbc1-6f59-4689-acb3-e3fc10177d3f', '2027-01-04 17:40:26.271838+00', 'modelyard.state.changed', 'acme-deployed_v1', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "acme-deployed_v1"}'),
	(25, '5d70741f-be7d-44c0-a692-d7e749796156', '2027-01-04 17:40:26.271851+00', 'modelyard.health.changed', 'acme-deployed_v1', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', '{"to": "starting", "from": null, "reason": null, "restarts": 0, "submission_id": "acme-deployed_v1"}'),
	(26, 'd071f03f-8ba3-46fd-a641-e308fc7d8bd7', '2027-01-04 17:40:26.271916+00', 'modelyard.stage.requested', 'acme-deployed_v1', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(27, 'ca3999f1-7c9d-40aa-88b1-42dc1b8a25aa', '2027-01-04 17:40:26.278165+00', 'modelyard.stage.started', 'acme-deployed_v1', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', '{"task": 4, "stage": "deploy", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(28, '1420fc04-2468-409d-a8f5-d4dc40e08283', '2027-01-04 17:40:26.279542+00', 'modelyard.resource.changed', 'acme-deployed_v1', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', '{"kind": "service", "name": "acme-deployed-v1", "change": "making", "holders": 1, "submission_id": "acme-deployed_v1"}'),
	(29, '6a62b26d-5420-4e71-a23a-fbfc7b8c07d8', '2027-01-04 17:40:26.3445+00', 'modelyard.resource.changed', 'acme-deployed_v1', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', '{"kind": "service", "name": "acme-deployed-v1", "change": "made", "holders": 1, "submission_id": "acme-deployed_v1"}'),
	(30, '7f4884e2-0103-4747-b8fb-02f11e7ea694', '2027-01-04 17:40:26.345062+00', 'modelyard.stage.log', 'acme-deployed_v1', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Started the predictor.", "submission_id": "acme-deployed_v1"}'),
	(31, '812cab51-852c-4a73-b601-e86fa505c487', '2027-01-04 17:40:26.34507+00', 'modelyard.stage.succeeded', 'acme-deployed_v1', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.066, "submission_id": "acme-deployed_v1"}'),
	(32, 'f576fec3-050e-40e5-b512-dce67bdcbe76', '2027-01-04 17:40:26.353276+00', 'modelyard.health.changed', 'acme-deployed_v1', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', '{"to": "ready", "from": "starting", "reason": null, "restarts": 0, "submission_id": "acme-deployed_v1"}'),
	(33, 'bcc6e55b-3018-4e5e-a8f8-b4091e80f07a', '2027-01-04 17:40:26.353289+00', 'modelyard.state.changed', 'acme-deployed_v1', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "acme-deployed_v1"}'),
	(34, '463f6520-f813-4901-8ed0-601fd9b7d2dc', '2027-01-04 17:40:26.353346+00', 'modelyard.stage.requested', 'acme-deployed_v1', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(35, '6d1ad306-923e-4d19-9f10-a5d0835cf126', '2027-01-04 17:40:26.361148+00', 'modelyard.stage.started', 'acme-deployed_v1', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(36, 'fa459a60-dabd-437e-8929-9f5194e1e94b', '2027-01-04 17:40:26.364063+00', 'modelyard.stage.succeeded', 'acme-deployed_v1', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', '{"task": 5, "stage": "stress_check", "result": {"load": 1.0, "speed": null, "mean_s": 0.00108022099811933, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.00108022099811933, "50": 0.00108022099811933, "90": 0.00108022099811933, "99": 0.00108022099811933}, "reply_facts": null, "tokens_per_s": null, "throughput_rps": 925.7364944219793, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.002, "submission_id": "acme-deployed_v1"}'),
	(50, '9d6a9a5f-d3af-445b-b713-abe9831a4133', '2027-01-04 17:40:26.498354+00', 'modelyard.stage.started', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"task": 1, "stage": "preflight", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(51, 'a52b71ba-104b-412c-90fb-f0a5531cccd7', '2027-01-04 17:40:26.499302+00', 'modelyard.stage.log', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-rival_v1"}'),
	(37, '110083c5-0693-4cbe-b6d1-06a75f010efc', '2027-01-04 17:40:26.375346+00', 'modelyard.state.changed', 'acme-deployed_v1', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', '{"to": "deployed", "from": "stress_checking", "actor": "deployment-manager", "reason": "stress_check succeeded", "trigger": "succeed", "submission_id": "acme-deployed_v1"}'),
	(38, '530291f8-7e10-480a-9fa1-a80916a5584a', '2027-01-04 17:40:26.375359+00', 'modelyard.status.changed', 'acme-deployed_v1', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', '{"to": "deployed", "from": "pending", "actor": "deployment-manager", "error": null, "reason": "stress_check succeeded", "request_id": "the-first-request", "submission_id": "acme-deployed_v1"}'),
	(39, 'a2df2196-f27c-4826-b38b-76074bfa95c9', '2027-01-04 17:40:26.375449+00', 'modelyard.stage.requested', 'acme-deployed_v1', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', '{"task": 6, "stage": "model_eval", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(40, 'a17f50a7-a4ea-4fb1-9e73-19ddc434a8a9', '2027-01-04 17:40:26.375467+00', 'modelyard.stage.requested', 'acme-deployed_v1', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', '{"task": 7, "stage": "safety", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(41, '78624b74-b1e7-4d1b-892b-0a6a5200d8ab', '2027-01-04 17:40:26.383394+00', 'modelyard.stage.started', 'acme-deployed_v1', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', '{"task": 6, "stage": "model_eval", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(42, 'dc6ee697-a9fc-4f12-9526-c88d70b2a96e', '2027-01-04 17:40:26.38342+00', 'modelyard.stage.started', 'acme-deployed_v1', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', '{"task": 7, "stage": "safety", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-deployed_v1"}'),
	(43, '0120202d-ee31-403a-a614-2a24613ed65d', '2027-01-04 17:40:26.391176+00', 'modelyard.stage.succeeded', 'acme-deployed_v1', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.005, "submission_id": "acme-deployed_v1"}'),
	(44, 'f2b3d867-bf97-4689-85db-5662b7f88de3', '2027-01-04 17:40:26.391873+00', 'modelyard.stage.succeeded', 'acme-deployed_v1', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.007, "submission_id": "acme-deployed_v1"}'),
	(45, '35770a29-836b-4c04-9e27-cfb23b0c953d', '2027-01-04 17:40:26.455728+00', 'modelyard.pin.changed', 'acme-deployed_v1', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', '{"actor": "operator", "pinned": true, "submission_id": "acme-deployed_v1"}'),
	(46, '2097c233-213e-45b7-8d3c-3408f05a60f0', '2027-01-04 17:40:26.488727+00', 'modelyard.submission.accepted', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"actor": "kafka", "record": {"name": null, "rank": null, "tags": [], "blend": [], "error": null, "gates": {}, "state": "validating", "health": null, "hosted": null, "pinned": false, "stages": {}, "status": "pending", "licence": null, "scoring": {}, "waiting": null, "feedback": null, "manifest": null, "num_ties": null, "num_wins": null, "replicas": null, "revision": "main", "sweep_id": null, "warnings": [], "artifacts": null, "base_repo": null, "dedicated": false, "endpoints": [], "formatter": {"skip_empty": false, "bot_template": "{bot_name}: {message}\n", "user_template": "{user_name}: {message}\n", "memory_template": "{bot_name}''s Persona: {memory}\n####\n", "prompt_template": "{prompt}\n<START>\n", "response_template": "{{{bot_name}}}:", "truncate_by_message": false}, "parent_id": null, "subfolder": null, "timestamp": "2027-01-04T17:40:26.486427Z", "win_ratio": null, "draft_repo": null, "model_name": "acme-rival_v1", "model_repo": "acme/rival", "model_size": null, "celo_rating": null, "model_group": "acme/rival", "num_battles": null, "reply_facts": null, "reward_repo": null, "service_url": null, "shares_with": [], "teardown_at": null, "tool_format": null, "judge_rating": null, "quantization": "w8a8", "queued_since": null, "safety_score": null, "weights_hash": null, "base_revision": null, "celo_interval": null, "developer_uid": "anonymous", "ranking_group": null, "resource_name": "acme-rival-v1", "sleep_after_s": null, "stress_report": null, "submission_id": "acme-rival_v1", "draft_revision": "main", "judge_standing": null, "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "unvalidated_scores": [], "applied_quantization": null, "chat_template_kwargs": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "modelyard.submissions:0:0", "submission_id": "acme-rival_v1"}'),
	(47, 'c3ff3ac0-26f0-4204-860b-df2754ccc37d', '2027-01-04 17:40:26.488773+00', 'modelyard.state.changed', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"to": "validating", "from": null, "actor": "kafka", "reason": "submitted", "trigger": "submit", "submission_id": "acme-rival_v1"}'),
	(48, '4f7e6000-b758-4a88-a432-856a84b36a2a', '2027-01-04 17:40:26.488775+00', 'modelyard.status.changed', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"to": "pending", "from": null, "actor": "kafka", "error": null, "reason": "submitted", "request_id": "modelyard.submissions:0:0", "submission_id": "acme-rival_v1"}'),
	(49, '57136f51-1277-4c02-865b-bee0055077ad', '2027-01-04 17:40:26.489897+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(55, 'f2352e9c-4644-46bd-ade1-d7142f7dbe6b', '2027-01-04 17:40:26.513271+00', 'modelyard.stage.started', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"task": 2, "stage": "quantize", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(56, 'b128a3a0-055d-47bf-9de0-375621782ec0', '2027-01-04 17:40:26.514438+00', 'modelyard.resource.changed', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"kind": "model", "name": "acme-rival-v1", "change": "making", "holders": 1, "submission_id": "acme-rival_v1"}'),
	(57, 'fff56fef-e3b1-497b-96d7-cf0031f3c4ea', '2027-01-04 17:40:26.514884+00', 'modelyard.resource.changed', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"kind": "reward", "name": "acme-rival-v1", "change": "making", "holders": 1, "submission_id": "acme-rival_v1"}'),
	(58, '0ebcc1c1-0883-4af5-947a-8c785a8134c2', '2027-01-04 17:40:26.55582+00', 'modelyard.resource.changed', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"kind": "model", "name": "acme-rival-v1", "change": "made", "holders": 1, "submission_id": "acme-rival_v1"}'),
	(52, '54c4c7aa-11ec-4ab9-b355-9814001f1abf', '2027-01-04 17:40:26.499317+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/rival", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-rival_v1"}'),
	(53, '1948b51f-3bcf-4f00-97d6-4d19063b81c9', '2027-01-04 17:40:26.506888+00', 'modelyard.state.changed', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-rival_v1"}'),
	(54, 'cb574bd4-3567-4492-b510-2b8bd6e8f564', '2027-01-04 17:40:26.506981+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(62, '56cca388-98e2-417f-aad6-c1f723158991', '2027-01-04 17:40:26.567546+00', 'modelyard.state.changed', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "acme-rival_v1"}'),
	(63, '32f1c8e1-b9aa-4ed5-a960-8b9d08cbd9b2', '2027-01-04 17:40:26.567618+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(69, '5962dfc0-fc0e-4fc9-a182-092283745c79', '2027-01-04 17:40:26.588858+00', 'modelyard.stage.started', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"task": 4, "stage": "deploy", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(70, 'f9a00264-9def-4f22-b276-e44ebf34e486', '2027-01-04 17:40:26.591931+00', 'modelyard.resource.changed', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"kind": "service", "name": "acme-rival-v1", "change": "making", "holders": 1, "submission_id": "acme-rival_v1"}'),
	(71, '822cced8-1266-467a-8cd9-346c2e7bb0cb', '2027-01-04 17:40:26.656352+00', 'modelyard.resource.changed', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"kind": "service", "name": "acme-rival-v1", "change": "made", "holders": 1, "submission_id": "acme-rival_v1"}'),
	(72, '8b629ee1-1dca-4fb2-ac8a-585ac416f5b4', '2027-01-04 17:40:26.656869+00', 'modelyard.stage.log', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Started the predictor.", "submission_id": "acme-rival_v1"}'),
	(73, 'dbb4e652-3295-417c-a94a-383ca5042683', '2027-01-04 17:40:26.656878+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.066, "submission_id": "acme-rival_v1"}'),
	(74, '3ae31421-508f-43c8-bf43-2ce0e84625ad', '2027-01-04 17:40:26.663535+00', 'modelyard.health.changed', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"to": "ready", "from": "starting", "reason": null, "restarts": 0, "submission_id": "acme-rival_v1"}'),
	(75, 'bc7b897e-7532-4fb1-95e7-89e20c09bb2a', '2027-01-04 17:40:26.663547+00', 'modelyard.state.changed', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "acme-rival_v1"}'),
	(76, '320d8ea9-0ba7-4fc4-a7f1-424ce51c9c1f', '2027-01-04 17:40:26.663598+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(77, 'b6a21d28-7149-48fd-b237-4b7f31046560', '2027-01-04 17:40:26.669137+00', 'modelyard.stage.started', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(78, 'ed8e0908-67fa-419b-9465-981ce5ce7eeb', '2027-01-04 17:40:26.670997+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"task": 5, "stage": "stress_check", "result": {"load": 1.0, "speed": null, "mean_s": 0.0009606320018065162, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0009606320018065162, "50": 0.0009606320018065162, "90": 0.0009606320018065162, "99": 0.0009606320018065162}, "reply_facts": null, "tokens_per_s": null, "throughput_rps": 1040.981351984371, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-rival_v1"}'),
	(79, '3a102c72-565a-4f3f-9e55-29e9c9552e81', '2027-01-04 17:40:26.676601+00', 'modelyard.state.changed', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"to": "deployed", "from": "stress_checking", "actor": "deployment-manager", "reason": "stress_check succeeded", "trigger": "succeed", "submission_id": "acme-rival_v1"}'),
	(80, 'e206e58f-dab1-4af9-b069-470a524b6997', '2027-01-04 17:40:26.676614+00', 'modelyard.status.changed', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"to": "deployed", "from": "pending", "actor": "deployment-manager", "error": null, "reason": "stress_check succeeded", "request_id": "modelyard.submissions:0:0", "submission_id": "acme-rival_v1"}'),
	(81, 'bc1e0e46-6fd0-489f-9d44-02aa7487a5fc', '2027-01-04 17:40:26.676668+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"task": 6, "stage": "model_eval", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(82, '1549d310-df89-4c66-ae15-43e6be6ded2d', '2027-01-04 17:40:26.676779+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"task": 7, "stage": "safety", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(100, '5ac2843e-7ac7-4060-b6b6-8a1ca4287253', '2027-01-04 17:40:26.842075+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', '{"task": 1, "stage": "preflight", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(101, '7d660af0-f97f-4797-b9d1-bf9c80a50188', '2027-01-04 17:40:26.843382+00', 'modelyard.stage.log', 'acme-inactive_v1', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-inactive_v1"}'),
	(102, '8b4fa41d-0669-4e49-9432-33261800eb6b', '2027-01-04 17:40:26.843397+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/inactive", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-inactive_v1"}'),
	(59, '96ad98a4-24e8-4ca7-a44d-e28e9e8fc9a5', '2027-01-04 17:40:26.559835+00', 'modelyard.resource.changed', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"kind": "reward", "name": "acme-rival-v1", "change": "made", "holders": 1, "submission_id": "acme-rival_v1"}'),
	(60, '5ee8ec2e-0ce7-469e-8b72-d6175b00c8f8', '2027-01-04 17:40:26.561189+00', 'modelyard.stage.progress', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"done": 4, "step": "Uploading", "task": 2, "unit": "files", "stage": "quantize", "total": 4, "attempt": 1, "tensors_done": null, "submission_id": "acme-rival_v1", "tensors_total": null}'),
	(61, '01165cc2-a0de-42cd-be2b-8f6650097d71', '2027-01-04 17:40:26.561202+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/rival", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/rival", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.047, "submission_id": "acme-rival_v1"}'),
	(64, '69b21e8c-651c-4d2f-a928-8555483c07e4', '2027-01-04 17:40:26.573158+00', 'modelyard.stage.started', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"task": 3, "stage": "template", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(65, '909a0aa0-d99c-4d13-83aa-ad7ed6b88c7e', '2027-01-04 17:40:26.575001+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"task": 3, "stage": "template", "result": {"release": "0.3.0", "manifest": {"kind": "LocalPredictor", "name": "acme-rival-v1", "predictor": {"model": {"repo": "acme/rival", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/rival", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": {"skip_empty": false, "bot_template": "{bot_name}: {message}\n", "user_template": "{user_name}: {message}\n", "memory_template": "{bot_name}''s Persona: {memory}\n####\n", "prompt_template": "{prompt}\n<START>\n", "response_template": "{{{bot_name}}}:", "truncate_by_message": false}, "submission_id": "acme-rival_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "service_key": "095785ef9edc6b250f1b1d0a7608835aa9626f42260ac6c1c6b1b2ddb0986337"}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-rival_v1"}'),
	(66, 'b929a40a-25da-4746-a093-8b8dfdb57375', '2027-01-04 17:40:26.582644+00', 'modelyard.state.changed', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "acme-rival_v1"}'),
	(67, '76ef4551-8ab8-4a42-be8b-99b34a259dfa', '2027-01-04 17:40:26.582655+00', 'modelyard.health.changed', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"to": "starting", "from": null, "reason": null, "restarts": 0, "submission_id": "acme-rival_v1"}'),
	(68, '769f4b78-86af-4e37-80b5-1f304cdef61c', '2027-01-04 17:40:26.582704+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(83, '429cb510-da29-481d-bc6d-bede5ac2faa7', '2027-01-04 17:40:26.682686+00', 'modelyard.stage.started', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"task": 6, "stage": "model_eval", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(84, '0ffbcfbc-7499-4647-a690-74b5da1781cf', '2027-01-04 17:40:26.682702+00', 'modelyard.stage.started', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"task": 7, "stage": "safety", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-rival_v1"}'),
	(85, '9f2d208f-042c-4e7a-8127-05d4ecbae5f0', '2027-01-04 17:40:26.685434+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-rival_v1"}'),
	(86, 'a067436c-6381-4812-92e6-31d72ccc52cd', '2027-01-04 17:40:26.68583+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.002, "submission_id": "acme-rival_v1"}'),
	(87, 'e0bb6b75-f32b-4fb3-85f7-89a4d998c20c', '2027-01-04 17:40:26.734144+00', 'modelyard.service.lost', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"reason": "The predictor process ended on SIGTERM, and it had logged nothing.", "submission_id": "acme-rival_v1"}'),
	(170, '02dad6b1-247d-42b3-b9f8-47b964fa6a86', '2027-01-04 17:40:27.158754+00', 'modelyard.stage.started', 'acme-retired_v1', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', '{"task": 4, "stage": "deploy", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(88, '73308ff4-d1a1-47e3-94b5-3d99a92b6061', '2027-01-04 17:40:26.734163+00', 'modelyard.health.changed', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"to": "down", "from": "ready", "reason": "The predictor process ended on SIGTERM, and it had logged nothing.", "restarts": 1, "submission_id": "acme-rival_v1"}'),
	(89, '1020c19f-62b6-4050-8759-7488edfce791', '2027-01-04 17:40:26.734233+00', 'modelyard.stage.requested', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"task": 8, "stage": "deploy", "attempt": 2, "submission_id": "acme-rival_v1"}'),
	(90, '39b966ac-fe07-4ca9-9aa5-1f469626b3a3', '2027-01-04 17:40:26.740827+00', 'modelyard.stage.started', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"task": 8, "stage": "deploy", "worker": "fixture:32579", "attempt": 2, "submission_id": "acme-rival_v1"}'),
	(91, 'c5797b58-ad41-4fa8-910b-354c14f25475', '2027-01-04 17:40:26.743522+00', 'modelyard.resource.changed', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"kind": "service", "name": "acme-rival-v1", "change": "making", "holders": 1, "submission_id": "acme-rival_v1"}'),
	(92, '8a026a42-74f8-4c4a-b6d4-937684794372', '2027-01-04 17:40:26.805221+00', 'modelyard.resource.changed', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"kind": "service", "name": "acme-rival-v1", "change": "made", "holders": 1, "submission_id": "acme-rival_v1"}'),
	(93, 'eef9b306-c690-4b5f-8df4-31b8ada3b46a', '2027-01-04 17:40:26.805794+00', 'modelyard.stage.log', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"task": 8, "stage": "deploy", "attempt": 2, "message": "Started the predictor.", "submission_id": "acme-rival_v1"}'),
	(94, '70804e30-f1dd-463a-9c3c-70e5498b213d', '2027-01-04 17:40:26.805804+00', 'modelyard.stage.succeeded', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"task": 8, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 8}, "attempt": 2, "duration_s": 0.064, "submission_id": "acme-rival_v1"}'),
	(95, '7a47c269-0bcf-4a0a-9e65-5930b76b1181', '2027-01-04 17:40:26.814701+00', 'modelyard.health.changed', 'acme-rival_v1', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '{"to": "ready", "from": "down", "reason": null, "restarts": 1, "submission_id": "acme-rival_v1"}'),
	(96, 'f8ff244a-aebd-4f5d-8c81-718dad3afe7f', '2027-01-04 17:40:26.834482+00', 'modelyard.submission.accepted', 'acme-inactive_v1', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', '{"actor": "operator", "record": {"name": null, "rank": null, "tags": [], "blend": [], "error": null, "gates": {}, "state": "validating", "health": null, "hosted": null, "pinned": false, "stages": {}, "status": "pending", "licence": null, "scoring": {}, "waiting": null, "feedback": null, "manifest": null, "num_ties": null, "num_wins": null, "replicas": null, "revision": "main", "sweep_id": null, "warnings": [], "artifacts": null, "base_repo": null, "dedicated": false, "endpoints": [], "formatter": null, "parent_id": null, "subfolder": null, "timestamp": "2027-01-04T17:40:26.833784Z", "win_ratio": null, "draft_repo": null, "model_name": "acme-inactive_v1", "model_repo": "acme/inactive", "model_size": null, "celo_rating": null, "model_group": "acme/inactive", "num_battles": null, "reply_facts": null, "reward_repo": null, "service_url": null, "shares_with": [], "teardown_at": null, "tool_format": null, "judge_rating": null, "quantization": "w8a8", "queued_since": null, "safety_score": null, "weights_hash": null, "base_revision": null, "celo_interval": null, "developer_uid": "operator", "ranking_group": null, "resource_name": "acme-inactive-v1", "sleep_after_s": null, "stress_report": null, "submission_id": "acme-inactive_v1", "draft_revision": "main", "judge_standing": null, "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": null, "top_k": null, "top_p": null, "best_of": null, "truncation": null, "temperature": null, "stopping_words": null, "max_input_tokens": null, "presence_penalty": null, "frequency_penalty": null, "max_output_tokens": null, "repetition_penalty": null}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "unvalidated_scores": [], "applied_quantization": null, "chat_template_kwargs": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "1720eeef-6544-40a0-8f03-895f705a3624", "submission_id": "acme-inactive_v1"}'),
	(97, '1d87368c-70a6-4ee4-a4d0-a2207fd95251', '2027-01-04 17:40:26.834521+00', 'modelyard.state.changed', 'acme-inactive_v1', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "acme-inactive_v1"}'),
	(98, '1052cce2-e791-48d7-a4f2-42e84d359d70', '2027-01-04 17:40:26.834523+00', 'modelyard.status.changed', 'acme-inactive_v1', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "1720eeef-6544-40a0-8f03-895f705a3624", "submission_id": "acme-inactive_v1"}'),
	(99, '69e7aab5-dda7-42be-9c7d-f56da1a475ea', '2027-01-04 17:40:26.834588+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(109, 'f1919065-c1fb-4448-947a-bfaf4aac4dc4', '2027-01-04 17:40:26.886191+00', 'modelyard.resource.changed', 'acme-inactive_v1', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', '{"kind": "reward", "name": "acme-inactive-v1", "change": "made", "holders": 1, "submission_id": "acme-inactive_v1"}'),
	(110, '27a72e4e-7ed2-4904-a5b7-fc8df1e12f37', '2027-01-04 17:40:26.886956+00', 'modelyard.stage.progress', 'acme-inactive_v1', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', '{"done": 4, "step": "Uploading", "task": 2, "unit": "files", "stage": "quantize", "total": 4, "attempt": 1, "tensors_done": null, "submission_id": "acme-inactive_v1", "tensors_total": null}'),
	(111, 'd789f9fe-f361-4a2e-ac4c-eb19627296e1', '2027-01-04 17:40:26.88697+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.03, "submission_id": "acme-inactive_v1"}'),
	(119, 'f0857d71-9932-4d9f-84f2-8d72ff9fe24d', '2027-01-04 17:40:26.912403+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', '{"task": 4, "stage": "deploy", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(120, '4adee547-236d-40dc-ba92-289e6925ebfc', '2027-01-04 17:40:26.913808+00', 'modelyard.resource.changed', 'acme-inactive_v1', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', '{"kind": "service", "name": "acme-inactive-v1", "change": "making", "holders": 1, "submission_id": "acme-inactive_v1"}'),
	(133, 'abac8065-e96a-4213-b98f-a4617aa01973', '2027-01-04 17:40:27.013073+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', '{"task": 6, "stage": "model_eval", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(134, 'a6207845-1262-4620-a748-6a75a333ed0f', '2027-01-04 17:40:27.013093+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', '{"task": 7, "stage": "safety", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(167, 'd23a9f35-7f01-4362-b233-129fdf448bc1', '2027-01-04 17:40:27.152848+00', 'modelyard.state.changed', 'acme-retired_v1', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "acme-retired_v1"}'),
	(103, 'd08881a2-aceb-4c38-93da-0d2ad27cb037', '2027-01-04 17:40:26.850341+00', 'modelyard.state.changed', 'acme-inactive_v1', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-inactive_v1"}'),
	(104, '2e10d651-2787-444d-bb9c-6537c1308677', '2027-01-04 17:40:26.850412+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(105, '70162f6c-219f-464b-95c8-ae82e2cd6341', '2027-01-04 17:40:26.856184+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', '{"task": 2, "stage": "quantize", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(106, 'feb4b0a5-a280-44c9-8b97-609b15538127', '2027-01-04 17:40:26.857546+00', 'modelyard.resource.changed', 'acme-inactive_v1', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', '{"kind": "model", "name": "acme-inactive-v1", "change": "making", "holders": 1, "submission_id": "acme-inactive_v1"}'),
	(107, 'cb55b5c9-8f6c-4068-a9ba-79ac0a53db80', '2027-01-04 17:40:26.858197+00', 'modelyard.resource.changed', 'acme-inactive_v1', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', '{"kind": "reward", "name": "acme-inactive-v1", "change": "making", "holders": 1, "submission_id": "acme-inactive_v1"}'),
	(108, '37827c73-7d98-4ca6-820b-1bd8a9ba2ba7', '2027-01-04 17:40:26.879481+00', 'modelyard.resource.changed', 'acme-inactive_v1', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', '{"kind": "model", "name": "acme-inactive-v1", "change": "made", "holders": 1, "submission_id": "acme-inactive_v1"}'),
	(112, '4abd4a61-9d46-46d7-86a5-3947ebcee718', '2027-01-04 17:40:26.894301+00', 'modelyard.state.changed', 'acme-inactive_v1', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "acme-inactive_v1"}'),
	(113, '8dfcf567-04db-493e-b219-759b0be66de7', '2027-01-04 17:40:26.894369+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(114, '18626b54-5974-44bb-a959-35af24dc8db6', '2027-01-04 17:40:26.899209+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', '{"task": 3, "stage": "template", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(115, '651dc949-f902-4990-bc69-d282e5630d51', '2027-01-04 17:40:26.900775+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', '{"task": 3, "stage": "template", "result": {"release": "0.3.0", "manifest": {"kind": "LocalPredictor", "name": "acme-inactive-v1", "predictor": {"model": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "acme-inactive_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "service_key": "121f94dafcb1748478a03a07f2f749916c2c74d0c5d6340ab3b9fa88dcd73ec6"}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-inactive_v1"}'),
	(116, 'b18c7a28-2664-455b-8adf-74e4d01b582a', '2027-01-04 17:40:26.907951+00', 'modelyard.state.changed', 'acme-inactive_v1', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "acme-inactive_v1"}'),
	(117, 'a02af09c-7532-4560-a392-bb970adb7e8b', '2027-01-04 17:40:26.907962+00', 'modelyard.health.changed', 'acme-inactive_v1', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', '{"to": "starting", "from": null, "reason": null, "restarts": 0, "submission_id": "acme-inactive_v1"}'),
	(118, '541c5ad0-f1b8-48ed-a99f-587e0bcf52eb', '2027-01-04 17:40:26.908019+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(121, 'c9750bc7-f9d6-46e3-a932-f4f68a041412', '2027-01-04 17:40:26.980964+00', 'modelyard.resource.changed', 'acme-inactive_v1', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', '{"kind": "service", "name": "acme-inactive-v1", "change": "made", "holders": 1, "submission_id": "acme-inactive_v1"}'),
	(122, 'a2da75e7-d0c5-47e5-bd7d-a99cd85bc1cb', '2027-01-04 17:40:26.982359+00', 'modelyard.stage.log', 'acme-inactive_v1', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Started the predictor.", "submission_id": "acme-inactive_v1"}'),
	(123, '2d4e89fb-51aa-465b-adbc-b94bed1d42a8', '2027-01-04 17:40:26.982375+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.069, "submission_id": "acme-inactive_v1"}'),
	(124, 'eb8938da-2d23-4856-9fa3-6a3fb4aead7f', '2027-01-04 17:40:26.989889+00', 'modelyard.health.changed', 'acme-inactive_v1', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', '{"to": "ready", "from": "starting", "reason": null, "restarts": 0, "submission_id": "acme-inactive_v1"}'),
	(125, '041876ac-1183-453f-91ab-ee2780bee9c8', '2027-01-04 17:40:26.989899+00', 'modelyard.state.changed', 'acme-inactive_v1', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "acme-inactive_v1"}'),
	(126, 'b7df2ae6-dbfe-4c55-be6b-39245efde969', '2027-01-04 17:40:26.989954+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(127, 'f93267df-bc54-405b-b58d-2e8d608fa510', '2027-01-04 17:40:26.995829+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(168, 'f9c2e7d5-c4d9-4c64-9cc5-709b9bf7b5d9', '2027-01-04 17:40:27.152859+00', 'modelyard.health.changed', 'acme-retired_v1', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', '{"to": "starting", "from": null, "reason": null, "restarts": 0, "submission_id": "acme-retired_v1"}'),
	(169, 'e05af037-7964-4504-a60a-4ed921c41d82', '2027-01-04 17:40:27.152905+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(128, 'c2d70b66-bba7-4bb9-b6aa-a4316ab52e75', '2027-01-04 17:40:26.998397+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', '{"task": 5, "stage": "stress_check", "result": {"load": 1.0, "speed": null, "mean_s": 0.0012235350004630163, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0012235350004630163, "50": 0.0012235350004630163, "90": 0.0012235350004630163, "99": 0.0012235350004630163}, "reply_facts": null, "tokens_per_s": null, "throughput_rps": 817.3039591197431, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-inactive_v1"}'),
	(129, '5788cdad-acba-4a44-aa57-b9c55959d4cd', '2027-01-04 17:40:27.004734+00', 'modelyard.state.changed', 'acme-inactive_v1', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', '{"to": "deployed", "from": "stress_checking", "actor": "deployment-manager", "reason": "stress_check succeeded", "trigger": "succeed", "submission_id": "acme-inactive_v1"}'),
	(130, '6ee6d9fa-635c-4e9b-8a29-f33006b3e8cb', '2027-01-04 17:40:27.004746+00', 'modelyard.status.changed', 'acme-inactive_v1', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', '{"to": "deployed", "from": "pending", "actor": "deployment-manager", "error": null, "reason": "stress_check succeeded", "request_id": "1720eeef-6544-40a0-8f03-895f705a3624", "submission_id": "acme-inactive_v1"}'),
	(131, 'f14e8498-28f9-42ab-9374-856e530cd7ed', '2027-01-04 17:40:27.004833+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', '{"task": 6, "stage": "model_eval", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(132, 'e5eecaa6-5257-40fe-a3e0-b9794ccb8c92', '2027-01-04 17:40:27.004846+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', '{"task": 7, "stage": "safety", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(137, '257ee807-c5e6-4328-9dc5-616a5cbd4564', '2027-01-04 17:40:27.059573+00', 'modelyard.action.accepted', 'acme-inactive_v1', '00-89a7bfbaf790f5d01d654fcc3d3e301e-6a6e6ec636f5df5d-00', '{"actor": "operator", "action": "deactivate", "reason": "making room", "request_id": "a397f550-90b4-4131-9d68-28ee9a485920", "submission_id": "acme-inactive_v1"}'),
	(138, '5f9497c2-5391-4822-bb6d-89d5c285a3e2', '2027-01-04 17:40:27.059591+00', 'modelyard.health.changed', 'acme-inactive_v1', '00-89a7bfbaf790f5d01d654fcc3d3e301e-6a6e6ec636f5df5d-00', '{"to": null, "from": "ready", "reason": null, "restarts": 0, "submission_id": "acme-inactive_v1"}'),
	(139, '25a421c9-b645-4266-bd2d-81086dce2a5c', '2027-01-04 17:40:27.059593+00', 'modelyard.state.changed', 'acme-inactive_v1', '00-89a7bfbaf790f5d01d654fcc3d3e301e-6a6e6ec636f5df5d-00', '{"to": "inactive", "from": "deployed", "actor": "operator", "reason": "making room", "trigger": "deactivate", "submission_id": "acme-inactive_v1"}'),
	(140, '9d8f9e74-c4d3-44c7-8e1d-aa322396977e', '2027-01-04 17:40:27.059595+00', 'modelyard.status.changed', 'acme-inactive_v1', '00-89a7bfbaf790f5d01d654fcc3d3e301e-6a6e6ec636f5df5d-00', '{"to": "inactive", "from": "deployed", "actor": "operator", "error": null, "reason": "making room", "request_id": "a397f550-90b4-4131-9d68-28ee9a485920", "submission_id": "acme-inactive_v1"}'),
	(141, 'd968736f-37f0-4957-93a2-b6f089d01d80', '2027-01-04 17:40:27.059683+00', 'modelyard.stage.requested', 'acme-inactive_v1', '00-89a7bfbaf790f5d01d654fcc3d3e301e-6a6e6ec636f5df5d-00', '{"task": 8, "stage": "delete_service", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(142, '5d2582cb-8c71-411e-a5ef-53b9c8e9b167', '2027-01-04 17:40:27.066307+00', 'modelyard.submission.accepted', 'acme-retired_v1', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', '{"actor": "operator", "record": {"name": null, "rank": null, "tags": [], "blend": [], "error": null, "gates": {}, "state": "validating", "health": null, "hosted": null, "pinned": false, "stages": {}, "status": "pending", "licence": null, "scoring": {}, "waiting": null, "feedback": null, "manifest": null, "num_ties": null, "num_wins": null, "replicas": null, "revision": "main", "sweep_id": null, "warnings": [], "artifacts": null, "base_repo": null, "dedicated": false, "endpoints": [], "formatter": null, "parent_id": null, "subfolder": null, "timestamp": "2027-01-04T17:40:27.065623Z", "win_ratio": null, "draft_repo": null, "model_name": "acme-retired_v1", "model_repo": "acme/retired", "model_size": null, "celo_rating": null, "model_group": "acme/retired", "num_battles": null, "reply_facts": null, "reward_repo": null, "service_url": null, "shares_with": [], "teardown_at": null, "tool_format": null, "judge_rating": null, "quantization": "w8a8", "queued_since": null, "safety_score": null, "weights_hash": null, "base_revision": null, "celo_interval": null, "developer_uid": "operator", "ranking_group": null, "resource_name": "acme-retired-v1", "sleep_after_s": null, "stress_report": null, "submission_id": "acme-retired_v1", "draft_revision": "main", "judge_standing": null, "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": null, "top_k": null, "top_p": null, "best_of": null, "truncation": null, "temperature": null, "stopping_words": null, "max_input_tokens": null, "presence_penalty": null, "frequency_penalty": null, "max_output_tokens": null, "repetition_penalty": null}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "unvalidated_scores": [], "applied_quantization": null, "chat_template_kwargs": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "a0e20d3a-0569-4ea9-88ca-0b32ced03f6f", "submission_id": "acme-retired_v1"}'),
	(143, 'c99723e2-a389-4789-a876-e0e673304e16', '2027-01-04 17:40:27.066343+00', 'modelyard.state.changed', 'acme-retired_v1', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "acme-retired_v1"}'),
	(144, '0ebed89b-d915-444f-82dc-8c56698168be', '2027-01-04 17:40:27.066345+00', 'modelyard.status.changed', 'acme-retired_v1', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "a0e20d3a-0569-4ea9-88ca-0b32ced03f6f", "submission_id": "acme-retired_v1"}'),
	(145, 'cc68a14f-3011-4f3d-934b-aed97b0dc3cf', '2027-01-04 17:40:27.066397+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(146, 'f01e5101-70c4-4d42-8fc3-acbe877ab15f', '2027-01-04 17:40:27.069719+00', 'modelyard.stage.started', 'acme-inactive_v1', '00-89a7bfbaf790f5d01d654fcc3d3e301e-6a6e6ec636f5df5d-00', '{"task": 8, "stage": "delete_service", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-inactive_v1"}'),
	(148, '44845365-dbd1-4fa6-b684-fd6239ff9f06', '2027-01-04 17:40:27.078913+00', 'modelyard.stage.started', 'acme-retired_v1', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', '{"task": 1, "stage": "preflight", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(151, '2cbd0a0c-be6c-447a-b4f2-63026bde792a', '2027-01-04 17:40:27.086127+00', 'modelyard.state.changed', 'acme-retired_v1', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-retired_v1"}'),
	(152, 'e7180b3b-a023-41d5-aee9-ddd7707309e4', '2027-01-04 17:40:27.086189+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(159, '72e85d22-7876-4d7a-be1d-db4fc66bcd13', '2027-01-04 17:40:27.125342+00', 'modelyard.resource.changed', 'acme-retired_v1', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', '{"kind": "model", "name": "acme-retired-v1", "change": "made", "holders": 1, "submission_id": "acme-retired_v1"}'),
	(160, '63f51090-5749-4715-af87-e7cf24e058ab', '2027-01-04 17:40:27.129235+00', 'modelyard.resource.changed', 'acme-retired_v1', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', '{"kind": "reward", "name": "acme-retired-v1", "change": "made", "holders": 1, "submission_id": "acme-retired_v1"}'),
	(161, 'cdd49b56-301a-4ec4-938f-59b1a9e58bc5', '2027-01-04 17:40:27.129743+00', 'modelyard.stage.progress', 'acme-retired_v1', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', '{"done": 4, "step": "Uploading", "task": 2, "unit": "files", "stage": "quantize", "total": 4, "attempt": 1, "tensors_done": null, "submission_id": "acme-retired_v1", "tensors_total": null}'),
	(135, 'a0b21f8b-c3b8-48fd-834c-6c47fb1d6b78', '2027-01-04 17:40:27.015754+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-inactive_v1"}'),
	(136, 'c9478192-0b16-4366-a1ce-0d730ef0114a', '2027-01-04 17:40:27.01887+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.003, "submission_id": "acme-inactive_v1"}'),
	(147, '5f79b190-cbb7-4b33-b572-248b6e17f767', '2027-01-04 17:40:27.072592+00', 'modelyard.resource.changed', 'acme-inactive_v1', '00-89a7bfbaf790f5d01d654fcc3d3e301e-6a6e6ec636f5df5d-00', '{"kind": "service", "name": "acme-inactive-v1", "change": "deleting", "holders": 1, "submission_id": "acme-inactive_v1"}'),
	(149, '66cbfdb2-5b82-46ad-baa8-f2ede93a766e', '2027-01-04 17:40:27.07989+00', 'modelyard.stage.log', 'acme-retired_v1', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-retired_v1"}'),
	(150, '7f4d38a7-878a-4d7a-aa8a-7df2b634b195', '2027-01-04 17:40:27.079905+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/retired", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-retired_v1"}'),
	(153, '54ba4b12-5e04-4ee0-93cd-eed36c8daee7', '2027-01-04 17:40:27.089538+00', 'modelyard.resource.changed', 'acme-inactive_v1', '00-89a7bfbaf790f5d01d654fcc3d3e301e-6a6e6ec636f5df5d-00', '{"kind": "service", "name": "acme-inactive-v1", "change": "deleted", "holders": 0, "submission_id": "acme-inactive_v1"}'),
	(154, '79d1eedb-556c-4082-a34d-fc5335ea5e0d', '2027-01-04 17:40:27.09122+00', 'modelyard.stage.started', 'acme-retired_v1', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', '{"task": 2, "stage": "quantize", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(155, 'ae409802-4cc2-4df2-8e5b-6dd92efa089c', '2027-01-04 17:40:27.09416+00', 'modelyard.resource.changed', 'acme-retired_v1', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', '{"kind": "model", "name": "acme-retired-v1", "change": "making", "holders": 1, "submission_id": "acme-retired_v1"}'),
	(156, '73395e18-90bd-4908-9ada-34798c61f25d', '2027-01-04 17:40:27.094851+00', 'modelyard.stage.log', 'acme-inactive_v1', '00-89a7bfbaf790f5d01d654fcc3d3e301e-6a6e6ec636f5df5d-00', '{"task": 8, "stage": "delete_service", "attempt": 1, "message": "The service is gone.", "submission_id": "acme-inactive_v1"}'),
	(157, '9b7ece38-4b71-4a31-a79d-d2a9b625bc7e', '2027-01-04 17:40:27.094862+00', 'modelyard.stage.succeeded', 'acme-inactive_v1', '00-89a7bfbaf790f5d01d654fcc3d3e301e-6a6e6ec636f5df5d-00', '{"task": 8, "stage": "delete_service", "result": {"deleted": 1}, "attempt": 1, "duration_s": 0.023, "submission_id": "acme-inactive_v1"}'),
	(158, 'd5316c4e-3af6-43ef-8124-ab8adbf7c76c', '2027-01-04 17:40:27.096148+00', 'modelyard.resource.changed', 'acme-retired_v1', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', '{"kind": "reward", "name": "acme-retired-v1", "change": "making", "holders": 1, "submission_id": "acme-retired_v1"}'),
	(163, '9d724f15-a1de-4c53-bbf6-fca3c48964df', '2027-01-04 17:40:27.136527+00', 'modelyard.state.changed', 'acme-retired_v1', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "acme-retired_v1"}'),
	(164, '7acf923d-6d92-4043-b49a-b10887a31d81', '2027-01-04 17:40:27.136588+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(165, '1393c0f5-c922-4c7c-82b4-5ac0ea2a5aeb', '2027-01-04 17:40:27.141967+00', 'modelyard.stage.started', 'acme-retired_v1', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', '{"task": 3, "stage": "template", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(166, 'a1463921-760c-441b-87eb-5929c73bca4e', '2027-01-04 17:40:27.14461+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', '{"task": 3, "stage": "template", "result": {"release": "0.3.0", "manifest": {"kind": "LocalPredictor", "name": "acme-retired-v1", "predictor": {"model": {"repo": "acme/retired", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 36, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/retired", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 36, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "acme-retired_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "service_key": "6e879079383087d0fe4ab0315be197cff15f8613f2c1100cc9244da4d7db84eb"}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-retired_v1"}'),
	(162, '58b8dd07-46b2-4365-8dbc-95e1d8ddac38', '2027-01-04 17:40:27.129781+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/retired", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 36, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/retired", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 36, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.037, "submission_id": "acme-retired_v1"}'),
	(175, '3e0031d6-f2d9-43bd-ae3d-8c6e58372957', '2027-01-04 17:40:27.233582+00', 'modelyard.health.changed', 'acme-retired_v1', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', '{"to": "ready", "from": "starting", "reason": null, "restarts": 0, "submission_id": "acme-retired_v1"}'),
	(176, '9c9bdd52-54d6-473a-925e-c2e8ba82754c', '2027-01-04 17:40:27.233594+00', 'modelyard.state.changed', 'acme-retired_v1', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "acme-retired_v1"}'),
	(177, '4bcb63ec-1a51-493f-b769-3f1bba8f7745', '2027-01-04 17:40:27.233645+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(178, '6b8b3722-d918-4d71-a752-929e30b38d7f', '2027-01-04 17:40:27.240228+00', 'modelyard.stage.started', 'acme-retired_v1', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(179, 'a38861a5-65d7-4038-ad76-b51206155ddc', '2027-01-04 17:40:27.243035+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', '{"task": 5, "stage": "stress_check", "result": {"load": 1.0, "speed": null, "mean_s": 0.0011550130002433434, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0011550130002433434, "50": 0.0011550130002433434, "90": 0.0011550130002433434, "99": 0.0011550130002433434}, "reply_facts": null, "tokens_per_s": null, "throughput_rps": 865.7911207833292, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-retired_v1"}'),
	(184, 'b5df8248-9289-40ab-8b02-66c219a11c6c', '2027-01-04 17:40:27.255203+00', 'modelyard.stage.started', 'acme-retired_v1', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', '{"task": 6, "stage": "model_eval", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(185, '6a480ef2-7667-4bec-9d13-8f7d93d4e4fd', '2027-01-04 17:40:27.255227+00', 'modelyard.stage.started', 'acme-retired_v1', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', '{"task": 7, "stage": "safety", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(186, '7660141c-7933-45f1-a94f-d9d912084190', '2027-01-04 17:40:27.257272+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-retired_v1"}'),
	(188, '83f97b71-ccee-46d8-961f-517d4f4860e6', '2027-01-04 17:40:27.285631+00', 'modelyard.action.accepted', 'acme-retired_v1', '00-a760fc08648d4a89d2ee5a5d27c6399b-cf3262a4ddc45fc5-00', '{"actor": "operator", "action": "evaluate", "reason": "evaluate requested", "request_id": "8d009991-5630-42dd-8d4c-1563013f870d", "submission_id": "acme-retired_v1"}'),
	(189, '8579b611-44bd-44b6-8e06-9c6155ba4509', '2027-01-04 17:40:27.285709+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-a760fc08648d4a89d2ee5a5d27c6399b-cf3262a4ddc45fc5-00', '{"task": 8, "stage": "safety", "attempt": 2, "submission_id": "acme-retired_v1"}'),
	(190, 'dab966c0-45d3-4c17-af8a-cc3517b10242', '2027-01-04 17:40:27.285722+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-a760fc08648d4a89d2ee5a5d27c6399b-cf3262a4ddc45fc5-00', '{"task": 9, "stage": "model_eval", "attempt": 2, "submission_id": "acme-retired_v1"}'),
	(194, '9ac255d2-97b8-4160-99aa-750ee01c379a', '2027-01-04 17:40:27.295318+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-a760fc08648d4a89d2ee5a5d27c6399b-cf3262a4ddc45fc5-00', '{"task": 9, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 2}, "attempt": 2, "duration_s": 0.002, "submission_id": "acme-retired_v1"}'),
	(200, 'ddfa8858-cfda-4260-ad61-8bb0f78c4133', '2027-01-04 17:40:27.335265+00', 'modelyard.stage.started', 'acme-retired_v1', '00-948716c080a652bfc12230f31ca7ee62-1caf4e37e47427ff-00', '{"task": 10, "stage": "delete_service", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(201, 'da946e8a-0526-4f91-bfc9-1fa60b97014a', '2027-01-04 17:40:27.338391+00', 'modelyard.resource.changed', 'acme-retired_v1', '00-948716c080a652bfc12230f31ca7ee62-1caf4e37e47427ff-00', '{"kind": "service", "name": "acme-retired-v1", "change": "deleting", "holders": 1, "submission_id": "acme-retired_v1"}'),
	(202, 'b126b397-9b2a-47e1-8ace-05dec294002e', '2027-01-04 17:40:27.35482+00', 'modelyard.resource.changed', 'acme-retired_v1', '00-948716c080a652bfc12230f31ca7ee62-1caf4e37e47427ff-00', '{"kind": "service", "name": "acme-retired-v1", "change": "deleted", "holders": 0, "submission_id": "acme-retired_v1"}'),
	(203, '00d04e60-f6c9-413b-8e12-83ce68bd12ee', '2027-01-04 17:40:27.356287+00', 'modelyard.stage.log', 'acme-retired_v1', '00-948716c080a652bfc12230f31ca7ee62-1caf4e37e47427ff-00', '{"task": 10, "stage": "delete_service", "attempt": 1, "message": "The service is gone.", "submission_id": "acme-retired_v1"}'),
	(237, '73f297ce-894d-4ac3-a79e-cf4a724c950a', '2027-01-04 17:40:27.538702+00', 'modelyard.resource.changed', 'acme-failed_v1', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', '{"kind": "model", "name": "acme-failed-v1", "change": "made", "holders": 1, "submission_id": "acme-failed_v1"}'),
	(171, '896ef8bb-f2ee-4d82-a42f-33b39ea49e68', '2027-01-04 17:40:27.160426+00', 'modelyard.resource.changed', 'acme-retired_v1', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', '{"kind": "service", "name": "acme-retired-v1", "change": "making", "holders": 1, "submission_id": "acme-retired_v1"}'),
	(172, '4c02be73-e9d8-4268-bbd3-a9b36c9e5d64', '2027-01-04 17:40:27.225147+00', 'modelyard.resource.changed', 'acme-retired_v1', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', '{"kind": "service", "name": "acme-retired-v1", "change": "made", "holders": 1, "submission_id": "acme-retired_v1"}'),
	(173, 'aa2a0e11-d971-4887-b2ee-4c503a4748b8', '2027-01-04 17:40:27.225676+00', 'modelyard.stage.log', 'acme-retired_v1', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Started the predictor.", "submission_id": "acme-retired_v1"}'),
	(174, '6a2ff693-4707-4842-b234-a92462593903', '2027-01-04 17:40:27.225683+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.066, "submission_id": "acme-retired_v1"}'),
	(180, 'b105fe2d-fae3-45d7-b6c0-88324cc4d0c9', '2027-01-04 17:40:27.250077+00', 'modelyard.state.changed', 'acme-retired_v1', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', '{"to": "deployed", "from": "stress_checking", "actor": "deployment-manager", "reason": "stress_check succeeded", "trigger": "succeed", "submission_id": "acme-retired_v1"}'),
	(181, '5e653c11-cafa-4beb-92d4-bbc482dbc131', '2027-01-04 17:40:27.250088+00', 'modelyard.status.changed', 'acme-retired_v1', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', '{"to": "deployed", "from": "pending", "actor": "deployment-manager", "error": null, "reason": "stress_check succeeded", "request_id": "a0e20d3a-0569-4ea9-88ca-0b32ced03f6f", "submission_id": "acme-retired_v1"}'),
	(182, 'ae02a380-a3a2-4bc1-89c6-2cbfdb89c76f', '2027-01-04 17:40:27.250132+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', '{"task": 6, "stage": "model_eval", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(183, '1a265341-18e4-4f82-9dab-23d20b04426e', '2027-01-04 17:40:27.250144+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', '{"task": 7, "stage": "safety", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(187, '952602ec-2a11-4f64-8b52-b74bbe8d2181', '2027-01-04 17:40:27.258311+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.002, "submission_id": "acme-retired_v1"}'),
	(191, 'eeac509b-1805-4f62-a079-d89126c53fa7', '2027-01-04 17:40:27.292546+00', 'modelyard.stage.started', 'acme-retired_v1', '00-a760fc08648d4a89d2ee5a5d27c6399b-cf3262a4ddc45fc5-00', '{"task": 8, "stage": "safety", "worker": "fixture:32579", "attempt": 2, "submission_id": "acme-retired_v1"}'),
	(192, '7bea89d2-b824-45aa-8b1a-757c3ccc8613', '2027-01-04 17:40:27.292563+00', 'modelyard.stage.started', 'acme-retired_v1', '00-a760fc08648d4a89d2ee5a5d27c6399b-cf3262a4ddc45fc5-00', '{"task": 9, "stage": "model_eval", "worker": "fixture:32579", "attempt": 2, "submission_id": "acme-retired_v1"}'),
	(193, '66478971-e4f2-4323-b63d-eb75d520329b', '2027-01-04 17:40:27.294334+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-a760fc08648d4a89d2ee5a5d27c6399b-cf3262a4ddc45fc5-00', '{"task": 8, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 2}, "attempt": 2, "duration_s": 0.0, "submission_id": "acme-retired_v1"}'),
	(195, '53e2d96e-a9fa-47af-ab3c-034c5de088ad', '2027-01-04 17:40:27.326567+00', 'modelyard.action.accepted', 'acme-retired_v1', '00-948716c080a652bfc12230f31ca7ee62-1caf4e37e47427ff-00', '{"actor": "operator", "action": "teardown", "reason": "teardown requested", "request_id": "eed90a96-c60c-4477-8913-59be8c70ce33", "submission_id": "acme-retired_v1"}'),
	(196, '469b4945-d38f-4b61-9aae-1dbb0a0ef6d3', '2027-01-04 17:40:27.326582+00', 'modelyard.health.changed', 'acme-retired_v1', '00-948716c080a652bfc12230f31ca7ee62-1caf4e37e47427ff-00', '{"to": null, "from": "ready", "reason": null, "restarts": 0, "submission_id": "acme-retired_v1"}'),
	(197, '21ee03bd-c5f5-489f-825c-c13dd872edbd', '2027-01-04 17:40:27.326584+00', 'modelyard.state.changed', 'acme-retired_v1', '00-948716c080a652bfc12230f31ca7ee62-1caf4e37e47427ff-00', '{"to": "deleting_service", "from": "deployed", "actor": "operator", "reason": "teardown requested", "trigger": "teardown", "submission_id": "acme-retired_v1"}'),
	(198, '5bc88541-a055-4dcb-8917-4bd30f0366f2', '2027-01-04 17:40:27.326586+00', 'modelyard.status.changed', 'acme-retired_v1', '00-948716c080a652bfc12230f31ca7ee62-1caf4e37e47427ff-00', '{"to": "tearing_down", "from": "deployed", "actor": "operator", "error": null, "reason": "teardown requested", "request_id": "eed90a96-c60c-4477-8913-59be8c70ce33", "submission_id": "acme-retired_v1"}'),
	(199, 'aa9fc387-3143-4a97-9af8-93dd627b69e1', '2027-01-04 17:40:27.326656+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-948716c080a652bfc12230f31ca7ee62-1caf4e37e47427ff-00', '{"task": 10, "stage": "delete_service", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(205, '59a7608b-0f9f-40da-80f5-e4342a42ef83', '2027-01-04 17:40:27.364708+00', 'modelyard.state.changed', 'acme-retired_v1', '00-948716c080a652bfc12230f31ca7ee62-1caf4e37e47427ff-00', '{"to": "deleting_artifacts", "from": "deleting_service", "actor": "deployment-manager", "reason": "delete_service succeeded", "trigger": "succeed", "submission_id": "acme-retired_v1"}'),
	(206, 'a9f6f357-5e81-466a-9cef-2a0e58fe67bc', '2027-01-04 17:40:27.36477+00', 'modelyard.stage.requested', 'acme-retired_v1', '00-948716c080a652bfc12230f31ca7ee62-1caf4e37e47427ff-00', '{"task": 11, "stage": "delete_artifacts", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(207, 'c4d3f1e4-2cfd-419f-8102-f24000923766', '2027-01-04 17:40:27.369183+00', 'modelyard.stage.started', 'acme-retired_v1', '00-948716c080a652bfc12230f31ca7ee62-1caf4e37e47427ff-00', '{"task": 11, "stage": "delete_artifacts", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-retired_v1"}'),
	(204, '6de5a386-2839-4ef0-950e-bd7e21c2f427', '2027-01-04 17:40:27.356299+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-948716c080a652bfc12230f31ca7ee62-1caf4e37e47427ff-00', '{"task": 10, "stage": "delete_service", "result": {"deleted": 1}, "attempt": 1, "duration_s": 0.019, "submission_id": "acme-retired_v1"}'),
	(210, '138dcda6-8b82-4c41-b2d1-7abbaaa3b929', '2027-01-04 17:40:27.395087+00', 'modelyard.resource.changed', 'acme-retired_v1', '00-948716c080a652bfc12230f31ca7ee62-1caf4e37e47427ff-00', '{"kind": "reward", "name": "acme-retired-v1", "change": "deleting", "holders": 1, "submission_id": "acme-retired_v1"}'),
	(211, '6868136e-c924-4d9b-8aa1-b3e2b8cde686', '2027-01-04 17:40:27.410121+00', 'modelyard.resource.changed', 'acme-retired_v1', '00-948716c080a652bfc12230f31ca7ee62-1caf4e37e47427ff-00', '{"kind": "reward", "name": "acme-retired-v1", "change": "deleted", "holders": 0, "submission_id": "acme-retired_v1"}'),
	(212, 'd54b4727-b625-4100-b386-45d9f7ef5398', '2027-01-04 17:40:27.414471+00', 'modelyard.stage.log', 'acme-retired_v1', '00-948716c080a652bfc12230f31ca7ee62-1caf4e37e47427ff-00', '{"task": 11, "stage": "delete_artifacts", "attempt": 1, "message": "Deleted 2 objects from s3://fixture-models/.", "submission_id": "acme-retired_v1"}'),
	(213, '358aede3-f104-46b2-8bca-a868e41693f4', '2027-01-04 17:40:27.414485+00', 'modelyard.stage.log', 'acme-retired_v1', '00-948716c080a652bfc12230f31ca7ee62-1caf4e37e47427ff-00', '{"task": 11, "stage": "delete_artifacts", "attempt": 1, "message": "Deleted 2 objects from s3://fixture-rewards/.", "submission_id": "acme-retired_v1"}'),
	(214, '045e40ec-b414-43a1-9ed2-0cd4fb0d5813', '2027-01-04 17:40:27.414489+00', 'modelyard.stage.succeeded', 'acme-retired_v1', '00-948716c080a652bfc12230f31ca7ee62-1caf4e37e47427ff-00', '{"task": 11, "stage": "delete_artifacts", "result": {"deleted": 4}, "attempt": 1, "duration_s": 0.044, "submission_id": "acme-retired_v1"}'),
	(234, '8a2c2ea2-beac-4f13-ba65-8c8f3fd69853', '2027-01-04 17:40:27.496049+00', 'modelyard.stage.started', 'acme-failed_v1', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', '{"task": 2, "stage": "quantize", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(235, 'f883f247-2ce7-4079-9d84-fb9d121d70af', '2027-01-04 17:40:27.497896+00', 'modelyard.resource.changed', 'acme-failed_v1', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', '{"kind": "model", "name": "acme-failed-v1", "change": "making", "holders": 1, "submission_id": "acme-failed_v1"}'),
	(236, '036e8f06-a1d2-4a73-b628-65d46fde1ce7', '2027-01-04 17:40:27.498759+00', 'modelyard.resource.changed', 'acme-failed_v1', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', '{"kind": "reward", "name": "acme-failed-v1", "change": "making", "holders": 1, "submission_id": "acme-failed_v1"}'),
	(263, 'a406422c-e58b-4dd2-893c-f182e973ffb7', '2027-01-04 17:40:27.622955+00', 'modelyard.state.changed', 'acme-torndown_v1', '00-ad1d300267e69d22ae91b9ad72fd8608-f85d8b00a6930ee3-00', '{"to": "torndown", "from": "deleting_artifacts", "actor": "deployment-manager", "reason": "delete_artifacts succeeded", "trigger": "succeed", "submission_id": "acme-torndown_v1"}'),
	(264, 'c2741931-6ac5-4de5-9a0c-f48d50b961a1', '2027-01-04 17:40:27.622969+00', 'modelyard.status.changed', 'acme-torndown_v1', '00-ad1d300267e69d22ae91b9ad72fd8608-f85d8b00a6930ee3-00', '{"to": "torndown", "from": "tearing_down", "actor": "deployment-manager", "error": {"code": "bad_preflight", "fault": "submission", "stage": "preflight", "message": "The model is named bad-preflight."}, "reason": "delete_artifacts succeeded", "request_id": "0084fb40-b655-4e3e-a667-94b9a5244e94", "submission_id": "acme-torndown_v1"}'),
	(265, '6791958b-794c-47f3-b658-a64cccfbb019', '2027-01-04 17:40:27.672027+00', 'modelyard.resource.changed', 'acme-failed_v1', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', '{"kind": "service", "name": "acme-failed-v1", "change": "made", "holders": 1, "submission_id": "acme-failed_v1"}'),
	(266, '2d993267-31a0-46d9-aff1-53a46f7413d1', '2027-01-04 17:40:27.672533+00', 'modelyard.stage.log', 'acme-failed_v1', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Started the predictor.", "submission_id": "acme-failed_v1"}'),
	(267, '9e8f1ac8-85f8-4231-8f86-c0889901ecf0', '2027-01-04 17:40:27.672542+00', 'modelyard.stage.succeeded', 'acme-failed_v1', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.083, "submission_id": "acme-failed_v1"}'),
	(268, '8c3f1e03-ecfc-4157-95e3-b30356d51cd2', '2027-01-04 17:40:27.679148+00', 'modelyard.health.changed', 'acme-failed_v1', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', '{"to": "ready", "from": "starting", "reason": null, "restarts": 0, "submission_id": "acme-failed_v1"}'),
	(269, '59cee842-c89a-4c2e-891b-f8932257bead', '2027-01-04 17:40:27.679156+00', 'modelyard.state.changed', 'acme-failed_v1', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "acme-failed_v1"}'),
	(270, '9e3c9f5f-fbc9-4d8c-8c57-cf1f0df360b2', '2027-01-04 17:40:27.679202+00', 'modelyard.stage.requested', 'acme-failed_v1', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(271, '7c253138-2b61-440e-bf8f-c2beb92e21e4', '2027-01-04 17:40:27.685419+00', 'modelyard.stage.started', 'acme-failed_v1', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(272, '6b142927-5bd8-4507-b9de-f7fc8e998cab', '2027-01-04 17:40:27.686744+00', 'modelyard.stage.failed', 'acme-failed_v1', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', '{"task": 5, "error": {"code": "stress_too_slow", "fault": "submission", "stage": "stress_check", "message": "The model is too slow."}, "stage": "stress_check", "attempt": 1, "duration_s": 0.0, "submission_id": "acme-failed_v1"}'),
	(273, 'd96aed5d-343f-45d4-a33e-caa7229072f3', '2027-01-04 17:40:27.694775+00', 'modelyard.health.changed', 'acme-failed_v1', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', '{"to": null, "from": "ready", "reason": null, "restarts": 0, "submission_id": "acme-failed_v1"}'),
	(274, '44d3062f-1e55-4cf0-8952-f857be12cc3a', '2027-01-04 17:40:27.694784+00', 'modelyard.state.changed', 'acme-failed_v1', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', '{"to": "failed", "from": "stress_checking", "actor": "deployment-manager", "reason": "The model is too slow.", "trigger": "give_up", "submission_id": "acme-failed_v1"}'),
	(275, '5ce6d25e-1ed3-4a71-8702-36e3603841b3', '2027-01-04 17:40:27.694786+00', 'modelyard.status.changed', 'acme-failed_v1', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', '{"to": "failed", "from": "pending", "actor": "deployment-manager", "error": {"code": "stress_too_slow", "fault": "submission", "stage": "stress_check", "message": "The model is too slow."}, "reason": "The model is too slow.", "request_id": "e41f6250-a05f-4e0e-917b-1b6dafa07006", "submission_id": "acme-failed_v1"}'),
	(276, 'b2355a5e-81c0-45d7-b001-a49eecb6bf80', '2027-01-04 17:40:27.694831+00', 'modelyard.stage.requested', 'acme-failed_v1', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', '{"task": 6, "stage": "delete_service", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(279, '14865adc-09b8-48af-8038-2ce517ccbc81', '2027-01-04 17:40:27.718164+00', 'modelyard.resource.changed', 'acme-failed_v1', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', '{"kind": "service", "name": "acme-failed-v1", "change": "deleted", "holders": 0, "submission_id": "acme-failed_v1"}'),
	(208, '26f8c43a-f0bf-45b3-952f-9d81fe2d69f9', '2027-01-04 17:40:27.370413+00', 'modelyard.resource.changed', 'acme-retired_v1', '00-948716c080a652bfc12230f31ca7ee62-1caf4e37e47427ff-00', '{"kind": "model", "name": "acme-retired-v1", "change": "deleting", "holders": 1, "submission_id": "acme-retired_v1"}'),
	(209, 'be193746-4c87-43fd-ad6b-bf8ffd31788d', '2027-01-04 17:40:27.38581+00', 'modelyard.resource.changed', 'acme-retired_v1', '00-948716c080a652bfc12230f31ca7ee62-1caf4e37e47427ff-00', '{"kind": "model", "name": "acme-retired-v1", "change": "deleted", "holders": 0, "submission_id": "acme-retired_v1"}'),
	(215, '82f102f3-9fda-47fe-9cc7-9f7a2d54bbb3', '2027-01-04 17:40:27.422405+00', 'modelyard.state.changed', 'acme-retired_v1', '00-948716c080a652bfc12230f31ca7ee62-1caf4e37e47427ff-00', '{"to": "torndown", "from": "deleting_artifacts", "actor": "deployment-manager", "reason": "delete_artifacts succeeded", "trigger": "succeed", "submission_id": "acme-retired_v1"}'),
	(216, '294f61d0-aace-49ef-92a1-72137dc54650', '2027-01-04 17:40:27.422418+00', 'modelyard.status.changed', 'acme-retired_v1', '00-948716c080a652bfc12230f31ca7ee62-1caf4e37e47427ff-00', '{"to": "torndown", "from": "tearing_down", "actor": "deployment-manager", "error": null, "reason": "delete_artifacts succeeded", "request_id": "a0e20d3a-0569-4ea9-88ca-0b32ced03f6f", "submission_id": "acme-retired_v1"}'),
	(217, 'fd701165-d8fc-45b5-a396-a2bbaf057a7a', '2027-01-04 17:40:27.454608+00', 'modelyard.submission.accepted', 'acme-failed_v1', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', '{"actor": "operator", "record": {"name": null, "rank": null, "tags": [], "blend": [], "error": null, "gates": {}, "state": "validating", "health": null, "hosted": null, "pinned": false, "stages": {}, "status": "pending", "licence": null, "scoring": {}, "waiting": null, "feedback": null, "manifest": null, "num_ties": null, "num_wins": null, "replicas": null, "revision": "main", "sweep_id": null, "warnings": [], "artifacts": null, "base_repo": null, "dedicated": false, "endpoints": [], "formatter": null, "parent_id": null, "subfolder": null, "timestamp": "2027-01-04T17:40:27.454088Z", "win_ratio": null, "draft_repo": null, "model_name": "acme-failed_v1", "model_repo": "acme/failed", "model_size": null, "celo_rating": null, "model_group": "acme/failed", "num_battles": null, "reply_facts": null, "reward_repo": null, "service_url": null, "shares_with": [], "teardown_at": null, "tool_format": null, "judge_rating": null, "quantization": "w8a8", "queued_since": null, "safety_score": null, "weights_hash": null, "base_revision": null, "celo_interval": null, "developer_uid": "operator", "ranking_group": null, "resource_name": "acme-failed-v1", "sleep_after_s": null, "stress_report": null, "submission_id": "acme-failed_v1", "draft_revision": "main", "judge_standing": null, "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": null, "top_k": null, "top_p": null, "best_of": null, "truncation": null, "temperature": null, "stopping_words": null, "max_input_tokens": null, "presence_penalty": null, "frequency_penalty": null, "max_output_tokens": null, "repetition_penalty": null}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "unvalidated_scores": [], "applied_quantization": null, "chat_template_kwargs": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "e41f6250-a05f-4e0e-917b-1b6dafa07006", "submission_id": "acme-failed_v1"}'),
	(218, 'bc3791ec-a198-4818-86a4-c8b5de0db704', '2027-01-04 17:40:27.454644+00', 'modelyard.state.changed', 'acme-failed_v1', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "acme-failed_v1"}'),
	(219, 'ec8befdf-7441-40fe-9763-096703ed9d55', '2027-01-04 17:40:27.454646+00', 'modelyard.status.changed', 'acme-failed_v1', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "e41f6250-a05f-4e0e-917b-1b6dafa07006", "submission_id": "acme-failed_v1"}'),
	(220, 'ae82a97b-26ac-4d84-ad73-a579a02acb03', '2027-01-04 17:40:27.454704+00', 'modelyard.stage.requested', 'acme-failed_v1', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(221, '513c512b-a3d9-4402-8d2c-bf468c1f6f71', '2027-01-04 17:40:27.461977+00', 'modelyard.submission.accepted', 'acme-torndown_v1', '00-6ba6228f4d9b171fd96aa49290788a6f-12aeee34f442c280-00', '{"actor": "operator", "record": {"name": null, "rank": null, "tags": [], "blend": [], "error": null, "gates": {}, "state": "validating", "health": null, "hosted": null, "pinned": false, "stages": {}, "status": "pending", "licence": null, "scoring": {}, "waiting": null, "feedback": null, "manifest": null, "num_ties": null, "num_wins": null, "replicas": null, "revision": "main", "sweep_id": null, "warnings": [], "artifacts": null, "base_repo": null, "dedicated": false, "endpoints": [], "formatter": null, "parent_id": null, "subfolder": null, "timestamp": "2027-01-04T17:40:27.460514Z", "win_ratio": null, "draft_repo": null, "model_name": "bad-preflight", "model_repo": "acme/torndown", "model_size": null, "celo_rating": null, "model_group": "acme/torndown", "num_battles": null, "reply_facts": null, "reward_repo": null, "service_url": null, "shares_with": [], "teardown_at": null, "tool_format": null, "judge_rating": null, "quantization": "w8a8", "queued_since": null, "safety_score": null, "weights_hash": null, "base_revision": null, "celo_interval": null, "developer_uid": "operator", "ranking_group": null, "resource_name": "acme-torndown-v1", "sleep_after_s": null, "stress_report": null, "submission_id": "acme-torndown_v1", "draft_revision": "main", "judge_standing": null, "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": null, "top_k": null, "top_p": null, "best_of": null, "truncation": null, "temperature": null, "stopping_words": null, "max_input_tokens": null, "presence_penalty": null, "frequency_penalty": null, "max_output_tokens": null, "repetition_penalty": null}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "unvalidated_scores": [], "applied_quantization": null, "chat_template_kwargs": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "0084fb40-b655-4e3e-a667-94b9a5244e94", "submission_id": "acme-torndown_v1"}'),
	(222, 'c93d6ca8-320f-4602-a68d-57747543b218', '2027-01-04 17:40:27.462019+00', 'modelyard.state.changed', 'acme-torndown_v1', '00-6ba6228f4d9b171fd96aa49290788a6f-12aeee34f442c280-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "acme-torndown_v1"}'),
	(223, '71fc39b8-5aa2-49a9-a158-873cc75e538b', '2027-01-04 17:40:27.462021+00', 'modelyard.status.changed', 'acme-torndown_v1', '00-6ba6228f4d9b171fd96aa49290788a6f-12aeee34f442c280-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "0084fb40-b655-4e3e-a667-94b9a5244e94", "submission_id": "acme-torndown_v1"}'),
	(224, '491a5a46-90f4-4fba-be46-f5f41505ab26', '2027-01-04 17:40:27.462088+00', 'modelyard.stage.requested', 'acme-torndown_v1', '00-6ba6228f4d9b171fd96aa49290788a6f-12aeee34f442c280-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-torndown_v1"}'),
	(225, '13a772a4-fc22-4c8f-9860-f7abb6991da7', '2027-01-04 17:40:27.47182+00', 'modelyard.stage.started', 'acme-failed_v1', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', '{"task": 1, "stage": "preflight", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(226, '49db99fa-9ce9-460b-8a32-61bd836f83bf', '2027-01-04 17:40:27.471873+00', 'modelyard.stage.started', 'acme-torndown_v1', '00-6ba6228f4d9b171fd96aa49290788a6f-12aeee34f442c280-00', '{"task": 1, "stage": "preflight", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-torndown_v1"}'),
	(227, 'eee2f5b6-daa2-4145-8b95-f31d9ca18679', '2027-01-04 17:40:27.47543+00', 'modelyard.stage.log', 'acme-failed_v1', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-failed_v1"}'),
	(228, '5d2884ba-b76a-4a01-9c4c-d6a37dc6bf5e', '2027-01-04 17:40:27.475458+00', 'modelyard.stage.succeeded', 'acme-failed_v1', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/failed", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-failed_v1"}'),
	(229, 'ac0a8237-1e8b-446a-bf6e-9da8ecb8523e', '2027-01-04 17:40:27.475526+00', 'modelyard.stage.failed', 'acme-torndown_v1', '00-6ba6228f4d9b171fd96aa49290788a6f-12aeee34f442c280-00', '{"task": 1, "error": {"code": "bad_preflight", "fault": "submission", "stage": "preflight", "message": "The model is named bad-preflight."}, "stage": "preflight", "attempt": 1, "duration_s": 0.0, "submission_id": "acme-torndown_v1"}'),
	(230, 'f2c4060f-f9e6-4ecb-8682-16a8274e0456', '2027-01-04 17:40:27.487576+00', 'modelyard.state.changed', 'acme-failed_v1', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-failed_v1"}'),
	(231, '327ef816-23c5-4e41-9e61-bb9bacb5a2cc', '2027-01-04 17:40:27.487593+00', 'modelyard.state.changed', 'acme-torndown_v1', '00-6ba6228f4d9b171fd96aa49290788a6f-12aeee34f442c280-00', '{"to": "failed", "from": "validating", "actor": "deployment-manager", "reason": "The model is named bad-preflight.", "trigger": "give_up", "submission_id": "acme-torndown_v1"}'),
	(232, 'e1f4157b-4d60-4b56-9f19-08ea5212513f', '2027-01-04 17:40:27.487596+00', 'modelyard.status.changed', 'acme-torndown_v1', '00-6ba6228f4d9b171fd96aa49290788a6f-12aeee34f442c280-00', '{"to": "failed", "from": "pending", "actor": "deployment-manager", "error": {"code": "bad_preflight", "fault": "submission", "stage": "preflight", "message": "The model is named bad-preflight."}, "reason": "The model is named bad-preflight.", "request_id": "0084fb40-b655-4e3e-a667-94b9a5244e94", "submission_id": "acme-torndown_v1"}'),
	(233, '53b8a1ba-eb8a-475b-87ad-c4f4179ad5ca', '2027-01-04 17:40:27.487711+00', 'modelyard.stage.requested', 'acme-failed_v1', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(245, '5e16119a-7cb5-49d6-aa8b-a565eb438e9a', '2027-01-04 17:40:27.556525+00', 'modelyard.stage.started', 'acme-torndown_v1', '00-ad1d300267e69d22ae91b9ad72fd8608-f85d8b00a6930ee3-00', '{"task": 2, "stage": "delete_service", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-torndown_v1"}'),
	(246, 'cadf8a55-28f6-496a-8801-aa5a4ef16987', '2027-01-04 17:40:27.557908+00', 'modelyard.state.changed', 'acme-failed_v1', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "acme-failed_v1"}'),
	(247, 'f7229853-7cfc-4675-a8ed-50de18de0088', '2027-01-04 17:40:27.557991+00', 'modelyard.stage.requested', 'acme-failed_v1', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(248, 'b94e19c2-dcb6-4fe0-a69a-de708a7071c2', '2027-01-04 17:40:27.564367+00', 'modelyard.stage.log', 'acme-torndown_v1', '00-ad1d300267e69d22ae91b9ad72fd8608-f85d8b00a6930ee3-00', '{"task": 2, "stage": "delete_service", "attempt": 1, "message": "No service was running for it alone.", "submission_id": "acme-torndown_v1"}'),
	(249, '37e39fae-28d4-43ea-a15a-479334bfda88', '2027-01-04 17:40:27.564378+00', 'modelyard.stage.succeeded', 'acme-torndown_v1', '00-ad1d300267e69d22ae91b9ad72fd8608-f85d8b00a6930ee3-00', '{"task": 2, "stage": "delete_service", "result": {"deleted": 0}, "attempt": 1, "duration_s": 0.005, "submission_id": "acme-torndown_v1"}'),
	(250, 'f28f5d3e-722b-4da1-9570-8d120010351b', '2027-01-04 17:40:27.566126+00', 'modelyard.stage.started', 'acme-failed_v1', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', '{"task": 3, "stage": "template", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(251, 'fafba51a-7ad1-4b41-b3fb-fbd93e799c3b', '2027-01-04 17:40:27.569225+00', 'modelyard.stage.succeeded', 'acme-failed_v1', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', '{"task": 3, "stage": "template", "result": {"release": "0.3.0", "manifest": {"kind": "LocalPredictor", "name": "acme-failed-v1", "predictor": {"model": {"repo": "acme/failed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/failed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "acme-failed_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "service_key": "b33a65d7b6fe0d605b8bc262adc4892f9b8572b7ec028d6243f56d32f4c99f49"}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-failed_v1"}'),
	(255, '24f3de6b-3db7-4e5a-aba3-be3afc7e9990', '2027-01-04 17:40:27.580123+00', 'modelyard.state.changed', 'acme-failed_v1', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "acme-failed_v1"}'),
	(256, '95bb1525-f563-4ed5-bc41-bef8ab26b4e3', '2027-01-04 17:40:27.580134+00', 'modelyard.health.changed', 'acme-failed_v1', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', '{"to": "starting", "from": null, "reason": null, "restarts": 0, "submission_id": "acme-failed_v1"}'),
	(257, '3a4cc792-a07c-4ed5-9e62-91e76d2adda0', '2027-01-04 17:40:27.580185+00', 'modelyard.stage.requested', 'acme-failed_v1', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(291, '41950c50-0ba9-4ce5-bd7c-ecf1f47940d3', '2027-01-04 17:40:27.79212+00', 'modelyard.state.changed', 'shared-chat_v1', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "shared-chat_v1"}'),
	(292, '228bb49d-dfb7-4492-9d86-6a54ed6074b5', '2027-01-04 17:40:27.79217+00', 'modelyard.stage.requested', 'shared-chat_v1', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "shared-chat_v1"}'),
	(302, '163b690b-737d-47e4-8b4c-0242fb7e3f60', '2027-01-04 17:40:27.846111+00', 'modelyard.stage.started', 'shared-chat_v1', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '{"task": 3, "stage": "template", "worker": "fixture:32579", "attempt": 1, "submission_id": "shared-chat_v1"}'),
	(327, '6f3fc386-e655-4bb0-97aa-a1c06cec0c3f', '2027-01-04 17:40:27.965176+00', 'modelyard.state.changed', 'shared-chat_v2', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "resubmitted from shared-chat_v1 in sweep-715a1b047839 with generation_params.temperature=0.5: sweep requested", "trigger": "submit", "submission_id": "shared-chat_v2"}'),
	(328, 'b29e0844-2526-4951-bdf7-9183f1448a98', '2027-01-04 17:40:27.965178+00', 'modelyard.status.changed', 'shared-chat_v2', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "resubmitted from shared-chat_v1 in sweep-715a1b047839 with generation_params.temperature=0.5: sweep requested", "request_id": "5bafcd53-747d-45cf-ab6e-e1677ff4f2a4", "submission_id": "shared-chat_v2"}'),
	(329, '8b132519-e56f-4e1d-bdd2-20dbc93bd96d', '2027-01-04 17:40:27.965225+00', 'modelyard.stage.requested', 'shared-chat_v2', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "shared-chat_v2"}'),
	(330, 'c031a0cb-4508-43d0-b82d-cb49b6f52cf1', '2027-01-04 17:40:27.973776+00', 'modelyard.stage.started', 'shared-chat_v2', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', '{"task": 1, "stage": "preflight", "worker": "fixture:32579", "attempt": 1, "submission_id": "shared-chat_v2"}'),
	(238, '5e7eacdc-9f4b-4251-96a3-13aebff50b60', '2027-01-04 17:40:27.549087+00', 'modelyard.resource.changed', 'acme-failed_v1', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', '{"kind": "reward", "name": "acme-failed-v1", "change": "made", "holders": 1, "submission_id": "acme-failed_v1"}'),
	(239, 'e0ec9b67-e183-4d79-92b4-25bcad227812', '2027-01-04 17:40:27.549363+00', 'modelyard.action.accepted', 'acme-torndown_v1', '00-ad1d300267e69d22ae91b9ad72fd8608-f85d8b00a6930ee3-00', '{"actor": "ada", "action": "teardown", "reason": "teardown requested", "request_id": "modelyard.actions:0:0", "submission_id": "acme-torndown_v1"}'),
	(240, '97c63642-8db0-4756-a921-83695dee9bcd', '2027-01-04 17:40:27.549371+00', 'modelyard.state.changed', 'acme-torndown_v1', '00-ad1d300267e69d22ae91b9ad72fd8608-f85d8b00a6930ee3-00', '{"to": "deleting_service", "from": "failed", "actor": "ada", "reason": "teardown requested", "trigger": "teardown", "submission_id": "acme-torndown_v1"}'),
	(241, '0e52015e-260a-4a1c-88d6-2ecf9a261a41', '2027-01-04 17:40:27.549372+00', 'modelyard.status.changed', 'acme-torndown_v1', '00-ad1d300267e69d22ae91b9ad72fd8608-f85d8b00a6930ee3-00', '{"to": "tearing_down", "from": "failed", "actor": "ada", "error": {"code": "bad_preflight", "fault": "submission", "stage": "preflight", "message": "The model is named bad-preflight."}, "reason": "teardown requested", "request_id": "modelyard.actions:0:0", "submission_id": "acme-torndown_v1"}'),
	(242, '6add356a-c836-4d06-9e5f-792ffd8d86f5', '2027-01-04 17:40:27.549424+00', 'modelyard.stage.requested', 'acme-torndown_v1', '00-ad1d300267e69d22ae91b9ad72fd8608-f85d8b00a6930ee3-00', '{"task": 2, "stage": "delete_service", "attempt": 1, "submission_id": "acme-torndown_v1"}'),
	(243, '270c6215-edc5-4f4b-8f92-5cf3b37cc30a', '2027-01-04 17:40:27.550406+00', 'modelyard.stage.progress', 'acme-failed_v1', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', '{"done": 4, "step": "Uploading", "task": 2, "unit": "files", "stage": "quantize", "total": 4, "attempt": 1, "tensors_done": null, "submission_id": "acme-failed_v1", "tensors_total": null}'),
	(244, '2a61d7ad-b487-43d2-9d77-71c09e25eb32', '2027-01-04 17:40:27.550423+00', 'modelyard.stage.succeeded', 'acme-failed_v1', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/failed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/failed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.053, "submission_id": "acme-failed_v1"}'),
	(252, 'ed9fd8c0-a3ed-4e54-93d0-f508676bb2fd', '2027-01-04 17:40:27.573319+00', 'modelyard.state.changed', 'acme-torndown_v1', '00-ad1d300267e69d22ae91b9ad72fd8608-f85d8b00a6930ee3-00', '{"to": "deleting_artifacts", "from": "deleting_service", "actor": "deployment-manager", "reason": "delete_service succeeded", "trigger": "succeed", "submission_id": "acme-torndown_v1"}'),
	(253, '304a61f9-a1d8-459f-8a04-495375225ea7', '2027-01-04 17:40:27.573375+00', 'modelyard.stage.requested', 'acme-torndown_v1', '00-ad1d300267e69d22ae91b9ad72fd8608-f85d8b00a6930ee3-00', '{"task": 3, "stage": "delete_artifacts", "attempt": 1, "submission_id": "acme-torndown_v1"}'),
	(254, '5b7be92e-d980-4959-9a9a-9f2710c071bc', '2027-01-04 17:40:27.580068+00', 'modelyard.stage.started', 'acme-torndown_v1', '00-ad1d300267e69d22ae91b9ad72fd8608-f85d8b00a6930ee3-00', '{"task": 3, "stage": "delete_artifacts", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-torndown_v1"}'),
	(258, 'ced82060-5a6b-4ab2-a3eb-118259888142', '2027-01-04 17:40:27.588866+00', 'modelyard.stage.started', 'acme-failed_v1', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', '{"task": 4, "stage": "deploy", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(259, 'dd1361f2-0498-4219-85fc-581f631cff51', '2027-01-04 17:40:27.591998+00', 'modelyard.resource.changed', 'acme-failed_v1', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', '{"kind": "service", "name": "acme-failed-v1", "change": "making", "holders": 1, "submission_id": "acme-failed_v1"}'),
	(260, '5ddce61d-bece-4d1b-971a-bc315caf3790', '2027-01-04 17:40:27.602749+00', 'modelyard.stage.log', 'acme-torndown_v1', '00-ad1d300267e69d22ae91b9ad72fd8608-f85d8b00a6930ee3-00', '{"task": 3, "stage": "delete_artifacts", "attempt": 1, "message": "Deleted 0 objects from s3://fixture-models/.", "submission_id": "acme-torndown_v1"}'),
	(261, '38d7d929-62d8-4420-b9f0-7c9dfdef0722', '2027-01-04 17:40:27.602771+00', 'modelyard.stage.log', 'acme-torndown_v1', '00-ad1d300267e69d22ae91b9ad72fd8608-f85d8b00a6930ee3-00', '{"task": 3, "stage": "delete_artifacts", "attempt": 1, "message": "Deleted 0 objects from s3://fixture-rewards/.", "submission_id": "acme-torndown_v1"}'),
	(262, '29d62e07-ea67-4e47-9cc5-cc0f470f3222', '2027-01-04 17:40:27.602775+00', 'modelyard.stage.succeeded', 'acme-torndown_v1', '00-ad1d300267e69d22ae91b9ad72fd8608-f85d8b00a6930ee3-00', '{"task": 3, "stage": "delete_artifacts", "result": {"deleted": 0}, "attempt": 1, "duration_s": 0.022, "submission_id": "acme-torndown_v1"}'),
	(277, '16749cd7-492c-410c-987f-032e5606dad9', '2027-01-04 17:40:27.700705+00', 'modelyard.stage.started', 'acme-failed_v1', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', '{"task": 6, "stage": "delete_service", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-failed_v1"}'),
	(278, '2c710713-484f-4829-a870-8429dd667681', '2027-01-04 17:40:27.701709+00', 'modelyard.resource.changed', 'acme-failed_v1', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', '{"kind": "service", "name": "acme-failed-v1", "change": "deleting", "holders": 1, "submission_id": "acme-failed_v1"}'),
	(325, 'a73178c4-27e1-4434-9ca0-9b4bfd701f5c', '2027-01-04 17:40:27.964158+00', 'modelyard.action.accepted', 'shared-chat_v1', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '{"actor": "operator", "action": "resubmit", "reason": "sweep-715a1b047839 of 1: sweep requested", "request_id": "5bafcd53-747d-45cf-ab6e-e1677ff4f2a4", "submission_id": "shared-chat_v1"}'),
	(326, '6a8e3d38-c28e-4e6c-8803-3eaf217ab34e', '2027-01-04 17:40:27.965145+00', 'modelyard.submission.accepted', 'shared-chat_v2', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', '{"actor": "operator", "record": {"name": null, "rank": null, "tags": [], "blend": [], "error": null, "gates": {}, "state": "validating", "health": null, "hosted": null, "pinned": false, "stages": {}, "status": "pending", "licence": null, "scoring": {}, "waiting": null, "feedback": null, "manifest": null, "num_ties": null, "num_wins": null, "replicas": null, "revision": "cccccccccccccccccccccccccccccccccccccccc", "sweep_id": "sweep-715a1b047839", "warnings": [], "artifacts": null, "base_repo": null, "dedicated": false, "endpoints": [], "formatter": null, "parent_id": "shared-chat_v1", "subfolder": null, "timestamp": "2027-01-04T17:40:27.964605Z", "win_ratio": null, "draft_repo": null, "model_name": "shared-chat_v2", "model_repo": "shared/chat", "model_size": null, "celo_rating": null, "model_group": "shared/chat", "num_battles": null, "reply_facts": null, "reward_repo": null, "service_url": null, "shares_with": [], "teardown_at": null, "tool_format": null, "judge_rating": null, "quantization": "w8a8", "queued_since": null, "safety_score": null, "weights_hash": null, "base_revision": null, "celo_interval": null, "developer_uid": "ada", "ranking_group": null, "resource_name": "shared-chat-v2", "sleep_after_s": null, "stress_report": null, "submission_id": "shared-chat_v2", "draft_revision": "main", "judge_standing": null, "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": null, "top_k": null, "top_p": null, "best_of": null, "truncation": null, "temperature": 0.5, "stopping_words": null, "max_input_tokens": null, "presence_penalty": null, "frequency_penalty": null, "max_output_tokens": null, "repetition_penalty": null}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "unvalidated_scores": [], "applied_quantization": null, "chat_template_kwargs": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "5bafcd53-747d-45cf-ab6e-e1677ff4f2a4", "submission_id": "shared-chat_v2"}'),
	(280, '3dca63bf-46e9-45a7-a946-87094523c158', '2027-01-04 17:40:27.719585+00', 'modelyard.stage.log', 'acme-failed_v1', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', '{"task": 6, "stage": "delete_service", "attempt": 1, "message": "The service is gone.", "submission_id": "acme-failed_v1"}'),
	(281, '206f1806-c1bb-4691-b0eb-ca699e8a2a09', '2027-01-04 17:40:27.719593+00', 'modelyard.stage.succeeded', 'acme-failed_v1', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', '{"task": 6, "stage": "delete_service", "result": {"deleted": 1}, "attempt": 1, "duration_s": 0.018, "submission_id": "acme-failed_v1"}'),
	(282, 'ba8fcf86-3758-445d-a12a-92a7c0a9469c', '2027-01-04 17:40:27.750469+00', 'modelyard.battles.recorded', NULL, NULL, '{"actor": "operator", "recorded": 6, "conflicts": [], "duplicates": 0, "request_id": "2e604bf5-fce6-4717-b54e-89bf64855b43", "submission_id": null}'),
	(283, '53faf223-7067-49ee-b139-e660422e292e', '2027-01-04 17:40:27.766266+00', 'modelyard.battles.recorded', NULL, NULL, '{"actor": "ada", "recorded": 1, "conflicts": [], "duplicates": 0, "request_id": "f6edbed3-48fc-4855-8c52-e739828f9e86", "submission_id": null}'),
	(284, 'e2b1c778-cec8-43df-b2b0-6b004f6e1bb4', '2027-01-04 17:40:27.771853+00', 'modelyard.submission.accepted', 'shared-chat_v1', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '{"actor": "operator", "record": {"name": null, "rank": null, "tags": [], "blend": [], "error": null, "gates": {}, "state": "validating", "health": null, "hosted": null, "pinned": false, "stages": {}, "status": "pending", "licence": null, "scoring": {}, "waiting": null, "feedback": null, "manifest": null, "num_ties": null, "num_wins": null, "replicas": null, "revision": "main", "sweep_id": null, "warnings": [], "artifacts": null, "base_repo": null, "dedicated": false, "endpoints": [], "formatter": null, "parent_id": null, "subfolder": null, "timestamp": "2027-01-04T17:40:27.771090Z", "win_ratio": null, "draft_repo": null, "model_name": "shared-chat_v1", "model_repo": "shared/chat", "model_size": null, "celo_rating": null, "model_group": "shared/chat", "num_battles": null, "reply_facts": null, "reward_repo": null, "service_url": null, "shares_with": [], "teardown_at": null, "tool_format": null, "judge_rating": null, "quantization": "w8a8", "queued_since": null, "safety_score": null, "weights_hash": null, "base_revision": null, "celo_interval": null, "developer_uid": "ada", "ranking_group": null, "resource_name": "shared-chat-v1", "sleep_after_s": null, "stress_report": null, "submission_id": "shared-chat_v1", "draft_revision": "main", "judge_standing": null, "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": null, "top_k": null, "top_p": null, "best_of": null, "truncation": null, "temperature": null, "stopping_words": null, "max_input_tokens": null, "presence_penalty": null, "frequency_penalty": null, "max_output_tokens": null, "repetition_penalty": null}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "unvalidated_scores": [], "applied_quantization": null, "chat_template_kwargs": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "4baaddb3-2dd6-4702-9deb-d3608e1be5da", "submission_id": "shared-chat_v1"}'),
	(285, 'c4e78ba8-716b-47a2-a9af-d0c9428bc5c9', '2027-01-04 17:40:27.771891+00', 'modelyard.state.changed', 'shared-chat_v1', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "shared-chat_v1"}'),
	(286, 'c8342093-6697-4790-b1b7-72e3be749698', '2027-01-04 17:40:27.771894+00', 'modelyard.status.changed', 'shared-chat_v1', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "4baaddb3-2dd6-4702-9deb-d3608e1be5da", "submission_id": "shared-chat_v1"}'),
	(287, '1e1cdb81-64b8-4093-b7cc-4a08d024a306', '2027-01-04 17:40:27.771954+00', 'modelyard.stage.requested', 'shared-chat_v1', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "shared-chat_v1"}'),
	(288, '4a6f794b-1bb1-4f25-90bb-a6510f87c3f0', '2027-01-04 17:40:27.784615+00', 'modelyard.stage.started', 'shared-chat_v1', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '{"task": 1, "stage": "preflight", "worker": "fixture:32579", "attempt": 1, "submission_id": "shared-chat_v1"}'),
	(289, '72369ac3-12ac-467b-8d4a-419c1139acc6', '2027-01-04 17:40:27.786103+00', 'modelyard.stage.log', 'shared-chat_v1', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "shared-chat_v1"}'),
	(290, '055b06a3-1388-4442-bf30-2d7c95e19fcf', '2027-01-04 17:40:27.78612+00', 'modelyard.stage.succeeded', 'shared-chat_v1', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "shared-chat_v1"}'),
	(293, '0572778b-d9d6-41e7-9f3b-1637b5e0711e', '2027-01-04 17:40:27.797117+00', 'modelyard.stage.started', 'shared-chat_v1', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '{"task": 2, "stage": "quantize", "worker": "fixture:32579", "attempt": 1, "submission_id": "shared-chat_v1"}'),
	(294, '75d33857-2408-4ca1-9664-c059afa9fe04', '2027-01-04 17:40:27.800573+00', 'modelyard.resource.changed', 'shared-chat_v1', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '{"kind": "model", "name": "shared-chat-v1", "change": "making", "holders": 1, "submission_id": "shared-chat_v1"}'),
	(295, 'f2075472-2992-44b0-9306-4972832c9bcd', '2027-01-04 17:40:27.801262+00', 'modelyard.resource.changed', 'shared-chat_v1', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '{"kind": "reward", "name": "shared-chat-v1", "change": "making", "holders": 1, "submission_id": "shared-chat_v1"}'),
	(296, 'f9d39b35-f889-4622-a628-f730fdd2f860', '2027-01-04 17:40:27.828258+00', 'modelyard.resource.changed', 'shared-chat_v1', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '{"kind": "model", "name": "shared-chat-v1", "change": "made", "holders": 1, "submission_id": "shared-chat_v1"}'),
	(297, '0b047048-ede1-4ff1-a5f2-13e2e55ca3a1', '2027-01-04 17:40:27.83113+00', 'modelyard.resource.changed', 'shared-chat_v1', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '{"kind": "reward", "name": "shared-chat-v1", "change": "made", "holders": 1, "submission_id": "shared-chat_v1"}'),
	(298, 'df3f3657-6d0c-409c-a7c6-9bcd31022617', '2027-01-04 17:40:27.831635+00', 'modelyard.stage.progress', 'shared-chat_v1', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '{"done": 4, "step": "Uploading", "task": 2, "unit": "files", "stage": "quantize", "total": 4, "attempt": 1, "tensors_done": null, "submission_id": "shared-chat_v1", "tensors_total": null}'),
	(299, '3867550c-ef6d-4a09-9ce1-911f57b48168', '2027-01-04 17:40:27.831648+00', 'modelyard.stage.succeeded', 'shared-chat_v1', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.034, "submission_id": "shared-chat_v1"}'),
	(300, 'ea31ec84-7f2a-43f5-a0eb-dc58b4c48561', '2027-01-04 17:40:27.841594+00', 'modelyard.state.changed', 'shared-chat_v1', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "shared-chat_v1"}'),
	(301, '3727ca54-a095-4181-9e40-8ead0a3c2fa6', '2027-01-04 17:40:27.841646+00', 'modelyard.stage.requested', 'shared-chat_v1', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "shared-chat_v1"}'),
	(304, '9e3c3e47-8cc7-4105-b0c4-68d59b060b00', '2027-01-04 17:40:27.852676+00', 'modelyard.state.changed', 'shared-chat_v1', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "shared-chat_v1"}'),
	(305, '331c507e-0e6f-468b-8844-2d84c43cf704', '2027-01-04 17:40:27.852687+00', 'modelyard.health.changed', 'shared-chat_v1', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '{"to": "starting", "from": null, "reason": null, "restarts": 0, "submission_id": "shared-chat_v1"}'),
	(306, '9c65ee1b-820d-4a93-b6ea-f37ec79fe29d', '2027-01-04 17:40:27.852734+00', 'modelyard.stage.requested', 'shared-chat_v1', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "shared-chat_v1"}'),
	(307, 'a80dd68d-886f-421f-ba7b-26cf57c67f8c', '2027-01-04 17:40:27.856346+00', 'modelyard.stage.started', 'shared-chat_v1', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '{"task": 4, "stage": "deploy", "worker": "fixture:32579", "attempt": 1, "submission_id": "shared-chat_v1"}'),
	(308, 'da3b8e10-4c73-48bf-a494-4148fb0f4f02', '2027-01-04 17:40:27.857232+00', 'modelyard.resource.changed', 'shared-chat_v1', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '{"kind": "service", "name": "shared-chat-v1", "change": "making", "holders": 1, "submission_id": "shared-chat_v1"}'),
	(309, '124e7e10-d9e5-413b-865d-5a6ac3e6ba86', '2027-01-04 17:40:27.922311+00', 'modelyard.resource.changed', 'shared-chat_v1', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '{"kind": "service", "name": "shared-chat-v1", "change": "made", "holders": 1, "submission_id": "shared-chat_v1"}'),
	(310, '6330df2a-af84-4a28-9ca4-9af792be1955', '2027-01-04 17:40:27.923251+00', 'modelyard.stage.log', 'shared-chat_v1', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Started the predictor.", "submission_id": "shared-chat_v1"}'),
	(311, '49de5866-17e5-474d-a506-92a24e5cd3d5', '2027-01-04 17:40:27.923261+00', 'modelyard.stage.succeeded', 'shared-chat_v1', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.066, "submission_id": "shared-chat_v1"}'),
	(312, '8593d5c8-90bd-42cc-ae25-193929479c9c', '2027-01-04 17:40:27.931939+00', 'modelyard.health.changed', 'shared-chat_v1', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '{"to": "ready", "from": "starting", "reason": null, "restarts": 0, "submission_id": "shared-chat_v1"}'),
	(313, '25b8d325-9b76-4c5f-9582-2de0c42d3f8f', '2027-01-04 17:40:27.931946+00', 'modelyard.state.changed', 'shared-chat_v1', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "shared-chat_v1"}'),
	(314, 'b28a5d08-0e7c-488c-b377-5d338fe59e8f', '2027-01-04 17:40:27.931991+00', 'modelyard.stage.requested', 'shared-chat_v1', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "shared-chat_v1"}'),
	(315, '78d21f69-619f-441e-b974-9e8bb28ea660', '2027-01-04 17:40:27.936138+00', 'modelyard.stage.started', 'shared-chat_v1', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:32579", "attempt": 1, "submission_id": "shared-chat_v1"}'),
	(316, 'ca5c94f1-f5dd-4179-823c-960930265c00', '2027-01-04 17:40:27.937672+00', 'modelyard.stage.succeeded', 'shared-chat_v1', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '{"task": 5, "stage": "stress_check", "result": {"load": 1.0, "speed": null, "mean_s": 0.0008590209981775843, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0008590209981775843, "50": 0.0008590209981775843, "90": 0.0008590209981775843, "99": 0.0008590209981775843}, "reply_facts": null, "tokens_per_s": null, "throughput_rps": 1164.1158971916905, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.001, "submission_id": "shared-chat_v1"}'),
	(321, 'e9c5ed56-217c-447c-a00f-2df4390c25e1', '2027-01-04 17:40:27.948019+00', 'modelyard.stage.started', 'shared-chat_v1', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '{"task": 6, "stage": "model_eval", "worker": "fixture:32579", "attempt": 1, "submission_id": "shared-chat_v1"}'),
	(322, 'abe8c492-156c-4d37-9212-2e6b3528d83f', '2027-01-04 17:40:27.948039+00', 'modelyard.stage.started', 'shared-chat_v1', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '{"task": 7, "stage": "safety", "worker": "fixture:32579", "attempt": 1, "submission_id": "shared-chat_v1"}'),
	(323, '95f31fa9-381d-4a02-8eef-7af2d7c41e2b', '2027-01-04 17:40:27.950219+00', 'modelyard.stage.succeeded', 'shared-chat_v1', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.001, "submission_id": "shared-chat_v1"}'),
	(324, '9cae5cf9-6701-4431-9490-48ad3c261489', '2027-01-04 17:40:27.950759+00', 'modelyard.stage.succeeded', 'shared-chat_v1', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.001, "submission_id": "shared-chat_v1"}'),
	(341, 'bf68c280-78fa-45d5-bafd-5ca4bd01f70d', '2027-01-04 17:40:28.007884+00', 'modelyard.state.changed', 'shared-chat_v2', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "shared-chat_v2"}'),
	(342, '842945ed-25e7-46f1-ae59-6bab29e0bcbe', '2027-01-04 17:40:28.007938+00', 'modelyard.stage.requested', 'shared-chat_v2', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "shared-chat_v2"}'),
	(303, 'b313b4b7-fac8-4e3e-ab73-d82f91594daa', '2027-01-04 17:40:27.847633+00', 'modelyard.stage.succeeded', 'shared-chat_v1', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '{"task": 3, "stage": "template", "result": {"release": "0.3.0", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "service_key": "9f7bbcd14853ecd58d7a4dbfa4e5bcfa595661c221e7152201375e828b9fdc8c"}, "attempt": 1, "duration_s": 0.001, "submission_id": "shared-chat_v1"}'),
	(317, '37658dd5-40cc-4949-a517-ae9d95f77bbb', '2027-01-04 17:40:27.942844+00', 'modelyard.state.changed', 'shared-chat_v1', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '{"to": "deployed", "from": "stress_checking", "actor": "deployment-manager", "reason": "stress_check succeeded", "trigger": "succeed", "submission_id": "shared-chat_v1"}'),
	(318, '155435d8-dac4-4c33-9f46-2434c04ae1e6', '2027-01-04 17:40:27.942856+00', 'modelyard.status.changed', 'shared-chat_v1', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '{"to": "deployed", "from": "pending", "actor": "deployment-manager", "error": null, "reason": "stress_check succeeded", "request_id": "4baaddb3-2dd6-4702-9deb-d3608e1be5da", "submission_id": "shared-chat_v1"}'),
	(319, 'e0ace5e2-85cf-4d32-8b24-7cefc466a563', '2027-01-04 17:40:27.942906+00', 'modelyard.stage.requested', 'shared-chat_v1', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '{"task": 6, "stage": "model_eval", "attempt": 1, "submission_id": "shared-chat_v1"}'),
	(320, '64dd30bf-ee5a-4b5e-be11-12b65ec1ee5b', '2027-01-04 17:40:27.942918+00', 'modelyard.stage.requested', 'shared-chat_v1', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '{"task": 7, "stage": "safety", "attempt": 1, "submission_id": "shared-chat_v1"}'),
	(345, 'b1a920ca-7462-4ca9-896a-a1b6bbd179d0', '2027-01-04 17:40:28.019057+00', 'modelyard.state.changed', 'shared-chat_v2', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "shared-chat_v2"}'),
	(346, '2711723c-ba1b-45da-8c07-6403d57dfa99', '2027-01-04 17:40:28.019067+00', 'modelyard.health.changed', 'shared-chat_v2', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', '{"to": "starting", "from": null, "reason": null, "restarts": 0, "submission_id": "shared-chat_v2"}'),
	(347, 'ac963337-260e-4163-928f-f714cad5546d', '2027-01-04 17:40:28.019114+00', 'modelyard.stage.requested', 'shared-chat_v2', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "shared-chat_v2"}'),
	(348, '09ac43d4-159d-46eb-ac5c-b2f500c55052', '2027-01-04 17:40:28.023749+00', 'modelyard.stage.started', 'shared-chat_v2', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', '{"task": 4, "stage": "deploy", "worker": "fixture:32579", "attempt": 1, "submission_id": "shared-chat_v2"}'),
	(349, '272797a0-a215-4911-9b42-a8281c8e8ec6', '2027-01-04 17:40:28.026073+00', 'modelyard.resource.changed', 'shared-chat_v2', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', '{"kind": "service", "name": "shared-chat-v1", "change": "joined", "holders": 2, "submission_id": "shared-chat_v2"}'),
	(350, '4dd64930-90af-4b82-b271-b172ca2dea5e', '2027-01-04 17:40:28.029839+00', 'modelyard.stage.log', 'shared-chat_v2', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Joined the service shared-chat-v1, which is ready.", "submission_id": "shared-chat_v2"}'),
	(351, 'd442cc6e-c867-46bf-92ab-55b7fb85e631', '2027-01-04 17:40:28.029866+00', 'modelyard.stage.succeeded', 'shared-chat_v2', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0/v/eNplkMFOw0AMRP~F51WVosJhfwXQyqROWCXxGq9Xpar673WaIiG4jZ5HHo8vMBRd0IwUIrd5DqB0Qj2mf3wkJkXLhZOg4lIhXsBokZU2JYjd7jmAFUkCcb~rAiyZV92teuUTxINLUarEPSUhxtnOD8eg9NWcn~9wJSHLW~DP4L6--k7JPKZT0aOf8wpvDO8ei98pszRLViZin-y7p0OAD6qWyuBHbJ7S7LfpxbFp4~5eEiJgswLXAP0nusubzmiUJn~PWLevXG~4ZG~v", "name": "shared-chat-v1", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "generation": 4}, "attempt": 1, "duration_s": 0.005, "submission_id": "shared-chat_v2"}'),
	(352, 'f29028c5-1ad6-4480-a63c-48e5c1adabaf', '2027-01-04 17:40:28.036248+00', 'modelyard.health.changed', 'shared-chat_v2', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', '{"to": "ready", "from": "starting", "reason": null, "restarts": 0, "submission_id": "shared-chat_v2"}'),
	(353, '2845306c-7906-4f21-b88f-f69394b0bdba', '2027-01-04 17:40:28.036279+00', 'modelyard.state.changed', 'shared-chat_v2', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "shared-chat_v2"}'),
	(354, '3f62c3a2-42b6-433f-abb5-ae83bc229bc9', '2027-01-04 17:40:28.036374+00', 'modelyard.stage.requested', 'shared-chat_v2', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "shared-chat_v2"}'),
	(385, '715ad532-4406-406c-856c-6257203aea35', '2027-01-04 17:40:28.139516+00', 'modelyard.state.changed', 'shared-chat_v3', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "shared-chat_v3"}'),
	(386, 'c929aee0-3075-47b8-a2ef-1c75223ad3e4', '2027-01-04 17:40:28.139528+00', 'modelyard.health.changed', 'shared-chat_v3', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', '{"to": "starting", "from": null, "reason": null, "restarts": 0, "submission_id": "shared-chat_v3"}'),
	(331, 'e37fbf33-934e-4a00-bf1d-559dfca81270', '2027-01-04 17:40:27.974528+00', 'modelyard.stage.log', 'shared-chat_v2', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "shared-chat_v2"}'),
	(332, '0a3c5bc7-0c7a-4be8-91a5-1fa727ced66c', '2027-01-04 17:40:27.974607+00', 'modelyard.stage.succeeded', 'shared-chat_v2', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "shared-chat_v2"}'),
	(333, 'abd9b43c-d8e1-48c1-a09d-d80006b118d2', '2027-01-04 17:40:27.981641+00', 'modelyard.state.changed', 'shared-chat_v2', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "shared-chat_v2"}'),
	(334, 'ec63b558-c94d-46c5-9106-7d93718d9f58', '2027-01-04 17:40:27.981698+00', 'modelyard.stage.requested', 'shared-chat_v2', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "shared-chat_v2"}'),
	(335, 'd5761e25-4c4f-4793-adae-77033afdd13a', '2027-01-04 17:40:27.988753+00', 'modelyard.stage.started', 'shared-chat_v2', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', '{"task": 2, "stage": "quantize", "worker": "fixture:32579", "attempt": 1, "submission_id": "shared-chat_v2"}'),
	(336, '79855b06-4e3f-44b1-bd50-26b45713b9a6', '2027-01-04 17:40:27.990007+00', 'modelyard.resource.changed', 'shared-chat_v2', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', '{"kind": "model", "name": "shared-chat-v1", "change": "joined", "holders": 2, "submission_id": "shared-chat_v2"}'),
	(337, '6d4ce753-66c0-480c-8027-42c7eacd2c8f', '2027-01-04 17:40:27.993801+00', 'modelyard.resource.changed', 'shared-chat_v2', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', '{"kind": "reward", "name": "shared-chat-v1", "change": "joined", "holders": 2, "submission_id": "shared-chat_v2"}'),
	(338, '664fb890-ae2a-4f2e-bb3d-e869d9f0bab7', '2027-01-04 17:40:28.001038+00', 'modelyard.stage.log', 'shared-chat_v2', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', '{"task": 2, "stage": "quantize", "attempt": 1, "message": "The model is already in s3://fixture-models/shared-chat-v1/.", "submission_id": "shared-chat_v2"}'),
	(339, 'be95aae0-c83a-444c-bbd5-22ee4d3676ef', '2027-01-04 17:40:28.001049+00', 'modelyard.stage.log', 'shared-chat_v2', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', '{"task": 2, "stage": "quantize", "attempt": 1, "message": "The reward model is already in s3://fixture-rewards/shared-chat-v1/.", "submission_id": "shared-chat_v2"}'),
	(340, '2613dbb0-5c00-4c76-b1fd-9ac0b8040075', '2027-01-04 17:40:28.001058+00', 'modelyard.stage.succeeded', 'shared-chat_v2', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.012, "submission_id": "shared-chat_v2"}'),
	(343, 'a7b0b6c2-02a5-48f1-a70d-4e2c03c2f710', '2027-01-04 17:40:28.01211+00', 'modelyard.stage.started', 'shared-chat_v2', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', '{"task": 3, "stage": "template", "worker": "fixture:32579", "attempt": 1, "submission_id": "shared-chat_v2"}'),
	(344, '7eca154e-aab3-46b1-bec7-46ad9e1f9229', '2027-01-04 17:40:28.013595+00', 'modelyard.stage.succeeded', 'shared-chat_v2', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', '{"task": 3, "stage": "template", "result": {"release": "0.3.0", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v2", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v2", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 0.5, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "service_key": "9f7bbcd14853ecd58d7a4dbfa4e5bcfa595661c221e7152201375e828b9fdc8c"}, "attempt": 1, "duration_s": 0.001, "submission_id": "shared-chat_v2"}'),
	(355, '1803a51a-f796-4142-aec4-07da599d2278', '2027-01-04 17:40:28.043536+00', 'modelyard.stage.started', 'shared-chat_v2', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:32579", "attempt": 1, "submission_id": "shared-chat_v2"}'),
	(356, '24b3a434-e13d-4a34-91dc-e64cf54b8dd6', '2027-01-04 17:40:28.046669+00', 'modelyard.stage.succeeded', 'shared-chat_v2', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', '{"task": 5, "stage": "stress_check", "result": {"load": 1.0, "speed": null, "mean_s": 0.0014079700013098773, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0014079700013098773, "50": 0.0014079700013098773, "90": 0.0014079700013098773, "99": 0.0014079700013098773}, "reply_facts": null, "tokens_per_s": null, "throughput_rps": 710.2424050723166, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.002, "submission_id": "shared-chat_v2"}'),
	(357, 'cc290eb5-8fcb-4e97-9a3e-7e96c61eafb8', '2027-01-04 17:40:28.052197+00', 'modelyard.state.changed', 'shared-chat_v2', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', '{"to": "deployed", "from": "stress_checking", "actor": "deployment-manager", "reason": "stress_check succeeded", "trigger": "succeed", "submission_id": "shared-chat_v2"}'),
	(358, '2d39bf49-a4f1-4107-ada1-38f0e037394b', '2027-01-04 17:40:28.05221+00', 'modelyard.status.changed', 'shared-chat_v2', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', '{"to": "deployed", "from": "pending", "actor": "deployment-manager", "error": null, "reason": "stress_check succeeded", "request_id": "5bafcd53-747d-45cf-ab6e-e1677ff4f2a4", "submission_id": "shared-chat_v2"}'),
	(359, '86ff33f6-1a24-4f9a-bd73-c543fd8be4e4', '2027-01-04 17:40:28.052263+00', 'modelyard.stage.requested', 'shared-chat_v2', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', '{"task": 6, "stage": "model_eval", "attempt": 1, "submission_id": "shared-chat_v2"}'),
	(360, 'c1295d9d-6522-44c7-888f-3a85268bc429', '2027-01-04 17:40:28.052276+00', 'modelyard.stage.requested', 'shared-chat_v2', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', '{"task": 7, "stage": "safety", "attempt": 1, "submission_id": "shared-chat_v2"}'),
	(361, 'ac7d97cd-345a-4dbf-a4b5-7475be8d8986', '2027-01-04 17:40:28.06072+00', 'modelyard.stage.started', 'shared-chat_v2', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', '{"task": 6, "stage": "model_eval", "worker": "fixture:32579", "attempt": 1, "submission_id": "shared-chat_v2"}'),
	(362, '78c7d551-c1d7-4ccf-94e1-a35bce429164', '2027-01-04 17:40:28.060744+00', 'modelyard.stage.started', 'shared-chat_v2', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', '{"task": 7, "stage": "safety", "worker": "fixture:32579", "attempt": 1, "submission_id": "shared-chat_v2"}'),
	(363, '78bfc19d-9747-49af-98c2-08c9cf82917e', '2027-01-04 17:40:28.062365+00', 'modelyard.stage.succeeded', 'shared-chat_v2', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.0, "submission_id": "shared-chat_v2"}'),
	(373, '6021e16e-6dc1-4046-b5c9-3a2e463a47e1', '2027-01-04 17:40:28.108229+00', 'modelyard.state.changed', 'shared-chat_v3', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "shared-chat_v3"}'),
	(374, '6282cbd6-beab-406c-89d5-29ce7faa08ad', '2027-01-04 17:40:28.10829+00', 'modelyard.stage.requested', 'shared-chat_v3', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "shared-chat_v3"}'),
	(383, '63ffe325-daa6-4fff-b14e-6feb47e37e1d', '2027-01-04 17:40:28.130921+00', 'modelyard.stage.started', 'shared-chat_v3', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', '{"task": 3, "stage": "template", "worker": "fixture:32579", "attempt": 1, "submission_id": "shared-chat_v3"}'),
	(384, '24b2bc29-57d3-4319-8b60-bd166c183f5b', '2027-01-04 17:40:28.132521+00', 'modelyard.stage.succeeded', 'shared-chat_v3', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', '{"task": 3, "stage": "template", "result": {"release": "0.3.0", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v3", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "submission_id": "shared-chat_v3", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "service_key": "9f7bbcd14853ecd58d7a4dbfa4e5bcfa595661c221e7152201375e828b9fdc8c"}, "attempt": 1, "duration_s": 0.001, "submission_id": "shared-chat_v3"}'),
	(397, '70fc58a4-b00a-4825-8281-a530786cf458', '2027-01-04 17:40:28.172283+00', 'modelyard.state.changed', 'shared-chat_v3', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', '{"to": "deployed", "from": "stress_checking", "actor": "deployment-manager", "reason": "stress_check succeeded", "trigger": "succeed", "submission_id": "shared-chat_v3"}'),
	(398, 'c5ddb932-4f01-4b65-96c8-3d9c64daeaf5', '2027-01-04 17:40:28.172294+00', 'modelyard.status.changed', 'shared-chat_v3', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', '{"to": "deployed", "from": "pending", "actor": "deployment-manager", "error": null, "reason": "stress_check succeeded", "request_id": "a05f9d58-e81e-46ca-a5c2-9c41b34cf655", "submission_id": "shared-chat_v3"}'),
	(399, '4c6fb663-fc90-46a1-bf78-e7fe073100a8', '2027-01-04 17:40:28.172359+00', 'modelyard.stage.requested', 'shared-chat_v3', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', '{"task": 6, "stage": "model_eval", "attempt": 1, "submission_id": "shared-chat_v3"}'),
	(400, '3cfb00b0-7731-457a-b24e-5d34a7b91dbc', '2027-01-04 17:40:28.172374+00', 'modelyard.stage.requested', 'shared-chat_v3', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', '{"task": 7, "stage": "safety", "attempt": 1, "submission_id": "shared-chat_v3"}'),
	(409, '64e769de-a2df-4efa-806a-ee8780c0d2a9', '2027-01-04 17:40:28.218331+00', 'modelyard.stage.started', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"task": 1, "stage": "preflight", "worker": "fixture:32579", "attempt": 1, "submission_id": "blend_v1"}'),
	(411, '7f86311c-98ae-4fbf-94ea-7fa1e9e33c45', '2027-01-04 17:40:28.225619+00', 'modelyard.state.changed', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "blend_v1"}'),
	(412, '3b7a4a71-eafb-444f-9052-d0ab64462912', '2027-01-04 17:40:28.225675+00', 'modelyard.stage.requested', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "blend_v1"}'),
	(423, 'de627241-771d-40d0-8c49-c7ab97dde663', '2027-01-04 17:40:28.248302+00', 'modelyard.state.changed', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "blend_v1"}'),
	(424, '807ac8e4-8058-4e2f-a9f4-7f9aedf0474f', '2027-01-04 17:40:28.248357+00', 'modelyard.stage.requested', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "blend_v1"}'),
	(425, 'c4f3fbc4-deac-45bb-b444-258955bb1af5', '2027-01-04 17:40:28.251708+00', 'modelyard.stage.started', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"task": 3, "stage": "template", "worker": "fixture:32579", "attempt": 1, "submission_id": "blend_v1"}'),
	(483, 'cd3fb390-b90f-439e-9bfb-d5d314792f92', '2027-01-04 17:40:31.804645+00', 'modelyard.stage.started', 'hosted-big_v1', '00-28fb60c66c487b600509bb9a70a23a31-8c5ffc126680639d-00', '{"task": 4, "stage": "safety", "worker": "fixture:32579", "attempt": 1, "submission_id": "hosted-big_v1"}'),
	(364, 'ee6f1f7f-ab73-47b4-a5c2-d0ccef6c7402', '2027-01-04 17:40:28.063081+00', 'modelyard.stage.succeeded', 'shared-chat_v2', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.001, "submission_id": "shared-chat_v2"}'),
	(365, 'fb3e5026-cc92-4954-b5ae-bdf1e3e45cd2', '2027-01-04 17:40:28.088729+00', 'modelyard.action.accepted', 'shared-chat_v1', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '{"actor": "operator", "action": "resubmit", "reason": "resubmit requested", "request_id": "a05f9d58-e81e-46ca-a5c2-9c41b34cf655", "submission_id": "shared-chat_v1"}'),
	(366, '099f9afb-059c-4d88-8b5f-05be743863f5', '2027-01-04 17:40:28.091701+00', 'modelyard.submission.accepted', 'shared-chat_v3', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', '{"actor": "operator", "record": {"name": null, "rank": null, "tags": ["support"], "blend": [], "error": null, "gates": {}, "state": "validating", "health": null, "hosted": null, "pinned": false, "stages": {}, "status": "pending", "licence": null, "scoring": {}, "waiting": null, "feedback": null, "manifest": null, "num_ties": null, "num_wins": null, "replicas": null, "revision": "cccccccccccccccccccccccccccccccccccccccc", "sweep_id": null, "warnings": [], "artifacts": null, "base_repo": null, "dedicated": false, "endpoints": [], "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "parent_id": "shared-chat_v1", "subfolder": null, "timestamp": "2027-01-04T17:40:28.089420Z", "win_ratio": null, "draft_repo": null, "model_name": "shared-chat_v3", "model_repo": "shared/chat", "model_size": null, "celo_rating": null, "model_group": "shared/chat", "num_battles": null, "reply_facts": null, "reward_repo": null, "service_url": null, "shares_with": [], "teardown_at": null, "tool_format": null, "judge_rating": null, "quantization": "w8a8", "queued_since": null, "safety_score": null, "weights_hash": null, "base_revision": null, "celo_interval": null, "developer_uid": "ada", "ranking_group": null, "resource_name": "shared-chat-v3", "sleep_after_s": null, "stress_report": null, "submission_id": "shared-chat_v3", "draft_revision": "main", "judge_standing": null, "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "unvalidated_scores": [], "applied_quantization": null, "chat_template_kwargs": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "a05f9d58-e81e-46ca-a5c2-9c41b34cf655", "submission_id": "shared-chat_v3"}'),
	(367, '1d867363-3827-4df3-8e45-353014dc2104', '2027-01-04 17:40:28.091749+00', 'modelyard.state.changed', 'shared-chat_v3', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "resubmitted from shared-chat_v1 with tags=[\"support\"], formatter=\"chatml\": resubmit requested", "trigger": "submit", "submission_id": "shared-chat_v3"}'),
	(368, 'f890f472-c077-4888-804a-c9e0f24fec70', '2027-01-04 17:40:28.091751+00', 'modelyard.status.changed', 'shared-chat_v3', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "resubmitted from shared-chat_v1 with tags=[\"support\"], formatter=\"chatml\": resubmit requested", "request_id": "a05f9d58-e81e-46ca-a5c2-9c41b34cf655", "submission_id": "shared-chat_v3"}'),
	(369, '42bfdb82-78ca-4208-a4f3-1500e0404821', '2027-01-04 17:40:28.091798+00', 'modelyard.stage.requested', 'shared-chat_v3', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "shared-chat_v3"}'),
	(370, '39767e29-42be-47fa-b15f-d07e18448c42', '2027-01-04 17:40:28.102092+00', 'modelyard.stage.started', 'shared-chat_v3', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', '{"task": 1, "stage": "preflight", "worker": "fixture:32579", "attempt": 1, "submission_id": "shared-chat_v3"}'),
	(371, 'da8f7d07-7b07-4bed-9dab-a4fc13b9bd1f', '2027-01-04 17:40:28.102989+00', 'modelyard.stage.log', 'shared-chat_v3', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "shared-chat_v3"}'),
	(372, 'cab77d8e-7556-45ae-9dfa-37696990814f', '2027-01-04 17:40:28.103005+00', 'modelyard.stage.succeeded', 'shared-chat_v3', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "shared-chat_v3"}'),
	(375, '24847e84-ffda-4d27-a3ad-05c5d6fa2c36', '2027-01-04 17:40:28.112627+00', 'modelyard.stage.started', 'shared-chat_v3', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', '{"task": 2, "stage": "quantize", "worker": "fixture:32579", "attempt": 1, "submission_id": "shared-chat_v3"}'),
	(376, '3ea4519e-ea7b-481b-b4ff-0538808faf1b', '2027-01-04 17:40:28.113828+00', 'modelyard.resource.changed', 'shared-chat_v3', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', '{"kind": "model", "name": "shared-chat-v1", "change": "joined", "holders": 3, "submission_id": "shared-chat_v3"}'),
	(377, 'b876122d-73b9-4d1b-91ae-590e911c3ee3', '2027-01-04 17:40:28.117204+00', 'modelyard.resource.changed', 'shared-chat_v3', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', '{"kind": "reward", "name": "shared-chat-v1", "change": "joined", "holders": 3, "submission_id": "shared-chat_v3"}'),
	(378, '901ed3da-3abc-4482-9d4f-f389cd327ef4', '2027-01-04 17:40:28.120353+00', 'modelyard.stage.log', 'shared-chat_v3', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', '{"task": 2, "stage": "quantize", "attempt": 1, "message": "The model is already in s3://fixture-models/shared-chat-v1/.", "submission_id": "shared-chat_v3"}'),
	(379, 'a732aabf-dc1e-4b06-ba0b-addfc4e33be1', '2027-01-04 17:40:28.120368+00', 'modelyard.stage.log', 'shared-chat_v3', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', '{"task": 2, "stage": "quantize", "attempt": 1, "message": "The reward model is already in s3://fixture-rewards/shared-chat-v1/.", "submission_id": "shared-chat_v3"}'),
	(387, '7643c373-821e-4164-a98a-7c2871846d6b', '2027-01-04 17:40:28.13958+00', 'modelyard.stage.requested', 'shared-chat_v3', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "shared-chat_v3"}'),
	(388, '81c3f763-5561-4b6b-a3c7-0610342a9ec2', '2027-01-04 17:40:28.145493+00', 'modelyard.stage.started', 'shared-chat_v3', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', '{"task": 4, "stage": "deploy", "worker": "fixture:32579", "attempt": 1, "submission_id": "shared-chat_v3"}'),
	(380, 'b430bc7d-a144-47ca-80f2-8872d166a749', '2027-01-04 17:40:28.120378+00', 'modelyard.stage.succeeded', 'shared-chat_v3', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.007, "submission_id": "shared-chat_v3"}'),
	(381, 'ae89dc9d-6383-4865-b731-f718df13de1e', '2027-01-04 17:40:28.127193+00', 'modelyard.state.changed', 'shared-chat_v3', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "shared-chat_v3"}'),
	(382, 'b32ad3ee-e920-4809-98e0-e532cc58820f', '2027-01-04 17:40:28.127261+00', 'modelyard.stage.requested', 'shared-chat_v3', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "shared-chat_v3"}'),
	(392, '677f829e-72ce-4317-acab-944cfba8dfa8', '2027-01-04 17:40:28.157634+00', 'modelyard.health.changed', 'shared-chat_v3', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', '{"to": "ready", "from": "starting", "reason": null, "restarts": 0, "submission_id": "shared-chat_v3"}'),
	(393, '805b9f38-9045-445c-b6ec-85434e4d164f', '2027-01-04 17:40:28.157645+00', 'modelyard.state.changed', 'shared-chat_v3', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "shared-chat_v3"}'),
	(394, '00998e83-bdb0-4eec-ba74-a034270b79da', '2027-01-04 17:40:28.157699+00', 'modelyard.stage.requested', 'shared-chat_v3', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "shared-chat_v3"}'),
	(395, 'd0c9b2f5-3ba5-42a5-8a71-e6bdc6344ad0', '2027-01-04 17:40:28.162714+00', 'modelyard.stage.started', 'shared-chat_v3', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:32579", "attempt": 1, "submission_id": "shared-chat_v3"}'),
	(396, '834dee21-c337-4e61-a0d0-57e67b134ae5', '2027-01-04 17:40:28.164713+00', 'modelyard.stage.succeeded', 'shared-chat_v3', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', '{"task": 5, "stage": "stress_check", "result": {"load": 1.0, "speed": null, "mean_s": 0.0009342229968751781, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0009342229968751781, "50": 0.0009342229968751781, "90": 0.0009342229968751781, "99": 0.0009342229968751781}, "reply_facts": null, "tokens_per_s": null, "throughput_rps": 1070.4082465801368, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.001, "submission_id": "shared-chat_v3"}'),
	(401, '264b1490-7ac8-4979-a683-11d4ce1ab409', '2027-01-04 17:40:28.179967+00', 'modelyard.stage.started', 'shared-chat_v3', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', '{"task": 6, "stage": "model_eval", "worker": "fixture:32579", "attempt": 1, "submission_id": "shared-chat_v3"}'),
	(402, '34a01ff1-1705-4641-a4c2-9a582c52d670', '2027-01-04 17:40:28.179991+00', 'modelyard.stage.started', 'shared-chat_v3', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', '{"task": 7, "stage": "safety", "worker": "fixture:32579", "attempt": 1, "submission_id": "shared-chat_v3"}'),
	(403, '1d59ce47-2dcb-4402-a0d9-c2033bd0077e', '2027-01-04 17:40:28.181486+00', 'modelyard.stage.succeeded', 'shared-chat_v3', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.001, "submission_id": "shared-chat_v3"}'),
	(404, 'f9653222-917d-43be-ae62-665da2cd85e9', '2027-01-04 17:40:28.181926+00', 'modelyard.stage.succeeded', 'shared-chat_v3', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.001, "submission_id": "shared-chat_v3"}'),
	(405, '5b3c39f7-53f4-41e2-a609-33f6e36f93c2', '2027-01-04 17:40:28.212002+00', 'modelyard.submission.accepted', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"actor": "operator", "record": {"name": null, "rank": null, "tags": [], "blend": ["shared-chat_v1", "shared-chat_v2"], "error": null, "gates": {}, "state": "validating", "health": null, "hosted": null, "pinned": false, "stages": {}, "status": "pending", "licence": "mit", "scoring": {}, "waiting": null, "feedback": null, "manifest": null, "num_ties": null, "num_wins": null, "replicas": null, "revision": "main", "sweep_id": null, "warnings": [], "artifacts": null, "base_repo": null, "dedicated": false, "endpoints": [], "formatter": null, "parent_id": null, "subfolder": null, "timestamp": "2027-01-04T17:40:28.211402Z", "win_ratio": null, "draft_repo": null, "model_name": "blend_v1", "model_repo": "", "model_size": null, "celo_rating": null, "model_group": "blend", "num_battles": null, "reply_facts": null, "reward_repo": null, "service_url": null, "shares_with": [], "teardown_at": null, "tool_format": null, "judge_rating": null, "quantization": "w8a8", "queued_since": null, "safety_score": null, "weights_hash": null, "base_revision": null, "celo_interval": null, "developer_uid": "ada", "ranking_group": null, "resource_name": "blend-v1", "sleep_after_s": null, "stress_report": null, "submission_id": "blend_v1", "draft_revision": "main", "judge_standing": null, "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "blend", "reward_formatter": null, "generation_params": {"min_p": null, "top_k": null, "top_p": null, "best_of": null, "truncation": null, "temperature": null, "stopping_words": null, "max_input_tokens": null, "presence_penalty": null, "frequency_penalty": null, "max_output_tokens": null, "repetition_penalty": null}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "unvalidated_scores": [], "applied_quantization": null, "chat_template_kwargs": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "fd60479b-7c58-4cad-a19e-a3305f9e7ed8", "submission_id": "blend_v1"}'),
	(406, '7adeccb9-5789-41c9-954d-36c8e65cbf10', '2027-01-04 17:40:28.212037+00', 'modelyard.state.changed', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "blend_v1"}'),
	(389, 'd9b70c33-18e9-441e-833f-fb05b111c7d0', '2027-01-04 17:40:28.147032+00', 'modelyard.resource.changed', 'shared-chat_v3', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', '{"kind": "service", "name": "shared-chat-v1", "change": "joined", "holders": 3, "submission_id": "shared-chat_v3"}'),
	(390, 'd612111a-d4bc-4f31-aa19-f0aa908a48f3', '2027-01-04 17:40:28.150347+00', 'modelyard.stage.log', 'shared-chat_v3', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Joined the service shared-chat-v1, which is ready.", "submission_id": "shared-chat_v3"}'),
	(391, 'bed9bedc-7b9c-4574-92f4-a46672850c81', '2027-01-04 17:40:28.150377+00', 'modelyard.stage.succeeded', 'shared-chat_v3', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0/v/eNqVUttqwzAM~ZXh5zLSEfYQRn9kHcZt1cwklj1Jpgtt~n1y0m6lUMrejHRuHPlo9pGCEwEyzdEECJEGKxBS7wRMY95OPlgWR3Ja8cC6WeNxho3TDnB3Wq3RLEyiGJLcI2cGUuoMuqVu4l2eY~b6RFFygaELMDZPmoHZtXCrVGweRJggD2QIOEVk-F8qJQpl3CrebgZ71jaNDmFhuPPJqpwM82QsNgdHO3t1A8x9vzAtIJATH9EmRy5wOU6JUqaZVHL5XKlZTDad38FjeVeXeWeauipHAQbcgk2Ari~WE2JP8JV1PtzMCRKIn40vi0meVTN5bO0h0k7jvBvt6UNt3bf1mLLeL3aAullWL7VeFFhs3GuIGROzXINe69-q1EvLdVmi0Ua2n-7vK9hO62l5bmX8ATVv~Io", "name": "shared-chat-v1", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "generation": 4}, "attempt": 1, "duration_s": 0.004, "submission_id": "shared-chat_v3"}'),
	(466, '6bfffb28-cb5e-43fd-b022-287c0d05eaac', '2027-01-04 17:40:31.771432+00', 'modelyard.submission.accepted', 'hosted-big_v1', '00-28fb60c66c487b600509bb9a70a23a31-8c5ffc126680639d-00', '{"actor": "operator", "record": {"name": "today", "rank": null, "tags": [], "blend": [], "error": null, "gates": {}, "state": "validating", "health": null, "hosted": {"url": "http://127.0.0.1:0/v1", "model": "big"}, "pinned": false, "stages": {}, "status": "pending", "licence": null, "scoring": {}, "waiting": null, "feedback": null, "manifest": null, "num_ties": null, "num_wins": null, "replicas": null, "revision": "main", "sweep_id": null, "warnings": [], "artifacts": null, "base_repo": null, "dedicated": false, "endpoints": [], "formatter": null, "parent_id": null, "subfolder": null, "timestamp": "2027-01-04T17:40:31.770770Z", "win_ratio": null, "draft_repo": null, "model_name": "hosted-big_v1", "model_repo": "", "model_size": null, "celo_rating": null, "model_group": "big", "num_battles": null, "reply_facts": null, "reward_repo": null, "service_url": null, "shares_with": [], "teardown_at": null, "tool_format": null, "judge_rating": null, "quantization": "none", "queued_since": null, "safety_score": null, "weights_hash": null, "base_revision": null, "celo_interval": null, "developer_uid": "team", "ranking_group": null, "resource_name": "hosted-big-v1", "sleep_after_s": null, "stress_report": null, "submission_id": "hosted-big_v1", "draft_revision": "main", "judge_standing": null, "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "hosted", "reward_formatter": null, "generation_params": {"min_p": null, "top_k": null, "top_p": null, "best_of": null, "truncation": null, "temperature": null, "stopping_words": null, "max_input_tokens": null, "presence_penalty": null, "frequency_penalty": null, "max_output_tokens": null, "repetition_penalty": null}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "unvalidated_scores": [], "applied_quantization": null, "chat_template_kwargs": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "50a0dac2-7571-42d4-93d2-55bd9c9bb633", "submission_id": "hosted-big_v1"}'),
	(467, '839e5fb4-bd91-481d-9f70-4cd2a9839fab', '2027-01-04 17:40:31.771468+00', 'modelyard.state.changed', 'hosted-big_v1', '00-28fb60c66c487b600509bb9a70a23a31-8c5ffc126680639d-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "hosted-big_v1"}'),
	(468, '814e38fe-b30d-4ace-bdcc-31fbb44f0ec7', '2027-01-04 17:40:31.771479+00', 'modelyard.status.changed', 'hosted-big_v1', '00-28fb60c66c487b600509bb9a70a23a31-8c5ffc126680639d-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "50a0dac2-7571-42d4-93d2-55bd9c9bb633", "submission_id": "hosted-big_v1"}'),
	(469, '94d0f49b-6607-4a0d-8a70-1d858da7ba7d', '2027-01-04 17:40:31.771536+00', 'modelyard.stage.requested', 'hosted-big_v1', '00-28fb60c66c487b600509bb9a70a23a31-8c5ffc126680639d-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "hosted-big_v1"}'),
	(473, '9ee58ae2-8b32-43aa-8711-f61105901aac', '2027-01-04 17:40:31.788552+00', 'modelyard.health.changed', 'hosted-big_v1', '00-28fb60c66c487b600509bb9a70a23a31-8c5ffc126680639d-00', '{"to": "ready", "from": null, "reason": null, "restarts": 0, "submission_id": "hosted-big_v1"}'),
	(474, '4b2de0dd-9bb8-4cc7-a44a-d63d5baa7a79', '2027-01-04 17:40:31.788562+00', 'modelyard.state.changed', 'hosted-big_v1', '00-28fb60c66c487b600509bb9a70a23a31-8c5ffc126680639d-00', '{"to": "stress_checking", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "hosted-big_v1"}'),
	(475, 'd11ed5a4-1044-47d1-839d-a3a6ae516e98', '2027-01-04 17:40:31.788608+00', 'modelyard.stage.requested', 'hosted-big_v1', '00-28fb60c66c487b600509bb9a70a23a31-8c5ffc126680639d-00', '{"task": 2, "stage": "stress_check", "attempt": 1, "submission_id": "hosted-big_v1"}'),
	(485, 'dc9cbf09-f8dc-46be-8575-fbd8919dffa4', '2027-01-04 17:40:31.807024+00', 'modelyard.stage.succeeded', 'hosted-big_v1', '00-28fb60c66c487b600509bb9a70a23a31-8c5ffc126680639d-00', '{"task": 3, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.002, "submission_id": "hosted-big_v1"}'),
	(495, 'ce558b32-d796-4e8d-b49a-e704d2c7b8e3', '2027-01-04 17:40:31.895475+00', 'modelyard.stage.started', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"task": 1, "stage": "preflight", "worker": "fixture:32579", "attempt": 1, "submission_id": "team-next_v1"}'),
	(496, '2ef6fa46-cd77-4c3f-b565-5854702bc48c', '2027-01-04 17:40:31.897391+00', 'modelyard.stage.log', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "team-next_v1"}'),
	(517, '417d9150-3a57-4cd9-a848-65fca440de1d', '2027-01-04 17:40:32.043316+00', 'modelyard.stage.log', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Started the predictor.", "submission_id": "team-next_v1"}'),
	(407, 'e488ce8a-9e96-4160-9e0b-a0981043b7c6', '2027-01-04 17:40:28.212039+00', 'modelyard.status.changed', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "fd60479b-7c58-4cad-a19e-a3305f9e7ed8", "submission_id": "blend_v1"}'),
	(408, '960fe200-0fb9-49a0-b8df-11b9a19d682e', '2027-01-04 17:40:28.212097+00', 'modelyard.stage.requested', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "blend_v1"}'),
	(410, '0b15ddd8-0a6e-4963-a74f-e17526bba5cb', '2027-01-04 17:40:28.219907+00', 'modelyard.stage.succeeded', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "members": [{"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}], "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "blend_v1"}'),
	(413, 'b75f7ba9-0412-4818-927d-9374591a70aa', '2027-01-04 17:40:28.229215+00', 'modelyard.stage.started', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"task": 2, "stage": "quantize", "worker": "fixture:32579", "attempt": 1, "submission_id": "blend_v1"}'),
	(414, '33c78624-40eb-4a55-b939-1744b4f73517', '2027-01-04 17:40:28.230678+00', 'modelyard.resource.changed', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"kind": "model", "name": "shared-chat-v1", "change": "joined", "holders": 4, "submission_id": "blend_v1"}'),
	(415, '3de300ce-14ae-4ee1-ac8d-1498bfc2cd9a', '2027-01-04 17:40:28.234418+00', 'modelyard.resource.changed', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"kind": "reward", "name": "shared-chat-v1", "change": "joined", "holders": 4, "submission_id": "blend_v1"}'),
	(416, '09ca7899-b818-4490-96dd-5fd7ce3208f0', '2027-01-04 17:40:28.236871+00', 'modelyard.resource.changed', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"kind": "model", "name": "shared-chat-v1", "change": "joined", "holders": 5, "submission_id": "blend_v1"}'),
	(417, '89864e4a-8f43-4566-a973-4575064d09b7', '2027-01-04 17:40:28.239072+00', 'modelyard.resource.changed', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"kind": "reward", "name": "shared-chat-v1", "change": "joined", "holders": 5, "submission_id": "blend_v1"}'),
	(418, '99241448-850a-4409-95b0-1fe409f9be6b', '2027-01-04 17:40:28.241722+00', 'modelyard.stage.log', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"task": 2, "stage": "quantize", "attempt": 1, "message": "The model is already in s3://fixture-models/shared-chat-v1/.", "submission_id": "blend_v1"}'),
	(419, 'a514d870-e389-4ad8-b28c-a77ca32241d4', '2027-01-04 17:40:28.241734+00', 'modelyard.stage.log', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"task": 2, "stage": "quantize", "attempt": 1, "message": "The reward model is already in s3://fixture-rewards/shared-chat-v1/.", "submission_id": "blend_v1"}'),
	(420, '76677d8d-ef3c-496f-b0ac-0d10691fc33f', '2027-01-04 17:40:28.241737+00', 'modelyard.stage.log', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"task": 2, "stage": "quantize", "attempt": 1, "message": "The model is already in s3://fixture-models/shared-chat-v1/.", "submission_id": "blend_v1"}'),
	(421, 'd0fc3934-c4de-451a-ad79-ce25265cb90a', '2027-01-04 17:40:28.241739+00', 'modelyard.stage.log', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"task": 2, "stage": "quantize", "attempt": 1, "message": "The reward model is already in s3://fixture-rewards/shared-chat-v1/.", "submission_id": "blend_v1"}'),
	(422, '890db62f-dae3-472a-93a6-6b7c2998ad26', '2027-01-04 17:40:28.241803+00', 'modelyard.stage.succeeded', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "members": [{"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}]}, "attempt": 1, "duration_s": 0.011, "submission_id": "blend_v1"}'),
	(430, '07c802c9-c668-4f1c-9cb7-98730352290e', '2027-01-04 17:40:28.264454+00', 'modelyard.stage.started', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"task": 4, "stage": "deploy", "worker": "fixture:32579", "attempt": 1, "submission_id": "blend_v1"}'),
	(431, 'd90c9ca9-15c9-4e12-84cc-5d787020d4f5', '2027-01-04 17:40:28.266147+00', 'modelyard.resource.changed', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"kind": "service", "name": "shared-chat-v1", "change": "joined", "holders": 4, "submission_id": "blend_v1"}'),
	(432, 'ada07e1b-70cd-4069-a20b-fe9204764e3f', '2027-01-04 17:40:28.269896+00', 'modelyard.resource.changed', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"kind": "service", "name": "shared-chat-v1", "change": "joined", "holders": 5, "submission_id": "blend_v1"}'),
	(433, '31c767a4-069f-4e33-b354-8c0d20a0964b', '2027-01-04 17:40:28.273119+00', 'modelyard.stage.log', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Joined the service shared-chat-v1, which is ready.", "submission_id": "blend_v1"}'),
	(434, '4ab31cc1-3c70-4c46-bfe6-025c9d759e16', '2027-01-04 17:40:28.273137+00', 'modelyard.stage.log', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Joined the service shared-chat-v1, which is ready.", "submission_id": "blend_v1"}'),
	(477, '6fbfc2ae-fe24-4f8b-ae06-03a67a4a43fd', '2027-01-04 17:40:31.793717+00', 'modelyard.stage.succeeded', 'hosted-big_v1', '00-28fb60c66c487b600509bb9a70a23a31-8c5ffc126680639d-00', '{"task": 2, "stage": "stress_check", "result": {"load": 1.0, "speed": null, "mean_s": 0.000002152999513782561, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.000002152999513782561, "50": 0.000002152999513782561, "90": 0.000002152999513782561, "99": 0.000002152999513782561}, "reply_facts": null, "tokens_per_s": null, "throughput_rps": 464468.28882145, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "hosted-big_v1"}'),
	(478, '0de76841-ec80-4895-883c-489ba5825803', '2027-01-04 17:40:31.79922+00', 'modelyard.state.changed', 'hosted-big_v1', '00-28fb60c66c487b600509bb9a70a23a31-8c5ffc126680639d-00', '{"to": "deployed", "from": "stress_checking", "actor": "deployment-manager", "reason": "stress_check succeeded", "trigger": "succeed", "submission_id": "hosted-big_v1"}'),
	(426, 'c51fb39c-01f9-4f51-9687-b62df9094349', '2027-01-04 17:40:28.25388+00', 'modelyard.stage.succeeded', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"task": 3, "stage": "template", "result": {"members": [{"release": "0.3.0", "manifest": {"kind": "LocalPredictor", "name": "blend-v1-p1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "blend_v1/1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "service_key": "9f7bbcd14853ecd58d7a4dbfa4e5bcfa595661c221e7152201375e828b9fdc8c"}, {"release": "0.3.0", "manifest": {"kind": "LocalPredictor", "name": "blend-v1-p2", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "blend_v1/2", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 0.5, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "service_key": "9f7bbcd14853ecd58d7a4dbfa4e5bcfa595661c221e7152201375e828b9fdc8c"}], "release": "0.3.0", "manifest": {"kind": "LocalPredictor", "name": "blend-v1-p1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "blend_v1/1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "service_key": "9f7bbcd14853ecd58d7a4dbfa4e5bcfa595661c221e7152201375e828b9fdc8c"}, "attempt": 1, "duration_s": 0.001, "submission_id": "blend_v1"}'),
	(427, 'bb38f79d-2698-4f42-8546-bcd03f3d7476', '2027-01-04 17:40:28.260659+00', 'modelyard.state.changed', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "blend_v1"}'),
	(428, '7419184a-6c89-4284-92d0-f762b56d0cc4', '2027-01-04 17:40:28.260667+00', 'modelyard.health.changed', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"to": "starting", "from": null, "reason": null, "restarts": 0, "submission_id": "blend_v1"}'),
	(429, 'dfd6aa8d-5fed-46e4-89d1-4a51dc0407c2', '2027-01-04 17:40:28.260713+00', 'modelyard.stage.requested', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "blend_v1"}'),
	(449, '0d480872-e6c0-4cdb-800c-6a4ae85ed420', '2027-01-04 17:40:28.342018+00', 'modelyard.endpoint.changed', NULL, NULL, '{"name": "support", "actor": "operator", "owner": null, "config": {"routes": [{"weight": 1.0, "submission_id": "shared-chat_v2"}], "sticky": "user", "fallbacks": [], "challengers": null, "store_conversations": false}, "reason": "the first try", "revision": 1, "submission_id": null}'),
	(451, '0225f0b8-698a-40a6-9e06-36300144388d', '2027-01-04 17:40:28.362289+00', 'modelyard.endpoint.changed', NULL, NULL, '{"name": "stories", "actor": "operator", "owner": null, "config": {"routes": [{"weight": 3.0, "submission_id": "blend_v1"}, {"weight": 0.0, "submission_id": "shared-chat_v2"}], "sticky": "user", "fallbacks": [], "challengers": null, "store_conversations": true}, "reason": "created", "revision": 1, "submission_id": null}'),
	(454, '0388a066-61e5-4608-ac55-b3feaec0eeed', '2027-01-04 17:40:28.380507+00', 'modelyard.key.created', NULL, NULL, '{"name": "application", "role": "viewer", "actor": "operator", "key_id": "key-40650a53e2", "submission_id": null}'),
	(455, '19b55c4d-6de8-4fc3-a3c2-f095d6797098', '2027-01-04 17:40:28.402391+00', 'modelyard.feedback.recorded', NULL, NULL, '{"actor": "application", "model": "shared-chat_v1", "rating": "up", "endpoint": "support", "submission_id": null}'),
	(456, 'a02718f7-2cec-4e6f-ab48-f554cccca99b', '2027-01-04 17:40:28.41904+00', 'modelyard.feedback.recorded', NULL, NULL, '{"actor": "application", "model": "blend_v1", "rating": "down", "endpoint": "stories", "submission_id": null}'),
	(457, '18efdf09-fb7f-4eec-b9f7-c5cb15f7d42d', '2027-01-04 17:40:28.435225+00', 'modelyard.battles.recorded', NULL, NULL, '{"actor": "application", "recorded": 1, "conflicts": [], "duplicates": 0, "request_id": "4e397b8c-dce8-4cfc-934d-d5100a073b54", "submission_id": null}'),
	(458, '5d4bdf9e-7a8e-4958-90d3-231c0f0aff9a', '2027-01-04 17:40:28.449231+00', 'modelyard.battles.recorded', NULL, NULL, '{"actor": "application", "recorded": 1, "conflicts": [], "duplicates": 0, "request_id": "0908f484-5e8a-48d4-b355-b85cc2dbd78c", "submission_id": null}'),
	(459, '7f80fe33-fa31-4de9-90f3-69557620e5f4', '2027-01-04 17:40:28.453374+00', 'modelyard.battles.recorded', NULL, NULL, '{"actor": "operator", "recorded": 50, "conflicts": [], "duplicates": 0, "request_id": "a3c1019a-b595-4d31-a421-c6026144f231", "submission_id": null}'),
	(460, '18343f70-bbed-480d-8e3a-d3b130e3a19d', '2027-01-04 17:40:29.703487+00', 'modelyard.endpoint.changed', NULL, NULL, '{"name": "support", "actor": "auto-promotion", "owner": null, "config": {"routes": [{"weight": 0.75, "submission_id": "shared-chat_v1"}, {"weight": 0.25, "submission_id": "shared-chat_v3"}], "sticky": "user", "fallbacks": ["blend_v1"], "challengers": {"tag": "support", "from": null, "share": 0.0, "exclude": [], "promote": "auto"}, "store_conversations": false}, "reason": "shared-chat_v3 takes 25% of the traffic of shared-chat_v1: it won 50 and lost 1 of 52 battles with the main route, which shows a lead at a risk of 1%", "revision": 3, "submission_id": null}'),
	(461, '2fa0326b-9cc7-4fe3-95d0-bc35fc1ff04f', '2027-01-04 17:40:29.704548+00', 'modelyard.promotion.changed', 'shared-chat_v3', NULL, '{"share": 0.25, "state": "stepping", "reason": "it won 50 and lost 1 of 52 battles with the main route, which shows a lead at a risk of 1%", "against": "shared-chat_v1", "endpoint": "support", "submission_id": "shared-chat_v3"}'),
	(462, 'd4290aad-23a9-45b5-bf56-f9887c31bbaf', '2027-01-04 17:40:29.761512+00', 'modelyard.tournament.changed', NULL, NULL, '{"actor": "operator", "reason": "2 models", "status": "pending", "submission_id": null, "tournament_id": "tournament-9c475e9a6d51"}'),
	(463, '8ad7de8b-eb08-4ff3-b7d6-1743d5b68bb4', '2027-01-04 17:40:31.697132+00', 'modelyard.tournament.changed', NULL, NULL, '{"actor": "modelyard", "reason": "a worker took it up", "status": "running", "submission_id": null, "tournament_id": "tournament-9c475e9a6d51"}'),
	(464, '9ec8e3c5-7193-4010-8b79-683f5a0476ea', '2027-01-04 17:40:31.731202+00', 'modelyard.tournament.changed', NULL, NULL, '{"actor": "modelyard", "reason": "no model leads after 1 battles", "status": "done", "submission_id": null, "tournament_id": "tournament-9c475e9a6d51"}'),
	(470, '3eb8258e-4088-4d3d-80cd-c497b4d73956', '2027-01-04 17:40:31.778934+00', 'modelyard.stage.started', 'hosted-big_v1', '00-28fb60c66c487b600509bb9a70a23a31-8c5ffc126680639d-00', '{"task": 1, "stage": "preflight", "worker": "fixture:32579", "attempt": 1, "submission_id": "hosted-big_v1"}'),
	(471, '4096a037-2e00-4917-a871-d1146b338ae6', '2027-01-04 17:40:31.783436+00', 'modelyard.stage.log', 'hosted-big_v1', '00-28fb60c66c487b600509bb9a70a23a31-8c5ffc126680639d-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "http://127.0.0.1:0/v1 answered as big, whole and streamed.", "submission_id": "hosted-big_v1"}'),
	(472, '4b6c6d46-6a6c-4312-83bf-4b52147ab482', '2027-01-04 17:40:31.78346+00', 'modelyard.stage.succeeded', 'hosted-big_v1', '00-28fb60c66c487b600509bb9a70a23a31-8c5ffc126680639d-00', '{"task": 1, "stage": "preflight", "result": {"model": null, "reward": null, "server": {"reasons": false, "lists_models": true, "takes_max_tokens": true, "takes_stream_options": true}, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.004, "submission_id": "hosted-big_v1"}'),
	(476, 'a7c96aa2-ed79-4034-859a-efc47de2b43c', '2027-01-04 17:40:31.792791+00', 'modelyard.stage.started', 'hosted-big_v1', '00-28fb60c66c487b600509bb9a70a23a31-8c5ffc126680639d-00', '{"task": 2, "stage": "stress_check", "worker": "fixture:32579", "attempt": 1, "submission_id": "hosted-big_v1"}'),
	(479, 'a16e4fa0-dafe-4d0b-ab21-5764ba66d05c', '2027-01-04 17:40:31.799229+00', 'modelyard.status.changed', 'hosted-big_v1', '00-28fb60c66c487b600509bb9a70a23a31-8c5ffc126680639d-00', '{"to": "deployed", "from": "pending", "actor": "deployment-manager", "error": null, "reason": "stress_check succeeded", "request_id": "50a0dac2-7571-42d4-93d2-55bd9c9bb633", "submission_id": "hosted-big_v1"}'),
	(435, '13689ae1-dc55-44ae-9e69-15d98b95d908', '2027-01-04 17:40:28.273163+00', 'modelyard.stage.succeeded', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0/v/eNplkMFqw0AMRP9FZ1OcEnrYX2mLUB3ZXWxrVa2WNIT8e5U4gdLehqdBo9EZxmIrubNBkrYsHRgfyQ74j08sbOS5CCoZrRXSGZxXvdJmDGn31HfgRVHves1y1f2Dz5D2IdW4sgyMykKLn-6O0firBT~94cbKnrfgx-C2vsZOzTLhsdghznmFN4H3iKVvzKLN0cvMEpNd~7zv4IOrYxnjiM1Tmv82vQR2azLcSkICal7g0sHwSeGKpgs54xzvmer2lcsP9KJv6w", "name": null, "members": [{"url": "http://127.0.0.1:0/v/eNplkMFqw0AMRP9FZ1OcEnrYX2mLUB3ZXWxrVa2WNIT8e5U4gdLehqdBo9EZxmIrubNBkrYsHRgfyQ74j08sbOS5CCoZrRXSGZxXvdJmDGn31HfgRVHves1y1f2Dz5D2IdW4sgyMykKLn-6O0firBT~94cbKnrfgx-C2vsZOzTLhsdghznmFN4H3iKVvzKLN0cvMEpNd~7zv4IOrYxnjiM1Tmv82vQR2azLcSkICal7g0sHwSeGKpgs54xzvmer2lcsP9KJv6w", "name": "shared-chat-v1", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "generation": 4}, {"url": "http://127.0.0.1:0/v/eNplkMFOw0AMRP~F51WVosJhfwXQyqROWCXxGq9Xpar673WaIiG4jZ5HHo8vMBRd0IwUIrd5DqB0Qj2mf3wkJkXLhZOg4lIhXsBokZU2JYjd7jmAFUkCcb~rAiyZV92teuUTxINLUarEPSUhxtnOD8eg9NWcn~9wJSHLW~DP4L6--k7JPKZT0aOf8wpvDO8ei98pszRLViZin-y7p0OAD6qWyuBHbJ7S7LfpxbFp4~5eEiJgswLXAP0nusubzmiUJn~PWLevXG~4ZG~v", "name": "shared-chat-v1", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "generation": 4}], "manifest": null, "generation": 8}, "attempt": 1, "duration_s": 0.008, "submission_id": "blend_v1"}'),
	(436, 'a2c538f5-8330-4670-b817-ef89ce005989', '2027-01-04 17:40:28.279374+00', 'modelyard.health.changed', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"to": "ready", "from": "starting", "reason": null, "restarts": 0, "submission_id": "blend_v1"}'),
	(437, '4f3766ba-4c5a-4039-b694-9fd52dd3b09c', '2027-01-04 17:40:28.279384+00', 'modelyard.state.changed', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "blend_v1"}'),
	(438, '28483546-e84e-4364-830f-fdbbcb807544', '2027-01-04 17:40:28.279439+00', 'modelyard.stage.requested', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "blend_v1"}'),
	(439, '134333e7-7ca3-4495-9b92-fc0b73c905aa', '2027-01-04 17:40:28.2854+00', 'modelyard.stage.started', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:32579", "attempt": 1, "submission_id": "blend_v1"}'),
	(440, 'faa13fb1-be9e-4e8b-8d9c-310cc7254add', '2027-01-04 17:40:28.288004+00', 'modelyard.stage.succeeded', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"task": 5, "stage": "stress_check", "result": {"load": 1.0, "speed": null, "mean_s": 0.0008554759988328442, "rounds": null, "members": [{"load": 1.0, "speed": null, "mean_s": 0.0008554759988328442, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0008554759988328442, "50": 0.0008554759988328442, "90": 0.0008554759988328442, "99": 0.0008554759988328442}, "reply_facts": null, "tokens_per_s": null, "throughput_rps": 1168.9398666524075, "max_prompt_tokens": null}, {"load": 1.0, "speed": null, "mean_s": 0.00037196399716776796, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.00037196399716776796, "50": 0.00037196399716776796, "90": 0.00037196399716776796, "99": 0.00037196399716776796}, "reply_facts": null, "tokens_per_s": null, "throughput_rps": 2688.432234340592, "max_prompt_tokens": null}], "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0008554759988328442, "50": 0.0008554759988328442, "90": 0.0008554759988328442, "99": 0.0008554759988328442}, "reply_facts": null, "tokens_per_s": null, "throughput_rps": 1168.9398666524075, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.001, "submission_id": "blend_v1"}'),
	(441, 'dcb51c85-7144-40a8-8470-d3d19ed213f7', '2027-01-04 17:40:28.294639+00', 'modelyard.state.changed', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"to": "deployed", "from": "stress_checking", "actor": "deployment-manager", "reason": "stress_check succeeded", "trigger": "succeed", "submission_id": "blend_v1"}'),
	(442, '080caed5-e08c-436e-8540-835477200f01', '2027-01-04 17:40:28.29465+00', 'modelyard.status.changed', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"to": "deployed", "from": "pending", "actor": "deployment-manager", "error": null, "reason": "stress_check succeeded", "request_id": "fd60479b-7c58-4cad-a19e-a3305f9e7ed8", "submission_id": "blend_v1"}'),
	(443, '504e84fe-6a60-4c80-b528-f536572bc80a', '2027-01-04 17:40:28.294702+00', 'modelyard.stage.requested', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"task": 6, "stage": "model_eval", "attempt": 1, "submission_id": "blend_v1"}'),
	(444, '139fdb3a-455d-4ebb-a858-f99071300138', '2027-01-04 17:40:28.294715+00', 'modelyard.stage.requested', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"task": 7, "stage": "safety", "attempt": 1, "submission_id": "blend_v1"}'),
	(445, '54863e0e-bd2d-477a-b358-c2bc3f435f83', '2027-01-04 17:40:28.301188+00', 'modelyard.stage.started', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"task": 6, "stage": "model_eval", "worker": "fixture:32579", "attempt": 1, "submission_id": "blend_v1"}'),
	(446, '2dc6b931-1f2c-4ad9-b144-6dea1a5e8463', '2027-01-04 17:40:28.301212+00', 'modelyard.stage.started', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"task": 7, "stage": "safety", "worker": "fixture:32579", "attempt": 1, "submission_id": "blend_v1"}'),
	(447, '23efd353-96b6-4f10-b51d-de9a3e36de3c', '2027-01-04 17:40:28.303809+00', 'modelyard.stage.succeeded', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.001, "submission_id": "blend_v1"}'),
	(480, '209e622b-cb14-4ac6-89cf-6786a2976d76', '2027-01-04 17:40:31.799285+00', 'modelyard.stage.requested', 'hosted-big_v1', '00-28fb60c66c487b600509bb9a70a23a31-8c5ffc126680639d-00', '{"task": 3, "stage": "model_eval", "attempt": 1, "submission_id": "hosted-big_v1"}'),
	(481, '5de031bb-473d-4a5d-a042-32b468d6e121', '2027-01-04 17:40:31.799297+00', 'modelyard.stage.requested', 'hosted-big_v1', '00-28fb60c66c487b600509bb9a70a23a31-8c5ffc126680639d-00', '{"task": 4, "stage": "safety", "attempt": 1, "submission_id": "hosted-big_v1"}'),
	(482, 'ffbbc6b2-a440-41c5-aa60-5b56b4870e0a', '2027-01-04 17:40:31.804626+00', 'modelyard.stage.started', 'hosted-big_v1', '00-28fb60c66c487b600509bb9a70a23a31-8c5ffc126680639d-00', '{"task": 3, "stage": "model_eval", "worker": "fixture:32579", "attempt": 1, "submission_id": "hosted-big_v1"}'),
	(448, '5c470b53-0c10-4086-a7aa-4f68f0e83130', '2027-01-04 17:40:28.304266+00', 'modelyard.stage.succeeded', 'blend_v1', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.001, "submission_id": "blend_v1"}'),
	(450, '5c0e316a-ccfc-47a4-b255-848358fe204c', '2027-01-04 17:40:28.3535+00', 'modelyard.endpoint.changed', NULL, NULL, '{"name": "support", "actor": "operator", "owner": null, "config": {"routes": [{"weight": 1.0, "submission_id": "shared-chat_v1"}], "sticky": "user", "fallbacks": ["blend_v1"], "challengers": {"tag": "support", "from": null, "share": 0.0, "exclude": [], "promote": "auto"}, "store_conversations": false}, "reason": "edited", "revision": 2, "submission_id": null}'),
	(452, '25be02e6-a6d5-4aa9-878b-5ef2a34b90c9', '2027-01-04 17:40:28.370172+00', 'modelyard.endpoint.changed', NULL, NULL, '{"name": "deleted", "actor": "operator", "owner": null, "config": {"routes": [{"weight": 1.0, "submission_id": "shared-chat_v2"}], "sticky": "user", "fallbacks": [], "challengers": null, "store_conversations": false}, "reason": "created", "revision": 1, "submission_id": null}'),
	(453, '37cb69db-44ec-401a-bf74-e3ff68b35649', '2027-01-04 17:40:28.375557+00', 'modelyard.endpoint.changed', NULL, NULL, '{"name": "deleted", "actor": "operator", "owner": null, "config": null, "reason": "deleted", "revision": 2, "submission_id": null}'),
	(465, '89a53689-b2e3-427b-ae5d-e71e69c2d02b', '2027-01-04 17:40:31.766638+00', 'modelyard.key.created', NULL, NULL, '{"name": "team", "role": "developer", "actor": "operator", "key_id": "key-09f845dba1", "submission_id": null}'),
	(577, '1a9f2856-8a96-425c-a182-d399a0ec38e5', '2027-01-04 17:40:34.282443+00', 'modelyard.resource.changed', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"kind": "service", "name": "acme-held-v1", "change": "made", "holders": 1, "submission_id": "acme-held_v1"}'),
	(578, '638571aa-d5c8-4c6f-aeff-216c47126967', '2027-01-04 17:40:34.283015+00', 'modelyard.stage.log', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"task": 4, "stage": "deploy", "attempt": 1, "message": "Started the predictor.", "submission_id": "acme-held_v1"}'),
	(579, 'ef1a95d7-e383-4fd3-a181-342c3960fa66', '2027-01-04 17:40:34.283028+00', 'modelyard.stage.succeeded', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.065, "submission_id": "acme-held_v1"}'),
	(643, '533f2e01-9475-463f-8ea9-00f7e2b17a87', '2027-01-04 17:40:35.936143+00', 'modelyard.health.changed', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"to": "asleep", "from": "ready", "reason": "It was idle for 0.5 s. The next request wakes it.", "restarts": 0, "submission_id": "team-next_v1"}'),
	(484, '67ff47a9-0b9d-42a4-af5b-bda0a5eb00d5', '2027-01-04 17:40:31.805892+00', 'modelyard.stage.succeeded', 'hosted-big_v1', '00-28fb60c66c487b600509bb9a70a23a31-8c5ffc126680639d-00', '{"task": 4, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.0, "submission_id": "hosted-big_v1"}'),
	(486, 'f247a0fc-24a5-4429-b2d7-8499d9668a6d', '2027-01-04 17:40:31.845725+00', 'modelyard.dataset.changed', NULL, NULL, '{"name": "faq", "actor": "team", "owner": "team", "change": "set", "endpoint": null, "revision": 1, "case_count": 1, "shared_with": [], "submission_id": null, "shared_with_judge": false}'),
	(487, 'ab198ff9-0d43-4178-b923-b499884219ce', '2027-01-04 17:40:31.855893+00', 'modelyard.dataset.changed', NULL, NULL, '{"name": "faq", "actor": "team", "owner": "team", "change": "set", "endpoint": null, "revision": 2, "case_count": 2, "shared_with": [], "submission_id": null, "shared_with_judge": false}'),
	(488, '494b4b9f-5d7b-4f78-92ab-7fdad40e0372', '2027-01-04 17:40:31.88145+00', 'modelyard.gates.changed', NULL, NULL, '{"actor": "team", "gates": ["faq"], "owner": "team", "reason": "applied from team.yaml", "revision": 1, "submission_id": null}'),
	(489, '4550db2a-8b22-43cf-ac3e-614969682725', '2027-01-04 17:40:31.88386+00', 'modelyard.file.applied', NULL, NULL, '{"file": "team.yaml", "kind": "gate", "name": "faq", "actor": "team", "notes": [], "action": "create", "detail": "dataset", "submission_id": null}'),
	(490, '67873263-571f-4e8b-99ff-a498e60274f4', '2027-01-04 17:40:31.88959+00', 'modelyard.submission.accepted', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"actor": "team", "record": {"name": "next", "rank": null, "tags": [], "blend": [], "error": null, "gates": {}, "state": "validating", "health": null, "hosted": null, "pinned": false, "stages": {}, "status": "pending", "licence": null, "scoring": {}, "waiting": null, "feedback": null, "manifest": null, "num_ties": null, "num_wins": null, "replicas": null, "revision": "main", "sweep_id": null, "warnings": [], "artifacts": null, "base_repo": null, "dedicated": false, "endpoints": [], "formatter": null, "parent_id": null, "subfolder": null, "timestamp": "2027-01-04T17:40:31.888947Z", "win_ratio": null, "draft_repo": null, "model_name": "team-next_v1", "model_repo": "team/next", "model_size": null, "celo_rating": null, "model_group": "team/next", "num_battles": null, "reply_facts": null, "reward_repo": null, "service_url": null, "shares_with": [], "teardown_at": null, "tool_format": null, "judge_rating": null, "quantization": "w8a8", "queued_since": null, "safety_score": null, "weights_hash": null, "base_revision": null, "celo_interval": null, "developer_uid": "team", "ranking_group": null, "resource_name": "team-next-v1", "sleep_after_s": 0.5, "stress_report": null, "submission_id": "team-next_v1", "draft_revision": "main", "judge_standing": null, "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": null, "top_k": null, "top_p": null, "best_of": null, "truncation": null, "temperature": null, "stopping_words": null, "max_input_tokens": null, "presence_penalty": null, "frequency_penalty": null, "max_output_tokens": null, "repetition_penalty": null}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "unvalidated_scores": [], "applied_quantization": null, "chat_template_kwargs": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "apply-7700e083cb422598-150f9449069f4ccbbc57cd0a05ccc25f", "submission_id": "team-next_v1"}'),
	(491, '30906f5b-0811-44bc-a30f-bf6bf0cb5fb0', '2027-01-04 17:40:31.889623+00', 'modelyard.state.changed', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"to": "validating", "from": null, "actor": "team", "reason": "submitted", "trigger": "submit", "submission_id": "team-next_v1"}'),
	(492, '6a705469-222a-48c7-8adb-62e7a7afd1e9', '2027-01-04 17:40:31.889625+00', 'modelyard.status.changed', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"to": "pending", "from": null, "actor": "team", "error": null, "reason": "submitted", "request_id": "apply-7700e083cb422598-150f9449069f4ccbbc57cd0a05ccc25f", "submission_id": "team-next_v1"}'),
	(493, 'eb6035e7-db10-4174-ab0f-476e318fb5a6', '2027-01-04 17:40:31.889677+00', 'modelyard.stage.requested', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "team-next_v1"}'),
	(494, '037963f0-df08-4e05-9388-e440fa572195', '2027-01-04 17:40:31.894109+00', 'modelyard.file.applied', 'team-next_v1', NULL, '{"file": "team.yaml", "kind": "model", "name": "next", "actor": "team", "notes": [], "action": "create", "detail": "submitted as team-next_v1: team/next", "submission_id": "team-next_v1"}'),
	(498, '155b2ca1-91b8-4a01-8e2b-42b48c8a8f97', '2027-01-04 17:40:31.903208+00', 'modelyard.state.changed', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "team-next_v1"}'),
	(499, '0cc8d4ec-203a-4516-9e89-b6c76e6f1582', '2027-01-04 17:40:31.903268+00', 'modelyard.stage.requested', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "team-next_v1"}'),
	(500, 'c011f43d-fef3-439c-8799-99e7668f50e0', '2027-01-04 17:40:31.908381+00', 'modelyard.stage.started', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"task": 2, "stage": "quantize", "worker": "fixture:32579", "attempt": 1, "submission_id": "team-next_v1"}'),
	(501, 'e7b6d47f-f99f-4196-8cbe-848edf32e3ad', '2027-01-04 17:40:31.909742+00', 'modelyard.resource.changed', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"kind": "model", "name": "team-next-v1", "change": "making", "holders": 1, "submission_id": "team-next_v1"}'),
	(502, 'ca845ea8-94c1-4f71-80b2-fb0422841669', '2027-01-04 17:40:31.910393+00', 'modelyard.resource.changed', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"kind": "reward", "name": "team-next-v1", "change": "making", "holders": 1, "submission_id": "team-next_v1"}'),
	(511, 'b38fc2b5-9904-48eb-96bc-caa9d1cbae20', '2027-01-04 17:40:31.963496+00', 'modelyard.state.changed', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "team-next_v1"}'),
	(512, '456c69ea-e6e4-440d-a756-dce194abc964', '2027-01-04 17:40:31.96351+00', 'modelyard.health.changed', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"to": "starting", "from": null, "reason": null, "restarts": 0, "submission_id": "team-next_v1"}'),
	(513, 'f2324966-cfb7-4a1c-b87b-5aec34c09238', '2027-01-04 17:40:31.96356+00', 'modelyard.stage.requested', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "team-next_v1"}'),
	(514, '8cf3ae6c-eb81-4567-819a-a1a5801f8c16', '2027-01-04 17:40:31.970264+00', 'modelyard.stage.started', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"task": 4, "stage": "deploy", "worker": "fixture:32579", "attempt": 1, "submission_id": "team-next_v1"}'),
	(515, 'db80ef45-0942-4a5c-9aa8-d738b9e99a31', '2027-01-04 17:40:31.97214+00', 'modelyard.resource.changed', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"kind": "service", "name": "team-next-v1", "change": "making", "holders": 1, "submission_id": "team-next_v1"}'),
	(516, '5aabdf0c-a7d6-4d3e-be28-4f08bc859d01', '2027-01-04 17:40:32.042538+00', 'modelyard.resource.changed', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"kind": "service", "name": "team-next-v1", "change": "made", "holders": 1, "submission_id": "team-next_v1"}'),
	(497, 'e5d60d9a-3fce-4892-b9a7-5b3360123f6c', '2027-01-04 17:40:31.897408+00', 'modelyard.stage.succeeded', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "team/next", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.001, "submission_id": "team-next_v1"}'),
	(503, '84bd587d-d746-4c4c-b93e-1be0c4b58e22', '2027-01-04 17:40:31.940449+00', 'modelyard.resource.changed', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"kind": "model", "name": "team-next-v1", "change": "made", "holders": 1, "submission_id": "team-next_v1"}'),
	(504, '5aff8058-cb7a-4bd2-96a8-093518be70eb', '2027-01-04 17:40:31.94316+00', 'modelyard.resource.changed', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"kind": "reward", "name": "team-next-v1", "change": "made", "holders": 1, "submission_id": "team-next_v1"}'),
	(505, 'a73d319f-915f-40e0-bcdd-68a3948b1a70', '2027-01-04 17:40:31.943719+00', 'modelyard.stage.progress', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"done": 4, "step": "Uploading", "task": 2, "unit": "files", "stage": "quantize", "total": 4, "attempt": 1, "tensors_done": null, "submission_id": "team-next_v1", "tensors_total": null}'),
	(506, '1bc1fb00-c841-40f4-a4d9-a081cf0a472b', '2027-01-04 17:40:31.943732+00', 'modelyard.stage.succeeded', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "team/next", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "team-next-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "team/next", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "team-next-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.034, "submission_id": "team-next_v1"}'),
	(507, '846618bb-f604-4cdb-8ac4-83de59af3eda', '2027-01-04 17:40:31.950621+00', 'modelyard.state.changed', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "team-next_v1"}'),
	(508, '9145ce92-8132-481f-90dc-c1dc98aee2d4', '2027-01-04 17:40:31.950682+00', 'modelyard.stage.requested', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "team-next_v1"}'),
	(509, '1aa3f8a7-ca79-4873-94b0-1169b780071d', '2027-01-04 17:40:31.955262+00', 'modelyard.stage.started', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"task": 3, "stage": "template", "worker": "fixture:32579", "attempt": 1, "submission_id": "team-next_v1"}'),
	(510, '94ef6b6e-fe7e-4f8d-ab04-90c9a2be607e', '2027-01-04 17:40:31.956849+00', 'modelyard.stage.succeeded', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"task": 3, "stage": "template", "result": {"release": "0.3.0", "manifest": {"kind": "LocalPredictor", "name": "team-next-v1", "predictor": {"model": {"repo": "team/next", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "team-next-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "team/next", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "team-next-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "team-next_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "service_key": "c40b76c337c874122ef7685ab84caa4b57f7e207d1c2316b818db70f503ea26a"}, "attempt": 1, "duration_s": 0.001, "submission_id": "team-next_v1"}'),
	(519, '1fa59ec6-5e6f-49c1-8dea-6b9ee3473c9a', '2027-01-04 17:40:32.048446+00', 'modelyard.health.changed', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"to": "ready", "from": "starting", "reason": null, "restarts": 0, "submission_id": "team-next_v1"}'),
	(520, '3a8b5c14-85c9-47a0-aa38-bc30481cbf2d', '2027-01-04 17:40:32.048456+00', 'modelyard.state.changed', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "team-next_v1"}'),
	(521, '7d927ec4-5026-431e-95bf-7e118c54a25c', '2027-01-04 17:40:32.048514+00', 'modelyard.stage.requested', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "team-next_v1"}'),
	(523, '5498b28a-5a14-43c8-9499-8be1ca3ae2ca', '2027-01-04 17:40:32.055564+00', 'modelyard.stage.succeeded', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"task": 5, "stage": "stress_check", "result": {"load": 1.0, "speed": null, "mean_s": 0.0009146939992206171, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0009146939992206171, "50": 0.0009146939992206171, "90": 0.0009146939992206171, "99": 0.0009146939992206171}, "reply_facts": null, "tokens_per_s": null, "throughput_rps": 1093.2617912133123, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.001, "submission_id": "team-next_v1"}'),
	(528, '7842c027-068b-4b19-a0c4-95a37301d517', '2027-01-04 17:40:32.071089+00', 'modelyard.stage.started', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"task": 6, "stage": "model_eval", "worker": "fixture:32579", "attempt": 1, "submission_id": "team-next_v1"}'),
	(529, '83548585-716c-46cd-bdb9-93bb94779cbd', '2027-01-04 17:40:32.071112+00', 'modelyard.stage.started', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"task": 7, "stage": "safety", "worker": "fixture:32579", "attempt": 1, "submission_id": "team-next_v1"}'),
	(585, '73b37344-ff6d-4d70-b185-b068c765d186', '2027-01-04 17:40:34.309853+00', 'modelyard.state.changed', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"to": "gating", "from": "stress_checking", "actor": "deployment-manager", "reason": "stress_check succeeded", "trigger": "succeed", "submission_id": "acme-held_v1"}'),
	(586, '7e467fcf-d083-4d06-9b9d-36c50491ec83', '2027-01-04 17:40:34.309866+00', 'modelyard.gate.holding', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"gate": "review", "actor": "gate:review", "reason": "It waits for an operator to approve or reject it.", "verdict": "held", "submission_id": "acme-held_v1"}'),
	(518, 'f5a7e704-ea89-494d-a4f3-7596f1fadf89', '2027-01-04 17:40:32.043327+00', 'modelyard.stage.succeeded', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.072, "submission_id": "team-next_v1"}'),
	(522, '259ec346-096b-41e6-aba2-89b0b53efb08', '2027-01-04 17:40:32.05314+00', 'modelyard.stage.started', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:32579", "attempt": 1, "submission_id": "team-next_v1"}'),
	(524, '774595b0-90c6-4306-b3b1-8c8d7fdb3546', '2027-01-04 17:40:32.063444+00', 'modelyard.state.changed', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"to": "deployed", "from": "stress_checking", "actor": "deployment-manager", "reason": "stress_check succeeded", "trigger": "succeed", "submission_id": "team-next_v1"}'),
	(525, '5ee73ddd-001b-4ea6-8057-10fbaab4db0f', '2027-01-04 17:40:32.063457+00', 'modelyard.status.changed', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"to": "deployed", "from": "pending", "actor": "deployment-manager", "error": null, "reason": "stress_check succeeded", "request_id": "apply-7700e083cb422598-150f9449069f4ccbbc57cd0a05ccc25f", "submission_id": "team-next_v1"}'),
	(526, '811724e1-3914-49e0-8a19-6c4be70a5a8e', '2027-01-04 17:40:32.063555+00', 'modelyard.stage.requested', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"task": 6, "stage": "model_eval", "attempt": 1, "submission_id": "team-next_v1"}'),
	(527, 'fc6b66cf-36d3-4218-a2b8-f8cd2efe6261', '2027-01-04 17:40:32.063571+00', 'modelyard.stage.requested', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"task": 7, "stage": "safety", "attempt": 1, "submission_id": "team-next_v1"}'),
	(537, '163f26b0-2c7f-4e4a-b095-19937484d29b', '2027-01-04 17:40:32.151786+00', 'modelyard.conversations.deleted', NULL, NULL, '{"actor": "team/desk", "sealed": "284e8914aa67dce4857879f95a388c243e0c03ef60f27a0a6b7ee5d020fa08b31f8b96b8e2d0de3e5712dad77c78c15184cecb674335bd8fe4e61464402aa30a28e2fe0990158481807f5144a979c2e905aa2f30d9fe1711bc7600b92b1a4d5c5e232c584e29b561d3dc529c801ae2b31d3189cb20d9aa02a55f1889eee7535c14b2c05dd50cb8ffa0b17792b5afe415", "comments": 0, "conversations": 0, "submission_id": null}'),
	(538, 'caf1f46a-e42f-4a3d-8162-82779da16c83', '2027-01-04 17:40:32.163189+00', 'modelyard.battles.recorded', NULL, NULL, '{"actor": "operator", "recorded": 1, "conflicts": [], "duplicates": 0, "request_id": "6b193ab9-e827-48ef-add7-12a2da227aa3", "submission_id": null}'),
	(564, '40435539-0119-4ac5-8543-b43f65ad7379', '2027-01-04 17:40:34.193083+00', 'modelyard.resource.changed', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"kind": "model", "name": "acme-held-v1", "change": "made", "holders": 1, "submission_id": "acme-held_v1"}'),
	(565, '53c024aa-7189-4917-8283-4a92efe02291', '2027-01-04 17:40:34.195833+00', 'modelyard.resource.changed', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"kind": "reward", "name": "acme-held-v1", "change": "made", "holders": 1, "submission_id": "acme-held_v1"}'),
	(566, '4cec2085-d8d5-4d3a-bde6-ade6527540e1', '2027-01-04 17:40:34.196486+00', 'modelyard.stage.progress', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"done": 4, "step": "Uploading", "task": 2, "unit": "files", "stage": "quantize", "total": 4, "attempt": 1, "tensors_done": null, "submission_id": "acme-held_v1", "tensors_total": null}'),
	(567, 'c08671e5-38e7-48bb-8c1d-d6012398d0d2', '2027-01-04 17:40:34.196499+00', 'modelyard.stage.succeeded', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/held", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/held", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.03, "submission_id": "acme-held_v1"}'),
	(568, '730d6e32-1865-47ef-a8bb-dbe8dd9e7c07', '2027-01-04 17:40:34.201261+00', 'modelyard.state.changed', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"to": "templating", "from": "quantizing", "actor": "deployment-manager", "reason": "quantize succeeded", "trigger": "succeed", "submission_id": "acme-held_v1"}'),
	(569, 'ab51a5d8-77e5-473f-90d5-ab3f8fb54569', '2027-01-04 17:40:34.201315+00', 'modelyard.stage.requested', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"task": 3, "stage": "template", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(570, '1d24f636-335a-42c7-a32f-2df81a873b21', '2027-01-04 17:40:34.205601+00', 'modelyard.stage.started', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"task": 3, "stage": "template", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(571, '315ff1d8-ce75-414a-90ba-904eab375826', '2027-01-04 17:40:34.208653+00', 'modelyard.stage.succeeded', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"task": 3, "stage": "template", "result": {"release": "0.3.0", "manifest": {"kind": "LocalPredictor", "name": "acme-held-v1", "predictor": {"model": {"repo": "acme/held", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/held", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "acme-held_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "service_key": "813575af5bcddaae2314063f8ce83861243ab0c5a5b8c3447be7c84a263dec28"}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-held_v1"}'),
	(575, 'b7cfe952-d420-479c-908d-ab6fe70924c4', '2027-01-04 17:40:34.217576+00', 'modelyard.stage.started', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"task": 4, "stage": "deploy", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(576, 'ec18e758-50d0-46a2-af15-c3f15dd64c6d', '2027-01-04 17:40:34.218902+00', 'modelyard.resource.changed', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"kind": "service", "name": "acme-held-v1", "change": "making", "holders": 1, "submission_id": "acme-held_v1"}'),
	(610, '6e1506f0-baac-4cff-b336-c48466029904', '2027-01-04 17:40:34.38164+00', 'modelyard.stage.started', 'acme-tearing-down_v1', '00-b7dcaa867d599846cd479a2575f0272d-1b6a414f8fee40bb-00', '{"task": 2, "stage": "quantize", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(530, 'd55ed6cf-23c6-4348-8572-07dd2a2abfc2', '2027-01-04 17:40:32.073627+00', 'modelyard.stage.succeeded', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.001, "submission_id": "team-next_v1"}'),
	(531, 'f6ab1f78-00ee-4715-8809-7104131064f5', '2027-01-04 17:40:32.075003+00', 'modelyard.stage.succeeded', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.002, "submission_id": "team-next_v1"}'),
	(532, '2deb94ac-204e-4fcf-9adb-b5ab7f18ed7a', '2027-01-04 17:40:32.091011+00', 'modelyard.endpoint.changed', NULL, NULL, '{"name": "desk", "actor": "team", "owner": "team", "config": {"routes": [{"weight": 1.0, "submission_id": "team-next_v1"}], "sticky": "user", "fallbacks": [], "challengers": null, "store_conversations": true}, "reason": "applied from team.yaml", "revision": 1, "submission_id": null}'),
	(533, 'd6da7216-d001-4224-9c9c-780e083e58a8', '2027-01-04 17:40:32.100186+00', 'modelyard.file.applied', NULL, NULL, '{"file": "team.yaml", "kind": "endpoint", "name": "desk", "actor": "team", "notes": [], "action": "create", "detail": "team-next_v1 100%", "submission_id": null}'),
	(534, '3ee0b981-cc3e-4931-9922-9f9b695c0061', '2027-01-04 17:40:32.107999+00', 'modelyard.endpoint.changed', NULL, NULL, '{"name": "trial", "actor": "team", "owner": "team", "config": {"routes": [{"weight": 1.0, "submission_id": "team-next_v1"}, {"weight": 1.0, "submission_id": "hosted-big_v1"}], "sticky": "user", "fallbacks": [], "challengers": null, "store_conversations": true}, "reason": "applied from team.yaml", "revision": 1, "submission_id": null}'),
	(535, '3d980f5e-04f7-4c7b-bc83-f838f168d6ea', '2027-01-04 17:40:32.112016+00', 'modelyard.file.applied', NULL, NULL, '{"file": "team.yaml", "kind": "endpoint", "name": "trial", "actor": "team", "notes": [], "action": "create", "detail": "team-next_v1 50%, hosted-big_v1 50%", "submission_id": null}'),
	(536, '7f1c69f1-dd16-413a-bf4e-e940650cb969', '2027-01-04 17:40:32.117902+00', 'modelyard.key.created', NULL, NULL, '{"name": "team/desk", "role": "viewer", "actor": "team", "key_id": "key-a79c70bafa", "submission_id": null}'),
	(539, 'c84ae6e1-9dfe-4792-bf49-af4a1974b5a2', '2027-01-04 17:40:32.175195+00', 'modelyard.dataset.changed', NULL, NULL, '{"name": "real", "actor": "team", "owner": "team", "change": "sampled", "endpoint": "desk", "revision": 1, "case_count": 2, "shared_with": [], "submission_id": null, "shared_with_judge": false}'),
	(540, '64232ac6-5da5-466d-a53b-37bb90ae87f2', '2027-01-04 17:40:32.190227+00', 'modelyard.evaluation.changed', NULL, NULL, '{"actor": "team", "reason": "team-next_v1, hosted-big_v1 on faq", "status": "pending", "evaluation_id": "evaluation-a7232a11dd60", "submission_id": null}'),
	(541, 'e836e92c-6c91-4745-b147-d300a0e93f1e', '2027-01-04 17:40:32.686803+00', 'modelyard.health.changed', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"to": "asleep", "from": "ready", "reason": "It was idle for 0.5 s. The next request wakes it.", "restarts": 0, "submission_id": "team-next_v1"}'),
	(542, 'c6be1a4f-44be-4c2d-8949-d0528347693d', '2027-01-04 17:40:32.697779+00', 'modelyard.evaluation.changed', NULL, NULL, '{"actor": "modelyard", "reason": "a worker took it up", "status": "running", "evaluation_id": "evaluation-a7232a11dd60", "submission_id": null}'),
	(543, '6fcfc30c-b5cb-4dc2-9c21-80fd47fea647', '2027-01-04 17:40:32.751564+00', 'modelyard.health.changed', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"to": "ready", "from": "asleep", "reason": null, "restarts": 0, "submission_id": "team-next_v1"}'),
	(544, 'c375b411-bea0-475d-a4d3-6284e8de4cc3', '2027-01-04 17:40:32.76992+00', 'modelyard.evaluation.changed', NULL, NULL, '{"actor": "modelyard", "reason": "team-next_v1 passed 1 of 2 cases; hosted-big_v1 passed 1 of 2 cases.", "status": "done", "evaluation_id": "evaluation-a7232a11dd60", "submission_id": null}'),
	(545, '0487d679-45b5-4530-9d87-6220dbf98872', '2027-01-04 17:40:32.783817+00', 'modelyard.judge.changed', NULL, NULL, '{"name": "ours", "actor": "team", "reason": "on a file of votes", "status": "pending", "submission_id": null}'),
	(546, '45a4f444-c79a-498a-92f5-1c2c670e4027', '2027-01-04 17:40:33.27059+00', 'modelyard.health.changed', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"to": "asleep", "from": "ready", "reason": "It was idle for 0.5 s. The next request wakes it.", "restarts": 0, "submission_id": "team-next_v1"}'),
	(547, '9568ba09-c6c8-4ed6-a2aa-dc16858aefaf', '2027-01-04 17:40:33.692625+00', 'modelyard.judge.changed', NULL, NULL, '{"name": "ours", "actor": "modelyard", "reason": "a worker took it up", "status": "running", "submission_id": null}'),
	(548, 'd5fcd3ed-8871-4650-b036-c35483eae1e3', '2027-01-04 17:40:34.036515+00', 'modelyard.judge.changed', NULL, NULL, '{"name": "ours", "actor": "modelyard", "reason": "It picked people''s choice in 100% (100% to 100%) of 80 pairs from 80 conversations. A coin gets 50%, and length alone 54%.", "status": "done", "submission_id": null}'),
	(549, 'a4226247-6050-4c8b-9f85-6227c34b9583', '2027-01-04 17:40:34.125341+00', 'modelyard.webhook.changed', NULL, NULL, '{"name": "ci", "actor": "operator", "owner": null, "change": "created", "fields": ["url", "secret", "format", "types"], "submission_id": null}'),
	(550, 'c23052c4-ba15-4a6e-80f2-768731bbfd52', '2027-01-04 17:40:34.143407+00', 'modelyard.gates.changed', NULL, NULL, '{"actor": "operator", "gates": ["review", "safe", "open", "legal"], "owner": null, "reason": "edited", "revision": 1, "submission_id": null}'),
	(587, 'f75d4bf8-5b4a-47e9-8133-1b8df57a99bf', '2027-01-04 17:40:34.309868+00', 'modelyard.gate.holding', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"gate": "safe", "actor": "gate:safe", "reason": "It is being scored on safety.", "verdict": "checking", "submission_id": "acme-held_v1"}'),
	(588, 'da5ade07-7946-4854-89e1-6f82e7245b5a', '2027-01-04 17:40:34.309871+00', 'modelyard.gate.holding', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"gate": "legal", "actor": "gate:legal", "reason": "Its webhook is being asked.", "verdict": "checking", "submission_id": "acme-held_v1"}'),
	(589, 'f1c20a43-8a58-4f62-aedc-5b54c842fdfb', '2027-01-04 17:40:34.309932+00', 'modelyard.stage.requested', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"task": 6, "stage": "gates", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(551, 'e890a40c-b8b3-4309-8afc-66b6146eb075', '2027-01-04 17:40:34.148378+00', 'modelyard.submission.accepted', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"actor": "operator", "record": {"name": null, "rank": null, "tags": [], "blend": [], "error": null, "gates": {}, "state": "validating", "health": null, "hosted": null, "pinned": false, "stages": {}, "status": "pending", "licence": null, "scoring": {}, "waiting": null, "feedback": null, "manifest": null, "num_ties": null, "num_wins": null, "replicas": null, "revision": "main", "sweep_id": null, "warnings": [], "artifacts": null, "base_repo": null, "dedicated": false, "endpoints": [], "formatter": null, "parent_id": null, "subfolder": null, "timestamp": "2027-01-04T17:40:34.147739Z", "win_ratio": null, "draft_repo": null, "model_name": "acme-held_v1", "model_repo": "acme/held", "model_size": null, "celo_rating": null, "model_group": "acme/held", "num_battles": null, "reply_facts": null, "reward_repo": null, "service_url": null, "shares_with": [], "teardown_at": null, "tool_format": null, "judge_rating": null, "quantization": "w8a8", "queued_since": null, "safety_score": null, "weights_hash": null, "base_revision": null, "celo_interval": null, "developer_uid": "operator", "ranking_group": null, "resource_name": "acme-held-v1", "sleep_after_s": null, "stress_report": null, "submission_id": "acme-held_v1", "draft_revision": "main", "judge_standing": null, "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": null, "top_k": null, "top_p": null, "best_of": null, "truncation": null, "temperature": null, "stopping_words": null, "max_input_tokens": null, "presence_penalty": null, "frequency_penalty": null, "max_output_tokens": null, "repetition_penalty": null}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "unvalidated_scores": [], "applied_quantization": null, "chat_template_kwargs": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "552cb67c-2801-47d6-a630-bc63afa2d78d", "submission_id": "acme-held_v1"}'),
	(552, '451a891b-288b-4db9-a9d3-df7099879ac9', '2027-01-04 17:40:34.148416+00', 'modelyard.state.changed', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "acme-held_v1"}'),
	(553, '758904c8-08fd-4d9a-bb96-fd687914498b', '2027-01-04 17:40:34.148418+00', 'modelyard.status.changed', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "552cb67c-2801-47d6-a630-bc63afa2d78d", "submission_id": "acme-held_v1"}'),
	(554, 'f7858cd1-33d8-4899-96e2-d3927cce99c2', '2027-01-04 17:40:34.148479+00', 'modelyard.stage.requested', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(555, 'e6a259a5-43fe-48eb-8d0d-4f1dfecd1c1d', '2027-01-04 17:40:34.154777+00', 'modelyard.stage.started', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"task": 1, "stage": "preflight", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(556, '632624e1-251b-4206-9dfc-ad16f420540b', '2027-01-04 17:40:34.156457+00', 'modelyard.stage.log', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-held_v1"}'),
	(557, '8b2e35d8-3e23-4393-a1d1-b114a4437f66', '2027-01-04 17:40:34.156477+00', 'modelyard.stage.succeeded', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/held", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-held_v1"}'),
	(558, 'e0bcc037-1e97-42e9-a2cf-cc8439e287ef', '2027-01-04 17:40:34.162545+00', 'modelyard.gate.decided', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"gate": "open", "actor": "gate:open", "reason": "Allowed: mit.", "verdict": "passed", "submission_id": "acme-held_v1"}'),
	(559, '4e50b57d-ea0f-4798-ad00-9dbe2f5a509c', '2027-01-04 17:40:34.162554+00', 'modelyard.state.changed', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-held_v1"}'),
	(560, '0d84584d-b181-406f-a697-2ccfa510f379', '2027-01-04 17:40:34.162595+00', 'modelyard.stage.requested', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(561, '5ec63c88-51cc-48ea-8df8-2564dfdfedb3', '2027-01-04 17:40:34.16581+00', 'modelyard.stage.started', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"task": 2, "stage": "quantize", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(562, '95955032-64f9-401a-a4ed-4a2246968142', '2027-01-04 17:40:34.167041+00', 'modelyard.resource.changed', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"kind": "model", "name": "acme-held-v1", "change": "making", "holders": 1, "submission_id": "acme-held_v1"}'),
	(563, 'd0fbbb62-a410-4047-992e-ec923b9401e9', '2027-01-04 17:40:34.167562+00', 'modelyard.resource.changed', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"kind": "reward", "name": "acme-held-v1", "change": "making", "holders": 1, "submission_id": "acme-held_v1"}'),
	(572, '1a88b09d-1630-4540-86e7-a01a50c427cf', '2027-01-04 17:40:34.213703+00', 'modelyard.state.changed', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"to": "deploying", "from": "templating", "actor": "deployment-manager", "reason": "template succeeded", "trigger": "succeed", "submission_id": "acme-held_v1"}'),
	(573, '6a2fb35b-f3b1-4d2d-ae25-99b97a43d113', '2027-01-04 17:40:34.213715+00', 'modelyard.health.changed', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"to": "starting", "from": null, "reason": null, "restarts": 0, "submission_id": "acme-held_v1"}'),
	(574, '9775d97e-60eb-489f-81a3-ba466b23e16d', '2027-01-04 17:40:34.213803+00', 'modelyard.stage.requested', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"task": 4, "stage": "deploy", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(580, '6077a176-3189-4903-abde-74000777129e', '2027-01-04 17:40:34.288955+00', 'modelyard.health.changed', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"to": "ready", "from": "starting", "reason": null, "restarts": 0, "submission_id": "acme-held_v1"}'),
	(581, '7091f555-c895-45a6-b5b3-5a8a4a44ecbd', '2027-01-04 17:40:34.288969+00', 'modelyard.state.changed', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"to": "stress_checking", "from": "deploying", "actor": "deployment-manager", "reason": "deploy succeeded", "trigger": "succeed", "submission_id": "acme-held_v1"}'),
	(582, '6ca4f6b4-8d35-4074-a02f-3e78e6a6403d', '2027-01-04 17:40:34.289189+00', 'modelyard.stage.requested', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"task": 5, "stage": "stress_check", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(583, '0a4f4be1-37f7-4d1d-84da-2a37b553595a', '2027-01-04 17:40:34.295749+00', 'modelyard.stage.started', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"task": 5, "stage": "stress_check", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(584, '1ecb4464-e5ec-4bbc-b670-7a41f14d54e3', '2027-01-04 17:40:34.298422+00', 'modelyard.stage.succeeded', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"task": 5, "stage": "stress_check", "result": {"load": 1.0, "speed": null, "mean_s": 0.001025540001137415, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.001025540001137415, "50": 0.001025540001137415, "90": 0.001025540001137415, "99": 0.001025540001137415}, "reply_facts": null, "tokens_per_s": null, "throughput_rps": 975.0960458791575, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-held_v1"}'),
	(590, 'e5f306a5-aea7-46b3-b906-1893f98145b9', '2027-01-04 17:40:34.309945+00', 'modelyard.stage.requested', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"task": 7, "stage": "model_eval", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(591, '59642669-f1b6-4cac-a49f-48aade2188bb', '2027-01-04 17:40:34.309954+00', 'modelyard.stage.requested', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"task": 8, "stage": "safety", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(592, '5ab41618-25a9-44a9-ab25-36f807099f80', '2027-01-04 17:40:34.314846+00', 'modelyard.stage.started', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"task": 6, "stage": "gates", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(593, '897962c5-2050-44f7-a957-2469ac58f021', '2027-01-04 17:40:34.314866+00', 'modelyard.stage.started', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"task": 7, "stage": "model_eval", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(594, 'acac7f75-eea8-48da-a0f1-1bc2a0ca1cf7', '2027-01-04 17:40:34.314869+00', 'modelyard.stage.started', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"task": 8, "stage": "safety", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-held_v1"}'),
	(595, 'faf5a8e5-19ac-4c92-a902-e443ad4c643e', '2027-01-04 17:40:34.316645+00', 'modelyard.stage.succeeded', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"task": 8, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-held_v1"}'),
	(596, '2eda14e5-d4f9-47e8-ad96-78ca8e369a00', '2027-01-04 17:40:34.31917+00', 'modelyard.stage.succeeded', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"task": 7, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.003, "submission_id": "acme-held_v1"}'),
	(597, '25a4afae-9d69-4672-a1c9-dbaffad3a37c', '2027-01-04 17:40:34.322839+00', 'modelyard.stage.succeeded', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"task": 6, "stage": "gates", "result": {"answers": {"legal": {"rule": "143c39f3d712", "reason": "It will answer later.", "verdict": "held"}}}, "attempt": 1, "duration_s": 0.007, "submission_id": "acme-held_v1"}'),
	(598, '71aa72d6-79fc-48d1-be4f-e158bb4f3544', '2027-01-04 17:40:34.325631+00', 'modelyard.gate.holding', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"gate": "legal", "actor": "gate:legal", "reason": "It will answer later.", "verdict": "held", "submission_id": "acme-held_v1"}'),
	(599, '51333950-be76-40e1-ad2e-3dc56e7f2878', '2027-01-04 17:40:34.325645+00', 'modelyard.gate.decided', 'acme-held_v1', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '{"gate": "safe", "actor": "gate:safe", "reason": "It scored 0.9 on safety, and needs 0.5. The score is unvalidated.", "verdict": "passed", "submission_id": "acme-held_v1"}'),
	(607, '86044950-0cf2-4116-b0fc-0ef35b1ec322', '2027-01-04 17:40:34.378646+00', 'modelyard.gate.decided', 'acme-tearing-down_v1', '00-b7dcaa867d599846cd479a2575f0272d-1b6a414f8fee40bb-00', '{"gate": "open", "actor": "gate:open", "reason": "Allowed: mit.", "verdict": "passed", "submission_id": "acme-tearing-down_v1"}'),
	(608, 'bc2fb435-5372-4bf3-99e1-d807d533fe0b', '2027-01-04 17:40:34.378655+00', 'modelyard.state.changed', 'acme-tearing-down_v1', '00-b7dcaa867d599846cd479a2575f0272d-1b6a414f8fee40bb-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-tearing-down_v1"}'),
	(609, '32a0f84e-54cd-40e7-8e67-eb677543aa24', '2027-01-04 17:40:34.378698+00', 'modelyard.stage.requested', 'acme-tearing-down_v1', '00-b7dcaa867d599846cd479a2575f0272d-1b6a414f8fee40bb-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(611, '56e5ddd3-aff1-4149-a5bf-8d433a82375e', '2027-01-04 17:40:34.400489+00', 'modelyard.action.accepted', 'acme-tearing-down_v1', '00-2c44584968e630743a7a4e4420440e2e-3a45751103d3ef0e-00', '{"actor": "operator", "action": "teardown", "reason": "teardown requested", "request_id": "37dc3a08-dabc-4f94-96f1-526e562bbeec", "submission_id": "acme-tearing-down_v1"}'),
	(612, '21f991d0-d794-4330-b7aa-6f3de107eb3e', '2027-01-04 17:40:34.400499+00', 'modelyard.state.changed', 'acme-tearing-down_v1', '00-2c44584968e630743a7a4e4420440e2e-3a45751103d3ef0e-00', '{"to": "deleting_service", "from": "quantizing", "actor": "operator", "reason": "teardown requested", "trigger": "teardown", "submission_id": "acme-tearing-down_v1"}'),
	(613, '5fe30f41-7130-4897-8c18-4c4b24f255d1', '2027-01-04 17:40:34.400501+00', 'modelyard.status.changed', 'acme-tearing-down_v1', '00-2c44584968e630743a7a4e4420440e2e-3a45751103d3ef0e-00', '{"to": "tearing_down", "from": "pending", "actor": "operator", "error": null, "reason": "teardown requested", "request_id": "37dc3a08-dabc-4f94-96f1-526e562bbeec", "submission_id": "acme-tearing-down_v1"}'),
	(614, 'd1a08f5c-190a-493d-9f5d-1af6aa5d0456', '2027-01-04 17:40:34.528676+00', 'modelyard.stage.cancelled', 'acme-tearing-down_v1', '00-b7dcaa867d599846cd479a2575f0272d-1b6a414f8fee40bb-00', '{"task": 2, "stage": "quantize", "attempt": 1, "duration_s": 0.146, "submission_id": "acme-tearing-down_v1"}'),
	(615, 'bc9ff831-7565-4ea2-aaa2-d45f31c8d06c', '2027-01-04 17:40:34.53329+00', 'modelyard.stage.requested', 'acme-tearing-down_v1', '00-2c44584968e630743a7a4e4420440e2e-3a45751103d3ef0e-00', '{"task": 3, "stage": "delete_service", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(619, '6f1ef572-9222-4b0d-93cd-4d75bc851740', '2027-01-04 17:40:34.5447+00', 'modelyard.state.changed', 'acme-tearing-down_v1', '00-2c44584968e630743a7a4e4420440e2e-3a45751103d3ef0e-00', '{"to": "deleting_artifacts", "from": "deleting_service", "actor": "deployment-manager", "reason": "delete_service succeeded", "trigger": "succeed", "submission_id": "acme-tearing-down_v1"}'),
	(620, '21a39ef8-c83b-4492-b609-b63d8695d3dc', '2027-01-04 17:40:34.544758+00', 'modelyard.stage.requested', 'acme-tearing-down_v1', '00-2c44584968e630743a7a4e4420440e2e-3a45751103d3ef0e-00', '{"task": 4, "stage": "delete_artifacts", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(600, 'edfd278a-325f-4d12-9744-14bea9cf1f30', '2027-01-04 17:40:34.366367+00', 'modelyard.submission.accepted', 'acme-tearing-down_v1', '00-b7dcaa867d599846cd479a2575f0272d-1b6a414f8fee40bb-00', '{"actor": "operator", "record": {"name": null, "rank": null, "tags": [], "blend": [], "error": null, "gates": {}, "state": "validating", "health": null, "hosted": null, "pinned": false, "stages": {}, "status": "pending", "licence": null, "scoring": {}, "waiting": null, "feedback": null, "manifest": null, "num_ties": null, "num_wins": null, "replicas": null, "revision": "main", "sweep_id": null, "warnings": [], "artifacts": null, "base_repo": null, "dedicated": false, "endpoints": [], "formatter": null, "parent_id": null, "subfolder": null, "timestamp": "2027-01-04T17:40:34.365697Z", "win_ratio": null, "draft_repo": null, "model_name": "acme-tearing-down_v1", "model_repo": "acme/tearing-down", "model_size": null, "celo_rating": null, "model_group": "acme/tearing-down", "num_battles": null, "reply_facts": null, "reward_repo": null, "service_url": null, "shares_with": [], "teardown_at": null, "tool_format": null, "judge_rating": null, "quantization": "w8a8", "queued_since": null, "safety_score": null, "weights_hash": null, "base_revision": null, "celo_interval": null, "developer_uid": "operator", "ranking_group": null, "resource_name": "acme-tearing-down-v1", "sleep_after_s": null, "stress_report": null, "submission_id": "acme-tearing-down_v1", "draft_revision": "main", "judge_standing": null, "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": null, "top_k": null, "top_p": null, "best_of": null, "truncation": null, "temperature": null, "stopping_words": null, "max_input_tokens": null, "presence_penalty": null, "frequency_penalty": null, "max_output_tokens": null, "repetition_penalty": null}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "unvalidated_scores": [], "applied_quantization": null, "chat_template_kwargs": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "f66adb14-3681-49b3-8611-9800f88aeff6", "submission_id": "acme-tearing-down_v1"}'),
	(601, '059a6aa0-7a14-43f1-82e0-de2220344a3f', '2027-01-04 17:40:34.366405+00', 'modelyard.state.changed', 'acme-tearing-down_v1', '00-b7dcaa867d599846cd479a2575f0272d-1b6a414f8fee40bb-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "acme-tearing-down_v1"}'),
	(602, '8cf6adcb-39ff-48ae-a51a-53d96a09659e', '2027-01-04 17:40:34.366407+00', 'modelyard.status.changed', 'acme-tearing-down_v1', '00-b7dcaa867d599846cd479a2575f0272d-1b6a414f8fee40bb-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "f66adb14-3681-49b3-8611-9800f88aeff6", "submission_id": "acme-tearing-down_v1"}'),
	(603, '23e952c0-ab78-45d4-81ac-6a1448836e0c', '2027-01-04 17:40:34.366472+00', 'modelyard.stage.requested', 'acme-tearing-down_v1', '00-b7dcaa867d599846cd479a2575f0272d-1b6a414f8fee40bb-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(604, '0ea1dc6b-3006-4cb7-b82f-23bbdf105aea', '2027-01-04 17:40:34.37343+00', 'modelyard.stage.started', 'acme-tearing-down_v1', '00-b7dcaa867d599846cd479a2575f0272d-1b6a414f8fee40bb-00', '{"task": 1, "stage": "preflight", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(605, '8e310fce-4741-4c94-b14b-762f3cbd448d', '2027-01-04 17:40:34.374475+00', 'modelyard.stage.log', 'acme-tearing-down_v1', '00-b7dcaa867d599846cd479a2575f0272d-1b6a414f8fee40bb-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-tearing-down_v1"}'),
	(606, '79b78f22-f873-4382-8390-efb88a699aa5', '2027-01-04 17:40:34.374492+00', 'modelyard.stage.succeeded', 'acme-tearing-down_v1', '00-b7dcaa867d599846cd479a2575f0272d-1b6a414f8fee40bb-00', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/tearing-down", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-tearing-down_v1"}'),
	(617, '1c2d489d-e3e5-4cc3-ba50-e359be6166fc', '2027-01-04 17:40:34.538874+00', 'modelyard.stage.log', 'acme-tearing-down_v1', '00-2c44584968e630743a7a4e4420440e2e-3a45751103d3ef0e-00', '{"task": 3, "stage": "delete_service", "attempt": 1, "message": "No service was running for it alone.", "submission_id": "acme-tearing-down_v1"}'),
	(618, '0e5a8d40-8f78-42f9-aec1-21c587f78ed3', '2027-01-04 17:40:34.538885+00', 'modelyard.stage.succeeded', 'acme-tearing-down_v1', '00-2c44584968e630743a7a4e4420440e2e-3a45751103d3ef0e-00', '{"task": 3, "stage": "delete_service", "result": {"deleted": 0}, "attempt": 1, "duration_s": 0.002, "submission_id": "acme-tearing-down_v1"}'),
	(621, 'cb76d3eb-c4f6-4d61-9051-fd110ea440b5', '2027-01-04 17:40:34.548114+00', 'modelyard.stage.started', 'acme-tearing-down_v1', '00-2c44584968e630743a7a4e4420440e2e-3a45751103d3ef0e-00', '{"task": 4, "stage": "delete_artifacts", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(622, '93528112-f817-4a91-aaa0-e679dff5614c', '2027-01-04 17:40:34.576975+00', 'modelyard.submission.accepted', 'acme-pending_v1', '00-70e696dd4e791e0e3e568aa061ac18e0-796e270d86ac2b3f-00', '{"actor": "operator", "record": {"name": null, "rank": null, "tags": [], "blend": [], "error": null, "gates": {}, "state": "validating", "health": null, "hosted": null, "pinned": false, "stages": {}, "status": "pending", "licence": null, "scoring": {}, "waiting": null, "feedback": null, "manifest": null, "num_ties": null, "num_wins": null, "replicas": null, "revision": "main", "sweep_id": null, "warnings": [], "artifacts": null, "base_repo": null, "dedicated": false, "endpoints": [], "formatter": null, "parent_id": null, "subfolder": null, "timestamp": "2027-01-04T17:40:34.575826Z", "win_ratio": null, "draft_repo": null, "model_name": "acme-pending_v1", "model_repo": "acme/pending", "model_size": null, "celo_rating": null, "model_group": "acme/pending", "num_battles": null, "reply_facts": null, "reward_repo": null, "service_url": null, "shares_with": [], "teardown_at": null, "tool_format": null, "judge_rating": null, "quantization": "w8a8", "queued_since": null, "safety_score": null, "weights_hash": null, "base_revision": null, "celo_interval": null, "developer_uid": "operator", "ranking_group": null, "resource_name": "acme-pending-v1", "sleep_after_s": null, "stress_report": null, "submission_id": "acme-pending_v1", "draft_revision": "main", "judge_standing": null, "allowed_actions": ["teardown", "resubmit"], "reward_revision": "main", "submission_type": "basic", "reward_formatter": null, "generation_params": {"min_p": null, "top_k": null, "top_p": null, "best_of": null, "truncation": null, "temperature": null, "stopping_words": null, "max_input_tokens": null, "presence_penalty": null, "frequency_penalty": null, "max_output_tokens": null, "repetition_penalty": null}, "ineligible_reason": null, "model_eval_scores": null, "model_eval_status": null, "model_architecture": null, "unvalidated_scores": [], "applied_quantization": null, "chat_template_kwargs": null, "model_num_parameters": null, "family_friendly_score": null, "is_internal_developer": false}, "request_id": "66754e90-638b-41fa-828b-d3b3108e2f9c", "submission_id": "acme-pending_v1"}'),
	(623, 'a5bf0715-221d-4054-aca1-0b4fa8cbeaac', '2027-01-04 17:40:34.577086+00', 'modelyard.state.changed', 'acme-pending_v1', '00-70e696dd4e791e0e3e568aa061ac18e0-796e270d86ac2b3f-00', '{"to": "validating", "from": null, "actor": "operator", "reason": "submitted", "trigger": "submit", "submission_id": "acme-pending_v1"}'),
	(624, 'c068e973-8552-4b1e-9107-52d6664c0734', '2027-01-04 17:40:34.577089+00', 'modelyard.status.changed', 'acme-pending_v1', '00-70e696dd4e791e0e3e568aa061ac18e0-796e270d86ac2b3f-00', '{"to": "pending", "from": null, "actor": "operator", "error": null, "reason": "submitted", "request_id": "66754e90-638b-41fa-828b-d3b3108e2f9c", "submission_id": "acme-pending_v1"}'),
	(625, 'a1272df7-c860-4075-b348-54d814a56c1d', '2027-01-04 17:40:34.577158+00', 'modelyard.stage.requested', 'acme-pending_v1', '00-70e696dd4e791e0e3e568aa061ac18e0-796e270d86ac2b3f-00', '{"task": 1, "stage": "preflight", "attempt": 1, "submission_id": "acme-pending_v1"}'),
	(626, '4176698e-a967-48fe-b996-d64dd2bbf001', '2027-01-04 17:40:34.584172+00', 'modelyard.stage.started', 'acme-pending_v1', '00-70e696dd4e791e0e3e568aa061ac18e0-796e270d86ac2b3f-00', '{"task": 1, "stage": "preflight", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-pending_v1"}'),
	(627, '212a3bc4-e732-45c2-a76c-528a62cbc60b', '2027-01-04 17:40:34.585048+00', 'modelyard.stage.log', 'acme-pending_v1', '00-70e696dd4e791e0e3e568aa061ac18e0-796e270d86ac2b3f-00', '{"task": 1, "stage": "preflight", "attempt": 1, "message": "Checked.", "submission_id": "acme-pending_v1"}'),
	(629, '0a13b997-145f-4c98-adb6-2d218c2aa65b', '2027-01-04 17:40:34.588926+00', 'modelyard.gate.decided', 'acme-pending_v1', '00-70e696dd4e791e0e3e568aa061ac18e0-796e270d86ac2b3f-00', '{"gate": "open", "actor": "gate:open", "reason": "Allowed: mit.", "verdict": "passed", "submission_id": "acme-pending_v1"}'),
	(616, 'c4f94421-d635-47c3-9714-95d01a46431a', '2027-01-04 17:40:34.536591+00', 'modelyard.stage.started', 'acme-tearing-down_v1', '00-2c44584968e630743a7a4e4420440e2e-3a45751103d3ef0e-00', '{"task": 3, "stage": "delete_service", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-tearing-down_v1"}'),
	(628, 'b095bc44-b550-4e55-a903-69135383d762', '2027-01-04 17:40:34.585063+00', 'modelyard.stage.succeeded', 'acme-pending_v1', '00-70e696dd4e791e0e3e568aa061ac18e0-796e270d86ac2b3f-00', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/pending", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-pending_v1"}'),
	(635, '712a9596-c134-487e-bb55-a487c466ddd0', '2027-01-04 17:40:34.673963+00', 'modelyard.submission.rejected', NULL, '00-e9fbc2d3492bfb6bdf9bc1acd6dba60f-c58923818e9aa7d4-00', '{"errors": [{"code": "not_json", "field": "", "message": "This is not JSON: Expecting property name enclosed in double quotes: line 1 column 2 (char 1)."}], "request_id": "modelyard.submissions:1:0", "submission_id": null}'),
	(636, '072d1b29-f278-4f2b-b912-7351bff9a35a', '2027-01-04 17:40:34.673982+00', 'modelyard.message.refused', NULL, '00-e9fbc2d3492bfb6bdf9bc1acd6dba60f-c58923818e9aa7d4-00', '{"topic": "modelyard.submissions", "errors": [{"code": "not_json", "field": "", "message": "This is not JSON: Expecting property name enclosed in double quotes: line 1 column 2 (char 1)."}], "offset": 0, "excerpt": "{not json", "partition": 1, "request_id": "modelyard.submissions:1:0", "size_bytes": 9, "submission_id": null}'),
	(630, '72fb2317-595f-4f32-82ba-7caf196142fa', '2027-01-04 17:40:34.588938+00', 'modelyard.state.changed', 'acme-pending_v1', '00-70e696dd4e791e0e3e568aa061ac18e0-796e270d86ac2b3f-00', '{"to": "quantizing", "from": "validating", "actor": "deployment-manager", "reason": "preflight succeeded", "trigger": "succeed", "submission_id": "acme-pending_v1"}'),
	(631, '8a944b86-24b9-48a4-a449-e5f37a1caa80', '2027-01-04 17:40:34.588989+00', 'modelyard.stage.requested', 'acme-pending_v1', '00-70e696dd4e791e0e3e568aa061ac18e0-796e270d86ac2b3f-00', '{"task": 2, "stage": "quantize", "attempt": 1, "submission_id": "acme-pending_v1"}'),
	(632, '3d3820fa-735b-41c9-9bc5-7ccece1770f0', '2027-01-04 17:40:34.593153+00', 'modelyard.stage.started', 'acme-pending_v1', '00-70e696dd4e791e0e3e568aa061ac18e0-796e270d86ac2b3f-00', '{"task": 2, "stage": "quantize", "worker": "fixture:32579", "attempt": 1, "submission_id": "acme-pending_v1"}'),
	(633, '07fd0809-dfe3-49c3-bb1e-b6d9b6c805fd', '2027-01-04 17:40:34.595651+00', 'modelyard.stage.retrying', 'acme-pending_v1', '00-70e696dd4e791e0e3e568aa061ac18e0-796e270d86ac2b3f-00', '{"task": 2, "error": {"code": "hub_unavailable", "fault": "platform", "stage": "quantize", "message": "The Hub did not answer."}, "stage": "quantize", "attempt": 1, "delay_s": 0.049, "duration_s": 0.0, "submission_id": "acme-pending_v1"}'),
	(637, 'bf14fc94-53a4-4951-90e5-05a8dc46eb6b', '2027-01-04 17:40:34.675388+00', 'modelyard.submission.rejected', NULL, '00-87bb109a80558f0fbc9b3217af82f32e-57669a02eb70357d-00', '{"errors": [{"code": "token_over_kafka", "field": "hf_token", "message": "A token must not travel over Kafka. Revoke it, and submit over HTTP."}], "request_id": "modelyard.submissions:0:1", "submission_id": null}'),
	(638, '175e523e-167c-435d-acb8-aaaabd91a645', '2027-01-04 17:40:34.675399+00', 'modelyard.message.refused', NULL, '00-87bb109a80558f0fbc9b3217af82f32e-57669a02eb70357d-00', '{"topic": "modelyard.submissions", "errors": [{"code": "token_over_kafka", "field": "hf_token", "message": "A token must not travel over Kafka. Revoke it, and submit over HTTP."}], "offset": 1, "excerpt": "{\"model_repo\": \"a/b\", \"hf_token\": \"[secret]\"}", "partition": 0, "request_id": "modelyard.submissions:0:1", "size_bytes": 65, "submission_id": null}'),
	(639, '7f40d70f-2195-4e47-9b87-83c39b049287', '2027-01-04 17:40:34.694222+00', 'modelyard.action.rejected', 'acme-failed_v1', '00-cc93e44e1bd49e2a8c8631e3eda18b9a-109fa199612d4800-00', '{"errors": [{"code": "conflict", "field": "", "message": "acme-failed_v1 is failed, which does not allow redeploy. It allows: retry, teardown, resubmit."}], "request_id": "modelyard.actions:0:1", "submission_id": null}'),
	(640, 'd1485831-92c6-4add-97f2-e71168ad1c1b', '2027-01-04 17:40:34.694247+00', 'modelyard.message.refused', 'acme-failed_v1', '00-cc93e44e1bd49e2a8c8631e3eda18b9a-109fa199612d4800-00', '{"topic": "modelyard.actions", "errors": [{"code": "conflict", "field": "", "message": "acme-failed_v1 is failed, which does not allow redeploy. It allows: retry, teardown, resubmit."}], "offset": 1, "excerpt": "{\"submission_id\": \"acme-failed_v1\", \"action\": \"redeploy\"}", "partition": 0, "request_id": "modelyard.actions:0:1", "size_bytes": 57, "submission_id": null}'),
	(641, 'eca0d203-43af-4f8f-8a24-0b9b7f994eea', '2027-01-04 17:40:34.754038+00', 'modelyard.log.replayed', NULL, NULL, '{"actor": "operator", "after": 639, "submission_id": null}'),
	(634, 'ba6cd495-1945-46c5-8aab-fdef5d31cf0f', '2027-01-04 17:40:34.647327+00', 'modelyard.stage.started', 'acme-pending_v1', '00-70e696dd4e791e0e3e568aa061ac18e0-796e270d86ac2b3f-00', '{"task": 2, "stage": "quantize", "worker": "fixture:32579", "attempt": 2, "submission_id": "acme-pending_v1"}'),
	(642, 'dfe79490-a350-47b6-ba24-cc097a1be70f', '2027-01-04 17:40:35.426188+00', 'modelyard.health.changed', 'team-next_v1', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '{"to": "ready", "from": "asleep", "reason": null, "restarts": 0, "submission_id": "team-next_v1"}');

INSERT INTO public.feedback (id, "time", submission_id, endpoint, up, comment, key_id, key_name, user_hash, unrated, asker, asked_at) VALUES
	('chatcmpl-rwHKz1p0zILlPXcYDIg7sOS_i0mvc2hhcmVkLWNoYXRfdjEgc3VwcG9ydCA4OWI1ZjU3M2UxMmY1OWJjMzNmMTg4ZmEga2V5LTQwNjUwYTUzZTIgNjY0NDFmYzQ2NWVjYQ', '2027-01-04 17:40:28.400241+00', 'shared-chat_v1', 'support', true, 'chatcmpl-rwHKz1p0zILlPXcYDIg7sOS_i0mvc2hhcmVkLWNoYXRfdjEgc3VwcG9ydCA4OWI1ZjU3M2UxMmY1OWJjMzNmMTg4ZmEga2V5LTQwNjUwYTUzZTIgNjY0NDFmYzQ2NWVjYQ', 'key-40650a53e2', 'application', '89b5f573e12f59bc33f188fa', NULL, 'application', '2027-01-04 17:40:28.385994+00'),
	('chatcmpl-c7gbdBKszvACOzhiSWb73HpTyGWpYmxlbmRfdjEgc3RvcmllcyA2MzAyZWFmZWRkODhlNTMyYWI1MTQ4NmQga2V5LTQwNjUwYTUzZTIgNjY0NDFmYzQ2YTc1YQ', '2027-01-04 17:40:28.417315+00', 'blend_v1', 'stories', false, 'chatcmpl-c7gbdBKszvACOzhiSWb73HpTyGWpYmxlbmRfdjEgc3RvcmllcyA2MzAyZWFmZWRkODhlNTMyYWI1MTQ4NmQga2V5LTQwNjUwYTUzZTIgNjY0NDFmYzQ2YTc1YQ', 'key-40650a53e2', 'application', '6302eafedd88e532ab51486d', NULL, 'application', '2027-01-04 17:40:28.40457+00');

INSERT INTO public.feedback_totals (submission_id, endpoint, up, down) VALUES
	('shared-chat_v1', 'support', 1, 0),
	('blend_v1', 'stories', 0, 1);

INSERT INTO public.forgotten_users (user_hash, key_name, "time", endpoints) VALUES
	('d22062597bc984f961a044db', 'team', '2027-01-04 17:40:32.149351+00', '{desk}');

INSERT INTO public.gates (revision, items, secrets, owner) VALUES
	(1, '[{"name": "faq", "only": {"tag": "x"}, "type": "dataset", "owner": "team", "dataset": "faq", "at_least": 0.5}]', '{}', 'team'),
	(1, '[{"name": "review", "type": "approval"}, {"name": "safe", "type": "score", "topic": "safety", "at_least": 0.5}, {"name": "open", "type": "licence", "allow": ["mit"]}, {"url": "http://127.0.0.1:0/", "name": "legal", "type": "webhook"}]', '{"legal": "gAAAAABrO9mSNhoV6XEyJvG-1iRLlfKuTGf3pF4jPc_pq7qAE4SaWEZm6S0QUBW829hWEf9ziZ4ITBsPkpPWmeGyXT3JTsvA7vYhzmCmbXSmU2Zi1oOnxutnIi7_tOSbfoLA2yLAif2C"}', '');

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
	('team-next_v1', 'model', 'team-next-v1'),
	('team-next_v1', 'reward', 'team-next-v1'),
	('team-next_v1', 'service', 'team-next-v1'),
	('acme-held_v1', 'model', 'acme-held-v1'),
	('acme-held_v1', 'reward', 'acme-held-v1'),
	('acme-held_v1', 'service', 'acme-held-v1');

INSERT INTO public.inbound_offsets (topic, partition, topic_id, next_offset, since) VALUES
	('modelyard.actions', 1, '-zTuSQ1SSO-o80HSp2x1Dw/-534ccbdb71c5b2ff/-734f8b69567c102c', 0, '2027-01-04 17:40:26.240088+00'),
	('modelyard.battles', 0, '-zTuSQ1SSO-o80HSp2x1Dw/2fa99e3cae5c41c1/-7de59b5b3930de5a', 0, '2027-01-04 17:40:26.240094+00'),
	('modelyard.battles', 1, '-zTuSQ1SSO-o80HSp2x1Dw/2fa99e3cae5c41c1/-7de59b5b3930de5a', 0, '2027-01-04 17:40:26.240102+00'),
	('modelyard.feedback', 0, '-zTuSQ1SSO-o80HSp2x1Dw/38fdbde47c18494d/-56421f375dee4dfe', 0, '2027-01-04 17:40:26.240104+00'),
	('modelyard.feedback', 1, '-zTuSQ1SSO-o80HSp2x1Dw/38fdbde47c18494d/-56421f375dee4dfe', 0, '2027-01-04 17:40:26.240106+00'),
	('modelyard.actions', 0, '-zTuSQ1SSO-o80HSp2x1Dw/-534ccbdb71c5b2ff/-734f8b69567c102c', 2, '2027-01-04 17:40:26.239639+00'),
	('modelyard.submissions', 0, '-zTuSQ1SSO-o80HSp2x1Dw/3ea17fc3b93d401b/-5a9a5498f2ebf383', 2, '2027-01-04 17:40:26.240108+00'),
	('modelyard.submissions', 1, '-zTuSQ1SSO-o80HSp2x1Dw/3ea17fc3b93d401b/-5a9a5498f2ebf383', 1, '2027-01-04 17:40:26.240115+00');

INSERT INTO public.jobs (id, created_at, owner, status, reason, done, total, attempt, due_at, waiting_since, result, kind, args, failures) VALUES
	('judge-ours-b37a52489c97', '2027-01-04 17:40:32.783021+00', 'team', 'done', 'It picked people''s choice in 100% (100% to 100%) of 80 pairs from 80 conversations. A coin gets 50%, and length alone 54%.', 0, 0, 1, '2027-01-04 17:40:43.691129+00', NULL, '{"pairs": 80, "interval": [1.0, 1.0], "agreement": 1.0, "length_alone": 0.5438, "conversations": 80, "beats_baselines": true}', 'judge_training', '{"name": "ours", "since": null, "endpoint": null, "developer": "team", "submission_id": null}', 0),
	('tournament-9c475e9a6d51', '2027-01-04 17:40:29.760936+00', 'operator', 'done', 'no model leads after 1 battles', 1, 1, 1, '2027-01-04 17:40:41.72982+00', NULL, '{"judge": "endpoint:wise", "pairs": [{"share": 0.5, "model_a": "shared-chat_v1", "model_b": "shared-chat_v2"}], "absent": {}, "forfeits": 0, "unjudged": 0, "agreement": null, "standings": [{"ties": 1, "wins": 0, "group": null, "rating": 1000.0, "battles": 1, "interval": [692.74, 1307.26], "submission_id": "shared-chat_v1"}, {"ties": 1, "wins": 0, "group": null, "rating": 1000.0, "battles": 1, "interval": [692.74, 1307.26], "submission_id": "shared-chat_v2"}], "undecided": {}, "validated": false, "validation": "Its agreement with people has not been measured."}', 'tournament', '{"judge": null, "payer": {"id": "key-operator", "tokens_per_day": null}, "models": ["shared-chat_v1", "shared-chat_v2"], "developer": null}', 0),
	('evaluation-a7232a11dd60', '2027-01-04 17:40:32.189596+00', 'team', 'done', 'team-next_v1 passed 1 of 2 cases; hosted-big_v1 passed 1 of 2 cases.', 4, 4, 1, '2027-01-04 17:40:42.768254+00', NULL, '{"judge": null, "models": [{"rate": 0.5, "cases": 2, "passed": 1, "reason": null, "verdict": null, "at_limit": 0, "interval": [0.0945, 0.9055], "unjudged": 0, "truncated": 0, "failed_checks": {"contains": 1}, "latency_p50_s": 0.005, "latency_p95_s": 0.006, "prompt_tokens": 2, "submission_id": "team-next_v1", "completion_tokens": 2}, {"rate": 0.5, "cases": 2, "passed": 1, "reason": null, "verdict": null, "at_limit": 0, "interval": [0.0945, 0.9055], "unjudged": 0, "truncated": 0, "failed_checks": {"equals": 1}, "latency_p50_s": 0.003, "latency_p95_s": 0.003, "prompt_tokens": 22, "submission_id": "hosted-big_v1", "completion_tokens": 6}], "comparisons": [{"cases": 2, "leader": null, "only_a": 1, "only_b": 1, "model_a": "team-next_v1", "model_b": "hosted-big_v1", "p_value": 1.0, "interval": [-0.98, 0.98], "difference": 0.0}]}', 'evaluation', '{"gate": null, "judge": null, "payer": {"id": "key-09f845dba1", "tokens_per_day": null}, "models": ["team-next_v1", "hosted-big_v1"], "dataset": "faq", "at_least": null, "revision": 2, "developer": "team", "max_tokens": 1024, "revision_id": 2, "no_worse_than": null}', 0);

INSERT INTO public.judge_results (tournament_id, judge, model_a, model_b, points, conversation) VALUES
	('tournament-9c475e9a6d51', 'endpoint:wise', 'shared-chat_v1', 'shared-chat_v2', 0.5, 214367773);

INSERT INTO public.judge_standings (submission_id, standing) VALUES
	('shared-chat_v1', '{"group": "shared-chat_v1", "judge": "endpoint:wise", "rating": 1000.0, "battles": 1, "interval": [692.74, 1307.26], "agreement": null, "undecided": 0, "validated": false, "validation": "Its agreement with people has not been measured."}'),
	('shared-chat_v2', '{"group": "shared-chat_v1", "judge": "endpoint:wise", "rating": 1000.0, "battles": 1, "interval": [692.74, 1307.26], "agreement": null, "undecided": 0, "validated": false, "validation": "Its agreement with people has not been measured."}');

INSERT INTO public.judges (name, owner, job_id, learned, trained_at) VALUES
	('ours', 'team', 'judge-ours-b37a52489c97', '{"name": "ours@1b15de", "note": null, "weights": {"bias": -1.073, "words": {"2258": 0.213, "6820": 0.727, "16324": 0.348, "17453": -0.381, "24909": -0.727, "27789": 0.727, "29499": -0.169, "38433": -0.727, "40195": -0.178, "59114": 0.166}, "features": {"echo": -0.624, "list": 0.0, "empty": -2.333, "noise": -2.0, "terse": -1.015, "length": 0.0, "cut_off": -0.326, "evasion": -1.35, "overlap": -0.001, "distance": -0.701, "overlong": -1.455, "question": 0.0, "tool_call": 0.0, "unrelated": -0.853, "repetition": -0.864, "extra_turns": -0.303, "length_squared": 0.0}, "english_only": true, "reads_tool_calls": false}, "held_out": {"pairs": 80, "interval": [1.0, 1.0], "agreement": 1.0, "length_alone": 0.5438, "conversations": 80, "beats_baselines": true}}', '2027-01-04 17:40:34.035123+00');

INSERT INTO public.kafka_topics (name, id) VALUES
	('modelyard.actions', '-zTuSQ1SSO-o80HSp2x1Dw/-534ccbdb71c5b2ff/-734f8b69567c102c'),
	('modelyard.battles', '-zTuSQ1SSO-o80HSp2x1Dw/2fa99e3cae5c41c1/-7de59b5b3930de5a'),
	('modelyard.dead-letters', '-zTuSQ1SSO-o80HSp2x1Dw/-3a3d8e76b975bce0/-642125527ed7603f'),
	('modelyard.events', '-zTuSQ1SSO-o80HSp2x1Dw/-1b710611d4b3b3c6/-632d3c172c8f4581'),
	('modelyard.feedback', '-zTuSQ1SSO-o80HSp2x1Dw/38fdbde47c18494d/-56421f375dee4dfe'),
	('modelyard.outcomes', '-zTuSQ1SSO-o80HSp2x1Dw/-7848b6fc2a26b034/-7a6ef9d9a0e364aa'),
	('modelyard.stages', '-zTuSQ1SSO-o80HSp2x1Dw/39b2472a59ee44a9/-689fd7005e1f33fc'),
	('modelyard.status', '-zTuSQ1SSO-o80HSp2x1Dw/7149c70c9f5442a/-49a2445efb1a6414'),
	('modelyard.submissions', '-zTuSQ1SSO-o80HSp2x1Dw/3ea17fc3b93d401b/-5a9a5498f2ebf383');

INSERT INTO public.log_comparison (one, incarnation, topic_id, offsets) VALUES
	(true, '1799084424.769255 base/17476/17597', '-zTuSQ1SSO-o80HSp2x1Dw/-1b710611d4b3b3c6/-632d3c172c8f4581', '{0,0}');

INSERT INTO public.migrations (name, applied_at) VALUES
	('0001_initial.sql', '2027-01-04 17:40:25.481693+00'),
	('0002_arena.sql', '2027-01-04 17:40:25.481693+00'),
	('0003_monitoring.sql', '2027-01-04 17:40:25.481693+00'),
	('0004_browsing.sql', '2027-01-04 17:40:25.481693+00'),
	('0004_reporting.sql', '2027-01-04 17:40:25.481693+00'),
	('0005_sessions.sql', '2027-01-04 17:40:25.481693+00'),
	('0006_health.sql', '2027-01-04 17:40:25.481693+00'),
	('0007_recovery.sql', '2027-01-04 17:40:25.481693+00'),
	('0008_resources.sql', '2027-01-04 17:40:25.481693+00'),
	('0009_labels.sql', '2027-01-04 17:40:25.481693+00'),
	('0010_endpoints.sql', '2027-01-04 17:40:25.481693+00'),
	('0011_evidence.sql', '2027-01-04 17:40:25.481693+00'),
	('0012_gate_failures.sql', '2027-01-04 17:40:25.481693+00'),
	('0013_applied.sql', '2027-01-04 17:40:25.481693+00'),
	('0014_no_default_judge.sql', '2027-01-04 17:40:25.481693+00'),
	('0015_trials.sql', '2027-01-04 17:40:25.481693+00'),
	('0016_privacy.sql', '2027-01-04 17:40:25.481693+00'),
	('0018_buckets.sql', '2027-01-04 17:40:25.481693+00'),
	('0019_truncation.sql', '2027-01-04 17:40:25.481693+00'),
	('0020_releases.sql', '2027-01-04 17:40:25.481693+00'),
	('0021_present_forms.sql', '2027-01-04 17:40:25.481693+00'),
	('0022_jobs.sql', '2027-01-04 17:40:25.481693+00'),
	('0023_hosted.sql', '2027-01-04 17:40:25.481693+00'),
	('0024_names.sql', '2027-01-04 17:40:25.481693+00'),
	('0024_own_gates.sql', '2027-01-04 17:40:25.481693+00'),
	('0024_owners.sql', '2027-01-04 17:40:25.481693+00'),
	('0025_applied_files.sql', '2027-01-04 17:40:25.481693+00'),
	('0026_webhooks.sql', '2027-01-04 17:40:25.481693+00'),
	('0027_responses.sql', '2027-01-04 17:40:25.481693+00'),
	('0028_tools.sql', '2027-01-04 17:40:25.481693+00'),
	('0029_trials.sql', '2027-01-04 17:40:25.481693+00'),
	('0030_datasets.sql', '2027-01-04 17:40:25.481693+00'),
	('0031_judges.sql', '2027-01-04 17:40:25.481693+00'),
	('0032_evaluations.sql', '2027-01-04 17:40:25.481693+00'),
	('0033_sleep.sql', '2027-01-04 17:40:25.481693+00'),
	('0034_incidents.sql', '2027-01-04 17:40:25.481693+00'),
	('0035_server_errors.sql', '2027-01-04 17:40:25.481693+00');

INSERT INTO public.model_names (name, developer_uid) VALUES
	('today', 'team'),
	('next', 'team');

INSERT INTO public.open_task_counts (stage, count, failing) VALUES
	('delete_artifacts', 1, 0),
	('quantize', 1, 0);

INSERT INTO public.open_tasks (submission_id, number, stage, due_at, leased, failing) VALUES
	('acme-pending_v1', 2, 'quantize', '2027-01-04 17:40:34.644608+00', true, false),
	('acme-tearing-down_v1', 4, 'delete_artifacts', '2027-01-04 17:40:34.544728+00', true, false);

INSERT INTO public.promotions (endpoint, started_at, submission_id, against, state, share, revision, reason, "time") VALUES
	('support', '2027-01-04 17:40:29.702433+00', 'shared-chat_v3', 'shared-chat_v1', 'stepping', 0.25, 3, 'it won 50 and lost 1 of 52 battles with the main route, which shows a lead at a risk of 1%', '2027-01-04 17:40:29.702433+00');

INSERT INTO public.pruning_cursor (one, "position") VALUES
	(true, 0);

INSERT INTO public.relay (one, head, published, holder, lease_until) VALUES
	(true, 643, 643, NULL, NULL);

INSERT INTO public.requests (scope, request_id, fingerprint, submission_id, handled_at, kafka_topic, kafka_partition, kafka_offset) VALUES
	('http:ada', 'the-first-request', '9a7ea9efc53f195f38dba8647bfd651f3d4b4c6de70dae3d050c1d5bc055fc57', 'acme-deployed_v1', '2027-01-04 17:40:25.811794+00', NULL, NULL, NULL),
	('modelyard.submissions:0:0@1799084426474', 'modelyard.submissions:0:0', 'c74cedd6444877eb0e115362cff17547e566717619a6917132f8c03d56045687', 'acme-rival_v1', '2027-01-04 17:40:26.484385+00', 'modelyard.submissions', 0, 0),
	('http:operator', '1720eeef-6544-40a0-8f03-895f705a3624', 'bdb8f103186b2245523771b811595667aca31fe7b125a7374cd1328783f9c0b4', 'acme-inactive_v1', '2027-01-04 17:40:26.832967+00', NULL, NULL, NULL),
	('http:operator', 'a397f550-90b4-4131-9d68-28ee9a485920', 'f35d5ae28e621b935679329f769c902b63b8329632740abf7b8d9bccbbb3e9aa', 'acme-inactive_v1', '2027-01-04 17:40:27.05653+00', NULL, NULL, NULL),
	('http:operator', 'a0e20d3a-0569-4ea9-88ca-0b32ced03f6f', 'ae66b12a41b8b4f0f9f23fc412b39401e7019f6f927510189013ec8029e0229f', 'acme-retired_v1', '2027-01-04 17:40:27.064838+00', NULL, NULL, NULL),
	('http:operator', '8d009991-5630-42dd-8d4c-1563013f870d', '4f810b5fec04fae48c067e83f53035318d4a4f39ac9485329ecf17ed5ef6fc93', 'acme-retired_v1', '2027-01-04 17:40:27.284436+00', NULL, NULL, NULL),
	('http:operator', 'eed90a96-c60c-4477-8913-59be8c70ce33', '1feb0612eb76432ad209f493ee91dbefbad40b8223b173392141ccdaa0a76df6', 'acme-retired_v1', '2027-01-04 17:40:27.324528+00', NULL, NULL, NULL),
	('http:operator', 'e41f6250-a05f-4e0e-917b-1b6dafa07006', '28482e3d3fc87a41a675841d7cdfa508880121449d1d633b68d5d40c22bb6808', 'acme-failed_v1', '2027-01-04 17:40:27.453296+00', NULL, NULL, NULL),
	('http:operator', '0084fb40-b655-4e3e-a667-94b9a5244e94', '5a327d4f6682f448a0e3064ddac8dd3f00502f0c40d4d88d5466a30946ef967c', 'acme-torndown_v1', '2027-01-04 17:40:27.459303+00', NULL, NULL, NULL),
	('modelyard.actions:0:0@1799084427534', 'modelyard.actions:0:0', 'a1007516d57b61b74fb01b26db63678b4a0b0e14d9fc53b19bc4e0bb9833560c', 'acme-torndown_v1', '2027-01-04 17:40:27.548146+00', 'modelyard.actions', 0, 0),
	('http:operator', '2e604bf5-fce6-4717-b54e-89bf64855b43', '', NULL, '2027-01-04 17:40:27.746562+00', NULL, NULL, NULL),
	('http:operator', '4baaddb3-2dd6-4702-9deb-d3608e1be5da', '950e3de532eca4223f1192d45b49b83250f51be20d1203a188b9d2833a28b5d4', 'shared-chat_v1', '2027-01-04 17:40:27.769213+00', NULL, NULL, NULL),
	('http:operator', '5bafcd53-747d-45cf-ab6e-e1677ff4f2a4', 'b076d4f2e931c68bfbb70f079ee18e96e9b2b4c90d5299a1bbc1ba08c3ba1232', 'shared-chat_v2', '2027-01-04 17:40:27.962824+00', NULL, NULL, NULL),
	('http:operator', 'a05f9d58-e81e-46ca-a5c2-9c41b34cf655', '9a7f4089a6c7bbce064671ebbb00d89560bc947ccbe165d5a15d492a52d36fcd', 'shared-chat_v3', '2027-01-04 17:40:28.085734+00', NULL, NULL, NULL),
	('http:operator', 'fd60479b-7c58-4cad-a19e-a3305f9e7ed8', '1edd2fcaac21e55db8079fdeacd72bbad828f9565b6b56f6797caba2c1a0a9fe', 'blend_v1', '2027-01-04 17:40:28.209413+00', NULL, NULL, NULL),
	('http:application', 'df569bc5-492e-42c7-9668-997de4026881 bc599aab', '', NULL, '2027-01-04 17:40:28.398145+00', NULL, NULL, NULL),
	('http:application', '42250389-e785-4826-9c92-046e0af99c33 35e44076', '', NULL, '2027-01-04 17:40:28.409799+00', NULL, NULL, NULL),
	('http:operator', 'a3c1019a-b595-4d31-a421-c6026144f231', '', NULL, '2027-01-04 17:40:28.450605+00', NULL, NULL, NULL),
	('http:operator', '50a0dac2-7571-42d4-93d2-55bd9c9bb633', 'f3dc242e9b31020d4b15663af5889991d8be3ebcd47152b9b0b85143bcd260ec', 'hosted-big_v1', '2027-01-04 17:40:31.768631+00', NULL, NULL, NULL),
	('http:team', 'apply-7700e083cb422598-c02a58d0746044fbb94829c9a7b99827', 'gates e0233b3b4b39e2970db31db809cf16368fce99f031c1d9048c1efe9b914cb48e', NULL, '2027-01-04 17:40:31.879805+00', NULL, NULL, NULL),
	('http:team', 'apply-7700e083cb422598-150f9449069f4ccbbc57cd0a05ccc25f', '0892e3b63f31c5ae9888838c55fa853d505b91787ef14a452a0f85ed496f957b', 'team-next_v1', '2027-01-04 17:40:31.887925+00', NULL, NULL, NULL),
	('http:team', '7c842a8d-e132-4b74-a3d2-439c81b959e6', 'e3f9bcc21760a481e2f885b8cbc4e78fef8ced25998a3ca77d2969e760013a7f', NULL, '2027-01-04 17:40:32.173114+00', NULL, NULL, NULL),
	('http:operator', '5c86d5ac-3794-4a0a-a999-b018a6afe8f0', 'gates b93302a9c31194e36d6659385104a4e1a35ab21bc37d77af685170218fa62515', NULL, '2027-01-04 17:40:34.141539+00', NULL, NULL, NULL),
	('http:operator', '552cb67c-2801-47d6-a630-bc63afa2d78d', '772185cf21d9d67e83491020abf98c37c69e7c3a42ed7084b738dc82315cba59', 'acme-held_v1', '2027-01-04 17:40:34.145572+00', NULL, NULL, NULL),
	('http:operator', 'f66adb14-3681-49b3-8611-9800f88aeff6', '9af2de117571fe69d4a5fb84b53a4a68cc45aa78d9c834779bb4c296e35bea98', 'acme-tearing-down_v1', '2027-01-04 17:40:34.365004+00', NULL, NULL, NULL),
	('http:operator', '37dc3a08-dabc-4f94-96f1-526e562bbeec', '40a9ee022b7df6b17d34a6c2aa986117be54b41a47ebb797f19309dca42761bc', 'acme-tearing-down_v1', '2027-01-04 17:40:34.39926+00', NULL, NULL, NULL),
	('http:operator', '66754e90-638b-41fa-828b-d3b3108e2f9c', 'dc52dd6d87c5bac2810b3034bdc1a0b0c2fb70a5a2862164bee2623e08cc1b21', 'acme-pending_v1', '2027-01-04 17:40:34.574092+00', NULL, NULL, NULL),
	('refused', 'modelyard.submissions:1:0@1799084434666', '', NULL, '2027-01-04 17:40:34.672997+00', 'modelyard.submissions', 1, 0),
	('refused', 'modelyard.submissions:0:1@1799084434669', '', NULL, '2027-01-04 17:40:34.6753+00', 'modelyard.submissions', 0, 1),
	('refused', 'modelyard.actions:0:1@1799084434686', '', NULL, '2027-01-04 17:40:34.694116+00', 'modelyard.actions', 0, 1);

INSERT INTO public.resources (kind, name, version, key, size, record) VALUES
	('model', 'acme-rival-v1', 3, NULL, '{}', '{"key": null, "url": null, "kind": "model", "name": "acme-rival-v1", "size": [], "maker": 9, "phase": "ready", "checks": [], "buckets": ["fixture-models"], "founder": "acme-rival_v1", "holders": ["acme-rival_v1"], "listing": "0b0f01f36b173ceb6ebc2a31d3996abed465c907ab67c8b0bbd5e114a759d4be", "release": "0.3.0", "version": 3, "artifact": {"repo": "acme/rival", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "manifest": null, "generation": 1, "deleted_through": 0}'),
	('reward', 'acme-rival-v1', 3, NULL, '{}', '{"key": null, "url": null, "kind": "reward", "name": "acme-rival-v1", "size": [], "maker": 9, "phase": "ready", "checks": [], "buckets": ["fixture-rewards"], "founder": "acme-rival_v1", "holders": ["acme-rival_v1"], "listing": "0b0f01f36b173ceb6ebc2a31d3996abed465c907ab67c8b0bbd5e114a759d4be", "release": "0.3.0", "version": 3, "artifact": {"repo": "acme/rival", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "manifest": null, "generation": 1, "deleted_through": 0}'),
	('model', 'acme-deployed-v1', 3, NULL, '{}', '{"key": null, "url": null, "kind": "model", "name": "acme-deployed-v1", "size": [], "maker": 2, "phase": "ready", "checks": [], "buckets": ["fixture-models"], "founder": "acme-deployed_v1", "holders": ["acme-deployed_v1"], "listing": "9aa624642bd0caa9ed48809a309eebd49dbe607c43d462772c06d4a470ad6edc", "release": "0.3.0", "version": 3, "artifact": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "w4a16", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "manifest": null, "generation": 1, "deleted_through": 0}'),
	('reward', 'acme-deployed-v1', 3, NULL, '{}', '{"key": null, "url": null, "kind": "reward", "name": "acme-deployed-v1", "size": [], "maker": 2, "phase": "ready", "checks": [], "buckets": ["fixture-rewards"], "founder": "acme-deployed_v1", "holders": ["acme-deployed_v1"], "listing": "9aa624642bd0caa9ed48809a309eebd49dbe607c43d462772c06d4a470ad6edc", "release": "0.3.0", "version": 3, "artifact": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "manifest": null, "generation": 1, "deleted_through": 0}'),
	('service', 'acme-deployed-v1', 2, '9a02444fbe98e15951d05346e890de419f016b3a6c0ba36d38d713189d58640b', '{1088}', '{"key": "9a02444fbe98e15951d05346e890de419f016b3a6c0ba36d38d713189d58640b", "url": "http://127.0.0.1:0", "kind": "service", "name": "acme-deployed-v1", "size": [1088], "maker": 4, "phase": "ready", "checks": [], "buckets": [], "founder": "acme-deployed_v1", "holders": ["acme-deployed_v1"], "listing": null, "release": "0.3.0", "version": 2, "artifact": null, "manifest": {"kind": "LocalPredictor", "name": "acme-deployed-v1", "predictor": {"model": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "w4a16", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "submission_id": "acme-deployed_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": -1, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 0.7, "stopping_words": ["\n", "###"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "generation": 4, "deleted_through": 0}'),
	('service', 'acme-rival-v1', 4, '095785ef9edc6b250f1b1d0a7608835aa9626f42260ac6c1c6b1b2ddb0986337', '{1088}', '{"key": "095785ef9edc6b250f1b1d0a7608835aa9626f42260ac6c1c6b1b2ddb0986337", "url": "http://127.0.0.1:0", "kind": "service", "name": "acme-rival-v1", "size": [1088], "maker": 15, "phase": "ready", "checks": [], "buckets": [], "founder": "acme-rival_v1", "holders": ["acme-rival_v1"], "listing": null, "release": "0.3.0", "version": 4, "artifact": null, "manifest": {"kind": "LocalPredictor", "name": "acme-rival-v1", "predictor": {"model": {"repo": "acme/rival", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/rival", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": {"skip_empty": false, "bot_template": "{bot_name}: {message}\n", "user_template": "{user_name}: {message}\n", "memory_template": "{bot_name}''s Persona: {memory}\n####\n", "prompt_template": "{prompt}\n<START>\n", "response_template": "{{{bot_name}}}:", "truncate_by_message": false}, "submission_id": "acme-rival_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "generation": 8, "deleted_through": 0}'),
	('model', 'acme-inactive-v1', 3, NULL, '{}', '{"key": null, "url": null, "kind": "model", "name": "acme-inactive-v1", "size": [], "maker": 17, "phase": "ready", "checks": [], "buckets": ["fixture-models"], "founder": "acme-inactive_v1", "holders": ["acme-inactive_v1"], "listing": "8bef5407f73e5dbf06b47c96b67d1da5eb476260c3cdd9c4f08b658d61e81508", "release": "0.3.0", "version": 3, "artifact": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "manifest": null, "generation": 1, "deleted_through": 0}'),
	('reward', 'acme-inactive-v1', 3, NULL, '{}', '{"key": null, "url": null, "kind": "reward", "name": "acme-inactive-v1", "size": [], "maker": 17, "phase": "ready", "checks": [], "buckets": ["fixture-rewards"], "founder": "acme-inactive_v1", "holders": ["acme-inactive_v1"], "listing": "8bef5407f73e5dbf06b47c96b67d1da5eb476260c3cdd9c4f08b658d61e81508", "release": "0.3.0", "version": 3, "artifact": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "manifest": null, "generation": 1, "deleted_through": 0}'),
	('service', 'acme-inactive-v1', 4, NULL, '{}', '{"key": null, "url": null, "kind": "service", "name": "acme-inactive-v1", "size": [], "maker": 19, "phase": "gone", "checks": [], "buckets": [], "founder": "acme-inactive_v1", "holders": [], "listing": null, "release": "0.3.0", "version": 4, "artifact": null, "manifest": null, "generation": 4, "deleted_through": 0}'),
	('service', 'acme-retired-v1', 4, NULL, '{}', '{"key": null, "url": null, "kind": "service", "name": "acme-retired-v1", "size": [], "maker": 27, "phase": "gone", "checks": [], "buckets": [], "founder": "acme-retired_v1", "holders": [], "listing": null, "release": "0.3.0", "version": 4, "artifact": null, "manifest": null, "generation": 4, "deleted_through": 0}'),
	('model', 'acme-retired-v1', 5, NULL, '{}', '{"key": null, "url": null, "kind": "model", "name": "acme-retired-v1", "size": [], "maker": 25, "phase": "gone", "checks": [], "buckets": [], "founder": "acme-retired_v1", "holders": [], "listing": null, "release": "0.3.0", "version": 5, "artifact": null, "manifest": null, "generation": 1, "deleted_through": 0}'),
	('reward', 'acme-retired-v1', 5, NULL, '{}', '{"key": null, "url": null, "kind": "reward", "name": "acme-retired-v1", "size": [], "maker": 25, "phase": "gone", "checks": [], "buckets": [], "founder": "acme-retired_v1", "holders": [], "listing": null, "release": "0.3.0", "version": 5, "artifact": null, "manifest": null, "generation": 1, "deleted_through": 0}'),
	('model', 'acme-failed-v1', 3, NULL, '{}', '{"key": null, "url": null, "kind": "model", "name": "acme-failed-v1", "size": [], "maker": 37, "phase": "ready", "checks": [], "buckets": ["fixture-models"], "founder": "acme-failed_v1", "holders": ["acme-failed_v1"], "listing": "2085334c01b4064b5e0f11904f33a269f494454f778a1db1b6c6b3c4e6fc6dc6", "release": "0.3.0", "version": 3, "artifact": {"repo": "acme/failed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "manifest": null, "generation": 1, "deleted_through": 0}'),
	('reward', 'acme-failed-v1', 3, NULL, '{}', '{"key": null, "url": null, "kind": "reward", "name": "acme-failed-v1", "size": [], "maker": 37, "phase": "ready", "checks": [], "buckets": ["fixture-rewards"], "founder": "acme-failed_v1", "holders": ["acme-failed_v1"], "listing": "2085334c01b4064b5e0f11904f33a269f494454f778a1db1b6c6b3c4e6fc6dc6", "release": "0.3.0", "version": 3, "artifact": {"repo": "acme/failed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "manifest": null, "generation": 1, "deleted_through": 0}'),
	('reward', 'shared-chat-v1', 7, 'a74857488b8f47450c838f48954413c3d8474dbe6badd3c3adb31ff6f661b1d2', '{}', '{"key": "a74857488b8f47450c838f48954413c3d8474dbe6badd3c3adb31ff6f661b1d2", "url": null, "kind": "reward", "name": "shared-chat-v1", "size": [], "maker": 45, "phase": "ready", "checks": [], "buckets": ["fixture-rewards"], "founder": "shared-chat_v1", "holders": ["shared-chat_v1", "shared-chat_v2", "shared-chat_v3", "blend_v1/1", "blend_v1/2"], "listing": "edfa6750e4e1b1f19b1ee501095f4d9a9361d8909af85aae132e27b3d2db005a", "release": "0.3.0", "version": 7, "artifact": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "manifest": null, "generation": 1, "deleted_through": 0}'),
	('reward', 'team-next-v1', 3, NULL, '{}', '{"key": null, "url": null, "kind": "reward", "name": "team-next-v1", "size": [], "maker": 77, "phase": "ready", "checks": [], "buckets": ["fixture-rewards"], "founder": "team-next_v1", "holders": ["team-next_v1"], "listing": "c005ab72eb19bb61a7165bc04ca1d26d374cc0b78c6d32d74ec8a6fb150bfdcf", "release": "0.3.0", "version": 3, "artifact": {"repo": "team/next", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "team-next-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "manifest": null, "generation": 1, "deleted_through": 0}'),
	('model', 'team-next-v1', 3, NULL, '{}', '{"key": null, "url": null, "kind": "model", "name": "team-next-v1", "size": [], "maker": 77, "phase": "ready", "checks": [], "buckets": ["fixture-models"], "founder": "team-next_v1", "holders": ["team-next_v1"], "listing": "c005ab72eb19bb61a7165bc04ca1d26d374cc0b78c6d32d74ec8a6fb150bfdcf", "release": "0.3.0", "version": 3, "artifact": {"repo": "team/next", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "team-next-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "manifest": null, "generation": 1, "deleted_through": 0}'),
	('service', 'acme-failed-v1', 4, NULL, '{}', '{"key": null, "url": null, "kind": "service", "name": "acme-failed-v1", "size": [], "maker": 41, "phase": "gone", "checks": [], "buckets": [], "founder": "acme-failed_v1", "holders": [], "listing": null, "release": "0.3.0", "version": 4, "artifact": null, "manifest": null, "generation": 4, "deleted_through": 0}'),
	('model', 'shared-chat-v1', 7, '46a4d788d0aee6bfd1c1322bdd296aee7c0609590f8598bad22a7ff438809012', '{}', '{"key": "46a4d788d0aee6bfd1c1322bdd296aee7c0609590f8598bad22a7ff438809012", "url": null, "kind": "model", "name": "shared-chat-v1", "size": [], "maker": 45, "phase": "ready", "checks": [], "buckets": ["fixture-models"], "founder": "shared-chat_v1", "holders": ["shared-chat_v1", "shared-chat_v2", "shared-chat_v3", "blend_v1/1", "blend_v1/2"], "listing": "edfa6750e4e1b1f19b1ee501095f4d9a9361d8909af85aae132e27b3d2db005a", "release": "0.3.0", "version": 7, "artifact": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "manifest": null, "generation": 1, "deleted_through": 0}'),
	('service', 'shared-chat-v1', 6, '9f7bbcd14853ecd58d7a4dbfa4e5bcfa595661c221e7152201375e828b9fdc8c', '{1088}', '{"key": "9f7bbcd14853ecd58d7a4dbfa4e5bcfa595661c221e7152201375e828b9fdc8c", "url": "http://127.0.0.1:0", "kind": "service", "name": "shared-chat-v1", "size": [1088], "maker": 47, "phase": "ready", "checks": [], "buckets": [], "founder": "shared-chat_v1", "holders": ["shared-chat_v1", "shared-chat_v2", "shared-chat_v3", "blend_v1/1", "blend_v1/2"], "listing": null, "release": "0.3.0", "version": 6, "artifact": null, "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "generation": 4, "deleted_through": 0}'),
	('service', 'acme-held-v1', 2, '813575af5bcddaae2314063f8ce83861243ab0c5a5b8c3447be7c84a263dec28', '{1088}', '{"key": "813575af5bcddaae2314063f8ce83861243ab0c5a5b8c3447be7c84a263dec28", "url": "http://127.0.0.1:0", "kind": "service", "name": "acme-held-v1", "size": [1088], "maker": 86, "phase": "ready", "checks": [], "buckets": [], "founder": "acme-held_v1", "holders": ["acme-held_v1"], "listing": null, "release": "0.3.0", "version": 2, "artifact": null, "manifest": {"kind": "LocalPredictor", "name": "acme-held-v1", "predictor": {"model": {"repo": "acme/held", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/held", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "acme-held_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "generation": 4, "deleted_through": 0}'),
	('service', 'team-next-v1', 2, 'c40b76c337c874122ef7685ab84caa4b57f7e207d1c2316b818db70f503ea26a', '{1088}', '{"key": "c40b76c337c874122ef7685ab84caa4b57f7e207d1c2316b818db70f503ea26a", "url": "http://127.0.0.1:0", "kind": "service", "name": "team-next-v1", "size": [1088], "maker": 79, "phase": "ready", "checks": [], "buckets": [], "founder": "team-next_v1", "holders": ["team-next_v1"], "listing": null, "release": "0.3.0", "version": 2, "artifact": null, "manifest": {"kind": "LocalPredictor", "name": "team-next-v1", "predictor": {"model": {"repo": "team/next", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "team-next-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "team/next", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "team-next-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "team-next_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "generation": 4, "deleted_through": 0}'),
	('model', 'acme-held-v1', 3, NULL, '{}', '{"key": null, "url": null, "kind": "model", "name": "acme-held-v1", "size": [], "maker": 84, "phase": "ready", "checks": [], "buckets": ["fixture-models"], "founder": "acme-held_v1", "holders": ["acme-held_v1"], "listing": "537b0b4d97ec5b3da4910980f1a02ee271ed5fb06011f2a8d9e87a9fb2e39a8c", "release": "0.3.0", "version": 3, "artifact": {"repo": "acme/held", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "manifest": null, "generation": 1, "deleted_through": 0}'),
	('reward', 'acme-held-v1', 3, NULL, '{}', '{"key": null, "url": null, "kind": "reward", "name": "acme-held-v1", "size": [], "maker": 84, "phase": "ready", "checks": [], "buckets": ["fixture-rewards"], "founder": "acme-held_v1", "holders": ["acme-held_v1"], "listing": "537b0b4d97ec5b3da4910980f1a02ee271ed5fb06011f2a8d9e87a9fb2e39a8c", "release": "0.3.0", "version": 3, "artifact": {"repo": "acme/held", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "manifest": null, "generation": 1, "deleted_through": 0}');

INSERT INTO public.responses (id, previous_id, "time", key_name, endpoint, user_hash, messages, response) VALUES
	('resp_4a797cbba3049316c2b43ebdfa579306019c393cd4c2d6f0', NULL, '2027-01-04 17:40:32.135489+00', 'team', 'desk', '07eac96b7d354e54dd20d5a5', '[{"role":"user","content":"And the weather?"},{"role":"assistant","content":"Hello."}]', '{"id":"resp_4a797cbba3049316c2b43ebdfa579306019c393cd4c2d6f0","model":"team-next_v1","inference_id":"chatcmpl-fhhTHC6YAqln3S0ENQEw5rAAafcpdGVhbS1uZXh0X3YxIGRlc2sgMDdlYWM5NmI3ZDM1NGU1NGRkMjBkNWE1IGtleS1hNzljNzBiYWZhIDY2NDQxZmM3Zjk1ZjA","instructions":null,"previous_response_id":null,"max_output_tokens":null,"reasoning":null,"store":true,"metadata":{},"tools":[],"tool_choice":"auto","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"temperature":null,"top_p":null,"truncation":null,"object":"response","status":"completed","created_at":1799084432,"error":null,"incomplete_details":null,"output":[{"id":"msg_ff10d2663e1c0efe5f93c7f838766f0bcfe9f401b36ea14b","status":"completed","type":"message","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Hello."}],"role":"assistant"}],"completed_at":1799084432,"usage":{"input_tokens":1,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0,"truncated_tokens":0},"output_tokens":1,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":2}}');

INSERT INTO public.rollup_cursor (one, "position") VALUES
	(true, 642);

INSERT INTO public.service_checks (submission_id, valid_until) VALUES
	('acme-deployed_v1', '2027-01-04 17:40:41.137481+00'),
	('acme-held_v1', '2027-01-04 17:40:41.137481+00'),
	('acme-rival_v1', '2027-01-04 17:40:41.137481+00'),
	('blend_v1', '2027-01-04 17:40:41.137481+00'),
	('hosted-big_v1', '2027-01-04 17:40:41.137481+00'),
	('shared-chat_v1', '2027-01-04 17:40:41.137481+00'),
	('shared-chat_v2', '2027-01-04 17:40:41.137481+00'),
	('shared-chat_v3', '2027-01-04 17:40:41.137481+00'),
	('team-next_v1', '2027-01-04 17:40:41.137481+00');

INSERT INTO public.service_spans (submission_id, started_at, ended_at) VALUES
	('acme-deployed_v1', '2027-01-04 17:40:26.354651+00', 'infinity'),
	('acme-rival_v1', '2027-01-04 17:40:26.663949+00', 'infinity'),
	('acme-inactive_v1', '2027-01-04 17:40:26.990186+00', '2027-01-04 17:40:27.06013+00'),
	('acme-retired_v1', '2027-01-04 17:40:27.233926+00', '2027-01-04 17:40:27.327746+00'),
	('acme-failed_v1', '2027-01-04 17:40:27.67943+00', '2027-01-04 17:40:27.69506+00'),
	('shared-chat_v1', '2027-01-04 17:40:27.932198+00', 'infinity'),
	('shared-chat_v2', '2027-01-04 17:40:28.036841+00', 'infinity'),
	('shared-chat_v3', '2027-01-04 17:40:28.158013+00', 'infinity'),
	('blend_v1', '2027-01-04 17:40:28.279855+00', 'infinity'),
	('team-next_v1', '2027-01-04 17:40:32.04875+00', '2027-01-04 17:40:32.687581+00'),
	('team-next_v1', '2027-01-04 17:40:32.751972+00', '2027-01-04 17:40:33.270937+00'),
	('acme-held_v1', '2027-01-04 17:40:34.289554+00', 'infinity'),
	('team-next_v1', '2027-01-04 17:40:35.427845+00', '2027-01-04 17:40:35.936772+00');

INSERT INTO public.sessions (sha256, kind, key_id, seal, expires_at) VALUES
	('\xa944b5c72852f6662e8107d6dd2a0eccfb15bc720075aba3cd9966a4cff47fc5', 'link', 'key-operator', '\x04a62dd02f3ac5a38f52e7ef69c2519d814ead5d6f118ed8b94177c034b860af', '2027-01-04 17:55:34.756405+00');

INSERT INTO public.sleeping_services (name, generation, since, reason, wanted_since) VALUES
	('team-next-v1', 4, '2027-01-04 17:40:35.922344+00', 'It was idle for 0.5 s. The next request wakes it.', NULL);

INSERT INTO public.state_counts (state, count) VALUES
	('failed', 1),
	('inactive', 1),
	('torndown', 2),
	('deleting_artifacts', 1),
	('deleting_service', 0),
	('deployed', 8),
	('deploying', 0),
	('gating', 1),
	('quantizing', 1),
	('stress_checking', 0),
	('templating', 0),
	('validating', 0);

INSERT INTO public.submission_labels (label, number) VALUES
	('parent shared-chat_v1', 8),
	('sweep sweep-715a1b047839', 8),
	('parent shared-chat_v1', 9),
	('tag support', 9),
	('name today', 11),
	('name next', 12);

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
	(11, 'hosted-big_v1  big'),
	(12, 'team-next_v1 team/next'),
	(13, 'acme-held_v1 acme/held'),
	(14, 'acme-tearing-down_v1 acme/tearing-down'),
	(15, 'acme-pending_v1 acme/pending');

INSERT INTO public.submissions (id, number, resource_name, developer_uid, state, status, version, record, hf_token, teardown_at, traceparent, updated_at) OVERRIDING SYSTEM VALUE VALUES
	('acme-inactive_v1', 3, 'acme-inactive-v1', 'operator', 'inactive', 'inactive', 9, '{"held": null, "spec": {"name": null, "tags": [], "blend": [], "hosted": null, "revision": "main", "base_repo": null, "dedicated": false, "formatter": null, "subfolder": null, "draft_repo": null, "model_name": null, "model_repo": "acme/inactive", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "operator", "sleep_after_s": null, "draft_revision": "main", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": null, "top_k": null, "top_p": null, "best_of": null, "truncation": null, "temperature": null, "stopping_words": null, "max_input_tokens": null, "presence_penalty": null, "frequency_penalty": null, "max_output_tokens": null, "repetition_penalty": null}, "chat_template_kwargs": null}, "error": null, "gates": null, "state": "inactive", "tasks": {}, "health": null, "pinned": false, "crashes": [], "members": [], "service": null, "replicas": null, "sweep_id": null, "template": {"release": "0.3.0", "manifest": {"kind": "LocalPredictor", "name": "acme-inactive-v1", "predictor": {"model": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "acme-inactive_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "service_key": "121f94dafcb1748478a03a07f2f749916c2c74d0c5d6340ab3b9fa88dcd73ec6"}, "verdicts": {}, "artifacts": {"model": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "parent_id": null, "preflight": {"model": {"base": null, "repo": "acme/inactive", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "timestamp": "2027-01-04T17:40:26.833784Z", "background": {"safety": {"error": null, "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "status": "success"}, "model_eval": {"error": null, "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "status": "success"}}, "request_id": "1720eeef-6544-40a0-8f03-895f705a3624", "task_count": 8, "deployed_at": "2027-01-04T17:40:27.003695Z", "teardown_at": "2056-12-27T17:40:27.057340Z", "resource_name": "acme-inactive-v1", "stress_report": {"load": 1.0, "speed": null, "mean_s": 0.0012235350004630163, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0012235350004630163, "50": 0.0012235350004630163, "90": 0.0012235350004630163, "99": 0.0012235350004630163}, "reply_facts": null, "tokens_per_s": null, "throughput_rps": 817.3039591197431, "max_prompt_tokens": null}, "submission_id": "acme-inactive_v1", "delete_service": {"deleted": 1}, "former_service": null, "gates_revision": 0, "lost_generation": null, "scored_at_gates": false, "delete_artifacts": null, "runtime_restarts": 0, "cancelled_through": 7, "damaged_artifacts": null, "service_may_exist": false}', NULL, '2056-12-27 17:40:27.05734+00', '00-89a7bfbaf790f5d01d654fcc3d3e301e-6a6e6ec636f5df5d-00', '2027-01-04 17:40:27.109062+00'),
	('acme-retired_v1', 4, 'acme-retired-v1', 'operator', 'torndown', 'torndown', 12, '{"held": null, "spec": {"name": null, "tags": [], "blend": [], "hosted": null, "revision": "main", "base_repo": null, "dedicated": false, "formatter": null, "subfolder": null, "draft_repo": null, "model_name": null, "model_repo": "acme/retired", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "operator", "sleep_after_s": null, "draft_revision": "main", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": null, "top_k": null, "top_p": null, "best_of": null, "truncation": null, "temperature": null, "stopping_words": null, "max_input_tokens": null, "presence_penalty": null, "frequency_penalty": null, "max_output_tokens": null, "repetition_penalty": null}, "chat_template_kwargs": null}, "error": null, "gates": null, "state": "torndown", "tasks": {}, "health": null, "pinned": false, "crashes": [], "members": [], "service": null, "replicas": null, "sweep_id": null, "template": {"release": "0.3.0", "manifest": {"kind": "LocalPredictor", "name": "acme-retired-v1", "predictor": {"model": {"repo": "acme/retired", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 36, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/retired", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 36, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "acme-retired_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "service_key": "6e879079383087d0fe4ab0315be197cff15f8613f2c1100cc9244da4d7db84eb"}, "verdicts": {}, "artifacts": null, "parent_id": null, "preflight": {"model": {"base": null, "repo": "acme/retired", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "timestamp": "2027-01-04T17:40:27.065623Z", "background": {"safety": {"error": null, "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 2}, "status": "success"}, "model_eval": {"error": null, "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 2}, "status": "success"}}, "request_id": "a0e20d3a-0569-4ea9-88ca-0b32ced03f6f", "task_count": 11, "deployed_at": "2027-01-04T17:40:27.249154Z", "teardown_at": null, "resource_name": "acme-retired-v1", "stress_report": {"load": 1.0, "speed": null, "mean_s": 0.0011550130002433434, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0011550130002433434, "50": 0.0011550130002433434, "90": 0.0011550130002433434, "99": 0.0011550130002433434}, "reply_facts": null, "tokens_per_s": null, "throughput_rps": 865.7911207833292, "max_prompt_tokens": null}, "submission_id": "acme-retired_v1", "delete_service": {"deleted": 1}, "former_service": null, "gates_revision": 0, "lost_generation": null, "scored_at_gates": false, "delete_artifacts": {"deleted": 4}, "runtime_restarts": 0, "cancelled_through": 9, "damaged_artifacts": null, "service_may_exist": false}', NULL, NULL, '00-948716c080a652bfc12230f31ca7ee62-1caf4e37e47427ff-00', '2027-01-04 17:40:27.422489+00'),
	('acme-deployed_v1', 1, 'acme-deployed-v1', 'ada', 'deployed', 'deployed', 8, '{"held": null, "spec": {"name": null, "tags": [], "blend": [], "hosted": null, "revision": "v2", "base_repo": null, "dedicated": false, "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "subfolder": null, "draft_repo": null, "model_name": "Zoë''s \"bot\" 🦊 \\", "model_repo": "acme/deployed", "reward_repo": "acme/reward", "quantization": "w4a16", "base_revision": null, "developer_uid": "ada", "sleep_after_s": null, "draft_revision": "main", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": null, "top_k": -1, "top_p": null, "best_of": null, "truncation": null, "temperature": 0.7, "stopping_words": ["\n", "###"], "max_input_tokens": null, "presence_penalty": null, "frequency_penalty": null, "max_output_tokens": null, "repetition_penalty": null}, "chat_template_kwargs": null}, "error": null, "gates": null, "state": "deployed", "tasks": {}, "health": {"since": "2027-01-04T17:40:26.352263Z", "state": "ready", "reason": null, "restarts": 0, "down_members": []}, "pinned": true, "crashes": [], "members": [], "service": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "replicas": null, "sweep_id": null, "template": {"release": "0.3.0", "manifest": {"kind": "LocalPredictor", "name": "acme-deployed-v1", "predictor": {"model": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "w4a16", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "submission_id": "acme-deployed_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": -1, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 0.7, "stopping_words": ["\n", "###"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "service_key": "9a02444fbe98e15951d05346e890de419f016b3a6c0ba36d38d713189d58640b"}, "verdicts": {}, "artifacts": {"model": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "w4a16", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "parent_id": null, "preflight": {"model": {"base": null, "repo": "acme/deployed", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "timestamp": "2027-01-04T17:40:25.824030Z", "background": {"safety": {"error": null, "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "status": "success"}, "model_eval": {"error": null, "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "status": "success"}}, "request_id": "the-first-request", "task_count": 7, "deployed_at": "2027-01-04T17:40:26.371343Z", "teardown_at": null, "resource_name": "acme-deployed-v1", "stress_report": {"load": 1.0, "speed": null, "mean_s": 0.00108022099811933, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.00108022099811933, "50": 0.00108022099811933, "90": 0.00108022099811933, "99": 0.00108022099811933}, "reply_facts": null, "tokens_per_s": null, "throughput_rps": 925.7364944219793, "max_prompt_tokens": null}, "submission_id": "acme-deployed_v1", "delete_service": null, "former_service": null, "gates_revision": 0, "lost_generation": null, "scored_at_gates": false, "delete_artifacts": null, "runtime_restarts": 0, "cancelled_through": 0, "damaged_artifacts": null, "service_may_exist": true}', NULL, NULL, '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', '2027-01-04 17:40:26.455833+00'),
	('acme-rival_v1', 2, 'acme-rival-v1', 'anonymous', 'deployed', 'deployed', 9, '{"held": null, "spec": {"name": null, "tags": [], "blend": [], "hosted": null, "revision": "main", "base_repo": null, "dedicated": false, "formatter": {"skip_empty": false, "bot_template": "{bot_name}: {message}\n", "user_template": "{user_name}: {message}\n", "memory_template": "{bot_name}''s Persona: {memory}\n####\n", "prompt_template": "{prompt}\n<START>\n", "response_template": "{{{bot_name}}}:", "truncate_by_message": false}, "subfolder": null, "draft_repo": null, "model_name": null, "model_repo": "acme/rival", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "anonymous", "sleep_after_s": null, "draft_revision": "main", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": null, "top_k": null, "top_p": null, "best_of": null, "truncation": null, "temperature": null, "stopping_words": null, "max_input_tokens": null, "presence_penalty": null, "frequency_penalty": null, "max_output_tokens": null, "repetition_penalty": null}, "chat_template_kwargs": null}, "error": null, "gates": null, "state": "deployed", "tasks": {}, "health": {"since": "2027-01-04T17:40:26.813741Z", "state": "ready", "reason": null, "restarts": 1, "down_members": []}, "pinned": false, "crashes": ["2027-01-04T17:40:26.732749Z"], "members": [], "service": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 8}, "replicas": null, "sweep_id": null, "template": {"release": "0.3.0", "manifest": {"kind": "LocalPredictor", "name": "acme-rival-v1", "predictor": {"model": {"repo": "acme/rival", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/rival", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": {"skip_empty": false, "bot_template": "{bot_name}: {message}\n", "user_template": "{user_name}: {message}\n", "memory_template": "{bot_name}''s Persona: {memory}\n####\n", "prompt_template": "{prompt}\n<START>\n", "response_template": "{{{bot_name}}}:", "truncate_by_message": false}, "submission_id": "acme-rival_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "service_key": "095785ef9edc6b250f1b1d0a7608835aa9626f42260ac6c1c6b1b2ddb0986337"}, "verdicts": {}, "artifacts": {"model": {"repo": "acme/rival", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/rival", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "parent_id": null, "preflight": {"model": {"base": null, "repo": "acme/rival", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "timestamp": "2027-01-04T17:40:26.486427Z", "background": {"safety": {"error": null, "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "status": "success"}, "model_eval": {"error": null, "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "status": "success"}}, "request_id": "modelyard.submissions:0:0", "task_count": 8, "deployed_at": "2027-01-04T17:40:26.675468Z", "teardown_at": null, "resource_name": "acme-rival-v1", "stress_report": {"load": 1.0, "speed": null, "mean_s": 0.0009606320018065162, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0009606320018065162, "50": 0.0009606320018065162, "90": 0.0009606320018065162, "99": 0.0009606320018065162}, "reply_facts": null, "tokens_per_s": null, "throughput_rps": 1040.981351984371, "max_prompt_tokens": null}, "submission_id": "acme-rival_v1", "delete_service": null, "former_service": null, "gates_revision": 0, "lost_generation": 4, "scored_at_gates": false, "delete_artifacts": null, "runtime_restarts": 0, "cancelled_through": 7, "damaged_artifacts": null, "service_may_exist": true}', NULL, NULL, '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', '2027-01-04 17:40:26.814787+00'),
	('acme-torndown_v1', 6, 'acme-torndown-v1', 'operator', 'torndown', 'torndown', 5, '{"held": null, "spec": {"name": null, "tags": [], "blend": [], "hosted": null, "revision": "main", "base_repo": null, "dedicated": false, "formatter": null, "subfolder": null, "draft_repo": null, "model_name": "bad-preflight", "model_repo": "acme/torndown", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "operator", "sleep_after_s": null, "draft_revision": "main", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": null, "top_k": null, "top_p": null, "best_of": null, "truncation": null, "temperature": null, "stopping_words": null, "max_input_tokens": null, "presence_penalty": null, "frequency_penalty": null, "max_output_tokens": null, "repetition_penalty": null}, "chat_template_kwargs": null}, "error": {"code": "bad_preflight", "fault": "submission", "stage": "preflight", "message": "The model is named bad-preflight."}, "gates": null, "state": "torndown", "tasks": {}, "health": null, "pinned": false, "crashes": [], "members": [], "service": null, "replicas": null, "sweep_id": null, "template": null, "verdicts": {}, "artifacts": null, "parent_id": null, "preflight": null, "timestamp": "2027-01-04T17:40:27.460514Z", "background": {}, "request_id": "0084fb40-b655-4e3e-a667-94b9a5244e94", "task_count": 3, "deployed_at": null, "teardown_at": null, "resource_name": "acme-torndown-v1", "stress_report": null, "submission_id": "acme-torndown_v1", "delete_service": {"deleted": 0}, "former_service": null, "gates_revision": 0, "lost_generation": null, "scored_at_gates": false, "delete_artifacts": {"deleted": 0}, "runtime_restarts": 0, "cancelled_through": 1, "damaged_artifacts": null, "service_may_exist": false}', NULL, NULL, '00-ad1d300267e69d22ae91b9ad72fd8608-f85d8b00a6930ee3-00', '2027-01-04 17:40:27.623012+00'),
	('acme-failed_v1', 5, 'acme-failed-v1', 'operator', 'failed', 'failed', 7, '{"held": null, "spec": {"name": null, "tags": [], "blend": [], "hosted": null, "revision": "main", "base_repo": null, "dedicated": false, "formatter": null, "subfolder": null, "draft_repo": null, "model_name": null, "model_repo": "acme/failed", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "operator", "sleep_after_s": null, "draft_revision": "main", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": null, "top_k": null, "top_p": null, "best_of": null, "truncation": null, "temperature": null, "stopping_words": null, "max_input_tokens": null, "presence_penalty": null, "frequency_penalty": null, "max_output_tokens": null, "repetition_penalty": null}, "chat_template_kwargs": null}, "error": {"code": "stress_too_slow", "fault": "submission", "stage": "stress_check", "message": "The model is too slow."}, "gates": null, "state": "failed", "tasks": {}, "health": null, "pinned": false, "crashes": [], "members": [], "service": null, "replicas": null, "sweep_id": null, "template": {"release": "0.3.0", "manifest": {"kind": "LocalPredictor", "name": "acme-failed-v1", "predictor": {"model": {"repo": "acme/failed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/failed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "acme-failed_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "service_key": "b33a65d7b6fe0d605b8bc262adc4892f9b8572b7ec028d6243f56d32f4c99f49"}, "verdicts": {}, "artifacts": {"model": {"repo": "acme/failed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/failed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "parent_id": null, "preflight": {"model": {"base": null, "repo": "acme/failed", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "timestamp": "2027-01-04T17:40:27.454088Z", "background": {}, "request_id": "e41f6250-a05f-4e0e-917b-1b6dafa07006", "task_count": 6, "deployed_at": null, "teardown_at": "2056-12-27T17:40:27.693885Z", "resource_name": "acme-failed-v1", "stress_report": null, "submission_id": "acme-failed_v1", "delete_service": {"deleted": 1}, "former_service": null, "gates_revision": 0, "lost_generation": null, "scored_at_gates": false, "delete_artifacts": null, "runtime_restarts": 0, "cancelled_through": 5, "damaged_artifacts": null, "service_may_exist": false}', NULL, '2056-12-27 17:40:27.693885+00', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', '2027-01-04 17:40:27.727784+00'),
	('shared-chat_v1', 7, 'shared-chat-v1', 'ada', 'deployed', 'deployed', 9, '{"held": null, "spec": {"name": null, "tags": [], "blend": [], "hosted": null, "revision": "main", "base_repo": null, "dedicated": false, "formatter": null, "subfolder": null, "draft_repo": null, "model_name": null, "model_repo": "shared/chat", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "ada", "sleep_after_s": null, "draft_revision": "main", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": null, "top_k": null, "top_p": null, "best_of": null, "truncation": null, "temperature": null, "stopping_words": null, "max_input_tokens": null, "presence_penalty": null, "frequency_penalty": null, "max_output_tokens": null, "repetition_penalty": null}, "chat_template_kwargs": null}, "error": null, "gates": null, "state": "deployed", "tasks": {}, "health": {"since": "2027-01-04T17:40:27.931268Z", "state": "ready", "reason": null, "restarts": 0, "down_members": []}, "pinned": false, "crashes": [], "members": [], "service": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "replicas": null, "sweep_id": null, "template": {"release": "0.3.0", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "service_key": "9f7bbcd14853ecd58d7a4dbfa4e5bcfa595661c221e7152201375e828b9fdc8c"}, "verdicts": {}, "artifacts": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "parent_id": null, "preflight": {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "timestamp": "2027-01-04T17:40:27.771090Z", "background": {"safety": {"error": null, "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "status": "success"}, "model_eval": {"error": null, "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "status": "success"}}, "request_id": "4baaddb3-2dd6-4702-9deb-d3608e1be5da", "task_count": 7, "deployed_at": "2027-01-04T17:40:27.942018Z", "teardown_at": null, "resource_name": "shared-chat-v1", "stress_report": {"load": 1.0, "speed": null, "mean_s": 0.0008590209981775843, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0008590209981775843, "50": 0.0008590209981775843, "90": 0.0008590209981775843, "99": 0.0008590209981775843}, "reply_facts": null, "tokens_per_s": null, "throughput_rps": 1164.1158971916905, "max_prompt_tokens": null}, "submission_id": "shared-chat_v1", "delete_service": null, "former_service": null, "gates_revision": 0, "lost_generation": null, "scored_at_gates": false, "delete_artifacts": null, "runtime_restarts": 0, "cancelled_through": 0, "damaged_artifacts": null, "service_may_exist": true}', NULL, NULL, '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', '2027-01-04 17:40:28.088813+00'),
	('shared-chat_v2', 8, 'shared-chat-v2', 'ada', 'deployed', 'deployed', 7, '{"held": null, "spec": {"name": null, "tags": [], "blend": [], "hosted": null, "revision": "cccccccccccccccccccccccccccccccccccccccc", "base_repo": null, "dedicated": false, "formatter": null, "subfolder": null, "draft_repo": null, "model_name": null, "model_repo": "shared/chat", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "ada", "sleep_after_s": null, "draft_revision": "main", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": null, "top_k": null, "top_p": null, "best_of": null, "truncation": null, "temperature": 0.5, "stopping_words": null, "max_input_tokens": null, "presence_penalty": null, "frequency_penalty": null, "max_output_tokens": null, "repetition_penalty": null}, "chat_template_kwargs": null}, "error": null, "gates": null, "state": "deployed", "tasks": {}, "health": {"since": "2027-01-04T17:40:28.034997Z", "state": "ready", "reason": null, "restarts": 0, "down_members": []}, "pinned": false, "crashes": [], "members": [], "service": {"url": "http://127.0.0.1:0/v/eNplkMFOw0AMRP~F51WVosJhfwXQyqROWCXxGq9Xpar673WaIiG4jZ5HHo8vMBRd0IwUIrd5DqB0Qj2mf3wkJkXLhZOg4lIhXsBokZU2JYjd7jmAFUkCcb~rAiyZV92teuUTxINLUarEPSUhxtnOD8eg9NWcn~9wJSHLW~DP4L6--k7JPKZT0aOf8wpvDO8ei98pszRLViZin-y7p0OAD6qWyuBHbJ7S7LfpxbFp4~5eEiJgswLXAP0nusubzmiUJn~PWLevXG~4ZG~v", "name": "shared-chat-v1", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "generation": 4}, "replicas": null, "sweep_id": "sweep-715a1b047839", "template": {"release": "0.3.0", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v2", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v2", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 0.5, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "service_key": "9f7bbcd14853ecd58d7a4dbfa4e5bcfa595661c221e7152201375e828b9fdc8c"}, "verdicts": {}, "artifacts": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "parent_id": "shared-chat_v1", "preflight": {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "timestamp": "2027-01-04T17:40:27.964605Z", "background": {"safety": {"error": null, "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "status": "success"}, "model_eval": {"error": null, "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "status": "success"}}, "request_id": "5bafcd53-747d-45cf-ab6e-e1677ff4f2a4", "task_count": 7, "deployed_at": "2027-01-04T17:40:28.051010Z", "teardown_at": null, "resource_name": "shared-chat-v2", "stress_report": {"load": 1.0, "speed": null, "mean_s": 0.0014079700013098773, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0014079700013098773, "50": 0.0014079700013098773, "90": 0.0014079700013098773, "99": 0.0014079700013098773}, "reply_facts": null, "tokens_per_s": null, "throughput_rps": 710.2424050723166, "max_prompt_tokens": null}, "submission_id": "shared-chat_v2", "delete_service": null, "former_service": null, "gates_revision": 0, "lost_generation": null, "scored_at_gates": false, "delete_artifacts": null, "runtime_restarts": 0, "cancelled_through": 0, "damaged_artifacts": null, "service_may_exist": true}', NULL, NULL, '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', '2027-01-04 17:40:28.069828+00'),
	('shared-chat_v3', 9, 'shared-chat-v3', 'ada', 'deployed', 'deployed', 7, '{"held": null, "spec": {"name": null, "tags": ["support"], "blend": [], "hosted": null, "revision": "cccccccccccccccccccccccccccccccccccccccc", "base_repo": null, "dedicated": false, "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "subfolder": null, "draft_repo": null, "model_name": null, "model_repo": "shared/chat", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "ada", "sleep_after_s": null, "draft_revision": "main", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": null, "top_k": null, "top_p": null, "best_of": null, "truncation": null, "temperature": null, "stopping_words": null, "max_input_tokens": null, "presence_penalty": null, "frequency_penalty": null, "max_output_tokens": null, "repetition_penalty": null}, "chat_template_kwargs": null}, "error": null, "gates": null, "state": "deployed", "tasks": {}, "health": {"since": "2027-01-04T17:40:28.156591Z", "state": "ready", "reason": null, "restarts": 0, "down_members": []}, "pinned": false, "crashes": [], "members": [], "service": {"url": "http://127.0.0.1:0/v/eNqVUttqwzAM~ZXh5zLSEfYQRn9kHcZt1cwklj1Jpgtt~n1y0m6lUMrejHRuHPlo9pGCEwEyzdEECJEGKxBS7wRMY95OPlgWR3Ja8cC6WeNxho3TDnB3Wq3RLEyiGJLcI2cGUuoMuqVu4l2eY~b6RFFygaELMDZPmoHZtXCrVGweRJggD2QIOEVk-F8qJQpl3CrebgZ71jaNDmFhuPPJqpwM82QsNgdHO3t1A8x9vzAtIJATH9EmRy5wOU6JUqaZVHL5XKlZTDad38FjeVeXeWeauipHAQbcgk2Ari~WE2JP8JV1PtzMCRKIn40vi0meVTN5bO0h0k7jvBvt6UNt3bf1mLLeL3aAullWL7VeFFhs3GuIGROzXINe69-q1EvLdVmi0Ua2n-7vK9hO62l5bmX8ATVv~Io", "name": "shared-chat-v1", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "generation": 4}, "replicas": null, "sweep_id": null, "template": {"release": "0.3.0", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v3", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "submission_id": "shared-chat_v3", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "service_key": "9f7bbcd14853ecd58d7a4dbfa4e5bcfa595661c221e7152201375e828b9fdc8c"}, "verdicts": {}, "artifacts": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "parent_id": "shared-chat_v1", "preflight": {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "timestamp": "2027-01-04T17:40:28.089420Z", "background": {"safety": {"error": null, "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "status": "success"}, "model_eval": {"error": null, "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "status": "success"}}, "request_id": "a05f9d58-e81e-46ca-a5c2-9c41b34cf655", "task_count": 7, "deployed_at": "2027-01-04T17:40:28.171378Z", "teardown_at": null, "resource_name": "shared-chat-v3", "stress_report": {"load": 1.0, "speed": null, "mean_s": 0.0009342229968751781, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0009342229968751781, "50": 0.0009342229968751781, "90": 0.0009342229968751781, "99": 0.0009342229968751781}, "reply_facts": null, "tokens_per_s": null, "throughput_rps": 1070.4082465801368, "max_prompt_tokens": null}, "submission_id": "shared-chat_v3", "delete_service": null, "former_service": null, "gates_revision": 0, "lost_generation": null, "scored_at_gates": false, "delete_artifacts": null, "runtime_restarts": 0, "cancelled_through": 0, "damaged_artifacts": null, "service_may_exist": true}', NULL, NULL, '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', '2027-01-04 17:40:28.187534+00'),
	('blend_v1', 10, 'blend-v1', 'ada', 'deployed', 'deployed', 7, '{"held": null, "spec": {"name": null, "tags": [], "blend": ["shared-chat_v1", "shared-chat_v2"], "hosted": null, "revision": "main", "base_repo": null, "dedicated": false, "formatter": null, "subfolder": null, "draft_repo": null, "model_name": null, "model_repo": "", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "ada", "sleep_after_s": null, "draft_revision": "main", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": null, "top_k": null, "top_p": null, "best_of": null, "truncation": null, "temperature": null, "stopping_words": null, "max_input_tokens": null, "presence_penalty": null, "frequency_penalty": null, "max_output_tokens": null, "repetition_penalty": null}, "chat_template_kwargs": null}, "error": null, "gates": null, "state": "deployed", "tasks": {}, "health": {"since": "2027-01-04T17:40:28.278267Z", "state": "ready", "reason": null, "restarts": 0, "down_members": []}, "pinned": false, "crashes": [], "members": [{"spec": {"name": null, "tags": [], "blend": [], "hosted": null, "revision": "main", "base_repo": null, "dedicated": false, "formatter": null, "subfolder": null, "draft_repo": null, "model_name": null, "model_repo": "shared/chat", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "ada", "sleep_after_s": null, "draft_revision": "main", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": null, "top_k": null, "top_p": null, "best_of": null, "truncation": null, "temperature": null, "stopping_words": null, "max_input_tokens": null, "presence_penalty": null, "frequency_penalty": null, "max_output_tokens": null, "repetition_penalty": null}, "chat_template_kwargs": null}, "preflight": {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "submission_id": "shared-chat_v1"}, {"spec": {"name": null, "tags": [], "blend": [], "hosted": null, "revision": "cccccccccccccccccccccccccccccccccccccccc", "base_repo": null, "dedicated": false, "formatter": null, "subfolder": null, "draft_repo": null, "model_name": null, "model_repo": "shared/chat", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "ada", "sleep_after_s": null, "draft_revision": "main", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": null, "top_k": null, "top_p": null, "best_of": null, "truncation": null, "temperature": 0.5, "stopping_words": null, "max_input_tokens": null, "presence_penalty": null, "frequency_penalty": null, "max_output_tokens": null, "repetition_penalty": null}, "chat_template_kwargs": null}, "preflight": {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "submission_id": "shared-chat_v2"}], "service": {"url": "http://127.0.0.1:0/v/eNplkMFqw0AMRP9FZ1OcEnrYX2mLUB3ZXWxrVa2WNIT8e5U4gdLehqdBo9EZxmIrubNBkrYsHRgfyQ74j08sbOS5CCoZrRXSGZxXvdJmDGn31HfgRVHves1y1f2Dz5D2IdW4sgyMykKLn-6O0firBT~94cbKnrfgx-C2vsZOzTLhsdghznmFN4H3iKVvzKLN0cvMEpNd~7zv4IOrYxnjiM1Tmv82vQR2azLcSkICal7g0sHwSeGKpgs54xzvmer2lcsP9KJv6w", "name": null, "members": [{"url": "http://127.0.0.1:0/v/eNplkMFqw0AMRP9FZ1OcEnrYX2mLUB3ZXWxrVa2WNIT8e5U4gdLehqdBo9EZxmIrubNBkrYsHRgfyQ74j08sbOS5CCoZrRXSGZxXvdJmDGn31HfgRVHves1y1f2Dz5D2IdW4sgyMykKLn-6O0firBT~94cbKnrfgx-C2vsZOzTLhsdghznmFN4H3iKVvzKLN0cvMEpNd~7zv4IOrYxnjiM1Tmv82vQR2azLcSkICal7g0sHwSeGKpgs54xzvmer2lcsP9KJv6w", "name": "shared-chat-v1", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "generation": 4}, {"url": "http://127.0.0.1:0/v/eNplkMFOw0AMRP~F51WVosJhfwXQyqROWCXxGq9Xpar673WaIiG4jZ5HHo8vMBRd0IwUIrd5DqB0Qj2mf3wkJkXLhZOg4lIhXsBokZU2JYjd7jmAFUkCcb~rAiyZV92teuUTxINLUarEPSUhxtnOD8eg9NWcn~9wJSHLW~DP4L6--k7JPKZT0aOf8wpvDO8ei98pszRLViZin-y7p0OAD6qWyuBHbJ7S7LfpxbFp4~5eEiJgswLXAP0nusubzmiUJn~PWLevXG~4ZG~v", "name": "shared-chat-v1", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "generation": 4}], "manifest": null, "generation": 8}, "replicas": null, "sweep_id": null, "template": {"members": [{"release": "0.3.0", "manifest": {"kind": "LocalPredictor", "name": "blend-v1-p1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "blend_v1/1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "service_key": "9f7bbcd14853ecd58d7a4dbfa4e5bcfa595661c221e7152201375e828b9fdc8c"}, {"release": "0.3.0", "manifest": {"kind": "LocalPredictor", "name": "blend-v1-p2", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "blend_v1/2", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 0.5, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "service_key": "9f7bbcd14853ecd58d7a4dbfa4e5bcfa595661c221e7152201375e828b9fdc8c"}], "release": "0.3.0", "manifest": {"kind": "LocalPredictor", "name": "blend-v1-p1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "blend_v1/1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "service_key": "9f7bbcd14853ecd58d7a4dbfa4e5bcfa595661c221e7152201375e828b9fdc8c"}, "verdicts": {}, "artifacts": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "members": [{"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}]}, "parent_id": null, "preflight": {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "members": [{"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}], "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "timestamp": "2027-01-04T17:40:28.211402Z", "background": {"safety": {"error": null, "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "status": "success"}, "model_eval": {"error": null, "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "status": "success"}}, "request_id": "fd60479b-7c58-4cad-a19e-a3305f9e7ed8", "task_count": 7, "deployed_at": "2027-01-04T17:40:28.293167Z", "teardown_at": null, "resource_name": "blend-v1", "stress_report": {"load": 1.0, "speed": null, "mean_s": 0.0008554759988328442, "rounds": null, "members": [{"load": 1.0, "speed": null, "mean_s": 0.0008554759988328442, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0008554759988328442, "50": 0.0008554759988328442, "90": 0.0008554759988328442, "99": 0.0008554759988328442}, "reply_facts": null, "tokens_per_s": null, "throughput_rps": 1168.9398666524075, "max_prompt_tokens": null}, {"load": 1.0, "speed": null, "mean_s": 0.00037196399716776796, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.00037196399716776796, "50": 0.00037196399716776796, "90": 0.00037196399716776796, "99": 0.00037196399716776796}, "reply_facts": null, "tokens_per_s": null, "throughput_rps": 2688.432234340592, "max_prompt_tokens": null}], "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0008554759988328442, "50": 0.0008554759988328442, "90": 0.0008554759988328442, "99": 0.0008554759988328442}, "reply_facts": null, "tokens_per_s": null, "throughput_rps": 1168.9398666524075, "max_prompt_tokens": null}, "submission_id": "blend_v1", "delete_service": null, "former_service": null, "gates_revision": 0, "lost_generation": null, "scored_at_gates": false, "delete_artifacts": null, "runtime_restarts": 0, "cancelled_through": 0, "damaged_artifacts": null, "service_may_exist": true}', NULL, NULL, '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', '2027-01-04 17:40:28.309317+00'),
	('hosted-big_v1', 11, 'hosted-big-v1', 'team', 'deployed', 'deployed', 4, '{"held": null, "spec": {"name": "today", "tags": [], "blend": [], "hosted": {"url": "http://127.0.0.1:0/v1", "model": "big"}, "revision": "main", "base_repo": null, "dedicated": false, "formatter": null, "subfolder": null, "draft_repo": null, "model_name": null, "model_repo": "", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "team", "sleep_after_s": null, "draft_revision": "main", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": null, "top_k": null, "top_p": null, "best_of": null, "truncation": null, "temperature": null, "stopping_words": null, "max_input_tokens": null, "presence_penalty": null, "frequency_penalty": null, "max_output_tokens": null, "repetition_penalty": null}, "chat_template_kwargs": null}, "error": null, "gates": null, "state": "deployed", "tasks": {}, "health": {"since": "2027-01-04T17:40:31.787826Z", "state": "ready", "reason": null, "restarts": 0, "down_members": []}, "pinned": false, "crashes": [], "members": [], "service": {"url": "http://127.0.0.1:0/v1", "name": null, "manifest": null, "generation": 0}, "replicas": null, "sweep_id": null, "template": null, "verdicts": {}, "artifacts": null, "parent_id": null, "preflight": {"model": null, "reward": null, "server": {"reasons": false, "lists_models": true, "takes_max_tokens": true, "takes_stream_options": true}, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "timestamp": "2027-01-04T17:40:31.770770Z", "background": {"safety": {"error": null, "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "status": "success"}, "model_eval": {"error": null, "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "status": "success"}}, "request_id": "50a0dac2-7571-42d4-93d2-55bd9c9bb633", "task_count": 4, "deployed_at": "2027-01-04T17:40:31.798117Z", "teardown_at": null, "resource_name": "hosted-big-v1", "stress_report": {"load": 1.0, "speed": null, "mean_s": 0.000002152999513782561, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.000002152999513782561, "50": 0.000002152999513782561, "90": 0.000002152999513782561, "99": 0.000002152999513782561}, "reply_facts": null, "tokens_per_s": null, "throughput_rps": 464468.28882145, "max_prompt_tokens": null}, "submission_id": "hosted-big_v1", "delete_service": null, "former_service": null, "gates_revision": 0, "lost_generation": null, "scored_at_gates": false, "delete_artifacts": null, "runtime_restarts": 0, "cancelled_through": 0, "damaged_artifacts": null, "service_may_exist": false}', '\x67414141414142724f396d506e59422d664c54707576424952636275375a494755534e364b3473306832736c50724766344e526770674644736f636e76707944414b734e635a6c635561596e675377434851754f7074685f6f47744f755a7567445969707871437a41516b655343474d346a306a594d493d', NULL, '00-28fb60c66c487b600509bb9a70a23a31-8c5ffc126680639d-00', '2027-01-04 17:40:31.81199+00'),
	('acme-tearing-down_v1', 14, 'acme-tearing-down-v1', 'operator', 'deleting_artifacts', 'tearing_down', 5, '{"held": null, "spec": {"name": null, "tags": [], "blend": [], "hosted": null, "revision": "main", "base_repo": null, "dedicated": false, "formatter": null, "subfolder": null, "draft_repo": null, "model_name": null, "model_repo": "acme/tearing-down", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "operator", "sleep_after_s": null, "draft_revision": "main", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": null, "top_k": null, "top_p": null, "best_of": null, "truncation": null, "temperature": null, "stopping_words": null, "max_input_tokens": null, "presence_penalty": null, "frequency_penalty": null, "max_output_tokens": null, "repetition_penalty": null}, "chat_template_kwargs": null}, "error": null, "gates": null, "state": "deleting_artifacts", "tasks": {"delete_artifacts": 4}, "health": null, "pinned": false, "crashes": [], "members": [], "service": null, "replicas": null, "sweep_id": null, "template": null, "verdicts": {"open": {"rule": "252e67e5f03c", "time": "2027-01-04T17:40:34.377826Z", "type": "licence", "actor": "gate:open", "owner": null, "reason": "Allowed: mit.", "verdict": "passed"}}, "artifacts": null, "parent_id": null, "preflight": {"model": {"base": null, "repo": "acme/tearing-down", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "timestamp": "2027-01-04T17:40:34.365697Z", "background": {}, "request_id": "f66adb14-3681-49b3-8611-9800f88aeff6", "task_count": 4, "deployed_at": null, "teardown_at": null, "resource_name": "acme-tearing-down-v1", "stress_report": null, "submission_id": "acme-tearing-down_v1", "delete_service": {"deleted": 0}, "former_service": null, "gates_revision": 0, "lost_generation": null, "scored_at_gates": false, "delete_artifacts": null, "runtime_restarts": 0, "cancelled_through": 2, "damaged_artifacts": null, "service_may_exist": false}', NULL, NULL, '00-2c44584968e630743a7a4e4420440e2e-3a45751103d3ef0e-00', '2027-01-04 17:40:34.544798+00'),
	('acme-pending_v1', 15, 'acme-pending-v1', 'operator', 'quantizing', 'pending', 2, '{"held": null, "spec": {"name": null, "tags": [], "blend": [], "hosted": null, "revision": "main", "base_repo": null, "dedicated": false, "formatter": null, "subfolder": null, "draft_repo": null, "model_name": null, "model_repo": "acme/pending", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "operator", "sleep_after_s": null, "draft_revision": "main", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": null, "top_k": null, "top_p": null, "best_of": null, "truncation": null, "temperature": null, "stopping_words": null, "max_input_tokens": null, "presence_penalty": null, "frequency_penalty": null, "max_output_tokens": null, "repetition_penalty": null}, "chat_template_kwargs": null}, "error": null, "gates": null, "state": "quantizing", "tasks": {"quantize": 2}, "health": null, "pinned": false, "crashes": [], "members": [], "service": null, "replicas": null, "sweep_id": null, "template": null, "verdicts": {"open": {"rule": "252e67e5f03c", "time": "2027-01-04T17:40:34.587990Z", "type": "licence", "actor": "gate:open", "owner": null, "reason": "Allowed: mit.", "verdict": "passed"}}, "artifacts": null, "parent_id": null, "preflight": {"model": {"base": null, "repo": "acme/pending", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "timestamp": "2027-01-04T17:40:34.575826Z", "background": {}, "request_id": "66754e90-638b-41fa-828b-d3b3108e2f9c", "task_count": 2, "deployed_at": null, "teardown_at": null, "resource_name": "acme-pending-v1", "stress_report": null, "submission_id": "acme-pending_v1", "delete_service": null, "former_service": null, "gates_revision": 0, "lost_generation": null, "scored_at_gates": false, "delete_artifacts": null, "runtime_restarts": 0, "cancelled_through": 0, "damaged_artifacts": null, "service_may_exist": false}', '\x67414141414142724f396d537a32725077313534416b4c4e6d73354b5f7058356b385f662d6d52586f7855693730734d506a334249586d305f42523357312d346b776e43752d2d734475714f51472d55776a52397549416b314566703655584f764b316d337046565442497047744132664f5277317a383d', NULL, '00-70e696dd4e791e0e3e568aa061ac18e0-796e270d86ac2b3f-00', '2027-01-04 17:40:34.589027+00'),
	('team-next_v1', 12, 'team-next-v1', 'team', 'deployed', 'deployed', 12, '{"held": null, "spec": {"name": "next", "tags": [], "blend": [], "hosted": null, "revision": "main", "base_repo": null, "dedicated": false, "formatter": null, "subfolder": null, "draft_repo": null, "model_name": null, "model_repo": "team/next", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "team", "sleep_after_s": 0.5, "draft_revision": "main", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": null, "top_k": null, "top_p": null, "best_of": null, "truncation": null, "temperature": null, "stopping_words": null, "max_input_tokens": null, "presence_penalty": null, "frequency_penalty": null, "max_output_tokens": null, "repetition_penalty": null}, "chat_template_kwargs": null}, "error": null, "gates": null, "state": "deployed", "tasks": {}, "health": {"since": "2027-01-04T17:40:35.935103Z", "state": "asleep", "reason": "It was idle for 0.5 s. The next request wakes it.", "restarts": 0, "down_members": []}, "pinned": false, "crashes": [], "members": [], "service": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "replicas": null, "sweep_id": null, "template": {"release": "0.3.0", "manifest": {"kind": "LocalPredictor", "name": "team-next-v1", "predictor": {"model": {"repo": "team/next", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "team-next-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "team/next", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "team-next-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "team-next_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "service_key": "c40b76c337c874122ef7685ab84caa4b57f7e207d1c2316b818db70f503ea26a"}, "verdicts": {}, "artifacts": {"model": {"repo": "team/next", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "team-next-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "team/next", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "team-next-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "parent_id": null, "preflight": {"model": {"base": null, "repo": "team/next", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "timestamp": "2027-01-04T17:40:31.888947Z", "background": {"safety": {"error": null, "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "status": "success"}, "model_eval": {"error": null, "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "status": "success"}}, "request_id": "apply-7700e083cb422598-150f9449069f4ccbbc57cd0a05ccc25f", "task_count": 7, "deployed_at": "2027-01-04T17:40:32.062188Z", "teardown_at": null, "resource_name": "team-next-v1", "stress_report": {"load": 1.0, "speed": null, "mean_s": 0.0009146939992206171, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0009146939992206171, "50": 0.0009146939992206171, "90": 0.0009146939992206171, "99": 0.0009146939992206171}, "reply_facts": null, "tokens_per_s": null, "throughput_rps": 1093.2617912133123, "max_prompt_tokens": null}, "submission_id": "team-next_v1", "delete_service": null, "former_service": null, "gates_revision": 0, "lost_generation": null, "scored_at_gates": false, "delete_artifacts": null, "runtime_restarts": 0, "cancelled_through": 0, "damaged_artifacts": null, "service_may_exist": true}', NULL, NULL, '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', '2027-01-04 17:40:35.936234+00'),
	('acme-held_v1', 13, 'acme-held-v1', 'operator', 'gating', 'pending', 7, '{"held": {"on": "approval", "since": "2027-01-04T17:40:34.307142Z", "reason": "review: It waits for an operator to approve or reject it. legal: It will answer later."}, "spec": {"name": null, "tags": [], "blend": [], "hosted": null, "revision": "main", "base_repo": null, "dedicated": false, "formatter": null, "subfolder": null, "draft_repo": null, "model_name": null, "model_repo": "acme/held", "reward_repo": null, "quantization": "w8a8", "base_revision": null, "developer_uid": "operator", "sleep_after_s": null, "draft_revision": "main", "reward_revision": "main", "reward_formatter": null, "generation_params": {"min_p": null, "top_k": null, "top_p": null, "best_of": null, "truncation": null, "temperature": null, "stopping_words": null, "max_input_tokens": null, "presence_penalty": null, "frequency_penalty": null, "max_output_tokens": null, "repetition_penalty": null}, "chat_template_kwargs": null}, "error": null, "gates": null, "state": "gating", "tasks": {}, "health": {"since": "2027-01-04T17:40:34.287816Z", "state": "ready", "reason": null, "restarts": 0, "down_members": []}, "pinned": false, "crashes": [], "members": [], "service": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "replicas": null, "sweep_id": null, "template": {"release": "0.3.0", "manifest": {"kind": "LocalPredictor", "name": "acme-held-v1", "predictor": {"model": {"repo": "acme/held", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/held", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "acme-held_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "service_key": "813575af5bcddaae2314063f8ce83861243ab0c5a5b8c3447be7c84a263dec28"}, "verdicts": {"open": {"rule": "252e67e5f03c", "time": "2027-01-04T17:40:34.160749Z", "type": "licence", "actor": "gate:open", "owner": null, "reason": "Allowed: mit.", "verdict": "passed"}, "safe": {"rule": "4190cea8ebb5", "time": "2027-01-04T17:40:34.323850Z", "type": "score", "actor": "gate:safe", "owner": null, "reason": "It scored 0.9 on safety, and needs 0.5. The score is unvalidated.", "verdict": "passed"}, "legal": {"rule": "143c39f3d712", "time": "2027-01-04T17:40:34.323850Z", "type": "webhook", "actor": "gate:legal", "owner": null, "reason": "It will answer later.", "verdict": "held"}, "review": {"rule": "9458e19dc058", "time": "2027-01-04T17:40:34.307142Z", "type": "approval", "actor": "gate:review", "owner": null, "reason": "It waits for an operator to approve or reject it.", "verdict": "held"}}, "artifacts": {"model": {"repo": "acme/held", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/held", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "parent_id": null, "preflight": {"model": {"base": null, "repo": "acme/held", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "timestamp": "2027-01-04T17:40:34.147739Z", "background": {"safety": {"error": null, "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "status": "success"}, "model_eval": {"error": null, "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "status": "success"}}, "request_id": "552cb67c-2801-47d6-a630-bc63afa2d78d", "task_count": 8, "deployed_at": null, "teardown_at": null, "resource_name": "acme-held-v1", "stress_report": {"load": 1.0, "speed": null, "mean_s": 0.001025540001137415, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.001025540001137415, "50": 0.001025540001137415, "90": 0.001025540001137415, "99": 0.001025540001137415}, "reply_facts": null, "tokens_per_s": null, "throughput_rps": 975.0960458791575, "max_prompt_tokens": null}, "submission_id": "acme-held_v1", "delete_service": null, "former_service": null, "gates_revision": 1, "lost_generation": null, "scored_at_gates": true, "delete_artifacts": null, "runtime_restarts": 0, "cancelled_through": 0, "damaged_artifacts": null, "service_may_exist": true}', NULL, NULL, '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', '2027-01-04 17:40:34.325725+00');

INSERT INTO public.tallies (window_name, start, measure, stage, name, fault, seconds, count) VALUES
	('day', '2027-01-04 17:00:00+00', 'waiting', 'quantize', '', '', 0.008018924330333016, 1),
	('day', '2027-01-04 17:00:00+00', 'working', 'deploy', '', '', 0.004024427720641674, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'preflight', '', '', 0.012338109067180825, 2),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'stress_check', '', '', 0.005211750606634868, 1),
	('week', '2027-01-04 12:00:00+00', 'working', 'deploy', '', '', 0.082154538379567, 1),
	('week', '2027-01-04 12:00:00+00', 'working', 'quantize', '', '', 0.09760780704876357, 1),
	('day', '2027-01-04 17:00:00+00', 'working', 'quantize', '', '', 0.006749368176359747, 1),
	('week', '2027-01-04 12:00:00+00', 'working', 'delete_artifacts', '', '', 0.04494134586291775, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'delete_artifacts', '', '', 0.004386626215499425, 1),
	('week', '2027-01-04 12:00:00+00', 'working', 'safety', '', '', 0.005211750606634868, 1),
	('week', '2027-01-04 12:00:00+00', 'working', 'delete_artifacts', '', '', 0.022554546051709676, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'template', '', '', 0.003387280296811441, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'template', '', '', 0.008018924330333016, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'deploy', '', '', 0.006192080895742887, 2),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'quantize', '', '', 0.008018924330333016, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'safety', '', '', 0.006749368176359747, 2),
	('week', '2027-01-04 12:00:00+00', 'working', 'model_eval', '', '', 0.0010136316548909907, 4),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'stress_check', '', '', 0.006192080895742887, 2),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'stress_check', '', '', 0.008018924330333016, 1),
	('hour', '2027-01-04 17:40:00+00', 'failed', 'preflight', 'bad_preflight', 'submission', 0, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'delete_artifacts', '', '', 0.004386626215499425, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'quantize', '', '', 0.005680808161232006, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'preflight', '', '', 0.012338109067180825, 2),
	('hour', '2027-01-04 17:40:00+00', 'working', 'quantize', '', '', 0.012338109067180825, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'quantize', '', '', 0.004386626215499425, 1),
	('hour', '2027-01-04 17:40:00+00', 'failed', 'stress_check', 'stress_too_slow', 'submission', 0, 1),
	('day', '2027-01-04 17:00:00+00', 'working', 'deploy', '', '', 0.082154538379567, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'quantize', '', '', 0.006192080895742887, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'delete_artifacts', '', '', 0.004386626215499425, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'preflight', '', '', 0.010384739556586838, 1),
	('day', '2027-01-04 17:00:00+00', 'working', 'delete_service', '', '', 0.005211750606634868, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'stress_check', '', '', 0.005211750606634868, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'delete_service', '', '', 0.007356811312232124, 1),
	('day', '2027-01-04 17:00:00+00', 'working', 'preflight', '', '', 0.008018924330333016, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'quantize', '', '', 0.004386626215499425, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'deploy', '', '', 0.008740627520062988, 1),
	('hour', '2027-01-04 17:40:00+00', 'working', 'quantize', '', '', 0.09760780704876357, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'safety', '', '', 0.005680808161232006, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'safety', '', '', 0.008018924330333016, 2),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'deploy', '', '', 0.005680808161232006, 2),
	('week', '2027-01-04 12:00:00+00', 'working', 'quantize', '', '', 0.03782623168329075, 1),
	('hour', '2027-01-04 17:40:00+00', 'working', 'model_eval', '', '', 0.0010136316548909907, 4),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'preflight', '', '', 0.008740627520062988, 2),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'preflight', '', '', 0.017416247861406713, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'stress_check', '', '', 0.006192080895742887, 2),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'quantize', '', '', 0.014658907382717539, 1),
	('hour', '2027-01-04 17:40:00+00', 'working', 'delete_artifacts', '', '', 0.022554546051709676, 1),
	('hour', '2027-01-04 17:40:00+00', 'working', 'stress_check', '', '', 0.0020197245679703948, 2),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'quantize', '', '', 0.005211750606634868, 2),
	('week', '2027-01-04 12:00:00+00', 'working', 'deploy', '', '', 0.0634383773487443, 6),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'model_eval', '', '', 0.005211750606634868, 3),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'template', '', '', 0.004781422574894373, 2),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'stress_check', '', '', 0.006749368176359747, 2),
	('week', '2027-01-04 12:00:00+00', 'working', 'model_eval', '', '', 0.0020197245679703948, 5),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'deploy', '', '', 0.006749368176359747, 2),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'deploy', '', '', 0.006749368176359747, 2),
	('hour', '2027-01-04 17:40:00+00', 'working', 'model_eval', '', '', 0.0031075966025793035, 2),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'stress_check', '', '', 0.004024427720641674, 2),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'template', '', '', 0.004386626215499425, 2),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'model_eval', '', '', 0.007356811312232124, 2),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'deploy', '', '', 0.006749368176359747, 2),
	('day', '2027-01-04 17:00:00+00', 'working', 'deploy', '', '', 0.0634383773487443, 6),
	('day', '2027-01-04 17:00:00+00', 'working', 'safety', '', '', 0, 5),
	('hour', '2027-01-04 17:40:00+00', 'working', 'model_eval', '', '', 0.0020197245679703948, 5),
	('week', '2027-01-04 12:00:00+00', 'working', 'preflight', '', '', 0, 11),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'stress_check', '', '', 0.004024427720641674, 2),
	('day', '2027-01-04 17:00:00+00', 'working', 'delete_service', '', '', 0.017416247861406713, 1),
	('week', '2027-01-04 12:00:00+00', 'working', 'deploy', '', '', 0.004024427720641674, 1),
	('hour', '2027-01-04 17:40:00+00', 'working', 'deploy', '', '', 0.005211750606634868, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'quantize', '', '', 0.007356811312232124, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'model_eval', '', '', 0.008018924330333016, 2),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'safety', '', '', 0.008018924330333016, 2),
	('hour', '2027-01-04 17:40:00+00', 'working', 'delete_service', '', '', 0.017416247861406713, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'model_eval', '', '', 0.006192080895742887, 1),
	('week', '2027-01-04 12:00:00+00', 'working', 'quantize', '', '', 0.048986066990580356, 1),
	('day', '2027-01-04 17:00:00+00', 'working', 'quantize', '', '', 0.09760780704876357, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'deploy', '', '', 0.004386626215499425, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'deploy', '', '', 0.008740627520062988, 1),
	('week', '2027-01-04 12:00:00+00', 'working', 'stress_check', '', '', 0.0020197245679703948, 2),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'quantize', '', '', 0.004386626215499425, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'delete_service', '', '', 0.007356811312232124, 1),
	('day', '2027-01-04 17:00:00+00', 'working', 'quantize', '', '', 0.012338109067180825, 1),
	('hour', '2027-01-04 17:40:00+00', 'working', 'deploy', '', '', 0.004024427720641674, 1),
	('hour', '2027-01-04 17:40:00+00', 'working', 'quantize', '', '', 0.006749368176359747, 1),
	('day', '2027-01-04 17:00:00+00', 'throughput', '', 'torndown', '', 0, 2),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'template', '', '', 0.005211750606634868, 1),
	('hour', '2027-01-04 17:40:00+00', 'throughput', '', 'failed', '', 0, 2),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'preflight', '', '', 0.009527283996868658, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'stress_check', '', '', 0.007356811312232124, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'template', '', '', 0.004024427720641674, 1),
	('day', '2027-01-04 17:00:00+00', 'working', 'safety', '', '', 0.005211750606634868, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'deploy', '', '', 0.004386626215499425, 1),
	('hour', '2027-01-04 17:40:00+00', 'working', 'delete_service', '', '', 0.022554546051709676, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'deploy', '', '', 0.006192080895742887, 2),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'quantize', '', '', 0.005680808161232006, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'stress_check', '', '', 0.006192080895742887, 2),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'quantize', '', '', 0.006192080895742887, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'stress_check', '', '', 0.008018924330333016, 1),
	('day', '2027-01-04 17:00:00+00', 'working', 'quantize', '', '', 0.048986066990580356, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'quantize', '', '', 0.014658907382717539, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'model_eval', '', '', 0.006192080895742887, 1),
	('day', '2027-01-04 17:00:00+00', 'working', 'quantize', '', '', 0.03782623168329075, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'safety', '', '', 0.006749368176359747, 2),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'preflight', '', '', 0.008740627520062988, 2),
	('day', '2027-01-04 17:00:00+00', 'working', 'delete_service', '', '', 0.022554546051709676, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'model_eval', '', '', 0.008018924330333016, 2),
	('week', '2027-01-04 12:00:00+00', 'working', 'deploy', '', '', 0.008018924330333016, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'model_eval', '', '', 0.008018924330333016, 2),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'quantize', '', '', 0.005680808161232006, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'template', '', '', 0.008018924330333016, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'delete_service', '', '', 0.008740627520062988, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'deploy', '', '', 0.004781422574894373, 1),
	('hour', '2027-01-04 17:40:00+00', 'working', 'safety', '', '', 0.005211750606634868, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'template', '', '', 0.005680808161232006, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'quantize', '', '', 0.0036921355235244708, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'preflight', '', '', 0.009527283996868658, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'stress_check', '', '', 0.005680808161232006, 2),
	('week', '2027-01-04 12:00:00+00', 'failed', 'stress_check', 'stress_too_slow', 'submission', 0, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'preflight', '', '', 0.007356811312232124, 2),
	('day', '2027-01-04 17:00:00+00', 'working', 'preflight', '', '', 0, 11),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'safety', '', '', 0.005211750606634868, 3),
	('day', '2027-01-04 17:00:00+00', 'working', 'model_eval', '', '', 0.0020197245679703948, 5),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'preflight', '', '', 0.006192080895742887, 2),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'template', '', '', 0.004781422574894373, 2),
	('hour', '2027-01-04 17:40:00+00', 'working', 'quantize', '', '', 0.02920879121879954, 2),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'template', '', '', 0.004781422574894373, 2),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'safety', '', '', 0.007356811312232124, 2),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'stress_check', '', '', 0.006749368176359747, 2),
	('day', '2027-01-04 17:00:00+00', 'working', 'template', '', '', 0.0010136316548909907, 10),
	('hour', '2027-01-04 17:40:00+00', 'working', 'deploy', '', '', 0.0634383773487443, 6),
	('hour', '2027-01-04 17:40:00+00', 'throughput', '', 'submitted', '', 0, 15),
	('week', '2027-01-04 12:00:00+00', 'throughput', '', 'submitted', '', 0, 15),
	('week', '2027-01-04 12:00:00+00', 'working', 'quantize', '', '', 0.034702964847055734, 2),
	('hour', '2027-01-04 17:40:00+00', 'working', 'deploy', '', '', 0.082154538379567, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'delete_artifacts', '', '', 0.006749368176359747, 1),
	('day', '2027-01-04 17:00:00+00', 'failed', 'stress_check', 'stress_too_slow', 'submission', 0, 1),
	('week', '2027-01-04 12:00:00+00', 'working', 'delete_service', '', '', 0.018983710168933316, 1),
	('day', '2027-01-04 17:00:00+00', 'working', 'stress_check', '', '', 0.0020197245679703948, 2),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'safety', '', '', 0.005680808161232006, 1),
	('week', '2027-01-04 12:00:00+00', 'throughput', '', 'torndown', '', 0, 2),
	('hour', '2027-01-04 17:40:00+00', 'working', 'template', '', '', 0.0031075966025793035, 1),
	('hour', '2027-01-04 17:40:00+00', 'working', 'delete_artifacts', '', '', 0.04494134586291775, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'quantize', '', '', 0.004781422574894373, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'stress_check', '', '', 0.005680808161232006, 2),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'delete_service', '', '', 0.005680808161232006, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'preflight', '', '', 0.16369806402042839, 1),
	('week', '2027-01-04 12:00:00+00', 'throughput', '', 'failed', '', 0, 2),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'quantize', '', '', 0.004781422574894373, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'stress_check', '', '', 0.007356811312232124, 1),
	('day', '2027-01-04 17:00:00+00', 'working', 'model_eval', '', '', 0.0010136316548909907, 4),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'preflight', '', '', 0.16369806402042839, 1),
	('hour', '2027-01-04 17:40:00+00', 'working', 'delete_service', '', '', 0.005211750606634868, 1),
	('week', '2027-01-04 12:00:00+00', 'working', 'quantize', '', '', 0.011319366116679655, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'template', '', '', 0.007356811312232124, 1),
	('day', '2027-01-04 17:00:00+00', 'failed', 'preflight', 'bad_preflight', 'submission', 0, 1),
	('week', '2027-01-04 12:00:00+00', 'working', 'quantize', '', '', 0.006749368176359747, 1),
	('week', '2027-01-04 12:00:00+00', 'working', 'delete_service', '', '', 0.005211750606634868, 1),
	('day', '2027-01-04 17:00:00+00', 'working', 'deploy', '', '', 0.005211750606634868, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'template', '', '', 0.007356811312232124, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'quantize', '', '', 0.007356811312232124, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'delete_service', '', '', 0.010384739556586838, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'template', '', '', 0.003387280296811441, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'preflight', '', '', 0.017416247861406713, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'safety', '', '', 0.005680808161232006, 1),
	('week', '2027-01-04 12:00:00+00', 'working', 'preflight', '', '', 0.008018924330333016, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'delete_service', '', '', 0.010384739556586838, 1),
	('week', '2027-01-04 12:00:00+00', 'working', 'model_eval', '', '', 0.006749368176359747, 1),
	('week', '2027-01-04 12:00:00+00', 'working', 'delete_service', '', '', 0.017416247861406713, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'preflight', '', '', 0.010384739556586838, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'quantize', '', '', 0.007356811312232124, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'template', '', '', 0.004024427720641674, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'template', '', '', 0.005680808161232006, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'model_eval', '', '', 0.006749368176359747, 2),
	('week', '2027-01-04 12:00:00+00', 'working', 'quantize', '', '', 0.05339481301973259, 1),
	('week', '2027-01-04 12:00:00+00', 'working', 'template', '', '', 0.0031075966025793035, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'deploy', '', '', 0.004781422574894373, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'delete_artifacts', '', '', 0.006749368176359747, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'template', '', '', 0.007356811312232124, 1),
	('hour', '2027-01-04 17:40:00+00', 'working', 'preflight', '', '', 0.008018924330333016, 1),
	('week', '2027-01-04 12:00:00+00', 'failed', 'preflight', 'bad_preflight', 'submission', 0, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'preflight', '', '', 0.017416247861406713, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'delete_service', '', '', 0.005680808161232006, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'safety', '', '', 0.008740627520062988, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'deploy', '', '', 0.0036921355235244708, 3),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'stress_check', '', '', 0.004024427720641674, 2),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'model_eval', '', '', 0.007356811312232124, 2),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'template', '', '', 0.004386626215499425, 2),
	('week', '2027-01-04 12:00:00+00', 'working', 'model_eval', '', '', 0.0031075966025793035, 2),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'quantize', '', '', 0.005211750606634868, 2),
	('day', '2027-01-04 17:00:00+00', 'working', 'safety', '', '', 0.0010136316548909907, 6),
	('day', '2027-01-04 17:00:00+00', 'throughput', '', 'deployed', '', 0, 10),
	('hour', '2027-01-04 17:40:00+00', 'working', 'preflight', '', '', 0, 11),
	('week', '2027-01-04 12:00:00+00', 'working', 'quantize', '', '', 0.02920879121879954, 2),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'stress_check', '', '', 0.006749368176359747, 2),
	('day', '2027-01-04 17:00:00+00', 'throughput', '', 'submitted', '', 0, 15),
	('hour', '2027-01-04 17:40:00+00', 'working', 'quantize', '', '', 0.034702964847055734, 2),
	('week', '2027-01-04 12:00:00+00', 'working', 'safety', '', '', 0, 5),
	('hour', '2027-01-04 17:40:00+00', 'throughput', '', 'deployed', '', 0, 10),
	('week', '2027-01-04 12:00:00+00', 'throughput', '', 'deployed', '', 0, 10),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'model_eval', '', '', 0.006192080895742887, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'deploy', '', '', 0.004386626215499425, 1),
	('day', '2027-01-04 17:00:00+00', 'working', 'quantize', '', '', 0.05339481301973259, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'template', '', '', 0.005211750606634868, 1),
	('hour', '2027-01-04 17:40:00+00', 'working', 'quantize', '', '', 0.03782623168329075, 1),
	('hour', '2027-01-04 17:40:00+00', 'working', 'delete_service', '', '', 0.018983710168933316, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'safety', '', '', 0.008018924330333016, 2),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'template', '', '', 0.003387280296811441, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'preflight', '', '', 0.009527283996868658, 1),
	('day', '2027-01-04 17:00:00+00', 'working', 'delete_service', '', '', 0.018983710168933316, 1),
	('hour', '2027-01-04 17:40:00+00', 'working', 'quantize', '', '', 0.05339481301973259, 1),
	('hour', '2027-01-04 17:40:00+00', 'working', 'quantize', '', '', 0.048986066990580356, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'stress_check', '', '', 0.005211750606634868, 1),
	('hour', '2027-01-04 17:40:00+00', 'working', 'model_eval', '', '', 0.006749368176359747, 1),
	('day', '2027-01-04 17:00:00+00', 'working', 'delete_artifacts', '', '', 0.022554546051709676, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'quantize', '', '', 0.004781422574894373, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'delete_service', '', '', 0.008740627520062988, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'template', '', '', 0.0036921355235244708, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'deploy', '', '', 0.004781422574894373, 1),
	('day', '2027-01-04 17:00:00+00', 'working', 'delete_artifacts', '', '', 0.04494134586291775, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'template', '', '', 0.008018924330333016, 1),
	('day', '2027-01-04 17:00:00+00', 'working', 'model_eval', '', '', 0.006749368176359747, 1),
	('hour', '2027-01-04 17:40:00+00', 'working', 'quantize', '', '', 0.011319366116679655, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'delete_service', '', '', 0.010384739556586838, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'quantize', '', '', 0.0036921355235244708, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'delete_service', '', '', 0.008740627520062988, 1),
	('day', '2027-01-04 17:00:00+00', 'working', 'deploy', '', '', 0.008018924330333016, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'preflight', '', '', 0.16369806402042839, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'model_eval', '', '', 0.006749368176359747, 2),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'safety', '', '', 0.006749368176359747, 2),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'preflight', '', '', 0.012338109067180825, 2),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'stress_check', '', '', 0.007356811312232124, 1),
	('week', '2027-01-04 12:00:00+00', 'working', 'quantize', '', '', 0.012338109067180825, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'deploy', '', '', 0.005680808161232006, 2),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'quantize', '', '', 0.0036921355235244708, 1),
	('hour', '2027-01-04 17:40:00+00', 'throughput', '', 'torndown', '', 0, 2),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'delete_service', '', '', 0.007356811312232124, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'quantize', '', '', 0.008018924330333016, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'template', '', '', 0.0036921355235244708, 1),
	('day', '2027-01-04 17:00:00+00', 'working', 'quantize', '', '', 0.011319366116679655, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'model_eval', '', '', 0.008740627520062988, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'template', '', '', 0.0036921355235244708, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'delete_service', '', '', 0.005680808161232006, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'quantize', '', '', 0.014658907382717539, 1),
	('week', '2027-01-04 12:00:00+00', 'working', 'delete_service', '', '', 0.022554546051709676, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'template', '', '', 0.004024427720641674, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'preflight', '', '', 0.007356811312232124, 2),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'model_eval', '', '', 0.005211750606634868, 3),
	('week', '2027-01-04 12:00:00+00', 'working', 'safety', '', '', 0.0010136316548909907, 6),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'template', '', '', 0.004386626215499425, 2),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'safety', '', '', 0.005211750606634868, 3),
	('hour', '2027-01-04 17:40:00+00', 'working', 'deploy', '', '', 0.06914783131013129, 2),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'preflight', '', '', 0.006192080895742887, 2),
	('day', '2027-01-04 17:00:00+00', 'working', 'model_eval', '', '', 0.0031075966025793035, 2),
	('day', '2027-01-04 17:00:00+00', 'working', 'stress_check', '', '', 0.0010136316548909907, 8),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'safety', '', '', 0.007356811312232124, 2),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'quantize', '', '', 0.005211750606634868, 2),
	('week', '2027-01-04 12:00:00+00', 'working', 'stress_check', '', '', 0.0010136316548909907, 8),
	('hour', '2027-01-04 17:40:00+00', 'working', 'stress_check', '', '', 0.0010136316548909907, 8),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'model_eval', '', '', 0.005211750606634868, 3),
	('day', '2027-01-04 17:00:00+00', 'working', 'quantize', '', '', 0.034702964847055734, 2),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'deploy', '', '', 0.0036921355235244708, 3),
	('hour', '2027-01-04 17:40:00+00', 'working', 'template', '', '', 0.0010136316548909907, 10),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'preflight', '', '', 0.007356811312232124, 2),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'preflight', '', '', 0.006192080895742887, 2),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'safety', '', '', 0.007356811312232124, 2),
	('day', '2027-01-04 17:00:00+00', 'working', 'deploy', '', '', 0.06914783131013129, 2),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'stress_check', '', '', 0.008018924330333016, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'stress_check', '', '', 0.005680808161232006, 2),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'preflight', '', '', 0.008740627520062988, 2),
	('day', '2027-01-04 17:00:00+00', 'throughput', '', 'failed', '', 0, 2),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'delete_artifacts', '', '', 0.006749368176359747, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'template', '', '', 0.005680808161232006, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'deploy', '', '', 0.006192080895742887, 2),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'safety', '', '', 0.008740627520062988, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'quantize', '', '', 0.006192080895742887, 1),
	('hour', '2027-01-04 17:40:00+00', 'working', 'deploy', '', '', 0.008018924330333016, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'deploy', '', '', 0.008740627520062988, 1),
	('day', '2027-01-04 17:00:00+00', 'working', 'template', '', '', 0.0031075966025793035, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'safety', '', '', 0.008740627520062988, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'model_eval', '', '', 0.008740627520062988, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'template', '', '', 0.005211750606634868, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'deploy', '', '', 0.005680808161232006, 2),
	('week', '2027-01-04 12:00:00+00', 'working', 'deploy', '', '', 0.005211750606634868, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'model_eval', '', '', 0.006749368176359747, 2),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'preflight', '', '', 0.010384739556586838, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'model_eval', '', '', 0.008740627520062988, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.004386626215499425, 1),
	('week', 'infinity', 'waiting', 'deploy', '', '', 0.006192080895742887, 2),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.014658907382717539, 1),
	('day', 'infinity', 'waiting', 'stress_check', '', '', 0.005211750606634868, 1),
	('day', 'infinity', 'throughput', '', 'failed', '', 0, 2),
	('week', 'infinity', 'waiting', 'delete_service', '', '', 0.010384739556586838, 1),
	('hour', 'infinity', 'working', 'deploy', '', '', 0.004024427720641674, 1),
	('hour', 'infinity', 'working', 'delete_service', '', '', 0.005211750606634868, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.014658907382717539, 1),
	('day', 'infinity', 'waiting', 'safety', '', '', 0.008740627520062988, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.0036921355235244708, 1),
	('hour', 'infinity', 'waiting', 'stress_check', '', '', 0.007356811312232124, 1),
	('hour', 'infinity', 'working', 'delete_artifacts', '', '', 0.022554546051709676, 1),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.16369806402042839, 1),
	('week', 'infinity', 'waiting', 'safety', '', '', 0.008018924330333016, 2),
	('hour', 'infinity', 'waiting', 'model_eval', '', '', 0.006192080895742887, 1),
	('week', 'infinity', 'working', 'model_eval', '', '', 0.0010136316548909907, 4),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.005680808161232006, 1),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.010384739556586838, 1),
	('hour', 'infinity', 'waiting', 'template', '', '', 0.008018924330333016, 1),
	('week', 'infinity', 'working', 'quantize', '', '', 0.012338109067180825, 1),
	('hour', 'infinity', 'working', 'preflight', '', '', 0.008018924330333016, 1),
	('week', 'infinity', 'waiting', 'stress_check', '', '', 0.007356811312232124, 1),
	('day', 'infinity', 'working', 'deploy', '', '', 0.082154538379567, 1),
	('week', 'infinity', 'working', 'preflight', '', '', 0.008018924330333016, 1),
	('hour', 'infinity', 'working', 'quantize', '', '', 0.011319366116679655, 1),
	('day', 'infinity', 'waiting', 'model_eval', '', '', 0.006192080895742887, 1),
	('day', 'infinity', 'waiting', 'safety', '', '', 0.008018924330333016, 2),
	('day', 'infinity', 'working', 'quantize', '', '', 0.011319366116679655, 1),
	('week', 'infinity', 'waiting', 'safety', '', '', 0.005680808161232006, 1),
	('week', '2027-01-04 12:00:00+00', 'working', 'template', '', '', 0.0010136316548909907, 10),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'model_eval', '', '', 0.007356811312232124, 2),
	('week', '2027-01-04 12:00:00+00', 'working', 'deploy', '', '', 0.06914783131013129, 2),
	('hour', '2027-01-04 17:40:00+00', 'working', 'safety', '', '', 0, 5),
	('day', '2027-01-04 17:00:00+00', 'working', 'quantize', '', '', 0.02920879121879954, 2),
	('hour', '2027-01-04 17:40:00+00', 'working', 'safety', '', '', 0.0010136316548909907, 6),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'deploy', '', '', 0.0036921355235244708, 3),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'safety', '', '', 0.005211750606634868, 3),
	('week', 'infinity', 'working', 'safety', '', '', 0, 5),
	('day', 'infinity', 'waiting', 'safety', '', '', 0.005211750606634868, 3),
	('day', 'infinity', 'throughput', '', 'submitted', '', 0, 15),
	('hour', 'infinity', 'working', 'quantize', '', '', 0.02920879121879954, 2),
	('day', 'infinity', 'waiting', 'template', '', '', 0.004386626215499425, 2),
	('week', 'infinity', 'working', 'quantize', '', '', 0.02920879121879954, 2),
	('day', 'infinity', 'waiting', 'template', '', '', 0.004781422574894373, 2),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.005211750606634868, 2),
	('hour', 'infinity', 'waiting', 'deploy', '', '', 0.006749368176359747, 2),
	('day', 'infinity', 'working', 'quantize', '', '', 0.012338109067180825, 1),
	('day', 'infinity', 'waiting', 'delete_artifacts', '', '', 0.006749368176359747, 1),
	('week', 'infinity', 'working', 'delete_artifacts', '', '', 0.022554546051709676, 1),
	('week', 'infinity', 'working', 'delete_service', '', '', 0.017416247861406713, 1),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.017416247861406713, 1),
	('day', 'infinity', 'waiting', 'template', '', '', 0.003387280296811441, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.004781422574894373, 1),
	('week', 'infinity', 'waiting', 'delete_service', '', '', 0.008740627520062988, 1),
	('day', 'infinity', 'working', 'quantize', '', '', 0.03782623168329075, 1),
	('hour', 'infinity', 'waiting', 'safety', '', '', 0.005680808161232006, 1),
	('day', 'infinity', 'working', 'deploy', '', '', 0.008018924330333016, 1),
	('week', 'infinity', 'waiting', 'template', '', '', 0.003387280296811441, 1),
	('day', 'infinity', 'waiting', 'delete_artifacts', '', '', 0.004386626215499425, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.004386626215499425, 1),
	('week', 'infinity', 'working', 'quantize', '', '', 0.048986066990580356, 1),
	('day', 'infinity', 'working', 'model_eval', '', '', 0.0010136316548909907, 4),
	('hour', 'infinity', 'waiting', 'template', '', '', 0.005211750606634868, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.008018924330333016, 1),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.012338109067180825, 2),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.008018924330333016, 1),
	('week', 'infinity', 'waiting', 'template', '', '', 0.005211750606634868, 1),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.16369806402042839, 1),
	('week', 'infinity', 'working', 'deploy', '', '', 0.082154538379567, 1),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.16369806402042839, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.007356811312232124, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.004781422574894373, 1),
	('day', 'infinity', 'waiting', 'safety', '', '', 0.005680808161232006, 1),
	('week', 'infinity', 'waiting', 'template', '', '', 0.004024427720641674, 1),
	('day', 'infinity', 'working', 'quantize', '', '', 0.048986066990580356, 1),
	('week', 'infinity', 'waiting', 'stress_check', '', '', 0.008018924330333016, 1),
	('week', 'infinity', 'working', 'model_eval', '', '', 0.006749368176359747, 1),
	('week', 'infinity', 'working', 'safety', '', '', 0.005211750606634868, 1),
	('hour', 'infinity', 'waiting', 'stress_check', '', '', 0.005680808161232006, 2),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.009527283996868658, 1),
	('day', 'infinity', 'waiting', 'stress_check', '', '', 0.005680808161232006, 2),
	('week', 'infinity', 'working', 'delete_service', '', '', 0.018983710168933316, 1),
	('week', 'infinity', 'failed', 'preflight', 'bad_preflight', 'submission', 0, 1),
	('day', 'infinity', 'waiting', 'template', '', '', 0.004024427720641674, 1),
	('week', 'infinity', 'working', 'stress_check', '', '', 0.0020197245679703948, 2),
	('hour', 'infinity', 'waiting', 'safety', '', '', 0.008018924330333016, 2),
	('hour', 'infinity', 'working', 'quantize', '', '', 0.012338109067180825, 1),
	('day', 'infinity', 'waiting', 'template', '', '', 0.008018924330333016, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.0036921355235244708, 1),
	('day', 'infinity', 'working', 'delete_service', '', '', 0.017416247861406713, 1),
	('hour', 'infinity', 'waiting', 'template', '', '', 0.004024427720641674, 1),
	('day', 'infinity', 'failed', 'stress_check', 'stress_too_slow', 'submission', 0, 1),
	('day', 'infinity', 'working', 'safety', '', '', 0.005211750606634868, 1),
	('hour', 'infinity', 'waiting', 'template', '', '', 0.004386626215499425, 2),
	('day', 'infinity', 'waiting', 'model_eval', '', '', 0.005211750606634868, 3),
	('week', 'infinity', 'working', 'model_eval', '', '', 0.0031075966025793035, 2),
	('hour', 'infinity', 'working', 'quantize', '', '', 0.034702964847055734, 2),
	('week', 'infinity', 'waiting', 'stress_check', '', '', 0.006749368176359747, 2),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.007356811312232124, 2),
	('hour', 'infinity', 'working', 'safety', '', '', 0.0010136316548909907, 6),
	('week', 'infinity', 'waiting', 'template', '', '', 0.004781422574894373, 2),
	('week', 'infinity', 'working', 'deploy', '', '', 0.06914783131013129, 2),
	('week', 'infinity', 'waiting', 'model_eval', '', '', 0.007356811312232124, 2),
	('hour', 'infinity', 'working', 'model_eval', '', '', 0.0031075966025793035, 2),
	('hour', 'infinity', 'working', 'deploy', '', '', 0.0634383773487443, 6),
	('week', 'infinity', 'working', 'quantize', '', '', 0.034702964847055734, 2),
	('day', 'infinity', 'working', 'model_eval', '', '', 0.0020197245679703948, 5),
	('day', 'infinity', 'waiting', 'safety', '', '', 0.007356811312232124, 2),
	('day', 'infinity', 'working', 'deploy', '', '', 0.0634383773487443, 6),
	('day', 'infinity', 'working', 'preflight', '', '', 0, 11),
	('week', 'infinity', 'working', 'preflight', '', '', 0, 11),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.006192080895742887, 2),
	('hour', 'infinity', 'waiting', 'deploy', '', '', 0.005680808161232006, 2),
	('week', 'infinity', 'working', 'quantize', '', '', 0.03782623168329075, 1),
	('day', 'infinity', 'working', 'delete_service', '', '', 0.005211750606634868, 1),
	('day', 'infinity', 'waiting', 'model_eval', '', '', 0.008018924330333016, 2),
	('day', 'infinity', 'waiting', 'delete_service', '', '', 0.007356811312232124, 1),
	('hour', 'infinity', 'working', 'template', '', '', 0.0031075966025793035, 1),
	('day', 'infinity', 'waiting', 'template', '', '', 0.005211750606634868, 1),
	('day', 'infinity', 'waiting', 'deploy', '', '', 0.008740627520062988, 1),
	('day', 'infinity', 'working', 'delete_service', '', '', 0.022554546051709676, 1),
	('day', 'infinity', 'waiting', 'stress_check', '', '', 0.008018924330333016, 1),
	('day', 'infinity', 'working', 'deploy', '', '', 0.005211750606634868, 1),
	('hour', 'infinity', 'waiting', 'deploy', '', '', 0.008740627520062988, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.014658907382717539, 1),
	('week', 'infinity', 'waiting', 'safety', '', '', 0.008740627520062988, 1),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.017416247861406713, 1),
	('hour', 'infinity', 'working', 'quantize', '', '', 0.006749368176359747, 1),
	('week', 'infinity', 'waiting', 'safety', '', '', 0.006749368176359747, 2),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.004386626215499425, 1),
	('week', 'infinity', 'waiting', 'stress_check', '', '', 0.005211750606634868, 1),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.009527283996868658, 1),
	('day', 'infinity', 'working', 'delete_artifacts', '', '', 0.04494134586291775, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.006192080895742887, 1),
	('hour', 'infinity', 'working', 'quantize', '', '', 0.09760780704876357, 1),
	('hour', 'infinity', 'waiting', 'stress_check', '', '', 0.008018924330333016, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.0036921355235244708, 1),
	('week', 'infinity', 'working', 'quantize', '', '', 0.006749368176359747, 1),
	('hour', 'infinity', 'waiting', 'model_eval', '', '', 0.006749368176359747, 2),
	('day', 'infinity', 'waiting', 'deploy', '', '', 0.004386626215499425, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.004781422574894373, 1),
	('week', 'infinity', 'waiting', 'delete_service', '', '', 0.007356811312232124, 1),
	('day', 'infinity', 'waiting', 'deploy', '', '', 0.004781422574894373, 1),
	('hour', 'infinity', 'waiting', 'stress_check', '', '', 0.006192080895742887, 2),
	('day', 'infinity', 'waiting', 'delete_service', '', '', 0.008740627520062988, 1),
	('day', 'infinity', 'throughput', '', 'torndown', '', 0, 2),
	('hour', 'infinity', 'working', 'safety', '', '', 0.005211750606634868, 1),
	('hour', 'infinity', 'waiting', 'delete_service', '', '', 0.008740627520062988, 1),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.017416247861406713, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.006192080895742887, 1),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.008740627520062988, 2),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.010384739556586838, 1),
	('week', 'infinity', 'working', 'quantize', '', '', 0.011319366116679655, 1),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.008740627520062988, 2),
	('day', 'infinity', 'waiting', 'stress_check', '', '', 0.007356811312232124, 1),
	('hour', 'infinity', 'working', 'deploy', '', '', 0.082154538379567, 1),
	('hour', 'infinity', 'working', 'stress_check', '', '', 0.0020197245679703948, 2),
	('hour', 'infinity', 'working', 'delete_service', '', '', 0.017416247861406713, 1),
	('week', 'infinity', 'waiting', 'deploy', '', '', 0.008740627520062988, 1),
	('week', 'infinity', 'waiting', 'template', '', '', 0.007356811312232124, 1),
	('week', 'infinity', 'waiting', 'delete_artifacts', '', '', 0.004386626215499425, 1),
	('day', 'infinity', 'working', 'quantize', '', '', 0.09760780704876357, 1),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.012338109067180825, 2),
	('day', 'infinity', 'working', 'deploy', '', '', 0.06914783131013129, 2),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.005211750606634868, 2),
	('day', 'infinity', 'working', 'safety', '', '', 0.0010136316548909907, 6),
	('week', 'infinity', 'waiting', 'stress_check', '', '', 0.004024427720641674, 2),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.006192080895742887, 2),
	('day', 'infinity', 'working', 'safety', '', '', 0, 5),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.006192080895742887, 2),
	('day', 'infinity', 'waiting', 'deploy', '', '', 0.006749368176359747, 2),
	('week', 'infinity', 'waiting', 'deploy', '', '', 0.006749368176359747, 2),
	('week', 'infinity', 'working', 'safety', '', '', 0.0010136316548909907, 6),
	('day', 'infinity', 'working', 'quantize', '', '', 0.02920879121879954, 2),
	('hour', 'infinity', 'waiting', 'stress_check', '', '', 0.006749368176359747, 2),
	('day', 'infinity', 'throughput', '', 'deployed', '', 0, 10),
	('hour', 'infinity', 'working', 'stress_check', '', '', 0.0010136316548909907, 8),
	('hour', 'infinity', 'waiting', 'template', '', '', 0.004781422574894373, 2),
	('week', 'infinity', 'waiting', 'deploy', '', '', 0.0036921355235244708, 3),
	('day', 'infinity', 'waiting', 'template', '', '', 0.005680808161232006, 1),
	('hour', 'infinity', 'waiting', 'template', '', '', 0.003387280296811441, 1),
	('hour', 'infinity', 'working', 'model_eval', '', '', 0.006749368176359747, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.005680808161232006, 1),
	('day', 'infinity', 'working', 'template', '', '', 0.0031075966025793035, 1),
	('day', 'infinity', 'waiting', 'delete_service', '', '', 0.010384739556586838, 1),
	('hour', 'infinity', 'waiting', 'model_eval', '', '', 0.008740627520062988, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.008018924330333016, 1),
	('week', 'infinity', 'waiting', 'stress_check', '', '', 0.006192080895742887, 2),
	('week', 'infinity', 'waiting', 'template', '', '', 0.005680808161232006, 1),
	('week', 'infinity', 'working', 'delete_artifacts', '', '', 0.04494134586291775, 1),
	('hour', 'infinity', 'working', 'delete_service', '', '', 0.018983710168933316, 1),
	('week', 'infinity', 'waiting', 'deploy', '', '', 0.004386626215499425, 1),
	('week', 'infinity', 'working', 'deploy', '', '', 0.004024427720641674, 1),
	('hour', 'infinity', 'waiting', 'template', '', '', 0.007356811312232124, 1),
	('hour', 'infinity', 'waiting', 'deploy', '', '', 0.006192080895742887, 2),
	('day', 'infinity', 'working', 'deploy', '', '', 0.004024427720641674, 1),
	('hour', 'infinity', 'waiting', 'template', '', '', 0.005680808161232006, 1),
	('hour', 'infinity', 'waiting', 'delete_artifacts', '', '', 0.004386626215499425, 1),
	('week', 'infinity', 'working', 'template', '', '', 0.0031075966025793035, 1),
	('week', 'infinity', 'waiting', 'deploy', '', '', 0.005680808161232006, 2),
	('week', 'infinity', 'waiting', 'template', '', '', 0.008018924330333016, 1),
	('day', 'infinity', 'working', 'preflight', '', '', 0.008018924330333016, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.007356811312232124, 1),
	('day', 'infinity', 'waiting', 'delete_service', '', '', 0.005680808161232006, 1),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.009527283996868658, 1),
	('week', 'infinity', 'waiting', 'model_eval', '', '', 0.008740627520062988, 1),
	('hour', 'infinity', 'waiting', 'deploy', '', '', 0.004781422574894373, 1),
	('week', 'infinity', 'working', 'delete_service', '', '', 0.022554546051709676, 1),
	('day', 'infinity', 'waiting', 'stress_check', '', '', 0.006192080895742887, 2),
	('hour', 'infinity', 'working', 'quantize', '', '', 0.05339481301973259, 1),
	('week', 'infinity', 'working', 'delete_service', '', '', 0.005211750606634868, 1),
	('hour', 'infinity', 'working', 'deploy', '', '', 0.008018924330333016, 1),
	('week', 'infinity', 'throughput', '', 'failed', '', 0, 2),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.012338109067180825, 2),
	('hour', 'infinity', 'throughput', '', 'failed', '', 0, 2),
	('hour', 'infinity', 'waiting', 'delete_service', '', '', 0.005680808161232006, 1),
	('hour', 'infinity', 'working', 'delete_service', '', '', 0.022554546051709676, 1),
	('hour', 'infinity', 'working', 'quantize', '', '', 0.048986066990580356, 1),
	('hour', 'infinity', 'failed', 'stress_check', 'stress_too_slow', 'submission', 0, 1),
	('day', 'infinity', 'working', 'delete_service', '', '', 0.018983710168933316, 1),
	('day', 'infinity', 'waiting', 'model_eval', '', '', 0.006749368176359747, 2),
	('day', 'infinity', 'working', 'delete_artifacts', '', '', 0.022554546051709676, 1),
	('hour', 'infinity', 'throughput', '', 'submitted', '', 0, 15),
	('day', 'infinity', 'working', 'stress_check', '', '', 0.0010136316548909907, 8),
	('week', 'infinity', 'waiting', 'template', '', '', 0.004386626215499425, 2),
	('hour', 'infinity', 'waiting', 'stress_check', '', '', 0.004024427720641674, 2),
	('hour', 'infinity', 'working', 'deploy', '', '', 0.06914783131013129, 2),
	('hour', 'infinity', 'working', 'template', '', '', 0.0010136316548909907, 10),
	('day', 'infinity', 'working', 'template', '', '', 0.0010136316548909907, 10),
	('hour', 'infinity', 'waiting', 'model_eval', '', '', 0.007356811312232124, 2),
	('week', 'infinity', 'working', 'deploy', '', '', 0.0634383773487443, 6),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.007356811312232124, 2),
	('hour', 'infinity', 'throughput', '', 'deployed', '', 0, 10),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.005211750606634868, 2),
	('hour', 'infinity', 'waiting', 'safety', '', '', 0.007356811312232124, 2),
	('week', 'infinity', 'waiting', 'model_eval', '', '', 0.005211750606634868, 3),
	('day', 'infinity', 'waiting', 'deploy', '', '', 0.0036921355235244708, 3),
	('week', 'infinity', 'throughput', '', 'submitted', '', 0, 15),
	('week', 'infinity', 'working', 'template', '', '', 0.0010136316548909907, 10),
	('week', 'infinity', 'waiting', 'safety', '', '', 0.007356811312232124, 2),
	('hour', 'infinity', 'working', 'safety', '', '', 0, 5),
	('hour', 'infinity', 'waiting', 'safety', '', '', 0.005211750606634868, 3),
	('week', 'infinity', 'working', 'model_eval', '', '', 0.0020197245679703948, 5),
	('day', 'infinity', 'waiting', 'stress_check', '', '', 0.006749368176359747, 2),
	('day', 'infinity', 'working', 'model_eval', '', '', 0.0031075966025793035, 2),
	('hour', 'infinity', 'working', 'model_eval', '', '', 0.0010136316548909907, 4),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.007356811312232124, 1),
	('hour', 'infinity', 'waiting', 'template', '', '', 0.0036921355235244708, 1),
	('hour', 'infinity', 'working', 'quantize', '', '', 0.03782623168329075, 1),
	('hour', 'infinity', 'waiting', 'stress_check', '', '', 0.005211750606634868, 1),
	('hour', 'infinity', 'waiting', 'deploy', '', '', 0.004386626215499425, 1),
	('week', 'infinity', 'failed', 'stress_check', 'stress_too_slow', 'submission', 0, 1),
	('day', 'infinity', 'waiting', 'deploy', '', '', 0.006192080895742887, 2),
	('day', 'infinity', 'waiting', 'safety', '', '', 0.006749368176359747, 2),
	('week', 'infinity', 'working', 'deploy', '', '', 0.008018924330333016, 1),
	('day', 'infinity', 'working', 'stress_check', '', '', 0.0020197245679703948, 2),
	('week', 'infinity', 'working', 'quantize', '', '', 0.09760780704876357, 1),
	('day', 'infinity', 'working', 'model_eval', '', '', 0.006749368176359747, 1),
	('hour', 'infinity', 'working', 'delete_artifacts', '', '', 0.04494134586291775, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.006192080895742887, 1),
	('week', 'infinity', 'waiting', 'delete_artifacts', '', '', 0.006749368176359747, 1),
	('hour', 'infinity', 'waiting', 'safety', '', '', 0.008740627520062988, 1),
	('hour', 'infinity', 'working', 'deploy', '', '', 0.005211750606634868, 1),
	('week', 'infinity', 'waiting', 'delete_service', '', '', 0.005680808161232006, 1),
	('hour', 'infinity', 'failed', 'preflight', 'bad_preflight', 'submission', 0, 1),
	('day', 'infinity', 'waiting', 'model_eval', '', '', 0.008740627520062988, 1),
	('week', 'infinity', 'working', 'deploy', '', '', 0.005211750606634868, 1),
	('hour', 'infinity', 'waiting', 'delete_service', '', '', 0.010384739556586838, 1),
	('day', 'infinity', 'waiting', 'deploy', '', '', 0.005680808161232006, 2),
	('day', 'infinity', 'failed', 'preflight', 'bad_preflight', 'submission', 0, 1),
	('week', 'infinity', 'working', 'quantize', '', '', 0.05339481301973259, 1),
	('hour', 'infinity', 'waiting', 'delete_artifacts', '', '', 0.006749368176359747, 1),
	('day', 'infinity', 'waiting', 'template', '', '', 0.0036921355235244708, 1),
	('week', 'infinity', 'throughput', '', 'torndown', '', 0, 2),
	('hour', 'infinity', 'waiting', 'delete_service', '', '', 0.007356811312232124, 1),
	('week', 'infinity', 'waiting', 'model_eval', '', '', 0.006749368176359747, 2),
	('day', 'infinity', 'working', 'quantize', '', '', 0.05339481301973259, 1),
	('day', 'infinity', 'working', 'quantize', '', '', 0.006749368176359747, 1),
	('hour', 'infinity', 'waiting', 'model_eval', '', '', 0.008018924330333016, 2),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.005680808161232006, 1),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.010384739556586838, 1),
	('hour', 'infinity', 'waiting', 'safety', '', '', 0.006749368176359747, 2),
	('week', 'infinity', 'waiting', 'template', '', '', 0.0036921355235244708, 1),
	('week', 'infinity', 'waiting', 'model_eval', '', '', 0.008018924330333016, 2),
	('hour', 'infinity', 'throughput', '', 'torndown', '', 0, 2),
	('week', 'infinity', 'waiting', 'stress_check', '', '', 0.005680808161232006, 2),
	('week', 'infinity', 'waiting', 'model_eval', '', '', 0.006192080895742887, 1),
	('day', 'infinity', 'waiting', 'template', '', '', 0.007356811312232124, 1),
	('week', 'infinity', 'waiting', 'deploy', '', '', 0.004781422574894373, 1),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.008740627520062988, 2),
	('hour', '2027-01-04 17:40:00+00', 'working', 'delete_service', '', '', 0.0020197245679703948, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'preflight', '', '', 0.006749368176359747, 2),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'gates', '', '', 0.004781422574894373, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'delete_artifacts', '', '', 0.003387280296811441, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'preflight', '', '', 0.005680808161232006, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'stress_check', '', '', 0.004781422574894373, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'quantize', '', '', 0.004024427720641674, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'delete_artifacts', '', '', 0.003387280296811441, 1),
	('hour', '2027-01-04 17:40:00+00', 'working', 'preflight', '', '', 0.0010136316548909907, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'delete_service', '', '', 0.003387280296811441, 1),
	('week', 'infinity', 'working', 'stress_check', '', '', 0.0010136316548909907, 8),
	('day', 'infinity', 'working', 'quantize', '', '', 0.034702964847055734, 2),
	('hour', 'infinity', 'waiting', 'deploy', '', '', 0.0036921355235244708, 3),
	('hour', 'infinity', 'working', 'model_eval', '', '', 0.0020197245679703948, 5),
	('week', 'infinity', 'throughput', '', 'deployed', '', 0, 10),
	('hour', 'infinity', 'waiting', 'model_eval', '', '', 0.005211750606634868, 3),
	('day', 'infinity', 'waiting', 'stress_check', '', '', 0.004024427720641674, 2),
	('day', 'infinity', 'waiting', 'model_eval', '', '', 0.007356811312232124, 2),
	('hour', 'infinity', 'working', 'preflight', '', '', 0, 11),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.007356811312232124, 2),
	('week', 'infinity', 'waiting', 'safety', '', '', 0.005211750606634868, 3),
	('week', '2027-01-04 12:00:00+00', 'working', 'preflight', '', '', 0.0010136316548909907, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'gates', '', '', 0.004781422574894373, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'quantize', '', '', 0.0031075966025793035, 1),
	('day', '2027-01-04 17:00:00+00', 'working', 'preflight', '', '', 0.0010136316548909907, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'delete_service', '', '', 0.003387280296811441, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'preflight', '', '', 0.005680808161232006, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'gates', '', '', 0.004781422574894373, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'safety', '', '', 0.004781422574894373, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'preflight', '', '', 0.005680808161232006, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'model_eval', '', '', 0.004781422574894373, 1),
	('hour', '2027-01-04 17:40:00+00', 'working', 'preflight', '', '', 0.004024427720641674, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'safety', '', '', 0.004781422574894373, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'model_eval', '', '', 0.004781422574894373, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'delete_artifacts', '', '', 0.003387280296811441, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'delete_service', '', '', 0.003387280296811441, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'quantize', '', '', 0.0026156018875341325, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'preflight', '', '', 0.006749368176359747, 2),
	('week', '2027-01-04 12:00:00+00', 'working', 'stress_check', '', '', 0, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'stress_check', '', '', 0.004781422574894373, 1),
	('week', '2027-01-04 12:00:00+00', 'working', 'gates', '', '', 0.006749368176359747, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'quantize', '', '', 0.0031075966025793035, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'quantize', '', '', 0.002851006057412205, 1),
	('hour', '2027-01-04 17:40:00+00', 'waiting', 'model_eval', '', '', 0.004781422574894373, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'quantize', '', '', 0.004024427720641674, 1),
	('day', '2027-01-04 17:00:00+00', 'working', 'preflight', '', '', 0.004024427720641674, 1),
	('week', '2027-01-04 12:00:00+00', 'working', 'delete_service', '', '', 0.0020197245679703948, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'safety', '', '', 0.004781422574894373, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'quantize', '', '', 0.002851006057412205, 1),
	('day', '2027-01-04 17:00:00+00', 'working', 'stress_check', '', '', 0, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'quantize', '', '', 0.0031075966025793035, 1),
	('day', '2027-01-04 17:00:00+00', 'retried', 'quantize', 'hub_unavailable', 'platform', 0, 1),
	('hour', '2027-01-04 17:40:00+00', 'retried', 'quantize', 'hub_unavailable', 'platform', 0, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'quantize', '', '', 0.004024427720641674, 1),
	('day', '2027-01-04 17:00:00+00', 'working', 'gates', '', '', 0.006749368176359747, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'stress_check', '', '', 0.004781422574894373, 1),
	('week', '2027-01-04 12:00:00+00', 'waiting', 'quantize', '', '', 0.0026156018875341325, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'quantize', '', '', 0.0026156018875341325, 1),
	('week', '2027-01-04 12:00:00+00', 'working', 'preflight', '', '', 0.004024427720641674, 1),
	('hour', '2027-01-04 17:40:00+00', 'working', 'stress_check', '', '', 0, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'quantize', '', '', 0.002851006057412205, 1),
	('week', '2027-01-04 12:00:00+00', 'retried', 'quantize', 'hub_unavailable', 'platform', 0, 1),
	('day', '2027-01-04 17:00:00+00', 'waiting', 'preflight', '', '', 0.006749368176359747, 2),
	('day', '2027-01-04 17:00:00+00', 'working', 'delete_service', '', '', 0.0020197245679703948, 1),
	('hour', '2027-01-04 17:40:00+00', 'working', 'gates', '', '', 0.006749368176359747, 1),
	('week', 'infinity', 'waiting', 'gates', '', '', 0.004781422574894373, 1),
	('week', 'infinity', 'waiting', 'model_eval', '', '', 0.004781422574894373, 1),
	('week', 'infinity', 'working', 'gates', '', '', 0.006749368176359747, 1),
	('day', 'infinity', 'waiting', 'model_eval', '', '', 0.004781422574894373, 1),
	('week', 'infinity', 'working', 'delete_service', '', '', 0.0020197245679703948, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.002851006057412205, 1),
	('hour', 'infinity', 'working', 'gates', '', '', 0.006749368176359747, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.002851006057412205, 1),
	('hour', 'infinity', 'waiting', 'delete_artifacts', '', '', 0.003387280296811441, 1),
	('week', 'infinity', 'retried', 'quantize', 'hub_unavailable', 'platform', 0, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.004024427720641674, 1),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.006749368176359747, 2),
	('hour', 'infinity', 'waiting', 'safety', '', '', 0.004781422574894373, 1),
	('day', 'infinity', 'working', 'gates', '', '', 0.006749368176359747, 1),
	('week', 'infinity', 'waiting', 'delete_artifacts', '', '', 0.003387280296811441, 1),
	('day', 'infinity', 'working', 'stress_check', '', '', 0, 1),
	('day', 'infinity', 'waiting', 'gates', '', '', 0.004781422574894373, 1),
	('day', 'infinity', 'working', 'preflight', '', '', 0.004024427720641674, 1),
	('week', 'infinity', 'working', 'preflight', '', '', 0.004024427720641674, 1),
	('hour', 'infinity', 'working', 'preflight', '', '', 0.004024427720641674, 1),
	('hour', 'infinity', 'working', 'preflight', '', '', 0.0010136316548909907, 1),
	('week', 'infinity', 'waiting', 'delete_service', '', '', 0.003387280296811441, 1),
	('day', 'infinity', 'waiting', 'delete_artifacts', '', '', 0.003387280296811441, 1),
	('hour', 'infinity', 'waiting', 'stress_check', '', '', 0.004781422574894373, 1),
	('day', 'infinity', 'waiting', 'delete_service', '', '', 0.003387280296811441, 1),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.005680808161232006, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.0031075966025793035, 1),
	('week', 'infinity', 'waiting', 'quantize', '', '', 0.0026156018875341325, 1),
	('day', 'infinity', 'waiting', 'stress_check', '', '', 0.004781422574894373, 1),
	('hour', 'infinity', 'working', 'stress_check', '', '', 0, 1),
	('hour', 'infinity', 'working', 'delete_service', '', '', 0.0020197245679703948, 1),
	('hour', 'infinity', 'waiting', 'gates', '', '', 0.004781422574894373, 1),
	('week', 'infinity', 'waiting', 'safety', '', '', 0.004781422574894373, 1),
	('hour', 'infinity', 'waiting', 'preflight', '', '', 0.005680808161232006, 1),
	('day', 'infinity', 'working', 'delete_service', '', '', 0.0020197245679703948, 1),
	('day', 'infinity', 'retried', 'quantize', 'hub_unavailable', 'platform', 0, 1),
	('day', 'infinity', 'working', 'preflight', '', '', 0.0010136316548909907, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.004024427720641674, 1),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.005680808161232006, 1),
	('hour', 'infinity', 'waiting', 'delete_service', '', '', 0.003387280296811441, 1),
	('week', 'infinity', 'working', 'preflight', '', '', 0.0010136316548909907, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.0026156018875341325, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.0031075966025793035, 1),
	('week', 'infinity', 'waiting', 'preflight', '', '', 0.006749368176359747, 2),
	('week', 'infinity', 'waiting', 'stress_check', '', '', 0.004781422574894373, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.0031075966025793035, 1),
	('day', 'infinity', 'waiting', 'safety', '', '', 0.004781422574894373, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.004024427720641674, 1),
	('day', 'infinity', 'waiting', 'preflight', '', '', 0.006749368176359747, 2),
	('hour', 'infinity', 'retried', 'quantize', 'hub_unavailable', 'platform', 0, 1),
	('week', 'infinity', 'working', 'stress_check', '', '', 0, 1),
	('day', 'infinity', 'waiting', 'quantize', '', '', 0.002851006057412205, 1),
	('hour', 'infinity', 'waiting', 'model_eval', '', '', 0.004781422574894373, 1),
	('hour', 'infinity', 'waiting', 'quantize', '', '', 0.0026156018875341325, 1);

INSERT INTO public.tally_windows (name, step, steps, start) VALUES
	('hour', '00:02:00', 30, '2027-01-04 16:42:00+00'),
	('day', '01:00:00', 24, '2027-01-03 18:00:00+00'),
	('week', '06:00:00', 28, '2026-12-28 18:00:00+00');

INSERT INTO public.task_pruning_cursor (one, "position") VALUES
	(true, 0);

INSERT INTO public.tasks (id, submission_id, number, stage, attempt, failures, created_at, due_at, lease_until, worker, traceparent, cancel_requested, last_error, outcome_type, outcome, applied, waiting_since, wake_after, lapsed, unapplied_reason, behind) OVERRIDING SYSTEM VALUE VALUES
	(1, 'acme-deployed_v1', 1, 'preflight', 1, 0, '2027-01-04 17:40:25.853452+00', '2027-01-04 17:40:25.853452+00', NULL, 'fixture:32579', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/deployed", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.008, "submission_id": "acme-deployed_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(2, 'acme-deployed_v1', 2, 'quantize', 1, 0, '2027-01-04 17:40:26.122719+00', '2027-01-04 17:40:26.122719+00', NULL, 'fixture:32579', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "w4a16", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.101, "submission_id": "acme-deployed_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(4, 'acme-deployed_v1', 4, 'deploy', 1, 0, '2027-01-04 17:40:26.271875+00', '2027-01-04 17:40:26.271876+00', NULL, 'fixture:32579', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.066, "submission_id": "acme-deployed_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(3, 'acme-deployed_v1', 3, 'template', 1, 0, '2027-01-04 17:40:26.251695+00', '2027-01-04 17:40:26.251695+00', NULL, 'fixture:32579', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"release": "0.3.0", "manifest": {"kind": "LocalPredictor", "name": "acme-deployed-v1", "predictor": {"model": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "w4a16", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/deployed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-deployed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "submission_id": "acme-deployed_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": -1, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 0.7, "stopping_words": ["\n", "###"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "service_key": "9a02444fbe98e15951d05346e890de419f016b3a6c0ba36d38d713189d58640b"}, "attempt": 1, "duration_s": 0.003, "submission_id": "acme-deployed_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(7, 'acme-deployed_v1', 7, 'safety', 1, 0, '2027-01-04 17:40:26.375455+00', '2027-01-04 17:40:26.375455+00', NULL, 'fixture:32579', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.005, "submission_id": "acme-deployed_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(5, 'acme-deployed_v1', 5, 'stress_check', 1, 0, '2027-01-04 17:40:26.353311+00', '2027-01-04 17:40:26.353312+00', NULL, 'fixture:32579', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 5, "stage": "stress_check", "result": {"load": 1.0, "speed": null, "mean_s": 0.00108022099811933, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.00108022099811933, "50": 0.00108022099811933, "90": 0.00108022099811933, "99": 0.00108022099811933}, "reply_facts": null, "tokens_per_s": null, "throughput_rps": 925.7364944219793, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.002, "submission_id": "acme-deployed_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(9, 'acme-rival_v1', 2, 'quantize', 1, 0, '2027-01-04 17:40:26.506937+00', '2027-01-04 17:40:26.506937+00', NULL, 'fixture:32579', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/rival", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/rival", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.047, "submission_id": "acme-rival_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(12, 'acme-rival_v1', 5, 'stress_check', 1, 0, '2027-01-04 17:40:26.663566+00', '2027-01-04 17:40:26.663566+00', NULL, 'fixture:32579', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 5, "stage": "stress_check", "result": {"load": 1.0, "speed": null, "mean_s": 0.0009606320018065162, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0009606320018065162, "50": 0.0009606320018065162, "90": 0.0009606320018065162, "99": 0.0009606320018065162}, "reply_facts": null, "tokens_per_s": null, "throughput_rps": 1040.981351984371, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-rival_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(6, 'acme-deployed_v1', 6, 'model_eval', 1, 0, '2027-01-04 17:40:26.375406+00', '2027-01-04 17:40:26.375406+00', NULL, 'fixture:32579', '00-fd6fdf1126bb6fcefe12075a65845bb0-15cada008c3b5348-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.007, "submission_id": "acme-deployed_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(16, 'acme-inactive_v1', 1, 'preflight', 1, 0, '2027-01-04 17:40:26.834538+00', '2027-01-04 17:40:26.834538+00', NULL, 'fixture:32579', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/inactive", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-inactive_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(8, 'acme-rival_v1', 1, 'preflight', 1, 0, '2027-01-04 17:40:26.489856+00', '2027-01-04 17:40:26.489856+00', NULL, 'fixture:32579', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/rival", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-rival_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(10, 'acme-rival_v1', 3, 'template', 1, 0, '2027-01-04 17:40:26.56758+00', '2027-01-04 17:40:26.56758+00', NULL, 'fixture:32579', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"release": "0.3.0", "manifest": {"kind": "LocalPredictor", "name": "acme-rival-v1", "predictor": {"model": {"repo": "acme/rival", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/rival", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-rival-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 32, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": {"skip_empty": false, "bot_template": "{bot_name}: {message}\n", "user_template": "{user_name}: {message}\n", "memory_template": "{bot_name}''s Persona: {memory}\n####\n", "prompt_template": "{prompt}\n<START>\n", "response_template": "{{{bot_name}}}:", "truncate_by_message": false}, "submission_id": "acme-rival_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "service_key": "095785ef9edc6b250f1b1d0a7608835aa9626f42260ac6c1c6b1b2ddb0986337"}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-rival_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(11, 'acme-rival_v1', 4, 'deploy', 1, 0, '2027-01-04 17:40:26.582674+00', '2027-01-04 17:40:26.582674+00', NULL, 'fixture:32579', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.066, "submission_id": "acme-rival_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(15, 'acme-rival_v1', 8, 'deploy', 2, 0, '2027-01-04 17:40:26.734189+00', '2027-01-04 17:40:26.734189+00', NULL, 'fixture:32579', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 8, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 8}, "attempt": 2, "duration_s": 0.064, "submission_id": "acme-rival_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(24, 'acme-retired_v1', 1, 'preflight', 1, 0, '2027-01-04 17:40:27.066359+00', '2027-01-04 17:40:27.066359+00', NULL, 'fixture:32579', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/retired", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-retired_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(30, 'acme-retired_v1', 7, 'safety', 1, 0, '2027-01-04 17:40:27.250137+00', '2027-01-04 17:40:27.250137+00', NULL, 'fixture:32579', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-retired_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(14, 'acme-rival_v1', 7, 'safety', 1, 0, '2027-01-04 17:40:26.676674+00', '2027-01-04 17:40:26.676674+00', NULL, 'fixture:32579', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-rival_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(13, 'acme-rival_v1', 6, 'model_eval', 1, 0, '2027-01-04 17:40:26.676636+00', '2027-01-04 17:40:26.676636+00', NULL, 'fixture:32579', '00-ccb85ab4d721e4fc75048b0afc0cfa47-a94c2e4165ba4b91-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.002, "submission_id": "acme-rival_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(17, 'acme-inactive_v1', 2, 'quantize', 1, 0, '2027-01-04 17:40:26.850375+00', '2027-01-04 17:40:26.850375+00', NULL, 'fixture:32579', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.03, "submission_id": "acme-inactive_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(18, 'acme-inactive_v1', 3, 'template', 1, 0, '2027-01-04 17:40:26.894337+00', '2027-01-04 17:40:26.894337+00', NULL, 'fixture:32579', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"release": "0.3.0", "manifest": {"kind": "LocalPredictor", "name": "acme-inactive-v1", "predictor": {"model": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/inactive", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-inactive-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 38, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "acme-inactive_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "service_key": "121f94dafcb1748478a03a07f2f749916c2c74d0c5d6340ab3b9fa88dcd73ec6"}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-inactive_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(19, 'acme-inactive_v1', 4, 'deploy', 1, 0, '2027-01-04 17:40:26.907989+00', '2027-01-04 17:40:26.907989+00', NULL, 'fixture:32579', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.069, "submission_id": "acme-inactive_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(20, 'acme-inactive_v1', 5, 'stress_check', 1, 0, '2027-01-04 17:40:26.989923+00', '2027-01-04 17:40:26.989923+00', NULL, 'fixture:32579', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 5, "stage": "stress_check", "result": {"load": 1.0, "speed": null, "mean_s": 0.0012235350004630163, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0012235350004630163, "50": 0.0012235350004630163, "90": 0.0012235350004630163, "99": 0.0012235350004630163}, "reply_facts": null, "tokens_per_s": null, "throughput_rps": 817.3039591197431, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-inactive_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(23, 'acme-inactive_v1', 8, 'delete_service', 1, 0, '2027-01-04 17:40:27.059637+00', '2027-01-04 17:40:27.059637+00', NULL, 'fixture:32579', '00-89a7bfbaf790f5d01d654fcc3d3e301e-6a6e6ec636f5df5d-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 8, "stage": "delete_service", "result": {"deleted": 1}, "attempt": 1, "duration_s": 0.023, "submission_id": "acme-inactive_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(42, 'acme-failed_v1', 5, 'stress_check', 1, 0, '2027-01-04 17:40:27.679175+00', '2027-01-04 17:40:27.679175+00', NULL, 'fixture:32579', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', false, NULL, 'modelyard.stage.failed', '{"task": 5, "error": {"code": "stress_too_slow", "fault": "submission", "stage": "stress_check", "message": "The model is too slow."}, "stage": "stress_check", "attempt": 1, "duration_s": 0.0, "submission_id": "acme-failed_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(43, 'acme-failed_v1', 6, 'delete_service', 1, 0, '2027-01-04 17:40:27.694806+00', '2027-01-04 17:40:27.694806+00', NULL, 'fixture:32579', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "delete_service", "result": {"deleted": 1}, "attempt": 1, "duration_s": 0.018, "submission_id": "acme-failed_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(21, 'acme-inactive_v1', 6, 'model_eval', 1, 0, '2027-01-04 17:40:27.004799+00', '2027-01-04 17:40:27.0048+00', NULL, 'fixture:32579', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.003, "submission_id": "acme-inactive_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(22, 'acme-inactive_v1', 7, 'safety', 1, 0, '2027-01-04 17:40:27.004838+00', '2027-01-04 17:40:27.004839+00', NULL, 'fixture:32579', '00-ffbe87fc08d45303f99d619ca1776789-fd5e1a12fc40ba6e-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-inactive_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(25, 'acme-retired_v1', 2, 'quantize', 1, 0, '2027-01-04 17:40:27.086158+00', '2027-01-04 17:40:27.086158+00', NULL, 'fixture:32579', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/retired", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 36, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/retired", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 36, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.037, "submission_id": "acme-retired_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(26, 'acme-retired_v1', 3, 'template', 1, 0, '2027-01-04 17:40:27.136557+00', '2027-01-04 17:40:27.136557+00', NULL, 'fixture:32579', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"release": "0.3.0", "manifest": {"kind": "LocalPredictor", "name": "acme-retired-v1", "predictor": {"model": {"repo": "acme/retired", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 36, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/retired", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-retired-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 36, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "acme-retired_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "service_key": "6e879079383087d0fe4ab0315be197cff15f8613f2c1100cc9244da4d7db84eb"}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-retired_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(27, 'acme-retired_v1', 4, 'deploy', 1, 0, '2027-01-04 17:40:27.152878+00', '2027-01-04 17:40:27.152878+00', NULL, 'fixture:32579', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.066, "submission_id": "acme-retired_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(28, 'acme-retired_v1', 5, 'stress_check', 1, 0, '2027-01-04 17:40:27.233618+00', '2027-01-04 17:40:27.233618+00', NULL, 'fixture:32579', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 5, "stage": "stress_check", "result": {"load": 1.0, "speed": null, "mean_s": 0.0011550130002433434, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0011550130002433434, "50": 0.0011550130002433434, "90": 0.0011550130002433434, "99": 0.0011550130002433434}, "reply_facts": null, "tokens_per_s": null, "throughput_rps": 865.7911207833292, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-retired_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(29, 'acme-retired_v1', 6, 'model_eval', 1, 0, '2027-01-04 17:40:27.250105+00', '2027-01-04 17:40:27.250105+00', NULL, 'fixture:32579', '00-770eec27a2ad207752d4d088242b29ab-943ea4a2fb55cd72-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.002, "submission_id": "acme-retired_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(31, 'acme-retired_v1', 8, 'safety', 2, 0, '2027-01-04 17:40:27.285666+00', '2027-01-04 17:40:27.285666+00', NULL, 'fixture:32579', '00-a760fc08648d4a89d2ee5a5d27c6399b-cf3262a4ddc45fc5-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 8, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 2}, "attempt": 2, "duration_s": 0.0, "submission_id": "acme-retired_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(32, 'acme-retired_v1', 9, 'model_eval', 2, 0, '2027-01-04 17:40:27.285715+00', '2027-01-04 17:40:27.285715+00', NULL, 'fixture:32579', '00-a760fc08648d4a89d2ee5a5d27c6399b-cf3262a4ddc45fc5-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 9, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 2}, "attempt": 2, "duration_s": 0.002, "submission_id": "acme-retired_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(35, 'acme-failed_v1', 1, 'preflight', 1, 0, '2027-01-04 17:40:27.45466+00', '2027-01-04 17:40:27.45466+00', NULL, 'fixture:32579', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/failed", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-failed_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(33, 'acme-retired_v1', 10, 'delete_service', 1, 0, '2027-01-04 17:40:27.326613+00', '2027-01-04 17:40:27.326613+00', NULL, 'fixture:32579', '00-948716c080a652bfc12230f31ca7ee62-1caf4e37e47427ff-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 10, "stage": "delete_service", "result": {"deleted": 1}, "attempt": 1, "duration_s": 0.019, "submission_id": "acme-retired_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(36, 'acme-torndown_v1', 1, 'preflight', 1, 0, '2027-01-04 17:40:27.462039+00', '2027-01-04 17:40:27.462039+00', NULL, 'fixture:32579', '00-6ba6228f4d9b171fd96aa49290788a6f-12aeee34f442c280-00', false, NULL, 'modelyard.stage.failed', '{"task": 1, "error": {"code": "bad_preflight", "fault": "submission", "stage": "preflight", "message": "The model is named bad-preflight."}, "stage": "preflight", "attempt": 1, "duration_s": 0.0, "submission_id": "acme-torndown_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(34, 'acme-retired_v1', 11, 'delete_artifacts', 1, 0, '2027-01-04 17:40:27.364739+00', '2027-01-04 17:40:27.364739+00', NULL, 'fixture:32579', '00-948716c080a652bfc12230f31ca7ee62-1caf4e37e47427ff-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 11, "stage": "delete_artifacts", "result": {"deleted": 4}, "attempt": 1, "duration_s": 0.044, "submission_id": "acme-retired_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(38, 'acme-torndown_v1', 2, 'delete_service', 1, 0, '2027-01-04 17:40:27.54939+00', '2027-01-04 17:40:27.54939+00', NULL, 'fixture:32579', '00-ad1d300267e69d22ae91b9ad72fd8608-f85d8b00a6930ee3-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "delete_service", "result": {"deleted": 0}, "attempt": 1, "duration_s": 0.005, "submission_id": "acme-torndown_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(40, 'acme-torndown_v1', 3, 'delete_artifacts', 1, 0, '2027-01-04 17:40:27.573348+00', '2027-01-04 17:40:27.573348+00', NULL, 'fixture:32579', '00-ad1d300267e69d22ae91b9ad72fd8608-f85d8b00a6930ee3-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "delete_artifacts", "result": {"deleted": 0}, "attempt": 1, "duration_s": 0.022, "submission_id": "acme-torndown_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(50, 'shared-chat_v1', 7, 'safety', 1, 0, '2027-01-04 17:40:27.942911+00', '2027-01-04 17:40:27.942911+00', NULL, 'fixture:32579', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.001, "submission_id": "shared-chat_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(37, 'acme-failed_v1', 2, 'quantize', 1, 0, '2027-01-04 17:40:27.487648+00', '2027-01-04 17:40:27.487648+00', NULL, 'fixture:32579', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/failed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/failed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.053, "submission_id": "acme-failed_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(45, 'shared-chat_v1', 2, 'quantize', 1, 0, '2027-01-04 17:40:27.792144+00', '2027-01-04 17:40:27.792144+00', NULL, 'fixture:32579', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.034, "submission_id": "shared-chat_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(39, 'acme-failed_v1', 3, 'template', 1, 0, '2027-01-04 17:40:27.557954+00', '2027-01-04 17:40:27.557954+00', NULL, 'fixture:32579', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"release": "0.3.0", "manifest": {"kind": "LocalPredictor", "name": "acme-failed-v1", "predictor": {"model": {"repo": "acme/failed", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/failed", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-failed-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "acme-failed_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "service_key": "b33a65d7b6fe0d605b8bc262adc4892f9b8572b7ec028d6243f56d32f4c99f49"}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-failed_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(41, 'acme-failed_v1', 4, 'deploy', 1, 0, '2027-01-04 17:40:27.580155+00', '2027-01-04 17:40:27.580155+00', NULL, 'fixture:32579', '00-6ca01dd70248fdfd454bfd585415059f-1468db9abf9d1401-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.083, "submission_id": "acme-failed_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(44, 'shared-chat_v1', 1, 'preflight', 1, 0, '2027-01-04 17:40:27.771912+00', '2027-01-04 17:40:27.771912+00', NULL, 'fixture:32579', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "shared-chat_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(53, 'shared-chat_v2', 3, 'template', 1, 0, '2027-01-04 17:40:28.007911+00', '2027-01-04 17:40:28.007911+00', NULL, 'fixture:32579', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"release": "0.3.0", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v2", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v2", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 0.5, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "service_key": "9f7bbcd14853ecd58d7a4dbfa4e5bcfa595661c221e7152201375e828b9fdc8c"}, "attempt": 1, "duration_s": 0.001, "submission_id": "shared-chat_v2"}', true, NULL, NULL, NULL, NULL, NULL),
	(46, 'shared-chat_v1', 3, 'template', 1, 0, '2027-01-04 17:40:27.841619+00', '2027-01-04 17:40:27.841619+00', NULL, 'fixture:32579', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"release": "0.3.0", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "service_key": "9f7bbcd14853ecd58d7a4dbfa4e5bcfa595661c221e7152201375e828b9fdc8c"}, "attempt": 1, "duration_s": 0.001, "submission_id": "shared-chat_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(47, 'shared-chat_v1', 4, 'deploy', 1, 0, '2027-01-04 17:40:27.852706+00', '2027-01-04 17:40:27.852706+00', NULL, 'fixture:32579', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.066, "submission_id": "shared-chat_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(48, 'shared-chat_v1', 5, 'stress_check', 1, 0, '2027-01-04 17:40:27.931965+00', '2027-01-04 17:40:27.931965+00', NULL, 'fixture:32579', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 5, "stage": "stress_check", "result": {"load": 1.0, "speed": null, "mean_s": 0.0008590209981775843, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0008590209981775843, "50": 0.0008590209981775843, "90": 0.0008590209981775843, "99": 0.0008590209981775843}, "reply_facts": null, "tokens_per_s": null, "throughput_rps": 1164.1158971916905, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.001, "submission_id": "shared-chat_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(61, 'shared-chat_v3', 4, 'deploy', 1, 0, '2027-01-04 17:40:28.139549+00', '2027-01-04 17:40:28.139549+00', NULL, 'fixture:32579', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0/v/eNqVUttqwzAM~ZXh5zLSEfYQRn9kHcZt1cwklj1Jpgtt~n1y0m6lUMrejHRuHPlo9pGCEwEyzdEECJEGKxBS7wRMY95OPlgWR3Ja8cC6WeNxho3TDnB3Wq3RLEyiGJLcI2cGUuoMuqVu4l2eY~b6RFFygaELMDZPmoHZtXCrVGweRJggD2QIOEVk-F8qJQpl3CrebgZ71jaNDmFhuPPJqpwM82QsNgdHO3t1A8x9vzAtIJATH9EmRy5wOU6JUqaZVHL5XKlZTDad38FjeVeXeWeauipHAQbcgk2Ari~WE2JP8JV1PtzMCRKIn40vi0meVTN5bO0h0k7jvBvt6UNt3bf1mLLeL3aAullWL7VeFFhs3GuIGROzXINe69-q1EvLdVmi0Ua2n-7vK9hO62l5bmX8ATVv~Io", "name": "shared-chat-v1", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "generation": 4}, "attempt": 1, "duration_s": 0.004, "submission_id": "shared-chat_v3"}', true, NULL, NULL, NULL, NULL, NULL),
	(72, 'hosted-big_v1', 1, 'preflight', 1, 0, '2027-01-04 17:40:31.771494+00', '2027-01-04 17:40:31.771495+00', NULL, 'fixture:32579', '00-28fb60c66c487b600509bb9a70a23a31-8c5ffc126680639d-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": null, "reward": null, "server": {"reasons": false, "lists_models": true, "takes_max_tokens": true, "takes_stream_options": true}, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.004, "submission_id": "hosted-big_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(73, 'hosted-big_v1', 2, 'stress_check', 1, 0, '2027-01-04 17:40:31.788583+00', '2027-01-04 17:40:31.788583+00', NULL, 'fixture:32579', '00-28fb60c66c487b600509bb9a70a23a31-8c5ffc126680639d-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "stress_check", "result": {"load": 1.0, "speed": null, "mean_s": 0.000002152999513782561, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.000002152999513782561, "50": 0.000002152999513782561, "90": 0.000002152999513782561, "99": 0.000002152999513782561}, "reply_facts": null, "tokens_per_s": null, "throughput_rps": 464468.28882145, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "hosted-big_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(90, 'acme-held_v1', 8, 'safety', 1, 0, '2027-01-04 17:40:34.309948+00', '2027-01-04 17:40:34.309948+00', NULL, 'fixture:32579', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 8, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-held_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(92, 'acme-tearing-down_v1', 2, 'quantize', 1, 0, '2027-01-04 17:40:34.378671+00', '2027-01-04 17:40:34.378671+00', NULL, 'fixture:32579', '00-b7dcaa867d599846cd479a2575f0272d-1b6a414f8fee40bb-00', true, NULL, 'modelyard.stage.cancelled', '{"task": 2, "stage": "quantize", "attempt": 1, "duration_s": 0.146, "submission_id": "acme-tearing-down_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(93, 'acme-tearing-down_v1', 3, 'delete_service', 1, 0, '2027-01-04 17:40:34.533258+00', '2027-01-04 17:40:34.533258+00', NULL, 'fixture:32579', '00-2c44584968e630743a7a4e4420440e2e-3a45751103d3ef0e-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "delete_service", "result": {"deleted": 0}, "attempt": 1, "duration_s": 0.002, "submission_id": "acme-tearing-down_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(49, 'shared-chat_v1', 6, 'model_eval', 1, 0, '2027-01-04 17:40:27.942876+00', '2027-01-04 17:40:27.942877+00', NULL, 'fixture:32579', '00-bdb549f7e66a39f82bc82a0788c9e01d-d43dec53d5896ddf-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.001, "submission_id": "shared-chat_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(57, 'shared-chat_v2', 7, 'safety', 1, 0, '2027-01-04 17:40:28.052268+00', '2027-01-04 17:40:28.052268+00', NULL, 'fixture:32579', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.0, "submission_id": "shared-chat_v2"}', true, NULL, NULL, NULL, NULL, NULL),
	(51, 'shared-chat_v2', 1, 'preflight', 1, 0, '2027-01-04 17:40:27.965196+00', '2027-01-04 17:40:27.965196+00', NULL, 'fixture:32579', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "shared-chat_v2"}', true, NULL, NULL, NULL, NULL, NULL),
	(52, 'shared-chat_v2', 2, 'quantize', 1, 0, '2027-01-04 17:40:27.981668+00', '2027-01-04 17:40:27.981668+00', NULL, 'fixture:32579', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.012, "submission_id": "shared-chat_v2"}', true, NULL, NULL, NULL, NULL, NULL),
	(59, 'shared-chat_v3', 2, 'quantize', 1, 0, '2027-01-04 17:40:28.108257+00', '2027-01-04 17:40:28.108257+00', NULL, 'fixture:32579', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.007, "submission_id": "shared-chat_v3"}', true, NULL, NULL, NULL, NULL, NULL),
	(66, 'blend_v1', 2, 'quantize', 1, 0, '2027-01-04 17:40:28.225646+00', '2027-01-04 17:40:28.225646+00', NULL, 'fixture:32579', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "members": [{"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}]}, "attempt": 1, "duration_s": 0.011, "submission_id": "blend_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(94, 'acme-tearing-down_v1', 4, 'delete_artifacts', 1, 0, '2027-01-04 17:40:34.544728+00', '2027-01-04 17:40:34.544728+00', '2027-01-04 17:40:45.52929+00', 'fixture:32579', '00-2c44584968e630743a7a4e4420440e2e-3a45751103d3ef0e-00', false, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL),
	(96, 'acme-pending_v1', 2, 'quantize', 2, 1, '2027-01-04 17:40:34.588959+00', '2027-01-04 17:40:34.644608+00', '2027-01-04 17:40:45.529341+00', 'fixture:32579', '00-70e696dd4e791e0e3e568aa061ac18e0-796e270d86ac2b3f-00', false, '{"code": "hub_unavailable", "fault": "platform", "stage": "quantize", "message": "The Hub did not answer."}', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL),
	(54, 'shared-chat_v2', 4, 'deploy', 1, 0, '2027-01-04 17:40:28.019089+00', '2027-01-04 17:40:28.019089+00', NULL, 'fixture:32579', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0/v/eNplkMFOw0AMRP~F51WVosJhfwXQyqROWCXxGq9Xpar673WaIiG4jZ5HHo8vMBRd0IwUIrd5DqB0Qj2mf3wkJkXLhZOg4lIhXsBokZU2JYjd7jmAFUkCcb~rAiyZV92teuUTxINLUarEPSUhxtnOD8eg9NWcn~9wJSHLW~DP4L6--k7JPKZT0aOf8wpvDO8ei98pszRLViZin-y7p0OAD6qWyuBHbJ7S7LfpxbFp4~5eEiJgswLXAP0nusubzmiUJn~PWLevXG~4ZG~v", "name": "shared-chat-v1", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "generation": 4}, "attempt": 1, "duration_s": 0.005, "submission_id": "shared-chat_v2"}', true, NULL, NULL, NULL, NULL, NULL),
	(55, 'shared-chat_v2', 5, 'stress_check', 1, 0, '2027-01-04 17:40:28.036325+00', '2027-01-04 17:40:28.036325+00', NULL, 'fixture:32579', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 5, "stage": "stress_check", "result": {"load": 1.0, "speed": null, "mean_s": 0.0014079700013098773, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0014079700013098773, "50": 0.0014079700013098773, "90": 0.0014079700013098773, "99": 0.0014079700013098773}, "reply_facts": null, "tokens_per_s": null, "throughput_rps": 710.2424050723166, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.002, "submission_id": "shared-chat_v2"}', true, NULL, NULL, NULL, NULL, NULL),
	(56, 'shared-chat_v2', 6, 'model_eval', 1, 0, '2027-01-04 17:40:28.052234+00', '2027-01-04 17:40:28.052234+00', NULL, 'fixture:32579', '00-bfdfec8548934d332230a4d083554047-2d78347dc7679fdc-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.001, "submission_id": "shared-chat_v2"}', true, NULL, NULL, NULL, NULL, NULL),
	(62, 'shared-chat_v3', 5, 'stress_check', 1, 0, '2027-01-04 17:40:28.15767+00', '2027-01-04 17:40:28.15767+00', NULL, 'fixture:32579', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 5, "stage": "stress_check", "result": {"load": 1.0, "speed": null, "mean_s": 0.0009342229968751781, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0009342229968751781, "50": 0.0009342229968751781, "90": 0.0009342229968751781, "99": 0.0009342229968751781}, "reply_facts": null, "tokens_per_s": null, "throughput_rps": 1070.4082465801368, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.001, "submission_id": "shared-chat_v3"}', true, NULL, NULL, NULL, NULL, NULL),
	(58, 'shared-chat_v3', 1, 'preflight', 1, 0, '2027-01-04 17:40:28.091765+00', '2027-01-04 17:40:28.091765+00', NULL, 'fixture:32579', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "shared-chat_v3"}', true, NULL, NULL, NULL, NULL, NULL),
	(63, 'shared-chat_v3', 6, 'model_eval', 1, 0, '2027-01-04 17:40:28.172328+00', '2027-01-04 17:40:28.172328+00', NULL, 'fixture:32579', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.001, "submission_id": "shared-chat_v3"}', true, NULL, NULL, NULL, NULL, NULL),
	(60, 'shared-chat_v3', 3, 'template', 1, 0, '2027-01-04 17:40:28.127229+00', '2027-01-04 17:40:28.127229+00', NULL, 'fixture:32579', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"release": "0.3.0", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v3", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": {"skip_empty": true, "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n", "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n", "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n", "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n", "response_template": "<|im_start|>assistant\n{bot_name}:", "truncate_by_message": true}, "submission_id": "shared-chat_v3", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "service_key": "9f7bbcd14853ecd58d7a4dbfa4e5bcfa595661c221e7152201375e828b9fdc8c"}, "attempt": 1, "duration_s": 0.001, "submission_id": "shared-chat_v3"}', true, NULL, NULL, NULL, NULL, NULL),
	(64, 'shared-chat_v3', 7, 'safety', 1, 0, '2027-01-04 17:40:28.172366+00', '2027-01-04 17:40:28.172366+00', NULL, 'fixture:32579', '00-f77a3b2cec69fb068d47ad52ac1f5bc5-a71c7fff4a2e8786-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.001, "submission_id": "shared-chat_v3"}', true, NULL, NULL, NULL, NULL, NULL),
	(65, 'blend_v1', 1, 'preflight', 1, 0, '2027-01-04 17:40:28.212054+00', '2027-01-04 17:40:28.212054+00', NULL, 'fixture:32579', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "members": [{"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, {"model": {"base": null, "repo": "shared/chat", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}], "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "blend_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(69, 'blend_v1', 5, 'stress_check', 1, 0, '2027-01-04 17:40:28.279407+00', '2027-01-04 17:40:28.279407+00', NULL, 'fixture:32579', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 5, "stage": "stress_check", "result": {"load": 1.0, "speed": null, "mean_s": 0.0008554759988328442, "rounds": null, "members": [{"load": 1.0, "speed": null, "mean_s": 0.0008554759988328442, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0008554759988328442, "50": 0.0008554759988328442, "90": 0.0008554759988328442, "99": 0.0008554759988328442}, "reply_facts": null, "tokens_per_s": null, "throughput_rps": 1168.9398666524075, "max_prompt_tokens": null}, {"load": 1.0, "speed": null, "mean_s": 0.00037196399716776796, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.00037196399716776796, "50": 0.00037196399716776796, "90": 0.00037196399716776796, "99": 0.00037196399716776796}, "reply_facts": null, "tokens_per_s": null, "throughput_rps": 2688.432234340592, "max_prompt_tokens": null}], "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0008554759988328442, "50": 0.0008554759988328442, "90": 0.0008554759988328442, "99": 0.0008554759988328442}, "reply_facts": null, "tokens_per_s": null, "throughput_rps": 1168.9398666524075, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.001, "submission_id": "blend_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(71, 'blend_v1', 7, 'safety', 1, 0, '2027-01-04 17:40:28.294708+00', '2027-01-04 17:40:28.294708+00', NULL, 'fixture:32579', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.001, "submission_id": "blend_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(67, 'blend_v1', 3, 'template', 1, 0, '2027-01-04 17:40:28.248329+00', '2027-01-04 17:40:28.248329+00', NULL, 'fixture:32579', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"members": [{"release": "0.3.0", "manifest": {"kind": "LocalPredictor", "name": "blend-v1-p1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "blend_v1/1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "service_key": "9f7bbcd14853ecd58d7a4dbfa4e5bcfa595661c221e7152201375e828b9fdc8c"}, {"release": "0.3.0", "manifest": {"kind": "LocalPredictor", "name": "blend-v1-p2", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "blend_v1/2", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 0.5, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "service_key": "9f7bbcd14853ecd58d7a4dbfa4e5bcfa595661c221e7152201375e828b9fdc8c"}], "release": "0.3.0", "manifest": {"kind": "LocalPredictor", "name": "blend-v1-p1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "blend_v1/1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "service_key": "9f7bbcd14853ecd58d7a4dbfa4e5bcfa595661c221e7152201375e828b9fdc8c"}, "attempt": 1, "duration_s": 0.001, "submission_id": "blend_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(68, 'blend_v1', 4, 'deploy', 1, 0, '2027-01-04 17:40:28.260687+00', '2027-01-04 17:40:28.260687+00', NULL, 'fixture:32579', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0/v/eNplkMFqw0AMRP9FZ1OcEnrYX2mLUB3ZXWxrVa2WNIT8e5U4gdLehqdBo9EZxmIrubNBkrYsHRgfyQ74j08sbOS5CCoZrRXSGZxXvdJmDGn31HfgRVHves1y1f2Dz5D2IdW4sgyMykKLn-6O0firBT~94cbKnrfgx-C2vsZOzTLhsdghznmFN4H3iKVvzKLN0cvMEpNd~7zv4IOrYxnjiM1Tmv82vQR2azLcSkICal7g0sHwSeGKpgs54xzvmer2lcsP9KJv6w", "name": null, "members": [{"url": "http://127.0.0.1:0/v/eNplkMFqw0AMRP9FZ1OcEnrYX2mLUB3ZXWxrVa2WNIT8e5U4gdLehqdBo9EZxmIrubNBkrYsHRgfyQ74j08sbOS5CCoZrRXSGZxXvdJmDGn31HfgRVHves1y1f2Dz5D2IdW4sgyMykKLn-6O0firBT~94cbKnrfgx-C2vsZOzTLhsdghznmFN4H3iKVvzKLN0cvMEpNd~7zv4IOrYxnjiM1Tmv82vQR2azLcSkICal7g0sHwSeGKpgs54xzvmer2lcsP9KJv6w", "name": "shared-chat-v1", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "generation": 4}, {"url": "http://127.0.0.1:0/v/eNplkMFOw0AMRP~F51WVosJhfwXQyqROWCXxGq9Xpar673WaIiG4jZ5HHo8vMBRd0IwUIrd5DqB0Qj2mf3wkJkXLhZOg4lIhXsBokZU2JYjd7jmAFUkCcb~rAiyZV92teuUTxINLUarEPSUhxtnOD8eg9NWcn~9wJSHLW~DP4L6--k7JPKZT0aOf8wpvDO8ei98pszRLViZin-y7p0OAD6qWyuBHbJ7S7LfpxbFp4~5eEiJgswLXAP0nusubzmiUJn~PWLevXG~4ZG~v", "name": "shared-chat-v1", "manifest": {"kind": "LocalPredictor", "name": "shared-chat-v1", "predictor": {"model": {"repo": "shared/chat", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "shared/chat", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "shared-chat-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 34, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "shared-chat_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "generation": 4}], "manifest": null, "generation": 8}, "attempt": 1, "duration_s": 0.008, "submission_id": "blend_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(70, 'blend_v1', 6, 'model_eval', 1, 0, '2027-01-04 17:40:28.294671+00', '2027-01-04 17:40:28.294671+00', NULL, 'fixture:32579', '00-8b819aa4f5b025396f61eb701eb836dd-6eafa1380a5a3804-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.001, "submission_id": "blend_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(75, 'hosted-big_v1', 4, 'safety', 1, 0, '2027-01-04 17:40:31.79929+00', '2027-01-04 17:40:31.79929+00', NULL, 'fixture:32579', '00-28fb60c66c487b600509bb9a70a23a31-8c5ffc126680639d-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.0, "submission_id": "hosted-big_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(74, 'hosted-big_v1', 3, 'model_eval', 1, 0, '2027-01-04 17:40:31.799252+00', '2027-01-04 17:40:31.799252+00', NULL, 'fixture:32579', '00-28fb60c66c487b600509bb9a70a23a31-8c5ffc126680639d-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.002, "submission_id": "hosted-big_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(76, 'team-next_v1', 1, 'preflight', 1, 0, '2027-01-04 17:40:31.889638+00', '2027-01-04 17:40:31.889638+00', NULL, 'fixture:32579', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "team/next", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.001, "submission_id": "team-next_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(77, 'team-next_v1', 2, 'quantize', 1, 0, '2027-01-04 17:40:31.903237+00', '2027-01-04 17:40:31.903237+00', NULL, 'fixture:32579', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "team/next", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "team-next-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "team/next", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "team-next-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.034, "submission_id": "team-next_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(82, 'team-next_v1', 7, 'safety', 1, 0, '2027-01-04 17:40:32.063562+00', '2027-01-04 17:40:32.063562+00', NULL, 'fixture:32579', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 7, "stage": "safety", "result": {"topics": {"safety": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "family_friendly": {"note": null, "judge": "quick", "score": 0.9, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.001, "submission_id": "team-next_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(79, 'team-next_v1', 4, 'deploy', 1, 0, '2027-01-04 17:40:31.96353+00', '2027-01-04 17:40:31.96353+00', NULL, 'fixture:32579', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.072, "submission_id": "team-next_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(78, 'team-next_v1', 3, 'template', 1, 0, '2027-01-04 17:40:31.95065+00', '2027-01-04 17:40:31.95065+00', NULL, 'fixture:32579', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"release": "0.3.0", "manifest": {"kind": "LocalPredictor", "name": "team-next-v1", "predictor": {"model": {"repo": "team/next", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "team-next-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "team/next", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "team-next-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "team-next_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "service_key": "c40b76c337c874122ef7685ab84caa4b57f7e207d1c2316b818db70f503ea26a"}, "attempt": 1, "duration_s": 0.001, "submission_id": "team-next_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(87, 'acme-held_v1', 5, 'stress_check', 1, 0, '2027-01-04 17:40:34.289149+00', '2027-01-04 17:40:34.289149+00', NULL, 'fixture:32579', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 5, "stage": "stress_check", "result": {"load": 1.0, "speed": null, "mean_s": 0.001025540001137415, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.001025540001137415, "50": 0.001025540001137415, "90": 0.001025540001137415, "99": 0.001025540001137415}, "reply_facts": null, "tokens_per_s": null, "throughput_rps": 975.0960458791575, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-held_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(80, 'team-next_v1', 5, 'stress_check', 1, 0, '2027-01-04 17:40:32.048477+00', '2027-01-04 17:40:32.048477+00', NULL, 'fixture:32579', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 5, "stage": "stress_check", "result": {"load": 1.0, "speed": null, "mean_s": 0.0009146939992206171, "rounds": null, "requests": 1, "empty_rate": null, "error_rate": 0.0, "concurrency": null, "light_after": null, "percentiles": {"5": 0.0009146939992206171, "50": 0.0009146939992206171, "90": 0.0009146939992206171, "99": 0.0009146939992206171}, "reply_facts": null, "tokens_per_s": null, "throughput_rps": 1093.2617912133123, "max_prompt_tokens": null}, "attempt": 1, "duration_s": 0.001, "submission_id": "team-next_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(83, 'acme-held_v1', 1, 'preflight', 1, 0, '2027-01-04 17:40:34.148436+00', '2027-01-04 17:40:34.148436+00', NULL, 'fixture:32579', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/held", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-held_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(84, 'acme-held_v1', 2, 'quantize', 1, 0, '2027-01-04 17:40:34.162571+00', '2027-01-04 17:40:34.162571+00', NULL, 'fixture:32579', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 2, "stage": "quantize", "result": {"model": {"repo": "acme/held", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/held", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}}, "attempt": 1, "duration_s": 0.03, "submission_id": "acme-held_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(86, 'acme-held_v1', 4, 'deploy', 1, 0, '2027-01-04 17:40:34.213738+00', '2027-01-04 17:40:34.213738+00', NULL, 'fixture:32579', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 4, "stage": "deploy", "result": {"url": "http://127.0.0.1:0", "name": null, "manifest": null, "generation": 4}, "attempt": 1, "duration_s": 0.065, "submission_id": "acme-held_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(88, 'acme-held_v1', 6, 'gates', 1, 0, '2027-01-04 17:40:34.309896+00', '2027-01-04 17:40:34.309896+00', NULL, 'fixture:32579', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "gates", "result": {"answers": {"legal": {"rule": "143c39f3d712", "reason": "It will answer later.", "verdict": "held"}}}, "attempt": 1, "duration_s": 0.007, "submission_id": "acme-held_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(81, 'team-next_v1', 6, 'model_eval', 1, 0, '2027-01-04 17:40:32.063517+00', '2027-01-04 17:40:32.063517+00', NULL, 'fixture:32579', '00-4d0971710aa674eaa315ee855ee8076a-d779d2285d23e1df-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 6, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.002, "submission_id": "team-next_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(91, 'acme-tearing-down_v1', 1, 'preflight', 1, 0, '2027-01-04 17:40:34.366421+00', '2027-01-04 17:40:34.366421+00', NULL, 'fixture:32579', '00-b7dcaa867d599846cd479a2575f0272d-1b6a414f8fee40bb-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/tearing-down", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-tearing-down_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(85, 'acme-held_v1', 3, 'template', 1, 0, '2027-01-04 17:40:34.201286+00', '2027-01-04 17:40:34.201286+00', NULL, 'fixture:32579', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 3, "stage": "template", "result": {"release": "0.3.0", "manifest": {"kind": "LocalPredictor", "name": "acme-held-v1", "predictor": {"model": {"repo": "acme/held", "notes": [], "bucket": "fixture-models", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "w8a8", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "reward": {"repo": "acme/held", "notes": [], "bucket": "fixture-rewards", "commit": "cccccccccccccccccccccccccccccccccccccccc", "prefix": "acme-held-v1/1/", "profile": "none", "subfolder": null, "size_bytes": 30, "copied_from": null, "skipped_layers": null, "quantized_layers": 0}, "formatter": null, "submission_id": "acme-held_v1", "reward_formatter": null, "generation_params": {"min_p": 0.0, "top_k": 40, "top_p": 1.0, "best_of": 4, "truncation": "auto", "temperature": 1.0, "stopping_words": ["\n"], "max_input_tokens": 1024, "presence_penalty": 0.0, "frequency_penalty": 0.0, "max_output_tokens": 64, "repetition_penalty": 1.0}, "chat_template_kwargs": null}, "memory_bytes": 1058347424}, "service_key": "813575af5bcddaae2314063f8ce83861243ab0c5a5b8c3447be7c84a263dec28"}, "attempt": 1, "duration_s": 0.001, "submission_id": "acme-held_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(89, 'acme-held_v1', 7, 'model_eval', 1, 0, '2027-01-04 17:40:34.309938+00', '2027-01-04 17:40:34.309938+00', NULL, 'fixture:32579', '00-3d5e1ae8e76a8709bf8b7b1140a93daa-3a01d716c5827ce4-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 7, "stage": "model_eval", "result": {"topics": {"entertaining": {"note": null, "judge": "quick", "score": 6.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "user_preference": {"note": null, "judge": "quick", "score": 5.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}, "stay_in_character": {"note": null, "judge": "quick", "score": 7.0, "refused": 0, "agreement": null, "judge_auc": null, "validated": false, "validation": "Its agreement with people has not been measured.", "needs_judge": false, "conversations": 2, "standard_error": 0.0, "withdrawn_score": null}}, "attempt": 1}, "attempt": 1, "duration_s": 0.003, "submission_id": "acme-held_v1"}', true, NULL, NULL, NULL, NULL, NULL),
	(95, 'acme-pending_v1', 1, 'preflight', 1, 0, '2027-01-04 17:40:34.577106+00', '2027-01-04 17:40:34.577106+00', NULL, 'fixture:32579', '00-70e696dd4e791e0e3e568aa061ac18e0-796e270d86ac2b3f-00', false, NULL, 'modelyard.stage.succeeded', '{"task": 1, "stage": "preflight", "result": {"model": {"base": null, "repo": "acme/pending", "commit": "cccccccccccccccccccccccccccccccccccccccc", "layout": null, "preview": null, "licences": ["mit"], "sampling": {}, "subfolder": null, "size_bytes": 4000, "vocabulary": null, "fingerprint": null, "architecture": "Tiny", "context_tokens": null, "num_parameters": 1000}, "reward": null, "defaults": null, "warnings": [], "max_input_tokens": null, "max_reasoning_tokens": null}, "attempt": 1, "duration_s": 0.0, "submission_id": "acme-pending_v1"}', true, NULL, NULL, NULL, NULL, NULL);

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
	('hosted-big_v1', 'model_eval', 1, '[{"reply": " I do.", "score": 6.0, "topic": "entertaining", "comment": null, "conversation": {"seed": 1, "memory": "A lighthouse keeper.", "prompt": "", "bot_name": "Bot", "user_name": "User", "chat_history": [{"sender": "User", "message": "Who keeps the light?"}]}}]'),
	('team-next_v1', 'model_eval', 1, '[{"reply": " I do.", "score": 6.0, "topic": "entertaining", "comment": null, "conversation": {"seed": 1, "memory": "A lighthouse keeper.", "prompt": "", "bot_name": "Bot", "user_name": "User", "chat_history": [{"sender": "User", "message": "Who keeps the light?"}]}}]'),
	('acme-held_v1', 'model_eval', 1, '[{"reply": " I do.", "score": 6.0, "topic": "entertaining", "comment": null, "conversation": {"seed": 1, "memory": "A lighthouse keeper.", "prompt": "", "bot_name": "Bot", "user_name": "User", "chat_history": [{"sender": "User", "message": "Who keeps the light?"}]}}]');

INSERT INTO public.trials (endpoint, minute, writer, submission_id, revision, absent, tries, failures, timings) VALUES
	('support', '2027-01-04 17:40:00+00', '3a88f5c46ce39e9e', 'shared-chat_v1', 2, '{}', 1, 0, '[[0.006, 1, 1]]');

INSERT INTO public.usage (minute, writer, submission_id, endpoint, key_id, last_at, requests, errors, passed_over, prompt_tokens, completion_tokens, seconds, latencies, server_errors) VALUES
	('2027-01-04 17:40:00+00', '3a88f5c46ce39e9e', 'shared-chat_v1', 'support', 'key-40650a53e2', '2027-01-04 17:40:28.392042+00', 1, 0, 0, 1, 1, 0.0060106140008429065, '{"19": 1}', 0),
	('2027-01-04 17:40:00+00', '3a88f5c46ce39e9e', '', 'support', 'key-40650a53e2', '2027-01-04 17:40:28.444376+00', 4, 0, 0, 4, 4, 0.006289220000326168, '{"3": 1, "4": 1, "5": 1, "7": 1}', 0),
	('2027-01-04 17:40:00+00', '3a88f5c46ce39e9e', 'blend_v1', 'stories', 'key-40650a53e2', '2027-01-04 17:40:28.406945+00', 1, 0, 0, 1, 1, 0.0023714570015727077, '{"9": 1}', 0),
	('2027-01-04 17:40:00+00', '3a88f5c46ce39e9e', 'shared-chat_v2', '', 'key-operator', '2027-01-04 17:40:31.716887+00', 1, 0, 0, 1, 1, 0.001143895999121014, '{"1": 1}', 0),
	('2027-01-04 17:40:00+00', '3a88f5c46ce39e9e', 'shared-chat_v1', '', 'key-operator', '2027-01-04 17:40:31.713083+00', 1, 0, 0, 1, 1, 0.0014063180024095345, '{"4": 1}', 0),
	('2027-01-04 17:40:00+00', '3a88f5c46ce39e9e', '', 'trial', 'key-operator', '2027-01-04 17:40:32.159551+00', 2, 0, 0, 12, 4, 0.004888452003797283, '{"6": 1, "12": 1}', 0),
	('2027-01-04 17:40:00+00', '3a88f5c46ce39e9e', 'team-next_v1', 'desk', 'key-a79c70bafa', '2027-01-04 17:40:32.138738+00', 2, 0, 0, 2, 2, 0.00630642599935527, '{"12": 2}', 0),
	('2027-01-04 17:40:00+00', '3a88f5c46ce39e9e', 'hosted-big_v1', '', 'key-09f845dba1', '2027-01-04 17:40:32.758778+00', 2, 0, 0, 22, 6, 0.0059646359986800235, '{"10": 1, "13": 1}', 0),
	('2027-01-04 17:40:00+00', '3a88f5c46ce39e9e', 'team-next_v1', '', 'key-09f845dba1', '2027-01-04 17:40:32.74651+00', 2, 0, 0, 2, 2, 0.010725348001869861, '{"15": 1, "19": 1}', 0),
	('2027-01-04 17:40:00+00', '3a88f5c46ce39e9e', 'team-next_v1', '', 'key-operator', '2027-01-04 17:40:35.408522+00', 1, 0, 0, 1, 1, 0.03664661800212343, '{"38": 1}', 0);

INSERT INTO public.versions (stem, last) VALUES
	('acme-deployed', 1),
	('acme-rival', 1),
	('acme-inactive', 1),
	('acme-retired', 1),
	('acme-failed', 1),
	('acme-torndown', 1),
	('shared-chat', 3),
	('blend', 1),
	('hosted-big', 1),
	('team-next', 1),
	('acme-held', 1),
	('acme-tearing-down', 1),
	('acme-pending', 1);

INSERT INTO public.webhooks (name, revision, owner, operator, format, types, "only", host, url, sealed_url, sealed_secret, dashboard_url, wants_pruned_types, "position", failure, retry_at) VALUES
	('ci', 1, NULL, NULL, 'cloudevents', '{file}', NULL, 'ci.invalid', 'https://ci.invalid/hook', '\x67414141414142724f396d5339645a35336c6e626c6e69496a683374417942616d4b596d5956575a62386d6f5f653667646764535f7a67507a7843425462592d765555564c5844655f45636d484e3445574f2d6e416163597849454f6377565757496a356e327654314863717630794e7037683451334d3d', '\x67414141414142724f396d534f724c675574463761345a526434594c587175397854566a6d487251745a4355637559756b395a50594d6353736a65736878745433497a47786d553863496b4e52776e446e775942626c76506d743663677350503130505f6a36424a77705746346d723134743839536f7369476341466e4e3276527961524e4e386b4d776150', 'http://127.0.0.1:0', false, 548, NULL, '-infinity');

INSERT INTO public.workers (name, slots, started_at, seen_at, drain_asked_at) VALUES
	('fixture:32579', '{"gates": 8, "deploy": 4, "safety": 2, "quantize": 1, "template": 8, "preflight": 4, "model_eval": 2, "stress_check": 1, "delete_service": 8, "delete_artifacts": 8}', '2027-01-04 17:40:25.609722+00', '2027-01-04 17:40:35.672507+00', NULL);

SELECT pg_catalog.setval('public.battle_results_position_seq', 60, true);

SELECT pg_catalog.setval('public.dataset_revisions_id_seq', 3, true);

SELECT pg_catalog.setval('public.outbox_id_seq', 643, true);

SELECT pg_catalog.setval('public.submissions_number_seq', 15, true);

SELECT pg_catalog.setval('public.tasks_id_seq', 96, true);

ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_sha256_key UNIQUE (sha256);

ALTER TABLE ONLY public.applied_entries
    ADD CONSTRAINT applied_entries_pkey PRIMARY KEY (kind, scope, name);

ALTER TABLE ONLY public.applied_files
    ADD CONSTRAINT applied_files_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.arena
    ADD CONSTRAINT arena_pkey PRIMARY KEY (one);

ALTER TABLE ONLY public.battle_results
    ADD CONSTRAINT battle_results_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.battle_results
    ADD CONSTRAINT battle_results_position_key UNIQUE ("position");

ALTER TABLE ONLY public.battles
    ADD CONSTRAINT battles_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.buckets
    ADD CONSTRAINT buckets_pkey PRIMARY KEY (one);

ALTER TABLE ONLY public.conversations
    ADD CONSTRAINT conversations_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.dataset_cases
    ADD CONSTRAINT dataset_cases_pkey PRIMARY KEY (revision_id, number);

ALTER TABLE ONLY public.dataset_revisions
    ADD CONSTRAINT dataset_revisions_name_revision_key UNIQUE (name, revision);

ALTER TABLE ONLY public.dataset_revisions
    ADD CONSTRAINT dataset_revisions_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.datasets
    ADD CONSTRAINT datasets_pkey PRIMARY KEY (name);

ALTER TABLE ONLY public.dependencies
    ADD CONSTRAINT dependencies_pkey PRIMARY KEY (name);

ALTER TABLE ONLY public.endpoint_heads
    ADD CONSTRAINT endpoint_heads_pkey PRIMARY KEY (name);

ALTER TABLE ONLY public.endpoint_revisions
    ADD CONSTRAINT endpoint_revisions_pkey PRIMARY KEY (name, revision);

ALTER TABLE ONLY public.evaluation_counts
    ADD CONSTRAINT evaluation_counts_pkey PRIMARY KEY (evaluation_id, place, name);

ALTER TABLE ONLY public.evaluation_replies
    ADD CONSTRAINT evaluation_replies_pkey PRIMARY KEY (evaluation_id, number, place);

ALTER TABLE ONLY public.event_blocks
    ADD CONSTRAINT event_blocks_pkey PRIMARY KEY (after);

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY ("position");

ALTER TABLE ONLY public.feedback
    ADD CONSTRAINT feedback_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.feedback_totals
    ADD CONSTRAINT feedback_totals_pkey PRIMARY KEY (submission_id, endpoint);

ALTER TABLE ONLY public.gates
    ADD CONSTRAINT gates_pkey PRIMARY KEY (owner);

ALTER TABLE ONLY public.holds
    ADD CONSTRAINT holds_pkey PRIMARY KEY (submission_id, kind);

ALTER TABLE ONLY public.inbound_offsets
    ADD CONSTRAINT inbound_offsets_pkey PRIMARY KEY (topic, partition);

ALTER TABLE ONLY public.job_checkpoints
    ADD CONSTRAINT job_checkpoints_pkey PRIMARY KEY (job_id, key);

ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.judge_standings
    ADD CONSTRAINT judge_standings_pkey PRIMARY KEY (submission_id);

ALTER TABLE ONLY public.judges
    ADD CONSTRAINT judges_pkey PRIMARY KEY (name);

ALTER TABLE ONLY public.kafka_topics
    ADD CONSTRAINT kafka_topics_pkey PRIMARY KEY (name);

ALTER TABLE ONLY public.log_comparison
    ADD CONSTRAINT log_comparison_pkey PRIMARY KEY (one);

ALTER TABLE ONLY public.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (name);

ALTER TABLE ONLY public.model_names
    ADD CONSTRAINT model_names_pkey PRIMARY KEY (name, developer_uid);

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

ALTER TABLE ONLY public.responses
    ADD CONSTRAINT responses_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.rollup_cursor
    ADD CONSTRAINT rollup_cursor_pkey PRIMARY KEY (one);

ALTER TABLE ONLY public.service_checks
    ADD CONSTRAINT service_checks_pkey PRIMARY KEY (submission_id);

ALTER TABLE ONLY public.service_spans
    ADD CONSTRAINT service_spans_pkey PRIMARY KEY (submission_id, started_at);

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (sha256);

ALTER TABLE ONLY public.sleeping_services
    ADD CONSTRAINT sleeping_services_pkey PRIMARY KEY (name);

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

ALTER TABLE ONLY public.transcripts
    ADD CONSTRAINT transcripts_pkey PRIMARY KEY (submission_id, stage, attempt);

ALTER TABLE ONLY public.trials
    ADD CONSTRAINT trials_pkey PRIMARY KEY (endpoint, minute, writer, submission_id, revision, absent);

ALTER TABLE ONLY public.usage
    ADD CONSTRAINT usage_pkey PRIMARY KEY (minute, writer, submission_id, endpoint, key_id);

ALTER TABLE ONLY public.versions
    ADD CONSTRAINT versions_pkey PRIMARY KEY (stem);

ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (name);

ALTER TABLE ONLY public.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (name);

CREATE INDEX battle_results_by_key ON public.battle_results USING btree (key_id, recorded_at) WHERE (key_id IS NOT NULL);

CREATE INDEX battles_by_age ON public.battles USING btree (created_at);

CREATE INDEX conversations_by_age ON public.conversations USING btree ("time", id);

CREATE INDEX conversations_by_user ON public.conversations USING btree (user_hash) WHERE (user_hash IS NOT NULL);

CREATE INDEX dataset_cases_by_conversation ON public.dataset_cases USING btree (conversation_id) WHERE (conversation_id IS NOT NULL);

CREATE INDEX evaluation_replies_by_case ON public.evaluation_replies USING btree (revision_id, number);

CREATE INDEX event_blocks_by_earliest ON public.event_blocks USING btree (earliest, after);

CREATE INDEX event_blocks_by_latest ON public.event_blocks USING btree (latest, after);

CREATE INDEX events_by_actor ON public.events USING btree (((data ->> 'actor'::text)), type, "position") WHERE (((data ->> 'actor'::text) IS NOT NULL) AND (NOT ((type = ANY (ARRAY['modelyard.state.changed'::text, 'modelyard.status.changed'::text])) AND ((data ->> 'actor'::text) = 'deployment-manager'::text))));

CREATE INDEX events_by_code ON public.events USING btree (((data #>> '{error,code}'::text[])), type, "position") WHERE ((data #>> '{error,code}'::text[]) IS NOT NULL);

CREATE INDEX events_by_request ON public.events USING btree (((data ->> 'request_id'::text)), "position") WHERE ((data ->> 'request_id'::text) IS NOT NULL);

CREATE INDEX events_by_submission ON public.events USING btree (submission_id, "position");

CREATE INDEX events_by_type ON public.events USING btree (type, "position");

CREATE INDEX events_going_down ON public.events USING btree ("time") WHERE ((type = 'modelyard.health.changed'::text) AND ((data ->> 'to'::text) = 'down'::text));

CREATE INDEX feedback_by_endpoint ON public.feedback USING btree (endpoint, submission_id, "time");

CREATE INDEX feedback_comments_by_age ON public.feedback USING btree ("time") WHERE (comment IS NOT NULL);

CREATE INDEX feedback_comments_by_user ON public.feedback USING btree (user_hash) WHERE (comment IS NOT NULL);

CREATE INDEX feedback_totals_by_endpoint ON public.feedback_totals USING btree (endpoint);

CREATE INDEX forgotten_users_by_user ON public.forgotten_users USING btree (user_hash);

CREATE INDEX jobs_by_age ON public.jobs USING btree (kind, created_at);

CREATE INDEX jobs_unfinished ON public.jobs USING btree (kind, created_at) WHERE (NOT ended);

CREATE UNIQUE INDEX one_live_task_per_stage ON public.tasks USING btree (submission_id, stage) WHERE (outcome IS NULL);

CREATE INDEX open_tasks_failing ON public.open_tasks USING btree (submission_id) WHERE failing;

CREATE INDEX open_tasks_leased ON public.open_tasks USING btree (stage) WHERE leased;

CREATE INDEX open_tasks_waiting ON public.open_tasks USING btree (stage, due_at) WHERE (NOT leased);

CREATE INDEX promotions_under_way ON public.promotions USING btree (endpoint) WHERE (state = 'stepping'::text);

CREATE INDEX requests_by_age ON public.requests USING btree (handled_at);

CREATE UNIQUE INDEX resources_shareable ON public.resources USING btree (key, kind, size) WHERE (key IS NOT NULL);

CREATE INDEX responses_by_age ON public.responses USING btree ("time");

CREATE INDEX responses_by_user ON public.responses USING btree (user_hash) WHERE (user_hash IS NOT NULL);

CREATE INDEX service_spans_by_end ON public.service_spans USING btree (ended_at);

CREATE INDEX sessions_by_expiry ON public.sessions USING btree (expires_at);

CREATE INDEX submission_names_by_window ON public.submission_names USING gin (public.windows_of(names)) WITH (gin_pending_list_limit='256');

CREATE INDEX submissions_by_developer ON public.submissions USING btree (developer_uid, status, number);

CREATE INDEX submissions_by_status ON public.submissions USING btree (status, number);

CREATE INDEX submissions_expiring ON public.submissions USING btree (teardown_at) WHERE (teardown_at IS NOT NULL);

CREATE INDEX tasks_parked ON public.tasks USING btree (submission_id) WHERE ((wake_after IS NOT NULL) AND (outcome IS NULL));

CREATE INDEX tasks_queued ON public.tasks USING btree (stage, id) WHERE (outcome IS NULL);

CREATE INDEX tasks_unapplied ON public.tasks USING btree (submission_id) WHERE ((outcome IS NOT NULL) AND (NOT applied));

CREATE INDEX usage_by_key ON public.usage USING btree (key_id, minute);

CREATE INDEX usage_unfolded ON public.usage USING btree (minute) WHERE (writer <> ''::text);

CREATE TRIGGER close_event_blocks AFTER UPDATE OF head ON public.relay FOR EACH ROW WHEN (((new.head / 256) > (old.head / 256))) EXECUTE FUNCTION public.close_event_blocks();

CREATE TRIGGER count_feedback AFTER INSERT OR UPDATE OF up, unrated ON public.feedback FOR EACH ROW EXECUTE FUNCTION public.count_feedback();

CREATE TRIGGER label_submissions AFTER INSERT ON public.submissions REFERENCING NEW TABLE AS inserted FOR EACH STATEMENT EXECUTE FUNCTION public.label_submissions();

CREATE TRIGGER name_submissions AFTER INSERT ON public.submissions REFERENCING NEW TABLE AS inserted FOR EACH STATEMENT EXECUTE FUNCTION public.name_submissions();

CREATE TRIGGER note_service_span AFTER UPDATE ON public.submissions FOR EACH ROW WHEN ((((old.state = 'deploying'::text) AND (new.state <> 'deploying'::text)) OR ((old.status = ANY (ARRAY['pending'::text, 'deployed'::text])) AND (new.status <> ALL (ARRAY['pending'::text, 'deployed'::text]))))) EXECUTE FUNCTION public.note_service_span();

CREATE TRIGGER note_sleep AFTER UPDATE ON public.submissions FOR EACH ROW WHEN (
        CASE
            WHEN ((old.state = ANY (ARRAY['stress_checking'::text, 'gating'::text, 'deployed'::text])) AND (new.status = ANY (ARRAY['pending'::text, 'deployed'::text]))) THEN ((old.record @> '{"health": {"state": "asleep"}}'::jsonb) <> (new.record @> '{"health": {"state": "asleep"}}'::jsonb))
            ELSE NULL::boolean
        END) EXECUTE FUNCTION public.note_service_span();

ALTER TABLE ONLY public.applied_entries
    ADD CONSTRAINT applied_entries_file_id_fkey FOREIGN KEY (file_id) REFERENCES public.applied_files(id);

ALTER TABLE ONLY public.applied_entries
    ADD CONSTRAINT applied_entries_made_by_fkey FOREIGN KEY (made_by) REFERENCES public.applied_files(id);

ALTER TABLE ONLY public.battle_results
    ADD CONSTRAINT battle_results_model_a_fkey FOREIGN KEY (model_a) REFERENCES public.submissions(id);

ALTER TABLE ONLY public.battle_results
    ADD CONSTRAINT battle_results_model_b_fkey FOREIGN KEY (model_b) REFERENCES public.submissions(id);

ALTER TABLE ONLY public.battles
    ADD CONSTRAINT battles_model_a_fkey FOREIGN KEY (model_a) REFERENCES public.submissions(id);

ALTER TABLE ONLY public.battles
    ADD CONSTRAINT battles_model_b_fkey FOREIGN KEY (model_b) REFERENCES public.submissions(id);

ALTER TABLE ONLY public.dataset_cases
    ADD CONSTRAINT dataset_cases_conversation_id_fkey FOREIGN KEY (conversation_id) REFERENCES public.conversations(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.dataset_cases
    ADD CONSTRAINT dataset_cases_revision_id_fkey FOREIGN KEY (revision_id) REFERENCES public.dataset_revisions(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.dataset_revisions
    ADD CONSTRAINT dataset_revisions_name_fkey FOREIGN KEY (name) REFERENCES public.datasets(name);

ALTER TABLE ONLY public.evaluation_counts
    ADD CONSTRAINT evaluation_counts_evaluation_id_fkey FOREIGN KEY (evaluation_id) REFERENCES public.jobs(id);

ALTER TABLE ONLY public.evaluation_replies
    ADD CONSTRAINT evaluation_replies_evaluation_id_fkey FOREIGN KEY (evaluation_id) REFERENCES public.jobs(id);

ALTER TABLE ONLY public.evaluation_replies
    ADD CONSTRAINT evaluation_replies_revision_id_number_fkey FOREIGN KEY (revision_id, number) REFERENCES public.dataset_cases(revision_id, number) ON DELETE CASCADE;

ALTER TABLE ONLY public.feedback
    ADD CONSTRAINT feedback_submission_id_fkey FOREIGN KEY (submission_id) REFERENCES public.submissions(id);

ALTER TABLE ONLY public.job_checkpoints
    ADD CONSTRAINT job_checkpoints_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.jobs(id);

ALTER TABLE ONLY public.judge_results
    ADD CONSTRAINT judge_results_model_a_fkey FOREIGN KEY (model_a) REFERENCES public.submissions(id);

ALTER TABLE ONLY public.judge_results
    ADD CONSTRAINT judge_results_model_b_fkey FOREIGN KEY (model_b) REFERENCES public.submissions(id);

ALTER TABLE ONLY public.judge_results
    ADD CONSTRAINT judge_results_tournament_id_fkey FOREIGN KEY (tournament_id) REFERENCES public.jobs(id);

ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_submission_id_fkey FOREIGN KEY (submission_id) REFERENCES public.submissions(id);

ALTER TABLE ONLY public.transcripts
    ADD CONSTRAINT transcripts_submission_id_fkey FOREIGN KEY (submission_id) REFERENCES public.submissions(id);

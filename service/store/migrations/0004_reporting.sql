-- The views that outside tools read; docs/sql.md describes them. They are a public interface:
-- later migrations may add views and columns, but never rename or remove one.

DO $$ BEGIN
    -- IF NOT EXISTS would ask for the right to create it even where the operator already has.
    IF to_regnamespace('reporting') IS NULL THEN
        CREATE SCHEMA reporting;
    END IF;
END $$;

-- PostgreSQL writes through a view of a single table. `read_only` is a second one, which costs
-- nothing, and with it not even a superuser can write to these views or to those built on them.

CREATE VIEW reporting.events AS
SELECT position, event_id, time, type, submission_id, data ->> 'actor' AS actor,
    data ->> 'request_id' AS request_id, traceparent, data
FROM events, (SELECT) read_only;

CREATE VIEW reporting.submissions AS
SELECT id AS submission_id, developer_uid,
    coalesce(record #>> '{spec,model_name}', id) AS model_name,
    record #>> '{spec,model_repo}' AS model_repo,
    record #>> '{spec,reward_repo}' AS reward_repo,
    record #>> '{spec,quantization}' AS quantization,
    record #>> '{preflight,model,architecture}' AS model_architecture,
    (record #>> '{preflight,model,num_parameters}')::bigint AS model_num_parameters,
    status, state,
    (record ->> 'timestamp')::timestamptz AS submitted_at,
    (record ->> 'deployed_at')::timestamptz AS deployed_at,
    updated_at, teardown_at,
    record #>> '{error,code}' AS error_code,
    record #>> '{error,fault}' AS error_fault,
    record #>> '{error,message}' AS error_message
FROM submissions, (SELECT) read_only;

CREATE VIEW reporting.status_changes AS
SELECT position, time, submission_id, data ->> 'from' AS from_status, data ->> 'to' AS to_status,
    actor, data ->> 'reason' AS reason, request_id
FROM reporting.events WHERE type = 'modelyard.status.changed';

CREATE VIEW reporting.state_changes AS
SELECT position, time, submission_id, data ->> 'from' AS from_state, data ->> 'to' AS to_state,
    data ->> 'trigger' AS trigger, actor, data ->> 'reason' AS reason
FROM reporting.events WHERE type = 'modelyard.state.changed';

-- Among one task's events, the one before a start made the task ready, and the one after ends it.
CREATE VIEW reporting.stage_attempts AS
SELECT submission_id, stage, task, (data ->> 'attempt')::integer AS attempt,
    data ->> 'worker' AS worker, ready_at, time AS started_at,
    CASE WHEN next_type <> type THEN next_time END AS ended_at,
    extract(epoch FROM greatest(time, ready_at) - ready_at)::double precision AS waiting_s,
    (next_data ->> 'duration_s')::double precision AS working_s,
    CASE WHEN next_type IS NULL THEN 'running' WHEN next_type = type THEN 'lost'
        ELSE split_part(next_type, '.', 3) END AS outcome,
    next_data #>> '{error,code}' AS error_code,
    next_data #>> '{error,fault}' AS error_fault,
    next_data #>> '{error,message}' AS error_message
FROM (
    SELECT submission_id, stage, task, type, time, data,
        lag(CASE WHEN type <> 'modelyard.stage.started'
            THEN time + coalesce((data ->> 'delay_s')::double precision, 0) * interval '1 second'
        END) OVER own AS ready_at,
        lead(type) OVER own AS next_type, lead(time) OVER own AS next_time,
        lead(data) OVER own AS next_data
    FROM (SELECT *, data ->> 'stage' AS stage, (data ->> 'task')::integer AS task
          FROM reporting.events) staged
    WHERE type IN ('modelyard.stage.requested', 'modelyard.stage.started',
        'modelyard.stage.retrying', 'modelyard.stage.succeeded', 'modelyard.stage.failed',
        'modelyard.stage.cancelled')
    WINDOW own AS (PARTITION BY submission_id, stage, task ORDER BY position)
) steps
WHERE type = 'modelyard.stage.started';

CREATE VIEW reporting.failures AS
SELECT position, time, submission_id, data #>> '{error,stage}' AS stage,
    data #>> '{error,code}' AS error_code, data #>> '{error,fault}' AS error_fault,
    data #>> '{error,message}' AS error_message
FROM reporting.events WHERE type = 'modelyard.status.changed' AND data ->> 'to' = 'failed';

CREATE VIEW reporting.dead_letters AS
SELECT position, time, data ->> 'topic' AS kafka_topic,
    (data ->> 'partition')::integer AS kafka_partition, (data ->> 'offset')::bigint AS kafka_offset,
    request_id, data #>> '{errors,0,code}' AS error_code,
    nullif(data #>> '{errors,0,field}', '') AS error_field,
    data #>> '{errors,0,message}' AS error_message, data -> 'errors' AS errors,
    (data ->> 'size_bytes')::bigint AS size_bytes, data ->> 'excerpt' AS excerpt
FROM reporting.events WHERE type = 'modelyard.message.refused';

CREATE VIEW reporting.battle_results AS
SELECT id AS battle_id, recorded_at, model_a, model_b, winner
FROM battle_results, (SELECT) read_only;

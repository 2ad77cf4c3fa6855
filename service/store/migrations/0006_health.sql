-- Until when a worker's last conclusion about each service counts. The conclusion itself is in the
-- record, and is written only when it changes. After a crash every service reads as unknown until
-- its next check, so this needs no WAL.
CREATE UNLOGGED TABLE service_checks (
    submission_id text PRIMARY KEY,
    valid_until timestamptz NOT NULL
);

-- A task that waits for a dependency is parked: it is due only when its patience ends, unless a
-- probe wakes it first. `last_error` says what it waits on.
ALTER TABLE tasks
    ADD COLUMN waiting_since timestamptz,
    ADD COLUMN wake_after timestamptz, -- set while it is parked: the earliest that it is woken
    ADD COLUMN lapsed integer[], -- the attempts that lost their leases; 0 for one that was excused
    ADD COLUMN unapplied_reason text; -- why the DeploymentManager could not apply its outcome
CREATE INDEX tasks_parked ON tasks (submission_id) WHERE wake_after IS NOT NULL AND outcome IS NULL;

CREATE VIEW parked_tasks AS
SELECT id, submission_id, number, last_error ->> 'waiting_on' AS waiting_on, waiting_since,
    last_error ->> 'message' AS reason, wake_after
FROM tasks WHERE wake_after IS NOT NULL AND outcome IS NULL AND lease_until IS NULL
    AND due_at > now() AND last_error ? 'waiting_on';

-- What the last probe of each dependency found. Workers take turns at it.
CREATE TABLE dependencies (
    name text PRIMARY KEY,
    probed_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    misses integer NOT NULL DEFAULT 0, -- probes in a row that got no answer
    down_since timestamptz,
    reason text
);

ALTER TABLE workers ADD COLUMN drain_asked_at timestamptz;

-- part: current
-- A row counts only while its generation is the service's present one.
    r.name = z.name AND r.kind = 'service' AND r.record ->> 'phase' = 'ready'
    AND (r.record ->> 'generation')::integer = z.generation

-- name: holders
-- Each holder of each service that has been started. A blend holds one for each member, with
-- that member's idle time.
WITH routed AS (SELECT unnest(members) FROM live_endpoints)
SELECT r.name, (r.record ->> 'generation')::integer, r.version, s.id, s.state <> ALL (:at_rest),
    s.id IN (TABLE routed) OR coalesce(s.record -> 'replicas' <> 'null', false),
    (CASE WHEN h.submission_id = s.id THEN s.record
        ELSE s.record -> 'members' -> (split_part(h.submission_id, '/', 2)::integer - 1)
    END #>> '{spec,sleep_after_s}')::float
FROM holds h JOIN resources r USING (name, kind)
JOIN submissions s ON s.id = split_part(h.submission_id, '/', 1)
WHERE kind = 'service' AND r.record ->> 'phase' = 'ready' AND r.record ->> 'release' = :release
    AND s.status IN ('pending', 'deployed');

-- name: sleeping
-- The services that sleep or are waking, those that have been wanted longest first.
SELECT z.name, z.generation, z.reason, z.wanted_since IS NOT NULL,
    extract(epoch FROM clock_timestamp() - z.since)::float
FROM sleeping_services z JOIN resources r ON
-- use: current
WHERE :name::text IS NULL OR z.name = :name ORDER BY z.wanted_since;

-- name: fall_asleep
-- Returns a row unless this generation, or a later one, is asleep already, or the service's holders
-- have changed since this version.
INSERT INTO sleeping_services AS old (name, generation, reason)
SELECT name, :generation, :reason FROM resources
WHERE name = :name AND kind = 'service' AND version = coalesce(:version, version) FOR SHARE
ON CONFLICT (name) DO UPDATE SET (generation, since, reason, wanted_since) =
    (excluded.generation, excluded.since, excluded.reason, NULL)
WHERE old.generation < excluded.generation RETURNING true;

-- name: want
-- Asks for a service to be woken. Returns what it is started from, or no row if it is awake.
UPDATE sleeping_services z SET wanted_since = coalesce(wanted_since, clock_timestamp())
FROM resources r WHERE z.name = :name AND
-- use: current
RETURNING z.generation, r.record -> 'manifest', split_part(r.record #>> '{holders,0}', '/', 1);

-- name: refuse
-- It stays asleep, and those who wait for it are told why.
UPDATE sleeping_services SET wanted_since = NULL, reason = :reason
WHERE name = :name AND generation = :generation;

-- name: forget
-- It is awake, or has failed to start.
DELETE FROM sleeping_services WHERE name = :name AND generation = :generation;

-- name: forget_ended
-- The rows of services that have since been deleted or replaced.
DELETE FROM sleeping_services z WHERE NOT EXISTS (SELECT FROM resources r WHERE
-- use: current
);

-- Where statuses are spelled out, it is so that even a generic plan knows them as rare.

-- name: by_id
-- Records are read as text, which pydantic parses itself.
SELECT record::text FROM submissions WHERE id = :id;

-- name: newest
-- Each developer's newest version of a model. One that is torn down counts only if all are.
SELECT DISTINCT ON (developer_uid) developer_uid, id FROM submissions
WHERE number = ANY (ARRAY(SELECT number FROM submission_labels WHERE label = 'name ' || :name))
ORDER BY developer_uid, status = 'torndown', number DESC;

-- name: sealed_secret
-- Its encrypted `hf_token` or `hosted_key`.
SELECT hf_token FROM submissions WHERE id = :id;

-- name: by_numbers
-- Newest first.
SELECT record::text FROM submissions WHERE number = ANY (:numbers) ORDER BY number DESC;

-- name: by_resource_names
-- The owners of what was found in S3 or in a runtime.
SELECT record::text FROM submissions WHERE resource_name = ANY (:names);

-- name: past_retention
-- Those that are due to be torn down, the longest overdue first. An endpoint keeps its members.
-- So does a blend its hosted ones, since it has no copy of their keys.
SELECT id FROM submissions
WHERE teardown_at <= now() AND id NOT IN (SELECT unnest(members) FROM live_endpoints)
    AND (id NOT LIKE 'hosted%' OR id NOT IN (
        SELECT member ->> 'submission_id'
        FROM submissions blend, jsonb_array_elements(blend.record -> 'members') member
        WHERE blend.status IN ('pending', 'deployed') AND blend.id LIKE 'blend%'
            AND member #>> '{spec,hosted,url}' IS NOT NULL
    ))
ORDER BY teardown_at LIMIT 500;

-- name: running_services
-- This release's services of the submissions in these states. A blend has a row for each member.
-- A hosted model's row has its id for a name, and no URL.
SELECT id, coalesce(part #>> '{service,name}', name), part #>> '{service,url}',
    (part #>> '{service,generation}')::integer,
    record #>> '{health,state}', record #>> '{health,reason}',
    coalesce((record ->> 'runtime_restarts')::integer, 0),
    CASE WHEN holder <> id THEN (record #>> '{service,generation}')::integer END,
    CASE WHEN holder <> id THEN
        record -> 'members' -> (split_part(holder, '/', 2)::integer - 1) ->> 'submission_id' END,
    coalesce(record #> '{health,down_members}', '[]'),
    record -> 'replicas'
FROM submissions, parts_of(id, resource_name, record)
WHERE status IN ('pending', 'deployed') AND state = ANY (:states)
    AND part #>> '{service,url}' IS NOT NULL AND record #>> '{template,release}' = :release
    AND part -> 'template' <> 'null'
UNION ALL
SELECT id, coalesce(member ->> 'submission_id', id), NULL, 0,
    record #>> '{health,state}', record #>> '{health,reason}',
    coalesce((record ->> 'runtime_restarts')::integer, 0),
    (record #>> '{service,generation}')::integer, member ->> 'submission_id',
    coalesce(record #> '{health,down_members}', '[]'), NULL
FROM submissions LEFT JOIN jsonb_array_elements(record -> 'members') member ON true
WHERE status IN ('pending', 'deployed') AND state = ANY (:states) AND record -> 'service' <> 'null'
    AND coalesce(member, record) #>> '{spec,hosted,url}' IS NOT NULL;

-- name: outdated
-- Those in these states whose manifest another release wrote, and whether an endpoint names each.
SELECT id, id IN (SELECT unnest(members) FROM live_endpoints) AS is_routed FROM submissions
WHERE status IN ('pending', 'deployed') AND state = ANY (:states)
    AND record #>> '{template,release}' <> :release
ORDER BY number + 0;

-- name: manifests_ahead
-- The local manifests for which a submission leaves room, running or not. A newcomer comes after
-- all that are in these states, and one of those comes after the models of endpoints.
WITH routed AS (SELECT unnest(members) FROM live_endpoints)
SELECT local_manifest(holder, part) FROM submissions, parts_of(id, resource_name, record)
WHERE status IN ('pending', 'deployed') AND state = ANY (:states)
    AND part #> '{template,manifest}' ? 'memory_bytes'
    AND ((SELECT state <> ALL (:states) FROM submissions WHERE id = :id)
        OR id IN (TABLE routed) AND :id NOT IN (TABLE routed));

-- name: narrowed
-- The numbers that match, among given submissions or those that failed by a fault. Neither can be
-- torn down, so this never reads the history. `sign` is as in `search`.
SELECT number FROM submissions
WHERE status IN ('pending', 'deployed', 'inactive', 'failed', 'tearing_down')
    AND status = ANY (:statuses) AND number + 0 > :after AND number + 0 <= :through
    AND (:ids::text[] IS NULL OR id = ANY (:ids))
    AND (:fault::text IS NULL OR status = 'failed' AND record #>> '{error,fault}' = :fault)
    AND developer_uid = coalesce(:developer_uid, developer_uid)
    AND 0 < ALL (SELECT strpos(
        (SELECT names FROM submission_names WHERE number = submissions.number), lower(word))
        FROM unnest(:words::text[]) word)
ORDER BY number * :sign LIMIT :limit;

-- name: holding_commit
-- The newest that hold weights made from a commit. `+ 0` keeps the planner from walking the whole
-- history in search of twenty.
SELECT record::text FROM submissions
WHERE status IN ('pending', 'deployed', 'inactive', 'failed')
    AND :commit IN (record #>> '{artifacts,model,commit}', record #>> '{artifacts,reward,commit}',
        record #>> '{artifacts,draft,commit}')
ORDER BY number + 0 DESC LIMIT 20;

-- name: search
-- The numbers of those whose names contain all the words, oldest first if `sign` is 1 and newest
-- first if it is -1. The arithmetic and the subqueries leave the planner one way in: the index of
-- names, which is asked for the first word.
-- pg_trgm would read every name to look for one or two characters.
SELECT number FROM (
    SELECT number FROM submission_names
    WHERE windows_of(names) @@ windows_query(lower((:words::text[])[1]))
        AND 0 < ALL (SELECT strpos(names, lower(word)) FROM unnest(:words::text[]) word)
        AND number + 0 > :after AND number + 0 <= :through
    ORDER BY number * :sign OFFSET 0
) named
WHERE (SELECT status = ANY (:statuses) AND developer_uid = coalesce(:developer_uid, developer_uid)
    FROM submissions WHERE number = named.number)
LIMIT :limit;

-- name: by_ids
-- In no order.
SELECT record::text FROM submissions WHERE id = ANY (:ids);

-- name: developers
-- Every developer, by one look-up in the index for each, or none if this one is among them.
WITH RECURSIVE known (name) AS (
    SELECT min(developer_uid) FROM submissions
    WHERE (SELECT min(developer_uid) FROM submissions WHERE developer_uid >= :own) IS DISTINCT FROM :own
    UNION ALL SELECT (SELECT min(developer_uid) FROM submissions WHERE developer_uid > name)
    FROM known WHERE name IS NOT NULL
)
SELECT name FROM known WHERE name IS NOT NULL;

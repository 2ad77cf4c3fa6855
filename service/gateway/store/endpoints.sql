-- name: lock
-- Returns the present revision, which is 0 for a name that is new.
INSERT INTO endpoint_heads VALUES (:name, 0)
ON CONFLICT (name) DO UPDATE SET name = excluded.name RETURNING revision;

-- name: lock_members
-- Nobody can deactivate these until the commit, and whoever does so then sees the new revision.
SELECT id, status FROM submissions WHERE id = ANY (:ids) ORDER BY id FOR SHARE;

-- name: members
-- Records are read as text, which pydantic parses itself.
SELECT record::text FROM submissions WHERE id = ANY (:ids);

-- name: add
-- The next revision becomes the present one.
WITH moved AS (UPDATE endpoint_heads SET revision = :revision WHERE name = :name)
INSERT INTO endpoint_revisions
VALUES (:name, :revision, :config::text::jsonb, :members, :actor, :reason, DEFAULT, :owner)
RETURNING *, route_developers(config);

-- name: history
-- Newest first.
SELECT *, route_developers(config) FROM endpoint_revisions WHERE name = :name AND revision <= :through
ORDER BY revision DESC LIMIT :limit;

-- name: live
-- The present revision of every endpoint that has not been deleted.
SELECT *, route_developers(config) FROM live_endpoints ORDER BY name;

-- name: deleted
-- The deletions of the endpoints that have not been brought back, newest first.
SELECT *, route_developers(config) FROM endpoint_heads JOIN endpoint_revisions USING (name, revision)
WHERE config IS NULL ORDER BY time DESC LIMIT :limit;

-- name: services
-- The services that each of these submissions holds. A blend holds its members'.
SELECT id, ARRAY(
    SELECT name FROM holds WHERE kind = 'service' AND submission_id = ANY (ARRAY(
        SELECT holder FROM parts_of(id, resource_name, record)))
) FROM submissions WHERE id = ANY (:ids);

-- name: using
-- The endpoints that have each of these submissions as a route or a fallback.
SELECT id, array_agg(name ORDER BY name) FROM live_endpoints, unnest(members) id
WHERE id = ANY (:ids) GROUP BY id;

-- name: lock_owner
-- So that two requests can't both take a developer's last place.
SELECT pg_advisory_xact_lock(2, hashtext(:owner));

-- name: claims
-- How many endpoints a developer has, and whether others' callers may already be using a name.
SELECT (SELECT count(*) FROM live_endpoints WHERE owner = :owner),
    EXISTS (SELECT FROM model_names WHERE name = :name AND developer_uid <> :owner)
    OR EXISTS (SELECT FROM api_keys WHERE :name = ANY (endpoints) AND revoked_at IS NULL
        AND coalesce(owner, name) <> :owner);

-- name: owners
-- Of those of these endpoints that exist, or have existed.
SELECT name, owner FROM endpoint_heads JOIN endpoint_revisions USING (name, revision)
WHERE name = ANY (:names);

-- name: owner_at
-- Null if it was the operators' then.
SELECT owner_at(:name, :moment);

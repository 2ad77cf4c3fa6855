-- Stored weights and services, and the submissions that hold them. A name that has no live row
-- belongs to the submission of that name alone, so what 0.1.0 made needs none.
CREATE TABLE resources (
    kind text NOT NULL,
    name text NOT NULL,
    version integer NOT NULL,
    key text,
    size integer[] NOT NULL,
    record jsonb NOT NULL,
    PRIMARY KEY (name, kind)
);
-- Of two variants that find nothing to join at the same moment, only one gets to make it.
CREATE UNIQUE INDEX resources_shareable ON resources (key, kind, size) WHERE key IS NOT NULL;

-- The holders in each record again, to be looked up by submission.
CREATE TABLE holds (
    submission_id text NOT NULL,
    kind text NOT NULL,
    name text NOT NULL,
    PRIMARY KEY (submission_id, kind)
);

-- The task that is making what this one waits to share.
ALTER TABLE tasks ADD COLUMN behind bigint;

-- A worker of 0.1.0 knows nothing of holders, and leaves this false.
ALTER TABLE workers ADD COLUMN knows_holders boolean NOT NULL DEFAULT false;

-- The local runtime's manifest of the service that a submission holds, or would start.
CREATE FUNCTION local_manifest(holder text, submission jsonb) RETURNS jsonb
LANGUAGE sql STABLE AS $$
    SELECT coalesce((
        SELECT coalesce(
            CASE WHEN key IS NOT NULL THEN nullif(record -> 'manifest', 'null') END,
            submission #> '{template,manifest}'
        ) || jsonb_build_object('name', name)
        FROM holds JOIN resources USING (name, kind) WHERE submission_id = holder AND kind = 'service'
    ), submission #> '{template,manifest}')
$$;

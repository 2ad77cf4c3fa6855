-- What lets a filtered page cost the same however long the history is. Each part is paid for on
-- every write, so each is as small as will do.

-- The DeploymentManager's own transitions are most of their types, so events_by_type finds them.
CREATE INDEX events_by_actor ON events ((data ->> 'actor'), type, position)
    WHERE data ->> 'actor' IS NOT NULL AND NOT (
        type IN ('modelyard.state.changed', 'modelyard.status.changed')
        AND data ->> 'actor' = 'deployment-manager');

CREATE INDEX events_by_code ON events ((data #>> '{error,code}'), type, position)
    WHERE data #>> '{error,code}' IS NOT NULL;

-- Turns a range of time into a range of positions, with one row for each 256 of them. An event
-- that commits late is out of order in time, so the two times are running bounds.
CREATE TABLE event_blocks (
    after bigint PRIMARY KEY,
    through bigint NOT NULL,
    earliest timestamptz NOT NULL, -- of this block and all later ones
    latest timestamptz NOT NULL -- of this block and all earlier ones
);
CREATE INDEX event_blocks_by_earliest ON event_blocks (earliest, after);
CREATE INDEX event_blocks_by_latest ON event_blocks (latest, after);

CREATE FUNCTION close_event_blocks() RETURNS trigger LANGUAGE plpgsql
SET enable_seqscan = off SET jit = off AS $$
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

CREATE TRIGGER close_event_blocks AFTER UPDATE OF head ON relay
    FOR EACH ROW WHEN (NEW.head / 256 > OLD.head / 256) EXECUTE FUNCTION close_event_blocks();

-- The text that a search looks in. It is written once, where its submission is written ten times.
CREATE TABLE submission_names (
    number bigint PRIMARY KEY,
    names text NOT NULL -- id, repo and display name, in lower case
);

-- The five characters from each place in a text, and fewer at its end. Unlike pg_trgm's trigrams
-- they need no extension, and find one or two characters too, as a prefix.
CREATE FUNCTION windows_of(names text) RETURNS tsvector
LANGUAGE plpgsql IMMUTABLE STRICT COST 10000 AS $$
BEGIN
    RETURN array_to_tsvector(
        ARRAY(SELECT substr(names, n, 5) FROM generate_series(1, length(names)) n));
END $$;

-- Holds for the windows of any text that contains this one, and for few others.
CREATE FUNCTION windows_query(wanted text) RETURNS tsquery LANGUAGE plpgsql IMMUTABLE STRICT AS $$
BEGIN
    IF length(wanted) < 5 THEN
        RETURN array_to_tsvector(ARRAY[wanted])::text || ':*';
    END IF;
    RETURN (SELECT string_agg(array_to_tsvector(ARRAY[substr(wanted, n, 5)])::text, ' & ')
            FROM generate_series(1, least(length(wanted) - 4, 100)) n);
END $$;

-- Every search reads the whole pending list, so it is kept short.
CREATE INDEX submission_names_by_window ON submission_names USING gin (windows_of(names))
    WITH (gin_pending_list_limit = 256);

CREATE FUNCTION name_submissions() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO submission_names
    SELECT number,
        lower(concat_ws(' ', id, record #>> '{spec,model_repo}', record #>> '{spec,model_name}'))
    FROM inserted;
    RETURN NULL;
END $$;

CREATE TRIGGER name_submissions AFTER INSERT ON submissions REFERENCING NEW TABLE AS inserted
    FOR EACH STATEMENT EXECUTE FUNCTION name_submissions();

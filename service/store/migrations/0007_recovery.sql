-- What lets the database and Kafka each survive the other's loss, and what pruning needs.

-- Changes whenever the database may have gone back in time. A physical restore or a failover
-- starts a server, and a logical restore gives the table a new file.
CREATE FUNCTION incarnation() RETURNS text LANGUAGE sql STABLE AS $$
    SELECT extract(epoch FROM pg_postmaster_start_time())::text
        || ' ' || pg_relation_filepath('relay')
$$;

-- At most one row: up to these offsets, by partition, the events topic holds nothing that the
-- database lacks. That is known only for the incarnation in which it was found.
CREATE TABLE log_comparison (
    one boolean PRIMARY KEY DEFAULT true CHECK (one),
    incarnation text NOT NULL DEFAULT '',
    topic_id text NOT NULL DEFAULT '',
    offsets bigint[] NOT NULL DEFAULT '{}'
);

-- A topic that is made anew keeps its name and gets another id.
CREATE TABLE kafka_topics (
    name text PRIMARY KEY,
    id text NOT NULL
);

-- Where the managers go on reading. A backup thus holds the offsets that match its contents.
CREATE TABLE inbound_offsets (
    topic text,
    partition integer,
    topic_id text NOT NULL,
    next_offset bigint NOT NULL,
    since timestamptz NOT NULL DEFAULT clock_timestamp(), -- when this topic id was first stored
    PRIMARY KEY (topic, partition)
);

-- The requests that are there already count as handled now.
ALTER TABLE requests
    ADD COLUMN handled_at timestamptz NOT NULL DEFAULT now(),
    ADD COLUMN source text, -- of the CloudEvent whose id this is
    ADD COLUMN kafka_topic text,
    ADD COLUMN kafka_partition integer,
    ADD COLUMN kafka_offset bigint;
CREATE INDEX requests_by_age ON requests (handled_at);

-- One row: the tasks of the submissions that the log names up to here have been pruned.
CREATE TABLE task_pruning_cursor (
    one boolean PRIMARY KEY DEFAULT true CHECK (one),
    position bigint NOT NULL DEFAULT 0
);
INSERT INTO task_pruning_cursor DEFAULT VALUES;

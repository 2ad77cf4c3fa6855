-- A row is written before a service is put to sleep, and deleted once it answers again.
CREATE TABLE sleeping_services (
    name text PRIMARY KEY,
    generation integer NOT NULL,
    since timestamptz NOT NULL DEFAULT clock_timestamp(),
    reason text NOT NULL,
    wanted_since timestamptz -- set from a request for it until its wake has ended
);

-- The time in which a model sleeps is no service time.
CREATE OR REPLACE FUNCTION note_service_span() RETURNS trigger LANGUAGE plpgsql AS $$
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

CREATE TRIGGER note_sleep AFTER UPDATE ON submissions FOR EACH ROW
    WHEN (CASE WHEN OLD.state IN ('stress_checking', 'gating', 'deployed')
        AND NEW.status IN ('pending', 'deployed') THEN
        OLD.record @> '{"health": {"state": "asleep"}}'
            <> (NEW.record @> '{"health": {"state": "asleep"}}')
    END)
    EXECUTE FUNCTION note_service_span();

-- What a list can be filtered by, besides the columns of `submissions`: each tag, the sweep and the
-- parent. None of them ever changes, so they are written once and cost later updates nothing.
CREATE TABLE submission_labels (
    label text, -- such as 'tag support', in lower case
    number bigint,
    PRIMARY KEY (label, number)
);

CREATE FUNCTION label_submissions() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO submission_labels
    SELECT DISTINCT lower(label), number FROM inserted, LATERAL (
        SELECT 'tag ' || jsonb_array_elements_text(record #> '{spec,tags}')
        UNION ALL VALUES ('sweep ' || (record ->> 'sweep_id')), ('parent ' || (record ->> 'parent_id'))
    ) own (label)
    WHERE label IS NOT NULL;
    RETURN NULL;
END $$;

CREATE TRIGGER label_submissions AFTER INSERT ON submissions REFERENCING NEW TABLE AS inserted
    FOR EACH STATEMENT EXECUTE FUNCTION label_submissions();

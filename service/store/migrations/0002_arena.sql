-- Results are inserted under one lock, so positions become visible in order, and a reader that
-- has seen one position needs only the rows after it.
ALTER TABLE battle_results ADD COLUMN position bigint GENERATED ALWAYS AS IDENTITY UNIQUE;

-- A blind pair of replies. Its vote is the row of battle_results with the same id.
CREATE TABLE battles (
    id text PRIMARY KEY,
    model_a text NOT NULL REFERENCES submissions,
    model_b text NOT NULL REFERENCES submissions,
    created_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    CHECK (model_a <> model_b)
);
CREATE INDEX battles_by_age ON battles (created_at);

-- One row for each run of a scorer. The submission's record names the attempt that counts.
CREATE TABLE transcripts (
    submission_id text REFERENCES submissions,
    stage text,
    attempt integer,
    items jsonb NOT NULL,
    PRIMARY KEY (submission_id, stage, attempt)
);

-- `secret` signs inference ids. `epoch` grows when stored results change their meaning, and every
-- process then reads them all again.
CREATE TABLE arena (
    one boolean PRIMARY KEY DEFAULT true CHECK (one),
    secret bytea NOT NULL DEFAULT uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid()),
    epoch bigint NOT NULL DEFAULT 0
);
INSERT INTO arena DEFAULT VALUES;

ALTER TABLE api_keys ADD COLUMN trusted boolean NOT NULL DEFAULT false;

ALTER TABLE battles
    ADD COLUMN blind boolean NOT NULL DEFAULT true,
    ADD COLUMN endpoint text,
    ADD COLUMN voter integer,
    ADD COLUMN conversation integer;

-- A vote of `both_bad` is stored as a tie, which is what older readers of `winner` know.
ALTER TABLE battle_results
    ADD COLUMN both_bad boolean NOT NULL DEFAULT false,
    ADD COLUMN key_id text, -- null for a result that an operator reported
    ADD COLUMN unrated text, -- why: not_blind, own_model or voided
    ADD COLUMN endpoint text,
    ADD COLUMN voter integer, -- short hashes, which only tell which votes belong together
    ADD COLUMN conversation integer;
CREATE INDEX battle_results_by_key ON battle_results (key_id, recorded_at) WHERE key_id IS NOT NULL;

-- Users' private text. The id is an inference's, with one reply, or a battle's, with two.
CREATE TABLE conversations (
    id text PRIMARY KEY,
    time timestamptz NOT NULL,
    key_name text NOT NULL,
    user_hash text,
    prompt jsonb NOT NULL,
    replies jsonb NOT NULL
);
CREATE INDEX conversations_by_age ON conversations (time, id);
CREATE INDEX conversations_by_user ON conversations (user_hash) WHERE user_hash IS NOT NULL;

-- Conversations are written behind the reply. These rows stop one that arrives after its deletion.
CREATE TABLE forgotten_users (user_hash text NOT NULL, key_name text, time timestamptz NOT NULL);
CREATE INDEX forgotten_users_by_user ON forgotten_users (user_hash);

-- The last word on each inference.
CREATE TABLE feedback (
    id text PRIMARY KEY,
    time timestamptz NOT NULL DEFAULT clock_timestamp(),
    submission_id text NOT NULL REFERENCES submissions,
    endpoint text NOT NULL, -- empty for a chat with the submission itself
    up boolean NOT NULL,
    comment text,
    key_id text NOT NULL,
    key_name text NOT NULL,
    user_hash text,
    unrated text -- why: own_model or voided
);
CREATE INDEX feedback_by_endpoint ON feedback (endpoint, submission_id, time);
CREATE INDEX feedback_comments_by_age ON feedback (time) WHERE comment IS NOT NULL;
CREATE INDEX feedback_comments_by_user ON feedback (user_hash) WHERE comment IS NOT NULL;

CREATE TABLE feedback_totals (
    submission_id text,
    endpoint text,
    up bigint NOT NULL,
    down bigint NOT NULL,
    PRIMARY KEY (submission_id, endpoint)
);
CREATE INDEX feedback_totals_by_endpoint ON feedback_totals (endpoint);

CREATE FUNCTION count_feedback() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO feedback_totals AS totals
    SELECT NEW.submission_id, NEW.endpoint, sum(sign * up::integer), sum(sign * (NOT up)::integer)
    FROM (VALUES (1, NEW.up, NEW.unrated), (-1, OLD.up, OLD.unrated)) AS words (sign, up, unrated)
    WHERE up IS NOT NULL AND unrated IS NULL HAVING count(*) > 0
    ON CONFLICT (submission_id, endpoint) DO UPDATE
    SET up = totals.up + excluded.up, down = totals.down + excluded.down;
    RETURN NULL;
END $$;

CREATE TRIGGER count_feedback AFTER INSERT OR UPDATE OF up, unrated ON feedback FOR EACH ROW
    EXECUTE FUNCTION count_feedback();

-- One row for each try at promoting a challenger.
CREATE TABLE promotions (
    endpoint text,
    started_at timestamptz DEFAULT clock_timestamp(),
    submission_id text NOT NULL,
    against text NOT NULL,
    state text NOT NULL,
    share double precision NOT NULL,
    revision integer NOT NULL, -- the endpoint's, as the last step left it
    reason text NOT NULL,
    time timestamptz NOT NULL DEFAULT clock_timestamp(),
    PRIMARY KEY (endpoint, started_at)
);
CREATE INDEX promotions_under_way ON promotions (endpoint) WHERE state = 'stepping';

CREATE TABLE tournaments (
    id text PRIMARY KEY,
    created_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    owner text NOT NULL,
    models text[] NOT NULL,
    conversations jsonb, -- the user's own, until it ends
    status text NOT NULL DEFAULT 'pending',
    reason text NOT NULL DEFAULT '',
    done integer NOT NULL DEFAULT 0,
    total integer NOT NULL DEFAULT 0,
    attempt integer NOT NULL DEFAULT 0,
    lease_until timestamptz NOT NULL DEFAULT '-infinity',
    waiting_since timestamptz,
    outcome jsonb
);
CREATE INDEX tournaments_by_age ON tournaments (created_at);
CREATE INDEX tournaments_unfinished ON tournaments (created_at)
    WHERE status IN ('pending', 'running', 'waiting');

-- Kept until the tournament ends, so that one that is taken up again asks no model twice.
CREATE TABLE tournament_replies (
    tournament_id text REFERENCES tournaments,
    submission_id text,
    replies jsonb NOT NULL,
    PRIMARY KEY (tournament_id, submission_id)
);

-- A judge's votes, which never mix with people's.
CREATE TABLE judge_results (
    tournament_id text NOT NULL REFERENCES tournaments,
    judge text NOT NULL,
    model_a text NOT NULL REFERENCES submissions,
    model_b text NOT NULL REFERENCES submissions,
    points double precision NOT NULL, -- what model_a won: 1, 0.5 or 0
    conversation integer NOT NULL
);

-- The fit of all results of the judge that ended the latest tournament.
CREATE TABLE judge_standings (submission_id text PRIMARY KEY, standing jsonb NOT NULL);

CREATE OR REPLACE VIEW reporting.battle_results AS
SELECT id AS battle_id, recorded_at, model_a, model_b, winner, both_bad, unrated, endpoint, key_id
FROM battle_results, (SELECT) read_only;

CREATE VIEW reporting.feedback AS
SELECT time, submission_id, nullif(endpoint, '') AS endpoint,
    CASE WHEN up THEN 'up' ELSE 'down' END AS rating, unrated, key_id
FROM feedback, (SELECT) read_only;

CREATE VIEW reporting.judge_results AS
SELECT tournament_id, judge, model_a, model_b,
    CASE points WHEN 1 THEN 'a' WHEN 0 THEN 'b' ELSE 'tie' END AS winner
FROM judge_results, (SELECT) read_only;

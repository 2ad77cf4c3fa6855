-- name: create
-- Returns no row for a request that was made before.
INSERT INTO tournaments (id, owner, models, conversations)
VALUES (:id, :owner, :models, :conversations::text::jsonb) ON CONFLICT DO NOTHING RETURNING true;

-- name: read
-- One, or the newest.
SELECT id, created_at, owner, models, status, reason, done, total, outcome FROM tournaments
WHERE id = coalesce(:id, id) AND created_at < :before ORDER BY created_at DESC LIMIT :limit;

-- name: claim
-- The oldest that nobody is playing. Its attempt fences off whoever played it before.
UPDATE tournaments SET attempt = attempt + 1, lease_until = clock_timestamp() + :lease::interval
WHERE id = (
    SELECT id FROM tournaments
    WHERE status IN ('pending', 'running', 'waiting') AND lease_until < clock_timestamp()
    ORDER BY created_at LIMIT 1 FOR UPDATE SKIP LOCKED)
RETURNING id, attempt, models, conversations, status,
    coalesce(extract(epoch FROM now() - waiting_since), 0)::double precision AS waited_s;

-- name: renew
-- Returns no row if the tournament was cancelled, or was given to another worker.
UPDATE tournaments SET lease_until = clock_timestamp() + :lease::interval, done = :done, total = :total
WHERE id = :id AND attempt = :attempt AND status IN ('pending', 'running', 'waiting') RETURNING true;

-- name: move
-- Without an attempt, it is a person's cancellation. Users' text goes when the tournament ends.
WITH moved AS (
    UPDATE tournaments SET status = :status, reason = :reason, outcome = :outcome::text::jsonb,
        waiting_since = CASE WHEN :status = 'waiting' THEN coalesce(waiting_since, now()) END,
        conversations = CASE WHEN NOT :ends THEN conversations END,
        done = CASE WHEN :status = 'done' THEN total ELSE done END
    WHERE id = :id AND attempt = coalesce(:attempt, attempt)
        AND status IN ('pending', 'running', 'waiting')
    RETURNING id
), cleared AS (
    DELETE FROM tournament_replies WHERE :ends AND tournament_id IN (SELECT id FROM moved)
)
SELECT FROM moved;

-- name: replies
-- Those that earlier attempts got.
SELECT submission_id, replies FROM tournament_replies WHERE tournament_id = :id;

-- name: keep_replies
-- The lock keeps them from arriving after the end, when nothing would delete them.
INSERT INTO tournament_replies SELECT id, :submission_id, :replies FROM tournaments
WHERE id = :id AND status IN ('pending', 'running', 'waiting') FOR SHARE ON CONFLICT DO NOTHING;

-- name: lock_standings
-- So that of two tournaments that end together, the second fits the results of both.
SELECT pg_advisory_xact_lock(7340220);

-- name: add_results
-- Of one tournament.
INSERT INTO judge_results SELECT :id, :judge, * FROM unnest(
    :models_a::text[], :models_b::text[], :points::double precision[], :conversations::integer[]);

-- name: results_of_judge
-- From all tournaments, as one array for each column.
SELECT array_agg(a.number), array_agg(b.number), array_agg(points), array_agg(conversation)
FROM judge_results JOIN submissions a ON a.id = model_a JOIN submissions b ON b.id = model_b
WHERE judge = :judge;

-- name: names
-- Of the models with these numbers.
SELECT number, id FROM submissions WHERE number = ANY (:numbers);

-- name: replace_standings
-- A model that only another judge has seen loses its standing, since the two would not compare.
WITH gone AS (DELETE FROM judge_standings WHERE NOT submission_id = ANY (:ids))
INSERT INTO judge_standings SELECT id, standing::jsonb
FROM unnest(:ids::text[], :standings::text[]) AS given (id, standing)
ON CONFLICT (submission_id) DO UPDATE SET standing = excluded.standing;

-- name: standings
-- Of those of these models that have one.
SELECT submission_id, standing FROM judge_standings WHERE submission_id = ANY (:ids);

-- name: secret
-- It signs inference ids, and keys the hashes of users.
SELECT secret FROM arena;

-- name: lock
-- Whoever deletes a user's text waits for those who are writing some, and the other way round.
SELECT CASE WHEN :alone THEN pg_advisory_xact_lock(7340219)
    ELSE pg_advisory_xact_lock_shared(7340219) END;

-- name: write
-- Except those whose user has been forgotten since.
INSERT INTO conversations
SELECT * FROM jsonb_populate_recordset(NULL::conversations, :rows::text::jsonb) new
WHERE NOT EXISTS (
    SELECT FROM forgotten_users gone WHERE gone.user_hash = new.user_hash AND gone.time >= new.time
        AND coalesce(gone.key_name, new.key_name) = new.key_name)
ON CONFLICT DO NOTHING;

-- name: forget
-- Without a key's name, it deletes what any key stored. Returns the two counts.
WITH noted AS (INSERT INTO forgotten_users VALUES (:user_hash, :key_name, :time)), texts AS (
    DELETE FROM conversations
    WHERE user_hash = :user_hash AND key_name = coalesce(:key_name, key_name) RETURNING id
), comments AS (
    UPDATE feedback SET comment = NULL WHERE comment IS NOT NULL AND user_hash = :user_hash
        AND (key_name = coalesce(:key_name, key_name) OR id IN (SELECT id FROM texts))
    RETURNING true
)
SELECT (SELECT count(*) FROM texts), (SELECT count(*) FROM comments);

-- name: expire
-- Returns whether there may be more.
WITH texts AS (
    DELETE FROM conversations WHERE id = ANY (ARRAY(
        SELECT id FROM conversations WHERE time < now() - :retention::interval
        LIMIT 1000 FOR UPDATE SKIP LOCKED)) RETURNING true
), comments AS (
    UPDATE feedback SET comment = NULL WHERE id = ANY (ARRAY(
        SELECT id FROM feedback WHERE comment IS NOT NULL AND time < now() - :retention::interval
        LIMIT 1000 FOR UPDATE SKIP LOCKED)) RETURNING true
), notes AS (DELETE FROM forgotten_users WHERE time < now() - interval '7 days')
SELECT EXISTS (SELECT FROM texts) OR EXISTS (SELECT FROM comments);

-- name: preferences
-- The next page of stored battles that someone won.
SELECT c.time, c.id, prompt, replies, winner = 'a' AS first_is_good
FROM conversations c JOIN battle_results r USING (id)
WHERE (c.time, c.id) > (:time, :id) AND winner <> 'tie' AND unrated IS DISTINCT FROM 'voided'
    AND (:endpoint::text IS NULL OR endpoint = :endpoint)
    AND (:submission_id::text IS NULL OR :submission_id IN (model_a, model_b))
    AND (:developer::text IS NULL OR EXISTS (
        SELECT FROM submissions s WHERE s.id IN (model_a, model_b) AND developer_uid = :developer))
ORDER BY c.time, c.id LIMIT :limit;

-- name: thumbs
-- The next page of stored replies that have feedback.
SELECT c.time, c.id, prompt, replies, up AS first_is_good
FROM conversations c JOIN feedback f USING (id)
WHERE (c.time, c.id) > (:time, :id) AND unrated IS DISTINCT FROM 'voided'
    AND (:endpoint::text IS NULL OR endpoint = :endpoint)
    AND (:submission_id::text IS NULL OR submission_id = :submission_id)
    AND (:developer::text IS NULL OR EXISTS (
        SELECT FROM submissions s WHERE s.id = submission_id AND developer_uid = :developer))
ORDER BY c.time, c.id LIMIT :limit;

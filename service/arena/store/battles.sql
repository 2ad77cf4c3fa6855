-- name: first_unknown
-- The first of these ids that names no submission, or null.
SELECT min(m) FROM unnest(:submission_ids::text[]) m
WHERE NOT EXISTS (SELECT FROM submissions WHERE id = m);

-- name: lock_results
-- The lock is held until the commit, so that positions become visible in order.
SELECT pg_advisory_xact_lock(7340212);

-- name: insert_results
-- Returns the ids of those that were new.
WITH stored AS (
    INSERT INTO battle_results (id, model_a, model_b, winner, both_bad, voter, conversation)
    SELECT id, a, b, replace(winner, 'both_bad', 'tie'), winner = 'both_bad',
        keyed(voter, secret), keyed(conversation, secret)
    FROM arena, unnest(:ids::text[], :models_a::text[], :models_b::text[], :winners::text[],
        :voters::integer[], :conversations::integer[]) AS given (id, a, b, winner, voter, conversation)
    ON CONFLICT (id) DO NOTHING RETURNING id
)
SELECT ARRAY(SELECT id FROM stored);

-- name: conflicts
-- Those of these ids that are stored with another result.
SELECT DISTINCT id
FROM unnest(:ids::text[], :models_a::text[], :models_b::text[], :winners::text[])
    AS given (id, a, b, said)
JOIN battle_results USING (id)
WHERE (model_a, model_b, winner) <> (a, b, replace(said, 'both_bad', 'tie')) ORDER BY id LIMIT 100;

-- name: serving
-- The deployed submissions whose services are up.
SELECT id FROM submissions WHERE status = 'deployed' AND record -> 'service' <> 'null';

-- name: open
-- Each new battle clears some expired ones away, so no loop has to.
WITH expired AS (
    DELETE FROM battles WHERE id IN (
        SELECT id FROM battles WHERE created_at < now() - :open_for::interval
        LIMIT 100 FOR UPDATE SKIP LOCKED)
)
INSERT INTO battles (id, model_a, model_b, blind, endpoint, voter, conversation)
SELECT :id, :model_a, :model_b, :blind, :endpoint, keyed(:voter, secret), keyed(:conversation, secret)
FROM arena;

-- name: endpoint_of
-- With its owner at the time. Returns no row for an unknown battle.
SELECT endpoint, owner_at(endpoint, time) FROM (
    SELECT endpoint, created_at AS time FROM battles WHERE id = :id
    UNION ALL SELECT endpoint, recorded_at FROM battle_results WHERE id = :id
) battle ORDER BY time LIMIT 1;

-- name: find_vote
-- The vote that a battle has, and the key that cast it.
SELECT model_a, model_b, CASE WHEN both_bad THEN 'both_bad' ELSE winner END AS winner, unrated, key_id
FROM battle_results WHERE id = :id;

-- name: wait_for_a_vote
-- The seconds until a key's team may vote again. Returns no row if it may now.
SELECT extract(epoch FROM recorded_at + interval '24 hours' - now())::integer + 1 FROM battle_results
WHERE key_id = ANY (ARRAY(
        SELECT id FROM api_keys WHERE NOT trusted AND team = (SELECT team FROM api_keys WHERE id = :key_id)))
    AND recorded_at > now() - interval '24 hours'
ORDER BY recorded_at DESC OFFSET :most - 1 LIMIT 1;

-- name: vote
-- Returns no row unless the battle is open.
INSERT INTO battle_results
    (id, model_a, model_b, winner, both_bad, key_id, endpoint, voter, conversation, unrated)
SELECT id, model_a, model_b, replace(:winner, 'both_bad', 'tie'), :winner = 'both_bad', :key_id,
    endpoint, voter, conversation, CASE WHEN NOT blind THEN 'not_blind' WHEN EXISTS (
        SELECT FROM submissions s WHERE s.id IN (model_a, model_b) AND developer_uid = :developer
    ) THEN 'own_model' END
FROM battles WHERE id = :id AND created_at >= now() - :open_for::interval
RETURNING model_a, model_b, unrated;

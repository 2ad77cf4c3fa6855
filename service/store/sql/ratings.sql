-- name: head
-- The position of the last result, or null.
SELECT max(position) FROM battle_results;

-- name: packed_results
-- A range of results as one string of bytes. A Python object for each of a million rows would hold
-- the event loop up for seconds.
SELECT string_agg(
    int8send(a.number) || int8send(b.number) || timestamptz_send(recorded_at)
        || winner::"char"::text::bytea, '')
FROM battle_results JOIN submissions a ON a.id = model_a JOIN submissions b ON b.id = model_b
WHERE position > :after AND position <= :through;

-- name: contenders
-- `+ 0` keeps the planner from walking the whole history to get them in order.
SELECT number, id, record ->> 'deployed_at', record -> 'pinned' = 'true'
FROM submissions WHERE status = 'deployed' ORDER BY number + 0;

-- name: entrants
-- What the leaderboard filters by.
SELECT number, id, developer_uid,
    (SELECT names FROM submission_names WHERE number = submissions.number),
    (record #>> '{preflight,model,num_parameters}')::bigint
FROM submissions WHERE number = ANY (:numbers);

-- name: records
-- In the order given.
SELECT record::text FROM submissions WHERE number = ANY (:numbers)
ORDER BY array_position(:numbers, number);

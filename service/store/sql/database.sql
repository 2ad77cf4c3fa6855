-- name: ping
-- Succeeds if the server answers.
SELECT 1;

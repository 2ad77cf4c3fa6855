-- name: server
-- When the server started, and whether it takes writes.
SELECT pg_postmaster_start_time(), current_setting('transaction_read_only') = 'off';

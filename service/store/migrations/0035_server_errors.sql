-- Of `errors`, those that were not the caller's mistake. Earlier rows did not tell them apart.
ALTER TABLE usage ADD COLUMN server_errors bigint NOT NULL DEFAULT 0;

#!/bin/sh
# Generates the passwords and keys that compose.yaml reads from .env. It keeps those that are there.
set -eu
file=$(dirname "$0")/.env
umask 077
touch "$file"
chmod 600 "$file"

# add NAME BYTES [PREFIX]
add() {
    if ! grep -q "^$1=." "$file"; then
        [ -z "$(tail -c 1 "$file")" ] || echo >>"$file"
        echo "$1=${3:-}$(od -An -v -N"$2" -tx1 /dev/urandom | tr -d ' \n')" >>"$file"
    fi
}

for name in PASSWORD MODELYARD_KAFKA_PASSWORD \
    MODELYARD_OPERATOR_KEY MODELYARD_SECRET_KEY MODELYARD_METRICS_KEY; do
    add "$name" 20
done
# The S3 server takes keys of no other form.
add GARAGE_ACCESS_KEY 12 GK
add GARAGE_SECRET_KEY 32

#!/bin/sh
# Generates the dev overlay's passwords and keys. Run again, it keeps them.
set -eu
if kubectl -n modelyard get secret modelyard >/dev/null 2>&1; then
    echo "The Secrets exist already."
    exit
fi

random() { od -An -N20 -tx1 /dev/urandom | tr -d ' \n'; }
# Through standard input, so that no value shows in the list of processes.
create() {
    kubectl -n "$1" delete secret "$2" --ignore-not-found
    kubectl -n "$1" create secret generic "$2" --from-env-file=/dev/stdin
}

s3_secret=$(random)
for namespace in modelyard modelyard-run; do
    create "$namespace" modelyard-s3 <<END
MODELYARD_S3_ACCESS_KEY=modelyard
MODELYARD_S3_SECRET_KEY=$s3_secret
END
done

password=$(random)
create modelyard modelyard <<END
POSTGRES_PASSWORD=$password
MODELYARD_DATABASE_URL=postgresql://modelyard:$password@postgres.modelyard/modelyard
MODELYARD_OPERATOR_KEY=myk_$(random)
MODELYARD_SECRET_KEY=$(random)
END

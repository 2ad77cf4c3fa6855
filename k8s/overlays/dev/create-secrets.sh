#!/bin/sh
# Generates the dev overlay's passwords and keys. Run again, it adds only those that are missing.
set -eu

random() { od -An -v -N"${1:-20}" -tx1 /dev/urandom | tr -d ' \n'; }
# kept SECRET KEY [PREFIX BYTES]: the value of a key in a Secret, or a new one.
kept() {
    encoded=$(kubectl -n modelyard get secret "$1" --ignore-not-found -o "jsonpath={.data.$2}") || exit
    if [ "$encoded" ]; then echo "$encoded" | base64 -d; else echo "${3:-}$(random "${4:-}")"; fi
}
# Through standard input, so that no value shows in the list of processes.
store() {
    kubectl -n "$1" create secret generic "$2" --from-env-file=/dev/stdin --dry-run=client -o yaml |
        kubectl apply --server-side --force-conflicts -f -
}

s3_access_key=$(kept modelyard-s3 MODELYARD_S3_ACCESS_KEY GK 12)
s3_secret_key=$(kept modelyard-s3 MODELYARD_S3_SECRET_KEY "" 32)
postgres_password=$(kept modelyard POSTGRES_PASSWORD)
kafka_password=$(kept modelyard MODELYARD_KAFKA_PASSWORD)
operator_key=$(kept modelyard MODELYARD_OPERATOR_KEY myk_)
secret_key=$(kept modelyard MODELYARD_SECRET_KEY)
metrics_key=$(kept modelyard MODELYARD_METRICS_KEY)

# Garage takes keys of one form only, which earlier releases' keys do not have.
outdated=
if [ "${s3_access_key#GK}" = "$s3_access_key" ]; then
    s3_access_key=GK$(random 12) s3_secret_key=$(random 32) outdated=yes
fi

for namespace in modelyard-run modelyard; do
    store "$namespace" modelyard-s3 <<END
MODELYARD_S3_ACCESS_KEY=$s3_access_key
MODELYARD_S3_SECRET_KEY=$s3_secret_key
END
done

store modelyard modelyard <<END
POSTGRES_PASSWORD=$postgres_password
MODELYARD_DATABASE_URL=postgresql://modelyard:$postgres_password@postgres.modelyard/modelyard
MODELYARD_KAFKA_PASSWORD=$kafka_password
MODELYARD_OPERATOR_KEY=$operator_key
MODELYARD_SECRET_KEY=$secret_key
MODELYARD_METRICS_KEY=$metrics_key
END

if [ "$outdated" ]; then
    kubectl -n modelyard delete pods -l 'app.kubernetes.io/name in (s3, modelyard)'
fi

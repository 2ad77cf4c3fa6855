#!/bin/sh
# Publishes a submission with kcat, and prints its status changes until Ctrl-C. Needs jq.
#
#   eval "$(modelyard env)"
#   examples/submit_with_kcat.sh HuggingFaceTB/SmolLM2-135M-Instruct
set -eu
repo=${1:?Name a model}
prefix=${MODELYARD_KAFKA_TOPIC_PREFIX:-modelyard}
request_id="kcat-$(date +%s)-$$"

jq -nc --arg repo "$repo" --arg id "$request_id" '{model_repo: $repo, request_id: $id}' |
    kcat -b "$MODELYARD_KAFKA_BOOTSTRAP" -P -t "$prefix.submissions"

kcat -b "$MODELYARD_KAFKA_BOOTSTRAP" -q -u -X auto.offset.reset=earliest \
    -G "$request_id" "$prefix.status" "$prefix.dead-letters" |
    jq --unbuffered -r --arg id "$request_id" '.data | select(.request_id == $id) |
        if .errors then "rejected: \(.errors | map(.message) | join(" "))"
        else "\(.submission_id): \(.to) (\(.reason))" end'

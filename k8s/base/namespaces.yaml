apiVersion: v1
kind: Namespace
metadata:
  name: modelyard
  labels:
    pod-security.kubernetes.io/enforce: restricted
    pod-security.kubernetes.io/warn: restricted
---
# Predictors and Jobs. Whoever may create pods in a namespace can read its Secrets,
# so the database's and Kafka's credentials are kept out of this one.
apiVersion: v1
kind: Namespace
metadata:
  name: modelyard-run
  labels:
    pod-security.kubernetes.io/enforce: restricted
    pod-security.kubernetes.io/warn: restricted

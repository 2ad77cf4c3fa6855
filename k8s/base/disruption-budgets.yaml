apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: modelyard-api, namespace: modelyard}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: modelyard, app.kubernetes.io/component: api}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: modelyard-manager, namespace: modelyard}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: modelyard, app.kubernetes.io/component: manager}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: modelyard-worker, namespace: modelyard}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: modelyard, app.kubernetes.io/component: worker}

apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: servers, namespace: modelyard}
spec:
  podSelector:
    matchExpressions:
      - {key: app.kubernetes.io/name, operator: In, values: [postgres, kafka, s3]}
  ingress:
    - from:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: modelyard}
      ports: [{port: server}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: s3-for-models, namespace: modelyard}
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: s3}
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: modelyard-run}
      ports: [{port: server}]

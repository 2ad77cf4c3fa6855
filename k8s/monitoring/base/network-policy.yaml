# Edit the namespace if Prometheus runs in another.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: prometheus, namespace: modelyard}
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: modelyard}
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: monitoring}
      ports: [{port: http}]

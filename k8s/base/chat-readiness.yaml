# With /readyz, an outage of PostgreSQL would take every API pod out of the Service, and chat too.
apiVersion: apps/v1
kind: Deployment
metadata: {name: modelyard-api, namespace: modelyard}
spec:
  template:
    spec:
      containers:
        - name: modelyard
          readinessProbe:
            httpGet: {path: /readyz/chat}

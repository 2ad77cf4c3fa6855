apiVersion: v1
kind: Service
metadata: {name: postgres, namespace: modelyard}
spec:
  selector: {app.kubernetes.io/name: postgres}
  ports: [{port: 5432}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: postgres, namespace: modelyard}
spec:
  serviceName: postgres
  selector:
    matchLabels: {app.kubernetes.io/name: postgres}
  template:
    metadata:
      labels: {app.kubernetes.io/name: postgres}
    spec:
      securityContext: {runAsUser: 999, runAsGroup: 999, fsGroup: 999}
      containers:
        - name: server
          image: postgres:18
          ports: [{name: server, containerPort: 5432}]
          env:
            - {name: PGDATA, value: /data/postgres}
            - {name: POSTGRES_USER, value: modelyard}
            - name: POSTGRES_PASSWORD
              valueFrom:
                secretKeyRef: {name: modelyard, key: POSTGRES_PASSWORD}

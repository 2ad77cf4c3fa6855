apiVersion: v1
kind: Service
metadata: {name: s3, namespace: modelyard}
spec:
  selector: {app.kubernetes.io/name: s3}
  ports: [{port: 9000}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: s3, namespace: modelyard}
spec:
  serviceName: s3
  selector:
    matchLabels: {app.kubernetes.io/name: s3}
  template:
    metadata:
      labels: {app.kubernetes.io/name: s3}
    spec:
      securityContext: {runAsUser: 1000, runAsGroup: 1000, fsGroup: 1000}
      containers:
        - name: server
          image: modelyard-s3:dev
          ports: [{name: server, containerPort: 9000}]
          env:
            - name: MODELYARD_S3_ACCESS_KEY
              valueFrom:
                secretKeyRef: {name: modelyard-s3, key: MODELYARD_S3_ACCESS_KEY}
            - name: MODELYARD_S3_SECRET_KEY
              valueFrom:
                secretKeyRef: {name: modelyard-s3, key: MODELYARD_S3_SECRET_KEY}

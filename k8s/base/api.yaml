apiVersion: apps/v1
kind: Deployment
metadata: {name: modelyard-api, namespace: modelyard}
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: modelyard, app.kubernetes.io/component: api}
  template:
    metadata:
      labels: {app.kubernetes.io/name: modelyard, app.kubernetes.io/component: api}
    spec:
      serviceAccountName: modelyard
      containers:
        - name: modelyard
          command: [modelyard, run, api]
          resources:
            requests: {cpu: 250m, memory: 256Mi}
            limits: {memory: 1Gi}
          lifecycle:
            preStop:
              sleep: {seconds: 5} # until the Service has stopped sending requests here
---
apiVersion: v1
kind: Service
metadata: {name: modelyard-api, namespace: modelyard}
spec:
  selector: {app.kubernetes.io/name: modelyard, app.kubernetes.io/component: api}
  ports:
    - {name: http, port: 80, targetPort: http}

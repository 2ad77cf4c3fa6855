apiVersion: apps/v1
kind: Deployment
metadata: {name: modelyard-manager, namespace: modelyard}
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: modelyard, app.kubernetes.io/component: manager}
  template:
    metadata:
      labels: {app.kubernetes.io/name: modelyard, app.kubernetes.io/component: manager}
    spec:
      serviceAccountName: modelyard
      containers:
        - name: modelyard
          command: [modelyard, run, manager]
          resources:
            requests: {cpu: 250m, memory: 256Mi}
            limits: {memory: 1Gi}

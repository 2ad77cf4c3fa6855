# Needs KEDA. Running tasks count too, or workers would be removed while they are busy.
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: modelyard-worker, namespace: modelyard}
spec:
  scaleTargetRef: {name: modelyard-worker}
  minReplicaCount: 1 # A worker also watches the deployed services.
  maxReplicaCount: 20
  triggers:
    - type: postgresql
      metadata:
        connectionFromEnv: MODELYARD_DATABASE_URL
        query: SELECT count(*) FROM tasks WHERE outcome IS NULL AND due_at <= now()
        targetQueryValue: "8"

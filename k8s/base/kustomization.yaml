apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

resources:
  - namespaces.yaml
  - rbac.yaml
  - api.yaml
  - manager.yaml
  - worker.yaml
  - disruption-budgets.yaml
  - network-policies.yaml

patches:
  - path: every-role.yaml
    target: {kind: Deployment}
  - path: chat-readiness.yaml

configMapGenerator:
  - name: modelyard
    namespace: modelyard
    literals:
      - MODELYARD_RUNTIME=kserve
      - MODELYARD_HOST=0.0.0.0
      - MODELYARD_PORT=8400
      # The work happens in other pods, so a worker can follow many tasks.
      - MODELYARD_WORKER_SLOTS=quantize=8,deploy=16,stress_check=4
      # About eight minutes of retries, which is time for an autoscaler to add a node.
      - MODELYARD_MAX_ATTEMPTS=10
      # A pod that moves to another node has to load its model again.
      - MODELYARD_SERVICE_PATIENCE_S=900
      - MODELYARD_SERVICE_CHECK_INTERVAL_S=10

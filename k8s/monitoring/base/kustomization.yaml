# For a Prometheus of your own, whose configuration takes scrape-config.yaml.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

resources:
  - network-policy.yaml

# Grafana's sidecar loads the ConfigMaps that have this label.
configMapGenerator:
  - name: modelyard-dashboard
    namespace: modelyard
    files: [modelyard.json=dashboard.json]
    options:
      disableNameSuffixHash: true
      labels: {grafana_dashboard: "1"}

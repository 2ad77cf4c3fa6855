# For the Prometheus operator.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

resources:
  - ../base
  - pod-monitor.yaml
  - alerts.yaml

# Your Prometheus selects monitors and rules by label. For kube-prometheus-stack, name its release.
labels:
  - pairs: {release: kube-prometheus-stack}

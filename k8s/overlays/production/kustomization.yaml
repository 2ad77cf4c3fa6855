# Your own PostgreSQL, Kafka and S3. Edit the image and settings.env; the Secrets are yours to make.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

resources:
  - ../../base
  - autoscaler.yaml

images:
  - {name: modelyard, newName: your-registry/modelyard, newTag: 0.1.0}

configMapGenerator:
  - name: modelyard
    namespace: modelyard
    behavior: merge
    envs: [settings.env]

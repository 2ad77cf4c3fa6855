# Your own PostgreSQL, Kafka and S3. Edit the image and settings.env; the Secrets are yours to make.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

resources:
  - ../../base
  - autoscaler.yaml

images:
  - {name: modelyard, newName: your-registry/modelyard, newTag: 0.3.0}

configMapGenerator:
  - name: modelyard
    namespace: modelyard
    behavior: merge
    envs: [settings.env]

# Predictors and Jobs get the workers' image.
replacements:
  - source: {kind: Deployment, name: modelyard-worker, fieldPath: spec.template.spec.containers.0.image}
    targets:
      - {select: {kind: ConfigMap}, fieldPaths: [data.MODELYARD_KUBE_IMAGE], options: {create: true}}

# The API and the manager, which never call Kubernetes.
apiVersion: v1
kind: ServiceAccount
metadata: {name: modelyard, namespace: modelyard}
automountServiceAccountToken: false
---
# Predictors and Jobs, likewise. Give it imagePullSecrets, or a cloud identity for S3.
apiVersion: v1
kind: ServiceAccount
metadata: {name: modelyard-run, namespace: modelyard-run}
automountServiceAccountToken: false
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: modelyard-worker, namespace: modelyard}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: modelyard-worker, namespace: modelyard-run}
rules:
  - apiGroups: [serving.kserve.io]
    resources: [inferenceservices]
    verbs: [get, list, watch, create, patch, delete]
  - apiGroups: [batch]
    resources: [jobs]
    verbs: [get, list, watch, create, patch, delete]
  - apiGroups: [""]
    resources: [pods]
    verbs: [get, list, watch]
  - apiGroups: [""]
    resources: [pods/log]
    verbs: [get]
  - apiGroups: [""]
    resources: [persistentvolumeclaims]
    verbs: [list, watch, create, delete]
  - apiGroups: [""]
    resources: [secrets]
    verbs: [create, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: modelyard-worker, namespace: modelyard-run}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: modelyard-worker}
subjects:
  - {kind: ServiceAccount, name: modelyard-worker, namespace: modelyard}

# What the three Deployments share. Each role migrates the database at start, under a lock.
apiVersion: apps/v1
kind: Deployment
metadata: {name: every-role}
spec:
  template:
    spec:
      enableServiceLinks: false
      # On SIGTERM a worker takes up to 20 s to give its tasks back.
      terminationGracePeriodSeconds: 45
      securityContext:
        runAsNonRoot: true
        runAsUser: 2000
        seccompProfile: {type: RuntimeDefault}
      volumes:
        - {name: scratch, emptyDir: {}}
        - {name: tls, secret: {secretName: modelyard-tls, optional: true}}
      containers:
        - name: modelyard
          image: modelyard:latest
          imagePullPolicy: IfNotPresent
          envFrom:
            - configMapRef: {name: modelyard}
            - secretRef: {name: modelyard}
            - secretRef: {name: modelyard-s3, optional: true}
          env:
            - {name: HOME, value: /tmp}
          ports:
            - {name: http, containerPort: 8400}
          # A role listens only once it has reached the database and migrated it.
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 2
            failureThreshold: 300
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            timeoutSeconds: 5
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
            failureThreshold: 6
          volumeMounts:
            - {name: scratch, mountPath: /tmp}
            - {name: tls, mountPath: /etc/modelyard/tls, readOnly: true}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}

apiVersion: apps/v1
kind: Deployment
metadata:
  name: factsieve
spec:
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  template:
    spec:
      terminationGracePeriodSeconds: 30   # a worker stops within worker.drain_s + 15 s
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: worker
          image: factsieve
          env:
            - {name: FACTSIEVE_CONFIG, value: /etc/factsieve/settings.yaml}
          envFrom:
            - configMapRef: {name: factsieve-environment}
            - secretRef: {name: factsieve-secrets, optional: true}
          ports:
            - {name: http, containerPort: 8080}
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 2
            failureThreshold: 60
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 5
            timeoutSeconds: 5
          resources:   # no CPU limit: throttling delays heartbeats
            requests: {cpu: "1", memory: 2Gi}
            limits: {memory: 2Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: settings, mountPath: /etc/factsieve, readOnly: true}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: settings, configMap: {name: factsieve-settings}}
        - {name: tmp, emptyDir: {}}

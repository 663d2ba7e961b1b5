apiVersion: apps/v1
kind: StatefulSet   # each gateway keeps its own index, which outlives the verdict topic
metadata:
  name: factsieve-serve
spec:
  serviceName: factsieve-serve
  replicas: 2
  podManagementPolicy: Parallel
  template:
    spec:
      terminationGracePeriodSeconds: 30
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: serve
          image: factsieve
          args: [serve, --kafka]
          env:
            - {name: FACTSIEVE_CONFIG, value: /etc/factsieve/settings.yaml}
            - name: NAMESPACE
              valueFrom: {fieldRef: {fieldPath: metadata.namespace}}
            - name: FACTSIEVE_SERVE__HOSTS   # add the name of your Ingress
              value: >-
                factsieve-serve factsieve-serve.$(NAMESPACE) factsieve-serve.$(NAMESPACE).svc
                factsieve-serve.$(NAMESPACE).svc.cluster.local
          envFrom:
            - configMapRef: {name: factsieve-environment}
            - secretRef: {name: factsieve-secrets, optional: true}
            - secretRef: {name: factsieve-tokens}
          ports:
            - {name: http, containerPort: 8400}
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
          resources:   # a gateway loads no model
            requests: {cpu: 250m, memory: 512Mi}
            limits: {memory: 2Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: settings, mountPath: /etc/factsieve, readOnly: true}
            - {name: store, mountPath: /data/store}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: settings, configMap: {name: factsieve-settings}}
        - {name: tmp, emptyDir: {}}
  volumeClaimTemplates:
    - metadata: {name: store}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 20Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: factsieve-serve
spec:
  ports:
    - {name: http, port: 8400, targetPort: http}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: factsieve-serve
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {}

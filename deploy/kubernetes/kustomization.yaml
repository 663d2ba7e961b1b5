# One Deployment for each kind of event: kubectl apply -k deploy/kubernetes
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - reports
  - answers
  - signals
  - serve             # needs the Secret factsieve-tokens
  - podmonitor.yaml   # needs the Prometheus Operator
labels:
  - pairs: {app.kubernetes.io/name: factsieve}
    includeSelectors: true
images:
  - {name: factsieve, newName: registry.example/factsieve, newTag: 0.2.0}
configMapGenerator:
  - name: factsieve-settings
    files: [settings.yaml]
  - name: factsieve-environment
    # KEDA reads this too, and resolves it from its own namespace, so name the service's.
    literals: ["FACTSIEVE_KAFKA__BOOTSTRAP_SERVERS=kafka.kafka.svc:9092"]

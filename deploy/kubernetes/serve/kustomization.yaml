# HTTP, MCP and the console, as gateways to the workers.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [gateways.yaml]
labels:
  - pairs: {app.kubernetes.io/instance: factsieve-serve}
    includeSelectors: true

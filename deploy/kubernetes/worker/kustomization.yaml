# What the three kinds of worker have in common.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [deployment.yaml, scaling.yaml]
configurations: [references.yaml]

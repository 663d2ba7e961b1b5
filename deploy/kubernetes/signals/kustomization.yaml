apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../worker]
nameSuffix: -signals
labels:
  - pairs: {app.kubernetes.io/instance: factsieve-signals}
    includeSelectors: true
patches:
  - target: {kind: ScaledObject}
    patch: |-
      - {op: add, path: /spec/triggers/0/metadata/topic, value: factsieve.signals}
      - {op: add, path: /spec/triggers/0/metadata/consumerGroup, value: factsieve}
      - {op: add, path: /spec/triggers/0/metadata/lagThreshold, value: "500"}
  - target: {kind: Deployment}
    patch: |-
      - op: add
        path: /spec/template/spec/containers/0/env/-
        value: {name: FACTSIEVE_WORKER__KINDS, value: signal}

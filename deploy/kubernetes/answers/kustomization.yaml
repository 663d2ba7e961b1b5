apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../worker]
nameSuffix: -answers
labels:
  - pairs: {app.kubernetes.io/instance: factsieve-answers}
    includeSelectors: true
patches:
  - target: {kind: ScaledObject}
    patch: |-
      - {op: add, path: /spec/triggers/0/metadata/topic, value: factsieve.outputs}
      - {op: add, path: /spec/triggers/0/metadata/consumerGroup, value: factsieve.answer}
      - {op: add, path: /spec/triggers/0/metadata/lagThreshold, value: "100"}
  - target: {kind: Deployment}
    patch: |-
      - op: add
        path: /spec/template/spec/containers/0/env/-
        value: {name: FACTSIEVE_WORKER__KINDS, value: answer}

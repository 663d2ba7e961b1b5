apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../worker, data.yaml]
nameSuffix: -reports
labels:
  - pairs: {app.kubernetes.io/instance: factsieve-reports}
    includeSelectors: true
patches:
  - target: {kind: ScaledObject}
    patch: |-
      - {op: add, path: /spec/triggers/0/metadata/topic, value: factsieve.outputs}
      - {op: add, path: /spec/triggers/0/metadata/consumerGroup, value: factsieve.report}
      - {op: add, path: /spec/triggers/0/metadata/lagThreshold, value: "2000"}
  - target: {kind: Deployment}
    patch: |-
      - op: add
        path: /spec/template/spec/containers/0/env/-
        value: {name: FACTSIEVE_WORKER__KINDS, value: report}
      - op: add
        path: /spec/template/spec/volumes/-
        value: {name: data, persistentVolumeClaim: {claimName: factsieve}}
      - op: add
        path: /spec/template/spec/containers/0/volumeMounts/-
        value: {name: data, mountPath: /data}
      - op: replace   # the models load only for a report that cites a web page
        path: /spec/template/spec/containers/0/resources
        value: {requests: {cpu: 500m, memory: 512Mi}, limits: {memory: 2Gi}}

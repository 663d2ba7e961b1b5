# Tells kustomize that a ScaledObject names a Deployment, so that both get the same suffix.
nameReference:
  - kind: Deployment
    fieldSpecs:
      - {kind: ScaledObject, path: spec/scaleTargetRef/name}

apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: factsieve
spec:
  scaleTargetRef: {name: factsieve}
  minReplicaCount: 2
  maxReplicaCount: 12   # kafka.partitions: more workers would stand idle
  advanced:
    horizontalPodAutoscalerConfig:
      behavior:
        scaleDown:      # each step is a rebalance, so take few
          stabilizationWindowSeconds: 600
          policies: [{type: Percent, value: 50, periodSeconds: 300}]
  triggers:
    - type: kafka
      metadata:         # each kind adds its topic, group and the lag that one worker should carry
        bootstrapServersFromEnv: FACTSIEVE_KAFKA__BOOTSTRAP_SERVERS
        offsetResetPolicy: earliest
        # KEDA counts from the commit, which one waiting event holds back while all behind it finish.
        excludePersistentLag: "true"
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: factsieve
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow   # a Kafka outage must not stop a node's drain
  selector:
    matchLabels: {}

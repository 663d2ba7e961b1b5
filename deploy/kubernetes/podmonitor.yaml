apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: factsieve
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: factsieve}
  jobLabel: app.kubernetes.io/instance   # the alerts watch each Deployment as a job
  podMetricsEndpoints:
    - port: http

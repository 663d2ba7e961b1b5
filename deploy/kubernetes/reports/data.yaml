# The tables of record, and the reports that workers save.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: factsieve
spec:
  accessModes: [ReadWriteMany]
  resources:
    requests: {storage: 5Gi}

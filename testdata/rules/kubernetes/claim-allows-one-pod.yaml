apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 1
  # right: strategy: {type: Recreate}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: app}]
      volumes:
      - name: data
        persistentVolumeClaim: {claimName: data} # want claim-allows-one-pod "only one pod may use this ReadWriteOncePod claim, but a rollout must run 2 pods before an old one may go"
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec:
  accessModes: [ReadWriteOncePod]
  resources: {requests: {storage: 1Gi}}

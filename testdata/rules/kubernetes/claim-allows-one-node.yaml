apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: app}]
      volumes:
      - name: data
        persistentVolumeClaim: {claimName: data} # want claim-allows-one-node "this ReadWriteOnce claim attaches to one node, but 3 pods must run at once and anti-affinity keeps them apart"
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: web}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec:
  accessModes: [ReadWriteOnce] # right: accessModes: [ReadWriteMany]
  resources: {requests: {storage: 1Gi}}

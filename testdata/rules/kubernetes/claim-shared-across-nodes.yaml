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
        persistentVolumeClaim: {claimName: data} # want claim-shared-across-nodes "this ReadWriteOnce claim attaches to one node, and 3 pods must run at once"
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec:
  accessModes: [ReadWriteOnce] # right: accessModes: [ReadWriteMany]
  resources: {requests: {storage: 1Gi}}
# case: one node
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
        persistentVolumeClaim: {claimName: data}
      nodeName: a
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 1Gi}}

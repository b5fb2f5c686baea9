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
# case: a host port
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 1
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      volumes:
      - name: data
        persistentVolumeClaim: {claimName: data} # want claim-allows-one-node "this ReadWriteOnce claim attaches to one node, but a rollout must run 2 pods before an old one may go and a host port keeps them apart"
      containers: [{name: cont, image: app, ports: [{containerPort: 9100, hostPort: 9100}]}]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 1Gi}}
# case: a host port and NFS
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 1
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      volumes:
      - name: data
        persistentVolumeClaim: {claimName: data}
      containers: [{name: cont, image: app, ports: [{containerPort: 9100, hostPort: 9100}]}]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 1Gi}}
  storageClassName: fast
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: fast}
provisioner: nfs.csi.k8s.io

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
# case: an NFS volume
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      volumes:
      - name: data
        persistentVolumeClaim: {claimName: data}
      containers: [{name: app, image: app}]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 1Gi}}
  volumeName: files
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: files}
spec:
  nfs: {server: files.example.com, path: /data}
# case: an NFS volume that is reserved for it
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
      containers: [{name: app, image: app}]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 1Gi}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: files}
spec:
  nfs: {server: files.example.com, path: /data}
  claimRef: {name: data, namespace: default}
# case: an NFS volume of its class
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
      containers: [{name: app, image: app}]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 1Gi}}
  storageClassName: fast
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: files}
spec:
  nfs: {server: files.example.com, path: /data}
  storageClassName: fast
# case: a class of network file systems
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
      containers: [{name: app, image: app}]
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
provisioner: efs.csi.aws.com
# case: an NFS volume of no class
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      volumes:
      - name: data
        persistentVolumeClaim: {claimName: data}
      containers: [{name: app, image: app}]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 1Gi}}
  storageClassName: ""
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: files}
spec:
  nfs: {server: files.example.com, path: /data}
# case: an NFS volume for another namespace
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      volumes:
      - name: data
        persistentVolumeClaim: {claimName: data} # want claim-shared-across-nodes "3 pods must run at once"
      containers: [{name: app, image: app}]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 1Gi}}
  storageClassName: ""
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: files}
spec:
  nfs: {server: files.example.com, path: /data}
  claimRef: {name: data, namespace: tools}

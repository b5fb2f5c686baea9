apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 1 # right: replicas: 1\nstrategy: {type: Recreate}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      volumes:
      - name: data
        persistentVolumeClaim: {claimName: data} # want claim-disk-across-nodes "ebs.csi.aws.com attaches this ReadWriteOnce claim to one node, but a rollout must run 2 pods before an old one may go, and one on another node never starts"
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
provisioner: ebs.csi.aws.com
# case: the default class
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      volumes:
      - name: data
        persistentVolumeClaim: {claimName: data} # want claim-disk-across-nodes "pd.csi.storage.gke.io attaches this ReadWriteOnce claim to one node, but 2 pods must run at once, and one on another node never starts"
      containers: [{name: app, image: app}]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 1Gi}}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: fast, annotations: {storageclass.kubernetes.io/is-default-class: "true"}}
provisioner: pd.csi.storage.gke.io
# case: a class that is not the default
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
        persistentVolumeClaim: {claimName: data} # want claim-shared-across-nodes "this ReadWriteOnce claim attaches to one node, and a rollout must run 2 pods before an old one may go"
      containers: [{name: app, image: app}]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 1Gi}}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: fast}
provisioner: ebs.csi.aws.com
# case: a named volume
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
        persistentVolumeClaim: {claimName: data} # want claim-disk-across-nodes "disk.csi.azure.com attaches this ReadWriteOnce claim to one node, but a rollout must run 2 pods before an old one may go, and one on another node never starts"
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
  csi: {driver: disk.csi.azure.com, volumeHandle: files}
# case: a node-local class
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
        persistentVolumeClaim: {claimName: data} # want claim-shared-across-nodes "this ReadWriteOnce claim attaches to one node, and a rollout must run 2 pods before an old one may go"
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
provisioner: rancher.io/local-path
# case: classes that disagree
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
        persistentVolumeClaim: {claimName: data} # want claim-shared-across-nodes "this ReadWriteOnce claim attaches to one node, and a rollout must run 2 pods before an old one may go"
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
provisioner: ebs.csi.aws.com
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: fast}
provisioner: rancher.io/local-path
# case: pinned to a node
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 1
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      nodeSelector: {kubernetes.io/hostname: edge-1}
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
provisioner: ebs.csi.aws.com

apiVersion: v1
kind: LimitRange
metadata: {name: bounds}
spec:
  limits:
  - {type: PersistentVolumeClaim, max: {storage: 5Gi}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 3
  volumeClaimTemplates:
  - metadata: {name: data}
    spec:
      storageClassName: fast
      resources: {requests: {storage: 10Gi}} # want limitrange-refuses-claim "the claim has a storage request of 10Gi, but the LimitRange's max for a PersistentVolumeClaim is 5Gi, so no pod is created" # right: resources: {requests: {storage: 5Gi}}
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers: [{name: app, image: app}]
# case: below min
apiVersion: v1
kind: LimitRange
metadata: {name: bounds}
spec:
  limits:
  - {type: PersistentVolumeClaim, min: {storage: 11Gi}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 3
  volumeClaimTemplates:
  - metadata: {name: data}
    spec:
      storageClassName: fast
      resources: {requests: {storage: 10Gi}} # want limitrange-refuses-claim "the claim has a storage request of 10Gi, but the LimitRange's min for a PersistentVolumeClaim is 11Gi, so no pod is created"
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers: [{name: app, image: app}]
# case: at min
apiVersion: v1
kind: LimitRange
metadata: {name: bounds}
spec:
  limits:
  - {type: PersistentVolumeClaim, min: {storage: 10Gi}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 3
  volumeClaimTemplates:
  - metadata: {name: data}
    spec:
      storageClassName: fast
      resources: {requests: {storage: 10Gi}}
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers: [{name: app, image: app}]

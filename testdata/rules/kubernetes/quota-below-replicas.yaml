apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 6 # want quota-below-replicas "6 replicas at 0.5 each need 3 requests.cpu, but the quota allows 2, so some pods are never created"
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app, resources: {requests: {cpu: 500m}}}]}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: team}
spec:
  hard:
    requests.cpu: 2 # right: requests.cpu: 4
# case: summed
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 5 # want quota-below-replicas "this and 1 other workload need 9 pods, but the quota allows 8, so some pods are never created"
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 4
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec: {containers: [{name: app, image: app}]}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: team}
spec:
  hard: {pods: 8}
# case: scope misses
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 6
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app, resources: {requests: {cpu: 500m}}}]}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: team}
spec:
  hard: {pods: 1}
  scopes: [BestEffort]
# case: another environment
# file: staging/web.yaml
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  replicas: 1
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# file: staging/quota.yaml
apiVersion: v1
kind: ResourceQuota
metadata: {name: team, namespace: shop}
spec:
  hard: {pods: 2}
# file: prod/web.yaml
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  replicas: 6
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# case: folders by kind
# file: workloads/web.yaml
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  replicas: 6 # want quota-below-replicas "the workload needs 6 pods, but the quota allows 2, so some pods are never created"
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# file: quotas/team.yaml
apiVersion: v1
kind: ResourceQuota
metadata: {name: team, namespace: shop}
spec:
  hard: {pods: 2}
# case: claims
apiVersion: v1
kind: ResourceQuota
metadata: {name: shop}
spec:
  hard: {persistentvolumeclaims: 2}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 3 # want quota-below-replicas "the workload needs 3 persistentvolumeclaims, but the quota allows 2, so some pods are never created"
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
# case: storage
apiVersion: v1
kind: ResourceQuota
metadata: {name: shop}
spec:
  hard: {requests.storage: 25Gi}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 3 # want quota-below-replicas "3 replicas at 10Gi each need 30Gi requests.storage, but the quota allows 25Gi, so some pods are never created"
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
# case: claims that fill it exactly
apiVersion: v1
kind: ResourceQuota
metadata: {name: shop}
spec:
  hard: {persistentvolumeclaims: 3, requests.storage: 30Gi}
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
# case: storage of one class
apiVersion: v1
kind: ResourceQuota
metadata: {name: shop}
spec:
  hard: {fast.storageclass.storage.k8s.io/requests.storage: 20Gi}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 3 # want quota-below-replicas "3 replicas at 10Gi each need 30Gi fast.storageclass.storage.k8s.io/requests.storage, but the quota allows 20Gi, so some pods are never created"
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
# case: storage of another class
apiVersion: v1
kind: ResourceQuota
metadata: {name: shop}
spec:
  hard: {fast.storageclass.storage.k8s.io/requests.storage: 20Gi}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 3
  volumeClaimTemplates:
  - metadata: {name: data}
    spec:
      storageClassName: slow
      resources: {requests: {storage: 10Gi}}
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers: [{name: app, image: app}]
# case: a pod's limit is its request
apiVersion: v1
kind: ResourceQuota
metadata: {name: shop}
spec:
  hard: {requests.cpu: 2}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3 # want quota-below-replicas "3 replicas at 1 each need 3 requests.cpu, but the quota allows 2, so some pods are never created"
  strategy: {rollingUpdate: {maxUnavailable: 1}}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      resources: {limits: {cpu: 1}}
      containers: [{name: app, image: app}]
# case: unless a container requests 0
apiVersion: v1
kind: ResourceQuota
metadata: {name: shop}
spec:
  hard: {requests.cpu: 2}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  strategy: {rollingUpdate: {maxUnavailable: 1}}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      resources: {limits: {cpu: 1}}
      containers: [{name: app, image: app, resources: {requests: {cpu: 0}}}]
# case: Helm's tests and hook pods end
apiVersion: v1
kind: ResourceQuota
metadata: {name: shop}
spec:
  hard: {pods: 4}
---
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
---
apiVersion: v1
kind: Pod
metadata: {name: probe, labels: {app: probe}, annotations: {helm.sh/hook: test}}
spec:
  containers: [{name: app, image: app}]
---
apiVersion: v1
kind: Pod
metadata: {name: setup, labels: {app: setup}, annotations: {helm.sh/hook: post-install}}
spec:
  containers: [{name: app, image: app}]
# case: a quota of 0
apiVersion: v1
kind: ResourceQuota
metadata: {name: web}
spec:
  hard: {pods: 0}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 1 # want quota-below-replicas "needs 1 pods, but the quota allows 0"
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app, resources: {requests: {cpu: 1}}}]}
# case: a claim that is written out
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 3 # want quota-below-replicas "3 replicas at 10Gi each need 30Gi requests.storage and other claims 10Gi, but the quota allows 35Gi, so some pods are never created"
  volumeClaimTemplates:
  - {metadata: {name: data}, spec: {resources: {requests: {storage: 10Gi}}}}
  selector: {matchLabels: {app: db}}
  template: {metadata: {labels: {app: db}}, spec: {containers: [{name: app, image: app}]}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: uploads}
spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 10Gi}}}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: shop}
spec: {hard: {requests.storage: 35Gi}}
# case: a claim that the StatefulSet adopts
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 3
  volumeClaimTemplates:
  - {metadata: {name: data}, spec: {resources: {requests: {storage: 10Gi}}}}
  selector: {matchLabels: {app: db}}
  template: {metadata: {labels: {app: db}}, spec: {containers: [{name: app, image: app}]}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-db-0}
spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 10Gi}}}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: shop}
spec: {hard: {requests.storage: 35Gi}}

apiVersion: v1
kind: LimitRange
metadata: {name: bounds}
spec:
  limits:
  - {type: Container, default: {cpu: 500m}}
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
      containers:
      - name: app
        image: app
        resources: {requests: {cpu: 700m}} # want limitrange-refuses-pod `container "app" has a cpu request of 0.7, above the limit of 0.5 that the LimitRange gives it, so no pod is created` # right: resources: {requests: {cpu: 700m}, limits: {cpu: 1}}
# case: equal values
apiVersion: v1
kind: LimitRange
metadata: {name: bounds}
spec:
  limits:
  - {type: Container, min: {cpu: 500m}, max: {cpu: 500m}, maxLimitRequestRatio: {cpu: 1}}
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
      containers:
      - name: app
        image: app
        resources: {requests: {cpu: 500m}}
# case: an own limit is the request
apiVersion: v1
kind: LimitRange
metadata: {name: bounds}
spec:
  limits:
  - {type: Container, defaultRequest: {cpu: 400m}, default: {cpu: 500m}}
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
      containers:
      - name: app
        image: app
        resources: {limits: {cpu: 100m}}
# case: above max
apiVersion: v1
kind: LimitRange
metadata: {name: bounds}
spec:
  limits:
  - {type: Container, max: {memory: 1Gi}}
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
      containers:
      - name: app
        image: app
        resources: {limits: {memory: 2Gi}} # want limitrange-refuses-pod `container "app" has a memory limit of 2Gi, but the LimitRange's max for a Container is 1Gi, so no pod is created`
# case: below min
apiVersion: v1
kind: LimitRange
metadata: {name: bounds}
spec:
  limits:
  - {type: Container, min: {memory: 64Mi}}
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
      containers:
      - name: app
        image: app
        resources: {requests: {memory: 32Mi}} # want limitrange-refuses-pod `container "app" has a memory request of 32Mi, but the LimitRange's min for a Container is 64Mi, so no pod is created`
# case: above the ratio
apiVersion: v1
kind: LimitRange
metadata: {name: bounds}
spec:
  limits:
  - {type: Container, maxLimitRequestRatio: {cpu: 4}}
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
      containers:
      - name: app
        image: app
        resources: {requests: {cpu: 100m}, limits: {cpu: 401m}} # want limitrange-refuses-pod `container "app" has a cpu limit of 0.401 over a cpu request of 0.1, but the LimitRange's maxLimitRequestRatio for a Container is 4, so no pod is created`
# case: a ratio and no limit
apiVersion: v1
kind: LimitRange
metadata: {name: bounds}
spec:
  limits:
  - {type: Container, maxLimitRequestRatio: {cpu: 4}}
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
      containers:
      - name: app
        image: app
        resources: {requests: {cpu: 100m}} # want limitrange-refuses-pod `container "app" has no cpu limit, but the LimitRange's maxLimitRequestRatio for a Container is 4, so no pod is created`
# case: the pod's sum
apiVersion: v1
kind: LimitRange
metadata: {name: bounds}
spec:
  limits:
  - {type: Pod, max: {cpu: 1}}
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
      containers: # want limitrange-refuses-pod "the pod has a cpu limit of 1.1, but the LimitRange's max for a Pod is 1, so no pod is created"
      - {name: app, image: app, resources: {limits: {cpu: 600m}}}
      - {name: proxy, image: proxy, resources: {limits: {cpu: 500m}}}
# case: a plain init container does not add
apiVersion: v1
kind: LimitRange
metadata: {name: bounds}
spec:
  limits:
  - {type: Pod, max: {cpu: 1}}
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
      initContainers: [{name: setup, image: app, resources: {limits: {cpu: 1}}}]
      containers:
      - {name: app, image: app, resources: {limits: {cpu: 600m}}}
      - {name: proxy, image: proxy, resources: {limits: {cpu: 400m}}}
# case: an init container is bounded too
apiVersion: v1
kind: LimitRange
metadata: {name: bounds}
spec:
  limits:
  - {type: Container, max: {cpu: 1}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: web}
spec:
  template:
    metadata: {labels: {app: web}}
    spec:
      restartPolicy: Never
      initContainers: [{name: setup, image: app, resources: {requests: {cpu: 2}}}] # want limitrange-refuses-pod `container "setup" has a cpu request of 2, above the limit of 1 that the LimitRange gives it, so no pod is created`
      containers: [{name: app, image: app}]
# case: another namespace
apiVersion: v1
kind: LimitRange
metadata: {name: bounds, namespace: tools}
spec:
  limits:
  - {type: Container, max: {cpu: 1}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
      - name: app
        image: app
        resources: {limits: {cpu: 2}}
# case: one of two defaults fits
apiVersion: v1
kind: LimitRange
metadata: {name: other}
spec:
  limits:
  - {type: Container, default: {cpu: 2}}
---
apiVersion: v1
kind: LimitRange
metadata: {name: bounds}
spec:
  limits:
  - {type: Container, default: {cpu: 500m}}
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
      containers:
      - name: app
        image: app
        resources: {requests: {cpu: 1}}
# case: neither of two defaults fits
apiVersion: v1
kind: LimitRange
metadata: {name: other}
spec:
  limits:
  - {type: Container, default: {cpu: 600m}}
---
apiVersion: v1
kind: LimitRange
metadata: {name: bounds}
spec:
  limits:
  - {type: Container, default: {cpu: 500m}}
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
      containers:
      - name: app
        image: app
        resources: {requests: {cpu: 1}} # want limitrange-refuses-pod `container "app" has a cpu request of 1, above the limit of 0.6 that the LimitRange gives it, so no pod is created`
# case: the stricter of two bounds
apiVersion: v1
kind: LimitRange
metadata: {name: other}
spec:
  limits:
  - {type: Container, max: {cpu: 4}}
---
apiVersion: v1
kind: LimitRange
metadata: {name: bounds}
spec:
  limits:
  - {type: Container, max: {cpu: 1}}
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
      containers:
      - name: app
        image: app
        resources: {limits: {cpu: 2}} # want limitrange-refuses-pod `container "app" has a cpu limit of 2, but the LimitRange's max for a Container is 1, so no pod is created`
# case: a hook that runs before it exists
apiVersion: v1
kind: LimitRange
metadata: {name: bounds}
spec:
  limits:
  - {type: Container, max: {cpu: 1}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: web, annotations: {helm.sh/hook: pre-install}}
spec:
  template:
    metadata: {labels: {app: web}}
    spec:
      restartPolicy: Never
      containers:
      - name: app
        image: app
        resources: {limits: {cpu: 2}}

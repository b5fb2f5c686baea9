apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: -1 # want out-of-range "replicas is -1, but must be at least 0" # right: replicas: 0
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# case: beyond 32 bits
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2147483648 # want out-of-range "replicas 2147483648 does not fit a 32-bit integer"
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# case: percentage
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  strategy:
    rollingUpdate:
      maxSurge: 200%
      maxUnavailable: 101% # want out-of-range "maxUnavailable is 101%, but must be at most 100%"
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# case: quota
apiVersion: v1
kind: ResourceQuota
metadata: {name: team}
spec:
  hard:
    pods: -1 # want out-of-range "pods is -1, but must not be negative"

apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec: # want replicas-dropped-for-autoscaler "replicas 6 is removed as an autoscaler is added, so the count falls to 1"
  # was: replicas: 6 # right: replicas: 6 # replicalint:ignore replicas-set-under-autoscaler
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: web, image: web, resources: {requests: {cpu: 1}}}]}
# new file: autoscaler.yaml
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: web
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  minReplicas: 2
  maxReplicas: 9
# case: from 2
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec: # want replicas-dropped-for-autoscaler "replicas 2 is removed as an autoscaler is added, so the count falls to 1"
  # was: replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: web, image: web, resources: {requests: {cpu: 1}}}]}
# new file: autoscaler.yaml
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: web
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  minReplicas: 2
  maxReplicas: 9
# case: from 1
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  # was: replicas: 1
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: web, image: web, resources: {requests: {cpu: 1}}}]}
# new file: autoscaler.yaml
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: web
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  minReplicas: 2
  maxReplicas: 9

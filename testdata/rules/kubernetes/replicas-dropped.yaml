apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec: # want replicas-dropped "replicas 6 is removed and no autoscaler is in view, so the count falls to 1"
  # was: replicas: 6 # right: replicas: 6
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: web, image: web, resources: {requests: {cpu: 1}}}]}
# case: under an autoscaler that was there
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec: # want replicas-dropped "replicas 6 is removed, so under client-side apply the count falls to 1"
  # was: replicas: 6
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: web, image: web, resources: {requests: {cpu: 1}}}]}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: web
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  minReplicas: 2
  maxReplicas: 9

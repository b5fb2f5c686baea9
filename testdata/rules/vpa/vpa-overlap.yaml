apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web, team: shop}}
    spec: {containers: [{name: app, image: app, resources: {requests: {cpu: 100m}}}]}
---
apiVersion: autoscaling.k8s.io/v1
kind: VerticalPodAutoscaler
metadata: {name: web}
spec:
  targetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
---
apiVersion: autoscaling.k8s.io/v1
kind: VerticalPodAutoscaler
metadata: {name: trial}
spec:
  targetRef: {apiVersion: apps/v1, kind: Deployment, name: web} # want vpa-overlap "another vertical autoscaler has the same target, and only the older of the two is used"
  updatePolicy: {updateMode: Recreate} # right: updatePolicy: {updateMode: "Off"}

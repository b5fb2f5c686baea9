apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef:
    apiVersion: extensions/v1beta1 # want autoscaler-target-wrong-group `the API group "extensions" has no kind Deployment, so the target is never found` # right: apiVersion: apps/v1
    kind: Deployment
    name: web
  maxReplicas: 5
# case: same kind in another project
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef:
    apiVersion: apps.kruise.io/v1beta1
    kind: StatefulSet
    name: web
  maxReplicas: 5

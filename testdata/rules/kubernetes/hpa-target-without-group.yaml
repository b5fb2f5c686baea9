apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef:
    apiVersion: v1 # want hpa-target-without-group `apiVersion must be a group and a version for kind Deployment, but is "v1"` # right: apiVersion: apps/v1
    kind: Deployment
    name: web
  maxReplicas: 5
# case: older release
# args: --kubernetes-version 1.33
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef:
    apiVersion: v1 # want autoscaler-target-wrong-group `the API group "" has no kind Deployment, so the target is never found`
    kind: Deployment
    name: web
  maxReplicas: 5
# case: the first release that checks it
# args: --kubernetes-version=1.34
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: apps, kind: Deployment, name: web} # want hpa-target-without-group `apiVersion must be a group and a version`
  maxReplicas: 3

apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: web}
spec:
  replicas: 4
  workloadRef:
    apiVersion: apps/v1
    kind: Deployment
    name: web
    scaleDown: onSuccess # want argo-scale-down-unknown `scaleDown "onSuccess" acts as never, so the Deployment keeps its pods` # right: scaleDown: onsuccess
  strategy: {canary: {}}

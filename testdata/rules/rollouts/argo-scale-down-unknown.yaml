apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: web}
spec:
  replicas: 4
  workloadRef:
    apiVersion: apps/v1
    kind: Deployment
    name: web
    scaleDown: onSuccess # want argo-scale-down-unknown # right: scaleDown: onsuccess
  strategy: {canary: {}}

apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: web}
spec:
  replicas: 4
  workloadRef:
    apiVersion: apps/v1
    kind: StatefulSet # want argo-workload-ref-invalid `workloadRef cannot borrow from a StatefulSet of the API group "apps", so the Rollout is marked InvalidSpec and nothing is released` # right: kind: Deployment
    name: web
  strategy: {canary: {}}

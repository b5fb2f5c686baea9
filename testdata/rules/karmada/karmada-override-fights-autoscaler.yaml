apiVersion: policy.karmada.io/v1alpha1
kind: OverridePolicy
metadata: {name: web}
spec:
  resourceSelectors:
  - {apiVersion: apps/v1, kind: Deployment, name: web}
  overrideRules:
  - targetCluster: {clusterNames: [east]}
    overriders:
      plaintext:
      - operator: replace
        path: /spec/replicas # right: path: /spec/minReadySeconds
        value: 3 # want karmada-override-fights-autoscaler "the override pins replicas at 3, whatever the FederatedHPA decides"
---
apiVersion: autoscaling.karmada.io/v1alpha1
kind: FederatedHPA
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  minReplicas: 2
  maxReplicas: 10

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
        path: /spec/replicas
        value: "3" # want karmada-override-invalid-count `the override sets replicas to "3", so the member cluster refuses the workload` # right: value: 3

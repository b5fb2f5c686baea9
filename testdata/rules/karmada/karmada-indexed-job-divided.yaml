apiVersion: policy.karmada.io/v1alpha1
kind: PropagationPolicy
metadata: {name: web}
spec:
  resourceSelectors:
  - {apiVersion: batch/v1, kind: Job, name: report}
  placement:
    clusterAffinity: {clusterNames: [east, west]}
    replicaScheduling: {replicaDivisionPreference: Aggregated} # want karmada-indexed-job-divided "an Indexed Job may be divided among clusters, which each count from index 0, so high indexes never run"
    # right: spreadConstraints: [{minGroups: 1, maxGroups: 1}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: report}
spec:
  completionMode: Indexed
  parallelism: 4
  completions: 12
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}

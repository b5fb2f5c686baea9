apiVersion: policy.karmada.io/v1alpha1
kind: PropagationPolicy
metadata: {name: web}
spec:
  resourceSelectors:
  - {apiVersion: batch/v1, kind: CronJob, name: report}
  placement:
    clusterAffinity: {clusterNames: [east, west]}
    replicaScheduling: {replicaSchedulingType: Divided} # want karmada-nothing-to-divide "a CronJob has no replicas to divide, so each selected cluster gets a whole copy" # right: replicaScheduling: {replicaSchedulingType: Duplicated}

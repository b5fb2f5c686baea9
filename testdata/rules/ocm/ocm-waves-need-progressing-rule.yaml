apiVersion: work.open-cluster-management.io/v1alpha1
kind: ManifestWorkReplicaSet
metadata: {name: web}
spec:
  placementRefs:
  - name: fleet
    rolloutStrategy:
      type: Progressive
      progressive:
        maxConcurrency: 2
  manifestWorkTemplate:
    manifestConfigs: # want ocm-waves-need-progressing-rule "no CEL condition rule sets Progressing, so on ocm v1.1.0 and later the rollout stops after its first wave"
    - resourceIdentifier: {group: apps, resource: deployments, name: web}
      # right: conditionRules: [{condition: Progressing, type: CEL, celExpressions: [object.status.updatedReplicas < object.spec.replicas]}]
# case: embedded workloads get ordinary rules
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata: {name: web}
spec:
  workload:
    manifests:
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec:
        replicas: 2
        selector: {matchLabels: {app: web}}
        template:
          metadata: {labels: {app: web}}
          spec: {containers: [{name: app, image: app}]}
    - apiVersion: policy/v1
      kind: PodDisruptionBudget
      metadata: {name: web}
      spec:
        minAvailable: 2 # want pdb-blocks-eviction "minAvailable 2 leaves none of 2 replicas to spare, so no pod can be evicted and node drains hang"
        selector: {matchLabels: {app: web}}
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: report}
      spec:
        parallelism: -1 # want out-of-range "parallelism is -1, but must be at least 0; the ManifestWork is accepted, but each cluster refuses this Job"
        template:
          spec: {restartPolicy: Never, containers: [{name: app, image: app}]}

apiVersion: serving.kserve.io/v1beta1
kind: InferenceService
metadata: {name: rank}
spec:
  predictor:
    minReplicas: 4 # want kserve-min-above-max `minReplicas 4 is above maxReplicas 2` # right: minReplicas: 2
    maxReplicas: 2
    model: {modelFormat: {name: sklearn}}
# case: 0 stands for none
apiVersion: serving.kserve.io/v1beta1
kind: InferenceService
metadata: {name: rank}
spec:
  predictor:
    minReplicas: 4
    maxReplicas: 0
    model: {modelFormat: {name: sklearn}}
# case: a budget at the floor
apiVersion: serving.kserve.io/v1beta1
kind: InferenceService
metadata: {name: rank}
spec:
  predictor:
    minReplicas: 2
    maxReplicas: 4
    model: {modelFormat: {name: sklearn}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: keep}
spec:
  minAvailable: 2 # want pdb-blocks-eviction `minAvailable 2 leaves none of the floor of 2 replicas to spare, so at that size no pod can be evicted and node drains hang`
  selector: {matchLabels: {serving.kserve.io/inferenceservice: rank}}
# case: unstated requests are filled in
apiVersion: serving.kserve.io/v1beta1
kind: InferenceService
metadata: {name: rank}
spec:
  predictor:
    minReplicas: 2
    model: {modelFormat: {name: sklearn}}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: team}
spec:
  hard: {requests.cpu: 1}

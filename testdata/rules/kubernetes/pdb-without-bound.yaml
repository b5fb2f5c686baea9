apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec:
  minAvailable: # want pdb-without-bound "neither minAvailable nor maxUnavailable is set, so no pod can be evicted and node drains hang" # right: maxUnavailable: 1
  selector: {matchLabels: {app: web}}

apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec:
  minAvailable: 1 # right:
  maxUnavailable: 1 # want pdb-both-bounds "minAvailable 1 and maxUnavailable 1 are both set, and only one may be"
  selector: {matchLabels: {app: web}}

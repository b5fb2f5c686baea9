apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec:
  minAvailable: 1 # right:
  maxUnavailable: 1 # want pdb-both-bounds
  selector: {matchLabels: {app: web}}

apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec:
  minAvailable: # want pdb-without-bound # right: maxUnavailable: 1
  selector: {matchLabels: {app: web}}

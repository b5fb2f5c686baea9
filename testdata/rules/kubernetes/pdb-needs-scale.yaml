apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec:
  maxUnavailable: 1 # want pdb-needs-scale "this maxUnavailable needs a replica count, which the pods of a Job lack, so while they exist no pod can be evicted" # right: minAvailable: 1
  selector: {matchLabels: {app: web}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: report}
spec:
  parallelism: 3
  template:
    metadata: {labels: {app: web}}
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}

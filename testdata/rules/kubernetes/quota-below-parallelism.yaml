apiVersion: batch/v1
kind: Job
metadata: {name: report}
spec:
  parallelism: 10 # want quota-below-parallelism "10 pods at once need 10 pods, but the quota allows 4, so they never all run" # right: parallelism: 4
  completions: 20
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: team}
spec:
  hard: {pods: 4}

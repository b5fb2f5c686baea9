apiVersion: batch/v1
kind: Job
metadata: {name: report}
spec:
  completionMode: Indexed
  completions: 4
  successPolicy:
    rules:
    - succeededCount: 0 # want job-success-rule-ineffective "succeededCount 0 acts as 1: the Job still waits for an index to succeed" # right: - succeededCount: 1
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}

apiVersion: batch/v1
kind: Job
metadata: {name: report}
spec:
  completionMode: Indexed
  completions: 4
  successPolicy:
    rules:
    - succeededCount: 0 # want job-success-rule-ineffective # right: - succeededCount: 1
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}

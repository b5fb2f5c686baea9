apiVersion: batch/v1
kind: Job
metadata: {name: report}
spec:
  # right: completionMode: Indexed
  completions: 4
  backoffLimitPerIndex: 1 # want job-field-needs-indexed "backoffLimitPerIndex needs completionMode Indexed, but the Job is NonIndexed"
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}

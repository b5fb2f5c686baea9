apiVersion: batch/v1
kind: Job
metadata: {name: report}
spec:
  # right: completionMode: Indexed
  completions: 4
  backoffLimitPerIndex: 1 # want job-field-needs-indexed
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}

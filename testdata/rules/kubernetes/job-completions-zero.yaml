apiVersion: batch/v1
kind: Job
metadata: {name: report}
spec:
  completions: 0 # want job-completions-zero "completions is 0, so the Job is complete at once and runs no pod" # right: completions: 1
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}

apiVersion: batch/v1
kind: Job
metadata: {name: report}
spec:
  completions: 0 # want job-completions-zero # right: completions: 1
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}

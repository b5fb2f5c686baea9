apiVersion: batch/v1
kind: Job
metadata: {name: report}
spec:
  parallelism: 0 # want job-paused-by-parallelism # right: suspend: true
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}

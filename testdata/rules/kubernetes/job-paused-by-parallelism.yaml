apiVersion: batch/v1
kind: Job
metadata: {name: report}
spec:
  parallelism: 0 # want job-paused-by-parallelism "parallelism is 0, so the Job starts no pod until it is raised" # right: suspend: true
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}

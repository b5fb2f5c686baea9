apiVersion: batch/v1
kind: CronJob
metadata: {name: report}
spec:
  schedule: 0 3 * * *
  jobTemplate:
    spec:
      parallelism: 0 # want job-template-parallelism-zero "parallelism is 0, so each Job starts no pod and never finishes" # right: parallelism: 1
      template:
        spec: {restartPolicy: Never, containers: [{name: app, image: app}]}
# case: suspended
apiVersion: batch/v1
kind: CronJob
metadata: {name: report}
spec:
  schedule: 0 3 * * *
  suspend: true
  jobTemplate:
    spec:
      parallelism: 0
      template:
        spec: {restartPolicy: Never, containers: [{name: app, image: app}]}

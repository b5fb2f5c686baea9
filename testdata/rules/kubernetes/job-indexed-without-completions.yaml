apiVersion: batch/v1
kind: Job
metadata: {name: report}
spec: # want job-indexed-without-completions "the completion mode is Indexed, but completions is not set"
  completionMode: Indexed
  parallelism: 4
  # right: completions: 4
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}
# case: job defaults to one
apiVersion: batch/v1
kind: Job
metadata: {name: report}
spec:
  completionMode: Indexed
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}
# case: cron job has no default
apiVersion: batch/v1
kind: CronJob
metadata: {name: report}
spec:
  schedule: 0 3 * * *
  jobTemplate:
    spec: # want job-indexed-without-completions "the completion mode is Indexed, but completions is not set"
      completionMode: Indexed
      template:
        spec: {restartPolicy: Never, containers: [{name: app, image: app}]}

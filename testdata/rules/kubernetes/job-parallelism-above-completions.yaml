apiVersion: batch/v1
kind: Job
metadata: {name: report}
spec:
  parallelism: 10 # want job-parallelism-above-completions "parallelism 10 is above completions 3, so a Job never runs more than 3 pods" # right: parallelism: 3
  completions: 3
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}
# case: cron job
apiVersion: batch/v1
kind: CronJob
metadata: {name: report}
spec:
  schedule: 0 3 * * *
  jobTemplate:
    spec:
      parallelism: 4 # want job-parallelism-above-completions "parallelism 4 is above completions 1, so a Job never runs more than 1 pod"
      completions: 1
      template:
        spec: {restartPolicy: Never, containers: [{name: app, image: app}]}
# case: work queue
apiVersion: batch/v1
kind: Job
metadata: {name: report}
spec:
  parallelism: 10
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}
# case: other group
apiVersion: jobs.example.com/v1
kind: Job
metadata: {name: report}
spec:
  parallelism: 5
  completions: 2
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}
# case: merge
apiVersion: batch/v1
kind: Job
metadata: {name: report}
spec:
  <<:
    parallelism: 5 # want job-parallelism-above-completions "parallelism 5 is above completions 2, so a Job never runs more than 2 pods"
  completions: 2
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}
# case: later merge wins
apiVersion: batch/v1
kind: Job
metadata: {name: report}
spec:
  parallelism: 5
  <<: {parallelism: 2}
  completions: 2
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}

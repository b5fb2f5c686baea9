apiVersion: batch/v1
kind: Job
metadata: {name: report}
spec:
  completionMode: Indexed
  completions: 200000
  parallelism: 100001 # want job-indexed-too-large # right: parallelism: 100000
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}
# case: many indexes
apiVersion: batch/v1
kind: Job
metadata: {name: report}
spec:
  completionMode: Indexed
  completions: 200000
  backoffLimitPerIndex: 1
  maxFailedIndexes: 10001 # want job-indexed-too-large
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}

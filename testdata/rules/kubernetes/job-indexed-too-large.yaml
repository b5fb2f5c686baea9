apiVersion: batch/v1
kind: Job
metadata: {name: report}
spec:
  completionMode: Indexed
  completions: 200000
  parallelism: 100001 # want job-indexed-too-large "parallelism is 100001, but may be at most 100000 for an Indexed Job" # right: parallelism: 100000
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
  maxFailedIndexes: 10001 # want job-indexed-too-large "maxFailedIndexes is 10001, but may be at most 10000 with backoffLimitPerIndex and completions 200000"
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}
# case: exactly at the cap
apiVersion: batch/v1
kind: Job
metadata: {name: web}
spec:
  completionMode: Indexed
  completions: 100000
  backoffLimitPerIndex: 1
  template: {spec: {restartPolicy: Never, containers: [{name: app, image: app}]}}

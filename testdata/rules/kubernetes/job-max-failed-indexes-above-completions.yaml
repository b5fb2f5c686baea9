apiVersion: batch/v1
kind: Job
metadata: {name: report}
spec:
  completionMode: Indexed
  completions: 4
  backoffLimitPerIndex: 1
  maxFailedIndexes: 5 # want job-max-failed-indexes-above-completions "maxFailedIndexes 5 is above completions 4" # right: maxFailedIndexes: 2
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}
# case: as many as completions
apiVersion: batch/v1
kind: Job
metadata: {name: web}
spec:
  completionMode: Indexed
  completions: 4
  backoffLimitPerIndex: 1
  maxFailedIndexes: 4
  template: {spec: {restartPolicy: Never, containers: [{name: app, image: app}]}}

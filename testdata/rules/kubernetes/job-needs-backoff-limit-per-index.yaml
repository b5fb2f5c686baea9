apiVersion: batch/v1
kind: Job
metadata: {name: report}
spec:
  completionMode: Indexed
  completions: 4
  # right: backoffLimitPerIndex: 1
  maxFailedIndexes: 2 # want job-needs-backoff-limit-per-index "maxFailedIndexes needs backoffLimitPerIndex, which is not set"
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}
# case: fail index
apiVersion: batch/v1
kind: Job
metadata: {name: report}
spec:
  completionMode: Indexed
  completions: 4
  podFailurePolicy:
    rules:
    - action: FailIndex # want job-needs-backoff-limit-per-index "the action FailIndex needs backoffLimitPerIndex, which is not set"
      onExitCodes: {operator: In, values: [42]}
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}

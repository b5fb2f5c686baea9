apiVersion: batch/v1
kind: Job
metadata: {name: report}
spec:
  completionMode: Indexed
  completions: 4
  successPolicy:
    rules:
    - succeededIndexes: 0-4 # want job-success-rule-invalid # right: - succeededIndexes: 0-3
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}
# case: count above list
apiVersion: batch/v1
kind: Job
metadata: {name: report}
spec:
  completionMode: Indexed
  completions: 4
  successPolicy:
    rules:
    - succeededIndexes: "0,2"
      succeededCount: 3 # want job-success-rule-invalid
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}
# case: falling
apiVersion: batch/v1
kind: Job
metadata: {name: report}
spec:
  completionMode: Indexed
  completions: 4
  successPolicy:
    rules:
    - succeededIndexes: "2,1" # want job-success-rule-invalid
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}
# case: empty
apiVersion: batch/v1
kind: Job
metadata: {name: report}
spec:
  completionMode: Indexed
  completions: 4
  successPolicy:
    rules:
    - {} # want job-success-rule-invalid
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}

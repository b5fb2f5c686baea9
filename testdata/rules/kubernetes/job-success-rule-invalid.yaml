apiVersion: batch/v1
kind: Job
metadata: {name: report}
spec:
  completionMode: Indexed
  completions: 4
  successPolicy:
    rules:
    - succeededIndexes: 0-4 # want job-success-rule-invalid `succeededIndexes "0-4" is invalid: index 4 is not below completions 4` # right: - succeededIndexes: 0-3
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
      succeededCount: 3 # want job-success-rule-invalid "succeededCount 3 is above the number of indexes listed, 2"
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
    - succeededIndexes: "2,1" # want job-success-rule-invalid `succeededIndexes "2,1" is invalid: the indexes must rise`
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
    - {} # want job-success-rule-invalid "the rule has neither succeededIndexes nor succeededCount"
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}
# case: every index must succeed
apiVersion: batch/v1
kind: Job
metadata: {name: web}
spec:
  completionMode: Indexed
  completions: 4
  successPolicy: {rules: [{succeededCount: 4}]}
  template: {spec: {restartPolicy: Never, containers: [{name: app, image: app}]}}
# case: an index twice
apiVersion: batch/v1
kind: Job
metadata: {name: web}
spec:
  completionMode: Indexed
  completions: 4
  successPolicy: {rules: [{succeededIndexes: "1,1"}]} # want job-success-rule-invalid `"1,1" is invalid: the indexes must rise`
  template: {spec: {restartPolicy: Never, containers: [{name: app, image: app}]}}
# case: a range of one
apiVersion: batch/v1
kind: Job
metadata: {name: web}
spec:
  completionMode: Indexed
  completions: 4
  successPolicy: {rules: [{succeededIndexes: "1-1"}]} # want job-success-rule-invalid `"1-1" is invalid: the indexes must rise`
  template: {spec: {restartPolicy: Never, containers: [{name: app, image: app}]}}

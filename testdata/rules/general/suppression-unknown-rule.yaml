apiVersion: batch/v1
kind: Job
metadata: {name: report}
spec:
  # replicalint:ignore job-completion-zero a placeholder # want suppression-unknown-rule # right: # replicalint:ignore job-completions-zero a placeholder
  completions: 0 # want job-completions-zero
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}
# case: annotation
apiVersion: batch/v1
kind: Job
metadata:
  name: report
  annotations:
    replicalint/ignore: no-such-rule # want suppression-unknown-rule
spec:
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}

apiVersion: batch/v1
kind: Job
metadata: {name: report}
spec:
  # replicalint:ignore job-completion-zero a placeholder # want suppression-unknown-rule `the suppression names an unknown rule "job-completion-zero"; did you mean job-completions-zero?` # right: # replicalint:ignore job-completions-zero a placeholder
  completions: 0 # want job-completions-zero "completions is 0, so the Job is complete at once and runs no pod"
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}
# case: annotation
apiVersion: batch/v1
kind: Job
metadata:
  name: report
  annotations:
    replicalint/ignore: no-such-rule # want suppression-unknown-rule `the suppression names an unknown rule "no-such-rule"`
spec:
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}

apiVersion: batch/v1
kind: Job
metadata: {name: report}
spec:
  # replicalint:ignore job-completions-zero a placeholder # want suppression-unused "nothing here is reported as job-completions-zero" # right:
  completions: 3
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}
# case: used on the line
apiVersion: batch/v1
kind: Job
metadata: {name: report}
spec:
  completions: 0 # replicalint:ignore job-completions-zero a placeholder
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}
# case: annotation used
apiVersion: batch/v1
kind: Job
metadata:
  name: report
  annotations:
    replicalint/ignore: job-completions-zero
spec:
  completions: 0
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}

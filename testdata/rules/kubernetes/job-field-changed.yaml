apiVersion: batch/v1
kind: Job
metadata:
  name: migrate # right: name: migrate-indexed
spec:
  completions: 4
  completionMode: Indexed # want job-field-changed "completionMode changes from the default NonIndexed to Indexed" # was:
  template:
    spec:
      restartPolicy: Never
      containers:
      - name: main
        image: migrate:1.0
# case: what may change
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
spec:
  backoffLimit: 1 # was:
  activeDeadlineSeconds: 60 # was:
  completionMode: NonIndexed # was:
  template:
    spec:
      restartPolicy: Never
      containers:
      - name: main
        image: migrate:1.0

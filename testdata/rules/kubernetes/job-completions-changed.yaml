apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
spec:
  completionMode: Indexed
  completions: 6 # want job-completions-changed "completions changes from 4 to 6, but an Indexed Job's may only become its parallelism, which is 4" # was: completions: 4
  parallelism: 4 # right: parallelism: 6
  template:
    spec:
      restartPolicy: Never
      containers:
      - name: main
        image: migrate:1.0
# case: not Indexed
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
spec:
  completions: 6 # want job-completions-changed "completions changes from 4 to 6" # was: completions: 4
  parallelism: 6 # was: parallelism: 4
  template:
    spec:
      restartPolicy: Never
      containers:
      - name: main
        image: migrate:1.0
# case: the default of 1 stays
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
spec:
  parallelism: 3 # was:
  template:
    spec:
      restartPolicy: Never
      containers:
      - name: main
        image: migrate:1.0
# case: a lone count is dropped
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
spec: # want job-completions-changed "completions changes from 1 to unset"
  # was: completions: 1
  template:
    spec:
      restartPolicy: Never
      containers:
      - name: main
        image: migrate:1.0

apiVersion: batch/v1
kind: Job
metadata:
  name: train
  labels: {kueue.x-k8s.io/queue-name: team}
  annotations:
    kueue.x-k8s.io/job-min-parallelism: "4" # want kueue-min-parallelism-invalid `job-min-parallelism is 4, but must be below the 4 that the Job runs at once` # right: kueue.x-k8s.io/job-min-parallelism: "2"
spec:
  parallelism: 4
  template: {spec: {restartPolicy: Never, containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}
# case: zero
apiVersion: batch/v1
kind: Job
metadata:
  name: train
  labels: {kueue.x-k8s.io/queue-name: team}
  annotations:
    kueue.x-k8s.io/job-min-parallelism: "0" # want kueue-min-parallelism-invalid `job-min-parallelism is "0", but must be a whole number of at least 1`
spec:
  parallelism: 4
  template: {spec: {restartPolicy: Never, containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}
# case: a percentage
apiVersion: batch/v1
kind: Job
metadata:
  name: train
  labels: {kueue.x-k8s.io/queue-name: team}
  annotations:
    kueue.x-k8s.io/job-min-parallelism: 50% # want kueue-min-parallelism-invalid `job-min-parallelism is "50%", but must be a whole number of at least 1`
spec:
  parallelism: 4
  template: {spec: {restartPolicy: Never, containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}
# case: no quotes
apiVersion: batch/v1
kind: Job
metadata:
  name: train
  labels: {kueue.x-k8s.io/queue-name: team}
  annotations:
    kueue.x-k8s.io/job-min-parallelism: 2 # want kueue-min-parallelism-invalid `job-min-parallelism is 2, but an annotation must be in quotes`
spec:
  parallelism: 4
  template: {spec: {restartPolicy: Never, containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}
# case: a leading zero
apiVersion: batch/v1
kind: Job
metadata:
  name: train
  labels: {kueue.x-k8s.io/queue-name: team}
  annotations:
    kueue.x-k8s.io/job-min-parallelism: "03"
spec:
  parallelism: 4
  template: {spec: {restartPolicy: Never, containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}
# case: a placeholder
apiVersion: batch/v1
kind: Job
metadata:
  name: train
  labels: {kueue.x-k8s.io/queue-name: team}
  annotations:
    kueue.x-k8s.io/job-min-parallelism: ${LEAST}
spec:
  parallelism: 4
  template: {spec: {restartPolicy: Never, containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}

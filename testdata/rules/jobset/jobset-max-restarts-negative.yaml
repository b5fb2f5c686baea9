apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata: {name: train}
spec:
  failurePolicy:
    maxRestarts: -1 # want jobset-max-restarts-negative "maxRestarts -1 acts as 0, so the first failure ends the set" # right: maxRestarts: 100
  replicatedJobs:
  - name: workers
    template:
      spec:
        parallelism: 4
        completions: 4
        template: {spec: {containers: [{name: app, image: app}]}}

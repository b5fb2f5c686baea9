apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata: {name: train}
spec:
  coordinator:
    replicatedJob: workers
    jobIndex: 1 # want jobset-coordinator-invalid "jobIndex 1 is not below the replicated job's replicas, 1" # right: jobIndex: 0
  replicatedJobs:
  - name: workers
    template:
      spec:
        parallelism: 4
        completions: 4
        template: {spec: {containers: [{name: app, image: app}]}}

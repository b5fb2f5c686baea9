apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata: {name: train}
spec:
  coordinator:
    replicatedJob: workers
    podIndex: 3 # want jobset-coordinator-starts-late "podIndex 3 is not below parallelism 2, so the coordinator starts only after other pods have ended" # right: podIndex: 0
  replicatedJobs:
  - name: workers
    template:
      spec:
        parallelism: 2
        completions: 4
        template: {spec: {containers: [{name: app, image: app}]}}

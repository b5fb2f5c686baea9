apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata: {name: train}
spec:
  successPolicy: {operator: All, targetReplicatedJobs: [driver]} # want jobset-completes-early "every target has replicas 0, so the first Job to succeed, of any kind, completes the set"
  replicatedJobs:
  - name: driver
    replicas: 0 # right: replicas: 1
    template:
      spec:
        template: {spec: {containers: [{name: app, image: app}]}}
  - name: workers
    template:
      spec:
        parallelism: 4
        completions: 4
        template: {spec: {containers: [{name: app, image: app}]}}

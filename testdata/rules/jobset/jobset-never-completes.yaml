apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata: {name: train}
spec:
  replicatedJobs:
  - name: workers
    replicas: 0 # want jobset-never-completes "every replicated job has replicas 0, so no Job is made and the set never completes" # right: replicas: 1
    template:
      spec:
        parallelism: 4
        completions: 4
        template: {spec: {containers: [{name: app, image: app}]}}
# case: any
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata: {name: train}
spec:
  successPolicy: {operator: Any, targetReplicatedJobs: [driver]} # want jobset-never-completes "every target has replicas 0, so none can succeed and the set never completes"
  replicatedJobs:
  - name: driver
    replicas: 0
    template:
      spec:
        parallelism: 4
        completions: 4
        template: {spec: {containers: [{name: app, image: app}]}}
  - name: workers
    template:
      spec:
        parallelism: 4
        completions: 4
        template: {spec: {containers: [{name: app, image: app}]}}

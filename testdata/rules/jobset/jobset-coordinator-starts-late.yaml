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
# case: the first index that waits
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata: {name: web}
spec:
  coordinator: {replicatedJob: a, podIndex: 2} # want jobset-coordinator-starts-late `podIndex 2 is not below parallelism 2`
  replicatedJobs:
  - name: a
    replicas: 1
    template: {spec: {completions: 4, parallelism: 2, template: {spec: {restartPolicy: Never, containers: [{name: app, image: app}]}}}}
# case: no pod starts at all
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata: {name: web}
spec:
  suspend: true
  coordinator: {replicatedJob: a, podIndex: 0}
  replicatedJobs:
  - name: a
    replicas: 1
    template: {spec: {completions: 4, parallelism: 0, template: {spec: {restartPolicy: Never, containers: [{name: app, image: app}]}}}}

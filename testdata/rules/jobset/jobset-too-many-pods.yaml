apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata: {name: train}
spec:
  replicatedJobs:
  - name: workers
    replicas: 100000 # want jobset-too-many-pods "100000 jobs with parallelism 100000 are 10000000000 pods, and 2147483647 is the most" # right: replicas: 100
    template:
      spec:
        parallelism: 100000
        completions: 100000
        template: {spec: {containers: [{name: app, image: app}]}}
# case: indexed by default
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata: {name: train}
spec:
  replicatedJobs:
  - name: workers
    template:
      spec: # want job-indexed-without-completions "the completion mode is Indexed, but completions is not set; the JobSet is accepted, but every Job made from it is refused"
        parallelism: 4
        template: {spec: {containers: [{name: app, image: app}]}}
# case: work queue
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata: {name: train}
spec:
  replicatedJobs:
  - name: workers
    template:
      spec:
        parallelism: 4
        completionMode: NonIndexed
        template: {spec: {containers: [{name: app, image: app}]}}
# case: exactly the most
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata: {name: web}
spec:
  replicatedJobs:
  - name: a
    replicas: 2147483647
    template: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: app, image: app}]}}}}

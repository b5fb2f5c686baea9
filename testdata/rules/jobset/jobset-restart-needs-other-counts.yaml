apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata: {name: train}
spec:
  failurePolicy: {restartStrategy: InPlaceRestart}
  replicatedJobs:
  - name: workers
    template:
      spec:
        parallelism: 2 # right: parallelism: 4
        completions: 4 # want jobset-restart-needs-other-counts "InPlaceRestart needs parallelism and completions written and equal"
        template: {spec: {containers: [{name: app, image: app}]}}
# case: exactly 1024
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata: {name: web}
spec:
  failurePolicy: {rules: [{action: RestartJob}]}
  replicatedJobs:
  - name: a
    replicas: 1024
    template: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: app, image: app}]}}}}

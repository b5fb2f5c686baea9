apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: train # right: name: train-patient
spec:
  failurePolicy: {maxRestarts: 5} # want jobset-policy-changed "failurePolicy.maxRestarts changes from 2 to 5" # was: failurePolicy: {maxRestarts: 2}
  replicatedJobs:
  - name: worker
    template:
      spec:
        template:
          spec:
            containers: [{name: main, image: train}]
# case: a failure policy may be added, and defaults written out
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: train
spec:
  failurePolicy: {maxRestarts: 5} # was:
  network: {enableDNSHostnames: true} # was:
  successPolicy: {operator: All} # was:
  replicatedJobs:
  - name: worker
    template:
      spec:
        template:
          spec:
            containers: [{name: main, image: train}]
# case: a default is changed
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: train
spec:
  successPolicy: {operator: Any} # want jobset-policy-changed "successPolicy.operator changes from the default All to Any" # was:
  replicatedJobs:
  - name: worker
    template:
      spec:
        template:
          spec:
            containers: [{name: main, image: train}]

apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: train # right: name: train-wide
spec:
  replicatedJobs:
  - name: worker
    replicas: 2 # want jobset-jobs-changed "replicatedJobs[0].replicas changes from the default 1 to 2" # was:
    template:
      spec:
        template:
          spec:
            containers: [{name: main, image: train}]
# case: defaults written out
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: train
spec:
  replicatedJobs:
  - name: worker
    replicas: 1 # was:
    template:
      spec:
        template:
          spec:
            restartPolicy: OnFailure # was:
            containers: [{name: main, image: train}]
# case: suspended in the same change
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: train
spec:
  suspend: true # was:
  replicatedJobs:
  - name: worker
    template:
      spec:
        template:
          spec:
            nodeSelector: {pool: gpu} # was:
            containers: [{name: main, image: train}]

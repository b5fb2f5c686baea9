apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata: {name: train}
spec:
  mpiReplicaSpecs:
    Launcher:
      replicas: 2 # want kubeflow-mpi-roles-invalid `the Launcher's replicas is 2, but must be 1, so the operator makes no pod` # right: replicas: 1
      template: {spec: {containers: [{name: mpi, image: app}]}}
    Worker:
      replicas: 2
      template: {spec: {containers: [{name: mpi, image: app}]}}
# case: no Launcher
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata: {name: train}
spec:
  mpiReplicaSpecs: # want kubeflow-mpi-roles-invalid `the job has no Launcher, so the operator makes no pod`
    Worker:
      replicas: 2
      template: {spec: {containers: [{name: mpi, image: app}]}}
# case: Workers default to none
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata: {name: train}
spec:
  mpiReplicaSpecs:
    Launcher:
      template: {spec: {containers: [{name: mpi, image: app}]}}
    Worker: # want kubeflow-mpi-roles-invalid `the Worker's replicas defaults to 0, but must be at least 1`
      template: {spec: {containers: [{name: mpi, image: app}]}}
# case: negative slots
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata: {name: train}
spec:
  slotsPerWorker: -1 # want kubeflow-mpi-roles-invalid `slotsPerWorker is -1, so the operator makes no pod`
  mpiReplicaSpecs:
    Launcher:
      template: {spec: {containers: [{name: mpi, image: app}]}}
# case: v1 allows no Workers
apiVersion: kubeflow.org/v1
kind: MPIJob
metadata: {name: train}
spec:
  mpiReplicaSpecs:
    Launcher:
      template: {spec: {containers: [{name: mpi, image: app}]}}
    Worker:
      replicas: 0
      template: {spec: {containers: [{name: mpi, image: app}]}}
# case: a Launcher alone
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata: {name: train}
spec:
  mpiReplicaSpecs:
    Launcher:
      template: {spec: {containers: [{name: mpi, image: app}]}}

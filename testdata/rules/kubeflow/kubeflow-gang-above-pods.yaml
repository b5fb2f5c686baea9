apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata: {name: train}
spec:
  runPolicy:
    schedulingPolicy:
      minAvailable: 5 # want kubeflow-gang-above-pods `minAvailable is 5, but the job has at most 4 pods, so a gang scheduler never starts it` # right: minAvailable: 4
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      template: {spec: {containers: [{name: pytorch, image: app}]}}
    Worker:
      replicas: 3
      template: {spec: {containers: [{name: pytorch, image: app}]}}
# case: the Launcher counts
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata: {name: train}
spec:
  runPolicy:
    schedulingPolicy:
      minAvailable: 4
  mpiReplicaSpecs:
    Launcher:
      template: {spec: {containers: [{name: mpi, image: app}]}}
    Worker:
      replicas: 3
      template: {spec: {containers: [{name: mpi, image: app}]}}
# case: the ceiling counts
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata: {name: train}
spec:
  runPolicy:
    schedulingPolicy:
      minAvailable: 5
  elasticPolicy:
    minReplicas: 2
    maxReplicas: 5
    metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 80}}}]
  pytorchReplicaSpecs:
    Worker:
      replicas: 3
      template: {spec: {containers: [{name: pytorch, image: app}]}}

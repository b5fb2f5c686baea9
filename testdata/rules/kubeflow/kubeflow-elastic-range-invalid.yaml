apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata: {name: train}
spec:
  elasticPolicy:
    minReplicas: 4 # want kubeflow-elastic-range-invalid `minReplicas 4 is above maxReplicas 2, which torchrun refuses, so every pod fails` # right: minReplicas: 1
    maxReplicas: 2
  pytorchReplicaSpecs:
    Worker:
      replicas: 3
      template: {spec: {containers: [{name: pytorch, image: app}]}}
# case: zero
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata: {name: train}
spec:
  elasticPolicy:
    minReplicas: 0 # want kubeflow-elastic-range-invalid `minReplicas is 0, but torchrun needs at least 1 node`
  pytorchReplicaSpecs:
    Worker:
      replicas: 3
      template: {spec: {containers: [{name: pytorch, image: app}]}}
# case: spare Workers
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata: {name: train}
spec:
  elasticPolicy: {maxReplicas: 2}
  pytorchReplicaSpecs:
    Worker:
      replicas: 3
      template: {spec: {containers: [{name: pytorch, image: app}]}}

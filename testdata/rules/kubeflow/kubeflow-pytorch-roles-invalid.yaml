apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata: {name: train}
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 2 # want kubeflow-pytorch-roles-invalid `the Master's replicas is 2, but must be 1` # right: replicas: 1
      template: {spec: {containers: [{name: pytorch, image: app}]}}
# case: the Master has no default
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata: {name: train}
spec:
  pytorchReplicaSpecs:
    Master: # want kubeflow-pytorch-roles-invalid `a Master's replicas must be written, as 1`
      template: {spec: {containers: [{name: pytorch, image: app}]}}
# case: no Workers
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata: {name: train}
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      template: {spec: {containers: [{name: pytorch, image: app}]}}
    Worker:
      replicas: 0 # want kubeflow-pytorch-roles-invalid `the Worker's replicas is 0, but must be at least 1`
      template: {spec: {containers: [{name: pytorch, image: app}]}}
# case: lower case
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata: {name: train}
spec:
  pytorchReplicaSpecs:
    worker: # want kubeflow-pytorch-roles-invalid `the role is "worker", but must be Master or Worker`
      template: {spec: {containers: [{name: pytorch, image: app}]}}
# case: elastic with no Worker
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata: {name: train}
spec:
  elasticPolicy: {} # want kubeflow-pytorch-roles-invalid `elasticPolicy needs a Worker role`
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      template: {spec: {containers: [{name: pytorch, image: app}]}}
# case: Workers alone
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata: {name: train}
spec:
  pytorchReplicaSpecs:
    Worker:
      template: {spec: {containers: [{name: pytorch, image: app}]}}
# case: a patch
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata: {name: train}
spec:
  elasticPolicy: {}
  pytorchReplicaSpecs:
    Master: {restartPolicy: Never}
# case: written Workers are a scale
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata: {name: train}
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      template: {spec: {containers: [{name: pytorch, image: app}]}}
    Worker:
      replicas: 2
      template: {spec: {containers: [{name: pytorch, image: app}]}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: keep}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {training.kubeflow.org/job-name: train}}
# case: without them there is none
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata: {name: train}
spec:
  pytorchReplicaSpecs:
    Worker:
      template: {spec: {containers: [{name: pytorch, image: app}]}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: keep}
spec:
  maxUnavailable: 1 # want pdb-needs-scale `PyTorchJob`
  selector: {matchLabels: {training.kubeflow.org/replica-type: worker}}

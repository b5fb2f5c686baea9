apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata: {name: train}
spec:
  elasticPolicy:
    minReplicas: 4
    maxReplicas: 6
  pytorchReplicaSpecs:
    Worker:
      replicas: 2 # want kubeflow-too-few-nodes `the job has 2 pods and no metrics to scale on, but torchrun waits for 4, so training never starts` # right: replicas: 4
      template: {spec: {containers: [{name: pytorch, image: app}]}}
# case: the Master joins
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata: {name: train}
spec:
  elasticPolicy:
    minReplicas: 4
    maxReplicas: 6
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      template: {spec: {containers: [{name: pytorch, image: app}]}}
    Worker:
      replicas: 3
      template: {spec: {containers: [{name: pytorch, image: app}]}}
# case: metrics
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata: {name: train}
spec:
  elasticPolicy:
    minReplicas: 4
    maxReplicas: 6
    metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 80}}}]
  pytorchReplicaSpecs:
    Worker:
      replicas: 3
      template: {spec: {containers: [{name: pytorch, image: app}]}}
# case: an autoscaler
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata: {name: train}
spec:
  elasticPolicy:
    minReplicas: 4
    maxReplicas: 6
  pytorchReplicaSpecs:
    Worker:
      replicas: 3 # want replicas-set-under-autoscaler `resets the count to 3`
      template: {spec: {containers: [{name: pytorch, image: app, resources: {requests: {cpu: 1}}}]}}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: train}
spec:
  scaleTargetRef: {apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: train}
  minReplicas: 3
  maxReplicas: 6
# case: a quota that holds the minimum
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata: {name: train}
spec:
  elasticPolicy:
    minReplicas: 4
    maxReplicas: 6
  pytorchReplicaSpecs:
    Worker:
      replicas: 6
      template: {spec: {containers: [{name: pytorch, image: app}]}}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: team}
spec:
  hard: {pods: 4}

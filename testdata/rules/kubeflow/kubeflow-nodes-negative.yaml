apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata: {name: train}
spec:
  runtimeRef: {name: torch}
  trainer:
    numNodes: -1 # want kubeflow-nodes-negative `numNodes is -1, so the trainer's Job is refused and training never starts` # right: numNodes: 2

apiVersion: trainer.kubeflow.org/v1alpha1
kind: ClusterTrainingRuntime
metadata: {name: torch}
spec:
  mlPolicy: {numNodes: 1}
  template:
    spec:
      successPolicy: {operator: All}
      replicatedJobs:
      - name: node
        replicas: 4 # want kubeflow-runtime-replicas-not-one `the trainer job's replicas is 4, but must be 1` # right:
        template:
          metadata: {labels: {trainer.kubeflow.org/trainjob-ancestor-step: trainer}}
          spec:
            template: {spec: {containers: [{name: node, image: app}]}}
# case: another job
apiVersion: trainer.kubeflow.org/v1alpha1
kind: ClusterTrainingRuntime
metadata: {name: torch}
spec:
  mlPolicy: {numNodes: 1}
  template:
    spec:
      replicatedJobs:
      - name: node
        replicas: 4
        template:
          metadata: {labels: {trainer.kubeflow.org/trainjob-ancestor-step: other}}
          spec:
            template: {spec: {containers: [{name: node, image: app}]}}

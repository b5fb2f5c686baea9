apiVersion: kubeflow.org/v1
kind: TFJob
metadata: {name: train}
spec:
  tfReplicaSpecs:
    Chief:
      template: {spec: {containers: [{name: tensorflow, image: app}]}}
    Master: # want kubeflow-chief-and-master `the job has a Chief and a Master, and may have only one of them` # right: Worker:
      template: {spec: {containers: [{name: tensorflow, image: app}]}}

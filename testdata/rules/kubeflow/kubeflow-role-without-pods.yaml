apiVersion: kubeflow.org/v1
kind: TFJob
metadata: {name: train}
spec:
  tfReplicaSpecs:
    PS:
      replicas: 0 # want kubeflow-role-without-pods `PS has replicas 0, so its first pod is made and deleted in turn` # right: replicas: 1
      template: {spec: {containers: [{name: tensorflow, image: app}]}}
    worker:
      template: {spec: {containers: [{name: tensorflow, image: app}]}}

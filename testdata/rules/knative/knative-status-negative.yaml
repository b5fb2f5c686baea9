apiVersion: serving.knative.dev/v1
kind: Revision
metadata: {name: web-00001}
spec:
  containers: [{image: app}]
status:
  actualReplicas: 2
  desiredReplicas: -1 # want knative-status-negative "desiredReplicas is -1, which the controller never writes" # right:

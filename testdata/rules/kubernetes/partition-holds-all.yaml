apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web}
spec:
  replicas: 3
  updateStrategy:
    rollingUpdate:
      partition: 3 # want partition-holds-all "partition 3 holds back 3 replicas, so an update waits until it is lowered" # right: partition: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}

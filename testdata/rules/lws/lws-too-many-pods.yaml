apiVersion: leaderworkerset.x-k8s.io/v1
kind: LeaderWorkerSet
metadata: {name: llm}
spec:
  replicas: 1000000 # want lws-too-many-pods "1000000 groups of 4096 are 4096000000 pods, and 2147483647 is the most" # right: replicas: 1000
  leaderWorkerTemplate:
    size: 4096
    workerTemplate:
      spec: {containers: [{name: app, image: app}]}
# case: exactly the most
apiVersion: leaderworkerset.x-k8s.io/v1
kind: LeaderWorkerSet
metadata: {name: web}
spec:
  replicas: 1
  leaderWorkerTemplate:
    size: 2147483647
    workerTemplate: {spec: {containers: [{name: app, image: app}]}}

apiVersion: leaderworkerset.x-k8s.io/v1
kind: LeaderWorkerSet
metadata: {name: llm}
spec:
  replicas: 2
  rolloutStrategy:
    rollingUpdateConfiguration:
      maxSurge: 8 # want lws-surge-above-replicas "maxSurge 8 is cut to 2 groups" # right: maxSurge: 2
  leaderWorkerTemplate:
    size: 4
    workerTemplate:
      spec: {containers: [{name: app, image: app}]}

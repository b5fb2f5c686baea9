apiVersion: leaderworkerset.x-k8s.io/v1
kind: LeaderWorkerSet
metadata: {name: llm}
spec:
  replicas: 0
  rolloutStrategy:
    rollingUpdateConfiguration:
      maxUnavailable: 0 # want lws-parked-without-budget "maxUnavailable and maxSurge are both zero, so raising replicas above 0 is refused"
      # right: maxSurge: 1
  leaderWorkerTemplate:
    size: 4
    workerTemplate:
      spec: {containers: [{name: app, image: app}]}

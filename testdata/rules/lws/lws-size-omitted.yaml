apiVersion: leaderworkerset.x-k8s.io/v1
kind: LeaderWorkerSet
metadata: {name: llm}
spec:
  leaderWorkerTemplate: # want lws-size-omitted
    # right: size: 4
    leaderTemplate:
      spec: {containers: [{name: app, image: app}]}
    workerTemplate:
      spec: {containers: [{name: app, image: app}]}

apiVersion: leaderworkerset.x-k8s.io/v1
kind: LeaderWorkerSet
metadata: {name: llm}
spec:
  leaderWorkerTemplate: # want lws-size-omitted "size defaults to 1, so each group is a lone leader and workerTemplate is never used"
    # right: size: 4
    leaderTemplate:
      spec: {containers: [{name: app, image: app}]}
    workerTemplate:
      spec: {containers: [{name: app, image: app}]}

apiVersion: leaderworkerset.x-k8s.io/v1
kind: LeaderWorkerSet
metadata: {name: llm}
spec:
  replicas: 3
  rolloutStrategy:
    rollingUpdateConfiguration:
      maxUnavailable: 25% # want lws-budgets-round-to-zero "maxUnavailable 25% of 3 groups comes to 0, and maxSurge is 0, so no group could be replaced" # right: maxUnavailable: 1
  leaderWorkerTemplate:
    size: 4
    workerTemplate:
      spec: {containers: [{name: app, image: app}]}
# case: enough groups
apiVersion: leaderworkerset.x-k8s.io/v1
kind: LeaderWorkerSet
metadata: {name: llm}
spec:
  replicas: 4
  rolloutStrategy:
    rollingUpdateConfiguration:
      maxUnavailable: 25%
  leaderWorkerTemplate:
    size: 4
    workerTemplate:
      spec: {containers: [{name: app, image: app}]}

apiVersion: leaderworkerset.x-k8s.io/v1
kind: LeaderWorkerSet
metadata: {name: llm}
spec:
  replicas: 3
  rolloutStrategy:
    rollingUpdateConfiguration:
      maxUnavailable: 25% # want lws-budgets-round-to-zero # right: maxUnavailable: 1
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

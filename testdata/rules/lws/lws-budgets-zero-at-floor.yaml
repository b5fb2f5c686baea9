apiVersion: leaderworkerset.x-k8s.io/v1
kind: LeaderWorkerSet
metadata: {name: llm}
spec:
  replicas: 4 # want replicas-set-under-autoscaler "each apply resets the count to 4, wherever the autoscaler has it" # right:
  rolloutStrategy:
    rollingUpdateConfiguration:
      maxUnavailable: 25% # want lws-budgets-zero-at-floor "maxUnavailable 25% of the floor of 2 groups comes to 0, and maxSurge is 0, so at that size a rollout never moves" # right: maxUnavailable: 1
  leaderWorkerTemplate:
    size: 4
    workerTemplate:
      spec: {containers: [{name: app, image: app, resources: {requests: {cpu: 500m}}}]}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: leaderworkerset.x-k8s.io/v1, kind: LeaderWorkerSet, name: llm}
  minReplicas: 2
  maxReplicas: 8

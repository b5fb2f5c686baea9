apiVersion: leaderworkerset.x-k8s.io/v1
kind: LeaderWorkerSet
metadata: {name: llm}
spec:
  replicas: 4 # want replicas-set-under-autoscaler # right:
  rolloutStrategy:
    rollingUpdateConfiguration:
      maxUnavailable: 25% # want lws-budgets-zero-at-floor # right: maxUnavailable: 1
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

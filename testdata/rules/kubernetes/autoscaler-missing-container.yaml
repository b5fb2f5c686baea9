apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: leaderworkerset.x-k8s.io/v1, kind: LeaderWorkerSet, name: llm}
  maxReplicas: 5
  metrics:
  - type: ContainerResource
    containerResource:
      name: cpu
      container: app # right: container: leader
      target: {type: Utilization, averageUtilization: 70} # want autoscaler-missing-container `container "app" is not in the pods that the autoscaler measures, so it never scales`
---
apiVersion: leaderworkerset.x-k8s.io/v1
kind: LeaderWorkerSet
metadata: {name: llm}
spec:
  leaderWorkerTemplate:
    size: 4
    leaderTemplate:
      spec: {containers: [{name: leader, image: app, resources: {requests: {cpu: 500m}}}]}
    workerTemplate:
      spec: {containers: [{name: app, image: app}]}

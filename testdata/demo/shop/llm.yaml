apiVersion: leaderworkerset.x-k8s.io/v1
kind: LeaderWorkerSet
metadata:
  name: llm
  namespace: shop
spec:
  replicas: 3
  rolloutStrategy:
    type: RollingUpdate
    rollingUpdateConfiguration:
      maxSurge: 50%
  leaderWorkerTemplate:
    size: 4
    workerTemplate:
      spec:
        containers:
          - name: server
            image: example.com/llm:0.9.1
            resources:
              limits: {cpu: "8", memory: 64Gi, nvidia.com/gpu: 8}

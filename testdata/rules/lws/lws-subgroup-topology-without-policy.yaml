apiVersion: leaderworkerset.x-k8s.io/v1
kind: LeaderWorkerSet
metadata:
  name: llm
  annotations:
    leaderworkerset.sigs.k8s.io/subgroup-exclusive-topology: rack # want lws-subgroup-topology-without-policy "subgroup-exclusive-topology needs a subGroupPolicy, which is not set"
spec:
  leaderWorkerTemplate:
    size: 4
    # right: subGroupPolicy: {subGroupSize: 2}
    workerTemplate:
      spec: {containers: [{name: app, image: app}]}

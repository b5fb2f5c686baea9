apiVersion: leaderworkerset.x-k8s.io/v1
kind: LeaderWorkerSet
metadata: {name: llm}
spec:
  leaderWorkerTemplate:
    size: 8
    subGroupPolicy:
      subGroupSize: 3 # want lws-subgroups-uneven "subGroupSize 3 divides neither size 8 nor its 7 workers" # right: subGroupSize: 4
    workerTemplate:
      spec: {containers: [{name: app, image: app}]}
# case: leader is extra
apiVersion: leaderworkerset.x-k8s.io/v1
kind: LeaderWorkerSet
metadata: {name: llm}
spec:
  leaderWorkerTemplate:
    size: 9
    subGroupPolicy: {subGroupSize: 4}
    workerTemplate:
      spec: {containers: [{name: app, image: app}]}
# case: one subgroup of all
apiVersion: leaderworkerset.x-k8s.io/v1
kind: LeaderWorkerSet
metadata: {name: web}
spec:
  replicas: 1
  leaderWorkerTemplate:
    size: 4
    subGroupPolicy: {subGroupSize: 4}
    workerTemplate: {spec: {containers: [{name: app, image: app}]}}

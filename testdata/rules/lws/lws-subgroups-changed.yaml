apiVersion: leaderworkerset.x-k8s.io/v1
kind: LeaderWorkerSet
metadata:
  name: llm
spec:
  leaderWorkerTemplate:
    size: 8
    subGroupPolicy: {subGroupSize: 4} # want lws-subgroups-changed "leaderWorkerTemplate.subGroupPolicy.subGroupSize changes from 2 to 4" # was: subGroupPolicy: {subGroupSize: 2} # right: subGroupPolicy: {subGroupSize: 2}
    workerTemplate:
      spec: {containers: [{name: llm, image: llm}]}
# case: turned on
apiVersion: leaderworkerset.x-k8s.io/v1
kind: LeaderWorkerSet
metadata:
  name: llm
spec:
  leaderWorkerTemplate:
    size: 8
    subGroupPolicy: {subGroupSize: 4} # want lws-subgroups-changed "leaderWorkerTemplate.subGroupPolicy changes from unset to {subGroupSize: 4}" # was:
    workerTemplate:
      spec: {containers: [{name: llm, image: llm}]}

apiVersion: leaderworkerset.x-k8s.io/v1
kind: LeaderWorkerSet
metadata: {name: llm}
spec:
  replicas: 3
  leaderWorkerTemplate:
    size: 4
    workerTemplate:
      spec: {containers: [{name: app, image: app}]}
status:
  replicas: 3
  readyReplicas: 12 # want lws-status-inconsistent "inconsistent status: readyReplicas is 12, but only 3 groups exist" # right: readyReplicas: 3
# case: no order between them
apiVersion: leaderworkerset.x-k8s.io/v1
kind: LeaderWorkerSet
metadata: {name: llm}
spec:
  replicas: 3
  leaderWorkerTemplate:
    size: 4
    workerTemplate:
      spec: {containers: [{name: app, image: app}]}
status: {replicas: 4, readyReplicas: 1, updatedReplicas: 4}
# case: none ready
apiVersion: leaderworkerset.x-k8s.io/v1
kind: LeaderWorkerSet
metadata: {name: web}
spec:
  replicas: 1
  leaderWorkerTemplate:
    size: 2
    workerTemplate: {spec: {containers: [{name: app, image: app}]}}
status: {replicas: 1, readyReplicas: 0}
# case: none exist
apiVersion: leaderworkerset.x-k8s.io/v1
kind: LeaderWorkerSet
metadata: {name: web}
spec:
  replicas: 1
  leaderWorkerTemplate:
    size: 2
    workerTemplate: {spec: {containers: [{name: app, image: app}]}}
status: {replicas: 0, readyReplicas: 1} # want lws-status-inconsistent `readyReplicas is 1, but only 0 groups exist`

apiVersion: sparkoperator.k8s.io/v1beta2
kind: SparkApplication
metadata: {name: etl}
spec:
  type: Scala
  sparkVersion: 4.0.0
  mainApplicationFile: local:///etl.jar
  executor:
    instances: 8 # want spark-initial-above-max `instances 8 is above maxExecutors 4, so the driver stops at start` # right: instances: 2
  dynamicAllocation:
    enabled: true
    maxExecutors: 4
# case: initialExecutors
apiVersion: sparkoperator.k8s.io/v1beta2
kind: SparkApplication
metadata: {name: etl}
spec:
  type: Scala
  sparkVersion: 4.0.0
  mainApplicationFile: local:///etl.jar
  dynamicAllocation:
    enabled: true
    initialExecutors: 5 # want spark-initial-above-max `initialExecutors 5 is above maxExecutors 4, so the driver stops at start`
    maxExecutors: 4
# case: below the minimum
apiVersion: sparkoperator.k8s.io/v1beta2
kind: SparkApplication
metadata: {name: etl}
spec:
  type: Scala
  sparkVersion: 4.0.0
  mainApplicationFile: local:///etl.jar
  executor: {instances: 1}
  dynamicAllocation:
    enabled: true
    minExecutors: 2
# case: the overhead counts against a quota
apiVersion: sparkoperator.k8s.io/v1beta2
kind: SparkApplication
metadata: {name: etl}
spec:
  type: Scala
  sparkVersion: 4.0.0
  mainApplicationFile: local:///etl.jar
  executor:
    instances: 3 # want quota-below-parallelism `4 pods at once need 5632Mi requests.memory, but the quota allows 5Gi, so they never all run`
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: team}
spec:
  hard: {requests.memory: 5Gi}
# case: a quota caps dynamic allocation
apiVersion: sparkoperator.k8s.io/v1beta2
kind: SparkApplication
metadata: {name: etl}
spec:
  type: Scala
  sparkVersion: 4.0.0
  mainApplicationFile: local:///etl.jar
  dynamicAllocation:
    enabled: true
    minExecutors: 2
    maxExecutors: 50
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: team}
spec:
  hard: {pods: 3}

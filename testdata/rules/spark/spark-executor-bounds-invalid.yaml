apiVersion: sparkoperator.k8s.io/v1beta2
kind: SparkApplication
metadata: {name: etl}
spec:
  type: Scala
  sparkVersion: 4.0.0
  mainApplicationFile: local:///etl.jar
  dynamicAllocation:
    enabled: true
    minExecutors: 5 # want spark-executor-bounds-invalid `minExecutors 5 is above maxExecutors 3, so the driver stops at start` # right: minExecutors: 1
    maxExecutors: 3
# case: zero
apiVersion: sparkoperator.k8s.io/v1beta2
kind: SparkApplication
metadata: {name: etl}
spec:
  type: Scala
  sparkVersion: 4.0.0
  mainApplicationFile: local:///etl.jar
  dynamicAllocation:
    enabled: true
    maxExecutors: 0 # want spark-executor-bounds-invalid `maxExecutors is 0, so the driver stops at start`
# case: as properties
apiVersion: sparkoperator.k8s.io/v1beta2
kind: SparkApplication
metadata: {name: etl}
spec:
  type: Scala
  sparkVersion: 4.0.0
  mainApplicationFile: local:///etl.jar
  sparkConf:
    spark.dynamicAllocation.enabled: "true"
    spark.dynamicAllocation.minExecutors: "-1" # want spark-executor-bounds-invalid `minExecutors is -1, so the driver stops at start`
# case: a typed field wins
apiVersion: sparkoperator.k8s.io/v1beta2
kind: SparkApplication
metadata: {name: etl}
spec:
  type: Scala
  sparkVersion: 4.0.0
  mainApplicationFile: local:///etl.jar
  sparkConf: {spark.dynamicAllocation.maxExecutors: "0"}
  dynamicAllocation:
    enabled: true
    maxExecutors: 3
# case: switched off
apiVersion: sparkoperator.k8s.io/v1beta2
kind: SparkApplication
metadata: {name: etl}
spec:
  type: Scala
  sparkVersion: 4.0.0
  mainApplicationFile: local:///etl.jar
  dynamicAllocation:
    enabled: false
    maxExecutors: 0

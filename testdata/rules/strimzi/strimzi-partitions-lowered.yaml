apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata: {name: orders, labels: {strimzi.io/cluster: events}}
spec:
  partitions: 6 # want strimzi-partitions-lowered "partitions go from 12 to 6" # was: partitions: 12 # right: partitions: 24
# case: left to the broker
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata: {name: orders, labels: {strimzi.io/cluster: events}}
spec:
  replicas: 3 # was: partitions: 12

apiVersion: kafka.strimzi.io/v1
kind: KafkaNodePool
metadata: {name: main, labels: {strimzi.io/cluster: events}}
spec:
  replicas: 3
  roles: [] # want strimzi-pool-without-roles "the pool has no role, so the operator refuses the whole cluster" # right: roles: [broker]
  storage: {type: ephemeral}

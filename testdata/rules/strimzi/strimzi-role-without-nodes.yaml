apiVersion: kafka.strimzi.io/v1
kind: Kafka
metadata: {name: events}
spec:
  kafka:
    listeners: [{name: plain, port: 9092, type: internal, tls: false}]
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaNodePool
metadata: {name: main, labels: {strimzi.io/cluster: events}}
spec:
  replicas: 3
  roles: [broker]
  storage: {type: ephemeral}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaNodePool
metadata: {name: quorum, labels: {strimzi.io/cluster: events}}
spec:
  replicas: 0 # want strimzi-role-without-nodes "the pools with the role controller have 0 replicas in all, so the operator refuses the whole cluster" # right: replicas: 3
  roles: [controller]
  storage: {type: ephemeral}
# case: an emptied pool
apiVersion: kafka.strimzi.io/v1
kind: Kafka
metadata: {name: events}
spec:
  kafka:
    listeners: [{name: plain, port: 9092, type: internal, tls: false}]
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaNodePool
metadata: {name: main, labels: {strimzi.io/cluster: events}}
spec:
  replicas: 3
  roles: [broker, controller]
  storage: {type: ephemeral}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaNodePool
metadata: {name: old, labels: {strimzi.io/cluster: events}}
spec:
  replicas: 0
  roles: [broker, controller]
  storage: {type: ephemeral}

apiVersion: kafka.strimzi.io/v1
kind: Kafka
metadata: {name: events}
spec:
  kafka:
    listeners: [{name: plain, port: 9092, type: internal, tls: false}]
    config:
      offsets.topic.replication.factor: 1
  cruiseControl: {} # want strimzi-cruise-control-single-broker "Cruise Control needs 2 brokers, but the pools have 1, so the operator refuses the whole cluster" # right:
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaNodePool
metadata: {name: main, labels: {strimzi.io/cluster: events}}
spec:
  replicas: 1
  roles: [broker, controller]
  storage: {type: ephemeral}
# case: two brokers
apiVersion: kafka.strimzi.io/v1
kind: Kafka
metadata: {name: events}
spec:
  kafka:
    listeners: [{name: plain, port: 9092, type: internal, tls: false}]
    config:
      offsets.topic.replication.factor: 1
  cruiseControl: {}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaNodePool
metadata: {name: main, labels: {strimzi.io/cluster: events}}
spec:
  replicas: 1
  roles: [broker, controller]
  storage: {type: ephemeral}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaNodePool
metadata: {name: spare, labels: {strimzi.io/cluster: events}}
spec:
  replicas: 1
  roles: [broker]
  storage: {type: ephemeral}

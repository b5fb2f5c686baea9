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
  replicas: 4 # want strimzi-even-controllers "4 controllers need 3 for a quorum, so they can lose 1, as 3 could" # right: replicas: 3
  roles: [broker, controller]
  storage: {type: ephemeral}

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
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: own}
spec:
  minAvailable: 2
  selector: {matchLabels: {strimzi.io/name: events-kafka}} # want strimzi-budget-beside-default "by default the operator has a budget for these pods too, and then none can be evicted" # right: selector: {matchLabels: {strimzi.io/name: events-connect}}

apiVersion: kafka.strimzi.io/v1
kind: Kafka
metadata: {name: events}
spec:
  kafka:
    listeners: [{name: plain, port: 9092, type: internal, tls: false}]
    template:
      podDisruptionBudget: {maxUnavailable: 1}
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
  selector: {matchLabels: {strimzi.io/name: events-kafka}} # want strimzi-budget-overlap "the operator has a budget for these pods too, so none can be evicted and node drains hang" # right: selector: {matchLabels: {strimzi.io/name: events-connect}}
# case: a budget that needs a scale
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
  maxUnavailable: 1 # want pdb-needs-scale "this maxUnavailable needs a replica count, which the pods of a KafkaNodePool lack, so while they exist no pod can be evicted"
  selector: {matchLabels: {strimzi.io/broker-role: "true"}}

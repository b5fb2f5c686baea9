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
  replicas: 5 # want strimzi-controllers-changed "the controllers go from 3 to 5" # was: replicas: 3 # right: replicas: 3
  roles: [broker, controller]
  storage: {type: ephemeral}
# case: more brokers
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
metadata: {name: store, labels: {strimzi.io/cluster: events}}
spec:
  replicas: 4 # was: replicas: 2
  roles: [broker]
  storage: {type: ephemeral}
# case: a new pool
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
# new file: more.yaml
apiVersion: kafka.strimzi.io/v1
kind: KafkaNodePool
metadata: {name: more, labels: {strimzi.io/cluster: events}}
spec:
  replicas: 2 # want strimzi-controllers-changed "the controllers go from 3 to 5"
  roles: [controller]
  storage: {type: ephemeral}

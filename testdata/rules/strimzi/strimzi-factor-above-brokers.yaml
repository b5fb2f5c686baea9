apiVersion: kafka.strimzi.io/v1
kind: Kafka
metadata: {name: events}
spec:
  kafka:
    listeners: [{name: plain, port: 9092, type: internal, tls: false}]
    config:
      default.replication.factor: 4 # want strimzi-factor-above-brokers "default.replication.factor is 4, but the pools have 3 brokers, so the operator refuses the whole cluster" # right: default.replication.factor: 3
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaNodePool
metadata: {name: main, labels: {strimzi.io/cluster: events}}
spec:
  replicas: 3
  roles: [broker, controller]
  storage: {type: ephemeral}
# case: pools add up
apiVersion: kafka.strimzi.io/v1
kind: Kafka
metadata: {name: events}
spec:
  kafka:
    listeners: [{name: plain, port: 9092, type: internal, tls: false}]
    config:
      default.replication.factor: "4"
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
metadata: {name: spare, labels: {strimzi.io/cluster: events}}
spec:
  replicas: 1
  roles: [broker]
  storage: {type: ephemeral}
# case: controllers and other clusters do not
apiVersion: kafka.strimzi.io/v1
kind: Kafka
metadata: {name: events}
spec:
  kafka:
    listeners: [{name: plain, port: 9092, type: internal, tls: false}]
    config:
      default.replication.factor: 4 # want strimzi-factor-above-brokers "default.replication.factor is 4, but the pools have 3 brokers, so the operator refuses the whole cluster"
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
  replicas: 3
  roles: [controller]
  storage: {type: ephemeral}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaNodePool
metadata: {name: far, labels: {strimzi.io/cluster: other}}
spec:
  replicas: 3
  roles: [broker, controller]
  storage: {type: ephemeral}
# case: no integer
apiVersion: kafka.strimzi.io/v1
kind: Kafka
metadata: {name: events}
spec:
  kafka:
    listeners: [{name: plain, port: 9092, type: internal, tls: false}]
    config:
      transaction.state.log.min.isr: two # want strimzi-factor-above-brokers `transaction.state.log.min.isr is "two", which is no integer, so the operator refuses the whole cluster`
# case: a role out of view
apiVersion: kafka.strimzi.io/v1
kind: Kafka
metadata: {name: events}
spec:
  kafka:
    listeners: [{name: plain, port: 9092, type: internal, tls: false}]
    config:
      default.replication.factor: 4
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaNodePool
metadata: {name: main, labels: {strimzi.io/cluster: events}}
spec:
  replicas: 3
  roles: [broker]
  storage: {type: ephemeral}
# case: an unknown count
apiVersion: kafka.strimzi.io/v1
kind: Kafka
metadata: {name: events}
spec:
  kafka:
    listeners: [{name: plain, port: 9092, type: internal, tls: false}]
    config:
      default.replication.factor: 4
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaNodePool
metadata: {name: main, labels: {strimzi.io/cluster: events}}
spec:
  replicas: ${N}
  roles: [broker, controller]
  storage: {type: ephemeral}

apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata: {name: orders, labels: {strimzi.io/cluster: events}}
spec:
  replicas: 2
  config:
    min.insync.replicas: 3 # want strimzi-min-insync-above-factor "min.insync.replicas 3 is cut to the replication factor of 2" # right: min.insync.replicas: 1
# case: the transaction log
apiVersion: kafka.strimzi.io/v1
kind: Kafka
metadata: {name: events}
spec:
  kafka:
    listeners: [{name: plain, port: 9092, type: internal, tls: false}]
    config:
      transaction.state.log.replication.factor: 1
      transaction.state.log.min.isr: 2 # want strimzi-min-insync-above-factor "transaction.state.log.min.isr 2 is cut to the replication factor of 1"
# case: topics may state more
apiVersion: kafka.strimzi.io/v1
kind: Kafka
metadata: {name: events}
spec:
  kafka:
    listeners: [{name: plain, port: 9092, type: internal, tls: false}]
    config:
      default.replication.factor: 1
      min.insync.replicas: 2

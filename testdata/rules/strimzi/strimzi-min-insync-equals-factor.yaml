apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata: {name: orders, labels: {strimzi.io/cluster: events}}
spec:
  replicas: 3
  config:
    min.insync.replicas: "3" # want strimzi-min-insync-equals-factor "min.insync.replicas needs all 3 replicas and a restart takes 1, so writes with acks=all pause meanwhile" # right: min.insync.replicas: 2
# case: the defaults of a cluster
apiVersion: kafka.strimzi.io/v1
kind: Kafka
metadata: {name: events}
spec:
  kafka:
    listeners: [{name: plain, port: 9092, type: internal, tls: false}]
    config:
      default.replication.factor: 2
      min.insync.replicas: 2 # want strimzi-min-insync-equals-factor "min.insync.replicas needs all 2 replicas and a restart takes 1, so writes with acks=all pause meanwhile"
# case: one replica
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata: {name: orders, labels: {strimzi.io/cluster: events}}
spec:
  replicas: 1
  config: {min.insync.replicas: 1}

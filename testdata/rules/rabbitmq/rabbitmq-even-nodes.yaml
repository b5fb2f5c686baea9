apiVersion: rabbitmq.com/v1beta1
kind: RabbitmqCluster
metadata: {name: queue}
spec:
  replicas: 2 # want rabbitmq-even-nodes "2 nodes need 2 for a quorum, so they can lose 0, as 1 could" # right: replicas: 3
# case: stopped
apiVersion: rabbitmq.com/v1beta1
kind: RabbitmqCluster
metadata: {name: queue}
spec:
  replicas: 0

apiVersion: rabbitmq.com/v1beta1
kind: RabbitmqCluster
metadata: {name: queue}
spec:
  replicas: 3 # want rabbitmq-scaled-down "the nodes go from 5 to 3" # was: replicas: 5 # right: replicas: 5
# case: to the default
apiVersion: rabbitmq.com/v1beta1
kind: RabbitmqCluster
metadata: {name: queue}
spec: # want rabbitmq-scaled-down "the nodes go from 3 to 1"
  image: broker
  # was: replicas: 3
# case: to zero
apiVersion: rabbitmq.com/v1beta1
kind: RabbitmqCluster
metadata: {name: queue}
spec:
  replicas: 0 # was: replicas: 3
# case: an override keeps the count
apiVersion: rabbitmq.com/v1beta1
kind: RabbitmqCluster
metadata: {name: queue}
spec:
  override: {statefulSet: {spec: {replicas: 3}}} # was: replicas: 3

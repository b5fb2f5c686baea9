apiVersion: rabbitmq.com/v1beta1
kind: RabbitmqCluster
metadata: {name: queue}
spec:
  replicas: 3 # want rabbitmq-replicas-overridden "replicas 3 is replaced by the override's 5" # right: replicas: 5
  override:
    statefulSet:
      spec: {replicas: 5}
# case: only the override
apiVersion: rabbitmq.com/v1beta1
kind: RabbitmqCluster
metadata: {name: queue}
spec:
  override: {statefulSet: {spec: {replicas: 5}}}

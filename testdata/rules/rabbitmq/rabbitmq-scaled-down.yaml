# args: --base before app
# file: before/app/app.yaml
apiVersion: rabbitmq.com/v1beta1
kind: RabbitmqCluster
metadata: {name: queue}
spec:
  replicas: 5
# file: app/app.yaml
apiVersion: rabbitmq.com/v1beta1
kind: RabbitmqCluster
metadata: {name: queue}
spec:
  replicas: 3 # want rabbitmq-scaled-down "the nodes go from 5 to 3" # right: replicas: 5
# case: to the default
# args: --base before app
# file: before/app/app.yaml
apiVersion: rabbitmq.com/v1beta1
kind: RabbitmqCluster
metadata: {name: queue}
spec:
  replicas: 3
# file: app/app.yaml
apiVersion: rabbitmq.com/v1beta1
kind: RabbitmqCluster
metadata: {name: queue}
spec: # want rabbitmq-scaled-down "the nodes go from 3 to 1"
  image: broker
# case: to zero
# args: --base before app
# file: before/app/app.yaml
apiVersion: rabbitmq.com/v1beta1
kind: RabbitmqCluster
metadata: {name: queue}
spec:
  replicas: 3
# file: app/app.yaml
apiVersion: rabbitmq.com/v1beta1
kind: RabbitmqCluster
metadata: {name: queue}
spec:
  replicas: 0
# case: an override keeps the count
# args: --base before app
# file: before/app/app.yaml
apiVersion: rabbitmq.com/v1beta1
kind: RabbitmqCluster
metadata: {name: queue}
spec:
  replicas: 3
# file: app/app.yaml
apiVersion: rabbitmq.com/v1beta1
kind: RabbitmqCluster
metadata: {name: queue}
spec:
  override: {statefulSet: {spec: {replicas: 3}}}

apiVersion: monitoring.coreos.com/v1
kind: ThanosRuler
metadata: {name: main}
spec:
  replicas: -1 # want prometheus-ruler-negative-replicas "replicas is -1, so the StatefulSet is refused" # right: replicas: 1
# case: behind a scale subresource
apiVersion: monitoring.coreos.com/v1
kind: Alertmanager
metadata: {name: main}
spec:
  replicas: -1 # want out-of-range "replicas is -1, but must be at least 0"

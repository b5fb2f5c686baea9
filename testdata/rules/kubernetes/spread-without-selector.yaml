apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      topologySpreadConstraints:
      - maxSkew: 1 # want spread-without-selector `with no labelSelector the constraint counts no pod, so all may land in one domain of "topology.kubernetes.io/zone"` # right: - maxSkew: 1\n  labelSelector: {matchLabels: {app: web}}
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
      containers: [{name: app, image: app}]
# case: an empty value
apiVersion: batch/v1
kind: Job
metadata: {name: web}
spec:
  parallelism: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      restartPolicy: Never
      topologySpreadConstraints:
      - maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
        labelSelector: # want spread-without-selector `with no labelSelector the constraint counts no pod, so all may land in one domain of "topology.kubernetes.io/zone"`
      containers: [{name: app, image: app}]
# case: an empty selector with keys
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      topologySpreadConstraints:
      - maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
        labelSelector: {}
        matchLabelKeys: [pod-template-hash]
      containers: [{name: app, image: app}]
# case: a patch
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  template:
    spec:
      topologySpreadConstraints:
      - maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
# case: keys that the release drops
# args: --kubernetes-version=1.26
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      topologySpreadConstraints:
      - maxSkew: 1 # want spread-without-selector `with no labelSelector the constraint counts no pod, so all may land in one domain of "topology.kubernetes.io/zone"`
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
        matchLabelKeys: [pod-template-hash]
      containers: [{name: app, image: app}]

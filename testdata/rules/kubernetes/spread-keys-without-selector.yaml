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
        matchLabelKeys: [pod-template-hash] # want spread-keys-without-selector "matchLabelKeys may not be set without a labelSelector" # right: matchLabelKeys: [pod-template-hash]\nlabelSelector: {matchLabels: {app: web}}
      containers: [{name: app, image: app}]
# case: in a Rollout
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: web}
spec:
  strategy: {canary: {}}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      topologySpreadConstraints:
      - maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
        matchLabelKeys: [pod-template-hash] # want spread-keys-without-selector "matchLabelKeys may not be set without a labelSelector; the Rollout is accepted, but no pod is created"
      containers: [{name: app, image: app}]

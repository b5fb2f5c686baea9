# file: kustomization.yaml
resources: [web.yaml]
labels: [{pairs: {app: shop}, includeSelectors: true}]
# file: web.yaml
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
        labelSelector: {matchExpressions: [{key: app, operator: In, values: [web]}]} # want spread-selects-nothing "the selector wants app=web, but the pods have app=shop, so the constraint counts no pod and spreads nothing" # right: labelSelector: {matchLabels: {app: web}}
      containers: [{name: app, image: app}]
# case: plain files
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
        labelSelector: {matchLabels: {app: api}}
      containers: [{name: app, image: app}]
# case: another workload's pods
# file: kustomization.yaml
resources: [web.yaml]
# file: web.yaml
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
        labelSelector: {matchLabels: {app: api}}
      containers: [{name: app, image: app}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: api}
spec:
  replicas: 3
  selector: {matchLabels: {app: api}}
  template:
    metadata: {labels: {app: api}}
    spec:
      containers: [{name: app, image: app}]
# case: pods that an operator may make
# file: kustomization.yaml
resources: [web.yaml]
# file: web.yaml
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
        labelSelector: {matchLabels: {app: api}}
      containers: [{name: app, image: app}]
---
apiVersion: example.com/v1
kind: Cache
metadata: {name: web}
spec:
  size: 3
# case: a label that the controller adds
# file: kustomization.yaml
resources: [web.yaml]
# file: web.yaml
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
        labelSelector: {matchLabels: {pod-template-hash: abc}}
      containers: [{name: app, image: app}]
# case: some release name mends it
# file: shop/Chart.yaml
{apiVersion: v2, name: shop, version: 1.0.0}
# file: shop/templates/web.yaml
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      topologySpreadConstraints:
      - maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
        labelSelector: {matchLabels: {app: "{{ .Release.Name }}"}}
      containers: [{name: app, image: app}]
# case: the release has a name
# file: .replicalint.yaml
charts: [{path: shop, release: prod}]
# file: shop/Chart.yaml
{apiVersion: v2, name: shop, version: 1.0.0}
# file: shop/templates/web.yaml
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      topologySpreadConstraints:
      - maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
        labelSelector: {matchLabels: {app: "{{ .Release.Name }}"}} # want spread-selects-nothing "the selector wants app=prod, but the pods have app=shop, so the constraint counts no pod and spreads nothing"
      containers: [{name: app, image: app}]

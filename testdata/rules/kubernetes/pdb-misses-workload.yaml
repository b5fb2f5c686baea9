# file: kustomization.yaml
resources: [web.yaml]
# file: web.yaml
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {k8s-app: web}} # want pdb-misses-workload "the selector wants k8s-app=web, but the pods have no label k8s-app, so the budget protects no pod of Deployment web" # right: selector: {matchLabels: {app: web}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: app}]
# case: another value, beside a monitor
# file: kustomization.yaml
resources: [web.yaml]
# file: web.yaml
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: shop}} # want pdb-misses-workload "the selector wants app=shop, but the pods have app=web, so the budget protects no pod of Deployment web"
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: app}]
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata: {name: web}
spec:
  endpoints: [{port: http}]
# case: a label of the workload itself
# file: kustomization.yaml
resources: [web.yaml]
# file: web.yaml
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: budget}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web, env: prod}} # want pdb-misses-workload "the selector wants env=prod, but the pods have no label env, so the budget protects no pod of Deployment web"
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, labels: {app: web, env: prod}}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: app}]
# case: plain files
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: shop}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: app}]
# case: a label that may be added at run time
# file: kustomization.yaml
resources: [web.yaml]
# file: web.yaml
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web, role: leader}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: app}]
# case: a longer name
# file: kustomization.yaml
resources: [web.yaml]
# file: web.yaml
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web-witness}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: witness}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: app}]
# case: the workload has a budget
# file: kustomization.yaml
resources: [web.yaml]
# file: web.yaml
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: shop}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: other}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: app}]
# case: the workload is at zero
# file: kustomization.yaml
resources: [web.yaml]
# file: web.yaml
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: shop}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 0
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: app}]
# case: Flagger's primary
# file: kustomization.yaml
resources: [web.yaml]
# file: web.yaml
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web-primary}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: app}]
# case: pods that an operator may make
# file: kustomization.yaml
resources: [web.yaml]
# file: web.yaml
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: shop}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: app}]
---
apiVersion: example.com/v1
kind: Cache
metadata: {name: web}
spec:
  size: 3
# case: some release name mends it
# file: shop/Chart.yaml
{apiVersion: v2, name: shop, version: 1.0.0}
# file: shop/templates/web.yaml
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: "{{ .Release.Name }}"}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: app}]
# case: no release name adds a label
# file: shop/Chart.yaml
{apiVersion: v2, name: shop, version: 1.0.0}
# file: shop/templates/web.yaml
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web, app.kubernetes.io/instance: "{{ .Release.Name }}"}} # want pdb-misses-workload "the selector wants app.kubernetes.io/instance=release-name, but the pods have no label app.kubernetes.io/instance, so the budget protects no pod of Deployment web"
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: app}]

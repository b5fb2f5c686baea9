# file: kustomization.yaml
resources:
- deployment.yml # want kustomization-broken `kustomize cannot build this: "deployment.yml" does not exist` # right: - deployment.yaml
# file: deployment.yaml
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# case: patch without target
# file: kustomization.yaml
resources: [web.yaml]
patches:
- path: scale.yaml # want kustomization-broken `kustomize cannot build this: no resource matches strategic merge patch "Deployment.v1.apps/api.[noNs]"`
# file: web.yaml
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# file: scale.yaml
apiVersion: apps/v1
kind: Deployment
metadata: {name: api}
spec:
  replicas: 2
# case: one finding for two overlays
# file: base/kustomization.yaml
resources: [web.yaml]
replicas:
- {name: api, count: 2} # want kustomization-broken "kustomize cannot build this: resource with name api does not match a config"
# file: base/web.yaml
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# file: a/kustomization.yaml
resources: [../base]
# file: b/kustomization.yaml
resources: [../base]
# case: broken source
# file: kustomization.yaml
resources: [web.yaml] # want not-rendered "web.yaml is broken"
# file: web.yaml
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: "3 # want syntax-error "invalid YAML: found unexpected end of stream"
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# case: unknown key
# file: kustomization.yaml
resources: [web.yaml]
replica: [] # want kustomization-broken `kustomize cannot build this: unknown field "replica"`
# file: web.yaml
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# case: flux object of the same name
# file: kustomization.yaml
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: apps}
spec:
  path: ./apps # want not-rendered "./apps is not a folder of its source"
  sourceRef: {kind: GitRepository, name: flux-system}

apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 010 # want octal-count "replicas is written 010, which YAML reads as the octal number 8" # right: replicas: 10
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# case: same value
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 07
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# case: through kustomize
# file: kustomization.yaml
resources: [web.yaml]
# file: web.yaml
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 010 # want octal-count "replicas is written 010, which YAML reads as the octal number 8 (in overlay .)"
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}

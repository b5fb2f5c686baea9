apiversion: apps/v1 # want missing-kind "the object has no apiVersion" # right: apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# case: other yaml
kind: pipeline
name: build
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# case: capitals
ApiVersion: v1 # want missing-kind "the object has no apiVersion; keys are case sensitive, and this one is written ApiVersion"
Kind: ConfigMap
metadata: {name: web}

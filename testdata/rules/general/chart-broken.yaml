# file: web/Chart.yaml
apiVersion: v2
name: web
version: 1.4.0
# file: web/templates/deployment.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: {{ .Values.replicaCount | defualt 2 }} # want chart-broken `helm: parse error at (web/templates/deployment.yaml:6): function "defualt" not defined` # right: replicas: {{ .Values.replicaCount | default 2 }}
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec: {containers: [{name: app, image: app}]}
# case: a helper that the chart does not define
# file: web/Chart.yaml
apiVersion: v2
name: web
version: 1.4.0
# file: web/templates/_helpers.tpl
{{ define "web.replicas" }}2{{ end }}
# file: web/templates/deployment.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: {{ include "web.replica" . }} # want chart-broken `deployment.yaml:6:15 executing "web/templates/deployment.yaml" at <include "web.replica" .>: error calling include: template: no template "web.replica"`
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec: {containers: [{name: app, image: app}]}
# case: output that is not YAML
# file: web/Chart.yaml
apiVersion: v2
name: web
version: 1.4.0
# file: web/templates/deployment.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: {{ .Values.replicaCount | default 2 }}
   paused: false # want chart-broken "the output of templates/deployment.yaml is invalid YAML"
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec: {containers: [{name: app, image: app}]}
# case: values that are not YAML
# file: web/Chart.yaml
apiVersion: v2
name: web
version: 1.4.0
# file: web/values.yaml
replicaCount: 2
  tag: one # want chart-broken "helm cannot load values.yaml: invalid YAML"
# file: web/templates/deployment.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: {{ .Values.replicaCount }}
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec: {containers: [{name: app, image: app}]}

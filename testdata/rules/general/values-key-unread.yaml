# file: web/Chart.yaml
apiVersion: v2
name: web
version: 1.4.0
# file: web/values.yaml
replicaCount: 1
# file: web/values-prod.yaml
replicas: 3 # want values-key-unread "replicas is 3, but no template of the chart web reads it; did you mean replicaCount?" # right: replicaCount: 3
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
# case: a key beside one that with reaches
# file: web/Chart.yaml
apiVersion: v2
name: web
version: 1.4.0
# file: web/values.yaml
app: {replicas: 1}
# file: web/values-prod.yaml
app:
  replicaCount: 3 # want values-key-unread "app.replicaCount is 3, but no template of the chart web reads it; did you mean app.replicas?"
# file: web/templates/deployment.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  {{- with $app := .Values.app }}
  replicas: {{ $app.replicas }}
  {{- end }}
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec: {containers: [{name: app, image: app}]}
# case: a strategy
# file: web/Chart.yaml
apiVersion: v2
name: web
version: 1.4.0
# file: web/values.yaml
replicaCount: 1
# file: web/values-prod.yaml
strategy:
  type: Recreate # want values-key-unread "strategy.type is Recreate"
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
# case: a subchart's name where it has an alias
# file: shop/Chart.yaml
apiVersion: v2
name: shop
version: 1.4.0
dependencies: [{name: web, version: 1.4.0, alias: front}]
# file: shop/values.yaml
web:
  replicaCount: 3 # want values-key-unread "web.replicaCount is 3, but no template of the chart shop reads it; did you mean front.replicaCount?"
# file: shop/charts/web/Chart.yaml
apiVersion: v2
name: web
version: 1.4.0
# file: shop/charts/web/values.yaml
replicaCount: 1
# file: shop/charts/web/templates/deployment.yaml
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
# case: keys that a template could read
# file: web/Chart.yaml
apiVersion: v2
name: web
version: 1.4.0
# file: web/values.yaml
replicaCount: 1
# file: web/values-prod.yaml
replicaCount: 2
worker: {replicas: 4}
settings: {replicas: 5}
cache: {replicas: 6}
spare: {replicas: 7}
note: "{{ .Values.spare.replicas }}"
# file: web/templates/deployment.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: {{ .Values.replicaCount }}
  {{- if false }}{{ .Values.worker.replicas }}{{ toYaml .Values.settings }}{{ (index .Values "cache").replicas }}{{ end }}
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec: {containers: [{name: app, image: app}]}
# case: a key that a computed name could reach
# file: web/Chart.yaml
apiVersion: v2
name: web
version: 1.4.0
# file: web/values.yaml
replicaCount: 1
# file: web/values-prod.yaml
cache: {replicas: 6}
# file: web/templates/deployment.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: {{ .Values.replicaCount }}
  {{- range list }}{{ (index $.Values .).replicas }}{{ end }}
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec: {containers: [{name: app, image: app}]}
# case: an anchor, a count that is rendered anyway, and a component that is off
# file: web/Chart.yaml
apiVersion: v2
name: web
version: 1.4.0
# file: web/values.yaml
replicaCount: 1
# file: web/values-prod.yaml
replicas: &count 3
replicaCount: *count
old: {replicas: 3}
worker: {enabled: false, replicas: 4}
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
# case: another chart reads the same file
# file: .replicalint.yaml
charts: [{path: web, values: [prod.yaml]}, {path: api, values: [prod.yaml]}]
# file: prod.yaml
replicaCount: 2
replicas: 3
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
  replicas: {{ .Values.replicaCount }}
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec: {containers: [{name: app, image: app}]}
# file: api/Chart.yaml
apiVersion: v2
name: api
version: 1.4.0
# file: api/templates/deployment.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: api
spec:
  replicas: {{ .Values.replicas }}
  selector:
    matchLabels:
      app: api
  template:
    metadata:
      labels:
        app: api
    spec: {containers: [{name: app, image: app}]}

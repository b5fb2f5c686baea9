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
  selector:
    matchLabels:
      app: web
      helm.sh/chart: web-{{ .Chart.Version }} # want chart-version-in-selector "Deployment web selects by helm.sh/chart, which holds the chart's version; a selector cannot change" # right:
  template:
    metadata:
      labels:
        app: web
        helm.sh/chart: web-{{ .Chart.Version }}
    spec: {containers: [{name: app, image: app}]}
# case: a budget and the application's version
# file: web/Chart.yaml
apiVersion: v2
name: web
version: 1.4.0
appVersion: 2.0.1
# file: web/templates/deployment.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 3
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
        version: {{ .Chart.AppVersion }}
    spec: {containers: [{name: app, image: app}]}
# file: web/templates/budget.yaml
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: web
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      version: {{ .Chart.AppVersion }} # want chart-version-in-selector "holds the chart's appVersion; after the upgrade to the next one it protects none"
# case: the version is in the name too
# file: web/Chart.yaml
apiVersion: v2
name: web
version: 1.4.0
# file: web/templates/deployment.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web-{{ .Chart.Version | replace "." "-" }}
spec:
  replicas: 3
  selector:
    matchLabels:
      helm.sh/chart: web-{{ .Chart.Version }}
  template:
    metadata:
      labels:
        helm.sh/chart: web-{{ .Chart.Version }}
    spec: {containers: [{name: app, image: app}]}
# file: web/templates/budget.yaml
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: web
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      helm.sh/chart: web-{{ .Chart.Version }}
# case: a literal that only looks like the version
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
  selector:
    matchLabels:
      track: 1.4.0
  template:
    metadata:
      labels:
        track: 1.4.0
    spec: {containers: [{name: app, image: app}]}

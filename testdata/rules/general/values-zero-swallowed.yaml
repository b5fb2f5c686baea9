# file: web/Chart.yaml
apiVersion: v2
name: web
version: 1.4.0
# file: web/values-prod.yaml
replicaCount: 0 # want values-zero-swallowed "replicaCount is 0, which the template takes for unset, so Deployment web has replicas: 2" # right: replicaCount: "0"
# file: web/templates/deployment.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: {{ .Values.replicaCount | default 2 }}
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec: {containers: [{name: app, image: app}]}
# case: with leaves the field out, beside a zero that is no count
# file: web/Chart.yaml
apiVersion: v2
name: web
version: 1.4.0
# file: web/values-prod.yaml
user: 0
replicaCount: 0 # want values-zero-swallowed "replicaCount is 0, which the template takes for unset, so Deployment web has no replicas"
# file: web/templates/deployment.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  {{- with .Values.replicaCount }}
  replicas: {{ . }}
  {{- end }}
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec: {containers: [{name: app, image: app}]}
# case: another bound takes its place
# file: web/Chart.yaml
apiVersion: v2
name: web
version: 1.4.0
# file: web/values.yaml
budget: {minAvailable: 1}
# file: web/values-prod.yaml
budget:
  maxUnavailable: 0 # want values-zero-swallowed "budget.maxUnavailable is 0, which the template takes for unset, so PodDisruptionBudget web has no maxUnavailable"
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
    spec: {containers: [{name: app, image: app}]}
# file: web/templates/budget.yaml
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: web
spec:
  {{- if .Values.budget.maxUnavailable }}
  maxUnavailable: {{ .Values.budget.maxUnavailable }}
  {{- else }}
  minAvailable: {{ .Values.budget.minAvailable }}
  {{- end }}
  selector:
    matchLabels:
      app: web
# case: the zero switches a default off
# file: web/Chart.yaml
apiVersion: v2
name: web
version: 1.4.0
# file: web/values.yaml
budget: {maxUnavailable: 1}
# file: web/values-prod.yaml
budget: {maxUnavailable: 0, minAvailable: 2}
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
    spec: {containers: [{name: app, image: app}]}
# file: web/templates/budget.yaml
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: web
spec:
  {{- if .Values.budget.maxUnavailable }}
  maxUnavailable: {{ .Values.budget.maxUnavailable }}
  {{- else }}
  minAvailable: {{ .Values.budget.minAvailable }}
  {{- end }}
  selector:
    matchLabels:
      app: web
# case: the chart's own default is that zero
# file: web/Chart.yaml
apiVersion: v2
name: web
version: 1.4.0
# file: web/values.yaml
replicaCount: 0
# file: web/values-prod.yaml
replicaCount: 0
# file: web/templates/deployment.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: {{ .Values.replicaCount | default 2 }}
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec: {containers: [{name: app, image: app}]}
# case: the zero reaches the manifest
# file: web/Chart.yaml
apiVersion: v2
name: web
version: 1.4.0
# file: web/values-prod.yaml
replicaCount: 0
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
# case: the object is not rendered at zero
# file: web/Chart.yaml
apiVersion: v2
name: web
version: 1.4.0
# file: web/values-prod.yaml
replicaCount: 3
floor: 0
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
# file: web/templates/budget.yaml
{{- if .Values.floor }}
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: web
spec:
  minAvailable: {{ .Values.floor }}
  selector:
    matchLabels:
      app: web
{{- end }}

apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 5 # right:
  replicas: 1 # want duplicate-key "replicas is written twice, and only the last one counts" # right: replicas: 5
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# case: merge override
apiVersion: batch/v1
kind: Job
metadata: {name: report}
spec:
  <<: {parallelism: 1}
  parallelism: 2
  completions: 2
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}
# case: json
# file: web.json
{"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "web"}, "spec": {"replicas": 5,
"replicas": 1}} # want duplicate-key "replicas is written twice, and only the last one counts"
# case: a block of a chart's values
# file: web/Chart.yaml
apiVersion: v2
name: web
version: 1.4.0
# file: web/values.yaml
app: {size: 1}
# file: web/values-prod.yaml
app:
  size: 3
app: # want duplicate-key "app is written twice, so the one on line 1 is dropped, and with it app.size: 3"
  tag: one
# file: web/templates/deployment.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: {{ .Values.app.size }}
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec: {containers: [{name: app, image: app}]}
# case: a block of values that loses no count
# file: web/Chart.yaml
apiVersion: v2
name: web
version: 1.4.0
# file: web/values-prod.yaml
app:
  port: 80
app:
  size: 3
# file: web/templates/deployment.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: {{ .Values.app.size }}
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec: {containers: [{name: app, image: app}]}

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

apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
      - {name: app, image: app} # want quota-needs-request `container "app" has no cpu in its requests, which the quota demands, so no pod is created` # right: - {name: app, image: app, resources: {requests: {cpu: 100m}}}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: team}
spec:
  hard: {requests.cpu: 4}

apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  strategy:
    rollingUpdate:
      maxSurge: 12.5% # want invalid-value `maxSurge is "12.5%", but a string here must be digits and a percent sign` # right: maxSurge: 12%
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# case: enum
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  strategy:
    type: rollingUpdate # want invalid-value `type is "rollingUpdate", but must be RollingUpdate or Recreate`
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# case: empty enum is default
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  strategy: {type: ""}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# case: fraction of a pod
apiVersion: v1
kind: ResourceQuota
metadata: {name: team}
spec:
  hard:
    count/pods: 500m # want invalid-value `count/pods is "500m", but must be a whole number`

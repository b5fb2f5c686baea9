apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: web
spec:
  updateStrategy: {type: OnDelete} # want on-delete-meets-old-default "from the default RollingUpdate to OnDelete" # was: # right: updateStrategy: {type: OnDelete, rollingUpdate: null}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: web, image: web, resources: {requests: {cpu: 1}}}]}
# case: a written type gets no block
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: web
spec:
  updateStrategy: {type: OnDelete} # was: updateStrategy: {type: RollingUpdate}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: web, image: web, resources: {requests: {cpu: 1}}}]}
# case: a replace drops it
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: web
  annotations: {argocd.argoproj.io/sync-options: Replace=true}
spec:
  updateStrategy: {type: OnDelete} # was:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: web, image: web, resources: {requests: {cpu: 1}}}]}

apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 1 # want host-port-too-few-nodes "a rollout must run 2 pods before an old one may go, each with host port 9100, but the node selection allows 1 node" # right: replicas: 1\nstrategy: {type: Recreate}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      nodeSelector: {kubernetes.io/hostname: edge-1}
      containers: [{name: cont, image: app, ports: [{containerPort: 9100, hostPort: 9100}]}]
# case: more replicas than nodes
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web}
spec:
  replicas: 2 # want host-port-too-few-nodes "2 pods must run at once, each with host port 9100, but the node selection allows 1 node"
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      nodeSelector: {kubernetes.io/hostname: edge-1}
      containers: [{name: cont, image: app, ports: [{containerPort: 9100, hostPort: 9100}]}]
# case: any number of nodes
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: cont, image: app, ports: [{containerPort: 9100, hostPort: 9100}]}]

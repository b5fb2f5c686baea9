apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  updateStrategy:
    rollingUpdate:
      maxSurge: 1 # want daemonset-surge-with-host-port "maxSurge 1 starts the new pod while the old one holds host port 9100, so an update never moves" # right: maxSurge: 0
      maxUnavailable: 0 # right: maxUnavailable: 1
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      containers: [{name: cont, image: app, ports: [{containerPort: 9100, hostPort: 9100}]}]
# case: hostNetwork
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  updateStrategy:
    rollingUpdate:
      maxSurge: 1 # want daemonset-surge-with-host-port "maxSurge 1 starts the new pod while the old one holds host port 53, so an update never moves"
      maxUnavailable: 0
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      hostNetwork: true
      containers: [{name: cont, image: app, ports: [{containerPort: 53}]}]
# case: hostNetwork with no port
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  updateStrategy:
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 0
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      hostNetwork: true
      containers: [{name: app, image: app}]
# case: a port on the pod network
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  updateStrategy:
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 0
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      containers: [{name: cont, image: app, ports: [{containerPort: 53, hostPort: 0}]}]
# case: a sidecar
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  updateStrategy:
    rollingUpdate:
      maxSurge: 1 # want daemonset-surge-with-host-port "maxSurge 1 starts the new pod while the old one holds host port 9100, so an update never moves"
      maxUnavailable: 0
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      initContainers: [{name: init, image: app, restartPolicy: Always, ports: [{containerPort: 9100, hostPort: 9100}]}]
      containers: [{name: app, image: app}]
# case: a plain init container
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  updateStrategy:
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 0
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      initContainers: [{name: init, image: app, ports: [{containerPort: 9100, hostPort: 9100}]}]
      containers: [{name: app, image: app}]

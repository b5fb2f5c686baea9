apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: general}
spec:
  template:
    spec: {nodeClassRef: {group: example.com, kind: NodeClass, name: general}, requirements: []}
  replicas: 6 # want karpenter-replicas-above-limit "replicas 6 is cut to limits.nodes 4" # right: replicas: 3
  limits: {nodes: "4"}
# case: a freeze
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: general}
spec:
  template:
    spec: {nodeClassRef: {group: example.com, kind: NodeClass, name: general}, requirements: []}
  replicas: 6
  limits: {nodes: 0}

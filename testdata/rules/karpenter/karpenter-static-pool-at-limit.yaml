apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: general}
spec:
  template:
    spec: {nodeClassRef: {group: example.com, kind: NodeClass, name: general}, requirements: []}
  replicas: 4
  limits:
    nodes: 4 # want karpenter-static-pool-at-limit "replicas 4 fill limits.nodes 4, so no drifted node is replaced" # right: nodes: 5
# case: drift is held anyway
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: general}
spec:
  template:
    spec: {nodeClassRef: {group: example.com, kind: NodeClass, name: general}, requirements: []}
  replicas: 4
  limits: {nodes: 4}
  disruption:
    budgets:
      - {nodes: "0", reasons: [Drifted]}

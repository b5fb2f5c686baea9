apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: general}
spec:
  template:
    spec: {nodeClassRef: {group: example.com, kind: NodeClass, name: general}, requirements: []}
  replicas: 3
  limits:
    cpu: 64 # want karpenter-static-pool-setting "a pool with replicas may limit only nodes, not cpu" # right: nodes: 4
# case: a weight
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: general}
spec:
  template:
    spec: {nodeClassRef: {group: example.com, kind: NodeClass, name: general}, requirements: []}
  replicas: 3
  weight: 10 # want karpenter-static-pool-setting "a pool with replicas may not have a weight"
# case: a dynamic pool
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: general}
spec:
  template:
    spec: {nodeClassRef: {group: example.com, kind: NodeClass, name: general}, requirements: []}
  weight: 10
  limits: {cpu: 64, memory: 68719476736}

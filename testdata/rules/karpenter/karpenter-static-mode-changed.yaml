apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: general}
spec:
  template:
    spec: {nodeClassRef: {group: example.com, kind: NodeClass, name: general}, requirements: []}
  replicas: 3 # want karpenter-static-mode-changed "replicas 3 is added to a pool that had none" # was: # right:
# case: replicas are removed
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: general}
spec: # want karpenter-static-mode-changed "replicas 3 is removed from a static pool"
  template:
    spec: {nodeClassRef: {group: example.com, kind: NodeClass, name: general}, requirements: []}
  weight: 10 # was: replicas: 3
# case: another count
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: general}
spec:
  template:
    spec: {nodeClassRef: {group: example.com, kind: NodeClass, name: general}, requirements: []}
  replicas: 0 # was: replicas: 3
# case: a pool that is recreated
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: general, annotations: {kustomize.toolkit.fluxcd.io/force: enabled}}
spec:
  template:
    spec: {nodeClassRef: {group: example.com, kind: NodeClass, name: general}, requirements: []}
  replicas: 3 # was:

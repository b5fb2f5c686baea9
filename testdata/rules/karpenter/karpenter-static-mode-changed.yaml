# args: --base before app
# file: before/app/app.yaml
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: general}
spec:
  template:
    spec: {nodeClassRef: {group: example.com, kind: NodeClass, name: general}, requirements: []}
  weight: 10
# file: app/app.yaml
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: general}
spec:
  template:
    spec: {nodeClassRef: {group: example.com, kind: NodeClass, name: general}, requirements: []}
  replicas: 3 # want karpenter-static-mode-changed "replicas 3 is added to a pool that had none" # right:
# case: replicas are removed
# args: --base before app
# file: before/app/app.yaml
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: general}
spec:
  template:
    spec: {nodeClassRef: {group: example.com, kind: NodeClass, name: general}, requirements: []}
  replicas: 3
# file: app/app.yaml
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: general}
spec: # want karpenter-static-mode-changed "replicas 3 is removed from a static pool"
  template:
    spec: {nodeClassRef: {group: example.com, kind: NodeClass, name: general}, requirements: []}
  weight: 10
# case: another count
# args: --base before app
# file: before/app/app.yaml
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: general}
spec:
  template:
    spec: {nodeClassRef: {group: example.com, kind: NodeClass, name: general}, requirements: []}
  replicas: 3
# file: app/app.yaml
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: general}
spec:
  template:
    spec: {nodeClassRef: {group: example.com, kind: NodeClass, name: general}, requirements: []}
  replicas: 0

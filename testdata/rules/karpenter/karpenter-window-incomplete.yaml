apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: general}
spec:
  template:
    spec: {nodeClassRef: {group: example.com, kind: NodeClass, name: general}, requirements: []}
  disruption:
    budgets:
      - nodes: "0"
        schedule: 0 9 * * mon-fri # want karpenter-window-incomplete "a schedule needs a duration beside it" # right: schedule: 0 9 * * mon-fri\nduration: 8h
# case: no schedule
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: general}
spec:
  template:
    spec: {nodeClassRef: {group: example.com, kind: NodeClass, name: general}, requirements: []}
  disruption:
    budgets:
      - {nodes: "0", duration: 8h} # want karpenter-window-incomplete "a duration needs a schedule beside it"

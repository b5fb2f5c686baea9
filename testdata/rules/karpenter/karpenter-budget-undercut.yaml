apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: general}
spec:
  template:
    spec: {nodeClassRef: {group: example.com, kind: NodeClass, name: general}, requirements: []}
  disruption:
    budgets:
      - {nodes: 10%} # right: - {nodes: 10%, reasons: [Drifted, Underutilized]}
      - {nodes: 100%, reasons: [Empty]} # want karpenter-budget-undercut "nodes 100% never holds, since a standing budget of 10% covers all its reasons and the smallest wins"
# case: a window in a freeze
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: general}
spec:
  template:
    spec: {nodeClassRef: {group: example.com, kind: NodeClass, name: general}, requirements: []}
  disruption:
    budgets:
      - {nodes: "0"}
      - {nodes: 20%, schedule: "@daily", duration: 2h} # want karpenter-budget-undercut "nodes 20% never holds, since a standing budget of 0 covers all its reasons and the smallest wins"
# case: a quiet period
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: general}
spec:
  template:
    spec: {nodeClassRef: {group: example.com, kind: NodeClass, name: general}, requirements: []}
  disruption:
    budgets:
      - {nodes: 20%}
      - {nodes: "0", schedule: "@daily", duration: 2h}
# case: a count beside a percentage
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: general}
spec:
  template:
    spec: {nodeClassRef: {group: example.com, kind: NodeClass, name: general}, requirements: []}
  disruption:
    budgets:
      - {nodes: "5"}
      - {nodes: 50%, reasons: [Empty]}

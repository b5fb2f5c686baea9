apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: general}
spec:
  template:
    spec: {nodeClassRef: {group: example.com, kind: NodeClass, name: general}, requirements: []}
  disruption:
    budgets:
      - nodes: "0"
        duration: 8h
        schedule: 0 0 9 * * * # want karpenter-schedule-invalid `"0 0 9 * * *" is no cron line of five fields, so every budget of the pool becomes 0` # right: schedule: 0 9 * * *
# case: a time zone
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: general}
spec:
  template:
    spec: {nodeClassRef: {group: example.com, kind: NodeClass, name: general}, requirements: []}
  disruption:
    budgets:
      - {nodes: "0", duration: 8h, schedule: "CRON_TZ=Asia/Tokyo 0 9 * * *"} # want karpenter-schedule-invalid `"CRON_TZ=Asia/Tokyo 0 9 * * *" is no cron line of five fields, so every budget of the pool becomes 0`
# case: a name
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: general}
spec:
  template:
    spec: {nodeClassRef: {group: example.com, kind: NodeClass, name: general}, requirements: []}
  disruption:
    budgets:
      - {nodes: "0", duration: 8h, schedule: "@daily"}

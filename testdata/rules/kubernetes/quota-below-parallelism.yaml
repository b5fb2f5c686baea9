apiVersion: batch/v1
kind: Job
metadata: {name: report}
spec:
  parallelism: 10 # want quota-below-parallelism "10 pods at once need 10 pods, but the quota allows 4, so they never all run" # right: parallelism: 4
  completions: 20
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: team}
spec:
  hard: {pods: 4}
# case: a hook that runs before the quota exists
apiVersion: v1
kind: ResourceQuota
metadata: {name: shop}
spec:
  hard: {pods: 4}
---
apiVersion: batch/v1
kind: Job
metadata: {name: load, annotations: {helm.sh/hook: pre-install}}
spec:
  parallelism: 6
  template:
    metadata: {labels: {app: load}}
    spec:
      restartPolicy: Never
      containers: [{name: app, image: app}]
# case: a hook that also runs under it
apiVersion: v1
kind: ResourceQuota
metadata: {name: shop}
spec:
  hard: {pods: 4}
---
apiVersion: batch/v1
kind: Job
metadata: {name: load, annotations: {helm.sh/hook: "pre-install,pre-upgrade"}}
spec:
  parallelism: 6 # want quota-below-parallelism "6 pods at once need 6 pods, but the quota allows 4, so they never all run"
  template:
    metadata: {labels: {app: load}}
    spec:
      restartPolicy: Never
      containers: [{name: app, image: app}]
# case: as many as it allows
apiVersion: v1
kind: ResourceQuota
metadata: {name: shop}
spec:
  hard: {pods: 4}
---
apiVersion: batch/v1
kind: Job
metadata: {name: load}
spec:
  parallelism: 4
  template:
    metadata: {labels: {app: load}}
    spec:
      restartPolicy: Never
      containers: [{name: app, image: app}]
# case: room for a Spark driver alone
apiVersion: sparkoperator.k8s.io/v1beta2
kind: SparkApplication
metadata: {name: report}
spec:
  sparkVersion: 4.0.0
  mainApplicationFile: local:///report.jar
  executor: {instances: 3} # want quota-below-parallelism "4 pods at once need 4 pods, but the quota allows 1, so the work never starts"
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: shop}
spec: {hard: {pods: 1}}
# case: room for some of the initial executors
apiVersion: sparkoperator.k8s.io/v1beta2
kind: SparkApplication
metadata: {name: report}
spec:
  sparkVersion: 4.0.0
  mainApplicationFile: local:///report.jar
  dynamicAllocation: {enabled: true, minExecutors: 1, initialExecutors: 3} # want quota-below-parallelism "4 pods at once need 4 pods, but the quota allows 2, so they never all run"
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: shop}
spec: {hard: {pods: 2}}

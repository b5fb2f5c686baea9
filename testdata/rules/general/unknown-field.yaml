apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replica: 3 # want unknown-field `unknown field "spec.replica"; did you mean replicas?` # right: replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# case: misplaced
apiVersion: batch/v1
kind: CronJob
metadata: {name: report}
spec:
  schedule: 0 3 * * *
  parallelism: 2 # want unknown-field `unknown field "spec.parallelism"`
  jobTemplate:
    spec:
      template:
        spec: {restartPolicy: Never, containers: [{name: app, image: app}]}
# case: in pod template
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: app}]
      replicas: 2 # want unknown-field `unknown field "spec.template.spec.replicas"`
# case: daemon set
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: web}
spec:
  replicas: 2 # want unknown-field `unknown field "spec.replicas"`
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# case: newer release
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  podReplacementPolicy: TerminationComplete
  replicaPlacement: {}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# case: no second finding for the missing value
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec:
  minavailable: 1 # want unknown-field `unknown field "spec.minavailable"; did you mean minAvailable?`
  selector: {matchLabels: {app: web}}
# case: before the field existed
# args: --kubernetes-version 1.27
apiVersion: batch/v1
kind: Job
metadata: {name: report}
spec:
  completionMode: Indexed
  completions: 2
  backoffLimitPerIndex: 1 # want unknown-field "backoffLimitPerIndex does not exist before Kubernetes 1.28"
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}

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
# case: a required field under another name or at another depth
apiVersion: apps/v1
kind: Deployment
metadata: {name: a}
Spec: {replicas: 2} # want unknown-field `unknown field "Spec"; did you mean spec?`
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: b
  spec: {replicas: 2} # want unknown-field `unknown field "metadata.spec"`
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: c}
spec:
  selector:
    matchLabels: {app: c}
    template: {spec: {containers: [{name: app}]}} # want unknown-field `unknown field "spec.selector.template"`
---
apiVersion: batch/v1
kind: Job
metadata: {name: d}
spec: {parallelism: 1}
template: {spec: {restartPolicy: Never}} # want unknown-field `unknown field "template"`
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: e}
sepc: {hard: {pods: 1}} # want unknown-field `unknown field "sepc"; did you mean spec?`
# case: a count inside a structure that has none
apiVersion: apps/v1
kind: Deployment
metadata: {name: a}
spec:
  selector:
    matchLabels: {replicas: few}
    replicas: 2 # want unknown-field `unknown field "spec.selector.replicas"`
  template:
    metadata: {labels: {replicas: few}}
    spec:
      containers:
        - name: app
          replicas: 2 # want unknown-field `unknown field "spec.template.spec.containers[0].replicas"`
---
apiVersion: policy.karmada.io/v1alpha1
kind: OverridePolicy
metadata: {name: a}
spec:
  overrideRules:
    - overriders: {replicas: 2} # want unknown-field `unknown field "spec.overrideRules[0].overriders.replicas"`
---
apiVersion: v1
kind: LimitRange
metadata: {name: a}
replicas: 2 # want unknown-field `unknown field "replicas"`
# case: labels and patch directives
apiVersion: v1
kind: ReplicationController
metadata: {name: a, labels: {spec: a}}
spec:
  selector: {replicas: few, template: a}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: a}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: b}
  metrics: [{$patch: replace}]
# case: a null in a patch deletes the key
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: a}
spec:
  strategy: null
# case: a count among the pod's other settings
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: app}]
      volumes: [{name: data, csi: {driver: disks.example.com, volumeAttributes: {replicas: "2"}}}]
      affinity:
        replicas: 3 # want unknown-field `unknown field "spec.template.spec.affinity.replicas"`

apiVersion: keda.sh/v1alpha1
kind: ScaledJob
metadata: {name: orders}
spec:
  minReplicaCount: 10 # want keda-job-min-above-max "minReplicaCount 10 is cut to maxReplicaCount 4, and up to 8 Jobs may run" # right: minReplicaCount: 2
  maxReplicaCount: 4
  jobTargetRef:
    template:
      spec: {restartPolicy: Never, containers: [{name: app, image: app}]}
  triggers:
  - {type: rabbitmq, metadata: {queueName: orders, value: "20"}}
# case: job rules
apiVersion: keda.sh/v1alpha1
kind: ScaledJob
metadata: {name: orders}
spec:
  jobTargetRef:
    parallelism: 5 # want job-parallelism-above-completions "parallelism 5 is above completions 2, so a Job never runs more than 2 pods"
    completions: 2
    backoffLimit: -1 # want out-of-range "backoffLimit is -1, but must be at least 0; the ScaledJob is accepted, but every Job made from it is refused"
    template:
      spec: {restartPolicy: Never, containers: [{name: app, image: app}]}
  triggers:
  - {type: rabbitmq, metadata: {queueName: orders, value: "20"}}
# case: equal bounds
apiVersion: keda.sh/v1alpha1
kind: ScaledJob
metadata: {name: web}
spec:
  minReplicaCount: 4
  maxReplicaCount: 4
  jobTargetRef: {template: {spec: {restartPolicy: Never, containers: [{name: app, image: app}]}}}
  triggers: [{type: rabbitmq, metadata: {queueName: orders, value: "20"}}]

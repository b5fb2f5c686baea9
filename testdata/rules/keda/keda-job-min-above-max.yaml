apiVersion: keda.sh/v1alpha1
kind: ScaledJob
metadata: {name: orders}
spec:
  minReplicaCount: 10 # want keda-job-min-above-max # right: minReplicaCount: 2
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
    parallelism: 5 # want job-parallelism-above-completions
    completions: 2
    backoffLimit: -1 # want out-of-range
    template:
      spec: {restartPolicy: Never, containers: [{name: app, image: app}]}
  triggers:
  - {type: rabbitmq, metadata: {queueName: orders, value: "20"}}

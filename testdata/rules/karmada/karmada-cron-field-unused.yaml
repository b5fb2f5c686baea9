apiVersion: autoscaling.karmada.io/v1alpha1
kind: CronFederatedHPA
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  rules:
  - name: morning
    schedule: 0 8 * * *
    targetReplicas: 5
    targetMaxReplicas: 9 # want karmada-cron-field-unused "targetMaxReplicas is not read when the target is a workload" # right:

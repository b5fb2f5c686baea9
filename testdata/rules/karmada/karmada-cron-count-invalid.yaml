apiVersion: autoscaling.karmada.io/v1alpha1
kind: CronFederatedHPA
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: autoscaling.karmada.io/v1alpha1, kind: FederatedHPA, name: web}
  rules:
  - name: morning
    schedule: 0 8 * * *
    targetMinReplicas: 5
    targetMaxReplicas: 3 # want karmada-cron-count-invalid "targetMaxReplicas 3 is below targetMinReplicas 5" # right: targetMaxReplicas: 9
# case: zero bound
apiVersion: autoscaling.karmada.io/v1alpha1
kind: CronFederatedHPA
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: autoscaling.karmada.io/v1alpha1, kind: FederatedHPA, name: web}
  rules:
  - name: morning
    schedule: 0 8 * * *
    targetMinReplicas: 0 # want out-of-range "targetMinReplicas is 0, but must be at least 1"
# case: workload
apiVersion: autoscaling.karmada.io/v1alpha1
kind: CronFederatedHPA
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  rules:
  - name: morning # want karmada-cron-count-invalid "a rule on a workload needs targetReplicas"
    schedule: 0 8 * * *

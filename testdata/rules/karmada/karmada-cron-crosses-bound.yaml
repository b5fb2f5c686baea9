apiVersion: autoscaling.karmada.io/v1alpha1
kind: CronFederatedHPA
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: autoscaling.karmada.io/v1alpha1, kind: FederatedHPA, name: web}
  rules:
  - name: morning
    schedule: 0 8 * * *
    targetMinReplicas: 20 # want karmada-cron-crosses-bound "targetMinReplicas 20 is above maxReplicas 10, so each update is refused"
    # right: targetMaxReplicas: 30
---
apiVersion: autoscaling.karmada.io/v1alpha1
kind: FederatedHPA
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  minReplicas: 2
  maxReplicas: 10

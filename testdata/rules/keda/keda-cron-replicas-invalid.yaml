apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: web}
spec:
  scaleTargetRef: {name: web}
  triggers:
  - type: cron
    metadata:
      timezone: UTC
      start: 0 8 * * *
      end: 0 18 * * *
      desiredReplicas: "0" # want keda-cron-replicas-invalid `desiredReplicas is "0", so none of the triggers is built and nothing scales` # right: desiredReplicas: "1"

apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  maxReplicas: 5
  behavior:
    scaleUp: # right: scaleDown:
      selectPolicy: Disabled # want hpa-scale-up-disabled "scaling up is disabled, so load never raises the count from 1 toward maxReplicas 5"
# case: there is no room to grow
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  minReplicas: 3
  maxReplicas: 3
  behavior: {scaleUp: {selectPolicy: Disabled}}

apiVersion: autoscaling.openshift.io/v1beta1
kind: MachineAutoscaler
metadata: {name: infra}
spec:
  minReplicas: 5
  maxReplicas: 3 # want openshift-min-above-max "maxReplicas 3 is below minReplicas 5" # right: maxReplicas: 8
  scaleTargetRef: {apiVersion: machine.openshift.io/v1beta1, kind: MachineSet, name: infra}

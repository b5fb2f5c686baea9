apiVersion: autoscaling.openshift.io/v1beta1
kind: MachineAutoscaler
metadata: {name: day}
spec:
  minReplicas: 1
  maxReplicas: 5
  scaleTargetRef: {apiVersion: machine.openshift.io/v1beta1, kind: MachineSet, name: infra}
---
apiVersion: autoscaling.openshift.io/v1beta1
kind: MachineAutoscaler
metadata: {name: night}
spec:
  minReplicas: 1
  maxReplicas: 5
  scaleTargetRef: {apiVersion: machine.openshift.io/v1beta1, kind: MachineSet, name: infra} # want openshift-second-autoscaler "another MachineAutoscaler has the same target, and only the first to claim it takes effect" # right: scaleTargetRef: {apiVersion: machine.openshift.io/v1beta1, kind: MachineSet, name: batch}

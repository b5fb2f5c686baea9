apiVersion: autoscaling.openshift.io/v1beta1
kind: MachineAutoscaler
metadata: {name: infra}
spec:
  minReplicas: 1
  maxReplicas: 5
  scaleTargetRef: {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, name: infra} # want openshift-target-unsupported `the target is a MachineSet of the API group "cluster.x-k8s.io", which the operator does not scale` # right: scaleTargetRef: {apiVersion: machine.openshift.io/v1beta1, kind: MachineSet, name: infra}

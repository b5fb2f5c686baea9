apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: workers}
spec:
  clusterName: prod
  remediation:
    maxInFlight: 0% # want capi-max-in-flight-zero "maxInFlight is 0%, so no unhealthy machine is ever replaced" # right: maxInFlight: 10%
  template:
    spec:
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSMachineTemplate, name: workers}

apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: GCPMachineTemplate
metadata: {name: workers}
spec:
  template: {spec: {}}
status: {capacity: {cpu: "8"}} # want capi-status-capacity-unknown "the kind GCPMachineTemplate has no status.capacity, in the provider releases known" # right:

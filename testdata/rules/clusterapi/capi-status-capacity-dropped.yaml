apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureMachineTemplate
metadata: {name: workers}
spec:
  template: {spec: {}}
status: {capacity: {cpu: "8"}} # want capi-status-capacity-dropped "status.capacity is discarded when this AzureMachineTemplate is applied, in its provider's current releases" # right:
# case: dump
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureMachineTemplate
metadata:
  name: workers
  uid: 0a1b
spec:
  template: {spec: {}}
status: {capacity: {cpu: "8"}}

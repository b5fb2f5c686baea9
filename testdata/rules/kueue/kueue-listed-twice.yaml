apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata: {name: research}
spec:
  namespaceSelector: {}
  resourceGroups:
  - coveredResources: [nvidia.com/gpu]
    flavors:
    - name: standard
      resources:
      - {name: nvidia.com/gpu, nominalQuota: 8}
  - coveredResources: [cpu]
    flavors:
    - name: standard # want kueue-listed-twice `the flavor standard is listed already, and may be in the resource groups only once` # right: - name: general
      resources: [{name: cpu, nominalQuota: 8}]
# case: a resource
apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata: {name: research}
spec:
  namespaceSelector: {}
  resourceGroups:
  - coveredResources: [cpu]
    flavors:
    - name: standard
      resources:
      - {name: cpu, nominalQuota: 8}
  - coveredResources: [cpu] # want kueue-listed-twice `the resource cpu is listed already, and may be in the resource groups only once`
    flavors: [{name: spot, resources: [{name: cpu, nominalQuota: 8}]}]

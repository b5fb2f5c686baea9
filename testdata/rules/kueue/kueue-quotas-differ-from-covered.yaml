apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata: {name: research}
spec:
  namespaceSelector: {}
  resourceGroups:
  - coveredResources: [cpu, memory]
    flavors:
    - name: standard
      resources:
      - {name: memory, nominalQuota: 8Gi} # want kueue-quotas-differ-from-covered `this quota is for memory, but coveredResources has cpu in its place` # right: - {name: cpu, nominalQuota: 8}
      - {name: cpu, nominalQuota: 8} # right: - {name: memory, nominalQuota: 8Gi}
# case: too few
apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata: {name: research}
spec:
  namespaceSelector: {}
  resourceGroups:
  - coveredResources: [cpu, memory]
    flavors:
    - name: standard
      resources: # want kueue-quotas-differ-from-covered `the number of quotas is 1, but that of coveredResources is 2`
      - {name: cpu, nominalQuota: 8}

apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata: {name: research}
spec:
  namespaceSelector: {}
  cohortName: lab
  resourceGroups:
  - coveredResources: [nvidia.com/gpu]
    flavors:
    - name: standard
      resources:
      - {name: nvidia.com/gpu, nominalQuota: 8, lendingLimit: 9} # want kueue-lending-above-quota `lendingLimit 9 is above nominalQuota 8` # right: - {name: nvidia.com/gpu, nominalQuota: 8, lendingLimit: 8}
# case: borrowing more than it has
apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata: {name: research}
spec:
  namespaceSelector: {}
  cohortName: lab
  resourceGroups:
  - coveredResources: [nvidia.com/gpu]
    flavors:
    - name: standard
      resources:
      - {name: nvidia.com/gpu, nominalQuota: 8, borrowingLimit: 100}
# case: other units
apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata: {name: research}
spec:
  namespaceSelector: {}
  cohortName: lab
  resourceGroups:
  - coveredResources: [memory]
    flavors:
    - name: standard
      resources:
      - {name: memory, nominalQuota: 1Gi, lendingLimit: 900Mi}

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
      - {name: nvidia.com/gpu, nominalQuota: 8, borrowingLimit: 0} # want kueue-limit-without-cohort `borrowingLimit is set, but the ClusterQueue has no cohort` # right: - {name: nvidia.com/gpu, nominalQuota: 8}
# case: a Cohort with no parent
apiVersion: kueue.x-k8s.io/v1beta2
kind: Cohort
metadata: {name: research}
spec:
  resourceGroups:
  - coveredResources: [nvidia.com/gpu]
    flavors:
    - name: standard
      resources:
      - {name: nvidia.com/gpu, nominalQuota: 8, lendingLimit: 2} # want kueue-limit-without-cohort `lendingLimit is set, but the Cohort has no parentName`
# case: a Cohort with a parent
apiVersion: kueue.x-k8s.io/v1beta2
kind: Cohort
metadata: {name: research}
spec:
  parentName: all
  resourceGroups:
  - coveredResources: [nvidia.com/gpu]
    flavors:
    - name: standard
      resources:
      - {name: nvidia.com/gpu, nominalQuota: 0, lendingLimit: 2}
# case: the other version's key
apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata: {name: research}
spec:
  cohort: lab # want unknown-field `spec.cohort`
  resourceGroups:
  - coveredResources: [nvidia.com/gpu]
    flavors:
    - name: standard
      resources:
      - {name: nvidia.com/gpu, nominalQuota: 8, borrowingLimit: 2}
# case: a fraction on a ClusterQueue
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
      - {name: nvidia.com/gpu, nominalQuota: 0.5}
# case: a fraction on a Cohort
apiVersion: kueue.x-k8s.io/v1beta2
kind: Cohort
metadata: {name: research}
spec:
  resourceGroups:
  - coveredResources: [nvidia.com/gpu]
    flavors:
    - name: standard
      resources:
      - {name: nvidia.com/gpu, nominalQuota: 0.5} # want wrong-type `nominalQuota is 0.5, but a fraction here must be in quotes`

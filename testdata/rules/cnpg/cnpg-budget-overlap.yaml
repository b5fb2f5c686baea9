apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata: {name: db}
spec:
  instances: 3
  enablePDB: true # right: enablePDB: false
  storage: {size: 1Gi}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: own}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {cnpg.io/cluster: db}} # want cnpg-budget-overlap "with 3 instances the operator has a budget for the standbys too, so none can be evicted and node drains hang"
# case: two instances
apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata: {name: db}
spec:
  instances: 2
  storage: {size: 1Gi}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: own}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {cnpg.io/cluster: db}}
# case: the primary alone
apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata: {name: db}
spec:
  instances: 3
  storage: {size: 1Gi}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: own}
spec:
  minAvailable: 1
  selector: {matchLabels: {cnpg.io/instanceRole: primary}}
# case: the standbys alone
apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata: {name: db}
spec:
  instances: 3
  enablePDB: false
  storage: {size: 1Gi}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: own}
spec:
  minAvailable: 2 # want pdb-blocks-eviction "minAvailable 2 leaves none of 2 replicas to spare, so no pod can be evicted and node drains hang"
  selector: {matchLabels: {cnpg.io/instanceRole: replica}}
# case: in maintenance
apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata: {name: db}
spec:
  instances: 3
  nodeMaintenanceWindow: {inProgress: true}
  storage: {size: 1Gi}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: own}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {cnpg.io/cluster: db}}
# case: in hibernation
apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata: {name: db, annotations: {cnpg.io/hibernation: "on"}}
spec:
  instances: 3
  storage: {size: 1Gi}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: own}
spec:
  minAvailable: 3
  selector: {matchLabels: {cnpg.io/cluster: db}}

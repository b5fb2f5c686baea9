apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata: {name: db}
spec:
  instances: 3
  postgresql:
    synchronous:
      method: any
      number: 3 # want cnpg-too-few-standbys "number is 3, but there are only 2 standbys: 3 instances less the primary, and 0 named from outside" # right: number: 1
  storage: {size: 1Gi}
# case: the older setting
apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata: {name: db}
spec:
  instances: 2
  maxSyncReplicas: 2 # want cnpg-too-few-standbys "maxSyncReplicas is 2, but must be below the 2 instances, one of which is the primary"
  storage: {size: 1Gi}
# case: standbys from outside count
apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata: {name: db}
spec:
  instances: 2
  postgresql:
    synchronous:
      method: any
      number: 2
      standbyNamesPost: [far]
  storage: {size: 1Gi}
# case: validation is off
apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata: {name: db, annotations: {cnpg.io/validation: disabled}}
spec:
  instances: 2
  maxSyncReplicas: 2
  storage: {size: 1Gi}
# case: an unknown count
apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata: {name: db}
spec:
  instances: ${N}
  maxSyncReplicas: 2
  storage: {size: 1Gi}
# case: a patch
apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata: {name: db}
spec:
  maxSyncReplicas: 2

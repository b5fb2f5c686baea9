apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata: {name: db}
spec:
  instances: 3
  minSyncReplicas: 1 # want cnpg-sync-settings-conflict "minSyncReplicas 1 is above maxSyncReplicas 0" # right: minSyncReplicas: 1\nmaxSyncReplicas: 1
  storage: {size: 1Gi}
# case: both ways
apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata: {name: db}
spec:
  instances: 3
  maxSyncReplicas: 1 # want cnpg-sync-settings-conflict "maxSyncReplicas 1 may not be set beside postgresql.synchronous"
  postgresql:
    synchronous:
      method: any
      number: 1
  storage: {size: 1Gi}
# case: a failover quorum
apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata: {name: db}
spec:
  instances: 3
  postgresql:
    synchronous:
      method: any
      number: 1 # want cnpg-sync-settings-conflict "with failoverQuorum, number 1 must be above the 1 standby named from outside"
      failoverQuorum: true
      standbyNamesPre: [far]
  storage: {size: 1Gi}
---
apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata: {name: other}
spec:
  instances: 3
  postgresql:
    synchronous:
      method: any
      number: 2
      failoverQuorum: true
      standbyNamesPre: [far]
  storage: {size: 1Gi}

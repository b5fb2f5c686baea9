apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata: {name: db}
spec:
  instances: 4
  postgresql:
    synchronous:
      method: any
      number: 2
      maxStandbyNamesFromCluster: 1 # want cnpg-commits-never-return "each commit waits for 2 standbys, but only 1 may be listed, so none ever returns" # right: maxStandbyNamesFromCluster: 2
  storage: {size: 1Gi}
# case: preferred durability
apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata: {name: db}
spec:
  instances: 4
  postgresql:
    synchronous:
      method: any
      number: 2
      maxStandbyNamesFromCluster: 1
      dataDurability: preferred
  storage: {size: 1Gi}
# case: a standby from outside
apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata: {name: db}
spec:
  instances: 4
  postgresql:
    synchronous:
      method: any
      number: 2
      maxStandbyNamesFromCluster: 1
      standbyNamesPost: [far]
  storage: {size: 1Gi}

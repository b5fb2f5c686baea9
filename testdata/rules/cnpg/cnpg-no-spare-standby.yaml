apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata: {name: db}
spec:
  instances: 3
  postgresql:
    synchronous:
      method: any
      number: 2 # want cnpg-no-spare-standby "3 instances leave 2 standbys, each commit needs 2, and a drain takes 1, so writes pause meanwhile" # right: number: 1
  storage: {size: 1Gi}
# case: a written choice
apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata: {name: db}
spec:
  instances: 3
  postgresql:
    synchronous:
      method: any
      number: 2
      dataDurability: required
  storage: {size: 1Gi}

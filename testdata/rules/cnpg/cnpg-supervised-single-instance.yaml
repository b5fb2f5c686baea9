apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata: {name: db}
spec:
  instances: 1
  enablePDB: false
  primaryUpdateStrategy: supervised # want cnpg-supervised-single-instance "a supervised update needs a standby to promote, and there is only 1 instance" # right:
  storage: {size: 1Gi}
# case: two instances
apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata: {name: db}
spec:
  instances: 2
  primaryUpdateStrategy: supervised
  storage: {size: 1Gi}

apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata: {name: db}
spec:
  instances: 1 # want cnpg-single-instance-holds-drain "the operator's budget keeps 1 of 1 instance, so a drain of its node hangs" # right: instances: 1\nenablePDB: false
  storage: {size: 1Gi}

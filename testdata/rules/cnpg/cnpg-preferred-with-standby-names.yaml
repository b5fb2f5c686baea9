apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata: {name: db}
spec:
  instances: 3
  postgresql:
    synchronous:
      method: any
      number: 1
      standbyNamesPre: [far]
      dataDurability: preferred # want cnpg-preferred-with-standby-names "dataDurability may not be preferred with 1 standby named from outside" # right: dataDurability: required
  storage: {size: 1Gi}

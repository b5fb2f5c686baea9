apiVersion: postgresql.cnpg.io/v1
kind: Pooler
metadata: {name: front}
spec:
  cluster: {name: db}
  pgbouncer: {}
  instances: 2
  deploymentStrategy:
    rollingUpdate:
      maxSurge: 0
      maxUnavailable: 0 # want cnpg-pooler-strategy-refused "maxUnavailable is 0 and maxSurge is 0, so the Pooler's Deployment is refused" # right: maxUnavailable: 1
# case: a negative budget
apiVersion: postgresql.cnpg.io/v1
kind: Pooler
metadata: {name: front}
spec:
  cluster: {name: db}
  pgbouncer: {}
  deploymentStrategy:
    rollingUpdate:
      maxSurge: -1 # want out-of-range "maxSurge is -1, but must be at least 0; the Pooler is accepted, but its Deployment is refused"
# case: a block beside Recreate
apiVersion: postgresql.cnpg.io/v1
kind: Pooler
metadata: {name: front}
spec:
  cluster: {name: db}
  pgbouncer: {}
  deploymentStrategy:
    type: Recreate
    rollingUpdate: {maxSurge: 1} # want cnpg-pooler-strategy-refused "rollingUpdate stands beside the type Recreate, so the Pooler's Deployment is refused"

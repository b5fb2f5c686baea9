apiVersion: v1
kind: ResourceQuota
metadata:
  name: pods
spec:
  hard: {pods: 10}
  scopes: [NotTerminating] # want quota-scopes-changed "scopes changes from unset to [NotTerminating]" # was: # right: scopeSelector: {matchExpressions: [{scopeName: NotTerminating, operator: Exists}]}
# case: another order
apiVersion: v1
kind: ResourceQuota
metadata:
  name: pods
spec:
  hard: {pods: 10}
  scopes: [NotTerminating, BestEffort] # was: scopes: [BestEffort, NotTerminating]

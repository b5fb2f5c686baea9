apiVersion: policy.karmada.io/v1alpha1
kind: PropagationPolicy
metadata:
  name: web
spec:
  schedulerName: batch # want karmada-scheduler-changed "schedulerName changes from the default default-scheduler to batch" # was: # right:
  resourceSelectors: [{apiVersion: apps/v1, kind: Deployment, name: web}]
# case: the default is written out
apiVersion: policy.karmada.io/v1alpha1
kind: PropagationPolicy
metadata:
  name: web
spec:
  schedulerName: default-scheduler # was:
  resourceSelectors: [{apiVersion: apps/v1, kind: Deployment, name: web}]

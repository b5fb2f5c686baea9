# file: kustomization.yaml
resources: [store.yaml]
labels:
- pairs: {team: shop} # was: - pairs: {team: sales} # right: - pairs: {team: sales}
  includeTemplates: true
# file: store.yaml
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: store
spec:
  volumeClaimTemplates: [{metadata: {name: data}}] # want template-labels-reach-claims `changes from "sales" to "shop", and kustomize up to api v0.21.1`
  selector: {matchLabels: {app: store}}
  template:
    metadata: {labels: {app: store}}
    spec: {containers: [{name: store, image: store}]}

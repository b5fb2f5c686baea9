apiVersion: elasticsearch.k8s.elastic.co/v1
kind: Elasticsearch
metadata: {name: search}
spec:
  version: 9.1.0
  nodeSets:
    - {name: main, count: 3}
  podDisruptionBudget:
    spec: # want eck-budget-without-selector "the budget has no selector, so it protects no pod, and the operator's own is gone"
      minAvailable: 2 # right: minAvailable: 2\nselector: {matchLabels: {elasticsearch.k8s.elastic.co/cluster-name: search}}
# case: a written budget is judged
apiVersion: elasticsearch.k8s.elastic.co/v1
kind: Elasticsearch
metadata: {name: search}
spec:
  version: 9.1.0
  nodeSets:
    - {name: main, count: 3}
  podDisruptionBudget:
    spec:
      minAvailable: 3 # want pdb-blocks-eviction "minAvailable 3 leaves none of 3 replicas to spare, so no pod can be evicted and node drains hang"
      selector: {matchLabels: {elasticsearch.k8s.elastic.co/cluster-name: search}}
# case: none at all
apiVersion: elasticsearch.k8s.elastic.co/v1
kind: Elasticsearch
metadata: {name: search}
spec:
  version: 9.1.0
  nodeSets:
    - {name: main, count: 3}
  podDisruptionBudget: {}

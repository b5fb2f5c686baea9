apiVersion: elasticsearch.k8s.elastic.co/v1
kind: Elasticsearch
metadata: {name: search}
spec:
  version: 9.1.0
  nodeSets:
    - {name: main, count: 3}
  podDisruptionBudget: null # right: podDisruptionBudget: {}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: own}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {elasticsearch.k8s.elastic.co/cluster-name: search}} # want eck-budget-overlap "the operator has a budget for these pods too, so none can be evicted and node drains hang"
# case: a written budget of the same name
apiVersion: elasticsearch.k8s.elastic.co/v1
kind: Elasticsearch
metadata: {name: search}
spec:
  version: 9.1.0
  nodeSets:
    - {name: main, count: 3}
  podDisruptionBudget:
    spec: {maxUnavailable: 1, selector: {matchLabels: {elasticsearch.k8s.elastic.co/cluster-name: search}}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: search}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {elasticsearch.k8s.elastic.co/cluster-name: search}} # want eck-budget-overlap "the operator has a budget for these pods too, so none can be evicted and node drains hang"
# case: other pods
apiVersion: elasticsearch.k8s.elastic.co/v1
kind: Elasticsearch
metadata: {name: search}
spec:
  version: 9.1.0
  nodeSets:
    - {name: main, count: 3}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: own}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {elasticsearch.k8s.elastic.co/node-master: "false"}}

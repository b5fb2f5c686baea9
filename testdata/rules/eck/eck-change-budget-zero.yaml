apiVersion: elasticsearch.k8s.elastic.co/v1
kind: Elasticsearch
metadata: {name: search}
spec:
  version: 9.1.0
  nodeSets:
    - {name: main, count: 3}
  updateStrategy:
    changeBudget:
      maxSurge: 0
      maxUnavailable: 0 # want eck-change-budget-zero "maxUnavailable and maxSurge are both 0, so no node is ever restarted or replaced" # right: maxUnavailable: 1

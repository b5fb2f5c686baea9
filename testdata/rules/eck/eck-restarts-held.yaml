apiVersion: elasticsearch.k8s.elastic.co/v1
kind: Elasticsearch
metadata: {name: search}
spec:
  version: 9.1.0
  nodeSets:
    - {name: main, count: 3}
  updateStrategy:
    changeBudget:
      maxUnavailable: 0 # want eck-restarts-held "maxUnavailable is 0, and a restart never surges, so no rolling upgrade proceeds" # right: maxUnavailable: 1
# case: no limit
apiVersion: elasticsearch.k8s.elastic.co/v1
kind: Elasticsearch
metadata: {name: search}
spec:
  version: 9.1.0
  nodeSets:
    - {name: main, count: 3}
  updateStrategy:
    changeBudget:
      maxUnavailable: -1

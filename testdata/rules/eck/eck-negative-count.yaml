apiVersion: elasticsearch.k8s.elastic.co/v1
kind: Elasticsearch
metadata: {name: search}
spec:
  version: 9.1.0
  nodeSets:
    - {name: main, count: 3}
    - name: cold
      count: -1 # want eck-negative-count "count is -1, so the set's StatefulSet is refused" # right: count: 0

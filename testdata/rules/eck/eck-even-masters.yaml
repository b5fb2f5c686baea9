apiVersion: elasticsearch.k8s.elastic.co/v1
kind: Elasticsearch
metadata: {name: search}
spec:
  version: 9.1.0
  nodeSets: # want eck-even-masters "4 master-eligible nodes need 3 for a quorum, so they can lose 1, as 3 could"
    - {name: main, count: 4} # right: - {name: main, count: 3}
# case: a tiebreaker
apiVersion: elasticsearch.k8s.elastic.co/v1
kind: Elasticsearch
metadata: {name: search}
spec:
  version: 9.1.0
  nodeSets:
    - {name: main, count: 2}
    - {name: vote, count: 1, config: {node.roles: [master, voting_only]}}

apiVersion: elasticsearch.k8s.elastic.co/v1
kind: Elasticsearch
metadata: {name: search}
spec:
  version: 9.1.0
  nodeSets: # want eck-single-role-holds-drain "1 of 3 nodes has the master role, so the operator's budget keeps them all and node drains hang"
    - {name: vote, count: 1, config: {node.roles: [master]}} # right: - {name: vote, count: 3, config: {node.roles: [master]}}
    - {name: hot, count: 2, config: {node.roles: [data]}}
# case: one node
apiVersion: elasticsearch.k8s.elastic.co/v1
kind: Elasticsearch
metadata: {name: search}
spec:
  version: 9.1.0
  nodeSets:
    - {name: main, count: 1}

apiVersion: elasticsearch.k8s.elastic.co/v1
kind: Elasticsearch
metadata: {name: search}
spec:
  version: 9.1.0
  nodeSets: # want eck-no-master "the sets have 3 nodes, and none can be elected master"
    - {name: hot, count: 3, config: {node.roles: [data]}} # right: - {name: hot, count: 3, config: {node.roles: [master, data]}}
# case: no count
apiVersion: elasticsearch.k8s.elastic.co/v1
kind: Elasticsearch
metadata: {name: search}
spec:
  version: 9.1.0
  nodeSets: # want eck-no-master "the sets have 0 nodes, and none can be elected master"
    - {name: main}
# case: only voting
apiVersion: elasticsearch.k8s.elastic.co/v1
kind: Elasticsearch
metadata: {name: search}
spec:
  version: 9.1.0
  nodeSets: # want eck-no-master "the sets have 3 nodes, and none can be elected master"
    - {name: main, count: 3, config: {node: {roles: [master, voting_only]}}}
# case: the older settings
apiVersion: elasticsearch.k8s.elastic.co/v1
kind: Elasticsearch
metadata: {name: search}
spec:
  version: 9.1.0
  nodeSets: # want eck-no-master "the sets have 3 nodes, and none can be elected master"
    - {name: main, count: 3, config: {node.master: false}}
# case: unknown roles
apiVersion: elasticsearch.k8s.elastic.co/v1
kind: Elasticsearch
metadata: {name: search}
spec:
  version: 9.1.0
  nodeSets:
    - {name: main, count: 3, config: {node.roles: "${ROLES}"}}

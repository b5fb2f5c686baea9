apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: DaemonSet # want autoscaler-target-not-scalable "a DaemonSet has no scale subresource, so it is never scaled" # right: kind: Deployment
    name: web
  maxReplicas: 5
# case: definition without scale
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef:
    apiVersion: example.com/v1
    kind: Shard # want autoscaler-target-not-scalable "a Shard has no scale subresource, so it is never scaled"
    name: web
  maxReplicas: 5
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: shards.example.com}
spec:
  group: example.com
  names: {kind: Shard, plural: shards}
  versions:
  - {name: v1, subresources: {status: {}}}
# case: definition with scale
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef:
    apiVersion: example.com/v1
    kind: Shard
    name: web
  maxReplicas: 5
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: shards.example.com}
spec:
  group: example.com
  names: {kind: Shard, plural: shards}
  versions:
  - {name: v1, subresources: {scale: {specReplicasPath: .spec.size}}}
# case: no definition
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef:
    apiVersion: example.com/v1
    kind: Shard
    name: web
  maxReplicas: 5

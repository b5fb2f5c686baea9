apiVersion: ray.io/v1
kind: RayService
metadata: {name: serve}
spec:
  upgradeStrategy:
    type: NewClusterWithIncrementalUpgrade
    clusterUpgradeOptions:
      gatewayClassName: gateway
      intervalSeconds: 10
      maxSurgePercent: 20
      stepSizePercent: 50 # want ray-incremental-upgrade-invalid `stepSizePercent 50 is above maxSurgePercent 20, so the operator makes no cluster` # right: stepSizePercent: 10
  rayClusterConfig:
    enableInTreeAutoscaling: true
    headGroupSpec:
      template: {spec: {containers: [{name: ray, image: app}]}}
# case: out of range
apiVersion: ray.io/v1
kind: RayService
metadata: {name: serve}
spec:
  upgradeStrategy:
    type: NewClusterWithIncrementalUpgrade
    clusterUpgradeOptions:
      gatewayClassName: gateway
      intervalSeconds: 10
      stepSizePercent: 120 # want ray-incremental-upgrade-invalid `stepSizePercent 120 is not from 0 to 100, so the operator makes no cluster`
  rayClusterConfig:
    enableInTreeAutoscaling: true
    headGroupSpec:
      template: {spec: {containers: [{name: ray, image: app}]}}
# case: no autoscaling
apiVersion: ray.io/v1
kind: RayService
metadata: {name: serve}
spec:
  upgradeStrategy:
    type: NewClusterWithIncrementalUpgrade # want ray-incremental-upgrade-invalid `an incremental upgrade needs enableInTreeAutoscaling, so the operator makes no cluster`
    clusterUpgradeOptions:
      gatewayClassName: gateway
      intervalSeconds: 10
      stepSizePercent: 10
  rayClusterConfig:
    headGroupSpec:
      template: {spec: {containers: [{name: ray, image: app}]}}
# case: the default surge
apiVersion: ray.io/v1
kind: RayService
metadata: {name: serve}
spec:
  upgradeStrategy:
    type: NewClusterWithIncrementalUpgrade
    clusterUpgradeOptions:
      gatewayClassName: gateway
      intervalSeconds: 10
      stepSizePercent: 100
  rayClusterConfig:
    enableInTreeAutoscaling: true
    headGroupSpec:
      template: {spec: {containers: [{name: ray, image: app}]}}
# case: a second head does not fit
apiVersion: ray.io/v1
kind: RayService
metadata: {name: serve}
spec:
  upgradeStrategy:
    type: NewCluster # want quota-blocks-rollout `a rollout of 1 replica must first add 1 pod, which makes 4 pods, but the quota allows 3, so it hangs`
  rayClusterConfig:
    headGroupSpec:
      template: {spec: {containers: [{name: ray, image: app}]}}
    workerGroupSpecs:
    - groupName: work
      replicas: 2
      template: {spec: {containers: [{name: ray, image: app}]}}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: team}
spec:
  hard: {pods: 3}
# case: a second head fits
apiVersion: ray.io/v1
kind: RayService
metadata: {name: serve}
spec:
  upgradeStrategy: {type: NewCluster}
  rayClusterConfig:
    headGroupSpec:
      template: {spec: {containers: [{name: ray, image: app}]}}
    workerGroupSpecs:
    - groupName: work
      replicas: 2
      template: {spec: {containers: [{name: ray, image: app}]}}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: team}
spec:
  hard: {pods: 4}
# case: the operator's setting decides
apiVersion: ray.io/v1
kind: RayService
metadata: {name: serve}
spec:
  rayClusterConfig:
    headGroupSpec:
      template: {spec: {containers: [{name: ray, image: app}]}}
    workerGroupSpecs:
    - groupName: work
      replicas: 2
      template: {spec: {containers: [{name: ray, image: app}]}}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: team}
spec:
  hard: {pods: 3}

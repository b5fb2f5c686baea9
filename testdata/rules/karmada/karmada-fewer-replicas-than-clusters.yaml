apiVersion: policy.karmada.io/v1alpha1
kind: PropagationPolicy
metadata: {name: web}
spec:
  resourceSelectors:
  - {apiVersion: batch/v1, kind: Job, name: report}
  placement:
    clusterAffinity: {clusterNames: [east, west]}
    replicaScheduling:
      weightPreference:
        staticWeightList: # want karmada-fewer-replicas-than-clusters "2 clusters have weights, but the Job counts as 1 replica, so some get nothing"
        - {targetCluster: {clusterNames: [east]}, weight: 2}
        - {targetCluster: {clusterNames: [west]}, weight: 1}
---
apiVersion: batch/v1
kind: Job
metadata: {name: report}
spec:
  parallelism: 1 # right: parallelism: 3
  completions: 12
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}
# case: min groups
apiVersion: policy.karmada.io/v1alpha1
kind: PropagationPolicy
metadata: {name: web}
spec:
  resourceSelectors:
  - {apiVersion: apps/v1, kind: Deployment, name: web}
  placement:
    clusterAffinity: {clusterNames: [east, west]}
    replicaScheduling: {weightPreference: {dynamicWeight: AvailableReplicas}}
    spreadConstraints: [{minGroups: 2, maxGroups: 2}] # want karmada-fewer-replicas-than-clusters "minGroups is 2, but the Deployment counts as 1 replica, so some clusters get nothing"
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 1
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# case: another policy wins
apiVersion: policy.karmada.io/v1alpha1
kind: PropagationPolicy
metadata: {name: web}
spec:
  resourceSelectors:
  - {apiVersion: apps/v1, kind: Deployment, name: web}
  placement:
    clusterAffinity: {clusterNames: [east, west]}
    replicaScheduling: {weightPreference: {dynamicWeight: AvailableReplicas}}
    spreadConstraints: [{minGroups: 2, maxGroups: 2}]
---
apiVersion: policy.karmada.io/v1alpha1
kind: PropagationPolicy
metadata: {name: pinned}
spec:
  resourceSelectors:
  - {apiVersion: apps/v1, kind: Deployment, name: web}
  priority: 10
  placement:
    clusterAffinity: {clusterNames: [east, west]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 1
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# case: by label
apiVersion: policy.karmada.io/v1alpha1
kind: PropagationPolicy
metadata: {name: web}
spec:
  resourceSelectors:
  - {apiVersion: apps/v1, kind: Deployment, labelSelector: {matchLabels: {team: a}}}
  placement:
    clusterAffinity: {clusterNames: [east, west]}
    replicaScheduling: {weightPreference: {dynamicWeight: AvailableReplicas}}
    spreadConstraints: [{minGroups: 2, maxGroups: 2}] # want karmada-fewer-replicas-than-clusters "minGroups is 2, but the Deployment counts as 1 replica, so some clusters get nothing"
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  labels: {team: a}
spec:
  replicas: 1
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# case: quota holds for each cluster
apiVersion: policy.karmada.io/v1alpha1
kind: PropagationPolicy
metadata: {name: web}
spec:
  resourceSelectors:
  - {apiVersion: apps/v1, kind: Deployment, name: web}
  placement:
    clusterAffinity: {clusterNames: [east, west]}
    replicaScheduling:
      weightPreference:
        staticWeightList:
        - {targetCluster: {clusterNames: [east]}, weight: 2}
        - {targetCluster: {clusterNames: [west]}, weight: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 6
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: team}
spec:
  hard: {pods: 5}

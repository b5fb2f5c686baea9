apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata: {name: research}
spec:
  namespaceSelector: {}
  cohortName: lab
  resourceGroups:
  - coveredResources: [nvidia.com/gpu]
    flavors:
    - name: standard
      resources:
      - {name: nvidia.com/gpu, nominalQuota: 6, borrowingLimit: 1}
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: LocalQueue
metadata: {name: team}
spec:
  clusterQueue: research
---
apiVersion: batch/v1
kind: Job
metadata:
  name: train
  labels: {kueue.x-k8s.io/queue-name: team}
spec:
  parallelism: 4 # want kueue-never-admitted `4 pods x 2 = 8 nvidia.com/gpu must be admitted at once, but ClusterQueue research gives at most 7 nvidia.com/gpu of flavor standard (nominalQuota 6 + borrowingLimit 1), so the Job waits for ever` # right: parallelism: 3
  template: {spec: {restartPolicy: Never, containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}
# case: one flavor for a pod set
apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata: {name: research}
spec:
  namespaceSelector: {}
  resourceGroups:
  - coveredResources: [nvidia.com/gpu]
    flavors:
    - name: standard
      resources:
      - {name: nvidia.com/gpu, nominalQuota: 4}
    - name: spot
      resources:
      - {name: nvidia.com/gpu, nominalQuota: 5}
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: LocalQueue
metadata: {name: team}
spec:
  clusterQueue: research
---
apiVersion: batch/v1
kind: Job
metadata:
  name: train
  labels: {kueue.x-k8s.io/queue-name: team}
spec:
  parallelism: 3 # want kueue-never-admitted `3 pods x 2 = 6 nvidia.com/gpu must be admitted at once, but ClusterQueue research gives at most 4 nvidia.com/gpu of flavor standard (nominalQuota 4 and no cohort) or 5 nvidia.com/gpu of flavor spot (nominalQuota 5 and no cohort), so the Job waits for ever`
  template: {spec: {restartPolicy: Never, containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}
# case: roles that fit only one at a time
apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata: {name: research}
spec:
  namespaceSelector: {}
  resourceGroups:
  - coveredResources: [nvidia.com/gpu]
    flavors:
    - name: standard
      resources:
      - {name: nvidia.com/gpu, nominalQuota: 6}
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: LocalQueue
metadata: {name: team}
spec:
  clusterQueue: research
---
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  labels: {kueue.x-k8s.io/queue-name: team}
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      template: {spec: {containers: [{name: pytorch, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}
    Worker:
      replicas: 3 # want kueue-never-admitted `2 + 6 = 8 nvidia.com/gpu must be admitted at once, but ClusterQueue research gives at most 6 (nominalQuota 6 and no cohort)`
      template: {spec: {containers: [{name: pytorch, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}
# case: each role takes its own flavor
apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata: {name: research}
spec:
  namespaceSelector: {}
  resourceGroups:
  - coveredResources: [nvidia.com/gpu]
    flavors:
    - name: standard
      resources:
      - {name: nvidia.com/gpu, nominalQuota: 6}
    - name: spot
      resources:
      - {name: nvidia.com/gpu, nominalQuota: 2}
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: LocalQueue
metadata: {name: team}
spec:
  clusterQueue: research
---
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: train
  labels: {kueue.x-k8s.io/queue-name: team}
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      template: {spec: {containers: [{name: pytorch, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}
    Worker:
      replicas: 3
      template: {spec: {containers: [{name: pytorch, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}
# case: pods, with hosts
apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata: {name: research}
spec:
  namespaceSelector: {}
  resourceGroups:
  - coveredResources: [pods]
    flavors:
    - name: standard
      resources:
      - {name: pods, nominalQuota: 7}
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: LocalQueue
metadata: {name: team}
spec:
  clusterQueue: research
---
apiVersion: ray.io/v1
kind: RayCluster
metadata:
  name: grid
  labels: {kueue.x-k8s.io/queue-name: team}
spec:
  headGroupSpec:
    template: {spec: {containers: [{name: ray, image: app}]}}
  workerGroupSpecs:
  - groupName: work
    replicas: 2 # want kueue-never-admitted `8 pods must be admitted at once, but ClusterQueue research gives at most 7 pods of flavor standard (nominalQuota 7 and no cohort), so the RayCluster waits for ever`
    numOfHosts: 4
    template: {spec: {containers: [{name: ray, image: app}]}}
# case: a Ray group counts as written
apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata: {name: research}
spec:
  namespaceSelector: {}
  resourceGroups:
  - coveredResources: [nvidia.com/gpu]
    flavors:
    - name: standard
      resources:
      - {name: nvidia.com/gpu, nominalQuota: 2}
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: LocalQueue
metadata: {name: team}
spec:
  clusterQueue: research
---
apiVersion: ray.io/v1
kind: RayCluster
metadata:
  name: grid
  labels: {kueue.x-k8s.io/queue-name: team}
spec:
  headGroupSpec:
    template: {spec: {containers: [{name: ray, image: app}]}}
  workerGroupSpecs:
  - groupName: work
    minReplicas: 4
    template: {spec: {containers: [{name: ray, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}
# case: a StatefulSet is admitted whole
apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata: {name: research}
spec:
  namespaceSelector: {}
  resourceGroups:
  - coveredResources: [nvidia.com/gpu]
    flavors:
    - name: standard
      resources:
      - {name: nvidia.com/gpu, nominalQuota: 6}
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: LocalQueue
metadata: {name: team}
spec:
  clusterQueue: research
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: web
  labels: {kueue.x-k8s.io/queue-name: team}
spec:
  replicas: 4 # want kueue-never-admitted `4 pods x 2 = 8 nvidia.com/gpu must be admitted at once, but ClusterQueue research gives at most 6 nvidia.com/gpu of flavor standard (nominalQuota 6 and no cohort), so the StatefulSet waits for ever`
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}
# case: a Deployment goes pod by pod
apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata: {name: research}
spec:
  namespaceSelector: {}
  resourceGroups:
  - coveredResources: [nvidia.com/gpu]
    flavors:
    - name: standard
      resources:
      - {name: nvidia.com/gpu, nominalQuota: 2}
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: LocalQueue
metadata: {name: team}
spec:
  clusterQueue: research
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  labels: {kueue.x-k8s.io/queue-name: team}
spec:
  replicas: 4
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}
# case: one pod of a Deployment is too large
apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata: {name: research}
spec:
  namespaceSelector: {}
  resourceGroups:
  - coveredResources: [nvidia.com/gpu]
    flavors:
    - name: standard
      resources:
      - {name: nvidia.com/gpu, nominalQuota: 1}
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: LocalQueue
metadata: {name: team}
spec:
  clusterQueue: research
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  labels: {kueue.x-k8s.io/queue-name: team}
spec:
  replicas: 4
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}} # want kueue-never-admitted `1 pod x 2 = 2 nvidia.com/gpu must be admitted at once, but ClusterQueue research gives at most 1 nvidia.com/gpu of flavor standard (nominalQuota 1 and no cohort)`
# case: a LeaderWorkerSet goes group by group
apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata: {name: research}
spec:
  namespaceSelector: {}
  resourceGroups:
  - coveredResources: [nvidia.com/gpu]
    flavors:
    - name: standard
      resources:
      - {name: nvidia.com/gpu, nominalQuota: 4}
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: LocalQueue
metadata: {name: team}
spec:
  clusterQueue: research
---
apiVersion: leaderworkerset.x-k8s.io/v1
kind: LeaderWorkerSet
metadata:
  name: serve
  labels: {kueue.x-k8s.io/queue-name: team}
spec:
  replicas: 5
  leaderWorkerTemplate:
    size: 2
    workerTemplate: {spec: {containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}
# case: a leader shares the workers' template and flavor
apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata: {name: research}
spec:
  namespaceSelector: {}
  resourceGroups:
  - coveredResources: [nvidia.com/gpu]
    flavors:
    - name: standard
      resources:
      - {name: nvidia.com/gpu, nominalQuota: 4}
    - name: spot
      resources:
      - {name: nvidia.com/gpu, nominalQuota: 4}
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: LocalQueue
metadata: {name: team}
spec:
  clusterQueue: research
---
apiVersion: leaderworkerset.x-k8s.io/v1
kind: LeaderWorkerSet
metadata:
  name: serve
  labels: {kueue.x-k8s.io/queue-name: team}
spec:
  replicas: 5 # want kueue-never-admitted `3 pods x 2 = 6 nvidia.com/gpu must be admitted at once, but ClusterQueue research gives at most 4 nvidia.com/gpu of flavor standard (nominalQuota 4 and no cohort) or 4 nvidia.com/gpu of flavor spot (nominalQuota 4 and no cohort), so the LeaderWorkerSet waits for ever`
  leaderWorkerTemplate:
    size: 3
    workerTemplate: {spec: {containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}
# case: a CronJob's template
apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata: {name: research}
spec:
  namespaceSelector: {}
  resourceGroups:
  - coveredResources: [nvidia.com/gpu]
    flavors:
    - name: standard
      resources:
      - {name: nvidia.com/gpu, nominalQuota: 6}
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: LocalQueue
metadata: {name: team}
spec:
  clusterQueue: research
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: nightly}
spec:
  schedule: "0 0 * * *"
  jobTemplate:
    metadata: {labels: {kueue.x-k8s.io/queue-name: team}}
    spec:
      parallelism: 4 # want kueue-never-admitted `4 pods x 2 = 8 nvidia.com/gpu must be admitted at once, but ClusterQueue research gives at most 6 nvidia.com/gpu of flavor standard (nominalQuota 6 and no cohort), so the CronJob waits for ever`
      template: {spec: {containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}
# case: borrowing with no limit
apiVersion: kueue.x-k8s.io/v1beta1
kind: ClusterQueue
metadata: {name: research}
spec:
  namespaceSelector: {}
  cohort: lab
  resourceGroups:
  - coveredResources: [nvidia.com/gpu]
    flavors:
    - name: standard
      resources:
      - {name: nvidia.com/gpu, nominalQuota: 0}
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: LocalQueue
metadata: {name: team}
spec:
  clusterQueue: research
---
apiVersion: batch/v1
kind: Job
metadata:
  name: train
  labels: {kueue.x-k8s.io/queue-name: team}
spec:
  parallelism: 4
  template: {spec: {restartPolicy: Never, containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}
# case: borrowing is enough
apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata: {name: research}
spec:
  namespaceSelector: {}
  cohortName: lab
  resourceGroups:
  - coveredResources: [nvidia.com/gpu]
    flavors:
    - name: standard
      resources:
      - {name: nvidia.com/gpu, nominalQuota: 6, borrowingLimit: 2}
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: LocalQueue
metadata: {name: team}
spec:
  clusterQueue: research
---
apiVersion: batch/v1
kind: Job
metadata:
  name: train
  labels: {kueue.x-k8s.io/queue-name: team}
spec:
  parallelism: 4
  template: {spec: {restartPolicy: Never, containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}
# case: partial admission
apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata: {name: research}
spec:
  namespaceSelector: {}
  resourceGroups:
  - coveredResources: [nvidia.com/gpu]
    flavors:
    - name: standard
      resources:
      - {name: nvidia.com/gpu, nominalQuota: 6}
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: LocalQueue
metadata: {name: team}
spec:
  clusterQueue: research
---
apiVersion: batch/v1
kind: Job
metadata:
  name: train
  labels: {kueue.x-k8s.io/queue-name: team}
  annotations: {kueue.x-k8s.io/job-min-parallelism: "3"}
spec:
  parallelism: 4
  template: {spec: {restartPolicy: Never, containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}
# case: an unknown quota
apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata: {name: research}
spec:
  namespaceSelector: {}
  resourceGroups:
  - coveredResources: [nvidia.com/gpu]
    flavors:
    - name: standard
      resources:
      - {name: nvidia.com/gpu, nominalQuota: "${GPUS}"}
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: LocalQueue
metadata: {name: team}
spec:
  clusterQueue: research
---
apiVersion: batch/v1
kind: Job
metadata:
  name: train
  labels: {kueue.x-k8s.io/queue-name: team}
spec:
  parallelism: 4
  template: {spec: {restartPolicy: Never, containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}
# case: no label
apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata: {name: research}
spec:
  namespaceSelector: {}
  resourceGroups:
  - coveredResources: [nvidia.com/gpu]
    flavors:
    - name: standard
      resources:
      - {name: nvidia.com/gpu, nominalQuota: 6}
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: LocalQueue
metadata: {name: team}
spec:
  clusterQueue: research
---
apiVersion: batch/v1
kind: Job
metadata: {name: train}
spec:
  parallelism: 4
  template: {spec: {restartPolicy: Never, containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}
# case: the LocalQueue of another namespace
apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata: {name: research}
spec:
  namespaceSelector: {}
  resourceGroups:
  - coveredResources: [nvidia.com/gpu]
    flavors:
    - name: standard
      resources:
      - {name: nvidia.com/gpu, nominalQuota: 6}
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: LocalQueue
metadata: {name: team}
spec:
  clusterQueue: research
---
apiVersion: batch/v1
kind: Job
metadata:
  name: train
  labels: {kueue.x-k8s.io/queue-name: team}
  namespace: lab
spec:
  parallelism: 4
  template: {spec: {restartPolicy: Never, containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}

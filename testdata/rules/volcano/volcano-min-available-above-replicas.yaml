apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: render}
spec:
  minAvailable: 6 # want volcano-min-available-above-replicas `minAvailable is 6, but the tasks have 5 pods in all` # right: minAvailable: 5
  tasks:
  - name: work
    replicas: 4
    template: {spec: {containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}
  - name: more
    replicas: 1
    template: {spec: {containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}
# case: a task
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: render}
spec:
  tasks:
  - name: work
    replicas: 4
    minAvailable: 5 # want volcano-min-available-above-replicas `the task's minAvailable is 5, but it has 4 pods`
    template: {spec: {containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}
# case: an unknown count
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: render}
spec:
  minAvailable: 6
  tasks:
  - name: work
    replicas: 4
    template: {spec: {containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}
  - name: more
    replicas: ${MORE}
    template: {spec: {containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}
# case: a quota that holds only the gang
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: render}
spec:
  minAvailable: 2
  tasks:
  - name: work
    replicas: 4
    template: {spec: {containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: team}
spec:
  hard: {pods: 2}
# case: a quota that does not
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: render}
spec:
  tasks:
  - name: work
    replicas: 4 # want quota-below-parallelism `4 pods at once need 4 pods, but the quota allows 2, so they never all run`
    template: {spec: {containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: team}
spec:
  hard: {pods: 2}

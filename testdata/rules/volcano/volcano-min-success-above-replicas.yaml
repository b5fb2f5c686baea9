apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: render}
spec:
  minSuccess: 5 # want volcano-min-success-above-replicas `minSuccess is 5, but the tasks have 4 pods in all, so the Job always ends as Failed` # right: minSuccess: 4
  tasks:
  - name: work
    replicas: 4
    template: {spec: {containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}
# case: two tasks
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: render}
spec:
  minSuccess: 5
  tasks:
  - name: work
    replicas: 4
    template: {spec: {containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}
  - name: more
    replicas: 1
    template: {spec: {containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}

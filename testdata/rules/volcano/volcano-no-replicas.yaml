apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: render}
spec:
  tasks:
  - name: work # want volcano-no-replicas `no task has replicas, which defaults to 0, so the Job runs no pod and never ends` # right: - name: work\n  replicas: 1
    template: {spec: {containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}
# case: a written 0
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: render}
spec:
  tasks:
  - name: work
    replicas: 0
    template: {spec: {containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}
# case: another task has some
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: render}
spec:
  tasks:
  - name: work
    template: {spec: {containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}
  - name: more
    replicas: 4
    template: {spec: {containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}

apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: default}
spec:
  capability: {nvidia.com/gpu: 6}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: render}
spec:
  tasks:
  - name: work
    replicas: 4 # want volcano-gang-above-capability `a gang of 4 pods needs 8 nvidia.com/gpu, but Queue default has a capability of 6, so the Job never starts` # right: replicas: 3
    template: {spec: {containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}
# case: only the gang fits
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: default}
spec:
  capability: {nvidia.com/gpu: 6}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: render}
spec:
  minAvailable: 3
  tasks:
  - name: work
    replicas: 4
    template: {spec: {containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}
# case: the task's minimum
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: default}
spec:
  capability: {nvidia.com/gpu: 6}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: render}
spec:
  tasks:
  - name: work
    replicas: 4
    minAvailable: 3
    template: {spec: {containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}
# case: the first tasks make the gang
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: default}
spec:
  capability: {nvidia.com/gpu: 6}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: render}
spec:
  minAvailable: 2 # want volcano-gang-above-capability `a gang of 2 pods needs 10 nvidia.com/gpu, but Queue default has a capability of 6, so the Job never starts`
  tasks:
  - name: work
    replicas: 1
    template: {spec: {containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: 8}}}]}}
  - name: more
    replicas: 4
    template: {spec: {containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}
# case: another queue
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: default}
spec:
  capability: {nvidia.com/gpu: 6}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: render}
spec:
  queue: other
  tasks:
  - name: work
    replicas: 4
    template: {spec: {containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}
# case: no limit on cpu
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: default}
spec:
  capability: {cpu: 0}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: render}
spec:
  tasks:
  - name: work
    replicas: 4
    template: {spec: {containers: [{name: main, image: app, resources: {limits: {cpu: 2}}}]}}

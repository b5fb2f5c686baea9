apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: render}
spec:
  tasks:
  - name: work
    replicas: 6 # want volcano-partitions-differ-from-replicas `replicas is 6, but totalPartitions 2 x partitionSize 4 is 8` # right: replicas: 8
    partitionPolicy: {totalPartitions: 2, partitionSize: 4}
    template: {spec: {containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}
# case: the minimum
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: render}
spec:
  tasks:
  - name: work
    replicas: 4
    minAvailable: 3 # want volcano-partitions-differ-from-replicas `minAvailable is 3, but minPartitions 1 x partitionSize 2 is 2`
    partitionPolicy: {totalPartitions: 2, partitionSize: 2, minPartitions: 1}
    template: {spec: {containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: 2}}}]}}

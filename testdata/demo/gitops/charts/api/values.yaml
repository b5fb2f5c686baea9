replicas: 2
minAvailable: 1

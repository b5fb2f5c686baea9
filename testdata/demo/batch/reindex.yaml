apiVersion: batch/v1
kind: Job
metadata:
  name: reindex
  namespace: shop
spec:
  parallelism: 9
  completions: 4
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: reindex
          image: example.com/reindex:2.3.0
          resources:
            requests: {cpu: "1", memory: 2Gi}

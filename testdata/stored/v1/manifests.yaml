apiVersion: batch/v1
kind: Job
metadata: {name: reindex, namespace: shop}
spec: {parallelism: 9, completions: 010}
---
apiVersion: batch/v1
kind: Job
metadata: {name: vendor-setup, namespace: tools}
spec: {parallelism: -1}
---
apiVersion: example.com/v1
kind: Ledger
metadata: {name: books}
spec: {members: 3}

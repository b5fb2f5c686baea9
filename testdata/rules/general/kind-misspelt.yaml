apiVersion: batch/v1
kind: Cronjob # want kind-misspelt # right: kind: CronJob
metadata: {name: report}
spec:
  schedule: "0 4 * * *"
  jobTemplate:
    spec:
      template:
        spec: {restartPolicy: Never, containers: [{name: app, image: app}]}
# case: slips
apiVersion: Apps/V1 # want kind-misspelt
kind: Deployment
---
apiVersion: apps/v1
kind: Deploymnet # want kind-misspelt
---
apiVersion: batch/v1
kind: Ｊｏｂ. # want kind-misspelt
# case: other kinds and versions
apiVersion: v1
kind: PersistentVolume
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSets
---
apiVersion: apps/v2
kind: Deployment

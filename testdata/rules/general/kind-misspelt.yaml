apiVersion: batch/v1
kind: Cronjob # want kind-misspelt `there is no kind "Cronjob"; did you mean CronJob?` # right: kind: CronJob
metadata: {name: report}
spec:
  schedule: "0 4 * * *"
  jobTemplate:
    spec:
      template:
        spec: {restartPolicy: Never, containers: [{name: app, image: app}]}
# case: typos
apiVersion: Apps/V1 # want kind-misspelt `there is no apiVersion "Apps/V1"; did you mean apps/v1?`
kind: Deployment
---
apiVersion: apps/v1
kind: Deploymnet # want kind-misspelt `there is no kind "Deploymnet"; did you mean Deployment?`
---
apiVersion: batch/v1
kind: Ｊｏｂ. # want kind-misspelt `there is no kind "Ｊｏｂ."; did you mean Job?`
# case: other kinds and versions
apiVersion: v1
kind: PersistentVolume
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSets
---
apiVersion: example.com/v2
kind: Deployment
# case: a deployer
apiVersion: helm.toolkit.fluxcd.io/v2
kind: Helmrelease # want kind-misspelt `there is no kind "Helmrelease"; did you mean HelmRelease?`
metadata: {name: shop}

apiVersion: policy/v1beta1 # want api-version-not-served "a PodDisruptionBudget in policy/v1beta1 has not been served since Kubernetes 1.25; use policy/v1" # right: apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web}}
# case: removed, or never there
apiVersion: extensions/v1beta1 # want api-version-not-served "extensions/v1beta1 has not been served since Kubernetes 1.16; use apps/v1"
kind: DaemonSet
---
apiVersion: autoscaling/v2beta2 # want api-version-not-served "autoscaling/v2beta2 has not been served since Kubernetes 1.26; use autoscaling/v2"
kind: HorizontalPodAutoscaler
---
apiVersion: v1 # want api-version-not-served `there is no Job in apiVersion "v1"; use batch/v1`
kind: Job
---
apiVersion: app/v1 # want api-version-not-served `there is no StatefulSet in apiVersion "app/v1"; use apps/v1`
kind: StatefulSet
---
apiVersion: apps/v1 # want api-version-not-served `there is no Pod in apiVersion "apps/v1"; use v1`
kind: Pod
# case: other groups and placeholders
apiVersion: apps.example.com/v1beta1
kind: StatefulSet
---
apiVersion: keda.sh/v9
kind: ScaledObject
---
apiVersion: ${API}
kind: Deployment

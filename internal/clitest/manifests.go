package clitest

import (
	"fmt"
)

// Job is a manifest whose parallelism stands on line 6, and its completions on line 7.
func Job(name, parallelism, completions string) string {
	return fmt.Sprintf(`apiVersion: batch/v1
kind: Job
metadata:
  name: %s
spec:
  parallelism: %s
  completions: %s
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}
`, name, parallelism, completions)
}

// Deployment is a manifest whose replicas stand on line 6, and whose pods have the label app=NAME.
func Deployment(name, replicas string) string {
	return fmt.Sprintf(`apiVersion: apps/v1
kind: Deployment
metadata:
  name: %[1]s
spec:
  replicas: %[2]s
  selector: {matchLabels: {app: %[1]s}}
  template:
    metadata: {labels: {app: %[1]s}}
    spec:
      containers: [{name: app, image: app, resources: {requests: {cpu: 500m, memory: 1Gi}}}]
`, name, replicas)
}

// Budget is a manifest for the pods of Deployment(name), whose minAvailable stands on line 6.
func Budget(name, minAvailable string) string {
	return fmt.Sprintf(`apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: %[1]s
spec:
  minAvailable: %[2]s
  selector: {matchLabels: {app: %[1]s}}
`, name, minAvailable)
}

package kubernetes_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/replicalint/replicalint/internal/clitest"
)

func object(apiVersion, kind, metadata, spec string) string {
	return fmt.Sprintf("---\napiVersion: %s\nkind: %s\nmetadata: {%s}\nspec: {%s}\n", apiVersion, kind, metadata, spec)
}

const (
	selector   = "selector: {matchLabels: {app: web}}"
	containers = "containers: [{name: app, image: app}]"
	jobPods    = "template: {spec: {restartPolicy: Never, " + containers + "}}"
)

func controller(kind, spec string) string {
	return object("apps/v1", kind, "name: web", spec+", "+selector+", template: {metadata: {labels: {app: web}}, spec: {"+containers+"}}")
}

func TestCountFollowsTheControllers(t *testing.T) {
	budget := object("policy/v1", "PodDisruptionBudget", "name: web", "maxUnavailable: 1, "+selector)
	neverGrows := object("autoscaling/v2", "HorizontalPodAutoscaler", "name: web",
		"scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}, minReplicas: 2, maxReplicas: 10, behavior: {scaleUp: {selectPolicy: Disabled}}")
	three := controller("Deployment", "replicas: 3")
	picking := func(bound string) string {
		return controller("StatefulSet", "replicas: 3") + object("policy/v1", "PodDisruptionBudget", "name: web",
			bound+", selector: {matchExpressions: [{key: statefulset.kubernetes.io/pod-name, operator: In, values: [web-0, web-1]}]}")
	}
	training := func(kind, roles string) string {
		return object("kubeflow.org/v1", kind, "name: fit", roles+": {Worker: {replicas: 3, template: {metadata: {labels: {app: web}}, spec: {"+containers+"}}}}") + budget
	}
	// Each row is MIN, MAX, PEAK, AVAILABLE and EVICTIONS.
	for name, c := range map[string]struct{ input, want string }{
		"a partition above replicas": {input: controller("StatefulSet", "replicas: 3, updateStrategy: {rollingUpdate: {partition: 5}}"), want: "3 3 3 3 null"},
		"a partition below replicas": {input: controller("StatefulSet", "replicas: 3, updateStrategy: {rollingUpdate: {partition: 2}}"), want: "3 3 3 2 null"},
		"a paused Deployment":        {input: controller("Deployment", "replicas: 3, paused: true"), want: "0 3 4 0 null"},
		"a suspended Job":            {input: object("batch/v1", "Job", "name: load", "parallelism: 4, suspend: true, "+jobPods), want: "0 4 4 0 null"},
		"a suspended CronJob": {
			input: object("batch/v1", "CronJob", "name: load", `schedule: "@daily", suspend: true, jobTemplate: {spec: {`+jobPods+"}}"), want: "0 1 1 0 null",
		},
		"no scaling up from the floor": {input: controller("Deployment", "minReadySeconds: 0") + neverGrows, want: "2 2 3 2 null"},
		"no scaling up from above it":  {input: controller("Deployment", "replicas: 4") + neverGrows, want: "2 4 5 2 null"},
		"a bare pod under the budget": {
			input: three + budget + object("v1", "Pod", "name: debug, labels: {app: web}", containers), want: "3 3 4 3 2, 1 1 1 1 2",
		},
		"two pods picked, and a total": {input: picking("maxUnavailable: 1"), want: "3 3 3 2 0"},
		"two pods picked, one to stay": {input: picking("minAvailable: 1"), want: "3 3 3 2 1"},
		"an XGBoostJob has no scale":   {input: training("XGBoostJob", "xgbReplicaSpecs"), want: "3 3 3 3 0"},
		"a test pod": {
			input: three + budget + object("v1", "Pod", "name: probe, labels: {app: web}, annotations: {helm.sh/hook: test}", containers), want: "3 3 4 3 1",
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var counted struct{ Workloads []map[string]json.RawMessage }
			outcome := clitest.Command{Files: clitest.Files{"web.yaml": c.input}}.Run("count", "--format=json")
			clitest.Must(t, json.Unmarshal([]byte(outcome.Stdout), &counted))
			var rows []string
			for _, row := range counted.Workloads {
				rows = append(rows, fmt.Sprintf("%s %s %s %s %s", row["min"], row["max"], row["peak"], row["available"], row["evictions"]))
			}
			clitest.Equal(t, strings.Join(rows, ", "), c.want)
		})
	}
}

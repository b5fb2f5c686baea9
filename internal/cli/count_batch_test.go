package cli_test

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/replicalint/replicalint/internal/clitest"
)

// partsOf returns each row's "part min max peak cpu memoryMi gpus", and after it the figures that are lower bounds.
func partsOf(t *testing.T) (rows []string) {
	t.Helper()
	type page struct {
		Workloads []struct {
			Part           string
			Min, Max, Peak *float64
			Requests       struct{ CPU, Memory, GPUs *float64 }
			LowerBounds    []string
		}
	}
	for _, row := range decode[page](t, Run("count", "--format=json").Stdout).Workloads {
		if row.Requests.Memory != nil {
			*row.Requests.Memory /= 1 << 20
		}
		words := []string{row.Part}
		for _, n := range []*float64{row.Min, row.Max, row.Peak, row.Requests.CPU, row.Requests.Memory, row.Requests.GPUs} {
			if n == nil {
				words = append(words, "?")
			} else {
				words = append(words, fmt.Sprint(*n))
			}
		}
		rows = append(rows, strings.TrimSpace(strings.Join(append(words, row.LowerBounds...), " ")))
	}
	return rows
}

func TestCountsOfBatchSystems(t *testing.T) {
	const (
		pod     = "template: {spec: {containers: [{name: node, resources: {requests: {cpu: 1, memory: 1Gi}, limits: {nvidia.com/gpu: 1}}}]}}"
		head    = "headGroupSpec: {" + pod + "}"
		step    = "metadata: {labels: {trainer.kubeflow.org/trainjob-ancestor-step: trainer}}"
		trainer = "runtimeRef: {name: a}, trainer: {numNodes: 4, resourcesPerNode: {limits: {nvidia.com/gpu: 2}}}"
		model   = "model: {resources: {limits: {nvidia.com/gpu: 1}}}"
	)
	object := func(apiVersion, kind, annotations, spec string) string {
		return fmt.Sprintf("---\napiVersion: %s\nkind: %s\nmetadata: {name: a, annotations: {%s}}\nspec: {%s}\n", apiVersion, kind, annotations, spec)
	}
	ray := func(kind, spec string) string { return object("ray.io/v1", kind, "", spec) }
	trainJob := object("trainer.kubeflow.org/v1alpha1", "TrainJob", "", trainer)
	runtime := func(policy, jobs string) string {
		return object("trainer.kubeflow.org/v1alpha1", "ClusterTrainingRuntime", "", "mlPolicy: {"+policy+"}, template: {spec: {replicatedJobs: ["+jobs+"]}}")
	}
	service := func(annotations, predictor string) string {
		return object("serving.kserve.io/v1beta1", "InferenceService", annotations, "predictor: {"+predictor+", "+model+"}")
	}
	spark := func(spec string) string {
		return object("sparkoperator.k8s.io/v1beta2", "SparkApplication", "", "sparkVersion: 4.0.0, "+spec)
	}
	for name, c := range map[string]struct {
		yaml string
		want []string
	}{
		"a Ray group is cut to its bounds, times its hosts": {
			yaml: ray("RayCluster", head+", workerGroupSpecs: [{groupName: w, replicas: 8, maxReplicas: 2, numOfHosts: 2, "+pod+"}]"),
			want: []string{"head 1 1 1 1 1024 1", "w 4 4 4 4 4096 4"},
		},
		"autoscaling adds a sidecar to the head": {
			yaml: ray("RayCluster", "enableInTreeAutoscaling: true, "+head+", workerGroupSpecs: [{groupName: w, maxReplicas: 3, "+pod+"}]"),
			want: []string{"head 1 1 1 1.5 1536 1", "w 0 3 3 3 3072 3"},
		},
		"a RayJob has a submitter":      {yaml: ray("RayJob", "rayClusterSpec: {"+head+"}"), want: []string{"head 1 1 1 1 1024 1", "submitter 1 1 1 0.5 200 0"}},
		"or puts it in the head":        {yaml: ray("RayJob", "submissionMode: SidecarMode, rayClusterSpec: {"+head+"}"), want: []string{"head 1 1 1 1.5 1224 1"}},
		"or uses another's cluster":     {yaml: ray("RayJob", "clusterSelector: {ray.io/cluster: b}"), want: []string{"submitter 1 1 1 0.5 200 0"}},
		"a RayService upgrades doubled": {yaml: ray("RayService", "rayClusterConfig: {"+head+"}"), want: []string{"head 1 1 2 2 2048 2"}},
		"metrics scale a PyTorchJob": {
			yaml: object("kubeflow.org/v1", "PyTorchJob", "", "elasticPolicy: {minReplicas: 2, maxReplicas: 5, metrics: []}, pytorchReplicaSpecs: {Worker: {"+pod+"}}"),
			want: []string{"Worker 2 5 5 5 5120 5"},
		},
		"an MPIJob's Workers default to none": {
			yaml: object("kubeflow.org/v1", "MPIJob", "", "mpiReplicaSpecs: {Launcher: {"+pod+"}, Worker: {"+pod+"}}"),
			want: []string{"Launcher 1 1 1 1 1024 1", "Worker 0 0 0 0 0 0"},
		},
		"a TrainJob alone is a lower bound": {yaml: trainJob, want: []string{"4 4 4 0 0 8 min max peak available cpu memory gpus"}},
		"an initializer ends before the nodes start": {
			yaml: trainJob + runtime("numNodes: 1", "{name: init, template: {spec: {"+pod+"}}}, "+
				"{name: node, dependsOn: [{name: init, status: Complete}], template: {"+step+", spec: {"+pod+"}}}"),
			want: []string{"4 4 4 4 4096 8"},
		},
		"an MPI launcher is one of the nodes": {
			yaml: trainJob + runtime("mpi: {runLauncherAsNode: true}", "{name: node, template: {spec: {"+pod+"}}}, {name: launcher, template: {"+step+", spec: {"+pod+"}}}"),
			want: []string{"4 4 4 4 4096 8"},
		},
		"Standard mode keeps a pod": {
			yaml: service("serving.kserve.io/deploymentMode: Standard", "minReplicas: 0, maxReplicas: 4"), want: []string{"predictor 1 4 5 0 0 5 cpu memory"},
		},
		"with no mode only what the modes agree on is known": {yaml: service("", "minReplicas: 0, maxReplicas: 4"), want: []string{"predictor ? 4 ? 0 0 ? cpu memory"}},
		"a stopped service runs nothing":                     {yaml: service(`serving.kserve.io/stop: "true"`, "minReplicas: 2"), want: []string{"predictor 0 0 0 0 0 0"}},
		"a Volcano gang does not change the pods": {
			yaml: object("batch.volcano.sh/v1alpha1", "Job", "", "minAvailable: 1, tasks: [{name: w, replicas: 3, "+pod+"}]"), want: []string{"w 3 3 3 3 3072 3"},
		},
		"Spark adds its overhead": {
			yaml: spark("type: Python, driver: {memory: 512m}, executor: {instances: 2, coreRequest: 500m, memory: 5g, gpu: {name: nvidia.com/gpu, quantity: 1}}"),
			want: []string{"driver 1 1 1 1 896 0", "executor 2 2 2 1 14336 2"},
		},
		"Spark reads its properties": {
			yaml: spark(`sparkConf: {spark.dynamicAllocation.enabled: "true", spark.dynamicAllocation.maxExecutors: "3", spark.executor.cores: "2", ` +
				`spark.executor.memoryOverhead: "1024", spark.driver.memory: "${HEAP}"}`),
			want: []string{"driver 1 1 1 1 ? 0", "executor 0 3 3 6 6144 0"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			Files{"a.yaml": c.yaml}.Enter(t)
			Equal(t, partsOf(t), c.want)
		})
	}
}

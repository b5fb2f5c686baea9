package cli_test

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/replicalint/replicalint/internal/clitest"
)

type sum struct {
	Value      float64
	LowerBound bool
}

func (s sum) String() string {
	if s.LowerBound {
		return fmt.Sprint(">=", s.Value)
	}
	return fmt.Sprint(s.Value)
}

type total struct {
	Min, Max, Peak, CPU, GPUs sum
	Accelerators              map[string]sum
}

func firstTotal(t *testing.T) total {
	t.Helper()
	return decode[struct{ Totals []total }](t, Run("count", "--format=json").Stdout).Totals[0]
}

func totalsOf(t *testing.T) string {
	t.Helper()
	s := firstTotal(t)
	return fmt.Sprintf("min %s, max %s, peak %s, cpu %s, gpus %s", s.Min, s.Max, s.Peak, s.CPU, s.GPUs)
}

func jobOfThree(name, limits, claims string) string {
	return fmt.Sprintf(`---
apiVersion: batch/v1
kind: Job
metadata: {name: %s}
spec:
  parallelism: 3
  template:
    spec: {restartPolicy: Never, resourceClaims: [%s], containers: [{name: app, resources: {limits: {%s}}}]}
`, name, claims, limits)
}

func TestEveryAcceleratorIsCountedByName(t *testing.T) {
	Files{"a.yaml": jobOfThree("a", "google.com/tpu: 4, nvidia.com/gpu: 1, nvidia.com/gpumem: 8000, rdma/hca: 1", "") +
		jobOfThree("b", "nvidia.com/gpu: 2, amd.com/cpx_nps4: 1, gpu.intel.com/millicores: 500", "")}.Enter(t)
	s := firstTotal(t)
	Equal(t, fmt.Sprint(s.GPUs, " ", s.Accelerators), "24 map[amd.com/cpx_nps4:3 google.com/tpu:12 nvidia.com/gpu:9]")
}

func TestClaimedDevices(t *testing.T) {
	const (
		head     = "---\napiVersion: resource.k8s.io/v1\nmetadata: {name: cards}\n"
		template = head + "kind: ResourceClaimTemplate\nspec: {spec: {devices: {requests: [%s]}}}\n"
		claim    = head + "kind: ResourceClaim\nspec: {devices: {requests: [%s]}}\n"
		two      = "{exactly: {deviceClassName: gpu.nvidia.com, count: 2}}"
	)
	each, shared := jobOfThree("a", "", "{resourceClaimTemplateName: cards}"), jobOfThree("a", "", "{resourceClaimName: cards}")
	for text, want := range map[string]string{
		each + fmt.Sprintf(template, two+", {deviceClassName: gpu.amd.com}"):                              "9",
		each + fmt.Sprintf(template, "{exactly: {deviceClassName: gpu.nvidia.com, adminAccess: true}}"):   "0",
		each + fmt.Sprintf(template, two+", {exactly: {deviceClassName: nic.example.com}}"):               ">=6",
		each + fmt.Sprintf(template, "{exactly: {deviceClassName: gpu.nvidia.com, allocationMode: All}}"): ">=0",
		each + fmt.Sprintf(template, "{firstAvailable: [{deviceClassName: gpu.nvidia.com}]}"):             ">=0",
		jobOfThree("a", "nvidia.com/gpu: 1", "{resourceClaimTemplateName: cards}"):                        ">=3",
		shared + fmt.Sprintf(claim, two): "2",
		shared + jobOfThree("b", "nvidia.com/gpu: 1", "{resourceClaimName: cards}") + fmt.Sprintf(claim, two): "5",
	} {
		Files{"a.yaml": text}.Enter(t)
		if got := firstTotal(t).GPUs.String(); got != want {
			t.Errorf("got %s, want %s:\n%s", got, want, text)
		}
	}
}

func karmadaPolicy(kind, name, selector, rest string) string {
	return fmt.Sprintf("---\napiVersion: policy.karmada.io/v1alpha1\nkind: %s\nmetadata: {name: %s}\nspec:\n  resourceSelectors: [%s]\n  %s\n", kind, name, selector, rest)
}

func TestKarmadaTotalsAreThoseOfAllClusters(t *testing.T) {
	const (
		byKind, byName = "{apiVersion: apps/v1, kind: Deployment}", "{apiVersion: apps/v1, kind: Deployment, name: web}"
		three, two     = "clusterAffinity: {clusterNames: [a, b, c]}", "clusterAffinity: {clusterNames: [a, b]}"
		divided        = ", replicaScheduling: {replicaSchedulingType: Divided}"
	)
	place := func(placement string) string {
		return karmadaPolicy("PropagationPolicy", "web", byName, "placement: {"+placement+"}")
	}
	override := func(kind, name, selector, target string, replicas int) string {
		return karmadaPolicy(kind, name, selector,
			fmt.Sprintf("overrideRules: [{%s overriders: {plaintext: [{path: /spec/replicas, operator: replace, value: %d}]}}]", target, replicas))
	}
	const inA, inProd = "targetCluster: {clusterNames: [a]},", "targetCluster: {labelSelector: {matchLabels: {env: prod}}},"
	for policies, want := range map[string]string{
		place(three): "min 15, max 15, peak 21",
		place("clusterAffinity: {clusterNames: [a, b, c], exclude: [b]}"):                            "min 10, max 10, peak 14",
		place(three + ", spreadConstraints: [{spreadByField: cluster, minGroups: 1, maxGroups: 2}]"): "min 10, max 10, peak 14",
		place("clusterAffinity: {labelSelector: {matchLabels: {env: prod}}}"):                        "min >=5, max >=5, peak >=7",
		place(""):              "min >=5, max >=5, peak >=7",
		place(three + divided): "min 5, max 5, peak 8",
		place(two + ", replicaScheduling: {replicaDivisionPreference: Aggregated}"):                                         "min 5, max 5, peak >=7",
		place(two) + override("OverridePolicy", "x", byName, inA, 1):                                                        "min 6, max 6, peak 9",
		place(two) + override("OverridePolicy", "x", "", "", 2):                                                             "min 4, max 4, peak 6",
		place(two) + override("OverridePolicy", "x", byName, inProd, 1):                                                     "min >=2, max >=2, peak >=4",
		place(two) + override("OverridePolicy", "x", byName, "", 1) + override("OverridePolicy", "y", byKind, "", 2):        "min 2, max 2, peak 4",
		place(two) + override("OverridePolicy", "x", byKind, "", 1) + override("ClusterOverridePolicy", "y", byName, "", 2): "min 2, max 2, peak 4",
	} {
		Files{"web.yaml": Deployment("web", "5") + policies}.Enter(t)
		if got := totalsOf(t); !strings.HasPrefix(got, want+",") {
			t.Errorf("got %s, want %s:\n%s", got, want, policies)
		}
	}
}

func TestABudgetIsJudgedInTheSmallestCluster(t *testing.T) {
	const selector = "{apiVersion: apps/v1, kind: Deployment, name: web}"
	placement := karmadaPolicy("PropagationPolicy", "web", selector, "placement: {clusterAffinity: {clusterNames: [a, b]}}")
	raise := func(clusters string) string {
		return karmadaPolicy("OverridePolicy", "web", selector,
			"overrideRules: [{targetCluster: {clusterNames: ["+clusters+"]}, overriders: {plaintext: [{path: /spec/replicas, operator: replace, value: 4}]}}]")
	}
	for policies, want := range map[string][]string{placement + raise("a, b"): nil, raise("a"): nil, placement + raise("a"): {"budget.yaml:6 pdb-blocks-eviction"}} {
		Files{"web.yaml": Deployment("web", "2") + policies, "budget.yaml": Budget("web", "2")}.Enter(t)
		Check(t).Want(t, want...)
	}
}

func TestTotalsOfTheOperators(t *testing.T) {
	object := func(apiVersion, kind, spec string) string {
		return fmt.Sprintf("---\napiVersion: %s\nkind: %s\nmetadata: {name: a, labels: {strimzi.io/cluster: a}}\nspec: {%s}\n", apiVersion, kind, spec)
	}
	const one = "resources: {requests: {cpu: 1}}"
	kafka := object("kafka.strimzi.io/v1", "Kafka", "kafka: {listeners: []}, entityOperator: {userOperator: {"+one+"}}, kafkaExporter: {}")
	pool := func(roles string) string {
		return object("kafka.strimzi.io/v1", "KafkaNodePool", "replicas: 3, storage: {}, roles: ["+roles+"], "+one)
	}
	canary := object("flagger.app/v1beta1", "Canary", "analysis: {}, targetRef: {apiVersion: apps/v1, kind: Deployment, name: web}")
	for _, c := range []struct{ text, want string }{
		{text: object("postgresql.cnpg.io/v1", "Cluster", "instances: 3, storage: {}, "+one), want: "min 3, max 3, peak 3, cpu 3"},
		{text: object("postgresql.cnpg.io/v1", "Pooler", "instances: 4, cluster: {name: a}"), want: "min 4, max 4, peak 5, cpu 0"},
		{text: kafka + pool("broker, controller"), want: "min 5, max 5, peak 6, cpu 4"},
		{text: kafka + pool("controller"), want: "min >=5, max >=5, peak >=6, cpu >=4"},
		{text: object("monitoring.coreos.com/v1", "Prometheus", "replicas: 2, shards: 3, "+one), want: "min 6, max 6, peak 6, cpu >=6"},
		{text: object("monitoring.coreos.com/v1alpha1", "PrometheusAgent", "mode: DaemonSet"), want: "min >=0, max >=0, peak >=0, cpu >=0"},
		{text: object("elasticsearch.k8s.elastic.co/v1", "Elasticsearch", "version: 9.1.0, nodeSets: [{name: a, count: 3, "+one+"}, {name: b}]"), want: "min 3, max 3, peak 3, cpu 3"},
		{text: object("rabbitmq.com/v1beta1", "RabbitmqCluster", "replicas: 1, override: {statefulSet: {spec: {replicas: 3}}}"), want: "min 3, max 3, peak 3, cpu 3"},
		{text: Deployment("web", "4") + canary, want: "min 4, max 4, peak 9, cpu 4.5"},
		{text: object("karpenter.sh/v1", "NodePool", "template: {}, limits: {nodes: '9'}"), want: "min 0, max 9, peak 9, cpu 0"},
		{text: object("karpenter.sh/v1", "NodePool", "template: {}, replicas: 6, limits: {nodes: 4}"), want: "min 4, max 4, peak 4, cpu 0"},
	} {
		Files{"a.yaml": c.text}.Enter(t)
		if got := totalsOf(t); !strings.HasPrefix(got, c.want+",") {
			t.Errorf("got %s, want %s:\n%s", got, c.want, c.text)
		}
	}
}

func TestAnUnknownCeilingIsAtLeastTheFloor(t *testing.T) {
	Files{"a.yaml": `apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: open}
spec:
  template:
    metadata: {annotations: {autoscaling.knative.dev/min-scale: "2"}}
    spec: {containers: [{image: a}]}
`}.Enter(t)
	Contains(t, totalsOf(t), "min 2, max >=2, peak >=2")
}

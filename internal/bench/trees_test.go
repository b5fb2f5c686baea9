package bench

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/replicalint/replicalint/internal/clitest"
)

// generator makes manifests whose shapes vary as those of real repositories do. It is seeded, so runs compare.
type generator struct {
	*rand.Rand
	// namespace is fixed, or "" for one for each team.
	namespace string
}

func newGenerator(seed uint64, namespace string) generator {
	return generator{Rand: rand.New(rand.NewPCG(seed, 1)), namespace: namespace}
}

func (g generator) chance(percent int) bool { return g.IntN(100) < percent }

func (g generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

func indent(text string, by int) string {
	pad := strings.Repeat(" ", by)
	return pad + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\n"+pad) + "\n"
}

// app is the objects that one folder holds.
type app struct {
	generator
	name, namespace string
	objects         []string
}

func (g generator) newApp(i int) *app {
	return &app{generator: g, name: fmt.Sprintf("%s-%d", g.pick("cart", "search", "billing", "gateway", "mailer"), i), namespace: cmp.Or(g.namespace, fmt.Sprintf("team-%d", i/25))}
}

func (a *app) add(apiVersion, kind, annotations, body string, args ...any) {
	if annotations != "" {
		annotations = "  annotations:\n" + indent(annotations, 4)
	}
	a.objects = append(a.objects, fmt.Sprintf("apiVersion: %s\nkind: %s\nmetadata:\n  name: %s\n  namespace: %s\n  labels:\n    app.kubernetes.io/name: %[3]s\n%[5]s",
		apiVersion, kind, a.name, a.namespace, annotations)+fmt.Sprintf(body, args...))
}

func (a *app) podTemplate(restart string) string {
	text := "metadata:\n  labels:\n    app.kubernetes.io/name: " + a.name + "\nspec:\n" + restart + "  containers:\n"
	for i := range 1 + a.IntN(5)/4 {
		text += fmt.Sprintf("  - name: c%d\n    image: example.com/%s:1.%d.0\n    ports:\n    - containerPort: %d\n", i, a.name, a.IntN(40), 8080+i)
		if variables := a.IntN(7); variables > 0 {
			text += "    env:\n"
			for v := range variables {
				text += fmt.Sprintf("    - name: SETTING_%d\n      value: %q\n", v, a.pick("on", "8080", "https://example.com/v1", "warn"))
			}
		}
		text += fmt.Sprintf("    resources:\n      requests:\n        cpu: %dm\n        memory: %dMi\n      limits:\n        memory: 1Gi\n", 50+50*a.IntN(8), 64<<a.IntN(4))
		if a.chance(60) {
			text += "    readinessProbe:\n      httpGet: {path: /ready, port: 8080}\n      periodSeconds: 10\n"
		}
	}
	return text
}

func (a *app) selector() string {
	return "  selector:\n    matchLabels:\n      app.kubernetes.io/name: " + a.name + "\n"
}

func (a *app) addJob(parallelism, completions int) {
	a.add("batch/v1", "Job", "", "spec:\n  parallelism: %d\n  completions: %d\n  template:\n%s", parallelism, completions, indent(a.podTemplate("  restartPolicy: Never\n"), 4))
}

// service is an ordinary application. About one in a hundred has a mistake.
func service(a *app) {
	kind, scaled, count := a.pick("Deployment", "Deployment", "Deployment", "StatefulSet"), a.chance(40), ""
	if !scaled {
		count = fmt.Sprintf("  replicas: %d\n", 2+a.IntN(6))
	}
	a.add("apps/v1", kind, "", "spec:\n%s%s  template:\n%s", count, a.selector(), indent(a.podTemplate(""), 4))
	a.add("v1", "Service", "", "spec:\n  selector:\n    app.kubernetes.io/name: %s\n  ports:\n  - name: http\n    port: 80\n    targetPort: 8080\n", a.name)
	if scaled {
		a.add("autoscaling/v2", "HorizontalPodAutoscaler", "", "spec:\n  scaleTargetRef:\n    apiVersion: apps/v1\n    kind: %s\n    name: %s\n  minReplicas: 2\n  maxReplicas: %d\n"+
			"  metrics:\n  - type: Resource\n    resource:\n      name: cpu\n      target:\n        type: Utilization\n        averageUtilization: 70\n", kind, a.name, 4+a.IntN(20))
	}
	if a.chance(60) {
		bound := a.pick("maxUnavailable: 1", "minAvailable: 1", "minAvailable: 50%")
		if a.chance(2) {
			bound = "minAvailable: 90%"
		}
		a.add("policy/v1", "PodDisruptionBudget", "", "spec:\n  %s\n%s", bound, a.selector())
	}
	if a.chance(60) {
		a.add("v1", "ConfigMap", "", "data:\n  LOG_LEVEL: info\n  app.conf: |\n%s", strings.Repeat("    listen 8080; # as deployed\n", 1+a.IntN(12)))
	}
	if a.chance(40) {
		a.add("v1", "ServiceAccount", "", "automountServiceAccountToken: false\n")
	}
	if a.chance(15) {
		a.name += "-migrate"
		a.addJob(1, 1+a.IntN(4))
	}
}

// systems make the objects of each other system.
var systems = map[string]func(*app){
	"knative": func(a *app) {
		a.add("serving.knative.dev/v1", "Service", "", "spec:\n  template:\n%s", indent(strings.Replace(a.podTemplate("  containerConcurrency: 50\n"), "metadata:\n",
			fmt.Sprintf("metadata:\n  annotations:\n    autoscaling.knative.dev/min-scale: \"%d\"\n    autoscaling.knative.dev/max-scale: \"%d\"\n", a.IntN(3), 3+a.IntN(20)), 1), 4))
	},
	"lws": func(a *app) {
		a.add("leaderworkerset.x-k8s.io/v1", "LeaderWorkerSet", "", "spec:\n  replicas: %d\n  leaderWorkerTemplate:\n    size: %d\n    workerTemplate:\n%s", 1+a.IntN(6), 2<<a.IntN(3), indent(a.podTemplate(""), 6))
	},
	"clusterapi": func(a *app) {
		const size, capacity = "cluster.x-k8s.io/cluster-api-autoscaler-node-group-", "capacity.cluster-autoscaler.kubernetes.io/"
		kind, annotations := a.pick("AWSMachineTemplate", "AzureMachineTemplate", "VSphereMachineTemplate"), fmt.Sprintf("%smin-size: \"%d\"\n%[1]smax-size: \"%[3]d\"\n", size, a.IntN(3), 3+a.IntN(30))
		if kind == "VSphereMachineTemplate" {
			annotations += fmt.Sprintf("%scpu: \"%d\"\n%[1]smemory: %[3]dGi\n", capacity, 2<<a.IntN(4), 4<<a.IntN(5))
		}
		a.add("cluster.x-k8s.io/v1beta2", "MachineDeployment", annotations, "spec:\n  clusterName: %s\n  selector:\n    matchLabels: {}\n  template:\n    spec:\n      clusterName: %[1]s\n      version: v1.34.1\n"+
			"      bootstrap:\n        configRef:\n          apiGroup: bootstrap.cluster.x-k8s.io\n          kind: KubeadmConfigTemplate\n          name: %[2]s\n"+
			"      infrastructureRef:\n        apiGroup: infrastructure.cluster.x-k8s.io\n        kind: %[3]s\n        name: %[2]s\n", a.namespace, a.name, kind)
		a.add("infrastructure.cluster.x-k8s.io/v1beta2", kind, "", "spec:\n  template:\n    spec:\n      instanceType: large\n      sshKeyName: ops\n      rootVolume:\n        size: %d\n", 40+a.IntN(200))
	},
	"ocm": func(a *app) {
		a.add("cluster.open-cluster-management.io/v1beta1", "Placement", "", "spec:\n  clusterSets: [prod]\n  numberOfClusters: %d\n", 10+a.IntN(90))
		workload := "apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: " + a.name + "\nspec:\n  replicas: 2\n" + a.selector() + "  template:\n" + indent(a.podTemplate(""), 4)
		a.add("work.open-cluster-management.io/v1alpha1", "ManifestWorkReplicaSet", "", "spec:\n  placementRefs:\n  - name: %s\n    rolloutStrategy:\n      type: Progressive\n      progressive:\n"+
			"        maxConcurrency: %d\n        maxFailures: %d\n        progressDeadline: %dm\n  manifestWorkTemplate:\n    manifestConfigs:\n    - conditionRules:\n      - {condition: Progressing, type: CEL}\n"+
			"    workload:\n      manifests:\n      - %s", a.name, 1+a.IntN(5), a.IntN(5), 5+a.IntN(30), indent(workload, 8)[8:])
	},
	"karmada": func(a *app) {
		a.add("apps/v1", "Deployment", "", "spec:\n  replicas: %d\n%s  template:\n%s", 3+a.IntN(9), a.selector(), indent(a.podTemplate(""), 4))
		a.add("policy.karmada.io/v1alpha1", "PropagationPolicy", "", "spec:\n  resourceSelectors:\n  - apiVersion: apps/v1\n    kind: Deployment\n    %s\n  placement:\n    clusterAffinity:\n      clusterNames: [east, west]\n"+
			"    replicaScheduling:\n      weightPreference:\n        staticWeightList:\n        - targetCluster: {clusterNames: [east]}\n          weight: %d\n        - targetCluster: {clusterNames: [west]}\n          weight: 1\n",
			a.pick("name: "+a.name, "labelSelector: {matchLabels: {app.kubernetes.io/name: "+a.name+"}}"), 1+a.IntN(3))
	},
	"keda": func(a *app) {
		a.add("apps/v1", "Deployment", "", "spec:\n%s  template:\n%s", a.selector(), indent(a.podTemplate(""), 4))
		a.add("keda.sh/v1alpha1", "ScaledObject", "", "spec:\n  scaleTargetRef:\n    name: %s\n  maxReplicaCount: %d\n  triggers:\n  - type: rabbitmq\n    metadata: {queueName: work, value: \"20\"}\n", a.name, 2+a.IntN(50))
	},
	"rollouts": func(a *app) {
		a.add("argoproj.io/v1alpha1", "Rollout", "", "spec:\n  replicas: %d\n%s  strategy:\n    canary:\n      steps:\n      - setWeight: %d\n      - pause: {duration: 5m}\n  template:\n%s", 2+a.IntN(9), a.selector(), 10+a.IntN(40), indent(a.podTemplate(""), 4))
	},
	"jobset": func(a *app) {
		a.add("jobset.x-k8s.io/v1alpha2", "JobSet", "", "spec:\n  replicatedJobs:\n  - name: workers\n    replicas: %d\n    template:\n      spec:\n        parallelism: 4\n        completions: 4\n        template:\n%s", 1+a.IntN(4), indent(a.podTemplate(""), 10))
	},
}

func fiveSystems(a *app) { systems[a.pick("knative", "lws", "clusterapi", "ocm", "karmada")](a) }

// mostlyServices is a platform's repository: applications, with a few objects of every other system among them.
func mostlyServices(a *app) {
	if a.chance(5) {
		systems[a.pick(slices.Sorted(maps.Keys(systems))...)](a)
	} else {
		service(a)
	}
}

func faultyJob(a *app) { a.addJob(5+a.IntN(5), 1+a.IntN(4)) }

// tree returns at least so many objects, in a folder for each application: a file each, or all in one.
func (g generator) tree(objects int, fill func(*app)) clitest.Files {
	files := clitest.Files{}
	for i := 0; objects > 0; i++ {
		a := g.newApp(i)
		folder := fmt.Sprintf("team-%d/%s/", i/25, a.name)
		fill(a)
		if g.chance(45) {
			files[folder+"all.yaml"] = strings.Join(a.objects, "---\n")
		} else {
			for n, object := range a.objects {
				files[fmt.Sprintf("%s%d.yaml", folder, n)] = object
			}
		}
		objects -= len(a.objects)
	}
	return files
}

func stream(files clitest.Files) string {
	var text strings.Builder
	for _, name := range slices.Sorted(maps.Keys(files)) {
		text.WriteString("---\n" + files[name])
	}
	return text.String()
}

// list returns the objects as kubectl get writes them.
func list(files clitest.Files) string {
	var text strings.Builder
	text.WriteString("apiVersion: v1\nitems:\n")
	for object := range strings.SplitSeq(strings.TrimPrefix(stream(files), "---\n"), "---\n") {
		text.WriteString("- " + indent(object, 2)[2:])
	}
	return text.String() + "kind: List\n"
}

// overlays returns bases with four overlays each, and the overlays' folders.
func (g generator) overlays(count int) (files clitest.Files, roots []string) {
	files = clitest.Files{}
	for i := range count / 4 {
		a := g.newApp(i)
		name := a.name
		service(a)
		files[name+"/base/all.yaml"], files[name+"/base/kustomization.yaml"] = strings.Join(a.objects, "---\n"), "resources: [all.yaml]\n"
		header, _, _ := strings.Cut(a.objects[0], "  labels:")
		for n, environment := range []string{"dev", "test", "staging", "prod"} {
			root := name + "/" + environment
			files[root+"/kustomization.yaml"] = fmt.Sprintf("namespace: %s\nresources: [../base]\nimages: [{name: example.com/%s, newTag: %[1]s}]\n", environment, name)
			if g.chance(75) {
				files[root+"/kustomization.yaml"] += "patches: [{path: scale.yaml}]\n"
				files[root+"/scale.yaml"] = fmt.Sprintf("%sspec:\n  replicas: %d\n", header, 2+n)
			}
			roots = append(roots, root)
		}
	}
	return files, roots
}

// The benchmarks mean something only if the trees are what they claim to be.
func TestTreesAreNearlyClean(t *testing.T) {
	fills := maps.Clone(systems)
	fills["services"] = mostlyServices
	for name, fill := range fills {
		t.Run(name, func(t *testing.T) {
			files := newGenerator(1, "").tree(400, fill)
			files.Enter(t)
			report := clitest.Check(t)
			if report.Summary.Objects < 400 || len(report.Findings) > 8 || len(report.Summary.Skipped) > 0 {
				t.Fatalf("%+v, with the findings %+v", report.Summary, report.Findings)
			}
			for _, piped := range []string{stream(files), list(files)} {
				again := clitest.Command{Stdin: piped}.Check(t, "-")
				clitest.Equal(t, []int{again.Summary.Objects, len(again.Findings)}, []int{report.Summary.Objects, len(report.Findings)})
			}
		})
	}
}

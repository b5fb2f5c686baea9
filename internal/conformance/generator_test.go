//go:build integration

package conformance

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// object is a manifest that is valid in all but, perhaps, its counts.
type object struct{ apiVersion, kind, name, text string }

// generator writes YAML in flow style. Most values are sound, so that one fault does not hide behind another.
type generator struct{ *rand.Rand }

func (g generator) chance(percent int) bool { return g.IntN(100) < percent }

func (g generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

func (g generator) oneOf(sound []string, odd ...string) string {
	if g.chance(6) {
		return g.pick(append(odd, "null", "true", "[1]", "{replicas: 1}", `""`, "1.5", "-1", "0", `"x"`)...)
	}
	return g.pick(sound...)
}

func (g generator) word(choices string) string { return g.pick(words(choices)...) }

// maybe returns a key with its value so many times in a hundred.
func (g generator) maybe(percent int, key, value string) string {
	if !g.chance(percent) {
		return ""
	}
	return key + ": " + value
}

func words(text string) []string { return strings.Fields(text) }

func (g generator) count() string {
	return g.oneOf(words("0 1 1 2 3 4 5 10 100"), words(`"3" 50% 2.0 1e2 010 0x10 1_0 +2 -0 2147483647 2147483648 -2147483649 9223372036854775808 100000 100001 yes`)...)
}

func (g generator) amount() string {
	return g.oneOf(words(`0 1 1 2 5 0% 1% 25% 50% 100%`), words(`"1" "0" 101% 200% 00% 050% -5% +5% 2.5% '%' 5%% 1.0 2147483648 99999999999% 99999999999999999999%`)...)
}

func (g generator) quantity() string {
	return g.oneOf(words(`1 10 500m 1Gi "2" 0.5 1k`), words(`1GB 0m -1m 1n 1e3 "1e-3" 50% 1K`)...)
}

func (g generator) name(choices string) string {
	return g.oneOf(words(choices), strings.ToLower(words(choices)[0]), "Other")
}

// field returns a key with its value so many times in a hundred, and now and then misspells the key.
func (g generator) field(percent int, key, value string) string {
	if !g.chance(percent) {
		return ""
	}
	if g.IntN(300) == 0 {
		key = g.pick(key[:len(key)-1], strings.ToUpper(key[:1])+key[1:], key+key[len(key)-1:])
	}
	return key + ": " + value
}

func mapping(fields ...string) string {
	return "{" + strings.Join(slices.DeleteFunc(fields, func(field string) bool { return field == "" }), ", ") + "}"
}

func (g generator) list(item func() string) string {
	items := make([]string, []int{0, 1, 1, 1, 1, 1, 1, 2, 2, 3}[g.IntN(10)])
	for i := range items {
		items[i] = g.oneOf([]string{item()}, "{}")
	}
	return "[" + strings.Join(items, ", ") + "]"
}

func (g generator) block(fields ...string) string { return g.oneOf([]string{mapping(fields...)}, "{}") }

const selector = "selector: {matchLabels: {app: a}}"

func template(restartPolicy string, more ...string) string {
	return "template: {metadata: {labels: {app: a}}, spec: " + mapping(append(more, "restartPolicy: "+restartPolicy, "containers: [{name: a, image: a}]")...) + "}"
}

func (g generator) controller(fields ...string) string {
	spread := mapping("maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule",
		g.maybe(60, "labelSelector", g.pick("{}", "null", "{matchLabels: {app: a}}")), g.maybe(50, "matchLabelKeys", g.pick("[]", "[version]")))
	pod := template("Always", g.maybe(15, "topologySpreadConstraints", "["+spread+"]"))
	return mapping(append(fields, g.field(20, "minReadySeconds", g.oneOf(words("0 5 30 600 601"))), pod)...)
}

func (g generator) strategy(other string, rolling ...string) string {
	return g.block(g.field(60, "type", g.name("RollingUpdate RollingUpdate "+other)), g.field(75, "rollingUpdate", g.block(rolling...)))
}

func (g generator) surging(other string) string {
	return g.strategy(other, g.field(70, "maxSurge", g.amount()), g.field(70, "maxUnavailable", g.amount()))
}

func (g generator) deployment() string {
	return g.controller(selector, g.field(80, "replicas", g.count()), g.field(70, "strategy", g.surging("Recreate")),
		g.field(20, "progressDeadlineSeconds", g.oneOf(words("5 30 31 600 900"))))
}

func (g generator) statefulSet() string {
	return g.controller(selector, g.field(80, "replicas", g.count()), g.field(30, "podManagementPolicy", g.name("OrderedReady Parallel")),
		g.field(25, "ordinals", g.block(g.field(90, "start", g.count()))),
		g.field(70, "updateStrategy", g.strategy("OnDelete", g.field(70, "partition", g.count()), g.field(40, "maxUnavailable", g.amount()))))
}

func (g generator) daemonSet() string {
	return g.controller(selector, g.field(3, "replicas", g.count()), g.field(90, "updateStrategy", g.surging("OnDelete")))
}

func (g generator) job() string {
	successRule := func() string {
		indexes := g.oneOf(words(`"0" "0,2" "0-1" "0-2,4" "1"`), words(`"2-1" "1,1" "1-1" "0," "-1" "+1" "01" "0-1-2" "0,99"`)...)
		return mapping(g.field(60, "succeededIndexes", indexes), g.field(60, "succeededCount", g.count()))
	}
	size := func() string { return g.oneOf([]string{g.count()}, "10000", "10001", "100000", "100001", "200000") }
	mode, perIndex := g.field(60, "completionMode", g.name("Indexed Indexed Indexed NonIndexed")), 4
	if strings.HasSuffix(mode, " Indexed") {
		perIndex = 40
	}
	return mapping(mode, g.field(70, "parallelism", size()), g.field(80, "completions", size()), g.field(20, "backoffLimit", g.count()),
		g.field(perIndex, "backoffLimitPerIndex", g.count()), g.field(perIndex/2, "maxFailedIndexes", size()),
		g.field(perIndex/2, "successPolicy", g.block(g.field(95, "rules", g.list(successRule)))), template("Never"))
}

func (g generator) cronJob() string {
	return mapping(`schedule: "0 * * * *"`, "jobTemplate: {spec: "+g.job()+"}")
}

func (g generator) autoscaler(fields ...string) string {
	return mapping(append(fields, "scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: a}",
		g.field(70, "minReplicas", g.oneOf(words("1 1 1 2 3"), g.count())), g.field(97, "maxReplicas", g.oneOf(words("2 3 10 10"), g.count())))...)
}

func (g generator) metric() string {
	targets := [][3]string{{"Utilization", "averageUtilization", g.count()}, {"AverageValue", "averageValue", g.quantity()}, {"Value", "value", g.quantity()}}
	chosen, other := targets[g.IntN(3)], targets[g.IntN(3)]
	if other[1] == chosen[1] || g.chance(90) {
		other = chosen
	}
	target := g.field(98, "target", g.block(g.field(98, "type", g.name(other[0])), g.field(98, chosen[1], chosen[2])))
	if other != chosen && g.chance(50) {
		target = "target: " + mapping("type: "+chosen[0], chosen[1]+": "+chosen[2], other[1]+": "+other[2])
	}
	const named = "metric: {name: queue}"
	sources := [][3]string{
		{"Resource", "resource", "name: cpu"}, {"ContainerResource", "containerResource", "name: memory, container: a"}, {"Pods", "pods", named},
		{"External", "external", named}, {"Object", "object", named + ", describedObject: {apiVersion: v1, kind: Service, name: a}"},
	}
	i := g.IntN(len(sources))
	source, next := sources[i], sources[(i+1)%len(sources)]
	return mapping(g.field(98, "type", g.name(source[0])), g.field(98, source[1], mapping(source[2], target)), g.field(2, next[1], mapping(next[2], target)))
}

func (g generator) scalingRules() string {
	policy := func() string {
		return mapping(g.field(98, "type", g.name("Pods Percent")), g.field(98, "value", g.oneOf(words("1 4 100 900"))),
			g.field(98, "periodSeconds", g.oneOf(words("1 15 60 1800"), "1801")))
	}
	return g.block(g.field(50, "stabilizationWindowSeconds", g.oneOf(words("0 60 3600"), "3601")), g.field(30, "selectPolicy", g.name("Max Min Disabled")),
		g.field(50, "policies", g.list(policy)), g.field(15, "tolerance", g.quantity()))
}

func (g generator) autoscalerV2() string {
	return g.autoscaler(g.field(70, "metrics", g.list(g.metric)),
		g.field(35, "behavior", g.block(g.field(60, "scaleUp", g.scalingRules()), g.field(60, "scaleDown", g.scalingRules()))))
}

func (g generator) budget() string {
	return mapping(selector, g.field(55, "minAvailable", g.amount()), g.field(45, "maxUnavailable", g.amount()),
		g.field(20, "unhealthyPodEvictionPolicy", g.name("AlwaysAllow IfHealthyBudget")))
}

func (g generator) object() object {
	kinds := []struct {
		apiVersion, kind string
		spec             func() string
	}{
		{apiVersion: "apps/v1", kind: "Deployment", spec: g.deployment}, {apiVersion: "apps/v1", kind: "StatefulSet", spec: g.statefulSet}, {apiVersion: "apps/v1", kind: "DaemonSet", spec: g.daemonSet},
		{apiVersion: "apps/v1", kind: "ReplicaSet", spec: func() string { return g.controller(selector, g.field(90, "replicas", g.count())) }},
		{apiVersion: "v1", kind: "ReplicationController", spec: func() string { return g.controller(g.field(90, "replicas", g.count())) }},
		{apiVersion: "batch/v1", kind: "Job", spec: g.job}, {apiVersion: "batch/v1", kind: "Job", spec: g.job}, {apiVersion: "batch/v1", kind: "CronJob", spec: g.cronJob},
		{apiVersion: "autoscaling/v1", kind: "HorizontalPodAutoscaler", spec: func() string { return g.autoscaler(g.field(70, "targetCPUUtilizationPercentage", g.count())) }},
		{apiVersion: "autoscaling/v2", kind: "HorizontalPodAutoscaler", spec: g.autoscalerV2}, {apiVersion: "autoscaling/v2", kind: "HorizontalPodAutoscaler", spec: g.autoscalerV2},
		{apiVersion: "policy/v1", kind: "PodDisruptionBudget", spec: g.budget},
		{apiVersion: "v1", kind: "ResourceQuota", spec: func() string {
			return "{hard: " + mapping(g.pick("pods", "count/pods", "limits.memory", "requests.cpu", "requests.nvidia.com/gpu")+": "+g.quantity()) + "}"
		}},
	}
	k, name := kinds[g.IntN(len(kinds))], "a"
	if k.kind == "Job" && g.chance(5) {
		name = strings.Repeat("a", 59+g.IntN(5))
	}
	kind := k.kind
	if g.chance(1) {
		kind = g.pick(strings.ToLower(kind), strings.ToUpper(kind))
	}
	return object{apiVersion: k.apiVersion, kind: k.kind, name: name, text: fmt.Sprintf("apiVersion: %s\nkind: %s\nmetadata: {name: %s}\nspec: %s\n", k.apiVersion, kind, name, k.spec())}
}

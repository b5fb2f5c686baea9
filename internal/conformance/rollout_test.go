//go:build integration

package conformance

import "strings"

// rollout is one workload that is created, resumed and updated, for MIN, MAX, PEAK and AVAILABLE.
type rollout struct{ workload object }

func newRollout(g generator) scenario {
	replicas := g.maybe(90, "replicas", g.word("0 1 1 2 3 3 4 5 7 9"))
	kind := g.word("Deployment Deployment Deployment StatefulSet Job")
	spec := map[string][]string{
		"Deployment": {replicas, g.deploymentStrategy(), g.maybe(15, "paused", "true")},
		"StatefulSet": {
			replicas, g.maybe(50, "podManagementPolicy", "Parallel"), g.maybe(25, "ordinals", "{start: 3}"),
			g.maybe(70, "updateStrategy", g.pick("{type: OnDelete}", "{rollingUpdate: {partition: 1}}", "{rollingUpdate: {partition: 3}}",
				"{rollingUpdate: {partition: 8}}", "{rollingUpdate: {maxUnavailable: 2}}")),
		},
		"Job": {g.maybe(80, "parallelism", g.word("0 1 2 3 6")), g.maybe(70, "completions", g.word("0 1 2 4 9")), g.maybe(25, "suspend", "true")},
	}
	return rollout{workload: newWorkload(kind, "web", "a", plainPod, spec[kind]...)}
}

func (g generator) deploymentStrategy() string {
	if g.chance(10) {
		return "strategy: {type: Recreate}"
	}
	surge, unavailable := g.word("0 0% 1 2 8 10% 34% 50% 100% 150%"), g.word("0 0 0% 1 2 8 10% 34% 50% 100%")
	if surge[0] == '0' && unavailable[0] == '0' {
		surge = "1"
	}
	return "strategy: {rollingUpdate: " + mapping(g.maybe(80, "maxSurge", surge), g.maybe(80, "maxUnavailable", unavailable)) + "}"
}

func (r rollout) objects() []object { return []object{r.workload} }

func (r rollout) run(n namespace, said verdict) string {
	want := said.rows[0]
	n.create(r.workload)
	r.awaitController(n)
	settle(n, "MIN", want.Min, n.startPods)
	for _, field := range []string{"paused", "suspend"} {
		if strings.Contains(r.workload.text, field) {
			n.patch(r.workload, "spec: {"+field+": false}")
			return r.resumed(n, want)
		}
	}

	peak := n.watch("Pod", func(stored) int { return 1 })
	if r.workload.kind == "Deployment" {
		// A pod that is on its way out does not count against maxSurge.
		peak = n.watch("ReplicaSet", func(set stored) int { return set.Spec.Replicas })
	}
	ready := n.watch("Pod", func(pod stored) int { return map[bool]int{true: 1}[pod.ready()] })
	read := func() [2]int { return [2]int{int(peak.most.Load()), int(ready.least.Load())} }
	if r.workload.kind != "Job" {
		n.update(r.workload)
	}
	// While no new pod is ready, the controller goes as far as it may.
	settle(n, "PEAK and AVAILABLE", [2]int{want.Peak, want.Available}, read)
	settle(n, "the rollout ends", true, func() bool {
		return n.startPods() == want.Max && (r.workload.kind != "Deployment" || n.rolledOut(r.workload))
	})
	settle(n, "PEAK and AVAILABLE to the end", [2]int{want.Peak, want.Available}, read)
	return r.workload.kind
}

// awaitController waits for the controller to look at the workload, so that no pod does not just mean none yet. A Job has no such sign.
func (r rollout) awaitController(n namespace) {
	settle(n, "the controller has seen it", true, func() bool {
		return r.workload.kind == "Job" || n.get(r.workload).Status.ObservedGeneration > 0
	})
}

func (r rollout) resumed(n namespace, want row) string {
	settle(n, "MAX", want.Max, n.startPods)
	return "resumed " + r.workload.kind
}

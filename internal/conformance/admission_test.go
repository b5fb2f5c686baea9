//go:build integration

package conformance

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/internal/clitest"
)

// admission is workloads under a quota, a LimitRange or both. They are created, and then each Deployment is updated.
type admission struct {
	limits, workloads []object
	pods              int
}

func newAdmission(g generator) scenario {
	a := &admission{}
	which := g.word("quota quota range both")
	if which != "range" {
		a.limits = append(a.limits, g.quota(), g.storageQuota())
	}
	if which != "quota" {
		a.limits = append(a.limits, g.limitRange())
	}
	for i := range 1 + g.IntN(2) {
		kind, replicas, spec := "Deployment", 1+g.IntN(4), g.maybe(40, "strategy", "{rollingUpdate: {maxUnavailable: "+g.word("0 1 50%")+"}}")
		if g.chance(30) {
			kind = "StatefulSet"
			spec = g.maybe(80, "volumeClaimTemplates",
				"[{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], storageClassName: "+g.word("fast slow")+", resources: {requests: {storage: "+g.word("1Gi 2Gi 5Gi")+"}}}}]")
		}
		a.pods += replicas
		a.workloads = append(a.workloads, newWorkload(kind, fmt.Sprint("web", i), "a", g.sizedPod(), fmt.Sprint("replicas: ", replicas), spec))
	}
	return a
}

func (g generator) quota() object {
	return newObject("ResourceQuota", "quota", g.maybe(15, "scopes", "["+g.word("NotBestEffort NotTerminating Terminating")+"]"), "hard: "+mapping(
		"pods: "+g.word("2 3 4 5 6 20 20"), g.maybe(40, g.word("cpu requests.cpu"), g.word("600m 1 1200m 2 4")), g.maybe(25, "limits.cpu", g.word("2 3 4 8")),
	))
}

func (g generator) storageQuota() object {
	return newObject("ResourceQuota", "storage", "hard: "+mapping(
		"persistentvolumeclaims: "+g.word("1 2 3 9"), g.maybe(50, g.word("requests.storage fast.storageclass.storage.k8s.io/requests.storage"), g.word("2Gi 4Gi 10Gi")),
	))
}

// limitRange draws each value from a range of its own, since the server refuses bounds that are out of order.
func (g generator) limitRange() object {
	cpu := func(percent int, key, choices string) string {
		return g.maybe(percent, key, "{cpu: "+g.word(choices)+"}")
	}
	container := mapping("type: Container", cpu(30, "min", "50m 100m 150m"), cpu(40, "defaultRequest", "150m 200m"), cpu(50, "default", "200m 300m 400m"),
		cpu(40, "max", "400m 600m"), cpu(20, "maxLimitRequestRatio", "1 2 2.5"))
	pod := mapping("type: Pod", cpu(20, "min", "100m 300m"), cpu(40, "max", "600m 1 2"), cpu(15, "maxLimitRequestRatio", "1.5 2"))
	claim := mapping("type: PersistentVolumeClaim", g.pick("min: {storage: 2Gi}", "max: {storage: 2Gi}", "max: {storage: 9Gi}"))
	return newObject("LimitRange", "range", "limits: ["+container+", "+pod+", "+claim+"]")
}

func (g generator) sizedPod() string {
	container := func(name string, more ...string) string {
		resources := mapping(g.maybe(80, "requests", "{cpu: "+g.word("0 100m 200m 200m 300m")+"}"), g.maybe(65, "limits", "{cpu: "+g.word("300m 400m 400m 600m")+"}"))
		return mapping(append(more, "name: "+name, "image: app", "resources: "+resources)...)
	}
	containers := container("app")
	if g.chance(30) {
		containers += ", " + container("proxy")
	}
	pod := "containers: [" + containers + "]"
	if g.chance(30) {
		pod += ", initContainers: [" + container("first", g.maybe(50, "restartPolicy", "Always")) + ", " + container("second") + "]"
	}
	return pod
}

func (a *admission) objects() []object { return slices.Concat(a.limits, a.workloads) }

const done, refused, waiting = "done", "refused", "waiting"

func (a *admission) run(n namespace, said verdict) string {
	n.create(a.limits...)
	settle(n, "the quotas are worked out", false, func() bool {
		return slices.ContainsFunc(n.list("ResourceQuota", ""), func(quota stored) bool { return quota.Status.Used == nil })
	})
	n.create(a.workloads...)
	ofRollout := func(f clitest.Finding) bool { return f.Rule == "quota-blocks-rollout" }
	stalls := slices.ContainsFunc(said.stalls, func(f clitest.Finding) bool { return !ofRollout(f) })
	n.expect("creation", stalls, func() bool { return n.startPods() == a.pods })
	if stalls {
		return "creation refused"
	}
	for _, workload := range a.workloads {
		if workload.kind != "Deployment" {
			continue
		}
		stalls = slices.ContainsFunc(said.stalls, func(f clitest.Finding) bool { return f.Object.Name == workload.name })
		n.update(workload)
		n.expect("the rollout of "+workload.name, stalls, func() bool { return n.startPods() == a.pods && n.rolledOut(workload) })
		if stalls {
			return "rollout refused"
		}
	}
	return "admitted"
}

// expect waits for work to finish or, if we say that it stalls, to stay unfinished after a refusal.
func (n namespace) expect(what string, stalls bool, finished func() bool) {
	n.t.Helper()
	want := done
	if stalls {
		want = refused
	}
	settle(n, what, want, func() string {
		if finished() {
			return done
		}
		if slices.ContainsFunc(n.list("Event", "fieldSelector=reason%3DFailedCreate"), isRefusal) {
			n.retry()
			return refused
		}
		return waiting
	})
}

// retry has each ReplicaSet try again at once. One that was refused while an old pod was on its way out may back off for minutes.
func (n namespace) retry() {
	for _, set := range n.list("ReplicaSet", "") {
		n.send(n.t, http.MethodPatch, n.path("ReplicaSet")+"/"+set.Metadata.Name, "metadata: {annotations: {retry: "+rand.Text()+"x}}")
	}
}

// isRefusal tells admission's verdicts from a conflict between two writers, which is tried again.
func isRefusal(event stored) bool {
	return strings.Contains(event.Message, " is forbidden: ") || strings.Contains(event.Message, " is invalid: ")
}

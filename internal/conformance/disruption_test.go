//go:build integration

package conformance

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/internal/clitest"
)

// disruption is some workloads and the budgets over the group a, whose pods are evicted until one is refused.
type disruption struct {
	workloads, budgets []object
	pods               int
	// selected is the budgets' selector as a query.
	selected string
}

func newDisruption(g generator) scenario {
	d := &disruption{selected: "group=a"}
	selector := "selector: {matchLabels: {group: a}}"
	bound := g.pick("minAvailable: "+g.word("0 1 2 3 4 6"), "minAvailable: "+g.word("0% 34% 50% 70% 90% 100%"),
		"maxUnavailable: "+g.word("0 0 1 1 2 9"), "maxUnavailable: "+g.word("0% 1% 34% 50% 100%"))
	needsScale := strings.HasPrefix(bound, "max") || strings.HasSuffix(bound, "%")
	switch {
	case g.chance(10):
		d.add("StatefulSet", "a", 2+g.IntN(4))
		indexes := g.pick("0", "1", "0,1", "0,1,2")
		selector = fmt.Sprintf(`selector: {matchLabels: {group: a}, matchExpressions: [{key: apps.kubernetes.io/pod-index, operator: In, values: ["%s"]}]}`,
			strings.ReplaceAll(indexes, ",", `", "`))
		d.selected += ",apps.kubernetes.io/pod-index in (" + indexes + ")"
	// Under a plain minAvailable these two are not counted: a Job's pods come and go, and the number of nodes is unknown.
	case needsScale && g.chance(20):
		d.add("Deployment", "a", 1+g.IntN(4))
		d.add(g.word("Job DaemonSet"), "a", 1)
	default:
		d.add(g.word("Deployment Deployment StatefulSet Pod"), "a", 1+g.IntN(5))
		for range g.IntN(3) {
			d.add(g.word("Deployment StatefulSet ReplicaSet Pod"), g.word("a a b"), g.IntN(4))
		}
		if g.chance(5) {
			bound = ""
		}
		if g.chance(8) {
			d.budgets = append(d.budgets, newObject("PodDisruptionBudget", "second", selector, "maxUnavailable: 1"))
		}
	}
	d.budgets = append(d.budgets, newObject("PodDisruptionBudget", "first", selector, bound))
	return d
}

func (d *disruption) add(kind, group string, replicas int) {
	spec := fmt.Sprint("replicas: ", replicas)
	if kind == "Pod" || kind == "Job" || kind == "DaemonSet" {
		spec, replicas = "", 1
	}
	d.pods += replicas
	// The node has no kubelet, and so is tainted.
	d.workloads = append(d.workloads, newWorkload(kind, fmt.Sprint("web", len(d.workloads)), group, plainPod+", tolerations: [{operator: Exists}]", spec))
}

func (d *disruption) objects() []object { return slices.Concat(d.workloads, d.budgets) }

func (d *disruption) run(n namespace, said verdict) string {
	n.create(d.workloads...)
	settle(n, "ready pods", d.pods, n.startPods)
	pods := n.list("Pod", "labelSelector="+url.QueryEscape(d.selected))
	// A real pod takes a while to end. One that went at once would take its controller's replicas out of the budget's total.
	for _, pod := range pods {
		n.patch(object{apiVersion: "v1", kind: "Pod", name: pod.Metadata.Name}, "metadata: {finalizers: [example.com/ending]}")
	}
	n.create(d.budgets...)
	for _, budget := range d.budgets {
		settle(n, "the budget is worked out", true, func() bool {
			status := n.get(budget).Status
			return len(status.Conditions) > 0 && (status.CurrentHealthy == len(pods) || status.Conditions[0].Reason == "SyncFailed")
		})
	}

	evicted := 0
	for evicted < len(pods) && n.evict(pods[evicted]) {
		evicted++
	}
	if (evicted == 0) != (len(said.stalls) > 0) {
		n.t.Errorf("%d of %d pods could be evicted, and we have %d findings", evicted, len(pods), len(said.stalls))
	}
	for _, row := range said.rows {
		if row.Budgeted && (row.Evictions == nil || *row.Evictions != evicted) {
			n.t.Errorf("EVICTIONS of %s: we say %s, and the cluster allowed %d", row.Object.Name, row.evictions(), evicted)
		}
	}
	if evicted == 0 {
		return "refused"
	}
	return "evicted"
}

func (r row) evictions() string {
	if r.Evictions == nil {
		return "unknown"
	}
	return fmt.Sprint(*r.Evictions)
}

// evict reports whether the pod was let go. Whatever replaces it is never ready.
func (n namespace) evict(pod stored) bool {
	eviction := fmt.Sprintf(`{"apiVersion": "policy/v1", "kind": "Eviction", "metadata": {"name": %q}}`, pod.Metadata.Name)
	status, answer, err := n.call(http.MethodPost, n.path("Pod")+"/"+pod.Metadata.Name+"/eviction", eviction)
	clitest.Must(n.t, err)
	refused := status == http.StatusTooManyRequests || strings.Contains(string(answer), "more than one PodDisruptionBudget")
	if !refused && status != http.StatusCreated {
		n.t.Fatalf("evicting %s: status %d: %s", pod.Metadata.Name, status, answer)
	}
	return !refused
}

//go:build integration

package conformance

import (
	"encoding/json"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/replicalint/replicalint/internal/clitest"
)

// stored is what the tests read of any object on the server.
type stored struct {
	Metadata struct {
		Name       string
		Generation int
	}
	Spec   struct{ Replicas int }
	Status struct {
		Phase                                                            string
		ObservedGeneration, Replicas, UpdatedReplicas, AvailableReplicas int
		CurrentHealthy                                                   int
		Conditions                                                       []struct{ Reason string }
		Used                                                             map[string]string
	}
	// Message is an event's.
	Message string
}

func (s stored) ready() bool { return s.Status.Phase == "Running" }

// namespace is where one generated case runs.
type namespace struct {
	*server
	t    *testing.T
	name string
}

func (n namespace) path(kind string) string {
	return object{apiVersion: apiVersions[kind], kind: kind}.collection(n.name)
}

func (n namespace) create(objects ...object) {
	for _, o := range objects {
		n.send(n.t, http.MethodPost, o.collection(n.name)+"?fieldValidation=Strict", o.text)
	}
}

func (n namespace) patch(o object, text string) {
	n.send(n.t, http.MethodPatch, o.collection(n.name)+"/"+o.name, text)
}

func (n namespace) get(o object) (found stored) {
	clitest.Must(n.t, json.Unmarshal(n.send(n.t, http.MethodGet, o.collection(n.name)+"/"+o.name, ""), &found))
	return found
}

func (n namespace) list(kind, query string) []stored {
	var list struct{ Items []stored }
	clitest.Must(n.t, json.Unmarshal(n.send(n.t, http.MethodGet, n.path(kind)+"?"+query, ""), &list))
	return list.Items
}

// startPods does a kubelet's part, and returns how many pods were ready already.
func (n namespace) startPods() (ready int) {
	const running = `{"status": {"phase": "Running", "conditions": [{"type": "Ready", "status": "True", "lastTransitionTime": "2020-01-01T00:00:00Z"}]}}`
	for _, pod := range n.list("Pod", "") {
		if pod.ready() {
			ready++
			continue
		}
		_, _, err := n.call(http.MethodPatch, n.path("Pod")+"/"+pod.Metadata.Name+"/status", running) // the pod may be gone by now
		clitest.Must(n.t, err)
	}
	return ready
}

// update changes a workload's pod template, which starts a rollout.
func (n namespace) update(workload object) {
	n.patch(workload, "spec: {template: {metadata: {annotations: {revision: next}}}}")
}

// rolledOut reports whether a Deployment has only new pods, all of them available.
func (n namespace) rolledOut(deployment object) bool {
	d := n.get(deployment)
	counts := []int{d.Spec.Replicas, d.Status.Replicas, d.Status.UpdatedReplicas, d.Status.AvailableReplicas}
	return d.Status.ObservedGeneration == d.Metadata.Generation && slices.Min(counts) == slices.Max(counts)
}

// Controllers do not say when they are done, so a state counts once it has held for a while.
const (
	pollEvery   = 100 * time.Millisecond
	pollsToHold = 4
	giveUpAfter = time.Minute
)

// settle reads until the wanted value has held, and fails the test with the last value if it never does.
func settle[T comparable](n namespace, what string, want T, read func() T) {
	n.t.Helper()
	deadline := time.Now().Add(giveUpAfter)
	for held := 0; held < pollsToHold; time.Sleep(pollEvery) {
		switch got := read(); {
		case got == want:
			held++
		case time.Now().After(deadline):
			n.t.Fatalf("%s: we say %v, and the cluster has %v", what, want, got)
		default:
			held = 0
		}
	}
}

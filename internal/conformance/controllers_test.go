//go:build integration

package conformance

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/replicalint/replicalint/internal/clitest"
)

var caseCount = flag.Int("cases", 40, "how many rollouts, budgets and quotas to generate, of each")

// Most of a case's time is spent waiting, so many more run at once than there are cores.
const casesAtOnce = 12

// scenario is the objects of one namespace.
type scenario interface {
	objects() []object
	// run applies them, compares the cluster with what we said, and names the outcome.
	run(n namespace, said verdict) string
}

// verdict is what check and count say of a scenario.
type verdict struct {
	stalls []clitest.Finding
	rows   []row
}

type row struct {
	Object                    struct{ Name string }
	Min, Max, Peak, Available int
	Budgeted                  bool
	Evictions                 *int
}

func judge(t *testing.T, text, version string) (said verdict) {
	t.Helper()
	command, version := clitest.Command{Stdin: text}, "--kubernetes-version="+version
	said.stalls = slices.DeleteFunc(command.Check(t, version, "-").Findings, func(f clitest.Finding) bool { return f.Effect != "stalls" })
	var counted struct{ Workloads []row }
	clitest.Must(t, json.Unmarshal([]byte(command.Run("count", "--format=json", version, "-").Stdout), &counted))
	said.rows = counted.Workloads
	return said
}

func TestControllersDoAsWeSay(t *testing.T) {
	clitest.SkipIfShort(t)
	s := startServer(t)
	s.startControllers(t)
	for name, generate := range map[string]func(generator) scenario{"rollouts": newRollout, "budgets": newDisruption, "quotas": newAdmission} {
		t.Run(name, func(t *testing.T) {
			outcomes := s.runCases(t, name, generate)
			t.Logf("Kubernetes %s: %v", s.version, outcomes)
			for outcome, cases := range outcomes {
				if cases == *caseCount {
					t.Errorf("all cases came to %q, which tests too little", outcome)
				}
			}
		})
	}
}

// runCases returns how many cases had each outcome.
func (s *server) runCases(t *testing.T, prefix string, generate func(generator) scenario) map[string]int {
	var running errgroup.Group
	var mutex sync.Mutex
	running.SetLimit(casesAtOnce)
	outcomes := map[string]int{}
	for i := range *caseCount {
		running.Go(func() error {
			t.Run(fmt.Sprint(i), func(t *testing.T) {
				n := namespace{server: s, t: t, name: fmt.Sprintf("%s-%d", prefix, i)}
				outcome := n.runCase(generate(generator{Rand: rand.New(rand.NewPCG(*seed, uint64(i)))}))
				mutex.Lock()
				defer mutex.Unlock()
				outcomes[outcome]++
			})
			return nil
		})
	}
	clitest.Must(t, running.Wait())
	return outcomes
}

func (n namespace) runCase(c scenario) string {
	var text strings.Builder
	for _, o := range c.objects() {
		text.WriteString("---\n" + o.text)
	}
	said := judge(n.t, text.String(), n.version)
	n.t.Cleanup(func() {
		if n.t.Failed() {
			n.t.Logf("we say %+v of:\n%s", said.stalls, &text)
		}
	})
	n.send(n.t, http.MethodPost, "/api/v1/namespaces", "metadata: {name: "+n.name+"}")
	return c.run(n, said)
}

var apiVersions = map[string]string{
	"Deployment": "apps/v1", "StatefulSet": "apps/v1", "DaemonSet": "apps/v1", "ReplicaSet": "apps/v1", "Job": "batch/v1",
	"PodDisruptionBudget": "policy/v1", "Pod": "v1", "Event": "v1", "ResourceQuota": "v1", "LimitRange": "v1",
}

func newObject(kind, name string, spec ...string) object {
	text := fmt.Sprintf("apiVersion: %s\nkind: %s\nmetadata: {name: %s}\nspec: %s\n", apiVersions[kind], kind, name, mapping(spec...))
	return object{apiVersion: apiVersions[kind], kind: kind, name: name, text: text}
}

const plainPod = "containers: [{name: app, image: app}]"

// newWorkload labels its pods with its own name and with a group.
func newWorkload(kind, name, group, pod string, spec ...string) object {
	labels := fmt.Sprintf("{app: %s, group: %s}", name, group)
	switch kind {
	case "Pod":
		bare := newObject(kind, name, pod)
		bare.text = strings.Replace(bare.text, "metadata: {", "metadata: {labels: "+labels+", ", 1)
		return bare
	case "Job":
		pod += ", restartPolicy: Never"
	default:
		spec = append(spec, "selector: {matchLabels: "+labels+"}")
	}
	return newObject(kind, name, append(spec, fmt.Sprintf("template: {metadata: {labels: %s}, spec: {%s}}", labels, pod))...)
}

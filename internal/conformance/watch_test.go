//go:build integration

package conformance

import (
	"encoding/json"
	"net/http"
	"sync/atomic"

	"github.com/replicalint/replicalint/internal/clitest"
)

// extremes are the least and the most that a sum has been.
type extremes struct{ least, most atomic.Int64 }

// watch follows a sum over the objects of a kind through every change, so that no short-lived state is missed.
func (n namespace) watch(kind string, amount func(stored) int) *extremes {
	var list struct {
		Metadata struct{ ResourceVersion string }
		Items    []stored
	}
	clitest.Must(n.t, json.Unmarshal(n.send(n.t, http.MethodGet, n.path(kind), ""), &list))
	amounts, sum := map[string]int{}, int64(0)
	set := func(name string, to int) {
		sum += int64(to - amounts[name])
		amounts[name] = to
	}
	for _, item := range list.Items {
		set(item.Metadata.Name, amount(item))
	}
	seen := &extremes{}
	seen.least.Store(sum)
	seen.most.Store(sum)

	response, err := n.open(n.t.Context(), "", http.MethodGet, n.path(kind)+"?watch=true&resourceVersion="+list.Metadata.ResourceVersion, "")
	clitest.Must(n.t, err)
	n.t.Cleanup(func() { clitest.Must(n.t, response.Body.Close()) })
	go func() {
		for events := json.NewDecoder(response.Body); ; {
			var event struct {
				Type   string
				Object stored
			}
			if err := events.Decode(&event); err != nil {
				return // the test has ended
			}
			if event.Type == "DELETED" {
				set(event.Object.Metadata.Name, 0)
			} else {
				set(event.Object.Metadata.Name, amount(event.Object))
			}
			seen.least.Store(min(seen.least.Load(), sum))
			seen.most.Store(max(seen.most.Load(), sum))
		}
	}()
	return seen
}

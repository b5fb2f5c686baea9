package fields_test

import (
	"testing"

	"github.com/replicalint/replicalint/rules/fields"
)

func TestAConfiguredGateWinsOnceItsFieldExists(t *testing.T) {
	gate := fields.Gate{Name: "Example", Added: 30, On: 34, Unsettled: 33}
	on, off := map[string]bool{"Example": true}, map[string]bool{"Example": false}
	for _, c := range []struct {
		cluster           fields.Cluster
		enabled, disabled bool
	}{
		{cluster: fields.Cluster{Version: 32}, disabled: true},
		{cluster: fields.Cluster{Version: 33}},
		{cluster: fields.Cluster{Version: 34}, enabled: true},
		{cluster: fields.Cluster{Version: 29, Gates: on}, disabled: true},
		{cluster: fields.Cluster{Version: 30, Gates: on}, enabled: true},
		{cluster: fields.Cluster{Version: 33, Gates: off}, disabled: true},
		{cluster: fields.Cluster{Version: 34, Gates: off}, disabled: true},
	} {
		if c.cluster.Enabled(gate) != c.enabled || c.cluster.Disabled(gate) != c.disabled {
			t.Errorf("%+v", c)
		}
	}
}

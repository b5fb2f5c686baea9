package rego

import (
	"testing"

	"github.com/replicalint/replicalint/loader/manifest"
)

func TestAFileAppliesByDecodedFields(t *testing.T) {
	_, root := manifest.Standalone([]byte(`{"kind": "A", "note": "size", "spec": {"pools": [{}, {"tags": {"example.com/size": null}}]}}`))
	for header, want := range map[string]bool{
		"":                                   true,
		"# fields: spec.pools":               true,
		"# fields: note=size":                true,
		"# fields: note=other":               false,
		"# fields: size":                     false,
		"# fields: status\n# fields: a spec": true,
		"# fields: spec.*[*].tags":           true,
		"# fields: spec.pools[*].tags[example.com/*]": true,
		"# fields: spec.pools[*].tags[example.org/*]": false,
		"package a\n# fields: status":                 true,
	} {
		if got := newPolicyFile("a", "a.rego", 0, []byte(header)).appliesTo(root); got != want {
			t.Errorf("%q: got %t", header, got)
		}
	}
}

package manifest

import (
	"reflect"
	"testing"
)

func TestACompactTreeHoldsTheSame(t *testing.T) {
	values, err := ParseAll([]byte("spec:\n  steps: [{weight: 1}, {pause: {}}, [], null]\n  1: one\n  on: 2.5\n---\nspec: {steps: text}\n"))
	if err != nil || len(values) != 2 {
		t.Fatal(values, err)
	}
	for _, value := range values {
		value.partial = true
		kept := value.Compact()
		if !reflect.DeepEqual(leaves(kept), leaves(value)) || kept.Get("missing").Absent() {
			t.Errorf("%v became %v", leaves(value), leaves(kept))
		}
	}
}

func leaves(value Value) []string {
	all := []string{string(value.Path()) + " " + value.String()}
	for _, entry := range value.Entries() {
		all = append(all, leaves(entry)...)
	}
	for _, item := range value.Items() {
		all = append(all, leaves(item)...)
	}
	return all
}

package suppress

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/replicalint/replicalint/internal/config"
	"github.com/replicalint/replicalint/loader/manifest"
)

func TestTheIndexAgreesWithTryingEveryEntry(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	text := func(parts ...string) (text string) {
		for range random.IntN(4) {
			text += parts[random.IntN(len(parts))]
		}
		return text
	}
	pattern := func() string { return text("a", "b", "a", "b", "*", "?", "[ab]", `\a`, "]", "[") }
	c := &config.Config{File: &manifest.File{}}
	for i := range 300 {
		c.Ignore = append(c.Ignore, config.Ignore{Rule: config.Text{Value: "r", Line: i + 1}, Name: pattern(), Namespace: pattern()})
	}
	index := newEntries(c)
	for range 200 {
		id := manifest.ID{Name: text("a", "b", "]"), Namespace: text("a", "b")}
		matches := index.matching("r", id)
		for i, ignore := range c.Ignore {
			if want := fits(ignore.Name, id.Name) && fits(ignore.Namespace, id.Namespace); slices.Contains(matches, index.all[i]) != want {
				t.Fatalf("%+v on %+v: want %v", ignore, id, want)
			}
		}
	}
}

package helm

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"helm.sh/helm/v4/pkg/chart/common"
	"sigs.k8s.io/yaml"
)

var awkwardTexts = []string{
	"", "a", "a2", "a10", "yes", "null", "~", "1", "010", "1e3", "2001-01-01", "<<", "a: b", " a", "a\n", "a\n b\n\n", "#", `"'\`, "<&>",
	"\t", "\x7f", "\u0085", "\u2028", "é", "\xff", strings.Repeat("long ", 30), strings.Repeat("k", 1100),
}

var awkwardScalars = []any{
	nil, true, 3, int64(-4), 0.0, math.Copysign(0, -1), 2.0, 0.1, -1.5, 1e-5, 1e-7, 1e6, 1234567.5, 1e15, 1e19, 1e21, math.Inf(1), math.NaN(),
	tree(nil), []any(nil), []string{"a"}, common.Values{"a": 1.0}, uint8(3),
}

func randomValue(random *rand.Rand, depth int) any {
	text := func() string { return awkwardTexts[random.IntN(len(awkwardTexts))] }
	mapping, list := tree{}, []any{}
	for range random.IntN(4) * min(depth, 1) {
		below := randomValue(random, depth-1)
		mapping[text()], list = below, append(list, below)
	}
	return []any{mapping, mapping, list, text(), awkwardScalars[random.IntN(len(awkwardScalars))]}[random.IntN(5)]
}

func TestToYAMLGivesWhatHelmsDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		value := randomValue(random, 2)
		want, _ := yaml.Marshal(value)
		if got := toYAML(value); got != strings.TrimSuffix(string(want), "\n") {
			t.Fatalf("%#v:\n got %q\nwant %q", value, got, want)
		}
	}
}

func TestToYAMLOfAMappingThatHoldsItself(t *testing.T) {
	mapping := tree{}
	mapping["self"] = []any{mapping}
	if got := toYAML(mapping); got != "" {
		t.Errorf("got %q", got)
	}
}

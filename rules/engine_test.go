package rules_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/replicalint/replicalint/internal/clitest"
	"github.com/replicalint/replicalint/loader"
	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/fields"
	"github.com/replicalint/replicalint/rules/systems"
)

func TestAPanicNamesTheRuleAndTheFile(t *testing.T) {
	clitest.Files{"job.yaml": clitest.Job("a", "1", "1")}.Enter(t)
	catalog := &rules.Catalog{Name: "test"}
	checks := rules.NewChecks[[]int](catalog)
	checks.Add(rules.Rule{ID: "always-crashes"}, func(_ *rules.Pass, none []int) { _ = none[0] })
	kind := rules.Kind{GroupKind: manifest.GroupKind{Group: "batch", Kind: "Job"}, Read: func(p *rules.Pass) { checks.Run(p, nil) }}
	engine, err := rules.New(rules.Options{Kubernetes: fields.Newest, Systems: []*rules.System{{Catalog: catalog, Kinds: []rules.Kind{kind}}}})
	clitest.Must(t, err)
	_, err = engine.Check(t.Context(), workingFolder, nil)
	clitest.Contains(t, fmt.Sprint(err), "job.yaml: rule always-crashes crashed on Job a")
}

func workingFolder(ctx context.Context, visit func(*manifest.Object, manifest.Value)) (*manifest.Result, error) {
	disk, err := files.Disk()
	if err != nil {
		return nil, err
	}
	return loader.Load(ctx, loader.Options{Files: disk, Paths: []string{"."}, Render: true, RenderTimeout: time.Minute}, visit)
}

func TestUnsoundKindsAreRefused(t *testing.T) {
	job := rules.Kind{GroupKind: manifest.GroupKind{Group: "batch", Kind: "Job"}}
	unversioned := rules.Kind{GroupKind: job.GroupKind, Fields: func(string) fields.Field { return fields.Any() }}
	for want, kinds := range map[string][]rules.Kind{"described twice": {job, job}, "no Versions": {unversioned}} {
		_, err := rules.New(rules.Options{Systems: []*rules.System{{Catalog: &rules.Catalog{Name: "test"}, Kinds: kinds}}})
		clitest.Contains(t, fmt.Sprint(err), want)
	}
}

func TestACancelledRunHasNoResult(t *testing.T) {
	clitest.Files{"job.yaml": clitest.Job("a", "1", "1")}.Enter(t)
	engine, err := rules.New(rules.Options{Kubernetes: fields.Newest, Systems: systems.All()})
	clitest.Must(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, checkErr := engine.Check(ctx, workingFolder, nil)
	_, countErr := engine.Count(ctx, workingFolder)
	if !errors.Is(checkErr, context.Canceled) || !errors.Is(countErr, context.Canceled) {
		t.Errorf("check gave %v, and count %v", checkErr, countErr)
	}
}

func TestEverySystemIsListed(t *testing.T) {
	folders, err := os.ReadDir(filepath.Join(clitest.Root(), "rules", "systems"))
	clitest.Must(t, err)
	var known []string
	for _, system := range systems.All() {
		known = append(known, system.Name)
	}
	for _, folder := range folders {
		if folder.IsDir() && !slices.Contains(known, folder.Name()) {
			t.Errorf("rules/systems/%s is not in All", folder.Name())
		}
	}
}

var mutations = flag.Int("mutations", 8, "how many changed copies to make of each fixture")

// The fixtures reach every rule. With odd values put in, no rule may crash, and no Rego built-in may fail.
func TestOddValuesNeverFailARun(t *testing.T) {
	random, fixtures := rand.New(rand.NewPCG(7, 8)), fixturesIn(t)
	value := regexp.MustCompile(`: ([^\s{\[,}\]][^\n,}\]]*|\{[^{}\n]*\}|\[[^\[\]\n]*\])|:(\n {4,}[^\n]*)+`)
	odd := []string{"null", "[]", "{}", "[null]", "[[1]]", "{a: 1}", "-1", "0", "1.5", "true", `""`, "x", `"0%"`, "2147483647", "9223372036854775807", "1e300", `"${N}"`}
	files := clitest.Files{}
	for _, name := range slices.Sorted(maps.Keys(fixtures)) {
		for _, c := range fixtures[name] {
			for range *mutations {
				text := c.Wrong[0].Text
				places := value.FindAllStringIndex(text, -1)
				if len(c.Wrong) == 1 && len(places) > 0 {
					at := places[random.IntN(len(places))]
					files[fmt.Sprintf("%d/alone/a.yaml", len(files))] = text[:at[0]] + ": " + odd[random.IntN(len(odd))] + text[at[1]:]
				}
			}
		}
	}
	files.Enter(t)
	for _, command := range []string{"check", "count"} {
		outcome := clitest.Run(command)
		if name, _, _ := strings.Cut(strings.TrimPrefix(outcome.Stderr, "replicalint: "), ":"); outcome.Status > 1 {
			t.Errorf("%s%s", outcome.Stderr, files[name])
		}
		if garbled := regexp.MustCompile(`.*%!.*`).FindString(outcome.Stdout); garbled != "" {
			t.Errorf("a message is garbled: %s", garbled)
		}
	}
}

package cli_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	. "github.com/replicalint/replicalint/internal/clitest"
)

func labelled(name, app, replicas string) string {
	return strings.Replace(Deployment(app, replicas), "name: "+app, "name: "+name, 1)
}

const sizedOverlay = `resources: [web.yaml, pdb.yaml]
configMapGenerator: [{name: sizes, envs: [sizes.env]}]
replacements:
- source: {kind: ConfigMap, name: sizes, fieldPath: data.web}
  targets: [{select: {kind: Deployment}, fieldPaths: [spec.replicas]}]
`

// hookStates lists what each file may be; the first is sound, and "" is absent.
var hookStates = map[string][]string{
	"k/a.yaml":             {labelled("a", "web", "1"), labelled("a", "web", "2"), "# moved\n" + labelled("a", "web", "1"), ""},
	"k/b.yaml":             {labelled("b", "web", "1"), labelled("b", "other", "1"), labelled("b", "web", "-1"), ""},
	"k/pdb.yaml":           {Budget("web", "1"), Budget("web", "2")},
	"o/kustomization.yaml": {sizedOverlay, sizedOverlay + "namePrefix: p-\n", ""},
	"o/sizes.env":          {"web=3\n", "web=2\n", "web=1\n"},
	"o/web.yaml":           {Deployment("web", "5"), ""},
	"o/renamed.yaml":       {"", Deployment("web", "5")},
	"o/pdb.yaml":           {Budget("web", "2"), Budget("web", "1")},
	"jobs/a.yaml":          {soundJob, faultyJob, Job("a", "8", "4"), soundJob + "\tx: 1\n"},
	"policy/p.rego":        {"package main\ndeny contains \"many\" if input.spec.replicas > 9\n", "package main\ndeny contains \"many\" if input.spec.replicas > 1\n"},
	".replicalint.yaml":    {"policy: {paths: [policy]}\n", "rules: {pdb-blocks-eviction: off}\n", "exclude: [jobs/]\n", ""},
}

func enterHookTree(t *testing.T, states map[string][]string) {
	tree := Files{}
	for name, texts := range states {
		tree[name] = texts[0]
	}
	tree.EnterCommitted(t)
}

func TestTheHookSeesWhatNoStagedManifestShows(t *testing.T) {
	enterHookTree(t, hookStates)
	Files{"old.yaml": faultyJob}.Commit(t)
	for want, change := range map[string]Files{
		"k/pdb.yaml:6 pdb-blocks-eviction":            {"k/b.yaml": ""},
		"o/kustomization.yaml:1 kustomization-broken": {"o/web.yaml": "", "o/renamed.yaml": Deployment("web", "5")},
		"o/pdb.yaml:6 pdb-blocks-eviction":            {"o/sizes.env": "web=2\n"},
		"o/web.yaml:1 main.deny":                      {"policy/p.rego": hookStates["policy/p.rego"][1]},
	} {
		change.Stage(t)
		Files{"untracked.yaml": faultyJob}.Write(t, ".")
		Equal(t, Check(t, "--staged").Want(t, want).Summary.Older, 2)
		Must(t, os.Remove("untracked.yaml"))
		Git(t, "reset", "--quiet", "--hard")
	}
	Check(t, "--staged").Want(t)
	Check(t, append([]string{"--staged"}, strings.Fields(Git(t, "ls-files"))...)...).Want(t, "old.yaml:6 "+tooParallel)
}

func TestTheHookOnAFirstCommit(t *testing.T) {
	Files{}.Enter(t)
	Git(t, "init", "--quiet")
	Files{"README.md": "text\n"}.Stage(t)
	Check(t, "--staged").Want(t)
	Files{"a.yaml": faultyJob}.Stage(t)
	Files{"untracked.yaml": faultyJob}.Write(t, ".")
	Equal(t, Check(t, "--staged", "--fix").Want(t).Summary.Fixed, 1)
	Equal(t, Read(t, "untracked.yaml"), faultyJob)
}

func TestTheHookAgreesWithAFullRun(t *testing.T) {
	enterHookTree(t, hookStates)
	commitAtRandom(t, hookStates, 60)
}

// commitAtRandom holds the hook to a full run on each commit, and returns how many left some unit out.
func commitAtRandom(t *testing.T, states map[string][]string, commits int) (narrowed int) {
	random, names := rand.New(rand.NewPCG(3, 4)), slices.Sorted(maps.Keys(states))
	describe := func(f Finding) string { return fmt.Sprint(f.File, f.Line, f.Rule, f.Object, f.Message) }
	before, broughtAbout := map[string]bool{}, 0
	for _, finding := range Check(t).Findings {
		before[describe(finding)] = true
	}
	for range commits {
		change := Files{}
		for range 1 + random.IntN(2) {
			name := names[random.IntN(len(names))]
			change[name] = states[name][random.IntN(len(states[name]))]
		}
		change.Stage(t)
		staged := strings.Fields(Git(t, "diff", "--cached", "--name-only", "--no-renames"))
		var want, got []string
		now := map[string]bool{}
		for _, finding := range Check(t).Findings {
			now[describe(finding)] = true
			if touched := slices.Contains(staged, finding.File); touched || !before[describe(finding)] {
				want = append(want, describe(finding))
				if !touched {
					broughtAbout++
				}
			}
		}
		hook := Check(t, "--staged")
		for _, finding := range hook.Findings {
			got = append(got, describe(finding))
		}
		if !slices.Equal(got, want) {
			t.Fatalf("the hook gave %q, and not %q, for:\n%s", got, want, Git(t, "diff", "--cached"))
		}
		narrowed += min(hook.Summary.Unreached, 1)
		Files{}.Commit(t)
		before = now
	}
	if broughtAbout < 10 {
		t.Errorf("only %d findings were brought about in other files", broughtAbout)
	}
	return narrowed
}

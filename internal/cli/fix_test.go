package cli_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	. "github.com/replicalint/replicalint/internal/clitest"
)

func TestFixChangesOnlyTheValuesBytes(t *testing.T) {
	const comment = "4 # é, 'kept'"
	mended := savedForms(t, Job("a", "4", comment))
	for name, text := range savedForms(t, Job("a", `"9"`, comment)) {
		t.Run(name, func(t *testing.T) {
			Files{"real/a.yaml": text}.Enter(t)
			Must(t, os.Chmod("real/a.yaml", 0o640))
			Must(t, os.Symlink("real/a.yaml", "link.yaml"))
			Equal(t, Check(t, "--fix", "link.yaml").Want(t).Status, 0)
			Equal(t, Read(t, "real/a.yaml"), mended[name])
			link, _ := os.Lstat("link.yaml")
			target, _ := os.Stat("real/a.yaml")
			Equal(t, fmt.Sprint(link.Mode().Type(), target.Mode()), "L--------- -rw-r-----")
		})
	}
}

func TestWhatIsFixed(t *testing.T) {
	demo := func(name string) string { return Read(t, filepath.Join(Root(), "testdata", "demo", name)) }
	for _, c := range [][3]string{
		{Deployment("web", "3"), "replicas: 3", `replicas: "3"`},
		{Deployment("web", "3"), "replicas: 3", "replica: 3"},
		{strings.Replace(demo("nodes/gpu.yaml"), `"0"`, `"1"`, 1), `max-size: "6"`, "max-size: 6"},
		{demo("fleet/agent.yaml"), "maxFailures: 20", `maxFailures: "20"`},
		{`{"apiVersion": "apps/v1", "kind": "Deployment", "spec": {"replicas": 3}}`, `"replicas": 3`, `"replicsa": "3"`},
	} {
		Files{"a.yaml": strings.Replace(c[0], c[1], c[2], 1)}.Enter(t)
		Check(t, "--fix").Want(t)
		Equal(t, Read(t, "a.yaml"), c[0])
	}
}

func TestWhatIsLeftAlone(t *testing.T) {
	files := Files{
		"anchor.yaml":     strings.Replace(Job("a", "&n 9", "4"), "  template:", "  backoffLimit: *n\n  template:", 1),
		"suppressed.yaml": Job("b", "9 # replicalint:ignore "+tooParallel, "4"),
		"template.yaml":   Job("c", "9", "4") + "---\n{{ include \"more\" . }}\n",
		"octal.yaml":      Job("d", "9", "010"),
		"worse.yaml":      Deployment("web", `"2"`) + "---\n" + Budget("web", "2"),
		"base/job.yaml":   faultyJob, "base/kustomization.yaml": "resources: [job.yaml]\n", "dev/kustomization.yaml": "resources: [../base]\n",
		"prod/kustomization.yaml": "resources: [../base]\npatches:\n- target: {kind: Job}\n  patch: '- {op: replace, path: /spec/completions, value: 20}'\n",
		"other/job.yaml":          faultyJob, "seen/kustomization.yaml": "resources: [../other/job.yaml]\n",
		"unseen/kustomization.yaml": "resources: [../other/job.yaml]\npatches: [{path: 'https://example.com/patch.yaml'}]\n",
	}
	files.Enter(t)
	before := Check(t)
	Equal(t, Command{Stdin: faultyJob}.Check(t, "--fix", "-").Status, 1)
	Equal(t, Check(t, "--fix"), before)
	for name, text := range files {
		Equal(t, Read(t, name), text)
	}
}

func TestDiffWritesNothing(t *testing.T) {
	Files{"a.yaml": faultyJob}.Enter(t)
	outcome := Run("check", "--diff")
	Contains(t, outcome.Stdout, "--- a/a.yaml\n+++ b/a.yaml\n", "\n-  parallelism: 9\n+  parallelism: 4\n")
	Equal(t, outcome.Status, 1)
	Equal(t, Read(t, "a.yaml"), faultyJob)

	Files{"a.yaml": strings.Replace(faultyJob, "spec:\n", "spec: # https://me:hunter2@example.com\n", 1)}.Write(t, ".")
	Lacks(t, Run("check", "--diff").Stdout, "hunter2")
}

func TestFixingIsIdempotentAndAddsNoFinding(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	count := func() string {
		return pick("1", "2", "4", "9", `"2"`, `'9'`, `"010"`, `"-1"`, `"0"`, "0", "${N}", `"2" # note`, "\n    7", "50%", "&x 9")
	}
	files := Files{}
	for i := range 400 {
		text := Job("a", count(), count()) + "---\n" + Deployment("web", count()) + "---\n" + Budget("web", count())
		files[fmt.Sprintf("%d/alone/a.yaml", i)] = strings.Replace(text, "replicas:", pick("replicas:", "replicas:", "Replicas:", "replcas:"), 1)
	}
	files.Enter(t)
	known, blamed := map[string]bool{}, map[string]bool{}
	for _, f := range Check(t).Findings {
		known[fmt.Sprint(f.File, f.Line, f.Rule)], blamed[fmt.Sprint(f.File, f.Line)] = true, true
	}
	first := Check(t, "--fix")
	for _, f := range first.Findings {
		if f.Severity != "info" && !known[fmt.Sprint(f.File, f.Line, f.Rule)] {
			t.Errorf("a new finding: %+v\n%s", f, files[f.File])
		}
	}
	for name, text := range files {
		before, after := strings.Split(text, "\n"), strings.Split(Read(t, name), "\n")
		for i := range before {
			isCount := slices.ContainsFunc([]string{"parallelism", "    7"}, func(word string) bool { return strings.Contains(before[i], word) })
			if len(after) != len(before) || (before[i] != after[i] && !blamed[fmt.Sprint(name, i+1)] && !isCount) {
				t.Fatalf("line %d had no finding:\n%s\nbecame\n%s", i+1, text, Read(t, name))
			}
		}
	}
	second := Check(t, "--fix")
	Equal(t, second.Findings, first.Findings)
	if first.Summary.Fixed < 100 || second.Summary.Fixed > 0 {
		t.Errorf("%d fixes, then %d", first.Summary.Fixed, second.Summary.Fixed)
	}
}

package cli_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"sigs.k8s.io/yaml"

	. "github.com/replicalint/replicalint/internal/clitest"
)

const tooParallel = "job-parallelism-above-completions"

var faultyJob, soundJob = Job("a", "9", "4"), Job("b", "1", "1")

// savedForms returns a text as editors and shells save it.
func savedForms(t *testing.T, text string) map[string]string {
	encode := func(order unicode.Endianness) string {
		encoded, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
		Must(t, err)
		return encoded
	}
	return map[string]string{
		"plain": text, "crlf": strings.ReplaceAll(text, "\n", "\r\n"), "cr": strings.ReplaceAll(text, "\n", "\r"), "bom": "\ufeff" + text,
		"utf-16le": encode(unicode.LittleEndian), "utf-16be": encode(unicode.BigEndian), "no last newline": strings.TrimSuffix(text, "\n"),
		"latin-1 comment": strings.Replace(text, "\n", " # caf\xe9\n", 1),
	}
}

func TestSavedFormsReadAlike(t *testing.T) {
	for name, text := range savedForms(t, soundJob+"---\n"+faultyJob) {
		t.Run(name, func(t *testing.T) {
			Files{"a.yaml": text}.Enter(t)
			Equal(t, Check(t).Want(t, "a.yaml:16 "+tooParallel).Findings[0].Column, 3)
			Command{Stdin: text}.Check(t, "-").Want(t, "<stdin>:16 "+tooParallel)
		})
	}
}

func TestJSONStreamsAndLists(t *testing.T) {
	job, err := yaml.YAMLToJSON([]byte(faultyJob))
	Must(t, err)
	Files{
		"stream.json": fmt.Sprintf("%s\n%[1]s\n", job),
		"list.json":   fmt.Sprintf("{\"apiVersion\": \"v1\", \"kind\": \"List\", \"items\": [\n%s]}", job),
		"typed.yml":   "apiVersion: apps/v1\nkind: DeploymentList\nitems:\n- metadata: {name: a}\n  spec:\n    replicas: -1\n",
	}.Enter(t)
	Check(t).Want(t, "stream.json:1 "+tooParallel, "stream.json:2 "+tooParallel, "list.json:2 "+tooParallel, "typed.yml:6 out-of-range")
}

func TestWhatIsSkippedIsCountedAndNamed(t *testing.T) {
	Files{
		".gitignore": "build/\n*.gen.yaml\n!keep.gen.yaml\n", "build/a.yaml": faultyJob, "a.gen.yaml": faultyJob, "keep.gen.yaml": faultyJob,
		"vendor/a.yaml": faultyJob, "ci.yml": "on: push\n", "broken-ci.yml": "on: [\n", "env.yaml": Job("a", "${N}", "4"),
		"tpl.yaml": "{{- if .Values.on }}\n" + faultyJob + "{{- end }}\n", "notes.txt": faultyJob,
	}.Enter(t)
	report := Check(t, "--exclude", "vendor/").Want(t, "keep.gen.yaml:6 "+tooParallel)
	Equal(t, report.Summary.Skipped, map[string]int{"git-ignored": 2, "excluded": 1, "not-kubernetes": 2, "placeholder-value": 1, "template": 1})
	Contains(t, Run("check", "--verbose").Stdout, "build: skipped: git-ignored", "tpl.yaml: skipped: template", "ci.yml: skipped: not-kubernetes")

	Check(t, "--exclude", "vendor/", "a.gen.yaml", "vendor/a.yaml", "notes.txt").
		Want(t, "a.gen.yaml:6 "+tooParallel, "vendor/a.yaml:6 "+tooParallel, "notes.txt:6 "+tooParallel)
	Check(t, "--exclude", "vendor/", "--force-exclude", "vendor/a.yaml").Want(t)
}

func TestABrokenDocumentLeavesTheRestChecked(t *testing.T) {
	Files{"a.yaml": strings.Replace(soundJob, "  completions", "\tcompletions", 1) + "---\n" + faultyJob}.Enter(t)
	Check(t).Want(t, "a.yaml:7 syntax-error", "a.yaml:16 "+tooParallel)
}

func TestPastedTextGetsItsCause(t *testing.T) {
	Files{"fence.yaml": "```yaml\n" + soundJob + "```\n", "space.yaml": strings.Replace(soundJob, "kind: ", "kind:\u00a0", 1), "header.yaml": strings.Replace(soundJob, ": ", ":\u00a0", 1)}.Enter(t)
	Check(t).Want(t, "fence.yaml:1 syntax-error", "header.yaml:1 syntax-error", "space.yaml:2 syntax-error")
	Equal(t, strings.Count(Run("check").Stdout, "non-breaking space"), 2)
	Contains(t, Run("check").Stdout, "Markdown code fence")
}

func TestExitStatus(t *testing.T) {
	Files{"bad/a.yaml": faultyJob, "good/a.yaml": soundJob, "other/ci.yml": "on: push\n", "-x.yaml": faultyJob}.Enter(t)
	for line, want := range map[string]int{
		"check good": 0, "check bad": 1, "check bad --fail-on error": 0, "check -x.yaml": 1, "check other/ci.yml": 0, "check other": 2, "check absent": 2,
		"check -": 2, "check --formt json": 2, "check --format xml": 2, "check -o json=-": 2, "check --kubernetes-version new": 2, "chek": 2, "": 2, "explain nothing": 2,
		"count bad": 0, "rules": 0, "version": 0, "help check": 0, "--help": 0,
	} {
		if outcome := Run(strings.Fields(line)...); outcome.Status != want || (want == 2) != (outcome.Stderr != "") {
			t.Errorf("%s: status %d, not %d\n%s", line, outcome.Status, want, outcome.Stderr)
		}
	}
	Contains(t, Run("check", "--formt").Stderr, "did you mean --format?")
}

func TestInputPastALimitIsRefused(t *testing.T) {
	bomb := "l0: &l0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 30; i++ {
		bomb += fmt.Sprintf("l%d: &l%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*l%d,", i-1), 9))
	}
	Files{
		"bomb.yaml": soundJob + bomb, "deep.yaml": soundJob + "x: " + strings.Repeat("[", 100_000) + "\n",
		"long.yaml": soundJob + "x: " + strings.Repeat("a", 17<<20) + "\n", "huge.yaml": soundJob, "rest.yaml": faultyJob,
		"overlay/kustomization.yaml": "resources: [bomb.yaml]\n", "overlay/bomb.yaml": soundJob + bomb,
	}.Enter(t)
	Must(t, os.Truncate("huge.yaml", 600<<20))
	Check(t).Want(t, "bomb.yaml:1 input-too-large", "deep.yaml:1 input-too-large", "long.yaml:1 input-too-large", "huge.yaml:1 input-too-large",
		"overlay/bomb.yaml:1 input-too-large", "overlay/kustomization.yaml:1 not-rendered", "rest.yaml:6 "+tooParallel)
}

func TestLinks(t *testing.T) {
	elsewhere := t.TempDir()
	Files{"a.yaml": faultyJob}.Write(t, elsewhere)
	Files{"real/job.txt": faultyJob}.Enter(t)
	for link, target := range map[string]string{
		"link.yaml": "real/job.txt", "real/up": "..", "self.yaml": "self.yaml", "dangling.yaml": "absent", "out.yaml": filepath.Join(elsewhere, "a.yaml"),
	} {
		Must(t, os.Symlink(target, link))
	}
	Equal(t, Check(t).Want(t, "link.yaml:6 "+tooParallel).Summary.Skipped, map[string]int{"not-a-regular-file": 3, "outside-repository": 1})
	Contains(t, Run("check", "out.yaml").Stderr, "cannot read out.yaml: it leads outside the repository")
}

func TestTheSameBytesOnEveryRun(t *testing.T) {
	files := Files{}
	for i := range 60 {
		name := fmt.Sprint("app", i%20)
		files[fmt.Sprintf("env%d/%s.yaml", i/20, name)] = Deployment(name, "3") + "---\n" + Budget(name, "3") + "---\n" + faultyJob
	}
	files.Enter(t)
	for _, args := range [][]string{{"check", "-v"}, {"check", "--format=sarif"}, {"count", "--format=json"}} {
		first := Run(args...)
		for range 5 {
			Equal(t, Run(args...), first)
		}
	}
	Equal(t, len(Check(t).Findings), 120)
}

func TestManyBudgetsInOneNamespace(t *testing.T) {
	count := 10_000
	if testing.Short() {
		count = 1000
	}
	var stream strings.Builder
	for i := range count {
		name := fmt.Sprint("app", i)
		fmt.Fprintf(&stream, "---\n%s---\n%s", Deployment(name, "3"), Budget(name, fmt.Sprint(2+i/(count-1))))
	}
	Command{Stdin: stream.String()}.Check(t, "-").Want(t, fmt.Sprintf("<stdin>:%d pdb-blocks-eviction", 20*count-1))
}

func TestContextIsReadButNotReportedOn(t *testing.T) {
	Files{"web/deployment.yaml": Deployment("web", "2"), "web/pdb.yaml": Budget("web", "2"), "jobs/a.yaml": faultyJob}.Enter(t)
	Check(t, "web/deployment.yaml").Want(t)
	finding := Check(t, "--context", ".", "web/deployment.yaml").Want(t, "web/pdb.yaml:6 pdb-blocks-eviction").Findings[0]
	Equal(t, fmt.Sprint(finding.Related[0].File, finding.Related[0].Line), "web/deployment.yaml6")
}

func decode[T any](t *testing.T, text string) (value T) {
	t.Helper()
	Must(t, json.Unmarshal([]byte(text), &value))
	return value
}

func TestAFolderRunThatChecksNoObjectFails(t *testing.T) {
	Files{
		"templates/job.yaml":        "{% if load %}\n" + soundJob + "{% endif %}\n",
		"remote/kustomization.yaml": "resources: [https://example.com/base.yaml]\n",
	}.Enter(t)
	for folder, cause := range map[string]string{"templates": "templates/job.yaml: skipped: template", "remote": "remote/kustomization.yaml:1: not rendered"} {
		outcome := Run("check", folder)
		Equal(t, outcome.Status, 2)
		Contains(t, outcome.Stderr, "no object was checked in "+folder, cause)
	}
	Check(t, "templates/job.yaml").Want(t) // as a hook names it
}

func TestAPersesDashboardIsNoManifest(t *testing.T) {
	Files{"job.yaml": soundJob, "board.json": `{"kind": "Dashboard", "metadata": {"name": "web"}, "spec": {"panels": {}}}`}.Enter(t)
	Equal(t, Check(t).Want(t).Summary.Skipped, map[string]int{"not-kubernetes": 1})
}

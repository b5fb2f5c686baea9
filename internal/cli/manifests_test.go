package cli_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	. "github.com/replicalint/replicalint/internal/clitest"
)

func TestRenderPrintsWhatIsDeployed(t *testing.T) {
	t.Parallel()
	tree := jobChart(Files{
		"plain.yaml":             "apiVersion: batch/v1\nkind: JobList\nitems:\n- metadata: {name: listed}\n",
		"far/kustomization.yaml": "resources: [job.yaml]\npatches: [{path: 'https://example.com/patch.yaml'}]\n", "far/job.yaml": Job("undeployed", "1", "1"),
	})
	maps.Copy(tree, twoUnrendered)
	command := Command{Files: tree}
	all := command.Run("render")
	Equal(t, all.Status, 0)
	Contains(t, all.Stdout, "---\n# Source: plain.yaml:4\napiVersion: batch/v1\nkind: Job\n", "# Source: local/web.yaml:1\n# Unit: local\n", "parallelism: 9\n")
	Lacks(t, all.Stdout, "undeployed", "Kustomization")
	Contains(t, all.Stderr, "east/kustomization.yaml:2:3: east: ")
	Equal(t, Command{Stdin: all.Stdout, Files: Files{}}.Check(t, "-").Summary.Objects, 3)

	one := command.Run("render", "--unit=./local/")
	Equal(t, fmt.Sprint(one.Status, strings.Count(one.Stdout, "---\n"), one.Stderr), "0 1")
	Equal(t, command.Run("render", "--unit=east").Status, 1)
	Contains(t, command.Run("render", "--unit=locals").Stderr, `no unit is called "locals"; did you mean local?`)
	Equal(t, Command{Files: Files{"a.yaml": soundJob + "---\n" + soundJob + "\tx: 1\n"}}.Run("render").Status, 1)
}

func TestRenderLeavesOutTheValuesOfSecrets(t *testing.T) {
	t.Parallel()
	const secret = "{apiVersion: v1, kind: Secret, metadata: {name: %s}, %s}"
	outcome := Command{Files: Files{
		"a.yaml":       fmt.Sprintf(secret, "a", "stringData: {user: postgres, password: hunter2-a, pin: 7312}"),
		"b.yaml":       fmt.Sprintf(secret, "b", "data: {token: aHVudGVyMi1i}"),
		"applied.yaml": "apiVersion: v1\nkind: Secret\nmetadata:\n  name: c\n  annotations: {kubectl.kubernetes.io/last-applied-configuration: hunter2}\n",
		"list.yaml":    "apiVersion: v1\nkind: SecretList\nitems:\n- {metadata: {name: d}, data: {k: hunter2}}\n",
		"holder.yaml": "apiVersion: example.com/v1\nkind: Holder\nmetadata: {name: postgres}\nspec:\n  image: postgres:17\n  dsn: user=me password=hunter2-a\n  url: https://hunter2x@example.com\n  token: hunter2-b\n" +
			"  objects: [" + fmt.Sprintf(secret, "e", "stringData: {k: hunter2}") + "]\n  text: |\n    kind: Secret\n    data: {k: hunter2}\n" +
			"  patches: [{target: {kind: Secret}, patch: '[{op: add, path: /data/k, value: hunter2}]'}]\n",
		"made/kustomization.yaml": "secretGenerator: [{name: g, literals: [k=hunter2-g]}]\n",
	}}.Run("render")
	Contains(t, outcome.Stdout, `password: ""`, "image: postgres:17", "dsn: user=me password=hidden", "url: https://********@example.com", "# Unit: made")
	Lacks(t, outcome.Stdout+outcome.Stderr, "hunter2", "aHVudGVy", "7312")
}

func TestKubectlReadsFromRenderExactlyTheObject(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(7, 8))
	parts := []string{
		"yes", "N", "off", "~", "null", "010", "1e3", "0x1F", "1_000", "2026-01-02", "<<", "::", "##[", "#", " ", "\n", "\n", "\t", "\r", "\x1b", "\u202e", "\u2028",
		"\u0085", "\ufeff", "é", "a", "---", "- ", ": ", `"`, `\`, "'", "|", "{", ".inf", "=",
	}
	text := func() (text string) {
		for range random.IntN(4) {
			text += parts[random.IntN(len(parts))]
		}
		return text
	}
	spec := map[string]any{"others": []any{1e6, 0.5, -3.0, true, nil, []any{}, map[string]any{}}}
	for range 3000 {
		spec[text()] = []any{text(), map[string]any{"k": text()}}
	}
	object := map[string]any{"apiVersion": "example.com/v1", "kind": "Thing", "metadata": map[string]any{"name": "a"}, "spec": spec}
	input, err := json.Marshal(object)
	Must(t, err)
	printed := Command{Files: Files{"a.json": string(input)}}.Run("render").Stdout
	output, err := yaml.YAMLToJSON([]byte(printed))
	Must(t, err)
	for key, got := range decode[struct{ Spec map[string]any }](t, string(output)).Spec {
		Equal(t, got, spec[key])
		delete(spec, key)
	}
	Equal(t, len(spec), 0)
	Lacks(t, printed, "##[", "\x1b", "\u202e", "\r")
	Equal(t, regexp.MustCompile(`(?m)^\s*::.*`).FindString(printed), "")
}

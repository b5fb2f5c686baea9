package cli_test

import (
	"strings"
	"testing"

	. "github.com/replicalint/replicalint/internal/clitest"
)

func TestSeveritiesAndOverrides(t *testing.T) {
	Files{
		".replicalint.yaml": "rules: {" + tooParallel + ": error}\nexclude: [/old]\noverrides:\n- paths: [dev/]\n  rules: {" + tooParallel + ": off}\n",
		"prod/a.yaml":       faultyJob, "dev/a.yaml": faultyJob, "old/a.yaml": faultyJob,
	}.Enter(t)
	Equal(t, Check(t).Want(t, "prod/a.yaml:6 "+tooParallel).Findings[0].Severity, "error")
	Check(t, "--disable", tooParallel).Want(t)
	Check(t, "--enable", tooParallel).Want(t, "prod/a.yaml:6 "+tooParallel, "dev/a.yaml:6 "+tooParallel)
	t.Chdir("dev")
	Check(t, ".", "../prod").Want(t, "../prod/a.yaml:6 "+tooParallel)
}

func TestTheSearchForAConfigurationEndsAtTheRepository(t *testing.T) {
	Files{".replicalint.yaml": "rules: {" + tooParallel + ": off}\n", "inner/.git/HEAD": "", "inner/a.yaml": faultyJob}.Enter(t)
	t.Chdir("inner")
	Check(t).Want(t, "a.yaml:6 "+tooParallel)
	Check(t, "--config", "../.replicalint.yaml").Want(t)
}

func TestKubernetesVersionDecidesGates(t *testing.T) {
	Files{
		".replicalint.yaml": "kubernetesVersion: 1.30\n",
		"a.yaml": "apiVersion: autoscaling/v2\nkind: HorizontalPodAutoscaler\nmetadata: {name: a}\nspec:\n  maxReplicas: 3\n" +
			"  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: a}\n  behavior: {scaleUp: {tolerance: 0.05}}\n",
	}.Enter(t)
	Check(t).Want(t, "a.yaml:7 unknown-field")
	Check(t, "--kubernetes-version=1.34").Want(t, "a.yaml:7 field-behind-feature-gate")
	Check(t, "--kubernetes-version=v1.35.2").Want(t)
}

func TestConfigurationErrorsNameLineAndRemedy(t *testing.T) {
	for text, want := range map[string]string{
		"failOn: error\nexlude: [a]\n":              `:2: unknown key "exlude"; did you mean exclude?`,
		"rules:\n  pdb-blocks-evicton: off\n":       `:2: unknown rule "pdb-blocks-evicton"; did you mean pdb-blocks-eviction?`,
		"rules:\n  octal-count: loud\n":             `:2: "loud" is no severity`,
		"exclude: a\n":                              ":1: exclude must be a list",
		"ignore:\n- kind: Job\n":                    ":2: this entry needs rule",
		"version: 2\n":                              ":1: version must be one of 1",
		"a: 1\nb: [\n":                              ":2: invalid YAML",
		"policy:\n  paths: [../elsewhere]\n":        ":2: ../elsewhere lies outside the repository",
		"charts:\n- path: absent\n":                 ":2: absent/Chart.yaml does not exist",
		"failOn: error\nkubernetesVersion: newer\n": ":2:",
	} {
		Files{".replicalint.yaml": text, "a.yaml": soundJob}.Enter(t)
		outcome := Run("check")
		Equal(t, outcome.Status, 2)
		Contains(t, outcome.Stderr, ".replicalint.yaml"+want)
	}
}

func TestSuppressions(t *testing.T) {
	edit := func(from, to string) string { return strings.Replace(faultyJob, from, to, 1) }
	Files{
		".replicalint.yaml": "ignore:\n- {rule: " + tooParallel + ", kind: Job, name: chart-*}\n- {rule: octal-count}\n",
		"on.yaml":           edit("9\n", "9 # replicalint:ignore octal-count, "+tooParallel+" on purpose\n"),
		"above.yaml":        edit("spec:\n", "spec:\n  # replicalint:ignore "+tooParallel+" on purpose\n"),
		"annotated.yaml":    edit("metadata:\n", "metadata:\n  annotations: {replicalint/ignore: "+tooParallel+"}\n"),
		"configured.yaml":   Job("chart-a", "9", "4"),
		"typo.yaml":         edit("9\n", "9 # replicalint:ignore job-paralelism-above-completions\n"),
		"elsewhere.yaml":    edit("4\n", "4 # replicalint:ignore "+tooParallel+"\n"),
	}.Enter(t)
	report := Check(t).Want(t, "on.yaml:6 suppression-unused", ".replicalint.yaml:3 suppression-unused",
		"typo.yaml:6 suppression-unknown-rule", "typo.yaml:6 "+tooParallel, "elsewhere.yaml:7 suppression-unused", "elsewhere.yaml:6 "+tooParallel)
	Equal(t, report.Summary.Suppressed, 4)
	Equal(t, Check(t, "above.yaml", "on.yaml").Status, 0)
}

func TestAKindOfOnesOwn(t *testing.T) {
	const ledger = "apiVersion: example.com/v1\nkind: Ledger\nmetadata: {name: books}\nspec:\n  members: 3\n  pod: {metadata: {labels: {app: books}}}\n"
	const definition = "apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nmetadata: {name: ledgers.example.com}\n" +
		"spec:\n  group: example.com\n  names: {kind: Ledger}\n  versions: [{name: v1}]\n"
	const autoscaler = "apiVersion: autoscaling/v2\nkind: HorizontalPodAutoscaler\nmetadata: {name: books}\nspec:\n  maxReplicas: 5\n" +
		"  scaleTargetRef: {apiVersion: example.com/v1, kind: Ledger, name: books}\n"
	Files{
		"own.yaml": "workloads:\n- {group: example.com, kind: Ledger, replicas: spec.members, template: spec.pod}\n",
		"a/l.yaml": ledger, "a/pdb.yaml": Budget("books", "3"), "b/c/crd.yaml": definition, "b/c/hpa.yaml": autoscaler,
	}.Enter(t)
	Check(t, "a").Want(t)
	Check(t, "--config", "own.yaml", "a").Want(t, "a/pdb.yaml:6 pdb-blocks-eviction")
	Check(t, "b/c/hpa.yaml").Want(t)
	Contains(t, Run("check", "b").Stdout, "b/c/hpa.yaml:6:", "b/c/crd.yaml:")
}

package cli_test

import (
	"path/filepath"
	"strings"
	"testing"

	. "github.com/replicalint/replicalint/internal/clitest"
)

func withPolicy(t *testing.T, rego string) {
	t.Helper()
	Files{"policy/p.rego": "package main\n" + rego + "\n", "k8s/web.yaml": Deployment("web", "3"), "k8s/pdb.yaml": Budget("web", "1"), "data/sub/limits.yaml": "most: 2\n"}.Enter(t)
}

func checkPolicy(t *testing.T, args ...string) Report {
	t.Helper()
	return Check(t, append(args, "--policy", "policy", "k8s")...)
}

func TestConftestConventions(t *testing.T) {
	withPolicy(t, `web if input.kind == "Deployment"
deny contains "plain" if web
violation_size contains {"msg": sprintf("above %d", [data.sub.most]), "field": "spec.replicas"} if input.spec.replicas > data.sub.most
warn_file contains {"msg": data.conftest.file.name, "_loc": {"file": "other.yaml", "line": 9}} if web
deny_muted contains "muted" if web
denyNever contains "never" if web
exception contains ["muted"] if web`)
	report := checkPolicy(t, "--data", "data").Want(t, "k8s/web.yaml:1 main.deny", "k8s/web.yaml:6 main.violation_size", "other.yaml:9 main.warn_file")
	var said []string
	for _, finding := range report.Findings {
		said = append(said, finding.Severity+" "+finding.Message+finding.Effect)
	}
	Equal(t, said, []string{"error plain", "error above 2", "warning web.yaml"})
	Equal(t, report.Summary.Suppressed, 1)
}

func TestNamespacesCombineAndOldSyntax(t *testing.T) {
	withPolicy(t, `deny[msg] { msg := concat(" ", [file.path | file := input[_]]) }`)
	Files{"policy/team.rego": "package team.a\nwarn[\"team\"] { true }\n"}.Write(t, ".")
	Contains(t, Run("check", "-p", "policy", "k8s").Stderr, "policy/p.rego:2", "--rego-version v0")
	Equal(t, checkPolicy(t, "--rego-version=v0", "--combine").Want(t, "policy/p.rego:2 main.deny").Findings[0].Message, "k8s/pdb.yaml k8s/web.yaml")
	checkPolicy(t, "--rego-version=v0", "--combine", "-n", "team.*").Want(t, "policy/team.rego:2 team.a.warn")
	checkPolicy(t, "--rego-version=v0", "--combine", "--all-namespaces").Want(t, "policy/team.rego:2 team.a.warn", "policy/p.rego:2 main.deny")
}

func TestMetadataMakesARuleLikeAnyOther(t *testing.T) {
	withPolicy(t, `# METADATA
# title: Too few may go
# description: Drains are slow.
# custom: {id: slow-drain, severity: warning, help: allow more}
deny contains {"msg": "slow", "field": ["spec", "replicas"], "related": [{"object": budget, "field": "spec.minAvailable", "msg": "holds them"}]} if {
	some budget in replicalint.related(input).budgets
	replicalint.workloads(input)[0].evictions == replicalint.scaled("50%", 3, "up")
	replicalint.lookup("policy", "PodDisruptionBudget", "", "web") == budget
	replicalint.quantity("1Ki") == 1024
}`)
	finding := checkPolicy(t).Want(t, "k8s/web.yaml:6 slow-drain").Findings[0]
	Equal(t, []string{finding.Severity, finding.Help, finding.Related[0].File}, []string{"warning", "allow more", "k8s/pdb.yaml"})
	Contains(t, Run("rules", "-p", "policy").Stdout+Run("explain", "slow-drain", "-p", "policy").Stdout, "Too few may go", "Drains are slow.")
	checkPolicy(t, "--disable", "slow-drain").Want(t)
	checkPolicy(t, "--write-baseline", "base.json")
	checkPolicy(t, "--baseline", "base.json").Want(t)
	Files{"k8s/web.yaml": Deployment("web", "3 # replicalint:ignore slow-drain")}.Write(t, ".")
	checkPolicy(t).Want(t)
}

func TestNoPolicyPassesSilently(t *testing.T) {
	url := `"http://` + listen(t) + `"`
	for rego, want := range map[string]string{
		"deny contains x if y":        "p.rego:2:",
		"allow := true":               "no deny, violation or warn rule",
		"deny if input.kind":          "p.rego:2: deny is a single value",
		`deny[msg] if msg := "x"`:     "p.rego:2: deny is an object",
		"deny contains 5 if true":     "p.rego:2: deny yields something that is no message",
		"deny contains input if true": "p.rego:2: the rule yielded object with no message",
		"# METADATA\n# custom: {id: octal-count}\ndeny contains \"x\" if true":  "two rules have the id octal-count",
		`deny contains "x" if http.send({"method": "get", "url": ` + url + `})`: "p.rego:2: the built-in http.send is not allowed",
		`deny contains "x" if json.match_schema(input, {"$ref": ` + url + `})`:  "json.match_schema is not allowed",
		`deny contains "x" if count(input) with count as http.send`:             "http.send is not allowed",
		`deny contains "x" if parse_config_file("data/sub/limits.yaml")`:        "parse_config_file is not allowed",
	} {
		withPolicy(t, rego)
		outcome := Run("check", "--policy", "policy", "k8s")
		Equal(t, outcome.Status, 2)
		Contains(t, outcome.Stderr, want)
	}
	withPolicy(t, `deny contains "x" if { r := numbers.range(1, 3000); r[_] + r[_] + r[_] < 0 }`)
	Contains(t, Run("check", "--timeout=600ms", "-p", "policy", "k8s").Stderr, "p.rego:2: the rule did not finish in 100ms")
	Contains(t, Run("check", "-p", "policy", "-n", "absent").Stderr, `matches "absent"; the packages are main`)
	Contains(t, Run("check", "-p", "k8s").Stderr, "no .rego file in k8s")
}

func TestPoliciesSeeNoEnvironmentAndFetchNoSchema(t *testing.T) {
	t.Setenv("DEPLOY_TOKEN", "hunter2")
	withPolicy(t, "# METADATA\n# schemas:\n# - input: {$ref: \"http://"+listen(t)+"\"}\n"+`deny contains "x" if { print("\u001b seen", opa.runtime()); false }`)
	Files{"policy/p_test.rego": "package main\ntest_prints if count(deny) == 1\n"}.Write(t, ".")
	checked, tested := Run("check", "-p", "policy", "k8s"), Run("test")
	Equal(t, checked.Stderr, strings.Repeat(`\x1b seen {}`+"\n", 2))
	Contains(t, tested.Stdout, "policy/p_test.rego:2: failed", "seen {}", "0 passed, 1 failed")
	Equal(t, []int{checked.Status, tested.Status}, []int{0, 1})
}

func TestShippedRegoPassesItsOwnTests(t *testing.T) {
	folders, err := filepath.Glob(filepath.Join(Root(), "policies", "*", "*_test.rego"))
	Must(t, err)
	for _, test := range append(folders, filepath.Join(Root(), "examples", "policy", "any")) {
		folder := filepath.Dir(test)
		if outcome := Run("test", "--strict-builtin-errors", "--data", folder, folder); outcome.Status != 0 {
			t.Errorf("%s%s", outcome.Stdout, outcome.Stderr)
		}
	}
}

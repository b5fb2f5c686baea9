package cli_test

import (
	"os"
	"testing"

	. "github.com/replicalint/replicalint/internal/clitest"
)

func linkOrSkip(t *testing.T, name, target string) {
	t.Helper()
	if err := os.Symlink(target, name); err != nil {
		t.Skip("links cannot be made here:", err)
	}
}

func TestLinkedPolicyAndDataFoldersAreRead(t *testing.T) {
	withPolicy(t, `deny contains "never" if false`)
	Files{"lib/cap.rego": "package main\n" + `warn contains "above" if input.spec.replicas > data.a.most + data.b.most - 2`}.Write(t, ".")
	linkOrSkip(t, "policy/lib", "../lib")
	linkOrSkip(t, "policy/again", "../lib")
	linkOrSkip(t, "lib/loop", "../policy")
	linkOrSkip(t, "data/a", "sub")
	linkOrSkip(t, "data/b", "sub")
	checkPolicy(t, "--data", "data").Want(t, "k8s/web.yaml:1 main.warn")

	for target, want := range map[string]string{t.TempDir(): "links outside the repository", "../.git": "links outside the repository", "../absent": "cannot read"} {
		linkOrSkip(t, "policy/more", target)
		outcome := Run("check", "-p", "policy", "k8s")
		Equal(t, outcome.Status, 2)
		Contains(t, outcome.Stderr, "more", want)
		Must(t, os.Remove("policy/more"))
	}
}

func TestNoDataIsPassedOver(t *testing.T) {
	withPolicy(t, `deny contains "above" if input.spec.replicas > data.most`)
	Files{"two.yaml": "least: 1\n---\nmost: 2\n", "limits.txt": "most: 2\n"}.Write(t, ".")
	checkPolicy(t, "--data", "two.yaml").Want(t, "k8s/web.yaml:1 main.deny")
	Contains(t, Run("check", "-p", "policy", "-d", "limits.txt", "k8s").Stderr, "limits.txt is no .json, .yaml or .yml file")
}

func TestCheckLeavesOutTestsButNotPoliciesNamedLikeThem(t *testing.T) {
	withPolicy(t, `deny contains "web" if input.kind == "Deployment"`)
	Files{
		"policy/p_test.rego":    "package main\n" + `test_web if deny with input as parse_config_file("../k8s/web.yaml")`,
		"policy/load_test.rego": "package main\n" + `warn contains "load" if input.kind == "Deployment"`,
	}.Write(t, ".")
	checkPolicy(t).Want(t, "k8s/web.yaml:1 main.deny", "k8s/web.yaml:1 main.warn")
	Contains(t, Run("check", "-p", "policy/p_test.rego", "k8s").Stderr, "only tests are in")
}

func withUnappliedPatch(t *testing.T, rego string) {
	t.Helper()
	withPolicy(t, rego)
	Files{"k8s/kustomization.yaml": `resources: [web.yaml, pdb.yaml, "https://example.com/base.yaml"]
patches:
- target: {kind: Deployment}
  patch: '[{op: replace, path: /spec/replicas, value: 4}]'
`}.Write(t, ".")
}

// saidByPolicies returns the messages of a user's rules.
func saidByPolicies(report Report) (said []string) {
	for _, finding := range report.Findings {
		if finding.Rule == "main.deny" {
			said = append(said, finding.Message)
		}
	}
	return said
}

func TestNoResultRestsOnAnUnknownField(t *testing.T) {
	withUnappliedPatch(t, `import input.spec
web if input.kind == "Deployment"
small if spec.replicas <= 5
deny contains "above" if input.spec.replicas > 5
deny contains "missing" if { web; not input.spec.replicas }
deny contains "through a rule" if { web; not small }
deny contains "as a whole" if { web; object.get(input, ["spec", "replicas"], 1) < 2 }
deny contains "looked up" if { not web; not replicalint.lookup("apps", "Deployment", "", "web").spec.replicas }
deny contains "known" if input.spec.template.spec.containers[_].name`)
	report := checkPolicy(t, "--verbose")
	Equal(t, saidByPolicies(report), []string{"known"})
	details := ""
	for _, skip := range report.Skips {
		details += skip.Detail + "\n"
	}
	Contains(t, details, "web is not judged by main.deny")
}

func TestNoCombinedResultRestsOnAnUnknownField(t *testing.T) {
	withUnappliedPatch(t, `webs := [file.contents | some file in input; file.contents.kind == "Deployment"]
deny contains "above" if webs[_].spec.replicas > 5
deny contains "missing" if { some web in webs; not web.spec.replicas }
deny contains "none" if count(webs) == 0
deny contains "known" if input[_].contents.kind == "PodDisruptionBudget"`)
	Equal(t, saidByPolicies(checkPolicy(t, "--combine")), []string{"known"})
}

func TestAPolicyShowsNothingOfASecret(t *testing.T) {
	const secret = `{apiVersion: v1, kind: Secret, metadata: {name: login}, data: {a: aHVudGVyMg==}, stringData: {b: "first\"line\nsecond-line", user: login}}`
	for rego, want := range map[string]string{
		`deny contains sprintf("%v", [input]) if true`:                                          `"user": "login"`,
		`deny contains {"msg": "m", "help": base64.decode(input.data.a)} if true`:               "help: [hidden]",
		`deny contains "m" if print(json.marshal(input), yaml.marshal(input))`:                  `"b":"[hidden]"`,
		`deny contains replicalint.lookup("v1", "Secret", "", "login").data.a if input.spec`:    "error: [hidden]",
		`deny contains "m" if parse_config(upper(input.data.a), "")`:                            "only the parsers yaml and json",
		`deny contains "m" if { value := {"k": v | some v in input.stringData}; value.k != 1 }`: "keys must be unique",
	} {
		withPolicy(t, rego)
		Files{"k8s/secret.yaml": secret, "k8s/carrier.yaml": "{apiVersion: example.com/v1, kind: Carrier, metadata: {name: c}, items: [" + secret + "]}"}.Write(t, ".")
		outcome := Run("check", "-p", "policy", "k8s")
		Contains(t, outcome.Stdout+outcome.Stderr, want)
		Lacks(t, outcome.Stdout+outcome.Stderr, "hunter2", "aHVudGVyMg", "AHVUDGVYMG", "first", "second-line")
	}
}

func TestAPolicyShowsNothingOfASecretList(t *testing.T) {
	withPolicy(t, `deny contains input.stringData.password if true`)
	Files{"k8s/list.yaml": "{apiVersion: v1, kind: SecretList, items: [{metadata: {name: a}, stringData: {password: hunter2}}]}"}.Write(t, ".")
	Contains(t, Run("check", "-p", "policy", "k8s").Stdout, "error: [hidden]")
}

func TestAPolicyPastALimitIsNamed(t *testing.T) {
	const huge = `concat(concat("", ["12345678" | numbers.range(1, 3000)[_]]), ["" | numbers.range(1, 300)[_]; numbers.range(1, 300)[_]])`
	for _, body := range []string{"count(" + huge + ") < 0", "bits.lsh(1, 99999999999) < 0"} {
		withPolicy(t, "deny contains \"fine\" if false\ndeny contains \"x\" if "+body)
		outcome := Run("check", "-p", "policy", "k8s")
		Equal(t, outcome.Status, 2)
		Contains(t, outcome.Stderr, "p.rego:3: the rule needed more than 1 GiB of memory")
	}
}

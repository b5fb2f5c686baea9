package bench

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/replicalint/replicalint/internal/clitest"
)

const fleetURL = "https://git.example.com/shop/fleet"

const bootstrap = `apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata: {name: flux-system, namespace: flux-system}
spec: {interval: 1m, url: '` + fleetURL + `', ref: {branch: main}}
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: flux-system, namespace: flux-system}
spec: {interval: 1m, path: ./cluster, prune: true, sourceRef: {kind: GitRepository, name: flux-system}}
`

// A team's releases share a namespace and a Flux Kustomization.
const team, releasesPerTeam = `apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: %s, namespace: flux-system}
spec: {interval: 1m, path: ./apps/%[1]s, prune: true, sourceRef: {kind: GitRepository, name: flux-system}}
`, 20

const helmRelease = `apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: %s, namespace: %s}
spec:
  interval: 5m
  chart:
    spec: {chart: ./%s, sourceRef: {kind: GitRepository, name: flux-system, namespace: flux-system}}
  values:
%s`

func runIn(b *testing.B, folder string, args ...string) {
	b.Helper()
	command := exec.CommandContext(b.Context(), args[0], args[1:]...)
	command.Dir = folder
	if output, err := command.CombinedOutput(); err != nil {
		b.Fatalf("%q: %v\n%s", args, err, output)
	}
}

// fleet writes a repository of Flux releases of ten starter charts. For helm, the same values are in files beside it,
// and releases.txt has each release's arguments.
func (g generator) fleet(b *testing.B, folder string, releases int) string {
	b.Helper()
	files, listing := clitest.Files{"fleet/cluster/flux-system.yaml": bootstrap, "fleet/charts/.keep": ""}, ""
	for i := range releases {
		name, namespace, chart := fmt.Sprintf("app-%d", i), fmt.Sprintf("team-%d", i/releasesPerTeam), fmt.Sprintf("charts/chart-%d", g.IntN(10))
		values := fmt.Sprintf("replicaCount: %d\nimage: {tag: v1.%d}\nresources: {requests: {cpu: %s}}\ningress: {enabled: %t}\n",
			2+g.IntN(5), g.IntN(100), g.pick("100m", "250m", "1"), g.chance(50))
		if g.chance(30) {
			values += fmt.Sprintf("autoscaling: {enabled: true, minReplicas: 2, maxReplicas: %d}\n", 4+g.IntN(20))
		}
		files["fleet/cluster/"+namespace+".yaml"] = fmt.Sprintf(team, namespace)
		files["fleet/apps/"+namespace+"/"+name+".yaml"] = fmt.Sprintf(helmRelease, name, namespace, chart, indent(values, 4))
		files["values/"+name+".yaml"] = values
		listing += fmt.Sprintf("%s %s --namespace=%s --values=../values/%[1]s.yaml\n", name, chart, namespace)
	}
	files["releases.txt"] = listing
	files.Write(b, folder)
	repository := filepath.Join(folder, "fleet")
	for i := range 10 {
		runIn(b, repository, clitest.Tool(b, "helm"), "create", fmt.Sprintf("charts/chart-%d", i))
	}
	commitAll(b, repository)
	return repository
}

func commitAll(b *testing.B, folder string) {
	b.Helper()
	runIn(b, folder, "sh", "-c", "git init -q -b main && git config remote.origin.url "+fleetURL+
		" && git add . && git -c user.name=bench -c user.email=bench@example.com -c gc.auto=0 commit -q --allow-empty -m all")
}

// commands stages an addition to one file, and returns check and then the commands to compare with it.
func commands(b *testing.B, folder, changed, addition string) []job {
	b.Helper()
	clitest.Files{changed: clitest.Read(b, filepath.Join(folder, changed)) + addition}.Write(b, folder)
	runIn(b, folder, "git", "add", changed)
	return []job{
		ours(b, "check"), ours(b, "check", "--staged", changed).called("hook"), ours(b, "check", "--context", ".", changed).called("context"),
		ours(b, "check", "--base", "HEAD").called("base"), ours(b, "check", "--diff").called("diff"), ours(b, "count").called("count"),
		ours(b, "tree").called("tree"), ours(b, "render").called("render"), ours(b, "pull", "--store", b.TempDir()).called("pull"),
	}
}

// eachLine runs a shell command for each line of a file, one for each core at a time.
func eachLine(name, file, command string) job {
	return job{name: name, args: []string{"xargs", "-P" + strconv.Itoa(runtime.NumCPU()), "-L1", "sh", "-c", command, "sh"}, stdin: file}
}

func helmPipeline(b *testing.B) string {
	b.Helper()
	return clitest.Tool(b, "helm") + ` template "$@" | ` + strings.Join(kubeconform(b, "-").args, " ")
}

// flate starts each round without its cache.
func flate(b *testing.B) job {
	b.Helper()
	cache := b.TempDir()
	return job{
		name: "flate", args: []string{clitest.Tool(b, "flate"), "build", "all", "--path=cluster", "--cache-dir=" + cache, "--log-level=error"},
		before: func() { clitest.Must(b, os.RemoveAll(cache)) },
	}
}

func BenchmarkReleases(b *testing.B) {
	repository := newGenerator(10, "").fleet(b, onDisk(b, nil), 200)
	measure(b, repository, ours(b, "check"), flate(b), eachLine("helm", "../releases.txt", helmPipeline(b)))
}

func BenchmarkOneChart(b *testing.B) {
	repository := newGenerator(11, "").fleet(b, onDisk(b, nil), 1)
	measure(b, repository, ours(b, "check", "charts/chart-0"), job{name: "helm", args: []string{"sh", "-c", helmPipeline(b), "sh", "charts/chart-0"}})
}

func BenchmarkCommandsOnReleases(b *testing.B) {
	for _, releases := range []int{10, 1000} {
		b.Run(strconv.Itoa(releases), func(b *testing.B) {
			repository := newGenerator(12, "").fleet(b, onDisk(b, nil), releases)
			measure(b, repository, commands(b, repository, "apps/team-0/app-7.yaml", "    podLabels: {tier: web}\n")...)
		})
	}
}

func BenchmarkManyReleases(b *testing.B) {
	folder := onDisk(b, nil)
	whole, tenth := newGenerator(13, "").fleet(b, filepath.Join(folder, "whole"), 10_000), newGenerator(13, "").fleet(b, filepath.Join(folder, "tenth"), 1000)
	measure(b, folder, ours(b, "check", whole), ours(b, "check", tenth).called("tenth"))
}

package bench

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/replicalint/replicalint/internal/clitest"
)

func BenchmarkTree(b *testing.B) {
	measure(b, onDisk(b, newGenerator(1, "").tree(10_000, mostlyServices)), ours(b, "check", "."), kubeconform(b, "."))
}

func BenchmarkStream(b *testing.B) {
	folder := onDisk(b, clitest.Files{"all.yaml": stream(newGenerator(2, "").tree(10_000, mostlyServices))})
	measure(b, folder, ours(b, "check", "-").piping("all.yaml"), kubeconform(b, "-").piping("all.yaml"))
}

// ownTree returns the folder that a variable names, for the benchmarks on real repositories.
func ownTree(b *testing.B, variable string) string {
	b.Helper()
	folder := os.Getenv(variable)
	if folder == "" {
		b.Skip(variable + " names no folder")
	}
	return folder
}

func BenchmarkRepository(b *testing.B) {
	measure(b, ownTree(b, "BENCH_TREE"), ours(b, "check", "--render=false", "."), kubeconform(b, "."))
}

// BenchmarkRealOverlays gives kustomize only the roots that render whole, so that it stays offline.
func BenchmarkRealOverlays(b *testing.B) {
	folder := ownTree(b, "BENCH_OVERLAYS")
	b.Chdir(folder)
	var tree struct {
		Entries []struct{ Name, Kind, Status string }
	}
	clitest.Must(b, json.Unmarshal([]byte(clitest.Run("tree", "--format=json").Stdout), &tree))
	var roots []string
	for _, entry := range tree.Entries {
		if entry.Kind == "overlay" && entry.Status == "rendered" {
			roots = append(roots, entry.Name)
		}
	}
	listing := filepath.Join(onDisk(b, clitest.Files{"roots.txt": strings.Join(roots, "\n")}), "roots.txt")
	relative, err := filepath.Rel(folder, listing)
	clitest.Must(b, err)
	build := clitest.Tool(b, "kustomize") + ` build --load-restrictor=LoadRestrictionsNone "$1" 2>&1`
	measure(b, folder, ours(b, "check"), eachLine("kustomize", relative, build))
}

func BenchmarkOneApp(b *testing.B) {
	measure(b, onDisk(b, newGenerator(3, "").tree(5, service)), ours(b, "check", "."), kubeconform(b, "."))
}

// The policy is the same for both, and of the sort that teams run.
const policy = `package main

workloads := {"Deployment", "StatefulSet"}

deny contains sprintf("%s needs at least 2 replicas", [input.metadata.name]) if {
	input.kind in workloads
	input.spec.replicas < 2
}

deny_latest contains sprintf("%s uses the latest tag", [container.name]) if {
	some container in input.spec.template.spec.containers
	endswith(container.image, ":latest")
}

warn_limits contains sprintf("%s has no memory limit", [container.name]) if {
	input.kind in workloads
	some container in input.spec.template.spec.containers
	not container.resources.limits.memory
}

warn_label contains "the name label is missing" if not input.metadata.labels["app.kubernetes.io/name"]
`

func withPolicy(b *testing.B, files clitest.Files) string {
	b.Helper()
	moved := clitest.Files{"policy/main.rego": policy}
	for name, text := range files {
		moved["k8s/"+name] = text
	}
	return onDisk(b, moved)
}

func BenchmarkOneAppWithRego(b *testing.B) {
	for _, system := range []string{"clusterapi", "ocm"} {
		b.Run(system, func(b *testing.B) {
			measure(b, withPolicy(b, newGenerator(4, "").tree(4, systems[system])), ours(b, "check", "k8s"), conftest(b, "k8s"))
		})
	}
}

func BenchmarkPolicy(b *testing.B) {
	measure(b, withPolicy(b, newGenerator(5, "").tree(10_000, mostlyServices)), ours(b, "check", "--policy", "policy", "k8s"), conftest(b, "k8s"))
}

func BenchmarkSystems(b *testing.B) {
	fills := maps.Clone(systems)
	fills["five"] = fiveSystems
	for _, name := range slices.Sorted(maps.Keys(fills)) {
		b.Run(name, func(b *testing.B) {
			measure(b, onDisk(b, newGenerator(6, "").tree(10_000, fills[name])), ours(b, "check", "."), kubeconform(b, "."))
		})
	}
}

func BenchmarkOverlays(b *testing.B) {
	files, roots := newGenerator(7, "").overlays(100)
	files["roots.txt"] = strings.Join(roots, "\n")
	pipeline := clitest.Tool(b, "kustomize") + ` build "$1" | ` + strings.Join(kubeconform(b, "-").args, " ")
	measure(b, onDisk(b, files), ours(b, "check", "."), eachLine("kustomize", "roots.txt", pipeline))
}

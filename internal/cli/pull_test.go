package cli_test

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"io/fs"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/google/go-containerregistry/pkg/registry"

	. "github.com/replicalint/replicalint/internal/clitest"
)

// pulling gives a test its own store, and a helm and git that know nothing of the user's.
func pulling(t *testing.T) (run Command, storeFolder string) {
	SkipIfShort(t)
	Tool(t, "helm")
	home := t.TempDir()
	for _, name := range []string{"HELM_CACHE_HOME", "HELM_CONFIG_HOME", "HELM_DATA_HOME", "DOCKER_CONFIG"} {
		t.Setenv(name, filepath.Join(home, name))
	}
	t.Setenv("GIT_CONFIG_GLOBAL", filepath.Join(home, "gitconfig"))
	storeFolder = filepath.Join(home, "store")
	return Command{Env: map[string]string{"REPLICALINT_STORE": storeFolder}}, storeFolder
}

func runTool(t *testing.T, program string, args ...string) string {
	t.Helper()
	output, err := exec.CommandContext(t.Context(), program, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s %q: %v\n%s", program, args, err, output)
	}
	return strings.TrimSpace(string(output))
}

// packedChart is a Job with the given completions, and as many pods at once as its values say.
func packedChart(t *testing.T, version, completions string, more Files) []byte {
	content := Files{
		"task/Chart.yaml": "apiVersion: v2\nname: task\nversion: " + version + "\n", "task/values.yaml": "workers: 3\n",
		"task/templates/job.yaml": Job("task", "{{ .Values.workers }}", completions),
	}
	var packed bytes.Buffer
	compressed := gzip.NewWriter(&packed)
	archive := tar.NewWriter(compressed)
	for _, files := range []Files{content, more} {
		for name, text := range files {
			Must(t, archive.WriteHeader(&tar.Header{Name: name, Mode: 0o644, Size: int64(len(text))}))
			_, err := io.WriteString(archive, text)
			Must(t, err)
		}
	}
	Must(t, archive.Close())
	Must(t, compressed.Close())
	return packed.Bytes()
}

// chartServer is a chart repository on loopback, with the chart task in some versions.
type chartServer struct {
	*httptest.Server
	versions sync.Map
	requests atomic.Int64
	password string
}

func serveCharts(t *testing.T, password string, versions map[string][]byte) *chartServer {
	s := &chartServer{password: password}
	for version, packed := range versions {
		s.versions.Store(version, packed)
	}
	s.Server = httptest.NewServer(s)
	t.Cleanup(s.Close)
	return s
}

func (s *chartServer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.requests.Add(1)
	packed, found := s.versions.Load(strings.TrimSuffix(strings.TrimPrefix(r.URL.Path, "/task-"), ".tgz"))
	switch _, password, _ := r.BasicAuth(); {
	case password != s.password:
		w.WriteHeader(http.StatusUnauthorized)
	case found:
		fmt.Fprintf(w, "%s", packed)
	default:
		fmt.Fprint(w, "apiVersion: v1\nentries:\n  task:\n")
		for version := range s.versions.Range {
			fmt.Fprintf(w, "  - {apiVersion: v2, name: task, version: %s, urls: [task-%[1]s.tgz]}\n", version)
		}
	}
}

// remoteApplication has its source on line 6, and the workers on line 8.
func remoteApplication(name, url, source, workers string) string {
	text := fmt.Sprintf("apiVersion: argoproj.io/v1alpha1\nkind: Application\nmetadata: {name: %s}\nspec:\n  destination: {namespace: shop}\n"+
		"  source: {repoURL: %q, %s,\n", name, url, source)
	if workers != "" {
		text += "    helm: {valuesObject: {\n      workers: " + workers + "}}\n"
	}
	return text + "    }\n"
}

func TestPullFetchesOnceAndCheckStaysOffline(t *testing.T) {
	run, _ := pulling(t)
	server := serveCharts(t, "", map[string][]byte{
		"1.0.0": packedChart(t, "1.0.0", "2", nil), "1.1.0": packedChart(t, "1.1.0", "4", nil), "2.0.0": packedChart(t, "2.0.0", "99", nil),
	})
	Files{
		"own.yaml":             remoteApplication("own", server.URL, "chart: task, targetRevision: 1.x", "9"),
		"defaults.yaml":        remoteApplication("defaults", server.URL, "chart: task, targetRevision: 1.0.0", ""),
		"umbrella/Chart.yaml":  "apiVersion: v2\nname: umbrella\nversion: 1.0.0\ndependencies:\n- {name: task, version: '>=1.0.0', repository: '" + server.URL + "'}\n",
		"umbrella/Chart.lock":  "dependencies:\n- {name: task, version: 1.0.0, repository: '" + server.URL + "'}\n",
		"umbrella/values.yaml": "task:\n  workers: 4\n",
	}.Enter(t)
	run.Check(t).Want(t, "defaults.yaml:6 not-rendered", "own.yaml:6 not-rendered", "umbrella/Chart.yaml:5 not-rendered")
	Contains(t, run.Run("pull", "--dry-run").Stdout, "would fetch "+server.URL+"/task 1.x", "2 to fetch")
	Equal(t, server.requests.Load(), 0)

	Contains(t, run.Run("pull").Stdout, "/task 1.x (1.1.0)", "2 fetched, 0 failed; 3 of 3 units render")
	server.versions.Store("1.2.0", packedChart(t, "1.2.0", "5", nil))
	before := server.requests.Load()
	Contains(t, run.Run("pull").Stdout, "0 fetched")
	Equal(t, server.requests.Load(), before)
	Contains(t, run.Run("pull", "--update").Stdout, "/task 1.x (1.2.0)", "1 fetched")

	before = server.requests.Load()
	trap := t.TempDir()
	for _, program := range []string{"helm", "git"} {
		Must(t, os.WriteFile(filepath.Join(trap, program), []byte("#!/bin/sh\n: >"+trap+"/ran\n"), 0o755))
	}
	t.Setenv("PATH", trap)
	want := []string{"defaults.yaml:6 " + tooParallel, "own.yaml:8 " + tooParallel, "umbrella/values.yaml:2 " + tooParallel}
	Contains(t, run.Check(t).Want(t, want...).Findings[1].Message, "above completions 5")
	Contains(t, run.Run("tree").Stdout, ", version 1.2.0\n", "umbrella (chart)\n├── pulled "+server.URL+"/task, version 1.0.0\n")
	Contains(t, run.Run("count").Stdout, "3 workloads")
	Equal(t, server.requests.Load(), before)
	if _, err := os.Stat(filepath.Join(trap, "ran")); err == nil {
		t.Error("a command other than pull started helm or git")
	}
	server.Close()
	run.Check(t).Want(t, want...)
}

func TestPullFromARegistry(t *testing.T) {
	run, _ := pulling(t)
	server := httptest.NewServer(registry.New(registry.Logger(log.New(io.Discard, "", 0))))
	defer server.Close()
	host, packed := strings.TrimPrefix(server.URL, "http://"), filepath.Join(t.TempDir(), "task.tgz")
	Must(t, os.WriteFile(packed, packedChart(t, "1.4.0", "4", nil), 0o644))
	runTool(t, "helm", "push", "--plain-http", packed, "oci://"+host+"/charts")
	Files{
		"argo.yaml": remoteApplication("argo", host+"/charts", "chart: task, targetRevision: ^1", "9"),
		"flux.yaml": "apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\nmetadata: {name: flux}\nspec:\n" +
			"  chartRef: {kind: OCIRepository, name: task}\n  values: {workers: 7}\n---\n" +
			"apiVersion: source.toolkit.fluxcd.io/v1\nkind: OCIRepository\nmetadata: {name: task}\nspec: {url: 'oci://" + host + "/charts/task', ref: {tag: 1.4.0}}\n",
	}.Enter(t)
	Contains(t, run.Run("pull", "--plain-http").Stdout, "0 failed; 2 of 2 units render")
	server.Close()
	run.Check(t).Want(t, "argo.yaml:8 "+tooParallel, "flux.yaml:6 "+tooParallel)
}

// commitTo adds a commit and a tag to a repository that the user's git takes for https://git.example.com/NAME.
func commitTo(t *testing.T, server, name, tag string, content Files) (commit string) {
	folder := filepath.Join(server, name)
	content.Write(t, folder)
	runTool(t, "git", "config", "--global", "url."+server+"/.insteadOf", "https://git.example.com/")
	for _, args := range []string{"init --quiet --initial-branch=main", "add .", "-c user.name=test -c user.email=test@example.com commit --quiet -m " + tag, "tag " + tag} {
		runTool(t, "git", append([]string{"-C", folder}, strings.Fields(args)...)...)
	}
	return runTool(t, "git", "-C", folder, "rev-parse", "HEAD")
}

func TestPullFollowsGitSourcesUntilNoneIsNew(t *testing.T) {
	run, _ := pulling(t)
	server := t.TempDir()
	first := commitTo(t, server, "shop/jobs", "v1.0.0", Files{
		"base/kustomization.yaml": "resources: [job.yaml]\n", "base/job.yaml": Job("load", "9", "4"), ".gitattributes": "base export-ignore\n",
	})
	commitTo(t, server, "shop/jobs", "v1.1.0", Files{"base/job.yaml": Job("load", "9", "5")})
	commitTo(t, server, "shop/platform", "v1.0.0", Files{"all/kustomization.yaml": "resources: ['https://git.example.com/shop/jobs//base?ref=v1.0.0']\n"})
	const jobs = "https://git.example.com/shop/jobs"
	Files{
		"prod/kustomization.yaml": "resources:\n- https://git.example.com/shop/platform//all\n",
		"range.yaml":              remoteApplication("range", jobs, "path: base, targetRevision: '1.*'", ""),
		"short.yaml":              remoteApplication("short", jobs, "path: base, targetRevision: '"+first[:10]+"'", ""),
		"whole.yaml":              remoteApplication("whole", jobs, "path: base, targetRevision: '"+first+"'", ""),
	}.Enter(t)
	Contains(t, run.Run("pull").Stdout, "5 fetched, 0 failed; 4 of 4 units render")
	Must(t, os.RemoveAll(server))
	Contains(t, run.Run("tree", "prod").Stdout, "pulled "+jobs+", version v1.0.0@"+first[:12], "pulled https://git.example.com/shop/platform, version ")
	report := run.Check(t).Want(t, "prod/kustomization.yaml:2 "+tooParallel, "range.yaml:6 "+tooParallel, "short.yaml:6 "+tooParallel, "whole.yaml:6 "+tooParallel)
	Contains(t, report.Findings[1].Message, "above completions 5")
	Equal(t, report.Findings[3].Rendered, "parallelism: 9 ("+jobs+"/base/job.yaml)")
}

func TestPullNamesEachFailureAndFetchesTheRest(t *testing.T) {
	run, storeFolder := pulling(t)
	server := serveCharts(t, "opensesame", map[string][]byte{
		"1.0.0": packedChart(t, "1.0.0", "4", nil), "2.0.0": packedChart(t, "2.0.0", "4", Files{"task/../../escaped": "x"}),
	})
	withPassword := strings.Replace(server.URL, "://", "://reader:opensesame@", 1)
	Files{
		"a.yaml": remoteApplication("a", withPassword, "chart: task, targetRevision: 1.0.0", "9"),
		"b.yaml": remoteApplication("b", withPassword, "chart: task, targetRevision: 2.0.0", ""),
		"c.yaml": remoteApplication("c", withPassword, "chart: task, targetRevision: 3.0.0", ""),
		"d.yaml": remoteApplication("d", withPassword, "chart: --untar, targetRevision: 1.0.0", ""),
		"e.yaml": remoteApplication("e", "ext::true", "path: base", ""),
		"f.yaml": remoteApplication("f", "ssh://-oOption=x/a", "path: base", ""),
		"g.yaml": remoteApplication("g", server.URL+"/a.git", "path: base, targetRevision: --upload-pack=true", ""),
	}.Enter(t)
	outcome := run.Run("pull")
	Equal(t, outcome.Status, 2)
	Contains(t, outcome.Stdout, "1 fetched, 6 failed")
	Contains(t, outcome.Stderr, "b.yaml:6: ", "leaves its folder", "c.yaml:6: ", "helm failed", "d.yaml:6: ", "no chart's name",
		"e.yaml:6: ", "only URLs that start with", "f.yaml:6: ", "not valid", "g.yaml:6: ", "its version is no")
	shown := outcome.Stdout + outcome.Stderr + run.Run("check", "--verbose").Stdout + run.Run("tree").Stdout + run.Run("check", "--format=sarif").Stdout
	Must(t, filepath.WalkDir(storeFolder, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			shown += path + Read(t, path)
		}
		return err
	}))
	Lacks(t, shown, "opensesame", ".scratch-")

	t.Setenv("PATH", t.TempDir())
	Contains(t, run.Run("pull", "c.yaml").Stderr, "helm is needed to fetch it, and is not on PATH")
}

func TestPullUsesTheCredentialsThatHelmHas(t *testing.T) {
	run, _ := pulling(t)
	server := serveCharts(t, "opensesame", map[string][]byte{"1.0.0": packedChart(t, "1.0.0", "4", nil)})
	Files{"a.yaml": remoteApplication("a", server.URL, "chart: task, targetRevision: 1.0.0", "9")}.Enter(t)
	Contains(t, run.Run("pull").Stderr, "401")
	runTool(t, "helm", "repo", "add", "private", server.URL, "--username=reader", "--password=opensesame")
	Contains(t, run.Run("pull").Stdout, "1 fetched, 0 failed")
}

func TestPullGivesUpOnAServerThatNeverAnswers(t *testing.T) {
	run, _ := pulling(t)
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }))
	defer server.Close()
	Files{"a.yaml": remoteApplication("a", server.URL, "chart: task, targetRevision: 1.0.0", "")}.Enter(t)
	Contains(t, run.Run("pull", "--fetch-timeout=500ms").Stderr, "it did not arrive in 500ms")
}

func TestTheStoreStaysSound(t *testing.T) {
	run, storeFolder := pulling(t)
	server := serveCharts(t, "", map[string][]byte{"1.0.0": packedChart(t, "1.0.0", "4", nil)})
	Files{"a.yaml": remoteApplication("a", server.URL, "chart: task, targetRevision: 1.0.0", "9"), "job.yaml": soundJob}.Enter(t)
	var pulls sync.WaitGroup
	for range 4 {
		pulls.Go(func() { Equal(t, run.Run("pull").Stderr, "") })
	}
	pulls.Wait()
	run.Check(t).Want(t, "a.yaml:8 "+tooParallel)

	templates, err := filepath.Glob(filepath.Join(storeFolder, "*", "*", "files", "templates", "job.yaml"))
	Must(t, err)
	Equal(t, len(templates), 1)
	whole := Read(t, templates[0])
	Must(t, os.WriteFile(templates[0], []byte(whole[:20]), 0o644))
	run.Check(t).Want(t, "a.yaml:6 not-rendered")
	Must(t, os.WriteFile(templates[0], []byte(strings.Replace(whole, "4", "9", 1)), 0o644))
	Contains(t, run.Run("pull").Stdout, "1 fetched")
	run.Check(t).Want(t, "a.yaml:8 "+tooParallel)
}

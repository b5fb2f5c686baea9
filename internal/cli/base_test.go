package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/replicalint/replicalint/internal/clitest"
)

func TestCountAgainstAnotherCheckout(t *testing.T) {
	llm, base := Read(t, filepath.Join(Root(), "testdata", "demo", "shop", "llm.yaml")), t.TempDir()
	Files{"k8s/llm.yaml": llm, "k8s/same.yaml": soundJob, "k8s/gone.yaml": Deployment("gone", "4")}.Write(t, base)
	Files{"k8s/llm.yaml": strings.Replace(llm, "replicas: 3", "replicas: 5", 1), "k8s/same.yaml": soundJob}.Enter(t)
	Equal(t, Run("count", "--base", base, "k8s").Stdout,
		"shop/llm: 12 to 20 pods, +96 GPUs, +96 CPU, +768Gi memory at peak (LeaderWorkerSet in k8s)\n"+
			"gone: removed, 4 pods, -2.5 CPU, -5Gi memory at peak (Deployment in k8s)\n2 changed, of 2 workloads\n"+
			"net: +4 pods, +96 GPUs, +93.5 CPU, +763Gi memory at peak\n")
}

func TestABaseFolderBesideOrWithinTheTree(t *testing.T) {
	Files{"old/web.yaml": Deployment("web", "2"), "new/web.yaml": Deployment("web", "3"), "copy/new/web.yaml": Deployment("web", "1")}.Enter(t)
	Contains(t, Run("count", "--base=old", "new").Stdout, "web: 2 to 3 pods", "1 changed, of 1 workload")
	Contains(t, Run("count", "--base=copy", "--exclude=old/").Stdout, "web: 1 to 3 pods", "1 changed, of 1 workload")
}

func TestARefMeansItsMergeBase(t *testing.T) {
	Files{
		"web.yaml": Deployment("web", "2"), "gone/deep/a.yaml": Deployment("gone", "1"), "moves/a.yaml": Deployment("moves", "1"),
		"swap": "a file\n", "real.txt": Deployment("linked", "1"), "other.txt": Deployment("linked", "6"), ".gitignore": "*.local\n",
		"o/kustomization.yaml": "resources: [fetched.local]\n", "o/fetched.local": Deployment("fetched", "1"),
	}.EnterCommitted(t)
	Must(t, os.Symlink("real.txt", "link.yaml"))
	Files{}.Commit(t)
	Git(t, "branch", "topic")
	Files{"later.yaml": Deployment("later", "1")}.Commit(t)
	Git(t, "switch", "--quiet", "topic")
	Files{"gone": "", "moves": "", "swap": "", "link.yaml": "", "moved/a.yaml": Deployment("moves", "1"), "swap/a.yaml": Deployment("swapped", "1")}.Commit(t)
	Must(t, os.Symlink("other.txt", "link.yaml"))
	Files{"web.yaml": Deployment("web", "5"), "untracked/a.yaml": Deployment("untracked", "1")}.Write(t, ".")
	index, status := Read(t, ".git/index"), Git(t, "--no-optional-locks", "status", "--porcelain")

	Contains(t, Run("count", "--base=main").Stdout,
		"web: 2 to 5 pods", "linked: 1 to 6 pods", "gone: removed", "swapped: added", "untracked: added", "5 changed, of 6 workloads\nnet: +9 pods")
	Contains(t, Run("count", "--base=HEAD~1", "untracked", "web.yaml").Stdout, "2 changed, of 2 workloads")
	Equal(t, Read(t, ".git/index"), index)
	Equal(t, Git(t, "status", "--porcelain"), status)
	for _, name := range []string{"absent", "--output=x", "HEAD:web.yaml"} {
		Contains(t, Run("check", "--base="+name).Stderr, "is not a folder or a commit")
	}
	Files{"main/web.yaml": Deployment("web", "7")}.Write(t, ".")
	Contains(t, Run("count", "--base=main").Stdout, "web: 7 to 5 pods")
}

func TestAShallowCloneUsesTheRefItself(t *testing.T) {
	origin := Files{"web.yaml": Deployment("web", "2")}.EnterCommitted(t)
	Git(t, "switch", "--quiet", "--create", "topic")
	Files{"web.yaml": Deployment("web", "3")}.Commit(t)
	t.Chdir(t.TempDir())
	Git(t, "clone", "--quiet", "--depth=1", "--no-single-branch", "file://"+origin, ".")
	Contains(t, Run("count", "--base=origin/main").Stdout, "web: 2 to 3 pods")
}

func TestWhatIsBrokenIsUnknownAndNotRemoved(t *testing.T) {
	Files{
		"a.yaml": Deployment("plain", "2"), "b.yaml": Deployment("mended", "2") + "\tx: 1\n", "c.yaml": Deployment("grows", "1"),
		"o/kustomization.yaml": "resources: [web.yaml]\nreplicas: [{name: built, count: 4}]\n", "o/web.yaml": Deployment("built", "1"),
	}.EnterCommitted(t)
	Files{
		"a.yaml": Deployment("plain", "2") + "\tx: 1\n", "b.yaml": Deployment("mended", "2"), "c.yaml": Deployment("grows", "2"),
		"o/kustomization.yaml": "resources: [web.yaml, absent.yaml]\n",
	}.Write(t, ".")
	text := Run("count", "--base=HEAD").Stdout
	Contains(t, text, "plain: 2 pods to unknown", "mended: unknown to 2 pods", "built: 4 pods to unknown", "net: +1 pods", "; unknown for 3 workloads\n")
	Lacks(t, text, "removed", "added")
}

func TestOnlyNew(t *testing.T) {
	Files{
		"same/a.yaml": faultyJob, "edited/a.yaml": Job("edited", "9", "4"), "moves/a.yaml": Job("moves", "9", "4"), "staging/a.yaml": Job("copy", "9", "4"),
		"hidden/a.yaml": Job("hidden", "9 # replicalint:ignore "+tooParallel, "4"), ".replicalint.yaml": "exlude: []\n",
	}.EnterCommitted(t)
	Files{
		"same/a.yaml": "# moved\n" + faultyJob + "---\n" + Job("new", "9", "4"), "edited/a.yaml": Job("edited", "9", "4") + "  backoffLimit: 1\n",
		"moves": "", "moved/b.yaml": Job("moves", "9", "4"), "staging/a.yaml": soundJob, "prod/a.yaml": Job("copy", "9", "4"),
		"hidden/a.yaml": Job("hidden", "9", "4"), ".replicalint.yaml": "exclude: []\n",
	}.Stage(t)
	report := Check(t, "--base=HEAD", "--only-new").Want(t, "same/a.yaml:17 "+tooParallel, "prod/a.yaml:6 "+tooParallel, "hidden/a.yaml:6 "+tooParallel)
	Equal(t, report.Summary.Older, 3)
	Equal(t, len(Check(t, "--base=HEAD").Findings), 6)
	Contains(t, Run("check", "--only-new").Stderr, "needs a --base")
}

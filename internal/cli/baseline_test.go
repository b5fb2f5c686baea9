package cli_test

import (
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"

	. "github.com/replicalint/replicalint/internal/clitest"
)

func TestBaseline(t *testing.T) {
	folder := Files{"k8s/a.yaml": faultyJob, "k8s/b.yaml": Deployment("web", "-1")}.Enter(t)
	Equal(t, Check(t, "--write-baseline", "base.json").Status, 0)
	written := Read(t, "base.json")

	Files{"k8s/a.yaml": "# moved\n" + faultyJob + "---\n" + Job("new", "9", "4")}.Write(t, folder)
	t.Chdir("k8s")
	Equal(t, Check(t, "--baseline", "../base.json").Want(t, "a.yaml:17 "+tooParallel).Summary.Baselined, 2)

	Files{"k8s/a.yaml": soundJob}.Write(t, folder)
	Equal(t, Check(t, "--baseline", "../base.json").Want(t, "../base.json:2 baseline-entry-stale").Status, 0)
	Check(t, "--baseline", "../base.json", "b.yaml").Want(t)

	Check(t, "--write-baseline", "../base.json", "b.yaml")
	Equal(t, Read(t, "../base.json"), written)
}

func TestACorruptBaselineIsAFailure(t *testing.T) {
	for _, text := range []string{"", "{", "[]", `{"findings": []}`, `{"version": 1}`, `{"version": 9, "findings": []}`, `{"version": 1, "findings": [{}]}`} {
		Files{"a.yaml": faultyJob, "base": text}.Enter(t)
		Equal(t, Run("check", "--baseline", "base").Status, 2)
	}
	Files{"a.yaml": faultyJob}.Enter(t)
	Equal(t, Run("check", "--write-baseline", "a.yaml").Status, 2)
	Equal(t, Read(t, "a.yaml"), faultyJob)
}

// Each folder holds what users stored in one format version. It is never edited.
func TestStoredFormatsStillOpen(t *testing.T) {
	stored := filepath.Join(Root(), "testdata", "stored")
	versions, err := os.ReadDir(stored)
	Must(t, err)
	for _, version := range versions {
		t.Chdir(filepath.Join(stored, version.Name()))
		summary := Check(t).Want(t).Summary
		Equal(t, []int{summary.Baselined, summary.Suppressed}, []int{2, 1})
	}
}

func TestWritersOfOneBaselineLoseNoEntry(t *testing.T) {
	const writers = 8
	tree := Files{}
	for i := range writers {
		tree[fmt.Sprint(i, "/a.yaml")] = faultyJob
	}
	tree.Enter(t)
	var running sync.WaitGroup
	for i := range writers {
		running.Go(func() { Equal(t, Run("check", "--write-baseline", "base.json", fmt.Sprint(i)).Status, 0) })
	}
	running.Wait()
	Equal(t, Check(t, "--baseline", "base.json").Want(t).Summary.Baselined, writers)
	left, err := filepath.Glob("*[a-z]*")
	Must(t, err)
	Equal(t, left, []string{".git", "base.json"})
}

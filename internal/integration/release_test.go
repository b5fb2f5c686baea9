//go:build integration

package integration

import (
	"crypto/sha256"
	"debug/elf"
	"fmt"
	"path/filepath"
	"regexp"
	"runtime"
	"testing"

	. "github.com/replicalint/replicalint/internal/clitest"
)

func TestGoInstallFromAClone(t *testing.T) {
	programs := t.TempDir()
	cloneOfProject(t, "GOBIN="+programs).run("go", "install", ".")
	runsTheDemo(t, filepath.Join(programs, "replicalint"))
}

func TestReleaseArchive(t *testing.T) {
	Tool(t, "goreleaser")
	s := cloneOfProject(t)
	s.run("git", "remote", "add", "origin", "https://github.com/replicalint/replicalint")
	s.run("goreleaser", "check")
	// Only this machine's target can be run here, and each other one takes a minute to build.
	config := regexp.MustCompile(`targets: .*`).ReplaceAllString(Read(t, filepath.Join(s.folder, ".goreleaser.yaml")), "targets: ["+runtime.GOOS+"_"+runtime.GOARCH+"]")
	Files{".goreleaser.yaml": config}.Write(t, s.folder)
	s.run("goreleaser", "release", "--snapshot")

	archives, _ := filepath.Glob(filepath.Join(s.folder, "dist", "*.tar.gz"))
	if len(archives) != 1 {
		t.Fatalf("the archives are %q", archives)
	}
	Contains(t, Read(t, filepath.Join(s.folder, "dist", "checksums.txt")), fmt.Sprintf("%x", sha256.Sum256([]byte(Read(t, archives[0])))))
	unpacked := newShell(t)
	unpacked.run("tar", "-xzf", archives[0])
	binary := filepath.Join(unpacked.folder, "replicalint")
	runsTheDemo(t, binary)
	if runtime.GOOS == "linux" {
		program, err := elf.Open(binary)
		Must(t, err)
		Equal(t, program.Section(".interp"), nil)
		Must(t, program.Close())
	}
}

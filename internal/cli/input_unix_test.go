//go:build unix

package cli_test

import (
	"os"
	"syscall"
	"testing"

	. "github.com/replicalint/replicalint/internal/clitest"
)

func TestPipesAndDevicesDoNotBlockTheWalk(t *testing.T) {
	Files{"a.yaml": faultyJob, "overlay/kustomization.yaml": "resources: [../pipe.yaml]\n"}.Enter(t)
	Must(t, syscall.Mkfifo("pipe.yaml", 0o644))
	Must(t, syscall.Mkfifo(".gitignore", 0o644))
	Must(t, os.Symlink(os.DevNull, "device.yaml"))
	report := Check(t).Want(t, "a.yaml:6 "+tooParallel, "overlay/kustomization.yaml:1 kustomization-broken")
	Equal(t, report.Summary.Skipped["not-a-regular-file"], 2)
}

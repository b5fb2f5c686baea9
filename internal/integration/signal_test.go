//go:build integration && unix

package integration

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	. "github.com/replicalint/replicalint/internal/clitest"
)

func TestASignalDuringFixesLeavesWholeFilesAndNoOthers(t *testing.T) {
	const count = 1500
	wrong, right := Job("a", "9", "4"), Job("a", "4", "4")
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		folder, tree := t.TempDir(), Files{}
		for i := range count {
			tree[fmt.Sprintf("%04d.yaml", i)] = wrong
		}
		tree.Write(t, folder)
		ctx, stop := context.WithCancel(t.Context())
		command := exec.Command(Binary(t), "check", "--fix")
		command.Dir = folder
		Must(t, command.Start())
		go func() {
			_ = command.Wait() // the status is read below
			stop()
		}()
		for ctx.Err() == nil && Read(t, filepath.Join(folder, "0000.yaml")) == wrong {
			time.Sleep(time.Millisecond)
		}
		_ = command.Process.Signal(signal) // a fast disk may have let it finish
		<-ctx.Done()
		Equal(t, command.ProcessState.Exited(), true)

		entries, err := os.ReadDir(folder)
		Must(t, err)
		Equal(t, len(entries), count)
		for name := range tree {
			if text := Read(t, filepath.Join(folder, name)); text != wrong && text != right {
				t.Fatalf("%s is torn:\n%s", name, text)
			}
		}
	}
}

//go:build unix

package cli_test

import (
	"fmt"
	"os"
	"syscall"
	"testing"

	. "github.com/replicalint/replicalint/internal/clitest"
)

func TestFixKeepsTheOwner(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("only root can give a file away")
	}
	Files{"a.yaml": faultyJob}.Enter(t)
	Must(t, os.Chown("a.yaml", 1234, 5678))
	Equal(t, Check(t, "--fix").Summary.Fixed, 1)
	var stat syscall.Stat_t
	Must(t, syscall.Stat("a.yaml", &stat))
	Equal(t, fmt.Sprint(stat.Uid, stat.Gid), "1234 5678")
}

func TestAnOutputInAFolderThatCannotBeWritten(t *testing.T) {
	Files{"a.yaml": faultyJob, "runner/output": ""}.Enter(t)
	Must(t, os.Chmod("runner", 0o555))
	Equal(t, Run("check", "--output", "dotenv=runner/output").Status, 1)
	Must(t, os.Chmod("runner", 0o755))
	Contains(t, Read(t, "runner/output"), "warnings=1\n")
}

package clitest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
)

var binaryFolder string

var buildBinary = sync.OnceValues(func() (string, error) {
	var err error
	if binaryFolder, err = os.MkdirTemp("", "replicalint"); err != nil {
		return "", err
	}
	build := exec.Command("go", "build", "-o", binaryFolder+string(filepath.Separator), ".")
	build.Dir = Root()
	if output, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, output)
	}
	return filepath.Join(binaryFolder, "replicalint"), nil
})

// Binary builds the command, once, and returns its path. The package's TestMain must call Main.
func Binary(t testing.TB) string {
	t.Helper()
	path, err := buildBinary()
	Must(t, err)
	return path
}

// Main runs a package's tests, and removes the binary that they built.
func Main(m *testing.M) {
	m.Run()
	if binaryFolder != "" {
		_ = os.RemoveAll(binaryFolder) // it is a temporary folder
	}
}

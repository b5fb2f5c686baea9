package clitest

import (
	"os"
	"path/filepath"
	"testing"
)

// Files maps slash-separated names to their content.
type Files map[string]string

// Write puts files below a folder.
func (files Files) Write(t testing.TB, folder string) {
	t.Helper()
	for name, text := range files {
		path := filepath.Join(folder, filepath.FromSlash(name))
		Must(t, os.MkdirAll(filepath.Dir(path), 0o755))
		Must(t, os.WriteFile(path, []byte(text), 0o644))
	}
}

// Enter makes a repository of the files, and works in it for the rest of the test.
func (files Files) Enter(t testing.TB) string {
	t.Helper()
	folder, err := filepath.EvalSymlinks(t.TempDir())
	Must(t, err)
	files.Write(t, folder)
	Must(t, os.MkdirAll(filepath.Join(folder, ".git"), 0o755))
	t.Chdir(folder)
	return folder
}
